// A run as the bots see it: its hooks, with what stands in for those that it lacks, and what a move
// comes to.
#pragma once

#include "base/writer.h"
#include "run/run.h"

typedef struct PerchGate {
    int first, last; // Ticks of the run.
    float top, bottom;
} PerchGate;

typedef struct PerchProbe {
    PerchRun *run;
    int halvings; // Of the steps of keys, and of the lengths of moves.
    PerchMove moves[PERCH_MAX_MOVES];
    int move_count;
    PerchGate gates[PERCH_MAX_GATES];
    int gate_count;
    uint64_t key;
    uint64_t phase;     // The part of the key that is worth waiting for; 0 if there is none.
    PerchWriter *steps; // While set, `key` also describes itself here.
    const char *described[32];
    int described_count;
} PerchProbe;

// What the bots take from the observed values. One that the game lacks is 0.
typedef struct PerchBotView {
    float score;
    PerchVec2 position, velocity;
} PerchBotView;

// What a tick's events come to. These are bits.
enum {
    PERCH_SAW_WON = 1,
    PERCH_SAW_LEVEL = 2,
    PERCH_SAW_FINISH = PERCH_SAW_WON | PERCH_SAW_LEVEL,
    PERCH_SAW_LOST = 4,
    PERCH_SAW_HURT = 8,
    PERCH_SAW_ITEM = 16
};

// Fills in `moves`.
void perch_probe_moves(PerchProbe *probe);
// Fills in `gates`.
void perch_probe_gates(PerchProbe *probe);
uint64_t perch_probe_key(PerchProbe *probe);
// Says in words which states count as one, and how often a choice is made.
void perch_probe_describe(PerchProbe *probe, PerchWriter *out);
PerchBotView perch_probe_sight(PerchRun *run);
// Calls one of the hooks that give a number; `fallback` if the game lacks it.
float perch_probe_ask(PerchRun *run, float (*hook)(PerchContext *context), float fallback);

// Steps one tick with these actions held and pressed, and returns what it saw.
unsigned perch_probe_step(PerchRun *run, uint32_t held, uint32_t pressed);
// The input that such a tick has.
PerchInput perch_probe_input(const PerchRun *run, uint32_t held, uint32_t pressed);

static inline uint64_t perch_key_mix(uint64_t key, uint64_t value) {
    key = (key ^ value) * UINT64_C(0x9e3779b97f4a7c15);
    return key ^ key >> 29;
}
