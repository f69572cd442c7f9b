/* The run itself: turns the frame's time into ticks, and the controls into their input. */
#include "current_run.h"

#include "starwake/rules/pilot/pilot.h"

/* The pause menu hides the field, which the player of a resumed run has yet to see. */
static const double look_seconds = 1;

typedef struct play {
    unsigned presses; /* that no tick has had yet: a frame may have none */
    bool was_full;
    bool is_owed_look;
    double look_ends; /* in the page's seconds */
    pilot flier;
} play;

/* Gives the inspector its input, and returns how many ticks it lets pass. */
static int advance_clock(const ui *page, current_run *current, play *state)
{
    if (state->is_owed_look) {
        state->is_owed_look = false;
        state->look_ends = page->seconds + look_seconds;
    }
    live_run *live = &current->live;
    ui_inspect(page, current->inspector, page->media, live->display, live->game);
    /* Looking is fair. Dodging in slow motion is not. */
    if (hg_inspector_get_status(current->inspector).holds_time &&
        !current->records->no_score_reason) {
        current->records->no_score_reason = "inspector_no_score";
        notice_show(page, ui_words(page, "inspector_no_score"), 3);
    }
    return hg_inspector_advance(current->inspector, &live->clock, page->seconds,
                                page->seconds < state->look_ends ? 0 : 1);
}

/* The buttons that count only when freshly pressed, for this frame. Holding fire must not spend a
 * continue, nor the key that closed a menu a bomb. */
static unsigned fresh_presses(const hg_input *input, const run *game)
{
    bool is_offered = run_status_of(game)->players[0].continue_left > 0;
    if (is_offered && hg_input_pressed(input, ACTION_FIRE)) {
        return BUTTON_CONTINUE;
    }
    if (hg_input_pressed(input, ACTION_BOMB)) {
        return is_offered ? BUTTON_GIVE_UP : BUTTON_BOMB;
    }
    return 0;
}

/* A tap that began and ended between two ticks still moves the aircraft for one. */
static float push(hg_input *input, int action)
{
    bool was_tapped = hg_input_take(input, action);
    float value = hg_input_value(input, action);
    return value == 0 && was_tapped ? 1 : value;
}

/* One tick's input. It uses up the presses. */
static player_input read_controls(const ui *page, const run *game, play *state)
{
    hg_input *input = page->input;
    unsigned buttons = state->presses;
    state->presses = 0;
    buttons |= hg_input_take(input, ACTION_FIRE) ? BUTTON_FIRE : 0U;
    buttons |= hg_input_take(input, ACTION_FOCUS) ? BUTTON_FOCUS : 0U;
    buttons |= hg_input_take(input, ACTION_SPECIAL) ? BUTTON_SPECIAL : 0U;
    hg_vec2 stick = {push(input, ACTION_FLY_RIGHT) - push(input, ACTION_FLY_LEFT),
                     push(input, ACTION_FLY_DOWN) - push(input, ACTION_FLY_UP)};
    if (hg_input_held(input, ACTION_FOLLOW_POINTER)) {
        hg_vec2 pointer = hg_view_to_units(view_of_field(page->canvas), page->frame->mouse);
        return player_input_towards(run_status_of(game)->players, pointer, buttons);
    }
    return input_from_stick(stick, buttons);
}

static player_input next_input(const ui *page, const current_run *current, play *state)
{
    if (current->pilot == PILOT_HUMAN) {
        return read_controls(page, current->live.game, state);
    }
    state->flier.kind = current->pilot;
    return pilot_input(&state->flier, current->live.game, 0);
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
        ((play *)self->state)->is_owed_look = true;
    } else if (current->last_tick > 0) {
        page->notice->exit_status = 1;
    } else {
        self->request = ASK_RETURN_TO_TITLE;
    }
}

static void update(screen *self, const ui *page)
{
    current_run *current = self->context;
    if (current->has_just_resumed) {
        greet_resumed_run(self, page, current);
        return;
    }
    if (pause_if_needed(self, page, current)) {
        return;
    }
    live_run *live = &current->live;
    play *state = self->state;
    state->presses |= fresh_presses(page->input, live->game);
    int due = advance_clock(page, current, state);
    while (!is_over(current) && live_run_get_ready(live, page->canvas) && due-- > 0) {
        current_run_tick(current, page,
                         (player_input[MAX_PLAYERS]){next_input(page, current, state)});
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

static void draw(screen *self, const ui *page)
{
    current_run *current = self->context;
    live_run *live = &current->live;
    view_name_controls(live->display,
                       &(control_labels){hints_words(page, "{fire}"), hints_words(page, "{focus}"),
                                         hints_words(page, "{bomb}"),
                                         hints_words(page, "{special}")});
    inspection_draw(current->inspector, page->media, live->display, live->game, page->canvas,
                    page->is_last_frame ? 1 : hg_clock_fraction(&live->clock));
}

const screen_kind play_screen = {.state_size = sizeof(play), .update = update, .draw = draw};
