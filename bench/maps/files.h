// The map that is loaded, in each of its forms. The files lie in the working folder.
#ifndef BENCH_MAPS_FILES_H
#define BENCH_MAPS_FILES_H

#include <stdint.h>

typedef enum Form { FORM_CSV, FORM_ZLIB, FORM_JSON, FORM_COUNT } Form;

typedef struct MapFile {
    Form form;
    int side; // In cells.
} MapFile;

// Good until the next call.
const char *file_name(MapFile file);
// Writes the map, and the picture of its tileset.
void file_write(MapFile file);
void file_remove(MapFile file);
// The sum of the gids in all layers.
uint64_t file_tile_sum(MapFile file);

#endif
