#include "load_queue.h"

#include "hangar/platform/platform.h"

#include <hangar/sdl/clock.h>

#include <SDL.h>

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum {
    THREAD_LIMIT = 16,
    FETCH_LIMIT = 6 /* a browser would queue more in an order of its own */
};

typedef struct job_list {
    hg_job *first, *last;
} job_list;

struct hg_job {
    job_list *list;
    hg_job *previous, *next;
    const char *name;
    hg_asset_kind kind;
    hg_budget *budget;
    int priority;
    uint64_t serial;
    double started;
    bool refused, only_fetches;
    bool was_remote;      /* when it was added */
    bool cancelled;       /* while running: its worker is to free it */
    hg_job_result result; /* while running, only its worker touches this */
    char path[];
};

struct hg_load_queue {
    SDL_mutex *mutex;
    SDL_cond *work_changed; /* wakes workers */
    SDL_cond *job_ended;    /* wakes the main thread */
    SDL_Thread *threads[THREAD_LIMIT];
    int thread_count;
    job_list waiting, running, finished;
    uint64_t next_serial;
    double delay;
    bool stopping;
};

static void insert_after(job_list *list, hg_job *previous, hg_job *job)
{
    job->list = list;
    job->previous = previous;
    job->next = previous ? previous->next : list->first;
    *(previous ? &previous->next : &list->first) = job;
    *(job->next ? &job->next->previous : &list->last) = job;
}

static void unlink_job(hg_job *job)
{
    *(job->previous ? &job->previous->next : &job->list->first) = job->next;
    *(job->next ? &job->next->previous : &job->list->last) = job->previous;
}

static void move_to(job_list *list, hg_job *job)
{
    unlink_job(job);
    insert_after(list, list->last, job);
}

/* A running job has a claim on its file, which keeps the bytes of a fetched one at hand. */
static void start(hg_load_queue *queue, hg_job *job)
{
    job->started = hg_seconds();
    move_to(&queue->running, job);
    hg_fetch_begin(job->path);
}

static void finish(hg_load_queue *queue, hg_job *job)
{
    hg_fetch_end(job->path);
    move_to(&queue->finished, job);
}

static void discard(hg_load_queue *queue, hg_job *job)
{
    if (job->list == &queue->running) {
        hg_fetch_end(job->path);
    }
    unlink_job(job);
    hg_asset_clear(&job->result.asset);
    free(job);
}

static bool goes_before(const hg_job *a, const hg_job *b)
{
    return a->priority != b->priority ? a->priority > b->priority : a->serial < b->serial;
}

static void enqueue(hg_load_queue *queue, hg_job *job)
{
    hg_job *previous = queue->waiting.last;
    while (previous && goes_before(job, previous)) {
        previous = previous->previous;
    }
    insert_after(&queue->waiting, previous, job);
}

static double delay_left(const hg_load_queue *queue, const hg_job *job)
{
    return job->started + queue->delay - hg_seconds();
}

static Uint32 milliseconds(double seconds)
{
    return (Uint32)fmin(fmax(ceil(seconds * 1000), 0), 60000);
}

/* Called without the lock. */
static void decode(hg_job *job)
{
    hg_job_result *result = &job->result;
    result->loaded =
        !job->refused && (job->only_fetches || hg_asset_decode(&result->asset, job->path, job->kind,
                                                               job->budget, &result->reason));
}

/* On a worker, with the lock, which it lets go of while it sleeps or decodes. */
static void run_job(hg_load_queue *queue, hg_job *job)
{
    while (!job->cancelled && delay_left(queue, job) > 0) {
        SDL_CondWaitTimeout(queue->work_changed, queue->mutex,
                            milliseconds(delay_left(queue, job)));
    }
    if (!job->cancelled) {
        SDL_UnlockMutex(queue->mutex);
        decode(job);
        SDL_LockMutex(queue->mutex);
    }
    if (job->cancelled) {
        discard(queue, job);
    } else {
        finish(queue, job);
    }
    SDL_CondSignal(queue->job_ended);
}

