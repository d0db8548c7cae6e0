// Peers that are programs of their own.
#ifndef BENCH_CHILD_H
#define BENCH_CHILD_H

#include <stdio.h>
#include <sys/types.h>

typedef struct Child {
    pid_t id;
    FILE *input, *output; // Its standard streams.
} Child;

// Starts a program, which is looked for on the PATH. `words` ends with NULL. The child does not
// outlive the benchmark.
Child child_start(const char *const *words);
// Sends it a signal, and waits for it to end.
void child_stop(Child child, int signal);

#endif
