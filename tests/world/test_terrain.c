// Which tiles, layers and objects collide, and where.
#include "worlds.h"

#include <perch/random.h>

#define SOLID_TILE TILES(TILE(0, HAS(ON("solid"))))
#define RECTANGLE(x, y, width, height) \
    "x='" #x "' y='" #y "' width='" #width "' height='" #height "'"
#define POLYGON(points) "<object><polygon points='" points "'/></object>"

static const unsigned SLOPE = PERCH_SOLID | PERCH_SLOPE;

// Compares a row of cells with a letter for each: that of LEGEND, or a blank.
static void assert_row(const char *letters) {
    char seen[32] = "";
    for (size_t i = 0; letters[i]; i++) {
        unsigned found = surfaces_at((float)i * 16 + 8, 8);
        seen[i] = (char)(found == PERCH_HAZARD                   ? '^'
                         : found == (PERCH_SOLID | PERCH_HAZARD) ? 'X'
                         : found <= PERCH_LADDER                 ? " #-?????H"[found]
                                                                 : '?');
    }
    assert_string_equal(seen, letters);
}

// Where a thin ray from above strikes a floor; -1 if it does not.
static float floor_at(float x) {
    PerchHit hit;
    return perch_world_ray(world, (PerchVec2){x, -64}, (PerchVec2){x, 64}, PERCH_FLOORS, 0, &hit)
               ? hit.point.y
               : -1;
}

static PerchBox solid_in(PerchBox area) {
    PerchHit hit;
    assert_true(perch_world_find(world, area, PERCH_SOLID, &hit));
    return hit.box;
}

TEST(without_a_main_layer_every_visible_one_collides) {
    open_tmx(TMX("width='5' height='1'",
                 SOLID_TILE LAYER("", "", "1,0,0,0,0") LAYER("visible='0'", "", "0,1,0,0,0")
                     LAYER("visible='0'", HAS(ON("collides")), "0,0,1,0,0")
                         LAYER("", HAS(OFF("collides")), "0,0,0,1,0") "<group visible='0'>" LAYER(
                             "", "", "0,0,0,0,1") "</group>"));
    assert_row("# #  ");
}

TEST(with_a_main_layer_only_it_and_those_that_say_so_collide) {
    open_tmx(
        TMX("width='5' height='1'",
            SOLID_TILE LAYER("name=' Main' visible='0'", "", "1,0,0,0,0") LAYER("", "", "0,1,0,0,0")
                LAYER("", HAS(ON("collides")), "0,0,1,0,0") "<group>" HAS(ON("collides")) LAYER(
                    "", "", "0,0,0,1,0") LAYER("", HAS(OFF("collides")), "0,0,0,0,1") "</group>"));
    assert_row("# ## ");
}

TEST(a_tile_is_what_its_properties_say) {
    open_tmx(TMX(
        "width='9' height='1'",
        TILES(TILE(0, HAS(ON("Solid"))) TILE(1, HAS(ON("unisolid")))
                  TILE(2, HAS(ON("one_way") ON("solid"))) TILE(3, HAS(ON("ladder")))
                      TILE(4, HAS(SAYS("hazard", "true"))) TILE(5, HAS(ON("hazard") ON("solid")))
                          TILE(6, HAS(OFF("solid")))) LAYER("", "", "1,2,3,4,5,6,7,8,999")));
    assert_row("#--H^X   ");
}

TEST(a_layers_properties_hold_for_its_tiles_unless_they_differ) {
    open_tmx(TMX("width='6' height='1'",
                 TILES(TILE(1, HAS(OFF("solid"))) TILE(2, HAS(ON("hazard")))
                           TILE(3, HAS(SAYS("slope", "none"))))
                     LAYER("", HAS(ON("solid")), "1,2,3,0,0,0") "<group>" HAS(ON("ladder"))
                         LAYER("", "", "0,0,0,1,0,0") "</group>" LAYER("", "", "0,0,0,0,1,0")
                             LAYER("", HAS(SAYS("slope", "2_1")), "0,0,0,0,0,4")));
    assert_row("# XH  ");
}

