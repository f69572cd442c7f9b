/* Waves that the player never meets, and bosses that cannot be fought. It flies each foe along its
 * path, with the rules' own code, past a player who stays at the bottom of the field. */
#include "ignored.h"
#include "warnings.h"

#include "starwake/rules/foes/course.h"

#include <string.h>

enum {
    WATCHED_TICKS = 120 * TICKS_A_SECOND, /* of one flight, or of one phase */
    TICKS_IN_ALL = 20000000               /* after which it flies no more, so that `check` ends */
};

typedef struct flight {
    hg_vec2 position;
    course way;
    float reach;  /* it is in sight while this near the field */
    float margin; /* the foe's */
    bool has_entered, has_left;
} flight;

static float reach_of(const foe_row *foe)
{
    float reach = foe->body.radius;
    for (size_t i = 0; i < foe->body.shapes.count; i++) {
        const circle *shape = &foe->body.shapes.items[i];
        reach = fmaxf(reach, hg_vec2_length(shape->at) + shape->radius);
    }
    return reach;
}

static flight take_off(const stage_row *stage, const foe_row *foe, const path_row *path,
                       hg_vec2 position)
{
    return (flight){position,
                    {.path = path ? path : foe->path, .heading = 180, .speed = stage->scroll_speed},
                    reach_of(foe),
                    .margin = foe->margin};
}

/* Returns whether it is then in sight. */
static bool fly(flight *own)
{
    const hg_vec2 target = {FIELD_WIDTH / 2, FIELD_HEIGHT * 0.85f};
    hg_vec2 velocity = course_advance(&own->way, own->position, target);
    own->position = hg_vec2_add(own->position, hg_vec2_scale(velocity, TICK_SECONDS));
    bool is_near = is_on_field(own->position, own->margin);
    own->has_left |= own->has_entered && !is_near;
    own->has_entered |= is_near;
    return !own->has_left && is_on_field(own->position, own->reach);
}

/* ---- Waves ---- */

static bool comes_into_sight(const stage_row *stage, const wave_entry *wave, hg_vec2 position,
                             float scatter, int *ticks_left)
{
    const foe_row *foe = as_foe(&wave->enemy->row);
    if (wave->enemy->row.table == &asteroids_table) {
        float reach = ((const asteroid_row *)wave->enemy)->body.radius + scatter;
        return is_on_field((hg_vec2){position.x, fmaxf(position.y, 0)}, reach);
    }
    if (!foe) {
        return true; /* another kind moves by rules of its own */
    }
    const path_row *first = foe->phases.count != 0 ? foe->phases.items[0].path : NULL;
    flight own = take_off(stage, foe, first ? first : wave->path, position);
    bool has_parts = foe->parts.count != 0 || foe->chain.link;
    own.reach = fmaxf(own.reach, has_parts ? fminf(foe->margin, FIELD_WIDTH / 2) : 0) + scatter;
    for (int tick = 0; tick < WATCHED_TICKS && !own.has_left; tick++) {
        if (--*ticks_left < 0 || fly(&own)) {
            return true;
        }
    }
    return false;
}

static void warn_of_unseen(const hg_check *check, const stage_row *stage, const wave_entry *wave,
                           int *ticks_left)
{
    const formation_row *formation =
        wave->formation ? wave->formation : &(formation_row){.count = 1};
    int unseen = 0;
    for (int i = 0; i < formation->count; i++) {
        hg_vec2 position = formation_place(formation, wave->position, i);
        unseen += !comes_into_sight(stage, wave, position, hg_vec2_length(formation->scatter),
                                    ticks_left);
    }
    if (unseen == formation->count) {
        hg_check_warning(check, HG_AT(wave->position),
                         "from here, on its path, this wave never comes onto the field, which is "
                         "600 by 800");
    } else if (unseen != 0) {
        hg_check_warning(check, HG_AT(wave->formation),
                         "%d of its %d members never come onto the field", unseen,
                         formation->count);
    }
}

/* Formations go on while the stage's clock stands still. */
static bool may_hold(const stage_row *stage)
{
    bool holds = strcmp(stage->hold_when, "0") != 0;
    for (size_t i = 0; i < stage->waves.count; i++) {
        holds |= stage->waves.items[i].hold;
    }
    return holds;
}

static void warn_of_cut_off(const hg_check *check, const stage_row *stage, const wave_entry *wave)
{
    const formation_row *formation = wave->formation;
    float last =
        formation ? wave->at + formation->interval * (float)(formation->count - 1) : wave->at;
    if (wave->at < stage->length && last >= stage->length) {
        hg_check_warning(check, HG_AT(wave->at),
                         "its last member is due at %g seconds, but the stage's \"length\" is %g",
                         (double)last, (double)stage->length);
    }
}

