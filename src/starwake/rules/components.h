/* The components of the rules' world. The view may read these. Components that only one kind of
 * entity uses have their structs in that entity's header. */
#ifndef STARWAKE_RULES_COMPONENTS_H
#define STARWAKE_RULES_COMPONENTS_H

#include <hangar/component.h>

#include <stdint.h>

/* In the order in which scene.c registers them. Whatever has C_HISTORY is on the field, has
 * HG_POSITION and HG_ROTATION too, and has an entity_row as its type's data. */
enum {
    C_HISTORY = HG_FIRST_COMPONENT,
    C_VELOCITY, /* hg_vec2, units a second */
    C_BOUNDS,
    C_BODY,
    C_SHAPE, /* circle; several */
    C_BULLET,
    C_PIERCED,
    C_AIRCRAFT,
    C_WEAPON,
    C_FOE,
    C_COURSE,
    C_PHASES,
    C_WAVE_MEMBER,
    C_TRACK,
    C_FORMATION,
    C_SCRIPT
};

typedef enum camp {
    CAMP_PLAYER,
    CAMP_ENEMY,
    CAMP_NEUTRAL
} camp;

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
} body;

#endif
