// `perch map info`.
#include "map/model.h"
#include "map/scene.h"

typedef struct Counts {
    int tile_layers;
    long long tiles, objects;
    unsigned long long gid_sum;
} Counts;

static const char *const KINDS[] = {"tiles", "objects", "image", "group"};

static void count_layer(const PerchLayer *layer, Counts *counts) {
    const PerchCells *cells = &layer->index->cells;
    size_t count = perch_cells_count(cells);
    Counts sum = *counts;
    for (size_t i = 0; i < count; i++) {
        sum.tiles += (cells->values[i] & PERCH_GID_MASK) != 0;
        sum.gid_sum += cells->values[i] & PERCH_GID_MASK;
    }
    sum.tile_layers += layer->kind == PERCH_LAYER_TILES;
    sum.objects += layer->object_count;
    *counts = sum;
}

static void count_map(const PerchMap *map, Counts *counts) {
    for (int i = 0; i < map->layer_count; i++) {
        count_layer(&map->layers[i], counts);
    }
}

static void json_counts(PerchWriter *out, const char *orientation, Counts counts) {
    perch_write_format(out,
                       "\"orientation\":\"%s\",\"tile_layers\":%d,\"tiles\":%lld,\"gid_sum\":%llu,"
                       "\"objects\":%lld",
                       orientation, counts.tile_layers, counts.tiles, counts.gid_sum,
                       counts.objects);
}

// Begins an object in an array, up to and including its name.
static void json_item(PerchWriter *out, int index, const char *key, const char *name) {
    perch_write_format(out, "%s{\"%s\":", index ? "," : "", key);
    perch_write_json(out, name);
}

// The members, without their braces.
static void json_map(PerchWriter *out, const PerchMap *map) {
    Counts counts = {0};
    count_map(map, &counts);
    json_counts(out, perch_orientation_name(map->orientation), counts);
    perch_write_format(out,
                       ",\"width\":%d,\"height\":%d,\"tile_width\":%d,\"tile_height\":%d,"
                       "\"infinite\":%s,\"tilesets\":[",
                       map->width, map->height, map->tile_width, map->tile_height,
                       map->infinite ? "true" : "false");
    for (int i = 0; i < map->tileset_count; i++) {
        json_item(out, i, "name", map->tilesets[i].name);
        perch_write_format(out, ",\"first_gid\":%u,\"tiles\":%d}",
                           (unsigned)map->tilesets[i].first_gid, map->tilesets[i].tile_count);
    }
    perch_write(out, "],\"layers\":[");
    for (int i = 0; i < map->layer_count; i++) {
        const PerchLayer *layer = &map->layers[i];
        counts = (Counts){0};
        count_layer(layer, &counts);
        json_item(out, i, "name", layer->name);
        perch_write_format(out, ",\"kind\":\"%s\",\"visible\":%s,\"tiles\":%lld,\"objects\":%lld}",
                           KINDS[layer->kind], layer->visible ? "true" : "false", counts.tiles,
                           counts.objects);
    }
    perch_write(out, "]");
}

static void json_world(PerchWriter *out, const Scene *scene) {
    Counts counts = {0};
    for (int i = 0; i < scene->count; i++) {
        count_map(scene->maps[i], &counts);
    }
    json_counts(out, perch_orientation_name(scene->count ? scene->maps[0]->orientation : 0),
                counts);
    perch_write(out, ",\"maps\":[");
    for (int i = 0; i < scene->count; i++) {
        PerchRect place = scene_place(scene, i);
        json_item(out, i, "file", scene->maps[i]->file);
        perch_write_format(out, ",\"x\":%d,\"y\":%d,", place.x, place.y);
        json_map(out, scene->maps[i]);
        perch_write(out, "}");
    }
    perch_write(out, "]");
}

static void describe_layer(PerchWriter *out, const PerchLayer *layer) {
    Counts counts = {0};
    count_layer(layer, &counts);
    for (const PerchLayer *outer = layer; outer; outer = outer->group) {
        perch_write(out, "  ");
    }
    perch_write(out, "layer \"");
    perch_write_harmless(out, layer->name);
    perch_write(out, "\": ");
    if (layer->kind == PERCH_LAYER_TILES || layer->kind == PERCH_LAYER_OBJECTS) {
        perch_write_format(out, "%lld ", counts.tiles + counts.objects);
    }
    perch_write_format(out, "%s%s\n", KINDS[layer->kind], layer->visible ? "" : ", hidden");
}

static void describe_map(PerchWriter *out, const PerchMap *map) {
    Counts counts = {0};
    count_map(map, &counts);
    perch_write_harmless(out, map->file);
    perch_write_format(out, ": %s%s, %dx%d cells of %dx%d pixels\n",
                       map->infinite ? "infinite " : "", perch_orientation_name(map->orientation),
                       map->area.width, map->area.height, map->tile_width, map->tile_height);
    for (int i = 0; i < map->tileset_count; i++) {
        perch_write(out, "  tileset \"");
        perch_write_harmless(out, map->tilesets[i].name);
        perch_write_format(out, "\": %d tiles from gid %u\n", map->tilesets[i].tile_count,
                           (unsigned)map->tilesets[i].first_gid);
    }
    for (int i = 0; i < map->layer_count; i++) {
        describe_layer(out, &map->layers[i]);
    }
    perch_write_format(out, "  in all: %d tile layers, %lld tiles, %lld objects\n",
                       counts.tile_layers, counts.tiles, counts.objects);
}

PerchExit map_info(const Call *call) {
    Scene scene;
    PerchError error;
    bool ok = scene_open(&scene, call->files[0], call->warner, &error);
    if (ok && call->json) {
        perch_write(call->out, "{");
        if (scene.world) {
            json_world(call->out, &scene);
        } else {
            json_map(call->out, scene.maps[0]);
        }
        perch_write(call->out, "}\n");
    }
    for (int i = 0; ok && !call->json && i < scene.count; i++) {
        if (scene.world) {
            PerchRect place = scene_place(&scene, i);
            perch_write_format(call->out, "at %d,%d: ", place.x, place.y);
        }
        describe_map(call->out, scene.maps[i]);
    }
    scene_close(&scene);
    return ok ? PERCH_EXIT_DONE : tool_fail(call, &error);
}
