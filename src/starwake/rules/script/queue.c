#include "queue.h"

#include "become.h"
#include "readings.h"

#include "starwake/rules/foes/foe_state.h"
#include "starwake/rules/scene/occasion.h"

#include <hangar/sort.h>

#include <string.h>

/* An event, and whom it has happened to. */
typedef struct news {
    const scene *all;
    const occasion *what;
    hg_entity subject;
    const entity_row *row, *other_row;
    bool is_relayed; /* to one of many, so a stage or mode hears it only if it names that one */
} news;

static void enqueue(const news *told, const entity_row *host, const reaction *entry)
{
    const hg_world *world = told->all->world;
    reaction_queue *queue = told->all->reactions;
    queued *items = queue->count < PATTERN_STEPS_A_TICK
                        ? hg_grow(&told->all->allocator, queue->items, &queue->capacity,
                                  queue->count + 1, sizeof *items)
                        : NULL;
    if (!items) {
        queue->is_flooded = true;
        return;
    }
    const occasion *what = told->what;
    const phases *phase = hg_get(world, told->subject, C_PHASES);
    uint8_t owner = player_number_of(world, told->subject);
    cast own = {entry,
                host,
                .self = {told->subject, .row = told->row},
                .other = {what->other, .row = told->other_row},
                .parent = hg_parent(world, told->subject),
                .damage = what->damage,
                .player = owner ? owner : what->player,
                .is_players = owner != 0,
                .ends_phase = what->event == ON_PHASE_BEATEN || what->event == ON_PHASE_EXPIRED,
                .phase_ticks = phase ? (uint32_t)(hg_world_tick(world) - phase->began) : 0};
    items[queue->count] =
        (queued){own, hg_entity_serial(world, told->subject), queue->count, queue->running};
    queue->items = items;
    queue->count++;
}

static bool is_named(const entity_row *row, const char *name)
{
    return !name[0] || (row && is_field_table(row->row.table) && row_is(row, name));
}

static bool is_set_off(const news *told, const entity_row *host, const reaction *entry)
{
    game_event event = told->what->event;
    bool is_stage = host->row.table == &stages_table;
    if (is_stage && entry->event == ON_STARTED &&
        run_skips_to_bosses(&told->all->status->options)) {
        return false;
    }
    bool is_stages_own = is_stage && ((entry->event == ON_STARTED && event == ON_STAGE_STARTED) ||
                                      (entry->event == ON_CLEARED && event == ON_STAGE_CLEARED));
    if (!is_stages_own &&
        (entry->event != event || (is_stage && (event == ON_STARTED || event == ON_CLEARED)))) {
        return false;
    }
    const char *signal = told->what->signal;
    return (!signal || !entry->signal[0] || strcmp(entry->signal, signal) == 0) &&
           (host == told->row || !told->is_relayed || entry->of[0]) &&
           is_named(told->row, entry->of) && is_named(told->other_row, entry->by);
}

static bool offer(const news *told, const entity_row *host, const reaction *entries, size_t count)
{
    bool is_any = false;
    for (size_t i = 0; i < count; i++) {
        if (is_set_off(told, host, &entries[i])) {
            is_any = true;
            enqueue(told, host, &entries[i]);
        }
    }
    return is_any;
}

/* The subject's row, its phase, the stage and the mode, in that order. Returns whether any
 * reacts. */
static bool tell(const news *told)
{
    const scene *all = told->all;
    const entity_row *row = told->row;
    const entity_row *mode = &all->mode->entity;
    const entity_row *stage = all->stage->row ? &all->stage->row->entity : NULL;
    const phases *present = hg_get(all->world, told->subject, C_PHASES);
    bool is_any = row != mode && offer(told, row, row->on.items, row->on.count);
    if (present) {
        const phase_entry *phase = &((const foe_row *)row)->phases.items[present->index];
        is_any |= offer(told, row, phase->on.items, phase->on.count);
    }
    is_any |= stage && offer(told, stage, stage->on.items, stage->on.count);
    return offer(told, mode, mode->on.items, mode->on.count) || is_any;
}

static int by_serial_then_place(const void *left, const void *right)
{
    const queued *a = left;
    const queued *b = right;
    return a->serial != b->serial ? (a->serial > b->serial) - (a->serial < b->serial)
                                  : (a->place > b->place) - (a->place < b->place);
}

