#include "replay_viewer.h"

#include "replay_bar.h"

enum {
    SLOWEST = -2,
    FASTEST = 4,
    FASTEST_HEARD = 1,
    SEEK_TICKS = 10 * TICKS_A_SECOND
};

static const char *const speed_names[] = {"1/4", "1/2", "1", "2", "4", "8", "16"};
static const double bar_seconds = 3;
static const double brief_seconds = 0.2; /* a seek that takes less is not worth a word */

/* ---- Opening and leaving ---- */

const char *replay_fault_words(const app *self, replay_fault fault)
{
    static const char *const keys[] = {[REPLAY_OK] = "replay_bad_tables",
                                       [REPLAY_UNREADABLE] = "replay_unreadable",
                                       [REPLAY_FOREIGN] = "replay_foreign",
                                       [REPLAY_DAMAGED] = "replay_damaged",
                                       [REPLAY_NEWER] = "replay_newer"};
    return media_text(self->all, keys[fault]);
}

bool replay_viewer_open(app *self, const char *path)
{
    screen *shown = stack_push(self, &replay_screen);
    if (!shown) {
        return false;
    }
    replay_viewer *state = shown->state;
    replay tape;
    replay_problem problem = {0};
    if (!replay_read(&tape, path, REPLAY_WHOLE, &problem) ||
        !projector_open(&state->shows, &tape, path, self->all, self->audio)) {
        stack_pop(self);
        notice_show(self, app_words(self, replay_fault_words(self, problem.fault)), 6);
        return false;
    }
    hg_assets_set_delay(media_assets(state->shows.all), self->desc.load_delay);
    state->touched = self->page.seconds;
    media_play_music(self->all, NULL); /* or it would keep taking over from the replay's */
    return true;
}

static void let_go(screen *shown)
{
    projector_close(&((replay_viewer *)shown->state)->shows);
}

/* A replay that the command line named is all that there is to see. */
static void leave(app *self)
{
    hg_audio_stop_sounds(self->audio, HG_BUS_EFFECTS);
    if (self->desc.replay) {
        self->is_quitting = true;
    } else {
        stack_pop(self);
    }
}

/* ---- Orders ---- */

static bool has_ended(const replay_viewer *state)
{
    return projector_state(&state->shows) != PLAYBACK_GOING;
}

static replay_order order_of_keys(const hg_input *input, const replay_viewer *state)
{
    bool steps = state->is_paused && !has_ended(state);
    if (hg_input_pressed(input, ACTION_BACK)) {
        return ORDER_LEAVE;
    }
    if (hg_input_pressed(input, ACTION_ACCEPT) || hg_input_pressed(input, ACTION_PAUSE)) {
        return ORDER_PAUSE;
    }
    if (hg_input_repeated(input, ACTION_LEFT)) {
        return steps ? ORDER_STEP_BACK : ORDER_SEEK_BACK;
    }
    if (hg_input_repeated(input, ACTION_RIGHT)) {
        return steps ? ORDER_STEP : ORDER_SEEK;
    }
    if (hg_input_pressed(input, ACTION_UP)) {
        return ORDER_FASTER;
    }
    return hg_input_pressed(input, ACTION_DOWN) ? ORDER_SLOWER : ORDER_NONE;
}

static void seek(const app *self, replay_viewer *state, int64_t tick)
{
    state->sought = state->shows.seeking ? state->sought : self->page.seconds;
    projector_seek(&state->shows, tick);
}

static void obey(const app *self, replay_viewer *state, replay_order order)
{
    int64_t place = (int64_t)projector_place(&state->shows);
    if (order == ORDER_PAUSE && has_ended(state)) {
        state->is_paused = false;
        seek(self, state, 0);
    } else if (order == ORDER_PAUSE) {
        state->is_paused = !state->is_paused;
    } else if (order == ORDER_STEP || order == ORDER_STEP_BACK) {
        state->is_paused = true;
        seek(self, state, place + (order == ORDER_STEP ? 1 : -1));
    } else if (order == ORDER_SEEK || order == ORDER_SEEK_BACK) {
        seek(self, state, place + (order == ORDER_SEEK ? SEEK_TICKS : -SEEK_TICKS));
    }
    state->speed += order == ORDER_FASTER && state->speed < FASTEST;
    state->speed -= order == ORDER_SLOWER && state->speed > SLOWEST;
}

static void follow_drag(const app *self, replay_viewer *state)
{
    const hg_input_frame *frame = self->frame;
    hg_vec2 pointer = app_pointer(self);
    state->is_dragging |= frame->left.pressed && replay_bar_track_is_at(pointer);
    if (state->is_dragging && (frame->left.pressed || frame->mouse_moved)) {
        double share = replay_bar_share_at(pointer);
        seek(self, state, (int64_t)(share * state->shows.tape.result.ticks));
    }
    state->is_dragging &= frame->left.held;
}

