#include "support/check.h"

#include "run/toy.h"

static void emit_many(PerchContext *context, PerchEventType type, int count) {
    for (int i = 0; i < count; i++) {
        perch_emit(context, (PerchEvent){type, .amount = (float)i});
    }
}

static void fill(PerchContext *context) {
    emit_many(context, PERCH_EVENT_CUSTOM, PERCH_MAX_EVENTS);
}

static void flood(PerchContext *context) {
    emit_many(context, PERCH_EVENT_CUSTOM, PERCH_MAX_EVENTS - 1);
    perch_emit_save(context);
    emit_many(context, PERCH_EVENT_WON, 2);
    emit_many(context, PERCH_EVENT_HURT, 50);
    emit_many(context, PERCH_EVENT_LOST, 1);
}

static void flood_with_saves(PerchContext *context) {
    emit_many(context, PERCH_EVENT_SAVE, PERCH_MAX_EVENTS);
    emit_many(context, PERCH_EVENT_LOST, 1);
}

static void count_warning(void *count, const PerchError *warning) {
    assert_contains(warning->cause, "more than 256 events");
    ++*(int *)count;
}

static int warnings_in_three_ticks(PerchGame game) {
    int count = 0;
    PerchSession session = {toy_run_of(&game), .warner = {count_warning, &count}};
    perch_session_begin(&session);
    for (int i = 0; i < 3; i++) {
        perch_session_tick(&session, NULL);
    }
    perch_run_free(session.run);
    return count;
}

TEST(a_flood_of_events_never_drops_the_ending_or_the_save) {
    PerchGame game = {"flood", .start = flood};
    PerchRun *run = toy_run_of(&game);
    assert_int_equal(perch_event_count(run), PERCH_MAX_EVENTS);
    assert_near(perch_event(run, PERCH_MAX_EVENTS - 4)->amount, PERCH_MAX_EVENTS - 4, 0);
    assert_int_equal(perch_event(run, PERCH_MAX_EVENTS - 3)->type, PERCH_EVENT_SAVE);
    assert_int_equal(perch_event(run, PERCH_MAX_EVENTS - 2)->type, PERCH_EVENT_WON);
    assert_int_equal(perch_event(run, PERCH_MAX_EVENTS - 1)->type, PERCH_EVENT_LOST);
    perch_run_free(run);
}

TEST(the_ending_gets_through_a_flood_of_saves) {
    PerchGame game = {"flood", .start = flood_with_saves};
    PerchRun *run = toy_run_of(&game);
    assert_true(perch_run_emitted(run, PERCH_EVENT_LOST));
    assert_true(perch_run_emitted(run, PERCH_EVENT_SAVE));
    perch_run_free(run);
}

TEST(dropped_events_get_one_warning_a_run) {
    assert_int_equal(warnings_in_three_ticks((PerchGame){"flood", .step = fill}), 0);
    assert_int_equal(warnings_in_three_ticks((PerchGame){"flood", .step = flood}), 1);
    assert_int_equal(warnings_in_three_ticks((PerchGame){"flood", .start = flood}), 1);
}

static void greet(PerchContext *context) {
    perch_emit(context, (PerchEvent){PERCH_EVENT_STATE_CHANGED, "ready"});
}

static void crash_in_tick_two(PerchContext *context) {
    if (perch_tick(context) == 2) {
        perch_emit(context, (PerchEvent){PERCH_EVENT_HURT, "spike", .amount = 1.5f,
                                         .box = {1, 2, 3, 4}, .other = {0, 0, 8, 8}});
        perch_emit_sound(context, 0);
        perch_emit(context, (PerchEvent){PERCH_EVENT_LOST});
    }
}

TEST(the_log_has_each_event_once_with_its_tick) {
    static const PerchAsset ASSETS[] = {{"hit.wav"}};
    static char text[TOY_TEXT];
    PerchGame game = {"log", .start = greet, .step = crash_in_tick_two,
                      .assets = PERCH_TABLE(ASSETS)};
    PerchWriter writer;
    toy_write_to(&writer, text);
    PerchSession session = {toy_run_of(&game), .event_log = &writer};
    perch_session_begin(&session);
    for (int i = 0; i < 3; i++) {
        perch_session_tick(&session, NULL);
    }
    perch_writer_flush(&writer);
    perch_run_free(session.run);
    assert_string_equal(text, "0 state ready\n2 hurt spike amount=1.5 box=1,2,3,4 other=0,0,8,8\n"
                              "2 sound hit.wav\n2 lost\n");
}

RUN_TESTS(CASE(a_flood_of_events_never_drops_the_ending_or_the_save),
          CASE(the_ending_gets_through_a_flood_of_saves),
          CASE(dropped_events_get_one_warning_a_run),
          CASE(the_log_has_each_event_once_with_its_tick))
