// The one allocator. Running out of memory ends the program, so no caller checks. Limits that the
// manual states are checked before the memory is asked for. Blocks go back to `free`.
#pragma once

#include <stdlib.h>

// Zeroed room for `count` items, which may be 0.
void *perch_allocate(size_t count, size_t item_size);
// As realloc, for a size that is not 0.
void *perch_reallocate(void *block, size_t size);
// For what a library has allocated: returns it, unless it is NULL.
void *perch_allocated(void *block);
