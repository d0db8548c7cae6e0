#include "measure.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

bool measure_is_quick(int argc, char **argv) {
    if (argc > 2 || (argc == 2 && strcmp(argv[1], "--quick") != 0)) {
        fprintf(stderr, "Usage: %s [--quick]\n", argv[0]);
        exit(2);
    }
    return argc == 2;
}

void measure_require(bool succeeded, const char *what) {
    if (!succeeded) {
        fprintf(stderr, "The benchmark could not %s\n", what);
        exit(2);
    }
}

void *measure_allocate(size_t size) {
    void *block = calloc(1, size);
    measure_require(block, "get memory");
    return block;
}

// CPU time leaves out the time given to other processes, though not what they do to the caches.
static double cpu_ms(void) {
    struct timespec now;
    measure_require(clock_gettime(CLOCK_PROCESS_CPUTIME_ID, &now) == 0, "read the CPU clock");
    return (double)now.tv_sec * 1e3 + (double)now.tv_nsec / 1e6;
}

void measure_once(Timings *timings, void (*work)(void *user), void *user) {
    measure_require(timings->count < MOST_SAMPLES, "keep so many samples");
    double start_ms = cpu_ms();
    work(user);
    timings->samples_ms[timings->count++] = cpu_ms() - start_ms;
}

static int by_size(const void *a, const void *b) {
    double first = *(const double *)a;
    double second = *(const double *)b;
    return (first > second) - (first < second);
}

// The time that `share` of the samples lie below: 0 gives the best, and 0.5 the median.
static double quantile_ms(const Timings *timings, double share) {
    Timings sorted = *timings;
    qsort(sorted.samples_ms, (size_t)sorted.count, sizeof sorted.samples_ms[0], by_size);
    return sorted.samples_ms[(int)(share * sorted.count)];
}

void measure_report(const char *title, const Timings *rows, int count, double target_ratio) {
    printf("\n%-36s %10s %10s %14s\n", title, "median ms", "best ms", "Perch's lead");
    double lead = INFINITY;
    for (int i = 0; i < count; i++) {
        double median_ms = quantile_ms(&rows[i], 0.5);
        printf("  %-34s %10.3f %10.3f", rows[i].name, median_ms, quantile_ms(&rows[i], 0));
        if (i > 0) {
            double ratio = median_ms / quantile_ms(&rows[0], 0.5);
            lead = fmin(lead, ratio);
            printf(" %13.1fx", ratio);
        }
        printf("\n");
    }
    printf("  Lead over the fastest peer: %.2fx. The target of %gx is %s.\n", lead, target_ratio,
           lead >= target_ratio ? "met" : "missed");
}
