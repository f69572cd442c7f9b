/* What a run came to. */
#include "current_run.h"

enum {
    ENTRY_NAME, /* only for a high score */
    ENTRY_RETRY,
    ENTRY_TITLE,
    ENTRY_COUNT
};

enum {
    MAX_LINES = 9
};

static const double count_up_seconds = 1;

typedef struct result_line {
    const char *name; /* a key in the strings */
    phrase value;
    phrase first; /* of two players, the first's; `value` is then the second's */
} result_line;

/* Words and numbers only, since it outlives the run and maybe the tables. */
typedef struct results {
    const char *heading;
    phrase setting;
    int64_t score;
    bool is_for_two, has_ending, has_continued;
    const char *no_score_reason; /* for posting no score */
    int rank;                    /* 0 for none */
    result_line lines[MAX_LINES];
    int line_count;
} results;

static void add_line(results *state, const char *name, phrase value)
{
    state->lines[state->line_count++] = (result_line){name, .value = value};
}

static void add_count(results *state, const ui *page, const char *name, int64_t first,
                      int64_t second)
{
    add_line(state, name, ui_number(page, state->is_for_two ? second : first));
    if (state->is_for_two) {
        state->lines[state->line_count - 1].first = ui_number(page, first);
    }
}

static void add_lines(results *state, const ui *page, const run_status *status)
{
    const mode_row *mode = status->options.mode;
    const player *who = status->players;
    if (mode->rules == RULES_CAMPAIGN) {
        add_line(state, "results_stage",
                 ui_count(page, "count_of", status->stage.number, status->stage_count));
    }
    /* As in the high scores, the wait after the last ship is lost does not count. */
    uint32_t waited = status->stage.phase == PHASE_GAME_OVER ? status->stage.phase_ticks : 0;
    add_line(state, mode->rules == RULES_SURVIVAL ? "results_survived" : "results_time",
             media_clock(page->media, (status->ticks - waited) / TICKS_A_SECOND));
    if (state->is_for_two) {
        add_line(state, "", ui_fill(page, "player_tag", "number", "2"));
        state->lines[state->line_count - 1].first = ui_fill(page, "player_tag", "number", "1");
        add_count(state, page, "results_own_score", who[0].score, who[1].score);
    }
    add_count(state, page, "results_kills", who[0].total_kills, who[1].total_kills);
    if (mode->scoring.chain_time > 0) {
        add_count(state, page, "results_chain", who[0].best_chain, who[1].best_chain);
    }
    if (mode->scoring.graze > 0) {
        add_count(state, page, "results_grazes", who[0].total_grazes, who[1].total_grazes);
    }
    if (mode->continues > 0) {
        add_count(state, page, "results_continues", who[0].continues_used, who[1].continues_used);
    }
    phrase seed;
    snprintf(seed.text, sizeof seed.text, "%llu", (unsigned long long)status->options.seed);
    add_line(state, "results_seed", seed);
}

static const char *heading_for(const run_status *status)
{
    const mode_row *mode = status->options.mode;
    if (status->outcome != OUTCOME_CLEARED) {
        return "results_game_over";
    }
    if (mode->rules == RULES_CAMPAIGN) {
        return "results_campaign_clear";
    }
    return mode->time_limit > 0 && status->stage.time_left == 0 ? "results_time_up"
                                                                : "results_clear";
}

static phrase describe_setting(const ui *page, const run_options *options)
{
    const mode_row *mode = options->mode;
    const difficulty_row *difficulty = options->difficulty;
    phrase ships = ui_pair(page, ui_name(page, &options->ship->entity.row),
                           options->ship2 ? ui_name(page, &options->ship2->entity.row) : NULL);
    return media_fill(page->media,
                      mode->fixed_difficulty ? "results_setting" : "results_setting_difficulty",
                      PLACEHOLDERS({"mode", ui_name(page, &mode->entity.row)}, {"ship", ships.text},
                                   {"difficulty", ui_name(page, &difficulty->row)}));
}

