// What keys are called on keyboards of other layouts.
#include "base/utf8.h"
#include "shell/hands.h"
#include "support/check.h"
#include "support/scratch.h"

static int control(const char *name) {
    return perch_control_find(perch_span_of(name), NULL);
}

// Gives the keys from `a` on the characters of a text.
static PerchLabels with_letters(const char *letters) {
    PerchLabels labels = {0};
    int key = PERCH_KEY_A;
    for (PerchSpan rest = perch_span_of(letters); rest.length;) {
        perch_labels_set(&labels, key++, perch_utf8_take(&rest));
    }
    return labels;
}

static void assert_labels(const char *letters, const char *expected) {
    PerchLabels labels = with_letters(letters);
    PerchPath all = {{0}};
    for (int key = PERCH_KEY_A; key < PERCH_KEY_A + 4; key++) {
        all = perch_path_format("%s|%s", all.text, perch_labels_get(&labels, key));
    }
    assert_string_equal(all.text + 1, expected);
}

TEST(letters_are_capitals_and_small_marks_are_words) {
    assert_labels("qùß", "Q|Ù|ß|D");
    assert_labels(",:!œ", "Comma|Colon|!|Œ");
    assert_labels("ıi", "I|i|C|D");
}

TEST(what_the_font_cannot_draw_goes_by_its_us_label) {
    assert_labels("фи/в", "A|B|C|D");
    assert_labels(";βψδ", "A|B|C|D");
    assert_labels("ğa\xef\xbf\xbd", "US A|A|US C|D");
}

TEST(digits_and_named_keys_keep_their_labels) {
    PerchLabels labels = {0};
    perch_labels_set(&labels, PERCH_KEY_1, '&');
    perch_labels_set(&labels, PERCH_KEY_ENTER, '\r');
    assert_string_equal(perch_labels_get(&labels, PERCH_KEY_1), "1");
    assert_string_equal(perch_labels_get(&labels, PERCH_KEY_ENTER), "Enter");
}

static void relabel(const char *name, uint32_t legend) {
    fake_event((PerchWindowEvent){PERCH_WINDOW_LEGEND, control(name), .legend = legend});
    fake_frames(1);
}

static void change_layout_in_the_menu(void) {
    hands_choose("Options");
    hands_choose("Controls");
    assert_string_equal(hands_value("Dig"), "X, Click");
    int shown = fake.frames_shown;
    relabel("x", 'q');
    assert_int_equal(fake.frames_shown, shown + 1);
    assert_string_equal(hands_value("Dig"), "Q, Click");
    assert_string_equal(garden_seen.dig_label, "Q");
    relabel("w", 'z');
    hands_choose("Jump");
    hands_tap(PERCH_KEY_W);
    assert_string_equal(hands_value("Jump"), "Z");
}

TEST(the_controls_menu_follows_the_layout_and_the_settings_name_places) {
    hands_play(&GARDEN, PERCH_DEVICE_KEYBOARD, change_layout_in_the_menu);
    assert_contains(scratch_read("perch/garden/settings.txt"), "controls.jump = w");
}

RUN_TESTS(CASE(letters_are_capitals_and_small_marks_are_words),
          CASE(what_the_font_cannot_draw_goes_by_its_us_label),
          CASE(digits_and_named_keys_keep_their_labels),
          IN_SCRATCH(the_controls_menu_follows_the_layout_and_the_settings_name_places))
