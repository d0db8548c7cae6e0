// NOLINTBEGIN(bugprone-reserved-identifier): these names are the C library's and the sanitizer's.
#include "support/allocations.h"

#include <stddef.h>

static long count;

long allocations_so_far(void) {
    return count;
}

#ifdef __SANITIZE_ADDRESS__

void __sanitizer_malloc_hook(const volatile void *block, size_t size);

void __sanitizer_malloc_hook(const volatile void *block, size_t size) {
    count++;
}

#else

// glibc sends its own calls here too, once a program defines these.
void *__libc_malloc(size_t size);
void *__libc_calloc(size_t items, size_t size);
void *__libc_realloc(void *block, size_t size);
void *malloc(size_t size);
void *calloc(size_t items, size_t size);
void *realloc(void *block, size_t size);

void *malloc(size_t size) {
    count++;
    return __libc_malloc(size);
}

void *calloc(size_t items, size_t size) {
    count++;
    return __libc_calloc(items, size);
}

void *realloc(void *block, size_t size) {
    count++;
    return __libc_realloc(block, size);
}

#endif
// NOLINTEND(bugprone-reserved-identifier)
