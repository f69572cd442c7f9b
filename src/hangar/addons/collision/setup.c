/* Giving a world collision, and saying what to watch. */
#include "state.h"

#include <string.h>

static void let_go(hg_world *world, void *user)
{
    hg_collision *state = user;
    if (--state->holders == 0) {
        hg_grid_destroy(state->moving);
        hg_grid_destroy(state->still);
        hg_free(&hg_world_describe(world)->allocator, state);
    }
}

/* Returns what is wrong, or NULL. */
static const char *keep_layers(hg_world *world, hg_collision *state, const char *const *names)
{
    for (int layer = 0; layer < HG_COLLISION_LAYER_MOST && names[layer]; layer++) {
        for (int earlier = 0; earlier < layer; earlier++) {
            if (strcmp(names[earlier], names[layer]) == 0) {
                return "two layers have the same name";
            }
        }
        state->layer_names[layer] = hg_world_keep_text(world, names[layer]);
        if (!state->layer_names[layer]) {
            return hg_result_text(HG_OUT_OF_MEMORY);
        }
        state->layer_count++;
    }
    return state->layer_count > 0 ? NULL : "name at least one layer";
}

static hg_component register_collider(hg_world *world, const hg_collision *state)
{
    const hg_field *fields = HG_FIELDS(
        {HG_FIELD(hg_collider, layer, HG_FIELD_KEYWORD), .required = true,
         .keywords = state->layer_names, .help = "What it is, to the things that it touches."},
        {HG_MEMBER(hg_collider, radius), .max = -1, .help = "Of the circle, or of each end."},
        {HG_MEMBER(hg_collider, offset), .help = "Of its centre, or of one end's centre."},
        {HG_MEMBER(hg_collider, span), .help = "From there to a capsule's other end."});
    return hg_component_register(world, &(hg_component_desc){.name = "collider",
                                                             .size = sizeof(hg_collider),
                                                             .most = (uint8_t)state->most,
                                                             .fields = fields});
}

static bool add_system(hg_world *world, hg_collision *state, hg_system_desc system)
{
    system.required[0] = state->kind;
    system.user = state;
    system.on_leave = let_go;
    bool is_added = hg_system_add(world, &system) == HG_OK;
    state->holders += is_added;
    return is_added;
}

/* The calls that it makes name their own slips. */
static bool set_up(hg_world *world, hg_collision *state, const hg_collision_desc *desc)
{
    const char *mistake = keep_layers(world, state, desc->layers);
    if (mistake) {
        hg_world_log(world, "hg_collision_add: %s", mistake);
        return false;
    }
    state->most = desc->most ? desc->most : 1;
    state->last_tick = hg_world_tick(world);
    state->moving = hg_grid_create(world, &desc->grid);
    state->still = hg_grid_create(world, &desc->grid);
    state->kind = state->moving && state->still ? register_collider(world, state) : 0;
    if (!state->kind || !add_system(world, state, hg_collision_targets_system)) {
        return false;
    }
    if (!add_system(world, state, hg_collision_strikers_system)) {
        hg_system_remove(world, hg_collision_targets_system.name);
        return false;
    }
    return true;
}

hg_component hg_collision_add(hg_world *world, const hg_collision_desc *desc)
{
    /* From a callback the systems would wait to join, and might never leave to free the state. */
    bool is_busy = hg_world_is_busy(world);
    hg_collision *state =
        is_busy ? NULL : hg_allocate(&hg_world_describe(world)->allocator, 1, sizeof *state);
    if (!state) {
        hg_world_log(world, "hg_collision_add: %s",
                     hg_result_text(is_busy ? HG_BUSY : HG_OUT_OF_MEMORY));
        return 0;
    }
    state->holders = 1;
    hg_component kind = set_up(world, state, desc) ? state->kind : 0;
    let_go(world, state);
    return kind;
}

hg_result hg_collision_watch(hg_world *world, int striker_layer, int target_layer,
                             hg_contact_handler handler, void *user)
{
    hg_collision *state = hg_collision_of(world, __func__);
    if (!state) {
        return HG_NOT_FOUND;
    }
    if (!hg_collision_check_layer(world, state, striker_layer, __func__) ||
        !hg_collision_check_layer(world, state, target_layer, __func__)) {
        return HG_INVALID_ARGUMENT;
    }
    state->watches[striker_layer][target_layer] = (hg_watch){handler, user};
    state->struck_by[striker_layer] &= ~(1u << target_layer);
    state->struck_by[striker_layer] |= handler ? 1u << target_layer : 0;
    state->struck = 0;
    for (int layer = 0; layer < state->layer_count; layer++) {
        state->struck |= state->struck_by[layer];
    }
    return HG_OK;
}
