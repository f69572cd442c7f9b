#include "score.h"

#include <string.h>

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

static const char *const reason_names[] = {
    [SCORE_KILL] = "kills",          [SCORE_SECRET] = "secrets", [SCORE_FORMATION] = "formations",
    [SCORE_PHASE] = "phases",        [SCORE_PICKUP] = "pickups", [SCORE_GRAZE] = "grazes",
    [SCORE_BONUS] = "phase_bonuses", [SCORE_STEP] = "steps"};

static void note_source(player *who, const char *name, int64_t points)
{
    score_source *source = who->score_by;
    score_source *last = source + MAX_SCORE_SOURCES - 1;
    while (source < last && source->name && strcmp(source->name, name) != 0) {
        source++;
    }
    *source = (score_source){source < last ? name : "other", source->points + points};
}

void score_reset(player *who)
{
    who->score = 0;
    memset(who->score_by, 0, sizeof who->score_by);
}

/* Returns what was added, which depends on the difficulty. */
static int64_t add_points(const scene *all, player *who, int64_t points, const char *source)
{
    if (points == 0 || all->stage->is_overtime) {
        return 0;
    }
    int64_t before = who->score;
    int64_t scaled = (int64_t)floor((double)points * all->difficulty->score + 0.5);
    who->score = scaled < -before                  ? 0
                 : scaled < HIGHEST_SCORE - before ? before + scaled
                                                   : HIGHEST_SCORE;
    note_source(who, source, who->score - before);
    int64_t every =
        (int64_t)ceil(all->mode->scoring.life_every * (double)all->difficulty->life_cost);
    if (every != 0 && who->score / every > before / every) {
        score_add_lives(all, who, 1);
    }
    return who->score - before;
}

void score_pay(const scene *all, player *who, double points, const hg_vec2 *position,
               const entity_row *host)
{
    const pickup_row *pickup =
        host && host->row.table == &pickups_table ? (const pickup_row *)host : NULL;
    const char *source = pickup ? pickup->source : "";
    int64_t added =
        add_points(all, who, (int64_t)round(points), source[0] ? source : reason_names[SCORE_STEP]);
    if (position) {
        score_cue cue = {SCORE_STEP, added, 1, *position, pickup};
        hg_emit(all->world, EVENT_SCORED, NOBODY, HG_DATA(cue));
    }
}

int64_t score_pay_bonus(const scene *all, player *who, int points)
{
    score_cue cue = {SCORE_BONUS, add_points(all, who, points, reason_names[SCORE_BONUS]), 1,
                     who->position, NULL};
    hg_emit(all->world, EVENT_SCORED, NOBODY, HG_DATA(cue));
    return cue.points;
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

static void lengthen_chain(const scene *all, player *who, int links, hg_vec2 position)
{
    const scoring_fields *scoring = &all->mode->scoring;
    if (ticks_of(scoring->chain_time) == 0 || all->stage->is_overtime) {
        return;
    }
    who->chain = at_most(who->chain + links, MAX_POINTS);
    who->tally.best_chain = who->chain > who->tally.best_chain ? who->chain : who->tally.best_chain;
    who->best_chain = who->chain > who->best_chain ? who->chain : who->best_chain;
    int multiplier = at_most(1 + who->chain / scoring->chain_step, scoring->most_multiplier);
    if (multiplier > who->multiplier) {
        who->multiplier = multiplier;
        scene_notice_for(all, who, NOTICE_CHAIN_UP, position);
    }
}

void score_award(const scene *all, credit to, award earned)
{
    if (to.player == 0 ||
        !(scene_has(all, LAST_SHOTS_SCORE) || hg_is_shown(all->world, to.entity))) {
        return;
    }
    player *who = &all->players[to.player - 1];
    const pickup_row *pickup = earned.pickup;
    int links = pickup ? pickup->chain : earned.reason == SCORE_KILL;
    if (links != 0) {
        lengthen_chain(all, who, links, earned.position);
    }
    who->tally.kills += earned.reason == SCORE_KILL;
    who->total_kills += earned.reason == SCORE_KILL;
    who->tally.formations += earned.reason == SCORE_FORMATION;
    who->tally.secrets += earned.reason == SCORE_SECRET;
    who->tally.grazes += earned.reason == SCORE_GRAZE;
    who->total_grazes += earned.reason == SCORE_GRAZE;
    if (earned.reason != SCORE_PICKUP || links != 0) {
        score_sustain_chain(all, who);
    }
    const char *source = pickup && pickup->source[0] ? pickup->source : reason_names[earned.reason];
    score_cue cue = {earned.reason,
                     add_points(all, who, (int64_t)earned.points * who->multiplier, source),
                     who->multiplier, earned.position, earned.pickup};
    hg_emit(all->world, EVENT_SCORED, NOBODY, HG_DATA(cue));
}

void score_note_wound(player *who)
{
    who->tally.wounds++;
    who->total_wounds++;
    end_chain(who);
}

void score_note_bomb(const scene *all, player *who)
{
    who->bombs_used++;
    if (all->mode->scoring.bomb_ends_chain) {
        end_chain(who);
    }
}

void score_update(const scene *all, player *who)
{
    bool is_fighting = all->stage->phase == PHASE_PLAYING || all->stage->phase == PHASE_BOSS;
    if (is_fighting && who->chain_left != 0 && --who->chain_left == 0) {
        end_chain(who);
    }
    if (is_fighting && hg_is_shown(all->world, who->ship) &&
        all->status->ticks % TICKS_A_SECOND == 0) {
        add_points(all, who, all->mode->scoring.per_second, "time");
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
    all->stage->is_overtime = false;
    bool is_won = all->stage->row && !all->stage->has_boss_escaped;
    tally->clear_bonus = add_points(all, who, is_won ? all->stage->row->clear_bonus : 0, "tally");
    tally->destruction_bonus = add_points(
        all, who, share(scoring->destruction_bonus, tally->kills, all->stage->foes), "tally");
    tally->hull_bonus =
        add_points(all, who, share(scoring->hull_bonus, who->hp, who->max_hp), "tally");
    tally->no_hit_bonus =
        add_points(all, who, tally->wounds == 0 ? scoring->no_hit_bonus : 0, "tally");
    tally->secret_bonus =
        add_points(all, who, (int64_t)scoring->secret_bonus * tally->secrets, "tally");
    end_chain(who);
}
