#include "app/player.h"

#include "app/demo.h"
#include "platform/system.h"
#include "platform/timer.h"

void perch_player_notify(PerchPlayer *player, const char *text) {
    perch_span_copy(perch_span_of(text), player->notice, sizeof player->notice);
    player->notice_until_ns = perch_timer_now() + INT64_C(4000000000);
    player->stale = true;
}

static void take_screenshot(PerchPlayer *player) {
    PerchPath folder = player->store.folder.text[0]
                           ? perch_path_format("%s/screenshots", player->store.folder.text)
                           : perch_path_format(".");
    PerchPath path;
    int number = 1;
    do {
        path = perch_path_format("%s/%s-%04d.png", folder.text, player->app.game->name, number++);
    } while (perch_path_kind(path.text) != PERCH_PATH_MISSING);
    PerchError error;
    if (perch_folder_make(folder.text, &error) &&
        perch_output_png(perch_canvas_image(player->canvas), path.text, &error)) {
        perch_write_format(player->app.out, "Screenshot: %s\n", path.text);
        perch_player_notify(player, perch_path_format("Saved %s", perch_path_name(path.text)).text);
    } else {
        player->app.warner.warn(player->app.warner.user, &error);
    }
    player->last_frame_ns = perch_timer_now(); // The game must not lurch on for the time it took.
}

static void toggle_fullscreen(PerchPlayer *player) {
    player->settings.fullscreen = !player->settings.fullscreen;
    player->settings_changed = true;
    perch_player_apply_settings(player);
}

static void pause_game(PerchPlayer *player) {
    if (player->screen == PERCH_SCREEN_GAME) {
        perch_player_go_to(player, PERCH_SCREEN_PAUSE);
    }
}

// Deals with a press of one of the engine's own keys. A game that binds one takes it over.
static bool handle_hotkey(PerchPlayer *player, int control) {
    bool pauses =
        control == PERCH_KEY_ESCAPE || control == PERCH_KEY_P || control == PERCH_PAD_START;
    if (player->latch.actions_of[control]) {
        return false;
    }
    if (control == PERCH_KEY_F11) {
        toggle_fullscreen(player);
    } else if (control == PERCH_KEY_F12) {
        take_screenshot(player);
    } else if (pauses && player->screen == PERCH_SCREEN_GAME) {
        pause_game(player);
    } else if (pauses && player->screen == PERCH_SCREEN_PAUSE) {
        perch_player_menu_press(player, PERCH_MENU_BACK);
    } else {
        return false;
    }
    return true;
}

static void handle_control(PerchPlayer *player, PerchSignal signal) {
    PerchMenuKey key = perch_menu_key(signal.control);
    bool in_menu = player->screen != PERCH_SCREEN_GAME;
    if (!signal.down) {
        perch_latch_control(&player->latch, signal.control, false);
    } else if (signal.repeat) {
        if (in_menu && key >= PERCH_MENU_UP && key <= PERCH_MENU_RIGHT) {
            perch_player_menu_press(player, key);
        }
    } else if (!handle_hotkey(player, signal.control)) {
        if (in_menu) {
            perch_player_menu_press(player, key);
        } else {
            perch_latch_control(&player->latch, signal.control, true);
        }
    }
}

static void handle_signal(void *user, PerchSignal signal) {
    PerchPlayer *player = user;
    switch (signal.kind) {
    case PERCH_SIGNAL_CONTROL: handle_control(player, signal); break;
    case PERCH_SIGNAL_POINTER:
        player->pointer = signal.position;
        perch_latch_point(&player->latch, signal.position);
        if (player->screen != PERCH_SCREEN_GAME) {
            perch_player_menu_point(player);
        }
        break;
    case PERCH_SIGNAL_AXIS:
        perch_latch_axis(&player->latch, (PerchPadAxis)signal.control, signal.value);
        break;
    case PERCH_SIGNAL_FOCUS_LOST:
        player->unfocused = true;
        perch_latch_release_all(&player->latch);
        pause_game(player);
        break;
    case PERCH_SIGNAL_FOCUS_GAINED: player->unfocused = false; break;
    case PERCH_SIGNAL_PAD_LOST: pause_game(player); break;
    case PERCH_SIGNAL_EXPOSED: player->stale = true; break;
    case PERCH_SIGNAL_TOGGLE_FULLSCREEN: toggle_fullscreen(player); break;
    case PERCH_SIGNAL_CLOSE: player->quitting = true; break;
    }
}

static bool is_at_title(const PerchPlayer *player) {
    PerchScreen screen = player->screen;
    return (screen == PERCH_SCREEN_OPTIONS ? player->behind_options : screen) == PERCH_SCREEN_TITLE;
}

static void advance(PerchPlayer *player) {
    int64_t now = perch_timer_now();
    int64_t elapsed = now - player->last_frame_ns;
    player->last_frame_ns = now;
    if (player->notice[0] && now > player->notice_until_ns) {
        player->notice[0] = '\0';
        player->stale = true;
    }
    bool demo = player->screen == PERCH_SCREEN_TITLE && player->demo.run && !player->unfocused;
    if (!demo && player->screen != PERCH_SCREEN_GAME) {
        return;
    }
    player->stale = true;
    int ticks =
        perch_clock_advance(&player->clock, elapsed, perch_window_refresh_ns(player->window));
    for (; ticks > 0 && !player->quitting; ticks--) {
        if (demo) {
            perch_demo_tick(&player->demo);
        } else if (player->screen == PERCH_SCREEN_GAME) {
            perch_player_tick(player);
        }
    }
}

static void draw(PerchPlayer *player) {
    PerchRun *run = player->launch->run;
    PerchTheme theme = player->app.game->theme;
    bool title = is_at_title(player);
    bool over = player->quitting || player->screen == PERCH_SCREEN_REPLAY_OVER;
    PerchShot shot = {player->canvas, player->assets.art,
                      over ? 1 : perch_clock_blend(&player->clock), !player->settings.flashes,
                      title};
    perch_run_draw(title && player->demo.run ? player->demo.run : run, shot);
    if (player->screen == PERCH_SCREEN_TITLE) {
        perch_run_draw_title(run, shot);
    } else if (player->screen == PERCH_SCREEN_PAUSE || player->screen == PERCH_SCREEN_OPTIONS) {
        perch_draw_box(player->canvas, perch_canvas_visible(player->canvas),
                       (PerchColor){10, 8, 24, 130});
    }
    if (player->screen != PERCH_SCREEN_GAME) {
        PerchMenu menu = perch_player_menu(player);
        perch_menu_draw(&menu, player->canvas, theme);
    }
    if (player->notice[0]) {
        perch_notice_draw(player->notice, player->canvas, theme);
    }
}

bool perch_player_frame(void *user) {
    PerchPlayer *player = user;
    perch_window_poll(player->window, handle_signal, player);
    player->quitting = player->quitting || perch_system_stop_requested();
    advance(player);
    if (player->audio) {
        perch_audio_keep_music(player->audio, perch_run_music(player->launch->run));
    }
    if (player->stale) {
        draw(player);
        perch_window_show(player->window, perch_canvas_image(player->canvas));
        player->stale = false;
    }
    // Whoever follows these as they come should not have to wait for a buffer to fill.
    perch_writer_flush(player->app.out);
    if (player->trace.open) {
        perch_writer_flush(&player->trace.writer);
    }
    return !player->quitting;
}
