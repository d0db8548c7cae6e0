// Memory that is taken piece by piece while something loads, and given back all at once.
#pragma once

#include "base/span.h"

typedef struct PerchArena {
    size_t budget; // The most that it hands out; 0 for no limit.
    size_t used;
    char *next, *end;
    struct PerchArenaBlock *blocks;
} PerchArena;

// Zeroed room for `count` items, or NULL beyond the budget.
void *perch_arena_take(PerchArena *arena, size_t count, size_t item_size);
// A terminated copy of `text`, or NULL.
char *perch_arena_copy(PerchArena *arena, PerchSpan text);
// Has `release` called on `thing` when the arena is freed.
void perch_arena_adopt(PerchArena *arena, void *thing, void (*release)(void *thing));
void perch_arena_free(PerchArena *arena);
