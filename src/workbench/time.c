// The run is always at some tick of the history. Its files have been written up to the history's
// last tick, so a tick before that is stepped in silence.
#include "workbench/workbench.h"

#include "base/integers.h"
#include "platform/timer.h"

static PerchBookmark bookmark_of(const PerchShell *shell) {
    return (PerchBookmark){{perch_output_size(&shell->recordings.recording),
                            perch_output_size(&shell->recordings.last_run),
                            perch_output_size(&shell->recordings.trace)}};
}

static void update_length(PerchDevTools *dev) {
    const PerchShell *shell = dev->shell;
    int ticks = shell->plan.ticks;
    dev->ui.follows_replay = shell->session->playback;
    dev->ui.length = !dev->ui.follows_replay ? dev->ui.history.last
                     : ticks >= 0            ? ticks
                                             : perch_session_length(shell->session);
}

void perch_dev_forget(PerchDevTools *dev) {
    perch_history_clear(&dev->ui.history);
    perch_ghost_free(&dev->ui.ghost);
    dev->ui.run = dev->shell->session->run;
    dev->ui.inspected = 0;
    dev->ui.is_led = false;
    dev->crash.is_shown = false;
    dev->surveyor.compared = NULL;
    update_length(dev);
}

static void begin_history(PerchDevTools *dev) {
    perch_history_begin(&dev->ui.history, dev->ui.run, bookmark_of(dev->shell));
}

static bool begin(PerchDevTools *dev) {
    if (!dev->shell->recordings.is_on) {
        perch_shell_begin_run(dev->shell);
        perch_speaker_play(&dev->shell->speaker, dev->shell->session->run);
        begin_history(dev);
    }
    return !dev->shell->quitting;
}

// After a tick that is new to the history.
static void note(PerchDevTools *dev) {
    PerchDevUi *ui = &dev->ui;
    if (perch_history_add(&ui->history, ui->run)) {
        perch_history_mark(&ui->history, ui->run, bookmark_of(dev->shell));
    } else {
        begin_history(dev);
        perch_notice_show(&dev->news, "The timeline was full, and begins again here");
    }
    update_length(dev);
}

// An exit to a broken map waits, where without the workbench it would end the run.
static bool can_go_on(PerchDevTools *dev) {
    PerchRun *run = dev->ui.run;
    if (perch_run_can_go_on(run)) {
        return true;
    }
    run->failed = false;
    dev->ui.paused = true;
    perch_dev_trouble(dev, PERCH_TROUBLE_MAP, &run->failure);
    return false;
}

// Takes back what was written after a bookmark, and returns the writer to go on with.
static PerchWriter *cut_recording(PerchShell *shell, PerchOutput *output, uint64_t size) {
    PerchError unused;
    if (output->open && !perch_output_cut(output, size)) {
        perch_warner_say(shell->plan.content.warner, perch_place_of(output->path.text),
                         "lines cannot be taken back from it, so its recording ends here");
        perch_output_close(output, &unused);
    }
    return perch_output_writer(output);
}

// A trace that goes down a pipe keeps what it has had, and gets no tick twice from `feed`.
static void cut_files(PerchShell *shell, PerchBookmark bookmark) {
    PerchSession *session = shell->session;
    session->recording = cut_recording(shell, &shell->recordings.recording, bookmark.sizes[0]);
    session->copy = cut_recording(shell, &shell->recordings.last_run, bookmark.sizes[1]);
    session->trace = perch_output_cut(&shell->recordings.trace, bookmark.sizes[2])
                         ? &shell->recordings.trace.writer
                         : NULL;
    session->event_log = NULL;
}

