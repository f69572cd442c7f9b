/* A grid finds which of many shapes another one touches, without testing them all.
 * <hangar/collision.h> runs one for you. Use it directly when your game keeps shapes in its own
 * components, or has its own rules for what meets what. In each tick:
 *
 *     hg_grid_clear(grid);
 *     hg_grid_add(grid, &(hg_grid_target){.shape = hull, .entity = ship, .layers = 1});
 *     hg_grid_build(grid);
 *
 *     const hg_grid_hit *hits;
 *     for (size_t i = 0, count = hg_grid_find(grid, &path, 1, &hits); i < count; i++) {
 *         hg_grid_add_contact(grid, &(hg_contact){
 *             .striker = bolt, .target = hits[i].target->entity, .time = hits[i].time});
 *     }
 *
 *     hg_grid_sort_contacts(grid);
 *     for (size_t i = 0; hg_grid_contact_at(grid, i); i++) { ... }
 *
 * A system's rows come in no fixed order, so collect contacts first and act on them once they are
 * sorted. Nothing that a grid returns depends on the order in which it was given things. It keeps
 * its memory from tick to tick, and allocates only to hold more than it ever has.
 *
 * A tick is all or nothing. Once a grid has run out of memory or passed a limit, it finds nothing
 * and has no contacts until it is cleared, and hg_grid_error says why.
 */
#ifndef HANGAR_GRID_H
#define HANGAR_GRID_H

#include <hangar/entity.h>
#include <hangar/shape.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef struct hg_grid hg_grid;

typedef struct hg_grid_desc {
    /* The cells, from the top left corner; what lies beyond them falls in those at the edge. Set
     * `size`, `columns` and `rows` (at most 1,024 each), or none. With none, every build fits the
     * cells to the targets, which is slow only if a few lie very far from the rest. */
    hg_vec2 origin, size;
    uint32_t columns, rows;
    /* The work grows with the square of a crowd, and these bound it. A find counts a test for each
     * target in each cell that it reaches, if the cell has a layer that it wants. */
    size_t target_limit, test_limit; /* between one clear and the next; no limit */
} hg_grid_desc;

/* Something that can be hit. */
typedef struct hg_grid_target {
    hg_shape shape;
    hg_entity entity;
    uint32_t part;   /* tells an entity's targets apart: give each its own number */
    uint32_t layers; /* bits, which mean what you like */
} hg_grid_target;

typedef struct hg_grid_hit {
    const hg_grid_target *target; /* good until the grid is added to or cleared */
    float time;                   /* as hg_shape_touch_time gives it */
    uint32_t shared_cells;        /* how many cells both reach */
} hg_grid_hit;

/* Two entities that touched. */
typedef struct hg_contact {
    hg_entity striker, target;
    uint32_t striker_part, target_part; /* which of each one's shapes */
    float time;                         /* in the tick, from 0 to 1 */
    hg_vec2 position;                   /* where the striker's shape then was */
} hg_contact;

/* A grid for that world's entities, with its allocator; `desc` may be NULL. The grid is yours to
 * destroy, before or after the world. NULL if the cells are described wrongly or memory ran out. */
hg_grid *hg_grid_create(const hg_world *world, const hg_grid_desc *desc);

/* Accepts NULL. */
void hg_grid_destroy(hg_grid *grid);

/* Forgets the targets, the contacts, the count of tests and any error. */
void hg_grid_clear(hg_grid *grid);

/* HG_OK, HG_OUT_OF_MEMORY or HG_COLLISION_LIMIT. */
hg_result hg_grid_error(const hg_grid *grid);

/* ---- Targets ---- */

/* After this, the grid finds nothing until it is built. */
void hg_grid_add(hg_grid *grid, const hg_grid_target *target);

/* Sorts the targets into cells. Returns hg_grid_error; if that is not HG_OK it drops them all. */
hg_result hg_grid_build(hg_grid *grid);

/* How many targets a built grid has. They are in show order, then in order of part, and are good
 * until the grid is added to or cleared. */
size_t hg_grid_targets(const hg_grid *grid, const hg_grid_target **targets);

/* How many targets the shape touches, of those that have any of the bits in `layers`. The hits are
 * in order of time, then of the targets, and are good until the next find. */
size_t hg_grid_find(hg_grid *grid, const hg_shape *shape, uint32_t layers,
                    const hg_grid_hit **hits);

/* ---- Contacts ---- */

/* Keeps a copy. */
void hg_grid_add_contact(hg_grid *grid, const hg_contact *contact);

/* Orders them by the striker's show order, time, the target's show order, the target's part and the
 * striker's part. Returns hg_grid_error. */
hg_result hg_grid_sort_contacts(hg_grid *grid);

/* NULL past the last. It is good until a contact is added or the grid is cleared. */
const hg_contact *hg_grid_contact_at(const hg_grid *grid, size_t index);

#ifdef __cplusplus
}
#endif

#endif
