// A game's own code as it lies in memory: the program, or the library that `perch dev` has loaded.
// Where its variables are, and what its debug information calls things.
#pragma once

#include "base/arena.h"
#include "platform/trap.h"

typedef struct PerchModule PerchModule;

enum { PERCH_MOST_RANGES = 10 };

// What is known of a function, a variable or a member. Any part can be empty.
typedef struct PerchSymbol {
    char name[128];
    char file[512];
    int line;
    PerchRange range; // A variable's. Of a member only the size is known, and 0 for padding.
    bool is_pointer;  // A member that is one.
} PerchSymbol;

typedef enum PerchAddressKind {
    PERCH_ADDRESS_NONE,
    PERCH_ADDRESS_MODULE,
    PERCH_ADDRESS_ELSEWHERE
} PerchAddressKind;

// The one that holds an address. Never NULL.
PerchModule *perch_module_open(uintptr_t address);
void perch_module_close(PerchModule *module);
// Has it tell traps of its calls for clocks, random numbers and the like, from now on. It forgets
// which files it has opened.
void perch_module_listen(const PerchModule *module);
// The last such function that only games use, if any thread has called one outside a trap since
// this was last asked; else NULL.
const char *perch_module_take_stray_call(void);
// For what a game may not change, on any thread. NULL until one is listened to.
const PerchPages *perch_module_pages(void);
// While it is on, a call of `exit` outside a trap is a crash.
void perch_module_forbid_exit(bool is_on);
// Where its global and static variables lie, the engine's aside. Returns how many ranges that is.
int perch_module_variables(const PerchModule *module, PerchRange ranges[PERCH_MOST_RANGES]);
// Where a number would point to. Most that are not pointers point nowhere.
PerchAddressKind perch_module_locate(const PerchModule *module, uintptr_t address);

// These read the debug information when it is first needed.

bool perch_module_name_variable(PerchModule *module, const void *address, PerchSymbol *variable);
// The member at an offset in the game's struct of that size, whose name may say its `purpose`, a
// string constant. False if there is no telling which struct that is.
bool perch_module_name_member(PerchModule *module, const char *purpose, size_t struct_size,
                              size_t offset, PerchSymbol *member);
// The game's own functions in a stack, with the line that each has reached. Returns their number.
int perch_module_name_calls(PerchModule *module, const PerchStack *stack, PerchSymbol *calls,
                            int room);
