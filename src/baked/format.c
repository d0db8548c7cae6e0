// The fields of each struct in the map model. What perch_map_finish works out is left out.
#include "baked/format.h"

#define SLOT(kind, field, ...) \
    { PERCH_SLOT_##kind, offsetof(RECORD, field), __VA_ARGS__ }
#define PLAIN(field) SLOT(PLAIN, field, sizeof(((RECORD *)0)->field))
#define SWITCH(field) SLOT(SWITCH, field, 1)
#define TEXT(field) SLOT(TEXT, field, 4, PERCH_TABLE_TEXTS)
#define PATH(field) SLOT(PATH, field, 4, PERCH_TABLE_TEXTS)
#define ONE(field, table) SLOT(ONE, field, 4, PERCH_TABLE_##table)
#define OPTIONAL(field, table) SLOT(OPTIONAL, field, 4, PERCH_TABLE_##table)
#define MANY(field, count, table) SLOT(MANY, field, 8, PERCH_TABLE_##table, offsetof(RECORD, count))
#define OWN_PROPERTIES MANY(properties.items, properties.count, PROPERTIES)

// clang-format off
#define RECORD PerchMap
static const PerchSlot MAP[] = {
    PATH(file), TEXT(class_name), PLAIN(orientation), PLAIN(width), PLAIN(height),
    PLAIN(tile_width), PLAIN(tile_height), SWITCH(infinite), SWITCH(leftward), SWITCH(upward),
    SWITCH(stagger_x), SWITCH(stagger_even), PLAIN(hex_side), PLAIN(skew), PLAIN(parallax_origin),
    PLAIN(background), OWN_PROPERTIES, MANY(tilesets, tileset_count, TILESETS),
    MANY(layers, layer_count, LAYERS), {0}};
#undef RECORD

#define RECORD PerchTileset
static const PerchSlot TILESET[] = {
    TEXT(name), TEXT(class_name), PATH(file), PLAIN(first_gid), PLAIN(offset), PLAIN(anchor),
    SWITCH(grid_sized), SWITCH(keeps_aspect), OWN_PROPERTIES, MANY(tiles, tile_count, TILES), {0}};
#undef RECORD

#define RECORD PerchTile
static const PerchSlot TILE[] = {
    ONE(tileset, TILESETS), TEXT(class_name), ONE(image, IMAGES), PLAIN(source), PLAIN(size),
    OWN_PROPERTIES, MANY(frames, frame_count, FRAMES), MANY(shapes, shape_count, OBJECTS),
    PLAIN(id), SWITCH(image_missing), {0}};
#undef RECORD

#define RECORD PerchTileFrame
static const PerchSlot FRAME[] = {ONE(tile, TILES), PLAIN(duration_ms), {0}};
#undef RECORD

#define RECORD PerchLayer
static const PerchSlot LAYER[] = {
    PLAIN(kind), PLAIN(id), TEXT(name), TEXT(class_name), OPTIONAL(group, LAYERS),
    PLAIN(inner_count), OWN_PROPERTIES, PLAIN(line), SWITCH(visible), PLAIN(opacity), PLAIN(tint),
    PLAIN(offset), PLAIN(parallax), PLAIN(blend), PLAIN(area), MANY(objects, object_count, OBJECTS),
    PLAIN(color), OPTIONAL(image, IMAGES), PLAIN(image_size), SWITCH(repeat_x), SWITCH(repeat_y),
    ONE(index, CELLS), {0}};
#undef RECORD

#define RECORD PerchBakedCells
static const PerchSlot CELLS[] = {
    PLAIN(index.cells.area), MANY(index.cells.values, value_count, WORDS),
    MANY(index.cells.keys, key_count, PAIRS), SWITCH(index.file_order), {0}};
#undef RECORD

#define RECORD PerchObject
static const PerchSlot OBJECT[] = {
    PLAIN(id), TEXT(name), TEXT(class_name), PLAIN(shape), PLAIN(position), PLAIN(size),
    PLAIN(degrees), PLAIN(opacity), SWITCH(visible), OPTIONAL(tile, TILES), PLAIN(cell),
    MANY(points, point_count, PAIRS), OPTIONAL(label, LABELS), OWN_PROPERTIES,
    OPTIONAL(layer, LAYERS), PLAIN(line), {0}};
#undef RECORD

#define RECORD PerchLabel
static const PerchSlot LABEL[] = {
    TEXT(text), TEXT(font_family), PLAIN(pixel_size), PLAIN(color), PLAIN(align),
    PLAIN(vertical_share), SWITCH(wrap), SWITCH(bold), SWITCH(italic), SWITCH(underline),
    SWITCH(strikeout), OPTIONAL(image, IMAGES), PLAIN(image_offset), {0}};
#undef RECORD

#define RECORD PerchProperty
static const PerchSlot PROPERTY[] = {
    TEXT(name), PLAIN(type), TEXT(type_name), SLOT(VALUE, text, 4, PERCH_TABLE_TEXTS),
    PLAIN(number), PLAIN(color), MANY(members.items, members.count, PROPERTIES), SWITCH(is_default),
    PATH(file), PLAIN(line), {0}};
#undef RECORD

#define RECORD PerchBakedImage
static const PerchSlot IMAGE[] = {
    PLAIN(image.width), PLAIN(image.height), MANY(image.pixels, pixel_count, WORDS), PATH(file),
    {0}};
#undef RECORD
// clang-format on

static const PerchSlot PAIR[] = {{PERCH_SLOT_PLAIN, 0, 8}, {0}};
static const PerchSlot WORD[] = {{PERCH_SLOT_PLAIN, 0, 4}, {0}};

const PerchLayout PERCH_LAYOUTS[] = {
    [PERCH_TABLE_MAP] = {sizeof(PerchMap), MAP},
    [PERCH_TABLE_TILESETS] = {sizeof(PerchTileset), TILESET},
    [PERCH_TABLE_TILES] = {sizeof(PerchTile), TILE},
    [PERCH_TABLE_FRAMES] = {sizeof(PerchTileFrame), FRAME},
    [PERCH_TABLE_LAYERS] = {sizeof(PerchLayer), LAYER},
    [PERCH_TABLE_CELLS] = {sizeof(PerchBakedCells), CELLS},
    [PERCH_TABLE_OBJECTS] = {sizeof(PerchObject), OBJECT},
    [PERCH_TABLE_LABELS] = {sizeof(PerchLabel), LABEL},
    [PERCH_TABLE_PROPERTIES] = {sizeof(PerchProperty), PROPERTY},
    [PERCH_TABLE_IMAGES] = {sizeof(PerchBakedImage), IMAGE},
    [PERCH_TABLE_PAIRS] = {8, PAIR},
    [PERCH_TABLE_WORDS] = {4, WORD},
};

size_t perch_layout_width(const PerchLayout *layout) {
    size_t width = 0;
    for (const PerchSlot *slot = layout->slots; slot->kind; slot++) {
        width += slot->width;
    }
    return width;
}

static uint32_t add(uint32_t sum, size_t byte) {
    return (sum ^ (uint8_t)byte) * 16777619u;
}

uint32_t perch_baked_checksum(PerchSpan file) {
    uint32_t sum = PERCH_HASH_START;
    for (int table = 0; table < PERCH_TABLE_TEXTS; table++) {
        for (const PerchSlot *slot = PERCH_LAYOUTS[table].slots; slot->kind; slot++) {
            sum = add(add(add(sum, slot->kind), slot->width), slot->table);
        }
    }
    for (size_t at = offsetof(PerchBakedHeader, counts); at < file.length; at++) {
        sum = add(sum, (uint8_t)file.start[at]);
    }
    return sum;
}
