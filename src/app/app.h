// What every command has at hand, and the commands themselves.
#ifndef PERCH_APP_APP_H
#define PERCH_APP_APP_H

#include "app/options.h"
#include "base/bytes.h"
#include "base/path.h"

typedef enum PerchExit {
    PERCH_EXIT_DONE = 0,
    PERCH_EXIT_NO = 1,
    PERCH_EXIT_BAD_INPUT = 2,
    PERCH_EXIT_UNKNOWN = 3,
} PerchExit;

typedef struct PerchApp {
    const PerchGame *game;
    PerchOptions options;
    const char *asset_folder;
    const char *export_folder; // Where the game lies, if an export made it; else NULL.
    // For results and news: standard output, or standard error when a "-" has taken that.
    PerchWriter *out;
    PerchWarner warner;
} PerchApp;

// Prints an error and returns the exit code for it.
PerchExit perch_app_fail(const PerchApp *app, const PerchError *error);
// Reads and decodes a text file that a person may have typed.
bool perch_app_read_text(const char *path, PerchBytes *text, PerchError *error);

PerchExit perch_command_play(const PerchApp *app); // And watch.
PerchExit perch_command_run(const PerchApp *app);
PerchExit perch_command_check(const PerchApp *app);
PerchExit perch_command_solve(const PerchApp *app);
PerchExit perch_command_playtest(const PerchApp *app);
PerchExit perch_command_verify(const PerchApp *app);

#endif
