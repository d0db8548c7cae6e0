// Sheets, collections, animations and where their files lie.
#include "maps.h"

#define TILE(attributes, image) "<tile " attributes "><image source='" image "'/></tile>"
#define ONE_TILE(attributes, image) \
    "<tileset firstgid='1' " attributes ">" TILE("id='0'", image) "</tileset>"

TEST(each_path_counts_from_the_file_that_holds_it_in_either_syntax) {
    write_picture("art/sheets/a.png", "AB|CD");
    write_picture("art/b.png", "EF|GH");
    write_text("art/a.tsj", "{'tilewidth': 2, 'tileheight': 2, 'image': 'sheets/a.png'}");
    write_text("art/sets/b.tsx", "<tileset>" TILE("id='0'", "../b.png") "</tileset>");
    write_text("maps/deep/a.tmx",
               TMX(SIZE(1, 1), "<tileset firstgid='1' "
                               "source='../absent/../../art/a.tsj'/>" LAYER("", "1")));
    write_text("maps/b.tmj", TMJ("'width': 1, 'height': 1, 'layers': [{'type': 'tilelayer',"
                                 "'data': [1]}], 'tilesets': [{'firstgid': 1, 'source': "
                                 "'..\\\\art\\\\sets\\\\b.tsx'}]"));
    const PerchMap *map = load_file("maps/deep/a.tmx");
    assert_picture(map, "AB|CD");
    assert_string_equal(map->tilesets->file, "art/a.tsj");
    assert_picture(load_file("maps/b.tmj"), "EF|GH");
    assert_string_equal(take_warnings(), "");
}

TEST(a_sheet_is_cut_by_its_own_tile_size_margin_and_spacing_and_its_real_image) {
    write_picture("gaps.png", "zzzzz|zazbz|zzzzz|zczdz");
    const PerchMap *map = load(
        TMX(SIZE(4, 1),
            "<tileset firstgid='1' tilewidth='1' tileheight='1' margin='1' spacing='1' columns='9' "
            "tilecount='1'><image source='gaps.png' width='99' height='99'/></tileset>" LAYER(
                "", "4,3,2,1")));
    assert_int_equal(map->tilesets->tile_count, 4);
    assert_picture(map, "........|d.c.b.a.");
}

TEST(a_collection_has_ids_with_gaps_in_any_order_and_parts_of_images) {
    write_picture("one.png", "AB|CD");
    const PerchMap *map = load(
        TMX(SIZE(3, 1),
            "<tileset firstgid='1' tilecount='2' columns='0' tilewidth='64' tileheight='64'>" TILE(
                "id='900'", "one.png") TILE("id='7' x='1' y='2' width='2' height='1'",
                                            "letters.png") "</tileset>" LAYER("", "8,901,0")
                OBJECTS("", "<object gid='901' x='4' y='2'/>")));
    assert_picture(map, "..ABAB|nqCDCD");
    assert_null(perch_tileset_tile(map->tilesets, 1));
    map = load(TMJ(
        "'width': 1, 'height': 1, 'layers': [{'type': 'tilelayer', 'data': [4]}],"
        "'tilesets': [{'firstgid': 1, 'tiles': [{'id': 3, 'image': 'letters.png', 'x': 3, 'y': 1,"
        "'width': 2, 'height': 2}]}]"));
    assert_picture(map, "hk|ru");
    load_warned(TMX(SIZE(1, 1), "<tileset firstgid='1'>" TILE("id='0' x='9' width='2'",
                                                              "one.png") "</tileset>"),
                "tile 0 lies outside its image");
}

TEST(a_large_tile_grows_up_and_right_and_shows_while_its_cell_is_out_of_view) {
    const PerchMap *map =
        load(TMX(SIZE(9, 1),
                 "<tileset firstgid='1'><tileoffset x='20' y='-30'/>" TILE(
                     "id='0'", "letters.png") "</tileset>" LAYER("", "1,0,0,0,0,0,0,0,536870913")));
    assert_view(map, 20, -32, NULL, "abefij|cdghkl|mnqruv|opstwx");
    assert_view(map, 25, -33, NULL, "..|j.");
    assert_view(map, 36, -34, NULL, "acmo|bdnp|egqs|fhrt|ikuw|jlvx");
    assert_view(map, 39, -35, NULL, "..|o.");
}

