// What every benchmark shares: its command line, its clock and its lines in the table of results.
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

// One line of the table. Less is better, in any unit.
typedef struct Result {
    const char *workload;
    double own;
    const char *against;
    double other;
    const char *unit;
    double lead;   // The target for other / own, if that is how it is put.
    double within; // Or the bound on own / other. With neither, there is no target.
} Result;

// Reads the command line, `[--quick] [WORD]`, and says whether it has --quick. Exits with 2 if it
// has anything else.
bool measure_is_quick(int argc, char **argv);
// Whether a workload is to run: its title has the command line's word, or there is none.
bool measure_wants(const char *title);
// Exits with 2, naming `what`, unless `succeeded`.
void measure_require(bool succeeded, const char *what);
// Zeroed memory, or an exit with 2.
void *measure_allocate(size_t size);

// Does the work once and adds its time.
void measure_once(Timings *timings, void (*work)(void *user), void *user);
// Adds a time that was taken some other way.
void measure_add(Timings *timings, double milliseconds);
double measure_median(const Timings *timings);
double measure_worst(const Timings *timings);

// Adds a line to the file that BENCH_TABLE names, or else prints it.
void measure_result(Result result);
// Prints everyone's times, and adds the result of the first row against the fastest of the others.
// `target` is its lead, or below 0, how many times as long it may take.
void measure_report(const char *title, const Timings *rows, int count, double target);
// Prints what was compared, and returns `agrees`.
bool measure_check(bool agrees, const char *format, ...) __attribute__((format(printf, 2, 3)));

#endif
