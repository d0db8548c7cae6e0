// What keys, gamepad, mouse and touch do to a menu.
#include "ui/menu.h"

#include "gfx/canvas.h"

#include <string.h>

PerchMenuKey perch_menu_key(int control) {
    static const PerchMenuKey KEYS[PERCH_CONTROL_COUNT] = {
        [PERCH_KEY_UP] = PERCH_MENU_UP,        [PERCH_KEY_W] = PERCH_MENU_UP,
        [PERCH_PAD_UP] = PERCH_MENU_UP,        [PERCH_STICK_UP] = PERCH_MENU_UP,
        [PERCH_KEY_DOWN] = PERCH_MENU_DOWN,    [PERCH_KEY_S] = PERCH_MENU_DOWN,
        [PERCH_PAD_DOWN] = PERCH_MENU_DOWN,    [PERCH_STICK_DOWN] = PERCH_MENU_DOWN,
        [PERCH_KEY_LEFT] = PERCH_MENU_LEFT,    [PERCH_KEY_A] = PERCH_MENU_LEFT,
        [PERCH_PAD_LEFT] = PERCH_MENU_LEFT,    [PERCH_STICK_LEFT] = PERCH_MENU_LEFT,
        [PERCH_KEY_RIGHT] = PERCH_MENU_RIGHT,  [PERCH_KEY_D] = PERCH_MENU_RIGHT,
        [PERCH_PAD_RIGHT] = PERCH_MENU_RIGHT,  [PERCH_STICK_RIGHT] = PERCH_MENU_RIGHT,
        [PERCH_KEY_ENTER] = PERCH_MENU_ACCEPT, [PERCH_KEY_KEYPAD_ENTER] = PERCH_MENU_ACCEPT,
        [PERCH_KEY_SPACE] = PERCH_MENU_ACCEPT, [PERCH_PAD_SOUTH] = PERCH_MENU_ACCEPT,
        [PERCH_MOUSE_LEFT] = PERCH_MENU_CLICK, [PERCH_TOUCH] = PERCH_MENU_CLICK,
        [PERCH_KEY_ESCAPE] = PERCH_MENU_BACK,  [PERCH_PAD_EAST] = PERCH_MENU_BACK,
    };
    return KEYS[control];
}

static PerchOpenScene *top_of(PerchMenu *menu) {
    return &menu->stack[menu->depth - 1];
}

static bool select_row(PerchMenu *menu, int index) {
    bool changes = perch_menu_can_select(menu, index) && index != top_of(menu)->selected;
    if (changes) {
        top_of(menu)->selected = index;
        top_of(menu)->is_editing = false;
    }
    return changes;
}

// Selects the nearest row beyond `from` that can be, going round at the ends.
static bool select_next(PerchMenu *menu, int from, int direction) {
    for (int distance = 1; distance <= menu->count; distance++) {
        int index = (from + direction * distance + menu->count) % menu->count;
        if (perch_menu_can_select(menu, index)) {
            return select_row(menu, index);
        }
    }
    return false;
}

static int row_at(PerchMenu *menu, PerchVec2 pointer) {
    int first = top_of(menu)->first;
    for (int index = first; index < first + menu->layout.shown; index++) {
        if (perch_box_contains(perch_menu_row(menu, index), pointer)) {
            return index;
        }
    }
    return -1;
}

bool perch_menu_point(PerchMenu *menu, PerchVec2 pointer) {
    return !top_of(menu)->is_editing && select_row(menu, row_at(menu, pointer));
}

// By a page, less one row that stays in sight. The selection is carried along.
static bool scroll(PerchMenu *menu, int direction) {
    PerchOpenScene *top = top_of(menu);
    int shown = menu->layout.shown;
    int before = top->first;
    int first = before + direction * perch_int_max(shown - 1, 1);
    top->first = perch_int_max(perch_int_min(first, menu->count - shown), 0);
    top->selected = perch_int_max(perch_int_min(top->selected, top->first + shown - 1), top->first);
    return top->first != before;
}

