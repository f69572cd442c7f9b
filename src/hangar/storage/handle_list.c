#include "handle_list.h"

#include "hangar/core/resize.h"

#include <string.h>

bool hg_handle_list_fit(hg_storage *storage, size_t more)
{
    size_t needed = storage->list_count + more;
    if (storage->list_capacity >= needed && storage->list_capacity <= 4 * needed + 1024) {
        return true;
    }
    needed += needed / 8;
    hg_entity *list = hg_resize(&storage->allocator, storage->list, needed, sizeof *list);
    if (list) {
        storage->list = list;
        storage->list_capacity = needed;
    }
    return list != NULL;
}

static uint64_t serial_of(const hg_storage *storage, hg_entity entity)
{
    return hg_instance_at(storage, entity.index)->serial;
}

/* A radix sort, one byte of the serial at a time. The generations can be looked up again, so until
 * then they are the room that each pass sorts the indexes into. */
void hg_handle_list_sort(hg_storage *storage, size_t first)
{
    hg_entity *list = storage->list;
    size_t end = storage->list_count;
    uint64_t oldest = UINT64_MAX;
    uint64_t newest = 0;
    bool is_in_order = true;
    for (size_t i = first; i < end; i++) {
        uint64_t serial = serial_of(storage, list[i]);
        is_in_order &= serial > newest;
        oldest = serial < oldest ? serial : oldest;
        newest = serial > newest ? serial : newest;
    }
    if (is_in_order) {
        return;
    }
    size_t bytes = 1;
    while (bytes < sizeof newest && (newest - oldest) >> 8 * bytes) {
        bytes++;
    }
    uint32_t counts[sizeof newest][256];
    memset(counts, 0, bytes * sizeof *counts);
    for (size_t i = first; i < end; i++) {
        uint64_t key = serial_of(storage, list[i]) - oldest;
        for (size_t byte = 0; byte < bytes; byte++) {
            counts[byte][(uint8_t)(key >> 8 * byte)]++;
        }
    }
    for (size_t byte = 0; byte < bytes; byte++) {
        hg_entity *places[256] = {&list[first]};
        for (size_t digit = 1; digit < 256; digit++) {
            places[digit] = places[digit - 1] + counts[byte][digit - 1];
        }
        for (size_t i = first; i < end; i++) {
            uint8_t digit = (uint8_t)((serial_of(storage, list[i]) - oldest) >> 8 * byte);
            places[digit]++->generation = list[i].index;
        }
        for (size_t i = first; i < end; i++) {
            list[i].index = list[i].generation;
        }
    }
    for (size_t i = first; i < end; i++) {
        list[i].generation = *hg_generation_at(hg_block_at(storage, list[i].index), list[i].index);
    }
}
