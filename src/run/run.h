// run/ is the game's contract: its descriptor, setup, tick, carry, snapshots and clock.
//
// One run of a game: its state, and the calls into its callbacks. Runs share nothing, so any number
// can go on side by side.
#pragma once

#include "input/input.h"
#include "language/language.h"
#include "run/level.h"
#include "tuning/tuning.h"
#include "world/world.h"

#include <perch/events.h>

enum { PERCH_LAST_TICK = 100000000 }; // Nineteen days at 60 a second.

enum { PERCH_KEPT_TUNINGS = 128 };
enum { PERCH_STATE_MARGIN = 64 }; // Zeros after the state, so that it can be read in chunks.

typedef struct PerchMonitor PerchMonitor;

// The one value that opens a run: all that decides it, besides its input.
typedef struct PerchSetup {
    uint64_t seed;
    PerchValues tuning;
    const void *carry;   // As carry.h has it, or NULL for the defaults. The run takes a copy.
    PerchLevels *levels; // For a game that has them. It must outlive the run.
    PerchPath level;     // The first one.
    bool is_placed;      // The hero begins at `place`, and not where that level says.
    PerchVec2 place;
    // These two may be NULL, decide nothing, and must outlive the run.
    PerchMonitor *monitor;
    const PerchLanguage *language;
} PerchSetup;

typedef struct PerchObserved {
    const char *name;
    const char *word; // NULL for a number.
    float number;
} PerchObserved;

typedef struct PerchObservation {
    PerchObserved items[PERCH_MAX_OBSERVED];
    int count;
    int tick;
} PerchObservation;

struct PerchKernels;

// Another run, whose hero is drawn faintly into this one's frame.
typedef struct PerchFrameGhost {
    struct PerchContext *run;
    PerchCanvas *canvas; // To draw it on first.
    PerchEntity hero, own_hero;
    bool stands_still;
    bool is_drawn;
} PerchFrameGhost;

// One frame to draw.
typedef struct PerchFrame {
    PerchCanvas *canvas;
    const PerchArt *art; // One for each of the game's assets.
    float blend;
    bool calm; // Without flashes or shaking.
    bool backdrop;
    struct PerchHud *hud;   // NULL unless there is a window.
    PerchFrameGhost *ghost; // Or NULL.

    PerchCanvas *layer;                  // What is drawn on in place of `canvas`, or NULL.
    unsigned open_layers, filled_layers; // A bit for each.
} PerchFrame;

// Which callback is running. They are bits, so that a call can list where it is allowed.
typedef enum PerchPhase {
    PERCH_PHASE_START = 1,
    PERCH_PHASE_STEP = 2,
    PERCH_PHASE_ANIMATE = 4,
    PERCH_PHASE_DRAW = 8,
    PERCH_PHASE_OBSERVE = 16,
    PERCH_PHASE_QUERY = 32, // `music`, `loops` and `is_typing`.
    PERCH_PHASE_CHECK = 64,
    PERCH_PHASE_MENU = 128,
    PERCH_PHASE_MAKE_MAP = 256,
    PERCH_PHASE_PREPARE = 512,
    PERCH_PHASE_CHECK_LEVEL = 1024,
    PERCH_PHASE_BOT = 2048,
} PerchPhase;

// To a game, its run is the opaque context.
typedef struct PerchContext PerchRun;

struct PerchContext {
    const PerchGame *game;
    PerchPhase phase;
    int tick;
    void *state;          // The game's struct, then the world, then what the level has reserved.
    void *previous_state; // The game's struct alone.
    size_t state_size;
    void *cosmetics, *previous_cosmetics;
    void *tuning_struct;
    void *entity_tuning; // Room for one more, and then for those that are kept for entities.
    const PerchOverride *kept_tunings[PERCH_KEPT_TUNINGS]; // What each of those was made with.
    void *carry, *crossing; // What it began with, and room for the carry between two levels.
    PerchFrameRules rules;
    float scale; // The tunable value that `is_scale`, or 1.
    bool is_tuned_by_map;
    PerchInput input;
    uint32_t held_before[PERCH_MAX_PLAYERS];
    int event_count;
    bool events_overflowed;

    const PerchLevel *level; // NULL in a game without levels.
    int level_tick;          // The tick in which it was entered.
    const char *next_level;  // Asked for in this tick, and entered in the next.
    PerchWorld world;
    void *level_state, *work;
    size_t state_room, work_room;
    size_t camera_end; // Where the last PerchFollower that was used ends in the state, or 0.
    bool failed;       // A level could not be entered, and the run goes no further.

    // With a monitor: the callbacks that have crashed, which are left out from that tick on. The
    // first one's crash is in `failure`.
    unsigned crashed_phases;
    int crash_tick;

