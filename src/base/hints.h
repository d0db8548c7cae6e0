// Hints to the compiler, for the hottest loops.
#pragma once

// The first keeps a rare function from crowding its caller's registers.
#define PERCH_OUT_OF_LINE __attribute__((noinline))

#define PERCH_INLINED __attribute__((always_inline)) static inline

// Asks for memory some steps before it is needed. In a crowd, each body's cells and neighbours lie
// somewhere else, and waiting for them one at a time is most of a tick.
#define PERCH_PREFETCH(address) __builtin_prefetch(address)

enum { PERCH_PREFETCH_STEPS = 8 };
