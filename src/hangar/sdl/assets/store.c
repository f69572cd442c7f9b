/* The main thread's half of the asset store: names, tickets and reference counts. The threads are
 * in load_queue.c. */
#include "store.h"

#include "load_queue.h"
#include "tickets.h"

#include "hangar/core/log.h"
#include "hangar/sdl/audio/audio_private.h"
#include "hangar/sdl/audio/stream.h"

#include <hangar/allocator.h>
#include <hangar/hash.h>
#include <hangar/sdl/platform.h>

#include <SDL_image.h>

#include <stdlib.h>
#include <string.h>

enum {
    BUCKET_COUNT = 4096,
    DEFAULT_THREADS = 2,
    DEFAULT_MEMORY_LIMIT = 1 << 30
};

/* One name of one kind, shared by all its tickets. */
typedef struct entry {
    struct entry *next; /* in its bucket */
    hg_asset_kind kind; /* none, HG_ASSET_BY_NAME, for the path of hg_assets_fetch */
    int priority;
    size_t holders;
    hg_job *job; /* while pending */
    hg_asset asset;
    bool has_arrived; /* and so stays ready while a reload is pending */
    bool has_failed;
    bool is_for_world; /* which names a failure itself */
    char *reason;
    bool superseded; /* it failed, and the file has changed since: new requests try again */
    char name[];
} entry;

struct hg_assets {
    hg_assets_desc desc;
    hg_load_queue *queue;
    hg_tickets tickets;
    entry *buckets[BUCKET_COUNT];
    size_t pending;
    size_t arrived; /* since the store was last idle */
    hg_budget budget;
    hg_log log; /* for a program that gives none */
};

hg_assets *hg_assets_create(const hg_assets_desc *desc, hg_reason *reason)
{
    /* Left to the first decode, this would race between workers. It is never undone, since
     * IMG_Quit would pull the decoders from under any other store. */
    IMG_Init(IMG_INIT_PNG | IMG_INIT_JPG | IMG_INIT_WEBP);
    hg_stream_prepare();
    int threads = desc->threads > 0 ? desc->threads : DEFAULT_THREADS;
    hg_assets *assets = calloc(1, sizeof *assets);
    if (assets) {
        assets->desc = *desc;
        assets->log.is_quiet = desc->quiet;
        assets->budget.limit = desc->memory_limit ? desc->memory_limit : DEFAULT_MEMORY_LIMIT;
        assets->queue = hg_load_queue_create(desc->no_threads ? 0 : threads, desc->delay);
    }
    if (!assets || !assets->queue) {
        free(assets);
        hg_refuse(reason, "out of memory");
        return NULL;
    }
    return assets;
}

static void end_load(hg_assets *assets, entry *item)
{
    item->job = NULL;
    if (--assets->pending == 0) {
        assets->arrived = 0;
    }
}

static void free_entry(hg_assets *assets, entry *item)
{
    if (item->job) {
        hg_load_queue_cancel(assets->queue, item->job);
        end_load(assets, item);
    }
    hg_audio_forget(assets->desc.audio, &item->asset);
    hg_asset_clear(&item->asset);
    hg_free(NULL, item->reason);
    free(item);
}

void hg_assets_destroy(hg_assets *assets)
{
    if (!assets) {
        return;
    }
    for (size_t i = 0; i < BUCKET_COUNT; i++) {
        while (assets->buckets[i]) {
            entry *item = assets->buckets[i];
            assets->buckets[i] = item->next;
            free_entry(assets, item);
        }
    }
    hg_load_queue_destroy(assets->queue);
    hg_tickets_free(&assets->tickets);
    free(assets);
}

static entry **bucket_of(hg_assets *assets, const char *name)
{
    return &assets->buckets[hg_hash_text(HG_HASH_START, name) % BUCKET_COUNT];
}

static entry *find_entry(hg_assets *assets, const char *name, hg_asset_kind kind)
{
    entry *item = *bucket_of(assets, name);
    while (item && (item->superseded || item->kind != kind || strcmp(item->name, name) != 0)) {
        item = item->next;
    }
    return item;
}

static hg_job *add_job(hg_assets *assets, entry *item)
{
    char path[HG_PATH_SIZE];
    hg_reason refusal;
    bool is_path = item->kind == HG_ASSET_BY_NAME;
    bool possible = hg_resolve(is_path ? &(hg_resolver){0} : &assets->desc.resolver, item->name,
                               path, &refusal);
    return hg_load_queue_add(assets->queue, &(hg_job_desc){.name = item->name,
                                                           .owner = item,
                                                           .path = possible ? path : "",
                                                           .refusal = possible ? NULL : &refusal,
                                                           .kind = item->kind,
                                                           .only_fetches = is_path,
                                                           .budget = &assets->budget,
                                                           .priority = item->priority});
}

