#include "test_allocator.h"

#include <stdlib.h>

static void *resize(void *context, void *memory, size_t size)
{
    test_heap *heap = context;
    if (size == 0) {
        heap->live--;
        free(memory);
        return NULL;
    }
    if (++heap->calls == heap->fail_at) {
        return NULL;
    }
    heap->live += memory == NULL;
    return realloc(memory, size);
}

hg_allocator test_allocator(test_heap *heap)
{
    return (hg_allocator){resize, heap};
}
