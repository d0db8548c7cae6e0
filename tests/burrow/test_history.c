// The workbench's history and ghost, on a game with levels, entities and cosmetics.
#include "burrow/monkey.h"
#include "burrow/rules.h"
#include "support/allocations.h"
#include "support/check.h"
#include "workbench/history/ghost.h"

#include <stdlib.h>

enum { HOUR = 216000, SAMPLE_EVERY = 997, GRAVITY = 0, RUN_SPEED = 3 };

static uint32_t add_bytes(uint32_t hash, const void *bytes, size_t size) {
    for (size_t i = 0; i < size; i++) {
        hash = (hash ^ ((const uint8_t *)bytes)[i]) * 16777619u;
    }
    return hash;
}

// All that the next tick and the next frame depend on.
static uint32_t fingerprint(const PerchRun *run) {
    uint32_t hash = add_bytes((uint32_t)run->event_count, run->state, run->state_size);
    hash = add_bytes(hash, run->previous_state, perch_game.state_size);
    hash = add_bytes(hash, run->cosmetics, perch_game.cosmetics_size);
    hash = add_bytes(hash, &run->tuning, sizeof run->tuning);
    return add_bytes(hash, &run->input, sizeof run->input);
}

static PerchHistory *history_of(PerchRun *run) {
    PerchHistory *history = calloc(1, sizeof *history);
    assert_non_null(history);
    perch_history_begin(history, run, (PerchBookmark){{0}});
    return history;
}

static void history_free(PerchHistory *history) {
    perch_history_free(history);
    free(history);
}

static void play(PerchHistory *history, PerchRun *run, PerchInput input) {
    perch_run_advance(run, &input);
    assert_true(perch_history_add(history, run));
    perch_history_mark(history, run, (PerchBookmark){{0}});
}

TEST(an_hour_takes_no_more_memory_and_any_tick_of_it_is_a_few_steps_away) {
    static uint32_t prints[HOUR / SAMPLE_EVERY + 1];
    Monkey *monkey = monkey_new(ZOO, 5);
    PerchRun *run = monkey->run;
    PerchHistory *history = history_of(run);
    long allocations = 0;
    while (run->tick < HOUR) {
        if (run->tick % 5000 == 4999) {
            perch_run_tune(run, GRAVITY, (float)perch_random_int(&monkey->random, 800, 1100));
        }
        play(history, run, monkey_input(monkey));
        if (run->tick % SAMPLE_EVERY == 0) {
            prints[run->tick / SAMPLE_EVERY] = fingerprint(run);
        }
        allocations = run->tick == HOUR / 10 ? allocations_so_far() : allocations;
    }
    assert_int_equal(monkey->run->setup.levels->count, 2);
    for (int i = 1; i < history->keyframe_count; i++) {
        int gap = history->keyframes[i].tick - history->keyframes[i - 1].tick;
        assert_in_range(gap, 32, i < history->keyframe_count - 15 ? 256 : 32);
    }
    assert_int_equal(history->keyframes[history->keyframe_count - 1].tick, HOUR / 32 * 32);
    for (int i = 0; i < 400; i++) {
        int sample = perch_random_int(&monkey->random, 1, HOUR / SAMPLE_EVERY);
        perch_history_seek(history, run, sample * SAMPLE_EVERY);
        assert_int_equal(run->tick, sample * SAMPLE_EVERY);
        assert_int_equal(fingerprint(run), prints[sample]);
    }
    assert_int_equal(allocations_so_far(), allocations);
    history_free(history);
    monkey_free(monkey);
}

static PerchVec2 feet(PerchRun *run) {
    return perch_entity_position(&run->world, perch_run_hero(run));
}

// Runs to the right, with a full jump from tick 61.
static PerchInput leap_input(int tick) {
    uint32_t held = PERCH_BIT(ACTION_RIGHT) | (tick > 60 ? PERCH_BIT(ACTION_JUMP) : 0);
    return (PerchInput){held, tick == 1 ? held : tick == 61 ? PERCH_BIT(ACTION_JUMP) : 0};
}

static float figure(const PerchGhost *ghost, const char *name) {
    float number;
    assert_true(perch_observation_number(&ghost->figures, name, &number));
    return number;
}

