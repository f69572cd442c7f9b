#include "piercing.h"

void victims_make(const hg_call *call)
{
    const bullet_row *row = call->type_data;
    victims *list = call->state;
    list->entities =
        hg_allocate(&scene_of(call->world)->allocator, (size_t)row->pierce, sizeof(hg_entity));
    list->capacity = list->entities ? row->pierce : 0;
}

void victims_clear(const hg_call *call)
{
    ((victims *)call->state)->count = 0;
}

void victims_free(const hg_call *call)
{
    hg_free(&scene_of(call->world)->allocator, ((victims *)call->state)->entities);
}

bool victims_include(const victims *list, hg_entity entity)
{
    for (int i = 0; list && i < list->count; i++) {
        if (hg_entity_equal(list->entities[i], entity)) {
            return true;
        }
    }
    return false;
}

bool victims_add(victims *list, hg_entity entity)
{
    if (!list || list->count == list->capacity) {
        return false;
    }
    list->entities[list->count++] = entity;
    return true;
}
