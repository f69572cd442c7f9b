#include "rewind.h"

enum {
    HINT_TICKS = 4 * TICKS_A_SECOND
};

bool rewind_is_offered(const current_run *current)
{
    const run *game = current->live.game;
    return run_takes_snapshots(game) && mode_is_practice(run_status_of(game)->options.mode);
}

bool rewind_is_held(const current_run *current, const ui *page)
{
    hg_control key = bindings_first(page->bound, BOUND_KEYBOARD, BOUND_REWIND);
    bool is_for_flying = live_run_is_for_two(&current->live) &&
                         seats_share_key(page->bound->seats, key) &&
                         page->frame->device != HG_DEVICE_PAD;
    return rewind_is_offered(current) && !is_for_flying &&
           hg_input_held(page->input, ACTION_REWIND);
}

void rewind_by(current_run *current, const ui *page, uint64_t ticks)
{
    current_run_unsuspend(current, page); /* it is about to differ from that file */
    if (!live_run_go_back(&current->live, ticks)) {
        return;
    }
    current->records->unlocks_stages = false;
    records_give_up_score(current->records, "rewind_no_score");
}

void rewind_draw_hint(const current_run *current, const ui *page, float y)
{
    if (rewind_is_offered(current)) {
        ui_hints(page, y, hints_words(page, "hints_rewind").text);
    }
}

static void draw_arrows(const ui *page, hg_vec2 at)
{
    for (int i = 0; i < 2; i++) {
        hg_vec2 tip = {at.x + 11 * (float)i, at.y};
        hg_draw_line(page->canvas, tip, (hg_vec2){tip.x + 8, tip.y - 8}, 3, page->colours->accent);
        hg_draw_line(page->canvas, tip, (hg_vec2){tip.x + 8, tip.y + 8}, 3, page->colours->accent);
    }
}

static bool wants_hint(const run_status *status)
{
    bool has_lost_ship = false;
    for (size_t i = 0; i < status->player_count; i++) {
        has_lost_ship |= status->players[i].has_launched && status->players[i].hp <= 0;
    }
    return has_lost_ship || status->ticks < HINT_TICKS;
}

void rewind_draw(const current_run *current, const ui *page, bool is_rewinding)
{
    const run_status *status = run_status_of(current->live.game);
    const float y = 130;
    ui_reset(page);
    if (is_rewinding) {
        phrase time = media_clock(page->media, status->ticks / TICKS_A_SECOND);
        ui_dialog(page, (hg_rect){-120, y - 22, 240, 44});
        draw_arrows(page, (hg_vec2){-100, y});
        ui_line(page, ui_style(page, FONT_HEADING, 20, page->colours->text), HG_ALIGN_LEFT,
                (hg_vec2){-66, y}, 110, ui_text(page, "action_rewind"));
        ui_line(page, ui_style(page, FONT_HEADING, 20, page->colours->gold), HG_ALIGN_RIGHT,
                (hg_vec2){102, y}, 54, time.text);
    } else if (wants_hint(status) && current->pilot == PILOT_HUMAN) {
        rewind_draw_hint(current, page, y);
    }
}
