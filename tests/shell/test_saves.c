#include "flappy/rules.h"
#include "platform/files.h"
#include "platform/system.h"
#include "saves/save.h"
#include "shell/fake_platform.h"
#include "support/check.h"
#include "support/scratch.h"

#include <signal.h>
#include <stdlib.h>
#include <sys/resource.h>

#define SAVE "perch/flappy/save-classic.txt"

static const PerchField BEST = {PERCH_FIELD(State, best), .max = 9999, .keep_highest = true};
static const PerchGame GAME = {"flappy", .state_size = sizeof(State), .carry = {&BEST, 1},
                               .save_per_tuning = true};

static PerchStore store;
static PerchSave save;
static PerchError warning;
static int warnings;

static void note(void *user, const PerchError *message) {
    warning = *message;
    warnings++;
}

static int load(void) {
    State state;
    warnings = 0;
    perch_save_close(&save);
    perch_store_close(&store);
    store = perch_store_open(&GAME, (PerchWarner){note});
    perch_save_open(&save, &store, &GAME, "classic");
    perch_save_resume(&save, false, &state);
    return state.best;
}

static void set_best(int best) {
    perch_save_take(&save, &(PerchRun){&GAME, .state = &(State){.best = best}});
    perch_save_sync(&save);
}

TEST(a_save_is_versioned_text_and_reads_back) {
    assert_int_equal(load(), 0);
    set_best(12);
    assert_string_equal(scratch_read(SAVE), "format = 1\nbest = 12\n");
    assert_int_equal(load(), 12);
    assert_int_equal(warnings, 0);
}

TEST(a_save_that_an_editor_has_been_at_still_reads) {
    scratch_write(SAVE, "\xef\xbb\xbf# mine\r\n[scores]\r\nBest: 7 \r\n\r\nFORMAT=1");
    assert_int_equal(load(), 7);
    assert_int_equal(warnings, 0);
}

TEST(lines_that_this_version_does_not_know_are_kept) {
    scratch_write(SAVE, "format = 1\nhats = 3\nbest = 2\n");
    load();
    set_best(5);
    assert_string_equal(scratch_read(SAVE), "format = 1\nhats = 3\nbest = 5\n");
}

TEST(each_damaged_save_is_set_aside_with_a_message) {
    static const char *const DAMAGED[] = {
        "format = 1\nbest = twelve\n", "format = 1\nbest =", "", "\x89PNG\x01\x02",
        "format = 1\nbest = 1e\n",     "best = 9\n"};
    static const int LINES[] = {2, 2, 1, 1, 2, 1};
    for (int i = 0; i < COUNT(DAMAGED); i++) {
        PerchPath aside =
            i ? perch_path_format(SAVE ".damaged-%d", i + 1) : (PerchPath){SAVE ".damaged"};
        scratch_write(SAVE, DAMAGED[i]);
        assert_int_equal(load(), 0);
        assert_true(warnings == 1 && warning.line == LINES[i]);
        assert_contains(warning.file, SAVE);
        assert_contains(warning.cause, perch_path_name(aside.text));
        set_best(3);
        assert_string_equal(scratch_read(aside.text), DAMAGED[i]);
        assert_int_equal(load(), 3);
    }
}

TEST(a_save_whose_utf16_breaks_off_is_set_aside) {
    static const char BROKEN[] = "\xff\xfe"
                                 "f\0o\0r\0m\0a\0t\0=\0"
                                 "1\0\n\0#\0\x3d\xd8x\0";
    PerchError error;
    scratch_write(SAVE, "");
    assert_true(perch_file_replace(SAVE, BROKEN, sizeof BROKEN - 1, &error));
    load();
    assert_int_equal(perch_path_kind(SAVE ".damaged"), PERCH_PATH_FILE);
}

TEST(the_good_lines_of_a_damaged_save_are_kept) {
    const char *damaged = "format = 1\n???\nbest = 8\nhats = 3\nbes";
    scratch_write(SAVE, damaged);
    assert_int_equal(load(), 8);
    assert_true(warnings == 1 && warning.line == 2);
    assert_string_equal(scratch_read(SAVE ".damaged"), damaged);
    assert_string_equal(scratch_read(SAVE), "format = 1\nhats = 3\nbest = 8\n");
}

TEST(a_number_that_an_update_has_put_out_of_range_is_brought_into_it) {
    scratch_write(SAVE, "format = 1\nbest = 12345\n");
    assert_int_equal(load(), 9999);
    assert_int_equal(warnings, 0);
}

