// Lights: glows are added up on a dark layer, which then multiplies a picture.
#include "lights.h"

#include "measure.h"
#include "scene.h"

#include <perch/draw.h>

#include <pixman.h>
#include <stdlib.h>
#include <string.h>

enum { LIGHTS = 100, GLOW_SIDE = 96, DARK_RGB = 0x14122a, GROUND_RGB = 0xc09060 };

typedef struct Lights {
    PerchVec2 places[LIGHTS];
    PerchCanvas *frame, *layer;
    PerchImage *glow;
    pixman_image_t *peer_frame, *peer_layer, *peer_glow;
} Lights;

static void draw_with_perch(void *user) {
    const Lights *lights = user;
    perch_draw_clear(lights->frame, PERCH_RGB(GROUND_RGB));
    perch_draw_clear(lights->layer, PERCH_RGB(DARK_RGB));
    for (const PerchVec2 *at = lights->places; at < lights->places + LIGHTS; at++) {
        perch_draw_sprite(lights->layer, lights->glow, perch_image_rect(lights->glow),
                          (PerchBox){at->x, at->y, GLOW_SIDE, GLOW_SIDE},
                          &(PerchStyle){.blend = PERCH_BLEND_ADD});
    }
    const PerchImage *layer = perch_canvas_image(lights->layer);
    perch_draw_sprite(lights->frame, layer, perch_image_rect(layer),
                      (PerchBox){0, 0, FRAME_WIDTH, FRAME_HEIGHT},
                      &(PerchStyle){.blend = PERCH_BLEND_MULTIPLY});
}

// In Perch's order of channels, which makes no difference to pixman.
static void fill(pixman_image_t *image, PerchColor color) {
    uint32_t pixel;
    memcpy(&pixel, &color, sizeof pixel);
    pixman_fill(pixman_image_get_data(image), FRAME_WIDTH, 32, 0, 0, FRAME_WIDTH, FRAME_HEIGHT,
                pixel);
}

// Both are opaque, so a mask for each channel multiplies. That has a vector loop in pixman, where
// its multiplying mode has none.
static void draw_with_pixman(void *user) {
    const Lights *lights = user;
    fill(lights->peer_frame, PERCH_RGB(GROUND_RGB));
    fill(lights->peer_layer, PERCH_RGB(DARK_RGB));
    for (const PerchVec2 *at = lights->places; at < lights->places + LIGHTS; at++) {
        pixman_image_composite32(PIXMAN_OP_ADD, lights->peer_glow, NULL, lights->peer_layer, 0, 0,
                                 0, 0, (int)at->x, (int)at->y, GLOW_SIDE, GLOW_SIDE);
    }
    pixman_image_composite32(PIXMAN_OP_SRC, lights->peer_frame, lights->peer_layer,
                             lights->peer_frame, 0, 0, 0, 0, 0, 0, FRAME_WIDTH, FRAME_HEIGHT);
}

static pixman_image_t *peer_image(int width, int height) {
    pixman_image_t *image = pixman_image_create_bits(PIXMAN_a8r8g8b8, width, height, NULL, 0);
    measure_require(image, "make pixman's images");
    return image;
}

static void make_glows(Lights *lights) {
    static PerchColor colors[GLOW_SIDE * GLOW_SIDE];
    lights->peer_glow = peer_image(GLOW_SIDE, GLOW_SIDE);
    for (int i = 0; i < GLOW_SIDE * GLOW_SIDE; i++) {
        PerchVec2 out = {(float)(i % GLOW_SIDE) - GLOW_SIDE / 2.0f,
                         (float)perch_floor((float)i / GLOW_SIDE) - GLOW_SIDE / 2.0f};
        uint8_t alpha = (uint8_t)perch_max(96 - 2 * perch_vec2_length(out), 0);
        colors[i] = (PerchColor){255, 255, 255, alpha};
        pixman_image_get_data(lights->peer_glow)[i] = alpha * 0x01010101u;
    }
    lights->glow = perch_image_from_colors(colors, GLOW_SIDE, GLOW_SIDE);
}

bool lights_compare(bool quick) {
    Lights lights = {.frame = perch_canvas_new(FRAME_WIDTH, FRAME_HEIGHT),
                     .layer = perch_canvas_new(FRAME_WIDTH, FRAME_HEIGHT),
                     .peer_frame = peer_image(FRAME_WIDTH, FRAME_HEIGHT),
                     .peer_layer = peer_image(FRAME_WIDTH, FRAME_HEIGHT)};
    make_glows(&lights);
    pixman_image_set_component_alpha(lights.peer_layer, true);
    for (int i = 0; i < LIGHTS; i++) {
        lights.places[i] =
            (PerchVec2){(float)(i * 223 % FRAME_WIDTH - 48), (float)(i * 97 % FRAME_HEIGHT - 48)};
    }
    Timings timings[] = {{"Perch"}, {"pixman"}};
    for (int turn = 0; turn < (quick ? 2 : 200); turn++) {
        measure_once(&timings[0], draw_with_perch, &lights);
        measure_once(&timings[1], draw_with_pixman, &lights);
    }
    measure_report("100 lights on a layer", timings, 2, 0);
    bool equal = memcmp(perch_canvas_bytes(lights.frame), pixman_image_get_data(lights.peer_frame),
                        (size_t)FRAME_WIDTH * FRAME_HEIGHT * 4) == 0;
    perch_canvas_free(lights.frame);
    perch_canvas_free(lights.layer);
    perch_image_free(lights.glow);
    pixman_image_unref(lights.peer_frame);
    pixman_image_unref(lights.peer_layer);
    pixman_image_unref(lights.peer_glow);
    return measure_check(equal, "The frames must be equal.");
}
