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

static const card_line touch_advice[] = {{"how_move", "how_drag_text", NULL},
                                         {"how_focus", "how_second_finger_text", NULL},
                                         {"how_bomb", "how_bomb_text", NULL}};

static const card_line credits[] = {{"about_licence", "about_licence_text", NULL},
                                    {"about_libraries", "about_libraries_text", NULL},
                                    {"about_fonts", "about_fonts_text", NULL},
                                    {"about_art", "about_art_text", NULL},
                                    {"about_languages", "about_languages_text", NULL}};

/* Launch, where there is one, takes the last of a finger's six places. */
static hg_rect touch_place(const ui *page, size_t index, bool has_button)
{
    hg_rect body = touch_body(page);
    if (page->is_wide) {
        size_t column = index / 3;
        return (hg_rect){body.x + 16 + (float)column * (body.width / 2 - 4),
                         body.y + (float)(index % 3) * body.height / 3, body.width / 2 - 28,
                         body.height / 3};
    }
    float height = (body.height - (has_button ? TOUCH_ROW_HEIGHT + 20 : 0)) / 5;
    return (hg_rect){body.x + 16, body.y + (float)index * height, body.width - 32,
                     index < 5 ? height : TOUCH_ROW_HEIGHT + 20};
}

/* The card is over ship select only when it stands between that and a first run. */
static bool leads_to_run(const screen *self)
{
    return self->below == SCREEN_SHIP_SELECT || self->below == SCREEN_JOIN;
}

static void update(screen *self, const ui *page)
{
    configuration *config = self->context;
    if (self->id == SCREEN_HOW_TO_PLAY && config_value(config, PREFER_HOW_TO_PLAY)) {
        config_set(config, PREFER_HOW_TO_PLAY, false);
    }
    static const char *const launch[] = {"menu_launch"};
    hg_rect area = {-150, 612, 300, MENU_ROW_HEIGHT};
    if (page->is_touch) {
        hg_vec2 middle = rect_middle(touch_place(page, 5, true));
        area = (hg_rect){middle.x - 150, middle.y - TOUCH_ROW_HEIGHT / 2, 300, TOUCH_ROW_HEIGHT};
    }
    self->list.layout =
        (menu_layout){area, 1, .buttons = launch, .ends_with_back = !leads_to_run(self)};
    menu_event event = menu_update(&self->list, page);
    if (event == MENU_ACCEPT) {
        self->request = ASK_START_RUN;
    } else if (event != MENU_NOTHING || touch_goes_back(page)) {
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
        media_draw_sprite(page->media, page->canvas, picture, rect_middle(area),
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

/* Each name is above its text, which has the whole width. */
static void draw_for_touch(const screen *self, const ui *page)
{
    const sprite_row *picture = media_interface(page->media)->menu.wake_picture;
    const card_line *last_two = picture ? wake_advice : &advice[4];
    ui_panel(page, touch_body(page));
    for (size_t i = 0; i < 5; i++) {
        const card_line *line = self->id == SCREEN_ABOUT ? &credits[i]
                                : i < 3                  ? &touch_advice[i]
                                                         : &last_two[i - 3];
        hg_rect area = touch_place(page, i, leads_to_run(self));
        float spare = fmaxf(area.height - 130, 0) / 2;
        area.y += spare;
        area.height -= spare;
        if (line == wake_advice) {
            area.width -= 76;
            draw_picture(page, picture,
                         (hg_rect){area.x + area.width + 6, area.y + 6, 70, area.height - 12});
        }
        ui_line(page, ui_style(page, FONT_HEADING, 21, page->colours->accent), HG_ALIGN_LEFT,
                (hg_vec2){area.x, area.y + 20}, area.width, ui_text(page, line->name));
        ui_paragraph(page, ui_style(page, FONT_BODY, 19, page->colours->text), HG_ALIGN_LEFT,
                     (hg_rect){area.x, area.y + 35, area.width, area.height - 37},
                     ui_text(page, line->text));
    }
}

static void draw(screen *self, const ui *page)
{
    if (self->id == SCREEN_ABOUT) {
        phrase version = ui_fill(page, "about_version", "version", STARWAKE_VERSION);
        ui_menu_page(page, NULL, version.text, "about_heading");
    } else {
        ui_menu_page(page, NULL, "", "how_heading");
    }
    if (page->is_touch) {
        draw_for_touch(self, page);
    } else if (self->id == SCREEN_ABOUT) {
        draw_lines(page, credits, sizeof credits / sizeof *credits, draw_panel(page, 780, 96));
    } else {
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
