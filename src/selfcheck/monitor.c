#include "selfcheck/selfcheck.h"

#include "base/memory.h"

#include <string.h>

enum {
    USUAL_PATIENCE_MS = 3000,
    LOADING_FACTOR = 3,
    WORDS_IN_A_TABLE = 256,
    PICTURE_TICKS = 120, // For about so long, a canvas is followed like any other block.
    // What is only heard, drawn or shown in a menu may go by a clock.
    EXACT_PHASES =
        PERCH_WRITING_PHASES | PERCH_PHASE_ANIMATE | PERCH_PHASE_OBSERVE | PERCH_PHASE_BOT,
    TICKING_PHASES = PERCH_PHASE_STEP | PERCH_PHASE_ANIMATE | PERCH_PHASE_OBSERVE,
};

static void note_asking(PerchSelfcheck *check, PerchCulprit culprit, const PerchTrap *trap) {
    static const char *const GIVES[] = {
        "whose random numbers are not the run's own", "which reads a clock",
        "whose answer depends on the machine", "for a file that the game both reads and writes"};
    culprit.stack = &trap->asker;
    perch_fault_set(&check->fault, PERCH_FAULT_RANDOM + trap->source, culprit, "calls `%s`, %s",
                    trap->asked, GIVES[trap->source]);
}

static void note_trespass(PerchSelfcheck *check, PerchCulprit culprit, const PerchTrap *trap,
                          PerchTrespass trespass) {
    const char *block = PERCH_BLOCK_NAMES[trespass.block];
    size_t size = check->fences.of[trespass.block].size;
    size_t offset = (size_t)trespass.offset;
    size_t nearest = offset < size ? offset : trespass.offset < 0 ? 0 : size - 1;
    PerchSymbol member = {0};
    while (
        perch_fences_name_member(&check->fences, check->module, trespass.block, nearest, &member) &&
        !member.range.size && nearest) {
        nearest--; // It is padding.
    }
    culprit.stack = trespass.has_stack ? &trap->toucher : NULL;
    culprit.symbol = &member;
    PerchQuoted name = perch_quoted(offset < size         ? ""
                                    : trespass.offset < 0 ? ", before "
                                                          : ", after ",
                                    member.name, offset < size ? " in " : "");
    if (offset < size) {
        perch_fault_set(&check->fault,
                        trespass.block == PERCH_BLOCK_STATE ? PERCH_FAULT_STATE_CHANGED
                                                            : PERCH_FAULT_TUNING_CHANGED,
                        culprit, "changes %sthe %s", name.text, block);
    } else {
        perch_fault_set(&check->fault, PERCH_FAULT_OVERRUN, culprit,
                        "%s past the %s of the %s%s: byte %td of %zu",
                        trespass.was_written ? "writes" : "reaches",
                        trespass.offset < 0 ? "start" : "end", block, name.text, trespass.offset,
                        size);
    }
}

// Numbers can look like an address, but a pair of them hardly goes there from 0 in one call.
static bool is_new_pointer(PerchSelfcheck *check, const PerchRun *run, size_t at,
                           PerchSymbol *member) {
    uintptr_t was;
    uintptr_t now;
    memcpy(&was, check->before.state.data + at, sizeof was);
    memcpy(&now, (const char *)run->state + at, sizeof now);
    if (was || !now || !perch_module_locate(check->module, now)) {
        return false;
    }
    member->name[0] = member->file[0] = '\0';
    member->line = 0;
    return perch_fences_name_member(&check->fences, check->module, PERCH_BLOCK_STATE, at, member)
               ? member->is_pointer || (member->range.size == sizeof now && now > UINT32_MAX)
               : now > UINT32_MAX && at % sizeof now == 0;
}

// The rest of the world is the engine's, and its sets of bits can look like any address.
static bool is_the_games(const PerchRun *run, size_t at) {
    const char *byte = (const char *)run->state + at;
    const PerchWorld *world = &run->world;
    return at < run->game->state_size || byte >= (const char *)run->level_state ||
           (byte >= (const char *)world->data && byte < (const char *)world->edits);
}

