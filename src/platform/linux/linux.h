// trap.h and module.h for Linux with glibc, on x86-64 and 64-bit Arm.
//   trap.c        calls that a crash returns from
//   watchdog.c    interrupting one that does not end
//   fence.c       blocks between pages that cannot be touched
//   module.c      what the loader knows of the game's code
//   imports.c     hearing its calls of the C library and the sanitizers
//   symbols.c     its debug information, through libdw; members.c is the part about structs
#pragma once

#include "platform/module.h"

#include <link.h>

struct PerchModule {
    char path[1024];
    char *base; // Added to the addresses in its file.
    uintptr_t start, end;
    const Elf64_Phdr *segments;
    int segment_count;
    size_t thread_variables_id;        // Or 0.
    struct PerchDebugInfo *debug_info; // NULL until it is needed.
};

// trap.c
// The one that this thread is within, or NULL.
PerchTrap *perch_trap_present(void);
// What it keeps among the thread's own variables.
PerchRange perch_trap_thread_memory(void);
// The stack from `innermost` down to the trap, or to its end. That is an address that the
// unwinder will find, or 0 for the very top.
void perch_trap_trace(PerchStack *stack, uintptr_t innermost);
// Gives the crash that is about to happen its words.
void perch_trap_foretell(const char *format, ...) __attribute__((format(printf, 1, 2)));
// Ends the present trap's call here.
void perch_trap_leave(PerchCrashKind kind, uintptr_t innermost);
// A crash within the allocator leaves it locked, so no trap can outlive that.
void perch_trap_set_allocating(bool is_allocating);
// Notes such a crash with the present stack, while the call goes on.
void perch_trap_foresee(PerchCrash *crash);

// watchdog.c: from its own thread, it keeps sending SIGURG to the one that has called this until
// that calls it again with 0. It begins after `patience_ms`.
void perch_watchdog_set(int patience_ms);

// fence.c: makes a page of a fence usable. False if the address is in none.
bool perch_fence_give_way(PerchFence fence, const char *address);
void perch_fence_mend(PerchFence fence);
extern const PerchPages perch_sealable_pages;

// module.c
typedef void PerchImportVisitor(const PerchModule *module, const char *name, void **slot);
// Each slot through which it reaches a function of a library.
void perch_module_each_import(const PerchModule *module, PerchImportVisitor *visit);

// imports.c: has the sanitizers' reports, if there are any, become crashes.
void perch_sanitizers_listen(void);

// symbols.c
void perch_debug_info_free(struct PerchDebugInfo *info);
