// Rounds played as a person would, and what they add up to.
//
// The model follows Isaksen, Gopstein and Nealen's survival analysis of Flappy Bird (2015): a
// player plans for the widest margin, and then misses each press by a Gaussian error. Where a game
// says when its hero is at rest, the plan is a way of timing/ (way_rounds.c). In any other the
// player plans as it goes (planned_rounds.c).
#pragma once

#include "bots/playtest/planner.h"
#include "bots/survey/survey.h"

typedef struct PerchPlayerModel {
    float error_ms; // The standard deviation of a press from when it was meant.
    float presses_per_second;
    float reaction_ms;
    int every; // If not 0, no person: the first action every so many ticks.
} PerchPlayerModel;

typedef struct PerchDeath {
    PerchVec2 position;
    char cause[48]; // A copy, since a name may be text of a level that is freed before the report.
    int leg;        // Of the way, or 0.
} PerchDeath;

// A round goes on from checkpoints until it finishes. Its score is that of its first try.
typedef struct PerchRound {
    int score;
    int ticks;
    bool gave_up; // It never finished.
    PERCH_LIST_OF(PerchDeath) deaths;
} PerchRound;

// Deaths of one cause in one place, and the way into a typical one.
typedef struct PerchFailure {
    PerchDeath death;
    int count;
    int round, number; // Which death of which round that is.
    PerchRoute route;
    int later_seed; // By how much the route's seed is above the series'.
    int health;     // What that round had left, if it is less than the route has. Else 0.
} PerchFailure;

// A leg of the way in which timing matters.
typedef struct PerchObstacle {
    PerchMargin margin;
    int leg;
    int tries, mishaps, deaths;
} PerchObstacle;

// A figure, and where the true one lies with 95% confidence.
typedef struct PerchEstimate {
    double value, low, high;
} PerchEstimate;

enum { PERCH_MOST_CAUSES = 12, PERCH_MOST_BANDS_OF_SCORE = 8, PERCH_PERCENTILE_COUNT = 5 };

extern const int PERCH_PERCENTILES[PERCH_PERCENTILE_COUNT]; // The median is in the middle.

// The rounds of one tuning in one level.
typedef struct PerchSeries {
    char name[128];
    char level[128]; // Its file's name; empty in a game without levels.
    double value;    // Of what is swept or fitted.
    void *carry;     // For its setup, or NULL.
    PerchSetup setup;
    float tick_rate;
    bool is_surveyed;
    PerchSurvey survey;
    // Why the model cannot play this, or NULL. There are then no rounds, and no figures.
    const char *excuse;
    PerchRound *rounds;
    int *scores; // Sorted.
    int count;

    PerchEstimate percentiles[PERCH_PERCENTILE_COUNT];
    PerchEstimate mean;
    PerchEstimate finished;   // The share that reached the goal with no death.
    PerchEstimate death_rate; // For each point that was tried for.
    struct {
        int first, last; // The points, counted from 1.
        PerchEstimate death_rate;
    } bands[PERCH_MOST_BANDS_OF_SCORE];
    int band_count;
    struct {
        const char *name; // In `rounds`.
        PerchEstimate share;
    } causes[PERCH_MOST_CAUSES]; // Of first deaths.
    int cause_count;

    PERCH_LIST_OF(PerchFailure) failures;   // The worst first.
    PERCH_LIST_OF(PerchObstacle) obstacles; // The narrowest first.
    bool plays_on;                          // Rounds went on after a death, so these two are known:
    PerchEstimate mean_deaths;              // of all rounds,
    PerchEstimate seconds;                  // and the median time of those that finished.
    int gave_up;
} PerchSeries;

typedef enum PerchStudyKind {
    PERCH_STUDY_PLAIN,
    PERCH_STUDY_ALL, // A series for each level.
    PERCH_STUDY_AGAINST,
    PERCH_STUDY_SWEEP,
    PERCH_STUDY_FIT
} PerchStudyKind;

enum { PERCH_MOST_SERIES = PERCH_MOST_VISITS, PERCH_MOST_SWEPT = 64 };

