#include "base/box_tree.h"

#include "base/memory.h"
#include "base/sort.h"

enum { FAN = 8, MOST_LEVELS = 12, BATCH = 512 };

// Where each level begins among the nodes. The last entry is their count.
typedef struct Levels {
    int start[MOST_LEVELS + 1];
    int count;
} Levels;

static Levels levels_for(int count) {
    Levels levels = {{0, count}, 1};
    for (; count > FAN; levels.count++) {
        count = (count + FAN - 1) / FAN;
        levels.start[levels.count + 1] = levels.start[levels.count] + count;
    }
    return levels;
}

// A share from 0 to 1 as sixteen bits, with a zero between each two.
static uint64_t spread(float share) {
    uint32_t bits = (uint32_t)perch_floor(perch_clamp(share, 0, 1) * 65535);
    bits = (bits | bits << 8) & 0x00ff00ffu;
    bits = (bits | bits << 4) & 0x0f0f0f0fu;
    bits = (bits | bits << 2) & 0x33333333u;
    return (bits | bits << 1) & 0x55555555u;
}

// Sorts the boxes along a Z-shaped curve.
static void place_leaves(PerchBoxTree *tree, const PerchBounds *boxes) {
    uint64_t *keys = perch_allocate((size_t)tree->count, sizeof *keys);
    PerchBounds all = boxes[0];
    for (int i = 1; i < tree->count; i++) {
        all = perch_bounds_join(all, boxes[i]);
    }
    float side = perch_max(perch_max(all.right - all.left, all.bottom - all.top), 1);
    for (int i = 0; i < tree->count; i++) {
        uint64_t place = spread((boxes[i].left - all.left) / side) |
                         spread((boxes[i].top - all.top) / side) << 1;
        keys[i] = place << 32 | (uint32_t)i;
    }
    perch_sort_keys(keys, (size_t)tree->count);
    for (int i = 0; i < tree->count; i++) {
        tree->order[i] = (int)(uint32_t)keys[i];
        tree->nodes[i] = boxes[tree->order[i]];
    }
    free(keys);
}

bool perch_box_tree_build(PerchBoxTree *tree, const PerchBounds *boxes, int count,
                          PerchArena *arena) {
    Levels levels = levels_for(count);
    *tree = (PerchBoxTree){
        count, perch_arena_take(arena, (size_t)count, sizeof(int)),
        perch_arena_take(arena, (size_t)levels.start[levels.count], sizeof(PerchBounds))};
    if (!tree->order || !tree->nodes) {
        return false;
    }
    if (count > 0) {
        place_leaves(tree, boxes);
    }
    for (int level = 1; level < levels.count; level++) {
        const PerchBounds *below = tree->nodes + levels.start[level - 1];
        for (int i = 0; i < levels.start[level] - levels.start[level - 1]; i++) {
            PerchBounds *node = &tree->nodes[levels.start[level] + i / FAN];
            *node = i % FAN ? perch_bounds_join(*node, below[i]) : below[i];
        }
    }
    return true;
}

// One walk through the tree, which keeps the lowest indices above `after` that it meets.
typedef struct Walk {
    const PerchBoxTree *tree;
    Levels levels;
    PerchBounds area;
    int after, before;
    uint64_t found[2 * BATCH];
    size_t count;
} Walk;

static void keep(Walk *walk, int index) {
    if (index <= walk->after || index >= walk->before) {
        return;
    }
    walk->found[walk->count++] = (uint64_t)index;
    if (walk->count == 2 * (size_t)BATCH) {
        perch_sort_keys(walk->found, walk->count);
        walk->count = BATCH;
        walk->before = (int)walk->found[BATCH];
    }
}

static void descend(Walk *walk, int level, int first) {
    int start = walk->levels.start[level];
    int size = walk->levels.start[level + 1] - start;
    for (int i = first; i < size && i < first + FAN; i++) {
        if (!perch_bounds_touch(walk->tree->nodes[start + i], walk->area)) {
            continue;
        }
        if (level) {
            descend(walk, level - 1, i * FAN);
        } else {
            keep(walk, walk->tree->order[i]);
        }
    }
}

void perch_box_tree_visit(const PerchBoxTree *tree, PerchBounds area,
                          void (*visit)(void *user, int index), void *user) {
    Walk walk;
    walk.tree = tree;
    walk.levels = levels_for(tree->count);
    walk.area = area;
    for (walk.after = -1; walk.after < tree->count - 1; walk.after = walk.before - 1) {
        walk.before = tree->count;
        walk.count = 0;
        descend(&walk, walk.levels.count - 1, 0);
        perch_sort_keys(walk.found, walk.count);
        for (size_t i = 0; i < walk.count; i++) {
            visit(user, (int)walk.found[i]);
        }
    }
}
