/* An allocator that counts its calls and can fail a chosen one. Not for threads. */
#ifndef SUPPORT_TEST_ALLOCATOR_H
#define SUPPORT_TEST_ALLOCATOR_H

#include <hangar/allocator.h>

typedef struct test_heap {
    size_t calls;   /* allocations and resizes asked for */
    size_t live;    /* blocks not yet freed */
    size_t fail_at; /* the call, counted from 1, that fails; 0 for none */
} test_heap;

hg_allocator test_allocator(test_heap *heap);

#endif
