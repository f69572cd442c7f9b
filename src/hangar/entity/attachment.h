/* A child follows its parent, and is hidden with it. A node is an instance's place in the tree. */
#ifndef HANGAR_ENTITY_ATTACHMENT_H
#define HANGAR_ENTITY_ATTACHMENT_H

#include "world.h"

#include "hangar/storage/nodes.h"

/* Whether `child`, which is NULL for an entity yet to be shown, may attach there. */
hg_result hg_check_parent(const hg_world *world, const hg_instance *child,
                          const hg_instance *parent, const char *point);

/* A show attaches in three steps: it links the child; places it, so that on_show sees where it is;
 * and then tells of the attaches that waited for it, to its parent and of its children. */
void hg_attach_new_child(hg_world *world, hg_instance *child, hg_instance *parent,
                         const char *point);
void hg_place_if_ready(hg_world *world, hg_node *node);
void hg_finish_attaches(hg_world *world, hg_node *node);

/* Unlinks a node from its parent and runs the detach callbacks. Call it inside an operation. */
void hg_detach_node(hg_world *world, hg_node *node, hg_data data);

#endif
