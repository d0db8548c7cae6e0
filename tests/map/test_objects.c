// Objects: their places and shapes, text, and templates.
#include "maps.h"

static PerchBox box_of(const PerchMap *map, int id) {
    return perch_object_box(map, perch_map_object_by_id(map, id));
}

TEST(every_shape_has_its_kind_and_its_box_in_either_syntax) {
    static const char *const MAPS[] = {
        TMX(SIZE(1, 1),
            OBJECTS("offsetx='100'",
                    "<object id='1' name='door' x='1.5' y='-2.25' width='4' height='6'/>"
                    "<object id='2' x='1' y='2' width='4' height='6'><ellipse/></object>"
                    "<object id='3' x='1' y='2' width='8' height='2'><capsule/></object>"
                    "<object id='4' x='1' y='2'><point/></object>"
                    "<object id='5' x='10' y='10'><polygon points='0,0 4.5,-1 -2,3'/></object>"
                    "<object id='6' x='10' y='10' rotation='90'><polyline points='0,0 "
                    "5,1'/></object>")),
        TMJ("'width': 1, 'height': 1, 'layers': [{'type': 'objectgroup', 'offsetx': 100, "
            "'objects': ["
            "{'id': 1, 'name': 'door', 'x': 1.5, 'y': -2.25, 'width': 4, 'height': 6, 'ellipse': "
            "false},"
            "{'id': 2, 'x': 1, 'y': 2, 'width': 4, 'height': 6, 'ellipse': true},"
            "{'id': 3, 'x': 1, 'y': 2, 'width': 8, 'height': 2, 'capsule': true},"
            "{'id': 4, 'x': 1, 'y': 2, 'point': true},"
            "{'id': 5, 'x': 10, 'y': 10, 'polygon': [{'x': 0, 'y': 0}, {'x': 4.5, 'y': -1}, {'x': "
            "-2, 'y': 3}]},"
            "{'id': 6, 'x': 10, 'y': 10, 'rotation': 90, 'polyline': [{'x': 0, 'y': 0}, {'x': 5, "
            "'y': 1}]}]}]"),
    };
    for (int i = 0; i < COUNT(MAPS); i++) {
        const PerchMap *map = load(MAPS[i]);
        for (int shape = 0; shape <= PERCH_SHAPE_POLYLINE; shape++) {
            assert_int_equal(map->layers->objects[shape].shape, shape);
        }
        assert_box(box_of(map, 1), 101.5f, -2.25f, 4, 6);
        assert_box(box_of(map, 2), 101, 2, 4, 6);
        assert_box(box_of(map, 3), 101, 2, 8, 2);
        assert_box(box_of(map, 4), 101, 2, 0, 0);
        assert_box(box_of(map, 5), 108, 9, 6.5f, 4);
        assert_box(box_of(map, 6), 109, 10, 1, 5);
        assert_near(perch_map_object(map, "door")->position.x, 1.5, 0);
        assert_null(perch_map_object(map, "window"));
        assert_null(perch_map_object_by_id(map, 7));
    }
    assert_refused(TMX(SIZE(1, 1), OBJECTS("", "<object><polygon points='0,0 1'/></object>")),
                   "must be \"x,y\"");
}

TEST(rotation_is_clockwise_about_the_objects_position) {
    const PerchMap *map = load(
        TMX(SIZE(1, 1),
            LETTERS OBJECTS("", "<object id='1' x='10' y='10' width='4' height='2' rotation='30'/>"
                                "<object id='2' gid='1' x='1' y='1' rotation='90'/>")));
    assert_box(box_of(map, 1), 9, 10, 4.4641f, 3.7321f);
    assert_picture(map, "...|.ca|.db");
}

