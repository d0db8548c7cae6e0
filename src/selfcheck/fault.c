#include "selfcheck/fault.h"

#include "output/messages.h"
#include "platform/files.h"

#include <stdio.h>
#include <string.h>

static const char *const ADVICE[] = {
    [PERCH_FAULT_RANDOM] = "Keep a PerchRandom in the state, begin it with "
                           "perch_random_start(perch_seed(context), 0), and draw with "
                           "perch_random_int or perch_random_float.",
    [PERCH_FAULT_CLOCK] = "Count ticks instead, with perch_tick or a timer in the state. For a "
                          "seed, use perch_seed.",
    [PERCH_FAULT_MACHINE] = "Go by the state, the tuning and the game's actions alone. A switch "
                            "can be a tunable value.",
    [PERCH_FAULT_FILE] = "Put what is to last into the carry, and call perch_emit_save: a "
                         "recording then holds what its run began with.",
    [PERCH_FAULT_STATIC] = "Make it a member of the state, so that rewinding, replays and the "
                           "bots take it along.",
    [PERCH_FAULT_KEPT_POINTER] = "Call perch_state anew in each callback: there can be several "
                                 "runs at once, and a state can move.",
    [PERCH_FAULT_HEAP] =
        "Put what it holds into the state, as members or as an array of a fixed size.",
    [PERCH_FAULT_POINTER] = "Keep an index or an enum instead, and look the thing up when it is "
                            "needed: a state is copied, and addresses differ from run to run.",
    [PERCH_FAULT_STATE_CHANGED] =
        "Only start and step may, since the rest are not called at the same moments in every run. "
        "Move the change to step; a menu reaches it with perch_menu_press, and what is only for "
        "show can live in the cosmetics.",
    [PERCH_FAULT_TUNING_CHANGED] = "Copy the value into the state in start, and change it there.",
    [PERCH_FAULT_OVERRUN] = "Check the index against the length of the array, and that the size "
                            "in PERCH_GAME is that of the whole struct.",
    [PERCH_FAULT_UNEXPLAINED] = "Look for a variable or a block from malloc that is read before "
                                "it is set, an address that is used as a number, a file, or a "
                                "library that remembers something.",
};

static const struct {
    const char *deed, *advice;
} CRASHES[] = {
    [PERCH_CRASH_NULL] = {"crashes by going through a NULL pointer",
                          "Set the pointer before this line, or test it first."},
    [PERCH_CRASH_MEMORY] = {"crashes by reaching memory that is not its own",
                            "Look for an index that is out of range, or a pointer that is stale."},
    [PERCH_CRASH_CONSTANT] = {"crashes by changing what is constant",
                              "Text in quotes, a const table and what prepare_level has allocated "
                              "cannot change. Keep what does in the state: "
                              "perch_level_reserve_state makes room by a level's size. If it is "
                              "none of those, look for an index that is out of range."},
    [PERCH_CRASH_RECURSION] = {"crashes by overflowing the stack",
                               "Look for a function that calls itself without end, or a local "
                               "array of megabytes."},
    [PERCH_CRASH_DIVISION] = {"crashes by dividing by zero", "Test the divisor first."},
    [PERCH_CRASH_ABORT] = {"crashes", ""},
    [PERCH_CRASH_HEAP] = {"crashes within malloc or free",
                          "Look for a block that is freed twice, or written past its end. `perch "
                          "dev` finds the line that does it."},
    [PERCH_CRASH_EXIT] = {"calls `exit`",
                          "Emit PERCH_EVENT_LOST or PERCH_EVENT_WON instead, and leave quitting to "
                          "a menu: a bot or a rewind may only be trying this tick."},
    [PERCH_CRASH_HANG] = {"hangs",
                          "It has to return, so it cannot wait: time and input move on only "
                          "between ticks. Look for a loop that never ends, or a call that waits."},
};

PerchQuoted perch_quoted(const char *before, const char *name, const char *after) {
    PerchQuoted quoted = {""};
    if (name[0]) {
        snprintf(quoted.text, sizeof quoted.text, "%s`%s`%s", before, name, after);
    }
    return quoted;
}

PerchModule *perch_module_of_game(const PerchGame *game) {
    return perch_module_open(game->step ? (uintptr_t)game->step : (uintptr_t)game->name);
}

