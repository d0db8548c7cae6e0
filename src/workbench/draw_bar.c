// The timeline, and the buttons under it.
#include "workbench/pen.h"

static float x_of(const PerchBench *bench, PerchBox track, int tick) {
    int span = bench->length - bench->history.first;
    double share = span > 0 ? (double)(tick - bench->history.first) / span : 1;
    return track.x + (float)(share * track.width);
}

static void draw_track(PerchBench *bench, PerchBox track) {
    const PerchHistory *history = &bench->history;
    PerchCanvas *screen = bench->screen;
    float now = x_of(bench, track, bench->run->tick);
    PerchBox groove = perch_box_inset(track, 0, 3);
    perch_draw_box(screen, groove, PERCH_INK_RAISED);
    groove.width = now - track.x;
    perch_draw_box(screen, groove, PERCH_INK_CHOSEN);
    float drawn = -1;
    for (int i = 0; i < history->tuning_count; i++) {
        float x = x_of(bench, track, history->tunings[i].tick);
        if (x >= drawn + 0.5f) {
            perch_draw_box(screen, (PerchBox){x, groove.y, 1, groove.height}, PERCH_INK_CHANGED);
            drawn = x;
        }
    }
    for (int i = 0; i < history->hurt_count; i++) {
        float x = x_of(bench, track, history->hurts[i].tick);
        float reach = history->hurts[i].lost_tick ? 2 : 0;
        perch_draw_box(screen, (PerchBox){x - 1, groove.y - reach, 2, groove.height + 2 * reach},
                       PERCH_INK_HURT);
    }
    perch_draw_box(screen, (PerchBox){now - 1, track.y, 2, track.height}, PERCH_INK_TEXT);
    perch_pen_spot(bench, PERCH_SPOT_TRACK, perch_box_inset(track, 0, -2), 0);
}

static void draw_transport(PerchBench *bench, PerchBox row) {
    const PerchRun *run = bench->run;
    float x = row.x;
    perch_pen_button(bench, &x, row.y, "◀◀", PERCH_ORDER_REWIND, bench->rewinding);
    perch_pen_button(bench, &x, row.y, "◀|", PERCH_ORDER_BACK, false);
    perch_pen_button(bench, &x, row.y, bench->paused ? "▶" : "||", PERCH_ORDER_PAUSE,
                     bench->paused);
    perch_pen_button(bench, &x, row.y, "|▶", PERCH_ORDER_FORWARD, false);
    x += 4;
    perch_pen_button(bench, &x, row.y, "−", PERCH_ORDER_SLOWER, bench->speed < 0);
    PerchPath speed = bench->speed < 0 ? perch_path_format("1/%d", 1 << -bench->speed)
                                       : perch_path_format("%d×", 1 << bench->speed);
    perch_pen_text(bench, (PerchBox){x - 1, row.y + 1, 26}, speed.text, PERCH_ALIGN_CENTER,
                   bench->speed ? PERCH_INK_CHANGED : PERCH_INK_TEXT);
    x += 26;
    perch_pen_button(bench, &x, row.y, "+", PERCH_ORDER_FASTER, bench->speed > 0);
    int tenths = (int)(run->tick * 10.0 / run->rules.tick_rate);
    PerchPath time = perch_path_format("%d:%02d.%d   tick %d of %d", tenths / 600, tenths / 10 % 60,
                                       tenths % 10, run->tick, bench->length);
    perch_pen_text(bench, (PerchBox){x + 4, row.y + 1, row.x + row.width - x - 4}, time.text,
                   PERCH_ALIGN_LEFT, PERCH_INK_TEXT);
}

static void draw_orders(PerchBench *bench, PerchBox row) {
    float x = row.x;
    perch_pen_button(bench, &x, row.y, "Keys: F1", PERCH_ORDER_KEYS, bench->shows_keys);
    perch_pen_button(bench, &x, row.y, "Boxes", PERCH_ORDER_BOXES, bench->shows_boxes);
    perch_pen_button(bench, &x, row.y, "Last hit", PERCH_ORDER_TO_HURT, false);
    perch_pen_button(bench, &x, row.y, "Restart", PERCH_ORDER_RESTART, false);
    if (bench->follows_replay) {
        perch_pen_button(bench, &x, row.y, "Take over", PERCH_ORDER_TAKE_OVER, false);
    }
    bool branches = !bench->follows_replay && bench->run->tick < bench->history.last;
    PerchPath note =
        branches ? perch_path_format("Play cuts the rest")
                 : perch_path_format("seed %llu", (unsigned long long)bench->run->setup.seed);
    perch_pen_text(bench, (PerchBox){x + 4, row.y + 1, row.x + row.width - x - 4}, note.text,
                   PERCH_ALIGN_RIGHT, branches ? PERCH_INK_CHANGED : PERCH_INK_FAINT);
}

void perch_bench_draw_bar(PerchBench *bench) {
    PerchBox box = perch_pen_part(bench, bench->layout.bar, NULL);
    draw_track(bench, (PerchBox){box.x + 1, box.y + 2, box.width - 2, 12});
    draw_transport(bench, (PerchBox){box.x, box.y + 17, box.width});
    draw_orders(bench, (PerchBox){box.x, box.y + 32, box.width});
}
