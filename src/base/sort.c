// A heap sort.
#include "base/sort.h"

#include <string.h>

typedef bool Before(const void *a, const void *b);

static inline void swap(char *a, char *b, size_t size) {
    char held[64];
    for (size_t done = 0; done < size; done += sizeof held) {
        size_t piece = size - done < sizeof held ? size - done : sizeof held;
        memcpy(held, a + done, piece);
        memcpy(a + done, b + done, piece);
        memcpy(b + done, held, piece);
    }
}

static inline void sink(char *items, size_t at, size_t count, size_t size, Before *before) {
    for (size_t child; (child = 2 * at + 1) < count; at = child) {
        child += child + 1 < count && before(items + child * size, items + (child + 1) * size);
        if (!before(items + at * size, items + child * size)) {
            return;
        }
        swap(items + at * size, items + child * size, size);
    }
}

static inline void sort(char *items, size_t count, size_t size, Before *before) {
    size_t in_order = 1;
    while (in_order < count && !before(items + in_order * size, items + (in_order - 1) * size)) {
        in_order++;
    }
    if (in_order >= count) {
        return;
    }
    for (size_t at = count / 2; at--;) {
        sink(items, at, count, size, before);
    }
    while (--count) {
        swap(items, items + count * size, size);
        sink(items, 0, count, size, before);
    }
}

void perch_sort(void *items, size_t count, size_t item_size, Before *before) {
    sort(items, count, item_size, before);
}

static bool key_before(const void *a, const void *b) {
    return *(const uint64_t *)a < *(const uint64_t *)b;
}

void perch_sort_keys(uint64_t *keys, size_t count) {
    sort((char *)keys, count, sizeof *keys, key_before);
}
