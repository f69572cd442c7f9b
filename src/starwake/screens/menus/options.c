/* The Options screen. Each change takes effect at once. */
#include "menus.h"

#include <hangar/sdl/platform.h>

typedef enum entry_kind {
    ENTRY_SLIDER,
    ENTRY_SWITCH,
    ENTRY_WORD,
    ENTRY_SIZE,
    ENTRY_LANGUAGE,
    ENTRY_CONTROLS,
    ENTRY_BACK
} entry_kind;

typedef struct entry {
    const char *name, *description;
    entry_kind kind;
    preference which; /* PREFERENCES for none */
} entry;

static const entry entries[] = {
    {"options_music", "options_music_about", ENTRY_SLIDER, PREFER_MUSIC_VOLUME},
    {"options_effects", "options_effects_about", ENTRY_SLIDER, PREFER_EFFECTS_VOLUME},
    {"options_interface", "options_interface_about", ENTRY_SLIDER, PREFER_INTERFACE_VOLUME},
    {"options_fullscreen", "options_fullscreen_about", ENTRY_SWITCH, PREFER_FULLSCREEN},
    {"options_size", "options_size_about", ENTRY_SIZE, PREFERENCES},
    {"options_vsync", "options_vsync_about", ENTRY_SWITCH, PREFER_VSYNC},
    {"options_turn", "options_turn_about", ENTRY_WORD, PREFER_TURN},
    {"options_shake", "options_shake_about", ENTRY_SLIDER, PREFER_SHAKE},
    {"options_flash", "options_flash_about", ENTRY_SLIDER, PREFER_FLASH},
    {"options_colour_blind", "", ENTRY_SWITCH, PREFER_COLOUR_BLIND},
    {"options_hit_point", "options_hit_point_about", ENTRY_WORD, PREFER_HIT_POINT},
    {"options_auto_fire", "options_auto_fire_about", ENTRY_SWITCH, PREFER_AUTO_FIRE},
    {"options_language", "options_language_about", ENTRY_LANGUAGE, PREFERENCES},
    {"options_controls", "options_controls_about", ENTRY_CONTROLS, PREFERENCES},
    {"menu_back", "options_back_about", ENTRY_BACK, PREFERENCES}};

typedef struct window_size {
    int width, height;
} window_size;

/* From the narrowest to the widest. The upright ones are the field alone. */
static const window_size sizes[] = {{480, 640},  {600, 800},   {960, 540},   {1280, 720},
                                    {1600, 900}, {1920, 1080}, {2560, 1440}, {3840, 2160}};

enum {
    ENTRY_COUNT = sizeof entries / sizeof *entries,
    SIZE_COUNT = sizeof sizes / sizeof *sizes,
    ROW_HEIGHT = 32,
    SLIDER_STEP = 10
};

static bool is_offered(const entry *option)
{
    if (option->kind == ENTRY_SIZE || option->which == PREFER_VSYNC) {
        return hg_platform_can(HG_ABILITY_SIZE_WINDOW);
    }
    return option->which != PREFER_FULLSCREEN || hg_platform_can(HG_ABILITY_FULLSCREEN);
}

static size_t count_offered(void)
{
    size_t count = 0;
    for (size_t i = 0; i < ENTRY_COUNT; i++) {
        count += is_offered(&entries[i]);
    }
    return count;
}

static const entry *offered_at(size_t index)
{
    const entry *option = entries;
    while (!is_offered(option) || index-- > 0) {
        option++;
    }
    return option;
}

/* The system's language comes first, and then each row of the strings. */
static size_t language_place(const ui *page, const configuration *config)
{
    const hg_row *row = hg_tables_find(ui_tables(page), &strings_table, config->settings.language);
    return row ? (size_t)row->index + 1 : 0;
}

static const char *language_name(const ui *page, const configuration *config)
{
    const strings_row *languages = hg_tables_rows(ui_tables(page), &strings_table);
    size_t place = language_place(page, config);
    return place > 0 ? config_language_name(config, &languages[place - 1])
                     : ui_text(page, "options_language_system");
}

static phrase size_words(const ui *page, const configuration *config)
{
    char width[16];
    char height[16];
    snprintf(width, sizeof width, "%d", config_value(config, PREFER_WIDTH));
    snprintf(height, sizeof height, "%d", config_value(config, PREFER_HEIGHT));
    return media_fill(page->media, "options_size_value",
                      PLACEHOLDERS({"width", width}, {"height", height}));
}

static menu_row row_at(const void *user, const ui *page, size_t index)
{
    const configuration *config = user;
    const entry *option = offered_at(index);
    menu_row row = menu_button(page, option->name);
    row.is_choice = option->kind < ENTRY_CONTROLS;
    row.value_colour = page->colours->gold;
    if (option->kind == ENTRY_SLIDER) {
        row.slider = (menu_slider){config_value(config, option->which), 100, SLIDER_STEP};
    } else if (option->kind == ENTRY_SWITCH) {
        row.value =
            ui_words(page, config_value(config, option->which) ? "options_on" : "options_off");
    } else if (option->kind == ENTRY_WORD) {
        char key[64];
        snprintf(key, sizeof key, "%s_%s", option->name,
                 preference_word(option->which, config_value(config, option->which)));
        row.value = ui_words(page, key);
    } else if (option->kind == ENTRY_LANGUAGE) {
        row.value = ui_phrase(language_name(page, config));
    } else if (option->kind == ENTRY_SIZE) {
        row.value = size_words(page, config);
    }
    return row;
}

