/* The two screens that are only read: How to play, and About. */
#include "menus.h"
#include "version.h"

typedef struct card_line {
    const char *name, *text; /* keys in the strings */
    const char *control;     /* a hint to go under the name, or NULL */
} card_line;

static const card_line advice[] = {{"how_move", "how_move_text", "[{move}]"},
                                   {"how_fire", "how_fire_text", "[{fire}]"},
                                   {"how_focus", "how_focus_text", "[{focus}]"},
                                   {"how_bomb", "how_bomb_text", "[{bomb}]"},
                                   {"action_special", "how_special_text", "[{special}]"},
                                   {"how_score", "how_score_text", NULL}};

/* In place of the last two, for a game that has the wake. */
static const card_line wake_advice[] = {{"action_special", "how_wake_text", "[{special}]"},
                                        {"how_score", "how_chain_text", NULL}};

static const card_line credits[] = {{"about_licence", "about_licence_text", NULL},
                                    {"about_libraries", "about_libraries_text", NULL},
                                    {"about_fonts", "about_fonts_text", NULL},
                                    {"about_art", "about_art_text", NULL},
                                    {"about_languages", "about_languages_text", NULL}};

static void update(screen *self, const ui *page)
{
    configuration *config = self->context;
    if (self->id == SCREEN_HOW_TO_PLAY && config_value(config, PREFER_HOW_TO_PLAY)) {
        config_set(config, PREFER_HOW_TO_PLAY, false);
    }
    static const char *const launch[] = {"menu_launch"};
    /* The card is over ship select only when it stands between that and a first run. */
    bool leads_to_run = self->below == SCREEN_SHIP_SELECT || self->below == SCREEN_JOIN;
    self->list.layout = (menu_layout){
        {-150, 612, 300, MENU_ROW_HEIGHT}, 1, .buttons = launch, .ends_with_back = !leads_to_run};
    menu_event event = menu_update(&self->list, page);
    if (event == MENU_ACCEPT) {
        self->request = ASK_START_RUN;
    } else if (event != MENU_NOTHING) {
        self->request = ASK_CLOSE;
    }
}

static void draw_line(const ui *page, const card_line *line, hg_rect area)
{
    float names = page->is_wide ? 150 : 120;
    float y = area.y + area.height / 2;
    ui_line(page, ui_style(page, FONT_HEADING, 21, page->colours->accent), HG_ALIGN_LEFT,
            (hg_vec2){area.x, line->control ? y - 14 : y}, names - 16, ui_text(page, line->name));
    if (line->control) {
        ui_keys(page, (hg_vec2){area.x, y + 14}, names - 16, hints_words(page, line->control).text);
    }
    ui_middle_paragraph(page, ui_style(page, FONT_BODY, 18, page->colours->text),
                        (hg_rect){area.x + names, area.y + 5, area.width - names, area.height - 10},
                        ui_text(page, line->text));
    ui_glow(page, (hg_rect){area.x, area.y + area.height, area.width, 1}, page->colours->line);
}

/* Returns the place of the line after them. */
static hg_rect draw_lines(const ui *page, const card_line *lines, size_t count, hg_rect area)
{
    for (size_t i = 0; i < count; i++) {
        draw_line(page, &lines[i], area);
        area.y += area.height;
    }
    return area;
}

/* Returns the place of its first line. */
static hg_rect draw_panel(const ui *page, float widest, float line_height)
{
    float width = fminf(page->width, widest);
    ui_panel(page, (hg_rect){-width / 2, 112, width, 554});
    return (hg_rect){-width / 2 + 26, 120, width - 52, line_height};
}

static void draw_picture(const ui *page, const sprite_row *picture, hg_rect area)
{
    hg_vec2 size = media_sprite_size(page->media, picture);
    if (size.x > 0) {
        media_draw_sprite(page->media, page->canvas, picture,
                          (hg_vec2){area.x + area.width / 2, area.y + area.height / 2},
                          fminf(area.width / size.x, area.height / size.y));
    }
}

/* The wake's picture stands beside all the lines or, in a narrow window, beside its own. */
static void draw_advice(const ui *page)
{
    const size_t count = sizeof advice / sizeof *advice;
    const sprite_row *picture = media_interface(page->media)->menu.wake_picture;
    if (!picture) {
        draw_lines(page, advice, count, draw_panel(page, 780, 68));
        return;
    }
    hg_rect line = draw_panel(page, 960, page->is_wide ? 64 : 56);
    float right = line.x + line.width;
    line.width -= page->is_wide ? 310 : 0;
    line = draw_lines(page, advice, count - 2, line);
    hg_rect wake = {line.x, line.y, page->is_wide ? line.width : line.width - 100,
                    page->is_wide ? 88 : 128};
    draw_line(page, &wake_advice[0], wake);
    draw_picture(page, picture,
                 page->is_wide ? (hg_rect){right - 294, 132, 294, 392}
                               : (hg_rect){right - 92, wake.y + 4, 92, 120});
    line.y += wake.height;
    draw_line(page, &wake_advice[1], line);
}

static void draw(screen *self, const ui *page)
{
    if (self->id == SCREEN_ABOUT) {
        phrase version = ui_fill(page, "about_version", "version", STARWAKE_VERSION);
        ui_menu_page(page, NULL, version.text, "about_heading");
        draw_lines(page, credits, sizeof credits / sizeof *credits, draw_panel(page, 780, 96));
    } else {
        ui_menu_page(page, NULL, "", "how_heading");
        draw_advice(page);
        bool has_pad = page->frame->device == HG_DEVICE_PAD;
        ui inside = *page;
        inside.width = fminf(page->width, 780) - 52;
        ui_hints(&inside, has_pad ? 565 : 548, hints_words(page, "how_more").text);
        if (!has_pad) {
            ui_hints(&inside, 584, hints_for_mouse(page, "how_mouse").text);
        }
    }
    menu_draw(&self->list, page);
    hints_draw(page, "hints_card");
}

const screen_kind card_screen = {.update = update, .draw = draw};
