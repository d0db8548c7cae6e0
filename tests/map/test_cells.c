// Cells, gids and chunks.
#include "maps.h"

#include "map/model.h"

#define DATA(attributes, text) \
    TMX(SIZE(3, 1), LETTERS "<layer><data " attributes ">" text "</data></layer>")
#define JSON_DATA(members)                                                                       \
    TMJ("'width': 3, 'height': 1, 'layers': [{'type': 'tilelayer', " members "}], 'tilesets': [" \
        "{'firstgid': 1, 'tilewidth': 2, 'tileheight': 2, 'image': 'letters.png'}]")

// The cells 2, 0 and 0x80000006.
#define PLAIN "AgAAAAAAAAAGAACA"
#define ZLIB "eJxjYoAANgaGBgAAvACJ"
#define GZIP "H4sIAAAAAAACA2NigAA2BoYGAAyEPV8MAAAA"
#define ZSTD "KLUv/SAMYQAAAgAAAAAAAAAGAACA"

TEST(every_encoding_gives_the_same_unsigned_cells) {
    static const char *const MAPS[] = {
        DATA("encoding='csv'", "\n 2,0,\r\n2147483654\n"),
        DATA("", "<tile gid='2'/><tile/>\n<tile gid='2147483654'/>"),
        DATA("encoding='base64'", "\n   " PLAIN "\n  "),
        DATA("encoding='base64' compression='zlib'", ZLIB),
        DATA("encoding='base64' compression='gzip'", GZIP),
        DATA("encoding='base64' compression='zstd'", ZSTD),
        JSON_DATA("'data': [2, 0, 2147483654]"),
        JSON_DATA("'data': [2.0, 0.0, 2147483654.0]"),
        JSON_DATA("'encoding': 'base64', 'compression': '', 'data': '" PLAIN "'"),
        JSON_DATA("'data': '" GZIP "', 'encoding': 'base64', 'compression': 'gzip'"),
        JSON_DATA("'encoding': 'base64', 'compression': 'zstd',"
                  "'data': 'KLUv\\/SAMYQAAAgAAAAAAAAAGAACA'"),
    };
    for (int i = 0; i < COUNT(MAPS); i++) {
        const PerchMap *map = load(MAPS[i]);
        assert_int_equal(perch_layer_cell(map->layers, 2, 0), PERCH_FLIP_X | 6);
        assert_int_equal(perch_layer_cell(map->layers, 3, 0), 0);
        assert_int_equal(perch_layer_cell(map->layers, 0, -1), 0);
        assert_picture(map, "ef..vu|gh..xw");
    }
}

TEST(data_of_another_count_or_kind_is_refused) {
    static const char *const MAPS[][2] = {
        {DATA("encoding='csv'", "1,2"), "calls for 3 cells, but the data holds 2"},
        {DATA("encoding='csv'", "1,2,3,4"), "holds 4"},
        {DATA("encoding='csv'", "1,,3"), "cell 2 must be a whole number"},
        {DATA("encoding='csv'", "1,2,4294967296"), "cell 3 must be a whole number"},
        {DATA("", "<tile gid='-1'/>"), "gid must be a whole number"},
        {DATA("encoding='base64'", PLAIN "AA=="), "holds 3 and a part"},
        {DATA("encoding='base64'", "AgAA*AAA"), "not base64"},
        {DATA("encoding='base64' compression='zlib'", "eJxjYoAANgaGBgAAvACK"), "damaged"},
        {DATA("encoding='base64' compression='zstd'", ZLIB), "damaged"},
        {DATA("encoding='base64' compression='lzma'", ZLIB), "unknown compression"},
        {JSON_DATA("'data': [1, 2.05, 3]"), "cell 2 must be a whole number"},
        {JSON_DATA("'data': [1, [2], 3]"), "cell 2 must be a whole number"},
    };
    for (int i = 0; i < COUNT(MAPS); i++) {
        assert_refused(MAPS[i][0], MAPS[i][1]);
    }
}

static const PerchMap *load_cell(const char *attributes, const char *tileset, uint32_t cell) {
    return load(perch_path_format(TMX(SIZE(1, 1) "%s", "%s" LAYER("", "%u")), attributes, tileset,
                                  (unsigned)cell)
                    .text);
}

TEST(the_diagonal_flip_comes_first_and_the_hexagonal_flag_is_cleared) {
    static const char *const FLIPPED[] = {"ab|cd", "ac|bd", "cd|ab", "bd|ac",
                                          "ba|dc", "ca|db", "dc|ba", "db|ca"};
    for (uint32_t flags = 0; flags < 16; flags++) {
        assert_picture(load_cell("", LETTERS, flags << 28 | 1), FLIPPED[flags >> 1]);
    }
}

