#include "view_private.h"

#include "starwake/view/effects/cosmetics.h"
#include "starwake/view/effects/listener.h"
#include "starwake/view/effects/soundtrack.h"
#include "starwake/view/field/field.h"
#include "starwake/view/hud/hud.h"

static const hg_rect field_area = {0, 0, FIELD_WIDTH, FIELD_HEIGHT};
static const float departure_speed = 7;     /* times the stage's, once it is cleared */
static const float scroll_easing = 0.02f;   /* of the difference, each tick */
static const float crossing_seconds = 0.6f; /* of darkness either side of a change of stage */

view *view_create(media *all, const view_desc *desc)
{
    view *look = hg_allocate(NULL, 1, sizeof *look);
    if (!look) {
        return NULL;
    }
    *look = (view){.all = all, .desc = *desc, .ticks = 1, .random = hg_random_seed(0)};
    look->sound_ticks =
        hg_allocate(NULL, hg_tables_total(media_tables(all)), sizeof *look->sound_ticks);
    if (!look->sound_ticks || !cosmetics_create(look)) {
        view_destroy(look);
        return NULL;
    }
    return look;
}

void view_destroy(view *look)
{
    if (look) {
        hg_world_destroy(look->world);
        prefetch_release(&look->loading, look->all);
        draw_list_free(&look->sprites);
        wounds_free(&look->wounds);
        hg_free(NULL, look->sound_ticks);
        hg_free(NULL, look);
    }
}

hg_world *view_world(const view *look)
{
    return look->world;
}

void view_make_room(view *look, bool is_needed, float shift)
{
    look->is_hud_compact = is_needed;
    look->shift = is_needed ? shift : 0;
}

void view_set_best_score(view *look, int64_t score)
{
    look->best_score = score;
}

void view_set_muted(view *look, bool is_muted)
{
    look->is_muted = is_muted;
}

/* ---- Following the run ---- */

/* Handles mean nothing in another world, so all that holds one goes. */
static void world_began(hg_world *field, void *user)
{
    view *look = user;
    look->field = field;
    hg_hide_all(look->world, 0);
    wounds_free(&look->wounds);
    look->loading.is_current = false;
    look->scroll = 0;
    look->scroll_speed = 0;
    listener_subscribe(look, field);
}

static void world_ending(hg_world *field, void *user)
{
    view *look = user;
    if (look->field == field) {
        look->field = NULL;
    }
}

run_observer view_observer(view *look)
{
    return (run_observer){world_began, world_ending, look};
}

static const run_status *follow(view *look, const run *game)
{
    const run_status *status = run_status_of(game);
    prefetch_follow(&look->loading, look->all, status, !look->desc.silent);
    return status;
}

float view_prefetch(view *look, const run *game, hg_canvas *canvas)
{
    follow(look, game);
    if (!canvas) {
        return prefetch_progress(&look->loading, look->all, NULL);
    }
    hg_view before = hg_canvas_view(canvas);
    hg_canvas_set_view(canvas, view_of_field(canvas));
    float progress = prefetch_progress(&look->loading, look->all, canvas);
    hg_canvas_set_view(canvas, before);
    return progress;
}

static const backdrop_row *backdrop_of(const run_status *status)
{
    const stage_row *stage = status->stage;
    return stage && stage->backdrop ? stage->backdrop : status->options.mode->backdrop;
}

static float wanted_scroll_speed(const run_status *status)
{
    const backdrop_row *backdrop = backdrop_of(status);
    float speed = backdrop ? backdrop->scroll_speed * fmaxf(status->pace, 1) : 0;
    if (status->stage) {
        speed = status->stage->scroll_speed;
    }
    return status->phase == PHASE_TALLY ? speed * departure_speed : speed;
}