static int run_worker(void *context)
{
    hg_load_queue *queue = context;
    SDL_LockMutex(queue->mutex);
    while (!queue->stopping) {
        hg_job *job = queue->waiting.first;
        if (job) {
            start(queue, job);
            run_job(queue, job);
        } else {
            SDL_CondWait(queue->work_changed, queue->mutex);
        }
    }
    SDL_UnlockMutex(queue->mutex);
    return 0;
}

hg_load_queue *hg_load_queue_create(int threads, double delay)
{
    hg_load_queue *queue = calloc(1, sizeof *queue);
    if (!queue) {
        return NULL;
    }
    queue->delay = delay;
    queue->mutex = SDL_CreateMutex();
    queue->work_changed = SDL_CreateCond();
    queue->job_ended = SDL_CreateCond();
    /* Where threads cannot be had, the queue does without. */
    bool possible = queue->mutex && queue->work_changed && queue->job_ended;
    while (possible && queue->thread_count < SDL_min(threads, THREAD_LIMIT)) {
        SDL_Thread *thread = SDL_CreateThread(run_worker, "hangar loader", queue);
        if (!thread) {
            break;
        }
        queue->threads[queue->thread_count++] = thread;
    }
    return queue;
}

void hg_load_queue_destroy(hg_load_queue *queue)
{
    SDL_LockMutex(queue->mutex);
    queue->stopping = true;
    SDL_CondBroadcast(queue->work_changed);
    SDL_UnlockMutex(queue->mutex);
    for (int i = 0; i < queue->thread_count; i++) {
        SDL_WaitThread(queue->threads[i], NULL);
    }
    SDL_DestroyCond(queue->job_ended);
    SDL_DestroyCond(queue->work_changed);
    SDL_DestroyMutex(queue->mutex);
    free(queue);
}

hg_job *hg_load_queue_add(hg_load_queue *queue, const hg_job_desc *desc)
{
    size_t path_size = strlen(desc->path) + 1;
    hg_job *job = calloc(1, sizeof *job + path_size);
    if (!job) {
        return NULL;
    }
    memcpy(job->path, desc->path, path_size);
    job->name = desc->name;
    job->kind = desc->kind;
    job->only_fetches = desc->only_fetches;
    job->budget = desc->budget;
    job->priority = desc->priority;
    job->was_remote = hg_platform_is_remote(job->path);
    job->result.owner = desc->owner;
    if (desc->refusal) {
        job->refused = true;
        job->result.reason = *desc->refusal;
    }
    SDL_LockMutex(queue->mutex);
    job->serial = queue->next_serial++;
    enqueue(queue, job);
    SDL_CondBroadcast(queue->work_changed); /* one signal could wake only a delayed worker */
    SDL_UnlockMutex(queue->mutex);
    return job;
}

void hg_load_queue_raise(hg_load_queue *queue, hg_job *job, int priority)
{
    SDL_LockMutex(queue->mutex);
    if (job->list == &queue->waiting && priority > job->priority) {
        unlink_job(job);
        job->priority = priority;
        enqueue(queue, job);
    }
    SDL_UnlockMutex(queue->mutex);
}

void hg_load_queue_cancel(hg_load_queue *queue, hg_job *job)
{
    SDL_LockMutex(queue->mutex);
    if (job->list == &queue->running && queue->thread_count > 0) {
        job->cancelled = true;
        SDL_CondBroadcast(queue->work_changed);
    } else {
        discard(queue, job);
    }
    SDL_UnlockMutex(queue->mutex);
}

/* A decoder reports nothing as it goes, so a load has stages: waiting, fetching, delayed, decoding,
 * done. */
static float progress_of(const hg_load_queue *queue, const hg_job *job)
{
    if (job->list != &queue->running) {
        return job->list == &queue->finished ? 1.0F : 0.0F;
    }
    if (queue->delay <= 0 && !job->was_remote) {
        return 0.5F;
    }
    double waited = queue->delay > 0 ? (hg_seconds() - job->started) / queue->delay : 1;
    return (float)(0.9 * fmin(waited, hg_fetch_progress(job->path)));
}

