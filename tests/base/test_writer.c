#include "support/check.h"

#include "base/bytes.h"
#include "base/writer.h"

TEST(pieces_of_any_length_reach_the_sink_whole_and_in_order) {
    static char text[50000];
    for (size_t i = 0; i < sizeof text; i++) {
        text[i] = (char)(i % 251);
    }
    static const size_t LENGTHS[] = {0, 1, 8191, 8192, 8193, 0, 25423};
    PerchBytes out = {0};
    PerchWriter writer;
    perch_writer_start(&writer, perch_sink_bytes, &out);
    const char *next = text;
    for (int i = 0; i < COUNT(LENGTHS); next += LENGTHS[i++]) {
        perch_write_span(&writer, (PerchSpan){next, LENGTHS[i]});
    }
    assert_true(perch_writer_flush(&writer));
    assert_int_equal(out.size, sizeof text);
    assert_memory_equal(out.data, text, sizeof text);
    perch_bytes_free(&out);
}

static bool refuse_the_first_call(void *user, const void *data, size_t size) {
    return ++*(int *)user > 1;
}

TEST(after_a_sink_fails_it_gets_no_more_and_every_flush_says_so) {
    int calls = 0;
    PerchWriter writer;
    perch_writer_start(&writer, refuse_the_first_call, &calls);
    perch_write(&writer, "lost");
    assert_false(perch_writer_flush(&writer));
    perch_write(&writer, "this would follow a hole");
    assert_false(perch_writer_flush(&writer));
    assert_int_equal(calls, 1);
}

TEST(without_a_sink_the_buffer_is_all_the_room) {
    PerchWriter writer;
    perch_writer_start(&writer, NULL, NULL);
    for (size_t i = 0; i < sizeof writer.buffer / 8; i++) {
        perch_write_format(&writer, "%8zu", i);
    }
    assert_false(writer.failed);
    assert_memory_equal(writer.buffer, "       0       1", 16);
    perch_write(&writer, "!");
    assert_true(writer.failed);
}

static void assert_json(const char *text, const char *expected) {
    PerchBytes out = {0};
    PerchWriter writer;
    perch_writer_start(&writer, perch_sink_bytes, &out);
    perch_write_json(&writer, text);
    assert_true(perch_writer_flush(&writer));
    assert_string_equal(out.data, expected);
    perch_bytes_free(&out);
}

TEST(json_strings_escape_quotes_controls_and_line_separators) {
    assert_json("", "\"\"");
    assert_json("a\"b\\c 100%s", "\"a\\\"b\\\\c 100%s\"");
    assert_json("\n\x1f\u2028\u2029", "\"\\u000a\\u001f\\u2028\\u2029\"");
}

TEST(json_strings_keep_good_utf8_and_replace_bad) {
    assert_json("é中😀", "\"é中😀\"");
    assert_json("x\xffy\xe4\xb8", "\"x\ufffdy\ufffd\ufffd\"");
}

TEST(bytes_stay_terminated_and_refuse_an_impossible_size) {
    PerchBytes bytes = {0};
    assert_string_equal(perch_bytes_span(bytes).start, "");
    perch_bytes_append(&bytes, NULL, 0);
    perch_bytes_append(&bytes, "abcdef", 3);
    assert_string_equal(bytes.data, "abc");
    perch_bytes_free(&bytes);
}

RUN_TESTS(CASE(pieces_of_any_length_reach_the_sink_whole_and_in_order),
          CASE(after_a_sink_fails_it_gets_no_more_and_every_flush_says_so),
          CASE(without_a_sink_the_buffer_is_all_the_room),
          CASE(json_strings_escape_quotes_controls_and_line_separators),
          CASE(json_strings_keep_good_utf8_and_replace_bad),
          CASE(bytes_stay_terminated_and_refuse_an_impossible_size))
