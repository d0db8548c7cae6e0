// Sheets as Aseprite exports them.
#include "codecs/aseprite.h"
#include "pictures.h"

#include <stdio.h>

#define FRAME(x, y, w, h, left, top, ms)                                                     \
    "{'frame':{'x':" #x ",'y':" #y ",'w':" #w ",'h':" #h "},'rotated':false,'trimmed':true," \
    "'spriteSourceSize':{'x':" #left ",'y':" #top                                            \
    ",'w':2,'h':2},'sourceSize':{'w':4,'h':3},'duration':" #ms "}"
#define THREE \
    FRAME(0, 0, 2, 2, 0, 0, 10) "," FRAME(5, 4, 2, 2, 2, 1, 20) ",\n" FRAME(2, 0, 4, 4, 1, 0, 30)
#define WITH_TAGS(tags) \
    "{'frames':[" THREE \
    "],\n'meta':{'layers':[{'name':'a'}],'size':{'w':8,'h':8},'frameTags':[" tags "]}}"

static PerchSheet sheet;
static PerchImage *image;
static PerchError error;

static void close_sheet(void) {
    perch_image_free(image);
    perch_arena_free(&sheet.arena);
    sheet = (PerchSheet){0};
}

static bool read_sheet(const char *text) {
    char json[2048] = "";
    for (size_t i = 0; text[i]; i++) {
        json[i] = (char)(text[i] == '\'' ? '"' : text[i]);
    }
    PerchImage *packed = numbered_image(8, 8);
    close_sheet();
    image = perch_aseprite_read(perch_span_of(json), "a.json", packed, &sheet, &error);
    perch_image_free(packed);
    return image;
}

static const char *frames_of(const char *tag) {
    static char order[32];
    char text[2048];
    snprintf(text, sizeof text, WITH_TAGS("{'name':'t',%s}"), tag);
    assert_true(read_sheet(text));
    for (int i = 0; i < sheet.clips->count; i++) {
        assert_near(sheet.clips->durations_ms[i], 10 * (sheet.clips->columns[i] + 1), 0);
        snprintf(order + i, 3, "%c%s", '0' + sheet.clips->columns[i], sheet.clips->once ? "." : "");
    }
    return order;
}

TEST(packed_trimmed_and_padded_frames_come_back_to_their_places) {
    assert_true(read_sheet("{'frames':{'a 0.ase':" FRAME(0, 0, 2, 2, 0, 0, 10) ",'a 1.ase':" FRAME(
        5, 4, 2, 2, 2, 1, 20) ",'frames':" FRAME(2, 0, 4, 4, 1, 0, 30) "}}"));
    assert_rect(perch_image_frame(image, 2), 8, 0, 4, 3);
    assert_int_equal(*perch_image_at(image, 1, 1), numbered_pixel(1, 1));
    assert_int_equal(*perch_image_at(image, 2, 1), 0);
    assert_int_equal(*perch_image_at(image, 4 + 2, 1), numbered_pixel(5, 4));
    assert_int_equal(*perch_image_at(image, 8 + 1, 0), numbered_pixel(3, 1));
    assert_true(sheet.clip_count == 1 && sheet.clips->count == 3);
    assert_string_equal(sheet.clips->name, "all");
}

TEST(tags_play_in_their_directions_and_as_often_as_they_say) {
    assert_string_equal(frames_of("'from':1,'to':2,'direction':'forward'"), "12");
    assert_string_equal(frames_of("'from':0,'to':2,'direction':'reverse'"), "210");
    assert_string_equal(frames_of("'from':0,'to':2,'direction':'pingpong'"), "0121");
    assert_string_equal(frames_of("'from':0,'to':2,'direction':'pingpong_reverse'"), "2101");
    assert_string_equal(frames_of("'from':1,'to':1,'direction':'pingpong'"), "1");
    assert_string_equal(frames_of("'from':0,'to':1,'repeat':'2'"), "0101.");
    assert_string_equal(frames_of("'from':0,'to':2,'direction':'pingpong','repeat':'3'"),
                        "0121012.");
}

TEST(what_is_wrong_is_named_with_its_line) {
    assert_false(read_sheet(WITH_TAGS("{'from':1,'to':3}")));
    assert_true(error.line == 3 && strstr(error.cause, "the sheet lacks"));
    assert_false(read_sheet("{'frames':[\n" FRAME(7, 0, 2, 2, 0, 0, 10) "]}"));
    assert_true(error.line == 2 && strstr(error.cause, "outside the picture"));
    assert_false(read_sheet("{'frames':[{'rotated':true}]}"));
    assert_contains(error.cause, "rotation");
    assert_false(read_sheet(WITH_TAGS("{'direction':'ping-pong'}")));
    assert_true(error.line == 3 && strstr(error.cause, "pingpong"));
    assert_false(read_sheet("{'frames':[" THREE "],'meta':{'size':{'w':7,'h':8}}}"));
    assert_true(error.line == 2 && strstr(error.cause, "another size"));
    assert_false(read_sheet("[]"));
    assert_contains(error.cause, "Export Sprite Sheet");
    assert_string_equal(error.file, "a.json");
}

TEST(a_damaged_file_is_refused_or_has_only_its_own_frames) {
    static const char WHOLE[] =
        WITH_TAGS("{'name':'t','from':0,'to':2,'direction':'pingpong','repeat':'3'}");
    PerchRandom random = perch_random_start(1, 0);
    int read = 0;
    for (int round = 0; round < 5000; round++) {
        char text[sizeof WHOLE];
        memcpy(text, WHOLE, sizeof text);
        for (int i = 0; i < 2; i++) {
            int at = perch_random_int(&random, 0, (int)sizeof text - 2);
            text[at] = "0199-{}[]',x"[perch_random_int(&random, 0, 12)];
        }
        read += read_sheet(text);
        for (int i = 0; image && i < sheet.clips->count; i++) {
            assert_in_range(sheet.clips->columns[i], 0, image->frames - 1);
        }
    }
    assert_in_range(read, 100, 4000);
    close_sheet();
}

RUN_TESTS(CASE(packed_trimmed_and_padded_frames_come_back_to_their_places),
          CASE(tags_play_in_their_directions_and_as_often_as_they_say),
          CASE(what_is_wrong_is_named_with_its_line),
          CASE(a_damaged_file_is_refused_or_has_only_its_own_frames))
