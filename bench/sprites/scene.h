// The sprite workload: what is drawn, whoever draws it.
#ifndef BENCH_SPRITES_SCENE_H
#define BENCH_SPRITES_SCENE_H

#include <perch/image.h>

enum {
    FRAME_WIDTH = 640,
    FRAME_HEIGHT = 360,
    SPRITES = 20000,
    CELL_SIDE = 16,
    CELLS_ACROSS = 16,
    CELLS = CELLS_ACROSS * CELLS_ACROSS,
    ATLAS_SIDE = CELLS_ACROSS * CELL_SIDE,
    BACKGROUND_RGB = 0x203040,
};

typedef enum Look { LOOK_KEYED, LOOK_TRANSLUCENT, LOOK_TURNED } Look;

typedef struct Scene {
    Look look;
    PerchColor atlas[ATLAS_SIDE * ATLAS_SIDE];
    // An array for each field, so that moving them takes next to nothing of anyone's time.
    int16_t x[SPRITES], y[SPRITES], speed_x[SPRITES], speed_y[SPRITES];
    int16_t cell[SPRITES];
    int16_t side[SPRITES], degrees[SPRITES], spin[SPRITES]; // For LOOK_TURNED.
} Scene;

// Every scene of one look starts, and moves, the same.
void scene_start(Scene *scene, Look look);
void scene_move(Scene *scene);
// One cell's pixels as 0xAARRGGBB, the format for which both peers have their fastest loops.
void scene_cell_argb(const Scene *scene, int cell, bool premultiplied, uint32_t *pixels);

#endif
