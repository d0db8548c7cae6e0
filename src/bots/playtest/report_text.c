// A playtest in words.
#include "bots/playtest/playtest.h"

#include "base/utf8.h"

#include <math.h>

enum { MOST_LISTED = 8 }; // The page and the JSON have all.

PerchNumberText perch_study_number(double number, int decimals) {
    double scale = 1;
    for (int i = 0; i < decimals; i++) {
        scale *= 10;
    }
    return perch_number_text((float)(floor(number * scale + 0.5) / scale) + 0.0f);
}

static const PerchLanguage *language_of(const PerchStudy *study) {
    return study->run->setup.language;
}

PerchPhrase perch_study_estimate(const PerchLanguage *language, PerchEstimate estimate,
                                 bool as_percent) {
    double scale = as_percent ? 100 : 1;
    int decimals = estimate.value < (as_percent ? 0.1 : 1) ? 2 : 1;
    return perch_say_format(
        language, "%s%s (%s to %s)", perch_study_number(estimate.value * scale, decimals).text,
        as_percent ? "%" : "", perch_study_number(estimate.low * scale, decimals).text,
        perch_study_number(estimate.high * scale, decimals).text);
}

static PerchPhrase player_of(const PerchStudy *study) {
    const PerchLanguage *language = language_of(study);
    PerchPlayerModel model = study->model;
    if (perch_study_follows_a_way(study)) {
        return perch_say_format(language, "a model of a player: timing error %s ms",
                                perch_number_text(model.error_ms).text);
    }
    if (model.every) {
        return perch_say_format(
            language, "a press of \"%s\" every %d ticks",
            study->game->actions.count ? study->game->actions.items[0].name : "", model.every);
    }
    return perch_say_format(
        language,
        "a model of a player: timing error %s ms, %s presses a second at most, reaction %s ms",
        perch_number_text(model.error_ms).text, perch_number_text(model.presses_per_second).text,
        perch_number_text(model.reaction_ms).text);
}

PerchPhrase perch_say_rounds(const PerchLanguage *language, int count) {
    return perch_say_count(language, count, "%d round", "%d rounds", count);
}

PerchPhrase perch_study_heading(const PerchStudy *study) {
    const PerchLanguage *language = language_of(study);
    const char *level =
        study->kind == PERCH_STUDY_ALL ? perch_say(language, "each level") : study->series[0].level;
    PerchPhrase rounds = perch_say_rounds(language, study->runs);
    rounds = level[0] ? perch_say_format(language, "%s of %s", rounds.text, level) : rounds;
    return perch_say_format(language, "%s from seed %llu, by %s.", rounds.text,
                            (unsigned long long)study->seed, player_of(study).text);
}

static PerchPhrase verdict_of_fit(const PerchStudy *study) {
    const PerchLanguage *language = language_of(study);
    const PerchSeries *first = &study->series[0];
    PerchNumberText value = perch_number_text((float)first->value);
    if (study->by_finishing) {
        return perch_say_format(
            language,
            study->fits
                ? PERCH_WORDS("%s = %s is finished by %s.")
                : PERCH_WORDS("No value gives that share. The nearest is %s = %s, with %s."),
            study->key, value.text, perch_study_estimate(language, first->finished, true).text);
    }
    return perch_say_format(
        language,
        study->fits ? PERCH_WORDS("%s = %s gives a median of %s.")
                    : PERCH_WORDS("No value gives that median. The nearest is %s = %s, with %s."),
        study->key, value.text,
        perch_study_estimate(language, perch_series_median(first), false).text);
}

PerchPhrase perch_study_verdict(const PerchStudy *study) {
    static const char *const GAPS[2][2] = {
        {PERCH_WORDS("scores %s less"), PERCH_WORDS("scores %s more")},
        {PERCH_WORDS("is finished by %s less"), PERCH_WORDS("is finished by %s more")}};
    const PerchLanguage *language = language_of(study);
    const PerchSeries *first = &study->series[0];
    const PerchSeries *second = &study->series[1];
    if (study->kind == PERCH_STUDY_FIT && !first->excuse) {
        return verdict_of_fit(study);
    }
    if (study->kind != PERCH_STUDY_AGAINST || first->excuse || second->excuse) {
        return (PerchPhrase){{0}};
    }
    PerchEstimate more = perch_series_difference(first, second, study->by_finishing);
    bool easier = more.value >= 0;
    bool is_real = more.low > 0 || more.high < 0;
    PerchPhrase figure = perch_study_estimate(
        language, easier ? more : (PerchEstimate){-more.value, -more.high, -more.low},
        study->by_finishing);
    PerchPhrase gap = perch_say_format(language, GAPS[study->by_finishing][easier], figure.text);
    if (!is_real) {
        return perch_say_format(language,
                                "No difference beyond chance: on the same seeds, %s %s than %s.",
                                second->name, gap.text, first->name);
    }
    return perch_say_format(
        language,
        easier
            ? PERCH_WORDS("The difference is real: %s is easier than %s, and on the same seeds %s.")
            : PERCH_WORDS(
                  "The difference is real: %s is harder than %s, and on the same seeds %s."),
        second->name, first->name, gap.text);
}

