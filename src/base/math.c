#include "base/maths/series.h"

#include <perch/math.h>

#include <math.h>
#include <stdint.h>

// Everything here is worked in doubles with the four basic operations, which IEEE 754 pins down,
// and rounded to float once. The series are long enough for that rounding to be the only error.

static const double HALF_PI = 1.57079632679489661923;
// The same in two parts. The head has 33 bits, so its multiples are exact up to a million radians.
static const double HALF_PI_HEAD = 0x1.921fb544p0;
static const double HALF_PI_TAIL = 0x1.0b4611a626331p-34;

// The sine of `radians` plus some quarter turns.
static float sine(float radians, int quarter_turns) {
    if (!(radians > -1e15f && radians < 1e15f)) {
        radians = 0; // Floats this large are many turns apart, and NaN has no angle.
    }
    double turns = radians / HALF_PI;
    int64_t nearest = (int64_t)(turns + (turns < 0 ? -0.5 : 0.5));
    double x = radians - (double)nearest * HALF_PI_HEAD - (double)nearest * HALF_PI_TAIL;
    unsigned quadrant = (unsigned)((uint64_t)(nearest + quarter_turns) & 3);

    double result = quadrant & 1 ? perch_sine_series(x, 0, 12) : perch_sine_series(x, 1, 13) * x;
    return (float)(quadrant & 2 ? -result : result);
}

float perch_sin(float radians) {
    return sine(radians, 0);
}

float perch_cos(float radians) {
    return sine(radians, 1);
}

// The arctangent of a ratio from 0 to 1.
static double arctangent(double ratio) {
    bool folded = ratio > 0.4142; // tan(pi / 8): above it, measure from 45 degrees instead.
    double x = folded ? (ratio - 1) / (ratio + 1) : ratio;
    return perch_arctangent_series(x, 1, 23) * x + (folded ? HALF_PI / 2 : 0);
}

float perch_atan2(float y, float x) {
    double across = perch_clamp(fabsf(x), 0, 3e38f);
    double down = perch_clamp(fabsf(y), 0, 3e38f);
    if (across == 0 && down == 0) {
        return 0;
    }
    double angle = down <= across ? arctangent(down / across) : HALF_PI - arctangent(across / down);
    if (x < 0) {
        angle = 2 * HALF_PI - angle;
    }
    return (float)(y < 0 ? -angle : angle);
}

float perch_vec2_length(PerchVec2 vector) {
    return sqrtf(vector.x * vector.x + vector.y * vector.y);
}

// Narrows `sweep` to the time in which the distance moved lies strictly between `low` and `high`.
static void narrow(PerchSweep *sweep, float move, float low, float high) {
    if (move == 0) {
        sweep->hit = sweep->hit && low < 0 && high > 0;
        return;
    }
    float first = low / move;
    float second = high / move;
    sweep->enter = perch_max(sweep->enter, perch_min(first, second));
    sweep->leave = perch_min(sweep->leave, perch_max(first, second));
}

PerchSweep perch_box_sweep(PerchBox box, PerchVec2 move, PerchBox obstacle) {
    PerchSweep sweep = {.hit = true, .enter = 0, .leave = 1};
    narrow(&sweep, move.x, obstacle.x - (box.x + box.width), obstacle.x + obstacle.width - box.x);
    narrow(&sweep, move.y, obstacle.y - (box.y + box.height), obstacle.y + obstacle.height - box.y);
    return sweep.hit && sweep.enter < sweep.leave ? sweep : (PerchSweep){0};
}
