// The SplitMix64 generator: one word of state, and any word is a good one. Stored replays depend
// on these exact numbers.
#include <perch/random.h>

#include <assert.h>

static uint64_t scramble(uint64_t bits) {
    bits = (bits ^ bits >> 30) * UINT64_C(0xbf58476d1ce4e5b9);
    bits = (bits ^ bits >> 27) * UINT64_C(0x94d049bb133111eb);
    return bits ^ bits >> 31;
}

PerchRandom perch_random_start(uint64_t seed, uint32_t stream) {
    return (PerchRandom){scramble(scramble(seed + 1) + stream)};
}

uint64_t perch_random_seed_of(uint64_t seed, uint32_t stream) {
    uint64_t bits = scramble(seed + 1) + stream; // The rest undoes `scramble`, step by step.
    bits = (bits ^ bits >> 31 ^ bits >> 62) * UINT64_C(0x319642b2d24d8ec3);
    bits = (bits ^ bits >> 27 ^ bits >> 54) * UINT64_C(0x96de1b173f119089);
    return (bits ^ bits >> 30 ^ bits >> 60) - 1;
}

uint32_t perch_random_bits(PerchRandom *random) {
    random->state += UINT64_C(0x9e3779b97f4a7c15);
    return (uint32_t)(scramble(random->state) >> 32);
}

int perch_random_int(PerchRandom *random, int low, int high) {
    assert(low <= high && "perch_random_int needs low <= high");
    uint64_t count = (uint64_t)((int64_t)high - low + 1);
    return (int)(low + (int64_t)(perch_random_bits(random) * count >> 32));
}

float perch_random_float(PerchRandom *random, float low, float high) {
    float share = (float)(perch_random_bits(random) >> 8) / 16777216.0f;
    return low + (high - low) * share;
}
