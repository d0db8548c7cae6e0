// The notes are taken by kernels that stand in for the canvas's own.
#include "tracing.h"

#include "gfx/canvas.h"

#include <pixman.h>
#include <stdlib.h>
#include <string.h>

typedef struct Draw {
    PerchRect place;
    pixman_op_t operation;
    bool is_flat;
    PerchPixel color;  // If it is flat.
    PerchBytes pixels; // Otherwise.
    pixman_image_t *image;
} Draw;

struct Tracing {
    const PerchImage *traced;
    pixman_image_t *frame;
    PerchBytes list;
    Draw *draws;
    int count;
};

static Tracing *present; // A kernel has no argument for it.

// A draw that goes on below the last one is joined to it: Perch lays some things down row by row.
static Draw *note(Draw draw, const PerchPixel *target, int width, int height) {
    int offset = (int)(target - present->traced->pixels);
    PerchRect place = {offset % present->traced->width, offset / present->traced->width, width,
                       height};
    Draw *last = present->count ? &present->draws[present->count - 1] : NULL;
    if (last && last->operation == draw.operation && last->is_flat == draw.is_flat &&
        last->color == draw.color && last->place.x == place.x && last->place.width == width &&
        last->place.y + last->place.height == place.y) {
        last->place.height += height;
        return last;
    }
    draw.place = place;
    perch_bytes_append(&present->list, &draw, sizeof draw);
    present->draws = (void *)present->list.data;
    return &present->draws[present->count++];
}

static void note_blit(pixman_op_t operation, PerchPixel *target, const PerchPixel *source,
                      ptrdiff_t source_stride, int width, int height) {
    Draw *draw = note((Draw){.operation = operation}, target, width, height);
    for (int y = 0; y < height; y++) {
        perch_bytes_append(&draw->pixels, source + y * source_stride,
                           (size_t)width * sizeof *source);
    }
}

// And not in one of the compositor's own buffers.
static bool is_on_canvas(const PerchPixel *pixel) {
    size_t size = (size_t)present->traced->width * (size_t)present->traced->height * sizeof *pixel;
    return (uintptr_t)pixel - (uintptr_t)present->traced->pixels < size;
}

static void note_copy(PerchPixel *target, ptrdiff_t target_stride, const PerchPixel *source,
                      ptrdiff_t source_stride, int width, int height) {
    note_blit(PIXMAN_OP_SRC, target, source, source_stride, width, height);
}

static void note_over(PerchPixel *target, ptrdiff_t target_stride, const PerchPixel *source,
                      ptrdiff_t source_stride, int width, int height) {
    if (is_on_canvas(target)) {
        note_blit(PIXMAN_OP_OVER, target, source, source_stride, width, height);
    } else {
        perch_kernels_portable.blit[PERCH_COVER_TRANSLUCENT](target, target_stride, source,
                                                             source_stride, width, height);
    }
}

// Whole rows of the canvas come as one long row.
static void note_flat(pixman_op_t operation, PerchPixel *row, int count, PerchPixel color) {
    int width = perch_int_min(count, present->traced->width);
    note((Draw){.operation = operation, true, color}, row, width, count / width);
}

static void note_fill(PerchPixel *row, int count, PerchPixel color) {
    if (is_on_canvas(row)) {
        note_flat(PIXMAN_OP_SRC, row, count, color);
    } else {
        perch_kernels_portable.fill(row, count, color);
    }
}

// What is turned straight onto the canvas goes by way of a block of its own.
static void note_map(PerchPixel *target, ptrdiff_t stride, const PerchMapping *mapping, int width,
                     int height) {
    if (!is_on_canvas(target)) {
        perch_kernels_portable.map(target, stride, mapping, width, height);
        return;
    }
    PerchPixel *block = measure_allocate((size_t)width * (size_t)height * sizeof *block);
    perch_kernels_portable.map(block, width, mapping, width, height);
    note_blit(PIXMAN_OP_OVER, target, block, width, width, height);
    free(block);
}

static void note_wash(PerchPixel *row, int count, PerchPixel color) {
    note_flat(PIXMAN_OP_OVER, row, count, color);
}

// Perch's red is pixman's blue, which changes nothing. Equal sprites share an image.
static pixman_image_t *image_for(const Tracing *tracing, const Draw *draw) {
    if (draw->is_flat) {
        PerchPixel color = draw->color;
        return pixman_image_create_solid_fill(&(pixman_color_t){
            (uint16_t)((color >> 16 & 0xff) * 257), (uint16_t)((color >> 8 & 0xff) * 257),
            (uint16_t)((color & 0xff) * 257), (uint16_t)((color >> 24) * 257)});
    }
    for (const Draw *other = tracing->draws; other < draw; other++) {
        if (other->place.width == draw->place.width && other->pixels.size == draw->pixels.size &&
            memcmp(other->pixels.data, draw->pixels.data, draw->pixels.size) == 0) {
            return pixman_image_ref(other->image);
        }
    }
    return pixman_image_create_bits(PIXMAN_a8r8g8b8, draw->place.width, draw->place.height,
                                    (void *)draw->pixels.data, draw->place.width * 4);
}

Tracing *tracing_take(Game *game) {
    Tracing *tracing = present = measure_allocate(sizeof *tracing);
    const PerchKernels *own = game->canvas->kernels;
    PerchKernels noting = perch_kernels_portable;
    noting.blit[PERCH_COVER_OPAQUE] = note_copy;
    noting.blit[PERCH_COVER_KEYED] = noting.blit[PERCH_COVER_TRANSLUCENT] = note_over;
    noting.fill = note_fill;
    noting.wash = note_wash;
    noting.map = note_map;
    tracing->traced = game->canvas->image;
    game->canvas->kernels = &noting;
    game->canvas->draws_hidden = true;
    game_draw(game);
    game->canvas->draws_hidden = false;
    game->canvas->kernels = own;
    tracing->frame = pixman_image_create_bits(PIXMAN_a8r8g8b8, tracing->traced->width,
                                              tracing->traced->height, NULL, 0);
    for (Draw *draw = tracing->draws; draw < tracing->draws + tracing->count; draw++) {
        draw->image = image_for(tracing, draw);
        measure_require(tracing->frame && draw->image, "make pixman's images");
    }
    return tracing;
}

void tracing_free(Tracing *tracing) {
    for (Draw *draw = tracing->draws; draw < tracing->draws + tracing->count; draw++) {
        pixman_image_unref(draw->image);
        perch_bytes_free(&draw->pixels);
    }
    pixman_image_unref(tracing->frame);
    perch_bytes_free(&tracing->list);
    free(tracing);
}

int tracing_draw_count(const Tracing *tracing) {
    return tracing->count;
}

void tracing_draw(void *tracing) {
    const Tracing *own = tracing;
    for (const Draw *draw = own->draws; draw < own->draws + own->count; draw++) {
        PerchRect place = draw->place;
        if (draw->is_flat && draw->operation == PIXMAN_OP_SRC) {
            pixman_fill(pixman_image_get_data(own->frame), own->traced->width, 32, place.x, place.y,
                        place.width, place.height, draw->color);
        } else {
            pixman_image_composite32(draw->operation, draw->image, NULL, own->frame, 0, 0, 0, 0,
                                     place.x, place.y, place.width, place.height);
        }
    }
}

const void *tracing_bytes(const Tracing *tracing) {
    return pixman_image_get_data(tracing->frame);
}
