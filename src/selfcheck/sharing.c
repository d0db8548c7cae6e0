// A bot's search runs the game's code with no monitor, and on several threads.
#include "selfcheck/selfcheck.h"

enum { SEARCHING_PHASES = PERCH_WRITING_PHASES | PERCH_PHASE_OBSERVE | PERCH_PHASE_BOT };

bool perch_selfcheck_needs_one_thread(const PerchSelfcheck *check) {
    return check->statics.all_writers & SEARCHING_PHASES;
}

void perch_selfcheck_share(PerchSelfcheck *check, bool is_shared) {
    if (is_shared && !check->is_shared) {
        perch_module_take_stray_call(&(PerchSource){0});
        perch_statics_drop_blocks(&check->statics); // Nothing will say when they are freed.
        perch_statics_take(&check->statics, PERCH_STATICS_AFTER);
    }
    check->is_shared = is_shared;
    perch_module_forbid_exit(is_shared);
}

bool perch_selfcheck_find_stray(PerchSelfcheck *check, PerchFault *fault) {
    const PerchStatics *statics = &check->statics;
    PerchSource source;
    const char *called = perch_module_take_stray_call(&source);
    PerchSymbol variable = {0};
    PerchCulprit culprit = {check->module, NULL, -1, .symbol = &variable};
    if (called) {
        perch_fault_set(fault, PERCH_FAULT_RANDOM + source, culprit,
                        "calls `%s`, somewhere that the search has reached", called);
        return true;
    }
    if (!check->is_shared) {
        return false;
    }
    PERCH_EACH_CHANGED_WORD(word, statics, PERCH_STATICS_AFTER) {
        uint64_t changed =
            perch_statics_get(statics, word) ^ statics->images[PERCH_STATICS_AFTER][word];
        if (changed & ~perch_statics_written_by(statics, word, ~0u) &&
            perch_statics_name(statics, PERCH_STATICS_AFTER, word, &variable)) {
            perch_fault_set(fault, PERCH_FAULT_STATIC, culprit,
                            "changes the static variable%s, somewhere that the search has reached",
                            perch_quoted(" ", variable.name, "").text);
            fault->advice =
                "Make it a member of the state, or a local variable if it is only scratch.";
            return true;
        }
    }
    return false;
}

void perch_selfcheck_undo_stray(PerchSelfcheck *check) {
    const PerchStatics *statics = &check->statics;
    PERCH_EACH_CHANGED_WORD(word, statics, PERCH_STATICS_AFTER) {
        uintptr_t before = (uintptr_t)statics->images[PERCH_STATICS_AFTER][word];
        if (before > UINT32_MAX && perch_statics_is_pointer(statics, word) &&
            !perch_fences_hold(&check->fences, before)) {
            return; // It may have been freed.
        }
    }
    perch_statics_put(statics, PERCH_STATICS_AFTER);
}
