// Entities with a surface: platforms, pistons and crates.
#include "worlds.h"

static const unsigned SURFACES[] = {PERCH_SOLID, PERCH_ONE_WAY};

TEST(a_platform_carries_its_rider_every_way_whichever_came_first) {
    static const PerchVec2 WAYS[] = {{47, 0}, {0, -47}, {0, 470}, {-900, 33}, {1300, -1700}};
    for (int i = 0; i < 4 * COUNT(WAYS); i++) {
        open_letters(" ");
        PerchBox place = {10, -20, 12, 20};
        PerchEntity rider = i & 1 ? add_body(place, (PerchBody){0}) : 0;
        PerchEntity platform =
            add_platform((PerchBox){0, 0, 32, 4}, SURFACES[i / 2 % 2], (PerchVec2){0});
        rider = rider ? rider : add_body(place, (PerchBody){0});
        tick(1);
        launch(platform, WAYS[i / 4].x, WAYS[i / 4].y);
        for (int ticks = 0; ticks < 30; ticks++) {
            tick(1);
            PerchBox box = perch_entity_box(world, platform);
            assert_box(perch_entity_box(world, rider), box.x + 10, box.y - 20, 12, 20);
            assert_int_equal(contacts_of(rider), i & 2 ? ON_ONE_WAY : BELOW);
            assert_true(perch_body_carrier(world, rider) == platform);
        }
    }
}

TEST(a_solid_pushes_and_a_one_way_platform_only_lifts) {
    open_letters(" ");
    physics.gravity.y = 0;
    PerchEntity pushed = add_body((PerchBox){20, 0, 4, 4}, (PerchBody){0});
    PerchEntity passed = add_body((PerchBox){20, 50, 4, 4}, (PerchBody){0});
    PerchEntity lifted = add_body((PerchBox){200, 0, 4, 4}, (PerchBody){0});
    add_platform((PerchBox){0, 0, 1, 8}, PERCH_SOLID, (PerchVec2){6000, 0});
    add_platform((PerchBox){0, 50, 1, 8}, PERCH_ONE_WAY, (PerchVec2){6000, 0});
    add_platform((PerchBox){200, 20, 8, 1}, PERCH_ONE_WAY, (PerchVec2){0, -6000});
    tick(1);
    assert_near(left_of(pushed), 101, 0);
    assert_near(left_of(passed), 20, 0);
    assert_near(feet_of(lifted), -80, 0);
}

TEST(a_solid_waits_while_it_has_a_body_pinned) {
    open_letters("   #\n   #\n####\n");
    PerchEntity body = add_walker(20, 32);
    PerchEntity piston = add_platform((PerchBox){0, 0, 8, 32}, PERCH_SOLID, (PerchVec2){0});
    for (int i = 0; i < 30; i++) {
        walk(piston, 130);
    }
    assert_near(left_of(body), 36, 0);
    assert_near(left_of(piston), 28, 0);
    assert_int_equal(contacts_of(piston), RIGHT | SQUEEZED);
    assert_int_equal(contacts_of(body), BELOW | SQUEEZED);
    walk(piston, -60);
    assert_int_equal(contacts_of(piston) | contacts_of(body), BELOW);
}

TEST(riders_stay_on_a_lift_that_one_of_them_has_stopped) {
    open_letters(" #\n");
    PerchEntity lift = add_platform((PerchBox){0, 40, 32, 4}, PERCH_SOLID, (PerchVec2){0});
    PerchEntity clear = add_walker(0, 40);
    add_walker(18, 40);
    for (int i = 0; i < 20; i++) {
        launch(lift, 0, -90);
        tick(1);
        assert_near(feet_of(clear), feet_of(lift) - 4, 0);
        assert_int_equal(contacts_of(clear), BELOW);
    }
    assert_near(feet_of(clear), 36, 0);
}

TEST(a_wall_wipes_a_rider_off_and_a_roof_presses_it_through_a_one_way_lift) {
    open_letters("  #\n  #\n");
    add_platform((PerchBox){0, 40, 16, 4}, PERCH_ONE_WAY, (PerchVec2){60, 0});
    add_platform((PerchBox){32, 100, 16, 4}, PERCH_ONE_WAY, (PerchVec2){0, -120});
    PerchEntity wiped = add_body((PerchBox){2, 20, 12, 20}, (PerchBody){0});
    PerchEntity pressed = add_body((PerchBox){34, 80, 12, 20}, (PerchBody){0});
    tick(90);
    assert_near(left_of(wiped), 20, 0);
    assert_true(feet_of(wiped) > 200 && feet_of(pressed) > 200);
}

