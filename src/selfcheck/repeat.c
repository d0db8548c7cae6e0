// A call that depends on nothing but its run gives the same again in other surroundings: with its
// blocks at other addresses, other litter on the stack, and the static variables as they were at
// another time. One that writes them without depending on them, as with a scratch buffer, does too.
#include "selfcheck/selfcheck.h"

#include "base/memory.h"
#include "gfx/canvas.h"

#include <stdio.h>
#include <string.h>

enum {
    OTHER_LITTER = 0xa5,
    DRAWS_APART = 16,
    REPEATED_PHASES = PERCH_RULES_PHASES | PERCH_PHASE_ANIMATE | PERCH_PHASE_OBSERVE,
};

// Where the layout is not known, bytes that differ may be padding.
typedef enum Verdict { SAME, DOUBTFUL, DIFFERENT } Verdict;

typedef struct Repetition {
    PerchSelfcheck *check;
    PerchStatics *statics;
    PerchRun *run;
    const PerchCall *call;
    PerchPhase phase;
    uint64_t picture;   // Of a `draw`, as a hash.
    uint64_t doubt;     // A hash of the bytes that may be padding.
    bool has_replaced;  // It is a start, opens a file or frees: a pointer may just be renewed.
    PerchSymbol member; // That came out differently, if it is known.
    const char *place;  // Where that was.
} Repetition;

void perch_run_copy_take(PerchRunCopy *copy, const PerchRun *run) {
    copy->run = *run;
    perch_bytes_set(&copy->state, run->state, run->state_size);
    perch_bytes_set(&copy->cosmetics, run->cosmetics, run->game->cosmetics_size);
}

static void put_back(const PerchRunCopy *copy, PerchRun *run) {
    *run = copy->run;
    run->world.listed = false;
    memset(run->kept_tunings, 0, sizeof run->kept_tunings);
    memcpy(run->state, copy->state.data, copy->state.size);
    memcpy(run->cosmetics, copy->cosmetics.data, copy->cosmetics.size);
}

// The world goes to another address, as the state does. The rules need nothing of its work memory,
// but what follows them in a tick does, so that is a spare one too.
static void move_world(PerchSelfcheck *check, PerchRun *twin) {
    PerchWorld *world = &twin->world;
    perch_bytes_set(&check->world, world->movers, perch_world_state_size(world->def));
    perch_bytes_reserve(&check->work, twin->work_room);
    twin->work = check->work.data;
    perch_world_bind(world, world->def, world->tick_rate, check->world.data, twin->work);
    world->game_state = &twin->state;
}

static uint64_t mix(uint64_t hash, uint64_t value) {
    return (hash ^ value) * UINT64_C(0x100000001b3);
}

// Padding never begins a word, unless the struct has a double in it.
static Verdict compare_bytes(Repetition *repetition, const void *block, PerchBytes was,
                             PerchBlock which) {
    size_t struct_size = repetition->check->fences.of[which].size;
    Verdict verdict = SAME;
    for (size_t at = 0; verdict != DIFFERENT &&
                        (at = perch_first_difference(block, was.data, at, was.size)) < was.size;
         at++) {
        PerchSymbol *member = &repetition->member;
        *member = (PerchSymbol){0};
        if (perch_fences_name_member(&repetition->check->fences, repetition->check->module, which,
                                     at, member)) {
            verdict = member->range.size ? DIFFERENT : verdict;
        } else {
            verdict = at % (at < struct_size ? 4 : 8) ? DOUBTFUL : DIFFERENT;
            repetition->doubt = mix(repetition->doubt, at << 8 | ((const uint8_t *)block)[at]);
        }
    }
    return verdict;
}

static bool is_same_text(const char *one, const char *other) {
    return one == other || (one && other && strcmp(one, other) == 0);
}

static bool is_same_number(float one, float other) {
    return !(one < other) && !(one > other);
}

static bool has_same_events(const PerchRun *one, const PerchRun *other) {
    bool same = one->event_count == other->event_count;
    for (int i = 0; same && i < one->event_count; i++) {
        const PerchEvent *a = &one->events[i];
        const PerchEvent *b = &other->events[i];
        same = a->type == b->type && a->asset == b->asset && is_same_number(a->amount, b->amount) &&
               is_same_text(a->name, b->name);
    }
    return same;
}