TEST(offsets_move_collision_with_the_picture) {
    open_tmx(
        TMX("width='2' height='1'",
            SHEET("tilewidth='16' tileheight='16'",
                  "<tileoffset x='1' y='2'/>" TILE(
                      0, HAS(ON("solid")))) "<group offsetx='-40.5'>" LAYER("offsety='100.25'", "",
                                                                            "0,1") "</group>"));
    assert_box(solid_in((PerchBox){-20, 110}), -23.5f, 102.25f, 16, 16);
    PerchEntity body = add_body((PerchBox){-20, 0, 4, 4}, (PerchBody){0});
    tick(60);
    assert_near(feet_of(body), 102.25, 0);
}

TEST(collision_rectangles_replace_the_box_and_are_solid_unless_told) {
    open_tmx(TMX(
        "width='4' height='1'",
        TILES(TILE(
            0, OBJECTS("<object " RECTANGLE(0, 0, 2, 2) "/><object " RECTANGLE(6, 6, 4, 4) "/>"))
                  TILE(1, HAS(ON("hazard")) OBJECTS("<object " RECTANGLE(0, 6, 16, 4) "/>"))
                      TILE(2, OBJECTS("<object " RECTANGLE(0, 6, 16,
                                                           4) ">" HAS(ON("one_way")) "</object>"))
                          TILE(3, OBJECTS("<object rotation='90' " RECTANGLE(10, 0, 16, 4) "/>")))
            LAYER("", "", "1,2,3,4")));
    assert_row("#^-#");
    assert_true(surfaces_at(1, 1) && !surfaces_at(4, 4) && !surfaces_at(24, 2));
    assert_box(solid_in((PerchBox){56, 8}), 54, 0, 4, 16);
    assert_string_equal(faults(), "");
}

TEST(the_six_slopes_have_their_heights) {
    static const float HEIGHTS[][2] = {{0, 16}, {16, 0}, {0, 8}, {8, 16}, {16, 8}, {8, 0}};
    open_letters("/`abcd");
    for (int i = 0; i < COUNT(HEIGHTS); i++) {
        for (int x = 1; x < 16; x += 2) {
            assert_near(floor_at((float)(i * 16 + x)),
                        16 - perch_lerp(HEIGHTS[i][0], HEIGHTS[i][1], (float)x / 16), 1e-3);
        }
    }
}

TEST(a_polygon_that_is_a_plain_floor_is_a_slope) {
    open_tmx(TMX(
        "width='4' height='1'",
        TILES(TILE(0, OBJECTS(POLYGON("0.2,15.7 16.1,-0.3 15.8,16"))) TILE(
            1, OBJECTS(POLYGON("0,16 16,16 16,12 0,4"))) TILE(2, OBJECTS(POLYGON("0,16 8,0 16,16")))
                  TILE(3, OBJECTS("<object " RECTANGLE(0, 0, 16, 16) "><ellipse/></object>"))
                      TILE(4, OBJECTS(POLYGON("0,0 1,1")))) LAYER("", "", "1,2,3,4")));
    assert_near(floor_at(4), 12, 1e-3);
    assert_near(floor_at(20), 6, 1e-3);
    assert_int_equal(surfaces_at(12, 12), SLOPE);
    assert_true(floor_at(40) == -1 && floor_at(56) == -1);
    assert_contains(faults(),
                    "tile 2 of \"\" is ignored: it is a polygon that is not a plain floor");
    assert_contains(faults(), "it is an ellipse");
    assert_null(strstr(faults(), "tile 4")); // The map does not use it.
}

TEST(a_misspelt_slope_is_reported) {
    open_tmx(
        TMX("width='1' height='1'", TILES(TILE(0, HAS(SAYS("slope", "0-1")))) LAYER("", "", "1")));
    assert_contains(faults(), "the slope \"0-1\" is ignored");
    assert_row(" ");
}