    PerchLevel *loading;           // While preparing it.
    struct PerchProbe *probe;      // While a bot asks for moves or a key.
    PerchFrame frame;              // While drawing.
    PerchObservation *observation; // While observing.
    struct PerchLoops *loops;      // While listing them.
    PerchWarner warner;            // While checking the tuning.

    PerchError failure;
    PerchSetup setup;   // How the run began.
    PerchValues tuning; // As it is now.
    PerchEvent events[PERCH_MAX_EVENTS];
};

// A call of the game's code: a plain callback, or else an errand that makes one of another type.
typedef struct PerchCall {
    const char *name; // As the descriptor has it.
    void (*callback)(PerchContext *context);
    void (*errand)(PerchRun *run, void *user);
    void *user;
} PerchCall;

// What makes a run's calls for it, to see what they do: selfcheck/.
struct PerchMonitor {
    void (*call)(PerchMonitor *monitor, PerchRun *run, const PerchCall *call);
};

// All that a monitor is to see goes through these two. A callback may be NULL.
static inline void perch_run_call(PerchRun *run, PerchPhase phase, const char *name,
                                  void (*callback)(PerchContext *context)) {
    run->phase = phase;
    if (callback && run->setup.monitor) {
        run->setup.monitor->call(run->setup.monitor, run, &(PerchCall){name, callback});
        run->world.stand_in = NULL; // A crash in `draw` may have left it.
    } else if (callback) {
        callback(run);
    }
}

static inline void perch_run_errand(PerchRun *run, PerchPhase phase, const char *name,
                                    void (*errand)(PerchRun *run, void *user), void *user) {
    run->phase = phase;
    if (run->setup.monitor) {
        run->setup.monitor->call(run->setup.monitor, run, &(PerchCall){name, NULL, errand, user});
    } else {
        errand(run, user);
    }
}

// Whether the run is at or after a crash, where its state is not the game's doing.
static inline bool perch_run_has_crashed(const PerchRun *run) {
    return run->crashed_phases && run->tick >= run->crash_tick;
}

// The setup with seed 0 and every default.
PerchSetup perch_setup_defaults(const PerchGame *game);

// Makes a run and starts it. After this, only entering a level allocates.
PerchRun *perch_run_new(const PerchGame *game, const PerchSetup *setup, PerchError *error);
void perch_run_free(PerchRun *run);
// The steps of starting, for loading a level too.
PerchRun *perch_run_allocate(const PerchGame *game, const PerchSetup *setup);
// Makes room for a level, and gives it a zeroed state with the map's entities in it.
void perch_run_reset_state(PerchRun *run, const PerchLevel *level);
// That, and the game's `start`. `level` is NULL in a game without them, and `carry` for the
// defaults.
void perch_run_enter(PerchRun *run, const PerchLevel *level, const void *carry);
// Begins again at tick 0, with a setup of the same view size and tick rate. It can fail.
void perch_run_restart(PerchRun *run, const PerchSetup *setup);
// Changes one tunable value that is not fixed, from the next tick on.
void perch_run_tune(PerchRun *run, int index, float value);
// Makes `to` a tuning struct with values laid over `from`, which may be the same.
void perch_run_lay_tuning(const PerchRun *run, const void *from, const PerchOverride *overrides,
                          void *to);
// Has the game pass its doubts about the present tuning to `warner`.
void perch_run_check_tuning(PerchRun *run, PerchWarner warner);

// Loads the level that has been asked for, if any. False, with `failed` set, if it cannot.
bool perch_run_can_go_on(PerchRun *run);
// One tick of the rules alone, for when nobody is watching.
void perch_run_step(PerchRun *run, const PerchInput *input);
// One tick that can be drawn: keeps the previous state, steps, and animates the cosmetics.
void perch_run_advance(PerchRun *run, const PerchInput *input);
// Whether this tick has had an event of the given type.
bool perch_run_emitted(const PerchRun *run, PerchEventType type);

void perch_run_observe(PerchRun *run, PerchObservation *observation);
// The observed number of a name, if there is one.
bool perch_observation_number(const PerchObservation *observation, const char *name, float *number);
// The entity that the game's `hero` names, or else the one at the observed `x` and `y`; or 0.
PerchEntity perch_run_hero(PerchRun *run);
bool perch_run_is_typing(PerchRun *run);
// A canvas of its view size, with its layers. NULL stands for the best kernels that the machine
// has.
PerchCanvas *perch_run_new_canvas(const PerchRun *run, const struct PerchKernels *kernels);
// Clears the canvas and draws the game.
void perch_run_draw(PerchRun *run, PerchFrame frame);
// Has another of the game's callbacks draw over what is on the canvas.
void perch_run_draw_with(PerchRun *run, PerchFrame frame, const char *name,
                         void (*callback)(PerchContext *context));
