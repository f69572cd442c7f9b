#include "score.h"

#include "player.h"

/* Twelve digits, which the HUD has room for and a JSON reader holds exactly. */
#define HIGHEST_SCORE INT64_C(999999999999)

/* Returns what was added, which depends on the difficulty. */
static int64_t add_points(scene *all, int64_t points)
{
    run_status *status = all->status;
    int64_t before = status->score;
    int64_t scaled = (int64_t)((double)points * all->difficulty->score + 0.5);
    status->score = scaled < HIGHEST_SCORE - before ? before + scaled : HIGHEST_SCORE;
    int every = all->mode->scoring.life_every;
    if (every != 0 && status->score / every > before / every) {
        player_add_lives(all, 1);
    }
    return status->score - before;
}

static void end_chain(run_status *status)
{
    status->chain = 0;
    status->chain_left = 0;
    status->multiplier = 1;
}

void score_sustain_chain(scene *all)
{
    if (all->status->chain != 0) {
        all->status->chain_left = ticks_of(all->mode->scoring.chain_time);
    }
}

static void count_kill(scene *all, hg_vec2 position)
{
    const scoring_fields *scoring = &all->mode->scoring;
    run_status *status = all->status;
    status->tally.kills++;
    status->total_kills++;
    if (ticks_of(scoring->chain_time) == 0) {
        return;
    }
    status->chain++;
    status->tally.best_chain =
        status->chain > status->tally.best_chain ? status->chain : status->tally.best_chain;
    status->best_chain = status->chain > status->best_chain ? status->chain : status->best_chain;
    int multiplier = at_most(1 + status->chain / scoring->chain_step, scoring->most_multiplier);
    if (multiplier > status->multiplier) {
        status->multiplier = multiplier;
        scene_notice(all, NOTICE_CHAIN_UP, position);
    }
}

void score_award(scene *all, const award *earned)
{
    run_status *status = all->status;
    if (earned->reason == SCORE_KILL) {
        count_kill(all, earned->position);
    }
    status->tally.formations += earned->reason == SCORE_FORMATION;
    status->tally.secrets += earned->reason == SCORE_SECRET;
    status->tally.grazes += earned->reason == SCORE_GRAZE;
    status->total_grazes += earned->reason == SCORE_GRAZE;
    if (earned->reason != SCORE_PICKUP) {
        score_sustain_chain(all);
    }
    score_cue cue = {earned->reason, add_points(all, (int64_t)earned->points * status->multiplier),
                     status->multiplier, earned->position, earned->pickup};
    hg_emit(all->world, EVENT_SCORED, NOBODY, HG_DATA(cue));
}

void score_note_wound(scene *all)
{
    all->status->tally.wounds++;
    end_chain(all->status);
}

void score_update(scene *all)
{
    run_status *status = all->status;
    bool is_fighting = status->phase == PHASE_PLAYING || status->phase == PHASE_BOSS;
    if (is_fighting && status->chain_left != 0 && --status->chain_left == 0) {
        end_chain(status);
    }
    if (is_fighting && hg_is_shown(all->world, status->ship) &&
        status->ticks % TICKS_A_SECOND == 0) {
        add_points(all, all->mode->scoring.per_second);
    }
}

static int64_t share(int points, int part, int whole)
{
    return whole > 0 ? (int64_t)points * at_most(part, whole) / whole : 0;
}

void score_tally(scene *all)
{
    const scoring_fields *scoring = &all->mode->scoring;
    run_status *status = all->status;
    stage_tally *tally = &status->tally;
    tally->clear_bonus = add_points(all, status->stage ? status->stage->clear_bonus : 0);
    tally->destruction_bonus =
        add_points(all, share(scoring->destruction_bonus, tally->kills, tally->foes));
    tally->hull_bonus = add_points(all, share(scoring->hull_bonus, status->hp, status->max_hp));
    tally->no_hit_bonus = add_points(all, tally->wounds == 0 ? scoring->no_hit_bonus : 0);
    tally->secret_bonus = add_points(all, (int64_t)scoring->secret_bonus * tally->secrets);
    end_chain(status);
}
