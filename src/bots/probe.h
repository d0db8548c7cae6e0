// A run as the bots see it: its hooks, with what stands in for those that it lacks, and what a move
// comes to.
#pragma once

#include "base/writer.h"
#include "run/run.h"

typedef struct PerchGate {
    int first, last; // Ticks of the run.
    float top, bottom;
} PerchGate;

// How closely a search looks.
typedef struct PerchResolution {
    bool coarse;  // By the game's `coarse_key`.
    bool chords;  // Actions are also tried together, in a game with no moves.
    bool timed;   // The tick counts too, in a game with no key.
    bool steady;  // Steady runs are followed more closely still: see expand.c.
    int halvings; // Of the steps of keys, and of the lengths of moves.
} PerchResolution;

// A key's upper bits tell states apart. Its lowest are its merit: see perch_bot_key_merit.
enum { PERCH_MERIT_BITS = 16, PERCH_MERIT_MASK = (1 << PERCH_MERIT_BITS) - 1 };

typedef struct PerchProbe {
    PerchRun *run;
    PerchResolution resolution;
    PerchMove moves[PERCH_MAX_MOVES];
    int move_count;
    PerchGate gates[PERCH_MAX_GATES];
    int gate_count;
    uint64_t key;
    uint64_t phase; // The part of the key that is worth waiting for; 0 if there is none.
    unsigned merit;
    int merit_count;
    PerchWriter *steps; // While set, a key also describes itself here.
    const char *described[32];
    int described_count;
} PerchProbe;

// What the bots take from the observed values. One that the game lacks is 0.
typedef struct PerchBotView {
    float score;
    PerchVec2 position, velocity;
    uint32_t stage;
} PerchBotView;

// What a tick's events come to. These are bits.
enum {
    PERCH_SAW_WON = 1,
    PERCH_SAW_LEVEL = 2,
    PERCH_SAW_FINISH = PERCH_SAW_WON | PERCH_SAW_LEVEL,
    PERCH_SAW_LOST = 4,
    PERCH_SAW_END = PERCH_SAW_FINISH | PERCH_SAW_LOST,
    PERCH_SAW_HURT = 8,
    PERCH_SAW_ITEM = 16
};

// Fills in `moves`.
void perch_probe_moves(PerchProbe *probe);
// Fills in `gates`.
void perch_probe_gates(PerchProbe *probe);
uint64_t perch_probe_key(PerchProbe *probe);
// Says in words which states count as one, and how often a choice is made.
void perch_probe_describe(PerchProbe *probe, char *text, size_t size);
PerchBotView perch_probe_sight(PerchRun *run);
// Calls one of the hooks that give a number; `fallback` if the game lacks it.
float perch_probe_ask(PerchRun *run, float (*hook)(PerchContext *context), float fallback);
// True in a game that does not say.
bool perch_probe_is_at_rest(PerchRun *run);
int perch_probe_checkpoint(PerchRun *run);
// What the player sees of the level. False if the game's camera is not known.
bool perch_probe_view(const PerchRun *run, PerchBox *view);
// This tick's last hurt event, or NULL.
const PerchEvent *perch_probe_harm(const PerchRun *run);

// Steps one tick with these actions held and pressed, and returns what it saw.
unsigned perch_probe_step(PerchRun *run, uint32_t held, uint32_t pressed);
// The input that such a tick has.
PerchInput perch_probe_input(const PerchRun *run, uint32_t held, uint32_t pressed);

// state_key.c: the key of a game that has none.
uint64_t perch_state_key(PerchRun *run, bool timed);

static inline uint64_t perch_key_mix(uint64_t key, uint64_t value) {
    key = (key ^ value) * UINT64_C(0x9e3779b97f4a7c15);
    return key ^ key >> 29;
}

// The same for all positions in one square of a grid.
static inline uint64_t perch_key_of_place(PerchVec2 position, float width, float height) {
    uint64_t key = perch_key_mix(1, (uint32_t)perch_floor(position.x / width));
    return perch_key_mix(key, (uint32_t)perch_floor(position.y / height));
}

// Across and then up or down.
static inline float perch_way_between(PerchVec2 a, PerchVec2 b) {
    return perch_max(a.x - b.x, b.x - a.x) + perch_max(a.y - b.y, b.y - a.y);
}
