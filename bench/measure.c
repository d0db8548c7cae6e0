#include "measure.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

static const char *wanted = "";

bool measure_is_quick(int argc, char **argv) {
    bool quick = false;
    for (int i = 1; i < argc; i++) {
        if (strcmp(argv[i], "--quick") == 0) {
            quick = true;
        } else if (argv[i][0] != '-' && !wanted[0]) {
            wanted = argv[i];
        } else {
            fprintf(stderr, "Usage: %s [--quick] [WORD]\n", argv[0]);
            exit(2);
        }
    }
    return quick;
}

bool measure_wants(const char *title) {
    return strcasestr(title, wanted);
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
    measure_require(clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now) == 0, "read the CPU clock");
    return (double)now.tv_sec * 1e3 + (double)now.tv_nsec / 1e6;
}

void measure_add(Timings *timings, double milliseconds) {
    measure_require(timings->count < MOST_SAMPLES, "keep so many samples");
    timings->samples_ms[timings->count++] = milliseconds;
}

void measure_once(Timings *timings, void (*work)(void *user), void *user) {
    double start_ms = cpu_ms();
    work(user);
    measure_add(timings, cpu_ms() - start_ms);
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

double measure_median(const Timings *timings) {
    return quantile_ms(timings, 0.5);
}

double measure_worst(const Timings *timings) {
    return quantile_ms(timings, 1 - 0.5 / timings->count);
}

static void write_verdict(FILE *table, Result result) {
    if (result.within > 0 && result.other == 0) {
        fprintf(table, "|| none: %s", result.own == 0 ? "met" : "MISSED");
    } else if (result.within > 0) {
        fprintf(table, "| %.2fx as much | within %gx: %s", result.own / result.other, result.within,
                result.own <= result.within * result.other ? "met" : "MISSED");
    } else if (result.lead > 0) {
        fprintf(table, "| %.2fx as fast | %gx: %s", result.other / result.own, result.lead,
                result.other >= result.lead * result.own ? "met" : "MISSED");
    } else {
        bool leads = result.own < result.other;
        fprintf(table, "| %.1fx as %s | ",
                leads ? result.other / result.own : result.own / result.other,
                leads ? "fast" : "much");
    }
}

// Three digits, but all those of a whole number.
static void write_figure(FILE *table, double figure, const char *unit) {
    fprintf(table, figure < 100 ? "| %.3g %s " : "| %.0f %s ", figure, unit);
}

void measure_result(Result result) {
    const char *path = getenv("BENCH_TABLE");
    FILE *table = path ? fopen(path, "a") : stdout;
    measure_require(table, "add to the table");
    fprintf(table, "| %s ", result.workload);
    write_figure(table, result.own, result.unit);
    fprintf(table, "| %s ", result.against);
    write_figure(table, result.other, result.unit);
    write_verdict(table, result);
    fprintf(table, " |\n");
    measure_require((path ? fclose(table) : fflush(table)) == 0, "add to the table");
}

static void add_lead(const char *title, const Timings *rows, int count, double target) {
    const Timings *fastest = &rows[1];
    for (int i = 2; i < count; i++) {
        fastest = measure_median(&rows[i]) < measure_median(fastest) ? &rows[i] : fastest;
    }
    measure_result((Result){title, measure_median(rows), fastest->name, measure_median(fastest),
                            "ms", target, -target});
}

void measure_report(const char *title, const Timings *rows, int count, double target) {
    printf("\n%-44s %10s %10s %14s\n", title, "median ms", "best ms", "Perch's lead");
    for (int i = 0; i < count; i++) {
        double median_ms = measure_median(&rows[i]);
        printf("  %-42s %10.3f %10.3f", rows[i].name, median_ms, quantile_ms(&rows[i], 0));
        if (i > 0) {
            printf(" %13.1fx", median_ms / measure_median(rows));
        }
        printf("\n");
    }
    add_lead(title, rows, count, target);
}

bool measure_check(bool agrees, const char *format, ...) {
    va_list values;
    va_start(values, format);
    printf("  ");
    vprintf(format, values);
    printf(agrees ? "\n" : " FAILED\n");
    va_end(values);
    return agrees;
}
