// Each curve is written once, as it eases in, and turned over for the other two ways.
#include <perch/math.h>

// Four hops, each half as long as the one after it, and the last only its rising half.
static float bounce(float share) {
    float time = share * 2.75f;
    float start = 0;
    float length = 0.25f;
    while (length < 2 && time > start + length) {
        start += length;
        length *= 2;
    }
    return (time - start) * (start + length - time);
}

float perch_ease_in(PerchEase ease, float share) {
    const float overshoot = 1.70158f; // By a tenth.
    share = perch_clamp(share, 0, 1);
    if (share == 0 || share == 1) {
        return share;
    }
    switch (ease) {
    case PERCH_EASE_SINE: return 1 - perch_cos(share * PERCH_PI / 2);
    case PERCH_EASE_QUAD: return share * share;
    case PERCH_EASE_CUBIC: return share * share * share;
    case PERCH_EASE_EXPO: return perch_pow(2, 10 * (share - 1));
    case PERCH_EASE_BACK: return share * share * ((overshoot + 1) * share - overshoot);
    case PERCH_EASE_ELASTIC:
        return perch_pow(2, 10 * (share - 1)) * perch_cos((1 - share) * 2 * PERCH_PI / 0.3f);
    case PERCH_EASE_BOUNCE: return bounce(share);
    default: return share;
    }
}

float perch_ease_out(PerchEase ease, float share) {
    return 1 - perch_ease_in(ease, 1 - perch_clamp(share, 0, 1));
}

float perch_ease_in_out(PerchEase ease, float share) {
    return share > 0.5f ? (1 + perch_ease_out(ease, 2 * share - 1)) / 2
                        : perch_ease_in(ease, 2 * share) / 2;
}
