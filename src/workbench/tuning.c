#include "workbench/workbench.h"

#include "content/tunings.h"
#include "platform/text.h"

#include <string.h>

static const char *tuning_name(const PerchShell *shell) {
    return shell->preset >= 0 ? shell->plan.content.game->presets.items[shell->preset].name
           : shell->plan.overrides.tuning ? shell->plan.overrides.tuning
                                          : "default";
}

int perch_dev_tuning_files(const PerchDevTools *dev, PerchPath files[3]) {
    const PerchContent *content = &dev->shell->plan.content;
    const char *name = tuning_name(dev->shell);
    PerchPath shipped = perch_tunings_file_of(content->game, name);
    PerchPath under = shipped.text[0] ? shipped : perch_tunings_file_of(content->game, "default");
    int count = 0;
    if (strcmp(name, "-") == 0) {
        return 0;
    }
    files[count++] = perch_path_join(content->assets, under.text);
    if (content->skin) {
        files[count++] = perch_path_join(content->skin, under.text);
    }
    if (!shipped.text[0]) {
        files[count++] = perch_path_of(name);
    }
    return count;
}

bool perch_dev_read_tuning(const PerchDevTools *dev, PerchValues *values, PerchError *error) {
    PerchContent quiet = perch_content_quiet(&dev->shell->plan.content);
    const char *names[] = {"default", tuning_name(dev->shell)};
    PerchValues read = perch_fields_defaults(quiet.game->tunables);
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

static void pass_on_doubts(PerchDevTools *dev) {
    PerchRun *run = dev->ui.run;
    PerchValues before = run->tuning;
    PerchValues tuning = perch_tweaks_in_force(&dev->ui.tweaks, run);
    perch_run_retune(run, &tuning);
    perch_run_check_tuning(run, dev->shell->plan.content.warner);
    perch_run_retune(run, &before);
}

void perch_dev_reload_tuning(PerchDevTools *dev) {
    PerchDevUi *ui = &dev->ui;
    PerchFields tunables = ui->run->game->tunables;
    PerchValues filed = ui->tweaks.filed;
    PerchError error;
    bool ok = perch_dev_read_tuning(dev, &filed, &error);
    bool needs_restart = false;
    for (int i = 0; i < tunables.count; i++) {
        needs_restart |= filed.of[i] != ui->tweaks.filed.of[i] &&
                         filed.of[i] != ui->run->tuning.of[i] &&
                         perch_tunable_is_fixed(&tunables.items[i]);
    }
    int count = perch_tweaks_refile(&ui->tweaks, tunables, &filed);
    if (needs_restart && !ui->follows_replay) {
        ok = perch_dev_restart(dev, false, &error);
    }
    perch_dev_trouble(dev, PERCH_TROUBLE_TUNING, ok ? NULL : &error);
    if (count) {
        perch_notice_show(&dev->news, "%s",
                          perch_say_count(dev->news.language, count,
                                          "The tuning file has changed %d value",
                                          "The tuning file has changed %d values", count)
                              .text);
        pass_on_doubts(dev);
    }
}

// A skin's first copy of a shipped tuning begins as that one's text.
static bool read_old_text(const PerchPath *files, int count, bool is_shipped, PerchBytes *text,
                          PerchError *error) {
    for (int i = count - 1; i >= (is_shipped ? 0 : count - 1); i--) {
        if (perch_path_kind(files[i].text) != PERCH_PATH_MISSING) {
            return perch_file_read_text(files[i].text, text, error);
        }
    }
    return true;
}

static bool write_tuning(const PerchDevTools *dev, const PerchChanges *changes, PerchError *error) {
    const PerchGame *game = dev->shell->plan.content.game;
    PerchPath files[3];
    int count = perch_dev_tuning_files(dev, files);
    if (!count) {
        return PERCH_FAIL(error, PERCH_NOWHERE, "the tuning came from standard input");
    }
    const char *path = files[count - 1].text;
    bool is_shipped = perch_tunings_file_of(game, tuning_name(dev->shell)).text[0];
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

void perch_dev_save_tuning(PerchDevTools *dev) {
    PerchDevUi *ui = &dev->ui;
    PerchChanges unsaved = perch_tweaks_unsaved(&ui->tweaks, ui->run);
    PerchValues saved = ui->tweaks.filed;
    PerchError error;
    perch_changes_apply(&unsaved, &saved);
    if (perch_values_equal(ui->run->game->tunables, &saved, &ui->tweaks.filed)) {
        perch_notice_show(&dev->news, "Nothing has been changed in the panel");
    } else if (write_tuning(dev, &unsaved, &error)) {
        perch_tweaks_refile(&ui->tweaks, ui->run->game->tunables, &saved);
        perch_write_format(dev->shell->plan.out, "Saved %s\n",
                           perch_path_real(ui->tuning_file.text).text);
        perch_notice_show(&dev->news, "Saved %s", perch_path_name(ui->tuning_file.text));
        pass_on_doubts(dev);
    } else {
        perch_dev_report(dev, &error);
        perch_notice_show(&dev->news,
                          "Not saved. %s. With --tuning FILE it goes to a file of your own.",
                          perch_dev_text_of(&error).text);
    }
}
