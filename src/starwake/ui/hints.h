/* The lines that say what to press, and what each control is called in them. */
#ifndef STARWAKE_UI_HINTS_H
#define STARWAKE_UI_HINTS_H

#include "bindings.h"
#include "ui.h"

/* What is printed on it, in the player's keyboard layout and language. */
phrase hints_label(const ui *page, hg_control control);

/* The words for `key`, with {move}, {fire}, {focus}, {bomb}, {special}, {pause}, {retry}, {rewind}
 * and {screenshot} replaced by that device's controls. */
phrase hints_fill(const ui *page, const char *key, bound_device device);

/* The same for the flying controls of one of two players; and the name of their device. */
phrase hints_for_seat(const ui *page, const char *key, size_t index);
phrase hints_seat_name(const ui *page, size_t index);

/* The same for the device in use. For a pad it prefers `key` + "_pad". A finger has no controls to
 * name: it gets `key` + "_touch", or nothing. */
phrase hints_words(const ui *page, const char *key);

/* For prose that may name a control: a finger gets `key` + "_touch", if there is such a key. */
const char *hints_prose(const ui *page, const char *key);

/* The words for `key`, which name the mouse's usual buttons; or others, if those have changed. */
phrase hints_for_mouse(const ui *page, const char *key);

/* hints_words, at the foot of the page. */
void hints_draw(const ui *page, const char *key);

#endif