PerchPhrase perch_say_ticks(const PerchLanguage *language, int count) {
    return perch_say_count(language, count, "%d tick", "%d ticks", count);
}

PerchPhrase perch_margin_text(const PerchLanguage *language, const PerchGame *game,
                              const PerchMargin *margin, float tick_rate) {
    static const char *const OR_ELSE[] = {"", PERCH_WORDS("fall short"), PERCH_WORDS("get hurt"),
                                          PERCH_WORDS("die")};
    return perch_say_format(language,
                            margin->is_release
                                ? PERCH_WORDS("let go of \"%s\" within %s (%d ms), or %s")
                                : PERCH_WORDS("press \"%s\" within %s (%d ms), or %s"),
                            perch_say(language, game->actions.items[margin->action].name),
                            perch_say_ticks(language, margin->window).text,
                            perch_round((float)margin->window * 1000 / tick_rate),
                            perch_say(language, OR_ELSE[margin->mishap]));
}

// In a terminal, a Chinese character takes two columns.
static void write_padded(PerchWriter *out, const char *text, int columns) {
    perch_write_harmless(out, text);
    for (PerchSpan rest = perch_span_of(text); rest.length;) {
        columns -= perch_utf8_take(&rest) >= 0x2e80 ? 2 : 1;
    }
    perch_write_format(out, "%*s ", perch_int_max(columns, 0), "");
}

static void write_named(PerchWriter *out, const char *name, const char *value) {
    perch_write(out, "  ");
    write_padded(out, perch_say(out->language, name), 26);
    perch_write_format(out, "%s\n", value);
}

static void write_figure(PerchWriter *out, const char *name, PerchEstimate estimate,
                         bool as_percent) {
    write_named(out, name, perch_study_estimate(out->language, estimate, as_percent).text);
}

static void write_line(PerchWriter *out, const char *words) {
    perch_write_format(out, "%s\n", perch_say(out->language, words));
}

static void write_scores(const PerchStudy *study, const PerchSeries *series, PerchWriter *out) {
    const char *point = perch_say(out->language, study->game->bots.point);
    write_figure(out, PERCH_WORDS("median score"), perch_series_median(series), false);
    write_figure(out, PERCH_WORDS("mean score"), series->mean, false);
    for (int i = 0; i < PERCH_PERCENTILE_COUNT; i++) {
        if (PERCH_PERCENTILES[i] != 50) {
            write_figure(
                out, perch_say_format(out->language, "%dth percentile", PERCH_PERCENTILES[i]).text,
                series->percentiles[i], false);
        }
    }
    if (point) {
        write_figure(out, perch_say_format(out->language, "deaths per %s", point).text,
                     series->death_rate, true);
    }
    for (int i = 0; point && i < series->band_count; i++) {
        write_figure(out,
                     perch_say_format(out->language, "  %s %d to %d", point, series->bands[i].first,
                                      series->bands[i].last)
                         .text,
                     series->bands[i].death_rate, true);
    }
}

static void write_failures(const PerchStudy *study, const PerchSeries *series,
                           const PerchPath *replays, PerchWriter *out) {
    bool has_places = !study->game->bots.point;
    int count = replays      ? series->failures.count
                : has_places ? perch_int_min(series->failures.count, MOST_LISTED)
                             : 0;
    if (count) {
        write_line(out, has_places ? PERCH_WORDS("  where players die")
                                   : PERCH_WORDS("  typical deaths"));
    }
    for (int i = 0; i < count; i++) {
        const PerchFailure *failure = &series->failures.items[i];
        PerchVec2 at = failure->death.position;
        perch_write_format(
            out, "    %-12s ",
            has_places ? perch_say_format(NULL, "%d,%d", perch_round(at.x), perch_round(at.y)).text
                       : "");
        perch_write_said(out, "%d by %s", failure->count,
                         perch_say_cause(out->language, failure->death.cause));
        perch_write(out, replays ? ": " : "");
        perch_write_harmless(out, replays ? replays[i].text : "");
        perch_write(out, "\n");
    }
}