TEST(slopes_turn_with_their_cell_in_all_eight_flips) {
    open_letters("b");
    for (uint32_t flips = 0; flips < 8; flips++) {
        uint32_t cell = 9 | flips << 29;
        perch_world_set_cell(world, first_layer(), 0, 0, cell);
        for (int i = 0; i < 256; i++) {
            PerchVec2 point = {(float)(i & 15) + 0.5f, (float)(i >> 4) + 0.5f};
            float x = cell & PERCH_FLIP_X ? 16 - point.x : point.x;
            float y = cell & PERCH_FLIP_Y ? 16 - point.y : point.y;
            bool inside = cell & PERCH_FLIP_DIAGONAL ? x > 8 - y / 2 : y > 8 - x / 2;
            assert_int_equal(surfaces_at(point.x, point.y) & PERCH_SOLID, inside);
        }
    }
}

TEST(an_oversized_tile_grows_up_and_right_from_its_cell) {
    open_tmx(TMX("width='4' height='4'",
                 SHEET("tilewidth='48' tileheight='32'", TILE(0, HAS(ON("solid"))))
                     LAYER("", "", "0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0")));
    assert_box(solid_in((PerchBox){47, 33}), 0, 32, 48, 32);
    PerchEntity body = add_body((PerchBox){44, 0, 3, 3}, (PerchBody){0});
    tick(30);
    assert_near(feet_of(body), 32, 0);
    perch_world_set_cell(world, first_layer(), 0, 3, 1 | PERCH_FLIP_DIAGONAL);
    assert_box(solid_in((PerchBox){31, 17}), 0, 16, 32, 48);
    tick(30);
    assert_true(feet_of(body) > 99);
}

TEST(tiles_of_any_size_join_exactly) {
    static const int SIZES[][2] = {{1, 1}, {7, 5}, {13, 31}, {24, 10}, {100, 33}};
    for (int i = 0; i < COUNT(SIZES); i++) {
        PerchMapPlan map = plan_of_letters("        #\n   ab####\n#########\n");
        float width = (float)(map.tile_width = SIZES[i][0]);
        float height = (float)(map.tile_height = SIZES[i][1]);
        open_map(perch_map_make(map));
        PerchEntity body =
            add_body((PerchBox){0, 1.5f * height, width / 2, height / 2}, (PerchBody){0});
        for (int ticks = 0; ticks < 100 && !(contacts_of(body) & RIGHT); ticks++) {
            walk(body, 7 * width);
            assert_true(contacts_of(body) & BELOW);
        }
        assert_box(perch_entity_box(world, body), 7.5f * width, height / 2, width / 2, height / 2);
    }
}

#define CHUNK(x, y) "<chunk x='" #x "' y='" #y "' width='4' height='1'>1,1,1,1</chunk>"

TEST(chunks_of_an_infinite_map_collide_however_far_out) {
    open_tmx(TMX("width='4' height='4' infinite='1'",
                 SOLID_TILE LAYER(
                     "", "", CHUNK(-2, -1) CHUNK(67108864, 67108864) CHUNK(-4194304, -4194304))));
    static const PerchVec2 PLACES[] = {{-32, -16}, {0x1p30f, 0x1p30f}, {-0x1p26f, -0x1p26f}};
    for (int i = 0; i < COUNT(PLACES); i++) {
        // Out there floats are whole pixels apart, but the body moves by fractions of one.
        PerchEntity body =
            add_body((PerchBox){PLACES[i].x, PLACES[i].y - 256, 4, 4}, (PerchBody){0});
        tick(60);
        for (int ticks = 1; ticks <= 257; ticks++) {
            walk(body, 15);
            assert_int_equal(contacts_of(body), ticks < 256 ? BELOW : 0);
        }
    }
    PerchBox everything = {-2e9f, -2e9f, 2e9f, 4e9f};
    assert_true(perch_world_find(world, everything, PERCH_SOLID, NULL));
    assert_true(perch_world_set_cell(world, first_layer(), -1000, -5000, 1));
    assert_box(solid_in((PerchBox){-1e7f, -1e7f, 2e7f, 1e7f - 99}), -16000, -80000, 16, 16);
}

