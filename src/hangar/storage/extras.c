#include "extras.h"

#include "blocks.h"

hg_extras *hg_extras_reserve(hg_storage *storage, const hg_instance *instance)
{
    if (!hg_column_reserve(storage, instance, HG_EXTRAS)) {
        return NULL;
    }
    hg_extras **own = (hg_extras **)instance->block->columns[HG_EXTRAS];
    own += instance->row;
    if (!*own && storage->spare_extras) {
        *own = storage->spare_extras;
        storage->spare_extras = (*own)->next_spare;
        **own = (hg_extras){0};
    } else if (!*own) {
        *own = hg_allocate(&storage->allocator, 1, sizeof **own);
    }
    return *own;
}

hg_result hg_extras_set_name(hg_storage *storage, const hg_instance *instance, const char *name)
{
    hg_data text = {name, name ? strlen(name) + 1 : 0};
    if (text.size > HG_DATA_MOST) {
        return HG_DATA_LIMIT;
    }
    hg_extras *extras = hg_extras_reserve(storage, instance);
    if (extras) {
        hg_data_keep(&extras->name, text);
    }
    return extras ? HG_OK : HG_OUT_OF_MEMORY;
}

void hg_extras_free_spares(hg_storage *storage)
{
    while (storage->spare_extras) {
        hg_extras *spare = storage->spare_extras;
        storage->spare_extras = spare->next_spare;
        hg_free(&storage->allocator, spare);
    }
}
