#include "copies.h"

#include "resample.h"

#include <stdlib.h>
#include <string.h>

enum {
    IDLE_SIZES_KEPT = 1 /* a sky goes back and forth between a menu's size and the field's */
};

static hg_copy **bucket_of(hg_copies *copies, const hg_copy_key *key)
{
    uint64_t mixed = (uintptr_t)key->picture ^ (uint64_t)key->source_x << 40 ^
                     (uint64_t)key->width << 20 ^ (uint64_t)key->height;
    return &copies->buckets[(mixed * UINT64_C(0x9e3779b97f4a7c15) >> 52) % HG_COPY_BUCKETS];
}

static bool same_key(const hg_copy_key *a, const hg_copy_key *b)
{
    return a->picture == b->picture && a->source_x == b->source_x &&
           a->source_width == b->source_width && a->width == b->width && a->height == b->height &&
           a->tile == b->tile && a->silhouette == b->silhouette;
}

static size_t bytes_for(const hg_copy_key *key)
{
    return sizeof(hg_copy) + (size_t)(key->width + 2) * (size_t)(key->height + 2) * 4;
}

static void leave_order(hg_copies *copies, hg_copy *copy)
{
    *(copy->newer ? &copy->newer->older : &copies->newest) = copy->older;
    *(copy->older ? &copy->older->newer : &copies->oldest) = copy->newer;
}

static void become_newest(hg_copies *copies, hg_copy *copy)
{
    copy->last_used = copies->frame;
    copy->newer = NULL;
    copy->older = copies->newest;
    *(copies->newest ? &copies->newest->newer : &copies->oldest) = copy;
    copies->newest = copy;
}

static void evict(hg_copies *copies, hg_copy *copy)
{
    if (copy->texture) {
        copies->destroy_texture(copies->context, &copy->texture);
    }
    hg_copy **link = bucket_of(copies, &copy->key);
    while (*link != copy) {
        link = &(*link)->next_in_bucket;
    }
    *link = copy->next_in_bucket;
    leave_order(copies, copy);
    copies->bytes -= bytes_for(&copy->key);
    hg_picture_release(copy->key.picture);
    free(copy);
}

static void shrink_to(hg_copies *copies, size_t bytes)
{
    hg_copy *copy = copies->oldest;
    while (copy && copies->bytes > bytes) {
        hg_copy *newer = copy->newer;
        evict(copies, copy);
        copy = newer;
    }
}

static void repeat_edges(hg_copy *copy)
{
    int stride = hg_copy_stride(copy);
    int height = copy->key.height;
    for (int y = 1; y <= height; y++) {
        uint32_t *row = copy->pixels + y * stride;
        row[0] = row[1];
        row[stride - 1] = row[stride - 2];
    }
    memcpy(copy->pixels, copy->pixels + stride, (size_t)stride * 4);
    memcpy(copy->pixels + (height + 1) * stride, copy->pixels + height * stride,
           (size_t)stride * 4);
}

static bool fill(hg_copy *copy)
{
    const hg_copy_key *key = &copy->key;
    hg_picture *picture = key->picture;
    int stride = hg_copy_stride(copy);
    hg_bitmap frame = {picture->pixels + key->source_x, key->source_width, picture->height,
                       picture->width};
    if (!hg_resample(frame,
                     (hg_bitmap){copy->pixels + stride + 1, key->width, key->height, stride})) {
        return false;
    }
    if (key->tile) {
        repeat_edges(copy);
    }
    for (int i = 0; key->silhouette && i < stride * (key->height + 2); i++) {
        copy->pixels[i] = (copy->pixels[i] >> 24) * 0x01010101U;
    }
    return true;
}

hg_copy *hg_copies_find(hg_copies *copies, const hg_copy_key *key)
{
    hg_copy *copy = *bucket_of(copies, key);
    while (copy && !same_key(&copy->key, key)) {
        copy = copy->next_in_bucket;
    }
    if (copy && copy->last_used != copies->frame) {
        leave_order(copies, copy);
        become_newest(copies, copy);
    }
    return copy;
}

hg_copy *hg_copies_get(hg_copies *copies, const hg_copy_key *key)
{
    hg_copy *copy = hg_copies_find(copies, key);
    if (copy) {
        return copy;
    }
    size_t bytes = bytes_for(key);
    shrink_to(copies, HG_COPY_CACHE_BYTES - bytes);
    copy = calloc(1, bytes);
    if (!copy) {
        return NULL;
    }
    copy->key = *key;
    if (key->width > 0 && !fill(copy)) {
        free(copy);
        return NULL;
    }
    hg_copy **bucket = bucket_of(copies, key);
    copy->next_in_bucket = *bucket;
    *bucket = copy;
    become_newest(copies, copy);
    hg_picture_hold(key->picture);
    copies->bytes += bytes;
    copies->made += key->width > 0;
    return copy;
}

hg_copy *hg_copies_get_exact(hg_copies *copies, const hg_copy_key *key)
{
    int idle = 0;
    hg_copy *copy = copies->newest;
    while (copy) {
        hg_copy *older = copy->older;
        if (copy->is_exact && copy->key.picture == key->picture &&
            copy->key.source_x == key->source_x && copy->last_used + 1 < copies->frame &&
            ++idle > IDLE_SIZES_KEPT) {
            evict(copies, copy);
        }
        copy = older;
    }
    copy = hg_copies_get(copies, key);
    if (copy) {
        copy->is_exact = true;
    }
    return copy;
}

bool hg_copies_have_room(const hg_copies *copies, const hg_copy_key *key)
{
    size_t needed = bytes_for(key);
    for (const hg_copy *copy = copies->newest; copy && copy->last_used + 1 >= copies->frame;
         copy = copy->older) {
        needed += bytes_for(&copy->key);
    }
    return needed <= HG_COPY_CACHE_BYTES;
}

void hg_copies_next_frame(hg_copies *copies)
{
    copies->frame++;
    hg_copy *copy = copies->oldest;
    while (copy) {
        hg_copy *newer = copy->newer;
        if (copy->key.picture->retired) {
            evict(copies, copy);
        }
        copy = newer;
    }
}

void hg_copies_clear(hg_copies *copies)
{
    shrink_to(copies, 0);
}
