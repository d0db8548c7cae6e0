#include "app/dev/dev.h"

// Such an action's controls are not among the bindings.
static bool press_cheat(PerchPlayer *player, int control) {
    const PerchGame *game = player->app.game;
    for (int action = 0; action < game->actions.count && !player->menu.depth; action++) {
        PerchBinding binding;
        PerchError unused;
        if (game->actions.items[action].dev_only && !player->latch.actions_of[control] &&
            perch_binding_read(&binding, perch_span_of(game->actions.items[action].controls),
                               PERCH_NOWHERE, &unused) &&
            perch_binding_has(&binding, control)) {
            perch_latch_hold(&player->latch, control, PERCH_BIT(action));
            return true;
        }
    }
    return false;
}

static bool take_control(PerchDev *dev, PerchSignal signal) {
    PerchPlayer *player = dev->player;
    PerchBench *bench = &dev->bench;
    bool game_wants = player->latch.actions_of[signal.control] && !bench->follows_replay;
    bool in_menu = player->menu.depth > 0;
    if (signal.control == PERCH_MOUSE_LEFT || signal.control == PERCH_TOUCH) {
        bool on_stage = perch_box_contains(bench->layout.stage,
                                           perch_vec2_scale(bench->pointer, bench->layout.unit));
        return !(in_menu && on_stage && signal.down) &&
               perch_bench_click(bench, signal, game_wants);
    }
    if (signal.down && perch_menu_scene(&player->menu) == &PERCH_REBIND_SCENE) {
        return false;
    }
    if (signal.down && signal.control == PERCH_KEY_F12 && !game_wants) {
        perch_player_screenshot(player, perch_canvas_image(bench->screen));
        return true;
    }
    if (signal.down && in_menu && perch_menu_key(signal.control) != PERCH_MENU_NOTHING) {
        return false;
    }
    // They stay the game's, or holding one down before playing on would turn a value.
    if (signal.down && bench->paused && !bench->panel_has_keys &&
        signal.control >= PERCH_KEY_RIGHT && signal.control <= PERCH_KEY_UP) {
        perch_dev_tell(dev, "Paused. %s plays on, and Tab gives the arrows to the panel.",
                       perch_labels_get(bench->labels, PERCH_KEY_P));
    }
    return perch_bench_key(bench, signal, game_wants) ||
           (signal.down && press_cheat(player, signal.control));
}

// Going to an editor and back opens no menu over what is being edited.
static void take_focus(PerchDev *dev, bool gained) {
    PerchBench *bench = &dev->bench;
    if (gained) {
        bench->paused = bench->paused && !dev->paused_for_focus;
        dev->paused_for_focus = false;
    } else {
        dev->paused_for_focus = dev->paused_for_focus || !bench->paused;
        bench->paused = true;
        perch_bench_let_go(bench);
        perch_latch_release_all(&dev->player->latch);
    }
}

void perch_dev_handle(void *user, PerchSignal signal) {
    PerchDev *dev = user;
    bool taken = false;
    dev->player->stale = true;
    switch (signal.kind) {
    case PERCH_SIGNAL_CONTROL: taken = take_control(dev, signal); break;
    case PERCH_SIGNAL_WHEEL: taken = perch_bench_wheel(&dev->bench, signal.value); break;
    case PERCH_SIGNAL_FOCUS_LOST:
    case PERCH_SIGNAL_FOCUS_GAINED:
        take_focus(dev, signal.kind == PERCH_SIGNAL_FOCUS_GAINED);
        taken = true;
        break;
    case PERCH_SIGNAL_POINTER:
        signal.position = perch_bench_point(&dev->bench, signal.position);
        PerchVec2 view = perch_view_size(dev->bench.run);
        taken = !perch_box_contains((PerchBox){0, 0, view.x, view.y}, signal.position);
        break;
    default: break;
    }
    if (!taken) {
        perch_player_handle(dev->player, signal);
    }
    perch_dev_grant(dev);
}