TEST(a_colour_key_works_with_or_without_its_hash) {
    const PerchMap *map =
        load(TMX(SIZE(3, 1),
                 "<tileset firstgid='1' tilewidth='2' tileheight='2'><image source='letters.png' "
                 "trans='614020'/></tileset>"
                 "<tileset firstgid='7' tilewidth='2' tileheight='2'><image source='letters.png' "
                 "trans='#624020'/></tileset>" SHEET("firstgid='13'", "") LAYER("", "1,7,13")));
    assert_picture(map, ".ba.ab|cdcdcd");
    map = load(TMJ("'width': 1, 'height': 1, 'backgroundcolor': '#80112233', 'layers': [{'type':"
                   "'imagelayer', 'image': 'letters.png', 'transparentcolor': '#634020'}]"));
    assert_picture(map, "ab|.d");
    assert_int_equal(color_bits(map->background), 0x11223380);
}

#define PNG_OF_ABCD                                                                            \
    "iVBORw0KGgoAAAANSUhEUgAAAAIAAAACCAIAAAD91JpzAAAAFklEQVR42mN0dFBgZGBgYWJgYGRgAAAH/gCrRM4X" \
    "7AAAAABJRU5ErkJggg=="
#define EMBEDDED "<image format='png'><data encoding='base64'>\n " PNG_OF_ABCD "\n</data></image>"

TEST(an_image_may_be_embedded_in_a_sheet_a_tile_or_a_layer) {
    const PerchMap *map = load(
        TMX(SIZE(2, 1), "<tileset firstgid='1' tilewidth='2' tileheight='2'>" EMBEDDED "</tileset>"
                        "<tileset firstgid='2'><tile id='0'>" EMBEDDED "</tile></tileset>" LAYER(
                            "", "1,2") "<imagelayer offsetx='4'>" EMBEDDED "</imagelayer>"));
    assert_picture(map, "ABABAB|CDCDCD");
    assert_picture(load(TMJ("'width': 1, 'height': 1, 'layers': [{'type': 'imagelayer',"
                            "'image': 'data:image/png;base64," PNG_OF_ABCD "'}]")),
                   "AB|CD");
}

TEST(the_render_size_and_fill_mode_fit_a_tile_to_its_cell) {
    write_picture("wide.png", "AB");
    assert_picture(
        load(TMX(SIZE(1, 1), ONE_TILE("tilerendersize='tile'", "wide.png") LAYER("", "1"))),
        "..|AB");
    assert_picture(
        load(TMX(SIZE(1, 1), ONE_TILE("tilerendersize='grid'", "wide.png") LAYER("", "1"))),
        "AB|AB");
    const PerchMap *map =
        load("<map tilewidth='4' tileheight='4' " SIZE(2, 1) ">" ONE_TILE(
            "tilerendersize='grid' fillmode='preserve-aspect-fit'", "wide.png") LAYER("", "1,0")
                 OBJECTS("", "<object gid='1' x='4' y='1' width='4' height='1'/>") "</map>");
    assert_picture(map, ".....AB.|AABB....|AABB....|........");
}

TEST(frames_name_tile_ids_and_each_has_its_own_time) {
    write_picture("a.png", "AA|AA");
    write_picture("b.png", "BB|BB");
    const PerchMap *map = load(
        TMX(SIZE(1, 1),
            "<tileset firstgid='1'>"
            "<tile id='0'><image source='a.png'/><animation><frame tileid='40' duration='100'/>"
            "<frame tileid='0' duration='30'/></animation></tile>" TILE(
                "id='40'", "b.png") "</tileset>" LAYER("", "1")
                OBJECTS("", "<object gid='1' x='2' y='2'/>")));
    static const int TIMES[][2] = {{-5, 40}, {0, 40},   {99, 40}, {100, 0},
                                   {129, 0}, {130, 40}, {1400, 0}};
    const PerchTile *tile = perch_map_tile(map, 1);
    for (int i = 0; i < COUNT(TIMES); i++) {
        assert_int_equal(perch_tile_at_time(tile, TIMES[i][0])->id, TIMES[i][1]);
        assert_view(map, 0, 0, &(PerchMapLook){TIMES[i][0]}, TIMES[i][1] ? "BBBB" : "AAAA");
    }
    assert_int_equal(perch_tile_at_time(tile, INT64_C(130) * 1000000000000 + 100)->id, 0);
    assert_int_equal(perch_tile_at_time(perch_map_tile(map, 41), 100)->id, 40);
}

