// The workloads that play the two games. See docs/benchmarks.md.
#include "games.h"

int main(int argc, char **argv) {
    bool quick = measure_is_quick(argc, argv);
    bool agreed = !measure_wants("Burrow frame") || burrow_frames(quick);
    agreed &= !measure_wants("Headless ticks") || burrow_ticks(quick);
    agreed &= !measure_wants("Rewind") || burrow_rewind(quick);
    if (measure_wants("Bots")) {
        burrow_bots(quick);
    }
    agreed &= !measure_wants("Allocations") || allocations(quick);
    return agreed ? 0 : 1;
}
