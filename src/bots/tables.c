#include "bots/tables.h"
#include "base/memory.h"

#include <string.h>

enum { OVERHEAD = 16 }; // What an allocator keeps beside each block.

void *perch_allowance_take(PerchAllowance *allowance, size_t size) {
    void *block = size + OVERHEAD <= allowance->left ? perch_allocate(1, size) : NULL;
    allowance->left -= block ? size + OVERHEAD : 0;
    allowance->spent = allowance->spent || !block;
    return block;
}

void perch_allowance_give(PerchAllowance *allowance, void *block, size_t size) {
    allowance->left += block ? size + OVERHEAD : 0;
    free(block);
}

bool perch_allowance_grow(PerchAllowance *allowance, void **items, size_t *room, size_t count,
                          size_t item_size) {
    if (count < *room) {
        return true;
    }
    size_t more = *room ? 2 * *room : 1024;
    void *grown = perch_allowance_take(allowance, more * item_size);
    if (!grown) {
        return false;
    }
    if (count) {
        memcpy(grown, *items, count * item_size);
    }
    perch_allowance_give(allowance, *items, *room * item_size);
    *items = grown;
    *room = more;
    return true;
}

enum { COUNT_BITS = 16, MOST_COUNT = (1 << COUNT_BITS) - 1 };

static uint64_t *slot_for(const PerchTally *tally, uint64_t key) {
    size_t at = (size_t)(key >> COUNT_BITS) & (tally->room - 1);
    while (tally->slots[at] && (tally->slots[at] ^ key) >> COUNT_BITS) {
        at = (at + 1) & (tally->room - 1);
    }
    return &tally->slots[at];
}

static bool widen(PerchTally *tally, PerchAllowance *allowance) {
    PerchTally wider = {NULL, tally->room ? 2 * tally->room : 4096, tally->count};
    wider.slots = perch_allowance_take(allowance, wider.room * sizeof *wider.slots);
    if (!wider.slots) {
        return false;
    }
    for (size_t i = 0; i < tally->room; i++) {
        if (tally->slots[i]) {
            *slot_for(&wider, tally->slots[i]) = tally->slots[i];
        }
    }
    perch_allowance_give(allowance, tally->slots, tally->room * sizeof *tally->slots);
    *tally = wider;
    return true;
}

unsigned perch_tally_add(PerchTally *tally, uint64_t key, PerchAllowance *allowance) {
    if (tally->count * 2 >= tally->room && !widen(tally, allowance)) {
        return 1;
    }
    uint64_t *slot = slot_for(tally, key);
    unsigned before = (unsigned)(*slot & MOST_COUNT);
    tally->count += !before;
    *slot = (key >> COUNT_BITS << COUNT_BITS) + before + (before < MOST_COUNT);
    return before;
}

// The chunks' indices follow, and then the chunks.
struct PerchDelta {
    uint32_t count;
    uint32_t chunks[];
};

static size_t size_for(uint32_t count) {
    return sizeof(PerchDelta) + count * (sizeof(uint32_t) + PERCH_DELTA_CHUNK);
}

static inline bool differs(const char *a, const char *b) {
    uint64_t first[4];
    uint64_t second[4];
    memcpy(first, a, sizeof first);
    memcpy(second, b, sizeof second);
    return (first[0] ^ second[0]) | (first[1] ^ second[1]) | (first[2] ^ second[2]) |
           (first[3] ^ second[3]);
}

PerchDelta *perch_delta_make(const char *base, const char *snapshot, size_t size, uint32_t *spare,
                             PerchAllowance *allowance) {
    uint32_t count = 0;
    for (size_t at = 0; at < size; at += PERCH_DELTA_CHUNK) {
        spare[count] = (uint32_t)(at / PERCH_DELTA_CHUNK);
        count += differs(base + at, snapshot + at);
    }
    PerchDelta *delta = perch_allowance_take(allowance, size_for(count));
    if (!delta) {
        return NULL;
    }
    delta->count = count;
    for (size_t i = 0; i < count; i++) {
        delta->chunks[i] = spare[i];
        memcpy((char *)(delta->chunks + count) + i * PERCH_DELTA_CHUNK,
               snapshot + (size_t)spare[i] * PERCH_DELTA_CHUNK, PERCH_DELTA_CHUNK);
    }
    return delta;
}

void perch_delta_apply(const PerchDelta *delta, char *snapshot) {
    for (size_t i = 0; i < delta->count; i++) {
        memcpy(snapshot + (size_t)delta->chunks[i] * PERCH_DELTA_CHUNK,
               (const char *)(delta->chunks + delta->count) + i * PERCH_DELTA_CHUNK,
               PERCH_DELTA_CHUNK);
    }
}

void perch_delta_free(PerchDelta *delta, PerchAllowance *allowance) {
    perch_allowance_give(allowance, delta, delta ? size_for(delta->count) : 0);
}

static bool goes_before(const PerchLead *a, const PerchLead *b) {
    return a->priority != b->priority ? a->priority < b->priority : a->node > b->node;
}

bool perch_leads_push(PerchLeads *leads, PerchLead lead, PerchAllowance *allowance) {
    void *items = leads->items;
    if (!perch_allowance_grow(allowance, &items, &leads->room, leads->count, sizeof lead)) {
        return false;
    }
    leads->items = items;
    size_t at = leads->count++;
    for (; at && goes_before(&lead, &leads->items[(at - 1) / 2]); at = (at - 1) / 2) {
        leads->items[at] = leads->items[(at - 1) / 2];
    }
    leads->items[at] = lead;
    return true;
}

static void sink(PerchLeads *leads, size_t at, PerchLead lead) {
    PerchLead *items = leads->items;
    for (size_t child; (child = 2 * at + 1) < leads->count; at = child) {
        child += child + 1 < leads->count && goes_before(&items[child + 1], &items[child]);
        if (!goes_before(&items[child], &lead)) {
            break;
        }
        items[at] = items[child];
    }
    items[at] = lead;
}

PerchLead perch_leads_pop(PerchLeads *leads) {
    PerchLead first = leads->items[0];
    leads->count--;
    sink(leads, 0, leads->items[leads->count]);
    return first;
}

void perch_leads_reorder(PerchLeads *leads) {
    for (size_t at = leads->count / 2; at--;) {
        sink(leads, at, leads->items[at]);
    }
}
