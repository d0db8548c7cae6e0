// A snapshot as its differences from another. Most of a level's state never changes.
#pragma once

#include <stddef.h>

// Snapshots are padded to a multiple of this.
enum { PERCH_DELTA_CHUNK = 64 };

// The most bytes that a delta of two snapshots of this size can have.
size_t perch_delta_bound(size_t size);
// Returns how many it has.
size_t perch_delta_make(const char *base, const char *snapshot, size_t size, char *delta);
size_t perch_delta_size(const char *delta);
// Lays it over a copy of the base.
void perch_delta_apply(const char *delta, char *snapshot);
