/* The components of the rules' world. The view may read these. Components that only one kind of
 * entity uses have their structs in that entity's header. */
#ifndef STARWAKE_RULES_SCENE_COMPONENTS_H
#define STARWAKE_RULES_SCENE_COMPONENTS_H

#include "starwake/tables/ships.h"

#include <hangar/component.h>

/* Whatever has C_HISTORY is on the field, has HG_POSITION and HG_ROTATION too, and has an
 * entity_row as its type's data. */
enum {
    C_HISTORY = HG_FIRST_COMPONENT,
    C_VELOCITY, /* hg_vec2, units a second */
    C_BOUNDS,
    C_BODY,
    C_SHAPE, /* circle; several */
    C_WAVE_MEMBER,
    C_BULLET,
    C_BEAM,
    C_AIRCRAFT,
    C_WEAPON,
    C_FOE,
    C_COURSE,
    C_PHASES,
    C_TRACK,
    C_DRIVE,
    C_FORMATION,
    C_SCRIPT,
    C_VARIABLES, /* double, one for each variable whose scope is `entity` */
    COMPONENTS_END
};

typedef enum camp {
    CAMP_PLAYER,
    CAMP_ENEMY,
    CAMP_NEUTRAL
} camp;

extern const char *const camp_names[];

/* Where the entity was when this tick began: for swept collision, and for drawing between ticks. */
typedef struct history {
    hg_vec2 position;
    float rotation;
    uint32_t age; /* in ticks. At 0 it has only just been shown, and the rest is not set */
} history;

/* A root with this is hidden when it leaves the field. */
typedef struct bounds {
    float margin;
    bool has_entered;
} bounds;

/* What can be damaged. */
typedef struct body {
    int hp, max_hp;
    int attack, defense;
    camp camp;
    bool is_solid;       /* it meets other bodies, and not only bullets */
    bool is_armored;     /* it stops bullets, unhurt */
    bool is_secret;      /* nothing aims at it */
    uint64_t safe_until; /* the world's tick. Until then nothing touches it */
    word_list immune_to;
} body;

/* What a stage's wave has sent in. */
typedef struct wave_member {
    hg_entity formation;    /* nobody, for one that came alone */
    const pickup_row *drop; /* for one that came alone */
    uint64_t holds_until;   /* the same: the world's tick up to which it holds the stage */
} wave_member;

typedef struct bullet {
    int attack;
    float speed;
    float turn, speed_gain; /* in each tick, while it steers */
    uint32_t steer_ticks;
    uint8_t camp;
    uint8_t player; /* with HG_OWNER, its credit */
    bool was_grazed;
} bullet;

/* At that age, in seconds. */
static inline float bullet_radius(const bullet_row *row, float age)
{
    return row->radius + row->growth * age;
}

/* Its times are in ticks since it was shown. */
typedef struct beam {
    int attack;
    camp camp;
    uint8_t player; /* with HG_OWNER, its credit */
    uint32_t age, lights_at, ends_at;
    uint32_t sweeps_until;
    float turn;  /* in each tick of its sweep */
    float reach; /* its length, or as far as what stops it */
    int barrel;  /* which of a weapon's beams it is, from 1; 0 for a pattern's */
} beam;

#endif