TEST(the_ghost_goes_where_the_same_inputs_would_and_the_figures_are_those_of_its_jump) {
    const char *flat = SOURCE_FOLDER "/tests/burrow/maps/flat.tmx";
    Monkey *monkey = monkey_new(flat, 0);
    Monkey *other = monkey_new(flat, 0);
    perch_run_tune(monkey->run, RUN_SPEED, 90); // The floor is short.
    perch_run_tune(other->run, RUN_SPEED, 90);
    PerchHistory *history = history_of(monkey->run);
    PerchGhost *ghost = calloc(1, sizeof *ghost);
    PerchTweaks dials = {0};
    for (int tick = 1; tick <= 130; tick++) {
        play(history, monkey->run, leap_input(tick));
    }
    PerchVec2 end = feet(monkey->run);
    perch_history_seek(history, monkey->run, 60);
    uint32_t before = fingerprint(monkey->run);
    perch_ghost_update(ghost, monkey->run, history, &dials, true);
    assert_int_equal(ghost->retuned.count, 0);
    perch_tweaks_set(&dials, GRAVITY, 800);
    perch_ghost_update(ghost, monkey->run, history, &dials, true);
    assert_int_equal(fingerprint(monkey->run), before);
    assert_int_equal(ghost->recorded.count, 71);
    assert_int_equal(ghost->retuned.count, 71);
    assert_memory_equal(&ghost->recorded.points[70], &end, sizeof end);

    PerchVec2 start = feet(monkey->run);
    PerchVec2 reach = {0};
    for (int tick = 1; tick <= 130; tick++) {
        PerchInput input = leap_input(tick);
        bool airborne = tick == 61 || (tick > 61 && feet(other->run).y < start.y);
        perch_run_tune(other->run, GRAVITY, tick > 60 ? 800 : USUAL_GRAVITY);
        perch_run_step(other->run, &input);
        PerchVec2 now = feet(other->run);
        if (tick >= 60) {
            assert_memory_equal(&ghost->retuned.points[tick - 60], &now, sizeof now);
        }
        reach =
            airborne ? (PerchVec2){now.x - start.x, perch_max(reach.y, start.y - now.y)} : reach;
    }
    assert_near(figure(ghost, "jump_height_px"), reach.y, 0.01);
    assert_near(figure(ghost, "jump_length_px"), reach.x, 0.01);
    perch_ghost_free(ghost);
    free(ghost);
    history_free(history);
    monkey_free(monkey);
    monkey_free(other);
}

TEST(a_hit_is_noted_with_its_boxes_and_the_loss_that_follows_is_laid_at_its_door) {
    Monkey *monkey = monkey_new(SOURCE_FOLDER "/tests/burrow/maps/walker.tmx", 0);
    PerchRun *run = monkey->run;
    PerchHistory *history = history_of(run);
    while (!history->hurt_count && run->tick < 2000) {
        play(history, run,
             (PerchInput){PERCH_BIT(ACTION_RIGHT), run->tick ? 0 : PERCH_BIT(ACTION_RIGHT)});
    }
    const PerchHurt *hit = &history->hurts[0];
    PerchBox box = perch_entity_box(&run->world, perch_run_hero(run));
    assert_ptr_equal(perch_history_hurt_by(history, run->tick), hit);
    assert_true(hit->tick == run->tick && !hit->lost_tick);
    assert_string_equal(hit->cause, "walker");
    assert_memory_equal(&hit->box, &box, sizeof box);
    assert_true(perch_box_overlaps(hit->box, hit->other));
    assert_null(perch_history_hurt_by(history, run->tick - 1));
    while (!perch_run_emitted(run, PERCH_EVENT_LOST) && run->tick < 4000) {
        play(history, run, (PerchInput){PERCH_BIT(ACTION_HURT), PERCH_BIT(ACTION_HURT)});
    }
    assert_int_equal(history->hurt_count, 3);
    assert_int_equal(history->hurts[2].lost_tick, run->tick);

    // And so again after a branch from between the two.
    int lost_tick = run->tick;
    assert_true(perch_history_fall_back(history, run, lost_tick - 1).tick >=
                history->hurts[2].tick);
    assert_int_equal(history->hurts[2].lost_tick, 0);
    perch_history_cut(history, run);
    while (run->tick < lost_tick) {
        play(history, run, (PerchInput){0});
    }
    assert_int_equal(history->hurt_count, 3);
    assert_int_equal(history->hurts[2].lost_tick, lost_tick);
    history_free(history);
    monkey_free(monkey);
}

RUN_TESTS(CASE(an_hour_takes_no_more_memory_and_any_tick_of_it_is_a_few_steps_away),
          CASE(the_ghost_goes_where_the_same_inputs_would_and_the_figures_are_those_of_its_jump),
          CASE(a_hit_is_noted_with_its_boxes_and_the_loss_that_follows_is_laid_at_its_door))
