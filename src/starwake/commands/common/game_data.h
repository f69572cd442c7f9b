/* What a command works on: the game with the command line's mods laid over it, or a replay. */
#ifndef STARWAKE_COMMANDS_COMMON_GAME_DATA_H
#define STARWAKE_COMMANDS_COMMON_GAME_DATA_H

#include "arguments.h"

#include "starwake/profile/replay/replay_tables.h"

typedef struct game_data {
    char *base_folder;
    const char **folders; /* the base game, then each --mod */
    size_t folder_count;
    hg_tables *tables;
} game_data;

/* Each prints what is wrong, and returns whether it is possible to go on. Free the data either
 * way. The first finds only the folders; the second also loads the tables. */
bool game_data_find(game_data *data, const arguments *given);
bool game_data_load(game_data *data, const arguments *given);

/* Loads the tables and looks the run's ids up in them. Returns the exit status so far. */
int game_data_load_run(game_data *data, const arguments *given, run_options *options);

void game_data_free(game_data *data);

/* A replay brings tables of its own. Prints what is wrong, and returns whether it is possible to go
 * on. Free the replay and destroy the tables either way. */
bool load_replay(const char *path, replay *recorded, replay_tables *loaded);

/* --user-dir, which may not exist yet, or the system's place for it. NULL if it has none. Give it
 * to hg_free. */
char *find_user_folder(const arguments *given);

#endif
