/* The list of replays in the user folder. */
#include "replay_viewer.h"

#include "starwake/profile/replay/replay_folder.h"

typedef struct browser {
    replay_list listed;
    bool is_listed;
    uint64_t data_hash; /* the present game's */
    phrase score;       /* of the row that was last asked for */
} browser;

static browser *browser_of(const app *self)
{
    const screen *shown = self->stack;
    while (shown->kind != &replays_screen) {
        shown++;
    }
    return shown->state;
}

/* NULL for the last row, which leads back. */
static const replay_entry *entry_at(const browser *state, size_t index)
{
    return index < state->listed.count ? &state->listed.entries[index] : NULL;
}

/* The present game's name for a row, or its id if that was a mod's. */
static const char *name_of(const app *self, const hg_table *table, const char *id)
{
    const void *row = hg_tables_find(self->loaded.tables, table, id);
    if (!row) {
        return id;
    }
    const char *name = table == &modes_table      ? ((const mode_row *)row)->name
                       : table == &aircraft_table ? ((const aircraft_row *)row)->name
                       : table == &stages_table   ? ((const stage_row *)row)->name
                                                  : ((const difficulty_row *)row)->name;
    return media_name(self->all, row, name);
}

static phrase join(const app *self, const char *first, const char *second)
{
    phrase both;
    snprintf(both.text, sizeof both.text, "%.300s%.16s%.180s", first,
             *second ? media_text(self->all, "dot_separator") : "", second);
    return both;
}

static phrase describe_game(const app *self, const replay_options *options)
{
    const mode_row *mode = hg_tables_find(self->loaded.tables, &modes_table, options->mode);
    bool has_choice = !mode || !mode->fixed_difficulty;
    return join(self, name_of(self, &modes_table, options->mode),
                has_choice ? name_of(self, &difficulties_table, options->difficulty) : "");
}

static phrase label_of(const app *self, const replay_entry *entry)
{
    if (entry->role == REPLAY_OTHER || entry->problem.fault) {
        return join(self, entry->name, "");
    }
    return media_fill(self->all, entry->role == REPLAY_BEST ? "replays_best" : "replays_latest",
                      PLACEHOLDERS({"name", describe_game(self, &entry->label.options).text}));
}

static menu_row row_at(const app *self, size_t index)
{
    browser *state = browser_of(self);
    const replay_entry *entry = entry_at(state, index);
    if (!entry) {
        return menu_button(self, "menu_back");
    }
    const palette *colours = self->page.colours;
    state->score = entry->problem.fault ? app_words(self, "replays_bad")
                                        : media_number(self->all, entry->label.result.top_score);
    return (menu_row){.label = label_of(self, entry),
                      .value = state->score.text,
                      .value_colour = entry->problem.fault ? colours->danger : colours->gold};
}

static menu_layout lay_out(const browser *state)
{
    size_t count = state->listed.count + 1;
    return (menu_layout){{-258, 128, 516, fminf((float)count, 9) * MENU_ROW_HEIGHT}, count, row_at};
}

static void let_go(screen *shown)
{
    browser *state = shown->state;
    replay_list_free(&state->listed);
    state->is_listed = false;
}

static void update(app *self, screen *shown)
{
    browser *state = shown->state;
    if (!state->is_listed) {
        state->listed = replay_folder_list(self->desc.user_folder);
        state->data_hash = hg_tables_hash(self->loaded.tables);
        state->is_listed = true;
    }
    app_play_menu_music(self);
    menu_layout layout = lay_out(state);
    menu_event event = menu_update(&shown->list, &layout, self);
    const replay_entry *entry = entry_at(state, shown->list.selected);
    if (event == MENU_ACCEPT && entry) {
        replay_viewer_open(self, entry->path);
    } else if (event == MENU_ACCEPT || event == MENU_BACK) {
        stack_pop(self);
    }
}

static void draw_text(const ui *page, hg_rect area, float size, hg_colour colour, const char *text)
{
    ui_paragraph(page, ui_style(page, FONT_BODY, size, colour), HG_ALIGN_CENTRE, area, text);
}

static void draw_details(const app *self, const browser *state, const replay *label, hg_rect area)
{
    static const char *const outcomes[] = {[OUTCOME_RUNNING] = "replays_unfinished",
                                           [OUTCOME_CLEARED] = "replays_cleared",
                                           [OUTCOME_GAME_OVER] = "replays_game_over"};
    const ui *page = &self->page;
    const replay_options *options = &label->options;
    phrase time = media_clock(self->all, label->result.ticks / TICKS_A_SECOND);
    phrase outcome =
        media_fill(self->all, outcomes[label->result.outcome], PLACEHOLDERS({"time", time.text}));
    phrase game =
        join(self, describe_game(self, options).text, name_of(self, &stages_table, options->stage));
    ui_line(page, ui_style(page, FONT_HEADING, 18, page->colours->text), HG_ALIGN_CENTRE,
            (hg_vec2){0, area.y + 10}, area.width, game.text);
    ui_line(page, ui_style(page, FONT_BODY, 18, page->colours->text), HG_ALIGN_CENTRE,
            (hg_vec2){0, area.y + 38}, area.width,
            join(self, name_of(self, &aircraft_table, options->ship), outcome.text).text);
    if (label->result.data_hash != state->data_hash) {
        ui_line(page, ui_style(page, FONT_BODY, 15, page->colours->gold), HG_ALIGN_CENTRE,
                (hg_vec2){0, area.y + 65}, area.width,
                media_text(self->all, "replays_other_rules"));
    }
}

static void draw_advice(const app *self, const replay_list *listed, hg_rect area)
{
    const ui *page = &self->page;
    if (listed->count == 0) {
        draw_text(page, (hg_rect){area.x, area.y, area.width, 26}, 18, page->colours->text,
                  media_text(self->all, "replays_none"));
        area.y += 34;
        area.height -= 34;
    }
    if (listed->folder) {
        phrase words =
            media_fill(self->all, "replays_folder", PLACEHOLDERS({"folder", listed->folder}));
        draw_text(page, area, 16, page->colours->dim, words.text);
    }
}

static void draw(app *self, screen *shown)
{
    const ui *page = &self->page;
    const browser *state = shown->state;
    const replay_entry *entry = entry_at(state, shown->list.selected);
    menu_layout layout = lay_out(state);
    hg_rect rows = layout.area;
    hg_rect below = {rows.x + 8, rows.y + rows.height + 24, rows.width - 16, 80};
    ui_backdrop(page, NULL);
    ui_heading(page, "", media_text(self->all, "replays_heading"));
    ui_panel(page, (hg_rect){rows.x - 12, rows.y - 12, rows.width + 24, rows.height + 126});
    menu_draw(&shown->list, &layout, self);
    ui_glow(page, (hg_rect){rows.x, below.y - 16, rows.width, 1}, page->colours->dim);
    if (!entry) {
        draw_advice(self, &state->listed, below);
    } else if (entry->problem.fault) {
        draw_text(page, below, 18, page->colours->danger,
                  replay_fault_words(self, entry->problem.fault));
    } else {
        draw_details(self, state, &entry->label, below);
    }
    app_draw_hints(self, entry ? "hints_replays" : "hints_menu");
}

const screen_kind replays_screen = {.name = "screen_replays",
                                    .state_size = sizeof(browser),
                                    .update = update,
                                    .draw = draw,
                                    .let_go = let_go};
