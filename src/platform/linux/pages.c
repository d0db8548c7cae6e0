// Each block is a mapping of its own, and ends before a page that cannot be touched.
#include "base/memory.h"
#include "platform/linux/linux.h"

#include <sys/mman.h>
#include <unistd.h>

enum { ALIGNMENT = 16 };

static size_t round_up(size_t size, size_t unit) {
    return (size + unit - 1) / unit * unit;
}

// Where its usable pages lie is noted just before it.
static PerchRange *pages_of(void *block) {
    return (PerchRange *)block - 1;
}

static void *take(size_t size) {
    size_t room = round_up(size, ALIGNMENT);
    size_t length = round_up(sizeof(PerchRange) + room, (size_t)getpagesize());
    char *start =
        mmap(NULL, length + (size_t)getpagesize(), PROT_NONE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    bool is_usable = start != MAP_FAILED && mprotect(start, length, PROT_READ | PROT_WRITE) == 0;
    char *block = perch_allocated(is_usable ? start + length - room : NULL);
    *pages_of(block) = (PerchRange){start, length};
    return block;
}

static void seal(void *block) {
    mprotect(pages_of(block)->start, pages_of(block)->size, PROT_READ);
}

static void release(void *block) {
    munmap(pages_of(block)->start, pages_of(block)->size + (size_t)getpagesize());
}

const PerchPages perch_sealable_pages = {take, seal, release};
