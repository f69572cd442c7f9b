/* The best scores of one table, and a menu that chooses which. */
#include "menus.h"
#include "score_browser.h"

#include <string.h>

static const float card_width = 552, margin = 12;

typedef struct high_scores {
    score_browser browser;
    score_facet rows[FACET_COUNT]; /* the menu's, above Back */
    size_t row_count;
    phrase values[FACET_COUNT];
} high_scores;

typedef struct column {
    const char *heading; /* a key in the strings */
    float x, width;      /* in the card */
    hg_align align;
    float size;
} column;

enum {
    COLUMN_COUNT = 6
};

static const column columns[COLUMN_COUNT] = {
    {"scores_rank", 40, 30, HG_ALIGN_RIGHT, 17},     {"scores_name", 54, 136, HG_ALIGN_LEFT, 18},
    {"results_score", 300, 104, HG_ALIGN_RIGHT, 18}, {"hud_ship", 318, 66, HG_ALIGN_LEFT, 15},
    {"scores_reached", 390, 62, HG_ALIGN_LEFT, 15},  {"scores_date", 536, 78, HG_ALIGN_RIGHT, 14}};

/* For a card that is narrower than card_width: it has no date. */
static const float narrow_card_width = 416;
static const struct {
    float x, width;
} narrow_places[COLUMN_COUNT] = {{32, 26}, {42, 116}, {258, 96}, {270, 64}, {340, 66}};

/* ---- Names ---- */

static phrase stage_name(const ui *page, const score_table *table)
{
    const char *name = ui_name_of_id(page, &stages_table, table->stage);
    if (table->from_boss) {
        return ui_fill(page, "scores_boss_of", "stage", name);
    }
    return *name ? ui_phrase(name) : ui_words(page, "scores_usual_stage");
}

static bool is_under_present_rules(const score_browser *browser)
{
    return score_tables_share_rules(&browser->tables[browser->shown], &browser->tables[0]);
}

/* A mod that changes only looks leaves the hash alone, so the shortest list says most. */
static const score_entry *entry_with_fewest_mods(const scores *board, const score_table *rules)
{
    const score_entry *found = NULL;
    for (size_t i = 0; i < board->count; i++) {
        const score_entry *entry = &board->entries[i];
        if (score_tables_share_rules(&entry->table, rules) &&
            (!found || strlen(entry->mods) <= strlen(found->mods))) {
            found = entry;
        }
    }
    return found;
}

static phrase describe_rules(const ui *page, const score_records *records,
                             const score_browser *browser, const char *plain_key,
                             const char *modded_key)
{
    const score_table *table = &browser->tables[browser->shown];
    const score_entry *example = entry_with_fewest_mods(&records->board, table);
    return media_fill(page->media, *example->mods ? modded_key : plain_key,
                      PLACEHOLDERS({"mods", example->mods}, {"version", example->version},
                                   {"hash", table->data_hash}));
}

/* ---- The menu ---- */

static void describe(const ui *page, const score_records *records, high_scores *state)
{
    const score_browser *browser = &state->browser;
    const score_table *table = &browser->tables[browser->shown];
    state->values[FACET_RULES] =
        is_under_present_rules(browser)
            ? ui_words(page, "scores_rules_present")
            : describe_rules(page, records, browser, "scores_rules_version", "scores_rules_mods");
    state->values[FACET_MODE] = ui_phrase(ui_name_of_id(page, &modes_table, table->mode));
    state->values[FACET_PLAYERS] = ui_number(page, table->is_for_two ? 2 : 1);
    state->values[FACET_STAGE] = stage_name(page, table);
    state->values[FACET_DIFFICULTY] =
        ui_phrase(ui_name_of_id(page, &difficulties_table, table->difficulty));
    state->row_count = 0;
    for (int facet = 0; facet < FACET_COUNT; facet++) {
        if (score_browser_has_choice(browser, (score_facet)facet) || facet == FACET_MODE ||
            facet == FACET_DIFFICULTY || (facet == FACET_STAGE && *table->stage)) {
            state->rows[state->row_count++] = (score_facet)facet;
        }
    }
}

