#include "health_bars.h"

#include "starwake/view/hud/widgets.h"

enum {
    MAX_HEALTH_BARS = 64
};

static const float slide_rate = 1.6f; /* of the whole bar, a second */
static const float stay_seconds = 1.2f, fade_seconds = 0.4f;
static const float bar_height = 4;

typedef struct health_bar {
    hg_entity target; /* in the rules' world */
    hg_vec2 position; /* of the target, when it was last seen */
    float rise, width;
    gauge level;
    float idle; /* seconds since the level changed */
} health_bar;

static void update(const hg_run *rows)
{
    const hg_world *field = ((const health_bars *)rows->user)->field;
    health_bar *bars = rows->columns[0];
    for (size_t i = 0; i < rows->count; i++) {
        health_bar *bar = &bars[i];
        if (field && hg_is_shown(field, bar->target)) {
            bar->position = *(const hg_vec2 *)hg_get(field, bar->target, HG_POSITION);
        } else {
            bar->idle = fmaxf(bar->idle + rows->seconds, stay_seconds);
        }
        bar->level.trail = fmaxf(bar->level.trail - slide_rate * rows->seconds, bar->level.share);
        bar->idle += rows->seconds;
        if (bar->idle >= stay_seconds + fade_seconds) {
            hg_hide(rows->world, hg_run_entity(rows, i));
        }
    }
}

bool health_bars_init(health_bars *bars, hg_world *world, media *library)
{
    bars->media = library;
    cosmetic_desc desc = {"health_bar", media_interface(library)->hud.health_bar_group,
                          sizeof(health_bar), update, bars};
    return cosmetic_register(&bars->kind, world, &desc);
}

/* The player's hangs below the ship, clear of what is being aimed at. */
static hg_entity show_bar(health_bars *bars, hg_entity target, const hurt_cue *hurt)
{
    const hg_vec2 *position = hg_get(bars->field, target, HG_POSITION);
    if (!position || hurt->hp <= 0 || bars->kind.live >= MAX_HEALTH_BARS) {
        return (hg_entity){0};
    }
    const entity_row *row = hg_entity_type_data(bars->field, target);
    hg_vec2 size = media_sprite_size(bars->media, row->sprite);
    health_bar bar = {.target = target,
                      .position = *position,
                      .rise =
                          row->row.table == &aircraft_table ? -size.y / 2 - 8 : size.y * 0.45f + 6,
                      .width = clamp(size.x * 0.65f, 26, 72),
                      .level.trail = share_of(hurt->hp_before, hurt->max_hp)};
    return cosmetic_show(&bars->kind, &bar);
}

void health_bar_follow(health_bars *bars, hg_entity *bar, hg_entity target, const hurt_cue *hurt)
{
    if (!hg_is_shown(bars->kind.world, *bar)) {
        *bar = show_bar(bars, target, hurt);
    }
    health_bar *shown = hg_get(bars->kind.world, *bar, bars->kind.component);
    if (shown) {
        shown->level.share = share_of(hurt->hp, hurt->max_hp);
        shown->idle = 0;
    }
}

static void draw_part(hg_canvas *canvas, hg_rect whole, float share, hg_colour colour)
{
    if (share > 0) {
        whole.width = fmaxf(whole.width * share, 2);
        hg_draw_rounded_rect(canvas, whole, 1.5f, colour);
    }
}

static void draw_bar(const frame *now, const health_bar *bar)
{
    const palette *colours = now->colours;
    hg_vec2 centre =
        hg_is_shown(now->field, bar->target) ? field_position(now, bar->target) : bar->position;
    float opacity = 1 - ramp(bar->idle, stay_seconds, stay_seconds + fade_seconds);
    hg_rect inside = {centre.x - bar->width / 2, centre.y - bar->rise - bar_height / 2, bar->width,
                      bar_height};
    hg_rect rim = {inside.x - 1.5f, inside.y - 1.5f, inside.width + 3, inside.height + 3};
    hg_draw_rounded_rect(now->canvas, rim, 3, hg_colour_fade(colours->background, 0.8f * opacity));
    draw_part(now->canvas, inside, 1, hg_colour_fade(colours->line, opacity));
    draw_part(now->canvas, inside, bar->level.trail, hg_colour_fade(colours->text, opacity));
    draw_part(now->canvas, inside, bar->level.share,
              hg_colour_fade(health_colour(now, bar->level.share), opacity));
}

void health_bars_draw(const health_bars *bars, const frame *now)
{
    hg_query query = {0};
    for (const health_bar *bar; (bar = cosmetic_next(&bars->kind, &query));) {
        draw_bar(now, bar);
    }
}
