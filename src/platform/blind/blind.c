// trap.h and module.h on a system that they have not been written for.
#include "base/memory.h"
#include "platform/module.h"

enum { MARGIN = 4096 };

void perch_trap_call(PerchTrap *trap, void (*work)(void *user), void *user) {
    work(user);
}

void perch_trap_mute(bool is_on) {
}

bool perch_trap_take(int signal_number, const void *info, void *context, PerchCrash *crash) {
    return false;
}

void perch_trap_locate_hang(void *context, PerchCrash *crash) {
    crash->kind = PERCH_CRASH_HANG;
}

void perch_trap_call_elsewhere(void (*work)(const void *user), const void *user) {
    work(user);
}

void perch_trap_look_away(bool is_away) {
}

void perch_trap_prepare(void) {
}

PerchFence perch_fence_open(size_t size) {
    return (PerchFence){(char *)perch_allocate(1, size + MARGIN + MARGIN) + MARGIN, size, MARGIN,
                        MARGIN};
}

void perch_fence_close(PerchFence fence) {
    free(fence.block - MARGIN);
}

void perch_fence_lock(PerchFence fence, bool is_locked) {
}

PerchModule *perch_module_open(uintptr_t address) {
    return perch_allocate(1, 1);
}

void perch_module_close(PerchModule *module) {
    free(module);
}

void perch_module_listen(const PerchModule *module) {
}

const PerchPages *perch_module_pages(void) {
    return NULL;
}

void perch_module_forbid_exit(bool is_on) {
}

const char *perch_module_take_stray_call(void) {
    return NULL;
}

int perch_module_variables(const PerchModule *module, PerchRange ranges[PERCH_MOST_RANGES]) {
    return 0;
}

PerchAddressKind perch_module_locate(const PerchModule *module, uintptr_t address) {
    return PERCH_ADDRESS_NONE;
}

bool perch_module_name_variable(PerchModule *module, const void *address, PerchSymbol *variable) {
    return false;
}

bool perch_module_name_member(PerchModule *module, const char *purpose, size_t struct_size,
                              size_t offset, PerchSymbol *member) {
    return false;
}

int perch_module_name_calls(PerchModule *module, const PerchStack *stack, PerchSymbol *calls,
                            int room) {
    return 0;
}
