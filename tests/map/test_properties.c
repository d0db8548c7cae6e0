// Custom properties: their types, and where each value comes from.
#include "maps.h"

static const PerchProperty *typed(PerchProperties properties, const char *name,
                                  PerchPropertyType type) {
    const PerchProperty *property = perch_property(properties, name);
    assert_non_null(property);
    assert_int_equal(property->type, type);
    return property;
}

static void assert_number(PerchProperties properties, const char *name, double number) {
    assert_near(perch_property_number(properties, name, -999), number, 0);
}

TEST(every_plain_type_has_its_value_in_xml_json_and_the_old_keyed_json) {
    static const char *const MAPS[] = {
        TMX(SIZE(1, 1),
            PROPERTIES(
                "<property name='plain' value='7'/><property name='lines'>a &lt;\n b</property>"
                "<property name='int' type='int' value='-2147483648'/><property name='float' "
                "type='float' value='1e-3'/>"
                "<property name='bool' type='bool' value='true'/><property name='color' "
                "type='color' value='#80112233'/>"
                "<property name='unset' type='color' value=''/><property name='file' type='file' "
                "value='../letters.png'/>"
                "<property name='object' type='object' value='9'/><property name='none' "
                "type='object' value='0'/>") OBJECTS("", "<object id='9'/>")),
        TMJ("'width': 1, 'height': 1, 'properties': [{'name': 'plain', 'value': '7'},"
            "{'name': 'lines', 'type': 'string', 'value': 'a <\\n b'},"
            "{'name': 'int', 'type': 'int', 'value': -2147483648}, {'name': 'float', 'type': "
            "'float', 'value': 0.001},"
            "{'name': 'bool', 'type': 'bool', 'value': true}, {'name': 'color', 'type': 'color', "
            "'value': '#80112233'},"
            "{'name': 'unset', 'type': 'color', 'value': ''}, {'name': 'file', 'type': 'file', "
            "'value': '../letters.png'},"
            "{'name': 'object', 'type': 'object', 'value': 9}, {'name': 'none', 'type': 'object', "
            "'value': 0}],"
            "'layers': [{'type': 'objectgroup', 'objects': [{'id': 9}]}]"),
        TMJ("'version': 1, 'width': 1, 'height': 1, 'properties': {'plain': '7', 'lines': 'a <\\n "
            "b',"
            "'int': -2147483648, 'float': 0.001, 'bool': true, 'color': '#80112233', 'unset': '',"
            "'file': '../letters.png', 'object': 9, 'none': 0}, 'propertytypes': {'color': 'color',"
            "'unset': 'color', 'file': 'file', 'object': 'object', 'none': 'object'},"
            "'layers': [{'type': 'objectgroup', 'objects': [{'id': 9}]}]"),
    };
    for (int i = 0; i < COUNT(MAPS); i++) {
        write_text("maps/map", MAPS[i]);
        PerchProperties all = load_file("maps/map")->properties;
        assert_string_equal(take_warnings(), "");
        assert_int_equal(all.count, 10);
        assert_string_equal(typed(all, "plain", PERCH_PROPERTY_STRING)->text, "7");
        assert_string_equal(typed(all, "lines", PERCH_PROPERTY_STRING)->text, "a <\n b");
        assert_near(typed(all, "int", PERCH_PROPERTY_INT)->number, INT32_MIN, 0);
        assert_near(typed(all, "float", PERCH_PROPERTY_FLOAT)->number, 0.001, 0);
        assert_near(typed(all, "bool", PERCH_PROPERTY_BOOL)->number, 1, 0);
        assert_int_equal(color_bits(typed(all, "color", PERCH_PROPERTY_COLOR)->color), 0x11223380);
        assert_int_equal(color_bits(typed(all, "unset", PERCH_PROPERTY_COLOR)->color), 0);
        assert_string_equal(typed(all, "file", PERCH_PROPERTY_FILE)->text, "letters.png");
        assert_near(typed(all, "object", PERCH_PROPERTY_OBJECT)->number, 9, 0);
        assert_near(typed(all, "none", PERCH_PROPERTY_OBJECT)->number, 0, 0);
    }
}

