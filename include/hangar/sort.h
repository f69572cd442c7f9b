/* Sorting for code that must not allocate, as the C library's qsort may.
 *
 *     hg_sort(hits, hit_count, sizeof *hits, by_serial);
 */
#ifndef HANGAR_SORT_H
#define HANGAR_SORT_H

#include <stddef.h>

#ifdef __cplusplus
extern "C" {
#endif

/* As qsort, in O(n log n), and in O(n) for items already in order. Items that compare equal end
 * up in no particular order. */
void hg_sort(void *items, size_t count, size_t item_size,
             int (*compare)(const void *a, const void *b));

#ifdef __cplusplus
}
#endif

#endif
