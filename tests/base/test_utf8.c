#include "support/check.h"

#include "base/utf8.h"

TEST(text_reads_as_the_compiler_reads_it) {
    static const uint_least32_t CODES[] = U"a\u00a0ñ\u07ff\u0800中\uffff\U00010000\U0010ffff";
    PerchSpan text = perch_span_of(u8"a\u00a0ñ\u07ff\u0800中\uffff\U00010000\U0010ffff");
    for (int i = 0; CODES[i]; i++) {
        assert_int_equal(perch_utf8_take(&text), CODES[i]);
    }
    assert_int_equal(text.length, 0);
}

TEST(every_character_reads_back_as_it_was_written) {
    for (uint32_t code = 0; code <= 0x10ffff; code = code == 0xd7ff ? 0xe000 : code + 1) {
        char bytes[4];
        PerchSpan text = {bytes, perch_utf8_put(code, bytes)};
        assert_int_equal(perch_utf8_take(&text), code);
        assert_int_equal(text.length, 0);
    }
}

TEST(each_malformed_byte_reads_as_one_replacement_and_spares_what_follows) {
    static const char *const MALFORMED[] = {
        "\x80!",
        "\xff!",
        "\xc0\xaf!",
        "\xe0\x9f\xbf!",
        "\xf0\x8f\xbf\xbf!",
        "\xed\xa0\x80!",
        "\xed\xbf\xbf!",
        "\xf4\x90\x80\x80!",
        "\xf8\x90\x80\x80!",
        "\xe4\xb8!",
    };
    for (int i = 0; i < COUNT(MALFORMED); i++) {
        PerchSpan text = perch_span_of(MALFORMED[i]);
        for (size_t left = text.length; left > 1; left--) {
            assert_int_equal(perch_utf8_take(&text), 0xfffd);
        }
        assert_int_equal(perch_utf8_take(&text), '!');
    }
}

TEST(a_character_is_not_read_past_the_end_of_the_span) {
    PerchSpan text = {"中", 2};
    assert_int_equal(perch_utf8_take(&text), 0xfffd);
    assert_int_equal(text.length, 1);
}

RUN_TESTS(CASE(text_reads_as_the_compiler_reads_it),
          CASE(every_character_reads_back_as_it_was_written),
          CASE(each_malformed_byte_reads_as_one_replacement_and_spares_what_follows),
          CASE(a_character_is_not_read_past_the_end_of_the_span))
