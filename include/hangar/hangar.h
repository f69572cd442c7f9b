/* Hangar, an entity framework. This gathers the headers that need no SDL; those that do are in
 * <hangar/sdl/>. To learn it, read world.h and then entity.h. */
#ifndef HANGAR_HANGAR_H
#define HANGAR_HANGAR_H

/* Entities */
#include <hangar/component.h>
#include <hangar/entity.h>
#include <hangar/event.h>
#include <hangar/loader.h>
#include <hangar/message.h>
#include <hangar/pool.h>
#include <hangar/probe.h>
#include <hangar/query.h>
#include <hangar/system.h>
#include <hangar/tree.h>
#include <hangar/world.h>
#include <hangar/worlds.h>

/* Tables */
#include <hangar/diagnostics.h>
#include <hangar/fields.h>
#include <hangar/mods.h>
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
