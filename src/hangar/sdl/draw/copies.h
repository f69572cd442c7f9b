/* A canvas's filtered copies of pictures, each one frame at one size. The least recently used go
 * when the cache is full. A zeroed cache is empty. */
#ifndef HANGAR_SDL_COPIES_H
#define HANGAR_SDL_COPIES_H

#include "hangar/sdl/common/picture.h"

#include <SDL_render.h>

enum {
    HG_COPY_CACHE_BYTES = 64 * 1000 * 1000,
    HG_COPY_SIDE_LIMIT = 4094, /* with its border, a texture that any GPU takes */
    HG_COPY_AREA_LIMIT = 4 << 20,
    HG_COPY_BUCKETS = 4096
};

typedef struct hg_copy_key {
    hg_picture *picture;
    int source_x, source_width; /* the frame */
    int width, height;          /* 0 by 0 has no pixels, and only keeps notes on the frame */
    bool tile;                  /* the border repeats the edge; otherwise it is transparent */
    bool silhouette;            /* all white */
} hg_copy_key;

typedef struct hg_copy {
    hg_copy_key key;
    struct hg_copy *next_in_bucket, *newer, *older;
    uint64_t last_used; /* the frame number */
    bool is_exact;      /* made for one size alone, which may never be wanted again */

    /* Notes: the exact size last wanted, and since which frame. */
    int wanted_width, wanted_height;
    uint64_t wanted_since;

    /* Where the GPU has it: in a texture of its own, or in the atlas of that generation. */
    SDL_Texture *texture;
    uint64_t atlas_generation;
    SDL_Point atlas_place;

    uint32_t pixels[]; /* with a border of one, so that sampling never leaves the copy */
} hg_copy;

typedef struct hg_copies {
    hg_copy *buckets[HG_COPY_BUCKETS];
    hg_copy *newest, *oldest;
    uint64_t frame;
    size_t bytes;
    size_t made;
    /* Called before a copy that has a texture is freed. */
    void (*destroy_texture)(void *context, SDL_Texture **texture);
    void *context;
} hg_copies;

/* A copy is valid until the next is made. Both give NULL if there is none to be had. */
hg_copy *hg_copies_find(hg_copies *copies, const hg_copy_key *key);
hg_copy *hg_copies_get(hg_copies *copies, const hg_copy_key *key);

/* The same for a copy of one exact size. It frees the older such copies of that frame that have
 * gone out of use: clouds of random sizes, or a dragged window, would fill the cache with them. */
hg_copy *hg_copies_get_exact(hg_copies *copies, const hg_copy_key *key);

/* Whether the copy would fit without pushing out any that this frame or the last has used. */
bool hg_copies_have_room(const hg_copies *copies, const hg_copy_key *key);

/* Also frees the copies of retired pictures. */
void hg_copies_next_frame(hg_copies *copies);

void hg_copies_clear(hg_copies *copies);

static inline int hg_copy_stride(const hg_copy *copy)
{
    return copy->key.width + 2;
}

#endif
