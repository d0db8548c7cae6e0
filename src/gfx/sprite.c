// The public sprite calls: each works out where a sprite goes and takes the cheapest way there.
#include "gfx/sprite.h"

#include <assert.h>

static bool lies_inside(PerchRect source, const PerchImage *image) {
    return (source.x | source.y | source.width | source.height) >= 0 &&
           source.width <= image->width - source.x && source.height <= image->height - source.y;
}

// Cuts `source` down to the image, and `box` in step with it. False if nothing is left.
static bool crop(const PerchImage *image, const PerchStyle *style, PerchRect *source,
                 PerchBox *box) {
    int64_t right = (int64_t)source->x + source->width;
    int64_t bottom = (int64_t)source->y + source->height;
    if (source->width <= 0 || source->height <= 0 || right <= 0 || bottom <= 0) {
        return false;
    }
    PerchEdges kept = {perch_int_max(source->x, 0), perch_int_max(source->y, 0),
                       right < image->width ? (int)right : image->width,
                       bottom < image->height ? (int)bottom : image->height};
    if (perch_edges_empty(kept)) {
        return false;
    }
    float scale_x = box->width / (float)source->width;
    float scale_y = box->height / (float)source->height;
    box->x += (float)(style->flip_x ? right - kept.right : kept.left - source->x) * scale_x;
    box->y += (float)(style->flip_y ? bottom - kept.bottom : kept.top - source->y) * scale_y;
    *source = (PerchRect){kept.left, kept.top, kept.right - kept.left, kept.bottom - kept.top};
    box->width = (float)source->width * scale_x;
    box->height = (float)source->height * scale_y;
    return true;
}

static PerchVec2 turn(PerchVec2 vector, float cosine, float sine) {
    return (PerchVec2){vector.x * cosine - vector.y * sine, vector.x * sine + vector.y * cosine};
}

static PerchVec2 rounded(PerchVec2 vector) {
    return (PerchVec2){(float)perch_round(vector.x), (float)perch_round(vector.y)};
}

// A quad with level edges, moved onto whole pixels. Left between them, as a quarter turn leaves a
// box whose sides differ by an odd number, its samples would fall on the source's pixel borders.
static PerchQuad snapped(PerchQuad quad) {
    PerchVec2 corner = rounded(quad.corner);
    return (PerchQuad){
        corner,
        perch_vec2_subtract(rounded(perch_vec2_add(quad.corner, quad.across)), corner),
        perch_vec2_subtract(rounded(perch_vec2_add(quad.corner, quad.down)), corner),
    };
}

// `box` turned about `pivot`, a point of the world.
static PerchQuad turned_quad(const PerchCanvas *canvas, PerchBox box, PerchVec2 pivot,
                             const PerchStyle *style) {
    // Whole turns and quarter turns come off first, so that those are exact.
    int quarters = perch_round(style->degrees / 90);
    float radians = (style->degrees - (float)quarters * 90) * (PERCH_PI / 180);
    PerchVec2 axis = {perch_cos(radians) * canvas->zoom, perch_sin(radians) * canvas->zoom};
    for (unsigned i = 0; i < ((unsigned)quarters & 3); i++) {
        axis = (PerchVec2){-axis.y, axis.x};
    }
    // The box snaps to pixels as an upright one does, so its pattern holds still while it moves.
    PerchEdges edges = perch_canvas_edges(canvas, box);
    PerchVec2 arm = {pivot.x - box.x, pivot.y - box.y};
    PerchVec2 hub = {(float)edges.left + arm.x * canvas->zoom,
                     (float)edges.top + arm.y * canvas->zoom};
    PerchVec2 corner = {(style->flip_x ? box.width : 0) - arm.x,
                        (style->flip_y ? box.height : 0) - arm.y};
    PerchQuad quad = {
        perch_vec2_add(hub, turn(corner, axis.x, axis.y)),
        turn((PerchVec2){style->flip_x ? -box.width : box.width, 0}, axis.x, axis.y),
        turn((PerchVec2){0, style->flip_y ? -box.height : box.height}, axis.x, axis.y),
    };
    return radians == 0 ? snapped(quad) : quad;
}

void perch_draw_sprite(PerchCanvas *canvas, const PerchImage *image, PerchRect source, PerchBox box,
                       const PerchStyle *style) {
    static const PerchStyle PLAIN = {0};
    assert(image != canvas->image && "a canvas cannot be drawn onto itself");
    style = style ? style : &PLAIN;
    PerchVec2 pivot = {box.x + box.width / 2 + style->pivot.x,
                       box.y + box.height / 2 + style->pivot.y};
    if (!lies_inside(source, image) && !crop(image, style, &source, &box)) {
        return;
    }
    PerchBrush brush = {image,
                        source,
                        style->flip_x,
                        style->flip_y,
                        perch_pixel_tint(style->tint, style->transparency),
                        style->blend,
                        .flash = style->flash};
    if (style->blend == PERCH_BLEND_ADD) {
        brush.late_fade =
            (uint8_t)(255 - (perch_pixel_tint((PerchColor){0}, style->transparency) >> 24));
    }
    if (!brush.tint || !source.width || !source.height || !(box.width > 0 && box.height > 0)) {
        return;
    }
    if (style->degrees == 0) {
        perch_sprite_stretch(canvas, &brush, perch_canvas_edges(canvas, box));
    } else {
        perch_sprite_map(canvas, &brush, turned_quad(canvas, box, pivot, style));
    }
}

PERCH_OUT_OF_LINE static void draw_any_part(PerchCanvas *canvas, const PerchImage *image,
                                            PerchRect source, PerchVec2 position) {
    PerchBox box = {position.x, position.y, (float)source.width, (float)source.height};
    perch_draw_sprite(canvas, image, source, box, NULL);
}

// Most of what a game draws comes through here, so the plain case goes straight to its kernel.
void perch_draw_part(PerchCanvas *canvas, const PerchImage *image, PerchRect source,
                     PerchVec2 position) {
    int x = perch_round(position.x) - canvas->origin_x;
    int y = perch_round(position.y) - canvas->origin_y;
    if (canvas->owed || canvas->zoom != 1 || image == canvas->image ||
        !lies_inside(source, image) || x < canvas->clip.left ||
        x + source.width > canvas->clip.right || y < canvas->clip.top ||
        y + source.height > canvas->clip.bottom || !source.width || !source.height) {
        draw_any_part(canvas, image, source, position);
        return;
    }
    canvas->kernels->blit[image->cover](perch_image_at(canvas->image, x, y), canvas->image->width,
                                        perch_image_at(image, source.x, source.y), image->width,
                                        source.width, source.height);
}

void perch_draw_image(PerchCanvas *canvas, const PerchImage *image, PerchVec2 position) {
    perch_draw_part(canvas, image, perch_image_rect(image), position);
}
