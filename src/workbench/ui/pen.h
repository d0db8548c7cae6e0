// What the parts of the workbench are drawn with, and those parts. Lengths are in units.
#pragma once

#include "ui/look.h"
#include "workbench/ui/ui.h"

#define PERCH_INK_SURROUND PERCH_RGB(0x0d0e14)
#define PERCH_INK_PANEL PERCH_RGB(0x1b1d29)
#define PERCH_INK_RAISED PERCH_RGB(0x333850)
#define PERCH_INK_CHOSEN PERCH_RGB(0x2f5cb0)
#define PERCH_INK_TEXT PERCH_RGB(0xf0f2f8)
#define PERCH_INK_FAINT PERCH_RGB(0xa0a7c0)
#define PERCH_INK_CHANGED PERCH_RGB(0xffc83d)
#define PERCH_INK_HURT PERCH_RGB(0xff5a5a)
#define PERCH_INK_FAULT PERCH_RGB(0xff6b8b)
#define PERCH_INK_HERO PERCH_RGB(0x5cf08a)
#define PERCH_INK_SOLID PERCH_RGB(0x6cc8ff)

// Rows of text down a box, going on in the next column when one is full.
typedef struct PerchFlow {
    const PerchDevUi *ui;
    PerchBox box;
    int columns;
    int row;
} PerchFlow;

static inline const PerchLanguage *perch_pen_language(const PerchDevUi *ui) {
    return ui->run->setup.language;
}

static inline const char *perch_pen_say(const PerchDevUi *ui, const char *text) {
    return perch_say(perch_pen_language(ui), text);
}

// Chinese needs more than Latin letters do.
static inline float perch_pen_row_height(const PerchDevUi *ui) {
    return perch_text_line_height(perch_say(perch_pen_language(ui), "English"), NULL) - 1;
}

// Titles, names and labels are translated here, but for those of observed values.

// Fills a part's box and writes its title. Returns the room under that.
PerchBox perch_pen_part(const PerchDevUi *ui, PerchBox box, const char *title);
// One line at the top of a box, cut to fit its width.
void perch_pen_text(const PerchDevUi *ui, PerchBox box, const char *text, PerchAlign align,
                    PerchColor color);
// The same as it stands, for a name that files use too.
void perch_pen_plain(const PerchDevUi *ui, PerchBox box, const char *text, PerchAlign align,
                     PerchColor color);
// A name on the left and a value on the right. Rows that there is no room for are left out.
void perch_pen_row(PerchFlow *flow, const char *name, const char *value, PerchColor color);
void perch_pen_observation(PerchFlow *flow, const PerchObservation *observation);
// With at most two decimals, and without zeros at the end.
PerchNumberText perch_pen_number(float number);
void perch_pen_hotspot(PerchDevUi *ui, PerchHotspotKind kind, PerchBox box, int index);
// A button for an order, at `*x`, which moves on.
void perch_pen_button(PerchDevUi *ui, float *x, float y, const char *label, PerchDevButton button,
                      bool lit);

void perch_dev_ui_draw_viewport(PerchDevUi *ui); // In the picture's pixels.
void perch_dev_ui_draw_readouts(PerchDevUi *ui);
void perch_dev_ui_draw_panel(PerchDevUi *ui);
void perch_dev_ui_draw_survey(PerchDevUi *ui);
void perch_dev_ui_draw_marks(PerchDevUi *ui); // Of findings, over the viewport.
void perch_dev_ui_draw_bar(PerchDevUi *ui);
void perch_dev_ui_draw_inspected(PerchDevUi *ui);
void perch_dev_ui_draw_messages(PerchDevUi *ui);

// What two boxes have in common. A length is negative where there is a gap between them.
static inline PerchBox perch_box_meet(PerchBox a, PerchBox b) {
    float left = perch_max(a.x, b.x);
    float top = perch_max(a.y, b.y);
    return (PerchBox){left, top, perch_min(a.x + a.width, b.x + b.width) - left,
                      perch_min(a.y + a.height, b.y + b.height) - top};
}

static inline PerchColor perch_finding_ink(const PerchFinding *finding) {
    return perch_finding_is_fault(finding->kind) ? PERCH_INK_FAULT : PERCH_INK_CHANGED;
}

static inline PerchColor perch_faded(PerchColor color, uint8_t alpha) {
    color.alpha = alpha;
    return color;
}
