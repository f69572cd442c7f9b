/* A replay named on the command line, with its own tables. */
#ifndef STARWAKE_COMMANDS_COMMON_REPLAY_DATA_H
#define STARWAKE_COMMANDS_COMMON_REPLAY_DATA_H

#include "starwake/profile/replay/replay_tables.h"

typedef struct replay_data {
    replay recorded;
    replay_tables loaded;
} replay_data;

/* Prints what is wrong, and returns whether it is possible to go on. Free the data either way. */
bool replay_data_load(replay_data *data, const char *path);
void replay_data_free(replay_data *data);

#endif
