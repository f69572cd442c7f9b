/* What entities say to one another. */
#ifndef STARWAKE_RULES_SCENE_MESSAGES_H
#define STARWAKE_RULES_SCENE_MESSAGES_H

#include "cues.h"

#include <hangar/message.h>

enum {
    MESSAGE_DAMAGE = 1,       /* blow: lose hit points */
    MESSAGE_DESTROY,          /* blow: you have none left */
    MESSAGE_EXPLODE,          /* blow: to all that a destroyed entity takes with it, and itself */
    MESSAGE_FIRE,             /* from the aircraft to all under it, while the trigger is held */
    MESSAGE_EXPIRE,           /* to a bullet that bursts, when its time is up */
    MESSAGE_MEMBER_DESTROYED, /* blow: from a member to its formation */
    MESSAGE_MEMBER_GONE,      /* the same, however it went */
    MESSAGE_STAGE_CLEARED     /* from the stage's script to the mode */
};

/* Who has done something, and so gets the points. */
typedef struct credit {
    hg_entity entity; /* zero for nobody */
    uint8_t player;   /* the number of the player whose ship that is, or zero */
} credit;

typedef struct blow {
    int damage;
    credit by;
} blow;

#endif
