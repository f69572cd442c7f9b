/* The parts of attaching and detaching that a show and a hide share. */
#ifndef HANGAR_ENTITY_ATTACHMENT_H
#define HANGAR_ENTITY_ATTACHMENT_H

#include "storage.h"

/* Whether `child`, which is NULL for an entity yet to be shown, may attach there. */
hg_result hg_check_parent(const hg_world *world, const hg_slot *child, hg_entity parent,
                          const char *point);

/* Links an entity that is being shown. Both slots have nodes. */
void hg_link_new_child(hg_world *world, hg_slot *child, hg_slot *parent, const char *point);

/* If the node's link is pending and both its ends are shown, makes it follow its parent. */
void hg_place_if_ready(hg_node *node);

/* Completes the attaches that waited for this node's show: to its parent, and of its children. */
void hg_complete_attaches(hg_world *world, hg_node *node);

/* Unlinks a node from its parent and runs the detach callbacks. Call it inside an operation. */
void hg_detach_node(hg_world *world, hg_node *node, hg_data data);

#endif
