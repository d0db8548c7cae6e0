// A playtest in words.
#include "bots/playtest/playtest.h"

#include <math.h>
#include <stdio.h>

enum { MOST_LISTED = 8 }; // The page and the JSON have all.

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
    int decimals = estimate.value < (as_percent ? 0.1 : 1) ? 2 : 1;
    return say("%s%s (%s to %s)", perch_study_number(estimate.value * scale, decimals).text,
               as_percent ? "%" : "", perch_study_number(estimate.low * scale, decimals).text,
               perch_study_number(estimate.high * scale, decimals).text);
}

static PerchSentence player_of(const PerchStudy *study) {
    PerchPlayerModel model = study->model;
    if (perch_study_follows_a_way(study)) {
        return say("a model of a player: timing error %s ms",
                   perch_number_text(model.error_ms).text);
    }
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
    const char *level = study->kind == PERCH_STUDY_ALL ? "each level" : study->series[0].level;
    return say("%d round%s%s%s from seed %llu, by %s.", study->runs, study->runs == 1 ? "" : "s",
               level[0] ? " of " : "", level, (unsigned long long)study->seed,
               player_of(study).text);
}

static PerchSentence verdict_of_fit(const PerchStudy *study) {
    const PerchSeries *first = &study->series[0];
    PerchNumberText value = perch_number_text((float)first->value);
    if (study->by_finishing) {
        return say(study->fits ? "%s = %s is finished by %s."
                               : "No value gives that share. The nearest is %s = %s, with %s.",
                   study->key, value.text, perch_study_estimate(first->finished, true).text);
    }
    return say(study->fits ? "%s = %s gives a median of %s."
                           : "No value gives that median. The nearest is %s = %s, with %s.",
               study->key, value.text,
               perch_study_estimate(perch_series_median(first), false).text);
}

PerchSentence perch_study_verdict(const PerchStudy *study) {
    const PerchSeries *first = &study->series[0];
    const PerchSeries *second = &study->series[1];
    if (study->kind == PERCH_STUDY_FIT && !first->excuse) {
        return verdict_of_fit(study);
    }
    if (study->kind != PERCH_STUDY_AGAINST || first->excuse || second->excuse) {
        return (PerchSentence){{0}};
    }
    PerchEstimate more = perch_series_difference(first, second, study->by_finishing);
    const char *measure = study->by_finishing ? "is finished by" : "scores";
    bool easier = more.value >= 0;
    bool is_real = more.low > 0 || more.high < 0;
    PerchSentence figure = perch_study_estimate(
        easier ? more : (PerchEstimate){-more.value, -more.high, -more.low}, study->by_finishing);
    if (!is_real) {
        return say("No difference beyond chance: on the same seeds, %s %s %s %s than %s.",
                   second->name, measure, figure.text, easier ? "more" : "less", first->name);
    }
    return say("The difference is real: %s is %s than %s, and on the same seeds %s %s %s.",
               second->name, easier ? "easier" : "harder", first->name, measure, figure.text,
               easier ? "more" : "less");
}

PerchSentence perch_margin_text(const PerchGame *game, const PerchMargin *margin, float tick_rate) {
    static const char *const OR_ELSE[] = {"", "fall short", "get hurt", "die"};
    return say("%s \"%s\" within %d tick%s (%d ms), or %s",
               margin->is_release ? "let go of" : "press", game->actions.items[margin->action].name,
               margin->window, margin->window == 1 ? "" : "s",
               perch_round((float)margin->window * 1000 / tick_rate), OR_ELSE[margin->mishap]);
}

static void write_figure(PerchWriter *out, const char *name, PerchEstimate estimate,
                         bool as_percent) {
    perch_write_format(out, "  %-26s %s\n", name, perch_study_estimate(estimate, as_percent).text);
}

static void write_scores(const PerchStudy *study, const PerchSeries *series, PerchWriter *out) {
    const char *point = study->game->bots.point;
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
}

static void write_failures(const PerchStudy *study, const PerchSeries *series,
                           const PerchPath *replays, PerchWriter *out) {
    bool has_places = !study->game->bots.point;
    int count = replays      ? series->failures.count
                : has_places ? perch_int_min(series->failures.count, MOST_LISTED)
                             : 0;
    perch_write(out, !count ? "" : has_places ? "  where players die\n" : "  typical deaths\n");
    for (int i = 0; i < count; i++) {
        const PerchFailure *failure = &series->failures.items[i];
        PerchVec2 at = failure->death.position;
        perch_write_format(out, "    %-12s %d by ",
                           has_places ? say("%d,%d", perch_round(at.x), perch_round(at.y)).text
                                      : "",
                           failure->count);
        perch_write_harmless(out, failure->death.cause);
        perch_write(out, replays ? ": " : "");
        perch_write_harmless(out, replays ? replays[i].text : "");
        perch_write(out, "\n");
    }
}

