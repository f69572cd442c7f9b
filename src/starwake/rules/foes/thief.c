#include "thief.h"

#include "starwake/rules/player/module.h"

hg_vec2 thief_hunt(const scene *all, hg_entity thief, foe *own)
{
    const foe_row *row = hg_entity_type_data(all->world, thief);
    const player *victim = scene_nearest_player(all, position_of(all->world, thief));
    hg_entity wanted = module_find_stealable(all->world, victim->ship);
    if (hg_entity_is_none(wanted) || !hg_entity_is_none(own->loot)) {
        return victim->position;
    }
    hg_vec2 place = position_of(all->world, wanted);
    if (hg_vec2_length(hg_vec2_subtract(place, position_of(all->world, thief))) <= row->steals &&
        hg_attach(all->world, wanted, thief, &(hg_attach_desc){.keep_world = true}) == HG_OK) {
        own->loot = wanted;
        scene_notice(all, NOTICE_STOLEN, place);
        if (row->escape_path) {
            course_set_path(hg_get(all->world, thief, C_COURSE), row->escape_path);
        }
    }
    return place;
}

void thief_give_back(const scene *all, foe *own)
{
    if (hg_is_shown(all->world, own->loot) && module_give_back(all, own->loot)) {
        scene_notice(all, NOTICE_RETURNED, position_of(all->world, own->loot));
        own->loot = NOBODY;
    }
}
