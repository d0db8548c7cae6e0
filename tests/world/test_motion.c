// Bodies among tiles. The first seven tests hold faults that have been reported of other engines.
#include "worlds.h"

#include <math.h>

static const float SPEEDS[] = {7, 50, 180, 499, 1500, 4000};

// A ledge 4 by 2 pixels, at (1, 3) in its tile, stops a falling body where its art is.
TEST(collision_shapes_follow_the_art_in_all_eight_flips) {
    static const PerchBox PLACES[] = {{1, 3, 4, 2},  {3, 1, 2, 4},  {1, 11, 4, 2},  {3, 11, 2, 4},
                                      {11, 3, 4, 2}, {11, 1, 2, 4}, {11, 11, 4, 2}, {11, 11, 2, 4}};
    open_tmx(TMX("width='1' height='1'",
                 TILES(TILE(0, OBJECTS("<object x='1' y='3' width='4' height='2'/>")))
                     LAYER("", "", "1")));
    for (uint32_t flips = 0; flips < 8; flips++) {
        PerchHit hit;
        PerchBox place = PLACES[flips];
        perch_world_set_cell(world, first_layer(), 0, 0, 1 | flips << 29);
        assert_true(perch_world_find(world, (PerchBox){-16, -16, 48, 48}, PERCH_SOLID, &hit));
        assert_box(hit.box, place.x, place.y, place.width, place.height);
        PerchEntity body = add_body((PerchBox){place.x, -9, 1, 1}, (PerchBody){0});
        tick(30);
        assert_near(feet_of(body), place.y, 0);
    }
}

TEST(a_body_slides_along_joined_tiles_as_along_one_box) {
    open_letters("  #\n  #\n  #\n  #\n  #\n  #\n  #\n  #\n");
    for (int lift = 0; lift <= 350; lift += 350) {
        PerchEntity free = add_body((PerchBox){-99, 70, 12, 16}, (PerchBody){0});
        PerchEntity pressing = add_body((PerchBox){20, 70, 12, 16}, (PerchBody){0});
        launch(free, 0, (float)-lift);
        launch(pressing, 0, (float)-lift);
        for (int i = 0; i < 18; i++) {
            walk(pressing, 180);
            assert_int_equal(contacts_of(pressing), RIGHT);
            assert_near(feet_of(pressing), feet_of(free), 0);
        }
    }
    open_letters("\n\n####-#-X######\n");
    PerchEntity walker = add_walker(0, 32);
    for (int i = 1; i < 200; i++) {
        walk(walker, 60);
        assert_int_equal(contacts_of(walker) & (LEFT | RIGHT | BELOW), BELOW);
        assert_near(left_of(walker), i, 0);
    }
}

TEST(a_one_way_floor_holds_only_feet_that_were_above_it) {
    open_letters("\n\n--\n");
    PerchEntity level = add_body((PerchBox){0, 12, 12, 20}, (PerchBody){0});
    PerchEntity under = add_body((PerchBox){0, 12.001f, 12, 20}, (PerchBody){0});
    PerchEntity jumper = add_body((PerchBox){0, 60, 12, 20}, (PerchBody){0});
    PerchEntity short_jumper = add_body((PerchBox){0, 73, 12, 20}, (PerchBody){0});
    launch(jumper, 0, -350);
    launch(short_jumper, 0, -350);
    tick(60);
    assert_int_equal(contacts_of(level), ON_ONE_WAY);
    assert_near(feet_of(jumper), 32, 0);
    assert_true(feet_of(under) > 99 && feet_of(short_jumper) > 99);
}

