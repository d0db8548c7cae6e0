// A game in a window, played or watched. Each file calls only those below it in this list:
//   shell.c            opening and closing it all
//   frame.c            the frame loop: start reading here
//   tick.c             one tick of the game, and what follows from it
//   events.c           where each key and click goes
//   typing.c           keys and text, while the game or a menu waits for some
//   draw.c             the picture: the game, and what stands over it
//   menus.c            working the stack of scenes, and doing what they ask for
//   scenes.c           the title, the pause menu, and the questions about saves
//   options_scene.c, controls_scene.c, players_scene.c, share_scene.c, link_scene.c
//   clip.c             the last ten seconds, as a GIF
//   settings.c         putting the player's settings into effect
//   runs.c             which run is on, and how the next begins
//   racing.c           the laps, the player's best ones, and which ghost is raced
//   recordings.c, speaker.c, notice.c, which know nothing of the rest
#pragma once

#include "content/race.h"
#include "input/latch.h"
#include "platform/window.h"
#include "replay/link.h"
#include "run/clock.h"
#include "saves/profile.h"
#include "shell/notice.h"
#include "shell/recordings.h"
#include "shell/speaker.h"
#include "ui/menu.h"

typedef struct PerchShell PerchShell;
typedef struct PerchDevTools PerchDevTools;

// Where the workbench joins in. A table, so that a build can leave the workbench out.
typedef struct PerchShellHooks {
    PerchDevTools *(*open)(PerchShell *shell); // Once there is a window.
    void (*close)(PerchDevTools *dev);
    PerchWindowHandler *handle;           // It passes on what it has no use for.
    double (*update)(PerchDevTools *dev); // Before a frame's ticks. Returns how fast time passes.
    void (*tick)(PerchDevTools *dev);
    const PerchImage *(*draw)(PerchDevTools *dev);
    void (*starting)(PerchDevTools *dev, PerchSetup *setup); // A run is about to start.
    void (*ending)(PerchDevTools *dev); // Its last values are about to be recorded.
    PerchWindowLook (*look)(const PerchDevTools *dev, PerchWindowLook plain);
} PerchShellHooks;

// What to show, and what to write down. Paths may be NULL.
typedef struct PerchShellPlan {
    PerchContent content;
    PerchOverrides overrides;
    const char *replay; // To watch.
    const char *link;   // That a friend has sent. The player chooses to watch it or to race it.
    const char *ghost;
    bool keeps_language; // The content's holds, whatever the settings say.
    const char
        *film_command[4]; // This program, "run", and the option that names its files, if any.
    const char *record, *trace;
    int ticks; // After which it stops, or -1.
    const struct PerchKernels *kernels;
    PerchWriter *out, *event_log;
    const PerchShellHooks *hooks;
} PerchShellPlan;

// A game that the player has asked for.
typedef struct PerchNewGame {
    bool is_waiting;      // For a page to fetch its level.
    bool continues;       // From the saved progress.
    PerchMessage message; // For its first tick.
    bool selects_level;   // It begins in the level select.
} PerchNewGame;

// What the engine's own scenes keep between frames.
typedef struct PerchSceneState {
    const PerchScene *settled;    // The top scene when the menu was last settled.
    int64_t deaf_until_ns;        // Menus ignore keys until then.
    int shown_set;                // Of bindings.
    int rebinding;                // The binding that waits for a control.
    PerchMessage message_if_sure; // For the new game that the player is being asked about.
    bool has_asked;               // In this run, about another copy's save.
    bool has_offered;             // The save's leftover.
} PerchSceneState;

// The mouse, or a finger.
typedef struct PerchPointer {
    PerchVec2 position;
    int64_t in_use_until_ns;
    PerchVec2 clicked_at;     // Where a click last changed the scene.
    int64_t doubles_until_ns; // Until when another there only makes it a double click.
} PerchPointer;

typedef struct PerchTyping {
    bool is_on;
    bool has_new_key;  // One has gone down since it came on.
    bool is_held_over; // The last key is a repeat of one from before, and is to type nothing.
    bool was_flooded;  // Such repeats have reached an input method.
    PerchCaption composed;
} PerchTyping;