static size_t first_entry(const results *state)
{
    return state->rank > 0 ? ENTRY_NAME : ENTRY_RETRY;
}

static const float remark_height = 30;

static float line_height(const results *state)
{
    return state->is_for_two ? 26 : 31;
}

static bool has_remark(const results *state)
{
    return state->no_score_reason || state->rank > 0;
}

static float menu_height(const ui *page, const results *state)
{
    return (float)(ENTRY_COUNT - first_entry(state)) * menu_row_height(page);
}

/* A phone on its side has them on a second card. */
static bool has_lines_apart(const ui *page)
{
    return page->is_touch && page->is_wide;
}

static hg_rect card_of(const ui *page, const results *state)
{
    float height = 158 + (float)state->line_count * line_height(state) + menu_height(page, state) +
                   (has_remark(state) ? remark_height : 0);
    if (has_lines_apart(page)) {
        return touch_split(page, touch_body(page), 0).second;
    }
    hg_rect room = page->is_touch ? touch_body(page) : (hg_rect){-220, 116, 440, 550};
    return (hg_rect){room.x, room.y + (room.height - height) * 0.3F, room.width, height};
}

static menu_layout lay_out(const ui *page, const results *state)
{
    static const char *const buttons[ENTRY_COUNT] = {"menu_name", "menu_retry", "menu_title"};
    hg_rect card = card_of(page, state);
    float height = menu_height(page, state);
    return (menu_layout){{card.x + 12, card.y + card.height - height - 12, card.width - 24, height},
                         ENTRY_COUNT - first_entry(state),
                         .buttons = &buttons[first_entry(state)]};
}

static earned_ending ending_of(const run_status *status)
{
    earned_ending earned = {.mode = ui_phrase(status->options.mode->entity.row.id),
                            .entry = ui_phrase(status->ending ? status->ending->id : "")};
    for (size_t i = 0; i < status->player_count; i++) {
        earned.ships[i] = ui_phrase(status->players[i].aircraft->entity.row.id);
    }
    return earned;
}

/* Takes what it will show from the run, which has an outcome, and ends that. */
static void take_results(screen *self, const ui *page, current_run *current)
{
    const run_status *status = run_status_of(current->live.game);
    results *state = self->state;
    state->heading = heading_for(status);
    state->setting = describe_setting(page, &status->options);
    state->score = current->records->latest.score;
    state->has_ending = status->ending || (status->outcome == OUTCOME_CLEARED &&
                                           status->options.mode->rules == RULES_CAMPAIGN);
    current->ending = ending_of(status);
    state->has_continued =
        status->players[0].continues_used + status->players[1].continues_used > 0;
    state->is_for_two = status->player_count > 1;
    state->no_score_reason = current->records->no_score_reason;
    state->rank = records_rank(current->records);
    /* Somebody who is drilling one stage is after another go, more than a signature. */
    self->list.selected =
        state->rank > 0 && *current->records->latest.table.stage ? ENTRY_RETRY : 0;
    add_lines(state, page, status);

    current_run_end(current, page);
}

static void update(screen *self, const ui *page)
{
    current_run *current = self->context;
    const results *state = self->state;
    if (current->live.game) {
        take_results(self, page, current);
        if (state->has_ending) {
            self->next = SCREEN_ENDING;
            return;
        }
    }
    if (!state->has_ending) {
        ui_play_menu_music(page);
    }
    self->list.layout = lay_out(page, state);
    /* A player who is still hammering the buttons gets to see the score. */
    if (page->seconds - self->opened < count_up_seconds &&
        (hg_input_pressed(page->input, ACTION_FIRE) || hg_input_pressed(page->input, ACTION_BOMB) ||
         touch_finger(page).pressed)) {
        hg_input_forget_presses(page->input);
        return;
    }
    menu_event event = menu_update(&self->list, page);
    size_t entry = first_entry(state) + self->list.selected;
    if (event == MENU_ACCEPT && entry == ENTRY_NAME) {
        self->list.selected = ENTRY_RETRY;
        self->next = SCREEN_NAME;
    } else if ((event == MENU_ACCEPT && entry == ENTRY_RETRY) ||
               hg_input_pressed(page->input, ACTION_RETRY)) {
        self->request = ASK_START_RUN;
    } else if (event != MENU_NOTHING || touch_goes_back(page)) {
        self->request = ASK_RETURN_TO_TITLE;
    }
}

