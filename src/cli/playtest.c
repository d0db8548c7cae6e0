// `playtest`: which rounds to play, and where their figures go.
#include "bots/playtest/playtest.h"
#include "base/memory.h"
#include "base/nearest.h"
#include "cli/cli.h"
#include "content/sessions.h"
#include "output/output.h"
#include "output/progress.h"
#include "platform/threads.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

// Quoted second-hand from Isaksen, Gopstein and Nealen (2015). "average" lies between their two.
static const struct {
    const char *name;
    float error_ms;
} PLAYERS[] = {{"expert", 36}, {"average", 48}, {"novice", 61}};

static bool choose_model(const PerchOptions *options, PerchPlayerModel *model, PerchError *error) {
    PerchSpan name = perch_span_of(options->player ? options->player : "average");
    int index = perch_name_find(name, PLAYERS, sizeof PLAYERS[0], 3, NULL);
    if (index < 0) {
        return PERCH_FAIL(error, perch_place_of("--player"),
                          "is expert, average or novice, not \"%s\"", name.start);
    }
    *model =
        (PerchPlayerModel){options->error >= 0 ? (float)options->error : PLAYERS[index].error_ms,
                           options->tap_rate >= 0 ? (float)options->tap_rate : 7.7f,
                           options->reaction >= 0 ? (float)options->reaction : 288,
                           options->every >= 0 ? (int)options->every : 0};
    return true;
}

static void name_tuning(const PerchGame *game, const PerchOverrides *overrides,
                        PerchSeries *series) {
    snprintf(series->name, sizeof series->name, "%s",
             overrides->tuning     ? overrides->tuning
             : game->presets.count ? game->presets.items[0].name
                                   : "default");
    for (int i = 0; i < game->tunables.count; i++) {
        const PerchField *field = &game->tunables.items[i];
        size_t used = strlen(series->name);
        if (overrides->sets.given[i]) {
            snprintf(series->name + used, sizeof series->name - used, ", %s = %s", field->name,
                     perch_field_text(field, overrides->sets.values.of[i]).text);
        }
    }
}

// The tuning of --against stands alone, so that --set can be compared with what it changes.
static bool read_other(const PerchCli *cli, PerchSetup *setup, PerchSeries *series,
                       PerchError *error) {
    const char *name = cli->options.against;
    PerchOverrides overrides = {0};
    PerchSetup other;
    perch_span_copy(perch_span_of(name), series->name, sizeof series->name);
    if (!perch_tunings_read(&cli->content, name, NULL, perch_place_of("--against"), &overrides.sets,
                            error) ||
        !perch_setup_read(&cli->content, NULL, &overrides, &other, error)) {
        return false;
    }
    setup->tuning = other.tuning;
    return true;
}

static void show_progress(void *progress, const PerchSeries *series, int round) {
    if (!round) {
        perch_progress_end(progress);
    } else if (perch_progress_is_due(progress)) {
        perch_progress_show(progress, "%.40s: round %d of %d", series->name, round, series->count);
    }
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

static bool conduct(const PerchCli *cli, const PerchSetup *setup, PerchStudy *study,
                    PerchError *error) {
    const PerchOptions *options = &cli->options;
    PerchSetup other = *setup;
    name_tuning(study->game, &options->overrides, &study->series[0]);
    if ((options->against && !read_other(cli, &other, &study->series[1], error)) ||
        !perch_options_check_outputs(options, &cli->content, error)) {
        return false;
    }
    if (options->sweep) {
        study->kind = PERCH_STUDY_SWEEP;
        return perch_study_sweep(study, setup, options->sweep, error);
    }
    if (options->fit) {
        study->kind = PERCH_STUDY_FIT;
        study->wanted = options->median;
        study->goal = options->goal >= 0 ? study->goal : 2 * (int)ceil(study->wanted) + 20;
        return perch_study_fit(study, setup, options->fit, error);
    }
    study->kind = options->against ? PERCH_STUDY_AGAINST : PERCH_STUDY_PLAIN;
    study->count = options->against ? 2 : 1;
    return perch_rounds_play(study, setup, &study->series[0], error) &&
           (!options->against || perch_rounds_play(study, &other, &study->series[1], error));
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

PerchExit perch_command_playtest(const PerchCli *cli) {
    const PerchOptions *options = &cli->options;
    PerchStudy *study = perch_allocate(1, sizeof *study);
    PerchProgress progress = perch_progress_start();
    PerchError error;
    study->game = cli->content.game;
    study->seed = options->overrides.seed;
    study->goal = options->goal >= 0 ? (int)options->goal : 100;
    study->runs = options->runs >= 0 ? (int)options->runs : study->game->bots.point ? 1000 : 20;
    study->threads = options->threads >= 0 ? (int)options->threads : perch_threads_available();
    study->in_parallel = perch_threads_run;
    study->progress = show_progress;
    study->user = &progress;
    study->warner = cli->content.warner;
    PerchSession *session =
        check_options(options, &error) && choose_model(options, &study->model, &error)
            ? perch_session_load(&cli->content, NULL, &options->overrides, &error)
            : NULL;
    bool ok = session && conduct(cli, &session->run->setup, study, &error);
    if (ok && !reports_to_output(options)) {
        (options->json ? perch_study_write_json : perch_study_write)(study, cli->out);
    }
    PerchExit code = !(ok && write_page(study, options->report, &error))
                         ? perch_cli_fail(cli, &error)
                     : study->kind == PERCH_STUDY_FIT && !study->fits ? PERCH_EXIT_NO
                                                                      : PERCH_EXIT_DONE;
    for (int i = 0; i < PERCH_MOST_SERIES; i++) {
        perch_series_free(&study->series[i]);
    }
    perch_session_close(session);
    free(study);
    return code;
}