static void write_obstacles(const PerchStudy *study, const PerchSeries *series, PerchWriter *out) {
    if (series->obstacles.count) {
        write_line(out, PERCH_WORDS("  the narrowest margins"));
    }
    for (int i = 0; i < perch_int_min(series->obstacles.count, MOST_LISTED); i++) {
        const PerchObstacle *obstacle = &series->obstacles.items[i];
        PerchVec2 at = obstacle->margin.position;
        perch_write_said(
            out, "    %-12s %s; %d of %d tries failed",
            perch_say_format(NULL, "%d,%d", perch_round(at.x), perch_round(at.y)).text,
            perch_margin_text(out->language, study->game, &obstacle->margin, series->tick_rate)
                .text,
            obstacle->mishaps, obstacle->tries);
        perch_write(out, "\n");
    }
}

static void write_series(const PerchStudy *study, const PerchSeries *series,
                         const PerchPath *replays, PerchWriter *out) {
    const char *point = perch_say(out->language, study->game->bots.point);
    perch_write(out, "\n");
    perch_write_harmless(out, study->kind == PERCH_STUDY_ALL ? series->level : series->name);
    perch_write(out, "\n");
    if (series->excuse) {
        perch_write(out, "  ");
        perch_write_said(out, "The model cannot play this, so there is no figure: %s.",
                         perch_say(out->language, series->excuse));
        perch_write(out, "\n");
        return;
    }
    if (!study->by_finishing) {
        write_scores(study, series, out);
    }
    write_figure(out,
                 point ? perch_say_format(out->language, "stopped at %d (--goal)", study->goal).text
                       : PERCH_WORDS("finished"),
                 series->finished, true);
    for (int i = 0; i < series->cause_count; i++) {
        write_figure(out,
                     perch_say_format(out->language, "lost to %s",
                                      perch_say_cause(out->language, series->causes[i].name))
                         .text,
                     series->causes[i].share, true);
    }
    if (series->plays_on) {
        write_figure(out, PERCH_WORDS("deaths in a round"), series->mean_deaths, false);
    }
    if (series->plays_on && series->gave_up < series->count) {
        write_figure(out, PERCH_WORDS("median seconds to finish"), series->seconds, false);
    }
    if (series->plays_on && series->gave_up) {
        write_named(out, PERCH_WORDS("rounds given up"),
                    perch_number_whole_text(series->gave_up).text);
    }
    write_failures(study, series, replays, out);
    write_obstacles(study, series, out);
}

static void write_row(const char *const cells[4], PerchWriter *out) {
    static const int WIDTHS[] = {20, 22, 26};
    for (int i = 0; i < 3; i++) {
        write_padded(out, i ? perch_say(out->language, cells[i]) : cells[i], WIDTHS[i]);
    }
    write_line(out, cells[3]);
}

static void write_table(const PerchStudy *study, PerchWriter *out) {
    const char *point = perch_say(out->language, study->game->bots.point);
    perch_write(out, "\n");
    write_row(
        study->by_finishing
            ? (const char *[]){study->key, PERCH_WORDS("finished"),
                               PERCH_WORDS("deaths in a round"), PERCH_WORDS("narrowest margin")}
            : (const char *[]){study->key, PERCH_WORDS("median score"), PERCH_WORDS("mean score"),
                               point ? perch_say_format(out->language, "deaths per %s", point).text
                                     : PERCH_WORDS("finished")},
        out);
    for (int i = 0; i < study->count; i++) {
        const PerchSeries *series = &study->series[i];
        PerchNumberText value = perch_number_text((float)series->value);
        PerchPhrase share = perch_study_estimate(
            out->language, point ? series->death_rate : series->finished, true);
        if (series->excuse) {
            perch_write_said(out, "%-20s no figure: %s", value.text,
                             perch_say(out->language, series->excuse));
            perch_write(out, "\n");
        } else if (study->by_finishing) {
            PerchPhrase deaths =
                series->plays_on ? perch_study_estimate(out->language, series->mean_deaths, false)
                                 : perch_say_format(NULL, "-");
            PerchPhrase margin =
                series->obstacles.count
                    ? perch_say_format(out->language, "%d ms",
                                       perch_round((float)series->obstacles.items[0].margin.window *
                                                   1000 / series->tick_rate))
                    : perch_say_format(NULL, "-");
            write_row((const char *[]){value.text, share.text, deaths.text, margin.text}, out);
        } else {
            PerchPhrase median =
                perch_study_estimate(out->language, perch_series_median(series), false);
            PerchPhrase mean = perch_study_estimate(out->language, series->mean, false);
            write_row((const char *[]){value.text, median.text, mean.text, share.text}, out);
        }
    }
}

void perch_study_write(const PerchStudy *study, PerchPath *const *replays, PerchWriter *out) {
    PerchPhrase verdict = perch_study_verdict(study);
    perch_write_harmless(out, perch_study_heading(study).text);
    perch_write(out, "\n");
    // xgettext:no-c-format
    write_line(out, PERCH_WORDS("Ranges are 95% confidence intervals."));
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
