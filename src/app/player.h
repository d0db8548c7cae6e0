// A game in a window, played or watched. Its jobs are split over four files:
//   command_play.c    opening and closing it all
//   player_runs.c     which run is on, with its tuning, save and recording
//   player_menus.c    the title, pause and options menus
//   player_frame.c    each frame: signals in, ticks, a picture out
#ifndef PERCH_APP_PLAYER_H
#define PERCH_APP_PLAYER_H

#include "app/assets.h"
#include "app/launch.h"
#include "app/outputs.h"
#include "app/save.h"
#include "app/settings.h"
#include "platform/window.h"
#include "run/clock.h"
#include "ui/menu.h"

typedef enum PerchScreen {
    PERCH_SCREEN_GAME,
    PERCH_SCREEN_TITLE,
    PERCH_SCREEN_PAUSE,
    PERCH_SCREEN_OPTIONS,
    PERCH_SCREEN_REPLAY_OVER,
    PERCH_SCREEN_COUNT,
} PerchScreen;

typedef struct PerchPlayer {
    PerchApp app; // A copy, whose warnings also appear on the screen.
    bool watching;
    PerchWindow *window;
    PerchAudio *audio; // NULL without a sound device.
    PerchAssets assets;
    PerchCanvas *canvas;

    PerchStore store; // Unused while watching.
    PerchSettings settings;
    bool settings_changed;
    PerchSave save;

    int preset; // -1 if there is no choice of tuning.
    PerchLaunch *launch;
    PerchSession session;
    bool begun; // The session has had its first tick.
    int runs_begun;
    bool replay_strayed;
    PerchLaunch demo; // Its `run` is NULL if there is none.
    PerchOutput recording, trace;

    PerchLatch latch;
    PerchVec2 pointer;
    PerchClock clock;
    int64_t last_frame_ns;
    bool unfocused;
    bool stale; // The picture has to be drawn again.

    PerchScreen screen;
    PerchScreen behind_options;
    int selected[PERCH_SCREEN_COUNT];
    char notice[256];
    int64_t notice_until_ns;

    bool quitting;
    bool failed; // An error has been printed.
} PerchPlayer;

// Sets up a run with the given preset, or as the command line says for -1, in place of any other.
// On failure the run before stays.
bool perch_player_load(PerchPlayer *player, int preset, PerchError *error);
// Ends the present run and puts a fresh one of the same tuning at tick 0.
void perch_player_restart(PerchPlayer *player);
void perch_player_tick(PerchPlayer *player);
// Finishes the recording and writes the save.
void perch_player_end_run(PerchPlayer *player);
// Prints an error that does not stop play but does show in the exit code.
void perch_player_fail(PerchPlayer *player, const PerchError *error);

void perch_player_go_to(PerchPlayer *player, PerchScreen screen);
// The menu of the present screen, which is not the game.
PerchMenu perch_player_menu(const PerchPlayer *player);
void perch_player_menu_point(PerchPlayer *player);
void perch_player_menu_press(PerchPlayer *player, PerchMenuKey key);
PerchWindowLook perch_player_look(const PerchPlayer *player);
// Passes the settings on to the window and the sound device.
void perch_player_apply_settings(PerchPlayer *player);
// Writes the save and the settings, if they have changed.
void perch_player_store(PerchPlayer *player);

// Shows a line of news for a few seconds.
void perch_player_notify(PerchPlayer *player, const char *text);
// One turn of the loop. False when it is time to stop.
bool perch_player_frame(void *player);

#endif
