/* The list of replays in the user folder. */
#include "replay_faults.h"
#include "replay_viewer.h"

#include "starwake/profile/replay/replay_folder.h"
#include "starwake/ui/file_tools.h"

#include <string.h>

typedef struct browser {
    replay_list listed;
    bool is_listed;
    uint64_t data_hash; /* the present game's */
    file_tools tools;
} browser;

/* NULL for the rows after the replays: to choose a file, where that is needed, and back. */
static const replay_entry *entry_at(const browser *state, size_t index)
{
    return index < state->listed.count ? &state->listed.entries[index] : NULL;
}

static phrase join(const ui *page, const char *first, const char *second)
{
    phrase both;
    snprintf(both.text, sizeof both.text, "%.300s%.16s%.180s", first,
             *second ? ui_text(page, "dot_separator") : "", second);
    return both;
}

static phrase describe_game(const ui *page, const replay_options *options)
{
    const mode_row *mode = hg_tables_find(ui_tables(page), &modes_table, options->mode);
    bool has_choice = !mode || !mode->fixed_difficulty;
    phrase name = join(page, ui_name_of_id(page, &modes_table, options->mode),
                       options->ship2[0] ? ui_text(page, "menu_two_players") : "");
    return join(page, name.text,
                has_choice ? ui_name_of_id(page, &difficulties_table, options->difficulty) : "");
}

static phrase label_of(const ui *page, const replay_entry *entry)
{
    if (entry->role == REPLAY_OTHER || entry->problem.fault) {
        return join(page, entry->name, "");
    }
    return ui_fill(page, entry->role == REPLAY_BEST ? "replays_best" : "replays_latest", "name",
                   describe_game(page, &entry->label.options).text);
}

static menu_row row_at(const void *user, const ui *page, size_t index)
{
    const replay_entry *entry = entry_at(user, index);
    if (!entry) {
        return menu_button(page, "files_choose");
    }
    phrase score = entry->problem.fault ? ui_words(page, "replays_bad")
                                        : ui_number(page, entry->label.result.top_score);
    return (menu_row){.label = label_of(page, entry),
                      .value = score,
                      .value_colour =
                          entry->problem.fault ? page->colours->danger : page->colours->gold};
}

static void release(screen *self)
{
    browser *state = self->state;
    replay_list_free(&state->listed);
    state->is_listed = false;
}

static void list_again(screen *self, const ui *page)
{
    replay_context *context = self->context;
    browser *state = self->state;
    release(self);
    state->listed = replay_folder_list(context->user_folder);
    state->data_hash = hg_tables_hash(ui_tables(page));
    state->is_listed = true;
    state->tools = (file_tools){.file_count = state->listed.count, .can_download = true};
    for (size_t i = 0; i < state->listed.count; i++) {
        if (strcmp(state->listed.entries[i].name, context->arrived.text) == 0) {
            self->list.selected = i;
        }
    }
    context->arrived.text[0] = '\0';
}

/* Returns whether they have had this frame's input. */
static bool use_tools(screen *self, const ui *page)
{
    browser *state = self->state;
    file_tool asked = file_tools_update(&state->tools, &self->list, page);
    const replay_entry *entry = entry_at(state, self->list.selected);
    if (asked == TOOL_DOWNLOAD) {
        bool keeps_name = entry->role == REPLAY_OTHER || entry->problem.fault;
        file_tools_download_file(
            page, entry->path, keeps_name ? entry->name : replay_download_name(&entry->label).text);
    } else if (asked == TOOL_REMOVE) {
        file_tools_remove(entry->path);
        release(self);
        self->request = ASK_UPDATE_AGAIN;
    }
    return asked != TOOL_NONE;
}

static void update(screen *self, const ui *page)
{
    replay_context *context = self->context;
    browser *state = self->state;
    bool has_arrival = context->arrived.text[0];
    if (!state->is_listed || has_arrival) {
        list_again(self, page);
    }
    ui_play_menu_music(page);
    size_t count = state->listed.count + file_tools_are_needed() + 1;
    float height = fminf((float)count, 9) * MENU_ROW_HEIGHT;
    hg_rect area = menu_list_area(page, (hg_rect){-258, 128, 516, height}, count, 114);
    self->list.layout =
        (menu_layout){area, count, .row = row_at, .user = state, .ends_with_back = true};
    if (has_arrival) {
        menu_keep_in_sight(&self->list, page);
    }
    menu_event event = use_tools(self, page) ? MENU_NOTHING : menu_update(&self->list, page);
    const replay_entry *entry = entry_at(state, self->list.selected);
    if (event == MENU_ACCEPT && entry) {
        context->path = entry->path;
        self->next = SCREEN_REPLAY;
    } else if (event == MENU_ACCEPT) {
        hg_platform_choose_files();
    } else if (event == MENU_BACK) {
        self->request = ASK_CLOSE;
    }
}

