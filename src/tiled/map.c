// A map as a whole, and its header.
#include "tiled/reader.h"

static void read_geometry(PerchReader *reader, const PerchNode *node, PerchMap *map) {
    const int most = PERCH_MAX_IMAGE_SIDE;
    map->orientation = (PerchOrientation)perch_reader_choice(
        reader, node, "orientation", "orthogonal, isometric, staggered, hexagonal, oblique");
    map->width = perch_reader_need(reader, node, "width", 0, PERCH_MOST_CELL_INDEX);
    map->height = perch_reader_need(reader, node, "height", 0, PERCH_MOST_CELL_INDEX);
    map->tile_width = perch_reader_need(reader, node, "tilewidth", 1, most);
    map->tile_height = perch_reader_need(reader, node, "tileheight", 1, most);
    map->infinite = perch_reader_bool(reader, node, "infinite", false);
    int order = perch_reader_choice(reader, node, "renderorder",
                                    "right-down, right-up, left-down, left-up");
    map->upward = order % 2;
    map->leftward = order / 2;
    map->stagger_x = perch_reader_choice(reader, node, "staggeraxis", "y, x");
    map->stagger_even = perch_reader_choice(reader, node, "staggerindex", "odd, even");
    if (map->orientation == PERCH_HEXAGONAL) {
        map->hex_side = perch_reader_int(reader, node, "hexsidelength", 0, 0, most);
    }
    if (map->orientation != PERCH_HEXAGONAL && map->orientation != PERCH_STAGGERED) {
        map->stagger_x = map->stagger_even = false;
    }
    if (map->orientation == PERCH_OBLIQUE) {
        map->skew = perch_reader_pair(reader, node, "skewx", "skewy", (PerchVec2){0});
    }
    if ((double)map->skew.x * map->skew.y == (double)map->tile_width * map->tile_height) {
        perch_reader_fail(reader, node->line, "this skew flattens the whole map into one line");
    }
}

static void read_map(PerchReader *reader, const PerchNode *node) {
    PerchMap *map = reader->map;
    map->file = reader->file;
    read_geometry(reader, node, map);
    map->parallax_origin =
        perch_reader_pair(reader, node, "parallaxoriginx", "parallaxoriginy", (PerchVec2){0});
    map->background = perch_reader_color(reader, node, "backgroundcolor", (PerchColor){0});
    map->class_name = perch_reader_keep(reader, perch_node_value(node, "class"));
    perch_reader_project(reader);
    map->properties = perch_reader_properties(reader, node, map->class_name, "map");
    perch_reader_tilesets(reader, node);
    perch_reader_layers(reader, node);
    perch_reader_decode_images(reader);
    perch_reader_letter(reader);
    if (!reader->failed && !perch_map_finish(map)) {
        perch_reader_exhaust(reader);
    }
    if (!reader->failed) {
        perch_reader_audit(reader);
    }
}

PerchMap *perch_tiled_read_map(const char *path, PerchTiledOptions options, PerchError *error) {
    PerchMap *map = perch_map_new(PERCH_MOST_MODEL_BYTES);
    PerchReader reader;
    perch_reader_start(&reader, options, &map->index->arena, error);
    reader.map = map;
    const PerchNode *root = perch_reader_enter(&reader, 0, path, "map");
    if (root) {
        read_map(&reader, root);
    }
    perch_reader_end(&reader);
    if (reader.failed) {
        perch_map_free(map);
        return NULL;
    }
    return map;
}