static entry *add_entry(hg_assets *assets, const char *name, hg_asset_kind kind, int priority)
{
    size_t name_size = strlen(name) + 1;
    entry *item = calloc(1, sizeof *item + name_size);
    if (!item) {
        return NULL;
    }
    memcpy(item->name, name, name_size);
    item->kind = kind;
    item->priority = priority;
    if (name[0]) {
        item->job = add_job(assets, item);
        if (!item->job) {
            free(item);
            return NULL;
        }
        assets->pending++;
    }
    entry **bucket = bucket_of(assets, name);
    item->next = *bucket;
    *bucket = item;
    return item;
}

static void drop_holder(hg_assets *assets, entry *item)
{
    if (--item->holders > 0) {
        return;
    }
    entry **link = bucket_of(assets, item->name);
    while (*link != item) {
        link = &(*link)->next;
    }
    *link = item->next;
    free_entry(assets, item);
}

static hg_ticket request(hg_assets *assets, const char *name, hg_asset_kind kind, int priority)
{
    entry *item = find_entry(assets, name, kind);
    if (!item) {
        item = add_entry(assets, name, kind, priority);
    } else if (item->job && priority > item->priority) {
        item->priority = priority;
        hg_load_queue_raise(assets->queue, item->job, priority);
    }
    if (!item) {
        return 0;
    }
    item->holders++;
    hg_ticket ticket = hg_tickets_issue(&assets->tickets, item);
    if (!ticket) {
        drop_holder(assets, item);
    }
    return ticket;
}

hg_ticket hg_assets_request(hg_assets *assets, const char *name, hg_asset_kind kind, int priority)
{
    return request(assets, name, hg_asset_kind_of(name, kind), priority);
}

hg_ticket hg_assets_fetch(hg_assets *assets, const char *path, int priority)
{
    return request(assets, path, HG_ASSET_BY_NAME, priority);
}

void hg_assets_release(hg_assets *assets, hg_ticket ticket)
{
    entry *item = hg_tickets_revoke(&assets->tickets, ticket);
    if (item) {
        drop_holder(assets, item);
    }
}

static void fail(hg_assets *assets, entry *item, const char *reason)
{
    if (assets->desc.log) {
        assets->desc.log(assets->desc.log_context, item->name, reason);
    } else if (!item->is_for_world || assets->desc.placeholders) {
        hg_log_once(&assets->log, "an asset did not load: %s", reason);
    }
    if (!assets->desc.placeholders || !hg_asset_make_placeholder(&item->asset, item->kind)) {
        item->has_failed = true;
        item->reason = hg_copy_text(NULL, reason);
    }
}

static void warn(const hg_assets *assets, const char *name, const hg_reason *warning)
{
    if (warning->text[0] && assets->desc.warn) {
        assets->desc.warn(assets->desc.log_context, name, warning->text);
    }
}

/* In place, so that pointers to the asset stay good. */
static void replace_content(hg_assets *assets, entry *item, hg_asset fresh)
{
    if (item->has_arrived) {
        hg_audio_interrupt(assets->desc.audio, &item->asset);
        hg_asset_clear(&item->asset);
    }
    item->asset = fresh;
}

static void collect_arrivals(hg_assets *assets)
{
    hg_job_result result;
    while (assets->pending > 0 && hg_load_queue_collect(assets->queue, &result)) {
        entry *item = result.owner;
        assets->arrived++;
        end_load(assets, item);
        if (result.loaded) {
            replace_content(assets, item, result.asset);
        }
        if (result.loaded || item->has_arrived) {
            warn(assets, item->name, &result.reason);
        } else {
            fail(assets, item, result.reason.text);
        }
        item->has_arrived = true;
    }
}

hg_load hg_assets_poll(hg_assets *assets, hg_ticket ticket)
{
    entry *item = hg_tickets_find(&assets->tickets, ticket);
    if (!item) {
        return (hg_load){HG_LOAD_FAILED, 1, NULL, "the ticket is not held"};
    }
    if (item->job) {
        collect_arrivals(assets);
    }
    if (item->job && !item->has_arrived) {
        float progress = hg_load_queue_progress(assets->queue, item->job);
        return (hg_load){HG_LOAD_PENDING, progress, NULL, NULL};
    }
    if (item->has_failed) {
        return (hg_load){HG_LOAD_FAILED, 1, NULL, item->reason ? item->reason : "out of memory"};
    }
    return (hg_load){HG_LOAD_READY, 1, item->name[0] ? &item->asset : NULL, NULL};
}

hg_asset *hg_assets_get(hg_assets *assets, hg_ticket ticket)
{
    return hg_assets_poll(assets, ticket).asset;
}

