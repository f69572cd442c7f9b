/* Collision for a world that wants it. Give an entity a position and a collider, which is a shape
 * on a layer, and say which layers you want to hear about:
 *
 *     enum { SHIP, SHOT, ENEMY };
 *     static void shoot(hg_world *world, const hg_contact *contact, void *user)
 *     {
 *         hg_hide(world, contact->striker);
 *         hg_hide(world, contact->target);
 *     }
 *     hg_component collider = hg_collision_add(world, &(hg_collision_desc){
 *         .layers = {"ship", "shot", "enemy"}});
 *     hg_collision_watch(world, SHOT, ENEMY, shoot, NULL);
 *     hg_add(world, bolt, collider, &(hg_collider){.layer = SHOT, .radius = 4});
 *
 * A prefab's is "collider": {"layer": "shot", "radius": 4}, if you add collision before loading.
 *
 * A collider is swept from where the last tick left it, so a fast shot cannot jump over a target.
 * The sweep is a straight line, at the rotation and scale that the tick ends with. It only tells
 * you of contacts: nothing is pushed or stopped.
 *
 * In a world with no collision, the calls that return a result return HG_NOT_FOUND.
 */
#ifndef HANGAR_COLLISION_H
#define HANGAR_COLLISION_H

#include <hangar/component.h>
#include <hangar/grid.h>

#ifdef __cplusplus
extern "C" {
#endif

#define HG_COLLISION_LAYER_MOST 32

/* The component "collider". It moves, turns and scales with its entity. Disable it, with hg_enable,
 * and nothing touches the entity. One on an entity with no position is a slip. */
typedef struct hg_collider {
    int layer; /* an index in hg_collision_desc.layers; with any other, it touches nothing */
    float radius;
    hg_vec2 offset; /* of a circle's centre, or of the centre of one end of a capsule */
    hg_vec2 span;   /* from there to the centre of the other end; zero for a circle */
    struct {
        hg_vec2 position;
        bool is_known, has_teleported;
    } previous; /* Hangar's own: leave it zero */
} hg_collider;

typedef struct hg_collision_desc {
    /* At least one name, each different. Tables use the names; for C, list an enum in the same
     * order. */
    const char *layers[HG_COLLISION_LAYER_MOST];
    uint8_t most;      /* colliders that one entity may have; 1 */
    hg_grid_desc grid; /* for limits, or fixed cells */
} hg_collision_desc;

/* Registers the component, and returns its number. Adds the late systems "collision targets" and
 * "collision", which last as long as the world: disable the second to pause, but remove neither.
 * Zero if the description is wrong, one of those names is taken, memory ran out, or the call came
 * from a callback. */
hg_component hg_collision_add(hg_world *world, const hg_collision_desc *desc);

/* It may do whatever a system may. A contact's parts are indexes among each entity's colliders. */
typedef void (*hg_contact_handler)(hg_world *world, const hg_contact *contact, void *user);

/* In every tick, calls the handler once for each pair of entities that touch on these two layers.
 * It is quickest with the more numerous as strikers. If the layers are the same, the striker is the
 * one shown first.
 *
 * All the tick's contacts, of every watch, come in the order of hg_grid_sort_contacts: each striker
 * meets its targets as they lay on its way. One is skipped if an earlier handler has hidden either
 * entity, or disabled or removed its collider.
 *
 * It replaces any handler of the same two layers in the same order; a NULL handler ends the watch.
 * HG_INVALID_ARGUMENT for an unknown layer. */
hg_result hg_collision_watch(hg_world *world, int striker_layer, int target_layer,
                             hg_contact_handler handler, void *user);

/* Finds the shown entities of one layer that the shape touches: an area if it stands still, or a
 * ray if it moves. It writes a contact, with no striker, for each of the first `most` in order of
 * time and then show order, and returns how many it wrote. So an area's first is its oldest, not
 * its nearest. It may be called from any callback.
 *
 * Colliders stand where the latest tick's collision saw them. The first search of a layer, which
 * begins that record, sees them as they are.
 *
 *     hg_contact found[64];
 *     size_t count = hg_collision_find(world, hg_circle(bomb, 200), ENEMY, found, 64);
 */
size_t hg_collision_find(hg_world *world, hg_shape shape, int layer, hg_contact *out, size_t most);

/* Sets a root's position, so that neither it nor what is attached to it sweeps the way there.
 * HG_NOT_FOUND if it has no position, and HG_INVALID_ARGUMENT for a child. */
hg_result hg_collision_teleport(hg_world *world, hg_entity entity, hg_vec2 position);

/* One of the entity's colliders as it now stands in the world, such as for drawing. False if it has
 * no position, or no such collider that is enabled. */
bool hg_collision_get_shape(const hg_world *world, hg_entity entity, size_t part, hg_shape *shape);

/* As hg_grid_error, for the latest tick and the searches since. It is named as a slip too. */
hg_result hg_collision_error(const hg_world *world);

#ifdef __cplusplus
}
#endif

#endif
