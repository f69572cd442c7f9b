#include "touch_flying.h"

#include "starwake/rules/scene/units.h"
#include "starwake/view/field/frame.h"

static const unsigned meanings[TOUCH_NONE] = {[TOUCH_BOMB] = BUTTON_BOMB,
                                              [TOUCH_SPECIAL] = BUTTON_SPECIAL,
                                              [TOUCH_CONTINUE] = BUTTON_CONTINUE,
                                              [TOUCH_GIVE_UP] = BUTTON_GIVE_UP};

/* A finger that was put down to fly as the ship was lost must not answer the offer to continue, so
 * that takes a whole tap. The other buttons cannot wait. */
static void follow_button(touch_flying *own, const hg_finger *finger, touch_button button)
{
    bool is_answer = button == TOUCH_CONTINUE || button == TOUCH_GIVE_UP;
    own->shown.is_held[button] |= finger->held;
    own->is_pressed[button] |= is_answer ? finger->released && finger->is_tap : finger->pressed;
    own->presses |= own->is_pressed[button] ? meanings[button] : 0;
    own->held |= button == TOUCH_SPECIAL && finger->held ? BUTTON_SPECIAL : 0U;
}

static bool is_in_use(const hg_finger *finger)
{
    return finger->held || finger->released;
}

void touch_flying_follow_frame(touch_flying *own, const ui *page, const live_run *live,
                               bool can_rewind, bool is_inspected)
{
    const hg_finger *fingers = page->frame->fingers;
    own->shown = (touch_state){page->frame->is_touch, .is_played = true, .can_rewind = can_rewind};
    own->held = 0;
    SDL_zeroa(own->is_pressed);
    view_set_touch(live->display, own->shown);
    hg_view field = view_place_field(live->display, live->game, page->canvas);
    bool is_dragged = false;
    for (size_t turn = 0, first = own->dragging_finger; turn < HG_FINGER_MOST; turn++) {
        size_t i = (first + turn) % HG_FINGER_MOST;
        if (!is_in_use(&fingers[i])) {
            own->is_on_button[i] = false;
            continue;
        }
        /* The inspector takes the buttons' place, and has any finger that starts off the field. */
        touch_button button = is_inspected ? TOUCH_NONE
                                           : view_button_at(live->display, live->game, page->canvas,
                                                            fingers[i].start);
        bool is_inspectors =
            is_inspected &&
            !hg_rect_contains(FIELD_AREA, hg_view_to_units(field, fingers[i].start));
        own->is_on_button[i] |= fingers[i].pressed && (button != TOUCH_NONE || is_inspectors);
        if (own->is_on_button[i]) {
            if (button != TOUCH_NONE) { /* it may have gone from under the finger */
                follow_button(own, &fingers[i], button);
            }
        } else if (is_dragged) {
            own->held |= BUTTON_FOCUS;
        } else {
            own->way_left =
                hg_vec2_add(own->way_left, hg_vec2_scale(fingers[i].movement, 1 / field.scale));
            own->held |= fingers[i].held ? BUTTON_FIRE : 0U;
            own->presses |= fingers[i].pressed ? BUTTON_FIRE : 0U;
            own->dragging_finger = i;
            is_dragged = true;
        }
        own->is_on_button[i] &= fingers[i].held;
    }
    view_set_touch(live->display, own->shown);
}

/* The way ends at the field's edge, or the finger would have to come all the way back before
 * the ship did. */
static hg_vec2 within_field(const player *who, hg_vec2 way)
{
    float radius = who->aircraft->radius;
    return (hg_vec2){
        clamp(way.x, radius - who->position.x, FIELD_WIDTH - radius - who->position.x),
        clamp(way.y, radius - who->position.y, FIELD_HEIGHT - radius - who->position.y)};
}

player_input touch_flying_add_input(touch_flying *own, const run *game, player_input others)
{
    const player *who = run_status_of(game)->players;
    others.buttons = (uint8_t)(others.buttons | own->held | own->presses);
    own->presses = 0;
    if (others.x != 0 || others.y != 0 || !hg_is_shown(run_world(game), who->ship)) {
        own->way_left = (hg_vec2){0, 0};
    }
    if (hg_vec2_length(own->way_left) == 0) {
        return others;
    }
    own->way_left = within_field(who, own->way_left);
    player_input input =
        player_input_towards(who, hg_vec2_add(who->position, own->way_left), others.buttons);
    /* By the stick as it was rounded, so that rounding adds up to no error. */
    float reach = player_speed(who, input.buttons) / TICKS_A_SECOND;
    own->way_left = hg_vec2_subtract(own->way_left, hg_vec2_scale(input_stick(input), reach));
    return input;
}
