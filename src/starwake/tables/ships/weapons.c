#include "starwake/tables/reactions.h"

static const hg_field bullet_fields[] = {
    {HG_FIELD(bullet_row, entity, HG_FIELD_EMBEDDED), .fields = entity_row_fields,
     .initial = "{\"group\": \"bullets\", \"load_priority\": 80}"},
    {HG_FIELD(bullet_row, radius, HG_FIELD_FLOAT), .min = 0.5, .max = 200, .initial = "4",
     .unit = "units", .help = "Its hit circle."},
    {HG_FIELD(bullet_row, attack, HG_FIELD_INT), .max = MAX_STRENGTH, .initial = "400",
     .help = "Its attack when a pattern fires it. A weapon gives its own."},
    {HG_FIELD(bullet_row, lifetime, HG_FIELD_FLOAT), .min = 0.02, .max = 600, .initial = "20",
     .unit = "s", .help = "It ends after this long, if it is still on the field."},
    {HG_FIELD(bullet_row, homing, HG_FIELD_FLOAT), .max = 3600, .unit = "degrees/s",
     .help = "How fast it turns towards the nearest target."},
    {HG_FIELD(bullet_row, homing_time, HG_FIELD_FLOAT), .max = 600, .initial = "2", .unit = "s",
     .help = "How long it homes."},
    {HG_FIELD(bullet_row, pierce, HG_FIELD_INT), .max = MAX_PIERCE,
     .help = "How many targets it goes through before the one that stops it."},
    {HG_FIELD(bullet_row, ghost, HG_FIELD_BOOL),
     .help = "It passes through every body, and hurts none."},
    {HG_FIELD(bullet_row, converts, HG_FIELD_REFERENCE), .target = "pickups",
     .help = "If a player fired it, each of the enemy's bullets that touches it turns into this, "
             "which flies to that player from any distance."},
    {HG_FIELD(bullet_row, growth, HG_FIELD_FLOAT), .max = MAX_UNITS, .unit = "units/s",
     .help = "How fast its `radius` grows, and its picture with it."},
    {HG_FIELD(bullet_row, fade_time, HG_FIELD_FLOAT), .max = 600, .unit = "s", .cosmetic = true,
     .help = "Its picture fades out over this much of the end of its `lifetime`."},
    {HG_FIELD(bullet_row, pattern, HG_FIELD_REFERENCE), .target = "patterns",
     .help = "What it does in flight, unless the step that fires it gives a pattern."},
    {HG_FIELD(bullet_row, burst, HG_FIELD_REFERENCE), .target = "patterns",
     .help = "Fired where it hits or its lifetime ends."},
    {HG_FIELD(bullet_row, fire_effect, HG_FIELD_REFERENCE), .target = "effects", .cosmetic = true,
     .help = "Shown once for each volley that a pattern fires."},
    {HG_FIELD(bullet_row, hit_effect, HG_FIELD_REFERENCE), .target = "effects", .cosmetic = true,
     .help = "Shown where it hits or bursts."},
    {HG_FIELD(bullet_row, clear_effect, HG_FIELD_REFERENCE), .target = "effects", .cosmetic = true,
     .help = "Shown where a bomb or the end of a boss's phase clears it away, or it is converted."},
    {0}};

const hg_table bullets_table = {"bullets", sizeof(bullet_row), bullet_fields, .check = check_entity,
                                .help =
                                    "Shots, the player's and the enemy's. Draw them pointing up."};

static const hg_field level_fields[] = {
    {HG_FIELD(weapon_level, count, HG_FIELD_INT), .min = 1, .max = 32, .initial = "1",
     .help = "Bullets in each shot."},
    {HG_FIELD(weapon_level, spread, HG_FIELD_FLOAT), .min = -360, .max = 360, .unit = "degrees",
     .help = "The angle between the outermost bullets."},
    {HG_FIELD(weapon_level, spacing, HG_FIELD_FLOAT), .max = 600, .unit = "units",
     .help = "The gap between neighbouring bullets."},
    {HG_FIELD(weapon_level, attack_scale, HG_FIELD_FLOAT), .max = 100, .initial = "1",
     .help = "Multiplies the weapon's attack."},
    {HG_FIELD(weapon_level, interval_scale, HG_FIELD_FLOAT), .min = 0.01, .max = 100,
     .initial = "1", .help = "Multiplies the weapon's interval."},
    {0}};

