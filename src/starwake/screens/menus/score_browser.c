#include "score_browser.h"

#include <string.h>

static bool agree_on(const score_table *a, const score_table *b, int facet)
{
    switch (facet) {
    case FACET_RULES:
        return score_tables_share_rules(a, b);
    case FACET_MODE:
        return strcmp(a->mode, b->mode) == 0;
    case FACET_PLAYERS:
        return a->is_for_two == b->is_for_two;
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
static size_t find(const score_browser *browser, const score_table *table, int depth)
{
    size_t index = 0;
    while (index < browser->count && depth_of_agreement(&browser->tables[index], table) < depth) {
        index++;
    }
    return index;
}

static bool add(score_browser *browser, const score_table *table)
{
    if (find(browser, table, FACET_COUNT) < browser->count) {
        return true;
    }
    score_table *tables =
        hg_grow(NULL, browser->tables, &browser->capacity, browser->count + 1, sizeof *tables);
    if (tables) {
        browser->tables = tables;
        tables[browser->count++] = *table;
    }
    return tables != NULL;
}

static bool add_mode(score_browser *browser, const score_records *records, const mode_row *mode,
                     const score_table *rules)
{
    const difficulty_row *levels = hg_tables_rows(ui_tables(records->page), &difficulties_table);
    const stage_row *stage = mode_first_stage(ui_tables(records->page), mode);
    if (!mode_is_playable(ui_tables(records->page), mode)) {
        return true;
    }
    bool worked = true;
    for (size_t i = 0; i < hg_tables_count(ui_tables(records->page), &difficulties_table); i++) {
        score_table table = records_table(mode, stage, &levels[i]);
        memcpy(table.data_hash, rules->data_hash, sizeof table.data_hash);
        table.rules_level = rules->rules_level;
        bool is_usual = &levels[i] == mode->difficulty;
        if (is_usual && mode->entity.row.index == 0) {
            browser->shown = browser->count;
        }
        worked = worked && ((mode->fixed_difficulty && !is_usual) || add(browser, &table));
    }
    return worked;
}

bool score_browser_fill(score_browser *browser, const score_records *records)
{
    const mode_row *modes = hg_tables_rows(ui_tables(records->page), &modes_table);
    score_table rules = {0};
    records_put_rules(records, &rules);
    bool worked =
        hg_tables_count(ui_tables(records->page), &modes_table) > 0 || add(browser, &rules);
    for (size_t i = 0; i < hg_tables_count(ui_tables(records->page), &modes_table); i++) {
        worked = worked && add_mode(browser, records, &modes[i], &rules);
    }
    for (size_t i = 0; i < records->board.count; i++) {
        worked = worked && add(browser, &records->board.entries[i].table);
    }
    size_t latest = find(browser, &records->latest.table, FACET_COUNT);
    if (latest < browser->count && agree_on(&records->latest.table, &rules, FACET_RULES)) {
        browser->shown = latest;
    }
    return worked;
}

void score_browser_free(score_browser *browser)
{
    hg_free(NULL, browser->tables);
    *browser = (score_browser){0};
}

/* The first table with the facet's previous or next value; with its present one, if it has no
 * other.
 */
static size_t neighbour(const score_browser *browser, int facet, menu_event event)
{
    const score_table *shown = &browser->tables[browser->shown];
    size_t index = find(browser, shown, facet + 1);
    do {
        index = menu_step(index, browser->count, event);
    } while (depth_of_agreement(&browser->tables[index], shown) < facet ||
             find(browser, &browser->tables[index], facet + 1) != index);
    return index;
}

bool score_browser_has_choice(const score_browser *browser, score_facet facet)
{
    for (size_t i = 0; i < browser->count; i++) {
        if (depth_of_agreement(&browser->tables[i], &browser->tables[browser->shown]) ==
            (int)facet) {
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

void score_browser_step(score_browser *browser, score_facet facet, menu_event event)
{
    const score_table *before = &browser->tables[browser->shown];
    size_t best = neighbour(browser, (int)facet, event);
    for (size_t i = best + 1; i < browser->count; i++) {
        const score_table *other = &browser->tables[i];
        if (depth_of_agreement(other, &browser->tables[best]) > (int)facet &&
            likeness(other, before) > likeness(&browser->tables[best], before)) {
            best = i;
        }
    }
    browser->shown = best;
}
