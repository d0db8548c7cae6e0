// The block ends where a page does, so the first byte past it is noticed.
#include "base/memory.h"
#include "platform/linux/linux.h"

#include <sys/mman.h>
#include <unistd.h>

enum { REACH = 4 << 20 }; // On each side. Further off, it is a crash if it is anything.

static size_t page_size(void) {
    return (size_t)sysconf(_SC_PAGESIZE);
}

static PerchRange pages_of(PerchFence fence) {
    return (PerchRange){fence.block - fence.margin_before, fence.margin_before + fence.size};
}

static size_t round_up(size_t size, size_t unit) {
    return (size + unit - 1) / unit * unit;
}

static PerchFence map_fence(size_t size, size_t reach) {
    size_t whole = round_up(size, page_size());
    char *start = mmap(NULL, whole + reach + reach, PROT_NONE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    bool is_usable =
        start != MAP_FAILED && mprotect(start + reach, whole, PROT_READ | PROT_WRITE) == 0;
    start = perch_allocated(is_usable ? start : NULL);
    return (PerchFence){start + reach + whole - size, size, whole - size};
}

static void unmap_fence(PerchFence fence, size_t reach) {
    munmap(pages_of(fence).start - reach, pages_of(fence).size + reach + reach);
}

PerchFence perch_fence_open(size_t size) {
    return map_fence(size, REACH);
}

void perch_fence_close(PerchFence fence) {
    unmap_fence(fence, REACH);
}

void perch_fence_lock(PerchFence fence, bool is_locked) {
    mprotect(pages_of(fence).start, pages_of(fence).size, PROT_READ | (is_locked ? 0 : PROT_WRITE));
}

bool perch_fence_give_way(PerchFence fence, const char *address) {
    char *start = pages_of(fence).start - REACH;
    size_t offset = (uintptr_t)address - (uintptr_t)start;
    return offset < pages_of(fence).size + REACH + REACH &&
           mprotect(start + offset - offset % page_size(), 1, PROT_READ | PROT_WRITE) == 0;
}

void perch_fence_mend(PerchFence fence) {
    PerchRange pages = pages_of(fence);
    char *const SIDES[] = {pages.start - REACH, pages.start + pages.size};
    for (int i = 0; i < 2; i++) {
        madvise(SIDES[i], REACH, MADV_DONTNEED);
        mprotect(SIDES[i], REACH, PROT_NONE);
    }
}

// A sealable block begins with its own fence. There can be many, so that reaches only a page.
static void *take_sealable(size_t size) {
    PerchFence fence = map_fence(sizeof fence + round_up(size, _Alignof(max_align_t)), page_size());
    PerchFence *head = (void *)fence.block;
    *head = fence;
    return head + 1;
}

static void seal(void *block) {
    perch_fence_lock(((PerchFence *)block)[-1], true);
}

static void release_sealable(void *block) {
    unmap_fence(((PerchFence *)block)[-1], page_size());
}

const PerchPages perch_sealable_pages = {take_sealable, seal, release_sealable};
