// Boxes and circles against each other, at rest or on the move.
#pragma once

#include "world/physics/fixed.h"

// A box, or the largest circle in it.
typedef struct PerchHitShape {
    PerchAabb box;
    bool round;
} PerchHitShape;

// Whether two figures overlap at any time while `a` moves by (x, y) and `b` rests.
bool perch_figures_meet(PerchHitShape a, PerchHitShape b, PerchFixed x, PerchFixed y);

// The stretch of a line, as shares of it, that lies inside something.
typedef struct PerchRaySpan {
    double enter, leave;
    PerchVec2 normal; // Of the side that it enters by.
} PerchRaySpan;

// Narrows a passage to where `inside` + share * `slope` is above 0. False once not even a point
// is left.
bool perch_ray_span_clip(PerchRaySpan *ray_span, double inside, double slope, PerchVec2 normal);
// The same for a box, with the line starting at (0, 0).
bool perch_ray_span_clip_box(PerchRaySpan *ray_span, PerchAabb box, PerchFixed x, PerchFixed y);
