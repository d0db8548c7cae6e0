#include "app/dev/dev.h"

#include "app/tunings.h"

#include <string.h>

static const char *tuning_name(const PerchPlayer *player) {
    return player->preset >= 0          ? player->app.game->presets.items[player->preset].name
           : player->app.options.tuning ? player->app.options.tuning
                                        : "default";
}

int perch_dev_tuning_files(const PerchDev *dev, PerchPath files[3]) {
    const PerchApp *app = &dev->player->app;
    const char *name = tuning_name(dev->player);
    PerchPath shipped = perch_tunings_file_of(app->game, name);
    PerchPath under = shipped.text[0] ? shipped : perch_tunings_file_of(app->game, "default");
    int count = 0;
    if (strcmp(name, "-") == 0) {
        return 0;
    }
    files[count++] = perch_path_format("%s/%s", app->asset_folder, under.text);
    if (app->options.assets) {
        files[count++] = perch_path_format("%s/%s", app->options.assets, under.text);
    }
    if (!shipped.text[0]) {
        files[count++] = perch_path_format("%s", name);
    }
    return count;
}

bool perch_dev_read_tuning(const PerchDev *dev, PerchValues *values, PerchError *error) {
    PerchApp quiet = dev->player->app;
    const char *names[] = {"default", tuning_name(dev->player)};
    PerchValues read = perch_fields_defaults(quiet.game->tunables);
    quiet.warner = (PerchWarner){0};
    if (strcmp(names[1], "-") == 0) {
        return true;
    }
    for (int i = 0; i < 2; i++) {
        PerchChanges changes;
        if (!perch_tunings_read(&quiet, names[i], NULL, PERCH_NOWHERE, &changes, error)) {
            return false;
        }
        perch_changes_apply(&changes, &read);
    }
    *values = read;
    return true;
}

static void pass_on_doubts(PerchDev *dev) {
    PerchRun *run = dev->bench.run;
    PerchValues before = run->tuning;
    PerchValues tuning = perch_dials_in_force(&dev->bench.dials, run);
    perch_run_retune(run, &tuning);
    perch_run_check_tuning(run, dev->player->app.warner);
    perch_run_retune(run, &before);
}

void perch_dev_reload_tuning(PerchDev *dev) {
    PerchBench *bench = &dev->bench;
    PerchFields tunables = bench->run->game->tunables;
    PerchValues filed = bench->dials.filed;
    PerchError error;
    bool sound = perch_dev_read_tuning(dev, &filed, &error);
    bool needs_restart = false;
    for (int i = 0; i < tunables.count; i++) {
        needs_restart |= filed.of[i] != bench->dials.filed.of[i] &&
                         filed.of[i] != bench->run->tuning.of[i] &&
                         perch_tunable_is_fixed(&tunables.items[i]);
    }
    int count = perch_dials_refile(&bench->dials, tunables, &filed);
    if (needs_restart && !bench->follows_replay) {
        sound = perch_dev_restart(dev, false, &error);
    }
    perch_dev_trouble(dev, PERCH_TROUBLE_TUNING, sound ? NULL : &error);
    if (count) {
        perch_dev_tell(dev, "The tuning file has changed %d value%s", count, count > 1 ? "s" : "");
        pass_on_doubts(dev);
    }
}

// A skin's first copy of a shipped tuning begins as that one's text.
static bool read_old_text(const PerchPath *files, int count, bool is_shipped, PerchBytes *text,
                          PerchError *error) {
    for (int i = count - 1; i >= (is_shipped ? 0 : count - 1); i--) {
        if (perch_path_kind(files[i].text) != PERCH_PATH_MISSING) {
            return perch_app_read_text(files[i].text, text, error);
        }
    }
    return true;
}

static bool write_tuning(const PerchDev *dev, const PerchChanges *changes, PerchError *error) {
    const PerchGame *game = dev->player->app.game;
    PerchPath files[3];
    int count = perch_dev_tuning_files(dev, files);
    if (!count) {
        return PERCH_FAIL(error, PERCH_NOWHERE, "the tuning came from standard input");
    }
    const char *path = files[count - 1].text;
    bool is_shipped = perch_tunings_file_of(game, tuning_name(dev->player)).text[0];
    PerchBytes old = {0};
    PerchBytes text = {0};
    bool done =
        read_old_text(files, count, is_shipped, &old, error) &&
        perch_tuning_rewrite(game->tunables, perch_bytes_span(old), path, changes, &text, error) &&
        perch_folder_make(perch_path_folder(path).text, error) &&
        perch_file_replace(path, text.data, text.size, error);
    perch_bytes_free(&old);
    perch_bytes_free(&text);
    return done;
}

void perch_dev_save_tuning(PerchDev *dev) {
    PerchBench *bench = &dev->bench;
    PerchChanges unsaved = perch_dials_unsaved(&bench->dials, bench->run);
    PerchValues saved = bench->dials.filed;
    PerchError error;
    perch_changes_apply(&unsaved, &saved);
    if (perch_values_equal(bench->run->game->tunables, &saved, &bench->dials.filed)) {
        perch_dev_tell(dev, "Nothing has been changed in the panel");
    } else if (write_tuning(dev, &unsaved, &error)) {
        perch_dials_refile(&bench->dials, bench->run->game->tunables, &saved);
        perch_write_format(dev->player->app.out, "Saved %s\n",
                           perch_path_real(bench->tuning_file.text).text);
        perch_dev_tell(dev, "Saved %s", perch_path_name(bench->tuning_file.text));
        pass_on_doubts(dev);
    } else {
        perch_app_fail(&dev->player->app, &error);
        perch_dev_tell(dev, "Not saved. %s. With --tuning FILE it goes to a file of your own.",
                       perch_dev_text_of(&error).text);
    }
}
