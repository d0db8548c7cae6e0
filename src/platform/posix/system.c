// Files, time, threads and programs on Linux, macOS and WASI.
#include "platform/system.h"

#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

#ifndef __wasi__
#include <signal.h>
#endif
#ifdef __APPLE__
#include <mach-o/dyld.h>
#endif

void perch_system_start(int *argument_count, char ***arguments) {
#ifndef __wasi__
    signal(SIGXFSZ, SIG_IGN); // A limit on the size of files is then an error, as a full disk is.
#endif
}

PerchPath perch_system_program_folder(const char *invoked_as) {
    PerchPath program = {{0}};
#ifdef __APPLE__
    uint32_t size = sizeof program.text;
    bool found = _NSGetExecutablePath(program.text, &size) == 0;
#elif defined(__wasi__)
    bool found = false; // /proc would name the runtime.
#else
    bool found = readlink("/proc/self/exe", program.text, sizeof program.text - 1) > 0;
#endif
    return perch_path_folder(found ? program.text : invoked_as);
}

PerchPath perch_system_data_folder(void) {
    const char *data = getenv("XDG_DATA_HOME");
    const char *home = getenv("HOME");
    if (data && data[0] == '/') { // The XDG specification says to ignore a relative one.
        return perch_path_of(data);
    }
    return home && home[0] ? perch_path_join(home, ".local/share") : (PerchPath){{0}};
}

bool perch_system_errors_reach_a_terminal(void) {
    return isatty(STDERR_FILENO);
}

// In the order of gettext, which heeds LANGUAGE only where a locale is set.
PerchPath perch_system_languages(void) {
    static const char *const NAMES[] = {"LC_ALL", "LC_MESSAGES", "LANG"};
    for (size_t i = 0; i < sizeof NAMES / sizeof NAMES[0]; i++) {
        const char *locale = getenv(NAMES[i]);
        if (locale && locale[0]) {
            const char *list = strcmp(locale, "C") != 0 ? getenv("LANGUAGE") : NULL;
            return perch_path_format("%s:%s", list ? list : "", locale);
        }
    }
    return (PerchPath){{0}};
}

int perch_system_today(void) {
    return (int)(time(NULL) / 86400);
}

uint64_t perch_system_fresh_seed(void) {
    struct timespec now;
    clock_gettime(CLOCK_REALTIME, &now);
    // Nine digits, so that it is easy to pass to --seed.
    return ((uint64_t)now.tv_sec * 1000003 + (uint64_t)now.tv_nsec) % 1000000000;
}

PERCH_GLOBAL static void (*exit_finish)(void *user);
PERCH_GLOBAL static void *exit_user;

static void finish_at_exit(void) {
    if (exit_finish) {
        exit_finish(exit_user);
    }
}

void perch_system_on_exit(void (*finish)(void *user), void *user) {
    PERCH_GLOBAL static bool registered;
    registered = registered || atexit(finish_at_exit) == 0;
    exit_finish = finish;
    exit_user = user;
}
