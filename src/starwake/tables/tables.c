#include "tables.h"

const hg_table *const game_tables[] = {
    &modes_table,     &difficulties_table, &groups_table,  &aircraft_table,       &thrusters_table,
    &armors_table,    &weapons_table,      &modules_table, &bullets_table,        &pickups_table,
    &asteroids_table, &spawners_table,     &enemies_table, &ground_targets_table, &islands_table,
    &bosses_table,    &parts_table,        &paths_table,   &patterns_table,       &formations_table,
    &stages_table,    &sprites_table,      &effects_table, &backdrops_table,      &sounds_table,
    &music_table,     &interface_table,    &strings_table, &fonts_table,          NULL};
