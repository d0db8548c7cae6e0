// ui/ is scenes, menus and the HUD, for games and for the engine's own scenes alike.
//
// The stack of scenes, and the menu of the top one. The scene lists its rows anew whenever they are
// needed, and once more to hear what the player did to one of them.
//   menu.c           the stack, and the calls that a scene makes
//   menu_layout.c    where the rows lie
//   menu_input.c     keys and clicks
//   menu_draw.c      how it looks
#pragma once

#include "ui/hud.h"
#include "ui/look.h"

// In font pixels.
enum {
    PERCH_ROW_INDENT = 4,   // Between a row's edge and its text.
    PERCH_CHOICE_ARROW = 9, // At each end of a choice's gauge.
    PERCH_LEAST_GAUGE = 60,
    PERCH_INPUT_GAUGE = 100,
};

typedef enum PerchRowKind {
    PERCH_ROW_TEXT,
    PERCH_ROW_BUTTON,
    PERCH_ROW_ENTRY, // A button that shows a value.
    PERCH_ROW_CHOICE,
    PERCH_ROW_SLIDER,
    PERCH_ROW_INPUT,
} PerchRowKind;

typedef struct PerchRow {
    PerchRowKind kind;
    PerchCaption label, value;
    int level;         // A slider's.
    float gauge_width; // What its value or slider would like, in font pixels.
} PerchRow;

typedef struct PerchOpenScene {
    const PerchScene *scene;
    int selected; // -1 if no row can be.
    int first;    // The first row in sight.
    bool is_opened_by_game;
    bool is_editing; // The selected row. A scene that opens on an input begins so.
} PerchOpenScene;

// From a menu to the rules, as the next tick's input.
typedef struct PerchMessage {
    uint32_t taps; // A bit for each action.
    char typed[PERCH_MAX_TYPED + 1];
} PerchMessage;

// What a scene has asked for that only the stack's owner can do.
typedef struct PerchMenuRequests {
    bool restart, title, quit, level_select, share;
    PerchMessage message;
} PerchMenuRequests;

// What the player did to a row.
typedef struct PerchRowAction {
    bool done;
    int row;
    int change;        // -1 or 1 for a choice, a number of levels for a slider.
    const char *typed; // Into an input; or NULL.
} PerchRowAction;

typedef struct PerchMenuLayout {
    int scale; // How many times enlarged the text is.
    PerchBox panel;
    float rows_top;
    int shown; // How many rows are in sight.
} PerchMenuLayout;

struct PerchMenu {
    void *owner; // For the engine's own scenes.
    PerchHud *hud;
    PerchOpenScene stack[PERCH_MAX_SCENES];
    int depth;
    int floor; // Popping leaves this many.
    PerchMenuRequests requests;
    bool can_share; // The owner says so.

    // As last listed.
    PerchRun *run;
    const char *heading; // May be NULL.
    PerchRow rows[PERCH_MAX_MENU_ROWS];
    int count;
    PerchMenuLayout layout;
    PerchRowAction action; // While the scene hears of it.
    bool is_in_game;       // While one of the game's scenes is being called.
};

typedef enum PerchMenuKey {
    PERCH_MENU_NOTHING,
    PERCH_MENU_UP,
    PERCH_MENU_DOWN,
    PERCH_MENU_LEFT,
    PERCH_MENU_RIGHT,
    PERCH_MENU_ACCEPT,
    PERCH_MENU_CLICK,
    PERCH_MENU_BACK,
} PerchMenuKey;

// The top scene, or NULL.
static inline const PerchScene *perch_menu_scene(const PerchMenu *menu) {
    return menu->depth ? menu->stack[menu->depth - 1].scene : NULL;
}

bool perch_menu_has(const PerchMenu *menu, const PerchScene *scene);
// Closes every scene. A `root`, if given, takes their place and cannot be popped.
void perch_menu_reset(PerchMenu *menu, const PerchScene *root);
// Has the top scene list its rows, and lays them out. All that follows needs that done.
void perch_menu_list(PerchMenu *menu, PerchRun *run);
// Lets the top scene act on what the player did to a row.
void perch_menu_tell(PerchMenu *menu, PerchRowAction action);
// As perch_menu_choice, with names that are not to be translated.
bool perch_menu_choice_as_named(PerchMenu *menu, const char *label, int *index,
                                const char *const *names, int count);
// As perch_menu_text, with a row for each line of the translation.
void perch_menu_lines(PerchMenu *menu, const char *text);
// A row like perch_menu_button, with a value on its right.
bool perch_menu_entry(PerchMenu *menu, const char *label, const char *value);

// Sizes and places the panel, settles the selection and scrolls it into sight.
void perch_menu_lay_out(PerchMenu *menu);
bool perch_menu_scrolls(const PerchMenu *menu);
bool perch_menu_can_select(const PerchMenu *menu, int index);
PerchBox perch_menu_row(const PerchMenu *menu, int index);
// The part of a row that shows its value or slider.
PerchBox perch_menu_gauge(const PerchMenu *menu, int index);
// The strip that scrolls up (-1) or down (1) when it is clicked.
PerchBox perch_menu_scroller(const PerchMenu *menu, int direction);

// What a control means in any menu.
PerchMenuKey perch_menu_key(int control);
// Selects the row under the pointer. True if that changes the selection.
bool perch_menu_point(PerchMenu *menu, PerchVec2 pointer);
// Moves the selection or works the selected row, and is true if anything came of it. Closing a
// scene is the owner's business: here, Back selects the last row.
bool perch_menu_work(PerchMenu *menu, PerchMenuKey key, PerchVec2 pointer);

// Selects a row and works it, with a `change` as in PerchRowAction. True if there is such a row.
bool perch_menu_work_row(PerchMenu *menu, int index, int change);

static inline bool perch_menu_is_editing(const PerchMenu *menu) {
    return menu->depth && menu->stack[menu->depth - 1].is_editing;
}

// Types into the row that is being edited. Enter ends that.
void perch_menu_edit(PerchMenu *menu, const char *typed);

// Draws the top scene: its own picture, then its menu.
void perch_menu_draw(const PerchMenu *menu, PerchFrame frame);
