/* The screen. Each update runs the widgets, which change only text; then it loads the tables again
 * if the text is new, and brings the preview to the wanted tick. */
#include "editor.h"

#include "files.h"
#include "frame.h"

#include "starwake/rules/run/request.h"
#include "starwake/screens/editor/document/new_mod.h"
#include "starwake/screens/play/flying.h"

#include <float.h>
#include <string.h>

static const double look_seconds = 0.3;

typedef struct editing {
    editor shared; /* first, so that a dialog's answer can reach the rest */
    editor_context *context;
    bool has_begun, was_told_to_quit;
    uint64_t loaded_version, kept_version; /* of the document */
    hg_fingerprint seen;
    double next_look, last_frame;
    live_run flight;
    flying pilot;
} editing;

/* ---- Tables ---- */

static bool assets_are_sound(editor *self, const hg_tables *fresh)
{
    hg_check check = {.tables = fresh, .diagnostics = &self->work.problems};
    content_check_assets(self->show.library, &check, self->work.tables, NULL);
    return self->work.problems.errors == 0;
}

static void load_again(editing *state, const ui *page)
{
    editor *self = &state->shared;
    state->loaded_version = self->work.doc.version;
    hg_tables *fresh = workspace_load(&self->work);
    if (!fresh || !assets_are_sound(self, fresh)) {
        hg_tables_destroy(fresh);
        return;
    }
    preview_close(&self->show);
    hg_reason reason;
    if (!media_set_tables(self->show.library, fresh, &reason)) {
        notice_warn(page, ui_phrase(reason.text));
        hg_tables_destroy(fresh);
        return;
    }
    workspace_use(&self->work, fresh);
    if (state->context->review) {
        state->context->review(fresh, &self->work.problems);
    }
}

/* Returns whether anything in the mod has changed, pictures included. */
static bool look_at_disk(editing *state, const ui *page)
{
    document *doc = &state->shared.work.doc;
    hg_fingerprint now;
    if (page->seconds < state->next_look ||
        !hg_mods_fingerprint(NULL, (const char *[]){doc->folder}, 1, &now)) {
        return false;
    }
    state->next_look = page->seconds + look_seconds;
    if (memcmp(&now, &state->seen, sizeof now) == 0) {
        return false;
    }
    state->seen = now;
    hg_file_error error = document_look(doc);
    if (error) {
        files_report_table(&state->shared, "editor_not_read", error);
    }
    return true;
}

static void keep_rescue(editing *state)
{
    const document *doc = &state->shared.work.doc;
    if (state->kept_version != doc->version) {
        state->kept_version = doc->version;
        hg_file_error error = document_keep_rescue(doc);
        if (error) {
            files_report(&state->shared, "editor_not_saved", error);
        }
    }
}

/* ---- Opening ---- */

static bool show_stage(editor *self, const char *id, hg_reason *reason)
{
    hg_buffer problem = {0};
    run_options options;
    bool is_found = !id || self->work.problems.errors ||
                    request_resolve(&(run_request){.stage = id, .is_practice = true},
                                    self->work.tables, &options, &problem);
    snprintf(reason->text, sizeof reason->text, "%s", hg_buffer_text(&problem));
    hg_buffer_free(&problem);
    self->tabs[TAB_STAGE].row = phrase_of("stages/%s", id ? id : "");
    return is_found;
}

static void open_mod(editing *state, const ui *page)
{
    editor *self = &state->shared;
    const editor_context *context = state->context;
    hg_reason reason;
    if (files_open(self, context, &reason)) {
        self->show.library =
            media_create(&(media_desc){.tables = self->work.tables, .audio = page->audio}, &reason);
    }
    if (self->show.library) {
        media_copy_settings(self->show.library, page->media);
        load_again(state, page);
        hg_mods_fingerprint(NULL, (const char *[]){self->work.doc.folder}, 1, &state->seen);
        state->kept_version = self->work.doc.version;
        self->tabs[TAB_PATTERNS].time = 3;
        if (show_stage(self, context->stage, &reason)) {
            frame_settle(self);
            if (!context->last_tick) {
                files_offer_rescue(self);
            }
            return;
        }
    }
    self->is_leaving = true;
    if (context->is_from_command_line) {
        notice_fail(page, reason.text);
        page->notice->exit_status = self->show.library ? 2 : 1; /* no such stage is bad usage */
    } else {
        notice_warn(page, ui_phrase(reason.text));
    }
}

