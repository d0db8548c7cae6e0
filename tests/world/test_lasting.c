// Changes to a level that last when it is left and entered again.
#include "puppet.h"

typedef struct Keep {
    int before;
    PerchLevelChange changes[3];
} Keep;

static const PerchField CARRY[] = {{PERCH_FIELD(Keep, changes), .holds_level_changes = true}};

static int kind_of(const PerchObject *object) {
    return 1;
}

static void begin(void) {
    puppet.state_size = sizeof(Keep);
    puppet.carry = (PerchFields)PERCH_TABLE(CARRY);
    puppet.world.kind_of = kind_of;
    puppet.world.cell_room = 4;
    start_puppet(TMX("width='2' height='1'",
                     TILES("") LAYER("id='4' width='2' height='1'", "", "1,1")
                         OBJECTS("<object id='7' name='door'/><object id='3' name='chest'/>"
                                 "<object id='7' name='copy'/>")),
                 0);
}

static void go_to(const char *level) {
    run->next_level = level;
    advance(1);
}

static PerchEntity named(const char *name) {
    return perch_entity_named(world, name);
}

static const PerchLayer *ground(void) {
    return perch_world_map(world)->layers;
}

static void assert_changed(bool is_changed) {
    assert_int_equal(!named("door"), is_changed);
    assert_true(named("copy"));
    assert_int_equal(perch_entity_recall(world, named("chest")), is_changed ? -9 : 0);
    assert_int_equal(perch_world_cell(world, ground(), 1, 0), is_changed ? 5 : 1);
}

static void change_all(void) {
    assert_true(perch_entity_remove_for_good(world, named("door")));
    assert_true(perch_entity_remember(world, named("chest"), -9));
    assert_true(perch_world_set_cell_for_good(world, ground(), 1, 0, 5));
}

TEST(changes_hold_for_their_own_level_through_visits_and_resets) {
    begin();
    change_all();
    go_to("second");
    assert_changed(false);
    go_to("first");
    assert_changed(true);
    perch_world_reset(world);
    assert_changed(true);
}

TEST(a_full_table_is_reported_and_undoing_a_change_makes_room) {
    begin();
    change_all();
    assert_false(perch_entity_remember(world, perch_entity_spawn(world, 1, (PerchVec2){0}), 1));
    assert_int_equal(world->lacked & PERCH_LACKED_CHANGES, 0);
    assert_false(perch_world_set_cell_for_good(world, ground(), 0, 0, 0));
    assert_true(world->lacked & PERCH_LACKED_CHANGES);
    assert_true(perch_world_set_cell_for_good(world, ground(), 1, 0, 1));
    assert_true(perch_world_set_cell_for_good(world, ground(), 0, 0, 0));
}

// Saves hold these numbers.
TEST(a_change_keeps_its_numbers_and_follows_a_level_that_is_renamed) {
    static const PerchRename RENAMED[] = {{"first", "middle"}, {"middle", "second"}};
    puppet.renamed.items = RENAMED;
    puppet.renamed.count = 2;
    begin();
    perch_entity_remove_for_good(world, named("door"));
    uint32_t level = perch_hash_text(PERCH_HASH_START, "first") | 1;
    assert_memory_equal(((const Keep *)run->state)->changes, ((PerchLevelChange){level, 1, 7}),
                        sizeof(PerchLevelChange));
    go_to("second");
    assert_false(named("door"));
}

RUN_TESTS(WITH_GAME(changes_hold_for_their_own_level_through_visits_and_resets),
          WITH_GAME(a_full_table_is_reported_and_undoing_a_change_makes_room),
          WITH_GAME(a_change_keeps_its_numbers_and_follows_a_level_that_is_renamed))