TEST(a_rider_drops_through_a_platform_that_is_sinking) {
    open_letters(" ");
    PerchEntity platform = add_platform((PerchBox){0, 0, 32, 4}, PERCH_ONE_WAY, (PerchVec2){0});
    PerchEntity rider = add_walker(0, 0);
    launch(platform, 0, 200);
    tick(3);
    perch_body_drop(world, rider);
    tick(20);
    assert_true(feet_of(rider) > feet_of(platform) + 20);
}

TEST(crates_stack_in_any_order_and_rest) {
    static const int ORDERS[][3] = {{0, 1, 2}, {2, 1, 0}, {1, 2, 0}};
    for (int order = 0; order < COUNT(ORDERS); order++) {
        PerchEntity crates[3];
        open_letters("\n\n\n\n\n#\n");
        for (int i = 0; i < 3; i++) {
            int level = ORDERS[order][i];
            crates[level] = add_crate((PerchBox){(float)level, (float)(50 - 20 * level), 10, 10});
        }
        tick(90);
        for (int level = 0; level < 3; level++) {
            assert_near(feet_of(crates[level]), 80 - 10 * level, 0);
            assert_int_equal(contacts_of(crates[level]), BELOW);
            assert_true(perch_body_carrier(world, crates[level]) ==
                        (level ? crates[level - 1] : 0));
        }
    }
}

TEST(a_lift_takes_a_whole_stack_up_across_and_down) {
    static const PerchVec2 WAYS[] = {{0, -70}, {70, 0}, {0, 300}, {-33, -33}};
    for (int i = 0; i < 4; i++) {
        open_letters(" ");
        PerchEntity top = add_body((PerchBox){2, -30, 4, 10}, (PerchBody){0});
        add_crate((PerchBox){1, -20, 10, 10});
        PerchEntity lift = add_platform((PerchBox){0, 0, 32, 4}, SURFACES[i % 2], (PerchVec2){0});
        perch_body_set(world, lift, (PerchBody){.weightless = true, .ghost = i / 2});
        add_crate((PerchBox){0, -10, 10, 10});
        tick(1);
        for (int ticks = 0; ticks < 10 * COUNT(WAYS); ticks++) {
            launch(lift, WAYS[ticks / 10].x, WAYS[ticks / 10].y);
            tick(1);
            assert_int_equal(contacts_of(lift), 0);
            assert_box(perch_entity_box(world, top), left_of(lift) + 2, feet_of(lift) - 34, 4, 10);
        }
    }
}

TEST(a_piston_pushes_a_row_of_crates_until_the_wall) {
    open_letters("      #\n#######\n");
    PerchEntity far = add_crate((PerchBox){40, 6, 10, 10});
    PerchEntity near = add_crate((PerchBox){20, 6, 10, 10});
    PerchEntity piston = add_platform((PerchBox){0, 8, 8, 8}, PERCH_SOLID, (PerchVec2){100, 0});
    tick(60);
    assert_near(left_of(far), 86, 0);
    assert_near(left_of(near), 76, 0);
    assert_near(left_of(piston), 68, 0);
}

TEST(a_stack_that_is_pushed_keeps_its_shape) {
    open_letters("\n\n#######\n");
    PerchEntity top = add_crate((PerchBox){20, 12, 10, 10});
    add_crate((PerchBox){20, 22, 10, 10});
    tick(1);
    add_platform((PerchBox){12, 0, 8, 32}, PERCH_SOLID, (PerchVec2){180, 0});
    tick(5);
    assert_box(perch_entity_box(world, top), 35, 12, 10, 10);
}

TEST(a_crate_stops_at_solids_that_do_not_fall_and_at_the_map) {
    open_letters("#\n########\n");
    PerchEntity post =
        add_collider((PerchBox){100, 0, 4, 16}, (PerchCollider){.surface = PERCH_SOLID});
    PerchEntity crate = add_crate((PerchBox){50, 6, 10, 10});
    perch_body_set(world, post, (PerchBody){.weightless = true});
    walk(crate, 6000);
    assert_near(left_of(crate), 90, 0);
    assert_int_equal(contacts_of(crate), BELOW | RIGHT);
    walk(crate, -6000);
    assert_near(left_of(crate), 16, 0);
    assert_near(left_of(post), 100, 0);
}

