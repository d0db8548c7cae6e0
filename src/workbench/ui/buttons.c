#include "workbench/ui/ui.h"

#include "base/integers.h"

enum { SLOWEST = -4, FASTEST = 2 };
enum { CTRL_BITS = 0x11 | 0x88, SHIFT_BITS = 0x22 }; // Command counts as Ctrl.

static const int KEYS[PERCH_BUTTON_COUNT] = {
    [PERCH_BUTTON_PAUSE] = PERCH_KEY_P,
    [PERCH_BUTTON_BACK] = PERCH_KEY_COMMA,
    [PERCH_BUTTON_FORWARD] = PERCH_KEY_PERIOD,
    [PERCH_BUTTON_REWIND] = PERCH_KEY_BACKSPACE,
    [PERCH_BUTTON_FIRST] = PERCH_KEY_HOME,
    [PERCH_BUTTON_LAST] = PERCH_KEY_END,
    [PERCH_BUTTON_SLOWER] = PERCH_KEY_LEFT_BRACKET,
    [PERCH_BUTTON_FASTER] = PERCH_KEY_RIGHT_BRACKET,
    [PERCH_BUTTON_RESTART] = PERCH_KEY_R,
    [PERCH_BUTTON_TAKE_OVER] = PERCH_KEY_ENTER,
    [PERCH_BUTTON_TO_HURT] = PERCH_KEY_J,
    [PERCH_BUTTON_BOXES] = PERCH_KEY_B,
    [PERCH_BUTTON_PANEL] = PERCH_KEY_TAB,
    [PERCH_BUTTON_SAVE] = PERCH_KEY_S, // With Ctrl alone.
    [PERCH_BUTTON_KEYS] = PERCH_KEY_F1,
    [PERCH_BUTTON_SURVEY] = PERCH_KEY_F2,
    [PERCH_BUTTON_NEXT_FINDING] = PERCH_KEY_F3,
};

int perch_dev_ui_stride(const PerchDevUi *ui) {
    return ui->modifiers & SHIFT_BITS ? 10 : 1;
}

void perch_dev_ui_seek(PerchDevUi *ui, int tick) {
    ui->paused = true;
    ui->requests.seek = true;
    ui->requests.tick = tick;
}

// Each press goes one further back. Before the first, it goes round to the last.
static void go_to_hurt(PerchDevUi *ui) {
    const PerchHistory *history = &ui->history;
    bool is_at_one = ui->paused && perch_history_hurt_by(history, ui->run->tick) !=
                                       perch_history_hurt_by(history, ui->run->tick - 1);
    const PerchHurt *hurt = perch_history_hurt_by(history, ui->run->tick - is_at_one);
    hurt = hurt ? hurt : perch_history_hurt_by(history, history->last);
    if (hurt) {
        perch_dev_ui_seek(ui, hurt->tick);
        ui->shows_boxes = true;
    }
}

void perch_dev_ui_choose_finding(PerchDevUi *ui, int index) {
    ui->survey.chosen = index;
    ui->survey.must_reveal = true;
    ui->requests.play_finding = true;
}

// With Shift it is the one before.
static void choose_next_finding(PerchDevUi *ui) {
    int count = ui->survey.is_shown ? ui->survey.findings.count : 0;
    int chosen = ui->survey.chosen;
    int next = ui->modifiers & SHIFT_BITS ? perch_int_max(chosen, 0) + count - 1 : chosen + 1;
    if (count) {
        perch_dev_ui_choose_finding(ui, next % count);
    }
}

static void step(PerchDevUi *ui, int ticks) {
    if (ticks == 1) {
        ui->paused = ui->requests.step = true;
    } else {
        perch_dev_ui_seek(ui, ui->run->tick + ticks);
    }
}

