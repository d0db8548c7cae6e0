// What is wrong with a level: survey.c has the order of the work, and each other file one question.
#pragma once

#include "bots/survey/reach.h"
#include "bots/timing/timing.h"

// The worst first.
typedef enum PerchFindingKind {
    PERCH_FINDING_NO_ROUTE,
    PERCH_FINDING_TRAP,
    PERCH_FINDING_CHECKPOINT,
    PERCH_FINDING_UNREACHABLE,
    PERCH_FINDING_COSTLY,
    PERCH_FINDING_TIGHT, // From here on they are no faults.
    PERCH_FINDING_BLIND,
    PERCH_FINDING_UNSURE,
} PerchFindingKind;

typedef struct PerchFinding {
    PerchFindingKind kind;
    PerchVec2 position;
    PerchBox area;    // All that it is about. It may have no size.
    PerchRoute route; // From the level's start into it, or as near as can be.
    char text[512];   // A sentence or two for the designer.
} PerchFinding;

typedef struct PerchSurveying {
    // What `solve` has found, or NULL. With it, only where the hero can get to is wanted.
    const PerchLevelResult *known;
    // The way through is wanted with all its margins, for a playtest.
    bool for_playtest;
    PerchAllowance allowance;
} PerchSurveying;

typedef struct PerchSurvey {
    PerchGoals goals;     // With its level.
    PerchVerdict verdict; // Whether it can be finished.
    bool is_cut_short;    // By time or memory. It then has a finding that says so.
    PERCH_LIST_OF(PerchFinding) findings;
    PerchTargets targets;
    PerchPoints spots; // One position in each square of PERCH_SPOT_SIZE that was reached.
    PerchPoints trail; // Each tick of a route to the goal, or as near to it as any got.
    PerchWay way;      // In a game that says where the hero is at rest, if one was found.
    PerchDistances distances;
    PERCH_LIST_OF(const char *) exits; // The names of the levels that were asked for.
    long long states;
    const PerchLanguage *language; // Of the findings' texts.
} PerchSurvey;

// Surveys the level that a run has just begun, and leaves the run in any state.
void perch_survey(PerchRun *run, PerchGoals goals, const PerchSurveying *surveying,
                  PerchSurvey *survey);
void perch_survey_free(PerchSurvey *survey);
int perch_survey_count_faults(const PerchSurvey *survey);
const char *perch_finding_name(PerchFindingKind kind); // For programs. It is never translated.
PerchPhrase perch_say_faults(const PerchLanguage *language, int count); // "2 faults"
PerchPhrase perch_say_warnings(const PerchLanguage *language, int count);
const char *perch_finding_word(const PerchLanguage *language, PerchFindingKind kind);

static inline bool perch_finding_is_fault(PerchFindingKind kind) {
    return kind < PERCH_FINDING_TIGHT;
}

// findings.c

// In effort. It is enough to try everything, unless several things move.
enum { PERCH_DOUBT_IN_A_SMALL_LEVEL = 700000000 };

// Adds one, which then owns the route.
PerchFinding *perch_survey_add(PerchSurvey *survey, PerchRoute route, PerchFindingKind kind,
                               PerchVec2 position, const char *format, ...) PERCH_PRINTF(5, 6);
// Whether one of this kind has the position in its area, or within `margin` of it.
bool perch_survey_has_near(const PerchSurvey *survey, PerchFindingKind kind, PerchVec2 position,
                           float margin);
// A pursuit with the limits that all of a survey's questions have.
PerchPursuit perch_survey_question(PerchReach *reach, const char *doing,
                                   bool (*arrive)(PerchSearch *search, PerchArrival *arrival),
                                   void *user);

// Each `seek` searches, and can find new places by the way. Each `list` adds the findings.

// targets.c
void perch_targets_seek(PerchReach *reach, bool only_reach);
void perch_targets_list(const PerchReach *reach, PerchSurvey *survey);
// traps.c
void perch_traps_seek(PerchReach *reach);
// The same for the places that `distances` has as doomed: it looks for a finish from each.
void perch_dead_ends_seek(PerchReach *reach, const PerchDistances *distances);
void perch_traps_list(PerchReach *reach, PerchSurvey *survey);
void perch_checkpoints_list(PerchReach *reach, PerchSurvey *survey);
// blind.c
void perch_blind_list(const PerchReach *reach, PerchSurvey *survey);

// report.c: `replays` has a file's name for each finding, or is NULL.
void perch_survey_write(const PerchSurvey *survey, const PerchGame *game, const PerchPath *replays,
                        PerchWriter *out);
// The members of the list `findings`. `*written` counts them.
void perch_survey_write_json(const PerchSurvey *survey, const PerchPath *replays, int *written,
                             PerchWriter *out);
