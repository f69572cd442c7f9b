/* Results go to standard output, and all else to standard error. */
#ifndef STARWAKE_COMMANDS_COMMON_OUTPUT_H
#define STARWAKE_COMMANDS_COMMON_OUTPUT_H

#include <hangar/buffer.h>

enum {
    STATUS_OK,
    STATUS_FAILED, /* bad data, a failed check, or a file that could not be written */
    STATUS_USAGE
};

/* Prints and frees the text. Returns STATUS_FAILED, having said why, unless all was written. */
int print_result(hg_buffer *text);

/* Each prints one line, which may quote a stranger's text: "starwake: error: ..." */
void print_error(const char *format, ...) HG_PRINTF(1);
void print_warning(const char *format, ...) HG_PRINTF(1);

/* Returns STATUS_FAILED. */
int print_out_of_memory(void);

#endif