float hg_load_queue_progress(hg_load_queue *queue, const hg_job *job)
{
    SDL_LockMutex(queue->mutex);
    float progress = progress_of(queue, job);
    SDL_UnlockMutex(queue->mutex);
    return progress;
}

bool hg_load_queue_collect(hg_load_queue *queue, hg_job_result *result)
{
    SDL_LockMutex(queue->mutex);
    hg_job *job = queue->finished.first;
    if (job) {
        unlink_job(job);
    }
    SDL_UnlockMutex(queue->mutex);
    if (!job) {
        return false;
    }
    *result = job->result;
    free(job);
    return true;
}

/* With no threads. Remote files come several at a time, in the queue's order. */
static void start_fetches(hg_load_queue *queue)
{
    int room = FETCH_LIMIT;
    for (const hg_job *job = queue->running.first; job; job = job->next) {
        room -= job->was_remote;
    }
    for (hg_job *job = queue->waiting.first, *next; job && room > 0; job = next) {
        next = job->next;
        if (job->was_remote) {
            start(queue, job);
            room--;
        }
    }
}

/* A file that is at hand never waits for one that is on its way. */
static hg_job *next_to_decode(hg_load_queue *queue)
{
    hg_job *job = queue->running.first;
    while (job && hg_platform_is_remote(job->path)) {
        job = job->next;
    }
    if (job) {
        return job;
    }
    job = queue->waiting.first;
    while (job && job->was_remote) {
        job = job->next;
    }
    if (!job) {
        return NULL;
    }
    start(queue, job);
    /* Another store may have let its bytes go since it was added. */
    job->was_remote = hg_platform_is_remote(job->path);
    return job->was_remote ? NULL : job;
}

/* Finishes one job, unless each is still delayed or on its way. */
static bool work_once(hg_load_queue *queue)
{
    hg_job *job = next_to_decode(queue);
    bool is_due = job && delay_left(queue, job) <= 0;
    if (is_due) {
        decode(job);
        finish(queue, job);
    }
    start_fetches(queue);
    return is_due;
}

void hg_load_queue_work(hg_load_queue *queue, double budget)
{
    double deadline = hg_seconds() + budget;
    bool more = queue->thread_count == 0;
    while (more) {
        more = work_once(queue) && hg_seconds() < deadline;
    }
}

void hg_load_queue_wait(hg_load_queue *queue)
{
    if (!hg_platform_can(HG_ABILITY_WAIT)) {
        hg_load_queue_work(queue, INFINITY);
        return;
    }
    SDL_LockMutex(queue->mutex);
    while (queue->waiting.first || queue->running.first) {
        if (queue->thread_count > 0) {
            SDL_CondWait(queue->job_ended, queue->mutex);
        } else if (!work_once(queue)) {
            SDL_Delay(1);
        }
    }
    SDL_UnlockMutex(queue->mutex);
}

void hg_load_queue_set_delay(hg_load_queue *queue, double delay)
{
    SDL_LockMutex(queue->mutex);
    queue->delay = delay;
    SDL_CondBroadcast(queue->work_changed);
    SDL_UnlockMutex(queue->mutex);
}

size_t hg_load_queue_list(hg_load_queue *queue, hg_pending_load *loads, size_t capacity)
{
    const job_list *lists[] = {&queue->finished, &queue->running, &queue->waiting};
    size_t count = 0;
    SDL_LockMutex(queue->mutex);
    for (size_t i = 0; i < SDL_arraysize(lists); i++) {
        for (const hg_job *job = lists[i]->first; job && count < capacity; job = job->next) {
            if (!job->cancelled) {
                loads[count++] =
                    (hg_pending_load){job->name, job->priority, progress_of(queue, job)};
            }
        }
    }
    SDL_UnlockMutex(queue->mutex);
    return count;
}
