#include "loaders.h"

#include "measure.h"

#include <perch/tiled.h>

#include <expat.h>
#include <jansson.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

static const char RASTERIZER[] = "/usr/bin/tmxrasterizer";

static void refuse_warning(void *user, const PerchError *warning) {
    measure_require(false, warning->cause);
}

void load_with_perch(const char *file, uint64_t *sum) {
    PerchError error;
    const PerchMap *map = perch_map_load(file, (PerchWarner){refuse_warning}, &error);
    measure_require(map, "load the map with Perch");
    if (sum) {
        *sum = 0;
        for (int layer = 0; layer < map->layer_count; layer++) {
            for (int i = 0; i < map->width * map->height; i++) {
                *sum += perch_layer_cell(&map->layers[layer], i % map->width, i / map->width);
            }
        }
    }
}

// With no handlers, and through one small buffer: the least that reading XML can cost.
void parse_with_expat(const char *file, uint64_t *sum) {
    enum { PIECE = 1 << 16 };
    XML_Parser parser = XML_ParserCreate(NULL);
    FILE *in = fopen(file, "rb");
    measure_require(parser && in, "start expat");
    for (size_t size = PIECE; size;) {
        size = fread(XML_GetBuffer(parser, PIECE), 1, PIECE, in);
        measure_require(XML_ParseBuffer(parser, (int)size, !size), "parse the map with expat");
    }
    fclose(in);
}

void parse_with_jansson(const char *file, uint64_t *sum) {
    const json_t *layers = json_object_get(json_load_file(file, 0, NULL), "layers");
    measure_require(layers, "parse the map with jansson");
    if (sum) {
        *sum = 0;
        for (size_t layer = 0; layer < json_array_size(layers); layer++) {
            const json_t *cells = json_object_get(json_array_get(layers, layer), "data");
            for (size_t i = 0; i < json_array_size(cells); i++) {
                *sum += (uint64_t)json_integer_value(json_array_get(cells, i));
            }
        }
    }
}

bool tiled_is_there(void) {
    return access(RASTERIZER, X_OK) == 0;
}

// It is told to draw no layer, into a picture of one pixel.
void load_with_tiled(const char *file, uint64_t *sum) {
    setenv("QT_QPA_PLATFORM", "offscreen", 1);
    setenv("QT_LOGGING_RULES", "*=false", 1);
    execl(RASTERIZER, RASTERIZER, "--size", "1", "--hide-layer", "cells", file, TILED_PICTURE,
          NULL);
    measure_require(false, "start tmxrasterizer");
}