// Walks one way over the whole map, and never leaves the ground or loses speed.
static void cross(const char *rows, float feet, float step) {
    for (int i = 0; i < 2 * COUNT(SPEEDS); i++) {
        open_letters(rows);
        float speed = SPEEDS[i / 2] * (i % 2 ? -1.0f : 1);
        float end = perch_world_map(world)->bounds.width - 12;
        PerchEntity walker = add_walker(i % 2 ? end : 0, feet);
        perch_body_set(world, walker, (PerchBody){.step_height = step});
        for (int ticks = (int)(end * 60 / fabsf(speed)); ticks; ticks--) {
            float before = left_of(walker);
            walk(walker, speed);
            assert_int_equal(contacts_of(walker) & (LEFT | RIGHT | BELOW | ABOVE), BELOW);
            assert_near(left_of(walker) - before, speed / 60, 1e-3);
            assert_near(perch_body_velocity(world, walker).x, speed, 0);
        }
    }
}

TEST(the_ground_holds_from_a_slope_onto_a_one_way_floor) {
    cross("\n\n  /--`  r--l  ab-cd  \n###--###--####-######\n", 48, 0);
    cross("\n\n   r-l   \n  r   l  \n--     --\n", 64, 0);
}

TEST(a_walker_keeps_to_the_ground_downhill_and_can_always_jump) {
    const char *hill = "\n\n   /`   \n  /##`  \n /####` \n########\n";
    cross(hill, 80, 0);
    for (int ticks = 1; ticks < 16; ticks++) {
        open_letters(hill);
        PerchEntity walker = add_walker(64, 32);
        for (int i = 0; i < ticks; i++) {
            walk(walker, 180);
        }
        float feet = feet_of(walker);
        launch(walker, 180, -350);
        tick(1);
        assert_int_equal(contacts_of(walker), 0);
        assert_near(feet - feet_of(walker), (350 - 980.0 / 60) / 60, 1e-3);
    }
}

TEST(a_wall_blocks_a_body_that_is_on_a_slope) {
    for (int i = 0; i < 2 * COUNT(SPEEDS); i++) {
        open_letters("#    #\n#    #\n#`  /#\n######\n");
        PerchEntity walker = add_walker(40, 48);
        for (int ticks = 0; ticks < 300; ticks++) {
            walk(walker, SPEEDS[i / 2] * (i % 2 ? -1.0f : 1));
        }
        assert_box(perch_entity_box(world, walker), i % 2 ? 16 : 68, 12, 12, 20);
        assert_int_equal(contacts_of(walker), ON_SLOPE | (i % 2 ? LEFT : RIGHT));
    }
}

TEST(going_from_one_slope_to_the_next_is_no_wall) {
    const char *rows = "\n\n    ab#`       \n   /####cd     \n ab#######`/`  \n###############\n";
    cross(rows, 80, 0);
    cross(rows, 80, 5);
}

TEST(a_walker_keeps_its_speed_under_a_low_roof_that_slopes_too) {
    const uint32_t roof = 6 | PERCH_FLIP_X | PERCH_FLIP_Y;
    const uint32_t cells[] = {1, 1, 1, roof, 6, 1, 1, roof, 6, 1, 1, roof, 6, 1, 1};
    PerchMapPlan map = plan_of_letters(NULL);
    map.width = 5;
    map.height = 3;
    map.cells = cells;
    open_map(perch_map_make(map));
    PerchEntity walker = add_body((PerchBox){33, 32, 7, 8}, (PerchBody){0});
    for (int i = 1; i <= 10; i++) {
        walk(walker, 180);
        assert_int_equal(contacts_of(walker), ON_SLOPE);
        assert_near(left_of(walker), 33 + 3 * i, 0);
    }
}

TEST(a_slope_does_not_lift_a_body_over_a_kerb_before_it) {
    for (int i = 1; i < COUNT(SPEEDS); i++) {
        open_tmx(TMX("width='3' height='2'",
                     TILES(TILE(0, HAS(ON("solid"))) TILE(1, HAS(SAYS("slope", "0_1"))))
                         LAYER("", "", "0,0,2,1,1,1")
                             OBJECTS("<object x='31' y='13' width='1' height='3'/>")));
        PerchEntity walker = add_walker(10, 16);
        for (int ticks = 0; ticks < 20; ticks++) {
            walk(walker, SPEEDS[i]);
        }
        assert_near(left_of(walker), 19, 0);
    }
}

