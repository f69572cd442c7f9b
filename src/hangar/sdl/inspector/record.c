/* Listening to a world: its events, its pools over time, and how long each part of a frame takes.
 */
#include "state.h"

#include <stdio.h>
#include <string.h>

/* The share that one frame has in a part's mean time. */
static const double smoothing = 0.05;

/* ---- Events ---- */

static bool concerns(const hg_history *history, const hg_log_line *line)
{
    /* A slot whose instance has gone is a stranger's from then on. */
    bool is_same_instance = history->has_instance && line->entity.index == history->entity.index &&
                            line->event != HG_EVENT_LOADING && line->event != HG_EVENT_CREATED;
    return is_same_instance || hg_entity_equal(line->entity, history->entity);
}

static void add_step(hg_history *history, const hg_log_line *line)
{
    history->steps[history->step_count++ % HG_HISTORY_LENGTH] = *line;
}

static void follow(hg_inspector *inspector, const hg_log_line *line)
{
    hg_history *history = &inspector->record.history;
    /* Going over old ground, whatever comes to the slot leads up to the chosen entity. */
    if (line->tick <= history->repeats_until && line->entity.index == history->entity.index &&
        !concerns(history, line)) {
        *history = (hg_history){
            .entity = line->entity, .type = line->type, .repeats_until = history->repeats_until};
    }
    if (!concerns(history, line)) {
        history->has_instance &= line->entity.index != history->entity.index;
        return;
    }
    add_step(history, line);
    history->entity = line->entity;
    if (line->event == HG_EVENT_CREATED || line->event == HG_EVENT_SHOWN) {
        history->has_instance = true;
    } else if (line->event == HG_EVENT_RELEASED) {
        history->has_instance = false;
    }
    if (inspector->runs_to_change) {
        inspector->runs_to_change = false;
        inspector->is_paused = true;
    }
}

void hg_record_recall(hg_record *record)
{
    size_t first = record->log_count > HG_LOG_LENGTH ? record->log_count - HG_LOG_LENGTH : 0;
    for (size_t i = first; i < record->log_count; i++) {
        const hg_log_line *line = &record->log[i % HG_LOG_LENGTH];
        if (hg_entity_equal(line->entity, record->history.entity)) {
            add_step(&record->history, line);
        }
    }
}

static void hear(hg_world *world, const hg_event *event, void *user)
{
    hg_inspector *inspector = user;
    hg_record *record = &inspector->record;
    hg_log_line *line = &record->log[record->log_count++ % HG_LOG_LENGTH];
    *line = (hg_log_line){.tick = hg_world_tick(world),
                          .event = event->event,
                          .entity = event->entity,
                          .parent = event->parent,
                          .type = event->type,
                          .reused = event->reused};
    if (event->reason) {
        snprintf(line->reason, sizeof line->reason, "%s", event->reason);
    }
    follow(inspector, line);
}

/* ---- Frames ---- */

static void take_sample(hg_inspector *inspector)
{
    hg_record *record = &inspector->record;
    size_t place = record->sample_count++ % HG_GRAPH_SAMPLES;
    hg_sample total = {0};
    for (hg_group group = 1; hg_group_describe(record->world, group); group++) {
        hg_graph *graphs = hg_grow(&inspector->allocator, record->graphs, &record->graph_capacity,
                                   (size_t)group + 1, sizeof *graphs);
        if (!graphs) {
            return; /* only a graph is lost */
        }
        hg_group_stats now = hg_group_get_stats(record->world, group);
        total.loading += now.loading;
        total.busy += now.pool.busy;
        total.idle += now.pool.idle;
        graphs[group].samples[place] = (hg_sample){now.loading, now.pool.busy, now.pool.idle};
        graphs[0].samples[place] = total;
        record->graphs = graphs;
    }
}

/* NULL if there is no room for another. */
static hg_part_time *find_part(hg_record *record, const char *name, bool is_system)
{
    hg_part_time *part = record->parts;
    for (; part < record->parts + record->part_count; part++) {
        if (part->is_system == is_system && strncmp(part->name, name, sizeof part->name - 1) == 0) {
            return part;
        }
    }
    if (record->part_count == HG_MAX_PARTS) {
        return NULL;
    }
    record->part_count++;
    snprintf(part->name, sizeof part->name, "%s", name);
    part->is_system = is_system;
    return part;
}

