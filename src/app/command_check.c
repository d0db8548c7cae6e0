// `check`: telling a designer what is wrong with a level before it is played.
#include "app/edition.h"
#include "app/launch.h"
#include "app/report.h"

#include <string.h>

typedef struct Check {
    const PerchApp *app;
    PerchLevels levels;
    PerchSetup setup;
    PerchSaid doubts;
    PerchBytes unreadable; // The paths that have failed to load.
    int faults;
    PerchExit code;
} Check;

static void note_fault(void *user, const PerchError *fault) {
    Check *check = user;
    check->faults++;
    perch_report_write(check->app->out, check->app->game->name, "fault", fault);
    perch_writer_flush(check->app->out);
}

static bool has_failed(const Check *check, const PerchPath *path) {
    const PerchPath *failed = (const void *)check->unreadable.data;
    for (size_t i = 0; i < check->unreadable.size / sizeof *failed; i++) {
        if (strcmp(failed[i].text, path->text) == 0) {
            return true;
        }
    }
    return false;
}

static void check_tuning(Check *check, const char *path) {
    PerchError unused; // The level has loaded, so only memory can be lacking.
    check->setup.levels = &check->levels;
    check->setup.level = path;
    PerchRun *run = perch_run_new(check->app->game, &check->setup, &unused);
    if (run) {
        perch_run_check_tuning(run, perch_warner_once(&check->doubts, check->app->warner));
    }
    perch_run_free(run);
}

// Whether all exits lead to levels that have exits in turn, and none has a win.
static bool goes_in_circles(const PerchLevels *levels) {
    for (int i = 0; i < levels->count; i++) {
        const PerchLevel *level = perch_levels_at(levels, i);
        if (!level->has_no_win || !level->exits) {
            return false;
        }
        for (const PerchLevelExit *exit = level->exits; exit; exit = exit->next) {
            if (!exit->found) {
                return false;
            }
        }
    }
    return levels->count;
}

// A level that has been checked already is passed over.
static void check_level(Check *check, const char *path) {
    PerchError message;
    int known = check->levels.count;
    PerchPath real = perch_levels_resolve(&check->levels, path);
    if (has_failed(check, &real)) {
        return;
    }
    check->faults = 0;
    if (!perch_levels_get(&check->levels, path, 0, &message)) {
        check->code = perch_app_fail(check->app, &message);
        perch_bytes_append(&check->unreadable, &real, sizeof real);
    } else if (check->levels.count > known) {
        check_tuning(check, path);
        perch_error_set(&message, perch_place_of(path), "ok");
        if (check->faults) {
            perch_error_set(&message, perch_place_of(path), "%d fault%s", check->faults,
                            check->faults > 1 ? "s" : "");
            check->code = check->code ? check->code : PERCH_EXIT_NO;
        }
        perch_report_write(check->app->out, "", NULL, &message);
    }
}

PerchExit perch_command_check(const PerchApp *app) {
    const PerchOptions *options = &app->options;
    Check check = {app, perch_launch_levels(app)};
    check.levels.faults = (PerchWarner){note_fault, &check};
    check.levels.checking = true;
    PerchError error;
    if (!perch_launch_setup(app, &check.setup, &error)) {
        return perch_app_fail(app, &error);
    }
    for (int i = 0; i < options->file_count || i == 0; i++) {
        PerchPath path;
        if (perch_launch_find_level(app, &check.levels,
                                    options->file_count ? options->files[i] : NULL, &path,
                                    &error)) {
            check_level(&check, path.text);
        } else {
            check.code = perch_app_fail(app, &error);
        }
    }
    for (int i = 0; options->all && i < check.levels.count; i++) {
        for (const PerchLevelExit *exit = perch_levels_at(&check.levels, i)->exits; exit;
             exit = exit->next) {
            if (exit->found) {
                check_level(&check, exit->path);
            }
        }
    }
    if (options->all && check.code != PERCH_EXIT_BAD_INPUT && goes_in_circles(&check.levels)) {
        perch_warner_say(check.levels.faults,
                         perch_place_of(perch_levels_at(&check.levels, 0)->path),
                         "there is no win in any level, and the exits only go in circles");
        check.code = PERCH_EXIT_NO;
    }
    if (options->all && !options->file_count && check.code != PERCH_EXIT_BAD_INPUT) {
        perch_edition_mention_strays(app, &check.levels);
    }
    perch_levels_clear(&check.levels);
    perch_bytes_free(&check.unreadable);
    return check.code;
}