TEST(a_frame_without_a_time_stays_and_one_without_a_tile_is_reported) {
    const PerchMap *map = load_warned(TMJ("'width': 1, 'height': 1, 'tilesets': [{'firstgid': 1,"
                                          "'tilewidth': 2, 'tileheight': 2, 'image': "
                                          "'letters.png', 'tiles': [{'id': 0, 'animation': ["
                                          "{'tileid': 1, 'duration': 10}, {'tileid': 77, "
                                          "'duration': 10}, {'tileid': 2, 'duration': 0}]}]}]"),
                                      "the animation of tile 0 shows tile 77");
    assert_int_equal(perch_tile_at_time(perch_map_tile(map, 1), 9)->id, 1);
    assert_int_equal(perch_tile_at_time(perch_map_tile(map, 1), 1000)->id, 2);
}

TEST(a_tile_has_any_number_of_collision_shapes_that_may_refer_to_each_other) {
    static const char *const MAPS[] = {
        TMX(SIZE(1, 1),
            SHEET("firstgid='1'",
                  "<tile id='4'>" OBJECTS(
                      "", "<object id='1' x='0.5' width='1' "
                          "height='2'>" PROPERTIES("<property name='with' type='object' "
                                                   "value='2'/>") "</object>"
                                                                  "<object id='2' y='2'><polygon "
                                                                  "points='0,0 2,-2 "
                                                                  "2,0'/></object>") "</tile>")),
        TMJ("'width': 1, 'height': 1, 'tilesets': [{'firstgid': 1, 'tilewidth': 2, 'tileheight': 2,"
            "'image': 'letters.png', 'tiles': [{'id': 4, 'objectgroup': {'type': 'objectgroup',"
            "'objects': [{'x': 0.5, 'width': 1, 'height': 2},"
            "{'y': 2, 'polygon': [{'x': 0, 'y': 0}, {'x': 2, 'y': -2}, {'x': 2, 'y': 0}]}]}}]}]"),
    };
    for (int i = 0; i < COUNT(MAPS); i++) {
        const PerchMap *map = load(MAPS[i]);
        const PerchTile *tile = perch_map_tile(map, 5);
        assert_int_equal(tile->shape_count, 2);
        assert_box(perch_object_box(map, &tile->shapes[0]), 0.5f, 0, 1, 2);
        assert_int_equal(tile->shapes[1].shape, PERCH_SHAPE_POLYGON);
        assert_box(perch_object_box(map, &tile->shapes[1]), 0, 0, 2, 2);
        assert_null(perch_map_object_by_id(map, 1));
    }
}

TEST(a_missing_image_is_a_placeholder_of_the_tiles_size) {
    const PerchMap *map = load_warned(
        TMX(SIZE(2, 1),
            "<tileset firstgid='1' tilewidth='2' tileheight='2'><image source='gone.png' width='4' "
            "height='2'/></tileset>" LAYER("", "0,2")),
        "the image \"gone.png\" is missing");
    assert_true(perch_map_tile(map, 2)->image_missing);
    assert_picture(map, "..??.|..??.");
}

TEST(a_missing_tileset_is_refused_unless_it_is_one_that_tiled_has_built_in) {
    assert_refused(TMX(SIZE(1, 1), "<tileset firstgid='1' source='gone.tsx'/>"),
                   "the tileset \"gone.tsx\" is missing");
    load_warned(
        TMX(SIZE(1, 1), "<tileset firstgid='1' source=':/automap-tiles.tsx'/>" LAYER("", "1")),
        "automap-tiles.tsx\" is missing");
}

RUN_TESTS(WITH_MAPS(each_path_counts_from_the_file_that_holds_it_in_either_syntax),
          WITH_MAPS(a_sheet_is_cut_by_its_own_tile_size_margin_and_spacing_and_its_real_image),
          WITH_MAPS(a_collection_has_ids_with_gaps_in_any_order_and_parts_of_images),
          WITH_MAPS(a_large_tile_grows_up_and_right_and_shows_while_its_cell_is_out_of_view),
          WITH_MAPS(a_colour_key_works_with_or_without_its_hash),
          WITH_MAPS(an_image_may_be_embedded_in_a_sheet_a_tile_or_a_layer),
          WITH_MAPS(the_render_size_and_fill_mode_fit_a_tile_to_its_cell),
          WITH_MAPS(frames_name_tile_ids_and_each_has_its_own_time),
          WITH_MAPS(a_frame_without_a_time_stays_and_one_without_a_tile_is_reported),
          WITH_MAPS(a_tile_has_any_number_of_collision_shapes_that_may_refer_to_each_other),
          WITH_MAPS(a_missing_image_is_a_placeholder_of_the_tiles_size),
          WITH_MAPS(a_missing_tileset_is_refused_unless_it_is_one_that_tiled_has_built_in))
