// State machines, and levels that are made in code.
#include "puppet.h"

#include <stdio.h>

enum { REST, ROAM, PASS };

static char calls[256];

static void note(PerchContext *context, PerchEntity entity, const char *call) {
    snprintf(calls + strlen(calls), sizeof calls - strlen(calls), "%d:%s.%s ",
             (int)(uint32_t)entity, perch_machine_state_name(context, entity), call);
}

static void enter(PerchContext *context, PerchEntity entity) {
    note(context, entity, "enter");
    if (perch_machine_state(context, entity) == PASS) {
        perch_machine_change(context, entity, REST);
    }
}

static void leave(PerchContext *context, PerchEntity entity) {
    note(context, entity, "exit");
}

// An entity's kind is the state that it asks for.
static void input(PerchContext *context, PerchEntity entity) {
    note(context, entity, "input");
    perch_machine_change(context, entity, perch_entity_kind(perch_world(context), entity));
}

static void update(PerchContext *context, PerchEntity entity) {
    note(context, entity, "update");
}

static void step(PerchContext *context) {
    calls[0] = '\0';
    perch_machines_input(context);
    perch_machines_update(context);
}

static const PerchMachineState STATES[] = {{"rest", enter, leave, input, update},
                                           {"roam", enter, NULL, NULL, update},
                                           {"pass", enter, leave}};
static const PerchMachine MACHINES[] = {PERCH_TABLE(STATES)};

static PerchEntity add_machine(int wish) {
    if (!run) {
        puppet.machines.items = MACHINES;
        puppet.machines.count = 1;
        puppet.step = step;
        start_puppet(" ", 0);
        advance(1);
    }
    PerchEntity entity = perch_entity_spawn(world, wish, (PerchVec2){0});
    perch_machine_start(run, entity, 0, REST);
    return entity;
}

TEST(all_inputs_come_before_all_updates_in_the_entities_order) {
    add_machine(REST);
    PerchEntity plain = perch_entity_spawn(world, 0, (PerchVec2){0});
    add_machine(REST);
    assert_string_equal(calls, "0:rest.enter 2:rest.enter ");
    advance(1);
    assert_string_equal(calls, "0:rest.input 2:rest.input 0:rest.update 2:rest.update ");
    assert_int_equal(perch_event_count(run), 0);
    perch_machine_change(run, plain, ROAM);
    assert_int_equal(perch_machine_state(run, plain), -1);
    assert_string_equal(perch_machine_state_name(run, plain), "");
}

TEST(a_change_exits_then_tells_then_enters) {
    PerchEntity entity = add_machine(ROAM);
    advance(1);
    assert_string_equal(calls, "0:rest.input 0:rest.exit 0:roam.enter 0:roam.update ");
    assert_int_equal(perch_event(run, 0)->type, PERCH_EVENT_STATE_CHANGED);
    assert_string_equal(perch_event(run, 0)->name, "roam");
    assert_true(perch_event(run, 0)->entity == entity);
    assert_int_equal(perch_machine_ticks(run, entity), 0);
    advance(3);
    assert_int_equal(perch_machine_ticks(run, entity), 3);
}

TEST(entering_a_state_can_change_it_again) {
    add_machine(PASS);
    advance(1);
    assert_string_equal(
        calls, "0:rest.input 0:rest.exit 0:pass.enter 0:pass.exit 0:rest.enter 0:rest.update ");
    assert_string_equal(perch_event(run, 0)->name, "pass");
    assert_string_equal(perch_event(run, 1)->name, "rest");
}

TEST(a_removed_entity_is_called_no_more) {
    PerchEntity entity = add_machine(REST);
    perch_entity_remove(world, entity);
    step(run);
    assert_string_equal(calls, "");
    advance(1);
    perch_machine_start(run, entity, 0, REST);
    assert_int_equal(perch_machine_state(run, entity), -1);
}

static PerchMap *make_map(PerchContext *context) {
    return perch_map_make(
        (PerchMapPlan){(int)perch_seed(context), (int)strlen(perch_level_name(context))});
}

static void ask_for_level(PerchContext *context) {
    if (perch_tick(context) == 1) {
        perch_emit_level(context, "the second");
    }
}

TEST(a_level_is_made_from_its_name_and_the_seed) {
    puppet.make_map = make_map;
    puppet.step = ask_for_level;
    start_puppet(NULL, 7);
    perch_entity_spawn(world, 1, (PerchVec2){0});
    assert_box(perch_world_map(world)->bounds, 0, 0, 7 * 16, 5 * 16);
    advance(2);
    assert_box(perch_world_map(world)->bounds, 0, 0, 7 * 16, 10 * 16);
    assert_false(perch_entity_next(world, 0));
}

RUN_TESTS(WITH_GAME(all_inputs_come_before_all_updates_in_the_entities_order),
          WITH_GAME(a_change_exits_then_tells_then_enters),
          WITH_GAME(entering_a_state_can_change_it_again),
          WITH_GAME(a_removed_entity_is_called_no_more),
          WITH_GAME(a_level_is_made_from_its_name_and_the_seed))
