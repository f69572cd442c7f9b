/* What the editor is to open, and what it needs of the application. */
#ifndef STARWAKE_SCREENS_EDITOR_CONTEXT_H
#define STARWAKE_SCREENS_EDITOR_CONTEXT_H

#include "starwake/screens/config.h"
#include "starwake/screens/content.h"

typedef struct editor_context {
    const configuration *config;
    const content *loaded;      /* for the mods that it requires, and the place of a new one */
    const char *const *folders; /* the base game, then each --mod */
    size_t folder_count;
    /* Optional. Adds what `check` warns of in tables that load. */
    void (*review)(const hg_tables *tables, hg_diagnostics *diagnostics);

    char mod[4096]; /* its folder; "" to ask for a new one's name */
    const char *stage;
    bool is_from_command_line; /* leaving it ends the program */
    uint64_t last_tick;        /* play so far, and end the program; 0 for never */
} editor_context;

#endif
