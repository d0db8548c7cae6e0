// A delta is its size, and then for each chunk that differs a head and the words that have become
// something other than 0. An entity that is gone is all zeros, and so takes little room.
#include "bots/delta.h"

#include <stdbool.h>
#include <stdint.h>
#include <string.h>

enum { WORDS = PERCH_DELTA_CHUNK / sizeof(uint32_t) };

typedef struct Head {
    uint32_t chunk;
    uint16_t changed, stored; // A bit for each word.
} Head;

size_t perch_delta_bound(size_t size) {
    return 2 * sizeof(uint32_t) + size + size / PERCH_DELTA_CHUNK * sizeof(Head);
}

static inline bool differs(const char *a, const char *b) {
    uint64_t any = 0;
    for (size_t at = 0; at < PERCH_DELTA_CHUNK; at += sizeof any) {
        uint64_t first;
        uint64_t second;
        memcpy(&first, a + at, sizeof first);
        memcpy(&second, b + at, sizeof second);
        any |= first ^ second;
    }
    return any;
}

static char *add_chunk(const char *base, const char *snapshot, size_t at, char *out) {
    uint32_t before[WORDS];
    uint32_t after[WORDS];
    Head head = {(uint32_t)(at / PERCH_DELTA_CHUNK)};
    char *end = out + sizeof head;
    memcpy(before, base + at, sizeof before);
    memcpy(after, snapshot + at, sizeof after);
    for (int i = 0; i < WORDS; i++) {
        unsigned changed = before[i] != after[i];
        unsigned stored = changed & (after[i] != 0);
        head.changed |= (uint16_t)(changed << i);
        head.stored |= (uint16_t)(stored << i);
        memcpy(end, &after[i], sizeof after[i]);
        end += stored * sizeof after[i];
    }
    memcpy(out, &head, sizeof head);
    return end;
}

size_t perch_delta_make(const char *base, const char *snapshot, size_t size, char *delta) {
    char *end = delta + sizeof(uint32_t);
    for (size_t at = 0; at < size; at += PERCH_DELTA_CHUNK) {
        end = differs(base + at, snapshot + at) ? add_chunk(base, snapshot, at, end) : end;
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
