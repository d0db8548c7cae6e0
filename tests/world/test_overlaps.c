// Which colliders are reported to overlap.
#include "worlds.h"

#include <perch/random.h>

#include <math.h>
#include <stdio.h>

static const PerchCollider ALL = {.layers = 1, .mask = 1};
static const PerchCollider ROUND = {.layers = 1, .mask = 1, .round = true};
static const PerchCollider TRIGGER = {.layers = 1, .trigger = true};

// Runs a tick, and gives its overlaps as "0-1 ", with b for one that began and e for one that
// ended.
static const char *overlaps(void) {
    static char text[200];
    tick(1);
    text[0] = '\0';
    for (int i = 0; i < perch_overlap_count(world); i++) {
        PerchOverlap overlap = perch_overlap(world, i);
        snprintf(text + strlen(text), sizeof text - strlen(text), "%d-%d%s%s ",
                 (int)(uint32_t)overlap.a, (int)(uint32_t)overlap.b, overlap.began ? "b" : "",
                 overlap.ended ? "e" : "");
    }
    return text;
}

static PerchEntity add_mover(PerchBox box, PerchCollider collider, float x, float y) {
    PerchEntity entity = add_collider(box, collider);
    perch_body_set(world, entity, (PerchBody){.weightless = true});
    launch(entity, x * 60, y * 60);
    return entity;
}

TEST(boxes_overlap_only_where_they_share_some_area) {
    open_letters(" ");
    add_collider((PerchBox){0, 0, 10, 10}, ALL);
    add_collider((PerchBox){10, 0, 10, 10}, ALL);
    add_collider((PerchBox){9, 9.999f, 2, 2}, ALL);
    add_collider((PerchBox){5, 5, 0, 0}, ALL);
    assert_string_equal(overlaps(), "0-2b 1-2b ");
    assert_string_equal(overlaps(), "0-2 1-2 ");
    perch_world_begin_tick(world);
    assert_int_equal(perch_overlap_count(world), 0);
}

TEST(circles_miss_at_their_boxes_corners) {
    open_letters(" ");
    add_collider((PerchBox){-5, -5, 10, 10}, ROUND);
    add_collider((PerchBox){3, 4, 9, 9}, ALL);
    add_collider((PerchBox){-12, -12.9f, 9, 9}, ALL);
    add_collider((PerchBox){1, -13, 10, 10}, ROUND);
    add_collider((PerchBox){-10.9f, 3, 10, 10}, ROUND);
    assert_string_equal(overlaps(), "0-2b 0-4b ");
}

TEST(either_mask_can_ask_for_the_others_layers) {
    open_letters(" ");
    PerchBox box = {0, 0, 4, 4};
    add_collider(box, (PerchCollider){.layers = 1});
    add_collider(box, (PerchCollider){.layers = 2, .mask = 0x80000001});
    add_collider(box, (PerchCollider){.layers = 0x80000000});
    PerchEntity last = add_collider(box, (PerchCollider){.mask = 4});
    assert_string_equal(overlaps(), "0-1b 1-2b ");
    perch_collider_set(world, last, (PerchCollider){box, .mask = 1});
    assert_string_equal(overlaps(), "0-1 0-3b 1-2 ");
}

TEST(a_trigger_tells_of_the_end_once) {
    open_letters(" ");
    add_collider((PerchBox){5, 0, 3, 4}, TRIGGER);
    add_collider((PerchBox){5, 0, 3, 4}, (PerchCollider){.layers = 1});
    add_mover((PerchBox){0, 0, 4, 4}, ALL, 3, 0);
    assert_string_equal(overlaps(), "0-2b 1-2b ");
    assert_string_equal(overlaps(), "0-2 1-2 ");
    assert_string_equal(overlaps(), "0-2e ");
    assert_string_equal(overlaps(), "");
}

TEST(overlaps_begin_and_end_however_an_entity_was_moved) {
    open_letters(" ");
    add_collider((PerchBox){0, 0, 10, 10}, TRIGGER);
    PerchEntity visitor = add_collider((PerchBox){20, 0, 4, 4}, ALL);
    assert_string_equal(overlaps(), "");
    perch_body_shift(world, visitor, (PerchVec2){-15, 0});
    assert_string_equal(overlaps(), "0-1b ");
    perch_entity_set_position(world, visitor, (PerchVec2){1, 1});
    assert_string_equal(overlaps(), "0-1 ");
    perch_entity_set_position(world, visitor, (PerchVec2){900, 900});
    assert_string_equal(overlaps(), "0-1e ");
    perch_entity_set_position(world, visitor, (PerchVec2){-9, -9}); // Across it, meeting nothing.
    assert_string_equal(overlaps(), "");
    perch_collider_set(world, visitor, (PerchCollider){{0, 0, 12, 12}, 1, 1});
    assert_string_equal(overlaps(), "0-1b ");
}

