/* The run itself: turns the frame's time into ticks, and the controls into their input. */
#include "current_run.h"

#include "starwake/rules/pilot/pilot.h"

typedef struct play {
    unsigned presses; /* that no tick has had yet: a frame may have none */
} play;

/* Gives the inspector its input, and returns how many ticks it lets pass. */
static int advance_clock(const ui *page, current_run *current)
{
    live_run *live = &current->live;
    screen_inspect(page, current->inspector, page->media, live->look, live->game);
    /* Looking is fair. Dodging in slow motion is not. */
    if (hg_inspector_get_status(current->inspector).holds_time &&
        !current->records->no_score_reason) {
        current->records->no_score_reason = "inspector_no_score";
        notice_show(page, ui_words(page, "inspector_no_score"), 3);
    }
    return hg_inspector_advance(current->inspector, &live->clock, page->seconds, 1);
}

static player_input next_input(const ui *page, const current_run *current, play *state)
{
    const run *game = current->live.game;
    if (current->pilot != PILOT_HUMAN) {
        return current->pilot == PILOT_AUTO ? pilot_fly(game, 0) : (player_input){0};
    }
    unsigned presses = state->presses;
    state->presses = 0;
    hg_vec2 pointer = hg_view_to_units(view_of_field(page->canvas), page->frame->mouse);
    return controls_fly(page->input, game, pointer, presses);
}

static bool is_over(const current_run *current)
{
    const run_status *status = run_status_of(current->live.game);
    return status->outcome != OUTCOME_RUNNING ||
           (current->last_tick > 0 && status->ticks >= current->last_tick);
}

static void update(screen *self, const ui *page)
{
    current_run *current = self->context;
    if (pause_if_needed(self, page, current)) {
        return;
    }
    live_run *live = &current->live;
    play *state = self->state;
    state->presses |= controls_presses(page->input, live->game);
    int due = advance_clock(page, current);
    while (!is_over(current) && live_run_get_ready(live, page->canvas) && due-- > 0) {
        live_run_tick(live, next_input(page, current, state));
    }
    if (!records_follow(current->records, run_status_of(live->game))) {
        self->request = ASK_QUIT_OUT_OF_MEMORY;
    } else if (is_over(current) && current->last_tick > 0) {
        self->request = ASK_QUIT;
    } else if (is_over(current)) {
        screen_replace(self, SCREEN_RESULTS);
    } else if (live->progress < 1) {
        screen_replace(self, SCREEN_LOADING);
    }
}

static void draw(screen *self, const ui *page)
{
    current_run *current = self->context;
    live_run *live = &current->live;
    inspection_draw(current->inspector, page->media, live->look, live->game, page->canvas,
                    page->is_last_frame ? 1 : hg_clock_fraction(&live->clock));
}

const screen_kind play_screen = {
    .name = "screen_play", .state_size = sizeof(play), .update = update, .draw = draw};
