#include "bots/tables.h"

#include "base/memory.h"

static void charge(PerchMemoryBudget *budget, size_t before, size_t after) {
    if (budget) {
        budget->used += after - before;
        budget->is_spent |= budget->used > budget->most;
    }
}

void *perch_list_grow(void *items, int count, int *room, size_t item_size,
                      PerchMemoryBudget *budget) {
    if (count < *room) {
        return items;
    }
    size_t before = (size_t)*room * item_size;
    *room += *room / 4 + 16;
    charge(budget, before, (size_t)*room * item_size);
    return perch_reallocate(items, (size_t)*room * item_size);
}

enum { NUMBER_BITS = 16, MOST_NUMBER = (1 << NUMBER_BITS) - 1 };

// The top bit is set in every slot that is taken.
static uint64_t stem_of(uint64_t key) {
    return (key | UINT64_C(1) << 63) >> NUMBER_BITS;
}

static uint64_t *slot_for(const PerchKeySet *set, uint64_t key) {
    size_t at = (size_t)stem_of(key) & (set->room - 1);
    while (set->slots[at] && stem_of(set->slots[at]) != stem_of(key)) {
        at = (at + 1) & (set->room - 1);
    }
    return &set->slots[at];
}

static void widen(PerchKeySet *set, PerchMemoryBudget *budget) {
    PerchKeySet wider = {NULL, set->room ? 2 * set->room : 256, set->count};
    wider.slots = perch_allocate(wider.room, sizeof *wider.slots);
    charge(budget, 0, wider.room * sizeof *wider.slots);
    for (size_t i = 0; i < set->room; i++) {
        if (set->slots[i]) {
            *slot_for(&wider, set->slots[i]) = set->slots[i];
        }
    }
    perch_key_set_free(set, budget);
    *set = wider;
}

static void store(PerchKeySet *set, uint64_t key, unsigned number, PerchMemoryBudget *budget) {
    if (set->count >= set->room / 4 * 3) {
        widen(set, budget);
    }
    uint64_t *slot = slot_for(set, key);
    set->count += !*slot;
    *slot = stem_of(key) << NUMBER_BITS | number;
}

bool perch_key_set_covers(const PerchKeySet *set, uint64_t key) {
    uint64_t slot = set->room ? *slot_for(set, key) : 0;
    return slot && (slot & MOST_NUMBER) >= (key & MOST_NUMBER);
}

bool perch_key_set_cover(PerchKeySet *set, uint64_t key, PerchMemoryBudget *budget) {
    if (perch_key_set_covers(set, key)) {
        return false;
    }
    store(set, key, key & MOST_NUMBER, budget);
    return true;
}

unsigned perch_key_set_number(const PerchKeySet *set, uint64_t key) {
    return set->room ? (unsigned)(*slot_for(set, key) & MOST_NUMBER) : 0;
}

unsigned perch_key_set_count(PerchKeySet *set, uint64_t key, PerchMemoryBudget *budget) {
    unsigned before = perch_key_set_number(set, key);
    store(set, key, before + (before < MOST_NUMBER), budget);
    return before;
}

void perch_key_set_free(PerchKeySet *set, PerchMemoryBudget *budget) {
    charge(budget, set->room * sizeof *set->slots, 0);
    free(set->slots);
    *set = (PerchKeySet){0};
}

typedef struct PerchKeyEntry {
    uint64_t key;
    int after; // The index + 1, or 0 in a free slot.
} Entry;

static Entry *entry_for(const PerchKeyIndex *map, uint64_t key) {
    size_t at = (size_t)(key >> NUMBER_BITS) & (map->room - 1);
    while (map->slots[at].after && map->slots[at].key != key) {
        at = (at + 1) & (map->room - 1);
    }
    return &map->slots[at];
}

int perch_key_index_find(const PerchKeyIndex *map, uint64_t key) {
    return map->room ? entry_for(map, key)->after - 1 : -1;
}

int perch_key_index_add(PerchKeyIndex *map, uint64_t key, int index, PerchMemoryBudget *budget) {
    if (map->count >= map->room / 4 * 3) {
        PerchKeyIndex wider = {NULL, map->room ? 2 * map->room : 256, map->count};
        wider.slots = perch_allocate(wider.room, sizeof(Entry));
        charge(budget, map->room * sizeof(Entry), wider.room * sizeof(Entry));
        for (size_t i = 0; i < map->room; i++) {
            if (map->slots[i].after) {
                *entry_for(&wider, map->slots[i].key) = map->slots[i];
            }
        }
        free(map->slots);
        *map = wider;
    }
    Entry *entry = entry_for(map, key);
    if (!entry->after) {
        *entry = (Entry){key, index + 1};
        map->count++;
    }
    return entry->after - 1;
}

static bool goes_before(const PerchOpenNode *a, const PerchOpenNode *b) {
    return a->priority != b->priority ? a->priority < b->priority : a->node > b->node;
}

void perch_open_list_push(PerchOpenList *list, PerchOpenNode node, PerchMemoryBudget *budget) {
    int at = list->count;
    PERCH_LIST_ADD(*list, budget, node);
    for (; at && goes_before(&node, &list->items[(at - 1) / 2]); at = (at - 1) / 2) {
        list->items[at] = list->items[(at - 1) / 2];
    }
    list->items[at] = node;
}

PerchOpenNode perch_open_list_pop(PerchOpenList *list) {
    PerchOpenNode *items = list->items;
    PerchOpenNode first = items[0];
    PerchOpenNode last = items[--list->count];
    int at = 0;
    for (int child; (child = 2 * at + 1) < list->count; at = child) {
        child += child + 1 < list->count && goes_before(&items[child + 1], &items[child]);
        if (!goes_before(&items[child], &last)) {
            break;
        }
        items[at] = items[child];
    }
    items[at] = last;
    return first;
}

void perch_open_list_free(PerchOpenList *list, PerchMemoryBudget *budget) {
    charge(budget, (size_t)list->room * sizeof *list->items, 0);
    free(list->items);
    *list = (PerchOpenList){0};
}