static void write_obstacles(const PerchStudy *study, const PerchSeries *series, PerchWriter *out) {
    perch_write(out, series->obstacles.count ? "  the narrowest margins\n" : "");
    for (int i = 0; i < perch_int_min(series->obstacles.count, MOST_LISTED); i++) {
        const PerchObstacle *obstacle = &series->obstacles.items[i];
        PerchVec2 at = obstacle->margin.position;
        perch_write_format(
            out, "    %-12s %s; %d of %d tries failed\n",
            say("%d,%d", perch_round(at.x), perch_round(at.y)).text,
            perch_margin_text(study->game, &obstacle->margin, series->tick_rate).text,
            obstacle->mishaps, obstacle->tries);
    }
}

static void write_series(const PerchStudy *study, const PerchSeries *series,
                         const PerchPath *replays, PerchWriter *out) {
    const char *point = study->game->bots.point;
    perch_write(out, "\n");
    perch_write_harmless(out, study->kind == PERCH_STUDY_ALL ? series->level : series->name);
    perch_write(out, "\n");
    if (series->excuse) {
        perch_write_format(out, "  The model cannot play this, so there is no figure: %s.\n",
                           series->excuse);
        return;
    }
    if (!study->by_finishing) {
        write_scores(study, series, out);
    }
    write_figure(out, point ? say("stopped at %d (--goal)", study->goal).text : "finished",
                 series->finished, true);
    for (int i = 0; i < series->cause_count; i++) {
        perch_write(out, "  lost to ");
        perch_write_harmless(out, say("%-18s", series->causes[i].name).text);
        perch_write_format(out, " %s\n", perch_study_estimate(series->causes[i].share, true).text);
    }
    if (series->plays_on) {
        write_figure(out, "deaths in a round", series->mean_deaths, false);
    }
    if (series->plays_on && series->gave_up < series->count) {
        write_figure(out, "median seconds to finish", series->seconds, false);
    }
    if (series->plays_on && series->gave_up) {
        perch_write_format(out, "  %-26s %d\n", "rounds given up", series->gave_up);
    }
    write_failures(study, series, replays, out);
    write_obstacles(study, series, out);
}

static void write_row(const char *const cells[4], PerchWriter *out) {
    perch_write_format(out, "%-20s %-22s %-26s %s\n", cells[0], cells[1], cells[2], cells[3]);
}

static void write_table(const PerchStudy *study, PerchWriter *out) {
    const char *point = study->game->bots.point;
    perch_write(out, "\n");
    write_row(
        study->by_finishing
            ? (const char *[]){study->key, "finished", "deaths in a round", "narrowest margin"}
            : (const char *[]){study->key, "median score", "mean score",
                               point ? say("deaths per %s", point).text : "finished"},
        out);
    for (int i = 0; i < study->count; i++) {
        const PerchSeries *series = &study->series[i];
        PerchNumberText value = perch_number_text((float)series->value);
        PerchSentence share =
            perch_study_estimate(point ? series->death_rate : series->finished, true);
        if (series->excuse) {
            perch_write_format(out, "%-20s no figure: %s\n", value.text, series->excuse);
        } else if (study->by_finishing) {
            PerchSentence deaths =
                series->plays_on ? perch_study_estimate(series->mean_deaths, false) : say("-");
            PerchSentence margin =
                series->obstacles.count
                    ? say("%d ms", perch_round((float)series->obstacles.items[0].margin.window *
                                               1000 / series->tick_rate))
                    : say("-");
            write_row((const char *[]){value.text, share.text, deaths.text, margin.text}, out);
        } else {
            PerchSentence median = perch_study_estimate(perch_series_median(series), false);
            PerchSentence mean = perch_study_estimate(series->mean, false);
            write_row((const char *[]){value.text, median.text, mean.text, share.text}, out);
        }
    }
}

void perch_study_write(const PerchStudy *study, PerchPath *const *replays, PerchWriter *out) {
    PerchSentence verdict = perch_study_verdict(study);
    perch_write_harmless(out, perch_study_heading(study).text);
    perch_write(out, "\nRanges are 95% confidence intervals.\n");
    if (study->kind == PERCH_STUDY_SWEEP) {
        write_table(study, out);
    }
    for (int i = 0; study->kind == PERCH_STUDY_SWEEP && i < study->count && replays[i]; i++) {
        perch_write_format(out, "\n%s\n", study->series[i].name);
        write_failures(study, &study->series[i], replays[i], out);
    }
    for (int i = 0; study->kind != PERCH_STUDY_SWEEP && i < study->count; i++) {
        write_series(study, &study->series[i], replays[i], out);
    }
    if (verdict.text[0]) {
        perch_write(out, "\n");
        perch_write_harmless(out, verdict.text);
        perch_write(out, "\n");
    }
}
