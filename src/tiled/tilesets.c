// Tilesets: sheets, collections of images, and what is said of single tiles.
#include "base/sort.h"
#include "gfx/canvas.h"
#include "tiled/reader.h"

enum { MOST = PERCH_MAX_IMAGE_SIDE, MOST_ID = PERCH_GID_MASK };

// How a tileset cuts up its image.
typedef struct Sheet {
    const PerchImage *image; // NULL if it has none, or if that is missing.
    int tile_width, tile_height, margin, spacing;
    int columns, count;
} Sheet;

static Sheet read_sheet(PerchReader *reader, const PerchNode *node) {
    const PerchNode *image = perch_node_child(node, "image");
    Sheet sheet = {perch_reader_image(reader, image)};
    sheet.tile_width = perch_reader_int(reader, node, "tilewidth", 0, 0, MOST);
    sheet.tile_height = perch_reader_int(reader, node, "tileheight", 0, 0, MOST);
    sheet.margin = perch_reader_int(reader, node, "margin", 0, 0, MOST);
    sheet.spacing = perch_reader_int(reader, node, "spacing", 0, 0, MOST);
    if (image && (!sheet.tile_width || !sheet.tile_height)) {
        perch_reader_fail(reader, node->line, "the tileset needs a tilewidth and a tileheight");
    }
    if (!image || reader->failed) {
        return sheet;
    }
    perch_reader_was_sideways(reader, image, sheet.image);
    // As in Tiled, the real image counts, and not what the file remembers of it.
    int width =
        sheet.image ? sheet.image->width : perch_reader_int(reader, image, "width", 0, 0, MOST);
    int height =
        sheet.image ? sheet.image->height : perch_reader_int(reader, image, "height", 0, 0, MOST);
    int spare = sheet.spacing - sheet.margin;
    sheet.columns = perch_int_max(width + spare, 0) / (sheet.tile_width + sheet.spacing);
    sheet.count = perch_int_max(height + spare, 0) / (sheet.tile_height + sheet.spacing);
    sheet.count *= sheet.columns;
    if (!sheet.image && !sheet.count) {
        sheet.count = perch_reader_int(reader, node, "tilecount", 0, 0, MOST_ID);
    }
    return sheet;
}

static PerchTile plain_tile(const PerchReader *reader, const PerchTileset *tileset, Sheet sheet,
                            int id) {
    const PerchImage *placeholder = reader->map->index->placeholder;
    PerchTile tile = {
        tileset, "", placeholder, perch_image_rect(placeholder), .id = id, .image_missing = true};
    tile.size = (PerchVec2){(float)(sheet.tile_width ? sheet.tile_width : placeholder->width),
                            (float)(sheet.tile_height ? sheet.tile_height : placeholder->height)};
    if (sheet.image && id < sheet.count) {
        tile.image = sheet.image;
        tile.image_missing = false;
        tile.source =
            (PerchRect){sheet.margin + id % sheet.columns * (sheet.tile_width + sheet.spacing),
                        sheet.margin + id / sheet.columns * (sheet.tile_height + sheet.spacing),
                        sheet.tile_width, sheet.tile_height};
    }
    return tile;
}

// Makes the sheet's tiles, and after them those that only a <tile> brings, whose ids may have gaps.
static void make_tiles(PerchReader *reader, const PerchNode *node, Sheet sheet,
                       PerchTileset *tileset) {
    size_t listed = (size_t)perch_node_count(node, "tile");
    uint64_t *ids = perch_reader_borrow(reader, listed, sizeof *ids);
    size_t extra = 0;
    PERCH_EACH_CHILD(tile, ids ? node : NULL, "tile") {
        int id = perch_reader_need(reader, tile, "id", 0, MOST_ID);
        if (id >= sheet.count && (!sheet.image || perch_node_child(tile, "image"))) {
            ids[extra++] = (uint64_t)id;
        }
    }
    if ((reader->tiles += sheet.count + (int64_t)extra) > PERCH_MOST_TILES) {
        perch_reader_fail(reader, node->line, "the tilesets have %lld tiles; the limit is %d",
                          (long long)reader->tiles, PERCH_MOST_TILES);
    }
    PerchTile *tiles = perch_reader_take(reader, (size_t)sheet.count + extra, sizeof *tiles);
    PerchTileRun *run = perch_reader_borrow(reader, 1, sizeof *run);
    if (!tiles || !ids || !run) {
        return;
    }
    tileset->tiles = tiles;
    for (int id = 0; id < sheet.count; id++) {
        tiles[tileset->tile_count++] = plain_tile(reader, tileset, sheet, id);
    }
    perch_sort_keys(ids, extra);
    for (size_t i = 0; i < extra; i++) {
        if (!i || ids[i] != ids[i - 1]) {
            tiles[tileset->tile_count++] = plain_tile(reader, tileset, sheet, (int)ids[i]);
        }
    }
    *run = (PerchTileRun){tiles, tileset->tile_count, reader->tile_runs};
    reader->tile_runs = run;
}