typedef struct PerchStudy {
    const PerchGame *game;
    PerchRun *run; // To survey with. Its levels outlive the study.
    PerchStudyKind kind;
    PerchPlayerModel model;
    uint64_t seed; // The first round's. Each has the next.
    int goal;
    const char *named; // See PerchGoals.
    int runs;          // 0 for surveys alone.
    bool surveys;      // Even where the model needs none.
    bool by_finishing; // Tunings are judged by the share that finishes, and not by the score.
    PerchAllowance allowance;
    PerchWarner warner;

    const char *key; // What is swept or fitted.
    double wanted;   // The median or the share to fit.
    bool fits;       // Some value gives it. The first series is the nearest either way.
    PerchSeries series[PERCH_MOST_SERIES];
    int count;
} PerchStudy;

// study.c

bool perch_study_follows_a_way(const PerchStudy *study);
// Fills in a series that has its name. `visit` may be NULL. Free it either way.
bool perch_series_play(const PerchStudy *study, const PerchSetup *setup, const PerchVisit *visit,
                       PerchSeries *series, PerchError *error);
// One for each level that an exit leads to. The first has the name for all.
bool perch_study_all(PerchStudy *study, const PerchSetup *setup, PerchError *error);

// fit.c: one tunable value at several settings. `range` is "KEY=FIRST..LAST/STEP".
bool perch_study_sweep(PerchStudy *study, const PerchSetup *setup, const char *range,
                       PerchError *error);
// The same until it gives what is `wanted`.
bool perch_study_fit(PerchStudy *study, const PerchSetup *setup, const char *key,
                     PerchError *error);

// way_rounds.c and planned_rounds.c: each fills in a series' rounds and failures, or its excuse.
void perch_way_rounds_play(const PerchStudy *study, PerchSeries *series);
bool perch_planned_rounds_play(const PerchStudy *study, PerchSeries *series, PerchError *error);

// round.c: plays one round from the planner's run as it is, to its loss, its win, or in an endless
// game the score `goal`. The same seed gives the same round. `route` may be NULL.
void perch_round_play(PerchPlanner *planner, PerchPlayerModel model, int goal, uint64_t seed,
                      PerchRound *round, PerchRoute *route);
// Twelve even draws add up to a bell curve, with no function that differs between C libraries.
float perch_random_gaussian(PerchRandom *random);

// failures.c
void perch_round_add_death(PerchRound *round, PerchVec2 position, const char *cause, int leg);
// Gathers the deaths by their cause, and perhaps by their place too.
void perch_series_list_failures(PerchSeries *series, bool by_place);

// series.c

// For rounds that were stopped: it is left with none, and an excuse.
void perch_series_abandon(PerchSeries *series);
// Fills in the figures from `rounds`, and the failures but for their routes.
void perch_series_sum_up(PerchSeries *series, const PerchGame *game);
void perch_series_free(PerchSeries *series);
// The mean of b's score or finishing less a's, seed by seed. It is real if its interval leaves out
// 0.
PerchEstimate perch_series_difference(const PerchSeries *a, const PerchSeries *b,
                                      bool by_finishing);

static inline PerchEstimate perch_series_median(const PerchSeries *series) {
    return series->percentiles[PERCH_PERCENTILE_COUNT / 2];
}

// report_text.c and report_json.c. `replays` has for each series NULL, or a file's name for each of
// its failures.
void perch_study_write(const PerchStudy *study, PerchPath *const *replays, PerchWriter *out);
void perch_study_write_json(const PerchStudy *study, PerchPath *const *replays, PerchWriter *out);

// For those: a number to so many decimals, whatever the locale; and who played what.
PerchNumberText perch_study_number(double number, int decimals);
PerchPhrase perch_study_estimate(const PerchLanguage *language, PerchEstimate estimate,
                                 bool as_percent);
PerchPhrase perch_study_heading(const PerchStudy *study);
// What the comparison or the fit comes to, or "".
PerchPhrase perch_study_verdict(const PerchStudy *study);
// Such as: press "jump" within 4 ticks (67 ms), or die.
PerchPhrase perch_margin_text(const PerchLanguage *language, const PerchGame *game,
                              const PerchMargin *margin, float tick_rate);
PerchPhrase perch_say_rounds(const PerchLanguage *language, int count); // "2 rounds"
PerchPhrase perch_say_ticks(const PerchLanguage *language, int count);

// What a round was lost to: a word of the game's, or of the model's.
static inline const char *perch_say_cause(const PerchLanguage *language, const char *cause) {
    return perch_say_as(language, "cause", cause);
}
