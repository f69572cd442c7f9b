#include "starwake/tables/reactions.h"

static const hg_field thruster_fields[] = {
    {HG_FIELD(thruster_row, entity, HG_FIELD_EMBEDDED), .fields = entity_row_fields,
     .initial = "{\"group\": \"parts\", \"load_priority\": 30}"},
    {HG_FIELD(thruster_row, point, HG_FIELD_ID), .initial = "\"thruster\"",
     .help = "The aircraft's point where it attaches."},
    {HG_FIELD(thruster_row, speed, HG_FIELD_FLOAT), .min = 1, .max = MAX_UNITS, .required = true,
     .unit = "units/s", .help = "The aircraft's speed."},
    {HG_FIELD(thruster_row, focus_scale, HG_FIELD_FLOAT), .min = 0.05, .max = 1, .initial = "0.45",
     .help = "The share of that speed left while focusing."},
    {0}};

const hg_table thrusters_table = {"thrusters", sizeof(thruster_row), thruster_fields,
                                  .check = check_entity, .help = "An aircraft's engine."};

static const hg_field armor_fields[] = {
    {HG_FIELD(armor_row, entity, HG_FIELD_EMBEDDED), .fields = entity_row_fields,
     .initial = "{\"group\": \"parts\", \"load_priority\": 30}"},
    {HG_FIELD(armor_row, point, HG_FIELD_ID), .initial = "\"armor\"",
     .help = "The aircraft's point where it attaches."},
    {HG_FIELD(armor_row, max_hp, HG_FIELD_INT), .min = 1, .max = MAX_STRENGTH, .required = true,
     .help = "Added to the aircraft's hit points."},
    {HG_FIELD(armor_row, defense, HG_FIELD_INT), .max = MAX_STRENGTH,
     .help = "Added to the aircraft's defence."},
    {0}};

const hg_table armors_table = {
    "armors", sizeof(armor_row), armor_fields, .check = check_entity,
    .help = "Plates. An aircraft's hit points and defence are the sums over its armour."};

static const hg_field bomb_field_list[] = {
    {HG_FIELD(bomb_fields, attack, HG_FIELD_INT), .max = MAX_STRENGTH, .initial = "1200",
     .help = "What it strikes everything on the field with."},
    {HG_FIELD(bomb_fields, safety, HG_FIELD_FLOAT), .min = 0.1, .max = 60, .initial = "2",
     .unit = "s", .help = "How long the aircraft is then safe, and cannot bomb again."},
    {HG_FIELD(bomb_fields, pattern, HG_FIELD_REFERENCE), .target = "patterns",
     .help = "Fired from the aircraft, as the player's."},
    {HG_FIELD(bomb_fields, effect, HG_FIELD_REFERENCE), .target = "effects", .cosmetic = true,
     .help = "Shown at the aircraft."},
    {0}};

static const hg_field aircraft_fields[] = {
    {HG_FIELD(aircraft_row, entity, HG_FIELD_EMBEDDED), .fields = entity_row_fields,
     .initial = "{\"group\": \"aircraft\", \"load_priority\": 90}"},
    {HG_FIELD(aircraft_row, name, HG_FIELD_TEXT), .cosmetic = true,
     .help = "Its name: a key in the strings, or the words themselves."},
    {HG_FIELD(aircraft_row, description, HG_FIELD_TEXT), .cosmetic = true,
     .help = "A line for ship select: a key in the strings, or the words themselves."},
    {HG_FIELD(aircraft_row, order, HG_FIELD_INT), .min = -1000, .max = 1000, .initial = "100",
     .cosmetic = true, .help = "Its place in ship select."},
    {HG_FIELD(aircraft_row, selectable, HG_FIELD_BOOL), .initial = "true", .cosmetic = true,
     .help = "False keeps it out of ship select: for a form that another ship becomes."},
    {HG_FIELD(aircraft_row, thruster, HG_FIELD_REFERENCE), .target = "thrusters", .required = true,
     .help = "Its engine."},
    {HG_LIST_FIELD(aircraft_row, weapons, HG_FIELD_REFERENCE), .target = "weapons", .max_count = 16,
     .help = "Its guns. A weapon pickup replaces the first."},
    {HG_LIST_FIELD(aircraft_row, armors, HG_FIELD_REFERENCE), .target = "armors", .required = true,
     .min_count = 1, .max_count = 16, .help = "Its armour."},
    {HG_FIELD(aircraft_row, radius, HG_FIELD_FLOAT), .min = 1, .max = 200, .initial = "24",
     .unit = "units",
     .help = "Its hull: what collects pickups, stays on the field and, unless the mode has "
             "`core_hits`, is hit."},
    {HG_FIELD(aircraft_row, core_radius, HG_FIELD_FLOAT), .min = 1, .max = 200, .initial = "4",
     .unit = "units", .help = "What is hit in a mode with `core_hits`."},
    {HG_FIELD(aircraft_row, graze_radius, HG_FIELD_FLOAT), .max = 400, .initial = "26",
     .unit = "units", .help = "A bullet that comes this near is grazed."},
    {HG_FIELD(aircraft_row, magnet_radius, HG_FIELD_FLOAT), .max = MAX_UNITS, .initial = "90",
     .unit = "units", .help = "Pickups this near fly to it."},
    {IMMUNITY_FIELD(aircraft_row)},
    {HG_FIELD(aircraft_row, bomb, HG_FIELD_OBJECT), .fields = bomb_field_list,
     .help = "Its bomb, which also clears the enemy's bullets."},
    {HG_FIELD(aircraft_row, hit_effect, HG_FIELD_REFERENCE), .target = "effects", .cosmetic = true,
     .help = "Shown when it is hurt."},
    {HG_FIELD(aircraft_row, death_effect, HG_FIELD_REFERENCE), .target = "effects",
     .cosmetic = true, .help = "Shown when it is destroyed."},
    {HG_FIELD(aircraft_row, graze_effect, HG_FIELD_REFERENCE), .target = "effects",
     .cosmetic = true, .help = "Shown at a bullet that it grazes."},
    {0}};

static void check_aircraft(const hg_check *check, const void *row)
{
    const aircraft_row *aircraft = row;
    check_entity(check, row);
    check_immunity(check, &aircraft->immune_to);
    check_point(check, HG_AT(aircraft->thruster), &aircraft->entity, aircraft->thruster->point);
    for (size_t i = 0; i < aircraft->weapons.count; i++) {
        check_point(check, HG_AT(aircraft->weapons.items[i]), &aircraft->entity,
                    aircraft->weapons.items[i]->point);
    }
    for (size_t i = 0; i < aircraft->armors.count; i++) {
        check_point(check, HG_AT(aircraft->armors.items[i]), &aircraft->entity,
                    aircraft->armors.items[i]->point);
    }
}

const hg_table aircraft_table = {
    "aircraft",
    sizeof(aircraft_row),
    aircraft_fields,
    .order_by = "order",
    .root = true,
    .check = check_aircraft,
    .help = "The player's ships. Each appears in ship select. Draw them pointing up."};
