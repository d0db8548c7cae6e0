// Ghosts, the course of the day and links, in Flappy's window.
#include "platform/files.h"
#include "platform/system.h"
#include "shell/fake_platform.h"
#include "support/check.h"
#include "support/scratch.h"

#include <stdio.h>
#include <stdlib.h>

#define ROUTE SOURCE_FOLDER "/games/flappy/assets/demos/classic.replay"

static int ghosts_drawn;
static PerchPath link;

static void count_ghost(PerchContext *ghost, PerchContext *own) {
    ghosts_drawn++;
    perch_game.draw_ghost(ghost, own);
}

static void play(void (*story)(void), const char *arguments) {
    PerchGame game = perch_game;
    game.draw_ghost = count_ghost;
    ghosts_drawn = 0;
    assert_int_equal(fake_run((FakePlatform){.story = story, .game = &game}, arguments), 0);
}

static void tap(int control) {
    fake_tap(control);
    fake_frames(1);
}

static void choose(const char *label) {
    const PerchMenu *menu = fake_menu();
    for (int i = 0;
         strcmp(menu->rows[menu->stack[menu->depth - 1].selected].label.text, label) != 0; i++) {
        assert_true(i < menu->count);
        tap(PERCH_KEY_DOWN);
        menu = fake_menu();
    }
    tap(PERCH_KEY_ENTER);
}

// Flaps as the demo does on the course of seed 42, up to a tick, and then falls.
static void fly(int last) {
    FILE *route = fopen(ROUTE, "r");
    char line[256];
    int done = 0;
    while (fgets(line, sizeof line, route)) {
        int tick = (int)strtol(line, NULL, 10);
        if (tick && tick <= last && strstr(line, "flap") && !strstr(line, "-flap")) {
            fake_frames(done ? tick - 1 - done : 5);
            tap(PERCH_KEY_SPACE);
            done = tick;
        }
    }
    fclose(route);
    fake_frames(200);
}

static void share(const char *lap) {
    tap(PERCH_KEY_ESCAPE);
    choose("Share");
    choose(lap);
    link = perch_path_of(strchr(fake.shared, '#'));
}

static void fly_and_share(void) {
    choose("Play");
    fly(500);
    share("This try");
}

static void race_my_best(void) {
    choose("Race");
    choose("Play");
    fly(300);
}

static void share_my_best(void) {
    choose("Play");
    share("My best");
}

TEST(the_best_round_comes_back_as_a_ghost_on_its_own_course_and_a_worse_one_leaves_it) {
    play(fly_and_share, "--seed 42");
    assert_int_equal(ghosts_drawn, 0);
    PerchPath best = link;
    play(race_my_best, "--record raced.replay");
    assert_true(ghosts_drawn > 300);
    assert_contains(scratch_read("raced.replay"), "seed 42\n");
    assert_int_equal(fake_run((FakePlatform){0}, "verify raced.replay"), 0);
    play(share_my_best, "");
    assert_string_equal(link.text, best.text);
}

static void fly_briefly(void) {
    if (strcmp(fake_scene(), "title") == 0) {
        choose("Play");
    }
    fly(300);
}

TEST(a_ghost_changes_nothing_in_the_run) {
    play(fly_briefly, "--seed 42"); // So that both begin with the same best.
    play(fly_briefly, "--seed 42 --trace alone.jsonl");
    play(fly_briefly, "--seed 42 --trace raced.jsonl --ghost " ROUTE);
    assert_true(ghosts_drawn > 300);
    assert_string_equal(scratch_read("raced.jsonl"), scratch_read("alone.jsonl"));
}

static void fly_two_rounds_of_the_day(void) {
    choose("Race");
    choose("Race");
    choose("Play");
    fly(100);
    tap(PERCH_KEY_SPACE);
    fly(100);
    share("This try");
}

TEST(every_round_of_the_day_is_on_the_days_course) {
    play(fly_two_rounds_of_the_day, "");
    PerchPath line = perch_path_format("run --replay %s --record lap.replay", link.text);
    assert_int_equal(fake_run((FakePlatform){0}, line.text), 0);
    assert_contains(scratch_read("lap.replay"),
                    perch_path_format("seed %d\n", (int)perch_system_today()).text);
}

static void share_a_second_round(void) {
    choose("Play");
    fly(100);
    fake_press(PERCH_KEY_SPACE); // It is still down when the next round begins.
    fake_frames(30);
    fake_release(PERCH_KEY_SPACE);
    fly(200);
    share("This try");
}

TEST(a_later_round_makes_a_link_that_verifies) {
    play(share_a_second_round, "--seed 7");
    assert_int_equal(fake_run((FakePlatform){0}, perch_path_format("verify %s", link.text).text),
                     0);
}

static void watch_and_race(void) {
    fake_frames(1);
    assert_string_equal(fake_scene(), "A friend's run");
    assert_contains(fake_menu()->rows[0].label.text, "3 points in");
    choose("Watch");
    fake_frames(900);
    assert_string_equal(fake_scene(), "A friend's run");
    choose("Race");
    fly(900);
    assert_true(ghosts_drawn > 500);
}

TEST(a_link_is_watched_and_beaten_without_a_save_or_a_ghost_being_written) {
    play(fly_and_share, "--seed 42");
    assert_true(scratch_has("perch/flappy/save-classic.txt") && scratch_has("perch/flappy/ghosts"));
    assert_int_equal(rename("perch", "of-a-friend"), 0);
    play(watch_and_race, link.text);
    assert_false(scratch_has("perch/flappy/save-classic.txt") ||
                 scratch_has("perch/flappy/ghosts"));
}

RUN_TESTS(
    IN_SCRATCH(the_best_round_comes_back_as_a_ghost_on_its_own_course_and_a_worse_one_leaves_it),
    IN_SCRATCH(a_ghost_changes_nothing_in_the_run),
    IN_SCRATCH(every_round_of_the_day_is_on_the_days_course),
    IN_SCRATCH(a_later_round_makes_a_link_that_verifies),
    IN_SCRATCH(a_link_is_watched_and_beaten_without_a_save_or_a_ghost_being_written))
