/* A merged value as JSON that reads back as the same value. */
#ifndef HANGAR_TABLE_WRITE_H
#define HANGAR_TABLE_WRITE_H

#include "hangar/table/rows/tables.h"

typedef enum hg_write_style {
    HG_WRITE_INDENTED, /* every field, one a line */
    HG_WRITE_LINE,     /* every field, on one line */
    HG_WRITE_BRIEF,    /* on one line, without the fields left to their defaults */
    HG_WRITE_PACKED    /* as brief, with no spaces */
} hg_write_style;

typedef struct hg_writer {
    const hg_tables *tables; /* for the full names of rows and assets; may be NULL */
    hg_buffer *out;
    hg_write_style style;
    int depth;
} hg_writer;

/* `initial` is the value's default, or NULL. */
void hg_write(hg_writer *writer, const hg_slot *slot, hg_parsed *value, hg_parsed *initial);

/* For building an object or list: open it, begin each item, and close it. `key` is NULL in a list;
 * `count` is how many items have been begun. */
void hg_write_open(hg_writer *writer, const char *bracket);
void hg_write_item(hg_writer *writer, const char *key, size_t count);
void hg_write_close(hg_writer *writer, const char *bracket, size_t count);

#endif