static const hg_field weapon_fields[] = {
    {HG_FIELD(weapon_row, entity, HG_FIELD_EMBEDDED), .fields = entity_row_fields,
     .initial = "{\"group\": \"weapons\", \"load_priority\": 30}"},
    {HG_FIELD(weapon_row, name, HG_FIELD_TEXT), .cosmetic = true,
     .help = "Its name: a key in the strings, or the words themselves."},
    {HG_FIELD(weapon_row, point, HG_FIELD_ID), .initial = "\"weapon\"",
     .help = "The point of the aircraft or module where it attaches and fires from."},
    {FORMULA(weapon_row, when), .initial = "1", .help = "Formula: it fires only while this holds."},
    {HG_FIELD(weapon_row, attack, HG_FIELD_INT), .max = MAX_STRENGTH, .required = true,
     .help = "Each bullet's attack. With 0, those of its patterns keep their own."},
    {HG_FIELD(weapon_row, interval, HG_FIELD_FLOAT), .min = 0.01, .max = 60, .required = true,
     .unit = "s", .help = "The time between shots; at most one is fired in a tick."},
    {HG_FIELD(weapon_row, bullet, HG_FIELD_REFERENCE), SHOT_TARGETS,
     .help = "The bullet or beam that it fires. It needs this or a `pattern`."},
    {HG_FIELD(weapon_row, pattern, HG_FIELD_REFERENCE), .target = "patterns",
     .help = "Started with each shot, unless it is still running. What repeats for ever stops with "
             "the trigger. `aim` at the `player` means at the nearest foe."},
    {HG_FIELD(weapon_row, focus_pattern, HG_FIELD_REFERENCE), .target = "patterns",
     .help = "Run while focusing, in place of both `bullet` and `pattern`."},
    {HG_FIELD(weapon_row, bullet_speed, HG_FIELD_FLOAT), .min = 1, .max = 20000, .initial = "800",
     .unit = "units/s", .help = "How fast its bullets fly."},
    {HG_FIELD(weapon_row, direction, HG_FIELD_FLOAT), .min = -360, .max = 360, .unit = "degrees",
     .help = "Where it points: 0 is ahead, 90 right."},
    {HG_FIELD(weapon_row, focus_spread, HG_FIELD_FLOAT), .max = 10, .initial = "0.5",
     .help = "Multiplies the spread while focusing."},
    {HG_LIST_FIELD(weapon_row, levels, HG_FIELD_OBJECT), .fields = level_fields, .initial = "[{}]",
     .min_count = 1, .max_count = MAX_POWER,
     .help = "Its shot at each power level, from the first. The last serves for higher ones."},
    {HG_FIELD(weapon_row, fire_effect, HG_FIELD_REFERENCE), .target = "effects", .cosmetic = true,
     .help = "Shown at the muzzle with each shot."},
    {0}};

static void check_weapon(const hg_check *check, const void *row)
{
    const weapon_row *weapon = row;
    check_entity(check, row);
    check_formula(&(formula_site){check, .has_self = true}, &weapon->when);
    if (!weapon->bullet && !weapon->pattern && !weapon->focus_pattern) {
        hg_check_error(check, HG_AT(weapon->bullet),
                       "this is missing; expected the id of a row in bullets or beams, unless the "
                       "weapon has a \"pattern\"");
    }
}

const hg_table weapons_table = {"weapons", sizeof(weapon_row), weapon_fields, .check = check_weapon,
                                .help = "The player's guns."};
