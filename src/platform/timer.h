// Real time.
#pragma once

#include <stdint.h>

// Nanoseconds since some fixed moment. It never goes back.
int64_t perch_timer_now(void);
void perch_timer_sleep(int64_t duration_ns);