typedef enum PerchRival {
    PERCH_RIVAL_NONE,
    PERCH_RIVAL_BEST,
    PERCH_RIVAL_DAILY,
    PERCH_RIVAL_GIVEN
} PerchRival;

typedef struct PerchRacing {
    PerchLaps laps;
    PerchRace race;
    PerchRival rival;
    PerchPath file;          // Of the best that is being raced, or empty.
    PerchLapResult filed;    // How that went.
    PerchPath level, tuning; // Those of a given ghost, for the plan's overrides to point at.
    PerchLapResult own;      // The player's last finish against a link.
} PerchRacing;

struct PerchShell {
    PerchShellPlan plan;
    PerchDevTools *dev; // NULL unless the plan's hooks have opened it.

    PerchSession *session, *demo; // The second may be NULL.
    int preset;                   // -1 if there is no choice of tuning.
    PerchNewGame new_game;
    PerchClock clock;
    int64_t last_frame_ns, present_ns; // When it began, and how long it took to show.
    PerchProfile profile;
    PerchRecordings recordings;
    PerchRacing racing;
    struct PerchProcess *filming; // While a clip is being made.
    PerchPath clip;

    PerchWindow *window;
    PerchCanvas *canvas;
    PerchAssets assets;
    PerchSpeaker speaker;
    PerchLatch latch;
    PerchPointer pointer;
    PerchTyping typing;
    PerchMenu menu;
    PerchHud hud;
    PerchSceneState scenes;
    PerchNotice notice;

    bool unfocused;
    bool stale;    // The picture has to be drawn again.
    bool starting; // Inside the game's first `start`.
    bool strayed;  // The replay has failed an expectation.
    bool quitting;
    bool failed; // An error has been printed.
};

// shell.c, in the order of use. Close it even if a step fails.
PerchShell *perch_shell_new(const PerchShellPlan *plan);
// Reads all that it needs. Nothing is written yet.
bool perch_shell_load(PerchShell *shell, PerchError *error);
bool perch_shell_open_window(PerchShell *shell, PerchError *error);
// Runs frames until the player quits. The last is left on the canvas.
bool perch_shell_play(PerchShell *shell, PerchError *error);
void perch_shell_close(PerchShell *shell);

// frame.c: one turn of the loop. False when it is time to stop.
bool perch_shell_frame(void *shell);
// tick.c
void perch_shell_tick(PerchShell *shell);
// events.c
void perch_shell_handle(void *shell, PerchWindowEvent event);
// Writes a picture into the data folder.
void perch_shell_screenshot(PerchShell *shell, const PerchImage *picture);
// typing.c
// Asks the game, or the open menu, whether it waits for text.
void perch_shell_follow_typing(PerchShell *shell);
// Whether the window is to take text now.
bool perch_shell_wants_text(const PerchShell *shell);
// Whether the event was typing, and has been dealt with.
bool perch_shell_type(PerchShell *shell, PerchWindowEvent event);
// draw.c: returns the canvas's image.
const PerchImage *perch_shell_draw(PerchShell *shell, float blend, bool calm);

// menus.c
// Opens the pause menu, unless some scene is open.
void perch_shell_pause(PerchShell *shell);
// Does what scenes have asked for, and brings the top one's rows up to date.
void perch_shell_settle_menu(PerchShell *shell);
// These three do nothing while no scene is open.
void perch_shell_menu_work_row(PerchShell *shell, int index, int change);
void perch_shell_menu_point(PerchShell *shell);
void perch_shell_menu_press(PerchShell *shell, PerchMenuKey key);
// After a menu has been worked: plays its sound, and settles it.
void perch_shell_respond(PerchShell *shell);

// scenes.c
extern const PerchScene PERCH_TITLE_SCENE, PERCH_PAUSE_SCENE, PERCH_REPLAY_OVER_SCENE;
extern const PerchScene PERCH_NEW_GAME_SCENE;   // Asks before saved progress is replaced.
extern const PerchScene PERCH_OTHER_SAVE_SCENE; // Asks before another copy's is.
extern const PerchScene PERCH_LEFTOVER_SCENE;   // Asks again for a copy that ended with no answer.
// Whether the title is open, on top or under other scenes.
bool perch_shell_is_at_title(const PerchShell *shell);

