#include "support/check.h"

#include "base/bytes.h"
#include "base/json.h"

#include <perch/random.h>

#include <float.h>
#include <jansson.h>
#include <math.h>
#include <stdlib.h>

// Builds jansson's tree from the pull parser, from a value that has just been read.
static json_t *tree_of(PerchJson *json, PerchJsonKind kind) {
    char text[4096];
    switch (kind) {
    case PERCH_JSON_STRING:
        return json_stringn_nocheck(text, perch_json_unescape(json->text, text));
    case PERCH_JSON_NUMBER:
        perch_span_copy(json->text, text, sizeof text);
        return json_real(fmin(fmax(strtod(text, NULL), -DBL_MAX), DBL_MAX));
    case PERCH_JSON_BOOL: return json_boolean(json->text.start[0] == 't');
    case PERCH_JSON_OBJECT:
    case PERCH_JSON_ARRAY: break;
    default: return json_null();
    }
    json_t *holder = kind == PERCH_JSON_OBJECT ? json_object() : json_array();
    for (PerchJsonKind next; (next = perch_json_next(json)) > PERCH_JSON_END;) {
        perch_json_unescape(json->key, text);
        json_t *value = tree_of(json, next);
        assert_false(kind == PERCH_JSON_OBJECT ? json_object_set_new_nocheck(holder, text, value)
                                               : json_array_append_new(holder, value));
    }
    return holder;
}

// The copy has no room after it, so the sanitizers see any read past the end.
static json_t *parse(const char *text, size_t length, PerchError *error) {
    char *copy = memcpy(malloc(length + !length), text, length);
    PerchJson json;
    perch_json_start(&json, (PerchSpan){copy, length}, "a.json", error);
    json_t *tree = tree_of(&json, perch_json_next(&json));
    bool sound = perch_json_next(&json) == PERCH_JSON_END;
    free(copy);
    if (!sound) {
        json_decref(tree);
    }
    return sound ? tree : NULL;
}

static void put(PerchBytes *text, const char *piece) {
    perch_bytes_append(text, piece, strlen(piece));
}

#define ANY(random, choices) (choices)[perch_random_int(random, 0, COUNT(choices) - 1)]

static void put_string(PerchBytes *text, PerchRandom *random) {
    static const char *const PIECES[] = {"a",   "xyz", " ",       "\\\"",    "\\\\",
                                         "\\/", "\\b", "\\f",     "\\n",     "\\r\\t",
                                         "]",   ",",   "\\u00e9", "\\u4E2d", "\\ud83d\\ude00"};
    put(text, "\"");
    for (int i = perch_random_int(random, 0, 4); i--;) {
        put(text, ANY(random, PIECES));
    }
    put(text, "\"");
}

static void put_value(PerchBytes *text, PerchRandom *random, int depth) {
    static const char *const BLANKS[] = {"", "", " ", "\n", "\r\n\t"};
    static const char *const WORDS[] = {"true", "false", "null",  "0",      "-0",        "17",
                                        "-2.5", "1e3",   "25E-2", "0.5e+1", "4294967295"};
    int kind = perch_random_int(random, depth < 2 ? 2 : 0, depth < 4 ? 3 : 1);
    put(text, ANY(random, BLANKS));
    if (kind == 0) {
        put(text, ANY(random, WORDS));
    } else if (kind == 1) {
        put_string(text, random);
    } else {
        put(text, kind == 2 ? "[" : "{");
        for (int i = perch_random_int(random, 0, 3); i--;) {
            if (kind == 3) {
                put_string(text, random);
                put(text, ":");
            }
            put_value(text, random, depth + 1);
            put(text, i ? "," : "");
        }
        put(text, kind == 2 ? "]" : "}");
    }
    put(text, ANY(random, BLANKS));
}

// Whether jansson's complaint is of something that json.h allows, or leaves to the caller.
static bool is_forgiven(PerchBytes text, const json_error_t *complaint) {
    static const char *const CAUSES[] = {"unexpected newline",
                                         "control character 0x9",
                                         "control character 0xd",
                                         "invalid Unicode",
                                         "overflow",
                                         "\\u0000",
                                         "NUL byte"};
    for (int i = 0; i < COUNT(CAUSES); i++) {
        if (strstr(complaint->text, CAUSES[i])) {
            return true;
        }
    }
    PerchSpan before = perch_span_trim((PerchSpan){text.data, (size_t)complaint->position - 1});
    return before.length && before.start[before.length - 1] == ',' &&
           strchr("]}", text.data[complaint->position - 1]);
}

