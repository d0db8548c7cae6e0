// Playtests of one tunable value at several settings: a sweep, and a fit to a wanted median or
// share.
#include "bots/playtest/playtest.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

static bool play_with(const PerchStudy *study, PerchSetup setup, int key, double value,
                      PerchSeries *series, PerchError *error) {
    setup.tuning.of[key] = (float)value;
    *series = (PerchSeries){.value = value};
    snprintf(series->name, sizeof series->name, "%s = %s", study->key,
             perch_number_text((float)value).text);
    return perch_series_play(study, &setup, NULL, series, error);
}

// "140..200/20". Without a step, the value's own, or else a fifth of the way.
static bool read_range(const PerchField *field, PerchSpan text, double range[3],
                       PerchError *error) {
    PerchPlace place = perch_place_of("--sweep");
    PerchSpan ends = perch_span_take_until(&text, "/");
    size_t dots = 0;
    while (dots + 1 < ends.length && memcmp(ends.start + dots, "..", 2) != 0) {
        dots++;
    }
    PerchSpan parts[] = {{ends.start, dots}, {ends.start + dots + 2, ends.length - dots - 2}};
    range[2] = field->step;
    if (dots + 2 >= ends.length ||
        (perch_span_skip(&text, "/") &&
         (!perch_number_read_unrounded(text, &range[2]) || range[2] == 0))) {
        return PERCH_FAIL(error, place, "needs KEY=FIRST..LAST/STEP, as in gap_end=120..180/20");
    }
    for (int i = 0; i < 2; i++) {
        float checked;
        if (!perch_field_read(field, perch_span_trim(parts[i]), place, &checked, error)) {
            return false;
        }
        if (!perch_number_read_unrounded(perch_span_trim(parts[i]), &range[i])) {
            range[i] = checked; // A switch.
        }
    }
    if (range[2] == 0) {
        bool divides = field->type == PERCH_TYPE_FLOAT && range[1] != range[0];
        range[2] = divides ? (range[1] - range[0]) / 5 : 1;
    }
    range[2] = range[1] < range[0] ? -fabs(range[2]) : fabs(range[2]);
    if (field->type != PERCH_TYPE_FLOAT && range[2] != floor(range[2])) {
        return PERCH_FAIL(error, place, "%s goes in whole steps", field->name);
    }
    return (range[1] - range[0]) / range[2] < PERCH_MOST_SWEPT - 0.5 ||
           PERCH_FAIL(error, place, "that is more than %d values; take a larger step",
                      PERCH_MOST_SWEPT);
}

bool perch_study_sweep(PerchStudy *study, const PerchSetup *setup, const char *range_text,
                       PerchError *error) {
    PerchSpan text = perch_span_of(range_text);
    PerchSpan name = perch_span_trim(perch_span_take_until(&text, "="));
    int key =
        perch_fields_find(study->game->tunables, "key", name, perch_place_of("--sweep"), error);
    double range[3];
    perch_span_skip(&text, "=");
    if (key < 0 || !read_range(&study->game->tunables.items[key], text, range, error)) {
        return false;
    }
    study->key = study->game->tunables.items[key].name;
    for (int i = 0; i <= (range[1] - range[0]) / range[2] + 1e-4; i++) {
        double value = range[0] + i * range[2];
        // Steps such as 0.1 do not add up exactly.
        value = fabs(value - range[1]) < fabs(range[2]) / 1000 ? range[1]
                : fabs(value) < fabs(range[2]) / 1000          ? 0
                                                               : value;
        if (!play_with(study, *setup, key, value, &study->series[study->count++], error)) {
            return false;
        }
    }
    return true;
}

typedef struct Fit {
    const PerchSetup *setup;
    PerchStudy *study;
    int key;
    double grain; // Values are whole multiples of this, so that they are fit to be typed.
    PerchError *error;
    bool failed;
} Fit;

// One try of a value.
typedef struct Sample {
    double value, miss;
} Sample;

// What is fitted. A share is in percent.
static PerchEstimate figure_of(const PerchStudy *study, const PerchSeries *series) {
    PerchEstimate share = series->finished;
    return study->by_finishing
               ? (PerchEstimate){100 * share.value, 100 * share.low, 100 * share.high}
               : perch_series_median(series);
}

// The first series is always the nearest so far.
static Sample sample(Fit *fit, double value) {
    PerchStudy *study = fit->study;
    PerchSeries *tried = &study->series[study->count ? 1 : 0];
    float least;
    float most;
    perch_field_range(&study->game->tunables.items[fit->key], &least, &most);
    value = study->count ? floor(value / fit->grain + 0.5) * fit->grain : value;
    value = value < least ? least : value > most ? most : value;
    fit->failed = fit->failed || !play_with(study, *fit->setup, fit->key, value, tried, fit->error);
    study->warner = (PerchWarner){0}; // It would say the same of every try.
    // A try with no figure ends the fit as a hit does, and is what is reported.
    double miss = fit->failed || tried->excuse ? 0 : figure_of(study, tried).value - study->wanted;
    if (study->count && !fit->failed &&
        fabs(miss) < fabs(figure_of(study, study->series).value - study->wanted)) {
        PerchSeries nearest = *tried;
        *tried = study->series[0];
        study->series[0] = nearest;
    }
    perch_series_free(&study->series[1]);
    study->count = 1;
    return (Sample){value, miss};
}

// Goes out from the start in growing steps, the way that helps, until what is wanted has been
// passed.
static bool bracket(Fit *fit, double step, Sample *near, Sample *far) {
    Sample sides[2] = {*near, *near};
    for (int round = 0; round < 9 && !fit->failed; round++, step *= 2) {
        for (int side = 0; side < 2; side++) {
            // A side is left once the other has done clearly better.
            if (fabs(sides[side].miss) > fabs(sides[!side].miss) + 1 + fit->study->wanted / 8) {
                continue;
            }
            Sample next = sample(fit, sides[side].value + (side ? -step : step));
            if (next.miss * near->miss <= 0) {
                *near = sides[side];
                *far = next;
                return true;
            }
            sides[side] = next;
        }
    }
    return false;
}

bool perch_study_fit(PerchStudy *study, const PerchSetup *setup, const char *name,
                     PerchError *error) {
    int key = perch_fields_find(study->game->tunables, "key", perch_span_of(name),
                                perch_place_of("--fit"), error);
    if (key < 0) {
        return false;
    }
    const PerchField *field = &study->game->tunables.items[key];
    float start = setup->tuning.of[key];
    double step = field->step > 0 ? field->step : start != 0 ? fabs((double)start) / 16 : 1;
    Fit fit = {setup, study, key, 1e-9, error};
    while (fit.grain * 100 <= step) {
        fit.grain *= 10;
    }
    fit.grain = field->type == PERCH_TYPE_FLOAT ? fit.grain : 1;
    study->key = field->name;
    Sample near = sample(&fit, start);
    Sample far = near;
    bool passed = near.miss == 0 || bracket(&fit, step > fit.grain ? step : fit.grain, &near, &far);
    while (passed && !fit.failed && near.miss != 0 && far.miss != 0 &&
           fabs(near.value - far.value) > 1.5 * fit.grain) {
        Sample middle = sample(&fit, (near.value + far.value) / 2);
        *(middle.miss * near.miss > 0 ? &near : &far) = middle;
    }
    PerchEstimate figure = figure_of(study, study->series);
    study->fits = !study->series[0].excuse && figure.low - 1 <= study->wanted &&
                  study->wanted <= figure.high + 1;
    return !fit.failed;
}
