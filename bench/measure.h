// What every benchmark shares: its command line, its clock and its table of results.
#ifndef BENCH_MEASURE_H
#define BENCH_MEASURE_H

#include <stdbool.h>
#include <stddef.h>

enum { MOST_SAMPLES = 1024 };

// One contender's times for the same piece of work, in milliseconds of CPU time.
typedef struct Timings {
    const char *name;
    int count;
    double samples_ms[MOST_SAMPLES];
} Timings;

// Whether the command line says --quick. Exits with 2 if it says anything else.
bool measure_is_quick(int argc, char **argv);
// Exits with 2, naming `what`, unless `succeeded`.
void measure_require(bool succeeded, const char *what);
// Zeroed memory, or an exit with 2.
void *measure_allocate(size_t size);
// Does the work once and adds its time.
void measure_once(Timings *timings, void (*work)(void *user), void *user);
// Prints a table whose first row is Perch, and its lead over the fastest of the others.
void measure_report(const char *title, const Timings *rows, int count, double target_ratio);

#endif
