// Memory that is taken piece by piece while something loads, and given back all at once.
#pragma once

#include "base/span.h"

// A source of blocks that can be made constant, so that a write to one is a crash.
typedef struct PerchPages {
    void *(*take)(size_t size); // Zeroed.
    void (*seal)(void *block);
    void (*release)(void *block);
} PerchPages;

typedef struct PerchArena {
    size_t budget; // The most that it hands out; 0 for no limit.
    size_t used;
    char *next, *end;
    struct PerchArenaBlock *blocks;
    const PerchPages *pages; // Or NULL for the heap.
} PerchArena;

// Zeroed room for `count` items, or NULL beyond the budget.
void *perch_arena_take(PerchArena *arena, size_t count, size_t item_size);
// A terminated copy of `text`, or NULL.
char *perch_arena_copy(PerchArena *arena, PerchSpan text);
// Has `release` called on `thing` when the arena is freed.
void perch_arena_adopt(PerchArena *arena, void *thing, void (*release)(void *thing));
// What is taken between these two comes from `pages`, and is then sealed. NULL changes nothing.
void perch_arena_use_pages(PerchArena *arena, const PerchPages *pages);
void perch_arena_seal(PerchArena *arena);
void perch_arena_free(PerchArena *arena);
