// One question, put to the search at one resolution after another.
//
// A coarse search is quick and can miss things; a fine one misses little and may never end. So they
// take turns: whichever has been stuck for least goes on, and the coarse ones have a head start.
#pragma once

#include "bots/search.h"

enum { PERCH_MOST_RESOLUTIONS = 12 };

typedef enum PerchVerdict { PERCH_UNKNOWN, PERCH_SOLVED, PERCH_NO_ROUTE } PerchVerdict;

// A game's resolutions, from the coarsest on.
typedef struct PerchResolutions {
    PerchResolution items[PERCH_MOST_RESOLUTIONS];
    int count;
} PerchResolutions;

// `refinements` is -1 for as many as the game needs.
PerchResolutions perch_resolutions_of(PerchProbe *probe, int refinements);

typedef struct PerchSeed {
    int node, tag;
} PerchSeed;

typedef struct PerchPursuit {
    PerchStateTree *tree;
    PerchResolutions resolutions;
    int first; // The resolution to begin with.
    // Each search is a copy of this. Its `arrive` ends the pursuit by setting `is_done`.
    PerchSearch model;
    const PerchSeed *seeds;
    int seed_count;
    const char *doing;
    // The effort at which it gives up, or 0.
    long long most_effort;
    // For a no, the first two resolutions must try everything. The finer ones have this much effort
    // to find something after all. With 0, they must try everything too.
    long long doubt;

    // For a question whose priorities are distances: the node of the least so far. Finer searches
    // look closely at the way to it, and coarser ones go on from it.
    int best;
    int exhausted; // The finest resolution that has tried everything, or -1.
    bool told_time;
} PerchPursuit;

// Solved if a search was done, and no route if none can be.
PerchVerdict perch_pursue(PerchPursuit *pursuit);