static void make_mod(editor *self, const char *path, const char *name)
{
    (void)path;
    editor_context *context = ((editing *)self)->context;
    const ui *page = self->gui.page;
    snprintf(context->mod, sizeof context->mod, "%s/%s", context->loaded->mods_folder, name);
    hg_reason reason;
    if (name[0] == '.' || strpbrk(name, "/\\:") || hg_file_inspect(context->mod).kind) {
        notice_show(page, ui_words(page, "editor_name_taken"), 4);
        self->asked = (dialog){DIALOG_NAME, ui_words(page, "editor_ask_name"), .answer = make_mod};
    } else if (new_mod_write(context->mod, NULL, &reason)) {
        open_mod((editing *)self, page);
    } else {
        notice_warn(page, ui_phrase(reason.text));
    }
}

static void begin(editing *state, editor_context *context, const ui *page)
{
    state->has_begun = true;
    state->context = context;
    state->shared.gui.page = page;
    media_play_music(page->media, NULL);
    if (context->mod[0]) {
        open_mod(state, page);
    } else {
        state->shared.asked =
            (dialog){DIALOG_NAME, ui_words(page, "editor_ask_name"), .answer = make_mod};
    }
}

/* ---- Flying ---- */

static void take_off(editing *state, const ui *page)
{
    editor *self = &state->shared;
    self->tab = self->tab == TAB_PATHS || self->tab == TAB_TABLES ? TAB_STAGE : self->tab;
    subject wanted = frame_settle(self);
    while (!preview_show(&self->show, wanted, ticks_of(editor_tab_state(self)->time))) {
    }
    state->pilot = (flying){0};
    hg_input_forget_presses(page->input);
    if (preview_fly(&self->show, &state->flight, page->audio)) {
        notice_show(page, ui_fill(page, "editor_flying", "key", SDL_GetKeyName(frame_fly_key())),
                    2.5);
    }
}

/* The editor's own buttons are small on a phone, so a finger gets a back button too. This page puts
 * it in the bottom corner, where it hides least. */
static ui corner_page(const ui *page)
{
    ui corner = *page;
    corner.view.offset.y = (page->height - 120) * page->view.scale;
    corner.width = page->window.width - 20;
    return corner;
}

static bool is_back_tapped(const ui *page)
{
    ui corner = corner_page(page);
    return touch_goes_back(&corner);
}

static void fly(editing *state, const ui *page)
{
    live_run *live = &state->flight;
    const run_status *status = run_status_of(live->game);
    flying_follow_frame(&state->pilot, page, status, 0);
    for (int due = hg_clock_advance(&live->clock, page->seconds, 1);
         live_run_get_ready(live, NULL) && due > 0; due--) {
        player_input inputs[MAX_PLAYERS] = {
            flying_take_input(&state->pilot, state->context->config, live, 0)};
        live_run_tick(live, inputs);
    }
    if (page->frame->key == frame_fly_key() || page->frame->key == SDLK_ESCAPE ||
        page->frame->quit || hg_input_pressed(page->input, ACTION_PAUSE) || is_back_tapped(page) ||
        status->outcome != OUTCOME_RUNNING) {
        live_run_end(live);
        notice_show(page, ui_phrase(""), 0); /* it may still say how to come back */
        media_play_music(state->shared.show.library, NULL);
        hg_audio_stop_sounds(page->audio, HG_BUS_EFFECTS);
        hg_input_forget_presses(page->input);
    }
}

/* ---- The frame ---- */

static void advance_time(editor *self, float seconds)
{
    float *time = &editor_tab_state(self)->time;
    bool has_range = self->tab == TAB_STAGE && self->loop_to > self->loop_from + 0.1f;
    float first = has_range ? self->loop_from : 0;
    float last = fminf(has_range ? self->loop_to : FLT_MAX, frame_length(self));
    *time = *time >= last || *time < first ? first : *time + seconds;
}

