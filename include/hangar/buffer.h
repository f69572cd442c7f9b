/* Text that grows as it is written. A zeroed buffer is empty and uses the C library's allocator.
 * Running out of memory sets `failed` and turns later writes into nothing, so one test at the end
 * is enough.
 *
 *     hg_buffer out = {0};
 *     hg_buffer_format(&out, "{\"score\": %d, \"name\": ", score);
 *     hg_buffer_add_json(&out, name);
 *     hg_buffer_add(&out, "}\n");
 *     fputs(hg_buffer_text(&out), stdout);
 *     hg_buffer_free(&out);
 */
#ifndef HANGAR_BUFFER_H
#define HANGAR_BUFFER_H

#include <hangar/allocator.h>

#include <stdarg.h>
#include <stdbool.h>
#include <stddef.h>

#ifdef __cplusplus
extern "C" {
#endif

/* Lets the compiler check a function's arguments as it does printf's. */
#if defined(__MINGW32__) && !defined(__clang__) /* there, "printf" means one with no %zu */
#define HG_PRINTF(position) __attribute__((format(gnu_printf, (position), (position) + 1)))
#elif defined(__GNUC__)
#define HG_PRINTF(position) __attribute__((format(printf, (position), (position) + 1)))
#else
#define HG_PRINTF(position)
#endif

typedef struct hg_buffer {
    hg_allocator allocator;
    char *bytes;
    size_t length, capacity;
    bool failed;
} hg_buffer;

/* What has been written, valid until the next write. Never NULL. */
const char *hg_buffer_text(const hg_buffer *buffer);

/* Frees the text and clears `failed`: the buffer is empty and ready for use again. */
void hg_buffer_free(hg_buffer *buffer);

/* Each adds to the end. What is added must not lie in the buffer itself, which may move. */
void hg_buffer_add(hg_buffer *buffer, const char *text);
void hg_buffer_add_bytes(hg_buffer *buffer, const char *bytes, size_t size);
void hg_buffer_format(hg_buffer *buffer, const char *format, ...) HG_PRINTF(2);
void hg_buffer_format_list(hg_buffer *buffer, const char *format, va_list arguments);

/* Adds a JSON string, quotes included. Control characters are escaped, and bytes that are not
 * UTF-8 become U+FFFD. */
void hg_buffer_add_json(hg_buffer *buffer, const char *text);

/* Adds a short JSON number that reads back as the same float, with a decimal point in every
 * locale; null if it is not finite. */
void hg_buffer_add_float(hg_buffer *buffer, float value);

/* Adds a stranger's text as one line that is safe for a terminal: each control character, and
 * each byte that is not UTF-8, becomes U+FFFD. */
void hg_buffer_add_printable(hg_buffer *buffer, const char *text);

#ifdef __cplusplus
}
#endif

#endif
