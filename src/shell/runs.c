// Which run is on, and how the next begins.
#include "shell/shell.h"

#include "content/demo.h"
#include "output/messages.h"
#include "platform/system.h"
#include "replay/recorder.h"
#include "run/carry.h"

void perch_shell_warn(void *user, const PerchError *warning) {
    PerchShell *shell = user;
    const char *name = perch_path_name(warning->file);
    perch_report(shell->plan.content.game->name, "warning", warning);
    perch_notice_show(&shell->notice, "%s%s%s", name, name[0] ? ": " : "", warning->cause);
}

void perch_shell_fail(void *user, const PerchError *error) {
    PerchShell *shell = user;
    perch_writer_flush(shell->plan.out);
    perch_report(shell->plan.content.game->name, "error", error);
    perch_notice_show(&shell->notice, "%s", error->cause);
    shell->failed = true;
}

void perch_shell_go_to(PerchShell *shell, const PerchScene *root) {
    perch_menu_reset(&shell->menu, root);
    shell->stale = true;
}

void perch_shell_store(PerchShell *shell) {
    PerchOutput *last_run = &shell->recordings.last_run;
    if (last_run->open) {
        if (PERCH_IN_PAGE) { // It is downloaded while paused, and must reach up to the pause.
            perch_record_values(&last_run->writer, shell->session->run);
        }
        perch_writer_flush(&last_run->writer);
    }
    perch_profile_write(&shell->profile, shell->plan.content.game);
}

void perch_shell_begin_run(PerchShell *shell) {
    // In a page, the player's own game waits behind a link's with that file open.
    bool is_kept = !shell->plan.replay && !(PERCH_IN_PAGE && shell->plan.link);
    perch_recordings_begin(&shell->recordings, shell->session,
                           is_kept ? shell->profile.store.folder.text : "");
}

void perch_shell_end_run(PerchShell *shell) {
    PerchSession *session = shell->session;
    if (!shell->recordings.is_on) {
        return;
    }
    if (shell->dev) {
        shell->plan.hooks->ending(shell->dev);
    }
    int last = shell->plan.ticks >= 0 ? shell->plan.ticks : perch_session_length(session);
    perch_recordings_end(&shell->recordings, session,
                         !session->playback || session->run->tick >= last);
    perch_shell_store(shell);
}

static bool find_saved_level(PerchShell *shell, const char *name, PerchPath *path,
                             PerchError *error) {
    return perch_levels_find_saved(perch_session_levels(shell->session), name, path) ||
           PERCH_FAIL(error, PERCH_NOWHERE,
                      "no level \"%s\" comes with %s, and \"renamed\" gives it no successor", name,
                      shell->plan.content.game->name);
}

static bool load_saved_level(PerchShell *shell, PerchSetup *setup) {
    PerchError trouble;
    if (find_saved_level(shell, shell->profile.save.mine.level.text, &setup->level, &trouble) &&
        perch_levels_get(setup->levels, setup->level.text, setup->seed, &trouble)) {
        return true;
    }
    perch_warner_say(shell->plan.content.warner, (PerchPlace){trouble.file, trouble.line},
                     "the saved game goes on from the first level: %s", trouble.cause);
    perch_notice_show(&shell->notice, "Your level is gone, so you go on from the first.");
    return false;
}

// Gives a setup the saved carry and, if the game continues, the saved level.
static void resume(PerchShell *shell, bool continues, PerchSetup *setup) {
    PerchSave *save = &shell->profile.save;
    continues = continues && !shell->plan.content.game->never_continues;
    perch_save_resume(save, continues, shell->profile.carry);
    setup->carry = shell->profile.carry;
    shell->scenes.has_asked = false;
    bool has_level = continues && save->mine.level.text[0];
    if (has_level && save->mine.has_seed && !shell->plan.overrides.has_seed) {
        setup->seed = save->mine.seed;
    }
    save->keeps_place = has_level && !load_saved_level(shell, setup);
    if (!has_level || save->keeps_place) {
        perch_content_find_level(&shell->plan.content, NULL, &setup->level, &(PerchError){0});
    }
}

static void go_to_level_select(PerchShell *shell, PerchSetup *setup) {
    PerchError trouble;
    PerchPath path;
    if (find_saved_level(shell, shell->plan.content.game->level_select, &path, &trouble) &&
        perch_levels_get(setup->levels, path.text, setup->seed, &trouble)) {
        setup->level = path;
    } else {
        perch_shell_warn(shell, &trouble);
    }
}

static void start_clock(PerchShell *shell) {
    PerchFrameRules rules = shell->session->run->rules;
    shell->clock = perch_clock_start(rules.tick_rate, rules.catch_up_ms);
    shell->stale = true;
}

static void begin_with(PerchShell *shell, PerchSetup *setup) {
    const PerchRun *run = shell->session->run;
    if (shell->dev) {
        shell->plan.hooks->starting(shell->dev, setup);
    }
    shell->new_game.is_waiting = shell->new_game.selects_level = false;
    shell->starting = true;
    perch_session_restart(shell->session, setup);
    shell->starting = false;
    if (run->failed) { // Only a level that is made in code can fail here.
        perch_shell_fail(shell, &run->failure);
        shell->quitting = true;
    }
    perch_shell_follow_race(shell);
    start_clock(shell);
}

