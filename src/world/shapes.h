// Boxes and circles against each other, at rest or on the move.
#ifndef PERCH_WORLD_SHAPES_H
#define PERCH_WORLD_SHAPES_H

#include "world/fixed.h"

// A box, or the largest circle in it.
typedef struct PerchFigure {
    PerchSlab box;
    bool round;
} PerchFigure;

// Whether two figures overlap at any time while `a` moves by (x, y) and `b` rests.
bool perch_figures_meet(PerchFigure a, PerchFigure b, PerchFixed x, PerchFixed y);

// The stretch of a line, as shares of it, that lies inside something.
typedef struct PerchPassage {
    double enter, leave;
    PerchVec2 normal; // Of the side that it enters by.
} PerchPassage;

// Narrows a passage to where `inside` + share * `slope` is above 0. False once not even a point
// is left.
bool perch_passage_clip(PerchPassage *passage, double inside, double slope, PerchVec2 normal);
// The same for a box, with the line starting at (0, 0).
bool perch_passage_clip_box(PerchPassage *passage, PerchSlab box, PerchFixed x, PerchFixed y);

#endif
