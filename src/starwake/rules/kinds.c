#include "kinds.h"

#include "starwake/rules/scene/kind.h"

#include <assert.h>
#include <string.h>

extern const entity_kind aircraft_kind, asteroid_kind, beam_kind, bullet_kind, foe_kind,
    formation_kind, mode_kind, module_kind, pattern_kind, pickup_kind, plain_part_kind,
    spawner_kind, stage_kind, weapon_kind;

const entity_kind *const entity_kinds[] = {
    &mode_kind,   &aircraft_kind, &plain_part_kind, &weapon_kind,   &module_kind,
    &bullet_kind, &beam_kind,     &pickup_kind,     &asteroid_kind, &spawner_kind,
    &foe_kind,    &pattern_kind,  &formation_kind,  &stage_kind,    NULL};

/* Those that describe no entity. */
static const hg_table *const other_tables[] = {
    &paths_table,   &difficulties_table, &variables_table, &hg_groups_table,
    &sprites_table, &effects_table,      &backdrops_table, &sounds_table,
    &music_table,   &interface_table,    &strings_table,   &fonts_table,
    NULL,
};

const hg_table *const *all_tables(void)
{
    static const hg_table *tables[MAX_TABLES + 1];
    static size_t count;
    if (count == 0) {
        for (const entity_kind *const *kind = entity_kinds; *kind; kind++) {
            for (size_t i = 0; i < MAX_KIND_TABLES && (*kind)->tables[i]; i++) {
                tables[count++] = (*kind)->tables[i];
            }
        }
        assert(count + sizeof other_tables / sizeof *other_tables <= MAX_TABLES);
        memcpy(tables + count, other_tables, sizeof other_tables);
    }
    return tables;
}

const entity_kind *kind_of_table(const hg_table *table)
{
    for (const entity_kind *const *kind = entity_kinds; *kind; kind++) {
        for (size_t i = 0; i < MAX_KIND_TABLES; i++) {
            if ((*kind)->tables[i] == table) {
                return *kind;
            }
        }
    }
    return NULL;
}
