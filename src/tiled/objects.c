// Objects, and the templates that they start from.
#include "base/number.h"
#include "tiled/reader.h"

#include <string.h>

const char *perch_reader_class(PerchReader *reader, const PerchNode *node) {
    const char *class_name = perch_node_value(node, "class");
    return perch_reader_keep(reader, class_name[0] ? class_name : perch_node_value(node, "type"));
}

static bool read_coordinate(PerchSpan text, float *coordinate) {
    double number;
    bool ok = perch_number_read(text, &number) && number >= -PERCH_MOST_COORDINATE &&
              number <= PERCH_MOST_COORDINATE;
    *coordinate = ok ? (float)number : 0;
    return ok;
}

// XML has "x,y x,y" in an attribute, and JSON a node for each point.
static void read_points(PerchReader *reader, const PerchNode *node, PerchObject *object) {
    PerchSpan text = perch_span_trim(perch_span_of(perch_node_value(node, "points")));
    size_t most = (size_t)perch_node_count(node, "");
    for (size_t i = 0; i < text.length; i++) {
        most += text.start[i] == ',';
    }
    PerchVec2 *points = perch_reader_take(reader, most, sizeof *points);
    object->points = points;
    object->point_count = 0;
    PERCH_EACH_CHILD(point, points ? node : NULL, "") {
        points[object->point_count++] = perch_reader_pair(reader, point, "x", "y", (PerchVec2){0});
    }
    while (points && text.length) {
        PerchSpan pair = perch_span_take_word(&text);
        PerchSpan rest = pair;
        PerchVec2 point;
        if (!read_coordinate(perch_span_take_item(&rest), &point.x) ||
            !read_coordinate(rest, &point.y)) {
            perch_reader_fail(reader, node->line, "a point of a %s must be \"x,y\", not \"%.*s\"",
                              node->name, PERCH_SHOW(pair));
            return;
        }
        points[object->point_count++] = point;
    }
}

static void read_shape(PerchReader *reader, const PerchNode *node, PerchObject *object) {
    static const char *const NAMES[] = {
        [PERCH_SHAPE_ELLIPSE] = "ellipse",   [PERCH_SHAPE_CAPSULE] = "capsule",
        [PERCH_SHAPE_POINT] = "point",       [PERCH_SHAPE_POLYGON] = "polygon",
        [PERCH_SHAPE_POLYLINE] = "polyline", [PERCH_SHAPE_TEXT] = "text",
    };
    for (int shape = 0; shape <= PERCH_SHAPE_TEXT; shape++) {
        const PerchNode *child = NAMES[shape] ? perch_node_child(node, NAMES[shape]) : NULL;
        if (!child) {
            continue;
        }
        object->shape = (PerchShape)shape;
        object->point_count = 0;
        object->label = shape == PERCH_SHAPE_TEXT ? perch_reader_label(reader, child) : NULL;
        if (shape == PERCH_SHAPE_POLYGON || shape == PERCH_SHAPE_POLYLINE) {
            read_points(reader, child, object);
        }
    }
}

// A template's gid counts from its own tileset reference. Any other counts from the map's.
static void read_tile(PerchReader *reader, const PerchNode *node, const PerchNode *template,
                      PerchObject *object) {
    uint32_t cell = perch_reader_gid(reader, node);
    uint32_t gid = cell & PERCH_GID_MASK;
    if (!gid) {
        return;
    }
    object->shape = PERCH_SHAPE_TILE;
    object->cell = cell;
    object->tile = template ? NULL : perch_map_tile(reader->map, cell);
    const PerchNode *reference = perch_node_child(template, "tileset");
    const PerchTileset *tileset =
        reference ? perch_reader_template_tileset(reader, reference) : NULL;
    if (tileset) {
        int first = perch_reader_need(reader, reference, "firstgid", 1, PERCH_GID_MASK);
        object->tile = perch_tileset_tile(tileset, (int)gid - first);
    }
    if (template) {
        bool in_map = tileset && object->tile && tileset->first_gid;
        object->cell =
            (cell - gid) | (in_map ? tileset->first_gid + (uint32_t)object->tile->id : 0);
    }
    if (template && !object->tile && (tileset || !reference)) {
        perch_reader_fault(reader, node->line, "the template's gid %u names no tile",
                           (unsigned)gid);
    }
}

static void read_over(PerchReader *reader, const PerchNode *node, const PerchNode *template,
                      PerchObject *object);

static const PerchObject BLANK = {0, "", "", .opacity = 1, .visible = true};

