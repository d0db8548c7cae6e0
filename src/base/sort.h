// Sorting that gives one order on every system, as qsort does not. It does not allocate.
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

// Equal items may change places, so `before` should break ties.
void perch_sort(void *items, size_t count, size_t item_size,
                bool (*before)(const void *a, const void *b));
void perch_sort_texts(const char **texts, size_t count);
void perch_sort_keys(uint64_t *keys, size_t count);
// As qsort, but equal items keep their order. It asks only whether an earlier item is above a later
// one, so a `compare` that returns `a > b` works too.
void perch_sort_stable(void *items, size_t count, size_t item_size,
                       int (*compare)(const void *a, const void *b));
// In a binary heap with its least key first, lets the key at a place sink to where it belongs.
void perch_heap_sink(uint64_t *heap, size_t count, size_t at);
