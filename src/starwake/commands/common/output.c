#include "output.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>

int print_result(hg_buffer *text)
{
    int status = STATUS_OK;
    if (text->failed) {
        status = print_out_of_memory();
    } else if (fputs(hg_buffer_text(text), stdout) == EOF || fflush(stdout) == EOF) {
        print_error("cannot write to standard output: %s", strerror(errno));
        status = STATUS_FAILED;
    }
    hg_buffer_free(text);
    return status;
}

static void say(const char *severity, const char *format, va_list values)
{
    hg_buffer raw = {0};
    hg_buffer safe = {0};
    hg_buffer_format_list(&raw, format, values);
    hg_buffer_add_printable(&safe, hg_buffer_text(&raw));
    fprintf(stderr, "starwake: %s: %s\n", severity,
            raw.failed || safe.failed ? "out of memory" : hg_buffer_text(&safe));
    hg_buffer_free(&raw);
    hg_buffer_free(&safe);
}

void print_error(const char *format, ...)
{
    va_list values;
    va_start(values, format);
    say("error", format, values);
    va_end(values);
}

void print_warning(const char *format, ...)
{
    va_list values;
    va_start(values, format);
    say("warning", format, values);
    va_end(values);
}

int print_out_of_memory(void)
{
    print_error("out of memory");
    return STATUS_FAILED;
}
