#include "app/player.h"

#include "app/last_run.h"
#include "app/places.h"
#include "app/report.h"
#include "run/recorder.h"

// A file holds one run. A later run of the same sitting goes to NAME-2, NAME-3 and so on, taking a
// number that is still free. On standard output only the workbench's trace goes on, for whoever
// follows it live.
static void open_next(PerchPlayer *player, PerchOutput *output, const char *first) {
    PerchError error;
    if (!first || perch_is_standard_output(first)) {
        perch_output_open(output, output->kind, player->dev ? first : NULL, &error);
        return;
    }
    PerchPath path = perch_output_vacant(first, player->runs_begun);
    if (perch_output_open(output, output->kind, path.text, &error)) {
        perch_write_format(player->app.out, "This run goes to %s\n", path.text);
    } else {
        perch_player_fail(player, &error);
    }
}

static void open_last_run(PerchPlayer *player) {
    PerchLaunch *launch = player->launch;
    perch_last_run_open(&player->last_run, &player->store);
    if (player->app.game->maps && perch_path_is_absolute(launch->whole_map_line.text)) {
        launch->whole_map_line = perch_place_hide(player->app.game, launch->whole_map_line.text);
    }
}

void perch_player_begin(PerchPlayer *player) {
    if (++player->runs_begun > 1) {
        open_next(player, &player->recording, player->app.options.record);
        open_next(player, &player->trace, player->app.options.trace);
    }
    if (!player->watching && !player->quitting) {
        open_last_run(player);
    }
    player->session.copy = perch_output_writer(&player->last_run);
    player->session.recording = perch_output_writer(&player->recording);
    player->session.trace = perch_output_writer(&player->trace);
    player->begun = true;
    perch_session_begin(&player->session);
}

static void finish(PerchPlayer *player, PerchOutput *output, bool is_whole) {
    PerchError error;
    if (!(is_whole ? perch_output_close(output, &error)
                   : perch_output_abandon(output, player->tell, &error))) {
        perch_player_fail(player, &error);
    }
}

void perch_player_end_run(PerchPlayer *player) {
    const PerchLaunch *launch = player->launch;
    // A sitting in which nobody played still leaves a recording that can be read, but replaces
    // none.
    if (player->quitting && !player->runs_begun && launch && !launch->run->failed) {
        finish(player, &player->trace, false);
        if (player->recording.draft.text[0]) {
            finish(player, &player->recording, false);
        }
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
    int last = player->app.options.ticks >= 0 ? player->app.options.ticks : launch->replay.length;
    bool is_whole = !launch->has_replay || launch->run->tick >= last;
    perch_output_close(&player->last_run, &(PerchError){0});
    finish(player, &player->recording, is_whole);
    finish(player, &player->trace, is_whole);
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
    PerchWarner printer = perch_report_warner(player->app.game->name);
    perch_output_abandon(&player->recording, printer, &(PerchError){0});
    perch_output_abandon(&player->trace, printer, &(PerchError){0});
    perch_writer_flush(player->app.out);
    perch_last_run_note_crash(&player->last_run, player->app.game);
}
