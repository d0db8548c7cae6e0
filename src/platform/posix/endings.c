// The ways in which a program is ended from outside, or ends by its own fault.
#include "platform/system.h"

#ifdef __wasi__ // It has no signals.

void perch_system_on_crash(void (*finish)(void *user), void *user) {
}

void perch_system_explain_crashes(PerchCrashTeller *tell, const void *user) {
}

void perch_system_catch_stop(void) {
}

bool perch_system_stop_requested(void) {
    return false;
}

#else

#include "base/memory.h"
#include "platform/threads.h"

#include <signal.h>
#include <time.h>
#include <unistd.h>

enum {
    SPARE_STACK_SIZE = 1 << 19, // Endless recursion leaves no room on the ordinary one.
    // For which a game may work, or wait, without noticing a request to stop.
    WORKING_SECONDS = 2,
    WAITING_SECONDS = 10,
    DYING_SECONDS = 10,
};
// Within it two signals are one request: `timeout` sends one to a program and to its group.
static const double ECHO_SECONDS = 0.1;
static const int SIGNALS[] = {SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGABRT, SIGTRAP};

enum { SIGNAL_COUNT = sizeof SIGNALS / sizeof SIGNALS[0] };

PERCH_GLOBAL static struct {
    bool is_handling;
    struct sigaction earlier[SIGNAL_COUNT];
    void *spare_stack;
    void (*finish)(void *user);
    void *user;
    PerchCrashTeller *tell;
    const void *teller;
} crashes;

PERCH_GLOBAL static volatile sig_atomic_t stop_signal, is_stop_noticed;
PERCH_GLOBAL static double stop_time, stop_work;

static void step_aside(void) {
    for (int i = 0; crashes.is_handling && i < SIGNAL_COUNT; i++) {
        sigaction(SIGNALS[i], &crashes.earlier[i], NULL);
    }
    crashes.is_handling = false;
}

static void tell_of(const void *crash) {
    crashes.tell(crashes.teller, crash);
}

// Files first, since telling allocates, and the heap may be broken or locked. The signal then goes
// on to whoever would have had it: a sanitizer, or the system.
static void die(int signal_number, const PerchCrash *crash) {
    step_aside();
    signal(SIGALRM, SIG_DFL);
    alarm(DYING_SECONDS);
    if (crashes.finish) {
        crashes.finish(crashes.user);
    }
    if (crashes.tell && crash->kind) {
        perch_trap_call_elsewhere(tell_of, crash);
    }
    raise(signal_number);
}

static void take_crash(int signal_number, siginfo_t *info, void *context) {
    PerchCrash crash = {0};
    if (!perch_trap_take(signal_number, info, context, &crash)) {
        perch_background_contain_crash();
        die(signal_number, &crash);
    }
}

static void handle(int signal_number, void (*handler)(int, siginfo_t *, void *),
                   struct sigaction *earlier) {
    struct sigaction action = {.sa_sigaction = handler,
                               .sa_flags = SA_SIGINFO | SA_ONSTACK | SA_NODEFER};
    sigaction(signal_number, &action, earlier);
}

static void renew_handlers(void) {
    stack_t stack;
    step_aside();
    if (!crashes.finish && !crashes.tell) {
        return;
    }
    if (!crashes.spare_stack) {
        crashes.spare_stack = perch_allocate(1, SPARE_STACK_SIZE);
    }
    if (sigaltstack(NULL, &stack) == 0 &&
        (stack.ss_flags & SS_DISABLE || stack.ss_size < SPARE_STACK_SIZE)) {
        sigaltstack(&(stack_t){.ss_sp = crashes.spare_stack, .ss_size = SPARE_STACK_SIZE}, NULL);
    }
    for (int i = 0; i < SIGNAL_COUNT; i++) {
        handle(SIGNALS[i], take_crash, &crashes.earlier[i]);
    }
    crashes.is_handling = true;
}

void perch_system_on_crash(void (*finish)(void *user), void *user) {
    crashes.finish = finish;
    crashes.user = user;
    renew_handlers();
}

void perch_system_explain_crashes(PerchCrashTeller *tell, const void *user) {
    crashes.tell = tell;
    crashes.teller = user;
    if (tell) {
        perch_trap_prepare();
    }
    renew_handlers();
}

static void end_by_force(void *context) {
    PerchCrash crash = {0};
    signal(SIGINT, SIG_DFL);
    signal(SIGTERM, SIG_DFL);
    signal(stop_signal, SIG_DFL);
    if (!is_stop_noticed) {
        perch_trap_locate_hang(context, &crash);
    }
    die(stop_signal, &crash);
}

static double seconds_on(clockid_t clock) {
    struct timespec now = {0};
    perch_trap_look_away(true);
    clock_gettime(clock, &now);
    perch_trap_look_away(false);
    return (double)now.tv_sec + (double)now.tv_nsec / 1e9;
}

// It has been working if the processor has spent half of the time on it.
static void take_deadline(int signal_number, siginfo_t *info, void *context) {
    bool has_waited = seconds_on(CLOCK_MONOTONIC) - stop_time > WAITING_SECONDS - 1;
    if (is_stop_noticed) {
        return;
    }
    if (has_waited || seconds_on(CLOCK_PROCESS_CPUTIME_ID) - stop_work >= WORKING_SECONDS / 2.0) {
        end_by_force(context);
    }
    alarm(1);
}

static void take_stop(int signal_number, siginfo_t *info, void *context) {
    if (stop_signal && (signal_number == SIGINT || signal_number == SIGTERM) &&
        seconds_on(CLOCK_MONOTONIC) - stop_time > ECHO_SECONDS) {
        end_by_force(context);
    }
    if (stop_signal) {
        return;
    }
    stop_time = seconds_on(CLOCK_MONOTONIC);
    stop_signal = signal_number;
    if (crashes.tell) {
        handle(SIGALRM, take_deadline, NULL);
        stop_work = seconds_on(CLOCK_PROCESS_CPUTIME_ID);
        alarm(WORKING_SECONDS);
    }
}

void perch_system_catch_stop(void) {
    handle(SIGINT, take_stop, NULL);
    handle(SIGTERM, take_stop, NULL);
    if (signal(SIGHUP, SIG_IGN) != SIG_IGN) { // Under nohup, it stays ignored.
        handle(SIGHUP, take_stop, NULL);
    }
    handle(SIGPIPE, take_stop, NULL);
}

bool perch_system_stop_requested(void) {
    if (stop_signal && !is_stop_noticed) {
        is_stop_noticed = true;
        alarm(0);
    }
    return stop_signal;
}

#endif
