#include "run/run.h"

#include <perch/level.h>

#include <assert.h>

static const PerchMachineState *state_of(const PerchContext *context, const PerchDossier *dossier) {
    return dossier && dossier->machine
               ? &context->game->machines.items[dossier->machine - 1].states[dossier->state]
               : NULL;
}

static void enter(PerchContext *context, PerchEntity entity, PerchDossier *dossier, int state) {
    assert(state >= 0 && state < context->game->machines.items[dossier->machine - 1].count &&
           "no such state in this machine");
    dossier->state = state;
    dossier->state_since = context->world.head->tick;
    if (state_of(context, dossier)->enter) {
        state_of(context, dossier)->enter(context, entity);
    }
}

void perch_machine_start(PerchContext *context, PerchEntity entity, int machine, int state) {
    assert(machine >= 0 && machine < context->game->machines.count &&
           "no such machine in .machines");
    PerchDossier *dossier = perch_dossier_of(perch_world(context), entity);
    if (dossier) {
        dossier->machine = machine + 1;
        enter(context, entity, dossier, state);
    }
}

void perch_machine_change(PerchContext *context, PerchEntity entity, int state) {
    PerchDossier *dossier = perch_dossier_of(perch_world(context), entity);
    const PerchMachineState *old = state_of(context, dossier);
    if (!old || dossier->state == state) {
        return;
    }
    const PerchMachine *machine = &context->game->machines.items[dossier->machine - 1];
    assert(state >= 0 && state < machine->count && "no such state in this machine");
    if (old->exit) {
        old->exit(context, entity);
    }
    if (!perch_dossier_of(&context->world, entity)) { // That has reset the world.
        return;
    }
    perch_emit(context,
               (PerchEvent){PERCH_EVENT_STATE_CHANGED, machine->states[state].name,
                            .box = perch_entity_box(&context->world, entity), .entity = entity});
    enter(context, entity, dossier, state);
}

static int next_with_machine(const PerchWorld *world, int index) {
    for (int end = world->head->end; index < end && !world->dossiers[index].machine;) {
        index++;
    }
    return index;
}

static void call_each(PerchContext *context, bool updating) {
    const PerchWorld *world = perch_world(context);
    for (int i = 0; (i = next_with_machine(world, i)) < world->head->end; i++) {
        const PerchMachineState *state = state_of(context, &world->dossiers[i]);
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

static const PerchDossier *with_machine(const PerchContext *context, PerchEntity entity) {
    const PerchDossier *dossier = context->level ? perch_dossier_of(&context->world, entity) : NULL;
    return dossier && dossier->machine ? dossier : NULL;
}

int perch_machine_state(const PerchContext *context, PerchEntity entity) {
    const PerchDossier *dossier = with_machine(context, entity);
    return dossier ? dossier->state : -1;
}

const char *perch_machine_state_name(const PerchContext *context, PerchEntity entity) {
    const PerchMachineState *state = state_of(context, with_machine(context, entity));
    return state ? state->name : "";
}

int perch_machine_ticks(const PerchContext *context, PerchEntity entity) {
    const PerchDossier *dossier = with_machine(context, entity);
    return dossier ? context->world.head->tick - dossier->state_since : 0;
}