// Follows cut_files: writes the history's ticks again, up to the one that becomes its last.
static void feed(PerchDevTools *dev, int last) {
    PerchShell *shell = dev->shell;
    PerchHistory *history = &dev->ui.history;
    PerchRun *run = dev->ui.run;
    shell->session->last_tick = run->tick;
    while (run->tick < last && can_go_on(dev)) {
        PerchInput input = perch_history_cue(history, shell->session);
        perch_dev_check_next_tick(dev, last);
        perch_session_tick(shell->session, &input);
        perch_history_mark(history, run, bookmark_of(shell));
    }
    perch_dev_check_next_tick(dev, 0);
    perch_history_cut(history, run);
    shell->session->trace = perch_output_writer(&shell->recordings.trace);
    shell->session->event_log = shell->plan.event_log;
    update_length(dev);
}

static void branch(PerchDevTools *dev) {
    int tick = dev->ui.run->tick;
    dev->ui.run->crashed_phases = 0;
    PerchKeyframe keyframe = perch_history_fall_back(&dev->ui.history, dev->ui.run, tick);
    cut_files(dev->shell, keyframe.bookmark);
    feed(dev, tick);
}

static bool discard(void *user, const void *data, size_t size) {
    return true;
}

static void ignore(void *user, const PerchError *warning) {
}

bool perch_dev_rehearse(PerchDevTools *dev, PerchSession *fresh) {
    const PerchHistory *history = &dev->ui.history;
    PerchSession *old = dev->shell->session;
    PerchWriter nowhere; // With this and a warner, it makes all the calls that a real session does.
    perch_writer_start(&nowhere, discard, NULL);
    PerchSession trial = {fresh->run, .recording = &nowhere, .trace = old->trace ? &nowhere : NULL,
                          .warner = {ignore}};
    if (old->recording) {
        perch_writer_flush(old->recording);
    }
    perch_session_begin(&trial);
    while (trial.run->tick < history->last && !trial.run->failed) {
        PerchInput input = perch_history_cue(history, &trial);
        perch_session_tick(&trial, &input);
    }
    bool gets_through = trial.run->tick == history->last;
    unsigned crashed_phases = trial.run->crash_tick ? trial.run->crashed_phases : 0;
    perch_session_rewind(fresh);
    fresh->run->crashed_phases |= crashed_phases; // A hang need not be waited out again.
    return gets_through;
}

void perch_dev_rerun(PerchDevTools *dev, int tick) {
    PerchShell *shell = dev->shell;
    PerchDevUi *ui = &dev->ui;
    perch_ghost_free(&ui->ghost);
    ui->run = shell->session->run;
    perch_recordings_attach(&shell->recordings, shell->session);
    cut_files(shell, (PerchBookmark){{0}});
    perch_session_begin(shell->session);
    perch_history_anchor(&ui->history, ui->run, bookmark_of(shell));
    feed(dev, ui->history.last);
    perch_history_seek(&ui->history, ui->run, tick);
}

// The last tick is left out because in a crash's replay it is the one that crashes, and play should
// lead up to that.
void perch_dev_scout(PerchDevTools *dev, int tick) {
    PerchSession *session = dev->shell->session;
    PerchWriter *event_log = session->event_log;
    if (!begin(dev)) {
        return;
    }
    session->event_log = NULL;
    while (dev->ui.run->tick < dev->ui.length - 1 && can_go_on(dev)) {
        perch_dev_check_next_tick(dev, dev->ui.length);
        perch_session_tick(session, NULL);
        note(dev);
    }
    perch_dev_check_next_tick(dev, 0);
    session->event_log = event_log;
    perch_history_seek(&dev->ui.history, dev->ui.run, tick);
    dev->shell->last_frame_ns = perch_timer_now();
}

static void record_route(PerchDevTools *dev, const PerchRoute *route) {
    PerchRun *run = dev->ui.run;
    int limit = dev->shell->plan.ticks >= 0 ? dev->shell->plan.ticks : PERCH_LAST_TICK;
    for (int i = 0; i < route->count; i++) {
        PerchMove move = route->items[i];
        for (int tick = 0; tick < move.ticks && run->tick < limit && can_go_on(dev); tick++) {
            PerchInput input = perch_probe_input(run, move.held, tick ? 0 : move.pressed);
            perch_session_tick(dev->shell->session, &input);
            note(dev);
        }
    }
}

