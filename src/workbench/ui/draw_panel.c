// The tuning panel: the list of values, the chosen one's help, and the game's figures.
#include "workbench/ui/pen.h"

#include "base/integers.h"

enum { HELP_ROWS = 5, MOST_FIGURES = 8, VALUE_WIDTH = 40, ARROW_WIDTH = 10 };
enum { LEAST_HEIGHT_WITH_FIGURES = 260 }; // Only a survey leaves less.

static void draw_arrow(PerchDevUi *ui, PerchBox row, float x, PerchHotspotKind kind, int index) {
    PerchBox box = {x, row.y, ARROW_WIDTH, row.height};
    perch_pen_text(ui, box, kind == PERCH_HOTSPOT_LESS ? "◀" : "▶", PERCH_ALIGN_CENTER,
                   perch_box_contains(box, ui->pointer) ? PERCH_INK_TEXT : PERCH_INK_FAINT);
    perch_pen_hotspot(ui, kind, box, index);
}

static void draw_dial(PerchDevUi *ui, PerchBox row, int index, float value) {
    const PerchField *field = &ui->run->game->tunables.items[index];
    bool differs = value != ui->tweaks.filed.of[index];
    bool selected = index == ui->selected;
    PerchColor color = differs ? PERCH_INK_CHANGED : PERCH_INK_TEXT;
    PerchNumberText text = perch_field_text(field, value);
    float right = row.x + row.width - ARROW_WIDTH;
    float left = right - perch_max(perch_caption_width(text.text) + 2, VALUE_WIDTH);
    if (selected) {
        perch_draw_box(ui->screen, perch_box_inset(row, -2, 0),
                       ui->panel_has_keys ? PERCH_INK_CHOSEN : PERCH_INK_RAISED);
    }
    perch_pen_hotspot(ui, PERCH_HOTSPOT_DIAL, row, index);
    if (differs) {
        perch_pen_text(ui, row, "•", PERCH_ALIGN_LEFT, color);
        perch_pen_hotspot(ui, PERCH_HOTSPOT_RESET, (PerchBox){row.x - 2, row.y, 7, row.height},
                          index);
    }
    perch_pen_plain(ui, (PerchBox){row.x + 6, row.y, left - ARROW_WIDTH - row.x - 4}, field->name,
                    PERCH_ALIGN_LEFT, color);
    perch_pen_text(ui, (PerchBox){left, row.y, right - left}, text.text, PERCH_ALIGN_RIGHT, color);
    if (selected || perch_box_contains(row, ui->pointer)) {
        draw_arrow(ui, row, left - ARROW_WIDTH, PERCH_HOTSPOT_LESS, index);
        draw_arrow(ui, row, right + 1, PERCH_HOTSPOT_MORE, index);
    }
}

static void draw_tweaks(PerchDevUi *ui, PerchBox box, const PerchValues *shown) {
    int count = ui->run->game->tunables.count;
    int rows = perch_int_max(perch_floor(box.height / perch_pen_row_height(ui)), 1);
    int first = ui->first_row;
    if (ui->must_reveal) {
        first = perch_int_min(perch_int_max(first, ui->selected - rows + 1), ui->selected);
    }
    first = perch_int_max(perch_int_min(first, count - rows), 0);
    ui->first_row = first;
    ui->must_reveal = false;
    for (int i = first; i < count && i < first + rows; i++) {
        PerchBox row = {box.x, box.y + (float)(i - first) * perch_pen_row_height(ui), box.width - 3,
                        perch_pen_row_height(ui)};
        draw_dial(ui, row, i, shown->of[i]);
    }
    if (count > rows) {
        float pitch = box.height / (float)count;
        perch_draw_box(
            ui->screen,
            (PerchBox){box.x + box.width + 1, box.y + (float)first * pitch, 2, (float)rows * pitch},
            PERCH_INK_FAINT);
    }
}

