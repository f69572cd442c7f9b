#include "preview.h"

#include "starwake/rules/player/aircraft.h"
#include "starwake/rules/run/request.h"
#include "starwake/rules/run/sandbox.h"
#include "starwake/rules/stage/stage.h"
#include "starwake/view/media/reach.h"

#include <SDL_stdinc.h>

#include <string.h>

static const double seek_seconds = 0.25, refine_seconds = 0.008;
static const uint32_t draft_ticks = 20 * TICKS_A_SECOND;
static const hg_vec2 boss_place = {FIELD_WIDTH / 2, 240};

static void close_whole(preview *self)
{
    run_destroy(self->whole);
    view_destroy(self->whole_display);
    self->whole = NULL;
    self->whole_display = NULL;
    self->whole_tick = 0;
}

static void close_game(preview *self)
{
    self->is_draft = false;
    run_destroy(self->game);
    view_destroy(self->display);
    self->game = NULL;
    self->display = NULL;
    self->tick = 0;
    self->dot_count = 0;
}

void preview_close(preview *self)
{
    close_game(self);
    close_whole(self);
    run_destroy(self->survey);
    self->survey = NULL;
    self->surveyed = 0;
    self->shown = (subject){0};
}

/* A stage is skipped through, as by --from: it has no aircraft, and no wave holds its time. */
static bool find_options(const preview *self, run_options *options)
{
    const subject *shown = &self->shown;
    hg_buffer problem = {0};
    bool is_found = request_resolve(&(run_request){.is_practice = true},
                                    media_tables(self->library), options, &problem);
    hg_buffer_free(&problem);
    options->stage = shown->stage;
    options->from = shown->stage ? 2 * MAX_SECONDS : 0;
    options->pattern = shown->pattern;
    options->empty_field = shown->boss != NULL;
    options->phase = shown->phase;
    options->difficulty = shown->difficulty;
    return is_found && (shown->stage || shown->pattern || shown->boss);
}

static run *create_run(const preview *self, run_observer observer)
{
    run_desc desc = {
        .tables = media_tables(self->library), .observers = {observer}, .skips_singly = true};
    return find_options(self, &desc.options) ? run_create(&desc) : NULL;
}

static hg_entity bring_boss(preview *self, run *game)
{
    const hg_tables *tables = media_tables(self->library);
    if (!self->shown.boss || hg_tables_count(tables, &stages_table) == 0) {
        return NOBODY;
    }
    const stage_row *any = hg_tables_rows(tables, &stages_table);
    self->arena = (stage_row){.entity.row = any->entity.row,
                              .name = "",
                              .description = "",
                              .hold_when = any->hold_when,
                              .backdrop = any->backdrop,
                              .boss = self->shown.boss};
    stage_status *stage = scene_of(run_world(game))->stage;
    stage->row = &self->arena;
    stage->phase = PHASE_BOSS;
    stage->boss = sandbox_show(game, &self->shown.boss->entity, boss_place);
    return stage->boss;
}

/* A picture that is used before a view holds it stays loaded, so it outlasts the next edit. */
static void keep_pictures(const preview *self)
{
    reached_rows wanted =
        reach_from_stage(media_tables(self->library), run_status_of(self->game), false);
    for (size_t i = 0; i < wanted.count; i++) {
        media_asset(self->library, wanted.items[i].row);
    }
    hg_free(NULL, wanted.items);
}

static void play_unhurt(run *game)
{
    const scene *all = scene_of(run_world(game));
    aircraft_keep_safe(all, all->players, 1);
    if (run_get_ready(game)) {
        run_tick(game, (player_input){0});
    }
}

/* Its first moment is once its parts, and theirs, have loaded. */
static void let_boss_arrive(const preview *self)
{
    const int max_ticks = 16;
    const hg_filter loading = {.required = {C_FOE}, .states = HG_STATE_LOADING};
    for (int i = 0; i < max_ticks && hg_query_count(run_world(self->game), &loading) > 0; i++) {
        play_unhurt(self->game);
    }
    view_tick(self->display, self->game);
}

static view *create_view(const preview *self)
{
    return view_create(self->library, &(view_desc){.silent = true, .no_hud = true});
}

static void open_game(preview *self)
{
    self->display = create_view(self);
    self->game = self->display ? create_run(self, view_observer(self->display)) : NULL;
    if (self->game) {
        self->boss = bring_boss(self, self->game);
        keep_pictures(self);
        let_boss_arrive(self);
    } else {
        close_game(self);
    }
}

static void note_trails(preview *self)
{
    const hg_world *world = run_world(self->game);
    hg_query query = {.filter.required = {C_BULLET}};
    while (hg_query_next(world, &query)) {
        self->dots[self->dot_count++ % TRAIL_DOTS] =
            (trail_dot){position_of(world, query.entity), self->tick};
    }
}

