#include "listener.h"

#include <string.h>

/* Copies out an event's cue. False while the run is skipping ahead, unseen. */
static bool take_cue(const cue_listener *listener, const hg_world *field, const hg_event *event,
                     void *cue, size_t size)
{
    memcpy(cue, event->data.bytes, size);
    return !listener->is_away && !run_status_in(field)->is_skipping;
}

static void hear_effect(hg_world *field, const hg_event *event, void *user)
{
    effect_cue cue;
    if (take_cue(user, field, event, &cue, sizeof cue)) {
        effect_play(((const cue_listener *)user)->effects, &cue, field, event->entity);
    }
}

static void hear_hurt(hg_world *field, const hg_event *event, void *user)
{
    const cue_listener *listener = user;
    hurt_cue cue;
    wound *note = take_cue(user, field, event, &cue, sizeof cue)
                      ? wounds_open(listener->wounds, event->entity)
                      : NULL;
    if (!note) {
        return;
    }
    if (cue.hp < cue.hp_before) {
        wound_add_hit(note, *listener->ticks + 1); /* the view has not yet counted this tick */
    }
    bool has_the_boss_bar =
        hg_entity_equal(event->entity, featured_boss(&run_status_in(field)->stage));
    if (cue.health_bar && !has_the_boss_bar) {
        health_bar_follow(listener->bars, &note->health_bar, event->entity, &cue);
    }
}

/* ---- Scores ---- */

/* What a cue adds to the picture; either may be NULL. */
typedef struct response {
    const effect_row *effect;
    const char *news; /* the key of a pop-up's words */
} response;

static response respond_to_score(const score_effect_fields *effects, const score_cue *cue)
{
    switch (cue->reason) {
    case SCORE_KILL:
        return (response){effects->kill, NULL};
    case SCORE_SECRET:
        return (response){effects->secret, "popup_secret"};
    case SCORE_FORMATION:
        return (response){effects->formation, "popup_formation"};
    case SCORE_PHASE:
        return (response){effects->phase, cue->points > 0 ? "popup_phase" : NULL};
    case SCORE_PICKUP:
        if (cue->pickup && *cue->pickup->name && pickup_is_useful(cue->pickup)) {
            return (response){effects->pickup, cue->pickup->name};
        }
        return (response){effects->pickup, NULL};
    case SCORE_GRAZE:
        return (response){effects->graze, NULL};
    case SCORE_BONUS:
        return (response){effects->bonus, NULL};
    case SCORE_STEP:
        break;
    }
    return (response){NULL, NULL};
}

static hg_colour colour_of_score(const palette *colours, const score_cue *cue, bool is_news)
{
    if (is_news) {
        return cue->reason == SCORE_PICKUP ? colours->good : colours->gold;
    }
    return cue->multiplier > 1 ? colours->gold : colours->text;
}

static void hear_score(hg_world *field, const hg_event *event, void *user)
{
    const cue_listener *listener = user;
    score_cue cue;
    if (!take_cue(user, field, event, &cue, sizeof cue)) {
        return;
    }
    response answer = respond_to_score(&media_interface(listener->media)->hud.scores, &cue);
    effect_play(listener->effects, &(effect_cue){answer.effect, cue.position, 0}, field,
                event->entity);
    bool is_news = answer.news != NULL;
    if (!listener->popups || !(is_news || (cue.points > 0 && cue.reason != SCORE_GRAZE))) {
        return;
    }
    popup words = {.key = is_news ? answer.news : "popup_points",
                   .number = cue.points,
                   .position = cue.position,
                   .colour = colour_of_score(media_palette(listener->media), &cue, is_news),
                   .is_news = is_news};
    if (!is_news && cue.pickup && cue.pickup->chain != 0) {
        words.colour = media_palette(listener->media)->gold;
        popup_add_to_total(listener->popups, words);
    } else {
        popup_show(listener->popups, words);
    }
}

/* ---- Notices ---- */

static response respond_to_notice(const notice_fields *effects, notice what)
{
    switch (what) {
    case NOTICE_LAUNCH:
        return (response){effects->launch, NULL};
    case NOTICE_DEFLECTED:
        return (response){effects->deflected, NULL};
    case NOTICE_CHAIN_UP:
        return (response){effects->chain_up, "popup_chain"};
    case NOTICE_EXTRA_LIFE:
        return (response){effects->extra_life, "popup_extra_life"};
    case NOTICE_STOLEN:
        return (response){effects->stolen, "popup_stolen"};
    case NOTICE_RETURNED:
        return (response){effects->returned, "popup_returned"};
    case NOTICE_BOSS_WARNING:
        return (response){effects->boss_warning, NULL};
    case NOTICE_BOSS_PHASE:
        return (response){effects->boss_phase, NULL};
    case NOTICE_BOSS_ESCAPE:
        return (response){effects->boss_escape, NULL};
    case NOTICE_STAGE_CLEAR:
        return (response){effects->stage_clear, NULL};
    case NOTICE_GAME_OVER:
        return (response){effects->game_over, NULL};
    }
    return (response){NULL, NULL};
}

static void hear_notice(hg_world *field, const hg_event *event, void *user)
{
    const cue_listener *listener = user;
    notice_cue cue;
    if (!take_cue(user, field, event, &cue, sizeof cue)) {
        return;
    }
    response answer = respond_to_notice(&media_interface(listener->media)->hud.notices, cue.notice);
    const player *who = &run_status_in(field)->players[cue.player_index];
    hg_entity source = cue.notice == NOTICE_LAUNCH ? who->ship : event->entity;
    effect_play(listener->effects, &(effect_cue){answer.effect, cue.position, 0}, field, source);
    if (answer.news && listener->popups) {
        const palette *colours = media_palette(listener->media);
        bool is_bad = cue.notice == NOTICE_STOLEN;
        popup_show(listener->popups, (popup){.key = answer.news,
                                             .number = who->multiplier,
                                             .position = cue.position,
                                             .colour = is_bad ? colours->danger : colours->accent,
                                             .is_sole = cue.notice == NOTICE_CHAIN_UP,
                                             .is_news = true});
    }
}

void listener_subscribe(cue_listener *listener, hg_world *field)
{
    hg_subscribe(field,
                 &(hg_subscriber){.event = EVENT_EFFECT, .hear = hear_effect, .user = listener});
    hg_subscribe(field, &(hg_subscriber){.event = EVENT_HURT, .hear = hear_hurt, .user = listener});
    hg_subscribe(field,
                 &(hg_subscriber){.event = EVENT_SCORED, .hear = hear_score, .user = listener});
    hg_subscribe(field,
                 &(hg_subscriber){.event = EVENT_NOTICE, .hear = hear_notice, .user = listener});
}
