#include "workbench/ui/frame_graph.h"

void perch_frame_graph_add(PerchFrameGraph *graph, PerchFrameTimes times, int64_t gap_ns) {
    int64_t refreshes = (gap_ns + graph->refresh_ns / 2) / graph->refresh_ns;
    times.late = refreshes > 1;
    graph->dropped += times.late ? refreshes - 1 : 0;
    graph->frames[graph->count++ % PERCH_GRAPH_FRAMES] = times;
}

float perch_frame_graph_mean_ms(const PerchFrameGraph *graph, int part) {
    int64_t count = graph->count < PERCH_GRAPH_FRAMES ? graph->count : PERCH_GRAPH_FRAMES;
    int64_t sum = 0;
    for (int i = 0; i < count; i++) {
        sum += graph->frames[i].spent_ns[part];
    }
    return count ? (float)sum / (float)count / 1e6f : 0;
}
