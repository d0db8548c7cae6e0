// Calling a game's code so that the program outlives its faults, and learns where they were.
//
// This header and module.h are linux/, or else blind/, where a call is only a call and little is
// learnt.
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum { PERCH_MOST_FRAMES = 32, PERCH_MOST_BLOCKS = 256 };

typedef struct PerchRange {
    char *start;
    size_t size;
} PerchRange;

// An address within each call that is under way, the innermost first.
typedef struct PerchStack {
    uintptr_t frames[PERCH_MOST_FRAMES];
    int count;
} PerchStack;

typedef enum PerchCrashKind {
    PERCH_CRASH_NONE,
    PERCH_CRASH_NULL,
    PERCH_CRASH_MEMORY,
    PERCH_CRASH_CONSTANT,
    PERCH_CRASH_RECURSION,
    PERCH_CRASH_DIVISION,
    PERCH_CRASH_ABORT,
    PERCH_CRASH_HEAP,
    PERCH_CRASH_EXIT,
    PERCH_CRASH_HANG,
} PerchCrashKind;

typedef struct PerchCrash {
    PerchCrashKind kind;
    char words[300]; // Of an assertion or a sanitizer; else empty.
    PerchStack stack;
} PerchCrash;

// A block whose ends are watched. Its margins are for the owner to fill and to check. Beyond them,
// and within a block that is locked, a trap notes the first touch and lets it happen.
typedef struct PerchFence {
    char *block;
    size_t size, margin_before, margin_after;
} PerchFence;

typedef enum PerchSource {
    PERCH_SOURCE_RANDOM,
    PERCH_SOURCE_CLOCK,
    PERCH_SOURCE_MACHINE,
    PERCH_SOURCE_FILE // One that the game both reads and writes.

} PerchSource;

typedef struct PerchKeptBlock {
    PerchRange range;
    bool is_engines; // It was allocated for the game, as a canvas is.
} PerchKeptBlock;

// What a call is given, and what it did.
typedef struct PerchTrap {
    PerchFence *fences;
    int fence_count;
    int patience_ms;    // Of the processor's time, after which it counts as hanging.
    uint8_t litter;     // What its local variables and blocks from malloc begin with.
    bool is_exact;      // It is to be given nothing from outside.
    bool frees_nothing; // What it frees or closes of earlier calls' stays as it is.

    PerchCrash crash;
    const char *touched; // The first address out of bounds, or else in a locked block; or NULL.
    bool was_written;    // False if it was only read, or if that is not known.
    PerchStack toucher;
    const char *asked; // The first function that gave it something from outside, or NULL.
    PerchSource source;
    PerchStack asker;
    // The first blocks that it has had from malloc and not freed, and open files, of size 0. Those
    // of earlier calls that it has freed are only counted when there is no more room.
    PerchKeptBlock kept[PERCH_MOST_BLOCKS];
    const void *freed[PERCH_MOST_BLOCKS];
    int kept_count, freed_count;
} PerchTrap;

// Always from the same thread, and with perch_system_explain_crashes in force. What it learns of
// functions takes perch_module_listen.
void perch_trap_call(PerchTrap *trap, void (*work)(void *user), void *user);
// While it is on, what the program prints goes nowhere. Calls can nest.
void perch_trap_mute(bool is_on);

PerchFence perch_fence_open(size_t size);
void perch_fence_close(PerchFence fence);
void perch_fence_lock(PerchFence fence, bool is_locked);

// For the handler of a crash's signal, with its arguments. Within a trap this does not return,
// unless with true for a touch that may go on. Otherwise it fills in `crash`.
bool perch_trap_take(int signal_number, const void *info, void *context, PerchCrash *crash);
// For the handler of a signal that has come to a program that does not answer.
void perch_trap_locate_hang(void *context, PerchCrash *crash);
// Around what a signal's handler does, which is none of the interrupted call's doing.
void perch_trap_look_away(bool is_away);
// Has a function called where it can allocate, even if this thread has crashed within malloc.
void perch_trap_call_elsewhere(void (*work)(const void *user), const void *user);
// Before the first such signal, since it allocates.
void perch_trap_prepare(void);
