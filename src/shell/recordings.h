// The files that a window's runs are written to: a recording, a trace, and the last run's replay.
// A file holds one run, so a later one goes to NAME-2, NAME-3 and so on.
#pragma once

#include "content/sessions.h"
#include "output/output.h"

typedef struct PerchRecordings {
    // The owner sets these.
    const PerchContent *content;
    const char *record_path, *trace_path; // Either may be NULL.
    bool repeats_on_output;               // Standard output gets later runs too, to follow live.
    PerchWriter *out;
    PerchWarner warner, failures;

    PerchOutput recording, trace, last_run;
    PerchPath map_line, last_run_map_line;
    int runs_begun;
    bool is_on; // A run has begun, and not ended.
} PerchRecordings;

// Opens the files for the first run, so that a fault shows before play.
bool perch_recordings_open(PerchRecordings *recordings, PerchError *error);
// Before a run's first tick. `data_folder` is where the last run's replay goes, or "" for nowhere.
void perch_recordings_begin(PerchRecordings *recordings, PerchSession *session,
                            const char *data_folder);
// Has a session write to the files that are open.
void perch_recordings_attach(PerchRecordings *recordings, PerchSession *session);
// A run that was cut short replaces no older file.
void perch_recordings_end(PerchRecordings *recordings, PerchSession *session, bool is_whole);
// If no run has begun, leaves a recording that can be read, but replaces none.
void perch_recordings_end_unplayed(PerchRecordings *recordings, PerchSession *session);
// Leaves what is still open after an error or a crash.
void perch_recordings_abandon(PerchRecordings *recordings, PerchWarner warner);
