#include "journey.h"

#include "units.h"

#include <hangar/mods.h>

#include <string.h>

static const float quick_fade_time = 1.5f; /* seconds, where no place gives the time */

static void go_to(stage_status *stage, const backdrop_row *backdrop, float fade_time)
{
    stage_journey *way = &stage->journey;
    if (backdrop != way->here.backdrop) {
        way->before = way->here;
        way->here = (backdrop_visit){backdrop, stage->ticks, ticks_of(fade_time), way->distance};
    }
}

static bool is_shipped(const scene *all, hg_place value)
{
    const hg_mod *base = hg_tables_mod(all->tables, 0); /* none when a replay is only verified */
    return base && strcmp(hg_tables_origin(all->tables, value).mod, base->id) == 0;
}

/* A stage that has its sky from a mod keeps it, whatever places the base game has added since. */
static bool leads_on(const scene *all, const backdrop_row *const *backdrop)
{
    return *backdrop && (is_shipped(all, HG_AT(all->stage->row->backdrop)) ||
                         !is_shipped(all, HG_AT(*backdrop)));
}

void journey_update(const scene *all)
{
    stage_status *stage = all->stage;
    const place_entry *places = stage->row->places.items;
    size_t reached = 0;
    while (reached < stage->row->places.count && ticks_of(places[reached].at) <= stage->clock) {
        reached++;
    }
    if (reached != stage->journey.places_reached) {
        stage->journey.places_reached = reached;
        while (reached > 0 && !leads_on(all, &places[reached - 1].backdrop)) {
            reached--;
        }
        if (reached > 0) {
            go_to(stage, places[reached - 1].backdrop, places[reached - 1].fade_time);
        } else {
            go_to(stage, NULL, quick_fade_time);
        }
    }
    stage->journey.distance += (double)(stage->scroll * TICK_SECONDS);
}

void journey_follow_boss(const scene *all, const foe_row *boss, size_t phase)
{
    while (phase > 0 && !boss->phases.items[phase].backdrop) {
        phase--;
    }
    if (all->stage->row && leads_on(all, &boss->phases.items[phase].backdrop)) {
        go_to(all->stage, boss->phases.items[phase].backdrop, quick_fade_time);
    }
}
