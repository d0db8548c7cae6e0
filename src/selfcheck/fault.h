// What is wrong with a game's code, in words: where, what, and how to mend it.
#pragma once

#include "base/writer.h"
#include "platform/module.h"

#include <perch/game.h>

typedef enum PerchFaultKind {
    PERCH_FAULT_NONE,
    PERCH_FAULT_RANDOM, // These four are in the order of PerchSource.
    PERCH_FAULT_CLOCK,
    PERCH_FAULT_MACHINE,
    PERCH_FAULT_FILE,
    PERCH_FAULT_STATIC,
    PERCH_FAULT_KEPT_POINTER,
    PERCH_FAULT_HEAP,
    PERCH_FAULT_POINTER,
    PERCH_FAULT_STATE_CHANGED,
    PERCH_FAULT_TUNING_CHANGED,
    PERCH_FAULT_OVERRUN,
    PERCH_FAULT_UNEXPLAINED,
    PERCH_FAULT_CRASH, // And one more for each further PerchCrashKind.
} PerchFaultKind;

enum { PERCH_CALLS_SHOWN = 8 };

typedef struct PerchFault {
    int kind;             // A PerchFaultKind.
    const char *callback; // NULL if it is not known.
    int tick;             // -1 if it is not known.
    PerchError message;
    const char *advice;
    PerchSymbol calls[PERCH_CALLS_SHOWN]; // The innermost first.
    int call_count;
} PerchFault;

// Who did it, and what is known of where. All but the module may be missing.
typedef struct PerchCulprit {
    PerchModule *module;
    const char *callback;
    int tick;
    const PerchStack *stack;
    const PerchSymbol *symbol; // Gives the place if the stack does not.
} PerchCulprit;

typedef struct PerchQuoted {
    char text[192];
} PerchQuoted;

// A name in backquotes between two texts, or nothing at all if the name is empty.
PerchQuoted perch_quoted(const char *before, const char *name, const char *after);
// The module that holds a game's code. Its descriptor may be a copy that lies elsewhere.
PerchModule *perch_module_of_game(const PerchGame *game);

// The words follow the callback's name: "step calls `rand`".
void perch_fault_set(PerchFault *fault, PerchFaultKind kind, PerchCulprit culprit,
                     const char *format, ...) PERCH_PRINTF(4, 5);
void perch_fault_set_crash(PerchFault *fault, PerchCulprit culprit, const PerchCrash *crash);
static inline bool perch_fault_is_hang(const PerchFault *fault) {
    return fault->kind == PERCH_FAULT_CRASH + PERCH_CRASH_HANG - PERCH_CRASH_NULL;
}

// Whether two are one mistake, perhaps in different ticks.
bool perch_faults_match(const PerchFault *one, const PerchFault *other);

// Its message as an error, its calls and its advice. Without a `program`, it is for a window, and
// leaves out folders.
void perch_fault_write(PerchWriter *out, const char *program, const PerchFault *fault);
// To standard error.
void perch_fault_report(const char *program, const PerchFault *fault);
// A PerchCrashTeller, given the PerchGame.
void perch_crash_report(const void *game, const PerchCrash *crash);
