#include "scene.h"

#include "measure.h"

#include <perch/random.h>

#include <stdlib.h>

enum { FLOOR_EVERY = 16, PLATFORM_EVERY = 4 };

static uint32_t *cell_at(const Scene *scene, int column, int row) {
    return &scene->cells[(size_t)row * (size_t)scene->columns + (size_t)column];
}

// Platforms of 4 to 12 tiles, with gaps of 4 to 12.
static void lay_platforms(const Scene *scene, PerchRandom *random, int row) {
    for (int column = 0; column < scene->columns;) {
        column += perch_random_int(random, 4, 12);
        for (int left = perch_random_int(random, 4, 12); left && column < scene->columns; left--) {
            *cell_at(scene, column++, row) = 1;
        }
    }
}

// A floor all the way, with a wall two tiles high every 16 to 48.
static void lay_floor(const Scene *scene, PerchRandom *random, int row) {
    for (int column = 0; column < scene->columns; column++) {
        *cell_at(scene, column, row) = 1;
    }
    for (int column = 0; column < scene->columns; column += perch_random_int(random, 16, 48)) {
        *cell_at(scene, column, row - 1) = *cell_at(scene, column, row - 2) = 1;
    }
}

static Walker make_walker(const Scene *scene, PerchRandom *random) {
    int column;
    int row;
    do {
        column = perch_random_int(random, 0, scene->columns - 1);
        row = perch_random_int(random, 0, scene->rows - 1);
    } while (*cell_at(scene, column, row));
    Walker walker = {((float)column + 0.5f) * TILE_SIDE, ((float)row + 0.5f) * TILE_SIDE};
    walker.speed = perch_random_float(random, 30, 90);
    walker.speed *= perch_random_int(random, 0, 1) ? 1.0f : -1.0f;
    walker.hop = perch_random_float(random, 200, 380);
    walker.hop *= (float)perch_random_int(random, 0, 1);
    return walker;
}

Scene scene_make(int columns, int rows, int count) {
    PerchRandom random = perch_random_start(1, 0);
    Scene scene = {columns, rows, count,
                   measure_allocate((size_t)columns * (size_t)rows * sizeof(uint32_t)),
                   measure_allocate((size_t)count * sizeof(Walker))};
    for (int row = 0; row < rows; row++) {
        if ((row + 1) % FLOOR_EVERY == 0) {
            lay_floor(&scene, &random, row);
        } else if ((row + 1) % PLATFORM_EVERY == 0) {
            lay_platforms(&scene, &random, row);
        }
        *cell_at(&scene, 0, row) = *cell_at(&scene, columns - 1, row) = 1;
    }
    for (int i = 0; i < count; i++) {
        scene.walkers[i] = make_walker(&scene, &random);
    }
    return scene;
}

void scene_free(Scene *scene) {
    free(scene->cells);
    free(scene->walkers);
}
