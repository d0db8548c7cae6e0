#include "workbench/survey/job.h"

#include "base/integers.h"
#include "base/memory.h"
#include "content/sessions.h"

#include <stdatomic.h>

// The level, the runs and the allocator's waste come on top of that memory.
enum { MEMORY_MIB = 176, MOST_THREADS = 4 };

struct PerchSurveyJob {
    PerchContent content;
    PerchSubject subject;
    PerchBackground *background;
    atomic_bool is_stopped;
    const char *_Atomic doing;
    PerchSurveyOutcome outcome; // The thread's own, until it has ended.
};

static bool go_on(void *user, const char *level, const char *doing, long long count) {
    PerchSurveyJob *job = user;
    job->doing = doing;
    return !job->is_stopped;
}

static PerchFindings find(PerchSurveyJob *job, PerchRun *run) {
    int threads = perch_int_max(1, perch_int_min(perch_threads_available() - 1, MOST_THREADS));
    PerchSurveying surveying = {
        .allowance = {(size_t)MEMORY_MIB << 20, threads, perch_threads_run, go_on, job}};
    PerchSurvey survey;
    perch_survey(run, perch_goals_of(run, 0, NULL, NULL), &surveying, &survey);
    PerchFindings findings = {survey.findings.items, survey.findings.count};
    survey.findings.items = NULL;
    survey.findings.count = 0;
    perch_survey_free(&survey);
    return findings;
}

static void work(void *user) {
    PerchSurveyJob *job = user;
    PerchSurveyOutcome *outcome = &job->outcome;
    PerchSession *session =
        perch_session_open(&job->content, &job->subject.setup, NULL, &outcome->failure);
    if (!session) {
        outcome->has_failed = true;
    } else if (perch_level_checksum(session->run->level) != job->subject.checksum) {
        outcome->has_failed = true;
        perch_error_set(&outcome->failure, PERCH_NOWHERE,
                        "The map has changed since the one on the screen was loaded.");
    } else {
        outcome->findings = find(job, session->run);
    }
    perch_session_close(session);
}

PerchSurveyJob *perch_survey_job_start(const PerchContent *content, const PerchSubject *subject) {
    PerchSurveyJob *job = perch_allocate(1, sizeof *job);
    job->content = perch_content_quiet(content);
    job->content.monitor = NULL;
    job->subject = *subject;
    job->doing = PERCH_WORDS("loading the level");
    job->background = perch_background_start(work, job);
    if (!job->background) {
        free(job);
        return NULL;
    }
    return job;
}

void perch_survey_job_stop(PerchSurveyJob *job) {
    job->is_stopped = true;
}

bool perch_survey_job_is_stopped(const PerchSurveyJob *job) {
    return job->is_stopped;
}

const char *perch_survey_job_doing(const PerchSurveyJob *job) {
    return job->doing;
}

PerchBackgroundState perch_survey_job_wait(PerchSurveyJob *job, int patience_ms,
                                           PerchSurveyOutcome *outcome) {
    PerchBackgroundState state = perch_background_wait(job->background, patience_ms);
    if (state == PERCH_BACKGROUND_ENDED) {
        *outcome = job->outcome;
        free(job);
    }
    return state;
}

void perch_findings_free(PerchFindings *findings) {
    for (int i = 0; i < findings->count; i++) {
        free(findings->items[i].route.items);
    }
    free(findings->items);
    *findings = (PerchFindings){0};
}
