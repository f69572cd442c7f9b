/* The best scores of one table, and a menu that chooses which. */
#include "score_browser.h"

#include "starwake/screens/screen.h"

#include <string.h>

static const float card_width = 552, margin = 12;

typedef struct high_scores {
    score_shelf shelf;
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

/* ---- Names. A row may have gone with its mod, and then its id has to do. ---- */

static const char *mode_name(const app *self, const char *id)
{
    const mode_row *row = hg_tables_find(self->loaded.tables, &modes_table, id);
    return row ? media_name(self->all, &row->entity.row, row->name) : id;
}

static const char *difficulty_name(const app *self, const char *id)
{
    const difficulty_row *row = hg_tables_find(self->loaded.tables, &difficulties_table, id);
    return row ? media_name(self->all, &row->row, row->name) : id;
}

static const char *ship_name(const app *self, const char *id)
{
    const aircraft_row *row = hg_tables_find(self->loaded.tables, &aircraft_table, id);
    return row ? media_name(self->all, &row->entity.row, row->name) : id;
}

static phrase as_phrase(const char *text)
{
    phrase words;
    SDL_utf8strlcpy(words.text, text, sizeof words.text);
    return words;
}

static phrase stage_name(const app *self, const score_table *table)
{
    const stage_row *row = hg_tables_find(self->loaded.tables, &stages_table, table->stage);
    const char *name = row ? media_name(self->all, &row->entity.row, row->name) : table->stage;
    if (table->from_boss) {
        return media_fill(self->all, "scores_boss_of", PLACEHOLDERS({"stage", name}));
    }
    return *name ? as_phrase(name) : app_words(self, "scores_usual_stage");
}

static bool is_under_present_rules(const score_shelf *shelf)
{
    return strcmp(shelf->tables[shelf->shown].data_hash, shelf->tables[0].data_hash) == 0;
}

/* A mod that changes only looks leaves the hash alone, so the shortest list says most. */
static const score_entry *witness_of(const scores *board, const char *data_hash)
{
    const score_entry *found = NULL;
    for (size_t i = 0; i < board->count; i++) {
        const score_entry *entry = &board->entries[i];
        if (strcmp(entry->table.data_hash, data_hash) == 0 &&
            (!found || strlen(entry->mods) <= strlen(found->mods))) {
            found = entry;
        }
    }
    return found;
}

static phrase describe_rules(const app *self, const score_shelf *shelf, const char *plain_key,
                             const char *modded_key)
{
    const char *data_hash = shelf->tables[shelf->shown].data_hash;
    const score_entry *witness = witness_of(&self->kept.board, data_hash);
    return media_fill(
        self->all, *witness->mods ? modded_key : plain_key,
        PLACEHOLDERS({"mods", witness->mods}, {"version", witness->version}, {"hash", data_hash}));
}

/* ---- The menu ---- */

static void describe(const app *self, high_scores *state)
{
    const score_shelf *shelf = &state->shelf;
    const score_table *table = &shelf->tables[shelf->shown];
    state->values[FACET_RULES] =
        is_under_present_rules(shelf)
            ? app_words(self, "scores_rules_present")
            : describe_rules(self, shelf, "scores_rules_version", "scores_rules_mods");
    state->values[FACET_MODE] = as_phrase(mode_name(self, table->mode));
    state->values[FACET_STAGE] = stage_name(self, table);
    state->values[FACET_DIFFICULTY] = as_phrase(difficulty_name(self, table->difficulty));
    state->row_count = 0;
    for (int facet = 0; facet < FACET_COUNT; facet++) {
        if (score_shelf_has_choice(shelf, (score_facet)facet) || facet == FACET_MODE ||
            facet == FACET_DIFFICULTY || (facet == FACET_STAGE && *table->stage)) {
            state->rows[state->row_count++] = (score_facet)facet;
        }
    }
}

static menu_row row_at(const app *self, size_t index)
{
    static const char *const labels[FACET_COUNT] = {"scores_rules", "scores_mode", "scores_stage",
                                                    "ships_difficulty"};
    const high_scores *state = self->stack[self->depth - 1].state;
    if (index >= state->row_count) {
        return menu_button(self, "menu_back");
    }
    score_facet facet = state->rows[index];
    bool stands_apart = facet == FACET_RULES && !is_under_present_rules(&state->shelf);
    return (menu_row){.label = app_words(self, labels[facet]),
                      .value = state->values[facet].text,
                      .value_colour =
                          stands_apart ? self->page.colours->gold : self->page.colours->text,
                      .is_choice = true};
}

/* Beside the card, or above it on a narrow page. */
static menu_layout lay_out(const ui *page, const high_scores *state)
{
    float width = page->is_wide ? page->width - card_width - 16 : card_width;
    hg_rect area = {-page->width / 2 + margin, page->is_wide ? 128 : 116, width - 2 * margin,
                    (float)(state->row_count + 1) * MENU_ROW_HEIGHT};
    return (menu_layout){area, state->row_count + 1, row_at};
}

static void let_go(screen *shown)
{
    score_shelf_free(&((high_scores *)shown->state)->shelf);
}

static void update(app *self, screen *shown)
{
    high_scores *state = shown->state;
    if (state->shelf.count == 0) {
        notice_save_report(self, scores_refresh(&self->kept.board));
        if (!score_shelf_fill(&state->shelf, self)) {
            app_fail(self, "out of memory");
            return;
        }
        describe(self, state);
        bool follows_a_run = self->stack[self->depth - 2].kind == &results_screen;
        shown->list.selected = follows_a_run ? state->row_count : 0;
    }
    menu_layout layout = lay_out(&self->page, state);
    menu_event event = menu_update(&shown->list, &layout, self);
    bool is_on_back = shown->list.selected == state->row_count;
    if (event == MENU_BACK || (event == MENU_ACCEPT && is_on_back)) {
        stack_pop(self);
    } else if (event != MENU_NOTHING) {
        score_shelf_step(&state->shelf, state->rows[shown->list.selected], event);
        describe(self, state);
    }
}

/* ---- The card ---- */

static phrase describe_progress(const app *self, const score_entry *entry)
{
    if (entry->stage_reached == 0) {
        return media_clock(self->all, (uint64_t)entry->seconds);
    }
    return media_fill(self->all, entry->is_cleared ? "scores_all_clear" : "scores_stage_number",
                      PLACEHOLDERS({"number", media_number(self->all, entry->stage_reached).text}));
}

static void draw_cell(const ui *page, hg_rect row, int index, hg_text_style style, const char *text)
{
    const column *place = &columns[index];
    ui_line(page, style, place->align, (hg_vec2){row.x + place->x, row.y + row.height / 2},
            place->width, text);
}

static void draw_entry(const app *self, hg_rect row, const score_entry *entry, bool is_best)
{
    const ui *page = &self->page;
    const palette *colours = page->colours;
    phrase score = media_number(self->all, entry->score);
    phrase progress = describe_progress(self, entry);
    const char *cells[COLUMN_COUNT] = {
        NULL,          *entry->name ? entry->name : media_text(self->all, "scores_nameless"),
        score.text,    ship_name(self, entry->ship),
        progress.text, entry->date};
    for (int i = 1; i < COLUMN_COUNT; i++) {
        bool is_main = i < 3;
        hg_colour colour = !is_main ? colours->dim : is_best ? colours->gold : colours->text;
        draw_cell(page, row, i,
                  ui_style(page, is_main ? FONT_HEADING : FONT_BODY, columns[i].size, colour),
                  cells[i]);
    }
}

static void draw_card(const app *self, hg_rect card, const score_table *table)
{
    const ui *page = &self->page;
    const palette *colours = page->colours;
    const score_entry *top[SCORES_IN_A_TABLE];
    size_t count = scores_top(&self->kept.board, table, top);
    hg_rect row = {card.x, card.y + 6, card.width, (card.height - 14) / (SCORES_IN_A_TABLE + 1)};
    ui_panel(page, card);
    for (int i = 0; i < COLUMN_COUNT; i++) {
        draw_cell(page, row, i, ui_style(page, FONT_HEADING, 13, colours->accent),
                  media_text(self->all, columns[i].heading));
    }
    for (size_t i = 0; i < count; i++) {
        row.y += row.height;
        hg_rect band = {row.x + 6, row.y + 1, row.width - 12, row.height - 2};
        if (*top[i]->id && strcmp(top[i]->id, self->kept.latest.id) == 0) {
            hg_draw_rounded_rect(page->canvas, band, 6, hg_colour_fade(colours->gold, 0.14F));
            hg_draw_rounded_outline(page->canvas, band, 6, 1, colours->gold);
        } else if (i % 2 == 0) {
            hg_draw_rounded_rect(page->canvas, band, 6, hg_colour_fade(colours->line, 0.3F));
        }
        draw_cell(page, row, 0, ui_style(page, FONT_HEADING, columns[0].size, colours->dim),
                  media_number(self->all, (int64_t)i + 1).text);
        draw_entry(self, row, top[i], i == 0);
    }
    if (count == 0) {
        ui_line(page, ui_style(page, FONT_BODY, 19, colours->dim), HG_ALIGN_CENTRE,
                (hg_vec2){card.x + card.width / 2, card.y + card.height / 2}, card.width - 48,
                media_text(self->all, "scores_none"));
    }
}

static void draw(app *self, screen *shown)
{
    const ui *page = &self->page;
    const high_scores *state = shown->state;
    const score_shelf *shelf = &state->shelf;
    menu_layout layout = lay_out(page, state);
    hg_rect rows = layout.area;
    float padding = page->is_wide ? margin : 6;
    hg_rect panel = {rows.x - margin, rows.y - padding, rows.width + 2 * margin,
                     rows.height + 2 * padding};
    float top = page->is_wide ? panel.y : panel.y + panel.height + 8;
    ui_backdrop(page, NULL);
    ui_heading(page, state->values[FACET_MODE].text, media_text(self->all, "scores_heading"));
    ui_panel(page, panel);
    menu_draw(&shown->list, &layout, self);
    draw_card(self, (hg_rect){page->width / 2 - card_width, top, card_width, 640 - top},
              &shelf->tables[shelf->shown]);
    if (!is_under_present_rules(shelf)) {
        ui_glow(page, (hg_rect){-page->width, 644, 2 * page->width, 28}, page->colours->background);
        ui_line(page, ui_style(page, FONT_BODY, 16, page->colours->gold), HG_ALIGN_CENTRE,
                (hg_vec2){0, 658}, page->width,
                describe_rules(self, shelf, "scores_apart_version", "scores_apart_mods").text);
    }
    app_draw_hints(self, "hints_scores");
}

const screen_kind scores_screen = {.name = "screen_scores",
                                   .state_size = sizeof(high_scores),
                                   .update = update,
                                   .draw = draw,
                                   .let_go = let_go};
