#include "platform/timer.h"

#include <time.h>

enum { NS_PER_SECOND = 1000000000 };

int64_t perch_timer_now(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (int64_t)now.tv_sec * NS_PER_SECOND + now.tv_nsec;
}

void perch_timer_sleep(int64_t duration_ns) {
    if (duration_ns > 0) {
        struct timespec duration = {(time_t)(duration_ns / NS_PER_SECOND),
                                    (long)(duration_ns % NS_PER_SECOND)};
        nanosleep(&duration, NULL);
    }
}
