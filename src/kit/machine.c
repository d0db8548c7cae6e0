#include "run/run.h"

#include <perch/level.h>

#include <assert.h>

static const PerchMachineState *state_of(const PerchContext *context,
                                         const PerchEntityData *details) {
    return details && details->machine
               ? &context->game->machines.items[details->machine - 1].states[details->state]
               : NULL;
}

static void enter(PerchContext *context, PerchEntity entity, PerchEntityData *details, int state) {
    assert(state >= 0 && state < context->game->machines.items[details->machine - 1].count &&
           "no such state in this machine");
    details->state = state;
    details->state_since = context->world.head->tick;
    if (state_of(context, details)->enter) {
        state_of(context, details)->enter(context, entity);
    }
}

void perch_machine_start(PerchContext *context, PerchEntity entity, int machine, int state) {
    assert(machine >= 0 && machine < context->game->machines.count &&
           "no such machine in .machines");
    PerchEntityData *details = perch_details_to_change(perch_world(context), entity);
    if (details) {
        perch_bits_add(context->world.machines, (uint32_t)entity);
        details->machine = machine + 1;
        enter(context, entity, details, state);
    }
}

void perch_machine_change(PerchContext *context, PerchEntity entity, int state) {
    PerchEntityData *details = perch_details_to_change(perch_world(context), entity);
    const PerchMachineState *old = state_of(context, details);
    if (!old || details->state == state) {
        return;
    }
    const PerchMachine *machine = &context->game->machines.items[details->machine - 1];
    assert(state >= 0 && state < machine->count && "no such state in this machine");
    if (old->exit) {
        old->exit(context, entity);
    }
    if (!perch_details_of(&context->world, entity)) { // That has reset the world.
        return;
    }
    perch_emit(context,
               (PerchEvent){PERCH_EVENT_STATE_CHANGED, machine->states[state].name,
                            .box = perch_entity_box(&context->world, entity), .entity = entity});
    enter(context, entity, details, state);
}

// A state's code may start another's machine, so the set is read anew for each.
static int next_with_machine(const PerchWorld *world, int least) {
    PerchBitWalk walk =
        perch_bits_walk(world->machines, perch_int_min(least, world->head->end), world->head->end);
    return perch_bits_next(&walk);
}

static void call_each(PerchContext *context, bool updating) {
    const PerchWorld *world = perch_world(context);
    for (int i = 0; (i = next_with_machine(world, i)) >= 0; i++) {
        const PerchMachineState *state = state_of(context, &world->details[i]);
        void (*call)(PerchContext *, PerchEntity) = updating ? state->update : state->input;
        if (call && world->movers[i].flags & PERCH_IS_IN_PLAY) {
            call(context, perch_handle_of(world, i));
        }
    }
}

void perch_machines_input(PerchContext *context) {
    call_each(context, false);
}

void perch_machines_update(PerchContext *context) {
    call_each(context, true);
}

static const PerchEntityData *with_machine(const PerchContext *context, PerchEntity entity) {
    const PerchEntityData *details =
        context->level ? perch_details_of(&context->world, entity) : NULL;
    return details && details->machine ? details : NULL;
}

int perch_machine_state(const PerchContext *context, PerchEntity entity) {
    const PerchEntityData *details = with_machine(context, entity);
    return details ? details->state : -1;
}

const char *perch_machine_state_name(const PerchContext *context, PerchEntity entity) {
    const PerchMachineState *state = state_of(context, with_machine(context, entity));
    return state ? state->name : "";
}

int perch_machine_ticks(const PerchContext *context, PerchEntity entity) {
    const PerchEntityData *details = with_machine(context, entity);
    perch_world_tell_time(&context->world);
    return details ? context->world.head->tick - details->state_since : 0;
}
