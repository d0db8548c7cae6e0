// Drawing one layer: how its pixels land on the canvas, and in what colours.
#pragma once

#include "map/grid.h"
#include "map/model.h"
#include "map/placement.h"

typedef struct PerchPainter {
    PerchCanvas *canvas;
    const PerchMap *map;
    const PerchLayer *layer;
    PerchMapLook look;
    PerchPoint origin;    // The canvas point of the layer's (0, 0).
    PerchPoint low, high; // The corners of what is in view, in the layer's pixels.
    PerchPixel tint;      // With its opacity.
    uint8_t fade;         // 255 less that opacity.
    bool tinted;          // Whether it has a tint, apart from that opacity.
    bool on_pixels;       // An orthogonal map at zoom 1, whose cells begin on whole pixels.
    // The rows in which cells may differ from the map's, as bits that repeat; and who knows those.
    uint64_t changed_rows;
    uint32_t (*cell_at)(const void *user, const PerchLayer *layer, int column, int row);
    const void *user;
} PerchPainter;

PerchPainter perch_painter_start(PerchCanvas *canvas, const PerchMap *map, const PerchLayer *layer,
                                 const PerchMapLook *look);
// A point of the layer on the canvas.
PerchPoint perch_painter_point(const PerchPainter *painter, PerchPoint point);
// Draws a brush on a quad that is measured from `from`, a point of the layer.
void perch_paint(const PerchPainter *painter, PerchBrush brush, PerchPoint from, PerchQuad quad);
// The brush of a tile, or of the placeholder for NULL.
PerchBrush perch_painter_brush(const PerchPainter *painter, const PerchTile *tile);

// A tile layer's cell as it is now.
static inline uint32_t perch_painter_cell(const PerchPainter *painter, int column, int row) {
    return painter->changed_rows >> (unsigned)row % 64 & 1
               ? painter->cell_at(painter->user, painter->layer, column, row)
               : perch_cells_at(&painter->layer->index->cells, column, row);
}

// Whether what it draws is as opaque as its art, and lands pixel for pixel.
static inline bool perch_painter_can_hide(const PerchPainter *painter) {
    return painter->on_pixels && painter->tint >> 24 == 255 && !painter->layer->blend &&
           painter->layer->visible;
}

// Whether a cell with this value hides all of its place. The painter must be one that can hide.
bool perch_painter_hides(const PerchPainter *painter, uint32_t cell);
void perch_paint_image(const PerchPainter *painter);
void perch_paint_cells(const PerchPainter *painter);
void perch_paint_object(const PerchPainter *painter, const PerchObject *object);
void perch_paint_objects(const PerchPainter *painter);
