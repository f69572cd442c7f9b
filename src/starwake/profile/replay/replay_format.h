/* What the reader and the writer of replay files agree on. None of it may ever change: a later
 * release adds sections, or fields at the end of one. Numbers are stored low byte first. */
#ifndef STARWAKE_PROFILE_REPLAY_REPLAY_FORMAT_H
#define STARWAKE_PROFILE_REPLAY_REPLAY_FORMAT_H

#include "replay.h"

#define REPLAY_MAGIC "SWREPLAY"

/* A reader must know a section whose tag starts with a capital, and may skip any other. */
#define TAG_VERSION "vers"
#define TAG_OPTIONS "OPTS"
#define TAG_LEVEL "LEVL"    /* left out at the first level */
#define TAG_PRACTICE "PRAC" /* left out unless a phase, power or lives were chosen */
#define TAG_RESULT "RSLT"
#define TAG_POSTING "post"
#define TAG_TABLES "TBLS"
#define TAG_INPUT "INPT"
#define TAG_HASHES "HASH"

enum {
    MAGIC_SIZE = 8,
    HEADER_SIZE = MAGIC_SIZE + 4 + 4, /* then the format, and the file's size */
    CHECKSUM_SIZE = 8,
    TAG_SIZE = 4,
    INPUT_SIZE = 3, /* of one player in one tick */
    HASH_SIZE = 8,
    MAX_SECTION_SIZE = 16 << 20,
    MAX_REPLAY_SIZE = 32 << 20
};

_Static_assert(OUTCOME_RUNNING == 0 && OUTCOME_CLEARED == 1 && OUTCOME_GAME_OVER == 2,
               "replay files hold these numbers");
_Static_assert(BUTTON_FIRE == 1 && BUTTON_FOCUS == 2 && BUTTON_BOMB == 4 && BUTTON_CONTINUE == 8 &&
                   BUTTON_GIVE_UP == 16 && BUTTON_SPECIAL == 32,
               "replay files hold these bits");

#endif
