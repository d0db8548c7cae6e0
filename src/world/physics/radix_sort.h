// Sorting keys by some of their bits, in time that follows their number.
#pragma once

#include <stddef.h>
#include <stdint.h>

// Sorts by `bits` bits from `low` on, keeping the order of equals. Returns the one of the two
// arrays that holds the result.
uint64_t *perch_radix_sort(uint64_t *keys, uint64_t *spare, size_t count, int low, int bits);

// How many bits a number takes.
static inline int perch_bits_for(uint64_t number) {
    int bits = 0;
    for (; number; number >>= 1) {
        bits++;
    }
    return bits;
}