static void draw_help(const PerchDevUi *ui, PerchBox box, float value) {
    const PerchField *field = &ui->run->game->tunables.items[ui->selected];
    float unit = ui->layout.unit;
    float filed = ui->tweaks.filed.of[ui->selected];
    PerchPhrase facts = perch_say_format(perch_pen_language(ui), "In the file: %s",
                                         perch_field_text(field, filed).text);
    if (perch_tunable_is_fixed(field) && value != ui->run->tuning.of[ui->selected]) {
        facts = perch_say_format(perch_pen_language(ui), "%s. Needs R.", facts.text);
    } else if (field->type != PERCH_TYPE_BOOL) {
        facts = perch_say_format(perch_pen_language(ui), "%s. Step %s", facts.text,
                                 perch_number_text(perch_field_step(field)).text);
    }
    perch_pen_text(ui, box, facts.text, PERCH_ALIGN_LEFT, PERCH_INK_FAINT);
    PerchRect clip = perch_canvas_set_clip(
        ui->screen, (PerchRect){0, 0, ui->layout.width, (int)((box.y + box.height) * unit)});
    perch_draw_text(ui->screen, field->help ? perch_pen_say(ui, field->help) : "",
                    (PerchVec2){box.x, box.y + perch_pen_row_height(ui)},
                    &(PerchTextStyle){.color = PERCH_INK_TEXT, .wrap_width = box.width});
    perch_canvas_set_clip(ui->screen, clip);
}

static void draw_title(PerchDevUi *ui, PerchBox box) {
    PerchChanges unsaved = perch_tweaks_unsaved(&ui->tweaks, ui->run);
    int count = 0;
    for (int i = 0; i < ui->run->game->tunables.count; i++) {
        count += unsaved.given[i];
    }
    bool offers_keys = !ui->panel_has_keys && ui->run->game->tunables.count;
    PerchPhrase label = count ? perch_say_format(perch_pen_language(ui), "Save %d", count)
                              : perch_say_format(perch_pen_language(ui), "Edit: Tab");
    float x = box.x + box.width - perch_caption_width(label.text) - 8;
    const char *file = perch_path_name(ui->tuning_file.text);
    perch_pen_text(ui, (PerchBox){box.x, box.y + 1, x - box.x - 2},
                   file[0] ? file : PERCH_WORDS("Tuning"), PERCH_ALIGN_LEFT, PERCH_INK_SOLID);
    if (count || offers_keys) {
        perch_pen_button(ui, &x, box.y, label.text, count ? PERCH_BUTTON_SAVE : PERCH_BUTTON_PANEL,
                         count);
    }
}

void perch_dev_ui_draw_panel(PerchDevUi *ui) {
    int count = ui->run->game->tunables.count;
    int figures = perch_int_min(ui->ghost.figures.count, MOST_FIGURES);
    PerchValues shown = perch_tweaks_shown(&ui->tweaks, ui->run);
    PerchBox box = ui->layout.panel;
    box.height -= perch_dev_ui_survey_box(ui).height;
    figures = box.height < LEAST_HEIGHT_WITH_FIGURES ? 0 : figures;
    float figures_height = figures ? (float)figures * perch_pen_row_height(ui) + 18 : 0;
    float help_height = HELP_ROWS * perch_pen_row_height(ui) + 8;
    box.height -= figures_height + help_height;
    PerchBox help = {box.x, box.y + box.height, box.width, help_height};
    PerchBox list = perch_pen_part(ui, box, NULL);
    draw_title(ui, list);
    list = (PerchBox){list.x, list.y + 15, list.width, list.height - 15};
    ui->selected = perch_int_max(perch_int_min(ui->selected, count - 1), 0);
    draw_tweaks(ui, list, &shown);
    PerchBox words = perch_pen_part(ui, help, NULL);
    if (count) {
        draw_help(ui, words, shown.of[ui->selected]);
    } else {
        perch_pen_text(ui, list, "This game has no tunables.", PERCH_ALIGN_LEFT, PERCH_INK_FAINT);
    }
    if (figures) {
        PerchBox below = {box.x, help.y + help_height, box.width, figures_height};
        PerchFlow flow = {ui, perch_pen_part(ui, below, "Figures"), 1};
        perch_pen_observation(&flow, &ui->ghost.figures);
    }
}
