#include "gfx/canvas.h"

// One of three bands along an axis: where it is in the source, and in the box.
typedef struct Band {
    int from, length;
    float at, size;
} Band;

// A box that is too small for both borders shows the outer part of each.
static Band band_of(int index, int length, int border, float size, bool is_flipped) {
    border = perch_int_max(perch_int_min(border, (length - 1) / 2), 0);
    int first = perch_int_min(border, perch_ceil(size / 2));
    int last = perch_int_min(border, perch_floor(size) - first);
    Band band = index == 0   ? (Band){0, first, 0, (float)first}
                : index == 1 ? (Band){border, length - 2 * border, (float)first,
                                      size - (float)(first + last)}
                             : (Band){length - last, last, size - (float)last, (float)last};
    band.at = is_flipped ? size - band.at - band.size : band.at;
    return band;
}

void perch_draw_nine_slice(PerchCanvas *canvas, const PerchImage *image, PerchRect source,
                           int border, PerchBox box, const PerchStyle *style) {
    PerchStyle whole = style ? *style : (PerchStyle){0};
    // On whole pixels, the slices meet at any zoom.
    box = (PerchBox){(float)perch_round(box.x), (float)perch_round(box.y),
                     (float)perch_round(box.width), (float)perch_round(box.height)};
    PerchVec2 pivot = perch_vec2_add(perch_box_center(box), whole.pivot);
    for (int i = 0; i < 9 && box.width > 0 && box.height > 0; i++) {
        Band x = band_of(i % 3, source.width, border, box.width, whole.flip_x);
        Band y = band_of(i / 3, source.height, border, box.height, whole.flip_y);
        PerchBox part = {box.x + x.at, box.y + y.at, x.size, y.size};
        PerchStyle own = whole;
        own.pivot = perch_vec2_subtract(pivot, perch_box_center(part));
        perch_draw_sprite(canvas, image,
                          (PerchRect){source.x + x.from, source.y + y.from, x.length, y.length},
                          part, &own);
    }
}