TEST(a_small_infinite_map_collides_left_of_and_above_zero) {
    open_tmx(TMX("width='4' height='4' infinite='1'",
                 SOLID_TILE LAYER("", "", CHUNK(-18, -17) CHUNK(20, 20))));
    PerchEntity body = add_body((PerchBox){-260, -300, 12, 12}, (PerchBody){0});
    tick(30);
    assert_near(feet_of(body), -272, 0);
}

static int kind_of(const PerchObject *object) {
    return perch_same_word(object->name, "hero");
}

TEST(a_bare_rectangle_is_solid_and_a_named_one_needs_a_property) {
    plan.kind_of = kind_of;
    // clang-format off
    open_tmx(TMX("width='9' height='1'",
        LAYER("name='main'", "", "0,0,0,0,0,0,0,0,0")
        "<objectgroup visible='0'>"
            "<object " RECTANGLE(0, 0, 16, 16) "/>"
            "<object name='area' " RECTANGLE(16, 0, 16, 16) "/>"
            "<object type='zone' " RECTANGLE(32, 0, 16, 16) "/>"
            "<object " RECTANGLE(48, 0, 16, 16) ">" HAS(SAYS("note", "x")) "</object>"
            "<object name='rope' " RECTANGLE(64, 0, 16, 16) ">" HAS(ON("ladder")) "</object>"
            "<object name='hero' " RECTANGLE(80, 0, 16, 16) ">" HAS(ON("solid")) "</object>"
        "</objectgroup>"
        OBJECTS(HAS(ON("collides")) "<object name='wall' " RECTANGLE(96, 0, 16, 16) "/>")
        OBJECTS(HAS(OFF("collides")) "<object " RECTANGLE(112, 0, 16, 16) "/>")
        "<objectgroup offsetx='128'>"
            HAS(ON("hazard")) "<object name='lava' " RECTANGLE(0, 0, 16, 16) "/>"
        "</objectgroup>"));
    // clang-format on
    assert_row("#   H # ^");
    assert_string_equal(faults(), "");
}

TEST(tile_objects_and_polygons_follow_the_rules_of_tiles) {
    PerchHit hit;
    // clang-format off
    open_tmx(TMX("width='9' height='1'",
        TILES(TILE(0, OBJECTS("<object " RECTANGLE(0, 8, 4, 8) "/>")))
        OBJECTS(
            "<object id='5' gid='2147483649' " RECTANGLE(0, 32, 32, 32) "/>"
            "<object gid='2' " RECTANGLE(32, 16, 16, 16) "/>"
            "<object x='64'>" HAS(ON("solid")) "<polygon points='0,16 32,0 32,16'/></object>"
            "<object x='100'><polygon points='0,16 32,0 32,16'/></object>"
            "<object id='9' name='tilted' rotation='30' " RECTANGLE(200, 0, 9, 9) ">"
                HAS(ON("solid"))
            "</object>")));
    // clang-format on
    assert_true(perch_world_find(world, (PerchBox){0, 0, 48, 32}, PERCH_FLOORS, &hit));
    assert_box(hit.box, 24, 16, 8, 16);
    assert_true(hit.object && hit.object->id == 5);
    assert_true(floor_at(40) == -1 && floor_at(120) == -1 && floor_at(202) == -1);
    assert_near(floor_at(80), 8, 1e-3);
    assert_string_equal(faults(), "object 9 \"tilted\" at 200,0: its collision shape is ignored: "
                                  "it is turned by other than quarter turns\n");
}

TEST(only_orthogonal_maps_collide) {
    open_tmx(TMX("orientation='isometric' width='1' height='1'", SOLID_TILE LAYER("", "", "1")));
    assert_false(perch_world_find(world, (PerchBox){-99, -99, 199, 199}, ~0u, NULL));
}

