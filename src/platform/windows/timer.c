#include "platform/timer.h"

#include "platform/windows/win32.h"

enum { NS_PER_SECOND = 1000000000, HIGH_RESOLUTION = 2 }; // Not all of MinGW's headers name it.

int64_t perch_timer_now(void) {
    LARGE_INTEGER count;
    LARGE_INTEGER rate;
    QueryPerformanceCounter(&count);
    QueryPerformanceFrequency(&rate);
    // In two parts, or the product would overflow a quarter of an hour after the machine starts.
    return count.QuadPart / rate.QuadPart * NS_PER_SECOND +
           count.QuadPart % rate.QuadPart * NS_PER_SECOND / rate.QuadPart;
}

void perch_timer_sleep(int64_t duration_ns) {
    if (duration_ns <= 0) {
        return;
    }
    LARGE_INTEGER due = {.QuadPart = -(duration_ns / 100)}; // Negative means from now.
    HANDLE timer = CreateWaitableTimerExW(NULL, NULL, HIGH_RESOLUTION, TIMER_ALL_ACCESS);
    if (timer && SetWaitableTimer(timer, &due, 0, NULL, NULL, FALSE)) {
        WaitForSingleObject(timer, INFINITE);
    } else {
        // Windows before 10 has no such timer. SDL has made this one good to a millisecond.
        Sleep((DWORD)(duration_ns / 1000000));
    }
    if (timer) {
        CloseHandle(timer);
    }
}
