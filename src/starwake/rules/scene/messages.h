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
    hg_entity striker; /* the bullet or the body that has dealt it, if any has */
    bool is_direct;    /* a `hurt` step's: nothing softens it, and below zero it heals */
} blow;

/* The data with which the new form of an entity is shown, when a step has made it become one. */
typedef struct former_self {
    int hp, max_hp;
    uint64_t safe_until;
    bool has_entered;
} former_self;

/* No other show has data. */
static inline bool is_new_form(const hg_event *shown)
{
    return shown->data.size != 0;
}

#endif
