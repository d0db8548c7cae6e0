// A line of news that stands over the game for a few seconds.
#pragma once

#include "language/language.h"

#include <stdbool.h>
#include <stdint.h>

typedef struct PerchNotice {
    char text[256];                // Empty if there is none.
    const PerchLanguage *language; // That its format is put into.
    int64_t until_ns;
    bool is_new;
} PerchNotice;

void perch_notice_show(PerchNotice *notice, const char *format, ...) PERCH_PRINTF(2, 3);
// Each frame: takes it down when its time is up. True if it has changed since the last call.
bool perch_notice_update(PerchNotice *notice);
