#include "support/check.h"

#include "base/error.h"

TEST(an_error_holds_file_line_and_cause_and_forgets_the_last) {
    PerchError error;
    assert_false(PERCH_FAIL(&error, (PerchPlace){"a.txt", 7}, "%d is odd", 3));
    assert_string_equal(error.file, "a.txt");
    assert_int_equal(error.line, 7);
    assert_string_equal(error.cause, "3 is odd");
    perch_error_set(&error, PERCH_NOWHERE, "%2000s", "long");
    assert_string_equal(error.file, "");
    assert_int_equal(error.line, 0);
    assert_int_equal(strlen(error.cause), sizeof error.cause - 1);
}

TEST(an_error_can_be_reworded_from_its_own_file_and_cause) {
    PerchError error = {"a.txt", 1, "it is empty"};
    perch_error_set(&error, (PerchPlace){error.file, 2}, "cannot load: %s", error.cause);
    assert_string_equal(error.file, "a.txt");
    assert_string_equal(error.cause, "cannot load: it is empty");
}

static void keep(void *user, const PerchError *warning) {
    *(PerchError *)user = *warning;
}

TEST(a_warning_goes_to_the_warner_if_there_is_one) {
    PerchError heard = {0};
    perch_warner_say((PerchWarner){keep, &heard}, perch_place_of("b.txt"), "mind the %s", "gap");
    perch_warner_say((PerchWarner){NULL, &heard}, PERCH_NOWHERE, "dropped");
    assert_string_equal(heard.file, "b.txt");
    assert_string_equal(heard.cause, "mind the gap");
}

RUN_TESTS(CASE(an_error_holds_file_line_and_cause_and_forgets_the_last),
          CASE(an_error_can_be_reworded_from_its_own_file_and_cause),
          CASE(a_warning_goes_to_the_warner_if_there_is_one))
