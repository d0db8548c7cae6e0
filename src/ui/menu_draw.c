// How menus and notices look.
#include "ui/menu.h"

static PerchColor or_else(PerchColor color, PerchColor fallback) {
    return color.red | color.green | color.blue | color.alpha ? color : fallback;
}

static PerchTheme complete(PerchTheme theme) {
    return (PerchTheme){
        or_else(theme.panel, PERCH_RGB(0x262b44)), or_else(theme.border, PERCH_RGB(0x0f1020)),
        or_else(theme.text, PERCH_RGB(0xe8ecf8)), or_else(theme.accent, PERCH_RGB(0xf0a83a))};
}

static PerchBox inset(PerchBox box, float x, float y) {
    return (PerchBox){box.x + x, box.y + y, box.width - 2 * x, box.height - 2 * y};
}

// A box with one pixel of size `unit` missing from each corner.
static void draw_rounded(PerchCanvas *canvas, PerchBox box, float unit, PerchColor color) {
    PerchBox edge = {box.x + unit, box.y, box.width - 2 * unit, unit};
    perch_draw_box(canvas, edge, color);
    perch_draw_box(canvas, inset(box, 0, unit), color);
    edge.y += box.height - unit;
    perch_draw_box(canvas, edge, color);
}

static void draw_panel(PerchCanvas *canvas, PerchBox box, float unit, PerchTheme theme) {
    PerchBox shadow = {box.x, box.y + 2 * unit, box.width, box.height};
    draw_rounded(canvas, shadow, unit, perch_color_fade(theme.border, 0.35f));
    draw_rounded(canvas, box, unit, theme.border);
    PerchBox face = inset(box, unit, unit);
    draw_rounded(canvas, face, unit, perch_color_lerp(theme.panel, theme.text, 0.25f));
    face.height -= 2 * unit;
    draw_rounded(canvas, face, unit, theme.panel);
}

static void draw_slider(PerchCanvas *canvas, PerchBox gauge, int level, float unit,
                        PerchColor color) {
    for (int i = 0; i < 10; i++) {
        int rows = 5 + i / 2;
        float height = unit * (float)rows;
        PerchBox bar = {gauge.x + gauge.width * (float)i / 10 + unit, gauge.y + 12 * unit - height,
                        4 * unit, height};
        perch_draw_box(canvas, bar, perch_color_fade(color, i < level ? 1 : 0.22f));
    }
}

static void draw_item(const PerchMenu *menu, int index, PerchCanvas *canvas, PerchTheme theme) {
    const PerchMenuItem *item = &menu->items[index];
    PerchBox row = perch_menu_row(menu, index);
    PerchBox gauge = perch_menu_gauge(menu, index);
    PerchTextStyle style = {.scale = perch_menu_scale(menu->view), .color = theme.text};
    float unit = (float)style.scale;
    float top = row.y + 2 * unit;
    if (index == menu->selected) {
        draw_rounded(canvas, row, unit, theme.accent);
        style.color = theme.panel;
    }
    if (item->kind == PERCH_ITEM_BUTTON) {
        style.align = PERCH_ALIGN_CENTRE;
        perch_draw_text(canvas, item->label, (PerchVec2){row.x + row.width / 2, top}, &style);
        return;
    }
    perch_draw_text(canvas, item->label, (PerchVec2){row.x + 4 * unit, top}, &style);
    if (item->kind == PERCH_ITEM_SLIDER) {
        draw_slider(canvas, gauge, item->level, unit, style.color);
        return;
    }
    perch_draw_text(canvas, "◀", (PerchVec2){gauge.x + unit, top}, &style);
    style.align = PERCH_ALIGN_CENTRE;
    perch_draw_text(canvas, item->value, (PerchVec2){gauge.x + gauge.width / 2, top}, &style);
    style.align = PERCH_ALIGN_RIGHT;
    perch_draw_text(canvas, "▶", (PerchVec2){gauge.x + gauge.width - unit, top}, &style);
}

void perch_menu_draw(const PerchMenu *menu, PerchCanvas *canvas, PerchTheme theme) {
    theme = complete(theme);
    PerchBox panel = perch_menu_panel(menu);
    int scale = perch_menu_scale(menu->view);
    float unit = (float)scale;
    draw_panel(canvas, panel, unit, theme);
    if (menu->heading) {
        PerchTextStyle style = {.scale = scale, .color = theme.accent, .align = PERCH_ALIGN_CENTRE};
        PerchVec2 top = {panel.x + panel.width / 2, panel.y + 7 * unit};
        PerchBox first = perch_menu_row(menu, 0);
        perch_draw_text(canvas, menu->heading, top, &style);
        perch_draw_box(canvas, (PerchBox){first.x, first.y - 5 * unit, first.width, unit},
                       perch_color_fade(theme.text, 0.2f));
    }
    for (int i = 0; i < menu->count; i++) {
        draw_item(menu, i, canvas, theme);
    }
}

void perch_notice_draw(const char *text, PerchCanvas *canvas, PerchTheme theme) {
    theme = complete(theme);
    PerchBox view = perch_canvas_visible(canvas);
    int scale = perch_menu_scale((PerchVec2){view.width, view.height});
    float margin = 4 * (float)scale;
    PerchTextStyle style = {.scale = scale, .wrap_width = view.width - 2 * margin};
    float height = perch_text_size(text, &style).y + margin;
    perch_draw_box(canvas, (PerchBox){0, view.height - height, view.width, height},
                   perch_color_fade(theme.border, 0.85f));
    perch_draw_text(canvas, text, (PerchVec2){margin, view.height - height + margin / 2}, &style);
}
