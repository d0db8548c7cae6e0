// `playtest`: which rounds to play, and where their figures go.
#include "cli/bots.h"
#include "content/sessions.h"

#include <math.h>

// The tuning of --against stands alone, so that --set can be compared with what it changes.
static bool read_other(const PerchCli *cli, PerchSetup *other, PerchError *error) {
    const char *name = cli->options.against;
    PerchOverrides overrides = {0};
    return !name || (perch_tunings_read(&cli->content, name, NULL, perch_place_of("--against"),
                                        &overrides.sets, error) &&
                     perch_setup_read(&cli->content, NULL, &overrides, other, error));
}

static bool check_options(const PerchOptions *options, PerchError *error) {
    if (!!options->against + !!options->sweep + !!options->fit + options->all > 1) {
        return PERCH_FAIL(error, PERCH_NOWHERE,
                          "only one of --against, --sweep, --fit and --all can be given");
    }
    if (!!options->fit != (options->median >= 0) + (options->finished >= 0)) {
        return PERCH_FAIL(error, PERCH_NOWHERE,
                          "--fit KEY and --median N go together; in a level, --fit KEY and "
                          "--finished PERCENT");
    }
    if (options->fit && options->goal && options->median >= options->goal) {
        return PERCH_FAIL(error, perch_place_of("--median"),
                          "must be below --goal, where every round stops");
    }
    return !(options->every >= 0 && (options->player || options->error >= 0 ||
                                     options->reaction >= 0 || options->tap_rate >= 0)) ||
           PERCH_FAIL(error, perch_place_of("--every"),
                      "has no player, so it does not go with --player, --error, --reaction "
                      "or --tap-rate");
}

static bool conduct(const PerchBotCommand *command, PerchStudy *study, PerchError *error) {
    const PerchCli *cli = command->cli;
    const PerchOptions *options = &cli->options;
    study->runs = perch_study_runs(cli, study);
    if (perch_study_follows_a_way(study) && (options->reaction >= 0 || options->tap_rate >= 0)) {
        perch_warner_say(cli->content.warner,
                         perch_place_of(options->reaction >= 0 ? "--reaction" : "--tap-rate"),
                         "is ignored, since in a level the player knows the way");
    }
    if (options->sweep) {
        study->kind = PERCH_STUDY_SWEEP;
        return perch_study_sweep(study, &command->setup, options->sweep, error);
    }
    if (options->fit) {
        study->kind = PERCH_STUDY_FIT;
        study->by_finishing = options->finished >= 0;
        study->wanted = study->by_finishing ? options->finished : options->median;
        study->goal =
            options->goal || study->by_finishing ? study->goal : 2 * (int)ceil(study->wanted) + 20;
        return perch_study_fit(study, &command->setup, options->fit, error);
    }
    if (!options->against) {
        return perch_study_conduct(command, study, error);
    }
    PerchSetup other = command->setup;
    study->kind = PERCH_STUDY_AGAINST;
    study->count = 2;
    other.tuning = ((const PerchSetup *)command->user)->tuning;
    perch_span_copy(perch_span_of(options->against), study->series[1].name,
                    sizeof study->series[1].name);
    return perch_series_play(study, &command->setup, NULL, &study->series[0], error) &&
           perch_series_play(study, &other, NULL, &study->series[1], error);
}

static PerchExit code_for(const PerchStudy *study) {
    for (int i = 0; i < study->count; i++) {
        if (study->series[i].excuse) {
            return PERCH_EXIT_UNKNOWN;
        }
    }
    return study->kind == PERCH_STUDY_FIT && !study->fits ? PERCH_EXIT_NO : PERCH_EXIT_DONE;
}

static PerchExit work(PerchBotCommand *command, PerchError *error) {
    static const PerchStudyTelling TELLING = {false, perch_study_write, perch_study_write_json,
                                              code_for};
    PerchStudy *study = perch_study_new(command, error);
    bool ok = study && conduct(command, study, error);
    return perch_study_end(command, study, &TELLING, ok, error);
}

PerchExit perch_command_playtest(const PerchCli *cli) {
    PerchError error;
    PerchSetup other;
    return check_options(&cli->options, &error) && read_other(cli, &other, &error)
               ? perch_bot_command_run(cli, PERCH_LONG_BUDGET_SECONDS, work, &other)
               : perch_cli_fail(cli, &error);
}
