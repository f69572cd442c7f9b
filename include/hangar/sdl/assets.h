/* The asset store: worker threads decode images, sounds and music, highest priority first and then
 * in request order. All who ask for a name share one decode, and the asset lives until the last
 * ticket for it is released, so holding a ticket is how to prefetch. It needs no display and no
 * sound device.
 *
 *     hg_assets *assets = hg_assets_create(&(hg_assets_desc){.audio = audio}, NULL);
 *     hg_ticket ticket = hg_assets_request(assets, "images/ship.png", HG_ASSET_BY_NAME, 0);
 *     each frame:
 *         hg_assets_update(assets, 0.004);
 *         hg_asset *ship = hg_assets_get(assets, ticket);    // NULL until it arrives
 *     hg_assets_release(assets, ticket);
 *
 * Images are PNG, JPEG, BMP, TGA, GIF or WebP. Sounds and music are WAV, AIFF, FLAC, MP3, Ogg
 * Vorbis or Opus. The content tells which, and music loops where its tags say.
 */
#ifndef HANGAR_SDL_ASSETS_H
#define HANGAR_SDL_ASSETS_H

#include <hangar/loader.h>
#include <hangar/sdl/audio.h>
#include <hangar/sdl/common.h>
#include <hangar/tables.h>

#ifdef __cplusplus
extern "C" {
#endif

enum {
    HG_IMAGE_SIDE_MOST = 8192 /* pixels; a larger image fails to load */
};

typedef struct hg_assets hg_assets;

typedef enum hg_asset_kind {
    /* Music under "music/"; a sound under "sounds/" or with a sound's ending; else an image. */
    HG_ASSET_BY_NAME,
    HG_ASSET_IMAGE,
    HG_ASSET_SOUND, /* decoded whole */
    HG_ASSET_MUSIC  /* read into memory, and decoded as it plays */
} hg_asset_kind;

typedef struct hg_asset_info {
    hg_asset_kind kind;
    int width, height; /* of an image, in pixels */
    double seconds;    /* of a sound or music */
    bool placeholder;  /* it stands in for a file that failed */
} hg_asset_info;

typedef struct hg_assets_desc {
    hg_resolver resolver; /* called on the main thread, when a name is first requested */
    hg_audio *audio;      /* what will play the sounds, if anything; it must outlive the store */
    int threads;          /* 0 for two */
    bool no_threads;      /* decode in hg_assets_update instead */
    double delay;         /* seconds added to each load, to try a slow disk */
    bool placeholders;    /* a failed image arrives as a chequered square, a sound as silence */
    /* Told of each failure, on the main thread. The reason names the file. It must not call the
     * store. With none, each is named once on standard error, by the store or by the world that
     * asked. */
    void (*log)(void *context, const char *name, const char *reason);
    void *log_context;
    /* Like `log`, for a file that loads but not as its maker meant, such as a loop past the end. */
    void (*warn)(void *context, const char *name, const char *reason);
    /* For all that is held at once, in bytes; 0 means 1024 MB. A load that would pass it fails
     * before it is decoded. */
    size_t memory_limit;
    bool counts_checked_files; /* toward that limit, once they pass hg_assets_check_file */
    bool quiet;                /* with no `log`, the store names no failure */
} hg_assets_desc;

/* NULL on failure. */
hg_assets *hg_assets_create(const hg_assets_desc *desc, hg_reason *reason);

/* Cancels every load, cuts delays short and frees every asset, held or not. */
void hg_assets_destroy(hg_assets *assets);

/* Finds a path under assets/ in the last mod that has it, for a store or a font. The tables must
 * last as long as it is asked. */
hg_resolver hg_tables_resolver(const hg_tables *tables);

/* For names first requested from now on, and for reloads: a world needs its loader before it has
 * its tables. */
void hg_assets_set_resolver(hg_assets *assets, hg_resolver resolver);

/* The store as a world's loader: destroy the world first. Kinds go by name, and each hg_load.asset
 * is an hg_asset. */
hg_loader hg_assets_loader(hg_assets *assets);

/* Claims an asset, and starts loading it if nobody has. A higher priority moves a waiting load up.
 * The empty name is ready at once, with no asset. Returns zero only when out of memory. */
hg_ticket hg_assets_request(hg_assets *assets, const char *name, hg_asset_kind kind, int priority);

/* Never waits for a load. A zero or released ticket has failed. */
hg_load hg_assets_poll(hg_assets *assets, hg_ticket ticket);

/* The asset if it is ready, else NULL. It is good while any ticket for it is held. */
hg_asset *hg_assets_get(hg_assets *assets, hg_ticket ticket);

/* Gives up a claim; the last one cancels the load, or stops and frees the asset. A zero or
 * released ticket is ignored. */
void hg_assets_release(hg_assets *assets, hg_ticket ticket);

/* Call once a frame. With no threads, it decodes until `budget` seconds have gone, and at least
 * one file if one is due. */
void hg_assets_update(hg_assets *assets, double budget);

/* Blocks until no load is outstanding. A page cannot: there it finishes those that need no wait. */
void hg_assets_wait(hg_assets *assets);

/* How many loads are outstanding. */
size_t hg_assets_pending(hg_assets *assets);

/* From 0 to 1, over the loads started since the store was last idle; 1 when idle. */
float hg_assets_progress(hg_assets *assets);

typedef struct hg_pending_load {
    const char *name; /* valid until the next release */
    int priority;
    float progress;
} hg_pending_load;

/* Lists up to `capacity` outstanding loads, those under way first. Returns how many it wrote. */
size_t hg_assets_list_pending(hg_assets *assets, hg_pending_load *loads, size_t capacity);

/* Changes the delay, for loads under way too. */
void hg_assets_set_delay(hg_assets *assets, double seconds);

/* Resolves and decodes a name again, now, and swaps the content in place: hg_asset pointers stay
 * valid, and music that was playing starts over. A bad file returns false and keeps the old
 * content. A name that nobody holds is a success, and so is a remote file
 * (<hangar/sdl/platform.h>), which is swapped in when it has come. */
bool hg_assets_reload(hg_assets *assets, const char *name, hg_reason *reason);

/* Zeroed for NULL. */
hg_asset_info hg_asset_describe(const hg_asset *asset);

/* Whether the file at `path` would load as that kind; if so, fills `info` unless it is NULL. The
 * store's resolver, delay and placeholders play no part. A remote file passes unread, with a zeroed
 * `info`. */
bool hg_assets_check_file(hg_assets *assets, const char *path, hg_asset_kind kind,
                          hg_asset_info *info, hg_reason *reason);

/* An image file's size from its header, with no decoding. False if it is not an image, or is
 * over the limit. */
bool hg_image_file_size(const char *path, int *width, int *height, hg_reason *reason);

#ifdef __cplusplus
}
#endif

#endif
