// The workbench as the user sees and works it: the game's frame, with a tuning panel, a timeline
// and readouts around it. It only looks at the run. Whatever would move or change that, it asks of
// its owner.
//   buttons.c          what each key and button does
//   pointer.c          the mouse
//   draw_*.c           the parts of the picture
#pragma once

#include "platform/window.h"
#include "ui/labels.h"
#include "workbench/history/ghost.h"
#include "workbench/survey/job.h"
#include "workbench/ui/frame_graph.h"
#include "workbench/ui/layout.h"

typedef enum PerchDevButton {
    PERCH_BUTTON_PAUSE,
    PERCH_BUTTON_BACK,
    PERCH_BUTTON_FORWARD,
    PERCH_BUTTON_REWIND,
    PERCH_BUTTON_FIRST,
    PERCH_BUTTON_LAST,
    PERCH_BUTTON_SLOWER,
    PERCH_BUTTON_FASTER,
    PERCH_BUTTON_RESTART,
    PERCH_BUTTON_TAKE_OVER,
    PERCH_BUTTON_TO_HURT,
    PERCH_BUTTON_BOXES,
    PERCH_BUTTON_PANEL,
    PERCH_BUTTON_SAVE,
    PERCH_BUTTON_KEYS,
    PERCH_BUTTON_SURVEY,
    PERCH_BUTTON_NEXT_FINDING,
    PERCH_BUTTON_COUNT,
} PerchDevButton;

// What the owner is to do. It clears them.
typedef struct PerchDevRequests {
    bool seek; // To `tick`.
    int tick;
    bool step; // One tick on.
    bool resume, restart, take_over, save, survey;
    bool play_finding; // The chosen one.
} PerchDevRequests;

// What the mouse can press, noted as it is drawn.
typedef enum PerchHotspotKind {
    PERCH_HOTSPOT_NONE,
    PERCH_HOTSPOT_BUTTON,
    PERCH_HOTSPOT_TRACK,
    PERCH_HOTSPOT_FINDING,
    PERCH_HOTSPOT_DIAL,
    PERCH_HOTSPOT_LESS,
    PERCH_HOTSPOT_MORE,
    PERCH_HOTSPOT_RESET,
} PerchHotspotKind;

typedef struct PerchHotspot {
    PerchHotspotKind kind;
    PerchBox box;
    int index; // The order, the finding, or the tunable value.
} PerchHotspot;

enum {
    PERCH_MOST_MARKS = 40, // The worst findings are marked on the level, and the chosen one.
    PERCH_MOST_HOTSPOTS = PERCH_MAX_FIELDS + PERCH_MOST_MARKS + 48,
};

// Which kind of file is broken. Each is shown until it has been mended.
typedef enum PerchBrokenKind {
    PERCH_TROUBLE_CODE,
    PERCH_TROUBLE_CRASH,
    PERCH_TROUBLE_FAULT, // The code does not repeat exactly.
    PERCH_TROUBLE_MAP,
    PERCH_TROUBLE_TUNING,
    PERCH_TROUBLE_ASSET,
    PERCH_TROUBLE_COUNT,
} PerchBrokenKind;

typedef struct PerchDevText {
    char text[1536];
} PerchDevText;

// A survey of the level that the run is in.
typedef struct PerchSurveyView {
    bool is_shown, is_running, has_failed;
    char status[96];
    char remark[256]; // Stands in place of the findings while there are none.
    PerchFindings findings;
    int chosen; // Or -1.
    int first_row;
    bool must_reveal; // The chosen one has to be scrolled into sight.
} PerchSurveyView;

typedef struct PerchDevUi {
    // The owner keeps these up to date.
    PerchRun *run;
    const PerchLabels *labels;
    bool follows_replay;
    bool is_led; // Play follows the timeline to its end, since that holds a finding's route.
    int length;  // Of the timeline, in ticks.
    PerchPath tuning_file;
    PerchDevText troubles[PERCH_TROUBLE_COUNT];
    const char *news;
    PerchHistory history;
    PerchFrameGraph graph;
    PerchSurveyView survey;

    PerchTweaks tweaks;
    PerchGhost ghost;
    PerchDevRequests requests;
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
    PerchBox scene;     // The part of the viewport that `camera` holds for.
    PerchCamera camera; // That the game drew its scene with.
    PerchHotspot hotspots[PERCH_MOST_HOTSPOTS];
    int hotspot_count;
    PerchVec2 pointer; // In units.
    PerchHotspot held; // What the mouse button went down on.
    float dragged_from;
    unsigned modifiers; // A bit for each that is down, from PERCH_KEY_LEFT_CTRL on.
} PerchDevUi;

// Fits the picture to the window and the run's view.
void perch_dev_ui_fit(PerchDevUi *ui, PerchVec2 window_size);
// Draws all of it on `screen`, around the game's own frame.
void perch_dev_ui_draw(PerchDevUi *ui, const PerchCanvas *frame);
void perch_dev_ui_free(PerchDevUi *ui);

// These return whether the workbench has used it up. `game_wants` says that the game or its menus
// have a use for the control, which then comes first while time passes.
bool perch_dev_ui_key(PerchDevUi *ui, PerchWindowEvent event, bool game_wants);
bool perch_dev_ui_click(PerchDevUi *ui, PerchWindowEvent event, bool game_wants);
bool perch_dev_ui_wheel(PerchDevUi *ui, float notches);
// Follows the pointer, given in the picture's pixels, and returns where it is in the game's frame.
PerchVec2 perch_dev_ui_point(PerchDevUi *ui, PerchVec2 position);
// When the window loses focus, and releases may never come.
void perch_dev_ui_let_go(PerchDevUi *ui);
void perch_dev_ui_button(PerchDevUi *ui, PerchDevButton button);
void perch_dev_ui_seek(PerchDevUi *ui, int tick);
// Asks for the way into one to be played.
void perch_dev_ui_choose_finding(PerchDevUi *ui, int index);
// The size of a change of a value: ten steps with Shift down.
int perch_dev_ui_stride(const PerchDevUi *ui);

static inline bool perch_dev_ui_can_survey(const PerchDevUi *ui) {
    return ui->run->level && !ui->run->game->bots.point;
}

// The part at the foot of the panel. It has no height while there is no survey.
PerchBox perch_dev_ui_survey_box(const PerchDevUi *ui);

// Between the game's world and the picture's pixels.
PerchVec2 perch_dev_ui_to_screen(const PerchDevUi *ui, PerchVec2 point);
PerchVec2 perch_dev_ui_to_world(const PerchDevUi *ui, PerchVec2 pixel);
