#include "stages.h"

static const hg_field spawner_fields[] = {
    {HG_FIELD(spawner_row, entity, HG_FIELD_EMBEDDED), .fields = script_row_fields,
     .initial = "{\"group\": \"scripts\"}"},
    {HG_FIELD(spawner_row, interval, HG_FIELD_FLOAT), .min = 0.02, .max = MAX_SECONDS,
     .required = true, .unit = "s", .help = "The time between asteroids at first."},
    {HG_FIELD(spawner_row, calm_time, HG_FIELD_FLOAT), .max = MAX_SECONDS, .unit = "s",
     .help = "How long until the pace starts to rise."},
    {HG_FIELD(spawner_row, pace_gain, HG_FIELD_FLOAT), .max = 100,
     .help = "From then on, each minute adds this share of the first rate."},
    {HG_FIELD(spawner_row, speed_gain, HG_FIELD_FLOAT), .max = 10,
     .help = "And this share of each asteroid's speed."},
    {0}};

const hg_table spawners_table = {"spawners", sizeof(spawner_row), spawner_fields,
                                 .help = "Sends random asteroids in from the top."};

static const char *const mirrors[] = {"none", "alternate", "pairs", NULL};

static const hg_field formation_fields[] = {
    {HG_FIELD(formation_row, entity, HG_FIELD_EMBEDDED), .fields = script_row_fields,
     .initial = "{\"group\": \"scripts\"}"},
    {HG_FIELD(formation_row, count, HG_FIELD_INT), .min = 1, .max = 100, .required = true,
     .help = "How many members, or pairs of them."},
    {HG_FIELD(formation_row, interval, HG_FIELD_FLOAT), .max = 60, .unit = "s",
     .help = "The time from each to the next."},
    {HG_FIELD(formation_row, step, HG_FIELD_VEC2), .min = -1000, .max = 1000, .unit = "units",
     .help = "The offset from each to the next."},
    {HG_LIST_FIELD(formation_row, offsets, HG_FIELD_VEC2), .min = -1000, .max = 1000,
     .max_count = 100, .unit = "units", .help = "A further offset for each, used in turn."},
    {HG_FIELD(formation_row, scatter, HG_FIELD_VEC2), .max = 1000, .unit = "units",
     .help = "A random offset of up to this much, either way."},
    {HG_FIELD(formation_row, mirror, HG_FIELD_KEYWORD), .keywords = mirrors,
     .help = "Mirrors every other member across the field (`alternate`), or gives each a mirrored "
             "twin (`pairs`)."},
    {HG_FIELD(formation_row, bonus, HG_FIELD_INT), .max = MAX_POINTS,
     .help = "Points for destroying every member."},
    {0}};

const hg_table formations_table = {
    "formations", sizeof(formation_row), formation_fields,
    .help = "How the members of a wave are spaced, in place and in time."};

hg_vec2 formation_place(const formation_row *row, hg_vec2 first, int index)
{
    hg_vec2 place = hg_vec2_add(first, hg_vec2_scale(row->step, (float)index));
    size_t count = row->offsets.count;
    return count != 0 ? hg_vec2_add(place, row->offsets.items[(size_t)index % count]) : place;
}

const hg_field wave_fields[] = {
    {HG_FIELD(wave_entry, at, HG_FIELD_FLOAT), .max = MAX_SECONDS, .required = true, .unit = "s",
     .help = "When it comes, from the start of the stage."},
    {HG_FIELD(wave_entry, enemy, HG_FIELD_REFERENCE), .target = WAVE_TABLES, .required = true,
     .help = "What comes."},
    {HG_FIELD(wave_entry, formation, HG_FIELD_REFERENCE), .target = "formations",
     .help = "With none, one comes alone."},
    {HG_FIELD(wave_entry, path, HG_FIELD_REFERENCE), .target = "paths",
     .help = "In place of the enemy's own."},
    {HG_FIELD(wave_entry, position, HG_FIELD_VEC2), .min = -2000, .max = 2800,
     .initial = "[300, -50]", .unit = "units",
     .help = "Where the first starts. The field is 600 by 800."},
    {HG_FIELD(wave_entry, mirror, HG_FIELD_BOOL),
     .help = "Swaps left and right for the whole wave: place, path and patterns."},
    {HG_FIELD(wave_entry, min_rank, HG_FIELD_FLOAT), .max = 10,
     .help = "It comes only on difficulties of at least this rank."},
    {HG_FIELD(wave_entry, drop, HG_FIELD_REFERENCE), .target = "pickups",
     .help = "Dropped by the last, if every member is destroyed."},
    {FORMULA(wave_entry, when), .initial = "1",
     .help = "Formula, read when the wave is due: it is skipped unless this holds."},
    {HG_FIELD(wave_entry, hold, HG_FIELD_BOOL),
     .help = "The stage's time stands still until all its members are gone."},
    {HG_FIELD(wave_entry, hold_limit, HG_FIELD_FLOAT), .max = MAX_SECONDS, .unit = "s",
     .help = "The longest that it holds; 0 for no limit."},
    {0}};

static const hg_field branch_fields[] = {
    {HG_FIELD(branch_entry, order, HG_FIELD_INT), .min = -1000, .max = 1000, .initial = "100",
     .help = "Branches are tried in this order."},
    {FORMULA(branch_entry, when), .initial = "1", .help = "Formula: it is taken if this holds."},
    {HG_FIELD(branch_entry, stage, HG_FIELD_REFERENCE), .target = "stages", .required = true,
     .help = "Where it leads."},
    {0}};

