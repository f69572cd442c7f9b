/* The base game with the command line's mods laid over it. */
#ifndef STARWAKE_COMMANDS_COMMON_GAME_DATA_H
#define STARWAKE_COMMANDS_COMMON_GAME_DATA_H

#include "arguments.h"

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

#endif
