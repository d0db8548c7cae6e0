// From what a designer said in Tiled to the pieces that collide: properties and collision shapes.
#pragma once

#include "base/bytes.h"
#include "base/error.h"
#include "world/physics/piece.h"

enum { PERCH_MOST_OUTLINE_PIECES = 128 };

// What properties say of collision. Something nearer, such as a tile in a layer, overrules them.
typedef struct PerchTraits {
    unsigned on, said;               // Bits of surfaces.
    float left_height, right_height; // Of a slope, as shares.
} PerchTraits;

typedef struct PerchTileOutline {
    PerchOutlinePiece pieces[PERCH_MOST_OUTLINE_PIECES];
    int count;
} PerchTileOutline;

// `faults` hears of a slope that is misspelt.
PerchTraits perch_traits_read(PerchTraits outer, PerchProperties properties, PerchWarner faults);
// A tile's pieces. `traits` already include the tile's own. `faults` hears of ignored shapes.
void perch_outline_of_tile(PerchTileOutline *outline, const PerchTile *tile, PerchTraits traits,
                           PerchWarner faults);
// Adds the pieces of one rectangle or polygon, measured from `origin`. False if it is of no use.
bool perch_outline_add(PerchTileOutline *outline, const PerchObject *shape, PerchVec2 origin,
                       PerchTraits traits);
// Why that was, for a message.
const char *perch_outline_objection(const PerchObject *shape);
// The surface of a shape with these traits.
unsigned perch_shape_surface(PerchTraits traits);

// polygon_pieces.c

enum { PERCH_MOST_POLYGON_POINTS = 1024, PERCH_MOST_POLYGON_BYTES = 1 << 20 };

// Fills `pieces`, which are empty, with PerchOutlinePiece in the map's coordinates. False if it has
// no area or is too intricate.
bool perch_polygon_cut(const PerchObject *shape, unsigned surface, PerchBytes *pieces);