TEST(a_collider_that_is_off_or_removed_meets_nothing) {
    open_letters(" ");
    add_collider((PerchBox){0, 0, 4, 4}, ALL);
    PerchEntity other = add_collider((PerchBox){0, 0, 4, 4}, ALL);
    perch_collider_switch(world, other, false);
    assert_true(perch_collider(world, other).off);
    assert_string_equal(overlaps(), "");
    perch_collider_switch(world, other, true);
    assert_string_equal(overlaps(), "0-1b ");
    perch_entity_remove(world, other);
    assert_true(perch_overlap(world, 0).b == other);
    assert_string_equal(overlaps(), "");
}

TEST(a_fast_mover_meets_what_it_passed_and_not_what_is_beside_its_line) {
    open_letters(" ");
    add_mover((PerchBox){0, 0, 2, 2}, ROUND, 160, 160);
    add_collider((PerchBox){80, 80, 1, 1}, TRIGGER);
    add_collider((PerchBox){90, 80, 4, 4}, ALL);
    add_mover((PerchBox){120, 0, 2, 2}, ALL, -160, 160); // At the crossing in the same instant.
    add_mover((PerchBox){40, 0, 2, 2}, ALL, -160, 160);  // Likewise, but sooner.
    add_mover((PerchBox){100, 104, 2, 2}, ALL, 0, 500);  // Gone by then.
    assert_string_equal(overlaps(), "0-1be 0-3b 0-4b ");
}

TEST(too_many_overlaps_are_reported_as_a_lack) {
    for (int count = 256; count <= 512; count *= 2) {
        plan.spawn_room = count;
        open_letters(" ");
        for (int i = 0; i < count; i++) {
            add_collider((PerchBox){0, 0, 4, 4}, ALL);
        }
        tick(1);
        assert_true(perch_overlap_count(world) >= 256 * 255 / 2);
        assert_int_equal(world->lacked, count > 256 ? PERCH_LACKED_OVERLAPS : 0);
    }
}

TEST(a_crowd_in_one_row_has_each_pair_once) {
    open_letters(" ");
    for (int i = 0; i < 40; i++) {
        add_collider((PerchBox){(float)i * 9, -5, 10, 10}, ALL);
    }
    tick(1);
    assert_int_equal(perch_overlap_count(world), 39);
}

// Brute force, in whole pixels, so that it is exact.

enum { MOST = 700 };

typedef struct Figure {
    double x, y, width, height, move_x, move_y;
    PerchCollider collider;
} Figure;

static bool meet_at(const Figure *a, const Figure *b, int share) {
    double x =
        fabs(a->x + a->move_x * share + a->width / 2 - (b->x + b->move_x * share + b->width / 2));
    double y =
        fabs(a->y + a->move_y * share + a->height / 2 - (b->y + b->move_y * share + b->height / 2));
    double radius = 0;
    for (int i = 0; i < 2; i++) {
        const Figure *one = i ? b : a;
        radius += one->collider.round ? fmin(one->width, one->height) / 2 : 0;
        x -= one->collider.round ? 0 : one->width / 2;
        y -= one->collider.round ? 0 : one->height / 2;
    }
    return radius > 0 ? fmax(x, 0) * fmax(x, 0) + fmax(y, 0) * fmax(y, 0) < radius * radius
                      : x < 0 && y < 0;
}

// Only boxes are made fast.
static bool pass(const Figure *a, const Figure *b) {
    double gaps[] = {b->x - a->x - a->width, b->x + b->width - a->x, b->y - a->y - a->height,
                     b->y + b->height - a->y};
    double moves[] = {a->move_x - b->move_x, a->move_y - b->move_y};
    double enter = 0;
    double leave = 1;
    for (size_t axis = 0; axis < 2; axis++) {
        double low = gaps[2 * axis];
        double high = gaps[2 * axis + 1];
        enter = moves[axis] != 0      ? fmax(enter, fmin(low / moves[axis], high / moves[axis]))
                : low < 0 && high > 0 ? enter
                                      : 2;
        leave = moves[axis] != 0 ? fmin(leave, fmax(low / moves[axis], high / moves[axis])) : leave;
    }
    return enter < leave && (fabs(a->move_x) > a->width || fabs(a->move_y) > a->height ||
                             fabs(b->move_x) > b->width || fabs(b->move_y) > b->height);
}

