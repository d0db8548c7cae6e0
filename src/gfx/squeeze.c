// Each pixel becomes a few questions: is it what followed these neighbours the last time, is it the
// one to the left, the one above, or else which of the colours so far?
#include "gfx/squeeze.h"

#include "gfx/squeeze_coder.h"

#include <stdlib.h>
#include <string.h>

#define MAGIC "Perch image"
#define HASH perch_coder_hash

enum {
    GUESSES = 4,
    COLOR_BITS = 12,
    MEMORY_BITS = 16,
    CERTAIN = 8, // After so many right guesses in a row, the next is not worth the mixer's time.
};
// The pixels around the one in hand, nearest first.
enum { LEFT, UP, UP_RIGHT, UP_LEFT, LEFT_2, UP_2, NEIGHBOURS = 12 };

typedef struct Header {
    char magic[sizeof MAGIC];
    int32_t width, height;
} Header;

// What followed some neighbours the last time, and how often running.
typedef struct Memory {
    PerchPixel pixel;
    uint32_t streak;
} Memory;

typedef struct Model {
    PerchCoder coder;
    Memory wide[1 << MEMORY_BITS];   // By all the neighbours.
    Memory narrow[1 << MEMORY_BITS]; // By the nearest four.
    PerchOdds certainties[256];
    PerchPixel colors[1 << COLOR_BITS];
    uint32_t color_count;
} Model;

static uint32_t code_number(PerchCoder *coder, uint32_t bit_count, uint32_t number) {
    uint32_t found = 0;
    for (uint32_t bit = bit_count; bit--;) {
        uint32_t question = HASH(HASH(found, bit << 24), bit_count);
        found |= (uint32_t)perch_coder_ask(coder, 0, question, number >> bit & 1) << bit;
    }
    return found;
}

// By its place among the colours so far. A new one has the next place, and is then spelt out.
static PerchPixel code_color(Model *model, PerchPixel pixel) {
    PerchCoder *coder = &model->coder;
    uint32_t index = 0;
    while (coder->out && index < model->color_count && model->colors[index] != pixel) {
        index++;
    }
    index = code_number(coder, COLOR_BITS, index);
    coder->failed |= index > model->color_count || index + 1 == 1 << COLOR_BITS;
    if (index == model->color_count && !coder->failed) {
        model->colors[model->color_count++] = code_number(coder, 32, pixel);
    }
    return model->colors[index];
}

// Which neighbours have a colour tells of the shape here, whatever that colour is.
static uint32_t shape_of(const PerchPixel *near, PerchPixel color) {
    uint32_t shape = 0;
    for (int i = 0; i < NEIGHBOURS; i++) {
        shape = shape << 1 | (near[i] == color);
    }
    return shape;
}

static PerchPixel code_by_guesses(Model *model, const PerchPixel *near, Memory wide, Memory narrow,
                                  PerchPixel pixel) {
    const PerchPixel guesses[GUESSES] = {wide.streak ? wide.pixel : narrow.pixel, narrow.pixel,
                                         near[LEFT], near[UP]};
    uint32_t *contexts = model->coder.contexts;
    contexts[0] = HASH(HASH(2, near[LEFT]), near[LEFT_2]);
    contexts[1] = HASH(HASH(3, near[UP]), near[UP_2]);
    contexts[2] = HASH(HASH(HASH(1, near[LEFT]), near[UP]), near[UP_RIGHT]);
    contexts[3] = HASH(HASH(HASH(contexts[2], near[UP_LEFT]), near[LEFT_2]), near[UP_2]);
    for (uint32_t i = wide.streak == CERTAIN; i < GUESSES; i++) {
        uint32_t first = 0;
        while (guesses[first] != guesses[i]) {
            first++;
        }
        // The last two contexts cancel the question, so what they learn holds for any colour.
        uint32_t question = HASH(guesses[i], 1);
        uint32_t trust = wide.streak << 16 | narrow.streak << 8 | i << 1;
        contexts[4] = HASH(shape_of(near, guesses[i]), 4 << 24) ^ question;
        contexts[5] = HASH(trust | (guesses[i] == narrow.pixel), 5 << 24) ^ question;
        if (first == i && perch_coder_ask(&model->coder, 1 + i * (CERTAIN + 1) + wide.streak,
                                          question, pixel == guesses[i])) {
            return guesses[i];
        }
    }
    contexts[4] = HASH(4, near[LEFT]);
    contexts[5] = 5;
    return code_color(model, pixel);
}

static void remember(Memory *memory, PerchPixel pixel) {
    memory->streak = memory->pixel == pixel ? memory->streak + (memory->streak < CERTAIN) : 1;
    memory->pixel = pixel;
}

static PerchPixel code_pixel(Model *model, const PerchPixel *near, PerchPixel pixel) {
    uint32_t sums[2] = {0};
    for (int i = 0; i < NEIGHBOURS; i++) {
        sums[i > UP_LEFT] += near[i] * (0x9e3779b1u >> i | 1);
    }
    uint32_t narrow_key = HASH(sums[0], 0);
    uint32_t wide_key = HASH(narrow_key, sums[1]);
    Memory *wide = &model->wide[wide_key >> (32 - MEMORY_BITS)];
    Memory *narrow = &model->narrow[narrow_key >> (32 - MEMORY_BITS)];
    if (wide->streak == CERTAIN &&
        perch_coder_confirm(&model->coder, &model->certainties[wide_key & 255],
                            pixel == wide->pixel)) {
        return wide->pixel;
    }
    pixel = code_by_guesses(model, near, *wide, *narrow, pixel);
    remember(wide, pixel);
    remember(narrow, pixel);
    return pixel;
}

// Writes the pixels to `out`, or without that reads them from `in`.
static bool code_image(const PerchImage *image, PerchBytes *out, PerchSpan in) {
    size_t row = (size_t)image->width;
    const size_t backs[NEIGHBOURS] = {1,       row,     row - 1,     row + 1,     2, 2 * row,
                                      row - 2, row + 2, 2 * row - 1, 2 * row + 1, 3, 4};
    Model *model = calloc(1, sizeof *model);
    if (!model) {
        return false;
    }
    model->coder.out = out;
    model->coder.in = in;
    perch_coder_start(&model->coder);
    for (size_t at = 0; at < row * (size_t)image->height && !model->coder.failed; at++) {
        PerchPixel near[NEIGHBOURS];
        for (int i = 0; i < NEIGHBOURS; i++) { // In a narrow image some would lie ahead.
            near[i] = backs[i] - 1 < at ? image->pixels[at - backs[i]] : 0;
        }
        PerchPixel pixel = code_pixel(model, near, image->pixels[at]);
        if (!out) {
            image->pixels[at] = pixel;
        }
    }
    bool done = perch_coder_finish(&model->coder);
    free(model);
    return done;
}

bool perch_image_squeeze(const PerchImage *image, PerchBytes *out) {
    Header header = {MAGIC, image->width, image->height};
    perch_bytes_append(out, &header, sizeof header);
    return code_image(image, out, (PerchSpan){0});
}

bool perch_image_is_squeezed(PerchSpan file) {
    return file.length > sizeof(Header) && memcmp(file.start, MAGIC, sizeof MAGIC) == 0;
}

PerchImage *perch_image_unsqueeze(PerchSpan file) {
    Header header;
    memcpy(&header, file.start, sizeof header);
    PerchSpan rest = {file.start + sizeof header, file.length - sizeof header};
    PerchImage *image = perch_image_new(header.width, header.height);
    if (!image || !code_image(image, NULL, rest)) {
        perch_image_free(image);
        return NULL;
    }
    perch_image_classify(image);
    return image;
}
