#include "journey.h"

#include "units.h"

static const float quick_fade = 1.5f; /* seconds, where no place gives the time */

static void go_to(stage_status *stage, const backdrop_row *backdrop, float fade)
{
    stage_journey *way = &stage->journey;
    if (backdrop != way->here.backdrop) {
        way->before = way->here;
        way->here = (backdrop_visit){backdrop, stage->ticks, ticks_of(fade), way->distance};
    }
}

void journey_update(stage_status *stage)
{
    const place_entry *places = stage->row->places.items;
    size_t reached = 0;
    while (reached < stage->row->places.count && ticks_of(places[reached].at) <= stage->clock) {
        reached++;
    }
    if (reached != stage->journey.places_reached) {
        stage->journey.places_reached = reached;
        if (reached > 0) {
            go_to(stage, places[reached - 1].backdrop, places[reached - 1].fade);
        } else { /* a step has set the clock back */
            go_to(stage, NULL, quick_fade);
        }
    }
    stage->journey.distance += (double)(stage->scroll * TICK_SECONDS);
}

void journey_follow_boss(stage_status *stage, const foe_row *boss, size_t phase)
{
    while (phase > 0 && !boss->phases.items[phase].backdrop) {
        phase--;
    }
    if (stage->row && boss->phases.items[phase].backdrop) {
        go_to(stage, boss->phases.items[phase].backdrop, quick_fade);
    }
}
