// The series that the float and the double trigonometry share. Recordings depend on every bit of
// them, so the order of their operations must stay.
#pragma once

// Taylor's sine (for an odd `first`) or cosine, from the term in x^first to that in x^last, divided
// by the first of those terms.
static inline double perch_sine_series(double x, int first, int last) {
    double sum = 1;
    for (int power = last; power > first; power -= 2) {
        sum = 1 - sum * x * x * (1.0 / (power * (power - 1)));
    }
    return sum;
}

// The arctangent's: 1 / first - x^2 / (first + 2) + ..., as far as the term over `last`.
static inline double perch_arctangent_series(double x, int first, int last) {
    double sum = 0;
    for (int power = last; power >= first; power -= 2) {
        sum = 1.0 / power - sum * x * x;
    }
    return sum;
}