static bool act(PerchMenu *menu, int change) {
    PerchOpenScene *top = top_of(menu);
    if (menu->rows[top->selected].kind == PERCH_ROW_INPUT) {
        top->is_editing = true;
    } else {
        perch_menu_tell(menu, (PerchRowAction){true, top->selected, change});
    }
    return true;
}

bool perch_menu_work_row(PerchMenu *menu, int index, int change) {
    if (index < 0 || index >= menu->count || menu->rows[index].kind == PERCH_ROW_TEXT) {
        return false;
    }
    select_row(menu, index);
    return act(menu, change);
}

void perch_menu_edit(PerchMenu *menu, const char *typed) {
    top_of(menu)->is_editing = !strchr(typed, '\n');
    perch_menu_tell(menu, (PerchRowAction){true, top_of(menu)->selected, .typed = typed});
}

// For a player with only a pad: up and down turn the last letter, as on an arcade machine.
static bool spell(PerchMenu *menu, PerchMenuKey key) {
    static const char LETTERS[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789 ";
    const int count = sizeof LETTERS - 1;
    const char *text = menu->rows[top_of(menu)->selected].value.text;
    const char *last = text[0] ? strchr(LETTERS, text[strlen(text) - 1]) : NULL;
    int next = last ? ((int)(last - LETTERS) + (key == PERCH_MENU_UP ? 1 : count - 1)) % count : 0;
    switch (key) {
    case PERCH_MENU_UP:
    case PERCH_MENU_DOWN: perch_menu_edit(menu, (char[]){'\b', LETTERS[next], '\0'}); break;
    case PERCH_MENU_LEFT: perch_menu_edit(menu, "\b"); break;
    case PERCH_MENU_RIGHT: perch_menu_edit(menu, "A"); break;
    case PERCH_MENU_ACCEPT: perch_menu_edit(menu, "\n"); break;
    default: top_of(menu)->is_editing = key != PERCH_MENU_BACK; break;
    }
    return key != PERCH_MENU_NOTHING;
}

static bool click(PerchMenu *menu, PerchVec2 pointer) {
    for (int direction = -1; direction <= 1 && perch_menu_scrolls(menu); direction += 2) {
        if (perch_box_contains(perch_menu_scroller(menu, direction), pointer)) {
            return scroll(menu, direction);
        }
    }
    int index = row_at(menu, pointer);
    bool moved = select_row(menu, index);
    if (index < 0 || menu->rows[index].kind == PERCH_ROW_TEXT) {
        return moved;
    }
    const PerchRow *row = &menu->rows[index];
    PerchBox gauge = perch_menu_gauge(menu, index);
    float share = (pointer.x - gauge.x) / gauge.width;
    if (row->kind == PERCH_ROW_SLIDER) {
        // Just left of the first bar is silence; further left is only the label.
        int level = perch_ceil(perch_clamp(share, 0, 1) * 10);
        return share > -0.2f ? act(menu, level - row->level) : moved;
    }
    return act(menu, share > 0 && share < 0.2f ? -1 : 1);
}

bool perch_menu_work(PerchMenu *menu, PerchMenuKey key, PerchVec2 pointer) {
    int selected = top_of(menu)->selected;
    if (selected < 0) {
        return false;
    }
    if (top_of(menu)->is_editing && key != PERCH_MENU_CLICK) {
        return spell(menu, key);
    }
    PerchRowKind kind = menu->rows[selected].kind;
    bool turns = kind == PERCH_ROW_CHOICE || kind == PERCH_ROW_SLIDER;
    switch (key) {
    case PERCH_MENU_UP: return select_next(menu, selected, -1);
    case PERCH_MENU_DOWN: return select_next(menu, selected, 1);
    case PERCH_MENU_BACK: return select_next(menu, 0, -1);
    case PERCH_MENU_LEFT: return turns && act(menu, -1);
    case PERCH_MENU_RIGHT: return turns && act(menu, 1);
    case PERCH_MENU_ACCEPT:
        return kind != PERCH_ROW_TEXT && kind != PERCH_ROW_SLIDER && act(menu, 1);
    case PERCH_MENU_CLICK: return click(menu, pointer);
    default: return false;
    }
}
