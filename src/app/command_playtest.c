// `playtest`: which rounds to play, and where their figures go.
#include "app/fit.h"
#include "app/launch.h"
#include "app/outputs.h"
#include "app/tunings.h"
#include "base/nearest.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

// Quoted second-hand from Isaksen, Gopstein and Nealen (2015). "average" lies between their two.
static const struct {
    const char *name;
    float error_ms;
} PLAYERS[] = {{"expert", 36}, {"average", 48}, {"novice", 61}};

static bool choose_person(const PerchOptions *options, PerchPerson *person, PerchError *error) {
    PerchSpan name = perch_span_of(options->player ? options->player : "average");
    int index = perch_name_find(name, PLAYERS, sizeof PLAYERS[0], 3, NULL);
    if (index < 0) {
        return PERCH_FAIL(error, perch_place_of("--player"),
                          "is expert, average or novice, not \"%s\"", name.start);
    }
    *person = (PerchPerson){options->error >= 0 ? (float)options->error : PLAYERS[index].error_ms,
                            options->tap_rate >= 0 ? (float)options->tap_rate : 7.7f,
                            options->reaction >= 0 ? (float)options->reaction : 288,
                            options->every >= 0 ? (int)options->every : 0};
    return true;
}

// Reads a tuning once, since every thread needs it and it may come from a pipe.
static bool settle(PerchApp *app, PerchSeries *series, PerchError *error) {
    PerchOptions *options = &app->options;
    PerchPath name =
        perch_path_format("%s", options->tuning            ? options->tuning
                                : app->game->presets.count ? app->game->presets.items[0].name
                                                           : "default");
    for (int i = 0; i < app->game->tunables.count; i++) {
        const PerchField *field = &app->game->tunables.items[i];
        if (options->sets.given[i]) {
            name = perch_path_format("%s, %s = %s", name.text, field->name,
                                     perch_field_text(field, options->sets.values.of[i]).text);
        }
    }
    perch_span_copy(perch_span_of(name.text), series->name, sizeof series->name);
    PerchChanges changes;
    bool sound = perch_tunings_read_overrides(app, &changes, error);
    options->sets = changes;
    options->tuning = NULL;
    return sound;
}

// The tuning of --against stands alone, so that --set can be compared with what it changes.
static bool settle_other(PerchApp *app, PerchSeries *series, PerchError *error) {
    PerchOptions *options = &app->options;
    PerchChanges changes = {0};
    perch_span_copy(perch_span_of(options->against), series->name, sizeof series->name);
    bool sound = perch_tunings_read(app, options->against, NULL, perch_place_of("--against"),
                                    &changes, error);
    options->sets = changes;
    options->tuning = NULL;
    return sound;
}

static bool reports_to_output(const PerchOptions *options) {
    return options->report && strcmp(options->report, "-") == 0;
}

static bool check_options(const PerchOptions *options, PerchError *error) {
    if (!!options->against + !!options->sweep + !!options->fit > 1) {
        return PERCH_FAIL(error, PERCH_NOWHERE,
                          "only one of --against, --sweep and --fit can be given");
    }
    if (!options->fit != (options->median < 0)) {
        return PERCH_FAIL(error, PERCH_NOWHERE, "--fit KEY and --median N go together");
    }
    if (options->fit && options->goal >= 0 && options->median >= options->goal) {
        return PERCH_FAIL(error, perch_place_of("--median"),
                          "must be below --goal, where every round stops");
    }
    if (options->every >= 0 && (options->player || options->error >= 0 || options->reaction >= 0 ||
                                options->tap_rate >= 0)) {
        return PERCH_FAIL(error, perch_place_of("--every"),
                          "has no player, so it does not go with --player, --error, --reaction "
                          "or --tap-rate");
    }
    return !(options->json && reports_to_output(options)) ||
           PERCH_FAIL(error, PERCH_NOWHERE, "--json and --report - both need standard output");
}

static bool fit(const PerchApp *app, PerchStudy *study, PerchError *error) {
    PerchApp quiet = *app;
    PerchLaunch launch;
    quiet.warner = (PerchWarner){0};
    int key = perch_fields_find(app->game->tunables, "key", perch_span_of(app->options.fit),
                                perch_place_of("--fit"), error);
    if (key < 0 || !perch_launch_open(&quiet, NULL, &launch, error)) {
        return false;
    }
    float start = launch.run->tuning.of[key];
    perch_launch_close(&launch);
    study->wanted = app->options.median;
    study->goal = app->options.goal >= 0 ? study->goal : 2 * (int)ceil(study->wanted) + 20;
    return perch_study_fit(app, key, start, study, error);
}

static bool conduct(const PerchApp *app, PerchStudy *study, PerchError *error) {
    const PerchOptions *options = &app->options;
    PerchApp own = *app;
    PerchApp other = *app;
    if (!check_options(options, error) || !choose_person(options, &study->person, error) ||
        !settle(&own, &study->series[0], error) ||
        (options->against && !settle_other(&other, &study->series[1], error)) ||
        !perch_outputs_check(app, error)) {
        return false;
    }
    study->kind = options->against ? PERCH_STUDY_AGAINST
                  : options->sweep ? PERCH_STUDY_SWEEP
                  : options->fit   ? PERCH_STUDY_FIT
                                   : PERCH_STUDY_PLAIN;
    if (options->sweep || options->fit) {
        return options->sweep ? perch_study_sweep(&own, study, error) : fit(&own, study, error);
    }
    study->count = options->against ? 2 : 1;
    return perch_rounds_play(&own, study, &study->series[0], error) &&
           (!options->against || perch_rounds_play(&other, study, &study->series[1], error));
}

static bool write_page(const PerchStudy *study, const char *path, PerchError *error) {
    PerchOutput output = {0};
    if (!perch_output_open(&output, PERCH_FILE_REPORT, path, error)) {
        return false;
    }
    if (output.open) {
        perch_study_write_page(study, &output.writer);
    }
    return perch_output_close(&output, error);
}

PerchExit perch_command_playtest(const PerchApp *app) {
    const PerchOptions *options = &app->options;
    PerchStudy *study = calloc(1, sizeof *study);
    PerchError error;
    if (!study) {
        perch_error_set(&error, PERCH_NOWHERE, "not enough memory for the playtest");
        return perch_app_fail(app, &error);
    }
    study->game = app->game;
    study->seed = options->seed;
    study->goal = options->goal >= 0 ? (int)options->goal : 100;
    bool sound = conduct(app, study, &error);
    if (sound && !reports_to_output(options)) {
        (options->json ? perch_study_write_json : perch_study_write)(study, app->out);
    }
    PerchExit code = !(sound && write_page(study, options->report, &error))
                         ? perch_app_fail(app, &error)
                     : study->kind == PERCH_STUDY_FIT && !study->fits ? PERCH_EXIT_NO
                                                                      : PERCH_EXIT_DONE;
    for (int i = 0; i < PERCH_MOST_SERIES; i++) {
        perch_series_free(&study->series[i]);
    }
    free(study);
    return code;
}
