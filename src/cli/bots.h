// What the commands of the bots share: what they may spend, and the files that they write.
#pragma once

#include "bots/playtest/playtest.h"
#include "cli/cli.h"
#include "output/progress.h"

enum { PERCH_USUAL_GOAL = 100, PERCH_LONG_BUDGET_SECONDS = 1000000 };

typedef struct PerchBotCommand {
    const PerchCli *cli;
    const void *user;
    PerchSession *session;
    struct PerchSelfcheck *check;
    PerchSetup setup; // As the options have it.
    PerchAllowance allowance;
    PerchProgress progress;
    int64_t deadline_ns;
    bool has_strayed; // With no monitor, the game's code has done something new.
} PerchBotCommand;

// It sets `error` with PERCH_EXIT_BAD_INPUT, and writes nothing before it has confirmed. It reads
// no file of the options, since that may be a pipe.
typedef PerchExit PerchBotWork(PerchBotCommand *command, PerchError *error);

// Loads the game, checks the options that all have and, briefly, its code, and does the work. If
// the code strays, all that is done once more, with the monitor.
PerchExit perch_bot_command_run(const PerchCli *cli, double usual_budget, PerchBotWork *work,
                                const void *user);
// Between a search and its answer: false if the game's code has done in it what makes that unsound.
bool perch_bot_command_confirm(PerchBotCommand *command, PerchError *error);
// The session is put at the start of a setup, and written down until perch_session_end.
void perch_bot_command_record(const PerchBotCommand *command, const PerchSetup *setup,
                              PerchWriter *recording, const char *file, PerchPath *map);
// The --picture. The levels after the first go to NAME-2.png, NAME-3.png and so on. Without a map
// to draw, it is the game's own frame where the session is.
bool perch_bot_command_picture(const PerchBotCommand *command, int index, const PerchSurvey *survey,
                               const PerchSeries *series, PerchError *error);

// studies.c: for `survey` and `playtest`.

// With the options' player and seed, and no rounds.
PerchStudy *perch_study_new(PerchBotCommand *command, PerchError *error);
// How many rounds a playtest has.
int perch_study_runs(const PerchCli *cli, const PerchStudy *study);
// The plain study, or the one of --all.
bool perch_study_conduct(const PerchBotCommand *command, PerchStudy *study, PerchError *error);

// How one of the two commands tells of its study.
typedef struct PerchStudyTelling {
    bool is_survey; // Its replays are those of the findings, and not of the failures.
    void (*write_text)(const PerchStudy *study, PerchPath *const *replays, PerchWriter *out);
    void (*write_json)(const PerchStudy *study, PerchPath *const *replays, PerchWriter *out);
    PerchExit (*code_for)(const PerchStudy *study);
} PerchStudyTelling;

// Writes all that the options ask for if it is `ok`. Then frees the study, which may be NULL.
PerchExit perch_study_end(PerchBotCommand *command, PerchStudy *study,
                          const PerchStudyTelling *telling, bool ok, PerchError *error);
