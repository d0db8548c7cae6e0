// How a scene and its menu look.
#include "ui/menu.h"

#include "gfx/canvas.h"

static void draw_slider(PerchLook look, PerchBox gauge, int level, PerchColor color) {
    float pitch = gauge.width / 10;
    for (int i = 0; i < 10; i++) {
        int rows = 5 + i / 2;
        float height = look.unit * (float)rows;
        PerchBox bar = {gauge.x + pitch * (float)i + look.unit, gauge.y + 12 * look.unit - height,
                        perch_max(pitch - 2 * look.unit, 1), height};
        perch_draw_box(look.canvas, bar, perch_color_fade(color, i < level ? 1 : 0.22f));
    }
}

static void draw_gauge(PerchLook look, const PerchRow *row, PerchBox gauge, PerchColor color) {
    PerchBox inside = perch_box_inset(gauge, look.unit, 0);
    if (row->kind == PERCH_ROW_SLIDER) {
        draw_slider(look, gauge, row->level, color);
    } else if (row->kind == PERCH_ROW_ENTRY) {
        gauge.width -= look.unit;
        perch_look_caption(look, row->value.text, gauge, PERCH_ALIGN_RIGHT, color);
    } else {
        perch_look_caption(look, "◀", inside, PERCH_ALIGN_LEFT, color);
        perch_look_caption(look, "▶", inside, PERCH_ALIGN_RIGHT, color);
        perch_look_caption(look, row->value.text,
                           perch_box_inset(gauge, PERCH_CHOICE_ARROW * look.unit, 0),
                           PERCH_ALIGN_CENTER, color);
    }
}

// A text that is too long shows its end, where the typing goes on.
static void draw_input(PerchLook look, const char *text, PerchBox gauge, bool is_editing) {
    PerchTextStyle style = perch_look_style(look, text, look.theme.text);
    PerchVec2 size = perch_text_size(text, &style);
    PerchBox field = perch_box_inset(gauge, 0, look.unit);
    PerchBox room = perch_box_inset(gauge, 3 * look.unit, 0);
    PerchVec2 corner = {room.x + perch_min(room.width - size.x, 0),
                        room.y + (float)perch_ceil((room.height - size.y) / 2)};
    perch_look_rounded(look, field, look.theme.border);
    PerchRect clip = perch_canvas_set_clip(
        look.canvas, (PerchRect){(int)room.x, (int)room.y, (int)room.width, (int)room.height});
    perch_draw_text(look.canvas, text, corner, &style);
    perch_canvas_set_clip(look.canvas, clip);
    if (is_editing) {
        PerchBox caret = {corner.x + size.x + look.unit, field.y + 2 * look.unit, look.unit,
                          field.height - 4 * look.unit};
        perch_draw_box(look.canvas, caret, look.theme.accent);
    }
}

static void draw_row(const PerchMenu *menu, PerchLook look, int index, bool selected) {
    const PerchRow *row = &menu->rows[index];
    PerchBox box = perch_menu_row(menu, index);
    PerchColor color = look.theme.text;
    if (row->kind == PERCH_ROW_TEXT) {
        perch_look_rounded(look, box, perch_color_fade(color, selected ? 0.12f : 0));
        color = perch_color_lerp(color, look.theme.panel, 0.25f);
    } else if (selected) {
        perch_look_rounded(look, box, look.theme.accent);
        color = look.theme.panel;
    }
    box = perch_box_inset(box, PERCH_ROW_INDENT * look.unit, 0);
    if (row->kind == PERCH_ROW_TEXT || row->kind == PERCH_ROW_BUTTON) {
        perch_look_caption(look, row->label.text, box, PERCH_ALIGN_CENTER, color);
        return;
    }
    PerchBox gauge = perch_menu_gauge(menu, index);
    box.width = gauge.x - box.x - 2 * look.unit;
    perch_look_caption(look, row->label.text, box, PERCH_ALIGN_LEFT, color);
    if (row->kind == PERCH_ROW_INPUT) {
        draw_input(look, row->value.text, gauge, selected && perch_menu_is_editing(menu));
    } else {
        draw_gauge(look, row, gauge, color);
    }
}

// A triangle that points the way, and is faint if there is no more that way.
static void draw_scroller(const PerchMenu *menu, PerchLook look, int direction, bool more) {
    PerchBox strip = perch_menu_scroller(menu, direction);
    PerchColor color = more ? look.theme.accent : perch_color_fade(look.theme.text, 0.15f);
    float middle = strip.x + (float)perch_floor(strip.width / 2);
    for (int line = 0; line < 4; line++) {
        float half = (float)(direction < 0 ? line + 1 : 4 - line) * look.unit;
        PerchBox box = {middle - half, strip.y + (float)(line + 3) * look.unit, 2 * half,
                        look.unit};
        perch_draw_box(look.canvas, box, color);
    }
}

static void draw_heading(const PerchMenu *menu, PerchLook look) {
    PerchBox box = perch_box_inset(menu->layout.panel, 6 * look.unit, 5 * look.unit);
    box.height = 15 * look.unit;
    perch_look_caption(look, menu->heading, box, PERCH_ALIGN_CENTER, look.theme.accent);
    perch_draw_box(look.canvas, (PerchBox){box.x, box.y + 17 * look.unit, box.width, look.unit},
                   perch_color_fade(look.theme.text, 0.2f));
}

void perch_menu_draw(const PerchMenu *menu, PerchFrame frame) {
    PerchOpenScene top = menu->stack[menu->depth - 1];
    if (top.scene->draw) {
        perch_run_draw_with(menu->run, frame, "a scene's draw", top.scene->draw);
    }
    if ((!menu->count && !menu->heading) || menu->hud->touch_size > 0) {
        return;
    }
    menu->run->frame = frame;
    PerchLook look = perch_look_of(menu->run, frame.canvas);
    perch_look_panel(look, menu->layout.panel);
    if (menu->heading) {
        draw_heading(menu, look);
    }
    int end = top.first + menu->layout.shown;
    for (int index = top.first; index < end; index++) {
        draw_row(menu, look, index, index == top.selected);
    }
    if (perch_menu_scrolls(menu)) {
        draw_scroller(menu, look, -1, top.first > 0);
        draw_scroller(menu, look, 1, end < menu->count);
    }
}