// Returns whether both took it.
static bool assert_agree(PerchBytes text) {
    json_error_t complaint;
    PerchError error;
    json_t *theirs =
        json_loadb(text.data, text.size, JSON_DECODE_ANY | JSON_DECODE_INT_AS_REAL, &complaint);
    json_t *ours = parse(text.data, text.size, &error);
    if (theirs ? !json_equal(ours, theirs) : ours && !is_forgiven(text, &complaint)) {
        fail_msg("%s\njansson: %s", text.data, complaint.text);
    }
    json_decref(ours);
    json_decref(theirs);
    return theirs != NULL;
}

TEST(generated_documents_read_as_jansson_reads_them) {
    PerchRandom random = perch_random_start(1, 0);
    for (int i = 0; i < 3000; i++) {
        PerchBytes text = {0};
        put_value(&text, &random, 0);
        assert_true(assert_agree(text));
        perch_bytes_free(&text);
    }
}

TEST(mutated_documents_are_taken_and_refused_as_by_jansson) {
    static const char SIGNS[] = "{}[]\",:\\ \n01-+.eut\x01";
    PerchRandom random = perch_random_start(2, 0);
    int taken = 0;
    for (int i = 0; i < 30000; i++) {
        PerchBytes text = {0};
        put_value(&text, &random, 0);
        size_t at = (size_t)perch_random_int(&random, 0, (int)text.size - 1);
        if (i % 3 == 0) {
            memmove(text.data + at, text.data + at + 1, text.size-- - at);
        } else if (i % 3 == 1) {
            text.data[at] = SIGNS[perch_random_int(&random, 0, COUNT(SIGNS) - 2)];
        } else {
            text.size = at;
        }
        taken += assert_agree(text);
        perch_bytes_free(&text);
    }
    assert_in_range(taken, 3000, 27000);
}

TEST(what_people_type_is_taken) {
    const char *text = "\xef\xbb\xbf{\"a\": [1, 2,], \"b\": \"x\ny\\u0000\\ud800\",}";
    PerchError error;
    json_t *tree = parse(text, strlen(text), &error);
    assert_int_equal(json_array_size(json_object_get(tree, "a")), 2);
    assert_string_equal(json_string_value(json_object_get(tree, "b")),
                        "x\ny\xef\xbf\xbd\xef\xbf\xbd");
    json_decref(tree);
}

TEST(a_failure_names_its_line_and_what_was_wanted) {
    const char *text = "{\n\"a\": \"two\nlines\",\n\"b\" 1}";
    PerchError error;
    assert_null(parse(text, strlen(text), &error));
    assert_int_equal(error.line, 4);
    assert_contains(error.cause, "needs a colon here, not: 1}");
}

TEST(nesting_is_taken_up_to_its_limit) {
    char text[2 * PERCH_JSON_DEEPEST + 2];
    PerchError error;
    memset(text, '[', sizeof text / 2);
    memset(text + sizeof text / 2, ']', sizeof text / 2);
    json_t *tree = parse(text + 1, sizeof text - 2, &error);
    assert_non_null(tree);
    json_decref(tree);
    assert_null(parse(text, sizeof text, &error));
    assert_contains(error.cause, "deeper than the limit of 256");
}

TEST(only_an_array_of_plain_digits_is_passed_over_at_once) {
    PerchJson json;
    PerchError error;
    perch_json_start(&json, perch_span_of("[[1,\n2],[-3]]"), "a.json", &error);
    perch_json_next(&json);
    perch_json_next(&json);
    assert_true(perch_json_take_digits(&json));
    assert_true(perch_span_is(json.text, "1,\n2"));
    assert_int_equal(json.place.line, 2);
    assert_int_equal(perch_json_next(&json), PERCH_JSON_ARRAY);
    assert_false(perch_json_take_digits(&json));
    assert_int_equal(perch_json_next(&json), PERCH_JSON_NUMBER);
}

RUN_TESTS(CASE(generated_documents_read_as_jansson_reads_them),
          CASE(mutated_documents_are_taken_and_refused_as_by_jansson),
          CASE(what_people_type_is_taken), CASE(a_failure_names_its_line_and_what_was_wanted),
          CASE(nesting_is_taken_up_to_its_limit),
          CASE(only_an_array_of_plain_digits_is_passed_over_at_once))
