// Recordings and traces.
#include "support/allocations.h"
#include "support/check.h"

#include "input/latch.h"
#include "run/toy.h"

#include <perch/random.h>

#include <stdio.h>

static char recording[TOY_TEXT];

static void fiddle(PerchLatch *latch, PerchRandom *random) {
    static const int CONTROLS[] = {PERCH_KEY_LEFT, PERCH_KEY_RIGHT, PERCH_KEY_SPACE,
                                   PERCH_MOUSE_LEFT};
    for (int events = perch_random_int(random, 0, 3); events > 0; events--) {
        int choice = perch_random_int(random, 0, COUNT(CONTROLS) + 1);
        float first = perch_random_float(random, -1, 1);
        float second = perch_random_float(random, -1, 1);
        if (choice < COUNT(CONTROLS)) {
            perch_latch_control(latch, CONTROLS[choice], first > 0);
        } else if (choice == COUNT(CONTROLS)) {
            perch_latch_point(latch, (PerchVec2){first * 500, second * 500});
        } else {
            perch_latch_axis(
                latch, 0, first > 0 ? PERCH_PAD_AXIS_LEFT_X : PERCH_PAD_AXIS_RIGHT_TRIGGER, second);
        }
    }
}

// Plays at random into `recording`, and returns for how many ticks.
static int record_random_play(uint64_t seed, PerchInput *inputs) {
    PerchRandom random = perch_random_start(seed, 0);
    PerchLatch latch;
    PerchError error;
    PerchWriter writer;
    assert_true(perch_latch_start(&latch, &TOY, &error));
    toy_write_to(&writer, recording);
    PerchSession session = {toy_run_of(&TOY), .recording = &writer};
    int length = perch_random_int(&random, 1, 300);
    long allocations = allocations_so_far();
    perch_session_begin(&session);
    for (int tick = 1; tick <= length; tick++) {
        fiddle(&latch, &random);
        inputs[tick] = perch_latch_take(&latch);
        perch_session_tick(&session, &inputs[tick]);
    }
    perch_session_end(&session);
    assert_int_equal(allocations_so_far(), allocations);
    perch_run_free(session.run);
    return length;
}

TEST(random_play_comes_back_as_the_same_inputs_and_the_same_recording) {
    static PerchInput inputs[TOY_TICKS + 1];
    for (uint64_t seed = 0; seed < 200; seed++) {
        int length = record_random_play(seed, inputs);
        const Played *played = toy_play(recording);
        assert_int_equal(played->length, length);
        assert_memory_equal(played->inputs + 1, inputs + 1, (size_t)length * sizeof inputs[0]);
        assert_int_equal(played->missed, 0);
        assert_string_equal(played->recording, recording);
    }
}

TEST(a_recording_holds_the_seed_every_value_changes_and_expectations_each_second_and_at_the_end) {
    const Played *played = toy_play("seed 18446744073709551615\nset tick_rate=2.5\nstart health=1\n"
                                    "2 jump\n3 set level=0.1\n5 end");
    assert_string_equal(played->recording,
                        "format 1\ngame toy\nseed 18446744073709551615\n"
                        "set level=0\nset divisor=1\nset tick_rate=2.5\nset mood=0\n"
                        "set windy=false\nstart health=1\n\n"
                        "2 +jump\n"
                        "2 expect mood=calm x=0 level=0 jumps=1 releases=0 health=1\n"
                        "3 set level=0.1\n"
                        "3 -jump\n"
                        "4 expect mood=calm x=0 level=0.1 jumps=1 releases=1 health=1\n"
                        "5 expect mood=calm x=0 level=0.1 jumps=1 releases=1 health=1\n"
                        "5 end\n");
}

TEST(any_observed_word_is_recorded_so_that_it_alone_passes) {
    for (int mood = 0; mood < TOY_MOODS; mood++) {
        char text[40];
        snprintf(text, sizeof text, "set mood=%d\n1 end", mood);
        memcpy(recording, toy_play(text)->recording, sizeof recording);
        assert_int_equal(toy_play(recording)->missed, 0);
        size_t used = strlen(recording);
        snprintf(recording + used, sizeof recording - used, "1 set mood=%d",
                 (mood + 1) % TOY_MOODS);
        assert_int_equal(toy_play(recording)->missed, 1);
    }
}

TEST(a_recording_of_values_that_are_not_finite_passes) {
    memcpy(recording, toy_play("set divisor=0\n61 set level=-1\n62 end")->recording,
           sizeof recording);
    assert_contains(recording, "level=nan");
    assert_contains(recording, "level=-inf");
    assert_int_equal(toy_play(recording)->missed, 0);
}

TEST(a_trace_is_a_line_of_json_for_each_tick) {
    assert_string_equal(
        toy_play("1 right\n2 set mood=3 divisor=0")->trace,
        "{\"tick\":1,\"mood\":\"calm\",\"x\":1,\"level\":0,\"jumps\":0,\"releases\":0,\"health\":3}"
        "\n"
        "{\"tick\":2,\"mood\":\"say \\\"hi\\\"\",\"x\":1,\"level\":null,\"jumps\":0,"
        "\"releases\":0,\"health\":3}\n");
}

RUN_TESTS(
    CASE(random_play_comes_back_as_the_same_inputs_and_the_same_recording),
    CASE(
        a_recording_holds_the_seed_every_value_changes_and_expectations_each_second_and_at_the_end),
    CASE(any_observed_word_is_recorded_so_that_it_alone_passes),
    CASE(a_recording_of_values_that_are_not_finite_passes),
    CASE(a_trace_is_a_line_of_json_for_each_tick))
