// Asking for memory some steps before it is needed. In a crowd, each body's cells and neighbours
// lie somewhere else, and waiting for them one at a time is most of a tick.
#pragma once

enum { PERCH_PREFETCH_STEPS = 8 };

#ifdef __GNUC__
#define PERCH_PREFETCH(address) __builtin_prefetch(address)
#else
#define PERCH_PREFETCH(address) ((void)(address))
#endif