TEST(a_held_jump_rises_59_6_pixels_and_lands_after_42_ticks) {
    open_letters("\n\n#\n");
    PerchEntity walker = add_walker(0, 32);
    float highest = 32;
    int ticks = 0;
    launch(walker, 0, -350);
    do {
        tick(1);
        highest = perch_min(highest, feet_of(walker));
    } while (++ticks < 99 && !contacts_of(walker));
    assert_near(32 - highest, 59.6, 0.05);
    assert_int_equal(ticks, 42);
}

TEST(a_contact_stops_only_the_speed_that_ran_into_it) {
    static const struct {
        float x, y;
        unsigned contacts;
    } THROWS[] = {{900, 6, RIGHT},  {-900, 6, LEFT},           {6, 900, BELOW},
                  {6, -900, ABOVE}, {900, 900, RIGHT | BELOW}, {6, 6, 0}};
    open_letters("###\n# #\n###\n");
    for (int i = 0; i < COUNT(THROWS); i++) {
        PerchEntity body = add_body((PerchBox){22, 22, 4, 4}, (PerchBody){.weightless = true});
        launch(body, THROWS[i].x, THROWS[i].y);
        tick(1);
        assert_int_equal(contacts_of(body), THROWS[i].contacts);
        assert_near(perch_body_velocity(world, body).x, THROWS[i].x == 6 ? 6 : 0, 0);
        assert_near(perch_body_velocity(world, body).y, THROWS[i].y == 6 ? 6 : 0, 0);
        assert_box(perch_entity_box_before(world, body), 22, 22, 4, 4);
    }
}

TEST(forces_add_to_gravity_and_limits_hold_on_each_axis) {
    open_letters(" ");
    physics = (PerchPhysics){{60, 600}, 100};
    PerchBox box = {0, 0, 4, 4};
    PerchEntity plain = add_body(box, (PerchBody){0});
    PerchEntity heavy = add_body(box, (PerchBody){.weightless = true, .mass = 4});
    PerchEntity rocket =
        add_body(box, (PerchBody){.acceleration = {-120, -1200}, .speed_limit = 150});
    PerchEntity fixed = add_collider(box, (PerchCollider){0});
    perch_body_push(world, plain, (PerchVec2){120, 0});
    perch_body_push(world, heavy, (PerchVec2){480, -240});
    tick(20);
    assert_near(perch_body_velocity(world, plain).x, 22, 1e-4);
    assert_near(perch_body_velocity(world, plain).y, 100, 0);
    assert_near(perch_body_velocity(world, heavy).x, 2, 1e-4);
    assert_near(perch_body_velocity(world, heavy).y, -1, 1e-4);
    assert_near(perch_body_velocity(world, rocket).x, -20, 1e-4);
    assert_near(perch_body_velocity(world, rocket).y, -150, 0);
    assert_box(perch_entity_box(world, fixed), 0, 0, 4, 4);
}

TEST(a_ladder_holds_at_its_top_only_and_not_a_climber) {
    open_letters("\n\nH\nH\nH\n#\n");
    PerchEntity on_top = add_walker(2, 32);
    PerchEntity halfway = add_walker(2, 48);
    tick(30);
    assert_int_equal(contacts_of(on_top), ON_ONE_WAY);
    assert_near(feet_of(halfway), 80, 0);
    perch_body_set(world, on_top, (PerchBody){.climbing = true});
    launch(on_top, 0, 60);
    tick(10);
    assert_near(feet_of(on_top), 42, 0);
    tick(60);
    assert_near(feet_of(on_top), 80, 0);
}

