#include "scene.h"

#include "measure.h"

#include <perch/random.h>

#include <stdlib.h>

enum { FLOOR_EVERY = 16, PLATFORM_EVERY = 4 };

static uint32_t *cell_at(const Scene *scene, int column, int row) {
    return &scene->cells[(size_t)row * (size_t)scene->columns + (size_t)column];
}

// Platforms of 4 to 12 tiles, with gaps of 4 to 12. Of varied ones half are one-way, and a third
// end in a ladder.
static void lay_platforms(const Scene *scene, PerchRandom *random, int row, bool varied) {
    for (int column = 0; column < scene->columns;) {
        Tile tile = varied && perch_random_int(random, 0, 1) ? ONE_WAY : SOLID;
        column += perch_random_int(random, 4, 12);
        for (int left = perch_random_int(random, 4, 12); left && column < scene->columns; left--) {
            *cell_at(scene, column++, row) = tile;
        }
        bool has_ladder = varied && column < scene->columns && !perch_random_int(random, 0, 2);
        for (int down = 0; has_ladder && down < PLATFORM_EVERY - 1; down++) {
            *cell_at(scene, column - 1, row + down) = LADDER;
        }
    }
}

// Hills of 4 to 6 tiles with a slope at each end, 4 to 10 apart, and spikes before every other one.
static void lay_hills(const Scene *scene, PerchRandom *random, int row, int column, int end) {
    for (; column + 7 < end; column += perch_random_int(random, 4, 10)) {
        *cell_at(scene, column - 2, row) = perch_random_int(random, 0, 1) ? SPIKES : AIR;
        *cell_at(scene, column++, row) = RISING;
        for (int left = perch_random_int(random, 2, 4); left; left--) {
            *cell_at(scene, column++, row) = SOLID;
        }
        *cell_at(scene, column++, row) = FALLING;
    }
}

// A floor all the way, with a wall two tiles high every 16 to 48.
static void lay_floor(const Scene *scene, PerchRandom *random, int row, bool varied) {
    for (int column = 0; column < scene->columns; column++) {
        *cell_at(scene, column, row) = SOLID;
    }
    for (int column = 0; column < scene->columns;) {
        int next = column + perch_random_int(random, 16, 48);
        *cell_at(scene, column, row - 1) = *cell_at(scene, column, row - 2) = SOLID;
        if (varied) {
            lay_hills(scene, random, row - 1, column + 4,
                      next < scene->columns ? next : scene->columns);
        }
        column = next;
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

Scene scene_make(int columns, int rows, int count, bool varied) {
    PerchRandom random = perch_random_start(1, 0);
    Scene scene = {columns,
                   rows,
                   count,
                   measure_allocate((size_t)columns * (size_t)rows * sizeof(uint32_t)),
                   measure_allocate((size_t)count * sizeof(Walker)),
                   varied ? SPIKES : SOLID};
    for (int row = 0; row < rows; row++) {
        if ((row + 1) % FLOOR_EVERY == 0) {
            lay_floor(&scene, &random, row, varied);
        } else if ((row + 1) % PLATFORM_EVERY == 0) {
            lay_platforms(&scene, &random, row, varied);
        }
        *cell_at(&scene, 0, row) = *cell_at(&scene, columns - 1, row) = SOLID;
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