static void play_tick(preview *self, uint32_t goal)
{
    self->tick++;
    if (self->shown.stage) {
        run_get_ready(self->game);
    } else {
        play_unhurt(self->game);
    }
    if (self->shown.pattern && self->tick % 2 == 0 && self->tick + TRAIL_TICKS > goal) {
        note_trails(self);
    }
    if (!self->shown.stage || self->tick == goal) {
        view_tick(self->display, self->game);
    }
}

static void skip_for_draft(preview *self, uint32_t tick)
{
    const scene *all = scene_of(run_world(self->game));
    run_get_ready(self->game); /* its first tick starts the stage's script */
    script_jump(all, (float)tick * TICK_SECONDS);
    all->stage->journey.distance = (double)(all->stage->scroll * (float)tick * TICK_SECONDS);
    self->tick = tick;
    self->is_draft = true;
}

bool preview_show(preview *self, subject wanted, uint32_t tick)
{
    if (memcmp(&wanted, &self->shown, sizeof wanted) != 0) {
        preview_close(self);
        self->shown = wanted;
    }
    bool needs_draft = wanted.stage && tick > draft_ticks &&
                       (tick < self->tick || tick > self->tick + draft_ticks);
    if (tick < self->tick || needs_draft) {
        close_game(self);
    }
    if (!self->game && (wanted.stage || wanted.pattern || wanted.boss)) {
        open_game(self);
    }
    if (self->game && needs_draft) {
        skip_for_draft(self, tick - draft_ticks);
    }
    for (double end = hg_seconds() + seek_seconds;
         self->game && self->tick < tick && hg_seconds() < end;) {
        play_tick(self, tick);
    }
    return !self->game || self->tick == tick;
}

static void catch_up(preview *self, double end)
{
    if (!self->whole || self->whole_tick > self->tick) {
        close_whole(self);
        self->whole_display = create_view(self);
        self->whole =
            self->whole_display ? create_run(self, view_observer(self->whole_display)) : NULL;
    }
    for (; self->whole && self->whole_tick < self->tick && hg_seconds() < end; self->whole_tick++) {
        run_get_ready(self->whole);
    }
    if (self->whole && self->whole_tick == self->tick) {
        close_game(self);
        self->game = self->whole;
        self->display = self->whole_display;
        self->tick = self->whole_tick;
        self->whole = NULL;
        self->whole_display = NULL;
        view_tick(self->display, self->game);
    }
}

bool preview_refine(preview *self, uint32_t last_tick)
{
    double end = hg_seconds() + refine_seconds;
    if (self->is_draft) {
        catch_up(self, end);
    }
    if (!self->survey && self->shown.stage) {
        self->survey = create_run(self, (run_observer){0});
    }
    while (self->survey && self->surveyed < last_tick && hg_seconds() < end) {
        run_get_ready(self->survey);
        uint32_t point = self->surveyed / GRAPH_STEP;
        if (self->surveyed++ % GRAPH_STEP == 0 && point < GRAPH_POINTS) {
            size_t count =
                hg_query_count(run_world(self->survey), &(hg_filter){.required = {C_BULLET}});
            self->bullets[point] = (uint16_t)SDL_min(count, UINT16_MAX);
        }
    }
    return !self->is_draft && (!self->survey || self->surveyed >= last_tick);
}

void preview_draw_backdrop(const preview *self, hg_canvas *canvas, hg_rect area)
{
    if (self->game && self->shown.stage) {
        const run_status *status = run_status_of(self->game);
        const stage_journey *journey = &status->stage.journey;
        media_blend_backdrop(self->library, canvas, view_backdrop_of(status, &journey->here), area,
                             (backdrop_pass){journey->distance, journey->here.distance, 1});
    }
}

void preview_draw(const preview *self, hg_canvas *canvas)
{
    for (size_t i = 0; i < self->dot_count && i < TRAIL_DOTS; i++) {
        const trail_dot *dot = &self->dots[i];
        float freshness = 1 - (float)(self->tick - dot->tick) / TRAIL_TICKS;
        if (freshness > 0) {
            hg_draw_rect(canvas, (hg_rect){dot->place.x - 1, dot->place.y - 1, 2.5f, 2.5f},
                         hg_colour_fade(media_palette(self->library)->accent, 0.8f * freshness));
        }
    }
    if (self->game) {
        view_draw_entities(self->display, self->game, canvas, 1);
    }
}

bool preview_fly(preview *self, live_run *live, hg_audio *audio)
{
    live_run_desc desc = {.library = self->library, .audio = audio};
    if (!find_options(self, &desc.options)) {
        return false;
    }
    desc.options.from = self->shown.stage ? (float)self->tick * TICK_SECONDS : 0;
    if (!live_run_begin(live, &desc)) {
        return false;
    }
    bring_boss(self, live->game);
    return true;
}
