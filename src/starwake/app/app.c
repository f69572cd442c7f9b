/* Starting, the frame, and stopping. */
#include "starwake/screens/screen.h"

#include <string.h>

void app_fail(app *self, const char *why)
{
    hg_buffer line = {0};
    hg_buffer_add_printable(&line, why);
    fprintf(stderr, "starwake: %s\n", line.failed ? "out of memory" : hg_buffer_text(&line));
    hg_buffer_free(&line);
    self->exit_status = 1;
    self->is_quitting = true;
}

hg_vec2 app_pointer(const app *self)
{
    return hg_view_to_units(self->page.view, self->frame->mouse);
}

phrase app_words(const app *self, const char *key)
{
    return media_fill(self->all, key, (const placeholder[]){{NULL, NULL}});
}

void app_play_sound(app *self, const sound_row *sound)
{
    media_play_sound(self->all, sound, HG_BUS_INTERFACE, 0);
}

void app_play_menu_music(app *self)
{
    media_play_music(self->all, media_interface(self->all)->menu.music);
}

static bool make_inspector(app *self)
{
    self->inspector = hg_inspector_create(NULL);
    if (!self->inspector) {
        app_fail(self, "out of memory");
    } else if (self->desc.inspect) {
        hg_inspector_do(self->inspector, HG_INSPECTOR_OPEN_OR_CLOSE);
    }
    return self->inspector != NULL;
}

static bool open_devices(app *self)
{
    hg_reason reason = {"out of memory"};
    hg_window_desc window = preferences_window(self);
    self->window = hg_window_create(&window, &reason);
    if (!self->window) {
        app_fail(self, reason.text);
        fputs("To play with no window, try: starwake simulate --mode survival\n", stderr);
        return false;
    }
    self->input = hg_input_create(self->window, &reason);
    if (self->input) {
        self->audio = hg_audio_create(&(hg_audio_desc){0}, &reason);
    }
    if (!self->audio) {
        app_fail(self, reason.text);
    }
    return self->audio != NULL;
}

/* With none of the player's mods yet, so that there is always something to fall back on. */
static bool load_game(app *self)
{
    hg_diagnostics diagnostics = {0};
    self->loaded.tables = hg_tables_load(&(hg_tables_desc){.tables = game_tables,
                                                           .folders = self->desc.folders,
                                                           .folder_count = self->desc.folder_count},
                                         &diagnostics);
    hg_reason reason = {"the tables cannot be loaded"};
    if (self->loaded.tables) {
        self->all = media_create(&(media_desc){.tables = self->loaded.tables,
                                               .audio = self->audio,
                                               .load_delay = self->desc.load_delay},
                                 &reason);
    } else {
        hg_diagnostics_print(&diagnostics, stderr);
    }
    hg_diagnostics_free(&diagnostics);
    if (!self->all) {
        app_fail(self, reason.text);
    }
    return self->all != NULL;
}

static void load_profile(app *self, save_report report)
{
    const char *folder = self->desc.user_folder;
    preferences_apply(self);
    self->mods_folder = folder ? hg_path_join(NULL, folder, "mods") : NULL;
    reload_mods(self);
    notice_save_report(self, report);
    records_open(self);
}

/* With no mode, the request only says which ship and difficulty the menus start from. */
static void follow_request(app *self)
{
    const run_request *request = &self->desc.request;
    bool starts_run = request->mode || request->is_practice;
    if (!starts_run && !request->ship && !request->difficulty) {
        return;
    }
    hg_buffer problem = {0};
    if (!request_resolve(request, self->loaded.tables, &self->choice, &problem)) {
        app_fail(self, hg_buffer_text(&problem));
        self->exit_status = 2; /* bad usage */
    } else if (starts_run) {
        play_start(self);
    }
    hg_buffer_free(&problem);
}

