// The run is always at some tick of the history. Its files have been written up to the history's
// last tick, so a tick before that is stepped in silence.
#include "app/dev/dev.h"

#include "base/integers.h"
#include "platform/timer.h"

static PerchBookmark bookmark_of(const PerchPlayer *player) {
    return (PerchBookmark){{perch_output_size(&player->recording),
                            perch_output_size(&player->last_run),
                            perch_output_size(&player->trace)}};
}

static void update_length(PerchDev *dev) {
    const PerchPlayer *player = dev->player;
    int ticks = player->app.options.ticks;
    dev->bench.follows_replay = player->launch->has_replay;
    dev->bench.length = !dev->bench.follows_replay ? dev->bench.history.last
                        : ticks >= 0               ? ticks
                                                   : player->launch->replay.length;
}

void perch_dev_forget(PerchDev *dev) {
    perch_history_clear(&dev->bench.history);
    perch_ghost_free(&dev->bench.ghost);
    dev->bench.run = dev->player->launch->run;
    dev->bench.inspected = 0;
    update_length(dev);
}

static void begin_history(PerchDev *dev) {
    PerchError error;
    if (!perch_history_begin(&dev->bench.history, dev->bench.run, bookmark_of(dev->player))) {
        perch_error_set(&error, PERCH_NOWHERE, "not enough memory for the timeline");
        perch_player_fail(dev->player, &error);
        dev->player->quitting = true;
    }
}

static bool begin(PerchDev *dev) {
    if (!dev->player->begun) {
        perch_player_begin(dev->player);
        perch_player_sound(dev->player);
        begin_history(dev);
    }
    return !dev->player->quitting;
}

// After a tick that is new to the history.
static void note(PerchDev *dev) {
    PerchBench *bench = &dev->bench;
    if (perch_history_add(&bench->history, bench->run)) {
        perch_history_mark(&bench->history, bench->run, bookmark_of(dev->player));
    } else {
        begin_history(dev);
        perch_dev_tell(dev, "The timeline was full, and begins again here");
    }
    update_length(dev);
}

// An exit to a broken map waits, where without the workbench it would end the run.
static bool can_go_on(PerchDev *dev) {
    PerchRun *run = dev->bench.run;
    if (perch_run_can_go_on(run)) {
        return true;
    }
    run->failed = false;
    dev->bench.paused = true;
    perch_dev_trouble(dev, PERCH_TROUBLE_MAP, &run->failure);
    return false;
}

// Takes back what was written after a bookmark, and returns the writer to go on with.
static PerchWriter *cut_recording(PerchPlayer *player, PerchOutput *output, uint64_t size) {
    PerchError unused;
    if (output->open && !perch_output_cut(output, size)) {
        perch_warner_say(player->app.warner, perch_place_of(output->path.text),
                         "lines cannot be taken back from it, so its recording ends here");
        perch_output_close(output, &unused);
    }
    return perch_output_writer(output);
}

// A trace that goes down a pipe keeps what it has had, and gets no tick twice from `feed`.
static void cut_files(PerchPlayer *player, PerchBookmark bookmark) {
    PerchSession *session = &player->session;
    session->recording = cut_recording(player, &player->recording, bookmark.sizes[0]);
    session->copy = cut_recording(player, &player->last_run, bookmark.sizes[1]);
    session->trace =
        perch_output_cut(&player->trace, bookmark.sizes[2]) ? &player->trace.writer : NULL;
    session->event_log = NULL;
}

// Follows cut_files: writes the history's ticks again, up to the one that becomes its last.
static void feed(PerchDev *dev, int last) {
    PerchPlayer *player = dev->player;
    PerchHistory *history = &dev->bench.history;
    PerchRun *run = dev->bench.run;
    player->session.last_tick = run->tick;
    while (run->tick < last && can_go_on(dev)) {
        PerchInput input = perch_history_cue(history, &player->session);
        perch_session_tick(&player->session, &input);
        perch_history_mark(history, run, bookmark_of(player));
    }
    perch_history_cut(history, run);
    player->session.trace = perch_output_writer(&player->trace);
    player->session.event_log = player->app.options.log ? player->app.out : NULL;
    update_length(dev);
}

static void branch(PerchDev *dev) {
    int tick = dev->bench.run->tick;
    PerchKeyframe keyframe = perch_history_fall_back(&dev->bench.history, dev->bench.run, tick);
    cut_files(dev->player, keyframe.bookmark);
    feed(dev, tick);
}

