#include "view.h"

#include "view_private.h"

#include "starwake/rules/scene/scene.h"

static const float departure_speed = 7;     /* times the stage's, once it is cleared */
static const float scroll_easing = 0.02f;   /* of the difference, each tick */
static const float crossing_seconds = 0.6f; /* of darkness either side of a change of stage */

static bool create_parts(view *display, const view_desc *desc)
{
    display->sounds =
        (soundtrack){.media = display->media,
                     .ticks = &display->ticks,
                     .last_played = hg_allocate(NULL, hg_tables_total(media_tables(display->media)),
                                                sizeof(uint64_t)),
                     .is_silent = desc->silent};
    display->listener = (cue_listener){.media = display->media,
                                       .ticks = &display->ticks,
                                       .effects = &display->effects,
                                       .wounds = &display->wounds,
                                       .bars = &display->bars,
                                       .popups = display->has_hud ? &display->popups : NULL};
    const group_row *group = media_interface(display->media)->hud.effect_group;
    display->world = hg_world_create(
        &(hg_world_desc){.name = "view", .tick_rate = TICKS_A_SECOND, .quiet = true});
    return display->world && display->sounds.last_played &&
           effects_init(&display->effects, display->world, group, &display->sounds) &&
           health_bars_init(&display->bars, display->world, display->media) &&
           popups_init(&display->popups, display->world, group);
}

view *view_create(media *library, const view_desc *desc)
{
    view *display = hg_allocate(NULL, 1, sizeof *display);
    if (!display) {
        return NULL;
    }
    *display = (view){.media = library, .ticks = 1, .has_hud = !desc->no_hud};
    if (!create_parts(display, desc)) {
        view_destroy(display);
        return NULL;
    }
    return display;
}

void view_destroy(view *display)
{
    if (display) {
        hg_world_destroy(display->world);
        prefetch_release(&display->loading, display->media);
        hg_draw_list_free(&display->sprites.layers);
        wounds_free(&display->wounds);
        hg_free(NULL, display->sounds.last_played);
        hg_free(NULL, display);
    }
}

hg_world *view_world(const view *display)
{
    return display->world;
}

void view_make_room(view *display, bool is_needed, hg_view placing)
{
    display->hud.stays_compact = is_needed;
    display->placing = placing;
}

void view_set_best_score(view *display, int64_t score)
{
    display->hud.best_score = score;
}

void view_name_controls(view *display, const control_labels *controls)
{
    display->hud.controls = *controls;
}

void view_set_touch(view *display, touch_state touch)
{
    touch.mode_has_special = display->hud.touch.mode_has_special;
    display->hud.touch = touch;
}

void view_set_muted(view *display, bool is_muted)
{
    display->sounds.is_muted = is_muted;
}

/* ---- Following the run ---- */

/* Handles mean nothing in another world, so all that holds one goes. */
static void world_began(hg_world *field, void *user)
{
    view *display = user;
    display->bars.field = field;
    hg_hide_all(display->world, 0);
    wounds_free(&display->wounds);
    display->loading.is_current = false;
    display->scroll = 0;
    display->scroll_speed = 0;
    const scene *all = scene_of(field);
    display->hud.touch.mode_has_special = touch_mode_has_special(all->tables, all->mode);
    listener_subscribe(&display->listener, field);
    speech_subscribe(&display->hud.speech, field);
}

static void world_ending(hg_world *field, void *user)
{
    view *display = user;
    if (display->bars.field == field) {
        display->bars.field = NULL;
    }
}

run_observer view_observer(view *display)
{
    return (run_observer){
        .world_began = world_began, .world_ending = world_ending, .user = display};
}

static const run_status *follow(view *display, const run *game)
{
    const run_status *status = run_status_of(game);
    display->loading.is_current &= display->stage_number == status->stage.number;
    display->stage_number = status->stage.number;
    prefetch_follow(&display->loading, display->media, status, !display->sounds.is_silent);
    return status;
}

float view_prefetch(view *display, const run *game, hg_canvas *canvas)
{
    follow(display, game);
    if (!canvas) {
        return prefetch_progress(&display->loading, display->media, NULL);
    }
    hg_view before = hg_canvas_view(canvas);
    hg_canvas_set_view(canvas, view_place_field(display, game, canvas));
    float progress = prefetch_progress(&display->loading, display->media, canvas);
    hg_canvas_set_view(canvas, before);
    return progress;
}

const backdrop_row *view_backdrop_of(const run_status *status, const backdrop_visit *place)
{
    if (place->backdrop) {
        return place->backdrop;
    }
    const stage_row *stage = status->stage.row;
    return stage && stage->backdrop ? stage->backdrop : status->options.mode->backdrop;
}

