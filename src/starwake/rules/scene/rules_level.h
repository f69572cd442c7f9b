/* Every way in which the levels of the rules differ. A replay carries its tables but not the code,
 * so a correction that would change a run is made only from a new level on, and a replay is played
 * at the level that it was recorded at. Once a level has been released, it never changes. */
#ifndef STARWAKE_RULES_SCENE_RULES_LEVEL_H
#define STARWAKE_RULES_SCENE_RULES_LEVEL_H

enum {
    FIRST_RULES_LEVEL = 1, /* release 1.0's, whose files name none */
    LATEST_RULES_LEVEL = 2
};

/* Each is the first level that has it. Ask with scene_has. */
typedef enum correction {
    /* A shot scores for its player, though the ship that fired it has been lost. */
    LAST_SHOTS_SCORE = 2,
    /* A pickup leaves alone a count that is above its cap, and does not cut it to the cap. */
    PICKUPS_NEVER_LOWER = 2
} correction;

#endif