static void draw_text(const ui *page, hg_rect area, float size, hg_colour colour, const char *text)
{
    ui_paragraph(page, ui_style(page, FONT_BODY, size, colour), HG_ALIGN_CENTRE, area, text);
}

static void draw_details(const ui *page, const browser *state, const replay *label, hg_rect area)
{
    static const char *const outcomes[] = {[OUTCOME_RUNNING] = "replays_unfinished",
                                           [OUTCOME_CLEARED] = "replays_cleared",
                                           [OUTCOME_GAME_OVER] = "replays_game_over"};
    const replay_options *options = &label->options;
    phrase time = media_clock(page->media, label->result.ticks / TICKS_A_SECOND);
    phrase outcome = ui_fill(page, outcomes[label->result.outcome], "time", time.text);
    phrase game = join(page, describe_game(page, options).text,
                       ui_name_of_id(page, &stages_table, options->stage));
    phrase ships =
        ui_pair(page, ui_name_of_id(page, &aircraft_table, options->ship),
                options->ship2[0] ? ui_name_of_id(page, &aircraft_table, options->ship2) : NULL);
    ui_title(page, 18, 0, page->colours->text, area.y + 10, area.width, game.text);
    ui_centre(page, ui_style(page, FONT_BODY, 18, page->colours->text), area.y + 38, area.width,
              join(page, ships.text, outcome.text).text);
    if (label->result.data_hash != state->data_hash || options->rules_level != LATEST_RULES_LEVEL) {
        ui_centre(page, ui_style(page, FONT_BODY, 15, page->colours->gold), area.y + 65, area.width,
                  ui_text(page, "replays_other_rules"));
    }
}

static void draw_advice(const ui *page, const replay_list *listed, hg_rect area)
{
    if (listed->count == 0) {
        float height = page->is_touch ? 46 : 26; /* a phone needs two lines */
        draw_text(page, (hg_rect){area.x, area.y, area.width, height}, 18, page->colours->text,
                  ui_text(page, "replays_none"));
        area.y += height + 8;
        area.height -= height + 8;
    }
    if (file_tools_are_needed()) {
        draw_text(page, area, 16, page->colours->dim, hints_prose(page, "replays_how_page"));
    } else if (listed->folder) {
        phrase words = ui_fill(page, "replays_folder", "folder", listed->folder);
        draw_text(page, area, 16, page->colours->dim, words.text);
    }
}

static void draw(screen *self, const ui *page)
{
    const browser *state = self->state;
    const replay_entry *entry = entry_at(state, self->list.selected);
    hg_rect rows = self->list.layout.area;
    rows.width = -2 * rows.x; /* with the tools */
    hg_rect below = {rows.x + 8, rows.y + rows.height + 24, rows.width - 16, 80};
    ui_menu_page(page, NULL, "", "replays_heading");
    ui_panel(page, (hg_rect){rows.x - 12, rows.y - 12, rows.width + 24, rows.height + 126});
    menu_draw(&self->list, page);
    ui_glow(page, (hg_rect){rows.x, below.y - 16, rows.width, 1}, page->colours->dim);
    if (!entry) {
        draw_advice(page, &state->listed, below);
    } else if (entry->problem.fault) {
        draw_text(page, below, 18, page->colours->danger,
                  replay_fault_words(page, entry->problem.fault));
    } else {
        draw_details(page, state, &entry->label, below);
    }
    if (entry && !state->tools.about_removing.is_open) {
        file_tools_draw_hints(page, "hints_replays", "hints_download_remove");
    } else {
        hints_draw(page, "hints_menu");
    }
    file_tools_draw(&state->tools, &self->list, page, entry ? label_of(page, entry).text : "");
}

const screen_kind replays_screen = {
    .state_size = sizeof(browser), .update = update, .draw = draw, .release = release};
