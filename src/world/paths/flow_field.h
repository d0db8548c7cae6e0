// world/paths/ finds the way round walls.
//
// A flow field is each cell's distance from one goal, for boxes of one size. Dijkstra's search
// fills it in only as far as it is asked, and it is kept while the goal and the walls stay the
// same. It is a cache: no answer depends on what was asked before.
#pragma once

#include "world/world.h"

enum { PERCH_STRAIGHT_COST = 5, PERCH_DIAGONAL_COST = 7, PERCH_NO_COST = -1 };

// One who looks for a way. A node is a place for its box: in the middle of as few cells as hold it,
// of which the first gives the node its column and row.
typedef struct PerchSeeker {
    PerchWorld *world;
    int index;
    PerchAabb box;
    PerchAabb first; // The box at node 0.
    PerchFixed cell_width, cell_height;
    int columns, rows; // Of nodes.
} PerchSeeker;

typedef struct PerchFlowField PerchFlowField;

// How many bytes a world's fields take.
size_t perch_flow_size(const PerchWorldDef *def);

PerchSeeker perch_seeker_of(PerchWorld *world, int index);
PerchAabb perch_seeker_at(const PerchSeeker *seeker, int node);
// Whether a piece stands in its way. One that moves will not be there by the time that it comes.
bool perch_seeker_heeds(const PerchSeeker *seeker, const PerchPiece *piece);
bool perch_seeker_fits(const PerchSeeker *seeker, PerchAabb box);

PerchFlowField *perch_flow_field(const PerchSeeker *seeker, int goal);
// How far a node is from the goal, or PERCH_NO_COST.
int perch_flow_cost(PerchFlowField *field, const PerchSeeker *seeker, int node);
// The next node from one whose cost has been asked for; -1 at the goal.
int perch_flow_next(PerchFlowField *field, const PerchSeeker *seeker, int node);
