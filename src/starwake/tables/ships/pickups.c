#include "starwake/tables/reactions.h"

static const hg_field module_fields[] = {
    {HG_FIELD(module_row, entity, HG_FIELD_EMBEDDED), .fields = entity_row_fields,
     .initial = "{\"group\": \"parts\", \"load_priority\": 30}"},
    {HG_FIELD(module_row, body, HG_FIELD_EMBEDDED), .fields = body_field_list},
    {HG_LIST_FIELD(module_row, mounts, HG_FIELD_ID), .required = true, .min_count = 1,
     .max_count = 16,
     .help = "The aircraft's points where it may attach. It takes the first that is free."},
    {HG_FIELD(module_row, weapon, HG_FIELD_REFERENCE), .target = "weapons",
     .help = "A gun of its own, which fires with the aircraft's."},
    {HG_FIELD(module_row, focus_pull, HG_FIELD_FLOAT), .max = 1,
     .help = "How far it draws in towards the aircraft's middle while focusing, from 0 to 1."},
    {HG_FIELD(module_row, lifetime, HG_FIELD_FLOAT), .max = MAX_SECONDS, .unit = "s",
     .help = "It goes after this long, or with the stage, and blinks before; 0 for never. Another "
             "that finds no free mount renews the oldest."},
    {HG_FIELD(module_row, shield, HG_FIELD_BOOL),
     .help = "It is destroyed in place of the aircraft's next wound."},
    {HG_FIELD(module_row, stealable, HG_FIELD_BOOL),
     .help = "An enemy that `steals` can carry it off."},
    {0}};

static bool has_a_mount(const aircraft_row *aircraft, const module_row *module)
{
    for (size_t i = 0; i < module->mounts.count; i++) {
        if (find_point(&aircraft->entity, module->mounts.items[i])) {
            return true;
        }
    }
    return false;
}

static void check_module(const hg_check *check, const void *row)
{
    const module_row *module = row;
    check_entity(check, row);
    check_immunity(check, &module->body.immune_to);
    if (module->weapon) {
        check_point(check, HG_AT(module->weapon), &module->entity, module->weapon->point);
    }
    /* An aircraft may well lack a mount. One that all of them lack is a slip, unless a mod has
     * replaced them and never drops this module. */
    if (!hg_check_is_reached(check, module)) {
        return;
    }
    const aircraft_row *aircraft = hg_tables_rows(check->tables, &aircraft_table);
    size_t count = hg_tables_count(check->tables, &aircraft_table);
    for (size_t i = 0; i < count; i++) {
        if (!hg_check_can_follow(check, &aircraft[i]) || has_a_mount(&aircraft[i], module)) {
            return;
        }
    }
    if (count != 0) {
        check_point(check, HG_AT(module->mounts.items[0]), &aircraft->entity,
                    module->mounts.items[0]);
    }
}

const hg_table modules_table = {"modules", sizeof(module_row), module_fields, .check = check_module,
                                .help = "What a pickup attaches to the aircraft: drones, docks and "
                                        "shields. One with a hit circle stops bullets."};

static const hg_field pickup_fields[] = {
    {HG_FIELD(pickup_row, entity, HG_FIELD_EMBEDDED), .fields = entity_row_fields,
     .initial = "{\"group\": \"pickups\", \"load_priority\": 50}"},
    {HG_FIELD(pickup_row, name, HG_FIELD_TEXT), .cosmetic = true,
     .help = "Pops up when it is collected: a key in the strings, or the words themselves."},
    {HG_FIELD(pickup_row, radius, HG_FIELD_FLOAT), .min = 1, .max = 200, .initial = "16",
     .unit = "units", .help = "It is collected when this circle meets the aircraft's hull."},
    {HG_FIELD(pickup_row, speed, HG_FIELD_FLOAT), .min = 1, .max = MAX_UNITS, .initial = "90",
     .unit = "units/s", .help = "How fast it falls."},
    {HG_FIELD(pickup_row, magnet_speed, HG_FIELD_FLOAT), .max = MAX_UNITS, .initial = "420",
     .unit = "units/s", .help = "How fast it flies to an aircraft that is near; 0 if it does not."},
    {HG_FIELD(pickup_row, score, HG_FIELD_INT), .max = MAX_POINTS,
     .help = "Points for collecting it."},
    {HG_FIELD(pickup_row, source, HG_FIELD_ID),
     .help = "What its points, and those of its reactions, count as in the summary's `score_by`; "
             "with none, `pickups`."},
    {HG_FIELD(pickup_row, chain, HG_FIELD_INT), .max = 1000,
     .help = "It adds to the chain as so many kills would."},
    {HG_FIELD(pickup_row, power, HG_FIELD_INT), .max = MAX_POWER,
     .help = "Power that it adds: so many levels, unless the mode has `power_costs`."},
    {HG_FIELD(pickup_row, repair, HG_FIELD_INT), .max = MAX_STRENGTH,
     .help = "Hit points that it restores."},
    {HG_FIELD(pickup_row, bombs, HG_FIELD_INT), .max = 99, .help = "Bombs that it adds."},
    {HG_FIELD(pickup_row, lives, HG_FIELD_INT), .max = 99, .help = "Lives that it adds."},
    {HG_FIELD(pickup_row, weapon, HG_FIELD_REFERENCE), .target = "weapons",
     .help = "Replaces the aircraft's first weapon, at that weapon's point. If it is the same, it "
             "adds a power level."},
    {HG_FIELD(pickup_row, module, HG_FIELD_REFERENCE), .target = "modules",
     .help = "Attaches to the aircraft, if one of its mounts is free."},
    {HG_FIELD(pickup_row, thruster, HG_FIELD_REFERENCE), .target = "thrusters",
     .help = "Replaces the aircraft's thruster, at that thruster's point."},
    {HG_FIELD(pickup_row, effect, HG_FIELD_REFERENCE), .target = "effects", .cosmetic = true,
     .help = "Shown when it is collected."},
    {0}};

const hg_table pickups_table = {"pickups", sizeof(pickup_row), pickup_fields, .check = check_entity,
                                .help = "What enemies drop. One row may give several things."};
