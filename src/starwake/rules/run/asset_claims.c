#include "asset_claims.h"

#include <hangar/allocator.h>

#include <string.h>

/* A world's ticket is the file's place in the list, from 1. */
typedef struct claimed_file {
    char *name;
    hg_ticket ticket; /* the source's, or 0 */
    size_t in_run, in_snapshots;
} claimed_file;

static void release_if_unclaimed(const asset_claims *claims, claimed_file *file)
{
    if (file->ticket && file->in_run == 0 && file->in_snapshots == 0) {
        claims->source.release(claims->source.context, file->ticket);
        file->ticket = 0;
    }
}

static claimed_file *find_or_add(asset_claims *claims, const char *name)
{
    for (size_t i = 0; i < claims->count; i++) {
        if (strcmp(claims->files[i].name, name) == 0) {
            return &claims->files[i];
        }
    }
    claimed_file *files =
        hg_grow(NULL, claims->files, &claims->capacity, claims->count + 1, sizeof *files);
    if (!files) {
        return NULL;
    }
    claims->files = files;
    files[claims->count].name = hg_copy_text(NULL, name);
    return files[claims->count].name ? &files[claims->count++] : NULL;
}

static hg_ticket request(void *context, const char *name, int priority)
{
    asset_claims *claims = context;
    claimed_file *file = find_or_add(claims, name);
    if (file && !file->ticket) {
        file->ticket = claims->source.request(claims->source.context, file->name, priority);
    }
    if (!file || !file->ticket) {
        return 0;
    }
    file->in_run++;
    return (hg_ticket)(file - claims->files) + 1;
}

static hg_load poll(void *context, hg_ticket ticket)
{
    const asset_claims *claims = context;
    return claims->source.poll(claims->source.context, claims->files[ticket - 1].ticket);
}

static void release(void *context, hg_ticket ticket)
{
    asset_claims *claims = context;
    claims->files[ticket - 1].in_run--;
    release_if_unclaimed(claims, &claims->files[ticket - 1]);
}

hg_loader asset_claims_loader(asset_claims *claims)
{
    return (hg_loader){request, poll, release, claims};
}

bool asset_claims_save(asset_claims *claims, saved_claims *saved)
{
    saved->tickets = hg_allocate(NULL, claims->count, sizeof *saved->tickets);
    saved->count = saved->tickets ? claims->count : 0;
    for (size_t i = 0; i < saved->count; i++) {
        saved->tickets[i] = claims->files[i].in_run;
        claims->files[i].in_snapshots += saved->tickets[i];
    }
    return saved->tickets != NULL;
}

void asset_claims_restore(asset_claims *claims, const saved_claims *saved)
{
    for (size_t i = 0; i < claims->count; i++) {
        claims->files[i].in_run = i < saved->count ? saved->tickets[i] : 0;
        release_if_unclaimed(claims, &claims->files[i]);
    }
}

void asset_claims_drop(asset_claims *claims, saved_claims *saved)
{
    for (size_t i = 0; i < saved->count; i++) {
        claims->files[i].in_snapshots -= saved->tickets[i];
        release_if_unclaimed(claims, &claims->files[i]);
    }
    hg_free(NULL, saved->tickets);
    *saved = (saved_claims){0};
}

void asset_claims_free(asset_claims *claims)
{
    for (size_t i = 0; i < claims->count; i++) {
        hg_free(NULL, claims->files[i].name);
    }
    hg_free(NULL, claims->files);
}