// The levels are not read again, so the route runs in the map that is on the screen.
void perch_dev_lead(PerchDevTools *dev, const PerchSetup *setup, const PerchRoute *route) {
    PerchShell *shell = dev->shell;
    PerchSession *session = shell->session;
    perch_shell_end_run(shell);
    session->playback = NULL;
    perch_session_restart(session, setup);
    perch_shell_go_to(shell, NULL);
    perch_dev_forget(dev);
    if (!begin(dev)) {
        return;
    }
    session->event_log = NULL;
    record_route(dev, route);
    session->event_log = shell->plan.event_log;
    perch_history_seek(&dev->ui.history, dev->ui.run, 0);
    dev->ui.is_led = true;
    shell->last_frame_ns = perch_timer_now();
}

void perch_dev_hand_over(PerchDevTools *dev) {
    dev->shell->session->playback = NULL;
    dev->ui.paused = dev->ui.panel_has_keys = dev->ui.is_led = false;
    perch_latch_take(&dev->shell->latch);
    update_length(dev);
    perch_notice_show(&dev->news, "The controls are yours");
}

static void step_in_the_past(PerchDevTools *dev) {
    PerchSession silent = {dev->ui.run, .event_log = dev->shell->session->event_log};
    PerchInput input = perch_history_cue(&dev->ui.history, &silent);
    perch_session_tick(&silent, &input);
    perch_speaker_play(&dev->shell->speaker, dev->shell->session->run);
}

static void step_anew(PerchDevTools *dev) {
    PerchDevUi *ui = &dev->ui;
    PerchRun *run = ui->run;
    if (!begin(dev) || !can_go_on(dev)) {
        return;
    }
    PerchValues tuning = perch_tweaks_in_force(&ui->tweaks, run);
    for (int i = 0; !ui->follows_replay && i < run->game->tunables.count; i++) {
        if (tuning.of[i] != run->tuning.of[i]) {
            perch_session_tune(dev->shell->session, i, tuning.of[i]);
        }
    }
    perch_dev_check_next_tick(dev, run->tick + 1);
    perch_shell_tick(dev->shell);
    perch_dev_check_next_tick(dev, 0);
    if (run->tick > ui->history.last) {
        note(dev);
    }
}

void perch_dev_step(PerchDevTools *dev) {
    PerchDevUi *ui = &dev->ui;
    if (perch_run_has_crashed(ui->run)) {
        return;
    }
    if (ui->follows_replay && !dev->shell->recordings.is_on) {
        perch_dev_scout(dev, 0);
    }
    if (ui->run->tick < ui->history.last) {
        step_in_the_past(dev);
    } else if (!ui->follows_replay || ui->run->tick < ui->length) {
        step_anew(dev);
    }
    if (ui->follows_replay && ui->run->tick >= ui->length) {
        ui->paused = true;
        dev->shell->quitting = dev->shell->quitting || dev->shell->plan.ticks >= 0;
    }
}

void perch_dev_tick(PerchDevTools *dev) {
    PerchDevUi *ui = &dev->ui;
    if (ui->paused || perch_run_has_crashed(ui->run)) { // By an earlier tick of this frame.
        return;
    }
    if (ui->is_led && ui->run->tick >= ui->history.last) {
        perch_dev_hand_over(dev);
    }
    if (!ui->follows_replay && !ui->is_led && ui->run->tick < ui->history.last) {
        branch(dev);
    }
    perch_dev_step(dev);
}

void perch_dev_seek(PerchDevTools *dev, int tick) {
    PerchDevUi *ui = &dev->ui;
    if (perch_shell_is_at_title(dev->shell)) {
        return;
    }
    perch_shell_go_to(dev->shell, NULL);
    perch_history_seek(&ui->history, ui->run, tick);
    if (ui->follows_replay && perch_int_min(tick, ui->length) > ui->run->tick) {
        perch_dev_step(dev);
    }
}
