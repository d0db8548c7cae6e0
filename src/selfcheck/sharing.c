// A bot's search runs the game's code with no monitor, and on several threads.
#include "selfcheck/selfcheck.h"

enum { SEARCHING_PHASES = PERCH_WRITING_PHASES | PERCH_PHASE_OBSERVE | PERCH_PHASE_BOT };

#define WHAT_TO_DO "Use survey on the command line."

bool perch_selfcheck_needs_one_thread(const PerchSelfcheck *check) {
    return check->statics.all_writers & SEARCHING_PHASES;
}

void perch_selfcheck_share(PerchSelfcheck *check, bool is_shared) {
    if (is_shared && !check->is_shared) {
        perch_module_take_stray_call();
        perch_statics_drop_blocks(&check->statics); // Nothing will say when they are freed.
        perch_statics_take(&check->statics, PERCH_STATICS_AFTER);
    }
    check->is_shared = is_shared;
    perch_module_forbid_exit(is_shared);
}

bool perch_selfcheck_find_stray(PerchSelfcheck *check, PerchError *why) {
    const PerchStatics *statics = &check->statics;
    if (!check->is_shared) {
        return false;
    }
    const char *called = perch_module_take_stray_call();
    PerchSymbol variable;
    if (called) {
        perch_error_set(why, PERCH_NOWHERE, "The game's code calls `%s` in the search. " WHAT_TO_DO,
                        called);
        return true;
    }
    PERCH_EACH_CHANGED_WORD(word, statics, PERCH_STATICS_AFTER) {
        uint64_t changed =
            perch_statics_get(statics, word) ^ statics->images[PERCH_STATICS_AFTER][word];
        if (changed & ~perch_statics_written_by(statics, word, ~0u) &&
            perch_statics_name(statics, PERCH_STATICS_AFTER, word, &variable)) {
            perch_error_set(why, PERCH_NOWHERE,
                            "The game's code changes %s in the search. " WHAT_TO_DO,
                            variable.name[0] ? perch_quoted("", variable.name, "").text
                                             : "memory outside the state");
            return true;
        }
    }
    return false;
}

void perch_selfcheck_reset_for_one_thread(PerchSelfcheck *check) {
    perch_selfcheck_share(check, false);
    perch_selfcheck_reset(check);
    check->statics.all_writers |= PERCH_PHASE_STEP;
}