TEST(the_getters_read_what_was_typed_into_strings_and_else_fall_back) {
    PerchProperties all =
        load(TMX(SIZE(1, 1),
                 PROPERTIES("<property name='Speed' value=' 2,5'/>"
                            "<property name='on' value='Yes'/><property name='word' "
                            "value='fast'/><property name='empty' value=''/>"
                            "<property name='a' value='1'/><property name='A' value='2'/>")))
            ->properties;
    assert_number(all, "speed", 2.5);
    assert_number(all, "word", -999);
    assert_number(all, "a", 1);
    assert_number(all, "A", 2);
    assert_true(perch_property_bool(all, "on", false));
    assert_true(perch_property_bool(all, "word", true));
    assert_false(perch_property_bool(all, "absent", false));
    assert_string_equal(perch_property_text(all, "word", "slow"), "fast");
    assert_string_equal(perch_property_text(all, "empty", "slow"), "slow");
}

TEST(a_value_that_is_not_of_its_type_is_refused_and_an_unknown_type_is_a_string) {
    assert_refused(TMX(SIZE(1, 1), PROPERTIES("<property name='n' type='int' value='x'/>")),
                   "\"n\" is no number");
    assert_refused(TMX(SIZE(1, 1), PROPERTIES("<property name='c' type='color' value='#12'/>")),
                   "\"c\" is no colour");
    const PerchMap *map =
        load_warned(TMX(SIZE(1, 1), PROPERTIES("<property name='v' type='vector' value='1,2'/>")),
                    "unknown type \"vector\"");
    assert_string_equal(typed(map->properties, "v", PERCH_PROPERTY_STRING)->text, "1,2");
}

TEST(lists_keep_their_order_and_nest_and_mix_types) {
    static const char *const MAPS[] = {
        TMX(SIZE(1, 1),
            PROPERTIES(
                "<property name='all' type='list'><item value='z'/><item type='int' value='3'/>"
                "<item type='list'><item type='color' value='#ff0000'/></item>"
                "<item type='class' propertytype='Pair'>" PROPERTIES(
                    "<property name='a' type='bool' value='true'/>") "</item></property>")),
        TMJ("'width': 1, 'height': 1, 'properties': [{'name': 'all', 'type': 'list', 'value': ["
            "{'type': 'string', 'value': 'z'}, {'type': 'int', 'value': 3},"
            "{'type': 'list', 'value': [{'type': 'color', 'value': '#ff0000'}]},"
            "{'type': 'class', 'propertytype': 'Pair', 'value': {'a': true}}]}]"),
    };
    for (int i = 0; i < COUNT(MAPS); i++) {
        PerchProperties list =
            typed(load(MAPS[i])->properties, "all", PERCH_PROPERTY_LIST)->members;
        assert_int_equal(list.count, 4);
        assert_string_equal(list.items[0].text, "z");
        assert_near(list.items[1].number, 3, 0);
        assert_int_equal(color_bits(list.items[2].members.items[0].color), 0xff0000ff);
        assert_string_equal(list.items[3].type_name, "Pair");
        assert_true(perch_property_bool(list.items[3].members, "a", false));
    }
}

static const char PROJECT[] =
    "{'propertyTypes': ["
    "{'name': 'Way', 'type': 'enum', 'storageType': 'string', 'values': ['up', 'down', 'left']},"
    "{'name': 'Sides', 'type': 'enum', 'storageType': 'int', 'valuesAsFlags': true, 'values': "
    "['n', 'e', 's']},"
    "{'name': 'Pair', 'type': 'class', 'members': [{'name': 'x', 'type': 'float', 'value': 1},"
    " {'name': 'y', 'type': 'float', 'value': 2}]},"
    "{'name': 'Foe', 'type': 'class', 'members': [{'name': 'health', 'type': 'int', 'value': 5},"
    " {'name': 'hue', 'type': 'color', 'value': '#ff00ff00'}, {'name': 'data', 'type': 'int', "
    "'value': 0},"
    " {'name': 'way', 'type': 'string', 'propertyType': 'Way', 'value': 'up'},"
    " {'name': 'home', 'type': 'class', 'propertyType': 'Pair', 'value': {'x': 10}}]},"
    "{'name': 'Level', 'type': 'class', 'useAs': ['map'], 'members': [{'name': 'time', 'type': "
    "'int', 'value': 60}]}]}";

