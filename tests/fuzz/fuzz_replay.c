// A replay that is read and played for some ticks. What that records must read and verify in turn.
#include "base/writer.h"
#include "fuzz/harness.h"
#include "replay/session.h"

enum { MOST_TICKS = 64 };

static PerchGame game; // Burrow, with an axis and the pointer, so that every kind of line is taken.
static PerchLevels levels;

void fuzz_start(void) {
    static const PerchAxis AXES[] = {{"lean", "pad_left_x"}};
    game = perch_game;
    game.axes.items = AXES;
    game.axes.count = 1;
    game.uses_pointer = true;
    levels = perch_levels_new(&game, &FUZZ_DISK);
    levels.warner = FUZZ_WARNER;
    fuzz_mount(perch_span_of(""));
}

static void describe(void *replay, const PerchMiss *miss) {
    PerchError message = {0};
    perch_miss_describe(replay, miss, &message);
    fuzz_hear(&message);
}

static void forbid(void *replay, const PerchMiss *miss) {
    describe(replay, miss);
    fuzz_fail("a recording verifies", __FILE__, __LINE__);
}

static PerchRun *start_run(const PerchReplay *replay, PerchPath *map, PerchError *error) {
    const char *name = replay->map_line ? replay->map.text : "maps/zoo.tmx";
    if (!perch_levels_find(&levels, name, "/replay", PERCH_NOWHERE, map, error)) {
        return NULL;
    }
    PerchSetup setup = perch_setup_defaults(&game);
    setup.seed = replay->seed;
    setup.is_placed = replay->place_line;
    setup.place = replay->place;
    setup.levels = &levels;
    setup.level = *map;
    setup.carry = replay->carry;
    perch_changes_apply(&replay->sets, &setup.tuning);
    return perch_run_new(&game, &setup, error);
}

// `session` says who hears of misses, and where the recording goes.
static bool play(PerchSpan text, PerchSession session) {
    PerchReplay replay;
    PerchPlayback playback = {0};
    PerchObservation observation;
    PerchPath map;
    PerchError error = {0};
    bool sound = perch_replay_read(&game, text, "/replay", &replay, &error) &&
                 (session.run = start_run(&replay, &map, &error));
    if (sound) {
        perch_playback_open(&playback, &replay);
        perch_run_observe(session.run, &observation);
        sound = perch_expectations_check(&replay, &observation, &error);
    }
    if (sound) {
        session.playback = &playback;
        session.user = &replay;
        session.map = map.text;
        session.unseen = true;
        perch_session_begin(&session);
        for (int tick = 0; tick < replay.length && tick < MOST_TICKS; tick++) {
            perch_session_tick(&session, NULL);
        }
        perch_session_end(&session);
    } else {
        fuzz_hear(&error);
    }
    perch_run_free(session.run);
    perch_playback_close(&playback);
    perch_replay_free(&replay);
    return sound;
}

void fuzz_one(PerchSpan input) {
    PerchBytes text;
    PerchBytes recording = {0};
    PerchWriter out;
    perch_writer_start(&out, perch_sink_bytes, &recording);
    if (fuzz_decode(input, &text) &&
        play(perch_bytes_span(text), (PerchSession){.recording = &out, .missed = describe})) {
        REQUIRE(perch_writer_flush(&out));
        REQUIRE(play(perch_bytes_span(recording), (PerchSession){.missed = forbid}));
    }
    perch_bytes_free(&recording);
    perch_bytes_free(&text);
}
