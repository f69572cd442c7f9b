#include "bindings.h"

#include <hangar/sdl/platform.h>

#include <string.h>

/* Whatever the player binds, these work the menus. */
static const hg_binding for_menus[] = {
    {ACTION_LEFT, {HG_KEY, SDL_SCANCODE_LEFT}},
    {ACTION_LEFT, {HG_PAD_BUTTON, SDL_CONTROLLER_BUTTON_DPAD_LEFT}},
    {ACTION_LEFT, {HG_PAD_AXIS_MINUS, SDL_CONTROLLER_AXIS_LEFTX}},
    {ACTION_RIGHT, {HG_KEY, SDL_SCANCODE_RIGHT}},
    {ACTION_RIGHT, {HG_PAD_BUTTON, SDL_CONTROLLER_BUTTON_DPAD_RIGHT}},
    {ACTION_RIGHT, {HG_PAD_AXIS_PLUS, SDL_CONTROLLER_AXIS_LEFTX}},
    {ACTION_UP, {HG_KEY, SDL_SCANCODE_UP}},
    {ACTION_UP, {HG_PAD_BUTTON, SDL_CONTROLLER_BUTTON_DPAD_UP}},
    {ACTION_UP, {HG_PAD_AXIS_MINUS, SDL_CONTROLLER_AXIS_LEFTY}},
    {ACTION_DOWN, {HG_KEY, SDL_SCANCODE_DOWN}},
    {ACTION_DOWN, {HG_PAD_BUTTON, SDL_CONTROLLER_BUTTON_DPAD_DOWN}},
    {ACTION_DOWN, {HG_PAD_AXIS_PLUS, SDL_CONTROLLER_AXIS_LEFTY}},
    {ACTION_ACCEPT, {HG_KEY, SDL_SCANCODE_RETURN}},
    {ACTION_ACCEPT, {HG_KEY, SDL_SCANCODE_KP_ENTER}},
    {ACTION_ACCEPT, {HG_PAD_BUTTON, SDL_CONTROLLER_BUTTON_A}},
    {ACTION_ACCEPT, {HG_PAD_BUTTON, SDL_CONTROLLER_BUTTON_START}},
    {ACTION_BACK, {HG_KEY, SDL_SCANCODE_ESCAPE}},
    {ACTION_BACK, {HG_PAD_BUTTON, SDL_CONTROLLER_BUTTON_B}},
    {ACTION_BACK, {HG_MOUSE_BUTTON, SDL_BUTTON_RIGHT}},
    {ACTION_CLEAR, {HG_KEY, SDL_SCANCODE_DELETE}},
    {ACTION_CLEAR, {HG_KEY, SDL_SCANCODE_BACKSPACE}},
    {ACTION_CLEAR, {HG_PAD_BUTTON, SDL_CONTROLLER_BUTTON_X}},
};

/* Nor can these be changed. */
static const hg_binding others[] = {
    {ACTION_FULLSCREEN, {HG_KEY, SDL_SCANCODE_F11}}, {ACTION_ALT, {HG_KEY, SDL_SCANCODE_LALT}},
    {ACTION_ALT, {HG_KEY, SDL_SCANCODE_RALT}},       {ACTION_ENTER, {HG_KEY, SDL_SCANCODE_RETURN}},
    {ACTION_ENTER, {HG_KEY, SDL_SCANCODE_KP_ENTER}},
};

enum {
    NO_ACTION = -1,
    PLACES = BOUND_DEVICES * BOUND_ACTIONS * BOUND_SLOTS,
    MENU_BINDINGS = sizeof for_menus / sizeof *for_menus,
    OTHER_BINDINGS = sizeof others / sizeof *others,
    MAX_BINDINGS = MENU_BINDINGS + OTHER_BINDINGS + (2 + MAX_PLAYERS) * PLACES
};

/* A hand that rests on the flying controls can work the menus from there too. */
static const struct {
    int action, in_menus;
} meanings[BOUND_ACTIONS] = {[BOUND_UP] = {ACTION_FLY_UP, ACTION_UP},
                             [BOUND_DOWN] = {ACTION_FLY_DOWN, ACTION_DOWN},
                             [BOUND_LEFT] = {ACTION_FLY_LEFT, ACTION_LEFT},
                             [BOUND_RIGHT] = {ACTION_FLY_RIGHT, ACTION_RIGHT},
                             [BOUND_FIRE] = {ACTION_FIRE, ACTION_ACCEPT},
                             [BOUND_FOCUS] = {ACTION_FOCUS, NO_ACTION},
                             [BOUND_BOMB] = {ACTION_BOMB, ACTION_BACK},
                             [BOUND_SPECIAL] = {ACTION_SPECIAL, NO_ACTION},
                             [BOUND_PAUSE] = {ACTION_PAUSE, NO_ACTION},
                             [BOUND_RETRY] = {ACTION_RETRY, NO_ACTION},
                             [BOUND_REWIND] = {ACTION_REWIND, NO_ACTION},
                             [BOUND_SCREENSHOT] = {ACTION_SCREENSHOT, NO_ACTION}};

