/* Names each of a program's slips once. It needs no memory, so it can tell of running out. */
#ifndef HANGAR_CORE_LOG_H
#define HANGAR_CORE_LOG_H

#include <hangar/buffer.h>

#include <stdint.h>

enum {
    HG_MAX_LOG_LINES = 100
};

/* Zeroed, it writes to standard error. */
typedef struct hg_log {
    void (*write)(void *context, const char *line);
    void *context;
    bool is_quiet;
    size_t count;
    uint64_t hashes[HG_MAX_LOG_LINES]; /* of the lines so far */
} hg_log;

void hg_log_once(hg_log *log, const char *format, ...) HG_PRINTF(2);
void hg_log_once_list(hg_log *log, const char *format, va_list arguments);

#endif
