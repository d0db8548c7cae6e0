#include "support/check.h"

#include "base/box_tree.h"
#include "support/allocations.h"

#include <perch/random.h>

enum { MOST = 5000 };

typedef struct Visits {
    int indices[MOST];
    int count;
} Visits;

static void note(void *user, int index) {
    Visits *visits = user;
    assert_true(visits->count < MOST);
    visits->indices[visits->count++] = index;
}

// On whole numbers, so that many boxes only touch.
static PerchBounds any_bounds(PerchRandom *random, int spread, int longest) {
    PerchBounds bounds;
    bounds.left = (float)perch_random_int(random, -spread, spread);
    bounds.top = (float)perch_random_int(random, -spread, spread);
    bounds.right = bounds.left + (float)perch_random_int(random, 0, longest);
    bounds.bottom = bounds.top + (float)perch_random_int(random, 0, longest);
    return bounds;
}

static void assert_finds(const PerchBoxTree *tree, const PerchBounds *boxes, PerchBounds area) {
    static Visits visits;
    visits.count = 0;
    long before = allocations_so_far();
    perch_box_tree_visit(tree, area, note, &visits);
    assert_int_equal(allocations_so_far(), before);
    int found = 0;
    for (int i = 0; i < tree->count; i++) {
        if (!(boxes[i].left > area.right || boxes[i].right < area.left ||
              boxes[i].top > area.bottom || boxes[i].bottom < area.top)) {
            assert_int_equal(visits.indices[found++], i);
        }
    }
    assert_int_equal(visits.count, found);
}

TEST(a_visit_finds_what_trying_every_box_does_in_the_same_order) {
    static const int COUNTS[] = {0, 1, 7, 8, 9, 64, 65, 513, 1024, 1025, MOST};
    static const int SPREADS[] = {0, 50, 1000};
    static PerchBounds boxes[MOST];
    PerchRandom random = perch_random_start(1, 0);
    for (int round = 0; round < COUNT(COUNTS) * COUNT(SPREADS); round++) {
        int count = COUNTS[round / COUNT(SPREADS)];
        int spread = SPREADS[round % COUNT(SPREADS)];
        for (int i = 0; i < count; i++) {
            boxes[i] = any_bounds(&random, spread, i % 50 ? 10 : 500);
        }
        PerchArena arena = {0};
        PerchBoxTree tree;
        assert_true(perch_box_tree_build(&tree, boxes, count, &arena));
        assert_finds(&tree, boxes, (PerchBounds){-1e9f, -1e9f, 1e9f, 1e9f});
        for (int i = 0; i < 20; i++) {
            assert_finds(&tree, boxes, any_bounds(&random, spread + 20, 100));
        }
        perch_arena_free(&arena);
    }
}

TEST(building_fails_when_the_arena_is_spent) {
    PerchBounds boxes[100] = {{0}};
    PerchArena arena = {.budget = 1000};
    PerchBoxTree tree;
    assert_false(perch_box_tree_build(&tree, boxes, COUNT(boxes), &arena));
    perch_arena_free(&arena);
}

RUN_TESTS(CASE(a_visit_finds_what_trying_every_box_does_in_the_same_order),
          CASE(building_fails_when_the_arena_is_spent))