static void read_own_image(PerchReader *reader, const PerchNode *node, PerchTile *tile) {
    const PerchNode *image_node = perch_node_child(node, "image");
    const PerchImage *image = perch_reader_image(reader, image_node);
    int whole_width =
        image ? image->width : perch_reader_int(reader, image_node, "width", 0, 0, MOST);
    int whole_height =
        image ? image->height : perch_reader_int(reader, image_node, "height", 0, 0, MOST);
    PerchEdges part = {0};
    part.left = perch_reader_int(reader, node, "x", 0, -MOST, MOST);
    part.top = perch_reader_int(reader, node, "y", 0, -MOST, MOST);
    int width = perch_reader_int(reader, node, "width", 0, 0, MOST);
    int height = perch_reader_int(reader, node, "height", 0, 0, MOST);
    void **sideways = perch_reader_was_sideways(reader, image_node, image) && !width && !height
                          ? perch_reader_memo_of(reader, "sideways", tile)
                          : NULL;
    if (sideways) {
        *sideways = tile;
        reader->has_sideways_tiles = true;
    }
    part.right = part.left + (width ? width : whole_width);
    part.bottom = part.top + (height ? height : whole_height);
    if (image) {
        part = perch_edges_meet(part, (PerchEdges){0, 0, whole_width, whole_height});
    }
    PerchRect source = {part.left, part.top, part.right - part.left, part.bottom - part.top};
    if (perch_edges_empty(part)) {
        if (image) {
            perch_reader_lack(reader, node->line, "tile %d lies outside its image", tile->id);
        }
        return;
    }
    tile->size = (PerchVec2){(float)source.width, (float)source.height};
    if (image) {
        tile->image = image;
        tile->source = source;
        tile->image_missing = false;
    }
}

static void read_frames(PerchReader *reader, const PerchNode *animation, PerchTile *tile) {
    PerchTileFrame *frames =
        perch_reader_take(reader, (size_t)perch_node_count(animation, "frame"), sizeof *frames);
    tile->frames = frames;
    tile->frame_count = 0;
    PERCH_EACH_CHILD(frame, frames ? animation : NULL, "frame") {
        int id = perch_reader_need(reader, frame, "tileid", 0, MOST_ID);
        int duration = perch_reader_int(reader, frame, "duration", 0, 0, INT32_MAX);
        const PerchTile *shown = perch_tileset_tile(tile->tileset, id);
        if (shown) {
            frames[tile->frame_count++] = (PerchTileFrame){shown, duration};
        } else if (!tile->image_missing) {
            perch_reader_fault(reader, frame->line,
                               "the animation of tile %d shows tile %d, which the tileset lacks",
                               tile->id, id);
        }
    }
}

// Old JSON files speak of one tile in two places, so this adds to what is there.
static void read_tile(PerchReader *reader, const PerchNode *node, PerchTile *tile) {
    const char *class_name = perch_reader_class(reader, node);
    const PerchNode *animation = perch_node_child(node, "animation");
    const PerchNode *shapes = perch_node_child(node, "objectgroup");
    tile->class_name = class_name[0] ? class_name : tile->class_name;
    tile->properties = perch_reader_merge(
        reader, tile->properties, perch_reader_properties(reader, node, class_name, "tile"), true);
    if (perch_node_child(node, "image")) {
        read_own_image(reader, node, tile);
    }
    if (animation) {
        read_frames(reader, animation, tile);
    }
    if (shapes) {
        PerchReference **end = reader->next_reference;
        tile->shapes = perch_reader_objects(reader, shapes, NULL, &tile->shape_count);
        *end = NULL; // Shapes refer to each other, and not to the map's objects.
        reader->next_reference = end;
    }
}

