#include "shell/recordings.h"

#include "content/places.h"
#include "saves/last_run.h"

bool perch_recordings_open(PerchRecordings *recordings, PerchError *error) {
    return perch_output_open(&recordings->trace, PERCH_FILE_TRACE, recordings->trace_path, error) &&
           perch_output_open(&recordings->recording, PERCH_FILE_REPLAY, recordings->record_path,
                             error);
}

static void open_next(PerchRecordings *recordings, PerchOutput *output, const char *first) {
    PerchError error;
    if (!first || perch_is_standard_output(first)) {
        perch_output_open(output, output->kind, recordings->repeats_on_output ? first : NULL,
                          &error);
        return;
    }
    PerchPath path = perch_output_vacant(first, recordings->runs_begun);
    if (perch_output_open(output, output->kind, path.text, &error)) {
        perch_write_format(recordings->out, "This run goes to %s\n", path.text);
    } else {
        recordings->failures.warn(recordings->failures.user, &error);
    }
}

void perch_recordings_attach(PerchRecordings *recordings, PerchSession *session) {
    const PerchContent *content = recordings->content;
    PerchPath whole = perch_content_map_line(content, session->run, "-");
    bool hides =
        recordings->last_run.open && content->game->maps && perch_path_is_absolute(whole.text);
    recordings->last_run_map_line = hides ? perch_place_hide(content->game, whole.text) : whole;
    recordings->map_line = perch_content_map_line(content, session->run, recordings->record_path);
    session->recording = perch_output_writer(&recordings->recording);
    session->map = recordings->map_line.text;
    session->copy = perch_output_writer(&recordings->last_run);
    session->copy_map = recordings->last_run_map_line.text;
    session->trace = perch_output_writer(&recordings->trace);
}

void perch_recordings_begin(PerchRecordings *recordings, PerchSession *session,
                            const char *data_folder) {
    if (++recordings->runs_begun > 1) {
        open_next(recordings, &recordings->recording, recordings->record_path);
        open_next(recordings, &recordings->trace, recordings->trace_path);
    }
    perch_last_run_open(&recordings->last_run, data_folder);
    perch_recordings_attach(recordings, session);
    recordings->is_on = true;
    perch_session_begin(session);
}

static void finish(PerchRecordings *recordings, PerchOutput *output, bool is_whole) {
    PerchError error;
    if (!(is_whole ? perch_output_close(output, &error)
                   : perch_output_abandon(output, recordings->warner, &error))) {
        recordings->failures.warn(recordings->failures.user, &error);
    }
}

void perch_recordings_end(PerchRecordings *recordings, PerchSession *session, bool is_whole) {
    recordings->is_on = false;
    perch_session_end(session);
    perch_output_close(&recordings->last_run, &(PerchError){0});
    finish(recordings, &recordings->recording, is_whole);
    finish(recordings, &recordings->trace, is_whole);
    perch_recordings_attach(recordings, session);
}

void perch_recordings_end_unplayed(PerchRecordings *recordings, PerchSession *session) {
    if (recordings->runs_begun || session->run->failed) {
        return;
    }
    finish(recordings, &recordings->trace, false);
    if (recordings->recording.draft.text[0]) {
        finish(recordings, &recordings->recording, false);
    }
    perch_recordings_begin(recordings, session, "");
    perch_recordings_end(recordings, session, true);
}

void perch_recordings_abandon(PerchRecordings *recordings, PerchWarner warner) {
    perch_output_abandon(&recordings->recording, warner, &(PerchError){0});
    perch_output_abandon(&recordings->trace, warner, &(PerchError){0});
}