TEST(a_crate_that_presses_its_own_carrier_down_is_not_carried_as_well) {
    open_letters(" ");
    PerchEntity raft =
        add_collider((PerchBox){0, 0, 32, 4}, (PerchCollider){.surface = PERCH_ONE_WAY});
    perch_body_set(world, raft, (PerchBody){.weightless = true});
    PerchEntity crate = add_crate((PerchBox){0, -10, 10, 10});
    PerchEntity rider = add_walker(0, -10);
    perch_body_drop(world, crate);
    launch(crate, 0, 120);
    tick(1);
    assert_true(feet_of(crate) > 2);
    assert_near(feet_of(rider), feet_of(crate) - 10, 1e-3);
    assert_near(feet_of(raft), feet_of(crate) + 4, 1e-3);
}

TEST(shifting_a_platform_takes_its_rider_along) {
    open_letters(" ");
    PerchEntity platform =
        add_collider((PerchBox){0, 0, 32, 4}, (PerchCollider){.surface = PERCH_SOLID});
    PerchEntity rider = add_walker(5, 0);
    perch_body_shift(world, platform, (PerchVec2){100, 50});
    assert_box(perch_entity_box(world, rider), 105, 30, 12, 20);
}

TEST(a_carrier_that_is_gone_or_off_carries_nobody) {
    open_letters(" ");
    PerchEntity platform = add_platform((PerchBox){0, 0, 32, 4}, PERCH_SOLID, (PerchVec2){0});
    PerchEntity rider = add_walker(0, 0);
    perch_entity_remove(world, platform);
    assert_false(perch_body_carrier(world, rider));
    perch_world_begin_tick(world);
    platform = add_platform((PerchBox){0, 0, 32, 4}, PERCH_SOLID, (PerchVec2){0}); // In its slot.
    assert_false(perch_body_carrier(world, rider));
    tick(1);
    perch_collider_switch(world, platform, false);
    assert_false(perch_body_carrier(world, rider));
    tick(9);
    perch_collider_switch(world, platform, true);
    assert_false(perch_body_carrier(world, rider));
    assert_true(feet_of(rider) > 9);
}

TEST(a_stack_too_tall_to_lift_stops_the_lift) {
    plan.spawn_room = 100;
    open_letters(" ");
    PerchEntity lift = add_platform((PerchBox){0, 0, 8, 4}, PERCH_SOLID, (PerchVec2){0, -60});
    for (int i = 1; i < 100; i++) {
        add_crate((PerchBox){0, (float)(-4 * i), 8, 4});
    }
    tick(1);
    assert_near(feet_of(lift), 4, 0);
    assert_true(contacts_of(lift) & SQUEEZED);
}

RUN_TESTS(WITH_WORLD(a_platform_carries_its_rider_every_way_whichever_came_first),
          WITH_WORLD(a_solid_pushes_and_a_one_way_platform_only_lifts),
          WITH_WORLD(a_solid_waits_while_it_has_a_body_pinned),
          WITH_WORLD(riders_stay_on_a_lift_that_one_of_them_has_stopped),
          WITH_WORLD(a_wall_wipes_a_rider_off_and_a_roof_presses_it_through_a_one_way_lift),
          WITH_WORLD(a_rider_drops_through_a_platform_that_is_sinking),
          WITH_WORLD(crates_stack_in_any_order_and_rest),
          WITH_WORLD(a_lift_takes_a_whole_stack_up_across_and_down),
          WITH_WORLD(a_piston_pushes_a_row_of_crates_until_the_wall),
          WITH_WORLD(a_stack_that_is_pushed_keeps_its_shape),
          WITH_WORLD(a_crate_stops_at_solids_that_do_not_fall_and_at_the_map),
          WITH_WORLD(a_crate_that_presses_its_own_carrier_down_is_not_carried_as_well),
          WITH_WORLD(shifting_a_platform_takes_its_rider_along),
          WITH_WORLD(a_carrier_that_is_gone_or_off_carries_nobody),
          WITH_WORLD(a_stack_too_tall_to_lift_stops_the_lift))
