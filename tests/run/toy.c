#include "run/toy.h"

#include "support/check.h"

#include "replay/replay_update.h"

#include <stdio.h>

typedef struct Tuning {
    float level, divisor, tick_rate;
    int mood;
    bool windy;
} Tuning;

typedef struct State {
    int health, jumps, releases;
    float x, level;
} State;

static const PerchAction ACTIONS[] = {
    {"left", "left, a"}, {"right", "right"}, {"jump", "space, mouse_left, pad_south"}};
static const PerchAxis AXES[] = {{"steer", "pad_left_x"}, {"gas", "pad_right_trigger"}};
static const PerchField CARRY[] = {{PERCH_FIELD(State, health), .value = 3, .max = 9}};
static const PerchField TUNABLES[] = {
    {PERCH_FIELD(Tuning, level)},
    {PERCH_FIELD(Tuning, divisor), .value = 1, .max = 10, .step = 0.5f, .help = "One\nTwo"},
    {PERCH_FIELD(Tuning, tick_rate), .value = 60, .min = 1, .max = 100},
    {PERCH_FIELD(Tuning, mood), .max = TOY_MOODS - 1},
    {PERCH_FIELD(Tuning, windy)},
};

static void step(PerchContext *context) {
    State *state = perch_state(context);
    const Tuning *tuning = perch_tuning(context);
    state->x += (float)(perch_held(context, RIGHT) - perch_held(context, LEFT));
    state->x += perch_axis(context, 0) + perch_pointer(context).y / 7;
    state->jumps += perch_pressed(context, JUMP);
    state->releases += perch_released(context, JUMP);
    state->level = tuning->level / tuning->divisor;
}

static void observe(PerchContext *context) {
    static const char *const MOODS[TOY_MOODS] = {"calm",       "two words",    "",
                                                 "say \"hi\"", "#1; a=b, c~d", "\u9e1f\uff01\u201c",
                                                 "12",         "'a\\b'"};
    const State *state = perch_state(context);
    const Tuning *tuning = perch_tuning(context);
    perch_observe_word(context, "mood", MOODS[tuning->mood]);
    perch_observe_number(context, "x", state->x);
    perch_observe_number(context, "level", state->level);
    perch_observe_number(context, "jumps", (float)state->jumps);
    perch_observe_number(context, "releases", (float)state->releases);
    perch_observe_number(context, "health", (float)state->health);
}

const PerchGame TOY = {
    .name = "toy",
    .state_size = sizeof(State),
    .tuning_size = sizeof(Tuning),
    .step = step,
    .observe = observe,
    .actions = PERCH_TABLE(ACTIONS),
    .axes = PERCH_TABLE(AXES),
    .uses_pointer = true,
    .tunables = PERCH_TABLE(TUNABLES),
    .carry = PERCH_TABLE(CARRY),
};

static bool append(void *text, const void *data, size_t size) {
    assert_true(strlen(text) + size < TOY_TEXT);
    strncat(text, data, size);
    return true;
}

void toy_write_to(PerchWriter *writer, char *text) {
    text[0] = '\0';
    perch_writer_start(writer, append, text);
}

PerchRun *toy_run_of(const PerchGame *game) {
    PerchError error;
    PerchSetup setup = perch_setup_defaults(game);
    PerchRun *run = perch_run_new(game, &setup, &error);
    assert_non_null(run);
    return run;
}

// The run that a replay begins, or NULL with nothing to free.
static PerchRun *open_replay(const char *text, PerchReplay *replay, PerchError *error) {
    if (!perch_replay_read(&TOY, perch_span_of(text), "toy.replay", replay, error)) {
        return NULL;
    }
    PerchSetup setup = perch_setup_defaults(&TOY);
    setup.seed = replay->seed;
    perch_changes_apply(&replay->sets, &setup.tuning);
    setup.carry = replay->carry;
    PerchRun *run = perch_run_new(&TOY, &setup, error);
    PerchObservation observation;
    perch_run_observe(run, &observation);
    if (perch_expectations_check(replay, &observation, error)) {
        return run;
    }
    perch_run_free(run);
    perch_replay_free(replay);
    return NULL;
}

const char *toy_refusal(const char *text) {
    static char message[sizeof(PerchError)];
    PerchReplay replay;
    PerchError error = {0};
    if (open_replay(text, &replay, &error)) {
        fail_msg("this replay was accepted: %s", text);
    }
    assert_string_equal(error.file, "toy.replay");
    snprintf(message, sizeof message, "%d: %s", error.line, error.cause);
    return message;
}

static Played played;
static PerchObserved updates[8 * TOY_TICKS];

static void note_miss(void *user, const PerchMiss *miss) {
    const PerchReplay *replay = user;
    played.missed++;
    perch_miss_describe(replay, miss, &played.last_miss);
    updates[miss->cue - replay->cues] = miss->actual;
}

const Played *toy_play(const char *text) {
    PerchReplay replay;
    PerchPlayback playback;
    PerchError error;
    PerchRun *run = open_replay(text, &replay, &error);
    if (!run) {
        fail_msg("line %d: %s", error.line, error.cause);
        return &played;
    }
    perch_playback_open(&playback, &replay);
    assert_true(replay.length <= TOY_TICKS && replay.cue_count <= COUNT(updates));
    memset(updates, 0, (size_t)replay.cue_count * sizeof updates[0]);
    played.length = replay.length;
    played.missed = 0;
    PerchWriter recording;
    PerchWriter trace;
    PerchWriter updated;
    toy_write_to(&recording, played.recording);
    toy_write_to(&trace, played.trace);
    toy_write_to(&updated, played.updated);
    PerchSession session = {run, &playback, &recording, &trace, NULL, note_miss, &replay};
    perch_session_begin(&session);
    while (run->tick < replay.length) {
        perch_session_tick(&session, NULL);
        played.inputs[run->tick] = run->input;
    }
    perch_session_end(&session);
    perch_replay_update(&replay, perch_span_of(text), updates, NULL, &updated);
    perch_writer_flush(&trace);
    perch_writer_flush(&updated);
    perch_playback_close(&playback);
    perch_replay_free(&replay);
    perch_run_free(run);
    return &played;
}
