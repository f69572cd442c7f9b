#include "tally.h"

#include "widgets.h"

enum {
    MAX_LINES = 5
};

/* As shares of the mode's tally_time. The card waits for the boss to finish exploding. */
static const float card_appears = 0.16f, count_begins = 0.24f, count_ends = 0.68f;
static const float card_fades = 0.94f, fade_length = 0.05f;
static const float counting_share = 0.75f; /* of each line's turn; then it rests */

static const float card_width = 440, line_height = 38, column_width = 112;

typedef struct tally_line {
    const char *label;
    const char *detail; /* the key of words for `count`, or NULL */
    int count;
    int64_t points;
} tally_line;

typedef struct tally {
    tally_line lines[MAX_LINES];
    int count;
    float elapsed; /* from 0 to 1 */
} tally;

static void add_line(tally *sheet, bool is_in_mode, tally_line line)
{
    if (is_in_mode) {
        sheet->lines[sheet->count++] = line;
    }
}

static int percent(int part, int whole)
{
    return whole > 0 ? (int)((int64_t)part * 100 / whole) : 100;
}

static tally tally_of(const run_status *status, const player *who)
{
    const mode_row *mode = status->options.mode;
    const stage_tally *won = &who->tally;
    tally sheet = {.elapsed =
                       ramp((float)status->stage.phase_ticks * TICK_SECONDS, 0, mode->tally_time)};
    if (status->stage.phase != PHASE_TALLY) {
        return sheet;
    }
    bool pays_for_clearing =
        status->players[0].tally.clear_bonus + status->players[1].tally.clear_bonus > 0;
    add_line(&sheet, pays_for_clearing, (tally_line){"tally_clear", NULL, 0, won->clear_bonus});
    add_line(&sheet, mode->scoring.destruction_bonus > 0,
             (tally_line){"tally_destruction", "tally_percent",
                          percent(won->kills, status->stage.foes), won->destruction_bonus});
    add_line(&sheet, mode->scoring.hull_bonus > 0,
             (tally_line){"tally_hull", "tally_percent", percent(who->hp, who->max_hp),
                          won->hull_bonus});
    add_line(&sheet, mode->scoring.no_hit_bonus > 0,
             (tally_line){"tally_no_hit", NULL, 0, won->no_hit_bonus});
    add_line(&sheet, mode->scoring.secret_bonus > 0,
             (tally_line){"tally_secrets", "hud_times", won->secrets, won->secret_bonus});
    return sheet;
}

/* How far the count is through one line, from 0 to 1. */
static float progress_of(const tally *sheet, int line)
{
    float turns = ramp(sheet->elapsed, count_begins, count_ends) * (float)sheet->count;
    return ramp(turns - (float)line, 0, counting_share);
}

static int64_t counted(const tally *sheet, int line)
{
    return (int64_t)((double)sheet->lines[line].points * (double)progress_of(sheet, line));
}

int64_t tally_uncounted(const run_status *status, const player *who)
{
    tally sheet = tally_of(status, who);
    int64_t points = 0;
    for (int i = 0; i < sheet.count; i++) {
        points += sheet.lines[i].points - counted(&sheet, i);
    }
    return points;
}

phrase tally_score(const frame *now)
{
    return media_number(now->media, now->player->score - tally_uncounted(now->status, now->player));
}

bool tally_is_counting(const run_status *status, const player *who)
{
    tally sheet = tally_of(status, who);
    for (int i = 0; i < sheet.count; i++) {
        if (counted(&sheet, i) > 0 && counted(&sheet, i) < sheet.lines[i].points) {
            return true;
        }
    }
    return false;
}

static void put(const frame *now, hg_text_style style, hg_vec2 position, const char *text)
{
    style.fit_width = style.align == HG_ALIGN_CENTRE ? card_width - 40 : 150;
    hg_draw_text(now->canvas, &style, position, text);
}

