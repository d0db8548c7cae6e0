#include "world/physics/radix_sort.h"

#include <string.h>

enum { FEW = 32, WIDEST_DIGIT = 11 };

static void insertion_sort(uint64_t *keys, size_t count, uint64_t mask) {
    for (size_t i = 1; i < count; i++) {
        uint64_t key = keys[i];
        size_t at = i;
        for (; at && (keys[at - 1] & mask) > (key & mask); at--) {
            keys[at] = keys[at - 1];
        }
        keys[at] = key;
    }
}

uint64_t *perch_radix_sort(uint64_t *keys, uint64_t *spare, size_t count, int low, int bits) {
    if (count <= FEW) {
        insertion_sort(keys, count, ((UINT64_C(1) << bits) - 1) << low);
        return keys;
    }
    int widest = count < 1024 ? 8 : WIDEST_DIGIT;
    for (int passes = (bits + widest - 1) / widest; passes; passes--) {
        int digit = (bits + passes - 1) / passes;
        uint32_t mask = (UINT32_C(1) << digit) - 1;
        uint32_t starts[1 << WIDEST_DIGIT];
        memset(starts, 0, (mask + 1) * sizeof starts[0]);
        for (size_t i = 0; i < count; i++) {
            starts[keys[i] >> low & mask]++;
        }
        for (uint32_t value = 0, sum = 0; value <= mask; value++) {
            sum += starts[value];
            starts[value] = sum - starts[value];
        }
        for (size_t i = 0; i < count; i++) {
            spare[starts[keys[i] >> low & mask]++] = keys[i];
        }
        uint64_t *sorted = spare;
        spare = keys;
        keys = sorted;
        low += digit;
        bits -= digit;
    }
    return keys;
}