/* ---- The boss ---- */

static bool steps_drive(const pattern_step *steps, size_t count, int *looks_left)
{
    for (size_t i = 0; i < count; i++) {
        const pattern_step *step = &steps[i];
        if (--*looks_left < 0 || step_drives(step) || step->path ||
            steps_drive(step->steps.items, step->steps.count, looks_left) ||
            (step->call &&
             steps_drive(step->call->steps.items, step->call->steps.count, looks_left))) {
            return true;
        }
    }
    return false;
}

static bool may_drive(const pattern_row *pattern)
{
    return pattern && steps_drive(pattern->steps.items, pattern->steps.count, &(int){500});
}

static bool can_be_hurt(const foe_row *boss)
{
    return reach_of(boss) > 0 && !boss->armored;
}

static void warn_of_boss(const hg_check *check, const stage_row *stage)
{
    const foe_row *boss = stage->boss;
    flight own = take_off(stage, boss, NULL, stage->boss_position);
    const phase_entry only = {.pattern = boss->pattern};
    const char *problem = NULL;
    for (size_t i = 0; !problem && !own.has_left && (i == 0 || i < boss->phases.count); i++) {
        const phase_entry *phase = boss->phases.count != 0 ? &boss->phases.items[i] : &only;
        if (phase->path) {
            course_set_path(&own.way, phase->path);
        }
        bool is_endless = phase->time_limit == 0;
        int ticks = is_endless ? WATCHED_TICKS : (int)ticks_of(phase->pause + phase->time_limit);
        int last_seen = -1;
        for (int tick = 0; tick < ticks && !own.has_left; tick++) {
            last_seen = fly(&own) ? tick : last_seen;
        }
        if (i == 0 && last_seen < 0 && (is_endless || own.has_left)) {
            problem = "never comes onto the field from \"boss_position\", so it cannot be fought";
        } else if (may_drive(phase->pattern)) {
            return; /* its paths do not tell where it goes */
        } else if (!own.way.path && (own.has_left || own.position.y > FIELD_HEIGHT)) {
            problem = "has no \"path\", so it drifts off with the ground and the stage is won "
                      "without a fight";
        } else if (is_endless && !own.has_left && last_seen < ticks / 2) {
            problem =
                "stays off the field in a phase with no \"time_limit\", so the stage cannot end";
        } else if (is_endless && !own.has_left && !can_be_hurt(boss)) {
            problem = boss->armored
                          ? "is \"armored\" and has no \"time_limit\", so the stage cannot end"
                          : "has no \"radius\" or \"shapes\" for a shot to hit, so the "
                            "stage cannot end";
        }
    }
    if (problem) {
        hg_check_warning(check, HG_AT(stage->boss), "bosses.%s %s", boss->entity.row.id, problem);
    }
}

/* A reaction may send it anywhere, or end it. */
static bool has_reactions(const entity_row *row)
{
    const foe_row *foe = as_foe(&row->row);
    size_t count = row->on.count;
    for (size_t i = 0; foe && i < foe->phases.count; i++) {
        count += foe->phases.items[i].on.count;
    }
    return count != 0;
}

static void warn_of_stage(const hg_check *check, const stage_row *stage, int *ticks_left)
{
    bool is_cut_off = !stage->boss && !may_hold(stage);
    for (size_t i = 0; i < stage->waves.count; i++) {
        const wave_entry *wave = &stage->waves.items[i];
        if (!has_reactions(wave->enemy)) {
            warn_of_unseen(check, stage, wave, ticks_left);
        }
        if (is_cut_off) {
            warn_of_cut_off(check, stage, wave);
        }
    }
    if (stage->boss && !has_reactions(&stage->boss->entity)) {
        warn_of_boss(check, stage);
    }
    const hg_place of_boss[] = {HG_AT(stage->boss_position), HG_AT(stage->warning_time),
                                HG_AT(stage->boss_music)};
    for (size_t i = 0; i < sizeof of_boss / sizeof *of_boss; i++) {
        warn_if_own_is_ignored(check, &stage->entity.row, !stage->boss, of_boss[i],
                               "without a \"boss\"");
    }
}

void warn_of_stages(const hg_check *check)
{
    const stage_row *stages = hg_tables_rows(check->tables, &stages_table);
    int ticks_left = TICKS_IN_ALL;
    for (size_t i = 0; i < hg_tables_count(check->tables, &stages_table); i++) {
        warn_of_stage(check, &stages[i], &ticks_left);
    }
}
