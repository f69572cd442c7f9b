/* What app.h declares: starting, the frame, and stopping. */
#include "dropped.h"
#include "navigation.h"
#include "screenshot.h"

#include "starwake/screens/settings_review.h"
#include "starwake/view/view.h"

#include <hangar/sdl/platform.h>

#include <string.h>

/* A paused game that is left alone for so long stops being drawn. */
static const double rest_seconds = 1;

static bool open_devices(app *self)
{
    hg_reason reason = {"out of memory"};
    hg_window_desc window = config_window(&self->config, self->desc.frame_limit);
    self->config.window = hg_window_create(&window, &reason);
    if (!self->config.window) {
        notice_fail(&self->page, reason.text);
        fputs("To play with no window, try: starwake simulate --mode survival\n", stderr);
        return false;
    }
    config_take_window(&self->config);
    self->page.input = hg_input_create(self->config.window, &reason);
    self->inspector = hg_inspector_create(NULL);
    if (self->page.input && self->inspector) {
        self->page.audio = hg_audio_create(&(hg_audio_desc){0}, &reason);
    }
    if (!self->page.audio) {
        notice_fail(&self->page, reason.text);
    }
    return self->page.audio != NULL;
}

/* With none of the player's mods yet, so that there is always something to fall back on. */
static bool load_game(app *self)
{
    hg_diagnostics diagnostics = {0};
    self->loaded.tables = hg_tables_load(&(hg_tables_desc){.tables = all_tables(),
                                                           .folders = self->desc.folders,
                                                           .folder_count = self->desc.folder_count},
                                         &diagnostics);
    hg_reason reason = {"the tables cannot be loaded"};
    if (self->loaded.tables) {
        self->page.media = media_create(&(media_desc){.tables = self->loaded.tables,
                                                      .audio = self->page.audio,
                                                      .load_delay = self->desc.load_delay},
                                        &reason);
    } else {
        hg_diagnostics_print(&diagnostics, stderr);
    }
    hg_diagnostics_free(&diagnostics);
    if (!self->page.media) {
        notice_fail(&self->page, reason.text);
    }
    return self->page.media != NULL;
}

/* Hands each part the others that it works with. */
static void connect_parts(app *self)
{
    const app_desc *desc = &self->desc;
    self->page.bound = &self->config.bound;
    self->config.page = self->records.page = &self->page;
    self->menus = (menus_context){&self->choice, &self->config,     &self->records,
                                  &self->loaded, desc->user_folder, .editing = &self->editing};
    self->editing = (editor_context){&self->config, &self->loaded, desc->folders,
                                     desc->folder_count, .review = desc->review};
    content_desc sources = {desc->folders,          desc->folder_count, self->mods_folder,
                            &self->config.settings, &self->loaded,      self->page.media,
                            desc->request.pattern};
    self->reloader = (reloader){sources,
                                desc->watch,
                                &self->config,
                                &self->loaded,
                                &self->stack,
                                &self->choice,
                                .live = &self->current.live};
    self->current = (current_run){.records = &self->records,
                                  .config = &self->config,
                                  .inspector = self->inspector,
                                  .user_folder = desc->user_folder,
                                  .record_path = desc->record,
                                  .pilot = desc->pilot,
                                  .last_tick = desc->ticks,
                                  .trace = desc->trace,
                                  .is_watching_files = desc->watch};
    self->replays = (replay_context){.inspector = self->inspector,
                                     .user_folder = desc->user_folder,
                                     .load_delay = desc->load_delay,
                                     .is_from_command_line = desc->replay != NULL,
                                     .last_tick = desc->replay ? desc->ticks : 0,
                                     .path = desc->replay};
}

