// The time and memory that Flappy and an empty LÖVE game take to get a first frame onto an X
// server's screen. See docs/benchmarks.md.
#include "child.h"
#include "measure.h"

#include <fcntl.h>
#include <ftw.h>
#include <signal.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

enum { SCREEN_SIDE = 1024, TURNS = 9, PATIENCE_MS = 60000 };

typedef struct Screen {
    Child server;
    int pixels; // The file in which Xvfb keeps them, after a header.
} Screen;

// Opens a black screen, and has later children use it and `folder` and make no sound.
static Screen screen_open(const char *folder) {
    Screen screen = {child_start((const char *[]){"Xvfb", "-displayfd", "1", "-br", "-nocursor",
                                                  "-noreset", "-nolisten", "tcp", "-screen", "0",
                                                  "1024x1024x24", "-fbdir", folder, NULL})};
    char text[256] = ":";
    measure_require(fscanf(screen.server.output, "%9s", text + 1) == 1, "start Xvfb");
    setenv("DISPLAY", text, true);
    setenv("SDL_VIDEODRIVER", "x11", true);
    setenv("SDL_AUDIODRIVER", "dummy", true);
    setenv("ALSOFT_DRIVERS", "null", true);
    setenv("XDG_DATA_HOME", folder, true);
    setenv("XDG_CONFIG_HOME", folder, true);
    setenv("XDG_CACHE_HOME", folder, true);
    setenv("XDG_RUNTIME_DIR", folder, true);
    snprintf(text, sizeof text, "%s/Xvfb_screen0", folder);
    screen.pixels = open(text, O_RDONLY | O_CLOEXEC);
    measure_require(screen.pixels >= 0, "open Xvfb's screen");
    return screen;
}

static bool is_lit(const Screen *screen) {
    uint32_t centre = 0;
    off_t from_end = (off_t)sizeof centre * (SCREEN_SIDE * SCREEN_SIDE / 2 - SCREEN_SIDE / 2);
    measure_require(lseek(screen->pixels, -from_end, SEEK_END) > 0 &&
                        read(screen->pixels, &centre, sizeof centre) == sizeof centre,
                    "read Xvfb's screen");
    return centre & 0xffffff;
}

static double wall_ms(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec * 1e3 + (double)now.tv_nsec / 1e6;
}

static void await(const Screen *screen, bool lit) {
    for (double start_ms = wall_ms(); is_lit(screen) != lit; usleep(250)) {
        measure_require(wall_ms() - start_ms < PATIENCE_MS, "see a frame come and go");
    }
}

static double peak_mib(Child child) {
    char line[256];
    snprintf(line, sizeof line, "/proc/%d/status", (int)child.id);
    FILE *status = fopen(line, "r");
    double kib = 0;
    while (status && fgets(line, sizeof line, status)) {
        kib = strncmp(line, "VmHWM:", 6) == 0 ? strtod(line + 6, NULL) : kib;
    }
    measure_require(status && fclose(status) == 0 && kib > 0, "read a program's peak memory");
    return kib / 1024;
}

static void start_once(const Screen *screen, const char *const *words, Timings *times,
                       Timings *peaks) {
    double start_ms = wall_ms();
    Child child = child_start(words);
    await(screen, true);
    measure_add(times, wall_ms() - start_ms);
    measure_add(peaks, peak_mib(child));
    child_stop(child, SIGKILL);
    await(screen, false);
}

static int remove_one(const char *path, const struct stat *status, int kind, struct FTW *walk) {
    return remove(path);
}

int main(int argc, char **argv) {
    static const char *const PROGRAMS[][3] = {{FLAPPY_PROGRAM},
                                              {"love", SOURCE_FOLDER "/bench/start/love"}};
    int turns = measure_is_quick(argc, argv) ? 1 : TURNS;
    if (!measure_wants("Start to first frame")) {
        return 0;
    }
    char folder[] = "/tmp/perch-bench-XXXXXX";
    measure_require(mkdtemp(folder), "make a folder");
    Screen screen = screen_open(folder);
    Timings times[] = {{"Perch, with Flappy"}, {"An empty LÖVE game"}};
    Timings peaks[2] = {0};
    for (int turn = 0; turn < 2 * turns; turn++) {
        start_once(&screen, PROGRAMS[turn % 2], &times[turn % 2], &peaks[turn % 2]);
    }
    child_stop(screen.server, SIGTERM);
    nftw(folder, remove_one, 8, FTW_DEPTH | FTW_PHYS);
    measure_report("Start to first frame", times, 2, 1);
    measure_result((Result){"Memory at first frame", measure_median(&peaks[0]), times[1].name,
                            measure_median(&peaks[1]), "MiB", .within = 1});
    return 0;
}
