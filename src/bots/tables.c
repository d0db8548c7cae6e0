#include "bots/tables.h"
#include "base/memory.h"

#include <string.h>

enum { OVERHEAD = 16 }; // What an allocator keeps beside each block.

void *perch_budget_take(PerchMemoryBudget *budget, size_t size) {
    void *block = size + OVERHEAD <= budget->left ? perch_allocate(1, size) : NULL;
    budget->left -= block ? size + OVERHEAD : 0;
    budget->spent = budget->spent || !block;
    return block;
}

void perch_budget_give(PerchMemoryBudget *budget, void *block, size_t size) {
    budget->left += block ? size + OVERHEAD : 0;
    free(block);
}

bool perch_budget_grow(PerchMemoryBudget *budget, void **items, size_t *room, size_t count,
                       size_t item_size) {
    if (count < *room) {
        return true;
    }
    size_t more = *room ? 2 * *room : 1024;
    void *grown = perch_budget_take(budget, more * item_size);
    if (!grown) {
        return false;
    }
    if (count) {
        memcpy(grown, *items, count * item_size);
    }
    perch_budget_give(budget, *items, *room * item_size);
    *items = grown;
    *room = more;
    return true;
}

enum { COUNT_BITS = 16, MOST_COUNT = (1 << COUNT_BITS) - 1 };

static uint64_t *slot_for(const PerchKeySet *tally, uint64_t key) {
    size_t at = (size_t)(key >> COUNT_BITS) & (tally->room - 1);
    while (tally->slots[at] && (tally->slots[at] ^ key) >> COUNT_BITS) {
        at = (at + 1) & (tally->room - 1);
    }
    return &tally->slots[at];
}

static bool widen(PerchKeySet *tally, PerchMemoryBudget *budget) {
    PerchKeySet wider = {NULL, tally->room ? 2 * tally->room : 4096, tally->count};
    wider.slots = perch_budget_take(budget, wider.room * sizeof *wider.slots);
    if (!wider.slots) {
        return false;
    }
    for (size_t i = 0; i < tally->room; i++) {
        if (tally->slots[i]) {
            *slot_for(&wider, tally->slots[i]) = tally->slots[i];
        }
    }
    perch_budget_give(budget, tally->slots, tally->room * sizeof *tally->slots);
    *tally = wider;
    return true;
}

unsigned perch_key_set_add(PerchKeySet *tally, uint64_t key, PerchMemoryBudget *budget) {
    if (tally->count * 2 >= tally->room && !widen(tally, budget)) {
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
                             PerchMemoryBudget *budget) {
    uint32_t count = 0;
    for (size_t at = 0; at < size; at += PERCH_DELTA_CHUNK) {
        spare[count] = (uint32_t)(at / PERCH_DELTA_CHUNK);
        count += differs(base + at, snapshot + at);
    }
    PerchDelta *delta = perch_budget_take(budget, size_for(count));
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

void perch_delta_free(PerchDelta *delta, PerchMemoryBudget *budget) {
    perch_budget_give(budget, delta, delta ? size_for(delta->count) : 0);
}

static bool goes_before(const PerchOpenNode *a, const PerchOpenNode *b) {
    return a->priority != b->priority ? a->priority < b->priority : a->node > b->node;
}

bool perch_open_list_push(PerchOpenList *open_list, PerchOpenNode open_node,
                          PerchMemoryBudget *budget) {
    void *items = open_list->items;
    if (!perch_budget_grow(budget, &items, &open_list->room, open_list->count, sizeof open_node)) {
        return false;
    }
    open_list->items = items;
    size_t at = open_list->count++;
    for (; at && goes_before(&open_node, &open_list->items[(at - 1) / 2]); at = (at - 1) / 2) {
        open_list->items[at] = open_list->items[(at - 1) / 2];
    }
    open_list->items[at] = open_node;
    return true;
}

static void sink(PerchOpenList *open_list, size_t at, PerchOpenNode open_node) {
    PerchOpenNode *items = open_list->items;
    for (size_t child; (child = 2 * at + 1) < open_list->count; at = child) {
        child += child + 1 < open_list->count && goes_before(&items[child + 1], &items[child]);
        if (!goes_before(&items[child], &open_node)) {
            break;
        }
        items[at] = items[child];
    }
    items[at] = open_node;
}

PerchOpenNode perch_open_list_pop(PerchOpenList *open_list) {
    PerchOpenNode first = open_list->items[0];
    open_list->count--;
    sink(open_list, 0, open_list->items[open_list->count]);
    return first;
}

void perch_open_list_reorder(PerchOpenList *open_list) {
    for (size_t at = open_list->count / 2; at--;) {
        sink(open_list, at, open_list->items[at]);
    }
}
