// Counting every allocation in the process, the C library's own included.
#ifndef TESTS_ALLOCATIONS_H
#define TESTS_ALLOCATIONS_H

// How many there have been. Only differences mean anything.
long allocations_so_far(void);

#endif
