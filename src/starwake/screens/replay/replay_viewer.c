#include "replay_viewer.h"

#include "replay_bar.h"
#include "replay_faults.h"

#include "starwake/ui/file_tools.h"

#include <inttypes.h>

enum {
    SLOWEST = -2,
    FASTEST = 4,
    FASTEST_HEARD = 1,
    SEEK_TICKS = 10 * TICKS_A_SECOND
};

static const char *const speed_names[] = {"1/4", "1/2", "1", "2", "4", "8", "16"};
static const double bar_seconds = 3;
static const double brief_seconds = 0.2; /* a seek that takes less is not worth a word */

/* ---- Opening ---- */

static void load(const ui *page, const replay_context *context, replay_viewer *state)
{
    const char *path = context->path;
    replay recorded;
    replay_problem problem = {0};
    if (!replay_read(&recorded, path, REPLAY_WHOLE, &problem) ||
        !replay_seeker_open(&state->seeker, &recorded, path, page->media, page->audio,
                            context->inspector, &problem.fault)) {
        notice_show(page, ui_words(page, replay_fault_words(page, problem.fault)), 6);
        if (context->is_from_command_line) {
            notice_fail(page, page->notice->words.text);
        }
        return;
    }
    replay_tell_of_lost_mod(page, &state->seeker.loaded);
    hg_assets_set_delay(media_assets(state->seeker.library), context->load_delay);
    state->touched = page->seconds;
    media_play_music(page->media, NULL); /* or it would keep taking over from the replay's */
}

static void release(screen *self)
{
    replay_seeker_close(&((replay_viewer *)self->state)->seeker);
}

/* ---- Commands ---- */

static bool has_ended(const replay_viewer *state)
{
    return replay_seeker_state(&state->seeker) != PLAYBACK_GOING;
}

static replay_command command_of_keys(const hg_input *input, const replay_viewer *state)
{
    bool steps = state->is_paused && !has_ended(state);
    if (hg_input_pressed(input, ACTION_BACK)) {
        return COMMAND_LEAVE;
    }
    if (hg_input_pressed(input, ACTION_ACCEPT) || hg_input_pressed(input, ACTION_PAUSE)) {
        return COMMAND_PAUSE;
    }
    if (hg_input_repeated(input, ACTION_LEFT)) {
        return steps ? COMMAND_STEP_BACK : COMMAND_SEEK_BACK;
    }
    if (hg_input_repeated(input, ACTION_RIGHT)) {
        return steps ? COMMAND_STEP : COMMAND_SEEK;
    }
    if (hg_input_pressed(input, ACTION_UP)) {
        return COMMAND_FASTER;
    }
    return hg_input_pressed(input, ACTION_DOWN) ? COMMAND_SLOWER : COMMAND_NONE;
}

static void seek(const ui *page, replay_viewer *state, int64_t tick)
{
    state->sought = state->seeker.is_seeking ? state->sought : page->seconds;
    replay_seeker_seek(&state->seeker, tick);
}

phrase replay_download_name(const replay *recorded)
{
    phrase name;
    snprintf(name.text, sizeof name.text, "%.80s-%.80s-%" PRId64 REPLAY_SUFFIX,
             recorded->options.mode, recorded->options.difficulty, recorded->result.top_score);
    return name;
}

/* From memory, since another run may have replaced the file by now. */
static void download(const ui *page, const replay *recorded)
{
    hg_buffer file = {0};
    replay_encode(recorded, &file);
    if (file.failed) {
        notice_warn(page, ui_words(page, "replay_no_memory"));
    } else {
        file_tools_download(page, replay_download_name(recorded).text, file.bytes, file.length);
    }
    hg_buffer_free(&file);
}

static void do_command(const ui *page, replay_viewer *state, replay_command command)
{
    int64_t place = (int64_t)replay_seeker_place(&state->seeker);
    if (command == COMMAND_PAUSE && has_ended(state)) {
        state->is_paused = false;
        seek(page, state, 0);
    } else if (command == COMMAND_PAUSE) {
        state->is_paused = !state->is_paused;
    } else if (command == COMMAND_STEP || command == COMMAND_STEP_BACK) {
        state->is_paused = true;
        seek(page, state, place + (command == COMMAND_STEP ? 1 : -1));
    } else if (command == COMMAND_SEEK || command == COMMAND_SEEK_BACK) {
        seek(page, state, place + (command == COMMAND_SEEK ? SEEK_TICKS : -SEEK_TICKS));
    } else if (command == COMMAND_DOWNLOAD) {
        download(page, &state->seeker.recorded);
    }
    state->speed += command == COMMAND_FASTER && state->speed < FASTEST;
    state->speed -= command == COMMAND_SLOWER && state->speed > SLOWEST;
}

static void follow_drag(const ui *page, replay_viewer *state)
{
    const hg_input_frame *frame = page->frame;
    hg_vec2 pointer = ui_pointer(page);
    hg_finger finger = touch_finger(page);
    state->is_dragging |=
        (frame->left.pressed || finger.pressed) && replay_bar_track_is_at(page, pointer);
    if (state->is_dragging && (frame->left.pressed || frame->mouse_moved)) {
        double share = replay_bar_share_at(page, pointer);
        seek(page, state, (int64_t)(share * state->seeker.recorded.result.ticks));
    }
    state->is_dragging &= frame->left.held || finger.held;
}

/* ---- The screen ---- */

