// Prints hashes of what C and its library leave open, as a game gets them. It includes no header of
// Perch's, since that must make no difference.
#ifndef _GNU_SOURCE
#define _GNU_SOURCE // NOLINT(bugprone-reserved-identifier)
#endif
#include <limits.h>
#include <math.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define COUNT(array) (sizeof(array) / sizeof((array)[0]))
#define BOTH(name) \
    { #name, name, name##f }

#ifdef _WIN32 // Its header lacks them.
double exp10(double x);
float exp10f(float x);
#endif

static const struct {
    const char *name;
    double (*of_double)(double);
    float (*of_float)(float);
} UNARY[] = {
    BOTH(sin),   BOTH(cos),   BOTH(tan),   BOTH(asin),  BOTH(acos),  BOTH(atan),  BOTH(sinh),
    BOTH(cosh),  BOTH(tanh),  BOTH(asinh), BOTH(acosh), BOTH(atanh), BOTH(exp),   BOTH(exp2),
    BOTH(exp10), BOTH(expm1), BOTH(log),   BOTH(log2),  BOTH(log10), BOTH(log1p), BOTH(cbrt),
};

static uint64_t hash;

static void add(double value) {
    uint64_t bits;
    memcpy(&bits, &value, sizeof bits);
    hash = (hash ^ bits) * 0x9e3779b97f4a7c15 + 1;
    hash ^= hash >> 32;
}

static void print(const char *name) {
    printf("%s %08x\n", name, (unsigned)hash);
    hash = 0;
}

enum { SAMPLES = 2000 };

// First the special numbers, then mostly small ones, and now and then one of any size.
static double sample(unsigned index) {
    static const double SPECIAL[] = {0, -0.0, 1, -1, 2, -3, 0.5, INFINITY, -INFINITY, NAN};
    if (index < COUNT(SPECIAL)) {
        return SPECIAL[index];
    }
    uint64_t bits = index * 0x9e3779b97f4a7c15;
    uint64_t power = index % 8 ? 1023 - 6 + index % 13 : index * 37 % 2047;
    bits = (bits & 0x800fffffffffffff) | power << 52;
    double value;
    memcpy(&value, &bits, sizeof value);
    return value;
}

static void print_maths(void) {
    for (size_t kind = 0; kind < COUNT(UNARY); kind++) {
        for (unsigned i = 0; i < SAMPLES; i++) {
            add(UNARY[kind].of_double(sample(i)));
            add(UNARY[kind].of_float((float)sample(i)));
        }
        print(UNARY[kind].name);
    }
    for (unsigned i = 0; i < SAMPLES; i++) {
        double x = sample(i % 45);
        double y = sample(i / 45);
        double doubles[5] = {atan2(x, y), pow(x, y), hypot(x, y)};
        float floats[5] = {atan2f((float)x, (float)y), powf((float)x, (float)y),
                           hypotf((float)x, (float)y)};
        sincos(x, &doubles[3], &doubles[4]);
        sincosf((float)x, &floats[3], &floats[4]);
        for (size_t j = 0; j < COUNT(doubles); j++) {
            add(doubles[j]);
            add(floats[j]);
        }
    }
    print("pairs");
    // A compiler would like to fold or rewrite these.
    for (unsigned i = 0; i < SAMPLES; i++) {
        add(pow(sample(i), 0.5));
        add(pow(sample(i), -1));
        add(pow(8, sample(i)));
        add(pow(10, 23));
    }
    print("constants");
}

static int by_tens(const void *a, const void *b) {
    return *(const int *)a % 10 - *(const int *)b % 10;
}

static void print_ties(void) {
    int items[500];
    for (int i = 0; i < (int)COUNT(items); i++) {
        items[i] = i * 7919 % 1009;
    }
    qsort(items, COUNT(items), sizeof *items, by_tens);
    for (size_t i = 0; i < COUNT(items); i++) {
        add(items[i]);
    }
    print("qsort");
}

// The second call finds on the stack what the first has left there.
__attribute__((noinline)) static int leftovers(int filling) {
    int items[64];
    volatile int *seen = items;
    int sum = 0;
    for (size_t i = 0; i < COUNT(items); i++) {
        if (filling) {
            seen[i] = filling;
        }
        sum += seen[i]; // NOLINT(clang-analyzer-core.uninitialized.Assign)
    }
    return sum;
}

__attribute__((noinline)) static int overwritten(int *whole, float *alias) {
    *whole = 1;
    *alias = 0;
    return *whole;
}

int main(void) {
    print_maths();
    print_ties();
    volatile int unknown = INT_MAX;
    int most = unknown;
    unknown = leftovers(unknown % 10);
    printf("uninitialised %d\n", leftovers(unknown < 0));
    printf("overflow %d\n", most + 1 > most);
    printf("char %d\n", (char)most);
    printf("alias %d\n", overwritten(&most, (float *)&most));
    return 0;
}
