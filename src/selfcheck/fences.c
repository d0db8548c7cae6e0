#include "selfcheck/fences.h"

#include <string.h>

enum { MARGIN_BYTE = 0x5c, STRIDE = 512 };

const char *const PERCH_BLOCK_NAMES[PERCH_BLOCK_COUNT] = {"state", "tuning", "cosmetics"};
static const unsigned WRITERS[PERCH_BLOCK_COUNT] = {PERCH_WRITING_PHASES, 0, ~0u};

static void fill_margins(PerchFence fence) {
    memset(fence.block - fence.margin_before, MARGIN_BYTE, fence.margin_before);
    memset(fence.block + fence.size, MARGIN_BYTE, fence.margin_after);
}

void perch_fences_open(PerchFences *fences, const PerchGame *game) {
    *fences =
        (PerchFences){{perch_fence_open(game->state_size), perch_fence_open(game->tuning_size),
                       perch_fence_open(game->cosmetics_size)}};
    for (int i = 0; i < PERCH_BLOCK_COUNT; i++) {
        fill_margins(fences->of[i]);
    }
}

void perch_fences_close(PerchFences *fences) {
    for (int i = 0; i < PERCH_BLOCK_COUNT; i++) {
        perch_fence_close(fences->of[i]);
    }
}

bool perch_fences_hold(const PerchFences *fences, uintptr_t address) {
    bool holds = false;
    for (int i = 0; i < PERCH_BLOCK_COUNT; i++) {
        holds |= address - (uintptr_t)fences->of[i].block < fences->of[i].size;
    }
    return holds;
}

bool perch_fences_name_member(const PerchFences *fences, PerchModule *module, PerchBlock block,
                              size_t offset, PerchSymbol *member) {
    size_t size = fences->of[block].size;
    return offset < size &&
           perch_module_name_member(module, PERCH_BLOCK_NAMES[block], size, offset, member);
}

size_t perch_first_difference(const void *one, const void *other, size_t from, size_t size) {
    const char *a = one;
    const char *b = other;
    while (from + STRIDE <= size && memcmp(a + from, b + from, STRIDE) == 0) {
        from += STRIDE;
    }
    while (from + 8 <= size && memcmp(a + from, b + from, 8) == 0) {
        from += 8;
    }
    while (from < size && a[from] == b[from]) {
        from++;
    }
    return from < size ? from : size;
}

static void set_lock(PerchFences *fences, int block, bool is_locked) {
    if (fences->is_locked[block] != is_locked) {
        perch_fence_lock(fences->of[block], is_locked);
        fences->is_locked[block] = is_locked;
    }
}

// All of a margin's bytes are equal if it equals itself moved by one.
static const char *find_mark(const char *margin, size_t size) {
    size_t at = size && memchr(margin, MARGIN_BYTE, 1)
                    ? perch_first_difference(margin, margin + 1, 0, size - 1) + 1
                    : 0;
    return at < size ? margin + at : NULL;
}

static PerchTrespass find_trespass(const PerchFences *fences, void *const own[], unsigned phase,
                                   const PerchTrap *trap) {
    PerchTrespass nearest = {0};
    uintptr_t least = UINTPTR_MAX;
    for (int i = 0; trap->touched && i < PERCH_BLOCK_COUNT; i++) {
        ptrdiff_t offset = (ptrdiff_t)((uintptr_t)trap->touched - (uintptr_t)fences->of[i].block);
        ptrdiff_t size = (ptrdiff_t)fences->of[i].size;
        uintptr_t distance = (uintptr_t)(offset < 0      ? -offset
                                         : offset < size ? 0
                                                         : offset - size + 1);
        if (distance < least) {
            least = distance;
            nearest = (PerchTrespass){distance > 0, (PerchBlock)i, offset, trap->was_written, true};
        }
    }
    for (int i = 0; !nearest.happened && i < PERCH_BLOCK_COUNT; i++) {
        PerchFence fence = fences->of[i];
        size_t changed = WRITERS[i] & phase
                             ? fence.size
                             : perch_first_difference(fence.block, own[i], 0, fence.size);
        const char *mark = find_mark(fence.block + fence.size, fence.margin_after);
        mark = mark ? mark : find_mark(fence.block - fence.margin_before, fence.margin_before);
        if (mark || changed < fence.size) {
            return (PerchTrespass){true, (PerchBlock)i,
                                   mark ? mark - fence.block : (ptrdiff_t)changed, true,
                                   trap->touched && nearest.block == (PerchBlock)i};
        }
    }
    return nearest;
}

static void move_home(const char **text, PerchFence fence, const char *home) {
    size_t offset = (uintptr_t)*text - (uintptr_t)fence.block;
    *text = offset < fence.size ? home + offset : *text;
}

// The game may have handed over text that lies in its state.
static void move_texts_home(PerchRun *run, PerchFence fence) {
    move_home(&run->next_level, fence, run->state);
    for (int i = 0; i < run->event_count; i++) {
        move_home(&run->events[i].name, fence, run->state);
    }
    for (int i = 0; run->observation && i < run->observation->count; i++) {
        move_home(&run->observation->items[i].word, fence, run->state);
    }
}

void perch_call_make(PerchRun *run, const PerchCall *call) {
    if (call->callback) {
        call->callback(run);
    } else {
        call->errand(run, call->user);
    }
}

typedef struct Work {
    PerchRun *run;
    const PerchCall *call;
} Work;

static void work(void *user) {
    perch_call_make(((Work *)user)->run, ((Work *)user)->call);
}

PerchTrespass perch_fences_call(PerchFences *fences, PerchRun *run, const PerchCall *call,
                                PerchTrap *trap, bool locks) {
    void **const slots[PERCH_BLOCK_COUNT] = {&run->state, &run->tuning_struct, &run->cosmetics};
    void *own[PERCH_BLOCK_COUNT];
    PerchPhase phase = run->phase;
    for (int i = 0; i < PERCH_BLOCK_COUNT; i++) {
        PerchFence fence = fences->of[i];
        own[i] = *slots[i];
        *slots[i] = fence.block;
        if (WRITERS[i] & phase || memcmp(fence.block, own[i], fence.size) != 0) {
            set_lock(fences, i, false);
            memcpy(fence.block, own[i], fence.size);
        }
        if (locks && !(WRITERS[i] & phase)) {
            set_lock(fences, i, true);
        }
    }
    trap->fences = fences->of;
    trap->fence_count = PERCH_BLOCK_COUNT;
    perch_trap_call(trap, work, &(Work){run, call});
    run->phase = phase;
    PerchTrespass trespass = find_trespass(fences, own, phase, trap);
    for (int i = 0; i < PERCH_BLOCK_COUNT; i++) {
        *slots[i] = own[i];
        if (!trap->crash.kind && (WRITERS[i] & phase || trespass.happened)) {
            memcpy(own[i], fences->of[i].block, fences->of[i].size);
        }
        if (trap->touched || trespass.happened) {
            set_lock(fences, i, false);
            fill_margins(fences->of[i]);
        }
    }
    move_texts_home(run, fences->of[PERCH_BLOCK_STATE]);
    return trespass;
}
