// The tuning panel: the list of values, the chosen one's help, and the game's figures.
#include "workbench/pen.h"

#include "base/integers.h"

enum { HELP_ROWS = 5, MOST_FIGURES = 8, VALUE_WIDTH = 40, ARROW_WIDTH = 10 };

static void draw_arrow(PerchBench *bench, PerchBox row, float x, PerchSpotKind kind, int index) {
    PerchBox box = {x, row.y, ARROW_WIDTH, row.height};
    perch_pen_text(bench, box, kind == PERCH_SPOT_LESS ? "◀" : "▶", PERCH_ALIGN_CENTER,
                   perch_box_contains(box, bench->pointer) ? PERCH_INK_TEXT : PERCH_INK_FAINT);
    perch_pen_spot(bench, kind, box, index);
}

static void draw_dial(PerchBench *bench, PerchBox row, int index, float value) {
    const PerchField *field = &bench->run->game->tunables.items[index];
    bool differs = value != bench->dials.filed.of[index];
    bool selected = index == bench->selected;
    PerchColor color = differs ? PERCH_INK_CHANGED : PERCH_INK_TEXT;
    PerchNumberText text = perch_field_text(field, value);
    float right = row.x + row.width - ARROW_WIDTH;
    float left = right - perch_max(perch_caption_width(text.text) + 2, VALUE_WIDTH);
    if (selected) {
        perch_draw_box(bench->screen, perch_box_inset(row, -2, 0),
                       bench->panel_has_keys ? PERCH_INK_CHOSEN : PERCH_INK_RAISED);
    }
    perch_pen_spot(bench, PERCH_SPOT_DIAL, row, index);
    if (differs) {
        perch_pen_text(bench, row, "•", PERCH_ALIGN_LEFT, color);
        perch_pen_spot(bench, PERCH_SPOT_RESET, (PerchBox){row.x - 2, row.y, 7, row.height}, index);
    }
    perch_pen_text(bench, (PerchBox){row.x + 6, row.y, left - ARROW_WIDTH - row.x - 4}, field->name,
                   PERCH_ALIGN_LEFT, color);
    perch_pen_text(bench, (PerchBox){left, row.y, right - left}, text.text, PERCH_ALIGN_RIGHT,
                   color);
    if (selected || perch_box_contains(row, bench->pointer)) {
        draw_arrow(bench, row, left - ARROW_WIDTH, PERCH_SPOT_LESS, index);
        draw_arrow(bench, row, right + 1, PERCH_SPOT_MORE, index);
    }
}

static void draw_dials(PerchBench *bench, PerchBox box, const PerchValues *shown) {
    int count = bench->run->game->tunables.count;
    int rows = perch_int_max(perch_floor(box.height / PERCH_ROW_HEIGHT), 1);
    int first = bench->first_row;
    if (bench->must_reveal) {
        first = perch_int_min(perch_int_max(first, bench->selected - rows + 1), bench->selected);
    }
    first = perch_int_max(perch_int_min(first, count - rows), 0);
    bench->first_row = first;
    bench->must_reveal = false;
    for (int i = first; i < count && i < first + rows; i++) {
        PerchBox row = {box.x, box.y + (float)((i - first) * PERCH_ROW_HEIGHT), box.width - 3,
                        PERCH_ROW_HEIGHT};
        draw_dial(bench, row, i, shown->of[i]);
    }
    if (count > rows) {
        float pitch = box.height / (float)count;
        perch_draw_box(
            bench->screen,
            (PerchBox){box.x + box.width + 1, box.y + (float)first * pitch, 2, (float)rows * pitch},
            PERCH_INK_FAINT);
    }
}

static void draw_help(const PerchBench *bench, PerchBox box, float value) {
    const PerchField *field = &bench->run->game->tunables.items[bench->selected];
    float unit = bench->layout.unit;
    float filed = bench->dials.filed.of[bench->selected];
    PerchPath facts = perch_path_format("In the file: %s", perch_field_text(field, filed).text);
    if (perch_tunable_is_fixed(field) && value != bench->run->tuning.of[bench->selected]) {
        facts = perch_path_format("%s. Needs R.", facts.text);
    } else if (field->type != PERCH_TYPE_BOOL) {
        facts = perch_path_format("%s. Step %s", facts.text,
                                  perch_number_text(perch_field_step(field)).text);
    }
    perch_pen_text(bench, box, facts.text, PERCH_ALIGN_LEFT, PERCH_INK_FAINT);
    PerchRect clip = perch_canvas_set_clip(
        bench->screen, (PerchRect){0, 0, bench->layout.width, (int)((box.y + box.height) * unit)});
    perch_draw_text(bench->screen, field->help ? field->help : "",
                    (PerchVec2){box.x, box.y + PERCH_ROW_HEIGHT},
                    &(PerchTextStyle){.color = PERCH_INK_TEXT, .wrap_width = box.width});
    perch_canvas_set_clip(bench->screen, clip);
}

static void draw_title(PerchBench *bench, PerchBox box) {
    PerchChanges unsaved = perch_dials_unsaved(&bench->dials, bench->run);
    int count = 0;
    for (int i = 0; i < bench->run->game->tunables.count; i++) {
        count += unsaved.given[i];
    }
    bool offers_keys = !bench->panel_has_keys && bench->run->game->tunables.count;
    PerchPath label = count ? perch_path_format("Save %d", count) : perch_path_format("Edit: Tab");
    float x = box.x + box.width - perch_caption_width(label.text) - 8;
    const char *file = perch_path_name(bench->tuning_file.text);
    perch_pen_text(bench, (PerchBox){box.x, box.y + 1, x - box.x - 2}, file[0] ? file : "Tuning",
                   PERCH_ALIGN_LEFT, PERCH_INK_SOLID);
    if (count || offers_keys) {
        perch_pen_button(bench, &x, box.y, label.text, count ? PERCH_ORDER_SAVE : PERCH_ORDER_PANEL,
                         count);
    }
}

void perch_bench_draw_panel(PerchBench *bench) {
    int count = bench->run->game->tunables.count;
    int figures = perch_int_min(bench->ghost.figures.count, MOST_FIGURES);
    PerchValues shown = perch_dials_shown(&bench->dials, bench->run);
    PerchBox box = bench->layout.panel;
    float figures_height = figures ? (float)(figures * PERCH_ROW_HEIGHT + 18) : 0;
    float help_height = HELP_ROWS * PERCH_ROW_HEIGHT + 8;
    box.height -= figures_height + help_height;
    PerchBox help = {box.x, box.y + box.height, box.width, help_height};
    PerchBox list = perch_pen_part(bench, box, NULL);
    draw_title(bench, list);
    list = (PerchBox){list.x, list.y + 15, list.width, list.height - 15};
    bench->selected = perch_int_max(perch_int_min(bench->selected, count - 1), 0);
    draw_dials(bench, list, &shown);
    PerchBox words = perch_pen_part(bench, help, NULL);
    if (count) {
        draw_help(bench, words, shown.of[bench->selected]);
    } else {
        perch_pen_text(bench, list, "This game has no tunables.", PERCH_ALIGN_LEFT,
                       PERCH_INK_FAINT);
    }
    if (figures) {
        PerchBox below = {box.x, help.y + help_height, box.width, figures_height};
        PerchFlow flow = {bench, perch_pen_part(bench, below, "Figures"), 1};
        perch_pen_observation(&flow, &bench->ghost.figures);
    }
}
