/* What only a run of two shows, in either layout. */
#include "hud.h"

#include "starwake/view/field/field.h"

static void mark_ship(const frame *now)
{
    const hg_vec2 tag = {28, 17};
    hg_colour colour = now->colours->accent;
    hg_vec2 centre = field_position(now, now->player->ship);
    float radius = now->player->aircraft->radius + 16;
    /* Large and faint, so that it cannot be taken for a bullet or a shield. */
    hg_draw_circle(now->canvas, centre, radius, 2, hg_colour_fade(colour, 0.55f));
    /* Each on a side of its own, so that both show when the ships meet. */
    float side = now->player->number == 1 ? -1.0f : 1.0f;
    hg_vec2 at = {clamp(centre.x + side * radius * 0.7f, tag.x / 2, FIELD_WIDTH - tag.x / 2),
                  fminf(centre.y + radius * 0.8f, FIELD_HEIGHT - tag.y / 2)};
    hg_draw_rounded_rect(now->canvas, (hg_rect){at.x - tag.x / 2, at.y - tag.y / 2, tag.x, tag.y},
                         4, colour);
    hg_text_style style = figure_style(now, 14, HG_ALIGN_CENTRE, now->colours->background);
    style.fit_width = tag.x - 4;
    hg_draw_text(now->canvas, &style, at,
                 media_fill_number(now->media, "player_tag", "number", now->player->number).text);
}

void hud_draw_ship_marks(const frame *now)
{
    for (size_t i = 0; now->status->player_count > 1 && i < now->status->player_count; i++) {
        palette colours;
        frame own = frame_for_player(now, i, &colours);
        if (hg_is_shown(own.field, own.player->ship)) {
            mark_ship(&own);
        }
    }
}

static void put(const frame *now, hg_text_style style, hg_rect area, float drop, const char *text)
{
    draw_fitted_text(now, style, hg_vec2_add(rect_middle(area), (hg_vec2){0, drop}),
                     area.width - 20, text);
}

bool hud_draw_standing(const frame *now, hg_rect area)
{
    const player *who = now->player;
    const palette *colours = now->colours;
    if (now->status->player_count == 1 || who->lives > 0) {
        return false;
    }
    if (who->is_out) {
        put(now, figure_style(now, 22, HG_ALIGN_CENTRE, colours->dim), area, 0,
            media_text(now->media, "hud_game_over"));
    } else if (who->continue_left > 0) {
        hg_colour lit = hg_colour_fade(colours->accent, 0.7f + 0.3f * frame_pulse(now, 1));
        put(now, figure_style(now, 22, HG_ALIGN_CENTRE, lit), area, -9,
            media_fill_number(now->media, "hud_continue_in", "seconds", seconds_to_continue(who))
                .text);
        put(now, prose_style(now, 16, HG_ALIGN_CENTRE, colours->text), area, 13,
            media_text(now->media, "hud_continue_how"));
    }
    return true;
}
