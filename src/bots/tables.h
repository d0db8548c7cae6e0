// What a search keeps its states in. All of it counts against one allowance of memory.
#ifndef PERCH_BOTS_TABLES_H
#define PERCH_BOTS_TABLES_H

#include <perch/math.h>

#include <stddef.h>
#include <stdint.h>

typedef struct PerchAllowance {
    size_t left;
    bool spent; // Something has been refused.
} PerchAllowance;

// Zeroed memory, or NULL beyond the allowance.
void *perch_allowance_take(PerchAllowance *allowance, size_t size);
void perch_allowance_give(PerchAllowance *allowance, void *block, size_t size);
// Makes room in an array for one more item.
bool perch_allowance_grow(PerchAllowance *allowance, void **items, size_t *room, size_t count,
                          size_t item_size);

// A set of keys, which can count how often it has met each.
typedef struct PerchTally {
    uint64_t *slots; // A key's upper bits, and its count in the lowest 16.
    size_t room, count;
} PerchTally;

// Returns how often it had met the key before. Beyond the allowance, it acts as if it had.
unsigned perch_tally_add(PerchTally *tally, uint64_t key, PerchAllowance *allowance);

// A snapshot as its differences from another. Most of a level's state never changes.
typedef struct PerchDelta PerchDelta;

// `size` is a multiple of PERCH_DELTA_CHUNK, and `spare` has a number for each chunk.
enum { PERCH_DELTA_CHUNK = 32 };
PerchDelta *perch_delta_make(const char *base, const char *snapshot, size_t size, uint32_t *spare,
                             PerchAllowance *allowance);
// Lays it over a copy of the base.
void perch_delta_apply(const PerchDelta *delta, char *snapshot);
void perch_delta_free(PerchDelta *delta, PerchAllowance *allowance);

// A state that waits to be tried.
typedef struct PerchLead {
    float priority; // The least goes first; among equals, the newest.
    uint32_t node;
    PerchVec2 position;
    unsigned rank; // How many were in its neighbourhood before it.
    PerchDelta *delta;
} PerchLead;

typedef struct PerchLeads {
    PerchLead *items; // A binary heap.
    size_t room, count;
} PerchLeads;

bool perch_leads_push(PerchLeads *leads, PerchLead lead, PerchAllowance *allowance);
PerchLead perch_leads_pop(PerchLeads *leads);
// Restores the order after priorities have been changed.
void perch_leads_reorder(PerchLeads *leads);

#endif
