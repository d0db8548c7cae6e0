// What a search keeps its keys and its queue in. All of it counts against one budget of memory.
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

// Nothing is refused. A search stops soon after its budget is spent.
typedef struct PerchMemoryBudget {
    size_t used, most;
    bool is_spent; // It has been, at some time.
} PerchMemoryBudget;

// An array that grows.
#define PERCH_LIST_OF(Item) \
    struct {                \
        Item *items;        \
        int count, room;    \
    }

// Adds to the end of one. `budget` may be NULL.
#define PERCH_LIST_ADD(list, budget, ...)                                                          \
    ((list).items =                                                                                \
         perch_list_grow((list).items, (list).count, &(list).room, sizeof(list).items[0], budget), \
     (list).items[(list).count] = (__VA_ARGS__), (void)(list).count++)

void *perch_list_grow(void *items, int count, int *room, size_t item_size,
                      PerchMemoryBudget *budget);

// A set of keys, each with a number up to 65535. A key's lowest 16 bits do not count.
typedef struct PerchKeySet {
    uint64_t *slots;
    size_t room, count;
} PerchKeySet;

// Whether it has the key, with a number at least as high as the key's lowest bits.
bool perch_key_set_covers(const PerchKeySet *set, uint64_t key);
// Makes it so. False if it was.
bool perch_key_set_cover(PerchKeySet *set, uint64_t key, PerchMemoryBudget *budget);
// Counts a key, and returns how often it had been counted before.
unsigned perch_key_set_count(PerchKeySet *set, uint64_t key, PerchMemoryBudget *budget);
// Its number, or 0.
unsigned perch_key_set_number(const PerchKeySet *set, uint64_t key);
void perch_key_set_free(PerchKeySet *set, PerchMemoryBudget *budget);

// A map from keys to indices.
typedef struct PerchKeyIndex {
    struct PerchKeyEntry *slots;
    size_t room, count;
} PerchKeyIndex;

// -1 if it has none.
int perch_key_index_find(const PerchKeyIndex *map, uint64_t key);
// The key's index, which is `index` if it had none.
int perch_key_index_add(PerchKeyIndex *map, uint64_t key, int index, PerchMemoryBudget *budget);

// Something that waits to be tried.
typedef struct PerchOpenNode {
    float priority; // The least goes first; among equals, the newest.
    int node;
    int tag; // Its owner's.
    uint64_t key;
} PerchOpenNode;

typedef PERCH_LIST_OF(PerchOpenNode) PerchOpenList; // A binary heap.

void perch_open_list_push(PerchOpenList *list, PerchOpenNode node, PerchMemoryBudget *budget);
PerchOpenNode perch_open_list_pop(PerchOpenList *list);
void perch_open_list_free(PerchOpenList *list, PerchMemoryBudget *budget);