void view_tick(view *look, const run *game)
{
    const run_status *status = follow(look, game);
    look->ticks++;
    float wanted = wanted_scroll_speed(status);
    look->scroll_speed += (wanted - look->scroll_speed) * (look->scroll > 0 ? scroll_easing : 1);
    look->scroll += (double)(look->scroll_speed * TICK_SECONDS);
    hg_world_step(look->world);
    effects_tick(look);
    hud_tick(look, status);
    soundtrack_tick(look, status);
}

/* ---- Drawing ---- */

hg_view view_of_field(const hg_canvas *canvas)
{
    hg_view fitted = hg_view_fit(FIELD_WIDTH, FIELD_HEIGHT, hg_canvas_bounds(canvas));
    fitted.offset = (hg_vec2){floorf(fitted.offset.x), floorf(fitted.offset.y)};
    return fitted;
}

static frame frame_of(view *look, const run *game, hg_canvas *canvas, float fraction)
{
    return (frame){.look = look,
                   .all = look->all,
                   .colours = media_palette(look->all),
                   .status = follow(look, game),
                   .field = run_world(game),
                   .canvas = canvas,
                   .fraction = clamp(fraction, 0, 1)};
}

/* One stage's sky fades out before the next fades in. */
static float darkness(const frame *now)
{
    const run_status *status = now->status;
    if (status->phase == PHASE_TALLY && status->stage_number < status->stage_count) {
        float end = status->options.mode->tally_time;
        return ramp(frame_age(now, status->phase_ticks), end - crossing_seconds, end);
    }
    float seconds = frame_age(now, status->stage_ticks);
    return status->stage_number > 1 ? 1 - ramp(seconds, 0, crossing_seconds) : 0;
}

static void draw_backdrop(const frame *now)
{
    const view *look = now->look;
    const backdrop_row *backdrop = backdrop_of(now->status);
    if (!backdrop || !media_asset(now->all, (const hg_row *)backdrop->sky)) {
        hg_draw_rect(now->canvas, field_area, now->colours->background);
    }
    float back = look->scroll_speed * TICK_SECONDS * (1 - now->fraction);
    double scroll = fmax(look->scroll - (double)back, 0);
    media_draw_backdrop(now->all, now->canvas, backdrop, field_area, scroll);
    float dark = darkness(now);
    if (dark > 0) {
        hg_draw_rect(now->canvas, field_area, hg_colour_fade(now->colours->background, dark));
    }
}

void view_draw(view *look, const run *game, hg_canvas *canvas, float fraction)
{
    frame now = frame_of(look, game, canvas, fraction);
    hg_view before = hg_canvas_view(canvas);
    hg_view steady = view_of_field(canvas);
    steady.offset.x -= look->shift;
    hg_canvas_set_view(canvas, steady);
    const backdrop_row *backdrop = backdrop_of(now.status);
    hg_colour glow = backdrop ? colour_of(backdrop->glow) : now.colours->accent;
    hud_draw_surround(&now, hg_colour_fade(glow, 1 - darkness(&now)));
    draw_backdrop(&now);

    /* Only what is near shakes: the sky stays put, which is easier on the eye. */
    hg_vec2 shake = hg_vec2_scale(look->shake_offset, media_comfort(look->all).shake);
    hg_view shaken = {hg_view_to_pixels(steady, shake), steady.scale};
    hg_canvas_set_view(canvas, shaken);
    field_draw_below_bullets(&now);

    hg_canvas_set_view(canvas, steady);
    effects_draw_flash(&now);
    if (!look->desc.no_hud) {
        hud_draw_announcements(&now);
    }
    hg_canvas_set_view(canvas, shaken);
    field_draw_bullets(&now);

    hg_canvas_set_view(canvas, steady);
    if (!look->desc.no_hud) {
        hud_draw(&now);
    }
    hg_canvas_set_clip(canvas, NULL);
    hg_canvas_set_view(canvas, before);
}

void view_draw_entities(view *look, const run *game, hg_canvas *canvas, float fraction)
{
    frame now = frame_of(look, game, canvas, fraction);
    field_draw_below_bullets(&now);
    field_draw_bullets(&now);
}
