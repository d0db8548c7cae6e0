// The contenders. Each is called in a process of its own, which ends without freeing anything.
#ifndef BENCH_MAPS_LOADERS_H
#define BENCH_MAPS_LOADERS_H

#include <stdbool.h>
#include <stdint.h>

// Unless `sum` is NULL, one that reads cells then sets it to the sum of their gids.
typedef void Loader(const char *file, uint64_t *sum);

Loader load_with_perch, parse_with_expat, parse_with_jansson, load_with_tiled;

#define TILED_PICTURE "tiled.png" // What load_with_tiled leaves behind.

// Whether Tiled's own renderer is installed.
bool tiled_is_there(void);

#endif
