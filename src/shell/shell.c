#include "shell/shell.h"

#include "base/memory.h"
#include "content/home.h"
#include "content/languages.h"
#include "content/skin_warnings.h"
#include "output/messages.h"
#include "platform/system.h"
#include "platform/timer.h"
#include "replay/recorder.h"
#include "saves/last_run.h"

// Whoever starts an exported game with files or values of their own is making something with it.
static bool is_only_played(const PerchShellPlan *plan) {
    const PerchContent *content = &plan->content;
    return content->export_folder && !plan->hooks && !plan->overrides.map &&
           !plan->overrides.tuning && !perch_changes_any(&plan->overrides.sets) &&
           (!content->skin || content->is_project);
}

// Ends the recordings where the game crashed.
static void note_crash(void *user) {
    PerchShell *shell = user;
    PerchOutput *last_run = &shell->recordings.last_run;
    const PerchGame *game = shell->plan.content.game;
    if (shell->recordings.is_on) {
        perch_session_abandon(shell->session);
    } else if (shell->starting && !shell->plan.replay) { // The seed is what matters, then.
        perch_last_run_open(last_run, shell->profile.store.folder.text);
        if (last_run->open) {
            perch_record_start(&last_run->writer, shell->session->run, NULL);
            perch_record_stop(&last_run->writer, 1);
        }
    }
    perch_recordings_abandon(&shell->recordings, perch_report_warner(game->name));
    perch_writer_flush(shell->plan.out);
    perch_last_run_note_crash(last_run, game);
}

PerchShell *perch_shell_new(const PerchShellPlan *plan) {
    PerchShell *shell = perch_allocate(1, sizeof *shell);
    PerchWarner on_screen = {perch_shell_warn, shell};
    shell->plan = *plan;
    shell->plan.content.warner = is_only_played(plan) ? (PerchWarner){0} : on_screen;
    shell->profile.store = perch_store_open(plan->content.game, on_screen);
    shell->recordings = (PerchRecordings){&shell->plan.content,
                                          plan->record,
                                          plan->trace,
                                          .repeats_on_output = plan->hooks,
                                          .out = plan->out,
                                          .warner = on_screen,
                                          .failures = {perch_shell_fail, shell}};
    shell->hud.bindings = &shell->profile.settings.bindings;
    shell->hud.seats = &shell->latch.seats;
    shell->notice.language = plan->content.language;
    perch_laps_open(&shell->racing.laps);
    shell->menu.owner = shell;
    shell->menu.hud = &shell->hud;
    perch_system_on_crash(note_crash, shell);
    return shell;
}

// The one asked for, else the one last chosen, else the first.
static int first_preset(const PerchShell *shell) {
    const PerchShellPlan *plan = &shell->plan;
    const PerchGame *game = plan->content.game;
    if (plan->replay || plan->overrides.tuning) {
        return plan->replay ? -1 : perch_preset_find(game, plan->overrides.tuning);
    }
    int remembered = perch_preset_find(game, shell->profile.settings.tuning);
    return remembered >= 0 ? remembered : perch_preset_find(game, "default");
}

bool perch_shell_load(PerchShell *shell, PerchError *error) {
    const PerchShellPlan *plan = &shell->plan;
    const PerchGame *game = plan->content.game;
    if (!plan->replay) {
        perch_last_run_rescue(shell->profile.store.folder.text);
    }
    // In a page a replay is watched from within the game, so the player's settings hold.
    perch_profile_load_settings(&shell->profile, game,
                                !plan->replay || plan->link || PERCH_IN_PAGE);
    if (plan->content.language && !plan->keeps_language) {
        perch_languages_choose(plan->content.language, shell->profile.settings.language);
    }
    if (!perch_shell_load_rival(shell, error)) {
        return false;
    }
    if (plan->ghost && !plan->replay) {
        perch_shell_take_rivals_course(shell);
    }
    if (!perch_latch_start(&shell->latch, game, error) ||
        !perch_shell_open_session(shell, first_preset(shell), error)) {
        return false;
    }
    if (plan->replay && !perch_session_length(shell->session) && plan->ticks < 0) {
        return PERCH_FAIL(error, perch_place_of(plan->replay),
                          "it names no tick, so there is nothing to watch");
    }
    perch_skin_warn(&plan->content, shell->session->run->setup.level.text);
    return perch_assets_load(&plan->content, &shell->assets, error);
}

bool perch_shell_open_window(PerchShell *shell, PerchError *error) {
    const PerchGame *game = shell->plan.content.game;
    int icon = perch_assets_with_role(game, PERCH_ROLE_ICON);
    shell->window = perch_window_open(
        perch_say(perch_shell_language(shell), game->title ? game->title : game->name),
        icon >= 0 ? shell->assets.art[icon].image : NULL, perch_shell_look(shell), error);
    return shell->window;
}

static void finish_files(void *user) {
    PerchShell *shell = user;
    shell->quitting = shell->profile.store.is_closing = true;
    perch_recordings_end_unplayed(&shell->recordings, shell->session);
    perch_shell_end_run(shell);
    perch_shell_store(shell);
}

bool perch_shell_play(PerchShell *shell, PerchError *error) {
    const PerchShellPlan *plan = &shell->plan;
    if (!perch_speaker_open(&shell->speaker, &shell->assets, error) ||
        !perch_recordings_open(&shell->recordings, error)) {
        return false;
    }
    bool at_title = perch_shell_has_title(shell) && !plan->overrides.map && !plan->hooks;
    perch_shell_go_to(shell, at_title ? &PERCH_TITLE_SCENE : plan->link ? &PERCH_LINK_SCENE : NULL);
    shell->dev = plan->hooks ? plan->hooks->open(shell) : NULL;
    perch_shell_apply_settings(shell);
    shell->last_frame_ns = perch_timer_now();
    perch_system_on_exit(finish_files, shell);
    perch_window_loop(shell->window, perch_shell_frame, shell);
    perch_system_on_exit(NULL, NULL);
    finish_files(shell);
    return true;
}

void perch_shell_close(PerchShell *shell) {
    perch_system_on_crash(NULL, NULL);
    perch_recordings_abandon(&shell->recordings, shell->recordings.warner);
    perch_shell_tend_clip(shell, true);
    perch_race_close(&shell->racing.race);
    perch_laps_close(&shell->racing.laps);
    perch_profile_close(&shell->profile);
    perch_speaker_close(&shell->speaker);
    perch_window_close(shell->window);
    perch_assets_free(&shell->assets);
    perch_canvas_free(shell->canvas);
    perch_session_close(shell->demo);
    perch_session_close(shell->session);
    if (shell->dev) { // Last, since all the rest may point into code that it has loaded.
        shell->plan.hooks->close(shell->dev);
    }
    free(shell);
}
