// What a frame's nearer layers will hide, so that backdrops need not be drawn there.
#pragma once

#include "map/painter.h"

enum { PERCH_MOST_OPENINGS = 24, PERCH_MOST_BANDS = 16 };

// Rows of the canvas that an image layer hides from side to side.
typedef struct PerchBand {
    int layer;
    int top, bottom;
} PerchBand;

// It may leave out anything that hides.
typedef struct PerchCovers {
    int ground;                               // The index of a tile layer, or -1,
    PerchEdges openings[PERCH_MOST_OPENINGS]; // and all that can be seen through it.
    int opening_count;
    PerchBand bands[PERCH_MOST_BANDS]; // The farthest first.
    int band_count;
} PerchCovers;

// Each takes note of a layer. Image layers come in their order.
void perch_covers_add_ground(PerchCovers *covers, const PerchPainter *painter);
void perch_covers_add_image(PerchCovers *covers, const PerchPainter *painter);
// The parts of `clip` in which a layer can be seen, and how many there are. The layer -1 is behind
// all.
int perch_covers_show(const PerchCovers *covers, int layer, PerchEdges clip,
                      PerchEdges parts[PERCH_MOST_OPENINGS]);
