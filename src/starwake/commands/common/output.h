/* Results go to standard output, and all else to standard error. */
#ifndef STARWAKE_COMMANDS_COMMON_OUTPUT_H
#define STARWAKE_COMMANDS_COMMON_OUTPUT_H

#include <hangar/buffer.h>
#include <hangar/diagnostics.h>

enum {
    STATUS_OK,
    STATUS_FAILED, /* bad data, a failed check, or a file that could not be written */
    STATUS_USAGE
};

/* Prints and frees the text. Returns STATUS_FAILED, having said why, unless all was written. */
int print_result(hg_buffer *text);

/* Ends a command that looked up a name from the command line: prints and frees the diagnostics,
 * and the text too if the name was `found`. Returns the exit status. */
int print_lookup(bool found, hg_buffer *text, hg_diagnostics *diagnostics);

/* Each prints one line, which may quote a stranger's text: "starwake: error: ..." */
void complain(const char *format, ...) HG_PRINTF(1);
void caution(const char *format, ...) HG_PRINTF(1);

/* Returns STATUS_FAILED. */
int complain_of_memory(void);

#endif
