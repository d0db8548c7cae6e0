// The lesser and the greater of two whole numbers.
#pragma once

static inline int perch_int_min(int a, int b) {
    return a < b ? a : b;
}

static inline int perch_int_max(int a, int b) {
    return a > b ? a : b;
}
