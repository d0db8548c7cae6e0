#include "gfx/squeeze_coder.h"

#include "base/integers.h"

#include <stdlib.h>

enum {
    ONE = 1 << 16,
    STEEPEST = 12 * 256 - 1, // Of the logarithms of odds, which are to base 2 and in 256ths.
    SLOWNESS = 1 << 15,      // Of the mixer's learning.
};

// The chance, out of ONE, that has this logarithm of odds. Between powers of 2 it runs straight.
static int chance_of(int logarithm) {
    int size = perch_int_min(abs(logarithm), STEEPEST);
    int unlikely = ONE * 256 / (256 + ((256 + size % 256) << size / 256));
    return logarithm < 0 ? unlikely : ONE - unlikely;
}

static void shift_byte(PerchCoder *coder) {
    uint8_t byte = (uint8_t)(coder->low >> 24);
    if (coder->out) {
        perch_bytes_append(coder->out, &byte, 1);
    } else if (coder->in.length) {
        coder->read = coder->read << 8 | (uint8_t)*coder->in.start++;
        coder->in.length--;
    } else {
        coder->failed = true;
    }
    coder->low <<= 8;
    coder->high = coder->high << 8 | 0xff;
}

static bool code(PerchCoder *coder, int chance, bool yes) {
    uint32_t middle =
        coder->low + (uint32_t)((uint64_t)(coder->high - coder->low) * (uint32_t)chance / ONE);
    yes = coder->out ? yes : coder->read <= middle;
    *(yes ? &coder->high : &coder->low) = middle + !yes;
    while ((coder->low ^ coder->high) >> 24 == 0) {
        shift_byte(coder);
    }
    return yes;
}

static int chance_in(const PerchOdds *odds) {
    return odds->seen ? odds->yes : ONE / 2;
}

// It follows the latest `patience` answers, more or less.
static void learn(PerchOdds *odds, bool yes, int patience) {
    int chance = chance_in(odds);
    odds->yes = (uint16_t)(chance + ((yes ? ONE - 2 : 2) - chance) * 2 / (2 * odds->seen + 3));
    odds->seen = (uint16_t)(odds->seen + (odds->seen < patience));
}

bool perch_coder_ask(PerchCoder *coder, uint32_t mixer, uint32_t question, bool yes) {
    int *weights = coder->weights[mixer];
    PerchOdds *odds[PERCH_CODER_CONTEXTS];
    int opinions[PERCH_CODER_CONTEXTS];
    int64_t sum = 0;
    for (int i = 0; i < PERCH_CODER_CONTEXTS; i++) {
        odds[i] = &coder->odds[perch_coder_hash(coder->contexts[i], question) >>
                               (32 - PERCH_CODER_ODDS_BITS)];
        opinions[i] = coder->logarithms[chance_in(odds[i]) / 16];
        sum += (int64_t)opinions[i] * (weights[i] + ONE / 4);
    }
    int chance = chance_of((int)(sum / ONE));
    yes = code(coder, chance, yes);
    for (int i = 0; i < PERCH_CODER_CONTEXTS; i++) {
        int weight = weights[i] + (yes * ONE - chance) * opinions[i] / SLOWNESS;
        weights[i] = perch_int_max(perch_int_min(weight, 8 * ONE), -8 * ONE);
        learn(odds[i], yes, 60);
    }
    return yes;
}

bool perch_coder_confirm(PerchCoder *coder, PerchOdds *odds, bool yes) {
    yes = code(coder, chance_in(odds), yes);
    learn(odds, yes, 1000);
    return yes;
}

void perch_coder_start(PerchCoder *coder) {
    int logarithm = -STEEPEST;
    for (int i = 0; i < ONE / 16; i++) {
        while (logarithm < STEEPEST && chance_of(logarithm) < i * 16 + 8) {
            logarithm++;
        }
        coder->logarithms[i] = (int16_t)logarithm;
    }
    coder->high = UINT32_MAX;
    for (int i = 0; !coder->out && i < 4; i++) {
        shift_byte(coder);
    }
}

bool perch_coder_finish(PerchCoder *coder) {
    for (int i = 0; coder->out && i < 4; i++) {
        shift_byte(coder);
    }
    return !coder->failed && !coder->in.length;
}
