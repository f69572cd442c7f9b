/* The Options screen. Each change takes effect at once. */
#include "starwake/screens/screen.h"

typedef enum entry_kind {
    ENTRY_SLIDER,
    ENTRY_SWITCH,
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
    {"options_shake", "options_shake_about", ENTRY_SLIDER, PREFER_SHAKE},
    {"options_flash", "options_flash_about", ENTRY_SLIDER, PREFER_FLASH},
    {"options_colour_blind", "", ENTRY_SWITCH, PREFER_COLOUR_BLIND},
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
    ROW_HEIGHT = 39,
    SLIDER_STEP = 10
};

static int value_of(const app *self, preference which)
{
    return self->chosen.preferences.values[which];
}

/* The system's language comes first, and then each row of the strings. */
static size_t language_place(const app *self)
{
    const hg_row *row = hg_tables_find(self->loaded.tables, &strings_table, self->chosen.language);
    return row ? (size_t)row->index + 1 : 0;
}

static const char *language_name(const app *self)
{
    const strings_row *languages = hg_tables_rows(self->loaded.tables, &strings_table);
    size_t place = language_place(self);
    return place > 0 ? app_language_name(self, &languages[place - 1])
                     : media_text(self->all, "options_language_system");
}

static menu_row row_at(const app *self, size_t index)
{
    const entry *shown = &entries[index];
    menu_row row = menu_button(self, shown->name);
    row.is_choice = shown->kind < ENTRY_CONTROLS;
    row.value_colour = self->page.colours->gold;
    if (shown->kind == ENTRY_SWITCH) {
        row.value =
            media_text(self->all, value_of(self, shown->which) ? "options_on" : "options_off");
    } else if (shown->kind == ENTRY_LANGUAGE) {
        row.value = language_name(self);
    } else if (row.is_choice) {
        row.value = ""; /* draw_values adds it */
    }
    return row;
}

static const menu_layout layout = {{-264, 122, 528, ENTRY_COUNT *ROW_HEIGHT}, ENTRY_COUNT, row_at};

static void step_size(app *self, menu_event event)
{
    window_size desktop;
    hg_window_get_desktop_size(self->window, &desktop.width, &desktop.height);
    /* The window may have been dragged to a width between two of the sizes. */
    int width = value_of(self, PREFER_WIDTH);
    size_t place = 0;
    while (place < SIZE_COUNT &&
           (event == MENU_PREVIOUS ? sizes[place].width < width : sizes[place].width <= width)) {
        place++;
    }
    place = event == MENU_PREVIOUS ? menu_step(place, SIZE_COUNT, event) : place % SIZE_COUNT;
    for (int tried = 0; tried < SIZE_COUNT; tried++) {
        if (sizes[place].width <= desktop.width && sizes[place].height <= desktop.height) {
            preferences_change_size(self, sizes[place].width, sizes[place].height);
            return;
        }
        place = menu_step(place, SIZE_COUNT, event);
    }
}

static void step_language(app *self, menu_event event)
{
    const hg_tables *tables = self->loaded.tables;
    const strings_row *languages = hg_tables_rows(tables, &strings_table);
    size_t place =
        menu_step(language_place(self), hg_tables_count(tables, &strings_table) + 1, event);
    snprintf(self->chosen.language, sizeof self->chosen.language, "%s",
             place > 0 ? languages[place - 1].row.id : "");
    app_apply_language(self);
    preferences_note_change(self);
}

static void slide(app *self, screen *shown, preference which, menu_event event)
{
    int value = menu_slide(&shown->list, &layout, self, event,
                           (menu_slider){value_of(self, which), 100, SLIDER_STEP});
    if (value == value_of(self, which)) {
        return;
    }
    preferences_change(self, which, value);
    if (which == PREFER_EFFECTS_VOLUME) { /* nothing else is on that bus in a menu */
        media_play_sound(self->all, media_interface(self->all)->menu.accept_sound, HG_BUS_EFFECTS,
                         0);
    }
}

