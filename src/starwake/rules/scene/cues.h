/* The events by which the rules tell the view what to show and play. Nothing comes back. */
#ifndef STARWAKE_RULES_SCENE_CUES_H
#define STARWAKE_RULES_SCENE_CUES_H

#include "starwake/tables/tables.h"

#include <hangar/event.h>

enum {
    EVENT_EFFECT = HG_FIRST_EVENT, /* effect_cue; the entity is its source, perhaps hidden */
    EVENT_HURT,                    /* hurt_cue; the entity is the one hurt */
    EVENT_SCORED,                  /* score_cue */
    EVENT_NOTICE,                  /* notice_cue */
    EVENT_SAID,                    /* saying_cue */
    EVENT_OCCASION                 /* not for the view: see occasion.h */
};

typedef struct effect_cue {
    const effect_row *effect; /* never NULL */
    hg_vec2 position;
    float direction; /* of the shot, for a muzzle or an impact */
} effect_cue;

typedef struct hurt_cue {
    int hp_before, hp, max_hp; /* hp is the higher for a repair */
    bool health_bar;
} hurt_cue;

typedef enum score_reason {
    SCORE_KILL,
    SCORE_SECRET,
    SCORE_FORMATION,
    SCORE_PHASE,
    SCORE_PICKUP,
    SCORE_GRAZE,
    SCORE_BONUS, /* a phase's */
    SCORE_STEP   /* a `score` step's */
} score_reason;

typedef struct score_cue {
    score_reason reason;
    int64_t points; /* as added, with the multiplier; it may be 0 */
    int multiplier;
    hg_vec2 position;
    const pickup_row *pickup; /* for SCORE_PICKUP, and for a step of a pickup's */
} score_cue;

typedef enum notice {
    NOTICE_LAUNCH,    /* an aircraft has appeared */
    NOTICE_DEFLECTED, /* a bullet struck armour */
    NOTICE_CHAIN_UP,
    NOTICE_EXTRA_LIFE,
    NOTICE_STOLEN,
    NOTICE_RETURNED,
    NOTICE_BOSS_WARNING,
    NOTICE_BOSS_PHASE, /* a phase has ended, and another follows */
    NOTICE_BOSS_ESCAPE,
    NOTICE_STAGE_CLEAR,
    NOTICE_GAME_OVER
} notice;

typedef struct notice_cue {
    notice notice;
    hg_vec2 position;
    uint8_t player_index; /* of the one whom it is about, if it is about one */
} notice_cue;

typedef struct saying_cue {
    const char *words, *speaker; /* keys in the strings, or the words themselves */
    const sprite_row *portrait;
    uint32_t ticks;
} saying_cue;

#endif
