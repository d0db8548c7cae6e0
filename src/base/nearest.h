// Finding what a misspelt name was meant to be, or else saying what there is to choose from.
#pragma once

#include "base/error.h"
#include "base/span.h"

// The names that were offered for one that was typed. Start with only `typed` set.
typedef struct PerchNearest {
    PerchSpan typed;
    char name[128]; // The best of those that are really near; empty if none is.
    int slips;      // Of the finger, between the two.
    bool is_part;   // They are near only in that one is part of the other.
    char list[800]; // All of them, with commas between, as far as they fit.
    int unlisted;
} PerchNearest;

void perch_nearest_offer(PerchNearest *nearest, const char *name);
// Offers each name of a list with commas, which may be NULL.
void perch_nearest_offer_list(PerchNearest *nearest, const char *list);

typedef struct PerchHint {
    char text[880];
} PerchHint;

// The end of a message: `the nearest is "a"`, `the choices are a, b, c` or `this game has none`.
PerchHint perch_nearest_hint(const PerchNearest *nearest);

// Looks for `typed`, in any letter case, in an array of structs that begin with their name. Returns
// the index, or -1 with `*nearest` (if given) started afresh and offered every name.
int perch_name_find(PerchSpan typed, const void *items, size_t item_size, int count,
                    PerchNearest *nearest);

// Fills in the error for a `noun` that was not found, with the hint.
void perch_name_fail(PerchError *error, PerchPlace place, const char *noun,
                     const PerchNearest *nearest);

// perch_name_find for one of a descriptor's tables.
#define PERCH_FIND_IN(table, typed, nearest) \
    perch_name_find(typed, (table).items, sizeof *(table).items, (table).count, nearest)