static Figure random_figure(PerchRandom *random, int seed, bool seeks) {
    int odd = seed % 4 ? perch_random_int(random, 0, 60) : 60;
    int field = 100 + seed % 7 * 150;
    int speed = seed % 2 && odd % 8 == 0 ? 160 : 3;
    Figure figure = {perch_random_int(random, -field, field)};
    figure.y = perch_random_int(random, -field, field);
    figure.width = perch_random_int(random, 3, odd == 1 || odd == 2 ? 60000 : 30);
    figure.height = perch_random_int(random, 3, odd == 2 || odd == 3 ? 60000 : odd < 9 ? 300 : 30);
    figure.x += odd % 10 == 4 && seed % 3 ? -0x1p23 : 0;
    figure.y += odd % 10 == 5 && seed % 3 ? 0x1p22 : 0;
    figure.move_x = perch_random_int(random, -speed, speed);
    figure.move_y = perch_random_int(random, -speed, speed);
    figure.collider.layers = (uint32_t)perch_random_int(random, 0, 7);
    figure.collider.mask = seeks ? (uint32_t)perch_random_int(random, 0, 7) : 0;
    figure.collider.round = seed % 2 == 0 && perch_random_int(random, 0, 2) == 0;
    figure.collider.trigger = perch_random_int(random, 0, 4) == 0;
    figure.collider.off = perch_random_int(random, 0, 20) == 0;
    return figure;
}

static int compare_with_brute_force(const Figure *figures, int count, bool fresh) {
    int next = 0;
    for (int i = 0; i < count * count; i++) {
        const Figure *a = &figures[i / count];
        const Figure *b = &figures[i % count];
        if (a >= b || a->collider.off || b->collider.off ||
            !(a->collider.mask & b->collider.layers || b->collider.mask & a->collider.layers)) {
            continue;
        }
        bool before = !fresh && meet_at(a, b, 0);
        bool now = meet_at(a, b, 1);
        bool trigger = a->collider.trigger || b->collider.trigger;
        if (now || (before ? trigger : pass(a, b))) {
            PerchOverlap overlap = perch_overlap(world, next++);
            assert_int_equal((uint32_t)overlap.a, i / count);
            assert_int_equal((uint32_t)overlap.b, i % count);
            assert_int_equal(overlap.began, !before);
            assert_int_equal(overlap.ended, trigger && !now);
        }
    }
    assert_int_equal(perch_overlap_count(world), next);
    return next;
}

TEST(the_broad_phase_agrees_with_brute_force) {
    static Figure figures[MOST];
    int total = 0;
    plan.spawn_room = MOST;
    for (int seed = 0; seed < 84; seed++) {
        PerchRandom random = perch_random_start((uint64_t)seed, 0);
        int count = perch_random_int(&random, 2, seed % 7 * 100 + 60);
        open_letters(" ");
        for (int i = 0; i < count; i++) {
            Figure one = figures[i] = random_figure(&random, seed, seed % 5 || i % 90 == 1);
            add_mover((PerchBox){(float)one.x, (float)one.y, (float)one.width, (float)one.height},
                      one.collider, (float)one.move_x, (float)one.move_y);
        }
        for (int now = 0; now < 3; now++) {
            tick(1);
            total += compare_with_brute_force(figures, count, !now);
            for (int i = 0; i < count; i++) {
                figures[i].x += figures[i].move_x;
                figures[i].y += figures[i].move_y;
            }
        }
    }
    assert_true(total > 10000);
}

RUN_TESTS(WITH_WORLD(boxes_overlap_only_where_they_share_some_area),
          WITH_WORLD(circles_miss_at_their_boxes_corners),
          WITH_WORLD(either_mask_can_ask_for_the_others_layers),
          WITH_WORLD(a_trigger_tells_of_the_end_once),
          WITH_WORLD(overlaps_begin_and_end_however_an_entity_was_moved),
          WITH_WORLD(a_collider_that_is_off_or_removed_meets_nothing),
          WITH_WORLD(a_fast_mover_meets_what_it_passed_and_not_what_is_beside_its_line),
          WITH_WORLD(too_many_overlaps_are_reported_as_a_lack),
          WITH_WORLD(a_crowd_in_one_row_has_each_pair_once),
          WITH_WORLD(the_broad_phase_agrees_with_brute_force))
