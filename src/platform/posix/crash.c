// Finishing files when the program dies of its own fault.
#include "platform/system.h"

#ifdef __wasi__ // It has no signals.

void perch_system_on_crash(void (*finish)(void *user), void *user) {
}

#else

#include "platform/threads.h"

#include <signal.h>

static const int SIGNALS[] = {SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGABRT, SIGTRAP};

enum { SIGNAL_COUNT = sizeof SIGNALS / sizeof SIGNALS[0] };

static struct sigaction earlier[SIGNAL_COUNT];
static void (*crash_finish)(void *user);
static void *crash_user;

static void step_aside(void) {
    for (int i = 0; crash_finish && i < SIGNAL_COUNT; i++) {
        sigaction(SIGNALS[i], &earlier[i], NULL);
    }
    crash_finish = NULL;
}

// The signal then goes on to whoever would have had it: a sanitizer, or the system.
static void handle(int signal_number) {
    perch_background_contain_crash();
    void (*finish)(void *user) = crash_finish;
    step_aside();
    if (finish) {
        finish(crash_user);
    }
    raise(signal_number);
}

void perch_system_on_crash(void (*finish)(void *user), void *user) {
    static char spare_stack[1 << 17]; // Endless recursion leaves no room on the ordinary one.
    step_aside();
    if (!finish) {
        return;
    }
    stack_t stack;
    if (sigaltstack(NULL, &stack) == 0 && stack.ss_flags & SS_DISABLE) {
        sigaltstack(&(stack_t){.ss_sp = spare_stack, .ss_size = sizeof spare_stack}, NULL);
    }
    crash_finish = finish;
    crash_user = user;
    struct sigaction action = {.sa_handler = handle, .sa_flags = SA_ONSTACK};
    for (int i = 0; i < SIGNAL_COUNT; i++) {
        sigaction(SIGNALS[i], &action, &earlier[i]);
    }
}

#endif