static const PerchObject *read_template(PerchReader *reader, const PerchAttribute *reference) {
    const char *outer_file = reader->file;
    void **known =
        perch_reader_memo(reader, "template", perch_path_beside(outer_file, reference->value).text);
    if (!known || *known) {
        return known ? *known : &BLANK;
    }
    const PerchNode *root = perch_reader_include(reader, reference, "template");
    const PerchNode *node = perch_node_child(root, "object");
    PerchObject *object = node ? perch_reader_take(reader, 1, sizeof *object) : NULL;
    const char *layer = reader->layer;
    reader->layer = NULL;
    if (object) {
        read_over(reader, node, root, object);
    } else if (root) {
        perch_reader_fail(reader, root->line, "the template holds no object");
    }
    if (root) {
        perch_reader_leave(reader, outer_file);
    }
    reader->layer = layer;
    *known = object ? object : (void *)&BLANK;
    return *known;
}

// What the file says of an object, over what its template says. `template` is the file's root if
// the object is itself that of a template.
static void read_over(PerchReader *reader, const PerchNode *node, const PerchNode *template,
                      PerchObject *object) {
    const PerchAttribute *reference = perch_node_attribute(node, "template");
    *object = reference && reference->value[0] ? *read_template(reader, reference) : BLANK;
    const char *name = perch_reader_keep(reader, perch_node_value(node, "name"));
    const char *class_name = perch_reader_class(reader, node);
    object->id = perch_reader_int(reader, node, "id", 0, 0, INT32_MAX);
    object->name = name[0] ? name : object->name;
    object->class_name = class_name[0] ? class_name : object->class_name;
    object->position = perch_reader_pair(reader, node, "x", "y", (PerchVec2){0});
    PerchVec2 size = perch_reader_pair(reader, node, "width", "height", object->size);
    object->size = size.x != 0 || size.y != 0 ? size : object->size; // 0 by 0 overrides nothing.
    object->degrees = perch_reader_float(reader, node, "rotation", object->degrees);
    object->opacity =
        perch_clamp(perch_reader_float(reader, node, "opacity", object->opacity), 0, 1);
    object->visible = perch_reader_bool(reader, node, "visible", object->visible);
    object->line = node->line;
    read_shape(reader, node, object);
    read_tile(reader, node, template, object);
    object->properties = perch_reader_merge(
        reader, object->properties, perch_reader_properties(reader, node, "", "object"), true);
}

// An object keeps the scale that it had in an editor which showed its photo on its side.
static void turn_size_upright(PerchReader *reader, PerchObject *object) {
    const PerchTile *tile = object->tile;
    void **sideways =
        tile && reader->has_sideways_tiles ? perch_reader_memo_of(reader, "sideways", tile) : NULL;
    if (sideways && *sideways) {
        float most = (float)PERCH_MOST_COORDINATE;
        object->size.x = perch_clamp(object->size.x * tile->size.x / tile->size.y, -most, most);
        object->size.y = perch_clamp(object->size.y * tile->size.y / tile->size.x, -most, most);
    }
}

// Adds what comes from the object's tile and class.
static void inherit(PerchReader *reader, PerchObject *object) {
    const PerchTile *tile = object->tile;
    bool as_tile =
        tile && (!object->class_name[0] || !strcmp(object->class_name, tile->class_name));
    object->class_name = as_tile ? tile->class_name : object->class_name;
    PerchProperties under = perch_reader_defaults(reader, object->class_name, "object");
    if (tile) {
        under = perch_reader_merge(reader, under, tile->properties, as_tile);
    }
    object->properties = perch_reader_merge(reader, under, object->properties, true);
    if (object->shape == PERCH_SHAPE_TILE) {
        const PerchMap *map = reader->map;
        turn_size_upright(reader, object);
        PerchVec2 natural =
            tile ? tile->size : (PerchVec2){(float)map->tile_width, (float)map->tile_height};
        object->size.x = object->size.x != 0 ? object->size.x : natural.x;
        object->size.y = object->size.y != 0 ? object->size.y : natural.y;
        object->label = NULL;
        object->point_count = 0;
    }
}

const PerchObject *perch_reader_objects(PerchReader *reader, const PerchNode *group,
                                        const PerchLayer *layer, int *count) {
    PerchObject *objects =
        perch_reader_take(reader, (size_t)perch_node_count(group, "object"), sizeof *objects);
    *count = 0;
    PERCH_EACH_CHILD(node, objects ? group : NULL, "object") {
        PerchObject *object = &objects[(*count)++];
        read_over(reader, node, NULL, object);
        inherit(reader, object);
        object->layer = layer;
        if (object->label && layer) {
            perch_reader_allow_lettering(reader, object);
        }
        if (reader->failed) {
            break;
        }
    }
    return objects;
}
