// One premultiplied pixel: red in the lowest byte, alpha in the highest. These functions define the
// compositor's arithmetic, which every kernel must match to the bit.
#pragma once

#include <perch/image.h>

#if defined(__BYTE_ORDER__) && __BYTE_ORDER__ != __ORDER_LITTLE_ENDIAN__
#error "Perch needs a little-endian machine"
#endif

typedef uint32_t PerchPixel;

#define PERCH_PIXEL_WHITE UINT32_C(0xffffffff)

// a * b / 255, rounded to the nearest.
static inline uint32_t perch_byte_multiply(uint32_t a, uint32_t b) {
    uint32_t product = a * b + 128;
    return (product + (product >> 8)) >> 8;
}

// Every channel times `factor` / 255, two channels at a time.
static inline PerchPixel perch_pixel_scale(PerchPixel pixel, uint32_t factor) {
    uint32_t even = (pixel & 0x00ff00ffu) * factor + 0x00800080u;
    uint32_t odd = (pixel >> 8 & 0x00ff00ffu) * factor + 0x00800080u;
    even = (even + (even >> 8 & 0x00ff00ffu)) >> 8 & 0x00ff00ffu;
    odd = (odd + (odd >> 8 & 0x00ff00ffu)) & 0xff00ff00u;
    return even | odd;
}

// `source` laid over `under`.
static inline PerchPixel perch_pixel_over(PerchPixel source, PerchPixel under) {
    return source + perch_pixel_scale(under, 255 - (source >> 24));
}

// Each channel times the same channel of `tint`.
static inline PerchPixel perch_pixel_multiply(PerchPixel pixel, PerchPixel tint) {
    return perch_byte_multiply(pixel & 0xff, tint & 0xff) |
           perch_byte_multiply(pixel >> 8 & 0xff, tint >> 8 & 0xff) << 8 |
           perch_byte_multiply(pixel >> 16 & 0xff, tint >> 16 & 0xff) << 16 |
           perch_byte_multiply(pixel >> 24, tint >> 24) << 24;
}

static inline PerchPixel perch_pixel_of(PerchColor color) {
    PerchPixel opaque =
        0xff000000u | (uint32_t)color.blue << 16 | (uint32_t)color.green << 8 | color.red;
    return perch_pixel_scale(opaque, color.alpha);
}

static inline PerchColor perch_pixel_color(PerchPixel pixel) {
    uint32_t alpha = pixel >> 24;
    if (alpha == 0 || alpha == 255) {
        return (PerchColor){(uint8_t)pixel, (uint8_t)(pixel >> 8), (uint8_t)(pixel >> 16),
                            (uint8_t)alpha};
    }
    return (PerchColor){(uint8_t)(((pixel & 0xff) * 255 + alpha / 2) / alpha),
                        (uint8_t)(((pixel >> 8 & 0xff) * 255 + alpha / 2) / alpha),
                        (uint8_t)(((pixel >> 16 & 0xff) * 255 + alpha / 2) / alpha),
                        (uint8_t)alpha};
}

// What a style's colour and transparency multiply pixels by. A colour of all zeros counts as white.
static inline PerchPixel perch_pixel_tint(PerchColor color, float transparency) {
    bool unset = !(color.red | color.green | color.blue | color.alpha);
    uint32_t opacity = (uint32_t)perch_round((1 - perch_clamp(transparency, 0, 1)) * 255);
    return perch_pixel_scale(unset ? PERCH_PIXEL_WHITE : perch_pixel_of(color), opacity);
}
