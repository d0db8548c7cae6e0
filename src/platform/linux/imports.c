// A module reaches a library's function through a slot that the loader has filled in. Putting a
// function of ours there needs no flag in the game's build, and costs nothing until it is done.
#include "platform/linux/linux.h"
#include "platform/system.h"

#include <dlfcn.h>
#include <malloc.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define CALLER ((uintptr_t)__builtin_return_address(0))

// All take and return whole numbers or pointers, and at most three, so one type of function serves.
// The engine itself uses those that end in `true`.
// clang-format off
#define EACH_SOURCE(DO)                                                                            \
    DO(rand, RANDOM, false) DO(srand, RANDOM, false) DO(rand_r, RANDOM, false)                     \
    DO(random, RANDOM, false) DO(srandom, RANDOM, false) DO(lrand48, RANDOM, false)                \
    DO(mrand48, RANDOM, false) DO(srand48, RANDOM, false) DO(arc4random, RANDOM, false)            \
    DO(arc4random_uniform, RANDOM, false) DO(arc4random_buf, RANDOM, false)                        \
    DO(getrandom, RANDOM, false) DO(getentropy, RANDOM, false)                                     \
    DO(time, CLOCK, false) DO(clock, CLOCK, false) DO(clock_gettime, CLOCK, true)                  \
    DO(gettimeofday, CLOCK, false) DO(timespec_get, CLOCK, false) DO(times, CLOCK, false)          \
    DO(ftime, CLOCK, false) DO(SDL_GetTicks, CLOCK, true) DO(SDL_GetTicks64, CLOCK, true)          \
    DO(SDL_GetPerformanceCounter, CLOCK, true)                                                     \
    DO(SDL_GetKeyboardState, MACHINE, true) DO(SDL_GetMouseState, MACHINE, true)                   \
    DO(getpid, MACHINE, true) DO(getenv, MACHINE, true)
// clang-format on

#define MEMBER(name, source, is_shared) intptr_t (*(name))(intptr_t, intptr_t, intptr_t);

PERCH_GLOBAL static struct {
    EACH_SOURCE(MEMBER)
    double (*drand48)(void);
    void *(*malloc)(size_t size);
    void *(*calloc)(size_t count, size_t size);
    void *(*realloc)(void *block, size_t size);
    void (*free)(void *block);
    void (*assert_fail)(const char *claim, const char *file, unsigned line, const char *function);
    FILE *(*fopen)(const char *path, const char *mode);
    int (*fclose)(FILE *file);
    void (*exit)(int code), (*quick_exit)(int code);
    void (*_Exit)(int code); // NOLINT(bugprone-reserved-identifier)
    void (*unused)(void);
} real;

PERCH_GLOBAL static const char *_Atomic stray_call;

static void hear(const char *name, PerchSource source, bool is_shared, uintptr_t caller) {
    PerchTrap *trap = perch_trap_present();
    if (trap && !trap->asked) {
        trap->asked = name;
        trap->source = source;
        perch_trap_trace(&trap->asker, caller);
    } else if (!trap && !is_shared) {
        stray_call = name;
    }
}

const char *perch_module_take_stray_call(void) {
    const char *name = stray_call;
    stray_call = NULL;
    return name;
}

#define LISTENER(name, source, is_shared)                             \
    static intptr_t hear_##name(intptr_t a, intptr_t b, intptr_t c) { \
        hear(#name, PERCH_SOURCE_##source, is_shared, CALLER);        \
        return real.name(a, b, c);                                    \
    }

EACH_SOURCE(LISTENER)

static double hear_drand48(void) {
    hear("drand48", PERCH_SOURCE_RANDOM, false, CALLER);
    return real.drand48();
}

extern char __start_perch_allocators[]; // NOLINT(bugprone-reserved-identifier)
extern char __stop_perch_allocators[];  // NOLINT(bugprone-reserved-identifier)

static bool is_engines(uintptr_t caller) {
    return caller > (uintptr_t)__start_perch_allocators &&
           caller <= (uintptr_t)__stop_perch_allocators;
}

