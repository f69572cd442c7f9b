#include "log.h"

#include "utf8.h"

#include <hangar/hash.h>

#include <stdio.h>
#include <string.h>

/* A name may be a stranger's, and a long line may have been cut inside a character. */
static void make_printable(char *text)
{
    for (hg_character next; *text; text += next.size) {
        next = hg_utf8_read(text);
        if (next.code == HG_UTF8_INVALID || hg_utf8_is_control(next.code)) {
            memset(text, '?', next.size);
        }
    }
}

static void write_line(const hg_log *log, const char *line)
{
    if (log->write) {
        log->write(log->context, line);
    } else {
        fprintf(stderr, "hangar: %s\n", line);
    }
}

void hg_log_once_list(hg_log *log, const char *format, va_list arguments)
{
    if (log->is_quiet || log->count == HG_MAX_LOG_LINES) {
        return;
    }
    char line[1024];
    vsnprintf(line, sizeof line, format, arguments);
    uint64_t hash = hg_hash_text(HG_HASH_START, line);
    for (size_t i = 0; i < log->count; i++) {
        if (log->hashes[i] == hash) {
            return;
        }
    }
    log->hashes[log->count++] = hash;
    make_printable(line);
    write_line(log, line);
    if (log->count == HG_MAX_LOG_LINES) {
        write_line(log, "that is too many slips; no more will be named");
    }
}

void hg_log_once(hg_log *log, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    hg_log_once_list(log, format, arguments);
    va_end(arguments);
}
