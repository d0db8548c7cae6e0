#include "support/check.h"

#include "run/descriptor.h"
#include "run/toy.h"

// What is wrong with a descriptor; "" if nothing is.
static const char *fault_of(PerchGame game) {
    static PerchError error;
    return perch_descriptor_check(&game, &error) ? "" : error.cause;
}

static const char *fault_of_action(PerchAction action) {
    PerchAction actions[] = {{"jump", "space"}, action};
    return fault_of((PerchGame){"game", .actions = PERCH_TABLE(actions)});
}

static const char *fault_of_tunable(PerchField field) {
    return fault_of((PerchGame){"game", .tuning_size = 8, .tunables = {&field, 1}});
}

static const char *fault_of_asset(PerchAsset asset) {
    PerchAsset assets[] = {{"hero.png"}, asset};
    return fault_of((PerchGame){"game", .assets = PERCH_TABLE(assets)});
}

TEST(a_game_needs_only_a_name_that_is_fit_for_a_folder) {
    assert_string_equal(fault_of(TOY), "");
    assert_string_equal(fault_of((PerchGame){"my-game_2"}), "");
    assert_contains(fault_of((PerchGame){0}), ".name");
    assert_contains(fault_of((PerchGame){"../game"}), ".name");
}

TEST(an_action_needs_a_name_that_a_replay_can_hold) {
    assert_string_equal(fault_of_action((PerchAction){"duck"}), "");
    assert_contains(fault_of_action((PerchAction){0}),
                    "entry 1 of .actions is missing or has no name; it follows jump");
    assert_contains(fault_of_action((PerchAction){"go left"}),
                    "action 1, \"go left\", needs a name");
    assert_contains(fault_of_action((PerchAction){"JUMP"}), "listed twice");
    assert_contains(fault_of_action((PerchAction){"End"}), "replays use that word");
}

TEST(a_misspelt_control_names_the_nearest) {
    PerchAxis axis = {"steer", "pad_lef_x"};
    assert_contains(fault_of_action((PerchAction){"duck", "s, donw"}), "nearest is \"down\"");
    assert_contains(fault_of((PerchGame){"game", .axes = {&axis, 1}}), "nearest is \"pad_left_x\"");
}

TEST(a_table_that_is_too_long_names_the_limit) {
    PerchAction actions[PERCH_MAX_ACTIONS + 1] = {0};
    assert_contains(fault_of((PerchGame){"game", .actions = PERCH_TABLE(actions)}), "limit is 32");
}

TEST(a_field_lies_in_its_struct_and_its_default_in_its_range) {
    PerchGame stateless = TOY;
    stateless.state_size = 0;
    assert_contains(fault_of(stateless), "\"health\" lies beyond .state_size");
    assert_string_equal(fault_of_tunable((PerchField){"pull", 4}), "");
    assert_contains(fault_of_tunable((PerchField){"pull", 8}), "beyond .tuning_size");
    assert_contains(fault_of_tunable((PerchField){"pull", .min = 1, .max = 2}),
                    "outside its range");
}

TEST(an_asset_has_a_kind_that_suits_its_role_and_a_size_that_suits_its_frames) {
    assert_string_equal(fault_of_asset((PerchAsset){"a.JPG", 12, 4, 3}), "");
    assert_contains(fault_of_asset((PerchAsset){0}),
                    "entry 1 of .assets is missing or has no name; it follows hero.png");
    assert_contains(fault_of_asset((PerchAsset){"a.gif"}), "asset 1");
    assert_contains(fault_of_asset((PerchAsset){"a.png", .role = PERCH_ROLE_MUSIC}), "its role");
    assert_contains(fault_of_asset((PerchAsset){"a.png", 12}), "both width and height");
    assert_contains(fault_of_asset((PerchAsset){"a.png", -4, -4}), "both width and height");
    assert_contains(fault_of_asset((PerchAsset){"a.png", 10, 4, 3}), "frames divide");
    assert_contains(fault_of_asset((PerchAsset){"a.png", 12, 4, 3, 3}), "rows and frames divide");
}

TEST(a_stand_in_is_another_asset_of_the_same_kind) {
    assert_string_equal(fault_of_asset((PerchAsset){"a.png", .stand_in = "hero.png"}), "");
    assert_contains(fault_of_asset((PerchAsset){"a.png", .stand_in = "her.png"}),
                    "stand-in of a.png");
    assert_contains(fault_of_asset((PerchAsset){"a.wav", .stand_in = "hero.png"}),
                    "stand-in of a.wav");
}

TEST(a_first_level_needs_a_source_of_maps) {
    assert_contains(fault_of((PerchGame){"game", .first_level = "a.tmx"}), "needs .maps");
}

TEST(a_view_or_tick_rate_beyond_the_limits_starts_no_run) {
    PerchError error;
    PerchSetup setup = {0};
    assert_null(perch_run_new(&(PerchGame){"game", .view_width = 1921}, &setup, &error));
    assert_contains(error.cause, "1921x180");
    assert_null(perch_run_new(&(PerchGame){"game", .tick_rate = 0.5f}, &setup, &error));
    assert_contains(error.cause, "tick_rate");
}

RUN_TESTS(CASE(a_game_needs_only_a_name_that_is_fit_for_a_folder),
          CASE(an_action_needs_a_name_that_a_replay_can_hold),
          CASE(a_misspelt_control_names_the_nearest),
          CASE(a_table_that_is_too_long_names_the_limit),
          CASE(a_field_lies_in_its_struct_and_its_default_in_its_range),
          CASE(an_asset_has_a_kind_that_suits_its_role_and_a_size_that_suits_its_frames),
          CASE(a_stand_in_is_another_asset_of_the_same_kind),
          CASE(a_first_level_needs_a_source_of_maps),
          CASE(a_view_or_tick_rate_beyond_the_limits_starts_no_run))
