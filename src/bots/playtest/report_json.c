// A playtest as one JSON object. Its own members are those of the first series.
#include "bots/playtest/playtest.h"

#include <stdio.h>

// Writes the figure as `name`, and its interval as `name_interval`.
static void write_estimate(PerchWriter *out, const char *name, PerchEstimate estimate) {
    perch_write_format(
        out, ",\"%s\":%s,\"%s_interval\":[%s,%s]", name, perch_study_number(estimate.value, 6).text,
        name, perch_study_number(estimate.low, 6).text, perch_study_number(estimate.high, 6).text);
}

static void write_place(PerchWriter *out, int index, PerchVec2 position) {
    perch_write_format(out, "%s{\"x\":%d,\"y\":%d", index ? "," : "", perch_round(position.x),
                       perch_round(position.y));
}

static void write_places(const PerchStudy *study, const PerchSeries *series,
                         const PerchPath *replays, PerchWriter *out) {
    static const char *const MISHAPS[] = {"", "slip", "hurt", "death"};
    perch_write(out, ",\"deaths\":[");
    for (int i = 0; i < series->failures.count; i++) {
        const PerchFailure *failure = &series->failures.items[i];
        write_place(out, i, failure->death.position);
        perch_write_format(out, ",\"count\":%d,\"cause\":", failure->count);
        perch_write_json(out, failure->death.cause);
        if (replays) {
            perch_write(out, ",\"replay\":");
            perch_write_json(out, replays[i].text);
        }
        perch_write(out, "}");
    }
    perch_write(out, series->plays_on ? "],\"obstacles\":[" : "");
    for (int i = 0; i < series->obstacles.count; i++) {
        const PerchObstacle *obstacle = &series->obstacles.items[i];
        const PerchMargin *margin = &obstacle->margin;
        write_place(out, i, margin->position);
        perch_write_format(out,
                           ",\"window\":%d,\"action\":\"%s\",\"edge\":\"%s\",\"mishap\":\"%s\","
                           "\"tries\":%d,\"failed\":%d,\"died\":%d}",
                           margin->window, study->game->actions.items[margin->action].name,
                           margin->is_release ? "release" : "press", MISHAPS[margin->mishap],
                           obstacle->tries, obstacle->mishaps, obstacle->deaths);
    }
    perch_write(out, "]");
    if (series->plays_on) {
        write_estimate(out, "mean_deaths", series->mean_deaths);
        perch_write_format(out, ",\"gave_up\":%d", series->gave_up);
    }
    if (series->plays_on && series->gave_up < series->count) {
        write_estimate(out, "median_seconds", series->seconds);
    }
}

// The members, without their braces.
static void write_series(const PerchStudy *study, int index, PerchPath *const *replays,
                         PerchWriter *out) {
    const PerchSeries *series = &study->series[index];
    perch_write_format(out, "\"runs\":%d,\"tuning\":", series->count);
    perch_write_json(out, series->name);
    if (series->level[0]) {
        perch_write(out, ",\"level\":");
        perch_write_json(out, series->level);
    }
    if (series->excuse) {
        perch_write(out, ",\"median_score\":null,\"finished\":null,\"cannot_play\":");
        perch_write_json(out, series->excuse);
        return;
    }
    write_places(study, series, replays[index], out);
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

void perch_study_write_json(const PerchStudy *study, PerchPath *const *replays, PerchWriter *out) {
    perch_write(out, "{");
    write_series(study, 0, replays, out);
    perch_write_format(out, ",\"seed\":%llu", (unsigned long long)study->seed);
    write_player(study->model, out);
    if (study->game->bots.point) {
        perch_write_format(out, ",\"goal\":%d", study->goal);
    }
    if (study->kind == PERCH_STUDY_AGAINST) {
        perch_write(out, ",\"against\":{");
        write_series(study, 1, replays, out);
        if (!study->series[0].excuse && !study->series[1].excuse) {
            PerchEstimate more =
                perch_series_difference(&study->series[0], &study->series[1], study->by_finishing);
            write_estimate(out, "difference", more);
            perch_write_format(out, ",\"real\":%s",
                               more.low > 0 || more.high < 0 ? "true" : "false");
        }
        perch_write(out, "}");
    } else if (study->kind == PERCH_STUDY_FIT) {
        perch_write_format(out, ",\"fit\":{\"key\":\"%s\",\"value\":%s,\"found\":%s}", study->key,
                           perch_number_text((float)study->series[0].value).text,
                           study->fits ? "true" : "false");
    }
    for (int i = 0; study->kind == PERCH_STUDY_SWEEP && i < study->count; i++) {
        perch_write_format(out, "%s{\"key\":\"%s\",\"value\":%s,", i ? "," : ",\"sweep\":[",
                           study->key, perch_number_text((float)study->series[i].value).text);
        write_series(study, i, replays, out);
        perch_write(out, i + 1 < study->count ? "}" : "}]");
    }
    for (int i = 0; study->kind == PERCH_STUDY_ALL && i < study->count; i++) {
        perch_write(out, i ? ",{" : ",\"levels\":[{");
        write_series(study, i, replays, out);
        perch_write(out, i + 1 < study->count ? "}" : "}]");
    }
    perch_write(out, "}\n");
}
