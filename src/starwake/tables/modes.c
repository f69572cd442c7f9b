#include "modes.h"

#include <string.h>

static const hg_field difficulty_fields[] = {
    {HG_FIELD(difficulty_row, name, HG_FIELD_TEXT), .cosmetic = true,
     .help = "Its name: a key in the strings, or the words themselves."},
    {HG_FIELD(difficulty_row, description, HG_FIELD_TEXT), .cosmetic = true,
     .help = "A line for the menu: a key in the strings, or the words themselves."},
    {HG_FIELD(difficulty_row, order, HG_FIELD_INT), .min = -1000, .max = 1000, .initial = "100",
     .cosmetic = true, .help = "Its place in the menu."},
    {HG_FIELD(difficulty_row, rank, HG_FIELD_FLOAT), .max = 10, .initial = "1",
     .help = "What `rank` is in formulas, and what a wave's `min_rank` is compared with."},
    {HG_FIELD(difficulty_row, bullet_speed, HG_FIELD_FLOAT), .min = 0.1, .max = 10, .initial = "1",
     .help = "Multiplies the speed of the enemy's bullets."},
    {HG_FIELD(difficulty_row, fire_rate, HG_FIELD_FLOAT), .min = 0.1, .max = 10, .initial = "1",
     .help = "Divides the waits in foes' patterns."},
    {HG_FIELD(difficulty_row, enemy_hp, HG_FIELD_FLOAT), .min = 0.1, .max = 10, .initial = "1",
     .help = "Multiplies foes' hit points."},
    {HG_FIELD(difficulty_row, damage, HG_FIELD_FLOAT), .min = 0.1, .max = 10, .initial = "1",
     .help = "Multiplies the damage that the player's aircraft takes."},
    {HG_FIELD(difficulty_row, score, HG_FIELD_FLOAT), .min = 0.1, .max = 10, .initial = "1",
     .help = "Multiplies all points."},
    {HG_FIELD(difficulty_row, shows_hit_point, HG_FIELD_BOOL), .cosmetic = true,
     .help = "The aircraft's core is marked even when it is not focusing, unless the player's "
             "options say otherwise."},
    {HG_FIELD(difficulty_row, life_cost, HG_FIELD_FLOAT), .min = 0.01, .max = 100, .initial = "1",
     .help = "Multiplies a mode's `life_every`."},
    {0}};

const hg_table difficulties_table = {
    "difficulties",      sizeof(difficulty_row), difficulty_fields,
    .order_by = "order", .root = true,           .help = "What `--difficulty` chooses from."};

static const hg_field scoring_field_list[] = {
    {HG_FIELD(scoring_fields, per_second, HG_FIELD_INT), .max = MAX_POINTS,
     .help = "Points for each second alive."},
    {HG_FIELD(scoring_fields, chain_time, HG_FIELD_FLOAT), .max = 60, .unit = "s",
     .help = "A chain ends after this long with no kill, hit on a boss or graze, or at a wound; 0 "
             "for no chains."},
    {HG_FIELD(scoring_fields, chain_step, HG_FIELD_INT), .min = 1, .max = 1000, .initial = "8",
     .help = "Kills in a chain that raise its multiplier by one."},
    {HG_FIELD(scoring_fields, most_multiplier, HG_FIELD_INT), .min = 1, .max = 100, .initial = "8",
     .help = "The highest multiplier."},
    {HG_FIELD(scoring_fields, bomb_ends_chain, HG_FIELD_BOOL),
     .help = "A bomb ends the chain, as a wound does."},
    {HG_FIELD(scoring_fields, graze, HG_FIELD_INT), .max = MAX_POINTS,
     .help = "Points for each bullet grazed."},
    {HG_FIELD(scoring_fields, cleared_bullet, HG_FIELD_INT), .max = MAX_POINTS,
     .help = "Points for each bullet cleared by ending a boss's phase."},
    {HG_FIELD(scoring_fields, life_every, HG_FIELD_INT), .max = 1000000000,
     .help = "An extra life for every so many points; 0 for none."},
    {HG_FIELD(scoring_fields, destruction_bonus, HG_FIELD_INT), .max = MAX_POINTS,
     .help = "In the tally: points for destroying every foe, or a share for a share."},
    {HG_FIELD(scoring_fields, hull_bonus, HG_FIELD_INT), .max = MAX_POINTS,
     .help = "In the tally: points for a whole hull, or a share for a share."},
    {HG_FIELD(scoring_fields, no_hit_bonus, HG_FIELD_INT), .max = MAX_POINTS,
     .help = "In the tally: points for a stage without a wound."},
    {HG_FIELD(scoring_fields, secret_bonus, HG_FIELD_INT), .max = MAX_POINTS,
     .help = "In the tally: points for each secret found."},
    {0}};

