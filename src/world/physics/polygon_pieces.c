// Any polygon or polyline of a map, as boxes and triangles.
#include "base/memory.h"
#include "base/sort.h"
#include "map/placement.h"
#include "world/physics/tile_shapes.h"

// A stretch of an edge, from its left end to its right.
typedef struct Edge {
    PerchVec2 left, right;
} Edge;

typedef struct Cutter {
    PerchBytes *pieces;
    unsigned surface;
} Cutter;

static const float NARROWEST = 1;

static void add(Cutter cutter, PerchOutlinePiece piece) {
    piece.surface = (uint8_t)(cutter.surface | (piece.cut ? PERCH_SLOPE : 0));
    if (piece.left < piece.right && piece.top < piece.bottom) {
        perch_bytes_append(cutter.pieces, &piece, sizeof piece);
    }
}

// The triangle under a top edge, or over a bottom one.
static void add_slant(Cutter cutter, Edge edge, bool is_top) {
    bool rises = edge.left.y > edge.right.y;
    PerchCut cut = is_top ? (rises ? PERCH_CUT_TOP_LEFT : PERCH_CUT_TOP_RIGHT)
                          : (rises ? PERCH_CUT_BOTTOM_RIGHT : PERCH_CUT_BOTTOM_LEFT);
    add(cutter, (PerchOutlinePiece){edge.left.x, perch_min(edge.left.y, edge.right.y), edge.right.x,
                                    perch_max(edge.left.y, edge.right.y), 0, (uint8_t)cut});
}

static void add_floor(Cutter cutter, Edge edge) {
    add_slant(cutter, edge, true);
    if (edge.left.y == edge.right.y) {
        add(cutter, (PerchOutlinePiece){edge.left.x, edge.left.y, edge.right.x, edge.left.y + 1});
    }
}

static Edge part_of(Edge edge, float left, float right) {
    float slope = (edge.right.y - edge.left.y) / (edge.right.x - edge.left.x);
    return (Edge){
        {left, left == edge.left.x ? edge.left.y : edge.left.y + slope * (left - edge.left.x)},
        {right,
         right == edge.right.x ? edge.right.y : edge.left.y + slope * (right - edge.left.x)}};
}

// What lies between two edges. Where their triangles would overlap, it is cut in two.
static void add_between(Cutter cutter, Edge top, Edge bottom, int cuts_left) {
    float low = perch_max(top.left.y, top.right.y);
    float high = perch_min(bottom.left.y, bottom.right.y);
    float middle = (top.left.x + top.right.x) / 2;
    if (cutter.surface & PERCH_ONE_WAY) {
        add_floor(cutter, top);
    } else if (low <= high || top.right.x - top.left.x <= NARROWEST || !cuts_left) {
        add_slant(cutter, top, true);
        add(cutter, (PerchOutlinePiece){top.left.x, low, top.right.x, high});
        if (low <= high) {
            add_slant(cutter, bottom, false);
        }
    } else {
        add_between(cutter, part_of(top, top.left.x, middle), part_of(bottom, top.left.x, middle),
                    cuts_left - 1);
        add_between(cutter, part_of(top, middle, top.right.x), part_of(bottom, middle, top.right.x),
                    cuts_left - 1);
    }
}

static bool is_higher(const void *a, const void *b) {
    const Edge *first = a;
    const Edge *second = b;
    return first->left.y + first->right.y < second->left.y + second->right.y;
}

static bool is_less(const void *a, const void *b) {
    return *(const float *)a < *(const float *)b;
}

// In upright strips from corner to corner. In each, the edges take turns as tops and bottoms.
static void cut_polygon(Cutter cutter, const Edge *edges, int count) {
    enum { MOST_CUTS = 6 };
    float *sides = perch_allocate(2 * (size_t)count, sizeof *sides);
    Edge *crossing = perch_allocate((size_t)count, sizeof *crossing);
    for (int i = 0; i < count; i++) {
        sides[i] = edges[i].left.x;
        sides[count + i] = edges[i].right.x;
    }
    perch_sort(sides, 2 * (size_t)count, sizeof *sides, is_less);
    for (int strip = 0; strip + 1 < 2 * count; strip++) {
        size_t found = 0;
        for (int i = 0; sides[strip] < sides[strip + 1] && i < count; i++) {
            if (edges[i].left.x <= sides[strip] && edges[i].right.x >= sides[strip + 1]) {
                crossing[found++] = part_of(edges[i], sides[strip], sides[strip + 1]);
            }
        }
        perch_sort(crossing, found, sizeof *crossing, is_higher);
        for (size_t i = 0; i + 1 < found && cutter.pieces->size < PERCH_MOST_POLYGON_BYTES;
             i += 2) {
            add_between(cutter, crossing[i], crossing[i + 1], MOST_CUTS);
        }
    }
    free(sides);
    free(crossing);
}

// A line has no inside. A slanted stretch holds only from above, and a steep one is a thin wall.
static void cut_line(Cutter cutter, Edge edge) {
    float top = perch_min(edge.left.y, edge.right.y);
    float bottom = perch_max(edge.left.y, edge.right.y);
    bool is_steep = bottom - top > 4 * (edge.right.x - edge.left.x);
    if (is_steep && !(cutter.surface & PERCH_ONE_WAY)) {
        float left = edge.left.x - (edge.left.x == edge.right.x ? 0.5f : 0);
        add(cutter, (PerchOutlinePiece){left, top, perch_max(edge.right.x, left + 1), bottom});
    } else if (!is_steep) {
        bool holds_from_above = top < bottom && cutter.surface & PERCH_SOLID;
        cutter.surface ^= holds_from_above ? PERCH_SOLID | PERCH_ONE_WAY : 0;
        add_floor(cutter, edge);
    }
}

// To whole pixels of the map, so that two shapes that meet join.
static PerchVec2 corner_of(const PerchObject *shape, int index) {
    PerchVec2 point = perch_outline_point(&(PerchMap){0}, shape, index % shape->point_count);
    return (PerchVec2){(float)perch_round(point.x), (float)perch_round(point.y)};
}

bool perch_polygon_cut(const PerchObject *shape, unsigned surface, PerchBytes *pieces) {
    Cutter cutter = {pieces, surface};
    int count = shape->point_count - (shape->shape == PERCH_SHAPE_POLYLINE);
    if (count < 1 || shape->point_count > PERCH_MOST_POLYGON_POINTS) {
        return false;
    }
    Edge *edges = perch_allocate((size_t)count, sizeof *edges);
    for (int i = 0; i < count; i++) {
        PerchVec2 from = corner_of(shape, i);
        PerchVec2 to = corner_of(shape, i + 1);
        edges[i] = from.x < to.x ? (Edge){from, to} : (Edge){to, from};
        if (shape->shape == PERCH_SHAPE_POLYLINE) {
            cut_line(cutter, edges[i]);
        }
    }
    if (shape->shape == PERCH_SHAPE_POLYGON) {
        cut_polygon(cutter, edges, count);
    }
    free(edges);
    return pieces->size && pieces->size < PERCH_MOST_POLYGON_BYTES;
}
