#include "world/shapes.h"

bool perch_passage_clip(PerchPassage *passage, double inside, double slope, PerchVec2 normal) {
    if (slope == 0) {
        return inside > 0;
    }
    double share = -inside / slope;
    if (slope > 0 && share > passage->enter) {
        passage->enter = share;
        passage->normal = normal;
    } else if (slope < 0 && share < passage->leave) {
        passage->leave = share;
    }
    return passage->enter <= passage->leave;
}

bool perch_passage_clip_box(PerchPassage *passage, PerchSlab box, PerchFixed x, PerchFixed y) {
    return perch_passage_clip(passage, (double)-box.left, (double)x, (PerchVec2){-1, 0}) &&
           perch_passage_clip(passage, (double)box.right, (double)-x, (PerchVec2){1, 0}) &&
           perch_passage_clip(passage, (double)-box.top, (double)y, (PerchVec2){0, -1}) &&
           perch_passage_clip(passage, (double)box.bottom, (double)-y, (PerchVec2){0, 1});
}

// Every figure is a core, grown by a radius. A circle's core is its centre.
static PerchFixed radius_of(PerchFigure figure, PerchSlab *core) {
    PerchFixed width = figure.box.right - figure.box.left;
    PerchFixed height = figure.box.bottom - figure.box.top;
    *core = figure.round ? perch_slab_grown(figure.box, -width / 2, -height / 2) : figure.box;
    return figure.round ? perch_fixed_min(width, height) / 2 : 0;
}

static double square_to_box(PerchSlab box, PerchFixed x, PerchFixed y) {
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

bool perch_figures_meet(PerchFigure a, PerchFigure b, PerchFixed x, PerchFixed y) {
    PerchSlab own;
    PerchSlab other;
    double radius = (double)(radius_of(a, &own) + radius_of(b, &other));
    // All the moves that would bring the two cores together.
    PerchSlab zone = {other.left - own.right, other.top - own.bottom, other.right - own.left,
                      other.bottom - own.top};
    PerchPassage passage = {0, 1};
    if (perch_passage_clip_box(&passage, zone, x, y) && passage.enter < passage.leave) {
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
