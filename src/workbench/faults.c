// Showing what the selfcheck has found in the game's code. A fault is only shown. A crash also
// holds play at its tick, until the code is mended or the run goes another way.
#include "workbench/workbench.h"

#include <string.h>

// Of a stretch that is run in one go, these are checked in full.
enum { FIRST_TICKS_CHECKED = 60, LAST_TICKS_CHECKED = 240 };

static PerchSelfcheck *check_of(const PerchDevTools *dev) {
    return perch_selfcheck_of(dev->shell->plan.content.monitor);
}

void perch_dev_check_next_tick(PerchDevTools *dev, int last) {
    int tick = dev->ui.run->tick;
    check_of(dev)->is_hasty =
        tick >= last || (tick >= FIRST_TICKS_CHECKED && last - tick > LAST_TICKS_CHECKED);
}

bool perch_dev_show_fault(PerchDevTools *dev, PerchBrokenKind kind, const PerchFault *fault,
                          const char *outlook) {
    PerchDevText *shown = &dev->ui.troubles[kind];
    PerchDevText text = {{0}};
    PerchWriter out;
    if (fault) {
        perch_writer_start(&out, NULL, NULL);
        perch_fault_write(&out, NULL, fault);
        perch_write(&out, perch_say(dev->news.language, outlook));
        perch_span_copy(perch_span_trim((PerchSpan){out.buffer, out.used}), text.text,
                        sizeof text.text);
    }
    if (strcmp(text.text, shown->text) == 0) {
        return false;
    }
    *shown = text;
    dev->shell->stale = true;
    if (fault) {
        perch_fault_report(dev->shell->plan.content.game->name, fault);
        dev->news.text[0] = '\0';
    }
    return true;
}

static void hold_at_crash(PerchDevTools *dev) {
    PerchDevUi *ui = &dev->ui;
    PerchSession *session = dev->shell->session;
    dev->crash.held_play |= !ui->paused || dev->paused_for_focus;
    dev->crash.tick_before = ui->run->tick;
    perch_history_seek(&ui->history, ui->run, ui->run->crash_tick);
    ui->paused = true;
    for (int i = 0; i < 2; i++) { // The program may yet die of what the crash has broken.
        PerchWriter *recording = i ? session->copy : session->recording;
        if (recording) {
            perch_writer_flush(recording);
        }
    }
}

void perch_dev_follow_faults(PerchDevTools *dev) {
    PerchSelfcheck *check = check_of(dev);
    PerchDevUi *ui = &dev->ui;
    perch_dev_show_fault(dev, PERCH_TROUBLE_FAULT, check->fault.kind ? &check->fault : NULL, "");
    if (ui->run->crashed_phases && !dev->crash.is_shown) {
        ui->troubles[PERCH_TROUBLE_CRASH].text[0] = '\0';
        perch_dev_show_fault(dev, PERCH_TROUBLE_CRASH, &check->crash,
                             dev->code.source.text[0]
                                 ? PERCH_WORDS("Save a fix, and play goes on.")
                                 : PERCH_WORDS("Rewind or restart to play on."));
        hold_at_crash(dev);
    } else if (!ui->run->crashed_phases) { // There may be one in a preview, or in the demo.
        perch_dev_show_fault(dev, PERCH_TROUBLE_CRASH, check->crash.kind ? &check->crash : NULL,
                             "");
        // To play on from the past would cut the rest.
        if (dev->crash.held_play && (ui->run->tick >= ui->history.last || ui->follows_replay)) {
            ui->paused = dev->paused_for_focus = dev->shell->unfocused;
        }
        dev->crash.held_play = false;
    }
    if (ui->run->crashed_phases) {
        check->crash.kind = PERCH_FAULT_NONE; // It has been shown, and goes with the run.
    }
    dev->crash.is_shown = ui->run->crashed_phases;
    if (perch_run_has_crashed(ui->run)) {
        ui->paused = true;
        dev->shell->failed |= dev->shell->plan.ticks >= 0; // It would never get there.
        dev->shell->quitting |= dev->shell->plan.ticks >= 0;
    }
}

int perch_dev_leave_crash(PerchDevTools *dev) {
    const PerchRun *run = dev->ui.run;
    bool is_held = dev->crash.is_shown && run->tick == run->crash_tick;
    dev->crash.is_shown = false;
    return is_held ? dev->crash.tick_before : run->tick;
}
