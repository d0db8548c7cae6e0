// A menu's layout and behaviour.
#include "ui/menu.h"

#include "run/controls.h"

#include <assert.h>

// In font pixels.
enum { WIDTH = 140, ROW = 15, HEADING = 21, PADDING = 6, GAUGE = 60 };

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

void perch_menu_add(PerchMenu *menu, PerchMenuItem item) {
    assert(menu->count < PERCH_MAX_MENU_ITEMS);
    menu->items[menu->count++] = item;
}

int perch_menu_scale(PerchVec2 view) {
    return perch_floor(perch_clamp(perch_min(view.x / (WIDTH + 40), view.y / 160), 1, 4));
}

PerchBox perch_menu_panel(const PerchMenu *menu) {
    int scale = perch_menu_scale(menu->view);
    float width = (float)(WIDTH * scale);
    float height =
        (float)((menu->count * ROW + (menu->heading ? HEADING : 0) + 2 * PADDING) * scale);
    float top = perch_min(menu->view.y * menu->height_share - height / 2, menu->view.y - height);
    return (PerchBox){(float)perch_floor((menu->view.x - width) / 2),
                      (float)perch_floor(perch_max(top, 0)), width, height};
}

PerchBox perch_menu_row(const PerchMenu *menu, int index) {
    PerchBox panel = perch_menu_panel(menu);
    int scale = perch_menu_scale(menu->view);
    int top = PADDING + (menu->heading ? HEADING : 0) + index * ROW;
    return (PerchBox){panel.x + (float)(PADDING * scale), panel.y + (float)(top * scale),
                      (float)((WIDTH - 2 * PADDING) * scale), (float)(ROW * scale)};
}

PerchBox perch_menu_gauge(const PerchMenu *menu, int index) {
    PerchBox row = perch_menu_row(menu, index);
    int scale = perch_menu_scale(menu->view);
    return (PerchBox){row.x + row.width - (float)((GAUGE + 3) * scale), row.y,
                      (float)(GAUGE * scale), row.height};
}

bool perch_menu_point(PerchMenu *menu, PerchVec2 pointer) {
    for (int i = 0; i < menu->count; i++) {
        if (perch_box_contains(perch_menu_row(menu, i), pointer)) {
            menu->selected = i;
            return true;
        }
    }
    return false;
}

static PerchMenuDeed click(PerchMenu *menu, PerchVec2 pointer) {
    if (!perch_menu_point(menu, pointer)) {
        return (PerchMenuDeed){0};
    }
    const PerchMenuItem *item = &menu->items[menu->selected];
    PerchBox gauge = perch_menu_gauge(menu, menu->selected);
    float share = (pointer.x - gauge.x) / gauge.width;
    if (item->kind == PERCH_ITEM_SLIDER) {
        // Just left of the first bar is silence; further left is only the label.
        return (PerchMenuDeed){share > -0.2f,
                               perch_ceil(perch_clamp(share, 0, 1) * 10) - item->level};
    }
    int change = share > 0 && share < 0.2f ? -1 : 1;
    return (PerchMenuDeed){true, item->kind == PERCH_ITEM_CHOICE ? change : 0};
}

PerchMenuDeed perch_menu_press(PerchMenu *menu, PerchMenuKey key, PerchVec2 pointer) {
    PerchItemKind kind = menu->items[menu->selected].kind;
    switch (key) {
    case PERCH_MENU_UP: menu->selected = (menu->selected + menu->count - 1) % menu->count; break;
    case PERCH_MENU_DOWN: menu->selected = (menu->selected + 1) % menu->count; break;
    case PERCH_MENU_LEFT: return (PerchMenuDeed){kind != PERCH_ITEM_BUTTON, -1};
    case PERCH_MENU_RIGHT: return (PerchMenuDeed){kind != PERCH_ITEM_BUTTON, 1};
    case PERCH_MENU_ACCEPT:
        return (PerchMenuDeed){kind != PERCH_ITEM_SLIDER, kind == PERCH_ITEM_CHOICE};
    case PERCH_MENU_CLICK: return click(menu, pointer);
    default: break;
    }
    return (PerchMenuDeed){0};
}
