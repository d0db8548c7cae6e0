#include "maps.h"

#include "platform/files.h"
#include "tiled/tiled.h"

static PerchWorldFile *load_world(const char *text, PerchError *error) {
    write_text("land/a.world", text);
    PerchTiledOptions options = {&perch_disk, test_warner(), test_warner()};
    return perch_tiled_read_world("land/a.world", options, error);
}

static void assert_placed(PerchPlacedMap map, const char *file, PerchRect area) {
    assert_string_equal(map.file, file);
    assert_memory_equal(&map.area, &area, sizeof area);
}

TEST(a_world_lists_maps_and_matches_more_by_pattern) {
    static const char *const FILES[] = {"start.tmx", "land/x2-y0.tmx", "land/x-1-y3.tmx",
                                        "land/x1-y1.png", "land/x5-y5.tmx/a"};
    for (int i = 0; i < COUNT(FILES); i++) {
        write_text(FILES[i], "");
    }
    PerchError error;
    PerchWorldFile *world = load_world(
        "{'type': 'world', 'maps': [{'fileName': '../start.tmx', 'x': -5, 'y': 7,"
        "'width': 30, 'height': 20}, {'fileName': 'gone.tmx'}], 'patterns': [{'regexp': "
        "'x(-?\\\\d+)-y(\\\\d+)\\\\.tmx',"
        "'multiplierX': 100, 'multiplierY': -50, 'offsetX': 1, 'offsetY': 2, 'mapWidth': 90}]}",
        &error);
    assert_int_equal(world->map_count, 3);
    assert_placed(world->maps[0], "start.tmx", (PerchRect){-5, 7, 30, 20});
    assert_placed(world->maps[1], "land/x-1-y3.tmx", (PerchRect){-99, -148, 90, 50});
    assert_placed(world->maps[2], "land/x2-y0.tmx", (PerchRect){201, 2, 90, 50});
    assert_contains(take_warnings(), "the map \"gone.tmx\" is missing");
    perch_world_file_free(world);
}

TEST(a_pattern_that_cannot_be_used_is_refused) {
    static const char *const WORLDS[][2] = {
        {"{'patterns': [{'regexp': '(a'}]}", "is malformed"},
        {"{'patterns': [{'regexp': '(a)'}]}", "must capture two numbers"},
        {"{'patterns': [{'regexp': '^((a|aa)+)$'}]}", "takes too long"},
        {"{'patterns': [{'regexp': '(9+)-(1)', 'multiplierX': 1000}]}", "beyond 1000000000 pixels"},
        {"{'type': 'map'}", "not a Tiled world"},
    };
    write_text("land/aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa-99999999-1", "");
    for (int i = 0; i < COUNT(WORLDS); i++) {
        PerchError error;
        assert_null(load_world(WORLDS[i][0], &error));
        assert_contains(error.cause, WORLDS[i][1]);
    }
}

RUN_TESTS(WITH_MAPS(a_world_lists_maps_and_matches_more_by_pattern),
          WITH_MAPS(a_pattern_that_cannot_be_used_is_refused))
