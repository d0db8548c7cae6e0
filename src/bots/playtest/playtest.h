// Rounds played as a person would, and what they add up to.
//
// The model follows Isaksen, Gopstein and Nealen's survival analysis of Flappy Bird (2015): a
// player plans for the widest margin, and then misses each press by a Gaussian error.
#pragma once

#include "bots/playtest/planner.h"

typedef struct PerchPlayerModel {
    float error_ms; // The standard deviation of a press from when it was meant.
    float presses_per_second;
    float reaction_ms;
    int every; // If not 0, no person: the first action every so many ticks.
} PerchPlayerModel;

typedef struct PerchRound {
    int score;
    int ticks;
    bool lost;
    char cause[47]; // A copy, since a name may be text of a level that is freed before the report.
} PerchRound;

// Plays one round from the planner's run as it is, to its loss, its win, or in an endless game the
// score `goal`. The same seed gives the same round.
void perch_round_play(PerchPlanner *planner, PerchPlayerModel model, int goal, uint64_t seed,
                      PerchRound *round);

// A figure, and where the true one lies with 95% confidence.
typedef struct PerchEstimate {
    double value, low, high;
} PerchEstimate;

enum { PERCH_MOST_CAUSES = 12, PERCH_MOST_BANDS_OF_SCORE = 8, PERCH_PERCENTILE_COUNT = 5 };

extern const int PERCH_PERCENTILES[PERCH_PERCENTILE_COUNT]; // The median is in the middle.

// The rounds of one tuning.
typedef struct PerchSeries {
    char name[128];
    char level[128]; // Its file's name; empty in a game without levels.
    double value;    // Of what is swept or fitted.
    PerchRound *rounds;
    int *scores; // Sorted.
    int count;

    PerchEstimate percentiles[PERCH_PERCENTILE_COUNT];
    PerchEstimate mean;
    PerchEstimate finished;   // The share that reached the goal.
    PerchEstimate death_rate; // For each point that was tried for.
    struct {
        int first, last; // The points, counted from 1.
        PerchEstimate death_rate;
    } bands[PERCH_MOST_BANDS_OF_SCORE];
    int band_count;
    struct {
        const char *name; // In `rounds`.
        PerchEstimate share;
    } causes[PERCH_MOST_CAUSES];
    int cause_count;
} PerchSeries;

// Fills in the figures from `rounds`.
void perch_series_sum_up(PerchSeries *series);
void perch_series_free(PerchSeries *series);
// The mean of b's score less a's, seed by seed. It is real if its interval leaves out 0.
PerchEstimate perch_series_difference(const PerchSeries *a, const PerchSeries *b);

static inline PerchEstimate perch_series_median(const PerchSeries *series) {
    return series->percentiles[PERCH_PERCENTILE_COUNT / 2];
}

typedef enum PerchStudyKind {
    PERCH_STUDY_PLAIN,
    PERCH_STUDY_AGAINST,
    PERCH_STUDY_SWEEP,
    PERCH_STUDY_FIT
} PerchStudyKind;

enum { PERCH_MOST_SERIES = 64 };

typedef struct PerchStudy {
    const PerchGame *game;
    PerchStudyKind kind;
    PerchPlayerModel model;
    uint64_t seed; // The first round's. Each has the next.
    int goal;
    int runs, threads;
    // Calls `work` once for each index below `count`, side by side, and waits for all.
    void (*in_parallel)(int count, void (*work)(void *user, int index), void *user);
    // Hears of some rounds as they end, and then of round 0 when the series has.
    void (*progress)(void *user, const PerchSeries *series, int round);
    void *user;
    PerchWarner warner;

    const char *key; // What is swept or fitted.
    double wanted;   // The median to fit.
    bool fits;       // Some value gives it. The first series is the nearest either way.
    PerchSeries series[PERCH_MOST_SERIES];
    int count;
} PerchStudy;

// rounds.c: fills in a series that has its name. Free it either way.
bool perch_rounds_play(const PerchStudy *study, const PerchSetup *setup, PerchSeries *series,
                       PerchError *error);
// fit.c: one tunable value at several settings. `range` is "KEY=FIRST..LAST/STEP".
bool perch_study_sweep(PerchStudy *study, const PerchSetup *setup, const char *range,
                       PerchError *error);
// The same until it gives the `wanted` median.
bool perch_study_fit(PerchStudy *study, const PerchSetup *setup, const char *key,
                     PerchError *error);

// report_text.c, report_json.c and report_page.c
void perch_study_write(const PerchStudy *study, PerchWriter *out);
void perch_study_write_json(const PerchStudy *study, PerchWriter *out);
void perch_study_write_page(const PerchStudy *study, PerchWriter *out);
typedef struct PerchSentence {
    char text[640];
} PerchSentence;

// For those: a number to so many decimals, whatever the locale; and who played what.
PerchNumberText perch_study_number(double number, int decimals);
PerchSentence perch_study_estimate(PerchEstimate estimate, bool as_percent);
PerchSentence perch_study_heading(const PerchStudy *study);
// What the comparison or the fit comes to, or "".
PerchSentence perch_study_verdict(const PerchStudy *study);