static void step_size(configuration *config, menu_event event)
{
    window_size desktop;
    hg_window_get_desktop_size(config->window, &desktop.width, &desktop.height);
    /* The window may have been dragged to a width between two of the sizes. */
    int width = config_value(config, PREFER_WIDTH);
    size_t place = 0;
    while (place < SIZE_COUNT &&
           (event == MENU_PREVIOUS ? sizes[place].width < width : sizes[place].width <= width)) {
        place++;
    }
    place = event == MENU_PREVIOUS ? menu_step(place, SIZE_COUNT, event) : place % SIZE_COUNT;
    for (int tried = 0; tried < SIZE_COUNT; tried++) {
        if (sizes[place].width <= desktop.width && sizes[place].height <= desktop.height) {
            config_set(config, PREFER_MAXIMISED, false);
            config_set(config, PREFER_WIDTH, sizes[place].width);
            config_set(config, PREFER_HEIGHT, sizes[place].height);
            hg_window_set_size(config->window, sizes[place].width, sizes[place].height);
            return;
        }
        place = menu_step(place, SIZE_COUNT, event);
    }
}

static void step_language(const ui *page, configuration *config, menu_event event)
{
    const hg_tables *tables = ui_tables(page);
    const strings_row *languages = hg_tables_rows(tables, &strings_table);
    size_t place =
        menu_step(language_place(page, config), hg_tables_count(tables, &strings_table) + 1, event);
    snprintf(config->settings.language, sizeof config->settings.language, "%s",
             place > 0 ? languages[place - 1].row.id : "");
    config_apply_language(config);
    config_note_change(config);
}

static void slide(const ui *page, configuration *config, preference which, int value)
{
    if (value == config_value(config, which)) {
        return;
    }
    config_set(config, which, value);
    if (which == PREFER_EFFECTS_VOLUME) { /* nothing else is on that bus in a menu */
        media_play_sound(page->media, media_interface(page->media)->menu.accept_sound,
                         HG_BUS_EFFECTS, 0);
    }
}

static void update(screen *self, const ui *page)
{
    configuration *config = self->context;
    size_t count = count_offered();
    self->list.layout = (menu_layout){
        menu_list_area(page, (hg_rect){-264, 118, 528, (float)count * ROW_HEIGHT}, count, 68),
        count,
        .row = row_at,
        .user = config,
        .ends_with_back = true,
        .row_height = ROW_HEIGHT};
    menu_event event = menu_update(&self->list, page);
    const entry *selected = offered_at(self->list.selected);
    if (event == MENU_BACK) {
        self->request = ASK_CLOSE;
    } else if (selected->kind == ENTRY_SLIDER) {
        slide(page, config, selected->which, menu_slide(&self->list, page, event));
    } else if (event == MENU_NOTHING) {
        return;
    } else if (selected->kind == ENTRY_SWITCH) {
        config_set(config, selected->which, !config_value(config, selected->which));
    } else if (selected->kind == ENTRY_WORD) {
        size_t value = (size_t)config_value(config, selected->which);
        config_set(config, selected->which, (int)menu_step(value, PREFERENCE_WORDS, event));
    } else if (selected->kind == ENTRY_SIZE) {
        step_size(config, event);
    } else if (selected->kind == ENTRY_LANGUAGE) {
        step_language(page, config, event);
    } else {
        self->next = SCREEN_CONTROLS;
    }
}

/* The first few sprites that the colour-blind switch changes, as they now look. */
static void draw_bullets(const ui *page, float y)
{
    enum {
        MAX_SHOWN = 10
    };
    const hg_tables *tables = ui_tables(page);
    const sprite_row *sprites = hg_tables_rows(tables, &sprites_table);
    const sprite_row *shown[MAX_SHOWN];
    int count = 0;
    for (size_t i = 0; i < hg_tables_count(tables, &sprites_table) && count < MAX_SHOWN; i++) {
        if (sprites[i].colour_blind && sprites[i].colour_blind != &sprites[i]) {
            shown[count++] = &sprites[i];
        }
    }
    for (int i = 0; i < count; i++) {
        hg_vec2 centre = {((float)i - (float)(count - 1) / 2) * fminf(50, page->width / 11), y};
        hg_vec2 size = media_sprite_size(page->media, shown[i]);
        media_draw_sprite(page->media, page->canvas, shown[i], centre,
                          fminf(1.15F, 56 / fmaxf(fmaxf(size.x, size.y), 1)));
    }
}

static void draw(screen *self, const ui *page)
{
    const entry *selected = offered_at(self->list.selected);
    hg_rect rows = self->list.layout.area;
    float below = rows.y + rows.height;
    ui_menu_page(page, NULL, "", "options_heading");
    ui_panel(page, (hg_rect){rows.x - 12, rows.y - 6, rows.width + 24, rows.height + 74});
    menu_draw(&self->list, page);
    ui_glow(page, (hg_rect){rows.x, below + 6, rows.width, 1}, page->colours->dim);
    if (selected->which == PREFER_COLOUR_BLIND) {
        draw_bullets(page, below + 37);
    } else {
        ui_paragraph(page, ui_style(page, FONT_BODY, 17, page->colours->dim), HG_ALIGN_CENTRE,
                     (hg_rect){rows.x + 14, below + 16, rows.width - 28, 46},
                     hints_prose(page, selected->description));
    }
    hints_draw(page, selected->kind < ENTRY_CONTROLS ? "hints_options" : "hints_menu");
}

const screen_kind options_screen = {.update = update, .draw = draw};
