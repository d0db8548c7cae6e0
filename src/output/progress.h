// One line on standard error that says how a long job is going. Only a terminal gets it.
#pragma once

#include <perch/error.h>

#include <stdbool.h>
#include <stdint.h>

typedef struct PerchProgress {
    bool wanted, showing;
    int64_t start_ns, next_ns;
} PerchProgress;

PerchProgress perch_progress_start(void);
// Whether it is time for a new line.
bool perch_progress_is_due(const PerchProgress *progress);
void perch_progress_show(PerchProgress *progress, const char *format, ...) PERCH_PRINTF(2, 3);
// Wipes the line.
void perch_progress_end(PerchProgress *progress);
