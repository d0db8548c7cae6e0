// A playtest in words.
#include "bots/playtest/playtest.h"

#include <math.h>
#include <stdio.h>

PerchNumberText perch_study_number(double number, int decimals) {
    double scale = 1;
    for (int i = 0; i < decimals; i++) {
        scale *= 10;
    }
    return perch_number_text((float)(floor(number * scale + 0.5) / scale) + 0.0f);
}

PERCH_PRINTF(1, 2) static PerchSentence say(const char *format, ...) {
    PerchSentence sentence;
    va_list values;
    va_start(values, format);
    vsnprintf(sentence.text, sizeof sentence.text, format, values);
    va_end(values);
    return sentence;
}

PerchSentence perch_study_estimate(PerchEstimate estimate, bool as_percent) {
    double scale = as_percent ? 100 : 1;
    int decimals = as_percent && estimate.value < 0.1 ? 2 : 1;
    return say("%s%s (%s to %s)", perch_study_number(estimate.value * scale, decimals).text,
               as_percent ? "%" : "", perch_study_number(estimate.low * scale, decimals).text,
               perch_study_number(estimate.high * scale, decimals).text);
}

static PerchSentence player_of(const PerchStudy *study) {
    PerchPlayerModel model = study->model;
    if (model.every) {
        return say("a press of \"%s\" every %d ticks",
                   study->game->actions.count ? study->game->actions.items[0].name : "",
                   model.every);
    }
    return say(
        "a model of a player: timing error %s ms, %s presses a second at most, reaction %s ms",
        perch_number_text(model.error_ms).text, perch_number_text(model.presses_per_second).text,
        perch_number_text(model.reaction_ms).text);
}

PerchSentence perch_study_heading(const PerchStudy *study) {
    const PerchSeries *first = &study->series[0];
    return say("%d round%s%s%s from seed %llu, by %s.", first->count, first->count == 1 ? "" : "s",
               first->level[0] ? " of " : "", first->level, (unsigned long long)study->seed,
               player_of(study).text);
}

PerchSentence perch_study_verdict(const PerchStudy *study) {
    const PerchSeries *first = &study->series[0];
    if (study->kind == PERCH_STUDY_FIT) {
        return say(study->fits ? "%s = %s gives a median of %s."
                               : "No value gives that median. The nearest is %s = %s, with %s.",
                   study->key, perch_number_text((float)first->value).text,
                   perch_study_estimate(perch_series_median(first), false).text);
    }
    if (study->kind != PERCH_STUDY_AGAINST) {
        return (PerchSentence){{0}};
    }
    const PerchSeries *second = &study->series[1];
    PerchEstimate more = perch_series_difference(first, second);
    PerchSentence figure = perch_study_estimate(more, false);
    if (more.low <= 0 && more.high >= 0) {
        return say("No difference beyond chance: on the same seeds, %s scores %s "
                   "more than %s.",
                   second->name, figure.text, first->name);
    }
    bool easier = more.value > 0;
    more = easier ? more : (PerchEstimate){-more.value, -more.high, -more.low};
    return say("The difference is real: %s is %s than %s, and on the same seeds scores %s %s.",
               second->name, easier ? "easier" : "harder", first->name,
               perch_study_estimate(more, false).text, easier ? "more" : "less");
}

static void write_figure(PerchWriter *out, const char *name, PerchEstimate estimate,
                         bool as_percent) {
    perch_write_format(out, "  %-26s %s\n", name, perch_study_estimate(estimate, as_percent).text);
}

static void write_series(const PerchStudy *study, const PerchSeries *series, PerchWriter *out) {
    const char *point = study->game->bots.point;
    perch_write(out, "\n");
    perch_write_harmless(out, series->name);
    perch_write(out, "\n");
    write_figure(out, "median score", perch_series_median(series), false);
    write_figure(out, "mean score", series->mean, false);
    for (int i = 0; i < PERCH_PERCENTILE_COUNT; i++) {
        if (PERCH_PERCENTILES[i] != 50) {
            write_figure(out, say("%dth percentile", PERCH_PERCENTILES[i]).text,
                         series->percentiles[i], false);
        }
    }
    if (point) {
        write_figure(out, say("deaths per %s", point).text, series->death_rate, true);
    }
    for (int i = 0; point && i < series->band_count; i++) {
        write_figure(
            out, say("  %s %d to %d", point, series->bands[i].first, series->bands[i].last).text,
            series->bands[i].death_rate, true);
    }
    for (int i = 0; i < series->cause_count; i++) {
        perch_write(out, "  lost to ");
        perch_write_harmless(out, say("%-18s", series->causes[i].name).text);
        perch_write_format(out, " %s\n", perch_study_estimate(series->causes[i].share, true).text);
    }
    write_figure(out, point ? say("stopped at %d (--goal)", study->goal).text : "finished",
                 series->finished, true);
}

static void write_table(const PerchStudy *study, PerchWriter *out) {
    const char *point = study->game->bots.point;
    perch_write_format(out, "\n%-20s %-22s %-26s %s%s\n", study->key, "median score", "mean score",
                       point ? "deaths per " : "finished", point ? point : "");
    for (int i = 0; i < study->count; i++) {
        const PerchSeries *series = &study->series[i];
        perch_write_format(
            out, "%-20s %-22s %-26s %s\n", perch_number_text((float)series->value).text,
            perch_study_estimate(perch_series_median(series), false).text,
            perch_study_estimate(series->mean, false).text,
            perch_study_estimate(point ? series->death_rate : series->finished, true).text);
    }
}

void perch_study_write(const PerchStudy *study, PerchWriter *out) {
    PerchSentence verdict = perch_study_verdict(study);
    perch_write_harmless(out, perch_study_heading(study).text);
    perch_write(out, "\nRanges are 95% confidence intervals.\n");
    if (study->kind == PERCH_STUDY_SWEEP) {
        write_table(study, out);
    }
    for (int i = 0; study->kind != PERCH_STUDY_SWEEP && i < study->count; i++) {
        write_series(study, &study->series[i], out);
    }
    if (verdict.text[0]) {
        perch_write(out, "\n");
        perch_write_harmless(out, verdict.text);
        perch_write(out, "\n");
    }
}