TEST(a_map_made_in_code_takes_its_size_from_its_text_and_refuses_nonsense) {
    open_letters("#\n ?-\n");
    assert_int_equal(perch_world_map(world)->width, 3);
    assert_int_equal(perch_world_map(world)->height, 2);
    assert_int_equal(perch_world_cell(world, first_layer(), 1, 1), 0);
    assert_int_equal(perch_world_cell(world, first_layer(), 2, 1), 2);
    assert_null(perch_map_make((PerchMapPlan){-1, 4}));
    assert_null(perch_map_make((PerchMapPlan){65536, 65536}));
    assert_null(perch_map_make((PerchMapPlan){1, 1, INT32_MAX}));
    open_map(perch_map_make((PerchMapPlan){0}));
}

// Changed cells are noted by patches that repeat every 4096 pixels across and 2048 down.
TEST(changed_cells_collide_wherever_they_lie_in_a_large_map) {
    enum { COLUMNS = 600, ROWS = 300 };
    static const uint32_t CELLS[COLUMNS * ROWS];
    static const char *const SOLID[] = {"solid"};
    PerchRandom random = perch_random_start(1, 0);
    open_map(perch_map_make(
        (PerchMapPlan){COLUMNS, ROWS, 16, 16, CELLS, .tiles = SOLID, .tile_count = 1}));
    for (int i = 0; i < 400; i++) {
        int column = i % 4 ? perch_random_int(&random, 0, COLUMNS - 1) : 254 + i % 3;
        int row = i % 5 ? perch_random_int(&random, 0, ROWS - 1) : 126 + i % 3;
        PerchBox around = {(float)(16 * column - i % 90), (float)(16 * row - i % 70), 91, 71};
        assert_false(perch_world_find(world, around, PERCH_SOLID, NULL));
        assert_true(perch_world_set_cell(world, first_layer(), column, row, 1));
        assert_true(perch_world_find(world, around, PERCH_SOLID, NULL));
        assert_int_equal(surfaces_at(16 * (float)column + 15.5f, 16 * (float)row), PERCH_SOLID);
        assert_true(perch_world_set_cell(world, first_layer(), column, row, 0));
    }
}

RUN_TESTS(WITH_WORLD(changed_cells_collide_wherever_they_lie_in_a_large_map),
          WITH_WORLD(without_a_main_layer_every_visible_one_collides),
          WITH_WORLD(with_a_main_layer_only_it_and_those_that_say_so_collide),
          WITH_WORLD(a_tile_is_what_its_properties_say),
          WITH_WORLD(a_layers_properties_hold_for_its_tiles_unless_they_differ),
          WITH_WORLD(offsets_move_collision_with_the_picture),
          WITH_WORLD(collision_rectangles_replace_the_box_and_are_solid_unless_told),
          WITH_WORLD(the_six_slopes_have_their_heights),
          WITH_WORLD(a_polygon_that_is_a_plain_floor_is_a_slope),
          WITH_WORLD(a_misspelt_slope_is_reported),
          WITH_WORLD(slopes_turn_with_their_cell_in_all_eight_flips),
          WITH_WORLD(an_oversized_tile_grows_up_and_right_from_its_cell),
          WITH_WORLD(tiles_of_any_size_join_exactly),
          WITH_WORLD(chunks_of_an_infinite_map_collide_however_far_out),
          WITH_WORLD(a_small_infinite_map_collides_left_of_and_above_zero),
          WITH_WORLD(a_bare_rectangle_is_solid_and_a_named_one_needs_a_property),
          WITH_WORLD(tile_objects_and_polygons_follow_the_rules_of_tiles),
          WITH_WORLD(only_orthogonal_maps_collide),
          WITH_WORLD(a_map_made_in_code_takes_its_size_from_its_text_and_refuses_nonsense))
