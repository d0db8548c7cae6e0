// Prints a replay that passes 32 pipes on seed 42, with as much room to spare as can be found:
//     build/tests/flappy_make_demo classic > games/flappy/assets/demos/classic.replay
#include "flappy/route.h"
#include "run/clause.h"

#include "platform/files.h"

#include <stdlib.h>

enum { SEED = 42, GOAL = 32 };

static void write_demo(PerchWriter *out, const char *preset, Route route) {
    PerchRun *run = flight_start(preset, "", SEED);
    perch_write_format(out,
                       "# %d pipes. It plays behind the title screen, and is a test of the rules.\n"
                       "format 1\ngame flappy\nseed %d\ntuning %s\n\n",
                       GOAL, SEED, preset);
    int end = route.ticks + 8;
    for (int tick = 1; tick <= end; tick++) {
        int score = round_of(run)->course.score;
        bool flap = tick <= route.ticks && route.flaps[tick];
        flight_tick(run, flap);
        if (flap) {
            perch_write_format(out, "%d flap\n", tick);
        }
        if (round_of(run)->course.score > score) {
            PerchObservation observation;
            perch_run_observe(run, &observation);
            perch_write_format(out, "%d expect", tick);
            perch_clauses_write(out, &observation);
            perch_write(out, "\n");
        }
    }
    perch_write_format(out, "%d expect state=playing score=%d\n%d end\n", end, GOAL, end);
    perch_run_free(run);
}

int main(int count, char **arguments) {
    PerchError error;
    PerchFile file;
    PerchWriter out;
    Route route = {0};
    if (count != 2 || !perch_file_create("-", &file, &error)) {
        return 2;
    }
    for (int clearance = 24; clearance >= 0 && !route.found; clearance--) {
        PerchRun *run = flight_start(arguments[1], "", SEED);
        free(route.flaps);
        route = route_find(run, GOAL, (float)clearance);
        perch_run_free(run);
    }
    perch_writer_start(&out, perch_file_write, &file);
    if (route.found) {
        write_demo(&out, arguments[1], route);
    }
    free(route.flaps);
    return perch_writer_flush(&out) && route.found ? 0 : 1;
}
