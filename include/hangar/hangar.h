/* Hangar, an entity framework. This gathers the headers that need no SDL; those that do are in
 * <hangar/sdl/>. To learn it, read world.h and then entity.h.
 *
 * These hold in every header, unless a comment there says otherwise.
 *
 * Pointers. A pointer that you pass must not be NULL, and is not kept after the call. `user` and
 * `context` pointers are yours: they may be NULL, and are only handed back to your callbacks. What
 * a callback is given lasts for that call. Strings are UTF-8.
 *
 * Descriptions. Zero in a member means its default, which the member's comment gives last.
 * Descriptions are copied, with their strings. Later versions add members at the end of a struct
 * and values to an enum, so name the members that you set, and give a switch a default.
 *
 * Handles. Any hg_entity is safe to pass, however old; so is any number of a type, a group or a
 * component. A call that cannot use it changes nothing, and says so.
 *
 * Slips. A slip is a mistake of the program's that a world survives, and names once on standard
 * error: see <hangar/world.h>.
 *
 * Threads. Each object, such as a world, is for one thread at a time, and its callbacks run on the
 * thread that called it. A function that takes only values may be called from any.
 *
 * Names. All that begin with hg_, HG_ or HANGAR_ are Hangar's, and it has no others.
 *
 * C++ (11 or later) includes these headers as they are. It has no compound literals, so where the
 * examples have &(hg_show_desc){...} or HG_VALUES, give each a name:
 *
 *     hg_value values[] = {{HG_POSITION, &muzzle}};
 *     hg_show_desc desc{};
 *     desc.values = {values, 1};
 *     hg_show(world, bolt, &desc);
 *
 * HG_FIELD and its like need C++20, with the members that follow in the order of their declaring.
 * A callback must not throw, or longjmp, out through Hangar.
 */
#ifndef HANGAR_HANGAR_H
#define HANGAR_HANGAR_H

/* Entities */
#include <hangar/component.h>
#include <hangar/entity.h>
#include <hangar/event.h>
#include <hangar/loader.h>
#include <hangar/message.h>
#include <hangar/pool.h>
#include <hangar/preload.h>
#include <hangar/probe.h>
#include <hangar/query.h>
#include <hangar/system.h>
#include <hangar/tree.h>
#include <hangar/world.h>
#include <hangar/worlds.h>

/* Collision */
#include <hangar/collision.h>
#include <hangar/grid.h>
#include <hangar/shape.h>

/* Tables */
#include <hangar/diagnostics.h>
#include <hangar/fields.h>
#include <hangar/mods.h>
#include <hangar/prefab.h>
#include <hangar/save.h>
#include <hangar/table_export.h>
#include <hangar/tables.h>

/* Foundations */
#include <hangar/allocator.h>
#include <hangar/buffer.h>
#include <hangar/files.h>
#include <hangar/hash.h>
#include <hangar/random.h>
#include <hangar/result.h>
#include <hangar/sort.h>
#include <hangar/vector.h>

#endif
