#include "support/check.h"

#include "base/sort.h"

#include <perch/random.h>

#include <stdlib.h>

// Larger than the piece that a swap moves at once.
typedef struct Item {
    uint64_t key;
    char load[100];
} Item;

static int comparisons;

static bool item_before(const void *a, const void *b) {
    comparisons++;
    return ((const Item *)a)->key < ((const Item *)b)->key;
}

static int key_order(const void *a, const void *b) {
    uint64_t first = *(const uint64_t *)a;
    uint64_t second = *(const uint64_t *)b;
    return (first > second) - (first < second);
}

TEST(keys_and_large_items_sort_as_with_qsort) {
    PerchRandom random = perch_random_start(1, 0);
    for (size_t count = 0; count < 200; count++) {
        uint64_t keys[200];
        uint64_t expected[200];
        Item items[200];
        for (size_t i = 0; i < count; i++) {
            uint64_t high = (uint64_t)perch_random_int(&random, 0, 3) << 62;
            items[i].key = expected[i] = keys[i] = high | perch_random_bits(&random) % 40;
            memset(items[i].load, (int)(keys[i] % 251), sizeof items[i].load);
        }
        qsort(expected, count, sizeof *expected, key_order);
        perch_sort_keys(keys, count);
        perch_sort(items, count, sizeof *items, item_before);
        for (size_t i = 0; i < count; i++) {
            assert_int_equal(keys[i], expected[i]);
            assert_int_equal(items[i].key, expected[i]);
            assert_int_equal((unsigned char)items[i].load[99], expected[i] % 251);
        }
    }
}

TEST(sorted_items_cost_one_pass_and_reversed_ones_are_not_quadratic) {
    static Item items[1024];
    for (int i = 0; i < COUNT(items); i++) {
        items[i].key = (uint64_t)(COUNT(items) - i);
    }
    comparisons = 0;
    perch_sort(items, COUNT(items), sizeof *items, item_before);
    assert_in_range(comparisons, 1024, 2 * 1024 * 10);
    comparisons = 0;
    perch_sort(items, COUNT(items), sizeof *items, item_before);
    assert_int_equal(comparisons, 1023);
}

static int tens_order(const void *a, const void *b) {
    return (int)(((const Item *)a)->key % 10) - (int)(((const Item *)b)->key % 10);
}

// As beginners write it.
static int tens_above(const void *a, const void *b) {
    return tens_order(a, b) > 0;
}

TEST(the_stable_sort_keeps_ties_in_their_order) {
    PerchRandom random = perch_random_start(2, 0);
    for (size_t count = 0; count < 200; count++) {
        Item items[200];
        for (size_t i = 0; i < count; i++) {
            items[i].key = 10 * i + perch_random_bits(&random) % 10;
            items[i].load[99] = (char)(items[i].key % 101);
        }
        perch_sort_stable(items, count, sizeof *items, count % 2 ? tens_order : tens_above);
        for (size_t i = 1; i < count; i++) {
            int order = tens_order(&items[i - 1], &items[i]);
            assert_true(order < 0 || (order == 0 && items[i - 1].key < items[i].key));
            assert_int_equal(items[i].load[99], items[i].key % 101);
        }
    }
}

RUN_TESTS(CASE(the_stable_sort_keeps_ties_in_their_order),
          CASE(keys_and_large_items_sort_as_with_qsort),
          CASE(sorted_items_cost_one_pass_and_reversed_ones_are_not_quadratic))
