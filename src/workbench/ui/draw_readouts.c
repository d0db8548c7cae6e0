// The observed values, the last hit, and the frame graph.
#include "workbench/ui/pen.h"

static void draw_observed(const PerchDevUi *ui) {
    PerchObservation observation;
    PerchFlow flow = {ui, perch_pen_part(ui, ui->layout.observed, "Observed")};
    perch_run_observe(ui->run, &observation);
    float rows = (float)perch_floor(perch_max(flow.box.height / perch_pen_row_height(ui), 1));
    flow.columns = perch_ceil(
        perch_clamp((float)observation.count / rows, 1, perch_max(flow.box.width / 110, 1)));
    flow.box.width = perch_min(flow.box.width, 160 * (float)flow.columns);
    perch_pen_observation(&flow, &observation);
    if (!observation.count) {
        perch_pen_text(ui, flow.box, "The game has no observe.", PERCH_ALIGN_LEFT, PERCH_INK_FAINT);
    }
}

// The two boxes, enlarged around the one that was hurt.
static void draw_meeting(const PerchDevUi *ui, PerchBox square, const PerchHurt *hurt) {
    PerchCanvas *screen = ui->screen;
    PerchBox boxes[] = {hurt->other, hurt->box, perch_box_meet(hurt->box, hurt->other)};
    const PerchColor colors[] = {PERCH_INK_HURT, PERCH_INK_HERO, PERCH_INK_CHANGED};
    float scale = square.width * 0.6f / perch_max(hurt->box.width, hurt->box.height);
    perch_draw_box(screen, square, PERCH_INK_SURROUND);
    for (int i = 0; i < 3 && boxes[i].width >= 0 && boxes[i].height >= 0; i++) {
        PerchBox box = {
            square.x + square.width / 2 + (boxes[i].x - hurt->box.x - hurt->box.width / 2) * scale,
            square.y + square.height / 2 +
                (boxes[i].y - hurt->box.y - hurt->box.height / 2) * scale,
            perch_max(boxes[i].width * scale, 1), perch_max(boxes[i].height * scale, 1)};
        perch_draw_box(screen, perch_box_meet(box, square),
                       perch_faded(colors[i], i < 2 ? 150 : 255));
    }
}

static void draw_hurt(const PerchDevUi *ui) {
    const PerchHurt *hurt = perch_history_hurt_by(&ui->history, ui->run->tick);
    const char *deed = !hurt             ? PERCH_WORDS("No hit so far")
                       : hurt->lost_tick ? PERCH_WORDS("Lost")
                                         : PERCH_WORDS("Hit");
    const char *cause = hurt ? perch_say_as(perch_pen_language(ui), "cause", hurt->cause) : "";
    PerchCaption title =
        perch_caption_format("%s%s%s", perch_pen_say(ui, deed), cause[0] ? ": " : "", cause);
    PerchBox box = perch_pen_part(ui, ui->layout.hurt, title.text);
    if (!hurt) {
        return;
    }
    PerchFlow flow = {ui, box, 1};
    bool has_boxes = hurt->box.width > 0 && hurt->box.height > 0;
    if (has_boxes) {
        draw_meeting(ui, (PerchBox){box.x, box.y + 2, 40, 40}, hurt);
        flow.box = (PerchBox){box.x + 44, box.y, box.width - 44, box.height};
    }
    perch_pen_row(&flow, "tick", perch_caption_format("%d", hurt->tick).text, PERCH_INK_TEXT);
    if (hurt->amount != 0) {
        perch_pen_row(&flow, "damage", perch_pen_number(hurt->amount).text, PERCH_INK_TEXT);
    }
    if (has_boxes && (hurt->other.width > 0 || hurt->other.height > 0)) {
        PerchBox common = perch_box_meet(hurt->box, hurt->other);
        perch_pen_row(&flow, "overlap, px", "", PERCH_INK_TEXT);
        perch_pen_row(&flow, "across", perch_pen_number(common.width).text, PERCH_INK_CHANGED);
        perch_pen_row(&flow, "down", perch_pen_number(common.height).text, PERCH_INK_CHANGED);
    }
}

// The whole height is one refresh of the display.
static void draw_bars(const PerchDevUi *ui, PerchBox box, const PerchColor *colors) {
    const PerchFrameGraph *graph = &ui->graph;
    float pitch = box.width / PERCH_GRAPH_FRAMES;
    perch_draw_box(ui->screen, box, PERCH_INK_SURROUND);
    for (int i = 0; graph->count && i < PERCH_GRAPH_FRAMES; i++) {
        const PerchFrameTimes *frame = &graph->frames[(graph->count + i) % PERCH_GRAPH_FRAMES];
        PerchBox bar = {box.x + pitch * (float)i, box.y, pitch, box.height};
        if (frame->late) {
            perch_draw_box(ui->screen, bar, perch_faded(PERCH_INK_HURT, 150));
        }
        bar.y += box.height;
        for (int part = 0; part < PERCH_TIME_COUNT; part++) {
            bar.height = box.height * (float)frame->spent_ns[part] / (float)graph->refresh_ns;
            bar.y -= bar.height;
            perch_draw_box(ui->screen, perch_box_meet(bar, box), colors[part]);
        }
    }
}

static void draw_graph(const PerchDevUi *ui) {
    static const char *const NAMES[] = {PERCH_WORDS("step"), PERCH_WORDS("draw"),
                                        PERCH_WORDS("present")};
    const PerchColor colors[] = {PERCH_INK_HERO, PERCH_INK_CHANGED, PERCH_INK_SOLID};
    const PerchFrameGraph *graph = &ui->graph;
    PerchBox box = perch_pen_part(ui, ui->layout.graph, "Frames");
    perch_pen_text(
        ui, (PerchBox){box.x, box.y - 13, box.width},
        perch_say_format(perch_pen_language(ui), "%lld dropped", (long long)graph->dropped).text,
        PERCH_ALIGN_RIGHT, graph->dropped ? PERCH_INK_HURT : PERCH_INK_FAINT);
    float height = perch_min(box.height - PERCH_TIME_COUNT * perch_pen_row_height(ui) - 2, 50);
    draw_bars(ui, (PerchBox){box.x, box.y, box.width, height}, colors);
    PerchFlow flow = {ui, {box.x, box.y + height + 1, box.width, box.height - height}, 1};
    for (int part = 0; part < PERCH_TIME_COUNT; part++) {
        int microseconds = perch_round(perch_frame_graph_mean_ms(graph, part) * 1000);
        perch_pen_row(
            &flow, NAMES[part],
            perch_caption_format("%d.%03d ms", microseconds / 1000, microseconds % 1000).text,
            colors[part]);
    }
}

void perch_dev_ui_draw_readouts(PerchDevUi *ui) {
    draw_observed(ui);
    draw_hurt(ui);
    draw_graph(ui);
}
