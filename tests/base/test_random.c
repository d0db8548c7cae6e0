#include "support/check.h"

#include <perch/random.h>

#include <limits.h>

enum { DRAWS = 64000, BINS = 64 };

// Pearson's statistic for 64 bins lies in 25..125 for all but one fair source in 100,000.
static void assert_evenly_filled(const int bins[BINS]) {
    const double expected = (double)DRAWS / BINS;
    double statistic = 0;
    for (int i = 0; i < BINS; i++) {
        statistic += (bins[i] - expected) * (bins[i] - expected) / expected;
    }
    assert_near(statistic, 75, 50);
}

// The published first outputs for state 0 are e220a8397b1dcdaf, 6e789e6aa1b965f4, 06c45d188009454f.
TEST(the_bits_are_the_high_halves_of_splitmix64) {
    PerchRandom random = {0};
    assert_int_equal(perch_random_bits(&random), 0xe220a839);
    assert_int_equal(perch_random_bits(&random), 0x6e789e6a);
    assert_int_equal(perch_random_bits(&random), 0x06c45d18);
}

// A replay stores only its seed, so a change here would break every one that has been recorded.
TEST(a_seed_and_stream_always_start_at_the_same_state) {
    assert_int_equal(perch_random_start(42, 7).state, UINT64_C(0x483b5fb10490c593));
}

TEST(a_copy_of_a_stream_repeats_it) {
    PerchRandom random = perch_random_start(42, 7);
    perch_random_bits(&random);
    PerchRandom copy = random;
    for (int i = 0; i < 10; i++) {
        assert_int_equal(perch_random_bits(&random), perch_random_bits(&copy));
    }
}

TEST(whole_numbers_fill_their_range_evenly_with_both_ends) {
    PerchRandom random = perch_random_start(1, 0);
    int bins[BINS] = {0};
    for (int i = 0; i < DRAWS; i++) {
        int bin = perch_random_int(&random, -20, BINS - 21) + 20;
        assert_in_range(bin, 0, BINS - 1);
        bins[bin]++;
    }
    assert_evenly_filled(bins);
}

TEST(the_narrowest_and_the_widest_range_work) {
    PerchRandom random = perch_random_start(2, 0);
    assert_int_equal(perch_random_int(&random, INT_MAX, INT_MAX), INT_MAX);
    assert_int_equal(perch_random_int(&random, INT_MIN, INT_MIN), INT_MIN);
    int bins[BINS] = {0};
    for (int i = 0; i < DRAWS; i++) {
        bins[(uint32_t)perch_random_int(&random, INT_MIN, INT_MAX) >> 26]++;
    }
    assert_evenly_filled(bins);
}

TEST(floats_fill_their_range_evenly) {
    PerchRandom random = perch_random_start(3, 0);
    int bins[BINS] = {0};
    for (int i = 0; i < DRAWS; i++) {
        float value = perch_random_float(&random, -3, 5);
        assert_near(value, 1, 4);
        bins[(int)((value + 3.0) * 8) % BINS]++;
    }
    assert_evenly_filled(bins);
}

static void assert_unrelated(PerchRandom a, PerchRandom b) {
    int bins[BINS] = {0};
    for (int i = 0; i < DRAWS; i++) {
        int row = perch_random_int(&a, 0, 7);
        bins[row * 8 + perch_random_int(&b, 0, 7)]++;
    }
    assert_evenly_filled(bins);
}

TEST(neighbouring_seeds_and_streams_are_unrelated) {
    assert_unrelated(perch_random_start(0, 0), perch_random_start(0, 1));
    assert_unrelated(perch_random_start(0, 0), perch_random_start(1, 0));
    assert_unrelated(perch_random_start(1, 0), perch_random_start(0, 1));
    assert_unrelated(perch_random_start(0, 0), perch_random_start(UINT64_C(1) << 32, 0));
}

TEST(the_first_draw_is_even_across_consecutive_seeds) {
    int bins[BINS] = {0};
    for (uint64_t seed = 0; seed < DRAWS; seed++) {
        PerchRandom random = perch_random_start(seed, 0);
        bins[perch_random_int(&random, 0, BINS - 1)]++;
    }
    assert_evenly_filled(bins);
}

RUN_TESTS(CASE(the_bits_are_the_high_halves_of_splitmix64),
          CASE(a_seed_and_stream_always_start_at_the_same_state),
          CASE(a_copy_of_a_stream_repeats_it),
          CASE(whole_numbers_fill_their_range_evenly_with_both_ends),
          CASE(the_narrowest_and_the_widest_range_work), CASE(floats_fill_their_range_evenly),
          CASE(neighbouring_seeds_and_streams_are_unrelated),
          CASE(the_first_draw_is_even_across_consecutive_seeds))