void perch_dev_ui_button(PerchDevUi *ui, PerchDevButton button) {
    switch (button) {
    case PERCH_BUTTON_PAUSE:
        ui->requests.resume = ui->paused;
        // Whoever plays on will steer.
        ui->panel_has_keys = ui->panel_has_keys && (!ui->paused || ui->follows_replay);
        ui->paused = !ui->paused;
        break;
    case PERCH_BUTTON_BACK: step(ui, -perch_dev_ui_stride(ui)); break;
    case PERCH_BUTTON_FORWARD: step(ui, perch_dev_ui_stride(ui)); break;
    case PERCH_BUTTON_REWIND: ui->paused = ui->rewinding = true; break;
    case PERCH_BUTTON_FIRST: perch_dev_ui_seek(ui, 0); break;
    case PERCH_BUTTON_LAST: perch_dev_ui_seek(ui, ui->length); break;
    case PERCH_BUTTON_SLOWER: ui->speed = perch_int_max(ui->speed - 1, SLOWEST); break;
    case PERCH_BUTTON_FASTER: ui->speed = perch_int_min(ui->speed + 1, FASTEST); break;
    case PERCH_BUTTON_RESTART: ui->requests.restart = true; break;
    case PERCH_BUTTON_TAKE_OVER: ui->requests.take_over = true; break;
    case PERCH_BUTTON_TO_HURT: go_to_hurt(ui); break;
    case PERCH_BUTTON_BOXES: ui->shows_boxes = !ui->shows_boxes; break;
    case PERCH_BUTTON_PANEL: ui->panel_has_keys = !ui->panel_has_keys; break;
    case PERCH_BUTTON_SAVE: ui->requests.save = true; break;
    case PERCH_BUTTON_KEYS: ui->shows_keys = !ui->shows_keys; break;
    case PERCH_BUTTON_SURVEY: ui->requests.survey = true; break;
    case PERCH_BUTTON_NEXT_FINDING: choose_next_finding(ui); break;
    case PERCH_BUTTON_COUNT: break;
    }
}

static void select_by(PerchDevUi *ui, int rows) {
    int count = ui->run->game->tunables.count;
    bool wraps = rows == 1 || rows == -1;
    ui->selected = wraps ? (ui->selected + rows + count) % count
                         : perch_int_max(0, perch_int_min(ui->selected + rows, count - 1));
    ui->must_reveal = true;
}

static bool work_panel(PerchDevUi *ui, int key) {
    int stride = perch_dev_ui_stride(ui);
    int index = ui->selected;
    switch (ui->run->game->tunables.count ? key : 0) {
    case PERCH_KEY_UP: select_by(ui, -1); break;
    case PERCH_KEY_DOWN: select_by(ui, 1); break;
    case PERCH_KEY_PAGE_UP: select_by(ui, -10); break;
    case PERCH_KEY_PAGE_DOWN: select_by(ui, 10); break;
    case PERCH_KEY_LEFT: perch_tweaks_turn(&ui->tweaks, ui->run, index, -stride); break;
    case PERCH_KEY_RIGHT: perch_tweaks_turn(&ui->tweaks, ui->run, index, stride); break;
    case PERCH_KEY_DELETE: perch_tweaks_set(&ui->tweaks, index, ui->tweaks.filed.of[index]); break;
    case PERCH_KEY_ESCAPE: ui->panel_has_keys = false; break;
    default: return false;
    }
    return true;
}

static bool press(PerchDevUi *ui, PerchWindowEvent event, bool game_wants) {
    bool with_ctrl = ui->modifiers & CTRL_BITS;
    if (ui->shows_keys && event.control == PERCH_KEY_ESCAPE) {
        ui->shows_keys = false;
        return true;
    }
    if (ui->panel_has_keys && work_panel(ui, event.control)) {
        return true;
    }
    int button = 0;
    while (button < PERCH_BUTTON_COUNT && KEYS[button] != event.control) {
        button++;
    }
    if (button == PERCH_BUTTON_COUNT || (button == PERCH_BUTTON_SAVE && !with_ctrl) ||
        (button == PERCH_BUTTON_TAKE_OVER && !ui->follows_replay && !ui->is_led) ||
        (game_wants && !with_ctrl && !ui->paused)) {
        return false;
    }
    if (!event.repeat || button == PERCH_BUTTON_BACK || button == PERCH_BUTTON_FORWARD) {
        perch_dev_ui_button(ui, (PerchDevButton)button);
    }
    return true;
}

bool perch_dev_ui_key(PerchDevUi *ui, PerchWindowEvent event, bool game_wants) {
    int modifier = event.control - PERCH_KEY_LEFT_CTRL;
    if (modifier >= 0 && modifier < 8) {
        ui->modifiers &= ~(1u << modifier);
        ui->modifiers |= (unsigned)event.down << modifier;
        return false;
    }
    if (!event.down && event.control == KEYS[PERCH_BUTTON_REWIND]) {
        ui->rewinding = false;
    }
    return event.down && press(ui, event, game_wants);
}

void perch_dev_ui_let_go(PerchDevUi *ui) {
    ui->modifiers = 0;
    ui->rewinding = false;
    ui->held.kind = PERCH_HOTSPOT_NONE;
}
