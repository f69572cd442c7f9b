#include "score_browser.h"

#include "starwake/screens/screen.h"

#include <string.h>

static bool agree_on(const score_table *a, const score_table *b, int facet)
{
    switch (facet) {
    case FACET_RULES:
        return strcmp(a->data_hash, b->data_hash) == 0;
    case FACET_MODE:
        return strcmp(a->mode, b->mode) == 0;
    case FACET_STAGE:
        return strcmp(a->stage, b->stage) == 0 && a->from_boss == b->from_boss;
    default:
        return strcmp(a->difficulty, b->difficulty) == 0;
    }
}

/* How many facets agree, counted from the first. */
static int depth_of_agreement(const score_table *a, const score_table *b)
{
    int depth = 0;
    while (depth < FACET_COUNT && agree_on(a, b, depth)) {
        depth++;
    }
    return depth;
}

/* The first table that agrees to that depth; `count` if none does. */
static size_t find(const score_shelf *shelf, const score_table *table, int depth)
{
    size_t index = 0;
    while (index < shelf->count && depth_of_agreement(&shelf->tables[index], table) < depth) {
        index++;
    }
    return index;
}

static bool add(score_shelf *shelf, const score_table *table)
{
    if (find(shelf, table, FACET_COUNT) < shelf->count) {
        return true;
    }
    score_table *tables =
        hg_grow(NULL, shelf->tables, &shelf->capacity, shelf->count + 1, sizeof *tables);
    if (tables) {
        shelf->tables = tables;
        tables[shelf->count++] = *table;
    }
    return tables != NULL;
}

static bool add_mode(score_shelf *shelf, const app *self, const mode_row *mode,
                     const score_table *rules)
{
    const difficulty_row *levels = hg_tables_rows(self->loaded.tables, &difficulties_table);
    const stage_row *stage = mode->stage ? mode->stage : stage_after(self->loaded.tables, NULL);
    bool worked = true;
    for (size_t i = 0; i < hg_tables_count(self->loaded.tables, &difficulties_table); i++) {
        score_table table = records_table(mode, stage, &levels[i]);
        memcpy(table.data_hash, rules->data_hash, sizeof table.data_hash);
        bool is_usual = &levels[i] == mode->difficulty;
        if (is_usual && mode->entity.row.index == 0) {
            shelf->shown = shelf->count;
        }
        worked = worked && ((mode->fixed_difficulty && !is_usual) || add(shelf, &table));
    }
    return worked;
}

bool score_shelf_fill(score_shelf *shelf, const app *self)
{
    const records *kept = &self->kept;
    const mode_row *modes = hg_tables_rows(self->loaded.tables, &modes_table);
    score_table rules = {0};
    records_put_data_hash(self, &rules);
    bool worked = hg_tables_count(self->loaded.tables, &modes_table) > 0 || add(shelf, &rules);
    for (size_t i = 0; i < hg_tables_count(self->loaded.tables, &modes_table); i++) {
        worked = worked && add_mode(shelf, self, &modes[i], &rules);
    }
    for (size_t i = 0; i < kept->board.count; i++) {
        worked = worked && add(shelf, &kept->board.entries[i].table);
    }
    size_t latest = find(shelf, &kept->latest.table, FACET_COUNT);
    if (latest < shelf->count && agree_on(&kept->latest.table, &rules, FACET_RULES)) {
        shelf->shown = latest;
    }
    return worked;
}

void score_shelf_free(score_shelf *shelf)
{
    hg_free(NULL, shelf->tables);
    *shelf = (score_shelf){0};
}

/* The first table with the facet's previous or next value; with its present one, if it has no
 * other.
 */
static size_t neighbour(const score_shelf *shelf, int facet, menu_event event)
{
    const score_table *shown = &shelf->tables[shelf->shown];
    size_t index = find(shelf, shown, facet + 1);
    do {
        index = menu_step(index, shelf->count, event);
    } while (depth_of_agreement(&shelf->tables[index], shown) < facet ||
             find(shelf, &shelf->tables[index], facet + 1) != index);
    return index;
}

bool score_shelf_has_choice(const score_shelf *shelf, score_facet facet)
{
    for (size_t i = 0; i < shelf->count; i++) {
        if (depth_of_agreement(&shelf->tables[i], &shelf->tables[shelf->shown]) == (int)facet) {
            return true;
        }
    }
    return false;
}

static int likeness(const score_table *a, const score_table *b)
{
    int sum = 0;
    for (int facet = 0; facet < FACET_COUNT; facet++) {
        sum = 2 * sum + agree_on(a, b, facet);
    }
    return sum;
}

void score_shelf_step(score_shelf *shelf, score_facet facet, menu_event event)
{
    const score_table *before = &shelf->tables[shelf->shown];
    size_t best = neighbour(shelf, (int)facet, event);
    for (size_t i = best + 1; i < shelf->count; i++) {
        const score_table *other = &shelf->tables[i];
        if (depth_of_agreement(other, &shelf->tables[best]) > (int)facet &&
            likeness(other, before) > likeness(&shelf->tables[best], before)) {
            best = i;
        }
    }
    shelf->shown = best;
}
