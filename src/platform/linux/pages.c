// Each block is a mapping of its own, which begins with its length.
#include "base/memory.h"
#include "platform/linux/linux.h"

#include <sys/mman.h>

typedef struct Mapping {
    _Alignas(max_align_t) size_t length;
} Mapping;

static void *take(size_t size) {
    size_t length = sizeof(Mapping) + size;
    void *start = mmap(NULL, length, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    Mapping *mapping = perch_allocated(start == MAP_FAILED ? NULL : start);
    mapping->length = length;
    return mapping + 1;
}

static void seal(void *block) {
    Mapping *mapping = (Mapping *)block - 1;
    mprotect(mapping, mapping->length, PROT_READ);
}

static void release(void *block) {
    Mapping *mapping = (Mapping *)block - 1;
    munmap(mapping, mapping->length);
}

const PerchPages perch_sealable_pages = {take, seal, release};
