/* A copy of one page of memory. Few words change between two snapshots, so most copies are shared
 * with an earlier one, or hold only the words that differ from it. */
#ifndef STARWAKE_RULES_RUN_PAGE_COPY_H
#define STARWAKE_RULES_RUN_PAGE_COPY_H

#include <stdbool.h>
#include <stddef.h>

enum {
    PAGE_BYTES = 1024
};

/* NULL stands for a page of zeros. */
typedef struct page_copy page_copy;

/* `similar` is an earlier copy of that page. `total` counts the bytes that all copies take. False
 * when out of memory. */
bool page_copy_make(page_copy **copy, const void *page, page_copy *similar, size_t *total);
void page_copy_put_back(const page_copy *copy, void *page);
void page_copy_release(page_copy *copy, size_t *total);

#endif
