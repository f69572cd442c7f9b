#include "score.h"

/* Twelve digits, which the HUD has room for and a JSON reader holds exactly. */
#define HIGHEST_SCORE INT64_C(999999999999)

credit credit_of(const scene *all, hg_entity entity)
{
    hg_entity owner = hg_owner(all->world, entity);
    entity = hg_entity_is_none(owner) ? entity : owner;
    const player *who = scene_player_of(all, entity);
    return (credit){entity, who ? who->number : 0};
}

void score_add_lives(const scene *all, player *who, int lives)
{
    if (lives != 0 && who->lives != 0 && who->lives < all->mode->most_lives) {
        who->lives = at_most(who->lives + lives, all->mode->most_lives);
        scene_notice(all, NOTICE_EXTRA_LIFE, who->position);
    }
}

/* Returns what was added, which depends on the difficulty. */
static int64_t add_points(const scene *all, player *who, int64_t points)
{
    int64_t before = who->score;
    int64_t scaled = (int64_t)floor((double)points * all->difficulty->score + 0.5);
    who->score = scaled < -before                  ? 0
                 : scaled < HIGHEST_SCORE - before ? before + scaled
                                                   : HIGHEST_SCORE;
    int every = all->mode->scoring.life_every;
    if (every != 0 && who->score / every > before / every) {
        score_add_lives(all, who, 1);
    }
    return who->score - before;
}

void score_pay(const scene *all, player *who, double points, const hg_vec2 *position)
{
    int64_t added = add_points(all, who, (int64_t)round(points));
    if (position) {
        score_cue cue = {SCORE_STEP, added, 1, *position, NULL};
        hg_emit(all->world, EVENT_SCORED, NOBODY, HG_DATA(cue));
    }
}

static void end_chain(player *who)
{
    who->chain = 0;
    who->chain_left = 0;
    who->multiplier = 1;
}

void score_sustain_chain(const scene *all, player *who)
{
    if (who->chain != 0) {
        who->chain_left = ticks_of(all->mode->scoring.chain_time);
    }
}

static void count_kill(const scene *all, player *who, hg_vec2 position)
{
    const scoring_fields *scoring = &all->mode->scoring;
    who->tally.kills++;
    who->total_kills++;
    if (ticks_of(scoring->chain_time) == 0) {
        return;
    }
    who->chain++;
    who->tally.best_chain = who->chain > who->tally.best_chain ? who->chain : who->tally.best_chain;
    who->best_chain = who->chain > who->best_chain ? who->chain : who->best_chain;
    int multiplier = at_most(1 + who->chain / scoring->chain_step, scoring->most_multiplier);
    if (multiplier > who->multiplier) {
        who->multiplier = multiplier;
        scene_notice(all, NOTICE_CHAIN_UP, position);
    }
}

void score_award(const scene *all, credit to, award earned)
{
    if (to.player == 0 ||
        !(scene_has(all, LAST_SHOTS_SCORE) || hg_is_shown(all->world, to.entity))) {
        return;
    }
    player *who = &all->players[to.player - 1];
    if (earned.reason == SCORE_KILL) {
        count_kill(all, who, earned.position);
    }
    who->tally.formations += earned.reason == SCORE_FORMATION;
    who->tally.secrets += earned.reason == SCORE_SECRET;
    who->tally.grazes += earned.reason == SCORE_GRAZE;
    who->total_grazes += earned.reason == SCORE_GRAZE;
    if (earned.reason != SCORE_PICKUP) {
        score_sustain_chain(all, who);
    }
    score_cue cue = {earned.reason, add_points(all, who, (int64_t)earned.points * who->multiplier),
                     who->multiplier, earned.position, earned.pickup};
    hg_emit(all->world, EVENT_SCORED, NOBODY, HG_DATA(cue));
}

void score_note_wound(player *who)
{
    who->tally.wounds++;
    end_chain(who);
}

void score_update(const scene *all, player *who)
{
    bool is_fighting = all->stage->phase == PHASE_PLAYING || all->stage->phase == PHASE_BOSS;
    if (is_fighting && who->chain_left != 0 && --who->chain_left == 0) {
        end_chain(who);
    }
    if (is_fighting && hg_is_shown(all->world, who->ship) &&
        all->status->ticks % TICKS_A_SECOND == 0) {
        add_points(all, who, all->mode->scoring.per_second);
    }
}

static int64_t share(int points, int part, int whole)
{
    return whole > 0 ? (int64_t)points * at_most(part, whole) / whole : 0;
}

void score_tally(const scene *all, player *who)
{
    const scoring_fields *scoring = &all->mode->scoring;
    stage_tally *tally = &who->tally;
    tally->clear_bonus = add_points(all, who, all->stage->row ? all->stage->row->clear_bonus : 0);
    tally->destruction_bonus =
        add_points(all, who, share(scoring->destruction_bonus, tally->kills, all->stage->foes));
    tally->hull_bonus = add_points(all, who, share(scoring->hull_bonus, who->hp, who->max_hp));
    tally->no_hit_bonus = add_points(all, who, tally->wounds == 0 ? scoring->no_hit_bonus : 0);
    tally->secret_bonus = add_points(all, who, (int64_t)scoring->secret_bonus * tally->secrets);
    end_chain(who);
}
