#include "hints.h"

#include <ctype.h>

phrase hints_label(const ui *page, hg_control control)
{
    char label[64];
    hg_control_label(control, label, sizeof label);
    /* A label that is a word, such as "Stick Left", may have a translation: control_stick_left. */
    char key[80];
    snprintf(key, sizeof key, "control_%s", label[0] ? label : "none");
    for (char *letter = key; *letter; letter++) {
        *letter = isalnum((unsigned char)*letter) ? (char)tolower((unsigned char)*letter) : '_';
    }
    const char *translated = ui_text(page, key);
    return ui_phrase(translated == key ? label : translated);
}

static phrase label_for(const ui *page, bound_device device, bound_action action)
{
    return hints_label(page, bindings_first(page->bound, device, action));
}

static phrase label_for_moving(const ui *page, bound_device device)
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
    bool is_cluster = device != BOUND_MOUSE;
    for (int way = BOUND_UP; is_cluster && way <= BOUND_RIGHT; way++) {
        is_cluster = is_same_control(bindings_first(page->bound, device, (bound_action)way),
                                     clusters[device].controls[way]);
    }
    if (is_cluster) {
        return ui_words(page, clusters[device].key);
    }
    return media_fill(page->media, "control_four_ways",
                      PLACEHOLDERS({"up", label_for(page, device, BOUND_UP).text},
                                   {"left", label_for(page, device, BOUND_LEFT).text},
                                   {"down", label_for(page, device, BOUND_DOWN).text},
                                   {"right", label_for(page, device, BOUND_RIGHT).text}));
}

phrase hints_fill(const ui *page, const char *key, bound_device device)
{
    return media_fill(page->media, key,
                      PLACEHOLDERS({"move", label_for_moving(page, device).text},
                                   {"fire", label_for(page, device, BOUND_FIRE).text},
                                   {"focus", label_for(page, device, BOUND_FOCUS).text},
                                   {"bomb", label_for(page, device, BOUND_BOMB).text},
                                   {"special", label_for(page, device, BOUND_SPECIAL).text},
                                   {"pause", label_for(page, device, BOUND_PAUSE).text},
                                   {"retry", label_for(page, device, BOUND_RETRY).text},
                                   {"screenshot", label_for(page, device, BOUND_SCREENSHOT).text}));
}

phrase hints_words(const ui *page, const char *key)
{
    if (page->frame->device != HG_DEVICE_PAD) {
        return hints_fill(page, key, BOUND_KEYBOARD);
    }
    char pad_key[64];
    snprintf(pad_key, sizeof pad_key, "%s_pad", key);
    return hints_fill(page, ui_text(page, pad_key) == pad_key ? key : pad_key, BOUND_PAD);
}

phrase hints_for_mouse(const ui *page, const char *key)
{
    bool is_as_written =
        bindings_first(page->bound, BOUND_MOUSE, BOUND_FIRE).code == SDL_BUTTON_LEFT &&
        bindings_first(page->bound, BOUND_MOUSE, BOUND_BOMB).code == SDL_BUTTON_RIGHT &&
        bindings_first(page->bound, BOUND_MOUSE, BOUND_PAUSE).code == SDL_BUTTON_MIDDLE;
    return hints_fill(page, is_as_written ? key : "controls_mouse_chosen", BOUND_MOUSE);
}

void hints_draw(const ui *page, const char *key)
{
    ui_hints(page, PAGE_HEIGHT - 26, hints_words(page, key).text);
}