TEST(a_tile_object_is_placed_by_its_alignment_and_scaled_by_its_size) {
    static const char *const NAMES[] = {"topleft", "top",        "topright", "left",       "center",
                                        "right",   "bottomleft", "bottom",   "bottomright"};
    for (int i = 0; i < COUNT(NAMES); i++) {
        int row = i / 3;
        const PerchMap *map = load(
            perch_path_format(
                TMX(SIZE(1, 1),
                    SHEET("firstgid='1' objectalignment='%s'", "")
                        OBJECTS("", "<object id='1' gid='1' x='10' y='20' width='4' height='8'/>")),
                NAMES[i])
                .text);
        assert_box(box_of(map, 1), (float)(10 - i % 3 * 2), (float)(20 - row * 4), 4, 8);
    }
    assert_picture(
        load(TMX(SIZE(1, 1),
                 LETTERS OBJECTS("", "<object gid='1' x='1' y='2' width='4' height='2'/>"))),
        ".aabb|.ccdd");
}

TEST(on_an_isometric_map_a_tile_stands_on_its_bottom_centre_and_a_box_lies_flat) {
    const PerchMap *map = load("<map orientation='isometric' tilewidth='32' tileheight='16' " SIZE(
        2, 2) ">" LETTERS OBJECTS("",
                                  "<object id='1' gid='1' x='32' y='16' width='6' height='10'/>"
                                  "<object id='2' x='16' y='0' width='16' height='16'/>") "</map>");
    assert_box(box_of(map, 1), 45, 14, 6, 10);
    assert_box(box_of(map, 2), 32, 8, 32, 16);
}

TEST(an_objects_gid_carries_flips) {
    const PerchMap *map = load(
        TMX(SIZE(1, 1),
            LETTERS OBJECTS(
                "", "<object gid='2147483649' y='2'/>"
                    "<object gid='3221225474' x='2' y='2'/><object gid='3' y='2' visible='0'/>")));
    assert_int_equal(map->layers->objects->cell, PERCH_FLIP_X | 1);
    assert_picture(map, "bahg|dcfe");
}

#define PILE "<object gid='1' y='3'/><object gid='2' y='2'/><object gid='3' x='1' y='2'/>"

TEST(objects_are_stacked_by_y_with_ties_in_file_order_or_else_by_index) {
    assert_picture(load(TMX(SIZE(1, 1), LETTERS OBJECTS("", PILE))), "eij|abl|cd.");
    assert_picture(load(TMX(SIZE(1, 1), LETTERS OBJECTS("draworder='index'", PILE))),
                   "eij|gkl|cd.");
}

TEST(a_class_is_spelt_type_or_class_on_objects_and_tiles) {
    const PerchMap *map = load(TMX(
        SIZE(1, 1) "class='level'",
        SHEET("firstgid='1' class='set'", "<tile id='0' type='coin'/><tile id='1' class='gem'/>")
            OBJECTS("class='things'", "<object type='a'/><object class='b'/><object gid='1'/>"
                                      "<object gid='2' type=''/><object gid='2' type='c'/>")));
    static const char *const CLASSES[] = {"a", "b", "coin", "gem", "c"};
    for (int i = 0; i < COUNT(CLASSES); i++) {
        assert_string_equal(map->layers->objects[i].class_name, CLASSES[i]);
    }
    assert_string_equal(map->class_name, "level");
    assert_string_equal(map->tilesets->class_name, "set");
    assert_string_equal(map->layers->class_name, "things");
}

TEST(an_instance_holds_only_what_differs_from_its_template) {
    write_text("a.tx",
               "<template><object name='pool' type='water' width='4' height='2' rotation='90'>"
               "<ellipse/></object></template>");
    write_text("b.tj",
               "{'type': 'template', 'object': {'visible': false, 'polygon': [{'x': 1, 'y': 2}]}}");
    const PerchMap *map = load(TMX(
        SIZE(1, 1),
        OBJECTS("", "<object id='1' template='a.tx' x='5'/>"
                    "<object id='2' template='a.tx' name='pond' rotation='0' width='8' height='6'/>"
                    "<object id='3' template='a.tx' x='5' width='0' height='0'/><object id='4' "
                    "template='b.tj'/>")));
    const PerchObject *objects = map->layers->objects;
    assert_int_equal(objects[1].shape, PERCH_SHAPE_ELLIPSE);
    assert_string_equal(objects[0].name, "pool");
    assert_string_equal(objects[1].name, "pond");
    assert_string_equal(objects[1].class_name, "water");
    assert_box(box_of(map, 1), 3, 0, 2, 4);
    assert_box(box_of(map, 2), 0, 0, 8, 6);
    assert_box(box_of(map, 3), 3, 0, 2, 4);
    assert_box(box_of(map, 4), 1, 2, 0, 0);
    assert_false(objects[3].visible);
    load_warned(TMX(SIZE(1, 1), OBJECTS("", "<object template='c.tx'/>")),
                "template \"c.tx\" is missing");
}

