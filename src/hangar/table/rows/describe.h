/* What a field accepts, in words: for errors and for the reference alike. */
#ifndef HANGAR_TABLE_DESCRIBE_H
#define HANGAR_TABLE_DESCRIBE_H

#include "layout.h"

/* Adds, for instance, "a whole number from 0 to 100". */
void hg_describe(const hg_field *field, hg_form form, hg_buffer *out);

/* Adds a number: exactly if it is whole, else as a float. */
void hg_describe_number(double number, hg_buffer *out);

/* Reports "expected (what the field accepts), found `found`". */
void hg_report_mismatch(const hg_site *site, const hg_field *field, hg_form form,
                        const char *found);

#endif
