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
} PerchPainter;

PerchPainter perch_painter_start(PerchCanvas *canvas, const PerchMap *map, const PerchLayer *layer,
                                 const PerchMapLook *look);
// A point of the layer on the canvas.
PerchPoint perch_painter_point(const PerchPainter *painter, PerchPoint point);
// Draws a brush on a quad that is measured from `from`, a point of the layer.
void perch_paint(const PerchPainter *painter, PerchBrush brush, PerchPoint from, PerchQuad quad);
// The brush of a tile, or of the placeholder for NULL.
PerchBrush perch_painter_brush(const PerchPainter *painter, const PerchTile *tile);

void perch_paint_cell(const PerchPainter *painter, int column, int row, uint32_t cell);
void perch_paint_cells(const PerchPainter *painter);
void perch_paint_object(const PerchPainter *painter, const PerchObject *object);
void perch_paint_objects(const PerchPainter *painter);
