/* Fields of paths, foes and shots that have no effect, and things that nobody could see. */
#include "ignored.h"
#include "warnings.h"

static void warn_of_path_step(const hg_check *check, const path_step *step)
{
    bool glides = step->move == MOVE_TO || step->move == MOVE_BY;
    const hg_place of_glide[] = {HG_AT(step->point), HG_AT(step->bend), HG_AT(step->ease)};
    const hg_place of_flight[] = {HG_AT(step->speed), HG_AT(step->accelerate), HG_AT(step->turn),
                                  HG_AT(step->home), HG_AT(step->weave)};
    for (size_t i = 0; i < sizeof of_glide / sizeof *of_glide; i++) {
        warn_if_ignored(check, !glides, of_glide[i], "unless \"move\" is \"to\" or \"by\"");
    }
    for (size_t i = 0; i < sizeof of_flight / sizeof *of_flight; i++) {
        warn_if_ignored(check, glides || step->move == MOVE_HOLD, of_flight[i],
                        "unless \"move\" is \"fly\", \"aim\" or \"steer\"");
    }
    warn_if_ignored(check, step->move != MOVE_FLY, HG_AT(step->direction),
                    "unless \"move\" is \"fly\"");
    warn_if_ignored(check, step->weave == 0, HG_AT(step->weave_period), "without \"weave\"");
}

static void warn_of_joints(const hg_check *check, const hg_row *row, const part_entry *parts,
                           size_t count)
{
    for (size_t i = 0; i < count; i++) {
        bool is_still = parts[i].swing == 0;
        warn_if_own_is_ignored(check, row, is_still, HG_AT(parts[i].swing_period),
                               "without \"swing\"");
        warn_if_own_is_ignored(check, row, is_still, HG_AT(parts[i].swing_phase),
                               "without \"swing\"");
    }
}

static const char on_a_part[] = "on a part, which is carried by its parent; move its joint with "
                                "\"spin\" or \"swing\"";

static void warn_of_phases(const hg_check *check, const foe_row *foe, bool is_part)
{
    for (size_t i = 0; i < foe->phases.count; i++) {
        const phase_entry *phase = &foe->phases.items[i];
        warn_if_own_is_ignored(check, &foe->entity.row, is_part, HG_AT(phase->path), on_a_part);
        warn_of_joints(check, &foe->entity.row, phase->parts.items, phase->parts.count);
        if (i > 0 && phase->order == phase[-1].order) {
            hg_check_warning(check, HG_AT(phase->order),
                             "the phase \"%s\" has this order too, so the alphabet puts it first",
                             phase[-1].id);
        }
    }
}

static void warn_of_foe(const hg_check *check, const foe_row *foe, unsigned roles)
{
    const hg_row *row = &foe->entity.row;
    bool is_part = roles == AS_PART;
    bool has_phases = foe->phases.count != 0;
    warn_if_own_is_ignored(check, row, is_part, HG_AT(foe->path), on_a_part);
    warn_if_own_is_ignored(check, row, is_part, HG_AT(foe->steals), "on a part, which cannot hunt");
    warn_if_own_is_ignored(check, row, foe->steals == 0 && foe->timeout != TIMEOUT_ESCAPE,
                           HG_AT(foe->escape_path),
                           "without \"steals\", unless \"timeout\" is \"escape\"");
    warn_if_own_is_ignored(check, row, has_phases, HG_AT(foe->pattern),
                           "on a foe with phases; give each phase its \"pattern\"");
    warn_if_own_is_ignored(check, row, has_phases, HG_AT(foe->body.max_hp),
                           "on a foe with phases; each phase has its \"hp\"");
    warn_if_own_is_ignored(check, row, foe->facing != FACING_FIXED, HG_AT(foe->spin),
                           "unless \"facing\" is \"fixed\"");
    warn_if_own_is_ignored(check, row, foe->facing == FACING_FIXED, HG_AT(foe->turn_rate),
                           "unless \"facing\" is \"path\" or \"player\"");
    warn_if_own_is_ignored(check, row, !foe->chain.link, HG_AT(foe->chain.count),
                           "without a \"link\"");
    warn_of_joints(check, row, foe->parts.items, foe->parts.count);
    warn_of_phases(check, foe, is_part);
}

static void warn_of_weapon(const hg_check *check, const weapon_row *weapon)
{
    warn_if_own_is_ignored(check, &weapon->entity.row, !weapon->bullet || as_beam(weapon->bullet),
                           HG_AT(weapon->bullet_speed),
                           "unless its \"bullet\" is a row of bullets");
    for (size_t i = 0; i < weapon->levels.count; i++) {
        const weapon_level *level = &weapon->levels.items[i];
        const char *why = "without a \"count\" above 1";
        warn_if_own_is_ignored(check, &weapon->entity.row, level->count == 1, HG_AT(level->spread),
                               why);
        warn_if_own_is_ignored(check, &weapon->entity.row, level->count == 1, HG_AT(level->spacing),
                               why);
    }
}

/* Whether the player has to hit it, dodge it or fetch it. Something else may be drawn for it. */
static bool needs_a_sprite(const hg_row *row)
{
    const foe_row *foe = as_foe(row);
    if (foe) {
        return (foe->body.radius > 0 || foe->body.shapes.count != 0) && !foe->secret &&
               foe->parts.count == 0 && !foe->chain.link;
    }
    if (row->table == &bullets_table) {
        const bullet_row *shot = (const bullet_row *)row;
        return shot->attack > 0;
    }
    return row->table == &pickups_table || row->table == &asteroids_table ||
           row->table == &aircraft_table || row->table == &modules_table;
}

static void warn_of_row(const hg_check *check, const usage *uses, const hg_row *row)
{
    if (as_foe(row)) {
        warn_of_foe(check, as_foe(row), roles_of(uses, row));
    } else if (row->table == &paths_table) {
        const path_row *path = (const path_row *)row;
        for (size_t i = 0; i < path->steps.count; i++) {
            warn_of_path_step(check, &path->steps.items[i]);
        }
    } else if (row->table == &bullets_table) {
        const bullet_row *shot = (const bullet_row *)row;
        warn_if_own_is_ignored(check, row, shot->homing == 0, HG_AT(shot->homing_time),
                               "without \"homing\"");
    } else if (row->table == &weapons_table) {
        warn_of_weapon(check, (const weapon_row *)row);
    }
    if (needs_a_sprite(row) && roles_of(uses, row) != AS_GIFT &&
        !((const entity_row *)row)->sprite) {
        hg_check_warning(check, (hg_place){row, row->table->size},
                         "this has no \"sprite\", so the player meets it without seeing it");
    }
}

void warn_of_rows(const hg_check *check, const usage *uses)
{
    for (size_t number = 0; number < hg_tables_total(check->tables); number++) {
        warn_of_row(check, uses, hg_tables_row(check->tables, number));
    }
}