/* ---- The screen ---- */

static void complain_if_wrong(app *self, replay_viewer *state)
{
    playback_state ending = projector_state(&state->shows);
    if (ending == PLAYBACK_GOING || ending == PLAYBACK_MATCHED || state->has_complained) {
        return;
    }
    state->has_complained = true;
    hg_buffer why = {0};
    playback_explain(&state->shows.shown->played, &why);
    fprintf(stderr, "starwake: %s\n", hg_buffer_text(&why));
    self->ends_badly |= self->desc.replay != NULL;
    hg_buffer_free(&why);
    phrase time = media_clock(self->all, projector_place(&state->shows) / TICKS_A_SECOND);
    const char *key = ending == PLAYBACK_DIFFERED ? "replay_differs" : "replay_too_heavy";
    notice_show(self, media_fill(self->all, key, PLACEHOLDERS({"time", time.text})), 10);
}

static void play_on(app *self, replay_viewer *state)
{
    projector *shows = &state->shows;
    bool is_held = state->is_paused || state->is_dragging;
    if (shows->shown && shows->shown->look) {
        inspect_update(self, shows->all, shows->shown->look, shows->shown->played.game);
    }
    int due = hg_inspector_advance(self->inspector, &state->clock, self->page.seconds,
                                   is_held ? 0 : ldexp(1, state->speed));
    uint64_t last = self->desc.replay && self->desc.ticks > 0 ? self->desc.ticks : UINT64_MAX;
    uint64_t left = last > projector_place(shows) ? last - projector_place(shows) : 0;
    projector_update(shows, self->page.canvas, (uint64_t)due < left ? due : (int)left,
                     state->speed > FASTEST_HEARD);
    complain_if_wrong(self, state);
    if (last != UINT64_MAX && !shows->seeking && (left == 0 || has_ended(state))) {
        self->is_quitting = true;
    }
}

static void update(app *self, screen *shown)
{
    replay_viewer *state = shown->state;
    if (!state->shows.all) { /* the game's tables were loaded again */
        stack_pop(self);
        return;
    }
    replay_order order = self->frame->left.pressed ? replay_bar_button_at(app_pointer(self))
                                                   : order_of_keys(self->input, state);
    if (order != ORDER_NONE || self->frame->mouse_moved || self->frame->left.pressed) {
        state->touched = self->page.seconds;
    }
    if (order == ORDER_LEAVE) {
        leave(self);
        return;
    }
    obey(self, state, order);
    follow_drag(self, state);
    play_on(self, state);
}

static void draw_bar(app *self, const replay_viewer *state)
{
    const projector *shows = &state->shows;
    bool is_slow = shows->seeking && self->page.seconds - state->sought > brief_seconds;
    const char *note = has_ended(state) ? "replay_end" : NULL;
    note = !shows->shown ? "screen_loading" : is_slow ? "replay_seeking" : note;
    replay_bar bar = {.place = projector_place(shows),
                      .length = shows->tape.result.ticks,
                      .progress = is_slow ? projector_progress(shows) : 1,
                      .is_stopped = state->is_paused || has_ended(state),
                      .speed = speed_names[state->speed - SLOWEST],
                      .note = note ? media_text(self->all, note) : NULL,
                      .lit = self->frame->device == HG_DEVICE_MOUSE
                                 ? replay_bar_button_at(app_pointer(self))
                                 : ORDER_NONE};
    if (!note && !bar.is_stopped && self->page.seconds - state->touched > bar_seconds) {
        replay_bar_draw_folded(&self->page, &bar);
        return;
    }
    replay_bar_draw(&self->page, &bar);
    const char *hints = state->is_paused ? "hints_replay_paused" : "hints_replay";
    app_draw_hints(self, has_ended(state) ? "hints_replay_ended" : hints);
}

static void draw(app *self, screen *shown)
{
    const replay_viewer *state = shown->state;
    const reel *own = state->shows.shown;
    if (own && own->look) {
        bool is_still = state->is_paused || state->is_dragging || state->shows.seeking ||
                        has_ended(state) || self->is_quitting;
        inspection_draw(self->inspector, state->shows.all, own->look, own->played.game,
                        self->page.canvas, is_still ? 1 : hg_clock_fraction(&state->clock));
        ui_reset(&self->page);
    } else {
        ui_backdrop(&self->page, NULL);
    }
    if (!self->is_quitting) { /* the last frame may be a screenshot */
        draw_bar(self, state);
    }
}

const screen_kind replay_screen = {.name = "screen_replay",
                                   .state_size = sizeof(replay_viewer),
                                   .update = update,
                                   .draw = draw,
                                   .let_go = let_go};
