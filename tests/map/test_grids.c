// Where the cells of each orientation lie.
#include "maps.h"

#include <perch/random.h>

#include <math.h>

static const PerchMap *load_grid(const char *attributes) {
    return load(
        perch_path_format("<map tilewidth='32' tileheight='16' " SIZE(4, 6) "%s/>", attributes)
            .text);
}

#define STAGGERED(axis, index) \
    "orientation='staggered' staggeraxis='" axis "' staggerindex='" index "'"
#define HEXAGONAL(axis, index) \
    "orientation='hexagonal' hexsidelength='8' staggeraxis='" axis "' staggerindex='" index "'"

static const struct {
    const char *attributes;
    PerchBox bounds, first, behind; // Of the map, of the cell (0, 0) and of the cell (-1, -3).
} GRIDS[] = {
    {"", {0, 0, 128, 96}, {0, 0, 32, 16}, {-32, -48, 32, 16}},
    {"orientation='isometric'", {0, 0, 160, 80}, {80, 0, 32, 16}, {112, -32, 32, 16}},
    {"orientation='oblique' skewx='4' skewy='-2'",
     {0, -8, 152, 104},
     {0, -2, 36, 18},
     {-44, -48, 36, 18}},
    {STAGGERED("y", "odd"), {0, 0, 144, 56}, {0, 0, 32, 16}, {-16, -24, 32, 16}},
    {STAGGERED("y", "even"), {0, 0, 144, 56}, {16, 0, 32, 16}, {-32, -24, 32, 16}},
    {STAGGERED("x", "odd"), {0, 0, 80, 104}, {0, 0, 32, 16}, {-16, -40, 32, 16}},
    {STAGGERED("x", "even"), {0, 0, 80, 104}, {0, 8, 32, 16}, {-16, -48, 32, 16}},
    {HEXAGONAL("y", "odd"), {0, 0, 144, 76}, {0, 0, 32, 16}, {-16, -36, 32, 16}},
    {HEXAGONAL("y", "even"), {0, 0, 144, 76}, {16, 0, 32, 16}, {-32, -36, 32, 16}},
    {HEXAGONAL("x", "odd"), {0, 0, 92, 104}, {0, 0, 32, 16}, {-20, -40, 32, 16}},
    {HEXAGONAL("x", "even"), {0, 0, 92, 104}, {0, 8, 32, 16}, {-20, -48, 32, 16}},
};

static void assert_same_box(PerchBox box, PerchBox expected) {
    assert_box(box, expected.x, expected.y, expected.width, expected.height);
}

TEST(the_map_and_its_cells_have_their_boxes_also_at_negative_indices) {
    for (int i = 0; i < COUNT(GRIDS); i++) {
        const PerchMap *map = load_grid(GRIDS[i].attributes);
        assert_same_box(map->bounds, GRIDS[i].bounds);
        assert_same_box(perch_map_cell_box(map, 0, 0), GRIDS[i].first);
        assert_same_box(perch_map_cell_box(map, -1, -3), GRIDS[i].behind);
    }
}

// The corners of a cell's outline from its box's corner, clockwise. Some may coincide.
static void outline_of(const PerchMap *map, PerchVec2 corners[6]) {
    static const PerchVec2 SHAPES[][6] = {
        {{0, 0}, {32, 0}, {32, 16}, {0, 16}, {0, 0}, {0, 0}},
        {{16, 0}, {32, 8}, {16, 16}, {0, 8}, {16, 0}, {16, 0}},
        {{0, 2}, {32, 0}, {36, 16}, {4, 18}, {0, 2}, {0, 2}},
        {{16, 0}, {32, 4}, {32, 12}, {16, 16}, {0, 12}, {0, 4}},
        {{12, 0}, {20, 0}, {32, 8}, {20, 16}, {12, 16}, {0, 8}},
    };
    const int shapes[] = {0, 1, 1, 3 + map->stagger_x, 2};
    memcpy(corners, SHAPES[shapes[map->orientation]], sizeof SHAPES[0]);
}

TEST(the_cell_at_a_point_is_the_one_whose_outline_holds_it) {
    PerchRandom random = perch_random_start(1, 0);
    for (int i = 0; i < COUNT(GRIDS); i++) {
        const PerchMap *map = load_grid(GRIDS[i].attributes);
        PerchVec2 corners[6];
        outline_of(map, corners);
        for (int tries = 0; tries < 2000; tries++) {
            PerchVec2 point = {perch_random_float(&random, -200, 200)};
            point.y = perch_random_float(&random, -200, 200);
            PerchRect cell = perch_map_cell_at(map, point);
            PerchBox box = perch_map_cell_box(map, cell.x, cell.y);
            for (int side = 0; side < 6; side++) {
                PerchVec2 from = corners[side];
                PerchVec2 along = perch_vec2_subtract(corners[(side + 1) % 6], from);
                assert_true(along.x * (point.y - box.y - from.y) -
                                along.y * (point.x - box.x - from.x) >
                            -0.01f);
            }
        }
        PerchRect far = perch_map_cell_at(map, (PerchVec2){INFINITY, NAN});
        assert_int_equal(far.width, 1);
    }
}

TEST(tiles_stand_on_their_cells_in_each_orientation) {
    static const char *const MAPS[][2] = {
        {"orientation='isometric'", ".ab.|ijef|kmnh|.op."},
        {"orientation='staggered'", "abef.|cijmn|.klop"},
        {"orientation='staggered' staggeraxis='x' staggerindex='even'", ".ef|abh|cmn|ijp|kl."},
        {"orientation='hexagonal' hexsidelength='2'", "abef.|cdgh.|.ijmn|.klop"},
        {"orientation='oblique' skewx='1'", ".abef.|.cdgh.|..ijmn|..klop"},
        {"orientation='oblique' skewy='1'", "ab..|cdef|ijgh|klmn|..op"},
    };
    for (int i = 0; i < COUNT(MAPS); i++) {
        PerchPath text =
            perch_path_format(TMX(SIZE(2, 2) "%s", LETTERS LAYER("", "1,2,3,4")), MAPS[i][0]);
        assert_picture(load(text.text), MAPS[i][1]);
    }
    assert_refused(TMX(SIZE(1, 1) "orientation='oblique' skewx='4' skewy='1'", ""), "flattens");
}

TEST(an_objects_position_is_projected_with_a_cell_as_high_as_it_is_wide_if_isometric) {
    PerchVec2 point = perch_map_project(load_grid(GRIDS[1].attributes), (PerchVec2){48, 16});
    assert_box((PerchBox){point.x, point.y}, 128, 32, 0, 0);
    point = perch_map_project(load_grid(GRIDS[2].attributes), (PerchVec2){64, 16});
    assert_box((PerchBox){point.x, point.y}, 68, 12, 0, 0);
    point = perch_map_project(load_grid(GRIDS[7].attributes), (PerchVec2){48, 16});
    assert_box((PerchBox){point.x, point.y}, 48, 16, 0, 0);
}

RUN_TESTS(
    WITH_MAPS(the_map_and_its_cells_have_their_boxes_also_at_negative_indices),
    WITH_MAPS(the_cell_at_a_point_is_the_one_whose_outline_holds_it),
    WITH_MAPS(tiles_stand_on_their_cells_in_each_orientation),
    WITH_MAPS(an_objects_position_is_projected_with_a_cell_as_high_as_it_is_wide_if_isometric))