static void locate(PerchFault *fault, PerchCulprit culprit, const char *deed) {
    char when[32] = "";
    const PerchSymbol *place = culprit.symbol;
    fault->callback = culprit.callback;
    fault->tick = culprit.tick;
    fault->call_count = culprit.stack ? perch_module_name_calls(culprit.module, culprit.stack,
                                                                fault->calls, PERCH_CALLS_SHOWN)
                                      : 0;
    place = fault->call_count && fault->calls[0].line ? &fault->calls[0] : place;
    if (culprit.tick >= 0) {
        snprintf(when, sizeof when, "in tick %d, ", culprit.tick);
    }
    perch_error_set(&fault->message, place ? (PerchPlace){place->file, place->line} : PERCH_NOWHERE,
                    "%s%s %s", when, culprit.callback ? culprit.callback : "the game", deed);
}

void perch_fault_set(PerchFault *fault, PerchFaultKind kind, PerchCulprit culprit,
                     const char *format, ...) {
    PerchError deed;
    va_list values;
    va_start(values, format);
    perch_error_set_list(&deed, PERCH_NOWHERE, format, values);
    va_end(values);
    fault->kind = (int)kind;
    fault->advice = ADVICE[kind];
    locate(fault, culprit, deed.cause);
}

void perch_fault_set_crash(PerchFault *fault, PerchCulprit culprit, const PerchCrash *crash) {
    char deed[sizeof crash->words + 64];
    // UBSan finds these before the processor does.
    PerchCrashKind kind = strstr(crash->words, "null pointer")       ? PERCH_CRASH_NULL
                          : strstr(crash->words, "division by zero") ? PERCH_CRASH_DIVISION
                                                                     : crash->kind;
    bool has_words = kind == PERCH_CRASH_ABORT && crash->words[0];
    snprintf(deed, sizeof deed, "%s%s%s", CRASHES[kind].deed, has_words ? ": " : "",
             has_words ? crash->words : "");
    culprit.stack = &crash->stack;
    fault->kind = PERCH_FAULT_CRASH + (int)kind - PERCH_CRASH_NULL;
    fault->advice = CRASHES[kind].advice;
    locate(fault, culprit, deed);
}

// A loop is interrupted at any of its lines.
bool perch_faults_match(const PerchFault *one, const PerchFault *other) {
    return one->kind == other->kind && strcmp(one->callback, other->callback) == 0 &&
           (perch_fault_is_hang(one) || one->message.line == other->message.line);
}

static void write_place(PerchWriter *out, const char *file, int line, bool is_whole) {
    perch_write_harmless(out, is_whole ? file : perch_path_name(file));
    perch_write_format(out, ":%d", line);
}

void perch_fault_write(PerchWriter *out, const char *program, const PerchFault *fault) {
    if (program) {
        perch_report_write(out, program, "error", &fault->message);
    } else {
        if (fault->message.line) {
            write_place(out, fault->message.file, fault->message.line, false);
        }
        perch_write_format(out, "%s%s\n", fault->message.line ? ": " : "", fault->message.cause);
    }
    for (int i = 0; i < fault->call_count; i++) {
        const PerchSymbol *call = &fault->calls[i];
        perch_write_format(out, "    %s %s%s", i ? "called from" : "in", call->name,
                           call->line ? ", " : "");
        if (call->line) {
            write_place(out, call->file, call->line, program);
        }
        perch_write(out, "\n");
    }
    if (fault->advice[0]) {
        perch_write_format(out, "%s%s\n", program ? "  " : "", fault->advice);
    }
}

void perch_fault_report(const char *program, const PerchFault *fault) {
    PerchFile file = perch_file_standard_error();
    PerchWriter out;
    perch_writer_start(&out, perch_file_write, &file);
    perch_fault_write(&out, program, fault);
    perch_writer_flush(&out);
}

void perch_crash_report(const void *game, const PerchCrash *crash) {
    PerchFault fault;
    PerchModule *module = perch_module_of_game(game);
    perch_fault_set_crash(&fault, (PerchCulprit){module, NULL, -1}, crash);
    fault.advice = fault.message.line ? fault.advice : ""; // It may be none of the game's doing.
    perch_fault_report(((const PerchGame *)game)->name, &fault);
    perch_module_close(module);
}