static const hg_field ending_fields[] = {
    {HG_FIELD(ending_entry, order, HG_FIELD_INT), .min = -1000, .max = 1000, .initial = "100",
     .help = "Endings are tried in this order."},
    {FORMULA(ending_entry, when), .initial = "1", .help = "Formula: it is earned if this holds."},
    {HG_FIELD(ending_entry, heading, HG_FIELD_TEXT), .initial = "\"ending_heading\"",
     .cosmetic = true, .help = "Its title: a key in the strings, or the words themselves."},
    {HG_FIELD(ending_entry, story, HG_FIELD_TEXT), .initial = "\"ending_story\"", .cosmetic = true,
     .help = "The same for its lines, which appear one by one. Six fit."},
    {HG_FIELD(ending_entry, remark, HG_FIELD_TEXT), .cosmetic = true,
     .help = "The same for a last, smaller line, such as a hint of what is left to find."},
    {HG_FIELD(ending_entry, backdrop, HG_FIELD_REFERENCE), .target = "backdrops", .cosmetic = true,
     .help = "Its sky; with none, the menus'."},
    {HG_FIELD(ending_entry, companion, HG_FIELD_REFERENCE), .target = "sprites", .cosmetic = true,
     .help = "What flies beside the player's aircraft, at half its size."},
    {HG_FIELD(ending_entry, follower, HG_FIELD_REFERENCE), .target = "sprites", .cosmetic = true,
     .help = "What flies in the wake of that aircraft. Draw it pointing up. With neither, "
             "nothing flies under the story."},
    {HG_FIELD(ending_entry, followers, HG_FIELD_INT), .max = 200, .cosmetic = true,
     .help = "How many of those."},
    {0}};

static const char *const rules[] = {"survival", "campaign", "stage", NULL};

