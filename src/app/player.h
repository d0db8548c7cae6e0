// A game in a window, played or watched. Its jobs are split over these files:
//   command_play.c       opening and closing it all
//   player_runs.c        which run is on, with its tuning
//   player_saves.c       when the save is read and written, and the questions about it
//   player_files.c       its recordings and its trace
//   player_sound.c       opening the sound device, and playing what the run emits
//   player_frame.c       each frame: ticks, and a picture out
//   player_signals.c     where each key and click goes
//   player_menus.c       working the stack of scenes
//   player_scenes.c      the title, the pause menu and the end of a replay
//   player_options.c     the options, and putting settings into effect
//   player_controls.c    choosing the controls
// With --dev, the files in dev/ run the frames in its place, out of the same parts.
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

extern const PerchScene PERCH_TITLE_SCENE, PERCH_PAUSE_SCENE, PERCH_REPLAY_OVER_SCENE;
extern const PerchScene PERCH_NEW_GAME_SCENE;   // Asks before saved progress is replaced.
extern const PerchScene PERCH_OTHER_SAVE_SCENE; // Asks before another copy's is.
extern const PerchScene PERCH_OPTIONS_SCENE, PERCH_CONTROLS_SCENE;
extern const PerchScene PERCH_REBIND_SCENE; // Waits for a control.

typedef struct PerchPlayer PerchPlayer;

// How the workbench takes part. A table, so that a build can leave the workbench out.
typedef struct PerchDevHooks {
    bool (*open)(PerchPlayer *player, PerchError *error); // Once there is a window.
    void (*close)(PerchPlayer *player);
    bool (*frame)(void *player);
    void (*starting)(PerchPlayer *player); // A run's setup is settled, and it is about to start.
    void (*ending)(PerchPlayer *player);   // Its last values are about to be recorded.
    PerchWindowLook (*look)(const PerchPlayer *player, PerchWindowLook plain);
} PerchDevHooks;

extern const PerchDevHooks PERCH_DEV_HOOKS;

struct PerchPlayer {
    // A copy. Its warnings are for whoever makes the game, and appear on the screen unless it has
    // been exported. Those of `tell` are for whoever plays it.
    PerchApp app;
    PerchWarner tell;
    bool watching;
    PerchWindow *window;
    PerchAudio *audio; // NULL without a sound device.
    PerchAssets assets;
    int level_sounds_loaded;
    PerchCanvas *canvas;

    PerchStore store; // Unused while watching.
    PerchSettings settings, filed_settings;
    bool settings_unwritten;
    PerchSave save;
    int64_t next_write_ns, next_glance_ns;
    bool was_asked; // In this run, about another copy's save.

    int preset; // -1 if there is no choice of tuning.
    PerchLaunch *launch;
    PerchSession session;
    bool continuing; // For perch_player_restart: go on from the saved progress.
    bool starting;   // Inside the game's first `start`.
    bool begun;      // The session has had its first tick.
    int runs_begun;
    bool replay_strayed;
    PerchLaunch demo; // Its `run` is NULL if there is none.
    PerchOutput recording, trace, last_run;

    PerchLatch latch;
    PerchVec2 pointer;
    int64_t pointer_until_ns; // Until when a mouse or finger counts as in use.
    PerchClock clock;
    int64_t last_frame_ns;
    bool unfocused;
    bool stale; // The picture has to be drawn again.

    PerchMenu menu;
    PerchHud hud;
    const PerchScene *settled; // The top scene when the menu was last settled.
    int64_t deaf_until_ns;     // Menus ignore keys until then.
    PerchVec2 clicked_at;      // Where a click last changed the scene.
    int64_t doubles_until_ns;  // Until when another there only makes it a double click.
    int rebinding;             // The action that waits for a control.
    uint32_t taps_if_sure;     // For the new game that the player is being asked about.
    char notice[256];
    int64_t notice_until_ns;

    bool quitting;
    bool failed; // An error has been printed.

    const PerchDevHooks *hooks; // NULL without --dev.
    struct PerchDev *dev;       // NULL until they have opened it.
};