static void read_look(PerchReader *reader, const PerchNode *node, PerchTileset *tileset) {
    int alignment = perch_reader_choice(reader, node, "objectalignment",
                                        "unspecified, topleft, top, topright, left, center, right, "
                                        "bottomleft, bottom, bottomright");
    alignment = alignment ? alignment - 1 : reader->map->orientation == PERCH_ISOMETRIC ? 7 : 6;
    int row = alignment / 3;
    tileset->anchor = (PerchVec2){(float)(alignment % 3) / 2, (float)row / 2};
    tileset->offset =
        perch_reader_pair(reader, perch_node_child(node, "tileoffset"), "x", "y", (PerchVec2){0});
    tileset->grid_sized = perch_reader_choice(reader, node, "tilerendersize", "tile, grid");
    tileset->keeps_aspect =
        perch_reader_choice(reader, node, "fillmode", "stretch, preserve-aspect-fit");
}

// False if it is not known what tiles it has.
static bool read_tileset(PerchReader *reader, const PerchNode *node, PerchTileset *tileset) {
    const PerchAttribute *source = perch_node_attribute(node, "source");
    const char *outer_file = reader->file;
    *tileset = (PerchTileset){"", "", outer_file, tileset->first_gid};
    if (source) {
        const PerchNode *root = perch_reader_include(reader, source, "tileset");
        if (!root) {
            return false;
        }
        bool known = read_tileset(reader, root, tileset);
        void **loaded = perch_reader_memo(reader, "tileset", reader->within[reader->depth - 1]);
        if (loaded && (!*loaded || tileset->first_gid)) {
            *loaded = tileset;
        }
        perch_reader_leave(reader, outer_file);
        return known;
    }
    tileset->name = perch_reader_keep(reader, perch_node_value(node, "name"));
    tileset->class_name = perch_reader_keep(reader, perch_node_value(node, "class"));
    tileset->properties = perch_reader_properties(reader, node, tileset->class_name, "tileset");
    read_look(reader, node, tileset);
    Sheet sheet = read_sheet(reader, node);
    make_tiles(reader, node, sheet, tileset);
    PERCH_EACH_CHILD(child, node, "tile") {
        const PerchTile *tile =
            perch_tileset_tile(tileset, perch_reader_int(reader, child, "id", 0, 0, MOST_ID));
        if (tile && !reader->failed) {
            read_tile(reader, child, (PerchTile *)tile);
        }
    }
    return sheet.image || sheet.count || !perch_node_child(node, "image");
}

void perch_reader_tilesets(PerchReader *reader, const PerchNode *map) {
    size_t count = (size_t)perch_node_count(map, "tileset");
    PerchTileset *tilesets = perch_reader_take(reader, count, sizeof *tilesets);
    const PerchNode **nodes = perch_reader_borrow(reader, count, sizeof(PerchNode *));
    uint64_t *order = perch_reader_borrow(reader, count, sizeof *order);
    reader->lost_tilesets = perch_reader_borrow(reader, count, sizeof(bool));
    if (!tilesets || !nodes || !order || !reader->lost_tilesets) {
        return;
    }
    count = 0;
    PERCH_EACH_CHILD(node, map, "tileset") {
        nodes[count] = node;
        order[count] =
            (uint64_t)perch_reader_need(reader, node, "firstgid", 1, MOST_ID) << 32 | count;
        count++;
    }
    perch_sort_keys(order, count);
    reader->map->tilesets = tilesets;
    for (size_t i = 0; i < count && !reader->failed; i++) {
        tilesets[i].first_gid = (uint32_t)(order[i] >> 32);
        reader->lost_tilesets[i] = !read_tileset(reader, nodes[(uint32_t)order[i]], &tilesets[i]);
        reader->map->tileset_count++;
    }
}

const PerchTileset *perch_reader_template_tileset(PerchReader *reader, const PerchNode *node) {
    const PerchAttribute *source = perch_node_attribute(node, "source");
    PerchPath path;
    if (source && perch_reader_find(reader, source->line, source->value, &path)) {
        void **loaded =
            perch_reader_memo(reader, "tileset", reader->options.disk->real(path.text).text);
        if (loaded && *loaded) {
            return *loaded;
        }
    }
    PerchTileset *tileset = perch_reader_take(reader, 1, sizeof *tileset);
    return tileset && read_tileset(reader, node, tileset) ? tileset : NULL;
}
