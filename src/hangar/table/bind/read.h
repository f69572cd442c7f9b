/* From JSON to a patch. Reading checks names and types; ranges, references and assets wait until
 * the patches are merged. A fault is reported and becomes a bad value. NULL means out of memory. */
#ifndef HANGAR_TABLE_READ_H
#define HANGAR_TABLE_READ_H

#include "hangar/table/rows/layout.h"

/* Any value, null or $ operation. `site` names it; its spot is not used. */
hg_parsed *hg_read(const hg_json *json, const cJSON *node, const hg_slot *slot, hg_form form,
                   const hg_site *site);

/* The rest is shared by read.c and read_single.c. */

typedef struct hg_reading {
    const hg_json *json;
    const cJSON *node;
    const hg_field *field;
    hg_form form;
    hg_site site; /* at the node */
} hg_reading;

hg_parsed *hg_reading_value(const hg_reading *reading, hg_parsed_kind kind, size_t count);

/* Reports what was expected and found, then `advice`. Returns a bad value. */
hg_parsed *hg_reading_refuse(const hg_reading *reading, const char *advice);

/* One value of any type but an object. */
hg_parsed *hg_read_single(const hg_reading *reading);

#endif
