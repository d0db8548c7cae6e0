// Two copies of a game that save at the same moment, so that neither has seen the other's change.
#include "platform/files.h"
#include "run/carry.h"
#include "run/descriptor.h"
#include "saves/save.h"
#include "support/check.h"
#include "support/scratch.h"

#include <string.h>

typedef struct Row {
    char name[8];
    int points;
} Row;

typedef struct State {
    Row rows[4];
    float times[3];
    bool medals[5];
    int coins, skin, stage, purse, best;
    int world[300][300];
} State;

static const PerchField CARRY[] = {
    {PERCH_FIELD_EACH(State, rows, name), .lasting = true},
    {PERCH_FIELD_EACH(State, rows, points), .lasting = true, .rank = PERCH_RANK_HIGHEST},
    {PERCH_FIELD(State, times), .lasting = true, .rank = PERCH_RANK_LOWEST},
    {PERCH_FIELD(State, medals), .lasting = true},
    {PERCH_FIELD(State, coins)},
    {PERCH_FIELD(State, skin)},
    {PERCH_FIELD(State, purse), .lasting = true},
    {PERCH_FIELD(State, best), .keep_highest = true},
    {PERCH_FIELD(State, stage), .progress = true},
    {PERCH_FIELD(State, world[299])},
};
static const PerchGame GAME = {"game", .state_size = sizeof(State), .carry = PERCH_TABLE(CARRY)};

typedef struct Copy {
    PerchStore store;
    PerchSave save;
    State state;
} Copy;

static Copy one, other, later;

static void start(Copy *copy) {
    perch_save_close(&copy->save);
    perch_store_close(&copy->store);
    copy->store = perch_store_open(&GAME, (PerchWarner){0});
    perch_save_open(&copy->save, &copy->store, &GAME, "");
    perch_save_resume(&copy->save, true, &copy->state);
}

static void save(Copy *copy) {
    perch_save_take(&copy->save, &(PerchRun){&GAME, .state = &copy->state});
    perch_save_sync(&copy->save);
}

static void start_both(const char *text) {
    scratch_write("perch/game/save.txt", text);
    start(&one);
    start(&other);
}

static void save_both(void) {
    save(&one);
    save(&other);
    start(&later);
}

TEST(a_ranked_table_keeps_the_new_rows_of_both) {
    start_both("format = 1\nrows[0].name = Old\nrows[0].points = 5\ntimes[0] = 30\n");
    one.state.rows[1] = other.state.rows[2] = one.state.rows[0];
    one.state.rows[0] = (Row){"Ann", 11};
    other.state.rows[0] = other.state.rows[1] = (Row){"Bob", 8};
    one.state.times[1] = 41;
    other.state.times[0] = 12.5f;
    other.state.times[1] = 30;
    save_both();
    const Row expected[] = {{"Ann", 11}, {"Bob", 8}, {"Bob", 8}, {"Old", 5}};
    assert_memory_equal(later.state.rows, expected, sizeof expected);
    assert_memory_equal(later.state.times, ((float[]){12.5f, 30, 41}), sizeof later.state.times);
    save_both();
    assert_memory_equal(later.state.rows, expected, sizeof expected);
}

TEST(values_that_only_one_has_changed_all_hold) {
    start_both("format = 1\nmedals[0] = true\n");
    one.state.medals[0] = false;
    one.state.medals[1] = other.state.medals[4] = true;
    one.state.coins = 3;
    other.state.skin = 2;
    other.state.world[299][299] = -9;
    save_both();
    assert_memory_equal(later.state.medals, ((bool[]){0, 1, 0, 0, 1}), sizeof later.state.medals);
    assert_true(later.state.coins == 3 && later.state.skin == 2);
    assert_int_equal(later.state.world[299][299], -9);
    assert_false(other.save.contested);
}

TEST(a_value_that_both_have_changed_waits_for_the_player) {
    start_both("format = 1\n");
    one.state.coins = 3;
    other.state.coins = 4;
    other.state.medals[2] = true;
    save_both();
    assert_true(other.save.contested && later.state.coins == 3 && later.state.medals[2]);
    perch_save_overrule(&other.save);
    start(&later);
    assert_true(!other.save.contested && later.state.coins == 4);
}

TEST(without_levels_a_new_game_clears_only_what_is_marked_as_progress) {
    start_both("format = 1\ncoins = 3\nstage = 2\n");
    assert_true(perch_save_has_progress(&one.save));
    perch_save_clear_progress(&one.save);
    start(&later);
    assert_true(!perch_save_has_progress(&later.save) && later.state.coins == 3);
}

TEST(a_new_game_that_knew_of_no_progress_does_not_replace_any) {
    start_both("format = 1\n");
    one.state.stage = 3;
    save(&one);
    perch_save_resume(&other.save, false, &other.state);
    other.state.stage++;
    save_both();
    assert_true(other.save.contested && later.state.stage == 3);
}

