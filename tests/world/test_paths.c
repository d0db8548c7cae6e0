// Paths, lines of sight, and sliding round corners.
#include "worlds.h"

#include <perch/paths.h>
#include <perch/random.h>

enum { SIDE = 18 };

static void open_from_above(const char *rows) {
    plan.has_paths = true;
    physics = (PerchPhysics){0};
    open_letters(rows);
}

static float length_of(PerchEntity entity, PerchVec2 goal) {
    PerchVec2 corners[64];
    PerchVec2 at = perch_entity_position(world, entity);
    int count = perch_entity_path(world, entity, goal, corners, COUNT(corners));
    float length = count ? 0 : -1;
    for (int i = 0; i < count; at = corners[i++]) {
        length += perch_vec2_length(perch_vec2_subtract(corners[i], at));
    }
    return length;
}

TEST(a_path_is_straight_in_the_open_and_follows_what_is_solid_now) {
    open_from_above(".....\n.###.\n...#.\n");
    PerchEntity seeker = add_body((PerchBox){32, 32, 16, 16}, (PerchBody){0});
    PerchVec2 goal = {64, 32};
    assert_near(length_of(seeker, (PerchVec2){3, 32}), 29, 0);
    assert_near(length_of(seeker, goal), 32 + 32 + 64 + 32, 0);
    assert_int_equal(perch_entity_path(world, seeker, goal, NULL, 0), 4);
    PerchEntity door =
        add_collider((PerchBox){34, 0, 2, 16}, (PerchCollider){.surface = PERCH_SOLID});
    assert_near(length_of(seeker, goal), -1, 0);
    perch_entity_set_position(world, door, (PerchVec2){34, -20});
    assert_near(length_of(seeker, goal), 160, 0);
    perch_world_set_cell(world, first_layer(), 1, 1, 0);
    assert_near(length_of(seeker, goal), 16 + 32 + 48 + 32, 0);
    assert_near(length_of(add_body((PerchBox){0, 0, 17, 17}, (PerchBody){0}), goal), -1, 0);
}

TEST(sight_is_blocked_by_what_is_solid_but_not_by_the_two_themselves) {
    open_from_above("..#..\n.....\n");
    PerchEntity eye = add_crate((PerchBox){0, 0, 8, 8});
    PerchEntity other = add_crate((PerchBox){60, 0, 8, 8});
    assert_false(perch_entity_sees(world, eye, other));
    perch_world_set_cell(world, first_layer(), 2, 0, 2); // A one-way floor.
    assert_true(perch_entity_sees(world, eye, other));
    add_crate((PerchBox){20, 2, 4, 4});
    assert_false(perch_entity_sees(world, other, eye));
}

// Marks the cells that a box of so many cells a side gets to.
static void flood(const char *rows, int size, int x, int y, bool *seen) {
    bool fits = x >= 0 && y >= 0 && x + size <= SIDE && y + size <= SIDE && !seen[y * SIDE + x];
    for (int i = 0; fits && i < size * size; i++) {
        fits = rows[(y + i / size) * (SIDE + 1) + x + i % size] == '.';
    }
    for (int way = 0; fits && way < 4; way++) {
        seen[y * SIDE + x] = true;
        flood(rows, size, x + (way == 0) - (way == 1), y + (way == 2) - (way == 3), seen);
    }
}

static void chase_in_a_maze(PerchRandom *random, float side) {
    char rows[SIDE * (SIDE + 1) + 1] = "";
    bool seen[SIDE * SIDE] = {0};
    int size = side > 16 ? 2 : 1;
    for (int i = 0; i < SIDE * (SIDE + 1); i++) {
        bool is_wall = perch_random_int(random, 0, 99) < 30 / size / size && i % (SIDE + 1) > 1;
        rows[i] = (char)(i % (SIDE + 1) == SIDE ? '\n' : is_wall ? '#' : '.');
    }
    open_from_above(rows);
    physics.walls = LEFT | RIGHT | ABOVE | BELOW;
    flood(rows, size, 0, 0, seen);
    PerchVec2 goal = {0, 100};
    PerchEntity seekers[12];
    bool can_come[COUNT(seekers)];
    for (int i = 0; i < COUNT(seekers); i++) {
        int cell = perch_random_int(random, 0, SIDE * SIDE - 1);
        int row = cell / SIDE;
        float slack = 16 * (float)size - side;
        PerchBox box = {(float)(cell % SIDE * 16) + perch_random_float(random, 0, 1) * slack,
                        (float)row * 16, side, side};
        bool is_placed = !perch_world_find(world, box, PERCH_SOLID, NULL) &&
                         cell % SIDE <= SIDE - size && row <= SIDE - size;
        seekers[i] = is_placed ? add_body(box, (PerchBody){0}) : 0;
        can_come[i] = is_placed && seen[cell];
    }
    for (int ticks = 0; ticks < 700; ticks++) {
        for (int i = 0; i < COUNT(seekers); i++) {
            assert_int_equal(perch_body_seek(world, seekers[i], goal, 100 + 7 * (float)i),
                             can_come[i]);
        }
        tick(1);
    }
    for (int i = 0; i < COUNT(seekers); i++) {
        PerchVec2 off = perch_vec2_subtract(perch_entity_position(world, seekers[i]), goal);
        assert_near(can_come[i] ? perch_vec2_length(off) : 0, 0, 0.001);
    }
}

