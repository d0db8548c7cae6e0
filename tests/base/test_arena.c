#include "support/check.h"

#include "base/arena.h"

TEST(pieces_of_any_size_are_zeroed_aligned_and_apart) {
    static const size_t SIZES[] = {1, 0, 7, 9, 16384, 16385, 3, 70000, 16000, 16000, 16000, 5};
    unsigned char *pieces[COUNT(SIZES)];
    PerchArena arena = {0};
    for (int i = 0; i < COUNT(SIZES); i++) {
        pieces[i] = perch_arena_take(&arena, SIZES[i], 1);
        assert_true(pieces[i] && (uintptr_t)pieces[i] % 8 == 0);
        for (size_t at = 0; at < SIZES[i]; at++) {
            assert_int_equal(pieces[i][at], 0);
        }
        memset(pieces[i], 0xff, SIZES[i]);
    }
    perch_arena_free(&arena);
}

TEST(neither_the_budget_nor_an_overflowing_product_is_passed) {
    PerchArena arena = {.budget = 1000};
    assert_non_null(perch_arena_take(&arena, 100, 6));
    assert_null(perch_arena_take(&arena, 100, 6));
    assert_string_equal(perch_arena_copy(&arena, (PerchSpan){"fits still", 4}), "fits");
    perch_arena_free(&arena);
    arena.budget = 0;
    assert_null(perch_arena_take(&arena, SIZE_MAX / 8 + 2, 8));
}

static void count_release(void *count) {
    ++*(int *)count;
}

TEST(what_is_adopted_is_released_once_with_the_arena) {
    PerchArena arena = {0};
    int releases = 0;
    perch_arena_adopt(&arena, &releases, count_release);
    assert_int_equal(releases, 0);
    perch_arena_free(&arena);
    perch_arena_free(&arena);
    assert_int_equal(releases, 1);
}

RUN_TESTS(CASE(pieces_of_any_size_are_zeroed_aligned_and_apart),
          CASE(neither_the_budget_nor_an_overflowing_product_is_passed),
          CASE(what_is_adopted_is_released_once_with_the_arena))
