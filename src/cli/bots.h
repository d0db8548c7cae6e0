// What the commands of the bots share: what they may spend, and the files that they write.
#pragma once

#include "bots/playtest/playtest.h"
#include "cli/cli.h"
#include "output/progress.h"

enum { PERCH_USUAL_GOAL = 100, PERCH_LONG_BUDGET_SECONDS = 1000000 };

// It must stay where it was opened.
typedef struct PerchBotCommand {
    const PerchCli *cli;
    PerchSession *session;
    struct PerchSelfcheck *check;
    PerchSetup setup; // As the options have it.
    PerchAllowance allowance;
    PerchProgress progress;
    int64_t deadline_ns;
} PerchBotCommand;

// Loads the game, and checks the options that all have and, briefly, its code. Close it either way.
bool perch_bot_command_open(PerchBotCommand *command, const PerchCli *cli, double usual_budget,
                            PerchError *error);
// Between a search and its answer: false if the game's code has done in it what makes that unsound.
bool perch_bot_command_confirm(PerchBotCommand *command, PerchError *error);
void perch_bot_command_close(PerchBotCommand *command);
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

// Writes all that the options ask for if it is `ok`, and else the error. Then frees the study,
// which may be NULL, and closes the command.
PerchExit perch_study_end(PerchBotCommand *command, PerchStudy *study,
                          const PerchStudyTelling *telling, bool ok, PerchError *error);
