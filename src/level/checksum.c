// Levels' checksums. Recordings hold them, so what goes in, and in what order, must not change.
#include "level/levels.h"
#include "map/model.h"

static uint32_t add(uint32_t sum, uint32_t value) {
    sum = (sum ^ value) * 0x9e3779b1u;
    return sum ^ sum >> 15;
}

// To a sixteenth of a pixel, since XML and JSON keep different numbers of digits.
static uint32_t add_pair(uint32_t sum, PerchVec2 pair) {
    return add(add(sum, (uint32_t)perch_round(pair.x * 16)), (uint32_t)perch_round(pair.y * 16));
}

// Paths depend on where the map lies, and a class's members are left to the class's name.
static uint32_t add_properties(uint32_t sum, PerchProperties properties) {
    for (int i = 0; i < properties.count; i++) {
        const PerchProperty *property = &properties.items[i];
        sum = perch_hash_text(sum, property->name);
        if (property->type == PERCH_PROPERTY_STRING || property->type == PERCH_PROPERTY_FILE) {
            sum = perch_hash_text(sum, property->type ? perch_path_name(property->text)
                                                      : property->text);
        } else {
            sum = add_pair(sum,
                           (PerchVec2){perch_property_number(properties, property->name, 0) * 64});
        }
    }
    return sum;
}

static uint32_t add_objects(uint32_t sum, const PerchObject *objects, int count) {
    for (int i = 0; i < count; i++) {
        const PerchObject *object = &objects[i];
        sum = perch_hash_text(perch_hash_text(sum, object->name), object->class_name);
        sum = add_pair(add_pair(sum, object->position), object->size);
        sum = add_pair(add(sum, object->cell), (PerchVec2){object->degrees, (float)object->shape});
        for (int point = 0; point < object->point_count; point++) {
            sum = add_pair(sum, object->points[point]);
        }
        sum = add_properties(sum, object->properties);
    }
    return sum;
}

// Added up, so that it does not matter how they are stored.
static uint32_t sum_of_cells(const PerchCells *cells) {
    uint32_t sum = 0;
    for (size_t i = 0, count = perch_cells_count(cells); i < count; i++) {
        if (cells->values[i]) {
            PerchRect place = perch_cells_place_of(cells, i);
            sum += add(add(add(1, (uint32_t)place.x), (uint32_t)place.y), cells->values[i]);
        }
    }
    return sum;
}

uint32_t perch_level_checksum(const PerchLevel *level) {
    const PerchMap *map = level->map;
    if (map->index->checksum) {
        return map->index->checksum;
    }
    uint32_t sum = add_pair(PERCH_HASH_START, (PerchVec2){map->bounds.width, map->bounds.height});
    sum = add_pair(sum, (PerchVec2){(float)map->tile_width, (float)map->tile_height});
    for (int i = 0; i < map->tileset_count; i++) {
        for (int id = 0; id < map->tilesets[i].tile_count; id++) {
            const PerchTile *tile = &map->tilesets[i].tiles[id];
            if (tile->properties.count || tile->shape_count) {
                sum = add_properties(add(sum, (uint32_t)tile->id), tile->properties);
                sum = add_objects(sum, tile->shapes, tile->shape_count);
            }
        }
    }
    for (int i = 0; i < map->layer_count; i++) {
        const PerchLayer *layer = &map->layers[i];
        if (layer->kind != PERCH_LAYER_IMAGE) {
            sum = add_pair(add(perch_hash_text(sum, layer->name), layer->visible), layer->offset);
            sum = add(add_properties(sum, layer->properties), sum_of_cells(&layer->index->cells));
            sum = add_objects(sum, layer->objects, layer->object_count);
        }
    }
    return sum;
}