TEST(a_class_value_gets_its_unset_members_and_their_types_from_a_project_above) {
    static const char *const MAPS[] = {
        TMX(SIZE(1, 1),
            PROPERTIES("<property name='boss' type='class' propertytype='Foe'>" PROPERTIES(
                "<property name='hue' type='color' value='#0000ff'/>"
                "<property name='way' propertytype='Way' value='left'/>"
                "<property name='home' type='class' propertytype='Pair'>" PROPERTIES(
                    "<property name='y' type='float' value='20'/>") "</property>") "</property>")),
        TMJ("'width': 1, 'height': 1, 'properties': [{'name': 'boss', 'type': 'class', "
            "'propertytype': 'Foe',"
            "'value': {'hue': '#0000ff', 'way': 'left', 'home': {'y': 20}}}]"),
    };
    write_text("game.tiled-project", PROJECT);
    for (int i = 0; i < COUNT(MAPS); i++) {
        write_text("maps/deep/map", MAPS[i]);
        PerchProperties boss =
            typed(load_file("maps/deep/map")->properties, "boss", PERCH_PROPERTY_CLASS)->members;
        PerchProperties home = typed(boss, "home", PERCH_PROPERTY_CLASS)->members;
        assert_true(typed(boss, "health", PERCH_PROPERTY_INT)->is_default);
        assert_number(boss, "health", 5);
        assert_int_equal(color_bits(typed(boss, "hue", PERCH_PROPERTY_COLOR)->color), 0x0000ffff);
        assert_near(typed(boss, "way", PERCH_PROPERTY_STRING)->number, 2, 0);
        assert_number(home, "x", 10);
        assert_near(typed(home, "y", PERCH_PROPERTY_FLOAT)->number, 20, 0);
    }
}

TEST(an_enum_has_both_its_names_and_its_number_however_it_is_stored) {
    write_text("game.tiled-project", PROJECT);
    PerchProperties all =
        load(TMX(SIZE(1, 1),
                 PROPERTIES("<property name='a' propertytype='Way' value='down'/><property "
                            "name='b' type='int' propertytype='Way' value='1'/>"
                            "<property name='c' propertytype='Sides' value='n,s'/><property "
                            "name='d' type='int' propertytype='Sides' value='5'/>")))
            ->properties;
    for (int i = 0; i < 4; i++) {
        assert_string_equal(all.items[i].text, i < 2 ? "down" : "n,s");
        assert_near(all.items[i].number, i < 2 ? 1 : 5, 0);
    }
}

#define NUMBER(name, value) "<property name='" name "' type='int' value='" #value "'/>"

TEST(an_objects_own_value_wins_over_its_templates_its_tiles_and_its_classs) {
    write_text("game.tiled-project", PROJECT);
    write_text("a.tsx", SHEET("", "<tile id='0' type='Foe'>" PROPERTIES(NUMBER("own", 1) NUMBER(
                                      "template", 1) NUMBER("data", 1)) "</tile>"));
    write_text("a.tx",
               "<template><tileset firstgid='1' source='a.tsx'/><object gid='1'>" PROPERTIES(
                   NUMBER("own", 2) NUMBER("template", 2)) "</object></template>");
    const PerchMap *map = load(
        TMX(SIZE(1, 1),
            "<tileset firstgid='1' source='a.tsx'/>" OBJECTS(
                "", "<object template='a.tx'>" PROPERTIES(NUMBER(
                        "own", 3)) "</object>"
                                   "<object gid='1'>" PROPERTIES(NUMBER("own", 4) NUMBER(
                                       "Health", 4)) "</object><object gid='1' type='Pair'/>")));
    const PerchObject *objects = map->layers->objects;
    assert_number(objects[0].properties, "own", 3);
    assert_number(objects[0].properties, "template", 2);
    assert_number(objects[0].properties, "data", 1);
    assert_number(objects[0].properties, "health", 5);
    assert_number(objects[1].properties, "own", 4);
    assert_number(objects[1].properties, "health", 4);
    assert_number(perch_map_tile(map, 1)->properties, "own", 1);
    assert_number(objects[2].properties, "x", 1);
    assert_number(objects[2].properties, "data", 1);
    assert_null(perch_property(objects[2].properties, "health"));
}

