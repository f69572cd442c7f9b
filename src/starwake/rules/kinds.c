#include "kinds.h"

#include "starwake/rules/scene/kind.h"

extern const entity_kind aircraft_kind, asteroid_kind, beam_kind, bullet_kind, foe_kind,
    formation_kind, mode_kind, module_kind, pattern_kind, pickup_kind, plain_part_kind,
    spawner_kind, stage_kind, weapon_kind;

/* The Lab offers them in this order. */
const entity_kind *const entity_kinds[] = {
    &weapon_kind,   &bullet_kind,     &asteroid_kind, &foe_kind,     &pickup_kind,
    &aircraft_kind, &plain_part_kind, &module_kind,   &pattern_kind, &formation_kind,
    &spawner_kind,  &stage_kind,      &mode_kind,     &beam_kind,    NULL};

/* The kinds' tables, and those that describe no entity. */
const hg_table *const game_tables[] = {
    &modes_table,      &difficulties_table, &hg_groups_table,      &aircraft_table,
    &thrusters_table,  &armors_table,       &weapons_table,        &modules_table,
    &bullets_table,    &beams_table,        &pickups_table,        &asteroids_table,
    &spawners_table,   &enemies_table,      &ground_targets_table, &islands_table,
    &bosses_table,     &parts_table,        &paths_table,          &patterns_table,
    &formations_table, &stages_table,       &sprites_table,        &effects_table,
    &backdrops_table,  &sounds_table,       &music_table,          &interface_table,
    &strings_table,    &fonts_table,        &variables_table,      NULL,
};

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
