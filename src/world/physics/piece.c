#include "world/physics/piece.h"

typedef struct Corner {
    PerchFixed x, y;
} Corner;

static Corner corner_at(float x, float y, PerchVec2 size, PerchQuad quad) {
    double across = (double)x / size.x;
    double down = (double)y / size.y;
    return (Corner){perch_fixed(quad.corner.x + across * quad.across.x + down * quad.down.x),
                    perch_fixed(quad.corner.y + across * quad.across.y + down * quad.down.y)};
}

PerchPiece perch_piece_place(PerchOutlinePiece piece, PerchVec2 size, PerchQuad quad) {
    // From the corner that a triangle lacks to the one opposite.
    bool right = piece.cut == PERCH_CUT_TOP_RIGHT || piece.cut == PERCH_CUT_BOTTOM_RIGHT;
    bool low = piece.cut >= PERCH_CUT_BOTTOM_LEFT;
    Corner from =
        corner_at(right ? piece.right : piece.left, low ? piece.bottom : piece.top, size, quad);
    Corner to =
        corner_at(right ? piece.left : piece.right, low ? piece.top : piece.bottom, size, quad);
    PerchPiece placed = {perch_aabb_join((PerchAabb){from.x, from.y, from.x, from.y},
                                         (PerchAabb){to.x, to.y, to.x, to.y}),
                         piece.surface};
    if (piece.cut) {
        placed.cut = (uint8_t)(PERCH_CUT_TOP_LEFT + (from.x > to.x) + 2 * (from.y > to.y));
    }
    return placed;
}
