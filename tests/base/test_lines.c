#include "support/check.h"

#include "base/lines.h"
#include "base/nearest.h"
#include "platform/text.h"

#include <stdio.h>

#define BYTES(literal) ((PerchSpan){literal, sizeof(literal) - 1})

static PerchError error;

// Each line as "number:text|", or NULL after an error.
static const char *lines_of(PerchSpan bytes) {
    static char joined[2 * PERCH_LONGEST_LINE];
    PerchBytes text = {0};
    PerchLines lines;
    perch_bytes_append(&text, bytes.start, bytes.length);
    bool decoded = perch_text_decode(&text, "file", &error);
    perch_lines_start(&lines, perch_bytes_span(text), "file");
    joined[0] = '\0';
    while (decoded && perch_lines_next(&lines, &error)) {
        size_t used = strlen(joined);
        snprintf(joined + used, sizeof joined - used, "%d:%.*s|", lines.place.line,
                 (int)lines.line.length, lines.line.start);
    }
    perch_bytes_free(&text);
    return decoded && !lines.failed ? joined : NULL;
}

TEST(every_line_ending_counts_as_one) {
    assert_string_equal(lines_of(BYTES("a\nb\r\nc\rd\r\n\r\n \t\ne")), "1:a|2:b|3:c|4:d|7:e|");
    assert_string_equal(lines_of(BYTES("")), "");
}

TEST(comments_of_each_style_are_dropped) {
    assert_string_equal(lines_of(BYTES("#x\n ;x\n !x\n//x\na#x\nb;x\nc // x\nd ! x")),
                        "5:a|6:b|7:c|8:d|");
}

TEST(comment_signs_keep_their_other_meanings) {
    assert_string_equal(lines_of(BYTES("a != 1\nb//c\n\"#;\" # x")), "1:a != 1|2:b//c|3:\"#;\"|");
}

TEST(typographic_and_full_width_signs_become_ascii) {
    assert_string_equal(lines_of(BYTES("a\u00a0\uff1d\u3000\u2212\uff17\u3002\uff16 \uff03 x")),
                        "1:a = -7.6|");
    assert_string_equal(lines_of(BYTES("\u201ca\u201d \u2013b")), "1:\"a\" -b|");
}

TEST(text_in_plain_quotes_stays_as_it_is) {
    assert_string_equal(lines_of(BYTES("\"\u2013\u201d\" \u2013")), "1:\"\u2013\u201d\" -|");
}

TEST(byte_order_marks_are_dropped_even_where_files_were_joined) {
    assert_string_equal(lines_of(BYTES("\ufeffx\n\ufeffy")), "1:x|2:y|");
}

TEST(utf16_reads_in_both_orders_where_a_mark_says_so) {
    assert_string_equal(lines_of(BYTES("\xff\xfex\0\r\0\n\0\xe9\0")), "1:x|2:\u00e9|");
    assert_string_equal(lines_of(BYTES("\xfe\xff\0x\0\n\0\xe9")), "1:x|2:\u00e9|");
    assert_null(lines_of(BYTES("x\0y\0")));
    assert_null(lines_of(BYTES("\0x\0y")));
}

TEST(utf16_surrogates_join_and_a_lone_one_is_refused) {
    assert_string_equal(lines_of(BYTES("\xff\xfe\x3d\xd8\x26\xdc")), "1:\U0001f426|");
    assert_null(lines_of(BYTES("\xff\xfe\x3d\xd8x\0")));
    assert_contains(error.cause, "save it as UTF-8");
}

TEST(a_comment_in_an_older_encoding_does_no_harm) {
    assert_string_equal(lines_of(BYTES("x # caf\xe9\ny # \xd6\xd8\xc1\nz")), "1:x|2:y|3:z|");
}

TEST(a_binary_file_is_refused_at_its_line) {
    assert_null(lines_of(BYTES("one\ntwo\0")));
    assert_int_equal(error.line, 2);
    assert_contains(error.cause, "not a text file");
}

TEST(an_overlong_line_is_refused_but_a_comment_may_be_any_length) {
    char text[PERCH_LONGEST_LINE + 1];
    memset(text, 'x', sizeof text);
    assert_non_null(lines_of((PerchSpan){text, PERCH_LONGEST_LINE}));
    assert_null(lines_of((PerchSpan){text, sizeof text}));
    assert_contains(error.cause, "longer than 4096");
    text[1] = '#';
    assert_string_equal(lines_of((PerchSpan){text, sizeof text}), "1:x|");
}

TEST(pairs_split_at_any_separator_and_pass_over_section_titles) {
    PerchLines lines;
    PerchSpan key;
    PerchSpan value;
    perch_lines_start(&lines, BYTES("[one]\nk=v\nk : v\n[two] ; x\nk\tv\n\"k\" = 'v'\nk =\n"),
                      "file");
    for (int i = 0; i < 4; i++) {
        assert_true(perch_lines_next_pair(&lines, &key, &value, &error));
        assert_true(perch_span_is(key, "k") && perch_span_is(value, "v"));
    }
    assert_false(perch_lines_next_pair(&lines, &key, &value, &error));
    assert_true(lines.failed);
    assert_int_equal(error.line, 7);
}

TEST(a_misspelt_name_leads_to_the_one_that_was_meant) {
    static const char *const NAMES[] = {"hover", "gravity", "speed_end", "seed_x", "gap_end"};
    static const char *const CASES[][2] = {
        {"gravty", "gravity"}, {"GRAVIYT", "gravity"}, {"gap", "gap_end"}, {"speed", "speed_end"}};
    for (int i = 0; i < COUNT(CASES); i++) {
        PerchNearest nearest;
        PerchSpan typed = perch_span_of(CASES[i][0]);
        assert_int_equal(perch_name_find(typed, NAMES, sizeof NAMES[0], COUNT(NAMES), &nearest),
                         -1);
        assert_string_equal(nearest.name, CASES[i][1]);
    }
}

RUN_TESTS(CASE(every_line_ending_counts_as_one), CASE(comments_of_each_style_are_dropped),
          CASE(comment_signs_keep_their_other_meanings),
          CASE(typographic_and_full_width_signs_become_ascii),
          CASE(text_in_plain_quotes_stays_as_it_is),
          CASE(byte_order_marks_are_dropped_even_where_files_were_joined),
          CASE(utf16_reads_in_both_orders_where_a_mark_says_so),
          CASE(utf16_surrogates_join_and_a_lone_one_is_refused),
          CASE(a_comment_in_an_older_encoding_does_no_harm),
          CASE(a_binary_file_is_refused_at_its_line),
          CASE(an_overlong_line_is_refused_but_a_comment_may_be_any_length),
          CASE(pairs_split_at_any_separator_and_pass_over_section_titles),
          CASE(a_misspelt_name_leads_to_the_one_that_was_meant))
