#include "base/memory.h"

#include <stdio.h>

// By this section platform/linux/imports.c tells the engine's blocks and exit from a game's.
#ifdef __linux__
#define ALLOCATOR __attribute__((section("perch_allocators"), noinline))
#else
#define ALLOCATOR
#endif

ALLOCATOR void *perch_allocated(void *block) {
    if (!block) {
        fputs("error: out of memory\n", stderr);
        exit(2);
    }
    return block;
}

ALLOCATOR void *perch_allocate(size_t count, size_t item_size) {
    return perch_allocated(count && item_size ? calloc(count, item_size) : calloc(1, 1));
}

ALLOCATOR void *perch_reallocate(void *block, size_t size) {
    return perch_allocated(realloc(block, size));
}
