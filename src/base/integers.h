// The lesser and the greater of two whole numbers.
#ifndef PERCH_BASE_INTEGERS_H
#define PERCH_BASE_INTEGERS_H

static inline int perch_int_min(int a, int b) {
    return a < b ? a : b;
}

static inline int perch_int_max(int a, int b) {
    return a > b ? a : b;
}

#endif
