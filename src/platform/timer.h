// Real time.
#ifndef PERCH_PLATFORM_TIMER_H
#define PERCH_PLATFORM_TIMER_H

#include <stdint.h>

// Nanoseconds since some fixed moment. It never goes back.
int64_t perch_timer_now(void);
void perch_timer_sleep(int64_t duration_ns);

#endif
