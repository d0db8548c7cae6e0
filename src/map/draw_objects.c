// Object layers: tiles, text, and on request the shapes that only an editor shows.
#include "map/label.h"
#include "map/painter.h"

enum { MOST_CROSSINGS = 128 };

// An outline in canvas pixels.
typedef struct Outline {
    const PerchPainter *painter;
    PerchObject object;
    int count;
} Outline;

static PerchVec2 corner_of(const Outline *outline, int index) {
    PerchVec2 point =
        perch_outline_point(outline->painter->map, &outline->object, index % outline->count);
    PerchPoint shown = perch_painter_point(outline->painter, (PerchPoint){point.x, point.y});
    return (PerchVec2){(float)shown.x, (float)shown.y};
}

static void fill_row(const Outline *outline, int row, PerchPixel color) {
    int crossings[MOST_CROSSINGS];
    int count = 0;
    float y = (float)row + 0.5f;
    PerchVec2 from = corner_of(outline, 0);
    for (int i = 1; i <= outline->count && count < MOST_CROSSINGS; i++) {
        PerchVec2 to = corner_of(outline, i);
        if ((from.y <= y) != (to.y <= y)) {
            int x = perch_round(perch_lerp(from.x, to.x, (y - from.y) / (to.y - from.y)));
            int at = count++;
            for (; at > 0 && crossings[at - 1] > x; at--) {
                crossings[at] = crossings[at - 1];
            }
            crossings[at] = x;
        }
        from = to;
    }
    for (int i = 0; i + 1 < count; i += 2) {
        perch_canvas_paint(outline->painter->canvas,
                           (PerchEdges){crossings[i], row, crossings[i + 1], row + 1}, color);
    }
}

static void fill(const Outline *outline, PerchColor color) {
    PerchEdges clip = outline->painter->canvas->clip;
    PerchBounds bounds = perch_bounds_at(corner_of(outline, 0));
    for (int i = 1; i < outline->count; i++) {
        bounds = perch_bounds_join(bounds, perch_bounds_at(corner_of(outline, i)));
    }
    int end = perch_int_min(perch_ceil(bounds.bottom), clip.bottom);
    for (int row = perch_int_max(perch_floor(bounds.top), clip.top); row < end; row++) {
        fill_row(outline, row, perch_pixel_of(color));
    }
}

static void stroke(const Outline *outline, PerchCanvas *plain, float drop, PerchColor color) {
    int sides = outline->count - (outline->object.shape == PERCH_SHAPE_POLYLINE);
    for (int i = 0; i < sides; i++) {
        PerchVec2 from = perch_vec2_add(corner_of(outline, i), (PerchVec2){0, drop});
        PerchVec2 to = perch_vec2_add(corner_of(outline, i + 1), (PerchVec2){0, drop});
        if (outline->count == 1) { // A pin.
            to.y -= 8;
            perch_draw_circle_outline(plain, (PerchVec2){to.x + 0.5f, to.y - 4}, 4.5f, 2, color);
        }
        perch_draw_line(plain, from, to, 1, color);
    }
}

static void paint_outline(const PerchPainter *painter, const PerchObject *object, float opacity) {
    Outline outline = {painter, *object, perch_outline_count(object)};
    if (object->shape < PERCH_SHAPE_POINT && object->size.x == 0 && object->size.y == 0) {
        outline.object.position = perch_vec2_subtract(object->position, (PerchVec2){10, 10});
        outline.object.size = (PerchVec2){20, 20};
    }
    if (!outline.count) {
        return;
    }
    PerchCanvas plain = *painter->canvas;
    PerchColor color = perch_color_fade(painter->layer->color, opacity);
    perch_canvas_set_camera(&plain, (PerchCamera){0});
    stroke(&outline, &plain, 1, perch_color_fade(PERCH_RGB(0x000000), opacity));
    if (object->shape != PERCH_SHAPE_POLYLINE) {
        fill(&outline, perch_color_fade(color, 0.2f));
    }
    stroke(&outline, &plain, 0, color);
}

static void paint_label(const PerchPainter *painter, const PerchObject *object, PerchPoint from,
                        float opacity) {
    const PerchLabel *label = object->label; // In Tiled it takes no tint and no blend mode.
    const char *text =
        perch_label_live_text(label, painter->canvas->language,
                              perch_property_text(painter->map->properties, "font", "")[0]);
    if (text) {
        PerchCanvas plain = *painter->canvas;
        PerchPoint corner = perch_painter_point(painter, from);
        perch_canvas_set_camera(&plain, (PerchCamera){.zoom = plain.zoom});
        perch_label_draw(&plain, label, text,
                         (PerchBox){(float)corner.x / plain.zoom, (float)corner.y / plain.zoom,
                                    object->size.x, object->size.y},
                         opacity);
        return;
    }
    PerchBrush brush = {label->image, perch_image_rect(label->image),
                        .tint = perch_pixel_tint((PerchColor){0}, 1 - opacity)};
    PerchBox box = {label->image_offset.x, label->image_offset.y, (float)brush.source.width,
                    (float)brush.source.height};
    PerchPainter untinted = *painter;
    untinted.tinted = false;
    perch_paint(&untinted, brush, from, perch_place_turned(object, box));
}

void perch_paint_object(const PerchPainter *painter, const PerchObject *object) {
    PerchVec2 position = perch_map_project(painter->map, object->position);
    PerchPoint from = {position.x, position.y};
    float opacity = painter->layer->opacity * object->opacity;
    if (object->shape == PERCH_SHAPE_TILE) {
        const PerchTile *shown =
            object->tile ? perch_tile_at_time(object->tile, painter->look.time_ms) : NULL;
        PerchBrush brush = perch_painter_brush(painter, shown);
        uint32_t own = (uint32_t)perch_round(object->opacity * 255);
        brush.tint = perch_pixel_scale(brush.tint, own);
        brush.late_fade = (uint8_t)(255 - perch_byte_multiply(255u - brush.late_fade, own));
        perch_paint(painter, brush, from, perch_place_tile_object(painter->map, object, shown));
    } else if (object->label && object->label->image) {
        paint_label(painter, object, from, opacity);
    } else if (!object->label && painter->look.outlines) {
        paint_outline(painter, object, opacity);
    }
}

static void visit(void *user, int index) {
    const PerchPainter *painter = user;
    perch_paint_object(painter, painter->layer->index->drawn[index]);
}

void perch_paint_objects(const PerchPainter *painter) {
    PerchBounds view = {(float)painter->low.x, (float)painter->low.y, (float)painter->high.x,
                        (float)painter->high.y};
    perch_box_tree_visit(&painter->layer->index->drawn_boxes, view, visit, (void *)painter);
}
