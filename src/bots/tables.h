// What a search keeps its states in. All of it counts against one budget of memory.
#pragma once

#include <perch/math.h>

#include <stddef.h>
#include <stdint.h>

typedef struct PerchMemoryBudget {
    size_t left;
    bool spent; // Something has been refused.
} PerchMemoryBudget;

// Zeroed memory, or NULL beyond the budget.
void *perch_budget_take(PerchMemoryBudget *budget, size_t size);
void perch_budget_give(PerchMemoryBudget *budget, void *block, size_t size);
// Makes room in an array for one more item.
bool perch_budget_grow(PerchMemoryBudget *budget, void **items, size_t *room, size_t count,
                       size_t item_size);

// A set of keys, which can count how often it has met each.
typedef struct PerchKeySet {
    uint64_t *slots; // A key's upper bits, and its count in the lowest 16.
    size_t room, count;
} PerchKeySet;

// Returns how often it had met the key before. Beyond the budget, it acts as if it had.
unsigned perch_key_set_add(PerchKeySet *tally, uint64_t key, PerchMemoryBudget *budget);

// A snapshot as its differences from another. Most of a level's state never changes.
typedef struct PerchDelta PerchDelta;

// `size` is a multiple of PERCH_DELTA_CHUNK, and `spare` has a number for each chunk.
enum { PERCH_DELTA_CHUNK = 32 };
PerchDelta *perch_delta_make(const char *base, const char *snapshot, size_t size, uint32_t *spare,
                             PerchMemoryBudget *budget);
// Lays it over a copy of the base.
void perch_delta_apply(const PerchDelta *delta, char *snapshot);
void perch_delta_free(PerchDelta *delta, PerchMemoryBudget *budget);

// A state that waits to be tried.
typedef struct PerchOpenNode {
    float priority; // The least goes first; among equals, the newest.
    uint32_t node;
    PerchVec2 position;
    unsigned rank; // How many were in its neighbourhood before it.
    PerchDelta *delta;
} PerchOpenNode;

typedef struct PerchOpenList {
    PerchOpenNode *items; // A binary heap.
    size_t room, count;
} PerchOpenList;

bool perch_open_list_push(PerchOpenList *open_list, PerchOpenNode open_node,
                          PerchMemoryBudget *budget);
PerchOpenNode perch_open_list_pop(PerchOpenList *open_list);
// Restores the order after priorities have been changed.
void perch_open_list_reorder(PerchOpenList *open_list);
