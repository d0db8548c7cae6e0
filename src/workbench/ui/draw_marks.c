// Findings on the level: a flag over each, or at the viewport's edge for one that lies beyond it.
#include "workbench/ui/pen.h"

#include "base/integers.h"
#include "gfx/canvas.h"

enum { POLE = 30, FLAG_HEIGHT = 13 }; // The pole clears a hero who stands there.

static PerchVec2 in_units(const PerchDevUi *ui, PerchVec2 point) {
    return perch_vec2_scale(perch_dev_ui_to_screen(ui, point), 1 / ui->layout.unit);
}

static void draw_area(const PerchDevUi *ui, PerchBox area, PerchColor color) {
    PerchVec2 from = in_units(ui, (PerchVec2){area.x, area.y});
    PerchVec2 to = in_units(ui, (PerchVec2){area.x + area.width, area.y + area.height});
    PerchBox box =
        perch_box_inset((PerchBox){from.x, from.y, to.x - from.x, to.y - from.y}, -3, -3);
    perch_draw_box(ui->screen, box, perch_faded(color, 70));
    perch_draw_box_outline(ui->screen, box, 1, color);
}

// Moves a flag up, or else down, until it covers none that has been drawn.
static PerchBox make_room(const PerchDevUi *ui, PerchBox flag, PerchBox room) {
    for (int tries = 0; tries < 12; tries++) {
        PerchBox moved = flag;
        int rows = tries % 2 ? -(tries + 1) / 2 : tries / 2;
        moved.y += (float)(rows * (FLAG_HEIGHT + 2));
        bool is_free = moved.y >= room.y && moved.y + moved.height <= room.y + room.height;
        for (int i = 0; is_free && i < ui->hotspot_count; i++) {
            is_free = !perch_box_overlaps(ui->hotspots[i].box, moved);
        }
        if (is_free) {
            return moved;
        }
    }
    return flag;
}

// Those that only point are kept short, since many can gather at one edge.
static PerchCaption label_of(const PerchFinding *finding, int index, PerchVec2 at, PerchBox view) {
    if (at.x < view.x) {
        return perch_caption_format("← %d", index + 1);
    }
    const char *word = at.x > view.x + view.width    ? "→"
                       : at.y < view.y               ? "↑"
                       : at.y > view.y + view.height ? "↓"
                                                     : perch_finding_name(finding->kind);
    return perch_caption_format("%d %s", index + 1, word);
}

static void draw_mark(PerchDevUi *ui, PerchBox view, int index) {
    const PerchFinding *finding = &ui->survey.findings.items[index];
    PerchColor color = perch_finding_ink(finding);
    PerchVec2 at = in_units(ui, finding->position);
    PerchCaption label = label_of(finding, index, at, view);
    PerchBox room = perch_box_inset(view, 2, 2);
    float width = perch_caption_width(label.text) + 6;
    float x = perch_max(perch_min(at.x - width / 2, room.x + room.width - width), room.x);
    float y =
        perch_max(perch_min(at.y - POLE - FLAG_HEIGHT, room.y + room.height - FLAG_HEIGHT), room.y);
    PerchBox flag = make_room(
        ui, (PerchBox){(float)perch_round(x), (float)perch_round(y), width, FLAG_HEIGHT}, room);
    if (finding->area.width > 0 || finding->area.height > 0) {
        draw_area(ui, finding->area, color);
    }
    if (perch_box_contains(view, at)) {
        perch_draw_line(ui->screen, at, (PerchVec2){at.x, flag.y + FLAG_HEIGHT}, 1, color);
        perch_draw_circle(ui->screen, at, 3, PERCH_INK_SURROUND);
        perch_draw_circle(ui->screen, at, 2, color);
    }
    perch_draw_box(ui->screen, perch_box_inset(flag, -1, -1),
                   index == ui->survey.chosen ? PERCH_INK_TEXT : PERCH_INK_SURROUND);
    perch_draw_box(ui->screen, flag, color);
    perch_pen_text(ui, (PerchBox){flag.x, flag.y + 1, flag.width}, label.text, PERCH_ALIGN_CENTER,
                   PERCH_INK_SURROUND);
    perch_pen_hotspot(ui, PERCH_HOTSPOT_FINDING, flag, index);
}

void perch_dev_ui_draw_marks(PerchDevUi *ui) {
    if (!ui->survey.is_shown) {
        return;
    }
    PerchBox pixels = ui->scene;
    float unit = ui->layout.unit;
    PerchBox view = {pixels.x / unit, pixels.y / unit, pixels.width / unit, pixels.height / unit};
    PerchRect clip =
        perch_canvas_set_clip(ui->screen, (PerchRect){(int)pixels.x, (int)pixels.y,
                                                      (int)pixels.width, (int)pixels.height});
    for (int i = 0; i < perch_int_min(ui->survey.findings.count, PERCH_MOST_MARKS); i++) {
        draw_mark(ui, view, i);
    }
    if (ui->survey.chosen >= PERCH_MOST_MARKS) {
        draw_mark(ui, view, ui->survey.chosen);
    }
    perch_canvas_set_clip(ui->screen, clip);
}
