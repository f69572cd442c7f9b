/* The threaded half of the asset store: jobs wait in order, workers decode them, and the main
 * thread collects them. It is the only place where threads meet, and one mutex guards all of it.
 * A browser has no threads: there a job waits for its file to be fetched, and the main thread
 * decodes it. Every function here is for the main thread. */
#ifndef HANGAR_SDL_LOAD_QUEUE_H
#define HANGAR_SDL_LOAD_QUEUE_H

#include "decode.h"

typedef struct hg_load_queue hg_load_queue;
typedef struct hg_job hg_job;

typedef struct hg_job_desc {
    const char *name; /* must outlive the job */
    void *owner;
    const char *path;         /* copied */
    const hg_reason *refusal; /* if set, the job takes its turn and then fails with this */
    hg_asset_kind kind;
    bool only_fetches; /* and decodes nothing */
    hg_budget *budget;
    int priority;
} hg_job_desc;

typedef struct hg_job_result {
    void *owner;
    bool loaded;
    hg_asset asset;
    hg_reason reason; /* if it loaded: a warning, or empty */
} hg_job_result;

/* With no threads, the work is done by hg_load_queue_work and hg_load_queue_wait. */
hg_load_queue *hg_load_queue_create(int threads, double delay);

/* Cancel every job first. */
void hg_load_queue_destroy(hg_load_queue *queue);

/* NULL when out of memory. A job is valid until it is cancelled or collected. */
hg_job *hg_load_queue_add(hg_load_queue *queue, const hg_job_desc *desc);
void hg_load_queue_raise(hg_load_queue *queue, hg_job *job, int priority);
void hg_load_queue_cancel(hg_load_queue *queue, hg_job *job);
float hg_load_queue_progress(hg_load_queue *queue, const hg_job *job);

/* Takes the job that finished first; false if none has. */
bool hg_load_queue_collect(hg_load_queue *queue, hg_job_result *result);

void hg_load_queue_work(hg_load_queue *queue, double budget);
void hg_load_queue_wait(hg_load_queue *queue);
void hg_load_queue_set_delay(hg_load_queue *queue, double delay);
size_t hg_load_queue_list(hg_load_queue *queue, hg_pending_load *loads, size_t capacity);

#endif
