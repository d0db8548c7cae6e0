// Long runs of cells take a quicker way past the XML parser and through their digits. It must give
// what the plain way gives, messages too.
#include "maps.h"

#include "base/bytes.h"
#include "base/writer.h"

#include <perch/random.h>

enum { SIDE = 40, CELLS = SIDE * SIDE };

static uint32_t gids[CELLS];
static PerchBytes text;

// Gids of every length, a row a line from line 3 on. `odd` stands for the one in the middle.
static const char *map_with(const char *opening, const char *comma, const char *line_end,
                            const char *odd, const char *closing) {
    PerchRandom random = perch_random_start(1, 0);
    PerchWriter out;
    text.size = 0;
    perch_writer_start(&out, perch_sink_bytes, &text);
    perch_write(&out, "<map tilewidth='2' tileheight='2' " SIZE(40, 40) ">\n<layer>");
    perch_write(&out, opening);
    for (int i = 0; i < CELLS; i++) {
        gids[i] = (uint32_t)perch_random_int(&random, 0, INT32_MAX) * 2 >>
                  perch_random_int(&random, 0, 31);
        perch_write(&out, !i ? "" : i % SIDE ? comma : ",");
        perch_write(&out, i % SIDE ? "" : line_end);
        perch_write(&out, odd && i == CELLS / 2 + 5
                              ? odd
                              : perch_path_format("%u", (unsigned)gids[i]).text);
    }
    perch_write_format(&out, "%s</layer></map>", closing);
    assert_true(perch_writer_flush(&out));
    return text.data;
}

#define DATA "<data encoding='csv'>"

static void assert_cells(const char *map_text) {
    PerchError error;
    write_text("map", map_text);
    PerchMap *map = perch_map_load("map", (PerchWarner){0}, &error);
    assert_non_null(map);
    for (int i = 0; i < CELLS; i++) {
        assert_int_equal(perch_layer_cell(&map->layers[0], i % SIDE, i / SIDE), gids[i]);
    }
    perch_map_free(map);
}

static void assert_fails_on(const char *map_text, int line, const char *cause) {
    PerchError error;
    write_text("map", map_text);
    assert_null(perch_map_load("map", (PerchWarner){0}, &error));
    assert_contains(error.cause, cause);
    assert_int_equal(error.line, line);
}

TEST(every_spelling_of_a_long_layer_gives_the_same_cells) {
    static const char *const COMMAS[] = {",", ", ", " ,  ", "&#44;", ",\t"};
    static const char *const LINE_ENDS[] = {"", "\n", "\r\n", "\r"};
    for (int i = 0; i < COUNT(COMMAS) * COUNT(LINE_ENDS); i++) {
        assert_cells(map_with(DATA, COMMAS[i / 4], LINE_ENDS[i % 4], NULL, "</data>"));
    }
    assert_cells(map_with(DATA "<![CDATA[", ",", "\n", NULL, "]]></data>"));
    assert_cells(map_with("<data encoding='csv' note='a>b'>", ",", "\n", NULL, "</data>"));
}

TEST(what_only_looks_like_a_layers_cells_is_not_taken_for_them) {
    assert_fails_on(map_with(DATA "<!--" DATA, ",", "\n", NULL, "</data>--></data>"), 2, "holds 0");
    assert_fails_on(map_with(DATA "<data/>", ",", "\n", NULL, "</data>"), 2, "holds 0");
    assert_fails_on(map_with(DATA "<datum/>", ",", "\n", NULL, "</data>"), 2, "holds 0");
}

TEST(a_fault_in_or_after_a_long_layer_names_its_cell_and_line) {
    static const char *const ODD[] = {"", "1 2", "-1", "1:", "x", "4294967296"};
    for (int i = 0; i < COUNT(ODD); i++) {
        assert_fails_on(map_with(DATA, ",", "\n", ODD[i], "</data>"), 23, "cell 806 must be");
    }
    assert_fails_on(map_with(DATA, ",", "\n", "1,2", "</data>"), 2, "holds 1601");
    assert_fails_on(map_with(DATA, ",", "\r\n", NULL, "</data>\n<a b>"), 43, "malformed");
}

RUN_TESTS(WITH_MAPS(every_spelling_of_a_long_layer_gives_the_same_cells),
          WITH_MAPS(what_only_looks_like_a_layers_cells_is_not_taken_for_them),
          WITH_MAPS(a_fault_in_or_after_a_long_layer_names_its_cell_and_line))