static void *note_block(void *block, size_t size, uintptr_t caller) {
    PerchTrap *trap = perch_trap_present();
    if (trap && block && trap->kept_count < PERCH_MOST_BLOCKS) {
        trap->kept[trap->kept_count++] = (PerchKeptBlock){{block, size}, is_engines(caller)};
    }
    return block;
}

// Returns whether it is really to be freed.
static bool note_freeing(const void *block) {
    PerchTrap *trap = perch_trap_present();
    if (!trap || !block) {
        return true;
    }
    for (int i = 0; i < trap->kept_count; i++) {
        if (trap->kept[i].range.start == block) {
            trap->kept[i] = trap->kept[--trap->kept_count];
            return true;
        }
    }
    trap->freed[trap->freed_count++ % PERCH_MOST_BLOCKS] = block;
    return !trap->frees_nothing;
}

static void *end_allocating(void *block, size_t size, uintptr_t caller) {
    perch_trap_set_allocating(false);
    return note_block(block, size, caller);
}

static void *hear_malloc(size_t size) {
    perch_trap_set_allocating(true);
    void *block = end_allocating(real.malloc(size), size, CALLER);
    return block && perch_trap_present() ? memset(block, perch_trap_present()->litter, size)
                                         : block;
}

static void *hear_calloc(size_t count, size_t size) {
    perch_trap_set_allocating(true);
    return end_allocating(real.calloc(count, size), count * size, CALLER);
}

static void *hear_realloc(void *block, size_t size) {
    if (!note_freeing(block)) {
        size_t old_size = malloc_usable_size(block);
        void *copy = hear_malloc(size);
        return copy ? memcpy(copy, block, size < old_size ? size : old_size) : NULL;
    }
    perch_trap_set_allocating(true);
    return end_allocating(real.realloc(block, size), size, CALLER);
}

static void hear_free(void *block) {
    if (note_freeing(block)) {
        perch_trap_set_allocating(true);
        real.free(block);
        perch_trap_set_allocating(false);
    }
}

PERCH_GLOBAL static struct {
    uint32_t read[32], written[32]; // The hashes of their paths.
} files;

// A file that is only read is an asset, and one that is only written is a log.
static bool is_memory(const PerchTrap *trap, const char *path, const char *mode) {
    uint32_t hash = perch_hash_text(PERCH_HASH_START, path);
    size_t slot = hash % 32;
    files.read[slot] =
        trap->is_exact && (mode[0] == 'r' || strchr(mode, '+')) ? hash : files.read[slot];
    files.written[slot] = mode[0] != 'r' || strchr(mode, '+') ? hash : files.written[slot];
    return files.read[slot] == hash && files.written[slot] == hash;
}

static FILE *hear_fopen(const char *path, const char *mode) {
    if (perch_trap_present() && path && is_memory(perch_trap_present(), path, mode)) {
        hear("fopen", PERCH_SOURCE_FILE, true, CALLER);
    }
    return note_block(real.fopen(path, mode), 0, CALLER);
}

static int hear_fclose(FILE *file) {
    return note_freeing(file) ? real.fclose(file) : 0;
}

PERCH_GLOBAL static _Atomic bool is_exit_forbidden;

void perch_module_forbid_exit(bool is_on) {
    is_exit_forbidden = is_on;
}

static void hear_ending(uintptr_t caller) {
    if (perch_trap_present()) {
        perch_trap_leave(PERCH_CRASH_EXIT, caller);
    }
    if (is_exit_forbidden && !is_engines(caller)) {
        perch_trap_foretell("it calls `exit`");
        abort();
    }
}

#define ENDING(name)                    \
    static void hear_##name(int code) { \
        hear_ending(CALLER);            \
        real.name(code);                \
    }

ENDING(exit)
ENDING(_Exit)
ENDING(quick_exit)

// The engine's read `condition && "words"`, and the words say it all.
static void hear_assert_fail(const char *claim, const char *file, unsigned line,
                             const char *function) {
    const char *words = strstr(claim, "&& \"");
    if (words) {
        perch_trap_foretell("%.*s", (int)strcspn(words + 4, "\""), words + 4);
    } else {
        perch_trap_foretell("the assertion `%s` fails", claim);
    }
    if (perch_trap_present()) {
        abort();
    }
    real.assert_fail(claim, file, line, function);
}

