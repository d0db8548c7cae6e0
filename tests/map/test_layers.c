// Layers: their order, what groups pass down, and how each look is drawn.
#include "maps.h"

#include <stdio.h>
#include <string.h>

#define IMAGE(attributes, file) "<imagelayer " attributes "><image source='" file "'/></imagelayer>"
#define GROUP(attributes, inside) "<group " attributes ">" inside "</group>"

TEST(layers_of_every_kind_are_drawn_in_file_order_into_groups) {
    write_picture("bar.png", "XXXXXX");
    const PerchMap *map =
        load(TMX(SIZE(4, 1), LETTERS LAYER("name='twin'", "1,1,1,1")
                                 GROUP("name='outer'",
                                       IMAGE("", "bar.png")
                                           GROUP("", OBJECTS("", "<object gid='2' x='1' y='2'/>")))
                                     LAYER("name='twin'", "3,0,0,0")));
    assert_picture(map, "ijfXXXab|klhdcdcd");
    assert_ptr_equal(perch_map_layer(map, "twin"), map->layers);
    assert_null(perch_map_layer(map, "Twin"));
    assert_view(map, 0, 0, &(PerchMapLook){.no_objects = true}, "ijXXXXab");

    const PerchLayer *outer = perch_map_layer(map, "outer");
    PerchCanvas *canvas = fresh_canvas(8, 2, (PerchCamera){0});
    assert_int_equal(outer->inner_count, 3);
    assert_ptr_equal(outer[3].group->group, outer);
    perch_draw_layer(canvas, map, outer, NULL);
    assert_canvas(canvas, "XefXXX..|.gh.....");
}

TEST(groups_add_offsets_and_multiply_opacity_tint_and_parallax) {
    static const char *const MAPS[] = {
        TMX(SIZE(1, 1), GROUP("offsetx='1.5' offsety='-4' opacity='0.5' tintcolor='#80ff8000' "
                              "parallaxx='0.5' visible='0'",
                              OBJECTS("offsetx='-0.25' opacity='0.5' "
                                      "tintcolor='#808080' parallaxx='3' parallaxy='2'",
                                      ""))),
        TMJ("'width': 1, 'height': 1, 'layers': [{'type': 'group', 'offsetx': 1.5, 'offsety': -4,"
            "'opacity': 0.5, 'tintcolor': '#80ff8000', 'parallaxx': 0.5, 'visible': false, "
            "'layers':"
            "[{'type': 'objectgroup', 'offsetx': -0.25, 'opacity': 0.5, 'tintcolor': '#808080',"
            "'parallaxx': 3, 'parallaxy': 2, 'visible': true}]}]"),
    };
    for (int i = 0; i < COUNT(MAPS); i++) {
        const PerchLayer *layer = &load(MAPS[i])->layers[1];
        assert_false(layer->visible);
        assert_near(layer->opacity, 0.25, 0);
        assert_int_equal(color_bits(layer->tint), 0x80400080);
        assert_box(
            (PerchBox){layer->offset.x, layer->offset.y, layer->parallax.x, layer->parallax.y},
            1.25f, -4, 1.5f, 2);
    }
    assert_picture(load(TMX(SIZE(1, 1), LETTERS GROUP("visible='0'", LAYER("", "1")))), "..|..");
}

TEST(absent_attributes_have_defaults_and_unknown_ones_are_passed_over) {
    const PerchMap *map =
        load(TMX(SIZE(1, 1) "version='9.9' novel='1' hexsidelength='-1'",
                 "<editorsettings><export target='a'/></editorsettings><novel>" LAYER(
                     "", "2") "</novel>" LETTERS
                              "<layer novel='1'><novel/><data encoding='csv'>1</data></layer>"));
    assert_int_equal(map->layer_count, 1);
    assert_near(map->layers->parallax.y, 1, 0);
    assert_picture(map, "ab|cd");
}

