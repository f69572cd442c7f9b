#include "config.h"

#include "starwake/ui/notices.h"
#include "starwake/view/media/languages.h"

#include <hangar/sdl/platform.h>

#include <string.h>

/* Dragging a slider or the window's edge is one change, not a write to the disk in each frame. */
static const double settle_seconds = 0.3;

/* A window that changes its mode may be told a second time of the keys that did it. */
static const double ignore_keys_seconds = 0.4;

int config_value(const configuration *config, preference which)
{
    return config->settings.preferences.values[which];
}

static float share(const configuration *config, preference which)
{
    return (float)config_value(config, which) / 100;
}

hg_window_desc config_window(const configuration *config, int frame_limit)
{
    const int *values = config->settings.preferences.values;
    return (hg_window_desc){.width = values[PREFER_WIDTH],
                            .height = values[PREFER_HEIGHT],
                            .fullscreen = values[PREFER_FULLSCREEN],
                            .no_vsync = !values[PREFER_VSYNC],
                            .frame_limit = frame_limit};
}

void config_take_window(configuration *config)
{
    hg_window_get_size(config->window, &config->seen_width, &config->seen_height);
    if (config_value(config, PREFER_MAXIMISED) && !config_value(config, PREFER_FULLSCREEN)) {
        hg_window_maximise(config->window);
    }
}

static void apply_levels(configuration *config)
{
    hg_audio_set_volume(config->page->audio, HG_BUS_MUSIC, share(config, PREFER_MUSIC_VOLUME));
    hg_audio_set_volume(config->page->audio, HG_BUS_EFFECTS, share(config, PREFER_EFFECTS_VOLUME));
    hg_audio_set_volume(config->page->audio, HG_BUS_INTERFACE,
                        share(config, PREFER_INTERFACE_VOLUME));
    hg_input_set_dead_zone(config->page->input, share(config, PREFER_DEAD_ZONE));
    media_set_comfort(
        config->page->media,
        (comfort){.shake = share(config, PREFER_SHAKE),
                  .flash = share(config, PREFER_FLASH),
                  .colour_blind = config_value(config, PREFER_COLOUR_BLIND),
                  .hit_point = (hit_point_rule)config_value(config, PREFER_HIT_POINT)});
    hg_canvas_set_turn(hg_window_canvas(config->window),
                       (hg_turn)config_value(config, PREFER_TURN));
}

static void apply_bindings(configuration *config)
{
    if (!bindings_apply(config->page->input, &config->bound)) {
        notice_fail(config->page, "out of memory");
    }
}

void config_apply(configuration *config)
{
    apply_levels(config);
    config->bound = bindings_read(&config->settings.preferences);
    apply_bindings(config);
}

void config_join_everyone(configuration *config)
{
    for (size_t i = 0; i < MAX_PLAYERS; i++) {
        if (config->wanted_devices[i] == WANTS_NOTHING) {
            config->wanted_devices[i] = WANTS_ANYTHING;
        }
    }
}

void config_seat_players(configuration *config)
{
    seat seats[MAX_PLAYERS];
    seats_assign(seats, config->wanted_devices, config->page->input);
    if (memcmp(seats, config->bound.seats, sizeof seats) != 0) {
        memcpy(config->bound.seats, seats, sizeof seats);
        apply_bindings(config);
    }
}

static void apply_fullscreen(configuration *config)
{
    const int *values = config->settings.preferences.values;
    hg_window_set_fullscreen(config->window, values[PREFER_FULLSCREEN]);
    config->ignore_keys_until = config->page->seconds + ignore_keys_seconds;
    if (values[PREFER_FULLSCREEN]) {
        return;
    }
    /* The desktop gives the window its old size back, but another may have been chosen since. */
    if (values[PREFER_MAXIMISED]) {
        hg_window_maximise(config->window);
    } else if (config->seen_width != values[PREFER_WIDTH] ||
               config->seen_height != values[PREFER_HEIGHT]) {
        hg_window_set_size(config->window, values[PREFER_WIDTH], values[PREFER_HEIGHT]);
    }
}

void config_note_change(configuration *config)
{
    config->has_unsaved = true;
    config->save_time = config->page->seconds + settle_seconds;
}

