// A game describes itself in one struct and declares it with PERCH_GAME, in place of `main`. It
// then has a window, menus, saves, tuning files, replays and the whole command line.
//
// The bargain: all that decides what happens lives in one flat struct, the state, which holds no
// pointers. `step` changes it from input and tuning alone, with no clock, file, global or malloc.
// `selfcheck` and --dev name a line that breaks it.
#ifndef PERCH_GAME_H
#define PERCH_GAME_H

#include <perch/bots.h>
#include <perch/context.h>
#include <perch/fields.h>
#include <perch/language.h>
#include <perch/layers.h>
#include <perch/machine.h>
#include <perch/sprites.h>
#include <perch/ui.h>
#include <perch/workbench.h>

#include <stdbool.h>
#include <stddef.h>

#define PERCH_MAX_OBSERVED 64

// The descriptor's tables. Fill one from an array: `.actions = PERCH_TABLE(actions)`.
#define PERCH_TABLE(array) \
    { (array), (int)(sizeof(array) / sizeof((array)[0])) }

#define PERCH_TABLE_OF(Item) \
    struct {                 \
        const Item *items;   \
        int count;           \
    }

typedef enum PerchRole {
    PERCH_ROLE_NONE,
    PERCH_ROLE_MUSIC,      // A sound that is streamed and looped, for the `music` callback.
    PERCH_ROLE_MENU_SOUND, // Played when a menu responds.
    PERCH_ROLE_ICON,       // The window's icon.
    PERCH_ROLE_LOGO, // On the title. A levels project with none of its own gets letters instead.
} PerchRole;

// A file in the game's asset folder, loaded at start. Code names it by its index in the table.
// Its extension says what it is: .png, .jpg or .webp; .wav, .ogg, .opus, .flac or .mp3; .ttf, .otf
// or .ttc.
typedef struct PerchAsset {
    const char *file;
    int width, height; // If given, an image of another size is fitted to this one.
    int frames;        // How many lie side by side in an image; 0 means 1.
    int rows;          // How many rows of frames it has; 0 means 1.
    PERCH_TABLE_OF(PerchClip) clips;
    int font_size; // In pixels; 0 means 16.
    PerchRole role;
    // Another asset's file. A skin that replaces that one but not this one replaces both.
    const char *stand_in;
    int voices; // How many of a sound play at once, before the oldest makes way; 0 means 8.
    // The JSON that Aseprite exported with an image. It gives the frames, and its tags the clips.
    const char *aseprite;
} PerchAsset;

// A tuning that ships with the game, as tunings/NAME.tuning among its assets.
typedef struct PerchPreset {
    const char *name;
    const char *label; // For the title menu.
} PerchPreset;

// A level that an update has renamed or replaced, and where a game that was saved in it goes on.
typedef struct PerchRename {
    const char *from, *to; // Spelt as `first_level` is.
} PerchRename;

// The colours of the menus. A colour of all zeros keeps the engine's own.
typedef struct PerchTheme {
    PerchColor panel, border, text, accent;
} PerchTheme;

typedef PERCH_TABLE_OF(PerchField) PerchFields;

