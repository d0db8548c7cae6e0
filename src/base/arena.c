#include "base/arena.h"
#include "base/memory.h"

#include <string.h>

enum { BLOCK_SIZE = 1 << 16, ALIGNMENT = 8 };

struct PerchArenaBlock {
    struct PerchArenaBlock *next;
    void *thing;
    void (*release)(void *thing);
};

void perch_arena_adopt(PerchArena *arena, void *thing, void (*release)(void *thing)) {
    struct PerchArenaBlock *block = perch_allocate(1, sizeof *block);
    *block = (struct PerchArenaBlock){arena->blocks, thing, release};
    arena->blocks = block;
}

static char *add_block(PerchArena *arena, size_t size) {
    char *block = arena->pages ? arena->pages->take(size) : perch_allocate(1, size);
    perch_arena_adopt(arena, block, arena->pages ? arena->pages->release : free);
    return block;
}

void *perch_arena_take(PerchArena *arena, size_t count, size_t item_size) {
    size_t room = (arena->budget ? arena->budget : SIZE_MAX / 2) - arena->used;
    if (room < ALIGNMENT || (item_size && count > (room - ALIGNMENT) / item_size)) {
        return NULL;
    }
    size_t size = (count * item_size + ALIGNMENT - 1) / ALIGNMENT * ALIGNMENT;
    if (!arena->next || size > (size_t)(arena->end - arena->next)) {
        bool large = size > BLOCK_SIZE / 4; // It gets a block of its own.
        char *block = add_block(arena, large ? size : BLOCK_SIZE);
        if (large) {
            arena->used += size;
            return block;
        }
        arena->next = block;
        arena->end = block + BLOCK_SIZE;
    }
    arena->used += size;
    arena->next += size;
    return arena->next - size;
}

char *perch_arena_copy(PerchArena *arena, PerchSpan text) {
    char *copy = perch_arena_take(arena, text.length + 1, 1);
    if (copy && text.length) {
        memcpy(copy, text.start, text.length);
    }
    return copy;
}

void perch_arena_use_pages(PerchArena *arena, const PerchPages *pages) {
    arena->next = pages == arena->pages ? arena->next : NULL;
    arena->pages = pages;
}

void perch_arena_seal(PerchArena *arena) {
    for (struct PerchArenaBlock *block = arena->blocks; block; block = block->next) {
        if (arena->pages && block->release == arena->pages->release) {
            arena->pages->seal(block->thing);
        }
    }
    perch_arena_use_pages(arena, NULL);
}

void perch_arena_free(PerchArena *arena) {
    while (arena->blocks) {
        struct PerchArenaBlock *block = arena->blocks;
        arena->blocks = block->next;
        block->release(block->thing);
        free(block);
    }
    *arena = (PerchArena){arena->budget};
}
