#include "output.h"

#include <errno.h>
#include <string.h>

int print_result(hg_buffer *text)
{
    int status = STATUS_OK;
    if (text->failed) {
        status = complain_of_memory();
    } else if (fputs(hg_buffer_text(text), stdout) == EOF || fflush(stdout) == EOF) {
        complain("cannot write to standard output: %s", strerror(errno));
        status = STATUS_FAILED;
    }
    hg_buffer_free(text);
    return status;
}

int print_lookup(bool found, hg_buffer *text, hg_diagnostics *diagnostics)
{
    hg_diagnostics_print(diagnostics, stderr);
    hg_diagnostics_free(diagnostics);
    if (!found) {
        hg_buffer_free(text);
        return STATUS_USAGE;
    }
    return print_result(text);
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

void complain(const char *format, ...)
{
    va_list values;
    va_start(values, format);
    say("error", format, values);
    va_end(values);
}

void caution(const char *format, ...)
{
    va_list values;
    va_start(values, format);
    say("warning", format, values);
    va_end(values);
}

int complain_of_memory(void)
{
    complain("out of memory");
    return STATUS_FAILED;
}