// Fill it by name. Only `name` is needed.
typedef struct PerchGame {
    const char *name;  // Letters, digits, - and _. Names its replays, assets and data folder.
    const char *title; // For the window; `name` if NULL.

    // Tunable values of the same names take the place of these four.
    int view_width, view_height; // The frame, at most 1920 a side; 320x180 if 0.
    float tick_rate;             // Steps per second; 60 if 0.
    float catch_up_ms;           // The most time made up after a stall; 250 if 0.

    size_t state_size;
    size_t cosmetics_size; // A second flat struct, for effects. `step` cannot see it.
    size_t tuning_size;    // The struct that `tunables` point into.

    // Builds the state, which arrives zeroed but for the carry.
    void (*start)(PerchContext *context);
    // Advances the state by one tick and emits events.
    void (*step)(PerchContext *context);
    // Advances the cosmetics, after `start` and after each `step`. It must not change the state.
    void (*animate)(PerchContext *context);
    // Draws a frame, on a canvas that is black or has the level's opaque background colour. It must
    // change nothing else.
    void (*draw)(PerchContext *context);
    // Gives the game a title screen, and draws what stands above its menu. Under it, `draw` shows
    // the demo or the first frame, with perch_is_backdrop true.
    void (*draw_title)(PerchContext *context);
    // Reports the values that traces and replays show, with the same names in the same order.
    void (*observe)(PerchContext *context);
    // The asset to loop in this state, or PERCH_NO_MUSIC. A change fades out and in.
    int (*music)(PerchContext *context);
    // Calls perch_loop_sound for each sound that repeats in this state.
    void (*loops)(PerchContext *context);
    // Calls perch_warn about tunings that are allowed but unwise. It runs again in each level.
    void (*check_tuning)(PerchContext *context);

    // Levels: see level.h. They come from Tiled's files, or from code, or are empty.
    const struct PerchMapReader *maps;            // &perch_tiled_maps
    PerchMap *(*make_map)(PerchContext *context); // May use the seed, and perch_image.
    const char *first_level;                      // Among the assets, or a name for `make_map`.
    // A level that leads to the others. The menus offer to go there, with the saved carry.
    const char *level_select;
    PerchWorldPlan world;
    // Works out, once for each level, what the rules need of it beyond its entities.
    void (*prepare_level)(PerchContext *context);
    // Tells the designer what is wrong with a level.
    void (*check_level)(PerchContext *context);
    // The entity that the player steers, for `place` and the workbench. Without it, that is the one
    // at the observed `x` and `y`.
    PerchEntity (*hero)(PerchContext *context);
    // Draws the hero of a ghost's run, in the game that is being played in `own`. Both are in
    // `draw`. A game with a `hero` needs none.
    void (*draw_ghost)(PerchContext *ghost, PerchContext *own);
    PERCH_TABLE_OF(PerchMachine) machines;

    PERCH_TABLE_OF(PerchAction) actions;
    PERCH_TABLE_OF(PerchAxis) axes;
    bool uses_pointer; // Allows perch_pointer, and puts the pointer into recordings.
    bool uses_wheel;   // The same for perch_wheel.
    int players;       // The most that can join, up to PERCH_MAX_PLAYERS; 0 means 1.
    // Whether this state waits for text. The keys that type then do so, and work no action.
    bool (*is_typing)(PerchContext *context);

    PERCH_TABLE_OF(PerchLayerPlan) layers;
    PERCH_TABLE_OF(PerchAsset) assets;
    // Other files and folders among the assets that an export must pack, with commas between: those
    // that the game's own code opens.
    const char *files;
    PerchFields tunables;
    PERCH_TABLE_OF(PerchPreset) presets; // The first is the one played by default.

    // The fields of the state that cross from one level to the next, and that perch_emit_save keeps
    // between runs.
    PerchFields carry;
    bool save_per_tuning;    // Keeps a separate save for each tuning.
    bool never_continues;    // Saves no progress, so each sitting begins a new game.
    const char *save_folder; // Names the data folder, as `name` does if this is NULL.
    PERCH_TABLE_OF(PerchRename) renamed;
    PerchTheme theme;
    PerchBots bots;
    PerchWorkbench workbench;

    PERCH_TABLE_OF(PerchScene) scenes; // Each gets a button on the title and pause menus.
    // Opens when the game emits PERCH_EVENT_WON, unless a replay is being watched. It ignores the
    // player for half a second, and if it has a `menu`, Escape does not close it.
    const PerchScene *won;
    const char *credits;   // For perch_credits. A levels project has its own.
    const char *address;   // Of the game's page, for links to begin with. A page knows its own.
    bool has_daily_course; // The menus offer a seed that is the same for everyone all day.
    bool waits_for_press;  // Nothing moves before the first, so a lap's time and ghost start then.
} PerchGame;

#define PERCH_NO_MUSIC (-1)

// The game that PERCH_GAME declared.
extern const PerchGame perch_game;

// Runs a game's command line and returns its exit code. PERCH_GAME calls it for you.
int perch_main(const PerchGame *game, int argument_count, char **arguments);

// Declares the game from PerchGame's fields, and a `main` unless PERCH_NO_MAIN is defined.
#ifdef PERCH_NO_MAIN
#define PERCH_GAME(...) const PerchGame perch_game = {__VA_ARGS__}
#else
#define PERCH_GAME(...)                                            \
    int main(int argument_count, char **arguments) {               \
        return perch_main(&perch_game, argument_count, arguments); \
    }                                                              \
    const PerchGame perch_game = {__VA_ARGS__}
#endif

#endif