app *app_create(const app_desc *desc)
{
    app *self = hg_allocate(NULL, 1, sizeof *self);
    if (!self) {
        fputs("starwake: out of memory\n", stderr);
        return NULL;
    }
    self->desc = *desc;
    save_report report = settings_load(&self->chosen, desc->user_folder);
    if (!make_inspector(self) || !open_devices(self) || !load_game(self) ||
        !stack_push(self, &title_screen)) {
        app_destroy(self);
        return NULL;
    }
    load_profile(self, report);
    follow_request(self);
    if (desc->replay && !replay_viewer_open(self, desc->replay)) {
        app_fail(self, self->notice.text);
    }
    self->started = hg_seconds();
    return self;
}

static void dress_window(app *self)
{
    const screen_kind *kind = self->stack[self->depth - 1].kind;
    phrase title = media_fill(self->all, "window_title",
                              PLACEHOLDERS({"screen", media_text(self->all, kind->name)}));
    if (strcmp(title.text, self->window_title.text) != 0) {
        self->window_title = title;
        hg_window_set_title(self->window, title.text);
    }
    const sprite_row *icon_row = media_interface(self->all)->menu.icon;
    const hg_asset *icon = icon_row ? media_asset(self->all, &icon_row->row) : NULL;
    if (icon != self->icon) {
        self->icon = icon;
        hg_window_set_icon(self->window, icon);
    }
    hg_window_show_cursor(self->window,
                          kind != &play_screen || self->frame->device == HG_DEVICE_MOUSE);
}

static void take_input(app *self, double seconds)
{
    self->frame = hg_input_poll(self->input, seconds);
    self->is_quitting |= self->frame->quit;
    if (seconds >= self->deaf_until && controls_ask_for_fullscreen(self->input)) {
        preferences_change(self, PREFER_FULLSCREEN, !hg_window_is_fullscreen(self->window));
    }
    if (seconds < self->deaf_until) {
        hg_input_forget_presses(self->input);
    }
}

bool app_frame(app *self)
{
    return app_frame_at(self, hg_seconds() - self->started);
}

bool app_frame_at(app *self, double seconds)
{
    hg_canvas *canvas = hg_window_canvas(self->window);
    take_input(self, seconds);
    if (self->desc.watch && !self->is_quitting) {
        reload_if_saved(self);
    }
    media_update(self->all);
    hg_canvas_begin(canvas, media_palette(self->all)->background);
    self->page = ui_create(self->all, canvas, seconds);
    if (!self->exit_status) {
        stack_update(self);
    }
    if (self->exit_status) {
        return false;
    }
    stack_draw(self);
    /* The player may have given it a letter, and be typing a name. */
    if (hg_input_pressed(self->input, ACTION_SCREENSHOT) && !self->frame->typed[0]) {
        screenshot_take(self);
    }
    preferences_update(self);
    notices_draw(self);

    hg_reason reason;
    if (self->is_quitting && self->desc.screenshot &&
        !hg_canvas_save_png(canvas, self->desc.screenshot, &reason)) {
        app_fail(self, reason.text);
    }
    dress_window(self);
    hg_window_present(self->window);
    return !self->is_quitting;
}

int app_destroy(app *self)
{
    preferences_flush(self);
    while (self->depth > 0) {
        stack_pop(self);
    }
    flight_end(&self->flown);
    records_close(self);
    int status = self->exit_status ? self->exit_status : self->ends_badly;
    hg_inspector_destroy(self->inspector);
    media_destroy(self->all);
    hg_tables_destroy(self->watcher.latest);
    content_free(&self->loaded);
    problems_free(&self->trouble);
    settings_free(&self->chosen);
    hg_free(NULL, self->mods_folder);
    hg_audio_destroy(self->audio);
    hg_input_destroy(self->input);
    hg_window_destroy(self->window);
    hg_free(NULL, self);
    return status;
}

int app_run(const app_desc *desc)
{
    app *self = app_create(desc);
    if (!self) {
        return 1;
    }
    while (app_frame(self)) {
    }
    return app_destroy(self);
}
