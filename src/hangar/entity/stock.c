#include "stock.h"

enum {
    BATCH = 128
};

bool hg_stock_refill(hg_stock *stock, const hg_allocator *allocator)
{
    /* The first item of a batch links it to the other batches. */
    hg_spare *batch = hg_allocate(allocator, BATCH, stock->item_size);
    if (!batch) {
        return false;
    }
    batch->next = stock->batches;
    stock->batches = batch;
    for (size_t i = BATCH - 1; i > 0; i--) {
        hg_stock_give_back(stock, (unsigned char *)batch + i * stock->item_size);
    }
    return true;
}

void hg_stock_destroy(hg_stock *stock, const hg_allocator *allocator)
{
    while (stock->batches) {
        hg_spare *batch = stock->batches;
        stock->batches = batch->next;
        hg_free(allocator, batch);
    }
}
