// One survey of a level, in the background. It loads the level anew and has a run of its own, so it
// shares nothing with the window but the game's code.
#pragma once

#include "bots/survey/survey.h"
#include "content/content.h"
#include "platform/threads.h"

// All that decides what a survey finds, besides the code.
typedef struct PerchSubject {
    PerchSetup setup;  // A fresh start of the level. It points to nothing.
    uint32_t checksum; // Of the map that is on the screen.
} PerchSubject;

typedef struct PerchFindings {
    PerchFinding *items;
    int count;
} PerchFindings;

typedef struct PerchSurveyOutcome {
    bool has_failed;
    PerchError failure;
    PerchFindings findings;
} PerchSurveyOutcome;

typedef struct PerchSurveyJob PerchSurveyJob;

// NULL if no thread can be had.
PerchSurveyJob *perch_survey_job_start(const PerchContent *content, const PerchSubject *subject);
// Only asks. What it has found by then is of no use.
void perch_survey_job_stop(PerchSurveyJob *job);
bool perch_survey_job_is_stopped(const PerchSurveyJob *job);
const char *perch_survey_job_doing(const PerchSurveyJob *job);
// Waits about so long at most. If the job has ended, it is freed and `outcome` is filled in.
PerchBackgroundState perch_survey_job_wait(PerchSurveyJob *job, int patience_ms,
                                           PerchSurveyOutcome *outcome);

void perch_findings_free(PerchFindings *findings);