// options_scene.c, controls_scene.c and players_scene.c
extern const PerchScene PERCH_OPTIONS_SCENE, PERCH_CONTROLS_SCENE, PERCH_PLAYERS_SCENE;
extern const PerchScene PERCH_REBIND_SCENE; // Waits for a control.
// Answers that. True if it has closed.
bool perch_shell_rebind(PerchShell *shell, int control);

// share_scene.c and link_scene.c
extern const PerchScene PERCH_SHARE_SCENE, PERCH_LINK_SCENE;
// Such as "12 points in 0:45.2".
PerchPhrase perch_shell_say_result(const PerchShell *shell, PerchLapResult result);

// clip.c
// A file in the folder of screenshots that is not there yet. `extension` has its dot.
PerchPath perch_shell_picture_path(const PerchShell *shell, const char *extension);
void perch_shell_start_clip(PerchShell *shell);
// Each frame, and once more to wait for it.
void perch_shell_tend_clip(PerchShell *shell, bool waits);

// racing.c
// Opens the plan's ghost or link, if it has one.
bool perch_shell_load_rival(PerchShell *shell, PerchError *error);
// Has the runs that follow begin in its level and tuning, unless others were asked for.
void perch_shell_take_rivals_course(PerchShell *shell);
// The seed that the race needs for the next run, if it needs one.
bool perch_shell_race_seed(PerchShell *shell, uint64_t *seed);
// At tick 0, and after each tick. Returns what perch_laps_follow does.
unsigned perch_shell_follow_race(PerchShell *shell);
// The row of a menu that chooses a ghost, in a game that can have one.
void perch_shell_list_rivals(PerchShell *shell);

// settings.c
PerchWindowLook perch_shell_look(const PerchShell *shell);
// Passes the settings on to the window, the latch and the sound device.
void perch_shell_apply_settings(PerchShell *shell);
// Applies settings that the player has changed, and writes them.
void perch_shell_change_settings(PerchShell *shell);

// runs.c
// Opens a session of a preset, or as the plan says for -1. On failure the one before stays.
bool perch_shell_open_session(PerchShell *shell, int preset, PerchError *error);
// Goes on with another session, and closes the one before.
void perch_shell_adopt(PerchShell *shell, PerchSession *session);
// Ends the present run, and puts a fresh one of the same tuning at tick 0.
void perch_shell_restart(PerchShell *shell, bool continues);
// Closes every scene and restarts, once the level is there.
void perch_shell_start_game(PerchShell *shell, bool continues, PerchMessage message);
// Closes every scene, and has the next tick get the message.
void perch_shell_send(PerchShell *shell, PerchMessage message);
// Opens the run's files and records its start.
void perch_shell_begin_run(PerchShell *shell);
// Finishes them, and writes the save.
void perch_shell_end_run(PerchShell *shell);
// At a break in play: writes the save, and brings the last run's replay up to date.
void perch_shell_store(PerchShell *shell);
// Closes every scene, and opens `root`, if given, as one that Escape does not close.
void perch_shell_go_to(PerchShell *shell, const PerchScene *root);
// These two print and show it. An error does not stop play, but does show in the exit code.
void perch_shell_warn(void *shell, const PerchError *warning);
void perch_shell_fail(void *shell, const PerchError *error);

static inline bool perch_shell_has_title(const PerchShell *shell) {
    return shell->plan.content.game->draw_title && !shell->plan.replay && !shell->plan.link;
}

// A map that was named, or a link, is played for itself: it neither reads the save nor writes it.
static inline bool perch_shell_reads_save(const PerchShell *shell) {
    return !shell->plan.replay && !shell->plan.overrides.map && !shell->plan.link &&
           !perch_link_code_in(shell->plan.ghost);
}

static inline const PerchLanguage *perch_shell_language(const PerchShell *shell) {
    return shell->plan.content.language;
}

// Begins another run, with the carry as it is now.
void perch_shell_go_on_with_seed(PerchShell *shell, uint64_t seed);
// Goes on with the saved game, in the level select.
void perch_shell_select_level(PerchShell *shell);

// A score won by rewinding and tuning is nothing to keep.
static inline bool perch_shell_writes_save(const PerchShell *shell) {
    return perch_shell_reads_save(shell) && !shell->plan.hooks;
}
