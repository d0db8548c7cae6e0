// Perch, through its public API.
#include "measure.h"
#include "painter.h"

#include <perch/draw.h>

#include <stdlib.h>

typedef struct WithPerch {
    PerchCanvas *canvas;
    PerchImage *atlas;
} WithPerch;

static void *open_perch(const Scene *scene) {
    WithPerch *perch = measure_allocate(sizeof *perch);
    perch->canvas = perch_canvas_new(FRAME_WIDTH, FRAME_HEIGHT);
    perch->atlas = perch_image_from_colors(scene->atlas, ATLAS_SIDE, ATLAS_SIDE);
    measure_require(perch->canvas && perch->atlas, "make Perch's images");
    return perch;
}

static void draw(void *self, const Scene *scene) {
    WithPerch *perch = self;
    perch_draw_clear(perch->canvas, PERCH_RGB(BACKGROUND_RGB));
    for (const Sprite *sprite = scene->sprites; sprite < scene->sprites + SPRITES; sprite++) {
        PerchRect source = {sprite->cell % CELLS_ACROSS * CELL_SIDE,
                            sprite->cell / CELLS_ACROSS * CELL_SIDE, CELL_SIDE, CELL_SIDE};
        if (scene->look == LOOK_TURNED) {
            PerchBox box = {sprite->x, sprite->y, sprite->side, sprite->side};
            PerchStyle style = {.degrees = sprite->degrees};
            perch_draw_sprite(perch->canvas, perch->atlas, source, box, &style);
        } else {
            perch_draw_part(perch->canvas, perch->atlas, source, (PerchVec2){sprite->x, sprite->y});
        }
    }
}

static uint32_t rgb_at(void *self, int index) {
    const WithPerch *perch = self;
    const uint8_t *bytes = perch_canvas_bytes(perch->canvas) + 4 * index;
    return (uint32_t)bytes[0] << 16 | (uint32_t)bytes[1] << 8 | bytes[2];
}

static void close_perch(void *self) {
    WithPerch *perch = self;
    perch_canvas_free(perch->canvas);
    perch_image_free(perch->atlas);
    free(perch);
}

const Painter PERCH_PAINTER = {"Perch", open_perch, draw, rgb_at, close_perch};