TEST(a_templates_gid_counts_from_its_own_tileset_and_an_instances_from_the_maps) {
    write_picture("sets/big.png", "ABEF|CDGH");
    write_text("sets/big.tsx",
               "<tileset tilewidth='2' tileheight='2'><image source='big.png'/></tileset>");
    write_text(
        "sets/a.tx",
        "<template><tileset firstgid='1' source='big.tsx'/><object gid='2147483650'/></template>");
#define INSTANCES \
    OBJECTS(      \
        "",       \
        "<object template='sets/a.tx' y='2'/><object template='sets/a.tx' gid='2' x='2' y='2'/>")
    const PerchMap *map =
        load(TMX(SIZE(1, 1), LETTERS "<tileset firstgid='7' source='sets/big.tsx'/>" INSTANCES));
    assert_picture(map, "FEef|HGgh");
    assert_int_equal(map->layers->objects->cell, PERCH_FLIP_X | 8);
    assert_picture(load(TMX(SIZE(1, 1), LETTERS INSTANCES)), "FEef|HGgh");
}

TEST(text_has_its_style_in_either_syntax) {
    static const char *const MAPS[] = {
        TMX(SIZE(1, 1),
            OBJECTS("", "<object><text fontfamily='Serif' pixelsize='9' wrap='1' color='#ff0000' "
                        "bold='1' underline='1' halign='right' valign='center'>a "
                        "&amp;\nb</text></object>")),
        TMJ("'width': 1, 'height': 1, 'layers': [{'type': 'objectgroup', 'objects': [{'text': {"
            "'fontfamily': 'Serif', 'pixelsize': 9, 'wrap': true, 'color': '#ff0000', 'bold': true,"
            "'underline': true, 'halign': 'right', 'valign': 'center', 'text': 'a &\\nb'}}]}]"),
    };
    for (int i = 0; i < COUNT(MAPS); i++) {
        const PerchObject *object = load(MAPS[i])->layers->objects;
        const PerchLabel *label = object->label;
        assert_int_equal(object->shape, PERCH_SHAPE_TEXT);
        assert_string_equal(label->text, "a &\nb");
        assert_string_equal(label->font_family, "Serif");
        assert_int_equal(label->pixel_size, 9);
        assert_int_equal(color_bits(label->color), 0xff0000ff);
        assert_int_equal(label->align, PERCH_ALIGN_RIGHT);
        assert_near(label->vertical_share, 0.5, 0);
        assert_true(label->wrap && label->bold && label->underline && !label->italic &&
                    !label->strikeout);
    }
}

// The pixels that a map's drawing touches, on a canvas of 100x100.
static PerchEdges ink_of(const char *text, bool outlines) {
    PerchCanvas *canvas = fresh_canvas(100, 100, (PerchCamera){0});
    PerchEdges ink = {100, 100, 0, 0};
    perch_draw_map(canvas, load(text), &(PerchMapLook){.outlines = outlines});
    for (int i = 0; i < 100 * 100; i++) {
        if (canvas->image->pixels[i]) {
            ink = (PerchEdges){perch_int_min(ink.left, i % 100), perch_int_min(ink.top, i / 100),
                               perch_int_max(ink.right, i % 100 + 1), i / 100 + 1};
        }
    }
    return ink;
}

