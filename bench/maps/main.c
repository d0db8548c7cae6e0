// Times the loading of a large map, each time in a fresh process. See docs/benchmarks.md.
#include "files.h"
#include "loaders.h"
#include "measure.h"

#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

enum { TIMES_EXPAT = 3, MOST_MIB = 48, TIMES_FOR_FOUR_TIMES = 5, SLOW_PEER_TURNS = 3 };

typedef struct Row {
    Timings timings;
    Loader *load;
    MapFile file;
    bool slow;
    double peak_mib;
} Row;

// Does a job in a new process. This one stays small, since a child's peak begins at its parent's.
static struct rusage apart(void (*job)(const Row *row), const Row *row) {
    struct rusage used = {0};
    int status = 0;
    fflush(stdout);
    pid_t child = fork();
    if (child == 0) {
        job(row);
        _exit(0);
    }
    measure_require(child > 0 && wait4(child, &status, 0, &used) == child, "start a process");
    if (status != 0) {
        exit(WIFEXITED(status) ? WEXITSTATUS(status) : 2);
    }
    return used;
}

static void write_file(const Row *row) {
    file_write(row->file);
}

static void load(const Row *row) {
    row->load(file_name(row->file), NULL);
}

static void check_sum(const Row *row) {
    uint64_t sum = 0;
    row->load(file_name(row->file), &sum);
    if (sum != file_tile_sum(row->file)) {
        fprintf(stderr, "%s: the sum of the tiles is not the file's. FAILED\n", row->timings.name);
        exit(1);
    }
}

static void time_once(Row *row) {
    struct rusage used = apart(load, row);
    double peak_mib = (double)used.ru_maxrss / 1024;
    row->peak_mib = peak_mib > row->peak_mib ? peak_mib : row->peak_mib;
    measure_add(&row->timings, (double)(used.ru_utime.tv_sec + used.ru_stime.tv_sec) * 1e3 +
                                   (double)(used.ru_utime.tv_usec + used.ru_stime.tv_usec) / 1e3);
}

// Contenders take turns, so that a busy spell on the machine falls on all of them.
static void time_all(Row *rows, int count, int turns) {
    for (Row *row = rows; row < rows + count; row++) {
        if (row->load == load_with_perch) {
            apart(write_file, row);
        }
        if (row->load == load_with_perch || row->load == parse_with_jansson) {
            apart(check_sum, row);
        }
    }
    for (int turn = 0; turn < turns; turn++) {
        for (Row *row = rows; row < rows + count; row++) {
            if (!row->slow || turn < SLOW_PEER_TURNS) {
                time_once(row);
            }
        }
    }
    for (Row *row = rows; row < rows + count; row++) {
        file_remove(row->file);
    }
    remove(TILED_PICTURE);
}

static double median_of(const Row *row) {
    return measure_median(&row->timings);
}

// Perch's three forms come first, then the same at four times the cells, and then expat.
static void report(const Row *rows, int count) {
    const Row *expat = &rows[2 * FORM_COUNT];
    printf("\n%-36s %10s %10s\n", "", "median ms", "peak MiB");
    for (const Row *row = rows; row < rows + count; row++) {
        printf("  %-34s %10.1f %10.1f\n", row->timings.name, median_of(row), row->peak_mib);
    }
    printf("  The tile sums of Perch and jansson are those of the files.\n");
    static const char *const TITLES[FORM_COUNT][3] = {
        {"Map, CSV", "Map, CSV: memory", "Map, CSV: 4x the cells"},
        {"Map, zlib", "Map, zlib: memory", "Map, zlib: 4x the cells"},
        {"Map, JSON", "Map, JSON: memory", "Map, JSON: 4x the cells"}};
    for (int form = 0; form < FORM_COUNT; form++) {
        const Row *row = &rows[form];
        measure_result((Result){TITLES[form][0], median_of(row), "expat's bare parse",
                                median_of(expat), "ms", .within = TIMES_EXPAT});
        measure_result(
            (Result){TITLES[form][1], row->peak_mib, "the limit", MOST_MIB, "MiB", .within = 1});
        measure_result((Result){TITLES[form][2], median_of(row + FORM_COUNT), "the smaller map",
                                median_of(row), "ms", .within = TIMES_FOR_FOUR_TIMES});
    }
}

int main(int argc, char **argv) {
    bool quick = measure_is_quick(argc, argv);
    if (!measure_wants("Maps")) {
        return 0;
    }
    int side = quick ? 256 : 1024;
    Row rows[] = {
        {{"Perch, CSV"}, load_with_perch, {FORM_CSV, side}},
        {{"Perch, zlib"}, load_with_perch, {FORM_ZLIB, side}},
        {{"Perch, JSON"}, load_with_perch, {FORM_JSON, side}},
        {{"Perch, CSV, 4x the cells"}, load_with_perch, {FORM_CSV, 2 * side}},
        {{"Perch, zlib, 4x the cells"}, load_with_perch, {FORM_ZLIB, 2 * side}},
        {{"Perch, JSON, 4x the cells"}, load_with_perch, {FORM_JSON, 2 * side}},
        {{"expat, CSV, parsing only"}, parse_with_expat, {FORM_CSV, side}},
        {{"jansson, JSON, parsing only"}, parse_with_jansson, {FORM_JSON, side}, true},
        {{"tmxrasterizer, CSV"}, load_with_tiled, {FORM_CSV, side}, true},
        {{"tmxrasterizer, zlib"}, load_with_tiled, {FORM_ZLIB, side}, true},
        {{"tmxrasterizer, JSON"}, load_with_tiled, {FORM_JSON, side}, true},
    };
    int count = (int)(sizeof rows / sizeof rows[0]) - (tiled_is_there() ? 0 : FORM_COUNT);
    char folder[] = "/tmp/perch-bench-XXXXXX";
    int home = open(".", O_RDONLY | O_CLOEXEC);
    printf("Loading %dx%d cells in four layers, CPU time and memory of a fresh process.\n", side,
           side);
    measure_require(home >= 0 && mkdtemp(folder) && chdir(folder) == 0, "make a folder");
    time_all(rows, count, quick ? 1 : 21);
    measure_require(fchdir(home) == 0 && rmdir(folder) == 0, "remove its folder");
    close(home);
    report(rows, count);
    return 0;
}
