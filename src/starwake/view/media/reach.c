#include "reach.h"

#include <hangar/sort.h>

#include <string.h>

/* An entity's picture has its row's own load_priority. */
enum {
    PRIORITY_EFFECT = 80,
    PRIORITY_SCENERY = 50,
    PRIORITY_SOUND = 30,
    PRIORITY_MUSIC = 20
};

/* `found` is both the result and the queue of rows to visit, so a long chain of references needs no
 * deep recursion. */
typedef struct walk {
    reached_row *found;
    size_t count;
    size_t *places; /* by hg_row.number: its index in `found`, plus one */
    const hg_row *from;
    value_visitor references;
} walk;

static int priority_of(const hg_row *row, const hg_row *from)
{
    if (row->table == &music_table) {
        return PRIORITY_MUSIC;
    }
    if (row->table == &sounds_table) {
        return PRIORITY_SOUND;
    }
    if (from && is_field_table(from->table)) {
        return ((const entity_row *)from)->load_priority;
    }
    return from && from->table == &effects_table ? PRIORITY_EFFECT : PRIORITY_SCENERY;
}

static void find(walk *trip, const void *any_row)
{
    const hg_row *row = any_row;
    if (!row) {
        return;
    }
    if (!trip->places[row->number]) {
        trip->found[trip->count++] = (reached_row){.row = row};
        trip->places[row->number] = trip->count;
    }
    reached_row *entry = &trip->found[trip->places[row->number] - 1];
    int priority = priority_of(row, trip->from);
    entry->priority = priority > entry->priority ? priority : entry->priority;
}

static void follow_reference(const hg_field *field, const void *value, void *trip)
{
    (void)field;
    const void *row;
    memcpy(&row, value, sizeof row);
    find(trip, row);
}

static void find_whole_table(walk *trip, const hg_tables *tables, const hg_table *table)
{
    for (size_t i = 0; i < hg_tables_count(tables, table); i++) {
        find(trip, table_row_at(tables, table, i));
    }
}

static void find_roots(walk *trip, const hg_tables *tables, const run_status *status)
{
    const run_options *options = &status->options;
    const interface_row *interface = hg_tables_find(tables, &interface_table, INTERFACE_ID);
    const stage_row *stage = status->stage.row;
    /* The stage has no use for the menus, for other stages, or for a sky that its own hides. */
    trip->references = (value_visitor){
        HG_FIELD_REFERENCE, follow_reference, trip,
        .skipped = {&interface->menu, &options->mode->stages, stage ? &stage->next : NULL,
                    stage && stage->backdrop ? &options->mode->backdrop : NULL}};
    find(trip, interface);
    find(trip, options->mode);
    for (size_t i = 0; i < status->player_count; i++) {
        find(trip, status->players[i].aircraft);
    }
    find(trip, options->pattern);
    find(trip, stage);
    if (options->mode->spawner && !options->empty_field) {
        find_whole_table(trip, tables, &asteroids_table);
    }
    if (status->stage.number > 1) { /* the ship may bring any of these from an earlier stage */
        find_whole_table(trip, tables, &weapons_table);
        find_whole_table(trip, tables, &modules_table);
        find_whole_table(trip, tables, &thrusters_table);
    }
}

static int by_priority(const void *a, const void *b)
{
    const reached_row *first = a;
    const reached_row *second = b;
    if (first->priority != second->priority) {
        return second->priority - first->priority;
    }
    return (first->row->number > second->row->number) - (first->row->number < second->row->number);
}

static reached_rows keep_only_files(const walk *trip, bool with_audio)
{
    reached_rows files = {trip->found, 0};
    for (size_t i = 0; i < trip->count; i++) {
        const hg_table *table = trip->found[i].row->table;
        bool is_audio = table == &sounds_table || table == &music_table;
        if (table == &sprites_table || (is_audio && with_audio)) {
            files.items[files.count++] = trip->found[i];
        }
    }
    hg_sort(files.items, files.count, sizeof *files.items, by_priority);
    return files;
}

reached_rows reach_from_stage(const hg_tables *tables, const run_status *status, bool with_audio)
{
    size_t total = hg_tables_total(tables);
    walk trip = {.found = hg_allocate(NULL, total, sizeof *trip.found),
                 .places = hg_allocate(NULL, total, sizeof *trip.places)};
    if (!trip.found || !trip.places) {
        hg_free(NULL, trip.found);
        hg_free(NULL, trip.places);
        return (reached_rows){0};
    }
    find_roots(&trip, tables, status);
    for (size_t i = 0; i < trip.count; i++) {
        trip.from = trip.found[i].row;
        visit_values(trip.from, &trip.references);
    }
    hg_free(NULL, trip.places);
    return keep_only_files(&trip, with_audio);
}