TEST(dropping_goes_through_one_floor_and_not_through_a_solid) {
    open_letters("\n\n-#\n- \n##\n");
    PerchEntity dropper = add_walker(0, 32);
    PerchEntity straddler = add_walker(10, 32);
    assert_int_equal(contacts_of(straddler), BELOW);
    perch_body_drop(world, dropper);
    perch_body_drop(world, straddler);
    tick(40);
    assert_near(feet_of(dropper), 48, 0);
    assert_near(feet_of(straddler), 32, 0);
}

TEST(a_walker_can_drop_through_a_one_way_slope_on_its_way_down) {
    open_letters("\n\nl\n l\n  l\n   l\n");
    PerchEntity walker = add_walker(0, 32);
    walk(walker, 120);
    walk(walker, 120);
    assert_int_equal(contacts_of(walker), ON_SLOPE | ON_ONE_WAY);
    perch_body_drop(world, walker);
    for (int i = 0; i < 20; i++) {
        walk(walker, 120);
        assert_int_equal(contacts_of(walker), 0);
    }
}

TEST(a_hazard_is_felt_at_any_speed_but_not_from_beside_it) {
    open_tmx(TMX(
        "width='20' height='1'",
        OBJECTS("<object x='100' y='0' width='0.5' height='4'>" HAS(ON("hazard")) "</object>")));
    for (int i = 1; i < COUNT(SPEEDS); i++) {
        PerchEntity through = add_body((PerchBox){60, 1, 1, 1}, (PerchBody){.weightless = true});
        PerchEntity past = add_body((PerchBox){60, 4, 1, 1}, (PerchBody){.weightless = true});
        unsigned felt = 0;
        launch(through, SPEEDS[i], 0);
        launch(past, SPEEDS[i], 0);
        while (left_of(through) < 110) {
            tick(1);
            felt |= contacts_of(through);
            assert_int_equal(contacts_of(past), 0);
        }
        assert_int_equal(felt, HAZARD);
    }
}

TEST(a_solid_hazard_is_felt_by_touch_but_not_at_a_corner) {
    open_letters("\n    X\n#X###\n");
    PerchEntity beside = add_walker(4, 32);
    PerchEntity upon = add_walker(5, 32);
    PerchEntity against = add_walker(52, 32);
    assert_int_equal(contacts_of(beside), BELOW);
    assert_int_equal(contacts_of(upon), BELOW | HAZARD);
    assert_int_equal(contacts_of(against), BELOW | HAZARD);
}

TEST(a_head_slips_round_a_corner_within_reach_and_never_backward) {
    static const struct {
        float x, speed, end;
    } JUMPS[] = {{12, 0, 16}, {11.5f, 0, 11.5f}, {24, 0, 20}, {14, -60, 13}};
    open_letters("# #\n");
    for (int i = 0; i < COUNT(JUMPS); i++) {
        PerchEntity body =
            add_body((PerchBox){JUMPS[i].x, 17, 12, 20}, (PerchBody){.corner_correction = 4});
        launch(body, JUMPS[i].speed, -350);
        tick(1);
        assert_near(left_of(body), JUMPS[i].end, 0);
        assert_int_equal(contacts_of(body), i % 2 ? ABOVE : 0);
    }
}

TEST(a_walker_takes_a_ledge_up_to_its_step_height_both_ways) {
    open_tmx(TMX("width='9' height='4'",
                 OBJECTS("<object y='40' width='144' height='9'/><object x='30' y='36' width='30' "
                         "height='4'/><object x='100' y='35.5' width='9' height='4.5'/>")));
    PerchEntity plain = add_walker(0, 40);
    PerchEntity stepper = add_walker(0, 40);
    perch_body_set(world, stepper, (PerchBody){.step_height = 4});
    launch(plain, 120, 0);
    for (int i = 0; i < 60; i++) {
        walk(stepper, 120);
        assert_int_equal(contacts_of(stepper), i < 44 ? BELOW : BELOW | RIGHT);
    }
    assert_near(left_of(plain), 18, 0);
    assert_near(left_of(stepper), 88, 0);
}

