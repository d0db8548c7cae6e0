// Perch, through its public API.
#include "measure.h"
#include "painter.h"

#include <perch/draw.h>

#include <stdlib.h>

typedef struct WithPerch {
    PerchCanvas *canvas;
    PerchImage *atlas;
    PerchRect cells[CELLS];
} WithPerch;

static void *open_perch(const Scene *scene) {
    WithPerch *perch = measure_allocate(sizeof *perch);
    perch->canvas = perch_canvas_new(FRAME_WIDTH, FRAME_HEIGHT);
    perch->atlas = perch_image_from_colors(scene->atlas, ATLAS_SIDE, ATLAS_SIDE);
    measure_require(perch->canvas && perch->atlas, "make Perch's images");
    for (int cell = 0; cell < CELLS; cell++) {
        perch->cells[cell] = (PerchRect){cell % CELLS_ACROSS * CELL_SIDE,
                                         cell / CELLS_ACROSS * CELL_SIDE, CELL_SIDE, CELL_SIDE};
    }
    return perch;
}

static void draw(void *self, const Scene *scene) {
    WithPerch *perch = self;
    perch_draw_clear(perch->canvas, PERCH_RGB(BACKGROUND_RGB));
    for (int i = 0; i < SPRITES; i++) {
        PerchRect source = perch->cells[scene->cell[i]];
        if (scene->look == LOOK_TURNED) {
            PerchBox box = {scene->x[i], scene->y[i], scene->side[i], scene->side[i]};
            PerchStyle style = {.degrees = scene->degrees[i]};
            perch_draw_sprite(perch->canvas, perch->atlas, source, box, &style);
        } else {
            perch_draw_part(perch->canvas, perch->atlas, source,
                            (PerchVec2){scene->x[i], scene->y[i]});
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
