// When a survey begins and ends, and for how long its findings hold. There is one job at a time, so
// a new survey waits for the one before to stop, and the frames go on meanwhile.
#include "workbench/workbench.h"

#include "level/levels.h"
#include "platform/timer.h"

#include <stdio.h>
#include <string.h>

enum { PATIENCE_MS = 3000 }; // A job that has not stopped after that counts as hanging.
static const int64_t LOOK_NS = 100000000;

static void tell(PerchDevTools *dev, const char *status, const char *remark) {
    PerchSurveyView *view = &dev->ui.survey;
    status = perch_say(dev->news.language, status);
    remark = perch_say(dev->news.language, remark);
    dev->shell->stale |= strcmp(view->status, status) != 0 || strcmp(view->remark, remark) != 0;
    perch_span_copy(perch_span_of(status), view->status, sizeof view->status);
    perch_span_copy(perch_span_of(remark), view->remark, sizeof view->remark);
}

// Says how it has ended, in the terminal too.
static void conclude(PerchDevTools *dev, bool has_failed, const char *status, const char *remark) {
    PerchSpan name = perch_path_stem(dev->surveyor.subject.setup.level.text);
    dev->surveyor.is_due = dev->ui.survey.is_running = false;
    dev->ui.survey.has_failed = has_failed;
    tell(dev, status, remark);
    perch_write_format(dev->shell->plan.out, "Survey of %.*s: %s\n", (int)name.length, name.start,
                       status);
}

static void take_in(PerchDevTools *dev, PerchSurveyOutcome *outcome) {
    PerchFindings findings = dev->ui.survey.findings = outcome->findings;
    int faults = 0;
    for (int i = 0; i < findings.count; i++) {
        faults += perch_finding_is_fault(findings.items[i].kind);
    }
    int notes = findings.count - faults;
    const PerchLanguage *language = dev->news.language;
    PerchPhrase status =
        perch_say_format(language, "%s, %s", perch_say_faults(language, faults).text,
                         perch_say_count(language, notes, "%d note", "%d notes", notes).text);
    if (outcome->has_failed) {
        conclude(dev, true, PERCH_WORDS("failed"), perch_dev_text_of(&outcome->failure).text);
    } else {
        conclude(dev, false, findings.count ? status.text : PERCH_WORDS("nothing found"), "");
    }
}

static void drop(PerchDevTools *dev) {
    PerchSurveyor *surveyor = &dev->surveyor;
    if (surveyor->job && !perch_survey_job_is_stopped(surveyor->job)) {
        perch_survey_job_stop(surveyor->job);
        surveyor->stopped_ns = perch_timer_now();
    }
    surveyor->has_subject = surveyor->is_due = false;
    perch_findings_free(&dev->ui.survey.findings);
    dev->ui.survey = (PerchSurveyView){.chosen = -1};
    dev->shell->stale = true;
}

void perch_dev_survey(PerchDevTools *dev) {
    PerchSurveyor *surveyor = &dev->surveyor;
    const PerchRun *run = dev->ui.run;
    drop(dev);
    if (!perch_dev_ui_can_survey(&dev->ui)) {
        return;
    }
    PerchSetup setup = {run->setup.seed, perch_tweaks_in_force(&dev->ui.tweaks, run),
                        .level = perch_path_of(run->level->path)};
    surveyor->subject = (PerchSubject){setup, perch_level_checksum(run->level)};
    surveyor->compared = run->level;
    surveyor->has_subject = surveyor->is_due = surveyor->is_same_map = true;
    dev->ui.survey.is_shown = dev->ui.survey.is_running = true;
    tell(dev, PERCH_WORDS("going on…"), PERCH_WORDS("starting"));
}

// Findings are hidden in another level, to be there again after a rewind. In their own level they
// give way to a new survey as soon as they may be untrue.
static void follow_subject(PerchDevTools *dev) {
    PerchSurveyor *surveyor = &dev->surveyor;
    const PerchSetup *setup = &surveyor->subject.setup;
    const PerchRun *run = dev->ui.run;
    dev->ui.survey.is_shown = run->level && strcmp(run->level->path, setup->level.text) == 0;
    if (!dev->ui.survey.is_shown) {
        if (dev->ui.survey.is_running) {
            drop(dev);
        }
        return;
    }
    if (surveyor->compared != run->level) {
        surveyor->compared = run->level;
        surveyor->is_same_map = perch_level_checksum(run->level) == surveyor->subject.checksum;
    }
    PerchValues tuning = perch_tweaks_in_force(&dev->ui.tweaks, run);
    if (!surveyor->is_same_map || run->setup.seed != setup->seed ||
        !perch_values_equal(run->game->tunables, &tuning, &setup->tuning)) {
        perch_dev_survey(dev);
    }
}

