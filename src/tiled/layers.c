// Layers of every kind, flattened out of their groups.
#include "gfx/image.h"
#include "tiled/reader.h"

static const PerchLayer TOP = {
    .visible = true, .opacity = 1, .tint = PERCH_HEX(0xffffff), .parallax = {1, 1}};

// A PerchLayerKind, or -1 for a node that is no layer.
static int kind_of(const PerchNode *node) {
    static const char *const NAMES[] = {"layer", "objectgroup", "imagelayer", "group"};
    int kind = PERCH_LAYER_GROUP;
    while (kind >= 0 && !perch_node_is(node, NAMES[kind])) {
        kind--;
    }
    return kind;
}

// Counts the layers, and their cells against the limits.
static size_t survey(PerchReader *reader, const PerchNode *group) {
    size_t count = 0;
    for (const PerchNode *node = group->children; node; node = node->next) {
        int kind = kind_of(node);
        reader->layer = perch_node_value(node, "name");
        if (kind == PERCH_LAYER_TILES) {
            perch_reader_allow_cells(reader, node);
        } else if (perch_node_is(node, "unknownlayer")) {
            perch_reader_fault(reader, node->line,
                               "its type \"%.60s\" is unknown, so it is left out",
                               perch_node_value(node, "type"));
        }
        count += (size_t)(kind >= 0) + (kind == PERCH_LAYER_GROUP ? survey(reader, node) : 0);
    }
    reader->layer = NULL;
    return count;
}

static PerchColor read_tint(PerchReader *reader, const PerchNode *node, PerchColor inherited) {
    const char *written = perch_node_value(node, "tintcolor");
    if (written[0] && written[0] != '#') {
        perch_warner_say(reader->options.warner, perch_reader_place(reader, node),
                         "the tint \"%.20s\" has no #, so it is ignored, as in Tiled", written);
        return inherited;
    }
    PerchColor own = perch_reader_color(reader, node, "tintcolor", TOP.tint);
    return (PerchColor){(uint8_t)perch_byte_multiply(own.red, inherited.red),
                        (uint8_t)perch_byte_multiply(own.green, inherited.green),
                        (uint8_t)perch_byte_multiply(own.blue, inherited.blue),
                        (uint8_t)perch_byte_multiply(own.alpha, inherited.alpha)};
}

static float within_reason(float number) {
    return perch_clamp(number, -(float)PERCH_MOST_COORDINATE, (float)PERCH_MOST_COORDINATE);
}

static void read_look(PerchReader *reader, const PerchNode *node, const PerchLayer *above,
                      PerchLayer *layer) {
    PerchVec2 old_offset = layer->kind == PERCH_LAYER_IMAGE
                               ? perch_reader_pair(reader, node, "x", "y", (PerchVec2){0})
                               : (PerchVec2){0};
    PerchVec2 offset = perch_reader_pair(reader, node, "offsetx", "offsety", old_offset);
    PerchVec2 parallax = perch_reader_pair(reader, node, "parallaxx", "parallaxy", TOP.parallax);
    layer->blend = (PerchBlend)perch_reader_choice(
        reader, node, "mode",
        "normal, add, multiply, screen, overlay, darken, lighten, color-dodge, color-burn, "
        "hard-light, soft-light, difference, exclusion");
    layer->visible = perch_reader_bool(reader, node, "visible", true) && above->visible;
    layer->opacity =
        perch_clamp(perch_reader_float(reader, node, "opacity", 1), 0, 1) * above->opacity;
    layer->tint = read_tint(reader, node, above->tint);
    layer->offset = perch_vec2_add(offset, above->offset);
    layer->parallax = (PerchVec2){within_reason(parallax.x * above->parallax.x),
                                  within_reason(parallax.y * above->parallax.y)};
}

static void read_image(PerchReader *reader, const PerchNode *node, PerchLayer *layer) {
    const PerchNode *image = perch_node_child(node, "image");
    layer->repeat_x = perch_reader_bool(reader, node, "repeatx", false);
    layer->repeat_y = perch_reader_bool(reader, node, "repeaty", false);
    layer->image = perch_reader_image(reader, image);
    if (layer->image) {
        layer->image_size = (PerchVec2){(float)layer->image->width, (float)layer->image->height};
    } else if (perch_node_names_image(image)) {
        int width = perch_reader_int(reader, image, "width", 0, 0, PERCH_MAX_IMAGE_SIDE);
        int height = perch_reader_int(reader, image, "height", 0, 0, PERCH_MAX_IMAGE_SIDE);
        layer->image = reader->map->index->placeholder;
        layer->image_size = (PerchVec2){width ? (float)width : 64, height ? (float)height : 64};
    }
}

static void read_group(PerchReader *reader, const PerchNode *node, const PerchLayer *group);

static void read_layer(PerchReader *reader, const PerchNode *node, const PerchLayer *group) {
    PerchMap *map = reader->map;
    PerchLayerIndex *index = perch_reader_take(reader, 1, sizeof *index);
    if (!index) {
        return;
    }
    PerchLayer *layer = (PerchLayer *)&map->layers[map->layer_count++];
    *layer = (PerchLayer){(PerchLayerKind)kind_of(node), .group = group, .line = node->line,
                          .index = index};
    reader->layer = layer->name = perch_reader_keep(reader, perch_node_value(node, "name"));
    layer->id = perch_reader_int(reader, node, "id", 0, 0, INT32_MAX);
    layer->class_name = perch_reader_keep(reader, perch_node_value(node, "class"));
    layer->properties = perch_reader_properties(reader, node, layer->class_name, "layer");
    read_look(reader, node, group ? group : &TOP, layer);
    if (layer->kind == PERCH_LAYER_TILES) {
        perch_reader_cells(reader, node, &index->cells);
        layer->area = index->cells.area;
    } else if (layer->kind == PERCH_LAYER_OBJECTS) {
        index->file_order = perch_reader_choice(reader, node, "draworder", "topdown, index");
        layer->color = perch_reader_color(reader, node, "color", PERCH_RGB(0xa0a0a4));
        layer->objects = perch_reader_objects(reader, node, layer, &layer->object_count);
    } else if (layer->kind == PERCH_LAYER_IMAGE) {
        read_image(reader, node, layer);
    } else {
        read_group(reader, node, layer);
        layer->inner_count = (int)(map->layers + map->layer_count - layer - 1);
    }
    reader->layer = NULL;
}

static void read_group(PerchReader *reader, const PerchNode *node, const PerchLayer *group) {
    for (const PerchNode *child = node->children; child; child = child->next) {
        if (kind_of(child) >= 0) {
            read_layer(reader, child, group);
        }
    }
}

void perch_reader_layers(PerchReader *reader, const PerchNode *map) {
    size_t count = survey(reader, map);
    reader->map->layers = perch_reader_take(reader, count, sizeof(PerchLayer));
    read_group(reader, map, NULL);
}
