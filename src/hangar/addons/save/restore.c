/* Each entity is shown as any other is, so its logic can set up its state. The children that this
 * makes are spares: a saved child takes one if it can, and those left over are hidden. Values go in
 * last, when every handle is known and no callback is left to change them. */
#include "format.h"

#include <hangar/preload.h>
#include <hangar/query.h>
#include <hangar/sort.h>

#include <stdlib.h>
#include <string.h>

enum {
    MAX_ROUNDS_OF_HIDING = 16 /* an on_hide may show something, whose on_hide may too */
};

typedef struct known {
    hg_entity entity;
    bool keeps_children;
} known;

typedef struct restorer {
    hg_save *save;
    hg_world *world;
    hg_result result; /* the first that was not HG_OK */
    known *restored;  /* by handle */
    hg_entity *spares;
    size_t spare_count, spare_capacity;
    char *scratch; /* room for one component of each kind */
} restorer;

static void note_result(restorer *job, hg_result result)
{
    bool is_gone = result == HG_STALE || result == HG_ALREADY_HIDDEN;
    job->result = job->result != HG_OK ? job->result : is_gone ? HG_INTERRUPTED : result;
}

/* ---- Values ---- */

typedef struct copy {
    restorer *job;
    const char *from;
    char *to;
    bool only_handles;
} copy;

static void copy_field(const hg_field *field, size_t offset, void *user)
{
    const copy *own = user;
    const hg_save *save = own->job->save;
    const void *from = own->from + offset;
    if ((own->only_handles && field->type != HG_FIELD_ENTITY) ||
        !hg_tables_is_set(save->document, hg_place_at(from, 1))) {
        return;
    }
    const void *pointer = NULL;
    hg_entity entity = {0};
    if (field->type == HG_FIELD_ENTITY) {
        int number = *(const int *)from;
        from = number >= 0         ? &save->notes[number].entity
               : own->only_handles ? (const void *)(own->to + offset)
                                   : &entity;
    } else if (field->target) {
        pointer = hg_saved_row(save, field, *(const char *const *)from);
        from = &pointer;
    } else if (field->type == HG_FIELD_TEXT || field->type == HG_FIELD_ID || field->asset_kind) {
        const char *text = *(const char *const *)from;
        pointer = hg_world_keep_text(save->world, text);
        note_result(own->job, pointer ? HG_OK : HG_OUT_OF_MEMORY);
        pointer = field->asset_kind && !text[0] ? NULL : pointer ? pointer : "";
        from = &pointer;
    }
    memmove(own->to + offset, from, field->size);
}

static void copy_component(hg_component kind, copy what)
{
    hg_saved_fields_each(hg_component_describe(what.job->world, kind)->fields, 0, copy_field,
                         &what);
}

/* Makes a whole component in `to`, from what the type starts with and what was saved. */
static void *build_component(restorer *job, hg_type type, hg_component kind, const char *saved,
                             char *to)
{
    const hg_component_desc *desc = hg_component_describe(job->world, kind);
    const void *start = hg_starting_value(hg_type_describe(job->world, type), kind, 0);
    memcpy(to, start ? start : desc->initial, desc->size);
    copy_component(kind, (copy){job, saved, to, false});
    return desc->size != 0 ? to : NULL;
}

static bool is_named(hg_saved_names names, const char *name)
{
    for (size_t i = 0; i < names.count; i++) {
        if (strcmp(names.items[i], name) == 0) {
            return true;
        }
    }
    return false;
}

static void restore_kind(restorer *job, size_t index, hg_component kind)
{
    hg_world *world = job->world;
    const hg_save_note *own = &job->save->notes[index];
    const hg_saved_entity *saved = hg_saved_at(job->save, index);
    const hg_component_desc *desc = hg_component_describe(world, kind);
    const char *item;
    size_t count = hg_saved_components(job->save, index, kind, &item);
    if (count == 0) {
        /* What the type has, and the save does not mention, is new in this build. */
        if (hg_has(world, own->entity, kind) && !saved->loading &&
            (is_named(saved->removed, desc->name) ||
             !hg_starting_value(hg_type_describe(world, own->type), kind, 0))) {
            note_result(job, hg_remove(world, own->entity, kind));
        }
        return;
    }
    for (size_t i = 0; i < count; i++, item += job->save->by_kind[kind]->size) {
        if (i < hg_count(world, own->entity, kind)) {
            char *live = (char *)hg_get(world, own->entity, kind) + i * desc->size;
            copy_component(kind, (copy){job, item, live, saved->loading});
        } else {
            note_result(job, hg_add(world, own->entity, kind,
                                    build_component(job, own->type, kind, item, job->scratch)));
        }
    }
    if (saved->loading) {
        return;
    }
    for (size_t has = hg_count(world, own->entity, kind); has > count && hg_kind_has_values(desc);
         has--) {
        note_result(job, hg_remove_at(world, own->entity, kind, has - 1));
    }
    note_result(job, hg_enable(world, own->entity, kind, !is_named(saved->disabled, desc->name)));
}

