#include "workbench/bench.h"

#include "base/integers.h"

enum { SLOWEST = -4, FASTEST = 2 };
enum { CTRL_BITS = 0x11 | 0x88, SHIFT_BITS = 0x22 }; // Command counts as Ctrl.

static const int KEYS[PERCH_ORDER_COUNT] = {
    [PERCH_ORDER_PAUSE] = PERCH_KEY_P,
    [PERCH_ORDER_BACK] = PERCH_KEY_COMMA,
    [PERCH_ORDER_FORWARD] = PERCH_KEY_PERIOD,
    [PERCH_ORDER_REWIND] = PERCH_KEY_BACKSPACE,
    [PERCH_ORDER_FIRST] = PERCH_KEY_HOME,
    [PERCH_ORDER_LAST] = PERCH_KEY_END,
    [PERCH_ORDER_SLOWER] = PERCH_KEY_LEFT_BRACKET,
    [PERCH_ORDER_FASTER] = PERCH_KEY_RIGHT_BRACKET,
    [PERCH_ORDER_RESTART] = PERCH_KEY_R,
    [PERCH_ORDER_TAKE_OVER] = PERCH_KEY_ENTER,
    [PERCH_ORDER_TO_HURT] = PERCH_KEY_J,
    [PERCH_ORDER_BOXES] = PERCH_KEY_B,
    [PERCH_ORDER_PANEL] = PERCH_KEY_TAB,
    [PERCH_ORDER_SAVE] = PERCH_KEY_S, // With Ctrl alone.
    [PERCH_ORDER_KEYS] = PERCH_KEY_F1,
};

int perch_bench_stride(const PerchBench *bench) {
    return bench->modifiers & SHIFT_BITS ? 10 : 1;
}

void perch_bench_seek(PerchBench *bench, int tick) {
    bench->paused = true;
    bench->wishes.seek = true;
    bench->wishes.tick = tick;
}

// Each press goes one further back. Before the first, it goes round to the last.
static void go_to_hurt(PerchBench *bench) {
    const PerchHistory *history = &bench->history;
    bool is_at_one = bench->paused && perch_history_hurt_by(history, bench->run->tick) !=
                                          perch_history_hurt_by(history, bench->run->tick - 1);
    const PerchHurt *hurt = perch_history_hurt_by(history, bench->run->tick - is_at_one);
    hurt = hurt ? hurt : perch_history_hurt_by(history, history->last);
    if (hurt) {
        perch_bench_seek(bench, hurt->tick);
        bench->shows_boxes = true;
    }
}

static void step(PerchBench *bench, int ticks) {
    if (ticks == 1) {
        bench->paused = bench->wishes.step = true;
    } else {
        perch_bench_seek(bench, bench->run->tick + ticks);
    }
}

void perch_bench_order(PerchBench *bench, PerchOrder order) {
    switch (order) {
    case PERCH_ORDER_PAUSE:
        bench->wishes.resume = bench->paused;
        // Whoever plays on will steer.
        bench->panel_has_keys = bench->panel_has_keys && (!bench->paused || bench->follows_replay);
        bench->paused = !bench->paused;
        break;
    case PERCH_ORDER_BACK: step(bench, -perch_bench_stride(bench)); break;
    case PERCH_ORDER_FORWARD: step(bench, perch_bench_stride(bench)); break;
    case PERCH_ORDER_REWIND: bench->paused = bench->rewinding = true; break;
    case PERCH_ORDER_FIRST: perch_bench_seek(bench, 0); break;
    case PERCH_ORDER_LAST: perch_bench_seek(bench, bench->length); break;
    case PERCH_ORDER_SLOWER: bench->speed = perch_int_max(bench->speed - 1, SLOWEST); break;
    case PERCH_ORDER_FASTER: bench->speed = perch_int_min(bench->speed + 1, FASTEST); break;
    case PERCH_ORDER_RESTART: bench->wishes.restart = true; break;
    case PERCH_ORDER_TAKE_OVER: bench->wishes.take_over = true; break;
    case PERCH_ORDER_TO_HURT: go_to_hurt(bench); break;
    case PERCH_ORDER_BOXES: bench->shows_boxes = !bench->shows_boxes; break;
    case PERCH_ORDER_PANEL: bench->panel_has_keys = !bench->panel_has_keys; break;
    case PERCH_ORDER_SAVE: bench->wishes.save = true; break;
    case PERCH_ORDER_KEYS: bench->shows_keys = !bench->shows_keys; break;
    case PERCH_ORDER_COUNT: break;
    }
}

static void select_by(PerchBench *bench, int rows) {
    int count = bench->run->game->tunables.count;
    bool wraps = rows == 1 || rows == -1;
    bench->selected = wraps ? (bench->selected + rows + count) % count
                            : perch_int_max(0, perch_int_min(bench->selected + rows, count - 1));
    bench->must_reveal = true;
}

static bool work_panel(PerchBench *bench, int key) {
    int stride = perch_bench_stride(bench);
    int index = bench->selected;
    switch (bench->run->game->tunables.count ? key : 0) {
    case PERCH_KEY_UP: select_by(bench, -1); break;
    case PERCH_KEY_DOWN: select_by(bench, 1); break;
    case PERCH_KEY_PAGE_UP: select_by(bench, -10); break;
    case PERCH_KEY_PAGE_DOWN: select_by(bench, 10); break;
    case PERCH_KEY_LEFT: perch_dials_turn(&bench->dials, bench->run, index, -stride); break;
    case PERCH_KEY_RIGHT: perch_dials_turn(&bench->dials, bench->run, index, stride); break;
    case PERCH_KEY_DELETE:
        perch_dials_set(&bench->dials, index, bench->dials.filed.of[index]);
        break;
    case PERCH_KEY_ESCAPE: bench->panel_has_keys = false; break;
    default: return false;
    }
    return true;
}

static bool press(PerchBench *bench, PerchSignal signal, bool game_wants) {
    bool with_ctrl = bench->modifiers & CTRL_BITS;
    if (bench->shows_keys && signal.control == PERCH_KEY_ESCAPE) {
        bench->shows_keys = false;
        return true;
    }
    if (bench->panel_has_keys && work_panel(bench, signal.control)) {
        return true;
    }
    int order = 0;
    while (order < PERCH_ORDER_COUNT && KEYS[order] != signal.control) {
        order++;
    }
    if (order == PERCH_ORDER_COUNT || (order == PERCH_ORDER_SAVE && !with_ctrl) ||
        (order == PERCH_ORDER_TAKE_OVER && !bench->follows_replay) ||
        (game_wants && !with_ctrl && !bench->paused)) {
        return false;
    }
    if (!signal.repeat || order == PERCH_ORDER_BACK || order == PERCH_ORDER_FORWARD) {
        perch_bench_order(bench, (PerchOrder)order);
    }
    return true;
}

bool perch_bench_key(PerchBench *bench, PerchSignal signal, bool game_wants) {
    int modifier = signal.control - PERCH_KEY_LEFT_CTRL;
    if (modifier >= 0 && modifier < 8) {
        bench->modifiers &= ~(1u << modifier);
        bench->modifiers |= (unsigned)signal.down << modifier;
        return false;
    }
    if (!signal.down && signal.control == KEYS[PERCH_ORDER_REWIND]) {
        bench->rewinding = false;
    }
    return signal.down && press(bench, signal, game_wants);
}

void perch_bench_let_go(PerchBench *bench) {
    bench->modifiers = 0;
    bench->rewinding = false;
    bench->held.kind = PERCH_SPOT_NONE;
}