TEST(a_save_from_a_newer_version_is_left_untouched) {
    const char *newer = "format = 2\n{\"best\"}\n";
    scratch_write(SAVE, newer);
    load();
    set_best(3);
    assert_string_equal(scratch_read(SAVE), newer);
    assert_int_equal(warnings, 1);
    assert_contains(warning.cause, "newer version");
}

TEST(a_folder_that_cannot_be_written_gives_one_warning) {
    scratch_write("perch", "a file in the way");
    load();
    set_best(3);
    set_best(4);
    assert_int_equal(warnings, 1);
    assert_contains(warning.cause, "nothing is saved");
}

static void count_entry(void *count, const char *name) {
    ++*(int *)count;
}

TEST(a_write_that_fails_half_way_leaves_the_last_save_whole) {
    load();
    set_best(3);
    struct rlimit before;
    getrlimit(RLIMIT_FSIZE, &before);
    signal(SIGXFSZ, SIG_IGN);
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){14, before.rlim_max});
    set_best(4);
    setrlimit(RLIMIT_FSIZE, &before);
    assert_int_equal(warnings, 1);
    assert_int_equal(load(), 3);
    int files = 0;
    assert_true(perch_folder_each("perch/flappy", count_entry, &files, &warning));
    assert_int_equal(files, 1);
}

TEST(a_better_score_from_another_copy_of_the_game_is_not_lowered) {
    load();
    scratch_write(SAVE, "format = 1\nbest = 40\n");
    set_best(3);
    assert_int_equal(load(), 40);
}

TEST(without_xdg_data_home_the_folder_is_under_home) {
    setenv("HOME", perch_system_data_folder().text, 1);
    setenv("XDG_DATA_HOME", "", 1);
    load();
    set_best(3);
    assert_true(scratch_has(".local/share/" SAVE));
}

static int best_at_start;

static void start_flying(void) {
    if (fake.frame == 2) { // The title has been drawn.
        best_at_start = ((const State *)fake.seen.state)->best;
    }
    if (fake.frame == 2 || fake.frame == 3) {
        fake_tap(PERCH_KEY_SPACE);
    }
}

static int best_when_playing(const char *arguments) {
    assert_int_equal(fake_run((FakePlatform){20, .script = start_flying}, arguments), 0);
    return best_at_start;
}

TEST(each_tuning_has_its_own_best_and_quitting_in_flight_keeps_it) {
    const char *custom = "--set grace_ms=1e9 --set first_pipe_x=0 --ticks 20 --record r.replay";
    scratch_write(SAVE, "format = 1\nbest = 40\n");
    assert_int_equal(best_when_playing(custom), 0);
    assert_int_equal(best_when_playing(custom), 1);
    assert_contains(scratch_read("r.replay"), "start best=1\n");
    assert_int_equal(best_when_playing("--tuning floaty --ticks 1"), 0);
    assert_int_equal(best_when_playing("--set gravity=0.42 --ticks 1"), 40);
}

TEST(damaged_settings_are_set_aside_and_play_goes_on) {
    scratch_write("perch/flappy/settings.txt", "format = 1\nmusic_volume = 99\n");
    best_when_playing("--ticks 1");
    assert_near(fake.music_volume, 0.49, 1e-6);
    assert_contains(scratch_read("perch/flappy/settings.txt.damaged"), "99");
}

RUN_TESTS(IN_SCRATCH(a_save_is_versioned_text_and_reads_back),
          IN_SCRATCH(a_save_that_an_editor_has_been_at_still_reads),
          IN_SCRATCH(lines_that_this_version_does_not_know_are_kept),
          IN_SCRATCH(each_damaged_save_is_set_aside_with_a_message),
          IN_SCRATCH(a_save_whose_utf16_breaks_off_is_set_aside),
          IN_SCRATCH(the_good_lines_of_a_damaged_save_are_kept),
          IN_SCRATCH(a_number_that_an_update_has_put_out_of_range_is_brought_into_it),
          IN_SCRATCH(a_save_from_a_newer_version_is_left_untouched),
          IN_SCRATCH(a_folder_that_cannot_be_written_gives_one_warning),
          IN_SCRATCH(a_write_that_fails_half_way_leaves_the_last_save_whole),
          IN_SCRATCH(a_better_score_from_another_copy_of_the_game_is_not_lowered),
          IN_SCRATCH(without_xdg_data_home_the_folder_is_under_home),
          IN_SCRATCH(each_tuning_has_its_own_best_and_quitting_in_flight_keeps_it),
          IN_SCRATCH(damaged_settings_are_set_aside_and_play_goes_on))
