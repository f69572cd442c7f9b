/* The run itself: turns the frame's time into ticks. */
#include "current_run.h"
#include "flying.h"
#include "rewind.h"
#include "touch_flying.h"

#include "starwake/rules/pilot/pilot.h"

#include <string.h>

/* The pause menu hides the field, which the player of a resumed run has yet to see. */
static const double look_seconds = 1;

enum {
    REWIND_SPEED = 2
};

typedef struct play {
    flying people[MAX_PLAYERS];
    touch_flying touch;
    bool was_full;
    bool waits_for_look, is_rewinding;
    double look_ends; /* in the page's seconds */
    pilot pilots[MAX_PLAYERS];
} play;

/* Gives the inspector its input, and returns how many ticks it lets pass. */
static int advance_clock(const ui *page, current_run *current, play *state)
{
    if (state->waits_for_look) {
        state->waits_for_look = false;
        state->look_ends = page->seconds + look_seconds;
    }
    live_run *live = &current->live;
    ui_inspect(page, current->inspector, page->media, live->display, live->game);
    /* Looking is fair. Dodging in slow motion is not. */
    if (hg_inspector_get_status(current->inspector).holds_time) {
        records_give_up_score(current->records, "inspector_no_score");
    }
    return hg_inspector_advance(current->inspector, &live->clock, page->seconds,
                                page->seconds < state->look_ends ? 0 : 1);
}

static void play_tick(const ui *page, current_run *current, play *state)
{
    live_run *live = &current->live;
    player_input inputs[MAX_PLAYERS] = {0};
    for (size_t i = 0; i < run_status_of(live->game)->player_count; i++) {
        state->pilots[i].kind = current->pilot;
        inputs[i] = current->pilot == PILOT_HUMAN
                        ? flying_take_input(&state->people[i], current->config, live, i)
                        : pilot_input(&state->pilots[i], live->game, i);
    }
    if (current->pilot == PILOT_HUMAN) {
        inputs[0] = touch_flying_add_input(&state->touch, live->game, inputs[0]);
    }
    current_run_tick(current, page, inputs);
}

static bool is_over(const current_run *current)
{
    const run_status *status = run_status_of(current->live.game);
    return status->outcome != OUTCOME_RUNNING ||
           (current->last_tick > 0 && status->ticks >= current->last_tick);
}

static void tell_if_full(const ui *page, play *state, const stage_status *stage)
{
    if (stage->was_full && !state->was_full) {
        notice_show(page, ui_fill(page, "play_full", "count", ui_number(page, MAX_ENTITIES).text),
                    8);
    }
    state->was_full = stage->was_full;
}

static void greet_resumed_run(screen *self, const ui *page, const current_run *current)
{
    if (resumed_run_has_arrived(&current->resumed, page, current->live.game)) {
        self->next = SCREEN_PAUSE;
        ((play *)self->state)->waits_for_look = true;
    } else if (current->last_tick > 0) {
        page->notice->exit_status = 1;
    } else {
        self->request = ASK_RETURN_TO_TITLE;
    }
}

/* Returns whether a finger asks to pause. Two players have no buttons. */
static bool follow_fingers(const ui *page, const current_run *current, play *state)
{
    bool is_inspected = hg_inspector_get_status(current->inspector).is_open;
    if (live_run_is_for_two(&current->live)) {
        state->touch = (touch_flying){0};
        return !is_inspected && touch_finger(page).pressed;
    }
    touch_flying_follow_frame(&state->touch, page, &current->live, rewind_is_offered(current),
                              is_inspected);
    return state->touch.is_pressed[TOUCH_PAUSE];
}

static void update(screen *self, const ui *page)
{
    current_run *current = self->context;
    if (current->has_just_resumed) {
        greet_resumed_run(self, page, current);
        return;
    }
    play *state = self->state;
    state->is_rewinding = false;
    if (pause_if_needed(self, page, current, follow_fingers(page, current, state))) {
        state->touch = (touch_flying){0};
        return;
    }
    live_run *live = &current->live;
    for (size_t i = 0; i < run_status_of(live->game)->player_count; i++) {
        flying_follow_frame(&state->people[i], page, run_status_of(live->game), i);
    }
    int due = advance_clock(page, current, state);
    state->is_rewinding = rewind_is_held(current, page) || state->touch.shown.is_held[TOUCH_REWIND];
    int back = hg_inspector_take_steps_back(current->inspector);
    if (back > 0 || state->is_rewinding) {
        rewind_by(current, page, (uint64_t)(back > 0 ? back : REWIND_SPEED * due));
        state->people[0].presses = state->people[1].presses = state->touch.presses = 0;
        state->touch.way_left = (hg_vec2){0, 0};
        due = 0;
    }
    while (!is_over(current) && live_run_get_ready(live, page->canvas) && due-- > 0) {
        play_tick(page, current, state);
    }
    tell_if_full(page, state, &run_status_of(live->game)->stage);
    records_follow(current->records, run_status_of(live->game));
    if (is_over(current) && current->last_tick > 0) {
        self->request = ASK_QUIT;
    } else if (is_over(current)) {
        self->request = ASK_CLOSE;
        self->next = SCREEN_RESULTS;
    } else if (live->progress < 1) {
        self->request = ASK_CLOSE;
        self->next = SCREEN_LOADING;
    }
}

/* For a line that names a control. Two players may each have their own. */
static phrase label_of(const ui *page, const live_run *live, const char *control)
{
    if (!live_run_is_for_two(live)) {
        return hints_words(page, control);
    }
    phrase first = hints_for_seat(page, control, 0);
    phrase second = hints_for_seat(page, control, 1);
    return strcmp(first.text, second.text) == 0
               ? first
               : media_fill(page->media, "seat_either",
                            PLACEHOLDERS({"first", first.text}, {"second", second.text}));
}

static void draw(screen *self, const ui *page)
{
    current_run *current = self->context;
    const play *state = self->state;
    live_run *live = &current->live;
    view_name_controls(live->display, &(control_labels){label_of(page, live, "{fire}"),
                                                        label_of(page, live, "{focus}"),
                                                        label_of(page, live, "{bomb}"),
                                                        label_of(page, live, "{special}")});
    inspection_draw(current->inspector, page->media, live->display, live->game, page->canvas,
                    page->is_last_frame || state->is_rewinding ? 1
                                                               : hg_clock_fraction(&live->clock),
                    page->frame->is_touch);
    if (!page->is_last_frame && !hg_inspector_get_status(current->inspector).is_open) {
        rewind_draw(current, page, state->is_rewinding);
    }
}

const screen_kind play_screen = {.state_size = sizeof(play), .update = update, .draw = draw};
