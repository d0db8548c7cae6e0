// State machines, for any entity. The descriptor lists a game's machines; an entity keeps only the
// index of one and of its present state.
#ifndef PERCH_MACHINE_H
#define PERCH_MACHINE_H

#include <perch/context.h>
#include <perch/world.h>

// Each function may be NULL, and may change the state, except `exit`.
typedef struct PerchMachineState {
    const char *name;
    void (*enter)(PerchContext *context, PerchEntity entity);
    void (*exit)(PerchContext *context, PerchEntity entity);
    void (*input)(PerchContext *context, PerchEntity entity);  // Before the world moves.
    void (*update)(PerchContext *context, PerchEntity entity); // After it has.
} PerchMachineState;

// Fill one from an array: `PERCH_TABLE(PLAYER_STATES)`.
typedef struct PerchMachine {
    const PerchMachineState *states;
    int count;
} PerchMachine;

// Gives an entity one of the descriptor's `machines`, and enters its first state.
void perch_machine_start(PerchContext *context, PerchEntity entity, int machine, int state);
// Leaves the present state, emits PERCH_EVENT_STATE_CHANGED and enters another. Changing to the
// present one does nothing.
void perch_machine_change(PerchContext *context, PerchEntity entity, int state);
// Calls `input` for every entity that has a machine.
void perch_machines_input(PerchContext *context);
// Calls `update` for every entity that has a machine.
void perch_machines_update(PerchContext *context);

// The index of an entity's present state, or -1.
int perch_machine_state(const PerchContext *context, PerchEntity entity);
// The name of that state, or "".
const char *perch_machine_state_name(const PerchContext *context, PerchEntity entity);
// How many ticks ago it was entered: 0 in that tick.
int perch_machine_ticks(const PerchContext *context, PerchEntity entity);

#endif
