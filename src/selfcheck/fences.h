// For the length of a call, a run's blocks are replaced by copies within fences. So a write past an
// end does no harm, and one that is not allowed is seen as it happens.
#pragma once

#include "platform/module.h"
#include "run/run.h"

typedef enum PerchBlock {
    PERCH_BLOCK_STATE, // The game's struct, without the world.
    PERCH_BLOCK_TUNING,
    PERCH_BLOCK_COSMETICS,
    PERCH_BLOCK_COUNT,
} PerchBlock;

extern const char *const PERCH_BLOCK_NAMES[PERCH_BLOCK_COUNT];

// What is loaded is worked out on a run that is then thrown away.
enum {
    PERCH_LOADING_PHASES = PERCH_PHASE_MAKE_MAP | PERCH_PHASE_PREPARE | PERCH_PHASE_CHECK_LEVEL,
    PERCH_RULES_PHASES = PERCH_PHASE_START | PERCH_PHASE_STEP,
    PERCH_WRITING_PHASES = PERCH_RULES_PHASES | PERCH_LOADING_PHASES,
};

typedef struct PerchFences {
    PerchFence of[PERCH_BLOCK_COUNT];
    bool is_locked[PERCH_BLOCK_COUNT];
} PerchFences;

// A byte that a call had no right to.
typedef struct PerchTrespass {
    bool happened;
    PerchBlock block;
    ptrdiff_t offset; // It may lie before the block, or past it.
    bool was_written;
    bool has_stack; // The trap's `toucher` did it.
} PerchTrespass;

void perch_fences_open(PerchFences *fences, const PerchGame *game);
void perch_fences_close(PerchFences *fences);
// Makes a call within a trap. With `locks`, it takes longer and learns the line of a write that is
// not allowed. After a crash the game's blocks are as they were.
PerchTrespass perch_fences_call(PerchFences *fences, PerchRun *run, const PerchCall *call,
                                PerchTrap *trap, bool locks);
// Whether an address is within one of them.
bool perch_fences_hold(const PerchFences *fences, uintptr_t address);
// As perch_module_name_member, and also false for an offset outside the block.
bool perch_fences_name_member(const PerchFences *fences, PerchModule *module, PerchBlock block,
                              size_t offset, PerchSymbol *member);
// A call as it is, with nothing around it.
void perch_call_make(PerchRun *run, const PerchCall *call);
// The offset of the first byte from `from` on in which two blocks differ, or else `size`.
size_t perch_first_difference(const void *one, const void *other, size_t from, size_t size);
