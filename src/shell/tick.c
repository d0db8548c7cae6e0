// One tick in a window: the latch's input goes into the session, which steps the run and records
// it. Then come the sounds, the save and the scenes that its events call for.
#include "shell/shell.h"

#include "platform/timer.h"

static const int64_t SCENE_GUARD_NS = 500000000;

static PerchInput take_input(PerchShell *shell) {
    const PerchInput *last = &shell->session->run->input;
    PerchInput input = perch_latch_take(&shell->latch);
    if (shell->menu.depth) {
        input = (PerchInput){.pointer = last->pointer};
    }
    for (int player = 0; player < PERCH_MAX_PLAYERS; player++) {
        PerchPlayerInput *own = &input.of[player];
        own->is_in = shell->menu.depth ? last->of[player].is_in : own->is_in;
        // A key can stay down through a lively scene or into a new run. To the game it is a new
        // press.
        own->pressed |= own->held & ~last->of[player].held;
    }
    return input;
}

// Of a tick's rumbles for one player, the strongest is felt. Turning off flashes stops them too.
static void rumble(PerchShell *shell, const PerchRun *run) {
    float felt[PERCH_MAX_PLAYERS] = {0};
    for (const PerchEvent *event = run->events; event < run->events + run->event_count; event++) {
        int pad = event->type == PERCH_EVENT_RUMBLE && event->amount > felt[event->player]
                      ? perch_seats_pad_of(&shell->latch.seats, event->player)
                      : -1;
        if (pad >= 0 && shell->profile.settings.flashes && !shell->session->playback) {
            felt[event->player] = event->amount;
            perch_window_rumble(shell->window, pad, perch_min(event->amount, 1),
                                perch_round(perch_clamp(event->duration_ms, 1, 5000)));
        }
    }
}

// The only place where a tick reaches the outside, and only a final one does: a tick that is
// stepped again, as after a rewind, does not come through here.
static void follow_events(PerchShell *shell) {
    PerchRun *run = shell->session->run;
    const PerchScene *won = run->game->won;
    perch_speaker_play(&shell->speaker, run);
    rumble(shell, run);
    if (perch_shell_writes_save(shell)) {
        perch_profile_follow(&shell->profile, run);
    }
    if (won && perch_run_emitted(run, PERCH_EVENT_WON) && !shell->plan.replay &&
        !perch_menu_has(&shell->menu, won)) {
        perch_menu_push(&shell->menu, won);
        shell->scenes.deaf_until_ns = perch_timer_now() + SCENE_GUARD_NS;
    }
    for (int i = 0; i < run->event_count && !shell->plan.replay; i++) {
        if (run->events[i].type == PERCH_EVENT_SCENE) {
            perch_menu_push(&shell->menu, run->events[i].scene);
            shell->menu.stack[shell->menu.depth - 1].is_opened_by_game = true;
            shell->scenes.deaf_until_ns = perch_timer_now() + SCENE_GUARD_NS;
        }
    }
    if (run->level && run->level_tick == run->tick) {
        // A page fetches the levels ahead while this one is played.
        for (const PerchLevelExit *exit = run->level->exits; exit; exit = exit->next) {
            perch_file_fetch(exit->path);
        }
        shell->last_frame_ns = perch_timer_now(); // The game must not make up for loading.
        shell->profile.waited_ns = 0;
    }
}

// The next level cannot be had. The message stays on the screen, over a fresh start.
static void stop_at_failure(PerchShell *shell) {
    perch_shell_fail(shell, &shell->session->run->failure);
    if (shell->plan.content.export_folder) {
        perch_notice_show(&shell->notice, "The next level could not be loaded.");
    }
    shell->quitting |= shell->plan.ticks >= 0;
    perch_shell_end_run(shell);
    perch_shell_start_game(shell, true, (PerchMessage){0});
    perch_shell_pause(shell);
}

// A race stays on one course, so a later round is a new run. One against a link ends with its
// level.
static void follow_race(PerchShell *shell) {
    PerchRacing *racing = &shell->racing;
    unsigned news = perch_shell_follow_race(shell);
    uint64_t seed;
    if (shell->plan.replay) {
        return;
    }
    if (shell->plan.link && news & PERCH_LAP_ENDED) {
        racing->own = perch_laps_ended(&racing->laps)->result;
    }
    if (shell->plan.link && news & PERCH_LAP_ENDED &&
        (racing->own.is_finished || shell->session->run->next_level)) {
        perch_shell_go_to(shell, &PERCH_LINK_SCENE);
        shell->scenes.deaf_until_ns = perch_timer_now() + SCENE_GUARD_NS;
    } else if (news & PERCH_LAP_BEGAN && !shell->plan.content.game->maps &&
               perch_run_emitted(shell->session->run, PERCH_EVENT_ROUND) &&
               !shell->plan.overrides.has_seed && perch_shell_race_seed(shell, &seed)) {
        perch_shell_go_on_with_seed(shell, seed);
    }
}

void perch_shell_tick(PerchShell *shell) {
    const PerchRun *run = shell->session->run;
    int limit = shell->plan.ticks >= 0 ? shell->plan.ticks : PERCH_LAST_TICK;
    if (!shell->recordings.is_on) {
        perch_shell_begin_run(shell);
        follow_events(shell); // Those of `start`.
    }
    if (run->tick < limit && perch_session_is_ready(shell->session)) {
        PerchInput input = take_input(shell);
        input.from_save =
            shell->dev ? NULL : perch_save_changes_of_others(&shell->profile.save, run->state);
        perch_session_tick(shell->session, &input);
        if (run->failed) {
            stop_at_failure(shell);
            return;
        }
        follow_events(shell);
        follow_race(shell);
    }
    if (run->tick >= limit) {
        shell->quitting = true;
    } else if (shell->plan.replay && !shell->dev && shell->plan.ticks < 0 &&
               run->tick >= perch_session_length(shell->session)) {
        perch_shell_end_run(shell);
        perch_shell_go_to(shell, shell->plan.link ? &PERCH_LINK_SCENE : &PERCH_REPLAY_OVER_SCENE);
    }
}
