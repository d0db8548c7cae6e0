// Random streams. A stream is a plain value: keep it in the game's state and it is replayed too.
//
// Make one draw per statement. Compilers differ in the order in which they evaluate arguments.
#ifndef PERCH_RANDOM_H
#define PERCH_RANDOM_H

#include <stdint.h>

typedef struct PerchRandom {
    uint64_t state;
} PerchRandom;

// Starts a stream. One seed gives unrelated streams for different values of `stream`.
PerchRandom perch_random_start(uint64_t seed, uint32_t stream);
// The seed whose stream 0 is that stream, for perch_emit_round.
uint64_t perch_random_seed_of(uint64_t seed, uint32_t stream);
// 32 random bits.
uint32_t perch_random_bits(PerchRandom *random);
// A whole number from `low` to `high`, both included.
int perch_random_int(PerchRandom *random, int low, int high);
// A number spread evenly between `low` and `high`.
float perch_random_float(PerchRandom *random, float low, float high);

#endif
