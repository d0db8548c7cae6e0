#include "gfx/image.h"
#include "base/integers.h"
#include "base/memory.h"

bool perch_image_size_allowed(int64_t width, int64_t height) {
    return width > 0 && height > 0 && width <= PERCH_MAX_IMAGE_SIDE &&
           height <= PERCH_MAX_IMAGE_SIDE && width * height <= (int64_t)PERCH_MAX_IMAGE_PIXELS;
}

static size_t blocks_in(int pixels) {
    return ((size_t)pixels + PERCH_IMAGE_BLOCK - 1) / PERCH_IMAGE_BLOCK;
}

PerchImage *perch_image_new(int width, int height) {
    enum { CACHE_LINE = 64 };
    if (!perch_image_size_allowed(width, height)) {
        return NULL;
    }
    size_t size = (size_t)width * (size_t)height * sizeof(PerchPixel);
    PerchImage *image =
        perch_allocate(1, sizeof *image + CACHE_LINE + size + blocks_in(width) * blocks_in(height));
    // The pixels follow in the same block, from the next cache line on.
    char *after = (char *)(image + 1);
    void *pixels = after + (CACHE_LINE - (uintptr_t)after % CACHE_LINE) % CACHE_LINE;
    *image = (PerchImage){pixels,
                          width,
                          height,
                          1,
                          PERCH_COVER_TRANSLUCENT,
                          .solid_blocks = (uint8_t *)pixels + size};
    return image;
}

void perch_image_free(PerchImage *image) {
    free(image);
}

static PerchPixel common_bits(const PerchImage *image, int x, int y, int count) {
    PerchPixel common = PERCH_PIXEL_WHITE;
    for (int i = 0; i < count; i++) {
        common &= perch_image_at(image, x, y)[i];
    }
    return common;
}

static void find_solids(PerchImage *image) {
    enum { SIDE = PERCH_IMAGE_BLOCK };
    image->solid_rows = 0;
    while (image->solid_rows < image->height &&
           common_bits(image, 0, image->height - 1 - image->solid_rows, image->width) >> 24 ==
               255) {
        image->solid_rows++;
    }
    uint8_t *block = image->solid_blocks;
    for (int top = 0; block && top < image->height; top += SIDE) {
        for (int left = 0; left < image->width; left += SIDE) {
            bool is_solid = true;
            for (int y = top;
                 is_solid && y < perch_int_min(top + SIDE, image->height - image->solid_rows);
                 y++) {
                is_solid =
                    common_bits(image, left, y, perch_int_min(SIDE, image->width - left)) >> 24 ==
                    255;
            }
            *block++ = is_solid;
        }
    }
}

bool perch_image_is_solid(const PerchImage *image, PerchRect part) {
    bool is_solid = image->solid_blocks;
    for (size_t y = (size_t)part.y / PERCH_IMAGE_BLOCK;
         is_solid && y < blocks_in(part.y + part.height); y++) {
        for (size_t x = (size_t)part.x / PERCH_IMAGE_BLOCK; x < blocks_in(part.x + part.width);
             x++) {
            is_solid &= image->solid_blocks[y * blocks_in(image->width) + x];
        }
    }
    return is_solid;
}

void perch_image_classify(PerchImage *image) {
    size_t count = (size_t)image->width * (size_t)image->height;
    uint32_t seen_through = 0;
    uint32_t partial = 0;
    for (size_t i = 0; i < count; i++) {
        uint32_t alpha = image->pixels[i] >> 24;
        seen_through |= alpha != 255;
        partial |= alpha != 255 && alpha != 0;
    }
    image->cover = partial        ? PERCH_COVER_TRANSLUCENT
                   : seen_through ? PERCH_COVER_KEYED
                                  : PERCH_COVER_OPAQUE;
    size_t blank = 0;
    while (blank < count && !image->pixels[blank]) {
        blank++;
    }
    image->blank_rows = (int)(blank / (size_t)image->width);
    find_solids(image);
}

PerchImage *perch_image_from_colors(const PerchColor *colors, int width, int height) {
    PerchImage *image = perch_image_new(width, height);
    if (image) {
        for (size_t i = 0; i < (size_t)width * (size_t)height; i++) {
            image->pixels[i] = perch_pixel_of(colors[i]);
        }
        perch_image_classify(image);
    }
    return image;
}

PerchRect perch_image_rect(const PerchImage *image) {
    return (PerchRect){0, 0, image->width, image->height};
}

PerchRect perch_image_frame(const PerchImage *image, int index) {
    int width = image->width / image->frames;
    int rows = image->frame_rows ? image->frame_rows : 1;
    int height = image->height / rows;
    int count = image->frames * rows;
    int frame = (index % count + count) % count;
    return (PerchRect){frame % image->frames * width, frame / image->frames * height, width,
                       height};
}

static uint8_t mix(uint8_t from, uint8_t to, float share) {
    return (uint8_t)perch_round(perch_lerp(from, to, perch_clamp(share, 0, 1)));
}

PerchColor perch_color_lerp(PerchColor from, PerchColor to, float share) {
    return (PerchColor){mix(from.red, to.red, share), mix(from.green, to.green, share),
                        mix(from.blue, to.blue, share), mix(from.alpha, to.alpha, share)};
}

PerchColor perch_color_fade(PerchColor color, float opacity) {
    uint8_t alpha = mix(0, color.alpha, opacity);
    // Styles read all zeros as white, so black that has faded away must stay apart from that.
    if (color.alpha && !(color.red | color.green | color.blue | alpha)) {
        color.blue = 1;
    }
    color.alpha = alpha;
    return color;
}