/* With no mode, the request only says what the menus start from. */
static void follow_request(app *self)
{
    const run_request *request = &self->desc.request;
    bool starts_run = request->mode || request->is_practice;
    if (!starts_run && !request->ship && !request->difficulty && request->players < 2) {
        return;
    }
    hg_buffer problem = {0};
    if (!request_resolve(request, self->loaded.tables, &self->choice.options, &problem)) {
        notice_fail(&self->page, hg_buffer_text(&problem));
        self->notice.exit_status = 2; /* bad usage */
    } else if (starts_run) {
        app_start_run(self);
    }
    hg_buffer_free(&problem);
}

static void open_editor(app *self)
{
    SDL_strlcpy(self->editing.mod, self->desc.edited, sizeof self->editing.mod);
    self->editing.stage = self->desc.request.stage;
    self->editing.last_tick = self->desc.ticks;
    self->editing.is_from_command_line = true;
    app_open_screen(self, SCREEN_EDITOR);
}

app *app_create(const app_desc *desc)
{
    app *self = hg_allocate(NULL, 1, sizeof *self);
    if (!self) {
        fputs("starwake: out of memory\n", stderr);
        return NULL;
    }
    self->desc = *desc;
    self->page.notice = &self->notice;
    save_report report = settings_load(&self->config.settings, desc->user_folder);
    self->mods_folder = desc->user_folder ? hg_path_join(NULL, desc->user_folder, "mods") : NULL;
    if (!open_devices(self) || !load_game(self) || !app_open_screen(self, SCREEN_TITLE)) {
        app_destroy(self);
        return NULL;
    }
    connect_parts(self);
    if (desc->inspect) {
        hg_inspector_do(self->inspector, HG_INSPECTOR_OPEN_OR_CLOSE);
    }
    config_apply(&self->config);
    reload_mods(&self->reloader);
    notice_save_report(&self->page, report);
    review_settings(&self->page, &self->config.settings, &self->loaded);
    if (!hg_platform_can(HG_ABILITY_SHOW_FILES)) {
        /* Two tabs that save at once are merged by what each changed, so both need a file to
         * change. This also finds out at once whether the browser lets the game save. */
        notice_save_report(&self->page, settings_save(&self->config.settings));
    }
    records_open(&self->records, desc->user_folder);
    current_run_recover(&self->current, &self->page);
    if (desc->edited) {
        open_editor(self);
    } else if (desc->opens_lab) {
        app_open_screen(self, SCREEN_LAB);
    } else {
        follow_request(self);
    }
    if (desc->resumes && !app_resume_run(self)) {
        self->notice.exit_status = 1;
    }
    if (desc->replay) {
        app_open_screen(self, SCREEN_REPLAY);
    }
    self->started = hg_seconds();
    return self;
}

static void update_window(app *self)
{
    const screen *top = stack_top(&self->stack);
    phrase title = ui_fill(&self->page, "window_title", "screen", ui_text(&self->page, top->name));
    if (top->id == SCREEN_TITLE && hg_platform_page_name()) { /* as a bookmark should read */
        SDL_utf8strlcpy(title.text, hg_platform_page_name(), sizeof title.text);
    }
    if (strcmp(title.text, self->window_title.text) != 0) {
        self->window_title = title;
        hg_window_set_title(self->config.window, title.text);
    }
    const sprite_row *icon_row = media_interface(self->page.media)->menu.icon;
    bool needs_icon = icon_row && !hg_platform_page_name(); /* a page has its own */
    const hg_asset *icon = needs_icon ? media_asset(self->page.media, &icon_row->row) : NULL;
    if (icon != self->icon || (icon && self->reloader.has_new_assets)) {
        self->reloader.has_new_assets = false;
        self->icon = icon;
        hg_window_set_icon(self->config.window, icon);
    }
    hg_window_show_cursor(self->config.window,
                          top->id != SCREEN_PLAY || self->page.frame->device == HG_DEVICE_MOUSE);
}

