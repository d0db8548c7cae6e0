// The workbench as the user sees and works it: the game's frame, with a tuning panel, a timeline
// and readouts around it. It only looks at the run. Whatever would move or change that, it asks of
// its owner.
//   orders.c           what each key and button does
//   pointer.c          the mouse
//   draw_*.c           the parts of the picture
#ifndef PERCH_WORKBENCH_BENCH_H
#define PERCH_WORKBENCH_BENCH_H

#include "platform/window.h"
#include "ui/labels.h"
#include "workbench/frame_graph.h"
#include "workbench/ghost.h"
#include "workbench/layout.h"

typedef enum PerchOrder {
    PERCH_ORDER_PAUSE,
    PERCH_ORDER_BACK,
    PERCH_ORDER_FORWARD,
    PERCH_ORDER_REWIND,
    PERCH_ORDER_FIRST,
    PERCH_ORDER_LAST,
    PERCH_ORDER_SLOWER,
    PERCH_ORDER_FASTER,
    PERCH_ORDER_RESTART,
    PERCH_ORDER_TAKE_OVER,
    PERCH_ORDER_TO_HURT,
    PERCH_ORDER_BOXES,
    PERCH_ORDER_PANEL,
    PERCH_ORDER_SAVE,
    PERCH_ORDER_KEYS,
    PERCH_ORDER_COUNT,
} PerchOrder;

// What the owner is to do. It clears them.
typedef struct PerchBenchWishes {
    bool seek; // To `tick`.
    int tick;
    bool step; // One tick on.
    bool resume, restart, take_over, save;
} PerchBenchWishes;

// What the mouse can press, noted as it is drawn.
typedef enum PerchSpotKind {
    PERCH_SPOT_NONE,
    PERCH_SPOT_ORDER,
    PERCH_SPOT_TRACK,
    PERCH_SPOT_DIAL,
    PERCH_SPOT_LESS,
    PERCH_SPOT_MORE,
    PERCH_SPOT_RESET,
} PerchSpotKind;

typedef struct PerchSpot {
    PerchSpotKind kind;
    PerchBox box;
    int index; // The order, or the tunable value.
} PerchSpot;

enum { PERCH_MOST_SPOTS = PERCH_MAX_FIELDS + 32 };

// Which kind of file is broken. Each is shown until it has been mended.
typedef enum PerchTrouble {
    PERCH_TROUBLE_CODE,
    PERCH_TROUBLE_MAP,
    PERCH_TROUBLE_TUNING,
    PERCH_TROUBLE_ASSET,
    PERCH_TROUBLE_COUNT,
} PerchTrouble;

typedef struct PerchBenchText {
    char text[1024];
} PerchBenchText;

typedef struct PerchBench {
    // The owner keeps these up to date.
    PerchRun *run;
    const PerchLabels *labels;
    bool follows_replay;
    int length; // Of the timeline, in ticks.
    PerchPath tuning_file;
    PerchBenchText troubles[PERCH_TROUBLE_COUNT], news;
    PerchHistory history;
    PerchFrameGraph graph;

    PerchDials dials;
    PerchGhost ghost;
    PerchBenchWishes wishes;
    bool paused, rewinding;
    int speed; // Time passes 2 to the power of this times as fast.
    bool shows_boxes, shows_keys;
    bool panel_has_keys;
    int selected, first_row; // Tunable values.
    bool must_reveal;        // The selected one has to be scrolled into sight.
    PerchEntity inspected;
    int inspected_level_tick;

    PerchLayout layout;
    PerchCanvas *screen;
    PerchCamera camera; // That the game drew its scene with.
    PerchSpot spots[PERCH_MOST_SPOTS];
    int spot_count;
    PerchVec2 pointer; // In units.
    PerchSpot held;    // What the mouse button went down on.
    float dragged_from;
    unsigned modifiers; // A bit for each that is down, from PERCH_KEY_LEFT_CTRL on.
} PerchBench;

// Fits the picture to the window and the run's view. False without memory.
bool perch_bench_fit(PerchBench *bench, PerchVec2 window_size);
// Draws all of it on `screen`, around the game's own frame.
void perch_bench_draw(PerchBench *bench, const PerchCanvas *frame);
void perch_bench_free(PerchBench *bench);

// These return whether the workbench has used it up. `game_wants` says that the game or its menus
// have a use for the control, which then comes first while time passes.
bool perch_bench_key(PerchBench *bench, PerchSignal signal, bool game_wants);
bool perch_bench_click(PerchBench *bench, PerchSignal signal, bool game_wants);
bool perch_bench_wheel(PerchBench *bench, float notches);
// Follows the pointer, given in the picture's pixels, and returns where it is in the game's frame.
PerchVec2 perch_bench_point(PerchBench *bench, PerchVec2 position);
// When the window loses focus, and releases may never come.
void perch_bench_let_go(PerchBench *bench);
void perch_bench_order(PerchBench *bench, PerchOrder order);
void perch_bench_seek(PerchBench *bench, int tick);
// The size of a turn of a dial: ten steps with Shift down.
int perch_bench_stride(const PerchBench *bench);

// Between the game's world and the picture's pixels.
PerchVec2 perch_bench_to_screen(const PerchBench *bench, PerchVec2 point);
PerchVec2 perch_bench_to_world(const PerchBench *bench, PerchVec2 pixel);

#endif
