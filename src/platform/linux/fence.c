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

PerchFence perch_fence_open(size_t size) {
    size_t whole = (size + page_size() - 1) / page_size() * page_size();
    char *start = mmap(NULL, whole + REACH + REACH, PROT_NONE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    start = perch_allocated(start == MAP_FAILED ? NULL : start);
    PerchFence fence = {start + REACH + whole - size, size, whole - size};
    perch_fence_lock(fence, false);
    return fence;
}

void perch_fence_close(PerchFence fence) {
    munmap(pages_of(fence).start - REACH, pages_of(fence).size + REACH + REACH);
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
