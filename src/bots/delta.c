// A delta is its size, and then for each chunk that differs a head and the words that have become
// something other than 0. An entity that is gone is all zeros, and so takes little room.
#include "bots/delta.h"

#include <stdint.h>
#include <string.h>

typedef struct Head {
    uint32_t chunk;
    uint16_t changed, stored; // A bit for each word.
} Head;

size_t perch_delta_bound(size_t size) {
    return 2 * sizeof(uint32_t) + size + size / PERCH_DELTA_CHUNK * sizeof(Head);
}

typedef uint32_t Words __attribute__((vector_size(4 * sizeof(uint32_t)), aligned(1), may_alias));
_Static_assert(PERCH_DELTA_CHUNK == 4 * sizeof(Words), "changes_in compares four");

// A bit for each word of a chunk.
static inline unsigned changes_in(const char *base, const char *snapshot) {
    const Words *before = (const Words *)base;
    const Words *after = (const Words *)snapshot;
    const Words bits = {1, 2, 4, 8};
    Words all = ((Words)(before[0] != after[0]) & bits) |
                ((Words)(before[1] != after[1]) & bits << 4) |
                ((Words)(before[2] != after[2]) & bits << 8) |
                ((Words)(before[3] != after[3]) & bits << 12);
    return all[0] | all[1] | all[2] | all[3];
}

static char *add_chunk(const char *snapshot, size_t at, unsigned changed, char *out) {
    unsigned stored = 0;
    char *end = out + sizeof(Head);
    for (unsigned left = changed; left; left &= left - 1) {
        int i = __builtin_ctz(left);
        uint32_t word;
        memcpy(&word, snapshot + at + (size_t)i * sizeof word, sizeof word);
        memcpy(end, &word, sizeof word);
        stored |= (unsigned)(word != 0) << i;
        end += word ? sizeof word : 0;
    }
    Head head = {(uint32_t)(at / PERCH_DELTA_CHUNK), (uint16_t)changed, (uint16_t)stored};
    memcpy(out, &head, sizeof head);
    return end;
}

size_t perch_delta_make(const char *base, const char *snapshot, size_t size, char *delta) {
    char *end = delta + sizeof(uint32_t);
    for (size_t at = 0; at < size; at += PERCH_DELTA_CHUNK) {
        unsigned changed = changes_in(base + at, snapshot + at);
        end = changed ? add_chunk(snapshot, at, changed, end) : end;
    }
    uint32_t used = (uint32_t)(end - delta);
    memcpy(delta, &used, sizeof used);
    return used;
}

size_t perch_delta_size(const char *delta) {
    uint32_t used;
    memcpy(&used, delta, sizeof used);
    return used;
}

void perch_delta_apply(const char *delta, char *snapshot) {
    const char *end = delta + perch_delta_size(delta);
    for (const char *at = delta + sizeof(uint32_t); at < end;) {
        Head head;
        memcpy(&head, at, sizeof head);
        at += sizeof head;
        char *chunk = snapshot + (size_t)head.chunk * PERCH_DELTA_CHUNK;
        for (unsigned left = head.changed; left; left &= left - 1) {
            int i = __builtin_ctz(left);
            uint32_t word = 0;
            if (head.stored >> i & 1) {
                memcpy(&word, at, sizeof word);
                at += sizeof word;
            }
            memcpy(chunk + (size_t)i * sizeof word, &word, sizeof word);
        }
    }
}
