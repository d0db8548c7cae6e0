// The frame loop. Each frame takes the window's events, runs the ticks that are due, and draws.
#include "shell/shell.h"

#include "content/demo.h"
#include "platform/system.h"
#include "platform/timer.h"

static const int64_t QUESTION_GUARD_NS = 700000000; // The player may be in the middle of a jump.

typedef enum State {
    PLAYING,
    SHOWING_DEMO, // Behind the title.
    IN_MENU,      // Time stands still.
    LOADING,      // It does too, while a page fetches a level.
    QUITTING,
} State;

static State state_of(const PerchShell *shell) {
    const PerchScene *scene = perch_menu_scene(&shell->menu);
    if (shell->quitting) {
        return QUITTING;
    }
    if (scene && (!scene->lively || shell->unfocused)) {
        return IN_MENU;
    }
    if (perch_shell_is_at_title(shell)) {
        return shell->demo && perch_session_is_ready(shell->demo) ? SHOWING_DEMO : IN_MENU;
    }
    return shell->new_game.is_waiting || !perch_session_is_ready(shell->session) ? LOADING
                                                                                 : PLAYING;
}

// Writes what is due, and takes in what other copies of the game have saved.
static void tend_save(PerchShell *shell) {
    PerchProfile *profile = &shell->profile;
    if (perch_profile_poll(profile) && perch_shell_is_at_title(shell)) {
        perch_shell_restart(shell, false); // The title shows the save through the run behind it.
    }
    if (perch_save_is_contested(&profile->save) && !shell->scenes.has_asked) {
        shell->scenes.has_asked = shell->stale = true;
        shell->scenes.deaf_until_ns = perch_timer_now() + QUESTION_GUARD_NS;
        perch_menu_push(&shell->menu, &PERCH_OTHER_SAVE_SCENE);
    } else if (profile->save.leftover && !shell->scenes.has_offered) {
        shell->scenes.has_offered = shell->stale = true;
        if (!shell->menu.depth && shell->session->run->tick) {
            shell->scenes.deaf_until_ns = perch_timer_now() + QUESTION_GUARD_NS;
        }
        perch_menu_push(&shell->menu, &PERCH_LEFTOVER_SCENE);
    }
}

static void tend_notice(PerchShell *shell) {
    PerchStore *store = &shell->profile.store;
    if (store->notice) {
        perch_notice_show(&shell->notice, "%s",
                          perch_say(perch_shell_language(shell), store->notice));
        store->notice = NULL;
    }
    shell->stale |= perch_notice_update(&shell->notice);
}

static void run_ticks(PerchShell *shell, State state, int64_t elapsed_ns, double speed) {
    shell->clock.speed = speed;
    shell->stale = true;
    int due =
        perch_clock_advance(&shell->clock, elapsed_ns, perch_window_refresh_ns(shell->window));
    for (; due > 0 && state_of(shell) == state; due--) {
        if (state == SHOWING_DEMO) {
            perch_demo_tick(shell->demo);
        } else if (shell->dev) {
            shell->plan.hooks->tick(shell->dev);
        } else {
            perch_shell_tick(shell);
        }
    }
}

static void show(PerchShell *shell, State state) {
    const PerchImage *picture =
        shell->dev ? shell->plan.hooks->draw(shell->dev)
                   : perch_shell_draw(
                         shell, state == LOADING ? 1 : perch_clock_blend(&shell->clock), false);
    if (state == LOADING) {
        perch_look_notice(perch_look_of(shell->session->run, shell->canvas),
                          perch_say(perch_shell_language(shell), "Loading…"));
    }
    int64_t began = perch_timer_now();
    perch_window_show(shell->window, picture);
    shell->present_ns = perch_timer_now() - began;

    const PerchScene *scene = perch_menu_scene(&shell->menu);
    bool takes_tab =
        scene ? scene == &PERCH_REBIND_SCENE : perch_latch_binds(&shell->latch, PERCH_KEY_TAB);
    perch_window_set_status(
        shell->window,
        (PerchWindowStatus){
            shell->profile.store.folder.text, scene != NULL,
            perch_menu_has(&shell->menu, &PERCH_PAUSE_SCENE), takes_tab, state == LOADING,
            perch_shell_wants_text(shell), scene || shell->plan.content.game->uses_wheel,
            shell->hud.hidden_actions, scene && shell->hud.touch_size > 0 ? &shell->menu : NULL,
            perch_shell_language(shell), shell->plan.replay});
    shell->stale = false;
}

bool perch_shell_frame(void *user) {
    PerchShell *shell = user;
    const PerchShellHooks *hooks = shell->plan.hooks;

    perch_window_poll(shell->window, hooks ? hooks->handle : perch_shell_handle,
                      hooks ? (void *)shell->dev : shell);
    shell->quitting |= perch_system_stop_requested();
    double pace = hooks ? hooks->update(shell->dev) : 1;

    int64_t now = perch_timer_now();
    int64_t elapsed_ns = now - shell->last_frame_ns - shell->profile.waited_ns;
    shell->last_frame_ns = now;
    shell->profile.waited_ns = 0;
    elapsed_ns = elapsed_ns > 0 ? elapsed_ns : 0;
    if (perch_shell_writes_save(shell)) {
        tend_save(shell);
    }

    State state = pace > 0 ? state_of(shell) : IN_MENU;
    switch (state) {
    case PLAYING:
        run_ticks(shell, state, elapsed_ns, pace * shell->profile.settings.speed / 100);
        break;
    case SHOWING_DEMO: run_ticks(shell, state, elapsed_ns, 1); break;
    case LOADING:
        if (shell->new_game.is_waiting) {
            perch_shell_start_game(shell, shell->new_game.continues, shell->new_game.message);
        }
        shell->stale = true;
        break;
    case IN_MENU:
    case QUITTING: break;
    }

    perch_shell_tend_clip(shell, false);
    tend_notice(shell);
    perch_shell_follow_typing(shell);
    if (shell->stale) {
        show(shell, state);
    }
    perch_speaker_follow(&shell->speaker, shell->session->run, state == PLAYING);
    // Whoever follows these as they come should not have to wait for a buffer to fill.
    perch_writer_flush(shell->plan.out);
    if (shell->recordings.trace.open) {
        perch_writer_flush(&shell->recordings.trace.writer);
    }
    return !shell->quitting;
}
