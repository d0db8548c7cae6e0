// Which colliders overlap: the exact test for the pairs that broad_phase.c finds, and the list of
// them.
#include "world/physics/broad_phase.h"
#include "world/physics/shapes.h"

#include <string.h>

enum { BEGAN = 1, ENDED = 2, FLAG_BITS = 2 };

// Whether it has gone farther than its own size, and so could have jumped over something.
static bool is_fast(const PerchMover *mover, bool round) {
    PerchAabb box = mover->box;
    PerchFixed width = box.right - box.left;
    PerchFixed height = box.bottom - box.top;
    PerchFixed least = perch_fixed_min(width, height);
    return perch_fixed_size(box.left - mover->before_x) > (round ? least : width) ||
           perch_fixed_size(box.top - mover->before_y) > (round ? least : height);
}

static inline bool overlap_at(PerchHitShape a, PerchHitShape b) {
    return a.round || b.round ? perch_figures_meet(a, b, 0, 0) : perch_aabbs_overlap(a.box, b.box);
}

static inline PerchHitShape start_of(const PerchWorld *world, int index) {
    return (PerchHitShape){perch_mover_before(world, &world->movers[index]),
                           world->physics[index].collider.round};
}

// As the last search saw it.
static inline PerchHitShape last_seen(const PerchWorld *world, int index) {
    PerchHitShape figure = start_of(world, index);
    figure.box = world->movers[index].flags & PERCH_IS_DISPLACED ? world->physics[index].settled
                                                                 : figure.box;
    return figure;
}

void perch_world_consider(PerchWorld *world, int a, int b) {
    const PerchCollider *first = &world->physics[a].collider;
    const PerchCollider *second = &world->physics[b].collider;
    const PerchMover *one = &world->movers[a];
    const PerchMover *other = &world->movers[b];
    if (!((first->mask & second->layers) | (second->mask & first->layers))) {
        return;
    }
    bool before = !((one->flags | other->flags) & PERCH_IS_FRESH) &&
                  overlap_at(last_seen(world, a), last_seen(world, b));
    bool now = overlap_at((PerchHitShape){one->box, first->round},
                          (PerchHitShape){other->box, second->round});
    bool passed =
        !now && !before && (is_fast(one, first->round) || is_fast(other, second->round)) &&
        perch_figures_meet(start_of(world, a), start_of(world, b),
                           one->box.left - one->before_x - (other->box.left - other->before_x),
                           one->box.top - one->before_y - (other->box.top - other->before_y));
    bool ended = !now && (first->trigger || second->trigger) && (before || passed);
    if (!now && !passed && !ended) {
        return;
    }
    if ((size_t)world->overlap_count == world->key_room) {
        world->lacked |= PERCH_LACKED_OVERLAPS;
        return;
    }
    uint64_t pair = (uint64_t)a << PERCH_INDEX_BITS | (uint64_t)b;
    world->overlaps[world->overlap_count++] =
        pair << FLAG_BITS | (before ? 0u : BEGAN) | (ended ? ENDED : 0u);
}

static void sort_overlaps(PerchWorld *world) {
    size_t count = (size_t)world->overlap_count;
    int bits = perch_bits_for((uint64_t)world->head->end);
    uint64_t *sorted = perch_radix_sort(world->overlaps, world->keys, count, FLAG_BITS, bits);
    sorted = perch_radix_sort(sorted, sorted == world->keys ? world->overlaps : world->keys, count,
                              FLAG_BITS + PERCH_INDEX_BITS, bits);
    memmove(world->overlaps, sorted, count * sizeof *sorted);
}

void perch_world_find_overlaps(PerchWorld *world) {
    world->overlap_count = 0;
    perch_broad_phase(world);
    if (world->overlap_count > 1) {
        sort_overlaps(world);
    }
    if (world->head->noted & PERCH_NOTED_UNSETTLED) {
        perch_world_settle(world);
    }
}

int perch_overlap_count(const PerchWorld *world) {
    return world->overlap_count;
}

PerchOverlap perch_overlap(const PerchWorld *world, int index) {
    if (index < 0 || index >= world->overlap_count) {
        return (PerchOverlap){0};
    }
    uint64_t pair = world->overlaps[index];
    return (PerchOverlap){perch_handle_of(world, (int)(pair >> (FLAG_BITS + PERCH_INDEX_BITS))),
                          perch_handle_of(world, (int)(pair >> FLAG_BITS & PERCH_INDEX_MASK)),
                          pair & BEGAN, pair & ENDED};
}