void config_set(configuration *config, preference which, int value)
{
    const int *values = config->settings.preferences.values;
    preferences_set(&config->settings.preferences, which, value);
    config_note_change(config);
    apply_levels(config);
    if (which == PREFER_VSYNC) {
        hg_window_set_vsync(config->window, values[which]);
    } else if (which == PREFER_FULLSCREEN) {
        apply_fullscreen(config);
    }
}

/* A window that opened smaller than was asked, to fit the desktop, has not been resized. */
static void follow_window_size(configuration *config)
{
    int width = 0;
    int height = 0;
    hg_window_get_size(config->window, &width, &height);
    if (!hg_window_is_fullscreen(config->window) &&
        (width != config->seen_width || height != config->seen_height)) {
        config->seen_width = width;
        config->seen_height = height;
        config->was_resized = true;
        config_note_change(config);
    }
}

/* Only once it has settled: a desktop tells of the new size and of being maximised in any order. */
static void keep_window_size(configuration *config)
{
    preferences *chosen = &config->settings.preferences;
    if (config->was_resized && !hg_window_is_fullscreen(config->window) &&
        !hg_window_is_minimised(config->window)) {
        preferences_set(chosen, PREFER_MAXIMISED, hg_window_is_maximised(config->window));
        if (!chosen->values[PREFER_MAXIMISED]) {
            preferences_set(chosen, PREFER_WIDTH, config->seen_width);
            preferences_set(chosen, PREFER_HEIGHT, config->seen_height);
        }
    }
    config->was_resized = false;
}

/* A browser leaves fullscreen by itself, and never starts in it. */
static void follow_fullscreen(configuration *config)
{
    bool is_fullscreen = hg_window_is_fullscreen(config->window);
    if (is_fullscreen != config_value(config, PREFER_FULLSCREEN) &&
        config->page->seconds >= config->ignore_keys_until) {
        preferences_set(&config->settings.preferences, PREFER_FULLSCREEN, is_fullscreen);
        config_note_change(config);
    }
}

void config_follow_keys(configuration *config, double seconds)
{
    hg_input *input = config->page->input;
    bool alt = hg_input_held(input, ACTION_ALT) || hg_input_pressed(input, ACTION_ALT);
    bool is_asked = hg_input_pressed(input, ACTION_FULLSCREEN) ||
                    (alt && hg_input_pressed(input, ACTION_ENTER));
    if (is_asked && seconds >= config->ignore_keys_until) {
        config_set(config, PREFER_FULLSCREEN, !hg_window_is_fullscreen(config->window));
    }
    if (seconds < config->ignore_keys_until) {
        hg_input_forget_presses(input);
    }
}

void config_flush(configuration *config)
{
    if (config->has_unsaved) {
        config->has_unsaved = false;
        keep_window_size(config);
        notice_save_report(config->page, settings_save(&config->settings));
    }
}

void config_update(configuration *config)
{
    follow_fullscreen(config);
    if (hg_platform_can(HG_ABILITY_SIZE_WINDOW)) {
        follow_window_size(config);
    }
    /* A game that does not quit is closed without warning. */
    if (config->page->seconds >= config->save_time || !hg_platform_can(HG_ABILITY_QUIT)) {
        config_flush(config);
    }
}

void config_apply_language(configuration *config)
{
    const hg_tables *tables = media_tables(config->page->media);
    const char *id = config->settings.language;
    /* The choice is kept while its mod is off, and comes back with it. */
    const strings_row *wanted = *id ? hg_tables_find(tables, &strings_table, id) : NULL;
    wanted = wanted ? wanted : language_of_system(tables);
    bool is_legible = !wanted || language_is_legible(config->page->media, wanted);
    media_set_language(config->page->media, is_legible ? wanted : NULL);
    hg_platform_set_language(media_language(config->page->media)->row.id);
    if (!is_legible) {
        notice_warn(config->page,
                    ui_fill(config->page, "language_no_font", "language", wanted->row.id));
    }
}

const char *config_language_name(const configuration *config, const strings_row *language)
{
    bool has_boxes =
        hg_font_find_missing(media_font(config->page->media, FONT_HEADING), language->name) != 0;
    return has_boxes ? language->row.id : language->name;
}