TEST(a_body_that_stops_ends_where_its_line_strikes) {
    open_letters("    #\n    #\n /  #\n#####\n");
    PerchBody shot = {.weightless = true, .stops = true};
    PerchEntity at_wall = add_body((PerchBox){61, 4, 2, 2}, shot);
    PerchEntity at_floor = add_body((PerchBox){40, 45, 2, 2}, shot);
    PerchEntity at_slope = add_body((PerchBox){13, 38, 2, 2}, shot);
    launch(at_wall, 540, 540);
    launch(at_floor, 540, 540);
    launch(at_slope, 1200, 0);
    tick(1);
    assert_int_equal(contacts_of(at_wall), RIGHT);
    assert_near(feet_of(at_wall), 7, 0.3);
    assert_int_equal(contacts_of(at_floor), BELOW);
    assert_near(left_of(at_floor), 41, 0.3);
    assert_int_equal(contacts_of(at_slope), RIGHT);
    assert_box(perch_entity_box(world, at_slope), 22, 38, 2, 2);
}

TEST(only_the_edges_that_are_named_are_walls) {
    open_letters("/  \n#  \n");
    physics.walls = RIGHT | BELOW;
    PerchEntity right = add_body((PerchBox){20, 0, 4, 4}, (PerchBody){0});
    PerchEntity left = add_body((PerchBox){20, -50, 4, 4}, (PerchBody){0});
    PerchEntity outside = add_body((PerchBox){80, 28, 4, 4}, (PerchBody){0});
    launch(right, 600, 0);
    launch(left, -600, 0);
    launch(outside, -60, 0);
    tick(50);
    assert_box(perch_entity_box(world, right), 44, 28, 4, 4);
    assert_int_equal(contacts_of(right), BELOW);
    assert_near(left_of(left), -480, 0);
    assert_near(left_of(outside), 30, 0);
}

TEST(ghosts_and_bodies_without_a_collider_fall_through_the_map) {
    open_letters("\n#\n");
    PerchEntity ghost = add_body((PerchBox){0, 0, 4, 4}, (PerchBody){.ghost = true});
    PerchEntity off = add_body((PerchBox){0, 0, 4, 4}, (PerchBody){0});
    PerchEntity point = add_body((PerchBox){4, 4}, (PerchBody){0});
    PerchEntity buried = add_body((PerchBox){0, 20, 4, 4}, (PerchBody){0});
    perch_collider_switch(world, off, false);
    tick(30);
    assert_true(feet_of(ghost) > 99 && feet_of(buried) > 99);
    assert_near(feet_of(off), feet_of(ghost), 0);
    assert_near(feet_of(point), feet_of(ghost), 0);
}

TEST(a_shift_goes_as_far_as_it_can_however_long) {
    PerchMapPlan map = plan_of_letters(NULL);
    static uint32_t cells[200 * 200];
    for (int i = 0; i < COUNT(cells); i++) {
        cells[i] = i / 200 != 100 || i % 200 == 190;
    }
    map.width = map.height = 200;
    map.cells = cells;
    open_map(perch_map_make(map));
    PerchEntity body = add_body((PerchBox){0, 1600, 4, 4}, (PerchBody){0});
    PerchVec2 moved = perch_body_shift(world, body, (PerchVec2){INFINITY, 1e9f});
    assert_near(moved.x, 3036, 0);
    assert_near(moved.y, 12, 0);
    perch_entity_set_position(world, body, (PerchVec2){1000, 1570});
    assert_true(perch_body_unstick(world, body, INFINITY));
    assert_box(perch_entity_box(world, body), 1000, 1600, 4, 4);
}

