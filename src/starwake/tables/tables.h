/* The game's tables. Each header here declares some row types, and the source beside it describes
 * their fields: that description is the only place where a field's meaning, range and default are
 * written down. */
#ifndef STARWAKE_TABLES_TABLES_H
#define STARWAKE_TABLES_TABLES_H

#include "foes.h"
#include "modes.h"
#include "patterns.h"
#include "ships.h"
#include "stages.h"

#include "starwake/tables/presentation/presentation.h"

#endif
