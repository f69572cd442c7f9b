#include "script.h"

const type_row type_rows[TYPES] = {
    {.group = 0, .counts = {[PLAIN] = 1}},
    {.group = 1, .pool_priority = 1, .counts = {[SHIELD] = 2}},
    {.group = 0, .has_asset = true, .counts = {[PLAIN] = 1, [AURA] = 1}},
    {.group = 1, .has_asset = true, .load_priority = 1, .prewarm = 2},
    {.group = 0, .has_asset = true, .is_locked = true, .counts = {[SHIELD] = 1}},
};

const system_row system_rows[SYSTEMS] = {
    {UPDATE_PHASE, 1, PLAIN, NO_KIND, .is_watching = true},
    {LATE_PHASE, 2, SHIELD, PLAIN, .is_watching = false},
    {DRAW_PHASE, 1, SHIELD, AURA, .is_watching = true, .is_picky = true},
    {DRAW_PHASE, 1, PLAIN, NO_KIND, .is_watching = false},
};
