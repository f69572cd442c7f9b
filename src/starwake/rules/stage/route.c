#include "route.h"

#include "starwake/rules/scene/occasion.h"

/* For a stage that was not reached by going down the list: if it is in the list, the list goes on
 * from there. Where it is there twice, the one still to come counts. */
static void find_place(route *way, const mode_row *mode, const stage_row *stage)
{
    size_t count = mode->stages.count;
    if (count == 0 && stage->in_campaign) {
        way->place = stage->entity.row.index + 1;
    }
    for (size_t i = 0; i < count; i++) {
        size_t place = (way->place + i) % count;
        if (mode->stages.items[place] == stage) {
            way->place = place + 1;
            return;
        }
    }
}

/* As far as can be told: no branch or loop is counted until it is taken. */
static void count_stages(run_status *status, const hg_tables *tables)
{
    const mode_row *mode = status->options.mode;
    status->stage_count = status->stage.number + (status->route.next != NULL);
    for (size_t place = status->route.place; status->route.next && mode->rules == RULES_CAMPAIGN &&
                                             mode_next_stage(tables, mode, &place);) {
        status->stage_count++;
    }
}

const stage_row *route_begin(run_status *status, const hg_tables *tables)
{
    const run_options *options = &status->options;
    const mode_row *mode = options->mode;
    route *way = &status->route;
    if (mode->rules == RULES_SURVIVAL || options->pattern || options->empty_field) {
        return NULL;
    }
    way->next = options->stage ? options->stage : mode_first_stage(tables, mode);
    if (!way->next) {
        return NULL;
    }
    way->place = mode->stages.count == 0 ? way->next->entity.row.index + 1 : 0;
    find_place(way, mode, way->next);
    count_stages(status, tables);
    return way->next;
}

static const stage_row *branch_of(const scene *all, const stage_row *stage)
{
    for (size_t i = 0; i < stage->next.count; i++) {
        if (scene_holds(all, stage->next.items[i].when, NOBODY)) {
            return stage->next.items[i].stage;
        }
    }
    return NULL;
}

static const ending_entry *ending_of(const scene *all)
{
    for (size_t i = 0; i < all->mode->endings.count; i++) {
        if (scene_holds(all, all->mode->endings.items[i].when, NOBODY)) {
            return &all->mode->endings.items[i];
        }
    }
    return NULL;
}

void route_choose(const scene *all)
{
    const mode_row *mode = all->mode;
    route *way = &all->status->route;
    *way = (route){.place = way->place, .is_chosen = true};
    if (!all->stage->row || mode->rules != RULES_CAMPAIGN || all->status->options.phase) {
        return;
    }
    way->next = branch_of(all, all->stage->row);
    if (way->next) {
        find_place(way, mode, way->next);
    } else {
        way->next = mode_next_stage(all->tables, mode, &way->place);
    }
    if (!way->next) {
        all->status->ending = ending_of(all);
    }
    if (!way->next && all->status->loop < mode->loops &&
        scene_holds(all, mode->loop_when, NOBODY)) {
        way->place = 0;
        way->next = mode_next_stage(all->tables, mode, &way->place);
        way->begins_loop = true;
    }
    count_stages(all->status, all->tables);
}
