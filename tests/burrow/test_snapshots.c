// A snapshot holds all that decides what comes next.
#include "burrow/monkey.h"
#include "burrow/rules.h"
#include "replay/trace.h"
#include "run/snapshot.h"
#include "support/check.h"

#include <stdlib.h>

enum { TICKS = 6000, TICKS_COMPARED = 40 };

// What an unbroken run had after each tick.
typedef struct Moment {
    PerchInput input;
    uint32_t trace; // A hash of the tick's lines in the trace and the event log.
    void *snapshot;
    size_t size;
} Moment;

static uint32_t step(PerchRun *run, const PerchInput *input) {
    PerchBytes text = {0};
    PerchWriter out;
    perch_run_step(run, input);
    perch_writer_start(&out, perch_sink_bytes, &text);
    perch_trace_write(&out, run);
    perch_event_log_write(&out, run);
    assert_true(perch_writer_flush(&out));
    uint32_t hash = perch_hash_text(PERCH_HASH_START, (const char *)text.data);
    perch_bytes_free(&text);
    return hash;
}

static void *snapshot_of(const PerchRun *run) {
    void *snapshot = malloc(perch_snapshot_size(run));
    assert_non_null(snapshot);
    perch_snapshot_take(run, snapshot);
    return snapshot;
}

static Moment *play_through(Monkey *monkey) {
    Moment *moments = calloc(TICKS + 1, sizeof *moments);
    PerchRun *run = monkey->run;
    int exits = 0;
    int losses = 0;
    assert_non_null(moments);
    for (int tick = 0; tick <= TICKS; tick++) {
        if (tick) {
            moments[tick].input = monkey_input(monkey);
            moments[tick].trace = step(run, &moments[tick].input);
        }
        moments[tick].snapshot = snapshot_of(run);
        moments[tick].size = perch_snapshot_size(run);
        exits += perch_run_emitted(run, PERCH_EVENT_LEVEL);
        losses += perch_run_emitted(run, PERCH_EVENT_LOST);
    }
    assert_true(exits >= 2 && losses >= 2);
    return moments;
}

// In a scrambled order, so that whatever the run had before is of no help.
static void resume_at_every_tick(PerchRun *run, Moment *moments) {
    enum { PRIME = 2749 };
    for (int turn = 0; turn < TICKS; turn++) {
        int tick = turn * PRIME % TICKS;
        int last = perch_int_min(tick + TICKS_COMPARED, TICKS);
        perch_snapshot_restore(run, moments[tick].snapshot);
        while (tick++ < last) {
            assert_int_equal(step(run, &moments[tick].input), moments[tick].trace);
        }
        void *reached = snapshot_of(run);
        assert_int_equal(perch_snapshot_size(run), moments[last].size);
        assert_true(memcmp(reached, moments[last].snapshot, moments[last].size) == 0);
        free(reached);
    }
    for (int tick = 0; tick <= TICKS; tick++) {
        free(moments[tick].snapshot);
    }
    free(moments);
}

TEST(a_run_goes_on_from_any_tick_as_if_it_had_never_stopped) {
    Monkey *monkey = monkey_new(ZOO, 1);
    resume_at_every_tick(monkey->run, play_through(monkey));
    monkey_free(monkey);
}

TEST(so_does_another_run_with_the_same_levels) {
    Monkey *monkey = monkey_new(ZOO, 2);
    PerchError error;
    PerchRun *other = perch_run_new(&perch_game, &monkey->run->setup, &error);
    assert_non_null(other);
    resume_at_every_tick(other, play_through(monkey));
    perch_run_free(other);
    monkey_free(monkey);
}

RUN_TESTS(CASE(a_run_goes_on_from_any_tick_as_if_it_had_never_stopped),
          CASE(so_does_another_run_with_the_same_levels))
