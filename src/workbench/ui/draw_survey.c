// How the survey stands, the list of its findings, and the text of one.
#include "workbench/ui/pen.h"

#include "base/integers.h"

enum { TITLE_HEIGHT = 18, MOST_ROWS = 5 };
enum { LEAST_LEFT = 120 }; // Of the panel, for the tuning.

static PerchTextStyle style_in(const PerchDevUi *ui) {
    return (PerchTextStyle){.color = PERCH_INK_TEXT, .wrap_width = ui->layout.panel.width - 9};
}

static int rows_of(const PerchDevUi *ui) {
    return perch_int_min(ui->survey.findings.count, MOST_ROWS);
}

// It has room for the longest text, so that the rows stay where they are under the pointer.
PerchBox perch_dev_ui_survey_box(const PerchDevUi *ui) {
    const PerchSurveyView *view = &ui->survey;
    PerchBox panel = ui->layout.panel;
    PerchTextStyle style = style_in(ui);
    if (!view->is_shown) {
        return (PerchBox){0};
    }
    float text = view->remark[0] ? perch_text_size(view->remark, &style).y : 0;
    for (int i = 0; i < view->findings.count; i++) {
        text = perch_max(text, perch_text_size(view->findings.items[i].text, &style).y + 3);
    }
    float height = perch_min(TITLE_HEIGHT + (float)rows_of(ui) * perch_pen_row_height(ui) + text,
                             panel.height - LEAST_LEFT);
    return (PerchBox){panel.x, panel.y + panel.height - height, panel.width, height};
}

static void draw_row(PerchDevUi *ui, PerchBox row, int index) {
    const PerchFinding *finding = &ui->survey.findings.items[index];
    if (index == ui->survey.chosen || perch_box_contains(row, ui->pointer)) {
        perch_draw_box(ui->screen, perch_box_inset(row, -2, 0),
                       index == ui->survey.chosen ? PERCH_INK_CHOSEN : PERCH_INK_RAISED);
    }
    PerchCaption name = perch_caption_format(
        "%d %s", index + 1, perch_finding_word(perch_pen_language(ui), finding->kind));
    PerchCaption place = perch_caption_format("%d, %d ▶", perch_round(finding->position.x),
                                              perch_round(finding->position.y));
    perch_pen_text(ui, row, name.text, PERCH_ALIGN_LEFT, perch_finding_ink(finding));
    perch_pen_text(ui, row, place.text, PERCH_ALIGN_RIGHT, PERCH_INK_FAINT);
    perch_pen_hotspot(ui, PERCH_HOTSPOT_FINDING, row, index);
}

static void draw_rows(PerchDevUi *ui, PerchBox box) {
    PerchSurveyView *view = &ui->survey;
    int rows = rows_of(ui);
    int first = view->first_row;
    if (view->must_reveal) {
        first = perch_int_min(perch_int_max(first, view->chosen - rows + 1), view->chosen);
    }
    view->first_row = perch_int_max(perch_int_min(first, view->findings.count - rows), 0);
    view->must_reveal = false;
    for (int i = 0; i < rows; i++) {
        PerchBox row = {box.x, box.y + (float)i * perch_pen_row_height(ui), box.width - 3,
                        perch_pen_row_height(ui)};
        draw_row(ui, row, view->first_row + i);
    }
    if (view->findings.count > rows) {
        float pitch = (float)rows * perch_pen_row_height(ui) / (float)view->findings.count;
        perch_draw_box(ui->screen,
                       (PerchBox){box.x + box.width + 1, box.y + (float)view->first_row * pitch, 2,
                                  (float)rows * pitch},
                       PERCH_INK_FAINT);
    }
}

// The one whose row or mark is under the pointer, else the chosen one, else the first in sight.
static int finding_to_explain(const PerchDevUi *ui) {
    for (int i = ui->hotspot_count - 1; i >= 0; i--) {
        const PerchHotspot *hotspot = &ui->hotspots[i];
        if (hotspot->kind == PERCH_HOTSPOT_FINDING &&
            perch_box_contains(hotspot->box, ui->pointer)) {
            return hotspot->index;
        }
    }
    return ui->survey.chosen >= 0 ? ui->survey.chosen : ui->survey.first_row;
}

void perch_dev_ui_draw_survey(PerchDevUi *ui) {
    const PerchSurveyView *view = &ui->survey;
    if (!view->is_shown) {
        return;
    }
    PerchBox box = perch_pen_part(ui, perch_dev_ui_survey_box(ui), "Survey");
    PerchColor color = view->has_failed                           ? PERCH_INK_HURT
                       : view->is_running || view->findings.count ? PERCH_INK_TEXT
                                                                  : PERCH_INK_HERO;
    perch_pen_text(ui, (PerchBox){box.x, box.y - 13, box.width}, view->status, PERCH_ALIGN_RIGHT,
                   color);
    PerchTextStyle style = style_in(ui);
    const char *text = view->remark;
    if (view->findings.count) {
        draw_rows(ui, box);
        box.y += (float)rows_of(ui) * perch_pen_row_height(ui) + 3;
        text = view->findings.items[finding_to_explain(ui)].text;
    }
    perch_draw_text(ui->screen, text, (PerchVec2){box.x, box.y}, &style);
}