static void on_part(hg_world *world, const char *name, bool is_system, void *user)
{
    hg_inspector *inspector = user;
    hg_record *record = &inspector->record;
    hg_part_time *ended = record->running_part;
    if (ended) {
        double seconds = hg_seconds() - record->part_began;
        ended->mean_seconds +=
            (seconds - ended->mean_seconds) * (ended->mean_seconds > 0 ? smoothing : 1);
    }
    if (!name && hg_world_tick(world) != record->last_tick) {
        record->last_tick = hg_world_tick(world);
        inspector->is_stepping = false;
        if (record->last_tick % HG_TICKS_A_SAMPLE == 0) {
            take_sample(inspector);
        }
    }
    record->running_part = name ? find_part(record, name, is_system) : NULL;
    record->part_began = hg_seconds();
}

/* ---- Coming and going ---- */

static void on_destroy(hg_world *world, void *user)
{
    (void)world;
    hg_record_watch(user, NULL);
}

static void start_listening(hg_inspector *inspector)
{
    hg_record *record = &inspector->record;
    record->last_tick = hg_world_tick(record->world);
    hg_world_set_probe(record->world, &(hg_probe){on_part, on_destroy, inspector});
    for (uint32_t event = HG_EVENT_LOADING; event <= HG_EVENT_RELEASED; event++) {
        if (event != HG_EVENT_PROGRESS) {
            hg_subscriber subscriber = {.event = event, .hear = hear, .user = inspector};
            record->subscriptions[event] = hg_subscribe(record->world, &subscriber);
        }
    }
}

static void stop_listening(const hg_record *record)
{
    for (uint32_t event = HG_EVENT_LOADING; event <= HG_EVENT_RELEASED; event++) {
        hg_unsubscribe(record->world, record->subscriptions[event]);
    }
    hg_world_set_probe(record->world, NULL);
}

static void forget_world(hg_inspector *inspector)
{
    hg_free(&inspector->allocator, inspector->record.graphs);
    memset(&inspector->record, 0, sizeof inspector->record);
    inspector->is_stepping = false;
}

void hg_record_watch(hg_inspector *inspector, hg_world *world)
{
    hg_record *record = &inspector->record;
    if (record->world) {
        stop_listening(record);
        forget_world(inspector);
    }
    record->world = world;
    if (world) {
        start_listening(inspector);
    }
}

/* ---- Going back ---- */

/* Leaves the lines up to that tick at the start of the ring, and returns how many they are. */
static size_t keep_lines_until(hg_log_line *ring, size_t length, size_t count, uint64_t tick)
{
    size_t oldest = count > length ? count % length : 0;
    hg_log_line earlier[HG_LOG_LENGTH];
    memcpy(earlier, ring, length * sizeof *ring);
    size_t kept = 0;
    for (; kept < length && kept < count && earlier[(oldest + kept) % length].tick <= tick;
         kept++) {
        ring[kept] = earlier[(oldest + kept) % length];
    }
    return kept;
}

static void forget_after(hg_record *record, uint64_t tick)
{
    record->log_count = keep_lines_until(record->log, HG_LOG_LENGTH, record->log_count, tick);
    hg_history *history = &record->history;
    history->step_count =
        keep_lines_until(history->steps, HG_HISTORY_LENGTH, history->step_count, tick);
    if (history->step_count > 0) {
        const hg_log_line *last = &history->steps[history->step_count - 1];
        history->entity = last->entity;
        history->has_instance = last->event != HG_EVENT_LOADING && last->event != HG_EVENT_RELEASED;
    }
    if (!hg_entity_is_none(history->entity) && record->last_tick > history->repeats_until) {
        history->repeats_until = record->last_tick;
    }
    uint64_t samples = record->last_tick / HG_TICKS_A_SAMPLE - tick / HG_TICKS_A_SAMPLE;
    for (; samples > 0 && record->sample_count > 0; samples--) {
        size_t place = --record->sample_count % HG_GRAPH_SAMPLES;
        for (size_t i = 0; i < record->graph_capacity; i++) {
            record->graphs[i].samples[place] = (hg_sample){0};
        }
    }
}

void hg_inspector_leave_world(hg_inspector *inspector, const hg_world *world)
{
    hg_record *record = &inspector->record;
    record->is_away = world && record->world == world;
    if (record->is_away) {
        stop_listening(record);
    }
}

void hg_inspector_rejoin_world(hg_inspector *inspector, hg_world *world)
{
    hg_record *record = &inspector->record;
    if (!record->is_away) {
        return;
    }
    record->is_away = false;
    if (world != record->world) {
        forget_world(inspector);
        return;
    }
    if (hg_world_tick(world) < record->last_tick) {
        forget_after(record, hg_world_tick(world));
    }
    start_listening(inspector);
}
