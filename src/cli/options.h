// The options that every game has.
#pragma once

#include "base/writer.h"
#include "cli/arguments.h"
#include "content/tunings.h"

// Bits, so that an option can list the commands that take it.
typedef enum PerchCommandBit {
    PERCH_COMMAND_PLAY = 1,
    PERCH_COMMAND_WATCH = 2,
    PERCH_COMMAND_RUN = 4,
    PERCH_COMMAND_VERIFY = 8,
    PERCH_COMMAND_TUNING = 16,
    PERCH_COMMAND_CHECK = 32,
    PERCH_COMMAND_SOLVE = 64,
    PERCH_COMMAND_PLAYTEST = 128,
    PERCH_COMMAND_SURVEY = 256,
    PERCH_COMMAND_SELFCHECK = 512,
} PerchCommandBit;

// Text points into the arguments, and is NULL where it was not given.
typedef struct PerchOptions {
    const PerchGame *game;
    char **files; // The words after the command.
    int file_count;
    PerchOverrides overrides;
    int ticks; // -1 if not given.
    const struct PerchKernels *kernels;
    const char *replay, *record, *trace, *screenshot, *frames, *assets, *log, *project, *target,
        *list, *words, *language, *ghost, *video;
    const char *program; // As it was started.
    const char *link;    // To open, in place of a map.
    double from, zoom;   // Of a film; -1 if not given.
    bool dev, update, all, makes_link, help, version;

    // The bots'. A number is -1 if it was not given.
    double budget, memory, refine, runs, threads, every, error, tap_rate, reaction, median,
        finished;
    int goal; // A score, or 0.
    const char *named_goal, *replays, *picture, *report, *against, *sweep, *fit, *player;
    bool no_damage, items, json;
} PerchOptions;

bool perch_options_read(const PerchGame *game, int count, char **arguments, PerchOptions *options,
                        PerchArguments *line, PerchError *error);
// Once the files are known: whether the values go together.
bool perch_options_check(const PerchOptions *options, PerchError *error);
// Whether each file that they ask for may be written, and no two are one. Call it once the inputs
// have been read, so that a slip is found before the work is done.
bool perch_options_check_outputs(const PerchOptions *options, const PerchContent *content,
                                 PerchError *error);
// Whether a file goes to standard output, which then has room for nothing else.
bool perch_options_take_standard_output(const PerchOptions *options);
void perch_options_write_help(const PerchGame *game, PerchWriter *out);

static inline bool perch_game_takes_maps(const PerchGame *game) {
    return game->maps || game->make_map;
}
