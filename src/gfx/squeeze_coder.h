// Answers to yes-or-no questions, in as few bits as they can be foreseen. Several contexts each
// give odds for an answer, a mixer that learns weighs them, and an arithmetic coder spends bits by
// the result. Writing and reading run the same code, all in integers, so they cannot disagree.
#ifndef PERCH_GFX_SQUEEZE_CODER_H
#define PERCH_GFX_SQUEEZE_CODER_H

#include "base/bytes.h"

enum { PERCH_CODER_CONTEXTS = 6, PERCH_CODER_MIXERS = 48, PERCH_CODER_ODDS_BITS = 18 };

typedef struct PerchOdds {
    uint16_t yes; // Out of 65536.
    uint16_t seen;
} PerchOdds;

// It starts as all zeros, but for `out` or `in`.
typedef struct PerchCoder {
    PerchBytes *out; // NULL while reading.
    PerchSpan in;
    bool failed;
    uint32_t contexts[PERCH_CODER_CONTEXTS]; // Hashes of what bears on the next question.

    uint32_t low, high, read;
    int weights[PERCH_CODER_MIXERS][PERCH_CODER_CONTEXTS];
    int16_t logarithms[4096];
    PerchOdds odds[1 << PERCH_CODER_ODDS_BITS];
} PerchCoder;

void perch_coder_start(PerchCoder *coder);
// False if anything failed, or if input is left over.
bool perch_coder_finish(PerchCoder *coder);

// Each of these two writes `yes`, or ignores it and reads, and returns the answer.
bool perch_coder_ask(PerchCoder *coder, uint32_t mixer, uint32_t question, bool yes);
// The quick way, for a question that nearly always has the same answer.
bool perch_coder_confirm(PerchCoder *coder, PerchOdds *odds, bool yes);

static inline uint32_t perch_coder_hash(uint32_t a, uint32_t b) {
    uint32_t product = (a ^ b) * 0x9e3779b1u + 1;
    return product ^ product >> 15;
}

#endif
