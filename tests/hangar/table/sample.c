#include "sample.h"

static const hg_field sprite_fields[] = {
    {HG_FIELD(sprite, image, HG_FIELD_ASSET), .asset_kind = "image", .help = "The picture."},
    {HG_FIELD(sprite, font, HG_FIELD_ASSET), .asset_kind = "font", .may_be_missing = true},
    {HG_FIELD(sprite, tint, HG_FIELD_COLOUR), .initial = "\"#ffffff\""},
    {0}};

static const hg_field entity_fields[] = {
    {HG_FIELD(entity, group, HG_FIELD_ID), .required = true},
    {HG_FIELD(entity, sprite, HG_FIELD_REFERENCE), .target = "sprites", .cosmetic = true},
    {0}};

static const hg_field shot_fields[] = {
    {HG_FIELD(shot, speed, HG_FIELD_FLOAT), .max = 5000, .required = true},
    {HG_FIELD(shot, count, HG_FIELD_INT), .min = 1, .initial = "1"},
    {0}};

static const hg_field step_fields[] = {
    {HG_FIELD(step, wait, HG_FIELD_FLOAT), .optional = true},
    {HG_FIELD(step, fire, HG_FIELD_OBJECT), .fields = shot_fields},
    {HG_LIST_FIELD(step, steps, HG_FIELD_OBJECT), .fields = step_fields},
    {0}};

static const char *const camps[] = {"player", "enemy", "neutral", NULL};

static const hg_field weapon_fields[] = {
    {HG_FIELD(weapon, entity, HG_FIELD_EMBEDDED), .fields = entity_fields,
     .initial = "{\"group\": \"guns\"}"},
    {HG_FIELD(weapon, attack, HG_FIELD_INT), .min = -9999, .max = 9999, .initial = "10"},
    {HG_FIELD(weapon, interval, HG_FIELD_FLOAT), .min = 0.01, .max = 60, .initial = "1",
     .unit = "seconds", .help = "Time between shots | bursts."},
    {HG_FIELD(weapon, piercing, HG_FIELD_BOOL)},
    {HG_FIELD(weapon, camp, HG_FIELD_KEYWORD), .keywords = camps, .initial = "\"neutral\""},
    {HG_FIELD(weapon, name, HG_FIELD_TEXT), .cosmetic = true},
    {HG_FIELD(weapon, muzzle, HG_FIELD_VEC2), .min = -100, .max = 100},
    {HG_FIELD(weapon, upgrade, HG_FIELD_REFERENCE), .target = "weapons"},
    {HG_LIST_FIELD(weapon, levels, HG_FIELD_INT), .max_count = 5, .initial = "[1]"},
    {HG_LIST_FIELD(weapon, steps, HG_FIELD_OBJECT), .fields = step_fields},
    {0}};

static const hg_field ship_fields[] = {
    {HG_FIELD(ship, entity, HG_FIELD_EMBEDDED), .fields = entity_fields,
     .initial = "{\"group\": \"aircraft\"}"},
    {HG_FIELD(ship, max_hp, HG_FIELD_INT), .min = 1, .required = true},
    {HG_FIELD(ship, ram, HG_FIELD_OBJECT), .fields = shot_fields, .initial = "{\"speed\": 7}"},
    {HG_FIELD(ship, mount, HG_FIELD_ID)},
    {HG_LIST_FIELD(ship, weapons, HG_FIELD_REFERENCE), .target = "weapons"},
    {HG_KEYED_FIELD(ship, points, HG_FIELD_VEC2), .initial = "{\"centre\": [0, 0]}"},
    {0}};

static const hg_field wave_fields[] = {
    {HG_FIELD(wave, at, HG_FIELD_FLOAT), .max = 600},
    {HG_FIELD(wave, count, HG_FIELD_INT), .min = 1, .max = 99, .initial = "1"},
    {HG_FIELD(wave, spawn, HG_FIELD_REFERENCE), .target = "ships weapons"},
    {0}};

static const hg_field stage_fields[] = {
    {HG_FIELD(stage, order, HG_FIELD_INT)},
    {HG_KEYED_FIELD(stage, waves, HG_FIELD_OBJECT), .fields = wave_fields, .order_by = "at"},
    {HG_KEYED_FIELD(stage, routes, HG_FIELD_VEC2), .list = true},
    {HG_LIST_FIELD(stage, prizes, HG_FIELD_REFERENCE), .target = "ships weapons"},
    {0}};

static const hg_field language_fields[] = {{HG_KEYED_FIELD(language, text, HG_FIELD_TEXT)}, {0}};

static void check_steps(const hg_check *check, const step *steps, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        if (steps[i].fire.count > 100) {
            hg_check_warning(check, HG_AT(steps[i].fire.count), "that is a lot");
        }
        if (hg_tables_is_set(check->tables, HG_AT(steps[i].wait)) &&
            hg_tables_is_set(check->tables, HG_AT(steps[i].fire))) {
            hg_check_error(check, HG_AT(steps[i].fire), "a step cannot both wait and fire");
        }
        check_steps(check, steps[i].steps.items, steps[i].steps.count);
    }
}

static void check_weapon(const hg_check *check, const void *row)
{
    const weapon *gun = row;
    check_steps(check, gun->steps.items, gun->steps.count);
}

static void check_ship(const hg_check *check, const void *row)
{
    const ship *craft = row;
    if (craft->mount[0] && !hg_entry_find(craft->points.items, craft->points.count,
                                          sizeof(hg_vec2_entry), craft->mount)) {
        hg_suggestion guess = {.word = craft->mount};
        for (size_t i = 0; i < craft->points.count; i++) {
            hg_suggestion_offer(&guess, craft->points.items[i].id);
        }
        hg_check_error(check, HG_AT(craft->mount), "no such point%s", guess.text);
    }
    for (size_t i = 0; i < craft->weapons.count; i++) {
        if (craft->weapons.items[i]->camp == CAMP_ENEMY) {
            hg_check_warning(check, HG_AT(craft->weapons.items[i]), "an enemy's weapon");
        }
    }
}

const hg_table sprites = {"sprites", sizeof(sprite), sprite_fields, .cosmetic = true};
const hg_table weapons = {"weapons",    sizeof(weapon),        weapon_fields,
                          .root = true, .check = check_weapon, .help = "Guns."};
const hg_table ships = {"ships", sizeof(ship), ship_fields, .root = true, .check = check_ship};
const hg_table stages = {"stages", sizeof(stage), stage_fields, .order_by = "order", .root = true};
const hg_table strings = {"strings", sizeof(language), language_fields, .root = true,
                          .cosmetic = true};

const hg_table *const sample_tables[] = {&sprites, &weapons, &ships, &stages, &strings, NULL};
