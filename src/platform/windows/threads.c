#include "platform/threads.h"

#include "base/memory.h"
#include "platform/windows/win32.h"

#include <stdatomic.h>

struct PerchBackground {
    void (*work)(void *user);
    void *user;
    HANDLE thread;
    atomic_bool has_crashed;
};

static DWORD background_slot = TLS_OUT_OF_INDEXES; // Holds the one that a thread is a part of.
static atomic_int backgrounds_left;

typedef struct Worker {
    void (*work)(void *user, int index);
    void *user;
    int index;
    PerchBackground *background;
    HANDLE thread;
} Worker;

int perch_threads_available(void) {
    SYSTEM_INFO system;
    GetSystemInfo(&system); // It counts one group of processors, which is at most 64.
    return (int)system.dwNumberOfProcessors;
}

static PerchBackground *own_background(void) {
    return background_slot == TLS_OUT_OF_INDEXES ? NULL : TlsGetValue(background_slot);
}

static void enter_background(PerchBackground *background) {
    TlsSetValue(background_slot, background);
    SetThreadPriority(GetCurrentThread(), THREAD_PRIORITY_LOWEST);
    SetThreadStackGuarantee(&(ULONG){1 << 16}); // For the handler of an overflow.
}

static DWORD WINAPI start(void *argument) {
    const Worker *worker = argument;
    if (worker->background) {
        enter_background(worker->background);
    }
    worker->work(worker->user, worker->index);
    return 0;
}

void perch_threads_run(int count, void (*work)(void *user, int index), void *user) {
    Worker workers[PERCH_MOST_THREADS];
    for (int i = 0; i < count; i++) {
        workers[i] = (Worker){work, user, i, own_background()};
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

static DWORD WINAPI start_background(void *argument) {
    PerchBackground *background = argument;
    enter_background(background);
    background->work(background->user);
    backgrounds_left--;
    return 0;
}

PerchBackground *perch_background_start(void (*work)(void *user), void *user) {
    if (background_slot == TLS_OUT_OF_INDEXES) {
        background_slot = TlsAlloc();
    }
    PerchBackground *background = perch_allocate(1, sizeof *background);
    background->work = work;
    background->user = user;
    backgrounds_left++;
    background->thread = CreateThread(NULL, 0, start_background, background, 0, NULL);
    if (!background->thread) {
        backgrounds_left--;
        free(background);
        return NULL;
    }
    return background;
}

PerchBackgroundState perch_background_wait(PerchBackground *background, int patience_ms) {
    if (background->has_crashed) {
        return PERCH_BACKGROUND_CRASHED;
    }
    if (WaitForSingleObject(background->thread, (DWORD)patience_ms) != WAIT_OBJECT_0) {
        return PERCH_BACKGROUND_RUNNING;
    }
    CloseHandle(background->thread);
    free(background);
    return PERCH_BACKGROUND_ENDED;
}

bool perch_background_any_left(void) {
    return backgrounds_left;
}

void perch_background_contain_crash(void) {
    PerchBackground *background = own_background();
    if (background) {
        background->has_crashed = true;
        Sleep(INFINITE);
    }
}