static float wanted_scroll_speed(const run_status *status)
{
    const backdrop_row *backdrop = view_backdrop_of(status, &status->stage.journey.here);
    float speed = backdrop ? backdrop->scroll_speed * fmaxf(status->stage.pace, 1) : 0;
    if (status->stage.row) {
        speed = status->stage.scroll;
    }
    return status->stage.phase == PHASE_TALLY ? speed * departure_speed : speed;
}

void view_tick(view *display, const run *game)
{
    const run_status *status = follow(display, game);
    display->ticks++;
    float wanted = wanted_scroll_speed(status);
    /* While things stand on the ground, it must go exactly as they do. */
    bool is_free = !status->stage.row || status->stage.phase == PHASE_TALLY;
    display->scroll_speed +=
        (wanted - display->scroll_speed) * (display->scroll > 0 && is_free ? scroll_easing : 1);
    double own = display->scroll + (double)(display->scroll_speed * TICK_SECONDS);
    double ground = status->stage.journey.distance;
    display->scroll = is_free ? fmax(own, ground) : ground;
    hg_world_step(display->world);
    effects_tick(&display->effects);
    hud_tick(&display->hud, game);
    soundtrack_tick(&display->sounds, status);
    /* So that a moment looks the same each time that it is played. */
    display->effects.random = hg_random_seed(display->ticks);
}

void view_look_away(view *display)
{
    display->listener.is_away = true;
}

void view_jump(view *display, const run *game)
{
    const run_status *status = run_status_of(game);
    double seconds = ((double)status->ticks + 1 - (double)display->ticks) / TICKS_A_SECOND;
    display->scroll = status->stage.row
                          ? status->stage.journey.distance
                          : fmax(display->scroll + seconds * (double)display->scroll_speed, 0);
    display->ticks = status->ticks + 1;
    display->listener.is_away = false;
    display->bars.field = run_world(game);
    hg_hide_all(display->world, 0);
    hg_world_step(display->world); /* which recycles them */
    wounds_free(&display->wounds);
    display->effects.shake = display->effects.flash_left = 0;
    display->effects.shake_offset = (hg_vec2){0, 0};
    display->effects.random = hg_random_seed(display->ticks);
    hud_tick(&display->hud, game);
    speech_jump(&display->hud.speech, status->ticks);
}

/* ---- Drawing ---- */

hg_view view_of_field(const hg_canvas *canvas)
{
    return hud_place_field(NULL, canvas);
}

hg_view view_place_field(const view *display, const run *game, const hg_canvas *canvas)
{
    if (display->hud.stays_compact) {
        return display->placing;
    }
    if (display->has_hud && hud_is_for_touch(&display->hud, run_status_of(game))) {
        return touch_lay_out(run_status_of(game), display->hud.touch, canvas).field;
    }
    return hud_place_field(display->has_hud ? run_status_of(game) : NULL, canvas);
}

touch_button view_button_at(const view *display, const run *game, const hg_canvas *canvas,
                            hg_vec2 pixel)
{
    touch_layout plan = touch_lay_out(run_status_of(game), display->hud.touch, canvas);
    touch_button button = 0;
    while (button < TOUCH_NONE &&
           !hg_rect_contains(plan.buttons[button], hg_view_to_units(plan.hud, pixel))) {
        button++;
    }
    return button;
}

static frame frame_of(view *display, const run *game, hg_canvas *canvas, float fraction)
{
    return (frame){.media = display->media,
                   .colours = media_palette(display->media),
                   .status = follow(display, game),
                   .player = run_status_of(game)->players,
                   .field = run_world(game),
                   .wounds = &display->wounds,
                   .canvas = canvas,
                   .sprites = &display->sprites,
                   .ticks = display->ticks,
                   .fraction = clamp(fraction, 0, 1),
                   .is_touch = hud_is_for_touch(&display->hud, run_status_of(game))};
}

/* One stage's sky fades out before the next fades in. */
static float darkness(const frame *now)
{
    const run_status *status = now->status;
    if (status->stage.phase == PHASE_TALLY && status->stage.number < status->stage_count) {
        float end = status->options.mode->tally_time;
        return ramp(frame_age(now, status->stage.phase_ticks), end - crossing_seconds, end);
    }
    float seconds = frame_age(now, status->stage.ticks);
    return status->stage.number > 1 ? 1 - ramp(seconds, 0, crossing_seconds) : 0;
}

/* How much the present place covers the one before, from 0 to 1. */
static float arrival_share(const frame *now)
{
    const stage_status *stage = &now->status->stage;
    const backdrop_visit *here = &stage->journey.here;
    /* The stage's own ticks stop at the tally. */
    uint32_t ticks = stage->ticks + (stage->phase == PHASE_TALLY ? stage->phase_ticks : 0);
    uint32_t age = ticks - here->tick;
    return age >= here->fade_ticks ? 1 : (float)age / (float)here->fade_ticks;
}

