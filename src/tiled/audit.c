// Faults that show only once the whole map is there.
#include "tiled/reader.h"

#include <stdio.h>

enum { MOST_LISTED = 32 };

typedef struct Stray {
    uint32_t gid;
    size_t first, count;
} Stray;

// A gid of a tileset that could not be had is not its own fault.
static bool is_stray(const PerchReader *reader, uint32_t gid) {
    int tileset = perch_map_tileset_of(reader->map, gid);
    return gid && !perch_map_tile(reader->map, gid) &&
           !(tileset >= 0 && reader->lost_tilesets[tileset]);
}

// The first gid without a tile. In most maps, all that are used lie below it.
static uint32_t first_gap(const PerchMap *map) {
    uint32_t gid = 1;
    while (perch_map_tile(map, gid)) {
        gid++;
    }
    return gid;
}

static void audit_cells(PerchReader *reader, const PerchLayer *layer, uint32_t gap) {
    const PerchCells *cells = &layer->index->cells;
    size_t count = perch_cells_count(cells);
    uint32_t beyond = 0;
    for (size_t i = 0; i < count; i++) {
        beyond |= (cells->values[i] & PERCH_GID_MASK) >= gap;
    }
    Stray strays[MOST_LISTED + 1] = {{0}}; // The last stands for all that are not listed.
    for (size_t i = 0; beyond && i < count; i++) {
        uint32_t gid = cells->values[i] & PERCH_GID_MASK;
        if (gid >= gap && is_stray(reader, gid)) {
            Stray *stray = strays;
            while (stray->count && stray->gid != gid && stray < strays + MOST_LISTED) {
                stray++;
            }
            *stray = stray->count ? *stray : (Stray){gid, i};
            stray->count++;
        }
    }
    for (int i = 0; i <= MOST_LISTED && strays[i].count; i++) {
        PerchRect cell = perch_cells_place_of(cells, strays[i].first);
        size_t more = strays[i].count - 1;
        char others[48];
        snprintf(others, sizeof others, " and in %zu more cells", more);
        perch_reader_fault(reader, layer->line, "gid %u names no tile, at column %d, row %d%s%s",
                           (unsigned)strays[i].gid, cell.x, cell.y, more ? others : "",
                           more && i == MOST_LISTED ? " of this and other gids" : "");
    }
}

static void audit_objects(PerchReader *reader, const PerchLayer *layer) {
    for (int i = 0; i < layer->object_count; i++) {
        const PerchObject *object = &layer->objects[i];
        uint32_t gid = object->cell & PERCH_GID_MASK;
        if (!object->tile && is_stray(reader, gid)) {
            perch_reader_fault(reader, object->line, "gid %u names no tile, in object %d \"%s\"",
                               (unsigned)gid, object->id, object->name);
        }
    }
}

static bool lacks_picture(const PerchTile *tile) {
    bool lacks = tile && tile->image_missing;
    for (int i = 0; tile && i < tile->frame_count; i++) {
        lacks = lacks || tile->frames[i].tile->image_missing;
    }
    return lacks;
}

static bool shows_placeholder(const PerchMap *map, const PerchLayer *layer) {
    const PerchCells *cells = &layer->index->cells;
    size_t count = layer->visible ? perch_cells_count(cells) : 0;
    bool shows = layer->visible && layer->image == map->index->placeholder;
    for (size_t i = 0; !shows && i < count; i++) {
        shows = lacks_picture(perch_map_tile(map, cells->values[i]));
    }
    // A game may make something of a hidden object.
    for (int i = 0; !shows && i < layer->object_count; i++) {
        shows = lacks_picture(layer->objects[i].tile);
    }
    return shows;
}

void perch_reader_audit(PerchReader *reader) {
    const PerchMap *map = reader->map;
    uint32_t gap = first_gap(map);
    for (int i = 0; i < map->layer_count; i++) {
        reader->layer = map->layers[i].name;
        audit_cells(reader, &map->layers[i], gap);
        audit_objects(reader, &map->layers[i]);
        if (reader->options.lacks.warn && shows_placeholder(map, &map->layers[i])) {
            perch_reader_fault(reader, map->layers[i].line, "a picture that it shows is missing");
        }
    }
    reader->layer = NULL;
    for (const PerchReference *next = reader->references; next; next = next->next) {
        const PerchProperty *property = next->property;
        if (!perch_map_object_by_id(map, (int)property->number)) {
            perch_reader_fault(
                reader, property->line, "%s%s%s refers to object %d, which is not in the map",
                property->name[0] ? "the property \"" : "an item of a list", property->name,
                property->name[0] ? "\"" : "", (int)property->number);
        }
    }
}