static const hg_control no_control = {HG_NO_CONTROL, 0};
static const hg_control clicks_in_menus = {HG_MOUSE_BUTTON, SDL_BUTTON_LEFT};
static const hg_control always_pauses[BOUND_DEVICES] = {
    {HG_KEY, SDL_SCANCODE_ESCAPE}, {HG_PAD_BUTTON, SDL_CONTROLLER_BUTTON_START}};
static const hg_control reserved[] = {{HG_KEY, SDL_SCANCODE_ESCAPE},
                                      {HG_KEY, SDL_SCANCODE_F1},
                                      {HG_KEY, SDL_SCANCODE_F11},
                                      {HG_PAD_BUTTON, SDL_CONTROLLER_BUTTON_START},
                                      {HG_PAD_BUTTON, SDL_CONTROLLER_BUTTON_GUIDE}};

bool is_same_control(hg_control a, hg_control b)
{
    return a.kind == b.kind && a.code == b.code;
}

static binding_place place_number(int number)
{
    return (binding_place){(bound_device)(number / BOUND_SLOTS / BOUND_ACTIONS),
                           (bound_action)(number / BOUND_SLOTS % BOUND_ACTIONS),
                           number % BOUND_SLOTS};
}

hg_control bindings_at(const bindings *bound, binding_place place)
{
    return bound->slots[place.device][place.action][place.slot];
}

static void put(bindings *bound, binding_place place, hg_control control)
{
    bound->slots[place.device][place.action][place.slot] = control;
}

hg_control bindings_first(const bindings *bound, bound_device device, bound_action action)
{
    const hg_control *slots = bound->slots[device][action];
    return slots[0].kind != HG_NO_CONTROL ? slots[0] : slots[1];
}

hg_control bindings_of_seat(const bindings *bound, size_t index, bound_action action, int slot)
{
    seat place = bound->seats[index];
    if (seat_has_half(place)) {
        return seat_half_key(place.keys, action, slot);
    }
    bound_device device = place.pad ? BOUND_PAD : BOUND_KEYBOARD;
    return slot == 0 ? bindings_first(bound, device, action) : bound->slots[device][action][slot];
}

bool bindings_is_fixed(binding_place place)
{
    return place.action == BOUND_PAUSE && place.slot == 0 && place.device != BOUND_MOUSE;
}

bool bindings_suits_device(hg_control control, bound_device device)
{
    bool is_on_pad = control.kind == HG_PAD_BUTTON || control.kind == HG_PAD_AXIS_MINUS ||
                     control.kind == HG_PAD_AXIS_PLUS;
    hg_control_kind other = device == BOUND_MOUSE ? HG_MOUSE_BUTTON : HG_KEY;
    return device == BOUND_PAD ? is_on_pad : control.kind == other;
}

/* Whether it has a meaning in menus that no binding changes. */
static bool is_menu_control(hg_control control)
{
    for (size_t i = 0; i < MENU_BINDINGS; i++) {
        if (is_same_control(for_menus[i].control, control)) {
            return true;
        }
    }
    return is_same_control(control, clicks_in_menus);
}

/* The other actions work in menus too, where they must not hide a control of the menus' own. */
static bool is_for_flying(bound_action action)
{
    return action < BOUND_PAUSE;
}

static bool is_allowed(binding_place place, hg_control control)
{
    for (size_t i = 0; i < sizeof reserved / sizeof *reserved; i++) {
        if (is_same_control(control, reserved[i])) {
            return false;
        }
    }
    return bindings_suits_device(control, place.device) &&
           (is_for_flying(place.action) || !is_menu_control(control));
}

static bool find_holder(const bindings *bound, hg_control control, binding_place *holder)
{
    for (int i = 0; control.kind != HG_NO_CONTROL && i < PLACES; i++) {
        if (is_same_control(bindings_at(bound, place_number(i)), control)) {
            *holder = place_number(i);
            return true;
        }
    }
    return false;
}

/* In a browser F12 opens the developer's tools, so the screenshot has another key. */
static hg_control read_control(const char *name)
{
    hg_control control = hg_control_from_name(name);
    bool is_kept = control.kind == HG_KEY && !hg_platform_passes_key(control.code);
    return is_kept ? (hg_control){HG_KEY, SDL_SCANCODE_I} : control;
}

