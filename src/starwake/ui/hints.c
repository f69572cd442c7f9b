#include "hints.h"

#include <ctype.h>
#include <string.h>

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

/* `first` has a control for each action. */
static phrase label_for_moving(const ui *page, const hg_control *first)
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
    for (size_t i = 0; i < sizeof clusters / sizeof *clusters; i++) {
        if (memcmp(first, clusters[i].controls, sizeof clusters[i].controls) == 0) {
            return ui_words(page, clusters[i].key);
        }
    }
    return media_fill(page->media, "control_four_ways",
                      PLACEHOLDERS({"up", hints_label(page, first[BOUND_UP]).text},
                                   {"left", hints_label(page, first[BOUND_LEFT]).text},
                                   {"down", hints_label(page, first[BOUND_DOWN]).text},
                                   {"right", hints_label(page, first[BOUND_RIGHT]).text}));
}

static phrase fill(const ui *page, const char *key, const hg_control *first)
{
    return media_fill(
        page->media, key,
        PLACEHOLDERS({"move", label_for_moving(page, first).text},
                     {"fire", hints_label(page, first[BOUND_FIRE]).text},
                     {"focus", hints_label(page, first[BOUND_FOCUS]).text},
                     {"bomb", hints_label(page, first[BOUND_BOMB]).text},
                     {"special", hints_label(page, first[BOUND_SPECIAL]).text},
                     {"pause", hints_label(page, first[BOUND_PAUSE]).text},
                     {"retry", hints_label(page, first[BOUND_RETRY]).text},
                     {"rewind", hints_label(page, first[BOUND_REWIND]).text},
                     {"screenshot", hints_label(page, first[BOUND_SCREENSHOT]).text}));
}

phrase hints_fill(const ui *page, const char *key, bound_device device)
{
    hg_control first[BOUND_ACTIONS];
    for (bound_action action = 0; action < BOUND_ACTIONS; action++) {
        first[action] = bindings_first(page->bound, device, action);
    }
    return fill(page, key, first);
}

phrase hints_for_seat(const ui *page, const char *key, size_t index)
{
    hg_control first[BOUND_ACTIONS] = {0};
    for (bound_action action = 0; action < BOUND_PAUSE; action++) {
        first[action] = bindings_of_seat(page->bound, index, action, 0);
    }
    return fill(page, key, first);
}

phrase hints_seat_name(const ui *page, size_t index)
{
    static const char *const names[] = {[KEYS_NONE] = "seat_pad",
                                        [KEYS_ALL] = "seat_keyboard",
                                        [KEYS_LEFT] = "seat_left",
                                        [KEYS_RIGHT] = "seat_right"};
    seat place = page->bound->seats[index];
    return ui_fill(page, names[place.keys], "number", ui_number(page, place.pad).text);
}

/* NULL if there are none. */
static const char *words_for_touch(const ui *page, const char *key)
{
    char touch_key[96];
    snprintf(touch_key, sizeof touch_key, "%s_touch", key);
    const char *words = ui_text(page, touch_key);
    return words == touch_key ? NULL : words;
}

const char *hints_prose(const ui *page, const char *key)
{
    const char *words = page->is_touch ? words_for_touch(page, key) : NULL;
    return words ? words : ui_text(page, key);
}

phrase hints_words(const ui *page, const char *key)
{
    if (page->is_touch) {
        const char *words = words_for_touch(page, key);
        return ui_phrase(words ? words : "");
    }
    if (page->frame->device != HG_DEVICE_PAD) {
        return hints_fill(page, key, BOUND_KEYBOARD);
    }
    char pad_key[64];
    snprintf(pad_key, sizeof pad_key, "%s_pad", key);
    return hints_fill(page, ui_text(page, pad_key) == pad_key ? key : pad_key, BOUND_PAD);
}

phrase hints_for_mouse(const ui *page, const char *key)
{
    if (page->is_touch) {
        return ui_phrase("");
    }
    bool is_as_written =
        bindings_first(page->bound, BOUND_MOUSE, BOUND_FIRE).code == SDL_BUTTON_LEFT &&
        bindings_first(page->bound, BOUND_MOUSE, BOUND_BOMB).code == SDL_BUTTON_RIGHT &&
        bindings_first(page->bound, BOUND_MOUSE, BOUND_SPECIAL).code == SDL_BUTTON_X1 &&
        bindings_first(page->bound, BOUND_MOUSE, BOUND_PAUSE).code == SDL_BUTTON_MIDDLE;
    return hints_fill(page, is_as_written ? key : "controls_mouse_chosen", BOUND_MOUSE);
}

void hints_draw(const ui *page, const char *key)
{
    ui_hints(page, page->height - 26, hints_words(page, key).text);
}
