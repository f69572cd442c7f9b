/* Looking things up in loaded tables. */
#include "tables.h"

#include <assert.h>

enum {
    GUESS_LIMIT = 1000000
};

hg_site hg_load_site(const hg_tables *tables, const char *name, hg_spot spot)
{
    return (hg_site){.diagnostics = tables->diagnostics, .spot = spot, .name = name};
}

bool hg_may_guess(size_t *guesses, size_t count)
{
    if (*guesses > GUESS_LIMIT) {
        return false;
    }
    *guesses += count;
    return true;
}

static const hg_sheet *sheet_of(const hg_tables *tables, const hg_table *table)
{
    size_t index = 0;
    while (tables->sheets[index].table != table) {
        index++;
        assert(index < tables->sheet_count && "that table was not loaded");
    }
    return &tables->sheets[index];
}

const void *hg_tables_find(const hg_tables *tables, const hg_table *table, const char *id)
{
    const hg_draft *draft = hg_map_get(&sheet_of(tables, table)->by_id, id);
    return draft ? draft->row : NULL;
}

const void *hg_tables_rows(const hg_tables *tables, const hg_table *table)
{
    return sheet_of(tables, table)->rows;
}

size_t hg_tables_count(const hg_tables *tables, const hg_table *table)
{
    return sheet_of(tables, table)->row_count;
}

const hg_table *const *hg_tables_describe(const hg_tables *tables)
{
    return tables->layouts.tables;
}

size_t hg_tables_total(const hg_tables *tables)
{
    return tables->row_count;
}

const hg_row *hg_tables_row(const hg_tables *tables, size_t number)
{
    assert(number < tables->row_count);
    return tables->rows[number]->row;
}

const hg_mod *hg_tables_mod(const hg_tables *tables, size_t index)
{
    return index < tables->layer_count ? &tables->layers[index]->mod : NULL;
}

size_t hg_table_index_or_report(const hg_table *const *all, const char *name, const hg_site *site)
{
    size_t index = hg_table_index(all, hg_name_fold(name).text);
    if (all[index]) {
        hg_name_compare_spelling(site, name, all[index]->name);
        return index;
    }
    hg_suggestion guess = {.word = name};
    hg_buffer names = hg_site_buffer(site);
    for (size_t i = 0; all[i]; i++) {
        hg_suggestion_offer(&guess, all[i]->name);
        hg_buffer_format(&names, "%s%s", i ? ", " : "; expected one of ", all[i]->name);
    }
    hg_site_error(site, "there is no table \"%.100s\"%s", name,
                  guess.text[0] ? guess.text : hg_buffer_text(&names));
    hg_buffer_free(&names);
    return index;
}
