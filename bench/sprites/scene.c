#include "scene.h"

#include <perch/random.h>

static int cell_start(int cell) {
    return cell / CELLS_ACROSS * CELL_SIDE * ATLAS_SIDE + cell % CELLS_ACROSS * CELL_SIDE;
}

// A shaded ellipse over 63% of the cell. With one solid run in each row, it suits peers that skip
// transparent pixels or branch on them as well as any shape could.
static void paint_cell(Scene *scene, int cell, PerchRandom *random) {
    float radius_x = perch_random_float(random, 6.42f, 8);
    float radius_y = 0.63f * CELL_SIDE * CELL_SIDE / PERCH_PI / radius_x;
    int red = perch_random_int(random, 1, 135);
    int green = perch_random_int(random, 1, 135);
    int blue = perch_random_int(random, 1, 255);
    for (int y = 0; y < CELL_SIDE; y++) {
        for (int x = 0; x < CELL_SIDE; x++) {
            PerchVec2 out = {((float)x - 7.5f) / radius_x, ((float)y - 7.5f) / radius_y};
            float reach = perch_vec2_length(out);
            int alpha = scene->look == LOOK_TRANSLUCENT ? perch_round(224 - 160 * reach) : 255;
            PerchColor color = {(uint8_t)(red + 8 * x), (uint8_t)(green + 8 * y), (uint8_t)blue,
                                (uint8_t)alpha};
            scene->atlas[cell_start(cell) + y * ATLAS_SIDE + x] =
                reach < 1 ? color : (PerchColor){0};
        }
    }
}

static int16_t pick(PerchRandom *random, int low, int high) {
    return (int16_t)perch_random_int(random, low, high);
}

void scene_start(Scene *scene, Look look) {
    PerchRandom random = perch_random_start(1, 0);
    scene->look = look;
    for (int cell = 0; cell < CELLS; cell++) {
        paint_cell(scene, cell, &random);
    }
    for (int i = 0; i < SPRITES; i++) {
        scene->x[i] = pick(&random, 0, FRAME_WIDTH - CELL_SIDE);
        scene->y[i] = pick(&random, 0, FRAME_HEIGHT - CELL_SIDE);
        scene->speed_x[i] = pick(&random, -3, 3);
        scene->speed_y[i] = pick(&random, -3, 3);
        scene->cell[i] = pick(&random, 0, CELLS - 1);
        scene->side[i] = (int16_t)(2 * pick(&random, 6, 16));
        scene->degrees[i] = pick(&random, 0, 359);
        scene->spin[i] = pick(&random, 1, 5);
    }
}

// A sprite turns round once it is over the edge, so a few are always clipped.
static void bounce(int16_t *place, int16_t *speed, int most) {
    *place = (int16_t)(*place + *speed);
    *speed = (int16_t)(*place < 0 || *place > most ? -*speed : *speed);
}

void scene_move(Scene *scene) {
    for (int i = 0; i < SPRITES; i++) {
        bounce(&scene->x[i], &scene->speed_x[i], FRAME_WIDTH - CELL_SIDE);
        bounce(&scene->y[i], &scene->speed_y[i], FRAME_HEIGHT - CELL_SIDE);
    }
    for (int i = 0; scene->look == LOOK_TURNED && i < SPRITES; i++) {
        scene->degrees[i] = (int16_t)((scene->degrees[i] + scene->spin[i]) % 360);
    }
}

void scene_cell_argb(const Scene *scene, int cell, bool premultiplied, uint32_t *pixels) {
    for (int i = 0; i < CELL_SIDE * CELL_SIDE; i++) {
        PerchColor color =
            scene->atlas[cell_start(cell) + i / CELL_SIDE * ATLAS_SIDE + i % CELL_SIDE];
        uint32_t factor = premultiplied ? color.alpha : 255;
        pixels[i] = (uint32_t)color.alpha << 24 | (color.red * factor + 127) / 255 << 16 |
                    (color.green * factor + 127) / 255 << 8 | (color.blue * factor + 127) / 255;
    }
}
