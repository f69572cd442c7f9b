#include "module.h"

#include "starwake/rules/physics/targetable.h"

/* The share of the way to its place that a module covers in a tick. */
#define SETTLING 0.2f

const module_row *module_row_of(const hg_world *world, hg_entity entity)
{
    const hg_row *row = hg_entity_type_data(world, entity);
    return row && row->table == &modules_table ? (const module_row *)row : NULL;
}

static hg_entity find_module(const hg_world *world, hg_entity ship, bool shield)
{
    hg_entity child = hg_first_child(world, ship);
    for (; !hg_entity_is_none(child); child = hg_next_sibling(world, child)) {
        const module_row *row = module_row_of(world, child);
        if (row && hg_is_shown(world, child) && (shield ? row->shield : row->stealable)) {
            break;
        }
    }
    return child;
}

hg_entity module_find_shield(const hg_world *world, hg_entity ship)
{
    return find_module(world, ship, true);
}

hg_entity module_find_stealable(const hg_world *world, hg_entity ship)
{
    return find_module(world, ship, false);
}

static const char *free_mount(const scene *all, const player *who, const module_row *row)
{
    for (size_t i = 0; hg_is_shown(all->world, who->ship) && i < row->mounts.count; i++) {
        const char *mount = row->mounts.items[i];
        if (find_point(&who->aircraft->entity, mount) &&
            hg_entity_is_none(hg_find_child(all->world, who->ship, mount))) {
            return mount;
        }
    }
    return NULL;
}

static void renew_oldest(const scene *all, const player *who, const module_row *row)
{
    history *oldest = NULL;
    hg_entity child = hg_first_child(all->world, who->ship);
    for (; !hg_entity_is_none(child); child = hg_next_sibling(all->world, child)) {
        history *past = hg_get(all->world, child, C_HISTORY);
        if (module_row_of(all->world, child) == row && (!oldest || past->age > oldest->age)) {
            oldest = past;
        }
    }
    if (oldest && oldest->age > 1) {
        oldest->age = 1;
    }
}

hg_entity module_give(const scene *all, const player *who, const module_row *row)
{
    const char *mount = free_mount(all, who, row);
    if (!mount && row->lifetime > 0) {
        renew_oldest(all, who, row);
    }
    hg_show_desc desc = {.parent = who->ship,
                         .point = mount,
                         .name = mount,
                         .values = HG_VALUES({HG_OWNER, &who->ship})};
    return mount ? scene_show(all, &row->entity, &desc) : NOBODY;
}

bool module_give_back(const scene *all, hg_entity module)
{
    const player *who = scene_nearest_player(all, position_of(all->world, module));
    const char *mount = free_mount(all, who, module_row_of(all->world, module));
    if (!mount) {
        return false;
    }
    /* It stays where it is for now, and on_update flies it home. */
    hg_attach(all->world, module, who->ship, &(hg_attach_desc){.point = mount, .keep_world = true});
    hg_set_name(all->world, module, mount);
    hg_set_owner(all->world, module, who->ship);
    return true;
}

static void on_show(const hg_call *call)
{
    const module_row *row = call->type_data;
    if (row->weapon) {
        scene_show(scene_of(call->world), &row->weapon->entity,
                   &(hg_show_desc){.parent = call->self, .point = row->weapon->point});
    }
}

/* In a thief's claws nothing can hit it. */
static void on_attach_to(const hg_call *call)
{
    hg_enable(call->world, call->self, C_BODY, hg_has(call->world, call->other, C_AIRCRAFT));
}

static hg_vec2 resting_place(const hg_call *call, const scene *all)
{
    const module_row *row = call->type_data;
    hg_entity parent = hg_parent(call->world, call->self);
    const player *who = scene_player_of(all, parent);
    if (!who) {
        return ((const foe_row *)hg_entity_type_data(call->world, parent))->muzzle;
    }
    const hg_vec2_entry *mount =
        find_point(hg_entity_type_data(call->world, parent), hg_name(call->world, call->self));
    return (hg_vec2){who->input.buttons & BUTTON_FOCUS ? -mount->value.x * row->focus_pull : 0, 0};
}

static void on_update(const hg_call *call)
{
    hg_transform *local = hg_local(call->world, call->self);
    hg_vec2 way = hg_vec2_subtract(resting_place(call, scene_of(call->world)), local->position);
    local->position = hg_vec2_add(local->position, hg_vec2_scale(way, SETTLING));
    local->rotation = hg_angle_wrap(local->rotation) * (1 - SETTLING);

    const module_row *row = call->type_data;
    const history *past = hg_get(call->world, call->self, C_HISTORY);
    if (row->lifetime > 0 && past->age >= ticks_of(row->lifetime)) {
        scene_effect(scene_of(call->world), row->body.death_effect, call->self,
                     position_of(call->world, call->self), 0);
        hg_hide(call->world, call->self);
    }
}

static bool on_message(const hg_call *call, const hg_message *message)
{
    return targetable_handle(call, message, &((const module_row *)call->type_data)->body);
}

static void plan_module(blueprint *plan, const void *row)
{
    const body_fields *fields = &((const module_row *)row)->body;
    blueprint_add_presence(plan);
    blueprint_add(plan, HG_OWNER, NULL);
    plan_body(plan, fields,
              (body){.max_hp = fields->max_hp, .camp = CAMP_PLAYER, .is_solid = true});
}

static hg_entity spawn(const scene *all, const void *row, const arrival *how)
{
    return module_give(all, scene_nearest_player(all, how->position), row);
}

const entity_kind module_kind = {
    .tables = {&modules_table},
    .plan = plan_module,
    .logic = {.on_show = on_show,
              .on_attach_to = on_attach_to,
              .on_update = on_update,
              .on_message = on_message},
    .spawn = spawn,
};