TEST(a_json_layer_of_an_unknown_type_is_not_left_out_in_silence) {
    const PerchMap *map =
        load_warned(TMJ("'width': 1, 'height': 1, 'layers': [{'type': 'ObjectGroup'},"
                        "{'name': 'a', 'type': 'tiles', 'data': [1]}]"),
                    "layer \"a\": its type \"tiles\" is unknown");
    assert_int_equal(map->layer_count, 1);
}

static PerchPixel first_pixel(const char *layers) {
    const PerchMap *map = load(perch_path_format(TMX(SIZE(1, 1), LETTERS "%s"), layers).text);
    PerchCanvas *canvas = fresh_canvas(1, 1, (PerchCamera){0});
    perch_draw_map(canvas, map, NULL);
    return canvas->image->pixels[0];
}

TEST(a_tint_multiplies_the_colour_and_opacity_of_tiles_objects_and_images) {
    // The letter a is #614020.
    assert_int_equal(first_pixel(LAYER("tintcolor='#ff8000'", "1")), 0xff002061);
    assert_int_equal(first_pixel(IMAGE("tintcolor='#80ff8000'", "letters.png")), 0x80001031);
    assert_int_equal(
        first_pixel(OBJECTS("tintcolor='#ff8000'", "<object gid='1' y='2' opacity='0.5'/>")),
        0x80001031);
    assert_int_equal(first_pixel(LAYER("opacity='0.25'", "1")), 0x3f081018);
    load_warned(TMX(SIZE(1, 1), OBJECTS("tintcolor='ff8000'", "")), "has no #");
}

TEST(each_blend_mode_has_its_name_and_is_drawn) {
    static const char *const NAMES[] = {"normal",     "add",        "multiply",   "screen",
                                        "overlay",    "darken",     "lighten",    "color-dodge",
                                        "color-burn", "hard-light", "soft-light", "difference",
                                        "exclusion"};
    for (int i = 0; i < COUNT(NAMES); i++) {
        PerchPath text = perch_path_format(TMX(SIZE(1, 1), OBJECTS("mode='%s'", "")), NAMES[i]);
        assert_int_equal(load(text.text)->layers->blend, i);
    }
    assert_int_equal(first_pixel(LAYER("", "1") LAYER("mode='add'", "1")), 0xff4080c2);
    assert_int_equal(first_pixel(LAYER("", "2") IMAGE("mode='difference'", "letters.png")),
                     0xff000004);
    assert_int_equal(
        first_pixel(LAYER("", "1") OBJECTS("mode='multiply'", "<object gid='1' y='2'/>")),
        0xff041025);
}

TEST(parallax_is_measured_from_the_centre_of_the_view) {
    const PerchMap *map = load(TMX(SIZE(1, 1) "parallaxoriginx='2' parallaxoriginy='1'",
                                   LETTERS LAYER("parallaxx='0.5' parallaxy='0'", "1")));
    assert_view(map, 0, 0, NULL, "ab..|cd..");
    assert_view(map, -4, 50, NULL, "..ab|..cd");
    assert_view(map, 0, 0, NULL, ".ab.....|.cd.....");
    assert_view(map, -1, 0, &(PerchMapLook){.no_parallax = true}, ".ab.....|.cd.....");
    PerchCanvas *canvas = fresh_canvas(8, 4, (PerchCamera){{-2, 50}, 2});
    perch_draw_map(canvas, map, NULL);
    assert_canvas(canvas, "..aabb..|..aabb..|..ccdd..|..ccdd..");
}

TEST(an_image_layer_repeats_both_ways_along_either_axis_or_has_no_image) {
    write_picture("one.png", "AB|CD");
    assert_view(load(TMX(SIZE(1, 1), IMAGE("repeatx='1' offsetx='1'", "one.png"))), -100, -1, NULL,
                ".....|BABAB|DCDCD|.....");
    assert_view(load(TMJ("'width': 1, 'height': 1, 'layers': [{'type': 'imagelayer', 'image': ''},"
                         "{'type': 'imagelayer', 'image': 'one.png', 'repeaty': true}]")),
                -1, 1001, NULL, ".CD.|.AB.|.CD.");
    assert_picture(load(TMX(SIZE(1, 1), "<imagelayer/>" IMAGE("x='2' y='1'", "one.png"))),
                   "....|..AB");
}

