// The command line that every game has. Its options end here: the other folders get plain values.
//   main.c        from the arguments to a command
//   commands.c    the table of commands, and --help
//   options.c     the table of options
//   arguments.c   reading a line by such a table, which `perch` does too
//   bots.h        what solve.c, survey.c and playtest.c share
//   film.c        `run --video`
//   play.c, run.c and the rest: one command each
//
// A new command is a file, its line below, its bit in options.h and its row in commands.c.
#pragma once

#include "base/writer.h"
#include "cli/options.h"
#include "output/messages.h"

// What every command has at hand.
typedef struct PerchCli {
    PerchContent content;
    PerchOptions options;
    // For results and news: standard output, or standard error when a "-" has taken that.
    PerchWriter *out;
} PerchCli;

PerchExit perch_command_play(const PerchCli *cli); // And watch.
PerchExit perch_command_run(const PerchCli *cli);
PerchExit perch_command_verify(const PerchCli *cli);
PerchExit perch_command_tuning(const PerchCli *cli);
PerchExit perch_command_solve(const PerchCli *cli);
PerchExit perch_command_survey(const PerchCli *cli);
PerchExit perch_command_playtest(const PerchCli *cli);
PerchExit perch_command_check(const PerchCli *cli);
PerchExit perch_command_selfcheck(const PerchCli *cli);

struct PerchSelfcheck;
struct PerchSession;

// selfcheck.c: if a session's replay has failed in a tick by a fault of the game's code, says so.
// The session cannot go on after that.
void perch_explain_miss(const PerchCli *cli, struct PerchSelfcheck *check,
                        const struct PerchSession *session, int tick);

// run.c: `run` with another replay, length and screenshot. The first may be NULL, the second -1.
PerchExit perch_run_headless(const PerchCli *cli, const char *replay, int ticks,
                             const char *screenshot);

typedef struct PerchCommand {
    const char *name;
    PerchCommandBit bit;
    PerchExit (*run)(const PerchCli *cli);
    const char *usage, *usage_with_maps;
    const char *help;
} PerchCommand;

// commands.c: reads the arguments after the program's name. NULL on failure.
const PerchCommand *perch_command_read(const PerchGame *game, int count, char **arguments,
                                       PerchOptions *options, PerchError *error);

// Prints an error and returns the exit code for it.
static inline PerchExit perch_cli_fail(const PerchCli *cli, const PerchError *error) {
    perch_writer_flush(cli->out);
    perch_report(cli->content.game->name ? cli->content.game->name : "perch", "error", error);
    return PERCH_EXIT_BAD_INPUT;
}
