#include "replay/session.h"

#include "replay/recorder.h"
#include "replay/trace.h"

// The recordings that are being made: the first after NULL, and NULL after the last.
static PerchWriter *next_recording(const PerchSession *session, const PerchWriter *after) {
    return !after && session->recording ? session->recording
           : after != session->copy     ? session->copy
                                        : NULL;
}

static void warn_of_overflow(const PerchSession *session) {
    if (session->run->events_overflowed) {
        perch_warner_say(session->warner, PERCH_NOWHERE,
                         "tick %d emitted more than %d events; the rest were dropped",
                         session->run->tick, PERCH_MAX_EVENTS);
    }
}

static void warn_of_lacks(PerchSession *session) {
    unsigned fresh = session->run->world.lacked & ~session->lacks_told;
    for (unsigned lack = 1; lack <= fresh; lack *= 2) {
        if (fresh & lack) {
            perch_warner_say(session->warner, PERCH_NOWHERE, "in tick %d %s", session->run->tick,
                             perch_world_lack_text(lack));
        }
    }
    session->lacks_told |= fresh;
}

static const char *find_changed_map(PerchSession *session) {
    const PerchReplay *replay = session->playback->replay;
    const PerchLevels *levels = session->run->setup.levels;
    for (int i = 0;
         levels && session->levels_compared < levels->count && i < replay->checksum_count; i++) {
        const PerchLevel *level =
            session->changed_map ? NULL : perch_checksum_outdated_by(&replay->checksums[i], levels);
        session->changed_map = level ? level->name : session->changed_map;
    }
    session->levels_compared = levels ? levels->count : 0;
    return session->changed_map;
}

static void check_tuning(PerchSession *session) {
    if (session->warner.warn) {
        perch_run_check_tuning(session->run, perch_warner_once(&session->doubts, session->warner));
    }
}

void perch_session_restart(PerchSession *session, const PerchSetup *setup) {
    PerchSetup own = *setup;
    own.levels = session->run->setup.levels;
    own.monitor = session->run->setup.monitor;
    own.language = session->run->setup.language;
    session->lacks_told = 0;
    session->doubts = (PerchSaid){0};
    perch_run_restart(session->run, &own);
    if (session->playback) {
        perch_playback_rewind(session->playback);
    }
}

void perch_session_rewind(PerchSession *session) {
    perch_session_restart(session, &session->run->setup);
}

bool perch_session_check_names(const PerchSession *session, PerchError *error) {
    PerchObservation observation;
    perch_run_observe(session->run, &observation);
    return !session->playback ||
           perch_expectations_check(session->playback->replay, &observation, error);
}

void perch_session_begin(PerchSession *session) {
    warn_of_overflow(session);
    warn_of_lacks(session);
    check_tuning(session);
    session->last_tick = 0;
    for (PerchWriter *out = NULL; (out = next_recording(session, out));) {
        perch_record_start(out, session->run,
                           out == session->copy ? session->copy_map : session->map);
    }
    if (session->event_log) {
        perch_event_log_write(session->event_log, session->run);
    }
}

void perch_session_tune(PerchSession *session, int index, float value) {
    perch_run_tune(session->run, index, value);
    for (PerchWriter *out = NULL; (out = next_recording(session, out));) {
        perch_record_tuning(out, session->run, index);
    }
}

static PerchInput play_back(PerchSession *session, int tick) {
    bool tuned = false;
    for (const PerchCue *cue; (cue = perch_playback_next_set(session->playback, tick));) {
        perch_session_tune(session, cue->index, cue->with.x);
        tuned = true;
    }
    if (tuned && session->run->level && !session->missed) { // A test says for itself what is due.
        check_tuning(session);
    }
    return perch_playback_input(session->playback, tick);
}

static void check_expectations(PerchSession *session) {
    PerchMiss miss = {.tick = session->run->tick};
    PerchObservation observation;
    bool observed = false;
    while ((miss.cue = perch_playback_next_expectation(session->playback, miss.tick))) {
        if (!observed) {
            perch_run_observe(session->run, &observation);
            observed = true;
        }
        if (!perch_expectation_holds(session->playback->replay, miss.cue, &observation,
                                     &miss.actual)) {
            miss.changed_map = find_changed_map(session);
            session->missed(session->user, &miss);
        }
    }
}

void perch_session_tick(PerchSession *session, const PerchInput *live) {
    PerchRun *run = session->run;
    if (run->next_level && !perch_run_can_go_on(run)) {
        return;
    }
    PerchInput input = session->playback ? play_back(session, run->tick + 1)
                       : live            ? *live
                                         : (PerchInput){0};
    session->last_tick = run->tick + 1;
    for (PerchWriter *out = NULL; (out = next_recording(session, out));) {
        perch_record_input(out, run->game, run->tick + 1, &run->input, &input);
    }
    bool had_overflowed = run->events_overflowed;
    const PerchLevel *level_before = run->level;
    (session->unseen ? perch_run_step : perch_run_advance)(run, &input);
    if (run->level != level_before) {
        check_tuning(session);
    }
    warn_of_lacks(session);
    if (!had_overflowed) {
        warn_of_overflow(session);
    }
    for (PerchWriter *out = NULL; (out = next_recording(session, out));) {
        perch_record_tick(out, run);
    }
    if (session->trace) {
        perch_trace_write(session->trace, run);
    }
    if (session->event_log) {
        perch_event_log_write(session->event_log, run);
    }
    if (session->playback && session->missed) {
        check_expectations(session);
    }
}

void perch_session_end(PerchSession *session) {
    for (PerchWriter *out = NULL; (out = next_recording(session, out));) {
        perch_record_end(out, session->run);
    }
}

void perch_session_abandon(PerchSession *session) {
    for (PerchWriter *out = NULL; (out = next_recording(session, out));) {
        perch_record_stop(out, session->last_tick);
    }
}