static void update(app *self, screen *shown)
{
    shown->list.row_height = ROW_HEIGHT;
    menu_event event = menu_update(&shown->list, &layout, self);
    const entry *selected = &entries[shown->list.selected];
    if (event == MENU_BACK || (event == MENU_ACCEPT && selected->kind == ENTRY_BACK)) {
        stack_pop(self);
    } else if (selected->kind == ENTRY_SLIDER) {
        slide(self, shown, selected->which, event);
    } else if (event == MENU_NOTHING) {
        return;
    } else if (selected->kind == ENTRY_SWITCH) {
        preferences_change(self, selected->which, !value_of(self, selected->which));
    } else if (selected->kind == ENTRY_SIZE) {
        step_size(self, event);
    } else if (selected->kind == ENTRY_LANGUAGE) {
        step_language(self, event);
    } else {
        stack_push(self, &controls_screen);
    }
}

static void draw_size(const app *self, hg_rect area)
{
    char width[16];
    char height[16];
    snprintf(width, sizeof width, "%d", value_of(self, PREFER_WIDTH));
    snprintf(height, sizeof height, "%d", value_of(self, PREFER_HEIGHT));
    phrase words = media_fill(self->all, "options_size_value",
                              PLACEHOLDERS({"width", width}, {"height", height}));
    ui_line(&self->page, ui_style(&self->page, FONT_HEADING, 19, self->page.colours->gold),
            HG_ALIGN_CENTRE, ui_middle(area), area.width - 44, words.text);
}

static void draw_values(const app *self, const menu *list)
{
    for (size_t i = 0; i < ENTRY_COUNT; i++) {
        if (entries[i].kind == ENTRY_SLIDER) {
            menu_draw_slider(list, &layout, self, i,
                             (menu_slider){value_of(self, entries[i].which), 100, SLIDER_STEP});
        } else if (entries[i].kind == ENTRY_SIZE) {
            draw_size(self, menu_value_area(menu_row_area(list, &layout, i)));
        }
    }
}

/* The first few sprites that the colour-blind switch changes, as they now look. */
static void draw_bullets(const ui *page, float y)
{
    enum {
        MAX_SHOWN = 10
    };
    const hg_tables *tables = media_tables(page->all);
    const sprite_row *sprites = hg_tables_rows(tables, &sprites_table);
    const sprite_row *shown[MAX_SHOWN];
    int count = 0;
    for (size_t i = 0; i < hg_tables_count(tables, &sprites_table) && count < MAX_SHOWN; i++) {
        if (sprites[i].colour_blind && sprites[i].colour_blind != &sprites[i]) {
            shown[count++] = &sprites[i];
        }
    }
    for (int i = 0; i < count; i++) {
        hg_vec2 centre = {((float)i - (float)(count - 1) / 2) * 50, y};
        media_draw_sprite(page->all, page->canvas, shown[i], centre, 1.15F);
    }
}

static void draw(app *self, screen *shown)
{
    const ui *page = &self->page;
    const entry *selected = &entries[shown->list.selected];
    float below = layout.area.y + layout.area.height;
    ui_backdrop(page, NULL);
    ui_heading(page, "", media_text(self->all, "options_heading"));
    ui_panel(page, (hg_rect){-276, 112, 552, 554});
    menu_draw(&shown->list, &layout, self);
    draw_values(self, &shown->list);
    ui_glow(page, (hg_rect){-264, below + 6, 528, 1}, page->colours->dim);
    if (selected->which == PREFER_COLOUR_BLIND) {
        draw_bullets(page, below + 41);
    } else {
        ui_paragraph(page, ui_style(page, FONT_BODY, 17, page->colours->dim), HG_ALIGN_CENTRE,
                     (hg_rect){-250, below + 20, 500, 46},
                     media_text(self->all, selected->description));
    }
    app_draw_hints(self, selected->kind < ENTRY_CONTROLS ? "hints_options" : "hints_menu");
}

const screen_kind options_screen = {.name = "screen_options", .update = update, .draw = draw};