// Sets up a run with the given preset, or as the command line says for -1, in place of any other.
// On failure the run before stays.
bool perch_player_load(PerchPlayer *player, int preset, PerchError *error);
// Ends the present run and puts a fresh one of the same tuning at tick 0.
void perch_player_restart(PerchPlayer *player);
// Puts the run at tick 0 of its setup as that stands.
void perch_player_rewind(PerchPlayer *player);
// Takes over a launch from malloc and a canvas for it, and frees those before.
void perch_player_adopt(PerchPlayer *player, PerchLaunch *launch, PerchCanvas *canvas);
// Closes and frees a launch from malloc. NULL is fine.
void perch_player_drop_launch(PerchLaunch *launch);
// Opens the run's files and records its start. The first tick does this, unless it has been done.
void perch_player_begin(PerchPlayer *player);
void perch_player_tick(PerchPlayer *player);
// Plays the sounds of the last tick.
void perch_player_sound(PerchPlayer *player);
// Opens the sound device and loads the sounds. It is no failure if there is no device.
bool perch_player_open_sound(PerchPlayer *player, PerchError *error);
// Gives the sound device those that maps have named since the last call.
void perch_player_load_level_sounds(PerchPlayer *player);
// Finishes the recording and writes the save.
void perch_player_end_run(PerchPlayer *player);
// For perch_system_on_crash: ends the recordings where the game crashed.
void perch_player_crashed(void *player);
// Prints an error that does not stop play but does show in the exit code.
void perch_player_fail(PerchPlayer *player, const PerchError *error);

bool perch_player_reads_save(const PerchPlayer *player);
// Whether the save holds progress to go on from.
bool perch_player_can_continue(const PerchPlayer *player);
// Whether this run's progress is held back, because another copy has saved its own.
bool perch_player_is_contested(const PerchPlayer *player);
// Gives the run's setup the saved carry and, when continuing, the saved level.
void perch_player_choose_start(PerchPlayer *player);
// After each tick.
void perch_player_follow_save(PerchPlayer *player);
// Often: writes what is due, and takes in what other copies have written.
void perch_player_tend_save(PerchPlayer *player);
void perch_player_write_save(PerchPlayer *player);

bool perch_player_has_title(const PerchPlayer *player);
// Whether the title is open, on top or under other scenes.
bool perch_player_is_at_title(const PerchPlayer *player);
// Whether this sitting can continue from saved progress, or replace it.
bool perch_player_has_progress(const PerchPlayer *player);
// Closes every scene, and opens `root`, if given, as one that Escape does not close.
void perch_player_go_to(PerchPlayer *player, const PerchScene *root);
// Restarts, closes every scene, and taps actions in the first tick.
void perch_player_start_game(PerchPlayer *player, bool continuing, uint32_t taps);
// Opens the pause menu, unless some scene is open.
void perch_player_pause(PerchPlayer *player);
// Opens the game's `won` scene, if that is called for.
void perch_player_show_won(PerchPlayer *player);
// Does what scenes have asked for, and brings the top one's rows up to date.
void perch_player_settle_menu(PerchPlayer *player);
// These two do nothing while no scene is open.
void perch_player_menu_point(PerchPlayer *player);
void perch_player_menu_press(PerchPlayer *player, PerchMenuKey key);
// Plays the menu's sound, and has it drawn again.
void perch_player_respond(PerchPlayer *player);
// Answers PERCH_REBIND_SCENE.
void perch_player_rebind(PerchPlayer *player, int control);

PerchWindowLook perch_player_look(const PerchPlayer *player);
// Passes the settings on to the window, the latch and the sound device.
void perch_player_apply_settings(PerchPlayer *player);
// Applies settings that the player has changed, and writes them.
void perch_player_change_settings(PerchPlayer *player);
// At a break in play: writes the save, and brings the last run's replay up to date.
void perch_player_store(PerchPlayer *player);

// The handler of the window's signals.
void perch_player_handle(void *player, PerchSignal signal);
// The input for the next tick: none while a scene is open.
PerchInput perch_player_take_input(PerchPlayer *player);
// Shows a line of news for a few seconds.
void perch_player_notify(PerchPlayer *player, const char *text);
// Writes a picture into the data folder.
void perch_player_screenshot(PerchPlayer *player, const PerchImage *picture);
// The parts of a frame: the ticks that are due, each by a call of `tick`, with time passing `pace`
// times as fast; a picture on the canvas; and the rest, which is false when it is time to stop.
void perch_player_advance(PerchPlayer *player, double pace, void (*tick)(PerchPlayer *player));
void perch_player_draw(PerchPlayer *player, float blend, bool calm);
bool perch_player_end_frame(PerchPlayer *player);
// One turn of the loop. False when it is time to stop.
bool perch_player_frame(void *player);

#endif