static const hg_field place_fields[] = {
    {HG_FIELD(place_entry, at, HG_FIELD_FLOAT), .max = MAX_SECONDS, .required = true, .unit = "s",
     .help = "When it begins to show, by the same time as the waves."},
    {HG_FIELD(place_entry, backdrop, HG_FIELD_REFERENCE), .target = "backdrops", .required = true,
     .help = "Its sky and scenery."},
    {HG_FIELD(place_entry, fade_time, HG_FIELD_FLOAT), .max = 60, .initial = "4", .unit = "s",
     .help = "How long it takes to cover the one before."},
    {0}};

static const hg_field stage_fields[] = {
    {HG_FIELD(stage_row, entity, HG_FIELD_EMBEDDED), .fields = reacting_script_fields,
     .initial = "{\"group\": \"scripts\"}"},
    {HG_FIELD(stage_row, name, HG_FIELD_TEXT), .cosmetic = true,
     .help = "Its name: a key in the strings, or the words themselves."},
    {HG_FIELD(stage_row, description, HG_FIELD_TEXT), .cosmetic = true,
     .help = "A line shown as it begins: a key in the strings, or the words themselves."},
    {HG_FIELD(stage_row, order, HG_FIELD_INT), .min = -1000, .max = 1000, .initial = "100",
     .help = "Its place in the campaign."},
    {HG_FIELD(stage_row, in_campaign, HG_FIELD_BOOL), .initial = "true",
     .help = "False for a stage that only a mode, or another stage's `next`, names."},
    {HG_FIELD(stage_row, length, HG_FIELD_FLOAT), .min = 1, .max = MAX_SECONDS, .required = true,
     .unit = "s", .help = "When the boss's warning begins or, with no boss, the stage is cleared."},
    {HG_FIELD(stage_row, scroll_speed, HG_FIELD_FLOAT), .min = 1, .max = MAX_SCROLL_SPEED,
     .initial = "60", .unit = "units/s", .help = "How fast the ground goes by."},
    {HG_KEYED_FIELD(stage_row, waves, HG_FIELD_OBJECT), .fields = wave_fields, .order_by = "at",
     .max_count = 2000, .help = "Its timeline."},
    {FORMULA(stage_row, hold_when), .initial = "0",
     .help = "Formula: its time stands still while this holds."},
    {HG_KEYED_FIELD(stage_row, next, HG_FIELD_OBJECT), .fields = branch_fields, .order_by = "order",
     .max_count = 64,
     .help = "Branches, read as it is cleared in a campaign. The first that holds names the next "
             "stage; with none, the mode's list goes on."},
    {HG_FIELD(stage_row, boss, HG_FIELD_REFERENCE), .target = "bosses",
     .help = "The stage is cleared when this is gone."},
    {HG_FIELD(stage_row, boss_position, HG_FIELD_VEC2), .min = -1000, .max = 1800,
     .initial = "[300, -220]", .unit = "units", .help = "Where the boss starts."},
    {HG_FIELD(stage_row, warning_time, HG_FIELD_FLOAT), .max = 60, .initial = "3", .unit = "s",
     .help = "How long the warning lasts."},
    {HG_FIELD(stage_row, clear_bonus, HG_FIELD_INT), .max = MAX_POINTS,
     .help = "Points for clearing it."},
    {HG_FIELD(stage_row, backdrop, HG_FIELD_REFERENCE), .target = "backdrops", .cosmetic = true,
     .help = "Its sky and scenery; with none, the mode's."},
    {HG_KEYED_FIELD(stage_row, places, HG_FIELD_OBJECT), .fields = place_fields, .order_by = "at",
     .max_count = 64, .cosmetic = true, .help = "The backdrops that it goes on to."},
    {HG_FIELD(stage_row, music, HG_FIELD_REFERENCE), .target = "music", .cosmetic = true,
     .help = "Its music; with none, the mode's."},
    {HG_FIELD(stage_row, boss_music, HG_FIELD_REFERENCE), .target = "music", .cosmetic = true,
     .help = "Plays from the warning on."},
    {0}};

void check_wave(const formula_site *site, const wave_entry *wave)
{
    check_formula(site, &wave->when);
    if (wave->path && wave->enemy->row.table == &asteroids_table) {
        hg_check_error(site->check, HG_AT(wave->path), "asteroids only fall, and take no path");
    }
    if (wave->hold_limit > 0 && !wave->hold) {
        hg_check_warning(site->check, HG_AT(wave->hold_limit),
                         "this has no effect without \"hold\": true");
    }
}

static void check_stage(const hg_check *check, const void *row)
{
    const stage_row *stage = row;
    const formula_site site = {.check = check};
    check_entity(check, row);
    check_formula(&site, &stage->hold_when);
    for (size_t i = 0; i < stage->next.count; i++) {
        check_formula(&site, &stage->next.items[i].when);
    }
    for (size_t i = 0; i < stage->waves.count; i++) {
        const wave_entry *wave = &stage->waves.items[i];
        if (!stage->boss && wave->at >= stage->length) {
            hg_check_warning(check, HG_AT(wave->at),
                             "the stage's \"length\" is %g seconds, so this wave never comes",
                             (double)stage->length);
        }
        check_wave(&site, wave);
    }
}

const hg_table stages_table = {"stages",
                               sizeof(stage_row),
                               stage_fields,
                               .order_by = "order",
                               .root = true,
                               .check = check_stage,
                               .help = "The campaign's stages. Each also appears in Practice."};
