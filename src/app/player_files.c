#include "app/player.h"

#include "app/last_run.h"
#include "run/recorder.h"

#include <string.h>

// A file holds one run. A later run of the same sitting goes to NAME-2, NAME-3 and so on, taking a
// number that is still free. On standard output only the workbench's trace goes on, for whoever
// follows it live.
static void open_next(PerchPlayer *player, PerchOutput *output, const char *first) {
    PerchError error;
    if (!first || strcmp(first, "-") == 0) {
        perch_output_open(output, player->dev ? first : NULL, &error);
        return;
    }
    PerchPath path;
    int number = player->runs_begun;
    do {
        path = perch_output_numbered(first, number++);
    } while (perch_path_kind(path.text) != PERCH_PATH_MISSING);
    if (perch_output_open(output, path.text, &error)) {
        perch_write_format(player->app.out, "This run goes to %s\n", path.text);
    } else {
        perch_player_fail(player, &error);
    }
}

void perch_player_begin(PerchPlayer *player) {
    if (++player->runs_begun > 1) {
        open_next(player, &player->recording, player->app.options.record);
        open_next(player, &player->trace, player->app.options.trace);
    }
    if (!player->watching && !player->quitting) {
        perch_last_run_open(&player->last_run, &player->store);
    }
    player->session.copy = perch_output_writer(&player->last_run);
    player->session.recording = perch_output_writer(&player->recording);
    player->session.trace = perch_output_writer(&player->trace);
    player->begun = true;
    perch_session_begin(&player->session);
}

void perch_player_end_run(PerchPlayer *player) {
    // A sitting in which nobody played still leaves a recording that can be read.
    if (player->quitting && !player->runs_begun && player->launch && !player->levelless) {
        perch_player_begin(player);
    }
    if (!player->begun) {
        return;
    }
    if (player->dev) {
        player->hooks->ending(player);
    }
    player->begun = false;
    perch_session_end(&player->session);
    PerchError error;
    perch_output_close(&player->last_run, &error);
    if (!perch_output_close(&player->recording, &error)) {
        perch_player_fail(player, &error);
    }
    if (!perch_output_close(&player->trace, &error)) {
        perch_player_fail(player, &error);
    }
    perch_player_store(player);
}

void perch_player_crashed(void *user) {
    PerchPlayer *player = user;
    if (player->begun) {
        perch_session_abandon(&player->session);
    } else if (player->starting && !player->watching) { // The seed is what matters, then.
        const PerchRun *run = player->launch->run;
        perch_last_run_open(&player->last_run, &player->store);
        if (player->last_run.open) {
            perch_record_start(&player->last_run.writer, run, NULL);
            perch_record_stop(&player->last_run.writer, 1);
        }
    }
    if (player->trace.open) {
        perch_writer_flush(&player->trace.writer);
    }
    perch_writer_flush(player->app.out);
    perch_last_run_note_crash(&player->last_run, player->app.game);
}