TEST(on_a_hexagonal_map_the_lower_flags_are_turns) {
    const char *hexagonal = "orientation='hexagonal'";
    assert_picture(load_cell(hexagonal, LETTERS, PERCH_FLIP_DIAGONAL | PERCH_TURN_120 | 1),
                   "dc|ba");
    // A hand that points to three o'clock comes to point to five, and to seven.
    write_picture("hand.png",
                  "........|........|........|....aaaa|....aaaa|........|........|........");
    for (int turns = 1; turns <= 2; turns++) {
        const PerchMap *map = load_cell(
            hexagonal,
            "<tileset firstgid='1'><tile id='0'><image source='hand.png'/></tile></tileset>",
            (turns == 1 ? PERCH_FLIP_DIAGONAL : PERCH_TURN_120) | 1);
        assert_view(map, 2, 0, NULL, turns == 1 ? "..aa" : "aa..");
    }
}

TEST(a_gid_belongs_to_the_greatest_first_gid_not_above_it) {
    write_text("shared.tsx", SHEET("name='shared' tilecount='6'", ""));
    const PerchMap *map = load(TMX(
        SIZE(3, 1), "<tileset firstgid='100' source='shared.tsx'/>"
                    "<tileset firstgid='3' source='shared.tsx'/>" LETTERS LAYER("", "2,3,105")));
    assert_picture(map, "efabuv|ghcdwx");
    assert_ptr_equal(perch_map_tile(map, 3)->tileset, &map->tilesets[1]);
    assert_null(perch_map_tile(map, 0));
    assert_null(perch_map_tile(map, 9));
}

TEST(a_gid_with_no_tile_is_reported_and_drawn_as_a_placeholder) {
    const PerchMap *map =
        load_warned(TMX(SIZE(3, 1), LETTERS LAYER("name='a'", "1,7,7")),
                    "layer \"a\": gid 7 names no tile, at column 1, row 0 and in 1");
    assert_picture(map, "ab????|cd????");
}

#define CHUNK(x, y, width, height, cells) \
    "<chunk x='" #x "' y='" #y "' " SIZE(width, height) ">" cells "</chunk>"

TEST(every_chunk_lies_at_its_own_place_whatever_the_header_says) {
    static const char *const MAPS[] = {
        TMX(SIZE(1, 1) "infinite='1'",
            LETTERS LAYER("", CHUNK(-1, -1, 2, 1, "1,2") CHUNK(15, 0, 3, 2, "3,0,4,0,5,0"))
                LAYER("", "")),
        TMJ("'width': 1, 'height': 1, 'infinite': true, 'layers': [{'type': 'tilelayer', 'chunks': "
            "["
            "{'x': -1, 'y': -1, 'width': 2, 'height': 1, 'data': [1, 2]},"
            "{'x': 15, 'y': 0, 'width': 3, 'height': 2, 'data': [3, 0, 4, 0, 5, 0]}]},"
            "{'type': 'tilelayer', 'chunks': []}],"
            "'tilesets': [{'firstgid': 1, 'tilewidth': 2, 'tileheight': 2, 'image': "
            "'letters.png'}]"),
    };
    for (int i = 0; i < COUNT(MAPS); i++) {
        const PerchMap *map = load(MAPS[i]);
        assert_view(map, -2, -2, NULL, "abef|cdgh|....");
        assert_view(map, 30, 0, NULL, "ij..mn|kl..op|..qr..|..st..");
        assert_int_equal(perch_layer_cell(map->layers, 16, 1), 5);
        assert_int_equal(perch_layer_cell(map->layers, -17, 1), 0);
        assert_int_equal(perch_layer_cell(map->layers + 1, 0, 0), 0);
        assert_box(map->bounds, -32, -32, 96, 64);
    }
}

TEST(far_apart_chunks_cost_only_their_own_cells_and_keep_their_pixels) {
    const PerchMap *map =
        load(TMX(SIZE(1, 1) "infinite='1'",
                 LETTERS LAYER("", CHUNK(-60000000, -60000000, 1, 1, "1") CHUNK(0, 0, 1, 1, "0")
                                       CHUNK(60000001, 60000000, 1, 1, "2"))));
    assert_int_equal(perch_cells_count(&map->layers->index->cells), 2 * PERCH_BLOCK_CELLS);
    assert_view(map, 120000000, 120000000, NULL, "..ef.|..gh.");
}

RUN_TESTS(WITH_MAPS(every_encoding_gives_the_same_unsigned_cells),
          WITH_MAPS(data_of_another_count_or_kind_is_refused),
          WITH_MAPS(the_diagonal_flip_comes_first_and_the_hexagonal_flag_is_cleared),
          WITH_MAPS(on_a_hexagonal_map_the_lower_flags_are_turns),
          WITH_MAPS(a_gid_belongs_to_the_greatest_first_gid_not_above_it),
          WITH_MAPS(a_gid_with_no_tile_is_reported_and_drawn_as_a_placeholder),
          WITH_MAPS(every_chunk_lies_at_its_own_place_whatever_the_header_says),
          WITH_MAPS(far_apart_chunks_cost_only_their_own_cells_and_keep_their_pixels))
