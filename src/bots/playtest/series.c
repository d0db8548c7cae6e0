// The statistics of a playtest. All intervals are of 95%.
#include "base/memory.h"
#include "base/sort.h"
#include "bots/playtest/playtest.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

const int PERCH_PERCENTILES[] = {10, 25, 50, 75, 90};

static const double Z = 1.96;

void perch_series_abandon(PerchSeries *series) {
    while (series->count) {
        free(series->rounds[--series->count].deaths.items);
    }
    series->excuse =
        PERCH_WORDS("it was stopped, or the time (--budget) ran out, before its last round");
}

void perch_series_free(PerchSeries *series) {
    free(series->carry);
    perch_series_abandon(series);
    for (int i = 0; i < series->failures.count; i++) {
        free(series->failures.items[i].route.items);
    }
    perch_survey_free(&series->survey);
    free(series->failures.items);
    free(series->obstacles.items);
    free(series->rounds);
    free(series->scores);
    *series = (PerchSeries){0};
}

// Wilson's interval, which holds for shares near 0 and 1 too.
static PerchEstimate share_of(double count, double tries) {
    if (tries <= 0) {
        return (PerchEstimate){0, 0, 1};
    }
    double share = count / tries;
    double centre = (count + Z * Z / 2) / (tries + Z * Z);
    double half = Z * sqrt(tries * share * (1 - share) + Z * Z / 4) / (tries + Z * Z);
    return (PerchEstimate){share, count > 0 ? centre - half : 0, count < tries ? centre + half : 1};
}

static double value_at(const int *sorted, int count, double rank) {
    return sorted[rank < 0 ? 0 : rank >= count - 1 ? count - 1 : (int)rank];
}

// From the ranks between which it lies, whatever the shape of the values.
static PerchEstimate percentile_of(const int *sorted, int count, int percent) {
    double share = percent / 100.0;
    double rank = (count - 1) * share;
    double spread = Z * sqrt(count * share * (1 - share));
    return (PerchEstimate){
        (value_at(sorted, count, floor(rank)) + value_at(sorted, count, ceil(rank))) / 2,
        value_at(sorted, count, floor(rank - spread)),
        value_at(sorted, count, ceil(rank + spread))};
}

static PerchEstimate mean_of(double sum, double squares, int count) {
    double mean = sum / count;
    double variance = count > 1 ? (squares - sum * mean) / (count - 1) : 0;
    // Student's factor, to its second term: few rounds give a wider interval.
    double freedom = count > 1 ? count - 1 : 1;
    double factor =
        Z + 2.372 / freedom + 2.82 / (freedom * freedom) + 5.5 / (freedom * freedom * freedom);
    double half = factor * sqrt((variance > 0 ? variance : 0) / count);
    return (PerchEstimate){mean, mean - half, mean + half};
}

// Of the tries for the points from `first` to `last`, the share that were lost.
static PerchEstimate death_rate_of(const PerchSeries *series, int first, int last, double *tries) {
    double deaths = 0;
    *tries = 0;
    for (int i = 0; i < series->count; i++) {
        const PerchRound *round = &series->rounds[i];
        bool lost = round->deaths.count;
        int reached = round->score + lost;
        *tries += perch_int_max(perch_int_min(reached, last) - first + 1, 0);
        deaths += lost && reached >= first && reached <= last;
    }
    return share_of(deaths, *tries);
}

static void list_bands(PerchSeries *series) {
    int width = 1;
    while (width * (PERCH_MOST_BANDS_OF_SCORE - 2) <
               value_at(series->scores, series->count, 0.9 * series->count) &&
           width < 100000000) {
        width = width == 2 || width == 20 || width == 200 ? width / 2 * 5 : width * 2;
    }
    for (int first = 1; series->band_count < PERCH_MOST_BANDS_OF_SCORE; first += width) {
        double tries;
        PerchEstimate rate = death_rate_of(series, first, first + width - 1, &tries);
        if (tries < 20) {
            return;
        }
        series->bands[series->band_count].first = first;
        series->bands[series->band_count].last = first + width - 1;
        series->bands[series->band_count++].death_rate = rate;
    }
}