TEST(in_random_mazes_all_that_can_come_to_the_goal_do_and_the_rest_know_it) {
    static const float SIDES[] = {3, 10, 15.5f, 16, 24, 32};
    PerchRandom random = perch_random_start(17, 0);
    for (int round = 0; round < 48; round++) {
        chase_in_a_maze(&random, SIDES[round % COUNT(SIDES)]);
    }
}

TEST(no_answer_depends_on_what_was_asked_before) {
    PerchRandom random = perch_random_start(3, 0);
    open_from_above(
        "..........\n.####.###.\n....#...#.\n###.#.#.#.\n....#.#...\n.####.###.\n..........\n");
    PerchEntity seekers[] = {add_body((PerchBox){0, 0, 9, 9}, (PerchBody){0}),
                             add_body((PerchBox){0, 96, 16, 12}, (PerchBody){0})};
    for (int i = 0; i < 2000; i++) {
        PerchEntity seeker = seekers[perch_random_int(&random, 0, 1)];
        PerchVec2 goal = {(float)perch_random_int(&random, 0, 2) * 70, 0};
        goal.y = (float)perch_random_int(&random, 1, 2) * 33;
        if (i % 9 == 0) {
            perch_world_set_cell(world, first_layer(), 5, 3,
                                 (uint32_t)perch_random_int(&random, 0, 1));
        }
        float length = length_of(seeker, goal);
        world->flow_is_set_up = i % 7;
        assert_near(length_of(seeker, goal), length, 0);
    }
}

static PerchVec2 pushed(PerchBox box, float slide, float x, float y) {
    PerchEntity body = add_body(box, (PerchBody){.corner_slide = slide});
    for (int i = 0; i < 30; i++) {
        launch(body, x, y);
        tick(1);
    }
    return perch_entity_position(world, body);
}

TEST(a_body_that_clips_a_corner_slides_round_it_at_its_own_speed) {
    open_from_above(".....\n..#..\n.....\n..#..\n..#..\n");
    assert_near(pushed((PerchBox){10, 12, 10, 8}, 0, 60, 0).x, 22, 0);
    assert_near(pushed((PerchBox){10, 12, 10, 8}, 3, 60, 0).x, 22, 0);
    PerchVec2 round = pushed((PerchBox){10, 12, 10, 8}, 4, 60, 0);
    assert_true(round.x == 36 && round.y == 8);
    PerchVec2 into_gap = pushed((PerchBox){50, 37, 16, 16}, 8, -60, 0);
    assert_true(into_gap.x == 25 && into_gap.y == 32);
    assert_near(pushed((PerchBox){45, 0, 10, 8}, 6, 0, 60).x, 48, 0);
    assert_near(pushed((PerchBox){10, 62, 10, 8}, 8, 60, 0).y, 62, 0); // A seam is no corner.
}

RUN_TESTS(WITH_WORLD(a_path_is_straight_in_the_open_and_follows_what_is_solid_now),
          WITH_WORLD(sight_is_blocked_by_what_is_solid_but_not_by_the_two_themselves),
          WITH_WORLD(in_random_mazes_all_that_can_come_to_the_goal_do_and_the_rest_know_it),
          WITH_WORLD(no_answer_depends_on_what_was_asked_before),
          WITH_WORLD(a_body_that_clips_a_corner_slides_round_it_at_its_own_speed))
