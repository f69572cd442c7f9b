#include <hangar/sort.h>

#include <stdbool.h>
#include <string.h>

typedef struct heap {
    unsigned char *items;
    size_t count, item_size;
    int (*compare)(const void *a, const void *b);
} heap;

static bool is_before(const heap *h, size_t a, size_t b)
{
    return h->compare(h->items + a * h->item_size, h->items + b * h->item_size) < 0;
}

static void swap(const heap *h, size_t a, size_t b)
{
    unsigned char *left = h->items + a * h->item_size;
    unsigned char *right = h->items + b * h->item_size;
    unsigned char word[8];
    size_t done = 0;
    for (; done + sizeof word <= h->item_size; done += sizeof word) {
        memcpy(word, left + done, sizeof word);
        memcpy(left + done, right + done, sizeof word);
        memcpy(right + done, word, sizeof word);
    }
    for (; done < h->item_size; done++) {
        word[0] = left[done];
        left[done] = right[done];
        right[done] = word[0];
    }
}

static void sink(const heap *h, size_t parent)
{
    for (size_t child = 2 * parent + 1; child < h->count; child = 2 * parent + 1) {
        if (child + 1 < h->count && is_before(h, child, child + 1)) {
            child++;
        }
        if (!is_before(h, parent, child)) {
            return;
        }
        swap(h, parent, child);
        parent = child;
    }
}

void hg_sort(void *items, size_t count, size_t item_size,
             int (*compare)(const void *a, const void *b))
{
    heap h = {items, count, item_size, compare};
    size_t ordered = 1;
    while (ordered < count && !is_before(&h, ordered, ordered - 1)) {
        ordered++;
    }
    if (ordered >= count) {
        return;
    }
    for (size_t parent = count / 2; parent-- > 0;) {
        sink(&h, parent);
    }
    while (--h.count > 0) {
        swap(&h, 0, h.count);
        sink(&h, 0);
    }
}
