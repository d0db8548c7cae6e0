// Saving while processes die, disks fill up and other copies of the game save too.
#include "platform/files.h"
#include "saves/save.h"
#include "support/check.h"
#include "support/scratch.h"

#include <perch/random.h>

#include <sched.h>
#include <signal.h>
#include <stdatomic.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#define FOLDER "perch/game"
#define SAVE FOLDER "/save.txt"

typedef struct Scores {
    int best[2];
} Scores;

static const PerchField CARRY[] = {
    {"best", offsetof(Scores, best[0]), .keep_highest = true, .type = PERCH_TYPE_INT},
    {"other", offsetof(Scores, best[1]), .keep_highest = true, .type = PERCH_TYPE_INT},
};
static const PerchGame GAME = {"game", .state_size = sizeof(Scores), .first_level = "first",
                               .carry = PERCH_TABLE(CARRY)};

static PerchStore store;
static PerchSave save;
static int warnings;

static void note(void *user, const PerchError *message) {
    warnings++;
}

static Scores scores;
static const char *level = "first";

static void open_save(void) {
    perch_save_close(&save);
    perch_store_close(&store);
    store = perch_store_open(&GAME, (PerchWarner){note});
    perch_save_open(&save, &store, &GAME, "");
    perch_save_resume(&save, true, &scores);
}

// Starts the game, and returns its best score.
static int start(void) {
    warnings = 0;
    open_save();
    assert_int_equal(warnings, 0);
    return scores.best[0];
}

static void set_score(int field, int score) {
    scores.best[field] = score;
    perch_save_take(
        &save, &(PerchRun){&GAME, .state = &scores, .level = &(PerchLevel){.shipped_name = level}});
    perch_save_sync(&save);
}

static void count_entry(void *count, const char *name) {
    ++*(int *)count;
}

static int files_in_folder(void) {
    int count = 0;
    PerchError error;
    assert_true(perch_folder_each(FOLDER, count_entry, &count, &error));
    return count;
}

static int status_of(pid_t child) {
    int status = 0;
    assert_true(child > 0 && waitpid(child, &status, 0) == child);
    return status;
}

static void die_at_once(int code) {
    raise(SIGKILL);
}

// A copy of the game saves where no file can grow beyond `room` bytes. It exits with its warnings.
static int save_in_little_room(rlim_t room, void (*when_full)(int code)) {
    pid_t child = fork();
    if (child == 0) {
        signal(SIGXFSZ, when_full);
        setrlimit(RLIMIT_FSIZE, &(struct rlimit){room, room});
        set_score(0, 200);
        _exit(warnings);
    }
    return status_of(child);
}

TEST(a_disk_that_fills_or_a_kill_at_any_byte_of_a_save_leaves_the_last_one_and_no_litter) {
    start();
    set_score(0, 100);
    const char *before = scratch_read(SAVE);
    for (rlim_t room = 0; room < strlen(before); room++) {
        int status = save_in_little_room(room, SIG_IGN);
        assert_true(WIFEXITED(status) && WEXITSTATUS(status) == 1);
        assert_int_equal(files_in_folder(), 1);

        status = save_in_little_room(room, die_at_once);
        assert_true(WIFSIGNALED(status) && WTERMSIG(status) == SIGKILL);
        assert_int_equal(files_in_folder(), 2);
        assert_int_equal(start(), 100);
        assert_int_equal(files_in_folder(), 1);
        assert_string_equal(scratch_read(SAVE), before);
    }
    assert_int_equal(save_in_little_room(strlen(before), die_at_once), 0);
    assert_int_equal(start(), 200);
}

static void save_until_killed(atomic_int *saved) {
    for (pid_t parent = getppid(); getppid() == parent; ++*saved) {
        set_score(0, *saved + 1);
    }
    _exit(1);
}

