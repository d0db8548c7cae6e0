// A playtest as one JSON object. Its own members are those of the first series.
#include "bots/playtest/playtest.h"

#include <stdio.h>

// Writes the figure as `name`, and its interval as `name_interval`.
static void write_estimate(PerchWriter *out, const char *name, PerchEstimate estimate) {
    perch_write_format(
        out, ",\"%s\":%s,\"%s_interval\":[%s,%s]", name, perch_study_number(estimate.value, 6).text,
        name, perch_study_number(estimate.low, 6).text, perch_study_number(estimate.high, 6).text);
}

// The members, without their braces.
static void write_series(const PerchStudy *study, const PerchSeries *series, PerchWriter *out) {
    perch_write_format(out, "\"runs\":%d,\"tuning\":", series->count);
    perch_write_json(out, series->name);
    write_estimate(out, "median_score", perch_series_median(series));
    write_estimate(out, "mean_score", series->mean);
    for (int i = 0; i < PERCH_PERCENTILE_COUNT; i++) {
        char key[24];
        snprintf(key, sizeof key, "p%d_score", PERCH_PERCENTILES[i]);
        write_estimate(out, key, series->percentiles[i]);
    }
    write_estimate(out, "finished", series->finished);
    if (study->game->bots.point) {
        write_estimate(out, "death_rate", series->death_rate);
    }
    perch_write(out, ",\"death_rates\":[");
    for (int i = 0; study->game->bots.point && i < series->band_count; i++) {
        perch_write_format(out, "%s{\"from\":%d,\"to\":%d", i ? "," : "", series->bands[i].first,
                           series->bands[i].last);
        write_estimate(out, "death_rate", series->bands[i].death_rate);
        perch_write(out, "}");
    }
    perch_write(out, "],\"causes\":[");
    for (int i = 0; i < series->cause_count; i++) {
        perch_write(out, i ? ",{\"cause\":" : "{\"cause\":");
        perch_write_json(out, series->causes[i].name);
        write_estimate(out, "share", series->causes[i].share);
        perch_write(out, "}");
    }
    perch_write(out, "],\"scores\":[");
    for (int i = 0; i < series->count; i++) {
        perch_write_format(out, "%s%d", i ? "," : "", series->rounds[i].score);
    }
    perch_write(out, "]");
}

static void write_player(PerchPlayerModel model, PerchWriter *out) {
    if (model.every) {
        perch_write_format(out, ",\"every\":%d", model.every);
    } else {
        perch_write_format(
            out, ",\"model\":{\"error_ms\":%s,\"presses_per_second\":%s,\"reaction_ms\":%s}",
            perch_number_text(model.error_ms).text,
            perch_number_text(model.presses_per_second).text,
            perch_number_text(model.reaction_ms).text);
    }
}

void perch_study_write_json(const PerchStudy *study, PerchWriter *out) {
    perch_write(out, "{");
    write_series(study, &study->series[0], out);
    perch_write_format(out, ",\"seed\":%llu", (unsigned long long)study->seed);
    if (study->series[0].level[0]) {
        perch_write(out, ",\"level\":");
        perch_write_json(out, study->series[0].level);
    }
    write_player(study->model, out);
    if (study->game->bots.point) {
        perch_write_format(out, ",\"goal\":%d", study->goal);
    }
    if (study->kind == PERCH_STUDY_AGAINST) {
        PerchEstimate more = perch_series_difference(&study->series[0], &study->series[1]);
        perch_write(out, ",\"against\":{");
        write_series(study, &study->series[1], out);
        write_estimate(out, "difference", more);
        perch_write_format(out, ",\"real\":%s}", more.low > 0 || more.high < 0 ? "true" : "false");
    } else if (study->kind == PERCH_STUDY_FIT) {
        perch_write_format(out, ",\"fit\":{\"key\":\"%s\",\"value\":%s,\"found\":%s}", study->key,
                           perch_number_text((float)study->series[0].value).text,
                           study->fits ? "true" : "false");
    }
    for (int i = 0; study->kind == PERCH_STUDY_SWEEP && i < study->count; i++) {
        perch_write_format(out, "%s{\"key\":\"%s\",\"value\":%s,", i ? "," : ",\"sweep\":[",
                           study->key, perch_number_text((float)study->series[i].value).text);
        write_series(study, &study->series[i], out);
        perch_write(out, i + 1 < study->count ? "}" : "}]");
    }
    perch_write(out, "}\n");
}