static const hg_field mode_fields[] = {
    {HG_FIELD(mode_row, entity, HG_FIELD_EMBEDDED), .fields = reacting_script_fields,
     .initial = "{\"group\": \"scripts\"}"},
    {HG_FIELD(mode_row, name, HG_FIELD_TEXT), .cosmetic = true,
     .help = "Its name: a key in the strings, or the words themselves."},
    {HG_FIELD(mode_row, description, HG_FIELD_TEXT), .cosmetic = true,
     .help = "A line for the title screen: a key in the strings, or the words themselves."},
    {HG_FIELD(mode_row, order, HG_FIELD_INT), .min = -1000, .max = 1000, .initial = "100",
     .cosmetic = true, .help = "Its place on the title screen."},
    {HG_FIELD(mode_row, rules, HG_FIELD_KEYWORD), .keywords = rules, .required = true,
     .help = "Outlast the spawner (`survival`), play every stage in order (`campaign`), or play "
             "one `stage`."},
    {HG_FIELD(mode_row, ship, HG_FIELD_REFERENCE), .target = "aircraft", .required = true,
     .help = "The aircraft, unless the player chooses."},
    {HG_FIELD(mode_row, difficulty, HG_FIELD_REFERENCE), .target = "difficulties", .required = true,
     .help = "The difficulty, unless the player chooses."},
    {HG_FIELD(mode_row, fixed_ship, HG_FIELD_BOOL), .cosmetic = true,
     .help = "The menu offers no choice of aircraft: for a mode whose rules are in its own."},
    {HG_FIELD(mode_row, fixed_difficulty, HG_FIELD_BOOL), .cosmetic = true,
     .help = "The menu offers no choice of difficulty."},
    {HG_FIELD(mode_row, spawner, HG_FIELD_REFERENCE), .target = "spawners",
     .help = "For `survival` rules: what sends the asteroids."},
    {HG_FIELD(mode_row, stage, HG_FIELD_REFERENCE), .target = "stages",
     .help = "For `stage` rules: the stage. With none, the player chooses."},
    {HG_LIST_FIELD(mode_row, stages, HG_FIELD_REFERENCE), .target = "stages", .max_count = 1000,
     .help = "For `campaign` rules: its stages, in place of all that are `in_campaign`."},
    {HG_FIELD(mode_row, bosses_only, HG_FIELD_BOOL),
     .help = "Each stage begins at its boss, without its own `started` reactions. The list leaves "
             "out stages that have none."},
    {HG_FIELD(mode_row, loops, HG_FIELD_INT), .min = 1, .max = 1000, .initial = "1",
     .help = "For `campaign` rules: how often its stages may be played through."},
    {FORMULA(mode_row, loop_when), .initial = "1",
     .help = "Formula, read as the last stage is cleared: it earns another loop."},
    {HG_KEYED_FIELD(mode_row, endings, HG_FIELD_OBJECT), .fields = ending_fields,
     .order_by = "order", .max_count = 64,
     .help = "For `campaign` rules: read at the end of each loop. The first that holds is told "
             "when the run is over, even if it is lost in a later loop."},
    {HG_FIELD(mode_row, rank_variable, HG_FIELD_REFERENCE), .target = "variables",
     .help = "Added to the difficulty's `rank`, for formulas and `min_rank` alike."},
    {HG_FIELD(mode_row, time_limit, HG_FIELD_FLOAT), .max = MAX_SECONDS, .unit = "s",
     .help = "A stage, or Survival, counts as cleared after this long; 0 for no limit."},
    {HG_FIELD(mode_row, start, HG_FIELD_VEC2), .max = 800, .initial = "[300, 680]", .unit = "units",
     .help = "Where the aircraft appears."},
    {HG_FIELD(mode_row, pattern_position, HG_FIELD_VEC2), .max = 800, .initial = "[300, 220]",
     .unit = "units", .help = "Where `--pattern` fires from."},
    {HG_FIELD(mode_row, lives, HG_FIELD_INT), .min = 1, .max = 99, .initial = "1",
     .help = "Aircraft at the start, counting the first."},
    {HG_FIELD(mode_row, continues, HG_FIELD_INT), .max = 99,
     .help = "How many times the player may go on, with new lives and no score."},
    {HG_FIELD(mode_row, bombs, HG_FIELD_INT), .max = 99,
     .help = "Bombs that each new aircraft has at least."},
    {HG_FIELD(mode_row, power, HG_FIELD_INT), .min = 1, .max = MAX_POWER, .initial = "1",
     .help = "The power level at the start."},
    {HG_FIELD(mode_row, most_lives, HG_FIELD_INT), .min = 1, .max = 99, .initial = "9",
     .help = "Extra lives stop here."},
    {HG_FIELD(mode_row, most_bombs, HG_FIELD_INT), .max = 99, .initial = "6",
     .help = "Extra bombs stop here."},
    {HG_FIELD(mode_row, most_power, HG_FIELD_INT), .min = 1, .max = MAX_POWER, .initial = "3",
     .help = "Power stops here."},
    {HG_LIST_FIELD(mode_row, power_costs, HG_FIELD_INT), .min = 1, .max = 1000,
     .max_count = MAX_POWER,
     .help = "The power that it takes to reach level 2, then 3, and so on. Any other level costs "
             "1, as does one that was reached and lost."},
    {HG_FIELD(mode_row, power_lost, HG_FIELD_INT), .max = MAX_POWER, .initial = "1",
     .help = "Power levels lost with an aircraft. Its modules go too."},
    {HG_FIELD(mode_row, core_hits, HG_FIELD_BOOL),
     .help = "Only the aircraft's small core can be hit, not its whole hull."},
    {HG_FIELD(mode_row, glancing_rams, HG_FIELD_BOOL),
     .help = "The aircraft and a body that it meets take only each other's attack, and both may "
             "live. Use it with `hit_safety`."},
    {HG_FIELD(mode_row, hit_safety, HG_FIELD_FLOAT), .max = 60, .unit = "s",
     .help = "How long the aircraft is safe after a wound."},
    {HG_FIELD(mode_row, spawn_safety, HG_FIELD_FLOAT), .max = 60, .unit = "s",
     .help = "How long it is safe after appearing."},
    {HG_FIELD(mode_row, respawn_time, HG_FIELD_FLOAT), .max = 60, .initial = "1.5", .unit = "s",
     .help = "From losing an aircraft to the next, or to the offer to continue."},
    {HG_FIELD(mode_row, continue_time, HG_FIELD_FLOAT), .min = 1, .max = 600, .initial = "10",
     .unit = "s", .help = "How long that offer stands."},
    {HG_FIELD(mode_row, tally_time, HG_FIELD_FLOAT), .max = 60, .initial = "7", .unit = "s",
     .help = "From clearing a stage to the next, or to the results."},
    {HG_FIELD(mode_row, end_time, HG_FIELD_FLOAT), .max = 60, .initial = "1.5", .unit = "s",
     .help = "From game over to the results."},
    {HG_FIELD(mode_row, scoring, HG_FIELD_OBJECT), .fields = scoring_field_list,
     .help = "Points besides those for kills and pickups."},
    {HG_KEYED_FIELD(mode_row, gauges, HG_FIELD_OBJECT), .fields = gauge_fields, .order_by = "order",
     .max_count = MAX_GAUGES, .cosmetic = true, .help = "Variables to show on the HUD."},
    {HG_FIELD(mode_row, special_variable, HG_FIELD_REFERENCE), .target = "variables",
     .cosmetic = true,
     .help = "What `special` spends. The automatic pilots press it against bullets while this is "
             "at its `max`, and a touch screen shows its bar on the button."},
    {HG_FIELD(mode_row, backdrop, HG_FIELD_REFERENCE), .target = "backdrops", .cosmetic = true,
     .help = "The sky, where no stage gives one."},
    {HG_FIELD(mode_row, music, HG_FIELD_REFERENCE), .target = "music", .cosmetic = true,
     .help = "The music, where no stage gives any."},
    {0}};

