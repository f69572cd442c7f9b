/* The run itself: turns the frame's time into ticks, and the controls into their input. */
#include "starwake/rules/pilot.h"
#include "starwake/screens/screen.h"

typedef struct play {
    unsigned presses; /* that no tick has had yet: a frame may have none */
} play;

void play_start(app *self)
{
    stack_return_to_title(self);
    const run_request *request = &self->desc.request;
    self->choice.seed = request->has_seed ? request->seed : hg_nanoseconds() / 1000 % 1000000000;
    flight_desc desc = {.all = self->all,
                        .audio = self->audio,
                        .options = self->choice,
                        .trace = self->desc.trace,
                        .on_end = replay_keep,
                        .user = self,
                        .posts_score = !self->desc.watch};
    if (flight_begin(&self->flown, &desc)) {
        records_begin(self);
        stack_push(self, &loading_screen);
    } else {
        app_fail(self, "out of memory");
    }
}

static player_input next_input(app *self, play *state)
{
    const run *game = self->flown.game;
    if (self->desc.pilot != PILOT_HUMAN) {
        return self->desc.pilot == PILOT_AUTO ? pilot_fly(game) : (player_input){0};
    }
    unsigned presses = state->presses;
    state->presses = 0;
    hg_vec2 pointer = hg_view_to_units(view_of_field(self->page.canvas), self->frame->mouse);
    return controls_fly(self->input, game, pointer, presses);
}

static bool is_over(const app *self)
{
    const run_status *status = run_status_of(self->flown.game);
    return status->outcome != OUTCOME_RUNNING ||
           (self->desc.ticks > 0 && status->ticks >= self->desc.ticks);
}

static void update(app *self, screen *shown)
{
    if (pause_if_needed(self)) {
        return;
    }
    flight *flown = &self->flown;
    play *state = shown->state;
    state->presses |= controls_presses(self->input, flown->game);
    int due = inspect_advance_flight(self);
    while (!is_over(self) && flight_get_ready(flown, self->page.canvas) && due-- > 0) {
        flight_tick(flown, next_input(self, state));
    }
    records_follow(self);
    if (is_over(self) && self->desc.ticks > 0) {
        self->is_quitting = true;
    } else if (is_over(self)) {
        results_open(self);
    } else if (flown->progress < 1) {
        stack_replace(self, &loading_screen);
    }
}

static void draw(app *self, screen *shown)
{
    (void)shown;
    flight *flown = &self->flown;
    inspection_draw(self->inspector, self->all, flown->look, flown->game, self->page.canvas,
                    self->is_quitting ? 1 : hg_clock_fraction(&flown->clock));
}

const screen_kind play_screen = {
    .name = "screen_play", .state_size = sizeof(play), .update = update, .draw = draw};