// In a packed struct, one can begin at any byte.
static bool find_pointer(PerchSelfcheck *check, PerchCulprit culprit, const PerchRun *run) {
    enum { SIZE = sizeof(uintptr_t) };
    PerchSymbol member;
    for (size_t word = 0; word < run->state_size; word += SIZE) {
        word = perch_first_difference(check->before.state.data, run->state, word, run->state_size) /
               SIZE * SIZE;
        bool is_own = word < run->game->state_size;
        for (size_t at = word; at < word + (is_own ? SIZE : 1) && at + SIZE <= run->state_size;
             at++) {
            if (is_the_games(run, at) && is_new_pointer(check, run, at, &member)) {
                culprit.symbol = &member;
                perch_fault_set(&check->fault, PERCH_FAULT_POINTER, culprit,
                                "puts a pointer into %s%s",
                                perch_quoted("", member.name, " in ").text,
                                is_own ? "the state" : "an entity's data or the level's state");
                return true;
            }
        }
    }
    return false;
}

static void examine(PerchSelfcheck *check, PerchRun *run, const PerchCall *call,
                    const PerchTrap *trap) {
    PerchCulprit culprit = {check->module, call->name, run->tick};
    size_t size = run->state_size;
    if (run->phase & PERCH_RULES_PHASES && find_pointer(check, culprit, run)) {
        return;
    }
    if (!(run->phase & PERCH_WRITING_PHASES) &&
        perch_first_difference(run->state, check->before.state.data, 0, size) < size) {
        perch_fault_set(&check->fault, PERCH_FAULT_STATE_CHANGED, culprit,
                        "changes the world, which is a part of the state");
    } else if (call->callback && !check->is_shared && !trap->asked && !trap->freed_count) {
        // Else it would go by a clock, or use what is gone.
        perch_selfcheck_repeat(check, run, call);
    }
}

static void note_crash(PerchSelfcheck *check, PerchRun *run, PerchCulprit culprit,
                       const PerchCrash *crash) {
    if (!perch_run_has_crashed(run)) {
        perch_fault_set_crash(&check->crash, culprit, crash);
        run->failure = check->crash.message;
        run->crash_tick = run->tick;
    }
    run->crashed_phases |= run->phase;
    run->next_level = NULL;
}

// The rules still serve for the ticks before their crash, and nothing serves without its start.
static bool is_left_out(const PerchRun *run) {
    if (run->crashed_phases & PERCH_PHASE_START && perch_run_has_crashed(run)) {
        return true;
    }
    return run->phase & PERCH_RULES_PHASES
               ? run->crashed_phases & PERCH_RULES_PHASES && perch_run_has_crashed(run)
               : run->crashed_phases & run->phase;
}

// A table may go by the tuning, so a start with another is a first one.
static void follow_tuning(PerchSelfcheck *check, const PerchRun *run) {
    PerchSpan tuning = {run->tuning_struct, run->game->tuning_size};
    if (run->phase == PERCH_PHASE_START && !run->loading && tuning.length &&
        (!check->tuning.size || memcmp(check->tuning.data, tuning.start, tuning.length) != 0)) {
        check->called_phases &= ~(unsigned)PERCH_PHASE_START;
        perch_bytes_set(&check->tuning, tuning.start, tuning.length);
    }
}

// What a first call sets up is taken for a table, and so is what comes and goes with a block or a
// file. No call is tried without those. The first step may have had input, so of that one only what
// is too large to set up again and again counts.
static void follow_statics(PerchSelfcheck *check, const PerchRun *run, const PerchTrap *trap) {
    PerchStatics *statics = &check->statics;
    bool is_first = run->phase & PERCH_WRITING_PHASES & ~check->called_phases;
    perch_statics_drop_freed(statics, trap);
    size_t changed = perch_statics_blame(statics, PERCH_STATICS_BEFORE, run->phase);
    bool is_table = is_first && (run->phase != PERCH_PHASE_STEP || changed > WORDS_IN_A_TABLE);
    if (changed && (is_table || trap->kept_count || trap->freed_count)) {
        PERCH_EACH_CHANGED_WORD(word, statics, PERCH_STATICS_BEFORE) {
            statics->images[PERCH_STATICS_EARLY][word] = perch_statics_get(statics, word);
        }
    }
    if (run->phase & (PERCH_WRITING_PHASES | PERCH_PHASE_ANIMATE) && !check->is_shared) {
        perch_statics_add_blocks(statics, trap, run->loading || run->phase & PERCH_LOADING_PHASES);
    }
    if (check->is_searching ? run->phase == PERCH_PHASE_START || trap->kept_count
                            : run->phase == PERCH_PHASE_STEP && run->tick % PICTURE_TICKS == 0) {
        perch_statics_drop_pictures(statics);
    }
    check->called_phases |= run->phase;
}

