/* The two screens that are only read: How to play, and About. */
#include "version.h"

#include "starwake/screens/screen.h"

typedef struct card_line {
    const char *name, *text; /* keys in the strings */
    const char *control;     /* a hint to go under the name, or NULL */
} card_line;

static const card_line advice[] = {{"how_move", "how_move_text", "[{move}]"},
                                   {"how_fire", "how_fire_text", "[{fire}]"},
                                   {"how_focus", "how_focus_text", "[{focus}]"},
                                   {"how_bomb", "how_bomb_text", "[{bomb}]"},
                                   {"how_score", "how_score_text", NULL}};

static const card_line credits[] = {{"about_licence", "about_licence_text", NULL},
                                    {"about_libraries", "about_libraries_text", NULL},
                                    {"about_fonts", "about_fonts_text", NULL},
                                    {"about_art", "about_art_text", NULL},
                                    {"about_languages", "about_languages_text", NULL}};

enum {
    CARD_LINES = sizeof advice / sizeof *advice
};
_Static_assert(sizeof credits == sizeof advice, "the two cards share one layout");

/* The card is over ship select only when it stands between that and a first run. */
static bool leads_to_run(const app *self)
{
    return self->stack[self->depth - 2].kind == &ship_select_screen;
}

static menu_row row_at(const app *self, size_t index)
{
    (void)index;
    return menu_button(self, leads_to_run(self) ? "menu_launch" : "menu_back");
}

static const menu_layout layout = {{-150, 612, 300, MENU_ROW_HEIGHT}, 1, row_at};

void play_start_from_menus(app *self)
{
    if (self->chosen.preferences.values[PREFER_HOW_TO_PLAY]) {
        stack_push(self, &how_to_play_screen);
    } else {
        play_start(self);
    }
}

static void update(app *self, screen *shown)
{
    if (shown->kind == &how_to_play_screen && self->chosen.preferences.values[PREFER_HOW_TO_PLAY]) {
        preferences_change(self, PREFER_HOW_TO_PLAY, false);
    }
    menu_event event = menu_update(&shown->list, &layout, self);
    if (event == MENU_ACCEPT && leads_to_run(self)) {
        play_start(self);
    } else if (event != MENU_NOTHING) {
        stack_pop(self);
    }
}

static void draw_lines(const app *self, const card_line *lines, float height)
{
    const ui *page = &self->page;
    float width = fminf(page->width, 780);
    float names = page->is_wide ? 170 : 130;
    float left = -width / 2 + 26;
    ui_panel(page, (hg_rect){-width / 2, 112, width, 554});
    for (int i = 0; i < CARD_LINES; i++) {
        float top = 120 + (float)i * height;
        float y = top + height / 2;
        ui_line(page, ui_style(page, FONT_HEADING, 21, page->colours->accent), HG_ALIGN_LEFT,
                (hg_vec2){left, lines[i].control ? y - 15 : y}, names - 16,
                media_text(self->all, lines[i].name));
        if (lines[i].control) {
            ui_keys(page, (hg_vec2){left, y + 15}, names - 16,
                    app_hints(self, lines[i].control).text);
        }
        hg_rect area = {left + names, top + 6, width - names - 52, height - 12};
        ui_middle_paragraph(page, ui_style(page, FONT_BODY, 18, page->colours->text), area,
                            media_text(self->all, lines[i].text));
        ui_glow(page, (hg_rect){left, top + height, width - 52, 1}, page->colours->line);
    }
}

static void draw_how_to_play(app *self, screen *shown)
{
    const ui *page = &self->page;
    ui_backdrop(page, NULL);
    ui_heading(page, "", media_text(self->all, "how_heading"));
    draw_lines(self, advice, 80);
    bool has_pad = self->frame->device == HG_DEVICE_PAD;
    ui inside = *page;
    inside.width = fminf(page->width, 780) - 52;
    ui_hints(&inside, has_pad ? 565 : 548, app_hints(self, "how_more").text);
    if (!has_pad) {
        ui_hints(&inside, 584, media_text(self->all, "how_mouse"));
    }
    menu_draw(&shown->list, &layout, self);
    app_draw_hints(self, "hints_card");
}

static void draw_about(app *self, screen *shown)
{
    const ui *page = &self->page;
    phrase version =
        media_fill(self->all, "about_version", PLACEHOLDERS({"version", STARWAKE_VERSION}));
    ui_backdrop(page, NULL);
    ui_heading(page, version.text, media_text(self->all, "about_heading"));
    draw_lines(self, credits, 96);
    menu_draw(&shown->list, &layout, self);
    app_draw_hints(self, "hints_card");
}

const screen_kind how_to_play_screen = {
    .name = "screen_how_to_play", .update = update, .draw = draw_how_to_play};
const screen_kind about_screen = {.name = "screen_about", .update = update, .draw = draw_about};
