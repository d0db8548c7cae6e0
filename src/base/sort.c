// A heap sort, and a merge sort that works in place.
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

static bool text_before(const void *a, const void *b) {
    return strcmp(*(const char *const *)a, *(const char *const *)b) < 0;
}

void perch_sort_texts(const char **texts, size_t count) {
    perch_sort(texts, count, sizeof *texts, text_before);
}

void perch_sort_keys(uint64_t *keys, size_t count) {
    sort((char *)keys, count, sizeof *keys, key_before);
}

typedef struct Sorting {
    size_t size;
    int (*compare)(const void *a, const void *b);
} Sorting;

// Makes the `left` bytes at `at` change places with the `right` bytes that follow them.
static void rotate(char *at, size_t left, size_t right) {
    while (left && right) {
        if (left <= right) {
            swap(at, at + left, left);
            at += left;
            right -= left;
        } else {
            swap(at + left - right, at + left, right);
            left -= right;
        }
    }
}

// Merges `left` sorted items with the `right` sorted items that follow them. The end of the first
// run changes places with the start of the second, which leaves two merges of half the size.
static void merge(const Sorting *sorting, char *items, size_t left, size_t right) {
    size_t size = sorting->size;
    if (!left || !right || sorting->compare(items + (left - 1) * size, items + left * size) <= 0) {
        return;
    }
    // How many of the first run belong in the first half of the whole.
    size_t half = (left + right) / 2;
    size_t kept = half > right ? half - right : 0;
    for (size_t most = left < half ? left : half; kept < most;) {
        size_t tried = kept + (most - kept) / 2;
        if (sorting->compare(items + tried * size, items + (left + half - tried - 1) * size) > 0) {
            most = tried;
        } else {
            kept = tried + 1;
        }
    }
    size_t taken = half - kept;
    rotate(items + kept * size, (left - kept) * size, taken * size);
    merge(sorting, items, kept, taken);
    merge(sorting, items + half * size, left - kept, right - taken);
}

void perch_sort_stable(void *items, size_t count, size_t item_size,
                       int (*compare)(const void *a, const void *b)) {
    if (count > 1) {
        size_t left = count / 2;
        perch_sort_stable(items, left, item_size, compare);
        perch_sort_stable((char *)items + left * item_size, count - left, item_size, compare);
        merge(&(Sorting){item_size, compare}, items, left, count - left);
    }
}

void perch_heap_sink(uint64_t *heap, size_t count, size_t at) {
    uint64_t key = heap[at];
    for (size_t child; (child = 2 * at + 1) < count; at = child) {
        child += child + 1 < count && heap[child + 1] < heap[child];
        if (key <= heap[child]) {
            break;
        }
        heap[at] = heap[child];
    }
    heap[at] = key;
}