/* ---- Showing ---- */

static const char *point_of(const hg_saved_entity *saved)
{
    return saved->point[0] ? saved->point : NULL;
}

static hg_entity take_spare(restorer *job, size_t index)
{
    const hg_save_note *own = &job->save->notes[index];
    hg_save_note *parent = &job->save->notes[own->parent];
    for (size_t i = parent->next_spare; i < parent->end_of_spares; i++) {
        hg_entity spare = job->spares[i];
        const hg_point *point = hg_attached_point(job->world, spare);
        if (hg_is_shown(job->world, spare) && hg_entity_type(job->world, spare) == own->type &&
            strcmp(point ? point->name : "", hg_saved_at(job->save, index)->point) == 0) {
            job->spares[i] = (hg_entity){0};
            parent->next_spare += i == parent->next_spare;
            return spare;
        }
    }
    return (hg_entity){0};
}

static void list_spares(restorer *job, hg_save_note *own)
{
    own->next_spare = job->spare_count;
    for (hg_entity child = hg_first_child(job->world, own->entity); !hg_entity_is_none(child);
         child = hg_next_sibling(job->world, child)) {
        hg_entity *spares = hg_grow(&job->save->allocator, job->spares, &job->spare_capacity,
                                    job->spare_count + 1, sizeof *spares);
        if (!spares) {
            break; /* a new child will do instead */
        }
        job->spares = spares;
        spares[job->spare_count++] = child;
    }
    own->end_of_spares = job->spare_count;
}

static size_t aligned(size_t size)
{
    return (size + sizeof(max_align_t) - 1) / sizeof(max_align_t) * sizeof(max_align_t);
}

/* With its saved values, for its on_show and its components' hooks to see. */
static hg_entity show_anew(restorer *job, size_t index, hg_entity parent)
{
    const hg_saved_entity *saved = hg_saved_at(job->save, index);
    const void *local[] = {[HG_POSITION] = &saved->local.position,
                           [HG_ROTATION] = &saved->local.rotation,
                           [HG_SCALE] = &saved->local.scale};
    hg_type type = job->save->notes[index].type;
    bool is_child = !hg_entity_is_none(parent);
    hg_value values[HG_COMPONENT_KINDS];
    size_t count = 0;
    char *room = job->scratch;
    for (hg_component kind = 1; kind < HG_COMPONENT_KINDS; kind++) {
        const char *item;
        const hg_component_desc *desc = hg_component_describe(job->world, kind);
        if (job->save->by_kind[kind] && desc->most == 1 &&
            hg_saved_components(job->save, index, kind, &item)) {
            values[count++] = (hg_value){kind, is_child && kind <= HG_SCALE
                                                   ? local[kind]
                                                   : build_component(job, type, kind, item, room)};
            room += aligned(desc->size);
        }
    }
    hg_entity entity = hg_show(job->world, type,
                               &(hg_show_desc){.values = {values, count},
                                               .parent = parent,
                                               .point = is_child ? point_of(saved) : NULL,
                                               .name = saved->name[0] ? saved->name : NULL});
    note_result(job, hg_entity_is_none(entity) ? hg_world_error(job->world) : HG_OK);
    return entity;
}

/* A child that is older than its parent starts as a root. */
static void show_entity(restorer *job, size_t index)
{
    hg_save_note *own = &job->save->notes[index];
    hg_entity parent = own->parent >= 0 ? job->save->notes[own->parent].entity : (hg_entity){0};
    if (!hg_entity_is_none(parent)) {
        own->entity = take_spare(job, index);
    }
    if (hg_entity_is_none(own->entity)) {
        own->entity = show_anew(job, index, parent);
    }
    list_spares(job, own);
}

/* ---- The tree ---- */

static bool is_stray(const hg_world *world, hg_entity entity, void *user)
{
    const restorer *job = user;
    for (hg_entity at = entity; !hg_entity_is_none(at); at = hg_parent(world, at)) {
        const known *found = bsearch(&at, job->restored, job->save->saved->entities.count,
                                     sizeof *found, hg_save_by_handle);
        if (found) {
            return !hg_entity_equal(at, entity) && !found->keeps_children;
        }
    }
    return true;
}

static void hide(hg_world *world, hg_entity entity, void *user)
{
    (void)user;
    hg_hide(world, entity);
}