static bool has_same_values(Repetition *repetition, const PerchObservation *one,
                            const PerchObservation *other) {
    for (int i = 0; i < one->count && i < other->count; i++) {
        if (!is_same_text(one->items[i].word, other->items[i].word) ||
            !is_same_number(one->items[i].number, other->items[i].number)) {
            snprintf(repetition->member.name, sizeof repetition->member.name, "%s",
                     one->items[i].name);
            return false;
        }
    }
    return one->count == other->count;
}

static uint64_t hash_of(const PerchCanvas *canvas) {
    PerchRect rect = perch_image_rect(perch_canvas_image(canvas));
    const uint8_t *bytes = perch_canvas_bytes(canvas);
    uint64_t hash = 1;
    for (size_t at = 0; at < (size_t)rect.width * (size_t)rect.height * 4; at += 4) {
        uint32_t pixel;
        memcpy(&pixel, bytes + at, sizeof pixel);
        hash = mix(hash, pixel);
    }
    return hash;
}

static Verdict compare(Repetition *repetition, const PerchRun *twin) {
    const PerchRunCopy *after = &repetition->check->after;
    repetition->member = (PerchSymbol){0};
    repetition->doubt = 0;
    switch (repetition->phase) {
    case PERCH_PHASE_DRAW:
        repetition->picture =
            repetition->picture ? repetition->picture : hash_of(twin->frame.canvas);
        return hash_of(twin->frame.canvas) == repetition->picture ? SAME : DIFFERENT;
    case PERCH_PHASE_OBSERVE:
        repetition->place = "the observed values";
        return has_same_values(repetition, after->run.observation, twin->observation) ? SAME
                                                                                      : DIFFERENT;
    case PERCH_PHASE_ANIMATE:
        repetition->place = "the cosmetics";
        return compare_bytes(repetition, twin->cosmetics, after->cosmetics, PERCH_BLOCK_COSMETICS);
    default: break;
    }
    Verdict verdict = compare_bytes(repetition, twin->state, after->state, PERCH_BLOCK_STATE);
    repetition->place = "the state";
    if (verdict != DIFFERENT && !has_same_events(&after->run, twin)) {
        repetition->member = (PerchSymbol){0};
        repetition->place = "the events";
        return DIFFERENT;
    }
    return verdict;
}

static PerchCanvas *spare_canvas(PerchSelfcheck *check, const PerchRun *run) {
    PerchRect rect =
        check->canvas ? perch_image_rect(perch_canvas_image(check->canvas)) : (PerchRect){0};
    if (!check->canvas || rect.width != run->rules.view_width ||
        rect.height != run->rules.view_height) {
        perch_canvas_free(check->canvas);
        check->canvas = perch_run_new_canvas(run, NULL);
    }
    perch_canvas_reset(check->canvas);
    perch_draw_clear(check->canvas, PERCH_RGB(0x000000));
    return check->canvas;
}

// With the static variables as they are. The twin shares the run's blocks.
static Verdict call_again(Repetition *repetition) {
    PerchSelfcheck *check = repetition->check;
    PerchRun *twin = &check->twin;
    PerchTrap trap = {
        .patience_ms = 3 * check->patience_ms, .litter = OTHER_LITTER, .frees_nothing = true};
    PerchObservation observation;
    observation.count = 0;
    put_back(&check->before, twin);
    twin->observation = twin->observation ? &observation : NULL;
    void *home = repetition->phase & PERCH_RULES_PHASES && twin->level ? twin->world.movers : NULL;
    if (home) {
        move_world(check, twin);
    } else if (repetition->phase == PERCH_PHASE_DRAW) {
        twin->frame.canvas = spare_canvas(check, twin);
        twin->frame.hud = NULL;
    }
    perch_fences_call(&check->other_fences, twin, repetition->call, &trap, false);
    if (home) {
        memcpy(home, check->world.data, check->world.size);
    }
    repetition->has_replaced |= trap.freed_count || repetition->phase == PERCH_PHASE_START;
    for (int i = 0; i < trap.kept_count; i++) {
        repetition->has_replaced |= !trap.kept[i].range.size;
    }
    Verdict verdict = trap.crash.kind ? DIFFERENT : compare(repetition, twin);
    twin->observation = NULL;
    return verdict;
}

static PerchCulprit culprit_of(const Repetition *repetition, const PerchSymbol *symbol) {
    return (PerchCulprit){repetition->check->module, repetition->call->name, repetition->run->tick,
                          .symbol = symbol};
}

