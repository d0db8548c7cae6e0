#include "platform/threads.h"

#include "platform/windows/win32.h"

typedef struct Worker {
    void (*work)(void *user, int index);
    void *user;
    int index;
    HANDLE thread;
} Worker;

int perch_threads_available(void) {
    SYSTEM_INFO system;
    GetSystemInfo(&system); // It counts one group of processors, which is at most 64.
    return (int)system.dwNumberOfProcessors;
}

static DWORD WINAPI start(void *argument) {
    const Worker *worker = argument;
    worker->work(worker->user, worker->index);
    return 0;
}

void perch_threads_run(int count, void (*work)(void *user, int index), void *user) {
    Worker workers[PERCH_MOST_THREADS];
    for (int i = 0; i < count; i++) {
        workers[i] = (Worker){work, user, i};
        // A stack of size 0 is as large as the program's own, which build.cmake sets.
        workers[i].thread = i > 0 ? CreateThread(NULL, 0, start, &workers[i], 0, NULL) : NULL;
    }
    for (int i = 0; i < count; i++) {
        if (workers[i].thread) {
            WaitForSingleObject(workers[i].thread, INFINITE);
            CloseHandle(workers[i].thread);
        } else {
            work(user, i);
        }
    }
}