static bool campaign_has_a_stage(const hg_check *check)
{
    const stage_row *stages = hg_tables_rows(check->tables, &stages_table);
    for (size_t i = 0; i < hg_tables_count(check->tables, &stages_table); i++) {
        if (!hg_check_can_follow(check, &stages[i]) || stages[i].in_campaign) {
            return true;
        }
    }
    return false;
}

static void check_logic(const hg_check *check, const mode_row *mode)
{
    check_entity(check, mode);
    check_formula(&(formula_site){.check = check}, &mode->loop_when);
    for (size_t i = 0; i < mode->endings.count; i++) {
        check_formula(&(formula_site){.check = check}, &mode->endings.items[i].when);
    }
    for (size_t i = 0; i < mode->gauges.count; i++) {
        check_gauge(check, &mode->gauges.items[i]);
    }
    const variable_row *rank = mode->rank_variable;
    if (rank && rank->scope != SCOPE_RUN && rank->scope != SCOPE_STAGE) {
        hg_check_error(check, HG_AT(mode->rank_variable),
                       "all share one rank, so variables.%s needs the scope \"run\" or \"stage\"",
                       rank->row.id);
    }
    if (mode->rules != RULES_CAMPAIGN && (mode->stages.count != 0 || mode->loops > 1)) {
        hg_check_warning(check, mode->loops > 1 ? HG_AT(mode->loops) : HG_AT(mode->stages),
                         "this has no effect unless \"rules\" is \"campaign\"");
    } else if (mode->loops == 1 && strcmp(mode->loop_when, "1") != 0) {
        hg_check_warning(check, HG_AT(mode->loop_when),
                         "this has no effect unless \"loops\" is above 1");
    }
}

static void check_mode(const hg_check *check, const void *row)
{
    const mode_row *mode = row;
    check_logic(check, mode);
    if (mode->rules == RULES_SURVIVAL && !mode->spawner) {
        hg_check_error(check, HG_AT(mode->rules), "these rules need a \"spawner\"");
    }
    bool needs_campaign =
        mode->rules == RULES_CAMPAIGN || (mode->rules == RULES_STAGE && !mode->stage);
    if (needs_campaign && !mode->bosses_only && mode->stages.count == 0 &&
        !campaign_has_a_stage(check)) {
        hg_check_error(check, HG_AT(mode->rules),
                       "these rules need a row in stages whose \"in_campaign\" is true");
    }
}

const hg_table modes_table = {
    "modes",
    sizeof(mode_row),
    mode_fields,
    .order_by = "order",
    .root = true,
    .check = check_mode,
    .help = "Ways to play. Each appears on the title screen, and `--mode` takes its id."};

static const stage_row *next_listed(const hg_tables *tables, const mode_row *mode, size_t *place)
{
    if (mode->stages.count != 0) {
        return *place < mode->stages.count ? mode->stages.items[(*place)++] : NULL;
    }
    const stage_row *rows = hg_tables_rows(tables, &stages_table);
    while (*place < hg_tables_count(tables, &stages_table)) {
        const stage_row *stage = &rows[(*place)++];
        if (stage->in_campaign) {
            return stage;
        }
    }
    return NULL;
}

const stage_row *mode_next_stage(const hg_tables *tables, const mode_row *mode, size_t *place)
{
    const stage_row *stage = next_listed(tables, mode, place);
    while (stage && mode->bosses_only && !stage->boss) {
        stage = next_listed(tables, mode, place);
    }
    return stage;
}

const stage_row *mode_first_stage(const hg_tables *tables, const mode_row *mode)
{
    return mode->stage ? mode->stage : mode_next_stage(tables, mode, &(size_t){0});
}

bool mode_is_playable(const hg_tables *tables, const mode_row *mode)
{
    return !mode->bosses_only || mode_first_stage(tables, mode);
}
