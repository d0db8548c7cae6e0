// The ways in which a program is ended from outside, or ends by its own fault.
#include "platform/system.h"
#include "platform/threads.h"
#include "platform/windows/win32.h"

#include <signal.h>
#include <stdlib.h>

typedef struct Hook {
    void (*finish)(void *user);
    void *user;
} Hook;

static Hook exit_hook;
static Hook crash_hook;
// Windows cannot send Ctrl-C to one program alone. So the flag is an event with a name, which
// `perch dev` can set in the game that it started.
static HANDLE stop_event;

static PerchPath stop_event_name(DWORD process_id) {
    return perch_path_format("Local\\perch-stop-%lu", process_id);
}

bool perch_windows_request_stop(DWORD process_id) {
    HANDLE event = OpenEventA(EVENT_MODIFY_STATE, FALSE, stop_event_name(process_id).text);
    return event && SetEvent(event) && CloseHandle(event);
}

static DWORD WINAPI call_once(void *argument) {
    Hook hook = *(Hook *)argument;
    *(Hook *)argument = (Hook){0};
    if (hook.finish) {
        hook.finish(hook.user);
    }
    return 0;
}

static BOOL WINAPI take_console_event(DWORD event) {
    static LONG presses;
    bool is_press = event == CTRL_C_EVENT || event == CTRL_BREAK_EVENT;
    if (is_press && InterlockedIncrement(&presses) > 1) {
        call_once(&crash_hook);
        return FALSE; // The system then ends the program.
    }
    SetEvent(stop_event);
    if (!is_press) {
        Sleep(INFINITE); // The console is closing, and the program dies as soon as this returns.
    }
    return TRUE;
}

void perch_system_catch_stop(void) {
    if (!stop_event) {
        stop_event = CreateEventA(NULL, TRUE, FALSE, stop_event_name(GetCurrentProcessId()).text);
        SetConsoleCtrlHandler(take_console_event, stop_event != NULL);
    }
}

bool perch_system_stop_requested(void) {
    return stop_event && WaitForSingleObject(stop_event, 0) == WAIT_OBJECT_0;
}

static void finish_at_exit(void) {
    call_once(&exit_hook);
}

void perch_system_on_exit(void (*finish)(void *user), void *user) {
    static bool registered;
    registered = registered || atexit(finish_at_exit) == 0;
    exit_hook = (Hook){finish, user};
}

// On a thread of its own, because endless recursion leaves no room on the stack that crashed. That
// thread cannot start while this one is loading a library, so the wait has an end.
static LONG WINAPI take_exception(EXCEPTION_POINTERS *exception) {
    enum { PATIENCE_MS = 10000 };
    perch_background_contain_crash();
    HANDLE thread = CreateThread(NULL, 0, call_once, &crash_hook, 0, NULL);
    if (thread) {
        WaitForSingleObject(thread, PATIENCE_MS);
    }
    return EXCEPTION_CONTINUE_SEARCH;
}

// Nothing recovers from this one, and the search for a handler may use up what stack is left.
static LONG WINAPI take_overflow(EXCEPTION_POINTERS *exception) {
    if (crash_hook.finish &&
        exception->ExceptionRecord->ExceptionCode == EXCEPTION_STACK_OVERFLOW) {
        take_exception(exception);
        TerminateProcess(GetCurrentProcess(), EXCEPTION_STACK_OVERFLOW);
    }
    return EXCEPTION_CONTINUE_SEARCH;
}

static void take_abort(int signal_number) {
    // NOLINTBEGIN(bugprone-signal-handler): abort calls this itself.
    signal(SIGABRT, take_abort); // The C library has reset it, and the program may go on.
    perch_background_contain_crash();
    call_once(&crash_hook);
    // NOLINTEND(bugprone-signal-handler)
}

void perch_system_on_crash(void (*finish)(void *user), void *user) {
    static bool registered;
    registered = registered || AddVectoredExceptionHandler(TRUE, take_overflow);
    crash_hook = (Hook){finish, user};
    SetThreadStackGuarantee(&(ULONG){1 << 16});
    SetUnhandledExceptionFilter(finish ? take_exception : NULL);
    signal(SIGABRT, finish ? take_abort : SIG_DFL);
}

void perch_system_explain_crashes(PerchCrashTeller *tell, const void *user) {
}