/* Drawing is nearly all that the game costs, so it is left out when it would show nothing new. */
static bool needs_drawing(app *self, double seconds, bool has_reloaded)
{
    const screen *top = stack_top(&self->stack);
    bool is_paused = top->id == SCREEN_PAUSE && self->current.live.progress >= 1;
    bool is_still = (is_paused || top->is_still) && !self->page.frame->had_activity &&
                    !has_reloaded && seconds >= self->notice.end;
    if (!is_still) {
        self->last_change = seconds;
    }
    return self->desc.screenshot || (!hg_window_is_minimised(self->config.window) &&
                                     seconds < self->last_change + rest_seconds);
}

static void draw(app *self)
{
    self->page.is_last_frame = self->is_quitting;
    stack_draw(&self->stack, &self->page);
    /* The player may have given it a letter, and be typing a name. */
    if (hg_input_pressed(self->page.input, ACTION_SCREENSHOT) && !self->page.frame->typed[0]) {
        screenshot_take(&self->page, self->desc.user_folder);
    }
    if (problems_have_errors(&self->reloader.errors)) {
        problems_draw_box(&self->page, &self->reloader.errors);
    }
    notice_draw(&self->page);

    hg_reason reason;
    if (self->is_quitting && self->desc.screenshot &&
        !hg_canvas_save_png(self->page.canvas, self->desc.screenshot, &reason)) {
        notice_fail(&self->page, reason.text);
    }
}

bool app_frame(app *self)
{
    return app_frame_at(self, hg_seconds() - self->started);
}

bool app_frame_at(app *self, double seconds)
{
    hg_canvas *canvas = hg_window_canvas(self->config.window);
    /* The editor is made for a mouse, and drags as one does. */
    hg_input_click_on_tap(self->page.input, stack_top(&self->stack)->id != SCREEN_EDITOR);
    self->page.frame = hg_input_poll(self->page.input, seconds);
    self->is_quitting |= self->page.frame->quit && !stack_top(&self->stack)->holds_quit;
    config_follow_keys(&self->config, seconds);
    bool has_reloaded = self->desc.watch && !self->is_quitting && reload_if_saved(&self->reloader);
    media_update(self->page.media);
    bool is_drawn = needs_drawing(self, seconds, has_reloaded);
    if (is_drawn) {
        view_choose_zoom(canvas);
        hg_canvas_begin(canvas, media_palette(self->page.media)->background);
    }
    ui_begin_frame(&self->page, canvas, seconds);
    app_take_dropped(self);
    app_update_screens(self);
    if (self->notice.exit_status) {
        return false;
    }
    config_update(&self->config);
    notice_follow_saves(&self->page, self->desc.user_folder,
                        stack_top(&self->stack)->id == SCREEN_PLAY);
    update_window(self);
    if (is_drawn) {
        draw(self);
        hg_window_present(self->config.window);
    } else {
        hg_window_skip_frame(self->config.window);
    }
    return !self->is_quitting && !self->notice.exit_status;
}

int app_destroy(app *self)
{
    config_flush(&self->config);
    while (self->stack.depth > 0) {
        stack_pop(&self->stack, &self->page);
    }
    current_run_end(&self->current, &self->page);
    records_close(&self->records);
    int status = self->notice.exit_status ? self->notice.exit_status : self->notice.ends_badly;
    hg_inspector_destroy(self->inspector);
    media_destroy(self->page.media);
    resumed_run_free(&self->current.resumed);
    reloader_free(&self->reloader);
    content_free(&self->loaded);
    hg_free(NULL, self->mods_folder);
    settings_free(&self->config.settings);
    hg_audio_destroy(self->page.audio);
    hg_input_destroy(self->page.input);
    hg_window_destroy(self->config.window);
    hg_free(NULL, self);
    return status;
}

static bool run_frame(void *self)
{
    return app_frame(self);
}

static int finish(void *self)
{
    return app_destroy(self);
}

int app_run(const app_desc *desc)
{
    app *self = app_create(desc);
    return self ? hg_platform_run(run_frame, finish, self) : 1;
}
