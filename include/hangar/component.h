/* Components are the plain data of an entity. A type lists those that its entities start with, and
 * a shown entity can gain and lose them. The world owns their memory, and never moves it: a pointer
 * to a component is good until its entity's handle goes stale.
 *
 *     hg_component health = hg_component_register(world, &(hg_component_desc){
 *         .name = "health", .size = sizeof(int)});
 *     hg_add(world, ship, health, &(int){100});
 *     int *left = hg_get(world, ship, health);
 *
 * Describe a kind's fields, and tables can fill it (<hangar/prefab.h>), it can be saved
 * (<hangar/save.h>), and the inspector shows it in words.
 *
 *     typedef struct engine { float speed; hg_entity target; } engine;
 *     hg_component_register(world, &(hg_component_desc){HG_COMPONENT(engine),
 *         .fields = HG_FIELDS({HG_MEMBER(engine, speed)}, {HG_MEMBER(engine, target)})});
 */
#ifndef HANGAR_COMPONENT_H
#define HANGAR_COMPONENT_H

#include <hangar/entity.h>
#include <hangar/fields.h>

#ifdef __cplusplus
extern "C" {
#endif

/* Every world starts with these. Yours are numbered on from HG_FIRST_COMPONENT in the order of
 * registering, so an enum can name them. */
enum {
    HG_POSITION = 1, /* hg_vec2, in the world */
    HG_ROTATION,     /* float, degrees */
    HG_SCALE,        /* float, starting at 1 */
    HG_OWNER,        /* hg_entity: whom the entity acts for, whatever its parent */
    HG_FIRST_COMPONENT = 16,
    HG_COMPONENT_KINDS = 128 /* one more than the highest number */
};

/* `component` points to the data concerned. */
typedef void (*hg_component_hook)(hg_world *world, hg_entity entity, void *component, void *user);

typedef struct hg_component_desc {
    const char *name;    /* required, and unique in the world */
    size_t size;         /* zero for a tag */
    const void *initial; /* the value where none is given; zeroes */
    uint8_t most;        /* how many one entity may have; 1 */
    bool starts_disabled;
    /* Adding, or a show, runs on_add then on_enable; removing, or a hide, on_disable then
     * on_remove. A hook may do anything but add or remove its own kind on its own entity. */
    hg_component_hook on_add, on_enable, on_disable, on_remove;
    /* Shorthand for an update system, of the same name, that requires only this kind. */
    hg_component_hook on_update;
    void *user;
    const hg_field *fields; /* the array is copied; what its fields point to must last */
} hg_component_desc;

/* Begins an hg_component_desc with the name and the size of a C type. */
#define HG_COMPONENT(c_type) .name = #c_type, .size = sizeof(c_type)

/* A kind lasts as long as its world. Zero if the name is missing or taken (with on_update, by a
 * system too), a field does not fit, the numbers have run out, or memory has. */
hg_component hg_component_register(hg_world *world, const hg_component_desc *desc);

/* Zero if there is none. */
hg_component hg_component_find(const hg_world *world, const char *name);

/* The world's copy of the description, which lasts as long as the world; NULL for an unknown kind.
 */
const hg_component_desc *hg_component_describe(const hg_world *world, hg_component kind);

/* ---- Reading. These work on loading and hidden entities too, and on disabled components. ---- */

/* The entity's (first) component of the kind; NULL if it has none or is stale. For a tag, the
 * pointer tells only that it is there. */
void *hg_get(const hg_world *world, hg_entity entity, hg_component kind);

/* How many of the kind it has. They lie one after another, from hg_get. */
size_t hg_count(const hg_world *world, hg_entity entity, hg_component kind);

/* Whether it has one, and whether it has one that is enabled. */
bool hg_has(const hg_world *world, hg_entity entity, hg_component kind);
bool hg_is_enabled(const hg_world *world, hg_entity entity, hg_component kind);

/* ---- Changing a shown entity. It leaves at once the systems that it no longer matches, and joins
 * those that it now matches in the next frame. Any other entity is refused: HG_STILL_LOADING,
 * HG_ALREADY_HIDDEN or HG_STALE. ---- */

/* Copies `bytes`, or with NULL the kind's initial value. HG_DUPLICATE or HG_COMPONENT_LIMIT if it
 * has as many as it may. */
hg_result hg_add(hg_world *world, hg_entity entity, hg_component kind, const void *bytes);

/* Removes every component of the kind. HG_NOT_FOUND if it has none. */
hg_result hg_remove(hg_world *world, hg_entity entity, hg_component kind);

/* Removes one of several; those after it move up. HG_NOT_FOUND past the last. */
hg_result hg_remove_at(hg_world *world, hg_entity entity, hg_component kind, size_t index);

/* Removes every component of every kind, the highest kind first. It stops part-way if a hook hides
 * the entity (HG_INTERRUPTED), or at a kind whose hook is running (HG_BUSY). */
hg_result hg_remove_all(hg_world *world, hg_entity entity);

/* A disabled component keeps its data, and counts as absent for systems and queries. It applies to
 * all of the kind. HG_NOT_FOUND if it has none. */
hg_result hg_enable(hg_world *world, hg_entity entity, hg_component kind, bool enabled);

/* The value of HG_OWNER, which may be stale; zero if it has none. */
hg_entity hg_owner(const hg_world *world, hg_entity entity);

/* Sets HG_OWNER, adding it if need be. */
hg_result hg_set_owner(hg_world *world, hg_entity entity, hg_entity owner);

#ifdef __cplusplus
}
#endif

#endif
