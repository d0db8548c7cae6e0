// Finding what a misspelt name was meant to be.
#ifndef PERCH_BASE_NEAREST_H
#define PERCH_BASE_NEAREST_H

#include "base/error.h"
#include "base/span.h"

typedef struct PerchNearest {
    PerchSpan typed;
    const char *name; // The best of the names offered so far; NULL before the first.
    int distance;     // The slips of the finger between the two.
} PerchNearest;

void perch_nearest_offer(PerchNearest *nearest, const char *name);

// Looks for `typed`, in any letter case, in an array of structs that begin with their name. Returns
// the index, or -1 with `*nearest` (if given) set to the closest name, NULL in an empty array.
int perch_name_find(PerchSpan typed, const void *items, size_t item_size, int count,
                    const char **nearest);

// Fills in the error for a `noun` that was not found, naming the `nearest` if there is one.
void perch_name_fail(PerchError *error, PerchPlace place, const char *noun, PerchSpan typed,
                     const char *nearest);

// perch_name_find for one of a descriptor's tables.
#define PERCH_FIND_IN(table, typed, nearest) \
    perch_name_find(typed, (table).items, sizeof *(table).items, (table).count, nearest)

#endif
