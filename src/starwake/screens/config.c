/* Makes the window, the sound and the controls follow the player's preferences, and saves those. */
#include "screen.h"

/* Dragging a slider or the window's edge is one change, not a write to the disk in each frame. */
static const double settle_seconds = 0.3;

/* A window that changes its mode may be told a second time of the keys that did it. */
static const double deaf_seconds = 0.4;

static float share(const app *self, preference which)
{
    return (float)self->chosen.preferences.values[which] / 100;
}

hg_window_desc preferences_window(const app *self)
{
    const int *values = self->chosen.preferences.values;
    return (hg_window_desc){.width = values[PREFER_WIDTH],
                            .height = values[PREFER_HEIGHT],
                            .fullscreen = values[PREFER_FULLSCREEN],
                            .no_vsync = !values[PREFER_VSYNC],
                            .frame_limit = self->desc.frame_limit};
}

static void apply_levels(app *self)
{
    hg_audio_set_volume(self->audio, HG_BUS_MUSIC, share(self, PREFER_MUSIC_VOLUME));
    hg_audio_set_volume(self->audio, HG_BUS_EFFECTS, share(self, PREFER_EFFECTS_VOLUME));
    hg_audio_set_volume(self->audio, HG_BUS_INTERFACE, share(self, PREFER_INTERFACE_VOLUME));
    hg_input_set_dead_zone(self->input, share(self, PREFER_DEAD_ZONE));
    media_set_comfort(
        self->all, (comfort){.shake = share(self, PREFER_SHAKE),
                             .flash = share(self, PREFER_FLASH),
                             .colour_blind = self->chosen.preferences.values[PREFER_COLOUR_BLIND]});
}

static void apply_bindings(app *self)
{
    self->bound = bindings_read(&self->chosen.preferences);
    if (!controls_bind(self->input, &self->bound)) {
        app_fail(self, "out of memory");
    }
}

static void apply_fullscreen(app *self)
{
    const int *values = self->chosen.preferences.values;
    hg_window_set_fullscreen(self->window, values[PREFER_FULLSCREEN]);
    self->deaf_until = self->page.seconds + deaf_seconds;
    /* The desktop gives the window its old size back, but another may have been chosen since. */
    if (!values[PREFER_FULLSCREEN] &&
        (self->seen_width != values[PREFER_WIDTH] || self->seen_height != values[PREFER_HEIGHT])) {
        hg_window_set_size(self->window, values[PREFER_WIDTH], values[PREFER_HEIGHT]);
    }
}

void preferences_apply(app *self)
{
    apply_levels(self);
    apply_bindings(self);
    hg_window_get_size(self->window, &self->seen_width, &self->seen_height);
}

void preferences_note_change(app *self)
{
    self->has_unsaved = true;
    self->save_time = self->page.seconds + settle_seconds;
}

void preferences_change(app *self, preference which, int value)
{
    const int *values = self->chosen.preferences.values;
    preferences_set(&self->chosen.preferences, which, value);
    preferences_note_change(self);
    apply_levels(self);
    if (which == PREFER_VSYNC) {
        hg_window_set_vsync(self->window, values[which]);
    } else if (which == PREFER_FULLSCREEN) {
        apply_fullscreen(self);
    }
}

void preferences_change_size(app *self, int width, int height)
{
    preferences_change(self, PREFER_WIDTH, width);
    preferences_change(self, PREFER_HEIGHT, height);
    hg_window_set_size(self->window, width, height);
}

void preferences_note_controls(app *self)
{
    apply_levels(self);
    apply_bindings(self);
    preferences_note_change(self);
}

/* A window that opened smaller than was asked, to fit the desktop, has not been resized. */
static void follow_window_size(app *self)
{
    int width = 0;
    int height = 0;
    hg_window_get_size(self->window, &width, &height);
    if (!hg_window_is_fullscreen(self->window) &&
        (width != self->seen_width || height != self->seen_height)) {
        self->seen_width = width;
        self->seen_height = height;
        preferences_change(self, PREFER_WIDTH, width);
        preferences_change(self, PREFER_HEIGHT, height);
    }
}

void preferences_flush(app *self)
{
    if (self->has_unsaved) {
        self->has_unsaved = false;
        notice_save_report(self, settings_save(&self->chosen));
    }
}

void preferences_update(app *self)
{
    follow_window_size(self);
    if (self->page.seconds >= self->save_time) {
        preferences_flush(self);
    }
}
