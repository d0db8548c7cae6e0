#include "world/physics/shapes.h"

bool perch_ray_span_clip(PerchRaySpan *ray_span, double inside, double slope, PerchVec2 normal) {
    if (slope == 0) {
        return inside > 0;
    }
    double share = -inside / slope;
    if (slope > 0 && share > ray_span->enter) {
        ray_span->enter = share;
        ray_span->normal = normal;
    } else if (slope < 0 && share < ray_span->leave) {
        ray_span->leave = share;
    }
    return ray_span->enter <= ray_span->leave;
}

bool perch_ray_span_clip_box(PerchRaySpan *ray_span, PerchAabb box, PerchFixed x, PerchFixed y) {
    return perch_ray_span_clip(ray_span, (double)-box.left, (double)x, (PerchVec2){-1, 0}) &&
           perch_ray_span_clip(ray_span, (double)box.right, (double)-x, (PerchVec2){1, 0}) &&
           perch_ray_span_clip(ray_span, (double)-box.top, (double)y, (PerchVec2){0, -1}) &&
           perch_ray_span_clip(ray_span, (double)box.bottom, (double)-y, (PerchVec2){0, 1});
}

// Every figure is a core, grown by a radius. A circle's core is its centre.
static PerchFixed radius_of(PerchHitShape figure, PerchAabb *core) {
    PerchFixed width = figure.box.right - figure.box.left;
    PerchFixed height = figure.box.bottom - figure.box.top;
    *core = figure.round ? perch_aabb_grown(figure.box, -width / 2, -height / 2) : figure.box;
    return figure.round ? perch_fixed_min(width, height) / 2 : 0;
}

static double square_to_box(PerchAabb box, PerchFixed x, PerchFixed y) {
    double across = (double)perch_fixed_max(perch_fixed_max(box.left - x, x - box.right), 0);
    double down = (double)perch_fixed_max(perch_fixed_max(box.top - y, y - box.bottom), 0);
    return across * across + down * down;
}

// From a point to the line that runs from (0, 0) to (x, y), which is not empty.
static double square_to_line(double from_x, double from_y, double x, double y) {
    double share = (from_x * x + from_y * y) / (x * x + y * y);
    share = share < 0 ? 0 : share > 1 ? 1 : share;
    return (from_x - share * x) * (from_x - share * x) +
           (from_y - share * y) * (from_y - share * y);
}

bool perch_figures_meet(PerchHitShape a, PerchHitShape b, PerchFixed x, PerchFixed y) {
    PerchAabb own;
    PerchAabb other;
    double radius = (double)(radius_of(a, &own) + radius_of(b, &other));
    // All the moves that would bring the two cores together.
    PerchAabb zone = {other.left - own.right, other.top - own.bottom, other.right - own.left,
                      other.bottom - own.top};
    PerchRaySpan ray_span = {0, 1};
    if (perch_ray_span_clip_box(&ray_span, zone, x, y) && ray_span.enter < ray_span.leave) {
        return true;
    }
    double least = square_to_box(zone, 0, 0);
    for (int i = 0; radius > 0 && (x || y) && i <= 4; i++) {
        double square =
            i == 4 ? square_to_box(zone, x, y)
                   : square_to_line((double)(i % 2 ? zone.left : zone.right),
                                    (double)(i / 2 ? zone.top : zone.bottom), (double)x, (double)y);
        least = square < least ? square : least;
    }
    return least < radius * radius;
}