// The commonest first. Those beyond the table's room go under its last name, "other".
static void list_causes(PerchSeries *series) {
    int counts[PERCH_MOST_CAUSES] = {0};
    for (int i = 0; i < series->count; i++) {
        const PerchRound *round = &series->rounds[i];
        const char *cause = round->deaths.count ? round->deaths.items[0].cause : NULL;
        int at = 0;
        while (cause && at < series->cause_count && at < PERCH_MOST_CAUSES - 1 &&
               strcmp(series->causes[at].name, cause) != 0) {
            at++;
        }
        if (cause) {
            series->causes[at].name = at < PERCH_MOST_CAUSES - 1 ? cause : "other";
            series->cause_count = perch_int_max(series->cause_count, at + 1);
            counts[at]++;
        }
    }
    for (int i = 0; i < series->cause_count; i++) {
        const char *name = series->causes[i].name;
        int at = i;
        for (; at > 0 && series->causes[at - 1].share.value * series->count + 0.5 < counts[i];
             at--) {
            series->causes[at] = series->causes[at - 1];
        }
        series->causes[at].name = name;
        series->causes[at].share = share_of(counts[i], series->count);
    }
}

static bool is_less(const void *a, const void *b) {
    return *(const int *)a < *(const int *)b;
}

static void sum_up_retries(PerchSeries *series) {
    int *times = perch_allocate((size_t)series->count, sizeof *times);
    int count = 0;
    double sum = 0;
    double squares = 0;
    for (int i = 0; i < series->count; i++) {
        const PerchRound *round = &series->rounds[i];
        sum += round->deaths.count;
        squares += (double)round->deaths.count * round->deaths.count;
        times[count] = round->ticks;
        count += !round->gave_up;
    }
    series->gave_up = series->count - count;
    series->mean_deaths = mean_of(sum, squares, series->count);
    series->mean_deaths.low = series->mean_deaths.low > 0 ? series->mean_deaths.low : 0;
    perch_sort(times, (size_t)count, sizeof *times, is_less);
    PerchEstimate ticks = count ? percentile_of(times, count, 50) : (PerchEstimate){0};
    double rate = series->tick_rate;
    series->seconds = (PerchEstimate){ticks.value / rate, ticks.low / rate, ticks.high / rate};
    free(times);
}

void perch_series_sum_up(PerchSeries *series, const PerchGame *game) {
    double sum = 0;
    double squares = 0;
    double finished = 0;
    double tries;
    series->scores = perch_allocate((size_t)series->count, sizeof *series->scores);
    for (int i = 0; i < series->count; i++) {
        int score = series->scores[i] = series->rounds[i].score;
        sum += score;
        squares += (double)score * score;
        finished += !series->rounds[i].deaths.count;
    }
    perch_sort(series->scores, (size_t)series->count, sizeof *series->scores, is_less);
    for (int i = 0; i < PERCH_PERCENTILE_COUNT; i++) {
        series->percentiles[i] = percentile_of(series->scores, series->count, PERCH_PERCENTILES[i]);
    }
    series->mean = mean_of(sum, squares, series->count);
    series->finished = share_of(finished, series->count);
    series->death_rate = death_rate_of(series, 1, INT32_MAX, &tries);
    list_bands(series);
    list_causes(series);
    sum_up_retries(series);
    perch_series_list_failures(series, !game->bots.point);
}

PerchEstimate perch_series_difference(const PerchSeries *a, const PerchSeries *b,
                                      bool by_finishing) {
    double sum = 0;
    double squares = 0;
    for (int i = 0; i < a->count; i++) {
        const PerchRound *first = &a->rounds[i];
        const PerchRound *second = &b->rounds[i];
        double more = by_finishing ? !second->deaths.count - !first->deaths.count
                                   : (double)second->score - first->score;
        sum += more;
        squares += more * more;
    }
    PerchEstimate difference = mean_of(sum, squares, a->count);
    // One round says nothing of how far rounds differ by chance.
    return a->count > 1 ? difference
                        : (PerchEstimate){difference.value, -fabs(sum) - 1, fabs(sum) + 1};
}
