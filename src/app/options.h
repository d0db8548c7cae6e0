// The command line that every game has.
#ifndef PERCH_APP_OPTIONS_H
#define PERCH_APP_OPTIONS_H

#include "app/file_kinds.h"
#include "base/writer.h"
#include "run/fields.h"

// Bits, so that an option can list the commands that take it.
typedef enum PerchCommand {
    PERCH_COMMAND_PLAY = 1,
    PERCH_COMMAND_WATCH = 2,
    PERCH_COMMAND_RUN = 4,
    PERCH_COMMAND_VERIFY = 8,
    PERCH_COMMAND_TUNING = 16,
    PERCH_COMMAND_CHECK = 32,
    PERCH_COMMAND_SOLVE = 64,
    PERCH_COMMAND_PLAYTEST = 128,
} PerchCommand;

// Text points into the arguments, and is NULL where it was not given.
typedef struct PerchOptions {
    PerchCommand command;
    char **files; // What stands on the line besides the command and the options.
    int file_count;
    bool has_seed;
    uint64_t seed;
    int ticks; // -1 if not given.
    PerchChanges sets;
    const char *map, *tuning, *replay, *record, *trace, *screenshot, *frames, *assets, *kernels,
        *log, *project, *target, *list;
    bool dev, update, all, help, version;

    // The bots'. A number is -1 if it was not given.
    double goal, budget, memory, refine, runs, threads, every, error, tap_rate, reaction, median;
    const char *picture, *report, *against, *sweep, *fit, *player;
    bool no_damage, items, json;
} PerchOptions;

// `arguments` are those after the program's name. The files among them are moved to the front.
bool perch_options_read(const PerchGame *game, int count, char **arguments, PerchOptions *options,
                        PerchError *error);
void perch_options_write_help(const PerchGame *game, PerchWriter *out);
bool perch_is_standard_output(const char *path);
// Whether a file goes to standard output, which then has room for nothing else.
bool perch_options_take_standard_output(const PerchOptions *options);

#endif
