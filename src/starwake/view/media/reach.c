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
    const void *menu, *hidden_backdrop, *route,
        *branches; /* members that this stage will not use */
} walk;

typedef HG_LIST(char) any_list;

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

static void visit_fields(walk *trip, const hg_field *fields, const char *base);

static void visit_value(walk *trip, const hg_field *field, const char *value)
{
    if (field->type == HG_FIELD_REFERENCE) {
        const void *row;
        memcpy(&row, value, sizeof row);
        find(trip, row);
    } else {
        visit_fields(trip, field->fields, value);
    }
}

static void visit_value_or_list(walk *trip, const hg_field *field, const char *member)
{
    if (!field->list) {
        visit_value(trip, field, member);
        return;
    }
    any_list list;
    memcpy(&list, member, sizeof list);
    size_t size = field->type == HG_FIELD_REFERENCE ? sizeof(void *) : field->size;
    for (size_t i = 0; i < list.count; i++) {
        visit_value(trip, field, list.items + i * size);
    }
}

static void visit_entries(walk *trip, const hg_field *field, const char *member)
{
    any_list entries;
    memcpy(&entries, member, sizeof entries);
    bool shares_struct_with_id = field->type == HG_FIELD_OBJECT && !field->list;
    size_t offset = shares_struct_with_id ? 0 : sizeof(const char *);
    for (size_t i = 0; i < entries.count; i++) {
        visit_value_or_list(trip, field, entries.items + i * field->entry_size + offset);
    }
}

static void visit_fields(walk *trip, const hg_field *fields, const char *base)
{
    for (const hg_field *field = fields; field->name; field++) {
        const char *member = base + field->offset;
        bool leads_on = field->type == HG_FIELD_REFERENCE || field->fields;
        if (!leads_on || member == trip->menu || member == trip->hidden_backdrop ||
            member == trip->route || member == trip->branches) {
            continue;
        }
        if (field->entry_size) {
            visit_entries(trip, field, member);
        } else {
            visit_value_or_list(trip, field, member);
        }
    }
}

static void find_whole_table(walk *trip, const hg_tables *tables, const hg_table *table)
{
    const char *rows = hg_tables_rows(tables, table);
    for (size_t i = 0; i < hg_tables_count(tables, table); i++) {
        find(trip, rows + i * table->size);
    }
}

static void find_roots(walk *trip, const hg_tables *tables, const run_status *status)
{
    const run_options *options = &status->options;
    const interface_row *interface = hg_tables_find(tables, &interface_table, INTERFACE_ID);
    trip->menu = &interface->menu;
    trip->route = &options->mode->stages;
    trip->branches = status->stage.row ? &status->stage.row->next : NULL;
    if (status->stage.row && status->stage.row->backdrop) {
        trip->hidden_backdrop = &options->mode->backdrop;
    }
    find(trip, interface);
    find(trip, options->mode);
    for (size_t i = 0; i < status->player_count; i++) {
        find(trip, status->players[i].aircraft);
    }
    find(trip, options->pattern);
    find(trip, status->stage.row);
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
        visit_fields(&trip, trip.from->table->fields, (const char *)trip.from);
    }
    hg_free(NULL, trip.places);
    return keep_only_files(&trip, with_audio);
}