#define TEXT(outer, inner, text)                                                      \
    TMX(SIZE(1, 1), OBJECTS("", "<object x='10' y='10' width='80' height='80' " outer \
                                "><text pixelsize='8' " inner ">" text "</text></object>"))

TEST(text_is_drawn_aligned_and_wrapped_in_its_box) {
    PerchEdges ink = ink_of(TEXT("", "", "Hi"), false);
    assert_in_range(ink.left, 10, 12);
    assert_in_range(ink.bottom, 14, 24);
    ink = ink_of(TEXT("", "halign='right' valign='bottom'", "Hi"), false);
    assert_in_range(ink.right, 87, 90);
    assert_in_range(ink.bottom, 84, 90);
    ink = ink_of(TEXT("", "wrap='1'", "many many many many words"), false);
    assert_in_range(ink.right, 40, 90);
    assert_in_range(ink.bottom, 25, 60);
}

TEST(letters_beyond_the_pixel_font_come_from_the_file_in_the_font_property) {
    const PerchMap *map = load(TMX(
        SIZE(1, 1), PROPERTIES("<property name='font' type='file' value='" CHINESE_FONT "'/>")
                        OBJECTS("", "<object><text pixelsize='40'>\xe4\xb8\x80</text></object>")));
    const PerchImage *image = map->layers->objects->label->image;
    int widest = 0; // The character is one level stroke.
    int rows = 0;
    for (int y = 0; y < image->height; y++) {
        int width = 0;
        for (int x = 0; x < image->width; x++) {
            width += *perch_image_at(image, x, y) != 0;
        }
        widest = perch_int_max(widest, width);
        rows += width > 0;
    }
    assert_in_range(widest, 28, 42);
    assert_in_range(rows, 1, 6);
}

TEST(shapes_are_drawn_only_on_request) {
    const char *text =
        TMX(SIZE(1, 1), OBJECTS("", "<object x='10' y='20' width='30' height='40'/>"));
    PerchEdges ink = ink_of(text, true);
    assert_true(ink.left == 10 && ink.top == 20 && ink.right == 41 && ink.bottom == 62);
    assert_true(perch_edges_empty(ink_of(text, false)));
}

TEST(a_font_that_is_named_as_text_is_also_looked_for_in_the_folders_above) {
    write_text("fonts/a.ttf", "no font");
    write_text("levels/map",
               TMX(SIZE(1, 1), PROPERTIES("<property name='font' value='fonts/a.ttf'/>")
                                   OBJECTS("", "<object><text>A</text></object>")));
    load_file("levels/map");
    assert_contains(take_warnings(), "/fonts/a.ttf\" is of no use");
}

RUN_TESTS(WITH_MAPS(a_font_that_is_named_as_text_is_also_looked_for_in_the_folders_above),
          WITH_MAPS(every_shape_has_its_kind_and_its_box_in_either_syntax),
          WITH_MAPS(rotation_is_clockwise_about_the_objects_position),
          WITH_MAPS(a_tile_object_is_placed_by_its_alignment_and_scaled_by_its_size),
          WITH_MAPS(on_an_isometric_map_a_tile_stands_on_its_bottom_centre_and_a_box_lies_flat),
          WITH_MAPS(an_objects_gid_carries_flips),
          WITH_MAPS(objects_are_stacked_by_y_with_ties_in_file_order_or_else_by_index),
          WITH_MAPS(a_class_is_spelt_type_or_class_on_objects_and_tiles),
          WITH_MAPS(an_instance_holds_only_what_differs_from_its_template),
          WITH_MAPS(a_templates_gid_counts_from_its_own_tileset_and_an_instances_from_the_maps),
          WITH_MAPS(text_has_its_style_in_either_syntax),
          WITH_MAPS(text_is_drawn_aligned_and_wrapped_in_its_box),
          WITH_MAPS(letters_beyond_the_pixel_font_come_from_the_file_in_the_font_property),
          WITH_MAPS(shapes_are_drawn_only_on_request))