static void draw_score(const ui *page, const results *state, float top, double age)
{
    double left = 1 - fmin(age / count_up_seconds, 1);
    int64_t score = state->score - (int64_t)((double)state->score * left * left);
    ui_title(page, 15, 3, page->colours->dim, top + 30, page->width - 40,
             ui_text(page, state->has_continued ? "results_best_credit" : "results_score"));
    ui_title(page, 58, 0, page->colours->gold, top + 76, page->width - 40,
             ui_number(page, score).text);
}

static void draw_remark(const ui *page, const current_run *current, const results *state, float y)
{
    if (state->no_score_reason) {
        ui_centre(page, ui_style(page, FONT_BODY, 16, page->colours->danger), y, page->width - 40,
                  ui_text(page, state->no_score_reason));
        return;
    }
    phrase names = records_names(page, &current->records->latest);
    phrase words =
        media_fill(page->media, state->rank == 1 ? "results_record" : "results_rank",
                   PLACEHOLDERS({"rank", ui_number(page, state->rank).text}, {"name", names.text}));
    ui_title(page, 18, 0, page->colours->accent, y, page->width - 40, words.text);
}

static void draw_line(const ui *page, const result_line *line, float y)
{
    const palette *colours = page->colours;
    bool is_pair = line->first.text[0] != '\0';
    ui_line(page, ui_style(page, FONT_BODY, 19, colours->dim), HG_ALIGN_LEFT, (hg_vec2){-180, y},
            is_pair ? 140 : 200, ui_text(page, line->name));
    ui_line(page, ui_style(page, FONT_HEADING, 19, colour_of_player(colours, 0)), HG_ALIGN_RIGHT,
            (hg_vec2){70, y}, 100, line->first.text);
    ui_line(
        page,
        ui_style(page, FONT_HEADING, 19, is_pair ? colour_of_player(colours, 1) : colours->text),
        HG_ALIGN_RIGHT, (hg_vec2){180, y}, is_pair ? 100 : 150, line->value.text);
}

static void draw(screen *self, const ui *page)
{
    const current_run *current = self->context;
    const results *state = self->state;
    hg_rect card = card_of(page, state);
    ui_menu_page(page, NULL, state->setting.text, state->heading);
    ui_panel(page, card);
    ui column = ui_column(page, card);
    ui_reset(&column);
    draw_score(&column, state, card.y, page->seconds - self->opened);
    ui_glow(&column,
            (hg_rect){20 - card.width / 2, self->list.layout.area.y - 12, card.width - 40, 1},
            page->colours->dim);
    float y = card.y + 138;
    if (has_remark(state)) {
        draw_remark(&column, current, state, y - 12);
        y += remark_height;
    }
    if (has_lines_apart(page)) {
        card = touch_split(page, touch_body(page), 0).first;
        y = rect_middle(card).y - (float)(state->line_count - 1) * line_height(state) / 2;
        ui_reset(page);
        ui_panel(page, card);
        column = ui_column(page, card);
        ui_reset(&column);
    }
    for (int i = 0; i < state->line_count; i++) {
        draw_line(&column, &state->lines[i], y);
        y += line_height(state);
    }
    ui_reset(page);
    menu_draw(&self->list, page);
    hints_draw(page, "hints_results");
}

const screen_kind results_screen = {.state_size = sizeof(results), .update = update, .draw = draw};