static void complain_if_wrong(const ui *page, const replay_context *context, replay_viewer *state)
{
    playback_state ending = replay_seeker_state(&state->seeker);
    if (ending == PLAYBACK_GOING || ending == PLAYBACK_MATCHED || state->has_complained) {
        return;
    }
    state->has_complained = true;
    hg_buffer why = {0};
    playback_explain(&state->seeker.played, &why);
    fprintf(stderr, "starwake: %s\n", hg_buffer_text(&why));
    page->notice->ends_badly |= context->is_from_command_line;
    hg_buffer_free(&why);
    phrase time = media_clock(page->media, replay_seeker_place(&state->seeker) / TICKS_A_SECOND);
    const char *key = ending == PLAYBACK_DIFFERED ? "replay_differs" : "replay_too_heavy";
    key = ending == PLAYBACK_OUT_OF_MEMORY ? "replay_no_memory" : key;
    notice_show(page, ui_fill(page, key, "time", time.text), 10);
}

static void play_on(screen *self, const ui *page, const replay_context *context,
                    replay_viewer *state)
{
    replay_seeker *seeker = &state->seeker;
    bool is_held = state->is_paused || state->is_dragging;
    if (seeker->is_shown) {
        ui_inspect(page, context->inspector, seeker->library, seeker->display, seeker->played.game);
    }
    int back = hg_inspector_take_steps_back(context->inspector);
    if (back > 0) {
        seek(page, state, (int64_t)replay_seeker_place(seeker) - back);
    }
    int due = hg_inspector_advance(context->inspector, &state->clock, page->seconds,
                                   is_held ? 0 : ldexp(1, state->speed));
    uint64_t last = context->last_tick > 0 ? context->last_tick : UINT64_MAX;
    uint64_t left = last > replay_seeker_place(seeker) ? last - replay_seeker_place(seeker) : 0;
    replay_seeker_update(seeker, page->canvas, (uint64_t)due < left ? due : (int)left,
                         state->speed > FASTEST_HEARD);
    complain_if_wrong(page, context, state);
    if (last != UINT64_MAX && !seeker->is_seeking && (left == 0 || has_ended(state))) {
        self->request = ASK_QUIT;
    }
}

static void update(screen *self, const ui *page)
{
    replay_context *context = self->context;
    replay_viewer *state = self->state;
    if (context->path) {
        load(page, context, state);
        context->path = NULL;
    }
    if (!state->seeker.library) { /* it did not load, or the game's tables were loaded again */
        self->request = ASK_CLOSE;
        return;
    }
    if (touch_finger(page).pressed && state->is_folded) {
        hg_input_forget_presses(page->input); /* it only brings back the buttons */
    }
    replay_command command = page->frame->left.pressed
                                 ? replay_bar_button_at(page, ui_pointer(page))
                                 : command_of_keys(page->input, state);
    command = file_tools_download_key_pressed(page) ? COMMAND_DOWNLOAD : command;
    if (command != COMMAND_NONE || page->frame->mouse_moved || page->frame->left.pressed) {
        state->touched = page->seconds;
    }
    if (command == COMMAND_LEAVE) {
        hg_audio_stop_sounds(page->audio, HG_BUS_EFFECTS);
        self->request = context->is_from_command_line ? ASK_QUIT : ASK_CLOSE;
        return;
    }
    do_command(page, state, command);
    follow_drag(page, state);
    play_on(self, page, context, state);
}

static void draw_bar(const ui *page, replay_viewer *state)
{
    const replay_seeker *seeker = &state->seeker;
    bool is_slow = seeker->is_seeking && page->seconds - state->sought > brief_seconds;
    const char *note = has_ended(state) ? "replay_end" : NULL;
    note = !seeker->is_shown ? "screen_loading" : is_slow ? "replay_seeking" : note;
    replay_bar bar = {.place = replay_seeker_place(seeker),
                      .length = seeker->recorded.result.ticks,
                      .progress = is_slow ? replay_seeker_progress(seeker) : 1,
                      .is_stopped = state->is_paused || has_ended(state),
                      .speed = speed_names[state->speed - SLOWEST],
                      .note = note ? ui_text(page, note) : NULL,
                      .lit = page->frame->device == HG_DEVICE_MOUSE && !page->is_touch
                                 ? replay_bar_button_at(page, ui_pointer(page))
                                 : COMMAND_NONE};
    bar.is_folded = !note && !bar.is_stopped && page->seconds - state->touched > bar_seconds;
    state->is_folded = bar.is_folded;
    replay_bar_draw(page, &bar);
    if (!bar.is_folded) {
        const char *hints = state->is_paused ? "hints_replay_paused" : "hints_replay";
        file_tools_draw_hints(page, has_ended(state) ? "hints_replay_ended" : hints,
                              "hints_download");
    }
}

static void draw(screen *self, const ui *page)
{
    const replay_context *context = self->context;
    replay_viewer *state = self->state;
    if (state->seeker.is_shown) {
        view_set_touch(state->seeker.display, (touch_state){.is_on = page->is_touch});
        bool is_still = state->is_paused || state->is_dragging || state->seeker.is_seeking ||
                        has_ended(state) || page->is_last_frame;
        inspection_draw(context->inspector, state->seeker.library, state->seeker.display,
                        state->seeker.played.game, page->canvas,
                        is_still ? 1 : hg_clock_fraction(&state->clock), page->frame->is_touch);
        ui_reset(page);
    } else {
        ui_backdrop(page, NULL);
    }
    if (!page->is_last_frame) {
        draw_bar(page, state);
    }
}

const screen_kind replay_screen = {
    .state_size = sizeof(replay_viewer), .update = update, .draw = draw, .release = release};
