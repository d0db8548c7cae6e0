// Noticing that files have been saved. It asks for their stamps, which works on every system and
// for editors that save by renaming. A file counts as changed once it has stayed the same from one
// round to the next, so that one that is being written is seldom read.
#pragma once

#include "base/bytes.h"

typedef struct PerchWatch {
    PerchBytes entries;
    uint64_t round; // The owner adds 1 before each round of questions.
} PerchWatch;

// Whether a file has changed in this round. One that is new to the watch has not.
bool perch_watch_file(PerchWatch *watch, const char *path);
// The same for a number that stands for several files.
bool perch_watch_stamp(PerchWatch *watch, const char *name, uint64_t stamp);
void perch_watch_free(PerchWatch *watch);