/* Returns whether the field is as it should be, pictures and all. */
static bool follow_edits(editing *state, const ui *page)
{
    editor *self = &state->shared;
    bool is_settled = !self->gui.held && !self->gui.typing;
    if (is_settled) {
        document_end_step(&self->work.doc);
    }
    bool was_saved = is_settled && !self->asked.kind && look_at_disk(state, page);
    bool is_new = was_saved || state->loaded_version != self->work.doc.version;
    if (is_new) {
        load_again(state, page);
    }
    if (self->work.has_refused) {
        self->work.has_refused = false;
        notice_show(page, ui_words(page, "editor_refused"), 4);
    }
    if (state->context->last_tick) {
        editor_tab_state(self)->time = (float)state->context->last_tick * TICK_SECONDS;
    } else if (self->is_playing && !self->gui.held) {
        advance_time(self, (float)fmin(page->seconds - state->last_frame, 0.1));
    }
    subject wanted = frame_settle(self);
    bool is_there = preview_show(&self->show, wanted, ticks_of(editor_tab_state(self)->time));
    bool is_refined = !is_new && preview_refine(&self->show, ticks_of(frame_length(self)));
    if (!self->gui.held) {
        keep_rescue(state);
        files_ask_about_clash(self);
    }
    return is_there && is_refined && hg_assets_pending(media_assets(self->show.library)) == 0;
}

static void carry_out(editing *state, const ui *page, frame_request request)
{
    if (request == FRAME_FLY) {
        take_off(state, page);
    } else if (request == FRAME_SAVE) {
        files_save(&state->shared);
    } else if (request == FRAME_PACK) {
        files_pack(&state->shared);
    } else if (request == FRAME_LEAVE) {
        files_leave(&state->shared);
    }
}

static void update(screen *host, const ui *page)
{
    editing *state = host->state;
    editor *self = &state->shared;
    if (!state->has_begun) {
        begin(state, host->context, page);
    }
    if (self->show.library) {
        media_update(self->show.library);
    }
    if (state->flight.game) {
        fly(state, page);
    }
    bool is_whole = false;
    if (!state->flight.game && !self->is_leaving) {
        bool goes_back = is_back_tapped(page);
        if (goes_back) {
            hg_input_forget_presses(page->input); /* or what is under the button gets it too */
        }
        frame_request request = frame_run(self, page, false);
        request = goes_back && !self->asked.kind ? FRAME_LEAVE : request;
        self->asked.kind = goes_back ? DIALOG_NONE : self->asked.kind;
        state->was_told_to_quit = page->frame->quit || (state->was_told_to_quit &&
                                                        (self->asked.kind || self->is_leaving));
        self->is_leaving |= !self->show.library && !self->asked.kind;
        is_whole = self->show.library && !self->is_leaving && follow_edits(state, page);
        carry_out(state, page, page->frame->quit ? FRAME_LEAVE : request);
    }
    state->last_frame = page->seconds;
    host->is_still = is_whole && !self->is_playing;
    /* Told twice, it goes: the work is in the rescue file. */
    host->holds_quit = !state->was_told_to_quit && document_is_unsaved(&self->work.doc);
    if (self->is_leaving || (is_whole && state->context->last_tick)) {
        host->request =
            state->context->is_from_command_line || state->was_told_to_quit ? ASK_QUIT : ASK_CLOSE;
    }
}

static void draw(screen *host, const ui *page)
{
    editing *state = host->state;
    live_run *live = &state->flight;
    if (live->game) {
        view_draw(live->display, live->game, page->canvas, hg_clock_fraction(&live->clock));
    } else if (!state->shared.is_leaving) {
        frame_run(&state->shared, page, true);
    }
    if (page->is_touch) {
        ui corner = corner_page(page);
        ui_reset(&corner);
        ui_back_button(&corner);
    }
}

static void close_editor(screen *host, const ui *page)
{
    editing *state = host->state;
    editor *self = &state->shared;
    if (self->show.library && !self->is_leaving) {
        keep_rescue(state);
    }
    hg_input_set_typing(page->input, false);
    live_run_end(&state->flight);
    preview_close(&self->show);
    media_destroy(self->show.library);
    workspace_close(&self->work);
}

const screen_kind editor_screen = {
    .state_size = sizeof(editing), .update = update, .draw = draw, .close = close_editor};