static void blame_block(const Repetition *repetition, const PerchSymbol *pointer) {
    perch_fault_set(&repetition->check->fault, PERCH_FAULT_HEAP, culprit_of(repetition, pointer),
                    "depends on what is kept outside the state, in %s%s",
                    pointer->name[0] ? "memory" : "a block from malloc",
                    perch_quoted(" that ", pointer->name, " points to").text);
}

static void blame_variable(const Repetition *repetition, const PerchSymbol *variable) {
    if (variable->is_pointer) {
        blame_block(repetition, variable);
        return;
    }
    unsigned writers = perch_statics_writers(repetition->statics, variable->range);
    perch_fault_set(&repetition->check->fault, PERCH_FAULT_STATIC, culprit_of(repetition, variable),
                    "%s %s%s, outside the state",
                    writers & repetition->phase ? "keeps something in"
                                                : "depends on what is kept in",
                    variable->name[0] ? "the static variable" : "a static variable",
                    perch_quoted(" ", variable->name, "").text);
}

// The SPARE image has made the call come out differently. Each of its variables is tried alone.
static void find_variable(Repetition *repetition, Verdict without) {
    PerchStatics *statics = repetition->statics;
    PerchSymbol suspect = {0};
    PerchSymbol first = {0};
    perch_statics_put(statics, PERCH_STATICS_BEFORE);
    for (size_t word = 0;
         (word = perch_statics_next(statics, PERCH_STATICS_SPARE, word)) < statics->count;) {
        perch_statics_name(statics, PERCH_STATICS_SPARE, word, &suspect);
        first = first.range.size ? first : suspect;
        perch_statics_put_variable(statics, PERCH_STATICS_SPARE, suspect.range);
        if (call_again(repetition) > without) {
            first = suspect;
            break;
        }
        perch_statics_put(statics, PERCH_STATICS_BEFORE);
        perch_statics_take_variable(statics, PERCH_STATICS_SPARE, suspect.range); // It is cleared.
    }
    blame_variable(repetition, &first);
}

static bool points_into_run(const Repetition *repetition, uintptr_t address) {
    const PerchRun *run = repetition->run;
    return perch_fences_hold(&repetition->check->fences, address) ||
           address - (uintptr_t)run < sizeof *run ||
           address - (uintptr_t)run->state < run->state_size;
}

// The values of the static variables are not to blame, but what one of them points to may be.
static void find_other_cause(const Repetition *repetition) {
    const PerchStatics *statics = repetition->statics;
    PerchFault *fault = &repetition->check->fault;
    PerchSymbol variable;
    PERCH_EACH_CHANGED_WORD(word, statics, PERCH_STATICS_ORIGINAL) {
        if (perch_statics_written_by(statics, word, PERCH_PHASE_DRAW) ||
            !perch_statics_is_pointer(statics, word) ||
            !perch_statics_name(statics, PERCH_STATICS_ORIGINAL, word, &variable)) {
            continue;
        }
        PerchQuoted name = perch_quoted(" ", variable.name, "");
        if (!points_into_run(repetition, (uintptr_t)perch_statics_get(statics, word))) {
            blame_block(repetition, &variable);
        } else if (!fault->kind) {
            perch_fault_set(fault, PERCH_FAULT_KEPT_POINTER, culprit_of(repetition, &variable),
                            "uses a pointer that an earlier call has left in the static variable%s",
                            name.text);
        }
    }
    if (!fault->kind) {
        perch_fault_set(fault, PERCH_FAULT_UNEXPLAINED, culprit_of(repetition, &repetition->member),
                        "does not give %s%s the same value twice, from the same state and input",
                        perch_quoted("", repetition->member.name, " in ").text, repetition->place);
    }
}

// Calls again with the static variables as they are, and finds the cause if that differs.
static bool holds(Repetition *repetition) {
    PerchStatics *statics = repetition->statics;
    perch_statics_take(statics, PERCH_STATICS_SPARE);
    Verdict verdict = call_again(repetition);
    Verdict without = verdict;
    Repetition first = *repetition;
    if (verdict) {
        perch_statics_put(statics, PERCH_STATICS_BEFORE);
        without = call_again(repetition);
        perch_statics_put(statics, PERCH_STATICS_BEFORE);
    }
    if (verdict == DOUBTFUL && first.doubt != repetition->doubt) {
        verdict = DIFFERENT; // Padding would have been the same in the same surroundings.
    }
    if (verdict > without && perch_statics_next(statics, PERCH_STATICS_SPARE, 0) < statics->count) {
        find_variable(repetition, without);
    } else if (verdict == DIFFERENT && repetition->phase != PERCH_PHASE_DRAW) {
        find_other_cause(&first);
    }
    return !repetition->check->fault.kind;
}