void perch_shell_restart(PerchShell *shell, bool continues) {
    const PerchOverrides *overrides = &shell->plan.overrides;
    perch_shell_end_run(shell);
    PerchSetup setup = shell->session->run->setup;
    if (!shell->plan.replay &&
        (overrides->has_seed || !perch_shell_race_seed(shell, &setup.seed))) {
        setup.seed = overrides->has_seed ? overrides->seed : perch_system_fresh_seed();
    }
    if (perch_shell_reads_save(shell)) {
        resume(shell, continues, &setup);
    }
    if (shell->new_game.selects_level) {
        go_to_level_select(shell, &setup);
    }
    begin_with(shell, &setup);
}

void perch_shell_go_on_with_seed(PerchShell *shell, uint64_t seed) {
    const PerchRun *run = shell->session->run;
    perch_shell_end_run(shell);
    PerchSetup setup = run->setup;
    perch_carry_copy(run->game->carry, run->crossing, run->state);
    setup.carry = run->crossing;
    setup.seed = seed;
    begin_with(shell, &setup);
    perch_latch_release_all(&shell->latch); // The press that asked for the round is spent.
    perch_latch_take(&shell->latch);
}

void perch_shell_send(PerchShell *shell, PerchMessage message) {
    perch_shell_go_to(shell, NULL);
    perch_latch_tap(&shell->latch, message.taps);
    perch_latch_type(&shell->latch, message.typed);
}

static bool has_fetched(PerchShell *shell, const char *name) {
    PerchPath level;
    return !find_saved_level(shell, name, &level, &(PerchError){0}) || perch_file_fetch(level.text);
}

void perch_shell_select_level(PerchShell *shell) {
    shell->new_game.selects_level = true;
    perch_shell_start_game(shell, true, (PerchMessage){0});
}

void perch_shell_start_game(PerchShell *shell, bool continues, PerchMessage message) {
    perch_shell_go_to(shell, NULL);
    bool selects_level = shell->new_game.selects_level;
    shell->new_game = (PerchNewGame){true, continues, message, selects_level};
    if (PERCH_IN_PAGE && continues) {
        PerchSave *save = &shell->profile.save;
        perch_save_refresh(save); // With no title, it has not been read yet.
        if ((perch_save_has_progress(save) && !has_fetched(shell, save->filed.level.text)) ||
            (selects_level && !has_fetched(shell, shell->plan.content.game->level_select))) {
            return;
        }
    }
    perch_shell_restart(shell, continues);
    perch_latch_take(&shell->latch); // Any press that waits was meant for the run before.
    shell->latch.typed[0] = '\0';
    perch_shell_send(shell, message);
}

static void note_miss(void *user, const PerchMiss *miss) {
    PerchShell *shell = user;
    if (!shell->strayed && !shell->plan.link) { // A link's own scene has said so.
        PerchError message;
        perch_miss_describe(shell->session->playback->replay, miss, &message);
        perch_shell_warn(shell, &message);
    }
    shell->strayed = true;
}

void perch_shell_adopt(PerchShell *shell, PerchSession *session) {
    shell->racing.laps.previous.level = shell->racing.laps.current.level = NULL;
    perch_session_close(shell->session);
    perch_session_close(shell->demo);
    perch_canvas_free(shell->canvas);
    shell->session = session;
    shell->demo = NULL;
    shell->canvas = perch_run_new_canvas(session->run, shell->plan.kernels);
    shell->speaker.level_sounds = 0;
    session->event_log = shell->plan.event_log;
    session->missed = note_miss;
    session->user = shell;
    start_clock(shell);
}

bool perch_shell_open_session(PerchShell *shell, int preset, PerchError *error) {
    const PerchContent *content = &shell->plan.content;
    PerchOverrides overrides = shell->plan.overrides;
    overrides.tuning = preset >= 0 ? content->game->presets.items[preset].name : overrides.tuning;
    PerchSession *session = perch_session_load(content, shell->plan.replay, &overrides, error);
    if (!session || !perch_session_check_names(session, error)) {
        perch_session_close(session);
        return false;
    }
    perch_shell_end_run(shell);
    perch_shell_adopt(shell, session);
    shell->preset = preset;
    if (perch_shell_reads_save(shell)) {
        PerchPath name = perch_tunings_name_of(content, &session->run->tuning);
        perch_profile_open_save(&shell->profile, content->game, name.text);
        shell->scenes.has_offered = false;
        if (content->game->draw_title) {
            shell->demo = perch_demo_open(content, name.text, session->run);
        }
    }
    // With no title to ask on, a game goes on from its save. The workbench starts at the start.
    if (!content->game->draw_title && perch_shell_writes_save(shell)) {
        perch_shell_start_game(shell, true, (PerchMessage){0});
    } else {
        perch_shell_restart(shell, false);
    }
    return true;
}
