/* Where in the tables some code is at work, and how it reports a problem there. Sites chain up
 * the call stack, so the name "stages.one.waves.first.at" is only built when it is needed. */
#ifndef HANGAR_TABLE_SITE_H
#define HANGAR_TABLE_SITE_H

#include "source.h"

typedef struct hg_site {
    hg_diagnostics *diagnostics; /* NULL to say nothing */
    hg_spot spot;                /* with no source, the problem is in no file */
    const struct hg_site *parent;
    const char *name; /* NULL for an item of the parent list, or at the top */
    size_t index;
} hg_site;

/* Sites one step further in, and the same site at another spot. */
hg_site hg_site_member(const hg_site *parent, const char *name, hg_spot spot);
hg_site hg_site_item(const hg_site *parent, size_t index, hg_spot spot);
hg_site hg_site_moved(const hg_site *site, hg_spot spot);

/* Adds its name. False if it has none. */
bool hg_site_add_name(const hg_site *site, hg_buffer *out);

/* An empty buffer for part of a message, for the caller to free. */
hg_buffer hg_site_buffer(const hg_site *site);

/* Quote a stranger's text with "%.100s": it may be megabytes long. */
void hg_site_error(const hg_site *site, const char *format, ...) HG_PRINTF(2);
void hg_site_warning(const hg_site *site, const char *format, ...) HG_PRINTF(2);
void hg_site_report(const hg_site *site, hg_severity severity, const char *format,
                    va_list arguments);

/* Reports that a key is given twice, naming the place of the first. */
void hg_site_duplicate(const hg_site *site, hg_spot first);

void hg_diagnostics_note_out_of_memory(hg_diagnostics *diagnostics);

/* Puts the items from `first` on in order of file, line and column. */
void hg_diagnostics_sort(hg_diagnostics *diagnostics, size_t first);

#endif
