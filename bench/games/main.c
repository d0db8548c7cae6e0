// The workloads that play the two games. See docs/benchmarks.md.
#include "games.h"

int main(int argc, char **argv) {
    bool quick = measure_is_quick(argc, argv);
    bool agreed = !measure_wants("Burrow frame") || burrow_frames(quick);
    if (measure_wants("Headless ticks")) {
        double flappy_tick_ns = 0;
        agreed &= flappy_ticks(quick, &flappy_tick_ns);
        agreed &= burrow_ticks(quick, flappy_tick_ns);
    }
    agreed &= !measure_wants("Allocations") || allocations(quick);
    return agreed ? 0 : 1;
}
