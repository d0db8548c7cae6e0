// Sets of small numbers, as arrays with a bit for each.
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

// Enough for the numbers from 0 to `most`, both included.
static inline size_t perch_bits_words(size_t most) {
    return most / 64 + 1;
}

static inline bool perch_bits_has(const uint64_t *words, size_t number) {
    return words[number / 64] >> number % 64 & 1;
}

static inline void perch_bits_add(uint64_t *words, size_t number) {
    words[number / 64] |= UINT64_C(1) << number % 64;
}

static inline void perch_bits_put(uint64_t *words, size_t number, bool is_in) {
    words[number / 64] &= ~(UINT64_C(1) << number % 64);
    words[number / 64] |= (uint64_t)is_in << number % 64;
}

// Goes through a set, rising. What is added or taken out meanwhile may or may not be met.
typedef struct PerchBitWalk {
    const uint64_t *next, *end;
    uint64_t left; // Of the present word,
    int base;      // whose first number is this.
} PerchBitWalk;

// `least` is at most `most`, which is the largest that the set may have.
static inline PerchBitWalk perch_bits_walk(const uint64_t *words, int least, int most) {
    return (PerchBitWalk){words + least / 64 + 1, words + perch_bits_words((size_t)most),
                          words[least / 64] & UINT64_MAX << least % 64, least / 64 * 64};
}

// -1 at the end.
static inline int perch_bits_next(PerchBitWalk *walk) {
    while (!walk->left) {
        if (walk->next == walk->end) {
            return -1;
        }
        walk->left = *walk->next++;
        walk->base += 64;
    }
    int number = walk->base + __builtin_ctzll(walk->left);
    walk->left &= walk->left - 1;
    return number;
}

// A `break` ends it, as it ends any loop.
#define PERCH_EACH_BIT(number, words, most)                                                \
    for (PerchBitWalk number##_walk = perch_bits_walk(words, 0, most); number##_walk.next; \
         number##_walk.next = NULL)                                                        \
        for (int(number); ((number) = perch_bits_next(&number##_walk)) >= 0;)