TEST(the_render_order_stacks_tiles_without_moving_cells) {
    static const char *const ORDERS[][2] = {
        {"right-down", "D"}, {"right-up", "B"}, {"left-down", "C"}, {"left-up", "A"}};
    write_picture("big.png", "AAABBBCCCDDD|AAABBBCCCDDD|AAABBBCCCDDD");
    for (int i = 0; i < COUNT(ORDERS); i++) {
        const PerchMap *map =
            load(perch_path_format(TMX(SIZE(2, 2) "renderorder='%s'",
                                       "<tileset firstgid='1' tilewidth='3' tileheight='3'><image "
                                       "source='big.png'/></tileset>" LAYER("", "1,2,3,4")),
                                   ORDERS[i][0])
                     .text);
        assert_view(map, 2, 1, NULL, ORDERS[i][1]);
        assert_int_equal(perch_layer_cell(map->layers, 0, 0), 1);
    }
}

// Drawing takes a row a stretch at a time, and remembers tiles by the low bits of their ids.
TEST(a_long_row_of_overlapping_tiles_is_stacked_in_either_direction) {
    enum { COLUMNS = 150 };
    static const char *const CELLS[] = {"0,", "1,", "65,", "2147483649,"};
    static const char *const PIXELS[] = {"", "ABC", "DEF", "CBA"};
    write_picture("one.png", "ABC");
    write_picture("two.png", "DEF");
    int kinds[COLUMNS];
    char cells[COLUMNS * 12];
    int length = 0;
    for (int i = 0; i < COLUMNS; i++) {
        kinds[i] = i % 11 == 5 || (i > 90 && i < 120) ? 0 : 1 + i % 3;
        length += sprintf(cells + length, "%s", CELLS[kinds[i]]);
    }
    cells[length - 1] = '\0';
    for (int leftward = 0; leftward < 2; leftward++) {
        char row[2 * COLUMNS + 2] = {0};
        memset(row, '.', sizeof row - 1);
        for (int i = 0; i < COLUMNS; i++) {
            int column = leftward ? COLUMNS - 1 - i : i;
            memcpy(&row[2 * column], PIXELS[kinds[column]], kinds[column] ? 3 : 0);
        }
        PerchPath text = perch_path_format(
            TMX(SIZE(150, 1) "renderorder='%s'",
                "<tileset firstgid='1' tilewidth='3' tileheight='1'><image source='one.png'/>"
                "</tileset><tileset firstgid='65' tilewidth='3' tileheight='1'><image "
                "source='two.png'/></tileset>" LAYER("", "%s")),
            leftward ? "left-down" : "right-down", cells);
        assert_view(load(text.text), 0, 1, NULL, row);
    }
}

RUN_TESTS(WITH_MAPS(a_json_layer_of_an_unknown_type_is_not_left_out_in_silence),
          WITH_MAPS(layers_of_every_kind_are_drawn_in_file_order_into_groups),
          WITH_MAPS(groups_add_offsets_and_multiply_opacity_tint_and_parallax),
          WITH_MAPS(absent_attributes_have_defaults_and_unknown_ones_are_passed_over),
          WITH_MAPS(a_tint_multiplies_the_colour_and_opacity_of_tiles_objects_and_images),
          WITH_MAPS(each_blend_mode_has_its_name_and_is_drawn),
          WITH_MAPS(parallax_is_measured_from_the_centre_of_the_view),
          WITH_MAPS(an_image_layer_repeats_both_ways_along_either_axis_or_has_no_image),
          WITH_MAPS(the_render_order_stacks_tiles_without_moving_cells),
          WITH_MAPS(a_long_row_of_overlapping_tiles_is_stacked_in_either_direction))