TEST(unsticking_takes_the_shortest_way_that_stays_in_the_map) {
    open_letters("\n#  #\n####\n");
    PerchEntity in_wall = add_body((PerchBox){13, 22, 4, 4}, (PerchBody){0});
    PerchEntity in_floor = add_body((PerchBox){30, 43, 4, 4}, (PerchBody){0});
    assert_false(perch_body_unstick(world, in_wall, 2.5f));
    assert_near(left_of(in_wall), 13, 0);
    assert_true(perch_body_unstick(world, in_wall, 3));
    assert_true(perch_body_unstick(world, in_wall, 0));
    assert_box(perch_entity_box(world, in_wall), 16, 22, 4, 4);
    assert_true(perch_body_unstick(world, in_floor, 64));
    assert_near(feet_of(in_floor), 32, 0);
}

TEST(a_floor_farther_off_makes_no_tunnel_however_far_the_tiles_reach) {
    plan.cell_room = 1;
    physics.gravity = (PerchVec2){0};
    for (int is_changed = 0; is_changed < 2; is_changed++) {
        open_tmx(TMX("width='6' height='4'",
                     TILES(TILE(0, HAS(ON("solid")))
                               TILE(1, OBJECTS("<object x='0' y='0' width='32' height='16'/>")))
                         LAYER("", "", "0,0,0,0,0,0, 0,0,0,1,0,0, 0,0,0,0,0,0, 0,0,0,0,1,0")));
        perch_world_set_cell(world, first_layer(), 1, 1, (uint32_t)is_changed);
        PerchEntity body = add_body((PerchBox){36, 31, 12, 16}, (PerchBody){.fits = true});
        launch(body, 60, 180);
        tick(1);
        assert_near(feet_of(body), 50, 0.001);
    }
}

RUN_TESTS(WITH_WORLD(a_floor_farther_off_makes_no_tunnel_however_far_the_tiles_reach),
          WITH_WORLD(collision_shapes_follow_the_art_in_all_eight_flips),
          WITH_WORLD(a_body_slides_along_joined_tiles_as_along_one_box),
          WITH_WORLD(a_one_way_floor_holds_only_feet_that_were_above_it),
          WITH_WORLD(the_ground_holds_from_a_slope_onto_a_one_way_floor),
          WITH_WORLD(a_walker_keeps_to_the_ground_downhill_and_can_always_jump),
          WITH_WORLD(a_wall_blocks_a_body_that_is_on_a_slope),
          WITH_WORLD(going_from_one_slope_to_the_next_is_no_wall),
          WITH_WORLD(a_walker_keeps_its_speed_under_a_low_roof_that_slopes_too),
          WITH_WORLD(a_slope_does_not_lift_a_body_over_a_kerb_before_it),
          WITH_WORLD(a_held_jump_rises_59_6_pixels_and_lands_after_42_ticks),
          WITH_WORLD(a_contact_stops_only_the_speed_that_ran_into_it),
          WITH_WORLD(forces_add_to_gravity_and_limits_hold_on_each_axis),
          WITH_WORLD(a_ladder_holds_at_its_top_only_and_not_a_climber),
          WITH_WORLD(dropping_goes_through_one_floor_and_not_through_a_solid),
          WITH_WORLD(a_walker_can_drop_through_a_one_way_slope_on_its_way_down),
          WITH_WORLD(a_hazard_is_felt_at_any_speed_but_not_from_beside_it),
          WITH_WORLD(a_solid_hazard_is_felt_by_touch_but_not_at_a_corner),
          WITH_WORLD(a_head_slips_round_a_corner_within_reach_and_never_backward),
          WITH_WORLD(a_walker_takes_a_ledge_up_to_its_step_height_both_ways),
          WITH_WORLD(a_body_that_stops_ends_where_its_line_strikes),
          WITH_WORLD(only_the_edges_that_are_named_are_walls),
          WITH_WORLD(ghosts_and_bodies_without_a_collider_fall_through_the_map),
          WITH_WORLD(a_shift_goes_as_far_as_it_can_however_long),
          WITH_WORLD(unsticking_takes_the_shortest_way_that_stays_in_the_map))
