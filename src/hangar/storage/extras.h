/* The rarest parts of an entity: its name, its own handler, and copies of data that has to wait.
 * They last for one life, and their records are kept for reuse. */
#ifndef HANGAR_STORAGE_EXTRAS_H
#define HANGAR_STORAGE_EXTRAS_H

#include "storage.h"

#include <string.h>

typedef struct hg_data_copy {
    _Alignas(max_align_t) unsigned char bytes[HG_DATA_MOST];
    size_t size;
} hg_data_copy;

typedef struct hg_extras {
    hg_data_copy name, show_data, attach_data, hide_data;
    hg_handler handler;
    struct hg_extras *next_spare;
} hg_extras;

/* The data must be no larger than HG_DATA_MOST. */
static inline void hg_data_keep(hg_data_copy *copy, hg_data data)
{
    copy->size = data.size;
    if (data.size != 0) {
        memmove(copy->bytes, data.bytes, data.size);
    }
}

static inline hg_data hg_data_of(const hg_data_copy *copy)
{
    return copy->size != 0 ? (hg_data){copy->bytes, copy->size} : HG_NO_DATA;
}

/* NULL if the entity has none. */
static inline hg_extras *hg_extras_of(const hg_instance *instance)
{
    hg_extras **column = instance->block->columns[HG_EXTRAS];
    return column ? column[instance->row] : NULL;
}

static inline void hg_extras_clear(hg_storage *storage, const hg_instance *instance)
{
    hg_extras **column = instance->block->columns[HG_EXTRAS];
    if (column && column[instance->row]) {
        column[instance->row]->next_spare = storage->spare_extras;
        storage->spare_extras = column[instance->row];
        column[instance->row] = NULL;
    }
}

/* The entity's extras, made empty if it had none. NULL when out of memory. */
hg_extras *hg_extras_reserve(hg_storage *storage, const hg_instance *instance);

hg_result hg_extras_set_name(hg_storage *storage, const hg_instance *instance, const char *name);
void hg_extras_free_spares(hg_storage *storage);

#endif
