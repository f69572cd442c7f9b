#include "become.h"

#include "starwake/rules/foes/foe_state.h"
#include "starwake/rules/player/aircraft.h"
#include "starwake/rules/player/module.h"
#include "starwake/rules/shots/bullet.h"

#include <string.h>

static const hg_component kept[] = {C_HISTORY, C_VELOCITY, HG_OWNER,    C_COURSE,
                                    C_DRIVE,   C_WEAPON,   C_VARIABLES, C_WAVE_MEMBER,
                                    C_BULLET,  C_AIRCRAFT, C_BEAM};

/* The place on its parent that the new form takes. */
static const char *point_of(const scene *all, hg_entity old, const entity_row *row)
{
    const entity_row *parent = hg_entity_type_data(all->world, hg_parent(all->world, old));
    const foe *own = hg_get(all->world, old, C_FOE);
    const char *point = hg_name(all->world, old); /* a module is named after its mount */
    if (own) {
        point = own->joint ? own->joint->point : NULL;
    } else if (row->row.table == &weapons_table) {
        point = ((const weapon_row *)row)->point;
    } else if (row->row.table == &thrusters_table) {
        point = ((const thruster_row *)row)->point;
    }
    return parent && point && find_point(parent, point) ? point : NULL;
}

static void inherit(const hg_world *world, hg_entity form, const former_self *former)
{
    body *own = hg_get(world, form, C_BODY);
    bounds *limits = hg_get(world, form, C_BOUNDS);
    if (own) {
        int64_t hp = ((int64_t)own->max_hp * former->hp + former->max_hp / 2) / former->max_hp;
        own->hp = hp > 0 ? (int)hp : 1;
        own->safe_until = former->safe_until;
    }
    if (limits) {
        limits->has_entered |= former->has_entered;
    }
}

static hg_entity show_form(const scene *all, hg_entity old, const entity_row *row)
{
    hg_world *world = all->world;
    const hg_transform *local = hg_local(world, old);
    hg_transform place = local ? *local : hg_world_transform(world, old);
    hg_value values[sizeof kept / sizeof *kept + 3] = {{HG_POSITION, &place.position},
                                                       {HG_ROTATION, &place.rotation}};
    size_t count = 2;
    for (size_t i = 0; i < sizeof kept / sizeof *kept; i++) {
        if (hg_has(world, old, kept[i])) {
            values[count++] = (hg_value){kept[i], hg_get(world, old, kept[i])};
        }
    }
    foe fresh;
    if (hg_has(world, old, C_FOE)) {
        fresh = *(const foe *)hg_get(world, old, C_FOE);
        fresh.has_opened_fire = false;
        fresh.commander = hg_entity_equal(fresh.commander, old) ? NOBODY : fresh.commander;
        values[count++] = (hg_value){C_FOE, &fresh};
    }
    const body *own = hg_get(world, old, C_BODY);
    const bounds *limits = hg_get(world, old, C_BOUNDS);
    former_self former = {own ? own->hp : 0, own ? own->max_hp : 0, own ? own->safe_until : 0,
                          limits && limits->has_entered};
    hg_entity form = scene_show(all, row,
                                &(hg_show_desc){.values = {values, count},
                                                .parent = hg_parent(world, old),
                                                .point = point_of(all, old, row),
                                                .name = hg_name(world, old),
                                                .data = HG_DATA(former)});
    inherit(world, form, &former); /* it may be read while it loads */
    return form;
}

/* Its on_show may have begun a phase, and so have given it other hit points. */
void become_finish(const scene *all, const hg_event *shown)
{
    former_self former;
    memcpy(&former, shown->data.bytes, sizeof former);
    inherit(all->world, shown->entity, &former);
}

/* Modules are not parts, be they the aircraft's or stolen; nor is the rest of a chain. */
static void hand_over_children(const scene *all, hg_entity old, hg_entity form)
{
    hg_world *world = all->world;
    const foe *own = hg_get(world, old, C_FOE);
    for (hg_entity child = hg_first_child(world, old), next; !hg_entity_is_none(child);
         child = next) {
        next = hg_next_sibling(world, child);
        const foe *link = own && own->link_length > 0 ? hg_get(world, child, C_FOE) : NULL;
        if (module_row_of(world, child) || (link && link->link_length > 0)) {
            hg_transform before = *hg_local(world, child);
            const char *mount = own ? NULL : hg_name(world, child);
            if (hg_attach(world, child, form, &(hg_attach_desc){.point = mount}) == HG_OK) {
                *hg_local(world, child) = before;
            }
            if (mount) {
                hg_set_owner(world, child, form);
            }
        }
    }
}

/* The new form and its parts count themselves among the stage's foes. */
static void uncount_foes(const scene *all, hg_entity old)
{
    for (hg_entity each = old; !hg_entity_is_none(each);
         each = hg_next_descendant(all->world, old, each)) {
        const hg_row *row = hg_entity_type_data(all->world, each);
        if (hg_is_shown(all->world, each)) {
            all->stage->foes -=
                as_foe(row) ? foe_counts_in_tally(as_foe(row)) : row->table == &asteroids_table;
        }
    }
}

static bool is_first_weapon(const scene *all, hg_entity entity)
{
    const aircraft *ship = hg_get(all->world, hg_parent(all->world, entity), C_AIRCRAFT);
    return ship && hg_entity_equal(ship->first_weapon, entity);
}

static void take_over(const scene *all, hg_entity old, hg_entity form, const entity_row *row)
{
    hg_world *world = all->world;
    if (hg_entity_equal(all->stage->boss, old)) {
        all->stage->boss = form;
        all->stage->boss_phase = 0;
    } else if (is_first_weapon(all, old)) {
        aircraft *ship = hg_get(world, hg_parent(world, old), C_AIRCRAFT);
        ship->first_weapon = form;
        ship->player->weapon = (const weapon_row *)row;
    } else if (row->row.table == &thrusters_table &&
               hg_has(world, hg_parent(world, old), C_AIRCRAFT)) {
        aircraft *ship = hg_get(world, hg_parent(world, old), C_AIRCRAFT);
        ship->thruster = form;
        ship->player->thruster = (const thruster_row *)row;
    } else if (hg_has(world, form, C_BULLET)) {
        bullet_take_over(all, form);
    } else if (hg_has(world, old, C_WAVE_MEMBER)) {
        *(wave_member *)hg_get(world, old, C_WAVE_MEMBER) = (wave_member){0}; /* it is not gone */
    }
    all->stage->midboss = hg_entity_equal(all->stage->midboss, old) ? form : all->stage->midboss;
    hand_over_children(all, old, form);
    uncount_foes(all, old);
}

void become_row(const scene *all, hg_entity old, const entity_row *row)
{
    player *who = scene_player_of(all, old);
    player before = who ? *who : (player){0};
    if (who) {
        player_choose_aircraft(who,
                               (const aircraft_row *)row); /* its on_show asks for the weapon */
    }
    hg_entity form = show_form(all, old, row);
    if (hg_entity_is_none(form)) {
        if (who) {
            *who = before;
        }
        return;
    }
    if (who) {
        who->ship = form;
    }
    take_over(all, old, form, row);
    hg_hide(all->world, old);
}