bindings bindings_read(const preferences *saved)
{
    bindings bound = {0};
    /* The newer actions come in a second round: older settings may use their defaults. */
    for (int i = 0; i < 2 * PLACES; i++) {
        binding_place place = place_number(i % PLACES);
        if ((place.action == BOUND_SPECIAL || place.action == BOUND_REWIND) != (i >= PLACES)) {
            continue;
        }
        binding_place holder;
        hg_control control =
            read_control(saved->controls[place.device][place.action].slots[place.slot]);
        if (bindings_is_fixed(place)) {
            put(&bound, place, always_pauses[place.device]);
        } else if (is_allowed(place, control) && !find_holder(&bound, control, &holder)) {
            put(&bound, place, control);
        }
    }
    return bound;
}

void bindings_write(const bindings *bound, preferences *saved)
{
    for (int i = 0; i < PLACES; i++) {
        binding_place place = place_number(i);
        control_names *names = &saved->controls[place.device][place.action];
        hg_control control = bindings_at(bound, place);
        if (!is_same_control(control, hg_control_from_name(names->slots[place.slot]))) {
            hg_control_name(control, names->slots[place.slot], sizeof names->slots[0]);
        }
    }
}

rebind_result bindings_change(bindings *bound, binding_place place, hg_control control)
{
    if (bindings_is_fixed(place) ||
        (control.kind != HG_NO_CONTROL && !is_allowed(place, control))) {
        return (rebind_result){REBIND_RESERVED, place.action};
    }
    bindings changed = *bound;
    rebind_outcome outcome = REBIND_DONE;
    binding_place holder = place;
    if (find_holder(bound, control, &holder)) {
        hg_control old = bindings_at(bound, place);
        bool can_swap = is_allowed(holder, old);
        put(&changed, holder, can_swap ? old : no_control);
        if (holder.action != place.action) {
            outcome = can_swap ? REBIND_SWAPPED : REBIND_TAKEN;
        }
    }
    put(&changed, place, control);
    /* A mouse has too few buttons for every action. */
    if (is_for_flying(holder.action) && place.device != BOUND_MOUSE &&
        bindings_first(&changed, place.device, holder.action).kind == HG_NO_CONTROL) {
        return (rebind_result){REBIND_LAST, holder.action};
    }
    *bound = changed;
    return (rebind_result){outcome, holder.action};
}

/* Returns how many it added: at most two. */
static size_t add_chosen(hg_binding *out, bound_action bound_to, hg_control control)
{
    if (control.kind == HG_NO_CONTROL) {
        return 0;
    }
    out[0] = (hg_binding){meanings[bound_to].action, control};
    if (control.kind == HG_MOUSE_BUTTON) {
        out[1] = (hg_binding){ACTION_FOLLOW_POINTER, control};
        return bound_to == BOUND_FIRE ? 2 : 1;
    }
    out[1] = (hg_binding){meanings[bound_to].in_menus, control};
    return out[1].action == NO_ACTION || is_menu_control(control) ? 1 : 2;
}

/* Returns how many it added. */
static size_t add_seat(hg_binding *out, const bindings *bound, size_t index)
{
    seat place = bound->seats[index];
    size_t count = 0;
    for (int i = 0; (place.pad || place.keys) && i < BOUND_PAUSE * BOUND_SLOTS; i++) {
        bound_action action = (bound_action)(i / BOUND_SLOTS);
        int own = seat_action(index, meanings[action].action);
        hg_control control = bindings_of_seat(bound, index, action, i % BOUND_SLOTS);
        hg_control click = bound->slots[BOUND_MOUSE][action][i % BOUND_SLOTS];
        if (control.kind != HG_NO_CONTROL) {
            out[count++] = (hg_binding){own, control};
        }
        if (click.kind != HG_NO_CONTROL && seat_has_mouse(place)) {
            out[count++] = (hg_binding){own, click};
            if (action == BOUND_FIRE) {
                out[count++] = (hg_binding){seat_action(index, ACTION_FOLLOW_POINTER), click};
            }
        }
    }
    return count;
}

bool bindings_apply(hg_input *input, const bindings *bound)
{
    hg_binding all[MAX_BINDINGS];
    memcpy(all, for_menus, sizeof for_menus);
    memcpy(all + MENU_BINDINGS, others, sizeof others);
    size_t count = MENU_BINDINGS + OTHER_BINDINGS;
    for (int i = 0; i < PLACES; i++) {
        count +=
            add_chosen(all + count, place_number(i).action, bindings_at(bound, place_number(i)));
    }
    for (size_t i = 0; i < MAX_PLAYERS; i++) {
        count += add_seat(all + count, bound, i);
        for (int action = ACTION_FLY_LEFT; action < ACTION_PAUSE; action++) {
            hg_input_give_pad(input, seat_action(i, action), bound->seats[i].pad);
        }
    }
    return hg_input_bind(input, all, count);
}
