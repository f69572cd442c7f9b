#include <hangar/buffer.h>

#include "utf8.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

const char *hg_buffer_text(const hg_buffer *buffer)
{
    return buffer->bytes ? buffer->bytes : "";
}

void hg_buffer_free(hg_buffer *buffer)
{
    hg_free(&buffer->allocator, buffer->bytes);
    *buffer = (hg_buffer){.allocator = buffer->allocator};
}

/* Lengthens the text by `size` bytes and returns where they go. */
static char *extend(hg_buffer *buffer, size_t size)
{
    char *bytes = buffer->failed ? NULL
                                 : hg_grow(&buffer->allocator, buffer->bytes, &buffer->capacity,
                                           buffer->length + size + 1, 1);
    if (!bytes) {
        buffer->failed = true;
        return NULL;
    }
    buffer->bytes = bytes;
    buffer->length += size;
    bytes[buffer->length] = '\0';
    return bytes + buffer->length - size;
}

void hg_buffer_add_bytes(hg_buffer *buffer, const char *bytes, size_t size)
{
    char *room = extend(buffer, size);
    if (room) {
        memcpy(room, bytes, size);
    }
}

void hg_buffer_add(hg_buffer *buffer, const char *text)
{
    hg_buffer_add_bytes(buffer, text, strlen(text));
}

void hg_buffer_format_list(hg_buffer *buffer, const char *format, va_list arguments)
{
    va_list copy;
    va_copy(copy, arguments);
    int size = vsnprintf(NULL, 0, format, copy);
    va_end(copy);
    buffer->failed |= size < 0;
    char *room = extend(buffer, (size_t)size);
    if (room) {
        vsnprintf(room, (size_t)size + 1, format, arguments);
    }
}

void hg_buffer_format(hg_buffer *buffer, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    hg_buffer_format_list(buffer, format, arguments);
    va_end(arguments);
}

void hg_buffer_add_json(hg_buffer *buffer, const char *text)
{
    hg_buffer_add(buffer, "\"");
    while (*text) {
        hg_character next = hg_utf8_read(text);
        if (next.code == '"' || next.code == '\\') {
            hg_buffer_format(buffer, "\\%c", *text);
        } else if (next.code == '\n') {
            hg_buffer_add(buffer, "\\n");
        } else if (next.code == HG_UTF8_INVALID) {
            hg_buffer_add(buffer, "\\ufffd");
        } else if (hg_utf8_is_control(next.code)) {
            hg_buffer_format(buffer, "\\u%04x", (unsigned)next.code);
        } else {
            hg_buffer_add_bytes(buffer, text, next.size);
        }
        text += next.size;
    }
    hg_buffer_add(buffer, "\"");
}

void hg_buffer_add_float(hg_buffer *buffer, float value)
{
    if (!isfinite(value)) {
        hg_buffer_add(buffer, "null");
        return;
    }
    char text[32];
    int digits = 6;
    do {
        snprintf(text, sizeof text, "%.*g", digits, value == 0 ? 0.0 : (double)value);
    } while ((float)strtod(text, NULL) != value && ++digits <= 9);

    /* What follows the whole part, if not an exponent, is the locale's decimal sign. */
    size_t whole = strspn(text, "-0123456789");
    size_t sign = strcspn(text + whole, "0123456789e");
    hg_buffer_add_bytes(buffer, text, whole);
    hg_buffer_add(buffer, sign ? "." : "");
    hg_buffer_add(buffer, text + whole + sign);
}

void hg_buffer_add_printable(hg_buffer *buffer, const char *text)
{
    while (*text) {
        hg_character next = hg_utf8_read(text);
        if (next.code == HG_UTF8_INVALID || hg_utf8_is_control(next.code)) {
            hg_buffer_add(buffer, "\xef\xbf\xbd");
        } else {
            hg_buffer_add_bytes(buffer, text, next.size);
        }
        text += next.size;
    }
}
