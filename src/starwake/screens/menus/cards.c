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
    bool leads_to_run = self->below == SCREEN_SHIP_SELECT;
    self->list.layout = (menu_layout){
        {-150, 612, 300, MENU_ROW_HEIGHT}, 1, .buttons = launch, .ends_with_back = !leads_to_run};
    menu_event event = menu_update(&self->list, page);
    if (event == MENU_ACCEPT) {
        self->request = ASK_START_RUN;
    } else if (event != MENU_NOTHING) {
        self->request = ASK_CLOSE;
    }
}

static void draw_lines(const ui *page, const card_line *lines, size_t count, float height)
{
    float width = fminf(page->width, 780);
    float names = page->is_wide ? 170 : 130;
    float left = -width / 2 + 26;
    ui_panel(page, (hg_rect){-width / 2, 112, width, 554});
    for (size_t i = 0; i < count; i++) {
        float top = 120 + (float)i * height;
        float y = top + height / 2;
        ui_line(page, ui_style(page, FONT_HEADING, 21, page->colours->accent), HG_ALIGN_LEFT,
                (hg_vec2){left, lines[i].control ? y - 14 : y}, names - 16,
                ui_text(page, lines[i].name));
        if (lines[i].control) {
            ui_keys(page, (hg_vec2){left, y + 14}, names - 16,
                    hints_words(page, lines[i].control).text);
        }
        hg_rect area = {left + names, top + 6, width - names - 52, height - 12};
        ui_middle_paragraph(page, ui_style(page, FONT_BODY, 18, page->colours->text), area,
                            ui_text(page, lines[i].text));
        ui_glow(page, (hg_rect){left, top + height, width - 52, 1}, page->colours->line);
    }
}

static void draw(screen *self, const ui *page)
{
    if (self->id == SCREEN_ABOUT) {
        phrase version = ui_fill(page, "about_version", "version", STARWAKE_VERSION);
        ui_menu_page(page, NULL, version.text, "about_heading");
        draw_lines(page, credits, sizeof credits / sizeof *credits, 96);
    } else {
        ui_menu_page(page, NULL, "", "how_heading");
        draw_lines(page, advice, sizeof advice / sizeof *advice, 68);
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