static void draw_line(const frame *now, const tally *sheet, int index, hg_rect row, float opacity)
{
    const tally_line *line = &sheet->lines[index];
    const palette *colours = now->colours;
    hg_colour words = hg_colour_fade(
        line->points > 0 || now->status->player_count > 1 ? colours->text : colours->dim, opacity);
    put(now, prose_style(now, 21, HG_ALIGN_LEFT, words), (hg_vec2){row.x, row.y},
        media_text(now->media, line->label));
    if (line->detail && now->status->player_count == 1) {
        phrase count = media_number(now->media, line->count);
        put(now, prose_style(now, 19, HG_ALIGN_RIGHT, hg_colour_fade(colours->accent, opacity)),
            (hg_vec2){row.x + row.width * 0.6f, row.y},
            media_fill(now->media, line->detail,
                       PLACEHOLDERS({"percent", count.text}, {"count", count.text}))
                .text);
    }
}

static void draw_total_label(const frame *now, hg_rect row, float opacity)
{
    hg_colour gold = hg_colour_fade(now->colours->gold, opacity);
    hg_draw_rect(now->canvas, (hg_rect){row.x, row.y - 10, row.width, 1.5f},
                 hg_colour_fade(now->colours->line, opacity));
    put(now, figure_style(now, 21, HG_ALIGN_LEFT, gold), (hg_vec2){row.x, row.y + 22},
        media_text(now->media, "tally_total"));
}

/* One player's column, which ends at `at`, on the first line. */
static void draw_points(const frame *now, size_t index, hg_vec2 at, float opacity)
{
    const palette *colours = now->colours;
    tally sheet = tally_of(now->status, &now->status->players[index]);
    bool is_shared = now->status->player_count > 1;
    hg_colour own =
        hg_colour_fade(is_shared ? colour_of_player(colours, index) : colours->gold, opacity);
    if (is_shared) {
        put(now, figure_style(now, 16, HG_ALIGN_RIGHT, own), (hg_vec2){at.x, at.y - 28},
            media_fill_number(now->media, "player_tag", "number", (int64_t)index + 1).text);
    }
    int64_t total = 0;
    for (int i = 0; i < sheet.count; i++, at.y += line_height) {
        hg_colour words = hg_colour_fade(sheet.lines[i].points > 0 ? colours->text : colours->dim,
                                         opacity * (progress_of(&sheet, i) > 0 ? 1 : 0.25f));
        put(now, figure_style(now, 22, HG_ALIGN_RIGHT, words), at,
            media_number(now->media, counted(&sheet, i)).text);
        total += counted(&sheet, i);
    }
    put(now, figure_style(now, is_shared ? 25 : 32, HG_ALIGN_RIGHT, own),
        (hg_vec2){at.x, at.y + 22}, media_number(now->media, total).text);
}

void tally_draw(const frame *now)
{
    const run_status *status = now->status;
    tally sheet = tally_of(status, now->player);
    float entry = ramp(sheet.elapsed, card_appears, card_appears + fade_length);
    float opacity = entry - ramp(sheet.elapsed, card_fades, card_fades + fade_length);
    if (opacity <= 0) {
        return;
    }
    float height = sheet.count > 0 ? 176 + line_height * (float)sheet.count : 96;
    hg_rect card = {(FIELD_WIDTH - card_width) / 2, 370 - height / 2 + 20 * (1 - ease_out(entry)),
                    card_width, height};
    draw_card(now, card, opacity);
    bool ran_out = status->options.mode->time_limit > 0 && status->stage.time_left == 0;
    hg_text_style title =
        figure_style(now, 40, HG_ALIGN_CENTRE, hg_colour_fade(now->colours->text, opacity));
    title.spacing = 4;
    put(now, title, (hg_vec2){FIELD_WIDTH / 2, card.y + 48},
        media_text(now->media, ran_out ? "hud_time_up" : "hud_stage_clear"));

    hg_rect row = {card.x + 32, card.y + 112, card.width - 64, line_height};
    for (size_t i = 0; sheet.count > 0 && i < status->player_count; i++) {
        float inset = column_width * (float)(status->player_count - 1 - i);
        draw_points(now, i, (hg_vec2){row.x + row.width - inset, row.y}, opacity);
    }
    for (int i = 0; i < sheet.count; i++) {
        draw_line(now, &sheet, i, row, opacity * (progress_of(&sheet, i) > 0 ? 1 : 0.25f));
        row.y += line_height;
    }
    if (sheet.count > 0) {
        draw_total_label(now, row, opacity);
    }
}
