#include "platform/linux/linux.h"
#include "platform/system.h"

#include <alloca.h>
#include <errno.h>
#include <execinfo.h>
#include <fcntl.h>
#include <setjmp.h>
#include <signal.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>
#include <ucontext.h>
#include <unistd.h>

enum {
    NULL_REACH = 1 << 20,  // A member or an element of NULL.
    STACK_REACH = 1 << 20, // From the stack's pointer to where a large frame is first touched.
    LITTER_SIZE = 1 << 14,
    TRIES_TO_MEET_THE_GAME = 300,
};

typedef struct Call {
    PerchTrap *trap;
    sigjmp_buf way_out;
    uintptr_t floor; // The frame at which the game's part of a stack ends.
    int interruptions;
    bool is_tracing, is_allocating, is_away;
    char foretold[sizeof(PerchCrash){0}.words];
} Call;

// Not on the stack, which the game may overwrite.
static _Thread_local Call call;
PERCH_GLOBAL static uintptr_t main_stack;

PerchTrap *perch_trap_present(void) {
    return call.is_away ? NULL : call.trap;
}

PerchRange perch_trap_thread_memory(void) {
    return (PerchRange){(char *)&call, sizeof call};
}

void perch_trap_look_away(bool is_away) {
    call.is_away = is_away;
}

void perch_trap_foretell(const char *format, ...) {
    va_list values;
    va_start(values, format);
    vsnprintf(call.foretold, sizeof call.foretold, format, values);
    va_end(values);
}

void perch_trap_trace(PerchStack *stack, uintptr_t innermost) {
    enum { ROOM = PERCH_MOST_FRAMES + 8 };
    void *frames[ROOM];
    int count = backtrace(frames, ROOM);
    int first = 0;
    while (innermost && first < count && (uintptr_t)frames[first] != innermost) {
        first++;
    }
    stack->count = 0;
    for (int i = first; i < count && stack->count < PERCH_MOST_FRAMES; i++) {
        if (call.trap && (uintptr_t)frames[i] == call.floor) {
            stack->count -= stack->count > 0; // That was `enter`.
            break;
        }
        stack->frames[stack->count++] = (uintptr_t)frames[i] - 1; // It was where to return to.
    }
}

void perch_trap_foresee(PerchCrash *crash) {
    crash->kind = PERCH_CRASH_ABORT;
    memcpy(crash->words, call.foretold, sizeof call.foretold);
    perch_trap_trace(&crash->stack, 0);
    call.foretold[0] = '\0';
}

void perch_trap_leave(PerchCrashKind kind, uintptr_t innermost) {
    call.trap->crash.kind = kind;
    perch_trap_trace(&call.trap->crash.stack, innermost);
    siglongjmp(call.way_out, 1);
}

void perch_trap_set_allocating(bool is_allocating) {
    call.is_allocating = is_allocating;
}

typedef struct Processor {
    uintptr_t instruction, stack;
    bool was_writing;
} Processor;

// A call through a bad pointer is undone, since no stack can be traced from nowhere.
static Processor processor_of(ucontext_t *context, uintptr_t fault) {
    mcontext_t *machine = &context->uc_mcontext;
#ifdef __x86_64__
    greg_t *registers = machine->gregs;
    if ((uintptr_t)registers[REG_RIP] == fault && fault < NULL_REACH) {
        registers[REG_RIP] = *(greg_t *)registers[REG_RSP] - 1; // NOLINT(performance-no-int-to-ptr)
        registers[REG_RSP] += 8;
    }
    return (Processor){(uintptr_t)registers[REG_RIP], (uintptr_t)registers[REG_RSP],
                       registers[REG_ERR] & 2};
#else
    machine->pc = machine->pc == fault && fault < NULL_REACH ? machine->regs[30] - 4 : machine->pc;
    return (Processor){machine->pc, machine->sp};
#endif
}

// Tracing a stack that has been overwritten can itself crash, which leaves the first frame.
static void trace_from(PerchStack *stack, Processor processor) {
    *stack = (PerchStack){{processor.instruction}, 1};
    call.is_tracing = true;
    perch_trap_trace(stack, processor.instruction);
    call.is_tracing = false;
    stack->frames[0] = processor.instruction;
    stack->count += !stack->count;
}

static bool is_within(PerchFence fence, const char *address) {
    return (size_t)(address - fence.block) < fence.size;
}

static bool note_touch(PerchTrap *trap, const char *address, Processor processor) {
    for (int i = 0; i < trap->fence_count; i++) {
        if (!perch_fence_give_way(trap->fences[i], address)) {
            continue;
        }
        bool was_out = trap->touched;
        for (int j = 0; j < trap->fence_count; j++) {
            was_out = was_out && !is_within(trap->fences[j], trap->touched);
        }
        if (!trap->touched || (!was_out && !is_within(trap->fences[i], address))) {
            trap->touched = address;
            trap->was_written = processor.was_writing;
            trace_from(&trap->toucher, processor);
        }
        return true;
    }
    return false;
}

// It is refused though it can be read. The kernel tells that safely, by taking it for a path.
static bool is_write_to_constant(const siginfo_t *info, Processor processor) {
    return info->si_code == SEGV_ACCERR && (uintptr_t)info->si_addr != processor.instruction &&
           (access(info->si_addr, F_OK) == 0 || errno != EFAULT);
}

