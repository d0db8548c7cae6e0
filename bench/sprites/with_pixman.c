// pixman, with an image for each cell, so that a sprite's pixels lie together in memory.
#include "measure.h"
#include "painter.h"

#include <pixman.h>
#include <stdlib.h>

typedef struct WithPixman {
    pixman_image_t *frame;
    pixman_image_t *cells[CELLS];
} WithPixman;

static pixman_image_t *new_image(int width, int height) {
    pixman_image_t *image = pixman_image_create_bits(PIXMAN_a8r8g8b8, width, height, NULL, 0);
    measure_require(image, "make pixman's images");
    return image;
}

static void *open_pixman(const Scene *scene) {
    WithPixman *pixman = measure_allocate(sizeof *pixman);
    pixman->frame = new_image(FRAME_WIDTH, FRAME_HEIGHT);
    for (int cell = 0; cell < CELLS; cell++) {
        pixman->cells[cell] = new_image(CELL_SIDE, CELL_SIDE);
        scene_cell_argb(scene, cell, true, pixman_image_get_data(pixman->cells[cell]));
    }
    return pixman;
}

static void draw(void *self, const Scene *scene) {
    WithPixman *pixman = self;
    pixman_fill(pixman_image_get_data(pixman->frame), FRAME_WIDTH, 32, 0, 0, FRAME_WIDTH,
                FRAME_HEIGHT, 0xff000000u | BACKGROUND_RGB);
    for (int i = 0; i < SPRITES; i++) {
        pixman_image_composite32(PIXMAN_OP_OVER, pixman->cells[scene->cell[i]], NULL, pixman->frame,
                                 0, 0, 0, 0, scene->x[i], scene->y[i], CELL_SIDE, CELL_SIDE);
    }
}

static uint32_t rgb_at(void *self, int index) {
    const WithPixman *pixman = self;
    return pixman_image_get_data(pixman->frame)[index] & 0xffffff;
}

static void close_pixman(void *self) {
    WithPixman *pixman = self;
    for (int cell = 0; cell < CELLS; cell++) {
        pixman_image_unref(pixman->cells[cell]);
    }
    pixman_image_unref(pixman->frame);
    free(pixman);
}

const Painter PIXMAN_PAINTER = {"pixman", open_pixman, draw, rgb_at, close_pixman};
