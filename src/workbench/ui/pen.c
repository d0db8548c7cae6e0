#include "workbench/ui/pen.h"

#include "gfx/text_layout.h"

#include <math.h>

PerchBox perch_pen_part(const PerchDevUi *ui, PerchBox box, const char *title) {
    perch_draw_box(ui->screen, (PerchBox){box.x + 1, box.y + 1, box.width - 1, box.height - 1},
                   PERCH_INK_PANEL);
    box = (PerchBox){box.x + 5, box.y + 2, box.width - 9, box.height - 4};
    if (title) {
        perch_pen_text(ui, box, title, PERCH_ALIGN_LEFT, PERCH_INK_SOLID);
        box = (PerchBox){box.x, box.y + 13, box.width, box.height - 13};
    }
    return box;
}

void perch_pen_plain(const PerchDevUi *ui, PerchBox box, const char *text, PerchAlign align,
                     PerchColor color) {
    perch_draw_text(
        ui->screen, perch_caption_fit(text, NULL, box.width).text,
        (PerchVec2){(float)perch_round(box.x + box.width * perch_align_share(align)), box.y},
        &(PerchTextStyle){.color = color, .align = align});
}

void perch_pen_text(const PerchDevUi *ui, PerchBox box, const char *text, PerchAlign align,
                    PerchColor color) {
    perch_pen_plain(ui, box, perch_pen_say(ui, text), align, color);
}

static void draw_row(PerchFlow *flow, const char *name, const char *value, PerchColor color) {
    enum { GUTTER = 10 };
    int rows = perch_floor(flow->box.height / perch_pen_row_height(flow->ui));
    int index = flow->row++;
    if (index >= rows * flow->columns) {
        return;
    }
    int column = index / rows;
    float pitch = (float)perch_floor((flow->box.width + GUTTER) / (float)flow->columns);
    PerchBox row = {flow->box.x + pitch * (float)column,
                    flow->box.y + (float)(index % rows) * perch_pen_row_height(flow->ui),
                    pitch - GUTTER};
    PerchCaption shown = perch_caption_fit(
        value, NULL, row.width - perch_min(perch_caption_width(name) + 4, row.width / 2));
    perch_pen_plain(flow->ui, row, shown.text, PERCH_ALIGN_RIGHT, color);
    row.width -= perch_caption_width(shown.text) + 4;
    perch_pen_plain(flow->ui, row, name, PERCH_ALIGN_LEFT, PERCH_INK_FAINT);
}

void perch_pen_row(PerchFlow *flow, const char *name, const char *value, PerchColor color) {
    draw_row(flow, perch_pen_say(flow->ui, name), value, color);
}

void perch_pen_observation(PerchFlow *flow, const PerchObservation *observation) {
    for (int i = 0; i < observation->count; i++) {
        const PerchObserved *item = &observation->items[i];
        PerchNumberText number = perch_pen_number(item->number);
        draw_row(flow, item->name, item->word ? item->word : number.text, PERCH_INK_TEXT);
    }
}

PerchNumberText perch_pen_number(float number) {
    float rounded = (float)(floor(number * 1e2 + 0.5) / 1e2);
    // Rounding must not hide that there is anything at all: an overlap of 0.001 kills.
    return perch_number_text(rounded == 0 && fabsf(number) > 1e-5f
                                 ? (float)(floor(number * 1e5 + 0.5) / 1e5)
                                 : rounded + 0.0f);
}

void perch_pen_hotspot(PerchDevUi *ui, PerchHotspotKind kind, PerchBox box, int index) {
    if (ui->hotspot_count < PERCH_MOST_HOTSPOTS) {
        ui->hotspots[ui->hotspot_count++] = (PerchHotspot){kind, box, index};
    }
}

void perch_pen_button(PerchDevUi *ui, float *x, float y, const char *label, PerchDevButton button,
                      bool lit) {
    PerchBox box = {*x, y, perch_max(perch_caption_width(perch_pen_say(ui, label)) + 8, 15), 13};
    bool pointed = perch_box_contains(box, ui->pointer);
    perch_draw_box(ui->screen, box,
                   lit       ? PERCH_INK_CHOSEN
                   : pointed ? PERCH_RGB(0x4a5173)
                             : PERCH_INK_RAISED);
    perch_pen_text(ui, (PerchBox){box.x, box.y + 1, box.width}, label, PERCH_ALIGN_CENTER,
                   PERCH_INK_TEXT);
    perch_pen_hotspot(ui, PERCH_HOTSPOT_BUTTON, box, (int)button);
    *x += box.width + 2;
}