void perch_dev_rerun(PerchDev *dev, int tick) {
    PerchPlayer *player = dev->player;
    PerchBench *bench = &dev->bench;
    perch_ghost_free(&bench->ghost);
    bench->run = player->launch->run;
    cut_files(player, (PerchBookmark){{0}});
    perch_session_begin(&player->session);
    if (perch_history_anchor(&bench->history, bench->run, bookmark_of(player))) {
        feed(dev, bench->history.last);
        perch_history_seek(&bench->history, bench->run, tick);
    } else {
        begin_history(dev);
    }
}

// The last tick is left out because in a crash's replay it is the one that crashes.
void perch_dev_scout(PerchDev *dev, int tick) {
    PerchSession *session = &dev->player->session;
    PerchWriter *event_log = session->event_log;
    if (!begin(dev)) {
        return;
    }
    session->event_log = NULL;
    while (dev->bench.run->tick < dev->bench.length - 1 && can_go_on(dev)) {
        perch_session_tick(session, NULL);
        note(dev);
    }
    session->event_log = event_log;
    perch_history_seek(&dev->bench.history, dev->bench.run, tick);
    dev->player->last_frame_ns = perch_timer_now();
}

static void step_in_the_past(PerchDev *dev) {
    PerchSession silent = {dev->bench.run, .event_log = dev->player->session.event_log};
    PerchInput input = perch_history_cue(&dev->bench.history, &silent);
    perch_session_tick(&silent, &input);
    perch_player_sound(dev->player);
}

static void step_anew(PerchDev *dev) {
    PerchBench *bench = &dev->bench;
    PerchRun *run = bench->run;
    if (!begin(dev) || !can_go_on(dev)) {
        return;
    }
    PerchValues tuning = perch_dials_in_force(&bench->dials, run);
    for (int i = 0; !bench->follows_replay && i < run->game->tunables.count; i++) {
        if (tuning.of[i] != run->tuning.of[i]) {
            perch_session_tune(&dev->player->session, i, tuning.of[i]);
        }
    }
    perch_player_tick(dev->player);
    if (run->tick > bench->history.last) {
        note(dev);
    }
}

static void step(PerchDev *dev) {
    PerchBench *bench = &dev->bench;
    if (bench->follows_replay && !dev->player->begun) {
        perch_dev_scout(dev, 0);
    }
    if (bench->run->tick < bench->history.last) {
        step_in_the_past(dev);
    } else if (!bench->follows_replay || bench->run->tick < bench->length) {
        step_anew(dev);
    }
    if (bench->follows_replay && bench->run->tick >= bench->length) {
        bench->paused = true;
        dev->player->quitting = dev->player->quitting || dev->player->app.options.ticks >= 0;
    }
}

void perch_dev_tick(PerchPlayer *player) {
    PerchBench *bench = &player->dev->bench;
    if (bench->paused) { // By an earlier tick of this frame.
        return;
    }
    if (!bench->follows_replay && bench->run->tick < bench->history.last) {
        branch(player->dev);
    }
    step(player->dev);
}

void perch_dev_seek(PerchDev *dev, int tick) {
    PerchBench *bench = &dev->bench;
    if (perch_player_is_at_title(dev->player)) {
        return;
    }
    perch_player_go_to(dev->player, NULL);
    perch_history_seek(&bench->history, bench->run, tick);
    if (bench->follows_replay && perch_int_min(tick, bench->length) > bench->run->tick) {
        step(dev);
    }
}

static void take_over(PerchDev *dev) {
    PerchPlayer *player = dev->player;
    player->app.options.replay = NULL;
    player->launch->has_replay = false;
    player->session.playback = NULL;
    dev->bench.paused = dev->bench.panel_has_keys = false;
    perch_latch_take(&player->latch);
    update_length(dev);
    perch_dev_tell(dev, "The controls are yours");
}

static void restart(PerchDev *dev) {
    PerchError error;
    if (dev->bench.follows_replay) {
        perch_dev_seek(dev, 0);
    } else if (!perch_dev_restart(dev, perch_bench_stride(&dev->bench) > 1, &error)) {
        perch_dev_tell(dev, "%s", perch_dev_text_of(&error).text);
    }
    dev->bench.paused = false;
}

void perch_dev_grant(PerchDev *dev) {
    PerchBenchWishes wishes = dev->bench.wishes;
    dev->bench.wishes = (PerchBenchWishes){0};
    dev->paused_for_focus = dev->paused_for_focus && !wishes.seek && !wishes.step;
    if (wishes.seek) {
        perch_dev_seek(dev, wishes.tick);
    } else if (wishes.step && !dev->player->menu.depth) {
        step(dev);
    } else if (wishes.resume) {
        perch_latch_take(
            &dev->player->latch); // A tap made while paused was meant for a single step.
    } else if (wishes.restart) {
        restart(dev);
    } else if (wishes.take_over) {
        take_over(dev);
    } else if (wishes.save) {
        perch_dev_save_tuning(dev);
    }
}
