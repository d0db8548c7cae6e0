// The blend modes of W3C's "Compositing and Blending", on premultiplied pixels. Lights need adding
// and multiplying, so those two are kernels. The others are rare in play.
#include "gfx/sprite.h"

#include <assert.h>
#include <math.h>

static int hard_light(int over, int over_alpha, int under, int under_alpha) {
    return 2 * over <= over_alpha
               ? 2 * over * under
               : over_alpha * under_alpha - 2 * (under_alpha - under) * (over_alpha - over);
}

static int soft_light(int over, int over_alpha, int under, int under_alpha) {
    float top = (float)over / (float)over_alpha;
    float bottom = (float)under / (float)under_alpha;
    float lit = bottom <= 0.25f ? ((16 * bottom - 12) * bottom + 4) * bottom : sqrtf(bottom);
    float mixed = bottom + (2 * top - 1) * (top <= 0.5f ? bottom * (1 - bottom) : lit - bottom);
    return perch_round(mixed * (float)(over_alpha * under_alpha));
}

// What a channel comes to where both pixels cover, times both alphas, neither of which is 0.
static inline int mix(PerchBlend blend, int over, int over_alpha, int under, int under_alpha) {
    int both = over_alpha * under_alpha;
    int top = over * under_alpha;
    int bottom = under * over_alpha;
    switch (blend) {
    case PERCH_BLEND_SCREEN: return top + bottom - over * under;
    case PERCH_BLEND_OVERLAY: return hard_light(under, under_alpha, over, over_alpha);
    case PERCH_BLEND_DARKEN: return perch_int_min(top, bottom);
    case PERCH_BLEND_LIGHTEN: return perch_int_max(top, bottom);
    case PERCH_BLEND_COLOR_DODGE:
        return !under ? 0 : top + bottom >= both ? both : bottom * over_alpha / (over_alpha - over);
    case PERCH_BLEND_COLOR_BURN:
        return bottom == both         ? both
               : top + bottom <= both ? 0
                                      : (top + bottom - both) * over_alpha / over;
    case PERCH_BLEND_HARD_LIGHT: return hard_light(over, over_alpha, under, under_alpha);
    case PERCH_BLEND_SOFT_LIGHT: return soft_light(over, over_alpha, under, under_alpha);
    case PERCH_BLEND_DIFFERENCE: return top > bottom ? top - bottom : bottom - top;
    default: return top + bottom - 2 * over * under;
    }
}

static inline PerchPixel blended(PerchBlend blend, PerchPixel source, PerchPixel target) {
    int over_alpha = (int)(source >> 24);
    int under_alpha = (int)(target >> 24);
    if (!over_alpha || !under_alpha) {
        return source | target;
    }
    int alpha = (int)(perch_pixel_over(source, target) >> 24);
    PerchPixel result = (PerchPixel)alpha << 24;
    for (int shift = 0; shift < 24; shift += 8) {
        int over = (int)(source >> shift & 0xff);
        int under = (int)(target >> shift & 0xff);
        int alone = over * (255 - under_alpha) + under * (255 - over_alpha);
        int channel = (alone + mix(blend, over, over_alpha, under, under_alpha) + 127) / 255;
        result |= (PerchPixel)perch_int_min(channel, alpha) << shift;
    }
    return result;
}

#define KERNEL(MODE)                                                                               \
    static void blit_##MODE(PerchPixel *target, ptrdiff_t target_stride, const PerchPixel *source, \
                            ptrdiff_t source_stride, int width, int height) {                      \
        for (int y = 0; y < height; y++) {                                                         \
            for (int x = 0; x < width; x++) {                                                      \
                PerchPixel *pixel = target + y * target_stride + x;                                \
                *pixel = blended(PERCH_BLEND_##MODE, source[y * source_stride + x], *pixel);       \
            }                                                                                      \
        }                                                                                          \
    }
#define ENTRY(MODE) [PERCH_BLEND_##MODE] = blit_##MODE,
// clang-format off
#define EACH_MODE(DO)                                                          \
    DO(SCREEN) DO(OVERLAY) DO(DARKEN) DO(LIGHTEN) DO(COLOR_DODGE) \
    DO(COLOR_BURN) DO(HARD_LIGHT) DO(SOFT_LIGHT) DO(DIFFERENCE) DO(EXCLUSION)
// clang-format on

EACH_MODE(KERNEL)

void perch_blend_blit(const PerchKernels *kernels, const PerchBrush *brush, PerchPixel *target,
                      ptrdiff_t target_stride, const PerchPixel *source, ptrdiff_t source_stride,
                      int width, int height) {
    static PerchBlit *const OTHERS[] = {EACH_MODE(ENTRY)};
    PerchBlend blend = brush->blend;
    assert(blend > PERCH_BLEND_NORMAL && blend <= PERCH_BLEND_EXCLUSION && "no such blend mode");
    if (blend == PERCH_BLEND_ADD) { // The source is faded already.
        kernels->add(target, target_stride, source, source_stride, width, height,
                     255u - brush->late_fade);
    } else {
        (blend == PERCH_BLEND_MULTIPLY ? kernels->multiply : OTHERS[blend])(
            target, target_stride, source, source_stride, width, height);
    }
}

// It covers the tint, so that a tinted sprite still flashes white, but not its fading.
void perch_brush_flash(const PerchBrush *brush, PerchPixel *out, const PerchPixel *source,
                       int count) {
    PerchPixel flash = perch_pixel_of(brush->flash);
    for (int i = 0; i < count; i++) {
        PerchPixel pixel = perch_pixel_multiply(source[i], brush->tint);
        out[i] = (perch_pixel_scale(flash, pixel >> 24) & 0xffffff) +
                 (perch_pixel_scale(pixel, 255u - brush->flash.alpha) & 0xffffff) +
                 (pixel & 0xff000000u);
    }
}