static menu_row row_at(const void *user, const ui *page, size_t index)
{
    static const char *const labels[FACET_COUNT] = {"scores_rules", "scores_mode", "scores_players",
                                                    "scores_stage", "ships_difficulty"};
    const high_scores *state = user;
    score_facet facet = state->rows[index];
    bool stands_apart = facet == FACET_RULES && !is_under_present_rules(&state->browser);
    return (menu_row){.label = ui_words(page, labels[facet]),
                      .value = state->values[facet],
                      .value_colour = stands_apart ? page->colours->gold : page->colours->text,
                      .is_choice = true};
}

/* The menu and the card. The menu scrolls before the card gets too low for its rows. */
static touch_panes touch_parts(const ui *page, const high_scores *state)
{
    hg_rect body = touch_body(page);
    return touch_split(page, body,
                       fminf((float)state->row_count * TOUCH_ROW_HEIGHT + 12, body.height - 330));
}

/* Beside the card, or above it on a narrow page. */
static menu_layout lay_out(const ui *page, const high_scores *state)
{
    float width = page->is_wide ? page->width - card_width - 16 : card_width;
    float row_height = page->is_wide || state->row_count < 3 ? MENU_ROW_HEIGHT : 32;
    hg_rect area = {-page->width / 2 + margin, page->is_wide ? 128 : 116, width - 2 * margin,
                    (float)(state->row_count + 1) * row_height};
    if (page->is_touch) {
        hg_rect pane = touch_parts(page, state).first;
        area = (hg_rect){pane.x + margin, pane.y + 6, pane.width - 2 * margin, pane.height - 12};
    }
    return (menu_layout){area,          state->row_count + 1,   .row = row_at,
                         .user = state, .ends_with_back = true, .row_height = row_height};
}

static void release(screen *self)
{
    score_browser_free(&((high_scores *)self->state)->browser);
}

static void update(screen *self, const ui *page)
{
    score_records *records = self->context;
    high_scores *state = self->state;
    if (state->browser.count == 0) {
        notice_save_report(page, scores_refresh(&records->board));
        if (!score_browser_fill(&state->browser, records)) {
            notice_fail(page, "out of memory");
            return;
        }
        describe(page, records, state);
        self->list.selected = self->below == SCREEN_RESULTS ? state->row_count : 0;
    }
    self->list.layout = lay_out(page, state);
    menu_event event = menu_update(&self->list, page);
    if (event == MENU_BACK) {
        self->request = ASK_CLOSE;
    } else if (event != MENU_NOTHING) {
        score_browser_step(&state->browser, state->rows[self->list.selected], event);
        describe(page, records, state);
        self->list.layout = lay_out(page, state); /* it may have other rows now */
    }
}

/* ---- The card ---- */

static phrase describe_progress(const ui *page, const score_entry *entry)
{
    if (entry->stage_reached == 0) {
        return media_clock(page->media, (uint64_t)entry->seconds);
    }
    return ui_fill(page, entry->is_cleared ? "scores_all_clear" : "scores_stage_number", "number",
                   ui_number(page, entry->stage_reached).text);
}

static void draw_cell(const ui *page, hg_rect row, int index, hg_text_style style, const char *text)
{
    column place = columns[index];
    if (row.width < card_width) {
        place.x = narrow_places[index].x * row.width / narrow_card_width;
        place.width = narrow_places[index].width * row.width / narrow_card_width;
    }
    if (place.width > 0) {
        ui_line(page, style, place.align, (hg_vec2){row.x + place.x, row.y + row.height / 2},
                place.width, text);
    }
}

static void draw_entry(const ui *page, hg_rect row, const score_entry *entry, bool is_best)
{
    const palette *colours = page->colours;
    phrase score = ui_number(page, entry->score);
    phrase progress = describe_progress(page, entry);
    const char *cells[COLUMN_COUNT] = {
        NULL,          *entry->name ? entry->name : ui_text(page, "scores_nameless"),
        score.text,    ui_name_of_id(page, &aircraft_table, entry->ship),
        progress.text, entry->date};
    const char *seconds[COLUMN_COUNT] = {[1] = *entry->name2 ? entry->name2
                                                             : ui_text(page, "scores_nameless"),
                                         [3] = ui_name_of_id(page, &aircraft_table, entry->ship2)};
    for (int i = 1; i < COLUMN_COUNT; i++) {
        bool is_main = i < 3;
        hg_colour colour = !is_main ? colours->dim : is_best ? colours->gold : colours->text;
        hg_text_style style =
            ui_style(page, is_main ? FONT_HEADING : FONT_BODY, columns[i].size, colour);
        if (entry->table.is_for_two && seconds[i]) { /* one over the other */
            hg_rect half = {row.x, row.y + 2, row.width, row.height / 2 - 2};
            style.size = fminf(style.size, half.height * 0.95F);
            draw_cell(page, half, i, style, cells[i]);
            half.y += half.height;
            draw_cell(page, half, i, style, seconds[i]);
        } else {
            draw_cell(page, row, i, style, cells[i]);
        }
    }
}