TEST(maps_layers_and_tilesets_get_the_defaults_of_a_class_that_they_may_use) {
    write_text("game.tiled-project", PROJECT);
    const PerchMap *map =
        load(TMX(SIZE(1, 1) "class='Level'",
                 SHEET("firstgid='1' class='Pair'", "")
                     OBJECTS("class='Pair'", PROPERTIES(NUMBER("x", 7)) "<object type='Level'/>")));
    assert_number(map->properties, "time", 60);
    assert_number(map->tilesets->properties, "y", 2);
    assert_number(map->layers->properties, "x", 7);
    assert_number(map->layers->properties, "y", 2);
    assert_int_equal(map->layers->objects->properties.count, 0);
}

TEST(the_nearest_project_counts_with_its_older_object_types_file) {
    write_text("game.tiled-project", PROJECT);
    write_text("sub/other.tiled-project", "{'objectTypesFile': 'types.xml'}");
    write_text("sub/types.xml",
               "<objecttypes><objecttype name='Foe'>"
               "<property name='health' type='int' default='8'/></objecttype></objecttypes>");
    write_text("sub/map", TMX(SIZE(1, 1), OBJECTS("", "<object type='Foe'/>")));
    PerchProperties all = load_file("sub/map")->layers->objects->properties;
    assert_int_equal(all.count, 1);
    assert_number(all, "health", 8);
}

TEST(a_class_that_contains_itself_is_refused) {
    write_text("game.tiled-project",
               "{'propertyTypes': [{'name': 'Knot', 'type': 'class', 'members': ["
               "{'name': 'again', 'type': 'class', 'propertyType': 'Knot', 'value': {}}]}]}");
    assert_refused(TMX(SIZE(1, 1) "class='Knot'", ""), "the class \"Knot\" contains itself");
}

TEST(old_json_files_tiles_and_their_properties_by_id) {
    const PerchMap *map = load(TMJ(
        "'version': 1, 'width': 1, 'height': 1, 'tilesets': [{'firstgid': 1,"
        "'tilewidth': 2, 'tileheight': 2, 'image': 'letters.png', 'tiles': {'3': {'type': 'coin'}},"
        "'tileproperties': {'3': {'worth': 2}, '4': {'solid': true}}, 'tilepropertytypes': {'3': "
        "{'worth': 'float'}}}]"));
    const PerchTile *coin = perch_map_tile(map, 4);
    assert_string_equal(coin->class_name, "coin");
    assert_near(typed(coin->properties, "worth", PERCH_PROPERTY_FLOAT)->number, 2, 0);
    assert_true(perch_property_bool(perch_map_tile(map, 5)->properties, "solid", false));
}

RUN_TESTS(WITH_MAPS(every_plain_type_has_its_value_in_xml_json_and_the_old_keyed_json),
          WITH_MAPS(the_getters_read_what_was_typed_into_strings_and_else_fall_back),
          WITH_MAPS(a_value_that_is_not_of_its_type_is_refused_and_an_unknown_type_is_a_string),
          WITH_MAPS(lists_keep_their_order_and_nest_and_mix_types),
          WITH_MAPS(a_class_value_gets_its_unset_members_and_their_types_from_a_project_above),
          WITH_MAPS(an_enum_has_both_its_names_and_its_number_however_it_is_stored),
          WITH_MAPS(an_objects_own_value_wins_over_its_templates_its_tiles_and_its_classs),
          WITH_MAPS(maps_layers_and_tilesets_get_the_defaults_of_a_class_that_they_may_use),
          WITH_MAPS(the_nearest_project_counts_with_its_older_object_types_file),
          WITH_MAPS(a_class_that_contains_itself_is_refused),
          WITH_MAPS(old_json_files_tiles_and_their_properties_by_id))