static void hear_from_save(Copy *copy) {
    PerchError error;
    perch_save_refresh(&copy->save);
    const char *from_save = perch_save_changes_of_others(&copy->save, &copy->state);
    assert_true(!from_save || perch_carry_read(GAME.carry, perch_span_of(from_save), PERCH_NOWHERE,
                                               &copy->state, &error));
}

TEST(a_row_that_is_not_saved_yet_is_not_mixed_with_another_copys) {
    start_both("format = 1\nrows[0].name = Ann\nrows[0].points = 10\n");
    one.state.rows[1] = other.state.rows[1] = one.state.rows[0];
    one.state.rows[0].points = 15;
    other.state.rows[0] = (Row){"Bob", 20};
    other.state.purse = 4;
    save(&other);
    hear_from_save(&one);
    assert_int_equal(one.state.purse, 4);
    save(&one);
    hear_from_save(&one);
    const Row expected[] = {{"Bob", 20}, {"Ann", 15}, {"Ann", 10}, {"", 0}};
    assert_memory_equal(one.state.rows, expected, sizeof expected);
}

TEST(a_lasting_value_that_both_have_changed_waits_for_the_player) {
    start_both("format = 1\n");
    one.state.purse = 100;
    other.state.purse = other.state.best = 5;
    other.state.rows[0] = (Row){"Bob", 8};
    save_both();
    assert_true(other.save.lasting_contested && later.state.purse == 100);
    assert_true(later.state.best == 5 && later.state.rows[0].points == 8);
    perch_save_overrule(&other.save);
    start(&later);
    assert_true(!other.save.lasting_contested && later.state.purse == 5);
}

TEST(what_the_file_loses_during_play_is_written_back) {
    start_both("format = 1\nbest = 50\npurse = 70\nstage = 2\n");
    scratch_write("perch/game/save.txt", "");
    hear_from_save(&one);
    start(&later);
    assert_true(one.state.purse == 70 && later.state.purse == 70 && later.state.stage == 2);
    assert_true(perch_file_remove("perch/game/save.txt"));
    hear_from_save(&one);
    save(&one);
    start(&later);
    assert_true(later.state.purse == 70 && later.state.stage == 2);
    scratch_write("perch/game/save.txt", "format = 1\nbest = 2\n");
    save(&one);
    start(&later);
    assert_int_equal(later.state.best, 50);
}

TEST(nothing_is_written_while_another_copy_holds_the_lock) {
    start_both("format = 1\ncoins = 1\n");
    PerchFile lock = perch_folder_lock("perch/game", 0);
    one.state.coins = 2;
    save(&one);
    assert_true(one.save.unwritten);
    assert_string_equal(scratch_read("perch/game/save.txt"), "format = 1\ncoins = 1\n");
    perch_folder_unlock(&lock);
    perch_save_sync(&one.save);
    start(&later);
    assert_int_equal(later.state.coins, 2);
}

TEST(a_string_keeps_its_terminator_unless_it_filled_its_array) {
    start_both("format = 1\nrows[0].name = Jonathan\nrows[0].points = 1\n");
    assert_string_equal(one.state.rows[0].name, "Jonatha");
    one.state.rows[0].name[7] = 'n';
    save_both();
    assert_memory_equal(later.state.rows[0].name, "Jonathan", 8);
}

static const char *fault_of(PerchField field, bool is_tunable) {
    static PerchError error;
    PerchGame game = {"game", .state_size = sizeof(State), .tuning_size = sizeof(State)};
    *(is_tunable ? &game.tunables : &game.carry) = (PerchFields){&field, 1};
    return perch_descriptor_check(&game, &error) ? "" : error.cause;
}

TEST(a_field_that_cannot_be_kept_is_named) {
    assert_string_equal(fault_of((PerchField){PERCH_FIELD(State, rows[0].points)}, false), "");
    assert_contains(fault_of((PerchField){PERCH_FIELD(State, rows[1 + 1].points)}, false),
                    "\"rows[1 + 1].points\"");
    assert_contains(fault_of((PerchField){PERCH_FIELD(State, world)}, false), "\"world\" takes");
    assert_contains(fault_of((PerchField){PERCH_FIELD(State, times)}, true), "\"times\" must be");
}

RUN_TESTS(IN_SCRATCH(a_ranked_table_keeps_the_new_rows_of_both),
          IN_SCRATCH(values_that_only_one_has_changed_all_hold),
          IN_SCRATCH(a_value_that_both_have_changed_waits_for_the_player),
          IN_SCRATCH(without_levels_a_new_game_clears_only_what_is_marked_as_progress),
          IN_SCRATCH(a_new_game_that_knew_of_no_progress_does_not_replace_any),
          IN_SCRATCH(a_row_that_is_not_saved_yet_is_not_mixed_with_another_copys),
          IN_SCRATCH(a_lasting_value_that_both_have_changed_waits_for_the_player),
          IN_SCRATCH(what_the_file_loses_during_play_is_written_back),
          IN_SCRATCH(nothing_is_written_while_another_copy_holds_the_lock),
          IN_SCRATCH(a_string_keeps_its_terminator_unless_it_filled_its_array),
          CASE(a_field_that_cannot_be_kept_is_named))