// A level is tried out with the default tuning, and a bot may then go on in another with no start.
static void refill_tables(const PerchSelfcheck *check, PerchRun *trial) {
    if (trial->loading && !trial->crashed_phases && check->tuning.size &&
        check->statics.all_writers & PERCH_PHASE_START) {
        memcpy(trial->tuning_struct, check->tuning.data, check->tuning.size);
        perch_run_enter(trial, trial->level, NULL);
    }
}

// In a search, a call has nothing to depend on while the static variables are as they began.
static bool deserves_care(const PerchSelfcheck *check, PerchPhase phase) {
    const PerchStatics *statics = &check->statics;
    if (check->fault.kind || (check->is_hasty && phase & TICKING_PHASES)) {
        return false;
    }
    return !check->is_searching ||
           perch_statics_next(statics, PERCH_STATICS_EARLY, 0) < statics->count;
}

static void monitor_call(PerchMonitor *monitor, PerchRun *run, const PerchCall *call) {
    PerchSelfcheck *check = perch_selfcheck_of(monitor);
    PerchPhase phase = run->phase;
    PerchCulprit culprit = {check->module, call->name, run->tick};
    if (check->is_calling) {
        perch_call_make(run, call);
        return;
    }
    if (is_left_out(run)) {
        return;
    }
    bool is_thorough = deserves_care(check, phase);
    bool is_slow = phase & PERCH_WRITING_PHASES && phase != PERCH_PHASE_STEP;
    PerchTrap trap = {.patience_ms = check->patience_ms * (is_slow ? LOADING_FACTOR : 1),
                      .is_exact = phase & EXACT_PHASES};
    if (is_thorough) {
        perch_run_copy_take(&check->before, run);
    }
    perch_statics_take(&check->statics, PERCH_STATICS_BEFORE);
    check->is_calling = true;
    PerchTrespass trespass =
        perch_fences_call(&check->fences, run, call, &trap, is_thorough && !check->is_searching);
    follow_tuning(check, run);
    follow_statics(check, run, &trap);
    if (trap.crash.kind == PERCH_CRASH_EXIT && phase == PERCH_PHASE_MENU) {
        trap.crash.kind = PERCH_CRASH_NONE;
        perch_menu_quit(call->user);
    }
    if (check->fault.kind) {
        // One is enough, and the rest may only follow from it.
    } else if (trespass.happened) {
        note_trespass(check, culprit, &trap, trespass);
    } else if (trap.asked && trap.is_exact) {
        note_asking(check, culprit, &trap);
    } else if (is_thorough && !trap.crash.kind) {
        examine(check, run, call, &trap);
    }
    if (trap.crash.kind) {
        note_crash(check, run, culprit, &trap.crash);
    }
    check->is_calling = false;
    if (phase == PERCH_PHASE_CHECK_LEVEL) {
        refill_tables(check, run);
    }
}

PerchSelfcheck *perch_selfcheck_new(const PerchGame *game) {
    PerchSelfcheck *check = perch_allocate(1, sizeof *check);
    check->monitor.call = monitor_call;
    check->game = game;
    check->patience_ms = USUAL_PATIENCE_MS;
    check->module = perch_module_of_game(game);
    perch_module_listen(check->module);
    perch_statics_open(&check->statics, check->module);
    perch_fences_open(&check->fences, game);
    perch_fences_open(&check->other_fences, game);
    return check;
}

static void free_copy(PerchRunCopy *copy) {
    perch_bytes_free(&copy->state);
    perch_bytes_free(&copy->cosmetics);
}

void perch_selfcheck_free(PerchSelfcheck *check) {
    if (check) {
        free_copy(&check->before);
        free_copy(&check->after);
        perch_canvas_free(check->canvas);
        perch_bytes_free(&check->world);
        perch_bytes_free(&check->work);
        perch_bytes_free(&check->tuning);
        perch_module_forbid_exit(false);
        perch_fences_close(&check->fences);
        perch_fences_close(&check->other_fences);
        perch_statics_close(&check->statics);
        perch_module_close(check->module);
        free(check);
    }
}

void perch_selfcheck_reset(PerchSelfcheck *check) {
    check->fault.kind = check->crash.kind = PERCH_FAULT_NONE;
    check->called_phases = check->draw_count = 0;
    check->has_other_seed = false;
    perch_module_listen(check->module);
    perch_statics_drop_blocks(&check->statics);
    perch_statics_put(&check->statics, PERCH_STATICS_ORIGINAL);
    perch_statics_take(&check->statics, PERCH_STATICS_EARLY);
}