// The sanitizers' own. They are NULL in a program that has none.
// NOLINTBEGIN(bugprone-reserved-identifier)
#define OPTIONAL __attribute__((weak, visibility("default")))
OPTIONAL const char *__asan_locate_address(void *address, char *name, size_t room, void **start,
                                           size_t *size);
OPTIONAL void __asan_set_error_report_callback(void (*callback)(const char *report));
OPTIONAL void *__asan_get_report_address(void);
OPTIONAL void __ubsan_get_current_report_data(const char **kind, const char **message,
                                              const char **file, unsigned *line, unsigned *column,
                                              char **address);
OPTIONAL void __ubsan_on_report(void);

// It aborts after this.
void __ubsan_on_report(void) {
    const char *texts[3];
    unsigned numbers[2];
    char *address;
    __ubsan_get_current_report_data(&texts[0], &texts[1], &texts[2], &numbers[0], &numbers[1],
                                    &address);
    perch_trap_foretell("%c%s", perch_lower(texts[1][0]), texts[1] + 1);
}
// NOLINTEND(bugprone-reserved-identifier)

static void foretell_access(void *address) {
    char name[100];
    void *start;
    size_t size;
    const char *kind = __asan_locate_address(address, name, sizeof name, &start, &size);
    if (name[0]) {
        perch_trap_foretell("it reaches outside `%s`, which has %zu bytes", name, size);
    } else if (strcmp(kind, "heap") == 0) {
        perch_trap_foretell("it reaches outside a block from malloc, or into one that was freed");
    } else {
        perch_trap_foretell("it reaches memory that is not its own");
    }
}

// In place of AddressSanitizer's report, which ends the program.
static void hear_bad_access(void *address) {
    foretell_access(address);
    abort();
}

// Its report of a call such as strcpy. It holds a lock, so the crash has to wait until it is out.
static void hear_report(const char *report) {
    PerchTrap *trap = perch_trap_present();
    PerchCrash crash = {0};
    foretell_access(__asan_get_report_address());
    if (!trap) {
        abort();
    }
    perch_trap_foresee(trap->crash.kind ? &crash : &trap->crash);
    perch_watchdog_set(1);
}

void perch_sanitizers_listen(void) {
    if (__asan_set_error_report_callback) {
        __asan_set_error_report_callback(hear_report);
    }
}

typedef struct Listener {
    const char *name;
    void (*function)(void);
    void *real;
} Listener;

#define ROW(name, ...) {#name, (void (*)(void))hear_##name, &real.name},

// clang-format off
static const Listener LISTENERS[] = {
    EACH_SOURCE(ROW) ROW(drand48, 0) ROW(malloc, 0) ROW(calloc, 0) ROW(realloc, 0) ROW(free, 0)
    ROW(fopen, 0) ROW(fclose, 0) ROW(exit, 0) ROW(_Exit, 0) ROW(quick_exit, 0)
    {"__assert_fail", (void (*)(void))hear_assert_fail, &real.assert_fail},
    {"__asan_report_", (void (*)(void))hear_bad_access, &real.unused},
};
// clang-format on

static void redirect(const PerchModule *module, const char *name, void **slot) {
    bool is_access =
        !strncmp(name, "__asan_report_load", 18) || !strncmp(name, "__asan_report_store", 19);
    for (size_t i = 0; i < sizeof LISTENERS / sizeof LISTENERS[0]; i++) {
        if (strcmp(LISTENERS[i].name, is_access ? "__asan_report_" : name) != 0) {
            continue;
        }
        void *function = dlsym(RTLD_DEFAULT, name);
        if (perch_module_locate(module, (uintptr_t)function) == PERCH_ADDRESS_MODULE) {
            function = dlsym(RTLD_NEXT, name); // That was only a jump through this very slot.
        }
        memcpy(LISTENERS[i].real, &function, sizeof function);
        memcpy(slot, &LISTENERS[i].function, sizeof *slot);
    }
}

PERCH_GLOBAL static const PerchPages *_Atomic pages;

void perch_module_listen(const PerchModule *module) {
    memset(&files, 0, sizeof files);
    perch_module_each_import(module, redirect);
    pages = &perch_sealable_pages;
}

const PerchPages *perch_module_pages(void) {
    return pages;
}
