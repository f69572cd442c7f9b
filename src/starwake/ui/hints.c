/* The lines that say what to press, and what each control is called in them. */
#include "starwake/screens/screen.h"

#include <ctype.h>

phrase hints_label(const app *self, hg_control control)
{
    char label[64];
    hg_control_label(control, label, sizeof label);
    /* A label that is a word, such as "Stick Left", may have a translation: control_stick_left. */
    char key[80];
    snprintf(key, sizeof key, "control_%s", label[0] ? label : "none");
    for (char *letter = key; *letter; letter++) {
        *letter = isalnum((unsigned char)*letter) ? (char)tolower((unsigned char)*letter) : '_';
    }
    const char *translated = media_text(self->all, key);
    phrase words;
    snprintf(words.text, sizeof words.text, "%s", translated == key ? label : translated);
    return words;
}

static phrase label_for(const app *self, bound_device device, bound_action action)
{
    return hints_label(self, bindings_first(&self->bound, device, action));
}

static phrase label_for_moving(const app *self, bound_device device)
{
    static const struct {
        const char *key;
        hg_control controls[4]; /* up, down, left and right */
    } clusters[] = {{"control_arrows",
                     {{HG_KEY, SDL_SCANCODE_UP},
                      {HG_KEY, SDL_SCANCODE_DOWN},
                      {HG_KEY, SDL_SCANCODE_LEFT},
                      {HG_KEY, SDL_SCANCODE_RIGHT}}},
                    {"control_stick",
                     {{HG_PAD_AXIS_MINUS, SDL_CONTROLLER_AXIS_LEFTY},
                      {HG_PAD_AXIS_PLUS, SDL_CONTROLLER_AXIS_LEFTY},
                      {HG_PAD_AXIS_MINUS, SDL_CONTROLLER_AXIS_LEFTX},
                      {HG_PAD_AXIS_PLUS, SDL_CONTROLLER_AXIS_LEFTX}}}};
    bool is_cluster = true;
    for (int way = BOUND_UP; way <= BOUND_RIGHT; way++) {
        is_cluster &= is_same_control(bindings_first(&self->bound, device, (bound_action)way),
                                      clusters[device].controls[way]);
    }
    if (is_cluster) {
        return app_words(self, clusters[device].key);
    }
    return media_fill(self->all, "control_four_ways",
                      PLACEHOLDERS({"up", label_for(self, device, BOUND_UP).text},
                                   {"left", label_for(self, device, BOUND_LEFT).text},
                                   {"down", label_for(self, device, BOUND_DOWN).text},
                                   {"right", label_for(self, device, BOUND_RIGHT).text}));
}

phrase hints_fill(const app *self, const char *key, bound_device device)
{
    return media_fill(self->all, key,
                      PLACEHOLDERS({"move", label_for_moving(self, device).text},
                                   {"fire", label_for(self, device, BOUND_FIRE).text},
                                   {"focus", label_for(self, device, BOUND_FOCUS).text},
                                   {"bomb", label_for(self, device, BOUND_BOMB).text},
                                   {"pause", label_for(self, device, BOUND_PAUSE).text},
                                   {"retry", label_for(self, device, BOUND_RETRY).text},
                                   {"screenshot", label_for(self, device, BOUND_SCREENSHOT).text}));
}

phrase app_hints(const app *self, const char *key)
{
    if (self->frame->device != HG_DEVICE_PAD) {
        return hints_fill(self, key, BOUND_KEYBOARD);
    }
    char pad_key[64];
    snprintf(pad_key, sizeof pad_key, "%s_pad", key);
    return hints_fill(self, media_text(self->all, pad_key) == pad_key ? key : pad_key, BOUND_PAD);
}

void app_draw_hints(const app *self, const char *key)
{
    ui_hints(&self->page, PAGE_HEIGHT - 26, app_hints(self, key).text);
}