static hg_colour glow_of(const frame *now, const backdrop_visit *place)
{
    const backdrop_row *backdrop = view_backdrop_of(now->status, place);
    return backdrop ? colour_of(backdrop->glow) : now->colours->accent;
}

static uint8_t between(uint8_t from, uint8_t to, float share)
{
    return (uint8_t)lrintf((float)from + (float)(to - from) * share);
}

static hg_colour present_glow(const frame *now)
{
    hg_colour from = glow_of(now, &now->status->stage.journey.before);
    hg_colour to = glow_of(now, &now->status->stage.journey.here);
    float share = arrival_share(now);
    return (hg_colour){between(from.r, to.r, share), between(from.g, to.g, share),
                       between(from.b, to.b, share), between(from.a, to.a, share)};
}

static void draw_place(const frame *now, const backdrop_visit *place, double scroll, float opacity)
{
    const backdrop_row *backdrop = view_backdrop_of(now->status, place);
    if (!backdrop || !media_asset(now->media, (const hg_row *)backdrop->sky)) {
        hg_draw_rect(now->canvas, FIELD_AREA, hg_colour_fade(now->colours->background, opacity));
    }
    media_blend_backdrop(now->media, now->canvas, backdrop, FIELD_AREA,
                         (backdrop_pass){scroll, place->distance, opacity});
}

static void draw_backdrop(const view *display, const frame *now)
{
    float back = display->scroll_speed * TICK_SECONDS * (1 - now->fraction);
    double scroll = fmax(display->scroll - (double)back, 0);
    float share = arrival_share(now);
    if (share < 1) {
        draw_place(now, &now->status->stage.journey.before, scroll, 1);
    }
    draw_place(now, &now->status->stage.journey.here, scroll, share);
    float dark = darkness(now);
    if (dark > 0) {
        hg_draw_rect(now->canvas, FIELD_AREA, hg_colour_fade(now->colours->background, dark));
    }
}

/* The enemy's bullets stay in the list, to go over whatever is drawn next. */
static void draw_below_bullets(const view *display, const frame *now)
{
    draw_list_clear(now->sprites);
    field_gather_entities(now);
    particles_gather(&display->effects.particles, now);
    field_gather_hitbox(now);

    hg_draw_list_draw_below(&now->sprites->layers, now->canvas, LAYER_ENEMY_BULLETS);
    hud_draw_ship_marks(now);
    health_bars_draw(&display->bars, now);
    popups_draw(&display->popups, now);
}

void view_draw(view *display, const run *game, hg_canvas *canvas, float fraction)
{
    frame now = frame_of(display, game, canvas, fraction);
    hg_view before = hg_canvas_view(canvas);
    hg_view steady = view_place_field(display, game, canvas);
    hg_canvas_set_view(canvas, steady);
    hud_draw_surround(&now, hg_colour_fade(present_glow(&now), 1 - darkness(&now)));
    draw_backdrop(display, &now);

    /* Only what is near shakes: the sky stays put, which is easier on the eye. */
    hg_vec2 shake =
        hg_vec2_scale(display->effects.shake_offset, media_comfort(display->media).shake);
    hg_view shaken = {hg_view_to_pixels(steady, shake), steady.scale};
    hg_canvas_set_view(canvas, shaken);
    draw_below_bullets(display, &now);

    hg_canvas_set_view(canvas, steady);
    effects_draw_flash(&display->effects, &now);
    if (display->has_hud) {
        hud_draw_announcements(&now);
        hud_draw_speech(&now, &display->hud);
    }
    hg_canvas_set_view(canvas, shaken);
    hg_draw_list_draw(&display->sprites.layers, canvas);

    hg_canvas_set_view(canvas, steady);
    if (display->has_hud) {
        hud_draw(&now, &display->hud);
    }
    hg_canvas_set_clip(canvas, NULL);
    hg_canvas_set_view(canvas, before);
}

void view_draw_entities(view *display, const run *game, hg_canvas *canvas, float fraction)
{
    frame now = frame_of(display, game, canvas, fraction);
    draw_below_bullets(display, &now);
    hg_draw_list_draw(&display->sprites.layers, canvas);
}

/* As measured, a pixel of the field costs twice what one beside it does, and enlarging costs an
 * eighth for each that is shown. The budget is about 16 ms of the busiest boss. */
void view_choose_zoom(hg_canvas *canvas)
{
    const float budget = 2.75e6F;
    const float least =
        1.4e6F; /* about 1280 by 720: below that, little is saved and much is lost */
    hg_rect full = hg_canvas_full_bounds(canvas);
    float field_height = fminf(full.height, full.width * FIELD_HEIGHT / FIELD_WIDTH);
    float drawing =
        full.width * full.height + field_height * field_height * FIELD_WIDTH / FIELD_HEIGHT;
    float room = fmaxf(budget - full.width * full.height / 8, least);
    hg_canvas_set_zoom(canvas, (int)ceilf(sqrtf(drawing / room)));
}