static bool has_scores_under_other_rules(const scores *board, const score_table *table)
{
    size_t index = 0;
    while (index < board->count && score_tables_share_rules(&board->entries[index].table, table)) {
        index++;
    }
    return index < board->count;
}

static void draw_card(const ui *page, const score_records *records, hg_rect card,
                      const score_table *table)
{
    const palette *colours = page->colours;
    const score_entry *top[SCORES_IN_A_TABLE];
    size_t count = scores_top(&records->board, table, top);
    hg_rect row = {card.x, card.y + 6, card.width, (card.height - 14) / (SCORES_IN_A_TABLE + 1)};
    ui_panel(page, card);
    for (int i = 0; i < COLUMN_COUNT; i++) {
        draw_cell(page, row, i, ui_style(page, FONT_HEADING, 13, colours->accent),
                  ui_text(page, columns[i].heading));
    }
    for (size_t i = 0; i < count; i++) {
        row.y += row.height;
        hg_rect band = {row.x + 6, row.y + 1, row.width - 12, row.height - 2};
        if (*top[i]->id && strcmp(top[i]->id, records->latest.id) == 0) {
            hg_draw_rounded_rect(page->canvas, band, 6, hg_colour_fade(colours->gold, 0.14F));
            hg_draw_rounded_outline(page->canvas, band, 6, 1, colours->gold);
        } else if (i % 2 == 0) {
            hg_draw_rounded_rect(page->canvas, band, 6, hg_colour_fade(colours->line, 0.3F));
        }
        draw_cell(page, row, 0, ui_style(page, FONT_HEADING, columns[0].size, colours->dim),
                  ui_number(page, (int64_t)i + 1).text);
        draw_entry(page, row, top[i], i == 0);
    }
    if (count == 0) {
        ui_line(page, ui_style(page, FONT_BODY, 19, colours->dim), HG_ALIGN_CENTRE,
                rect_middle(card), card.width - 48, ui_text(page, "scores_none"));
    }
    if (count == 0 && has_scores_under_other_rules(&records->board, table)) {
        ui_line(page, ui_style(page, FONT_BODY, 17, colours->gold), HG_ALIGN_CENTRE,
                hg_vec2_add(rect_middle(card), (hg_vec2){0, 32}), card.width - 48,
                ui_text(page, "scores_elsewhere"));
    }
}

static void draw(screen *self, const ui *page)
{
    const score_records *records = self->context;
    const high_scores *state = self->state;
    const score_browser *browser = &state->browser;
    hg_rect rows = self->list.layout.area;
    float padding = page->is_wide && !page->is_touch ? margin : 6;
    hg_rect panel = {rows.x - margin, rows.y - padding, rows.width + 2 * margin,
                     rows.height + 2 * padding};
    float top = page->is_wide ? panel.y : panel.y + panel.height + 8;
    ui_menu_page(page, NULL, state->values[FACET_MODE].text, "scores_heading");
    ui_panel(page, panel);
    menu_draw(&self->list, page);
    hg_rect card = {page->width / 2 - card_width, top, card_width, 640 - top};
    if (page->is_touch) {
        card = touch_parts(page, state).second;
        card.height -= is_under_present_rules(browser) ? 0 : 26;
    }
    float below = card.y + card.height;
    draw_card(page, records, card, &browser->tables[browser->shown]);
    if (!is_under_present_rules(browser)) {
        ui_glow(page, (hg_rect){-page->width, below + 4, 2 * page->width, 28},
                page->colours->background);
        ui_centre(
            page, ui_style(page, FONT_BODY, 16, page->colours->gold), below + 18, page->width,
            describe_rules(page, records, browser, "scores_apart_version", "scores_apart_mods")
                .text);
    }
    hints_draw(page, "hints_scores");
}

const screen_kind scores_screen = {
    .state_size = sizeof(high_scores), .update = update, .draw = draw, .release = release};
