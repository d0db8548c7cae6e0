// A list of buttons, choices and sliders, worked by keys, gamepad, mouse or touch. The owner keeps
// the values and fills in the items anew whenever it needs the menu.
#ifndef PERCH_UI_MENU_H
#define PERCH_UI_MENU_H

#include <perch/game.h>

enum { PERCH_MAX_MENU_ITEMS = 10 };

typedef enum PerchItemKind {
    PERCH_ITEM_BUTTON,
    PERCH_ITEM_CHOICE,
    PERCH_ITEM_SLIDER
} PerchItemKind;

typedef struct PerchMenuItem {
    int id;
    const char *label;
    PerchItemKind kind;
    const char *value; // A choice's present one.
    int level;         // A slider's, from 0 to 10.
} PerchMenuItem;

typedef struct PerchMenu {
    const char *heading; // May be NULL.
    PerchMenuItem items[PERCH_MAX_MENU_ITEMS];
    int count;
    int selected;
    PerchVec2 view;
    float height_share; // How far down the view its centre lies.
} PerchMenu;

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

// What the player did to the selected item.
typedef struct PerchMenuDeed {
    bool done;
    int change; // -1 or 1 for a choice, a number of levels for a slider, 0 for a button.
} PerchMenuDeed;

// What a control means in any menu.
PerchMenuKey perch_menu_key(int control);
void perch_menu_add(PerchMenu *menu, PerchMenuItem item);
// Selects the item under the pointer. False if there is none.
bool perch_menu_point(PerchMenu *menu, PerchVec2 pointer);
// Moves the selection or works the selected item. Going back is the owner's business.
PerchMenuDeed perch_menu_press(PerchMenu *menu, PerchMenuKey key, PerchVec2 pointer);

// Where the menu and its parts lie in the view, and how many times enlarged its text is.
int perch_menu_scale(PerchVec2 view);
PerchBox perch_menu_panel(const PerchMenu *menu);
PerchBox perch_menu_row(const PerchMenu *menu, int index);
// The part of a row that shows a choice or slider.
PerchBox perch_menu_gauge(const PerchMenu *menu, int index);

void perch_menu_draw(const PerchMenu *menu, PerchCanvas *canvas, PerchTheme theme);
// A line of news along the bottom of the view.
void perch_notice_draw(const char *text, PerchCanvas *canvas, PerchTheme theme);

#endif