// A count changes with each call, though it may be long before it makes a difference.
static bool has_no_count(Repetition *repetition) {
    PerchStatics *statics = repetition->statics;
    PerchSymbol variable;
    if (!perch_statics_blame(statics, PERCH_STATICS_SPARE, repetition->phase) ||
        repetition->phase == PERCH_PHASE_OBSERVE || !holds(repetition)) {
        return !repetition->check->fault.kind;
    }
    PERCH_EACH_CHANGED_WORD(word, statics, PERCH_STATICS_SPARE) {
        if (!(repetition->has_replaced && perch_statics_is_pointer(statics, word)) &&
            perch_statics_name(statics, PERCH_STATICS_SPARE, word, &variable)) {
            blame_variable(repetition, &variable);
            return false;
        }
    }
    return true;
}

// A table that depends on the seed is none, so the one that is kept is that of another seed.
static void start_from_another_seed(Repetition *repetition) {
    PerchStatics *statics = repetition->statics;
    repetition->check->before.run.setup.seed++;
    call_again(repetition);
    perch_statics_take(statics, PERCH_STATICS_EARLY);
    repetition->check->before.run.setup.seed--;
    call_again(repetition); // For the sake of memory that cannot be put back.
}

// As after a rewind, or in a bot's search. Returns whether that is any different. Pointers stay, as
// does a cache of `draw` for `draw` itself.
static bool go_back_to_early(const Repetition *repetition) {
    const PerchStatics *statics = repetition->statics;
    bool any = false;
    perch_statics_put(statics, PERCH_STATICS_BEFORE);
    PERCH_EACH_CHANGED_WORD(word, statics, PERCH_STATICS_EARLY) {
        uint64_t now = perch_statics_get(statics, word);
        uint64_t early = statics->images[PERCH_STATICS_EARLY][word];
        uint64_t bits =
            repetition->phase == PERCH_PHASE_DRAW
                ? perch_statics_written_by(statics, word, REPEATED_PHASES | PERCH_PHASE_BOT)
                : UINT64_MAX;
        if ((now ^ early) & bits && !perch_statics_is_pointer(statics, word)) {
            perch_statics_set(statics, word, now ^ ((now ^ early) & bits));
            any = true;
        }
    }
    return any;
}

static void repeat_rules(Repetition *repetition) {
    PerchSelfcheck *check = repetition->check;
    if (!holds(repetition) || !has_no_count(repetition)) {
        return;
    }
    if (repetition->phase == PERCH_PHASE_START && !check->has_other_seed) {
        check->has_other_seed = true;
        start_from_another_seed(repetition);
    } else if (go_back_to_early(repetition)) {
        holds(repetition);
    }
}

// The first call here is only to compare with.
static void repeat_drawing(Repetition *repetition) {
    if (go_back_to_early(repetition)) {
        perch_statics_put(repetition->statics, PERCH_STATICS_BEFORE);
        call_again(repetition);
        go_back_to_early(repetition);
        holds(repetition);
    }
}

void perch_selfcheck_repeat(PerchSelfcheck *check, PerchRun *run, const PerchCall *call) {
    Repetition repetition = {check, &check->statics, run, call, run->phase, .place = "its work"};
    bool is_drawing = run->phase == PERCH_PHASE_DRAW &&
                      check->statics.all_writers & REPEATED_PHASES &&
                      check->draw_count++ % DRAWS_APART == 0;
    if (!is_drawing && (!(run->phase & REPEATED_PHASES) || run->loading)) {
        return;
    }
    perch_run_copy_take(&check->after, run);
    perch_statics_take(&check->statics, PERCH_STATICS_AFTER);
    if (!check->is_searching) { // That prints each tick many times anyway.
        perch_trap_mute(true);
    }
    (is_drawing ? repeat_drawing : repeat_rules)(&repetition);
    if (!check->is_searching) {
        perch_trap_mute(false);
    }
    perch_statics_put(&check->statics, PERCH_STATICS_AFTER);
    put_back(&check->after, run);
}
