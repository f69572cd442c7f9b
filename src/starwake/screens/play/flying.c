#include "flying.h"

/* A lone player has every device at once. */
static int action_of(const run_status *status, size_t index, int action)
{
    return status->player_count > 1 ? seat_action(index, action) : action;
}

/* Some buttons count only when freshly pressed. Holding fire must not spend a continue, nor the key
 * that closed a menu a bomb. */
void flying_follow_frame(flying *own, const ui *page, const run_status *status, size_t index)
{
    bool is_offered = status->players[index].continue_left > 0;
    bool has_fired = hg_input_pressed(page->input, action_of(status, index, ACTION_FIRE));
    own->has_tapped_fire |= has_fired;
    if (is_offered && has_fired) {
        own->presses |= BUTTON_CONTINUE;
    } else if (hg_input_pressed(page->input, action_of(status, index, ACTION_BOMB))) {
        own->presses |= is_offered ? BUTTON_GIVE_UP : BUTTON_BOMB;
    }
    if (page->frame->wheel != 0 &&
        hg_input_held(page->input, action_of(status, index, ACTION_FOLLOW_POINTER))) {
        own->is_wheeled_in = page->frame->wheel < 0;
    }
}

/* A tap that began and ended between two ticks still moves the aircraft for one. */
static float push(hg_input *input, int action)
{
    bool was_tapped = hg_input_take(input, action);
    float value = hg_input_value(input, action);
    return value == 0 && was_tapped ? 1 : value;
}

player_input flying_take_input(flying *own, const configuration *config, const live_run *live,
                               size_t index)
{
    const ui *page = config->page;
    const run_status *status = run_status_of(live->game);
    hg_input *input = page->input;
    int shift = action_of(status, index, ACTION_FIRE) - ACTION_FIRE;
    bool is_firing = hg_input_take(input, shift + ACTION_FIRE);
    if (config_value(config, PREFER_AUTO_FIRE)) {
        is_firing = !own->has_tapped_fire; /* a tap lets go, for a gun that fires on release */
    }
    unsigned buttons = own->presses | (is_firing ? BUTTON_FIRE : 0U);
    own->presses = 0;
    own->has_tapped_fire = false;
    buttons |= hg_input_take(input, shift + ACTION_FOCUS) ? BUTTON_FOCUS : 0U;
    buttons |= hg_input_take(input, shift + ACTION_SPECIAL) ? BUTTON_SPECIAL : 0U;
    hg_vec2 stick = {push(input, shift + ACTION_FLY_RIGHT) - push(input, shift + ACTION_FLY_LEFT),
                     push(input, shift + ACTION_FLY_DOWN) - push(input, shift + ACTION_FLY_UP)};
    if (!hg_input_held(input, shift + ACTION_FOLLOW_POINTER)) {
        return input_from_stick(stick, buttons);
    }
    hg_view placing = view_place_field(live->display, live->game, page->canvas);
    return player_input_towards(&status->players[index],
                                hg_view_to_units(placing, page->frame->mouse),
                                buttons | (own->is_wheeled_in ? BUTTON_FOCUS : 0U));
}
