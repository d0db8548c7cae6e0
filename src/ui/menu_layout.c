// Where a menu and its rows lie. The panel grows with its labels as far as the view allows.
#include "ui/menu.h"

#include "gfx/canvas.h"

// In font pixels.
enum {
    LEAST_WIDTH = 140,
    LONE_BUTTON_WIDTH = 64,
    MARGIN = 3, // Round the panel.
    PADDING = 6,
    HEADING = 21,
    ROW = 15,
    SCROLLER = 9,
    GAUGE_INDENT = 3,
    GAUGE_GAP = 6, // After the label.
};

static float wanted_width(const PerchMenu *menu) {
    bool lone = !menu->heading && !perch_menu_scene(menu)->menu;
    float width = perch_caption_width(perch_caption_of(menu->heading).text);
    for (int i = 0; i < menu->count; i++) {
        const PerchRow *row = &menu->rows[i];
        float gauge = row->gauge_width > 0 ? row->gauge_width + GAUGE_GAP : 0;
        width = perch_max(width, perch_caption_width(row->label.text) + gauge);
    }
    return perch_max(width + 2 * (PERCH_ROW_INDENT + PADDING),
                     lone ? LONE_BUTTON_WIDTH : LEAST_WIDTH);
}

static PerchMenuLayout measure(const PerchMenu *menu) {
    PerchVec2 view = perch_view_size(menu->run);
    int scale = perch_look_scale(view);
    int most_width = (int)view.x / scale - 2 * MARGIN;
    int most_height = (int)view.y / scale - 2 * MARGIN;
    int above = PADDING + (menu->heading ? HEADING : 0);
    int below = PADDING;
    int shown = menu->count;
    if (shown > 1 && above + shown * ROW + below > most_height) {
        above += SCROLLER - PADDING / 2;
        below += SCROLLER - PADDING / 2;
        shown = perch_int_max((most_height - above - below) / ROW, 1);
    }
    float width = (float)(perch_int_min(perch_ceil(wanted_width(menu)), most_width) * scale);
    float height = (float)((above + shown * ROW + below) * scale);
    float share = perch_menu_scene(menu)->height_share;
    float margin = (float)(MARGIN * scale);
    float top = perch_max(view.y * (share > 0 ? share : 0.5f) - height / 2, margin);
    // In a view too low even for one row, it is the heading that goes out of sight.
    top = (float)perch_floor(perch_min(top, view.y - height - margin));
    return (PerchMenuLayout){scale,
                             {(float)perch_floor((view.x - width) / 2), top, width, height},
                             top + (float)(above * scale),
                             shown};
}

bool perch_menu_scrolls(const PerchMenu *menu) {
    return menu->layout.shown < menu->count;
}

// Where there is scrolling to do, text takes the selection too, or keys could not reach all of it.
bool perch_menu_can_select(const PerchMenu *menu, int index) {
    return index >= 0 && index < menu->count &&
           (menu->rows[index].kind != PERCH_ROW_TEXT || perch_menu_scrolls(menu));
}

// The first row that can be selected, going on from `from` and round; -1 if there is none.
static int selectable_from(const PerchMenu *menu, int from) {
    for (int i = 0; i < menu->count; i++) {
        if (perch_menu_can_select(menu, (from + i) % menu->count)) {
            return (from + i) % menu->count;
        }
    }
    return -1;
}

static int between(int value, int low, int high) {
    return perch_int_max(perch_int_min(value, high), low);
}

void perch_menu_lay_out(PerchMenu *menu) {
    PerchOpenScene *top = &menu->stack[menu->depth - 1];
    menu->layout = measure(menu);
    int shown = menu->layout.shown;
    top->selected = selectable_from(menu, between(top->selected, 0, menu->count - 1));
    top->first = between(top->first, top->selected - shown + 1, top->selected);
    top->first = between(top->first, 0, menu->count - shown);
}

PerchBox perch_menu_row(const PerchMenu *menu, int index) {
    PerchMenuLayout layout = menu->layout;
    float padding = (float)(PADDING * layout.scale);
    float height = (float)(ROW * layout.scale);
    int place = index - menu->stack[menu->depth - 1].first;
    return (PerchBox){layout.panel.x + padding, layout.rows_top + (float)place * height,
                      layout.panel.width - 2 * padding, height};
}

PerchBox perch_menu_gauge(const PerchMenu *menu, int index) {
    const PerchRow *row = &menu->rows[index];
    PerchBox box = perch_menu_row(menu, index);
    float unit = (float)menu->layout.scale;
    // Where label and gauge do not both fit, each can count on half of the room.
    float room = box.width / unit - PERCH_ROW_INDENT - GAUGE_GAP - GAUGE_INDENT;
    float most = perch_max(room - perch_caption_width(row->label.text), room / 2);
    float width = (float)perch_floor(perch_max(perch_min(row->gauge_width, most), 1)) * unit;
    return (PerchBox){box.x + box.width - GAUGE_INDENT * unit - width, box.y, width, box.height};
}

PerchBox perch_menu_scroller(const PerchMenu *menu, int direction) {
    PerchMenuLayout layout = menu->layout;
    int top = direction < 0 ? -SCROLLER : layout.shown * ROW;
    return (PerchBox){layout.panel.x, layout.rows_top + (float)(top * layout.scale),
                      layout.panel.width, (float)(SCROLLER * layout.scale)};
}