static void hide_strays(restorer *job)
{
    size_t count = job->save->saved->entities.count;
    for (size_t i = 0; i < count; i++) {
        job->restored[i] = (known){job->save->notes[i].entity, hg_saved_at(job->save, i)->loading};
    }
    hg_sort(job->restored, count, sizeof(known), hg_save_by_handle);
    hg_filter strays = {
        .states = HG_STATE_SHOWN | HG_STATE_LOADING, .predicate = is_stray, .user = job};
    for (int round = 0; round < MAX_ROUNDS_OF_HIDING && hg_query_count(job->world, &strays) != 0;
         round++) {
        note_result(job, hg_query_each(job->world, &strays, hide, NULL));
    }
}

/* Moves only those that are not where they should be, since each move has callbacks. */
static void arrange_children(restorer *job, size_t index)
{
    const hg_saved_entity *saved = hg_saved_at(job->save, index);
    hg_entity parent = job->save->notes[index].entity;
    hg_entity next = hg_first_child(job->world, parent);
    for (size_t i = 0; i < saved->children.count; i++) {
        size_t number = (size_t)saved->children.items[i];
        hg_entity child = job->save->notes[number].entity;
        if (!hg_entity_equal(child, next)) {
            hg_attach_desc desc = {.point = point_of(hg_saved_at(job->save, number)),
                                   .insert = HG_INSERT_AT_INDEX,
                                   .index = i};
            note_result(job, hg_attach(job->world, child, parent, &desc));
        }
        next = hg_next_sibling(job->world, child);
    }
}

static void restore_values(restorer *job, size_t index)
{
    const hg_saved_entity *saved = hg_saved_at(job->save, index);
    hg_entity entity = job->save->notes[index].entity;
    hg_transform *local = hg_local(job->world, entity);
    if (local) {
        *local = saved->local;
    }
    const char *name = saved->name[0]   ? saved->name
                       : saved->loading ? hg_name(job->world, entity)
                                        : NULL;
    if (name != hg_name(job->world, entity)) {
        note_result(job, hg_set_name(job->world, entity, name));
    }
    for (hg_component kind = 1; kind < HG_COMPONENT_KINDS; kind++) {
        if (job->save->by_kind[kind]) {
            restore_kind(job, index, kind);
        }
    }
    note_result(job, hg_is_shown(job->world, entity) ? HG_OK : HG_INTERRUPTED);
}

/* ---- The whole ---- */

static hg_result check_ready(const hg_save *save)
{
    size_t count = save->saved->entities.count;
    hg_filter all = {.states = HG_STATE_SHOWN | HG_STATE_LOADING | HG_STATE_HIDDEN};
    hg_result result =
        hg_world_is_busy(save->world) ? HG_BUSY
        : count + hg_query_count(save->world, &all) > hg_world_describe(save->world)->entity_limit
            ? HG_ENTITY_LIMIT
            : HG_OK;
    if (result != HG_OK) {
        hg_world_log(save->world, "hg_save_restore: %s", hg_result_text(result));
        return result;
    }
    for (size_t i = 0; i < count; i++) {
        hg_preload_desc one = {
            .types = &save->notes[i].type, .type_count = 1, .shows_at_once = true};
        hg_load_state state = hg_preload(save->world, &one).state;
        if (state == HG_LOAD_FAILED) {
            return HG_NOT_FOUND;
        }
        result = state == HG_LOAD_PENDING ? HG_STILL_LOADING : result;
    }
    return result;
}

static void replace_entities(restorer *job)
{
    size_t count = job->save->saved->entities.count;
    for (size_t i = 0; i < count; i++) {
        job->save->notes[i].entity = (hg_entity){0};
    }
    for (size_t i = 0; i < count; i++) {
        show_entity(job, i);
    }
    hide_strays(job);
    for (size_t i = 0; i < count; i++) {
        arrange_children(job, i);
    }
    for (size_t i = 0; i < count; i++) {
        restore_values(job, i);
    }
}

hg_result hg_save_restore(hg_save *save)
{
    restorer job = {.save = save, .world = save->world, .result = check_ready(save)};
    if (job.result != HG_OK) {
        return job.result;
    }
    size_t room = 0;
    for (hg_component kind = 1; kind < HG_COMPONENT_KINDS; kind++) {
        room += save->by_kind[kind] ? aligned(hg_component_describe(job.world, kind)->size) : 0;
    }
    job.scratch = hg_allocate(&save->allocator, room, 1);
    job.restored = hg_allocate(&save->allocator, save->saved->entities.count, sizeof(known));
    job.result = job.scratch && job.restored ? hg_hide_all(job.world, 0) : HG_OUT_OF_MEMORY;
    if (job.result == HG_OK) {
        replace_entities(&job);
    }
    hg_free(&save->allocator, job.scratch);
    hg_free(&save->allocator, job.restored);
    hg_free(&save->allocator, job.spares);
    return job.result;
}
