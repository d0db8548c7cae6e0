#include "workbench/workbench.h"

// Such an action's controls are not among the bindings.
static bool press_cheat(PerchShell *shell, int control) {
    const PerchGame *game = shell->plan.content.game;
    for (int action = 0; action < game->actions.count && !shell->menu.depth; action++) {
        PerchBinding binding;
        PerchError unused;
        if (game->actions.items[action].dev_only && !perch_latch_binds(&shell->latch, control) &&
            perch_binding_read(&binding, perch_span_of(game->actions.items[action].controls),
                               PERCH_NOWHERE, &unused) &&
            perch_binding_has(&binding, control)) {
            perch_latch_hold(&shell->latch, control, PERCH_BIT(action));
            return true;
        }
    }
    return false;
}

static bool take_control(PerchDevTools *dev, PerchWindowEvent event) {
    PerchShell *shell = dev->shell;
    PerchDevUi *ui = &dev->ui;
    bool game_wants = perch_latch_binds(&shell->latch, event.control) && !ui->follows_replay &&
                      !(ui->is_led && event.control == PERCH_KEY_ENTER);
    bool in_menu = shell->menu.depth > 0;
    if (event.control == PERCH_MOUSE_LEFT || event.control == PERCH_TOUCH) {
        bool on_viewport =
            perch_box_contains(ui->layout.viewport, perch_vec2_scale(ui->pointer, ui->layout.unit));
        return !(in_menu && on_viewport && event.down) && perch_dev_ui_click(ui, event, game_wants);
    }
    bool types = shell->typing.is_on && !ui->paused && !ui->panel_has_keys &&
                 perch_control_types(event.control);
    if (event.down && (types || perch_menu_scene(&shell->menu) == &PERCH_REBIND_SCENE)) {
        return false;
    }
    if (event.down && event.control == PERCH_KEY_F12 && !game_wants) {
        perch_shell_screenshot(shell, perch_canvas_image(ui->screen));
        return true;
    }
    if (event.down && in_menu && perch_menu_key(event.control) != PERCH_MENU_NOTHING) {
        return false;
    }
    // They stay the game's, or holding one down before playing on would turn a value.
    if (event.down && ui->paused && !ui->panel_has_keys && event.control >= PERCH_KEY_RIGHT &&
        event.control <= PERCH_KEY_UP) {
        perch_notice_show(&dev->news, "Paused. %s plays on, and Tab gives the arrows to the panel.",
                          perch_labels_get(ui->labels, PERCH_KEY_P));
    }
    return perch_dev_ui_key(ui, event, game_wants) ||
           (event.down && press_cheat(shell, event.control));
}

// Going to an editor and back opens no menu over what is being edited.
static void take_focus(PerchDevTools *dev, bool gained) {
    PerchDevUi *ui = &dev->ui;
    if (gained) {
        ui->paused = ui->paused && !dev->paused_for_focus;
        dev->paused_for_focus = false;
    } else {
        dev->paused_for_focus = dev->paused_for_focus || !ui->paused;
        ui->paused = true;
        perch_dev_ui_let_go(ui);
        perch_latch_release_all(&dev->shell->latch);
    }
}

static void restart(PerchDevTools *dev) {
    PerchError error;
    if (dev->ui.follows_replay) {
        perch_dev_seek(dev, 0);
    } else if (!perch_dev_restart(dev, perch_dev_ui_stride(&dev->ui) > 1, &error)) {
        perch_notice_show(&dev->news, "%s", perch_dev_text_of(&error).text);
    }
    dev->ui.paused = false;
}

static void ask_for_survey(PerchDevTools *dev) {
    if (perch_dev_ui_can_survey(&dev->ui)) {
        perch_dev_survey(dev);
    } else {
        perch_notice_show(&dev->news, "Only a level with an end can be surveyed here");
    }
}

// Does what the user has asked for.
static void grant(PerchDevTools *dev) {
    PerchDevRequests requests = dev->ui.requests;
    dev->ui.requests = (PerchDevRequests){0};
    dev->paused_for_focus = dev->paused_for_focus && !requests.seek && !requests.step;
    if (requests.seek) {
        perch_dev_seek(dev, requests.tick);
    } else if (requests.step && !dev->shell->menu.depth) {
        perch_dev_step(dev);
    } else if (requests.resume) {
        perch_latch_take(
            &dev->shell->latch); // A tap made while paused was meant for a single step.
    } else if (requests.restart) {
        restart(dev);
    } else if (requests.take_over) {
        perch_dev_hand_over(dev);
    } else if (requests.save) {
        perch_dev_save_tuning(dev);
    } else if (requests.survey) {
        ask_for_survey(dev);
    } else if (requests.play_finding) {
        perch_dev_play_finding(dev, dev->ui.survey.chosen);
    }
}

void perch_dev_handle(void *user, PerchWindowEvent event) {
    PerchDevTools *dev = user;
    bool taken = false;
    dev->shell->stale = true;
    switch (event.kind) {
    case PERCH_WINDOW_CONTROL:
        taken = take_control(dev, event);
        dev->took_key = taken && event.down;
        break;
    case PERCH_WINDOW_WHEEL: taken = perch_dev_ui_wheel(&dev->ui, event.value); break;
    case PERCH_WINDOW_TEXT:
        taken = dev->took_key || dev->ui.paused || dev->ui.panel_has_keys;
        break;
    case PERCH_WINDOW_FOCUS_LOST:
    case PERCH_WINDOW_FOCUS_GAINED:
        take_focus(dev, event.kind == PERCH_WINDOW_FOCUS_GAINED);
        taken = true;
        break;
    case PERCH_WINDOW_POINTER:
        event.position = perch_dev_ui_point(&dev->ui, event.position);
        PerchVec2 view = perch_view_size(dev->ui.run);
        taken = !perch_box_contains((PerchBox){0, 0, view.x, view.y}, event.position);
        break;
    default: break;
    }
    if (!taken) {
        perch_shell_handle(dev->shell, event);
    }
    grant(dev);
}
