// The workbench's part in the shell's frame loop.
#include "workbench/hooks.h"

#include "base/memory.h"
#include "gfx/canvas.h"
#include "platform/timer.h"
#include "workbench/workbench.h"

// It begins at the game's own speed and gathers more, so that both a jump and a minute are in
// reach.
static void go_backward(PerchDevTools *dev, int64_t elapsed_ns) {
    PerchDevUi *ui = &dev->ui;
    if (!ui->rewinding) {
        dev->rewound_ns = dev->rewound_ticks = 0;
        return;
    }
    dev->rewound_ns += (double)elapsed_ns;
    double held = dev->rewound_ns / 1e9;
    double pace = held < 2 ? 1 : held < 10 ? held * held / 4 : 25;
    dev->rewound_ticks += (double)elapsed_ns / 1e9 * ui->run->rules.tick_rate * pace;
    int ticks = (int)dev->rewound_ticks;
    dev->rewound_ticks -= ticks;
    perch_dev_seek(dev, ui->run->tick - ticks);
}

static double update(PerchDevTools *dev) {
    PerchShell *shell = dev->shell;
    PerchDevUi *ui = &dev->ui;
    int64_t now = perch_timer_now();
    int64_t gap_ns = now - dev->frame_began_ns;
    dev->frame_began_ns = now;
    ui->graph.refresh_ns = perch_window_refresh_ns(shell->window);
    dev->times.spent_ns[PERCH_TIME_PRESENT] = shell->present_ns;
    if (!ui->paused && !shell->menu.depth) {
        perch_frame_graph_add(&ui->graph, dev->times, gap_ns);
    }
    dev->times = (PerchFrameTimes){0};
    perch_dev_reload(dev);
    perch_dev_follow_survey(dev);
    shell->stale |= perch_notice_update(&dev->news);
    go_backward(dev, gap_ns);
    perch_dev_follow_faults(dev);
    return ui->paused ? 0 : ui->speed < 0 ? 1.0 / (1 << -ui->speed) : 1 << ui->speed;
}

static void tick(PerchDevTools *dev) {
    int64_t began = perch_timer_now();
    perch_dev_tick(dev);
    dev->times.spent_ns[PERCH_TIME_STEP] += perch_timer_now() - began;
}

static const PerchImage *draw(PerchDevTools *dev) {
    PerchShell *shell = dev->shell;
    PerchDevUi *ui = &dev->ui;
    perch_dev_follow_survey(dev); // This frame's ticks may have left the level.
    // Boxes are where a tick left them, so the picture under them must be too.
    bool exact = ui->paused || ui->shows_boxes;
    int64_t began = perch_timer_now();
    // The workbench has its own pause button, and more room for news.
    shell->pointer.in_use_until_ns = 0;
    if (shell->notice.text[0]) {
        perch_notice_show(&dev->news, "%s", shell->notice.text);
        shell->notice.text[0] = '\0';
    }
    shell->canvas->scene_camera = (PerchCamera){0};
    shell->canvas->scene_part = (PerchBox){0};
    shell->canvas->has_drawn_world = false;
    perch_shell_draw(shell, exact ? 1 : perch_clock_blend(&shell->clock), ui->paused);
    dev->times.spent_ns[PERCH_TIME_DRAW] = perch_timer_now() - began;
    perch_dev_follow_faults(dev);
    perch_dev_ui_fit(ui, perch_window_size(shell->window));
    perch_window_set_look(shell->window, perch_shell_look(shell));
    perch_dev_ui_draw(ui, shell->canvas);
    return perch_canvas_image(ui->screen);
}

static PerchWindowLook look_of(const PerchDevTools *dev, PerchWindowLook look) {
    if (dev) {
        look.view_width = dev->ui.layout.width;
        look.view_height = dev->ui.layout.height;
    }
    look.roomy = look.fill = true;
    return look;
}

static void reset_tweaks(PerchDevTools *dev) {
    PerchError unused; // The run has just been set up from the same files.
    dev->preset = dev->shell->preset;
    dev->ui.tweaks = (PerchTweaks){.filed = dev->ui.run->setup.tuning};
    perch_dev_read_tuning(dev, &dev->ui.tweaks.filed, &unused);
}

// A menu has begun another run. It keeps the panel's values, unless it is of another tuning.
static void starting(PerchDevTools *dev, PerchSetup *setup) {
    const PerchShell *shell = dev->shell;
    PerchError unused; // It has been found before.
    perch_dev_forget(dev);
    dev->ui.paused = false;
    if (dev->preset != shell->preset) {
        reset_tweaks(dev);
    }
    if (shell->session->playback) {
        return;
    }
    setup->is_placed = false;
    setup->tuning = perch_tweaks_in_force(&dev->ui.tweaks, shell->session->run);
    if (shell->plan.overrides.map) {
        setup->carry = NULL;
        perch_content_find_level(&shell->plan.content, shell->plan.overrides.map, &setup->level,
                                 &unused);
    }
}

static void ending(PerchDevTools *dev) {
    perch_history_seek(&dev->ui.history, dev->shell->session->run, dev->ui.history.last);
}

static PerchDevTools *open_tools(PerchShell *shell) {
    PerchDevTools *dev = perch_allocate(1, sizeof *dev);
    dev->shell = shell;
    dev->ui.news = dev->news.text;
    dev->news.language = shell->notice.language;
    dev->ui.labels = &shell->hud.labels;
    perch_dev_forget(dev);
    perch_dev_ui_fit(&dev->ui, perch_window_size(shell->window));
    reset_tweaks(dev);
    perch_code_open(&dev->code);
    perch_dev_check_next_tick(dev, 0);
    dev->ui.panel_has_keys = shell->plan.replay;
    perch_dev_reload(dev);
    perch_notice_show(&dev->news, "F1 lists the workbench's keys");
    dev->frame_began_ns = perch_timer_now();
    return dev;
}

static void close_tools(PerchDevTools *dev) {
    perch_dev_halt_survey(dev);
    perch_dev_ui_free(&dev->ui);
    perch_watch_free(&dev->watch);
    perch_code_close(&dev->code);
    free(dev);
}

const PerchShellHooks perch_dev_hooks = {open_tools, close_tools, perch_dev_handle, update, tick,
                                         draw,       starting,    ending,           look_of};