void hg_assets_update(hg_assets *assets, double budget)
{
    hg_load_queue_work(assets->queue, budget);
    collect_arrivals(assets);
}

void hg_assets_wait(hg_assets *assets)
{
    if (assets->pending > 0) {
        hg_load_queue_wait(assets->queue);
        collect_arrivals(assets);
    }
}

size_t hg_assets_pending(hg_assets *assets)
{
    collect_arrivals(assets);
    return assets->pending;
}

size_t hg_assets_list_pending(hg_assets *assets, hg_pending_load *loads, size_t capacity)
{
    collect_arrivals(assets);
    return hg_load_queue_list(assets->queue, loads, capacity);
}

float hg_assets_progress(hg_assets *assets)
{
    hg_pending_load foremost[32]; /* those behind have not started */
    size_t count = hg_assets_list_pending(assets, foremost, SDL_arraysize(foremost));
    float done = (float)assets->arrived;
    for (size_t i = 0; i < count; i++) {
        done += foremost[i].progress;
    }
    return assets->pending ? done / (float)(assets->arrived + assets->pending) : 1;
}

void hg_assets_set_resolver(hg_assets *assets, hg_resolver resolver)
{
    assets->desc.resolver = resolver;
}

void hg_assets_set_delay(hg_assets *assets, double seconds)
{
    hg_load_queue_set_delay(assets->queue, seconds);
}

/* In place of any load under way, whose worker may have read the old file already. */
static bool restart_load(hg_assets *assets, entry *item, hg_reason *reason)
{
    hg_job *job = add_job(assets, item);
    if (!job) {
        return hg_refuse(reason, "%s: out of memory", item->name);
    }
    if (item->job) {
        hg_load_queue_cancel(assets->queue, item->job);
    } else {
        assets->pending++;
    }
    item->job = job;
    return true;
}

/* On this thread. */
static bool decode_now(hg_assets *assets, hg_asset *asset, const char *name, const char *path,
                       hg_asset_kind kind, hg_reason *reason)
{
    hg_reason remark;
    if (!hg_asset_decode(asset, path, kind, &assets->budget, &remark)) {
        return hg_refuse(reason, "%s", remark.text);
    }
    warn(assets, name, &remark);
    return true;
}

static bool reload_entry(hg_assets *assets, entry *item, hg_reason *reason)
{
    if (item->job) {
        return restart_load(assets, item, reason);
    }
    char path[HG_PATH_SIZE];
    if (!hg_resolve(&assets->desc.resolver, item->name, path, reason)) {
        return false;
    }
    bool is_remote = hg_platform_is_remote(path);
    hg_asset fresh = {0};
    if (!is_remote && !decode_now(assets, &fresh, item->name, path, item->kind, reason)) {
        return false;
    }
    if (item->has_failed) { /* a loader promises that a failure stays one */
        item->superseded = true;
        hg_asset_clear(&fresh);
    } else if (is_remote) {
        return restart_load(assets, item, reason);
    } else {
        replace_content(assets, item, fresh);
    }
    return true;
}

bool hg_assets_reload(hg_assets *assets, const char *name, hg_reason *reason)
{
    bool reloaded = true;
    for (int kind = HG_ASSET_IMAGE; name[0] && kind <= HG_ASSET_MUSIC; kind++) {
        entry *item = find_entry(assets, name, (hg_asset_kind)kind);
        if (item && !reload_entry(assets, item, reason)) {
            reloaded = false;
        }
    }
    return reloaded;
}

bool hg_assets_check_file(hg_assets *assets, const char *path, hg_asset_kind kind,
                          hg_asset_info *info, hg_reason *reason)
{
    hg_asset asset = {0};
    if (!hg_platform_is_remote(path) &&
        !decode_now(assets, &asset, path, path, hg_asset_kind_of(path, kind), reason)) {
        return false;
    }
    if (info) {
        *info = asset.info;
    }
    if (assets->desc.counts_checked_files) {
        asset.share = 0; /* so it is never given back */
    }
    hg_asset_clear(&asset);
    return true;
}

static hg_ticket request_for_world(void *context, const char *name, int priority)
{
    hg_assets *assets = context;
    hg_ticket ticket = hg_assets_request(assets, name, HG_ASSET_BY_NAME, priority);
    entry *item = hg_tickets_find(&assets->tickets, ticket);
    if (item) {
        item->is_for_world = true;
    }
    return ticket;
}

static hg_load poll_for_world(void *context, hg_ticket ticket)
{
    return hg_assets_poll(context, ticket);
}

static void release_for_world(void *context, hg_ticket ticket)
{
    hg_assets_release(context, ticket);
}

hg_loader hg_assets_loader(hg_assets *assets)
{
    return (hg_loader){request_for_world, poll_for_world, release_for_world, assets};
}
