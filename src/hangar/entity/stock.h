/* Small records of one size, allocated in batches and kept for reuse, so that once a game has
 * reached its peak it no longer calls the allocator. */
#ifndef HANGAR_ENTITY_STOCK_H
#define HANGAR_ENTITY_STOCK_H

#include <hangar/allocator.h>

#include <stdbool.h>
#include <string.h>

typedef struct hg_spare {
    struct hg_spare *next;
} hg_spare;

typedef struct hg_stock {
    size_t item_size;
    hg_spare *spare;
    hg_spare *batches;
} hg_stock;

bool hg_stock_refill(hg_stock *stock, const hg_allocator *allocator);

/* Frees every item, given back or not. */
void hg_stock_destroy(hg_stock *stock, const hg_allocator *allocator);

/* An item with unspecified content, or NULL when out of memory. */
static inline void *hg_stock_take(hg_stock *stock, const hg_allocator *allocator)
{
    if (!stock->spare && !hg_stock_refill(stock, allocator)) {
        return NULL;
    }
    hg_spare *item = stock->spare;
    stock->spare = item->next;
    return item;
}

/* Accepts NULL. */
static inline void hg_stock_give_back(hg_stock *stock, void *item)
{
    if (item) {
        /* The item was of another type a moment ago, which only a copy may change. */
        memcpy(item, &(hg_spare){stock->spare}, sizeof(hg_spare));
        stock->spare = item;
    }
}

#endif
