// Where the workbench's parts lie in a window of some size.
#pragma once

#include <perch/draw.h>

// Lengths are in units, the pixels of the workbench's font, unless they say otherwise.
typedef struct PerchLayout {
    int width, height; // Of the whole picture, in its own pixels.
    float unit;        // In those pixels, as are the next two.
    PerchBox viewport; // The game's frame.
    float scale;       // One of the frame's pixels.
    PerchBox surround; // The viewport, and the margin around it.
    PerchBox observed, hurt, graph, bar, panel;
} PerchLayout;

// A wide game gets the readouts under it and a tall one beside it, whichever shows it larger.
PerchLayout perch_layout_for(PerchVec2 window_size, PerchVec2 view_size);