static PerchCrashKind kind_of(int signal_number, const siginfo_t *info, Processor processor) {
    uintptr_t address = (uintptr_t)info->si_addr;
    switch (signal_number) {
    case SIGSEGV:
    case SIGBUS:
        if (signal_number == SIGSEGV && is_write_to_constant(info, processor)) {
            return PERCH_CRASH_CONSTANT;
        }
        if (address - (processor.stack - STACK_REACH) < 2 * (uintptr_t)STACK_REACH &&
            processor.stack < main_stack - STACK_REACH / 2) {
            return PERCH_CRASH_RECURSION;
        }
        return address < NULL_REACH && info->si_code != SI_KERNEL ? PERCH_CRASH_NULL
                                                                  : PERCH_CRASH_MEMORY;
    case SIGFPE: return PERCH_CRASH_DIVISION;
    case SIGABRT:
    case SIGILL:
    case SIGTRAP: return PERCH_CRASH_ABORT;
    default: return PERCH_CRASH_HANG;
    }
}

bool perch_trap_take(int signal_number, const void *info, void *context, PerchCrash *crash) {
    const siginfo_t *signal_info = info;
    PerchTrap *trap = call.trap;
    if (trap && call.is_tracing) {
        siglongjmp(call.way_out, 1);
    }
    Processor processor = processor_of(context, (uintptr_t)signal_info->si_addr);
    if (trap && signal_number == SIGSEGV && note_touch(trap, signal_info->si_addr, processor)) {
        return true;
    }
    if (call.is_allocating && signal_number != SIGURG) {
        crash->kind = PERCH_CRASH_HEAP;
        trace_from(&crash->stack, processor);
        call.trap = NULL;
        return false;
    }
    crash = trap ? &trap->crash : crash;
    if (!crash->kind) { // A sanitizer may have reported a fault, and let the call go on.
        crash->kind = kind_of(signal_number, signal_info, processor);
        memcpy(crash->words, call.foretold, sizeof call.foretold);
        trace_from(&crash->stack, processor);
    }
    call.foretold[0] = '\0';
    if (trap) {
        siglongjmp(call.way_out, 1);
    }
    return false;
}

void perch_trap_locate_hang(void *context, PerchCrash *crash) {
    crash->kind = PERCH_CRASH_HANG;
    trace_from(&crash->stack, processor_of(context, UINTPTR_MAX));
}

// To leave from within the C library could leave one of its locks taken, so a loop is caught in its
// own code if that can be done.
static void take_interruption(int signal_number, siginfo_t *info, void *context) {
    Dl_info place;
    void *instruction;
    uintptr_t address = processor_of(context, UINTPTR_MAX).instruction;
    memcpy(&instruction, &address, sizeof instruction);
    bool is_in_library =
        !dladdr(instruction, &place) || strstr(perch_path_name(place.dli_fname), ".so");
    if (call.trap && !call.is_tracing && !call.is_allocating &&
        (!is_in_library || ++call.interruptions > TRIES_TO_MEET_THE_GAME)) {
        perch_trap_take(signal_number, &(siginfo_t){0}, context, &call.trap->crash);
    }
}

void perch_trap_prepare(void) {
    void *frame;
    main_stack = (uintptr_t)__builtin_frame_address(0);
    backtrace(&frame, 1); // The first loads the unwinder.
    perch_sanitizers_listen();
    sigaction(SIGURG,
              &(struct sigaction){.sa_sigaction = take_interruption,
                                  .sa_flags = SA_SIGINFO | SA_ONSTACK | SA_NODEFER | SA_RESTART},
              NULL);
}

__attribute__((noinline, no_sanitize_address)) static void strew(uint8_t litter) {
    char stack[LITTER_SIZE];
    memset(stack, litter, sizeof stack);
    __asm__ volatile("" : : "r"(stack) : "memory");
}

// With other litter, its variables also get other addresses.
__attribute__((noinline, no_sanitize_address)) static void enter(void (*work)(void *user),
                                                                 void *user) {
    char *room = alloca(call.trap->litter + 1u);
    call.floor = (uintptr_t)__builtin_return_address(0);
    strew(call.trap->litter);
    work(user);
    __asm__ volatile("" : : "r"(room) : "memory");
}

void perch_trap_call(PerchTrap *trap, void (*work)(void *user), void *user) {
    call.interruptions = 0;
    call.is_tracing = call.is_away = false;
    if (!sigsetjmp(call.way_out, false)) {
        call.trap = trap;
        perch_watchdog_set(trap->patience_ms);
        enter(work, user);
    }
    call.trap = NULL;
    perch_watchdog_set(0);
    for (int i = 0; trap->touched && i < trap->fence_count; i++) {
        perch_fence_mend(trap->fences[i]);
    }
}

void perch_trap_mute(bool is_on) {
    PERCH_GLOBAL static int nowhere, kept[2], depth;
    if (is_on ? depth++ : --depth) {
        return;
    }
    nowhere = nowhere ? nowhere : open("/dev/null", O_WRONLY | O_CLOEXEC);
    fflush(stdout);
    for (int i = 0; i < 2; i++) {
        if (is_on) {
            kept[i] = fcntl(STDOUT_FILENO + i, F_DUPFD_CLOEXEC, 3);
        }
        if (kept[i] >= 0) {
            dup2(is_on ? nowhere : kept[i], STDOUT_FILENO + i);
        }
        if (!is_on) {
            close(kept[i]);
        }
    }
}
