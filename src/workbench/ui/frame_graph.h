// How long the last frames took.
#pragma once

#include <stdbool.h>
#include <stdint.h>

enum { PERCH_GRAPH_FRAMES = 120 };
enum { PERCH_TIME_STEP, PERCH_TIME_DRAW, PERCH_TIME_PRESENT, PERCH_TIME_COUNT };

typedef struct PerchFrameTimes {
    int64_t spent_ns[PERCH_TIME_COUNT];
    bool late;
} PerchFrameTimes;

typedef struct PerchFrameGraph {
    PerchFrameTimes frames[PERCH_GRAPH_FRAMES]; // A ring.
    int64_t count;
    int64_t dropped; // Refreshes of the display that got no frame.
    int64_t refresh_ns;
} PerchFrameGraph;

// Adds a frame that began `gap_ns` after the one before.
void perch_frame_graph_add(PerchFrameGraph *graph, PerchFrameTimes times, int64_t gap_ns);
// Over the frames that it holds.
float perch_frame_graph_mean_ms(const PerchFrameGraph *graph, int part);
