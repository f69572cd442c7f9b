#include "bindings.h"

#include "controls.h"

enum {
    PLACES = BOUND_DEVICES * BOUND_ACTIONS * BOUND_SLOTS
};

static const hg_control no_control = {HG_NO_CONTROL, 0};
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

bool bindings_is_fixed(binding_place place)
{
    return place.action == BOUND_PAUSE && place.slot == 0;
}

bool bindings_suits_device(hg_control control, bound_device device)
{
    bool is_on_pad = control.kind == HG_PAD_BUTTON || control.kind == HG_PAD_AXIS_MINUS ||
                     control.kind == HG_PAD_AXIS_PLUS;
    return device == BOUND_PAD ? is_on_pad : control.kind == HG_KEY;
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
           (is_for_flying(place.action) || !controls_is_fixed(control));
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

bindings bindings_read(const preferences *saved)
{
    bindings bound = {0};
    for (int i = 0; i < PLACES; i++) {
        binding_place place = place_number(i);
        binding_place holder;
        hg_control control =
            hg_control_from_name(saved->controls[place.device][place.action].slots[place.slot]);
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
    if (is_for_flying(holder.action) &&
        bindings_first(&changed, place.device, holder.action).kind == HG_NO_CONTROL) {
        return (rebind_result){REBIND_LAST, holder.action};
    }
    *bound = changed;
    return (rebind_result){outcome, holder.action};
}