static void sort_from(reaction_queue *queue, size_t first, size_t end)
{
    if (end > first + 1) {
        hg_sort(queue->items + first, end - first, sizeof *queue->items, by_serial_then_place);
    }
}

void queue_settle(reaction_queue *queue)
{
    for (size_t first = 0, end = 0; first < queue->count; first = ++end) {
        while (end < queue->count && queue->items[end].cast.reaction->event == ON_LEFT) {
            end++;
        }
        sort_from(queue, first, end);
    }
}

/* A signal happens to the stage, and to everything on the field. */
static void spread_signal(news told)
{
    const scene *all = told.all;
    reaction_queue *queue = all->reactions;
    told.subject = all->root;
    told.row = &all->mode->entity;
    tell(&told);

    size_t first = queue->count;
    told.is_relayed = true;
    for (size_t number = 0; number < hg_tables_total(all->tables) && !queue->is_flooded; number++) {
        if (all->rows[number].shown == 0) {
            continue;
        }
        hg_query query = {.filter = {.type = all->rows[number].type, .required = {C_HISTORY}}};
        told.row = (const entity_row *)hg_tables_row(all->tables, number);
        while (hg_query_next(all->world, &query)) {
            told.subject = query.entity;
            /* Only bosses of one row can differ in what they hear. */
            if (!tell(&told) && !hg_has(all->world, query.entity, C_PHASES)) {
                break;
            }
        }
    }
    sort_from(queue, first, queue->count);
}

static void relay_to_fittings(news told)
{
    const hg_world *world = told.all->world;
    hg_entity ship = told.subject;
    told.is_relayed = true;
    while (told.subject = hg_next_descendant(world, ship, told.subject),
           !hg_entity_is_none(told.subject)) {
        told.row = hg_entity_type_data(world, told.subject);
        bool hears = told.row->row.table == &weapons_table || told.row->row.table == &modules_table;
        if (hears && hg_is_shown(world, told.subject)) {
            tell(&told);
        }
    }
}

static void hear_occasion(hg_world *world, const hg_event *event, void *user)
{
    occasion what;
    memcpy(&what, event->data.bytes, sizeof what);
    const entity_row *row = hg_entity_type_data(world, event->entity);
    const entity_row *other_row = hg_entity_type_data(world, what.other);
    news told = {user, &what, event->entity, row ? row : what.row, other_row, false};
    if (what.event == ON_SIGNAL) {
        told.other_row = other_row ? other_row : what.row;
        spread_signal(told);
        return;
    }
    tell(&told);
    if (is_aircraft_event(what.event)) {
        relay_to_fittings(told);
    }
}

/* ---- Comings and goings ---- */

static void hear_lifecycle(hg_world *world, const hg_event *event, void *user)
{
    const scene *all = user;
    const entity_row *row = hg_type_describe(world, event->type)->data;
    row_use *use = &all->rows[row->row.number];
    if (event->event != HG_EVENT_SHOWN) {
        use->loading += event->event == HG_EVENT_LOADING;
        use->shown -= event->event == HG_EVENT_HIDDEN;
        return;
    }
    use->shown++;
    if (is_new_form(event)) {
        become_finish(all, event);
    }
    if (all->reaction_type && hg_has(world, event->entity, C_HISTORY)) {
        occasion what = {.event = is_new_form(event) ? ON_BECAME : ON_SHOWN};
        tell(&(news){all, &what, event->entity, row, NULL, false});
    }
}

bool queue_listen(scene *all)
{
    static const uint32_t lifecycle[] = {HG_EVENT_LOADING, HG_EVENT_SHOWN, HG_EVENT_HIDDEN};
    hg_subscriber listener = {.hear = hear_lifecycle, .user = all};
    for (size_t i = 0; i < sizeof lifecycle / sizeof *lifecycle; i++) {
        listener.event = lifecycle[i];
        if (!hg_subscribe(all->world, &listener)) {
            return false;
        }
    }
    return !all->reaction_type ||
           hg_subscribe(all->world, &(hg_subscriber){EVENT_OCCASION, hear_occasion, all, NULL});
}