// One that has crashed or hangs stays, with its memory, and keeps others from doing the same.
static PerchBackgroundState follow_job(PerchDevTools *dev) {
    PerchSurveyor *surveyor = &dev->surveyor;
    bool is_stopped = perch_survey_job_is_stopped(surveyor->job);
    bool is_awaited = dev->ui.survey.is_running;
    PerchSurveyOutcome outcome;
    PerchBackgroundState state = perch_survey_job_wait(surveyor->job, 0, &outcome);
    if (state == PERCH_BACKGROUND_ENDED) {
        surveyor->job = NULL;
        if (is_stopped) {
            perch_findings_free(&outcome.findings);
        } else {
            take_in(dev, &outcome);
        }
    } else if (is_awaited && state == PERCH_BACKGROUND_CRASHED) {
        conclude(
            dev, true, PERCH_WORDS("crashed"),
            PERCH_WORDS(
                "The game's code crashed in it. There are no more until the code is reloaded."));
    } else if (is_awaited && !is_stopped) {
        tell(dev, PERCH_WORDS("going on…"), perch_survey_job_doing(surveyor->job));
    } else if (is_awaited && perch_timer_now() - surveyor->stopped_ns > PATIENCE_MS * 1000000LL) {
        tell(dev, PERCH_WORDS("waiting…"),
             PERCH_WORDS("The one before does not stop. The game's code may hang in it."));
    }
    return state;
}

static void refuse_if_unsound(PerchDevTools *dev) {
    PerchSelfcheck *check = perch_selfcheck_of(dev->shell->plan.content.monitor);
    PerchError stray;
    bool has_strayed = perch_selfcheck_find_stray(check, &stray);
    const char *reason =
        check->fault.kind ? PERCH_WORDS("The game's code has to repeat exactly first.")
        : has_strayed     ? stray.cause
        : perch_selfcheck_needs_one_thread(check)
            ? PERCH_WORDS("The game's code writes a static variable, or calls malloc as a level "
                          "loads, so it "
                          "cannot run twice at once. Use survey on the command line.")
            : NULL;
    if (reason && dev->surveyor.job) {
        perch_survey_job_stop(dev->surveyor.job);
    }
    if (reason) {
        conclude(dev, true, PERCH_WORDS("failed"), reason);
    }
}

void perch_dev_follow_survey(PerchDevTools *dev) {
    PerchSurveyor *surveyor = &dev->surveyor;
    if (surveyor->has_subject) {
        follow_subject(dev);
    }
    if (dev->ui.survey.is_running) {
        refuse_if_unsound(dev);
    }
    // Dragging a value thus starts only a few threads a second.
    if (perch_timer_now() < surveyor->next_look_ns) {
        return;
    }
    surveyor->next_look_ns = perch_timer_now() + LOOK_NS;
    bool has_crashed = surveyor->job && follow_job(dev) == PERCH_BACKGROUND_CRASHED;
    perch_selfcheck_share(perch_selfcheck_of(dev->shell->plan.content.monitor),
                          surveyor->job ? !has_crashed : surveyor->is_due);
    if (surveyor->is_due && !surveyor->job) {
        surveyor->is_due = false;
        surveyor->job = perch_survey_job_start(&dev->shell->plan.content, &surveyor->subject);
        if (!surveyor->job) {
            conclude(dev, true, PERCH_WORDS("failed"),
                     PERCH_WORDS("No thread could be started for it."));
        }
    }
}

void perch_dev_play_finding(PerchDevTools *dev, int index) {
    const PerchSurveyView *view = &dev->ui.survey;
    if (dev->surveyor.has_subject) {
        follow_subject(dev); // The same frame may have brought other keys.
    }
    if (!view->is_shown || index >= view->findings.count) {
        return;
    }
    const PerchFinding *finding = &view->findings.items[index];
    dev->ui.paused = dev->paused_for_focus = dev->ui.panel_has_keys = false;
    perch_dev_lead(dev, &dev->surveyor.subject.setup, &finding->route);
    perch_notice_show(&dev->news, "The way into %d, %s. Enter takes over, and End skips ahead.",
                      index + 1, perch_finding_word(dev->news.language, finding->kind));
}

void perch_dev_halt_survey(PerchDevTools *dev) {
    PerchSurveyJob *job = dev->surveyor.job;
    PerchSurveyOutcome outcome = {0};
    if (job) {
        perch_survey_job_stop(job);
        perch_survey_job_wait(job, PATIENCE_MS, &outcome);
        perch_findings_free(&outcome.findings);
        dev->surveyor.job = NULL;
    }
}
