#include "app/dev/dev.h"

#include "gfx/canvas.h"
#include "platform/system.h"
#include "platform/timer.h"
#include "run/carry.h"

#include <stdlib.h>

// It begins at the game's own speed and gathers more, so that both a jump and a minute are in
// reach.
static void go_backward(PerchDev *dev, int64_t elapsed_ns) {
    PerchBench *bench = &dev->bench;
    if (!bench->rewinding) {
        dev->rewound_ns = dev->rewound_ticks = 0;
        return;
    }
    dev->rewound_ns += (double)elapsed_ns;
    double held = dev->rewound_ns / 1e9;
    double pace = held < 2 ? 1 : held < 10 ? held * held / 4 : 25;
    dev->rewound_ticks += (double)elapsed_ns / 1e9 * bench->run->rules.tick_rate * pace;
    int ticks = (int)dev->rewound_ticks;
    dev->rewound_ticks -= ticks;
    perch_dev_seek(dev, bench->run->tick - ticks);
}

static void show(PerchDev *dev, PerchFrameTimes *times) {
    PerchPlayer *player = dev->player;
    PerchBench *bench = &dev->bench;
    // Boxes are where a tick left them, so the picture under them must be too.
    bool exact = bench->paused || bench->shows_boxes;
    int64_t began = perch_timer_now();
    // The workbench has its own pause button, and more room for news.
    player->pointer_until_ns = 0;
    if (player->notice[0]) {
        perch_dev_tell(dev, "%s", player->notice);
        player->notice[0] = '\0';
    }
    player->canvas->scene_camera = (PerchCamera){0};
    player->canvas->has_drawn_world = false;
    perch_player_draw(player, exact ? 1 : perch_clock_blend(&player->clock), bench->paused);
    times->spent_ns[PERCH_TIME_DRAW] = perch_timer_now() - began;
    if (!perch_bench_fit(bench, perch_window_size(player->window))) {
        return;
    }
    perch_window_set_look(player->window, perch_player_look(player));
    perch_bench_draw(bench, player->canvas);
    began = perch_timer_now();
    perch_window_show(player->window, perch_canvas_image(bench->screen));
    times->spent_ns[PERCH_TIME_PRESENT] = perch_timer_now() - began;
    player->stale = false;
}

static bool frame(void *user) {
    PerchPlayer *player = user;
    PerchDev *dev = player->dev;
    PerchBench *bench = &dev->bench;
    PerchFrameTimes times = {0};
    int64_t began = perch_timer_now();
    int64_t gap_ns = began - dev->frame_began_ns;
    dev->frame_began_ns = began;
    perch_window_poll(player->window, perch_dev_handle, dev);
    player->quitting = player->quitting || perch_system_stop_requested();
    perch_dev_reload(dev);
    if (bench->news.text[0] && began > dev->news_until_ns) {
        perch_dev_tell(dev, "%s", "");
    }
    go_backward(dev, gap_ns);
    double pace = bench->speed < 0 ? 1.0 / (1 << -bench->speed) : 1 << bench->speed;
    began = perch_timer_now();
    perch_player_advance(player, bench->paused ? 0 : pace, perch_dev_tick);
    times.spent_ns[PERCH_TIME_STEP] = perch_timer_now() - began;
    if (player->stale) {
        show(dev, &times);
    }
    bench->graph.refresh_ns = perch_window_refresh_ns(player->window);
    if (!bench->paused && !player->menu.depth) {
        perch_frame_graph_add(&bench->graph, times, gap_ns);
    }
    return perch_player_end_frame(player);
}

static PerchWindowLook look_of(const PerchPlayer *player, PerchWindowLook look) {
    if (player->dev) {
        look.view_width = player->dev->bench.layout.width;
        look.view_height = player->dev->bench.layout.height;
    }
    look.roomy = look.fill = true;
    return look;
}

static void take_fresh_dials(PerchDev *dev) {
    PerchError unused; // The run has just been set up from the same files.
    dev->preset = dev->player->preset;
    dev->bench.dials = (PerchDials){.filed = dev->bench.run->setup.tuning};
    perch_dev_read_tuning(dev, &dev->bench.dials.filed, &unused);
}

// A menu has begun another run. It keeps the panel's values, unless it is of another tuning.
static void starting(PerchPlayer *player) {
    PerchDev *dev = player->dev;
    PerchLaunch *launch = player->launch;
    PerchError unused; // It has been found before.
    perch_dev_forget(dev);
    dev->bench.paused = false;
    if (dev->preset != player->preset) {
        take_fresh_dials(dev);
    }
    if (launch->has_replay) {
        return;
    }
    launch->run->setup.is_placed = false;
    launch->run->setup.tuning = perch_dials_in_force(&dev->bench.dials, launch->run);
    if (player->app.options.map) {
        perch_carry_copy(player->app.game->carry, launch->run->carry, NULL);
        perch_launch_find_level(&player->app, &launch->levels, player->app.options.map,
                                &launch->level, &unused);
    }
}

static void ending(PerchPlayer *player) {
    PerchHistory *history = &player->dev->bench.history;
    perch_history_seek(history, player->launch->run, history->last);
}

static bool open_dev(PerchPlayer *player, PerchError *error) {
    PerchDev *dev = calloc(1, sizeof *dev);
    if (dev) {
        player->dev = dev;
        dev->player = player;
        dev->bench.labels = &player->hud.labels;
        perch_dev_forget(dev);
    }
    if (!dev || !perch_bench_fit(&dev->bench, perch_window_size(player->window))) {
        return PERCH_FAIL(error, PERCH_NOWHERE, "not enough memory for the workbench");
    }
    take_fresh_dials(dev);
    perch_code_open(&dev->code);
    dev->bench.panel_has_keys = player->watching;
    dev->bench.graph.refresh_ns = perch_window_refresh_ns(player->window);
    perch_dev_reload(dev);
    perch_dev_tell(dev, "F1 lists the workbench's keys");
    dev->frame_began_ns = perch_timer_now();
    return true;
}

static void close_dev(PerchPlayer *player) {
    perch_bench_free(&player->dev->bench);
    perch_watch_free(&player->dev->watch);
    perch_code_close(&player->dev->code);
    free(player->dev);
}

const PerchDevHooks PERCH_DEV_HOOKS = {open_dev, close_dev, frame, starting, ending, look_of};