TEST(a_kill_at_a_random_moment_leaves_the_last_save_or_the_next) {
    atomic_int *saved =
        mmap(NULL, sizeof *saved, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
    PerchRandom random = perch_random_start(1, 0);
    for (int round = 0; round < 100; round++) {
        int first = start();
        *saved = first;
        pid_t child = fork();
        if (child == 0) {
            save_until_killed(saved);
        }
        while (*saved == first) {
            assert_true(child > 0 && waitpid(child, NULL, WNOHANG) == 0);
            sched_yield();
        }
        // Any moment of the next few saves will do.
        for (int looks = perch_random_int(&random, 0, 4000000); looks && *saved < first + 4;) {
            looks--;
        }
        kill(child, SIGKILL);
        assert_true(WIFSIGNALED(status_of(child)));
        assert_in_range(start(), *saved, *saved + 1);
        assert_int_equal(files_in_folder(), 1);
    }
}

// Raises its own score, and after each save starts afresh to see that the other has not undone it.
static bool keeps_its_scores(int field, int line) {
    for (int score = 1; score <= 150; score++) {
        char ready = 0; // Each waits for the other, so that both go for the lock at once.
        if (write(line, &ready, 1) != 1 || read(line, &ready, 1) != 1) {
            return false;
        }
        set_score(field, score);
        open_save();
        if (warnings || scores.best[field] != score) {
            return false;
        }
    }
    return true;
}

TEST(two_copies_that_save_at_once_never_lower_each_others_best) {
    pid_t children[2];
    int ends[2];
    assert_int_equal(socketpair(AF_UNIX, SOCK_STREAM, 0, ends), 0);
    start();
    for (int field = 0; field < COUNT(children); field++) {
        if ((children[field] = fork()) == 0) {
            close(ends[1 - field]);
            _exit(!keeps_its_scores(field, ends[field]));
        }
    }
    close(ends[0]);
    close(ends[1]);
    assert_int_equal(status_of(children[0]) | status_of(children[1]), 0);
    assert_string_equal(scratch_read(SAVE),
                        "format = 1\nbest = 150\nother = 150\nat.level = none\n");
    assert_int_equal(files_in_folder(), 1);
}

TEST(a_save_that_a_newer_version_writes_in_the_meantime_is_left_untouched) {
    start();
    set_score(0, 5);
    scratch_write(SAVE, "format = 2\nbest = 1\n");
    set_score(0, 6);
    assert_string_equal(scratch_read(SAVE), "format = 2\nbest = 1\n");
    assert_int_equal(warnings, 1);
}

TEST(a_levels_name_comes_back_whatever_signs_it_has) {
    static const char *const NAMES[] = {"第一关（上）.tmx", "Ada’s cave – 2.tmx", "a #1; b.tmx",
                                        "a //b.tmx",        "\"quoted\"",         "6\" nails.tmx",
                                        " a\\x41'\n "};
    for (int i = 0; i < COUNT(NAMES); i++) {
        start();
        level = NAMES[i];
        set_score(0, i);
        start();
        assert_string_equal(save.mine.level.text, NAMES[i]);
    }
    level = "first";
}

TEST(a_levels_name_reads_as_the_first_release_quoted_it) {
    static const char *const LINES[][2] = {{"\"a #1; b.tmx\"", "a #1; b.tmx"},
                                           {"\"\"quoted\"\"", "\"quoted\""},
                                           {"6\" nails.tmx", "6\" nails.tmx"},
                                           {"\"第一关（上）.tmx\"", "第一关（上）.tmx"}};
    for (int i = 0; i < COUNT(LINES); i++) {
        scratch_write(SAVE, perch_path_format("format = 1\nat.level = %s\n", LINES[i][0]).text);
        start();
        assert_string_equal(save.mine.level.text, LINES[i][1]);
    }
}

TEST(an_unknown_line_keeps_the_quotes_that_it_needs) {
    scratch_write(SAVE, "format = 1\nmotto = \"#1\"\n");
    start();
    set_score(0, 2);
    assert_string_equal(scratch_read(SAVE),
                        "format = 1\nmotto = \"#1\"\nbest = 2\nother = 0\nat.level = none\n");
}

RUN_TESTS(
    IN_SCRATCH(a_disk_that_fills_or_a_kill_at_any_byte_of_a_save_leaves_the_last_one_and_no_litter),
    IN_SCRATCH(a_kill_at_a_random_moment_leaves_the_last_save_or_the_next),
    IN_SCRATCH(two_copies_that_save_at_once_never_lower_each_others_best),
    IN_SCRATCH(a_save_that_a_newer_version_writes_in_the_meantime_is_left_untouched),
    IN_SCRATCH(a_levels_name_comes_back_whatever_signs_it_has),
    IN_SCRATCH(a_levels_name_reads_as_the_first_release_quoted_it),
    IN_SCRATCH(an_unknown_line_keeps_the_quotes_that_it_needs))
