// Rays and areas, and arguments that make no sense.
#include "worlds.h"

#include <perch/random.h>
#include <perch/sprites.h>

#include <float.h>
#include <limits.h>
#include <math.h>

static PerchHit hit;

static bool ray(float x, float y, float to_x, float to_y) {
    return perch_world_ray(world, (PerchVec2){x, y}, (PerchVec2){to_x, to_y},
                           PERCH_SOLID | PERCH_ONE_WAY, 1, &hit);
}

#define assert_struck(...) \
    assert_box(((PerchBox){hit.point.x, hit.point.y, hit.normal.x, hit.normal.y}), __VA_ARGS__)

TEST(a_ray_tells_where_it_struck_what) {
    open_letters("   #\n/  #\n####\n");
    assert_true(ray(28, 20, 68, 20));
    assert_struck(48, 20, -1, 0);
    assert_near(hit.share, 0.5, 1e-6);
    assert_true(hit.layer == first_layer() && hit.column == 3 && hit.row == 1 && !hit.entity);
    assert_true(ray(4, 0, 4, 99));
    assert_struck(4, 28, -0.7071f, -0.7071f);
    assert_false(ray(28, 20, 47, 20));
    assert_struck(47, 20, 0, 0);
    assert_false(ray(50, 4, 99, 4) || ray(48, 4, 0, 4) || ray(20, 20, 20, 20));
    assert_true(ray(48, 4, 99, 4));
}

TEST(a_ray_passes_a_one_way_floor_except_from_above) {
    open_letters("\n-\n");
    assert_false(ray(8, 40, 8, 0) || ray(-9, 20, 30, 20));
    assert_true(ray(8, 0, 8, 40));
}

TEST(a_ray_slips_through_no_seam_and_takes_its_normal_from_none) {
    open_letters("    #\n    #\n#####\n");
    assert_true(ray(16, 0, 16, 99) && ray(0, 16, 99, 16));
    for (int way = -1; way <= 1; way += 2) {
        assert_true(ray((float)(32 - 8 * way), 24, (float)(32 + 8 * way), 40));
        assert_struck(32, 32, 0, -1);
        assert_true(ray(56, (float)(16 - 8 * way), 72, (float)(16 + 8 * way)));
        assert_struck(64, 16, -1, 0);
    }
    open_letters(" #\n# \n");
    assert_true(ray(8, 8, 24, 24) && ray(24, 24, 8, 8));
}

TEST(a_ray_strikes_the_nearest_collider_on_its_layers) {
    open_letters("      #\n");
    PerchEntity ball =
        add_collider((PerchBox){50, 0, 10, 10}, (PerchCollider){.layers = 1, .round = true});
    add_collider((PerchBox){20, 0, 10, 10}, (PerchCollider){.layers = 2});
    add_collider((PerchBox){30, 0, 10, 10}, (PerchCollider){.layers = 1, .off = true});
    add_collider((PerchBox){-5, 0, 10, 10}, (PerchCollider){.layers = 1}); // The one who shoots.
    PerchEntity door =
        add_collider((PerchBox){70, 0, 1, 16}, (PerchCollider){.surface = PERCH_SOLID});
    assert_true(ray(0, 2, 200, 2) && hit.entity == ball);
    assert_struck(51, 2, -0.8f, -0.6f);
    assert_true(ray(0, 12, 200, 12) && hit.entity == door);
    assert_false(ray(49, 2, 52, -1));
}

TEST(an_endless_ray_finds_the_first_of_very_many_cells) {
    enum { SIDE = 300 };
    static uint32_t cells[SIDE * SIDE];
    PerchMapPlan map = plan_of_letters(NULL);
    for (int i = 0; i < SIDE * SIDE; i++) {
        cells[i] = i / SIDE < 200 || i / SIDE > 280 || i % SIDE == 250;
    }
    map.width = map.height = SIDE;
    map.cells = cells;
    open_map(perch_map_make(map));
    assert_true(ray(2000, 4400, 1e9f, -1e9f));
    assert_near(hit.point.x, 3200, 0.1);
    assert_near(hit.point.y, 3200, 1e-3);
}

TEST(an_area_finds_the_surface_that_it_overlaps_most) {
    open_letters("H#/H\n");
    assert_true(perch_world_find(world, (PerchBox){12, 0, 42, 4}, PERCH_LADDER, &hit));
    assert_int_equal(hit.column, 3);
    assert_false(perch_world_find(world, (PerchBox){32, 0, 8, 8}, PERCH_SOLID, &hit));
    assert_null(hit.layer);
    assert_true(perch_world_find(world, (PerchBox){32, 0, 8, 8.1f}, PERCH_SLOPE, NULL));
}

TEST(an_area_lists_the_entities_on_its_layers) {
    open_letters(" ");
    PerchBox area = {0, 0, 10, 10};
    PerchEntity first = add_collider((PerchBox){9, 9, 8, 8}, (PerchCollider){.layers = 3});
    add_collider((PerchBox){9, 9, 8, 8}, (PerchCollider){.layers = 1, .round = true});
    add_collider((PerchBox){10, 0, 8, 8}, (PerchCollider){.layers = 1});
    add_collider(area, (PerchCollider){.layers = 2});
    PerchEntity last =
        add_collider((PerchBox){8, 2, 8, 8}, (PerchCollider){.layers = 1, .round = true});
    assert_true(perch_entity_in_area(world, area, 1, 0) == first);
    assert_true(perch_entity_in_area(world, area, 1, first) == last);
    assert_false(perch_entity_in_area(world, area, 1, last));
}

TEST(a_body_knows_what_it_struck) {
    open_letters("   #\n\n##-#\n");
    PerchEntity shot =
        add_body((PerchBox){0, 4, 2, 2}, (PerchBody){.weightless = true, .stops = true});
    PerchEntity grazer = add_body((PerchBox){45, 15, 2, 2}, (PerchBody){.weightless = true});
    PerchEntity walker = add_walker(29, 32);
    assert_false(perch_body_struck(world, shot, &hit));
    launch(shot, 9000, 0);
    launch(grazer, 300, 300);
    tick(1);
    assert_true(perch_body_struck(world, shot, &hit) && hit.column == 3 && hit.row == 0 &&
                hit.normal.x == -1);
    assert_true(perch_body_struck(world, grazer, &hit) && hit.column == 3 && hit.row == 0);
    assert_true(perch_body_struck(world, walker, &hit) && hit.column == 2 && hit.normal.y == -1);
    perch_world_set_cell(world, first_layer(), 3, 0, 0);
    assert_false(perch_body_struck(world, shot, NULL));
}

TEST(nan_counts_as_zero) {
    open_letters(" ");
    physics = (PerchPhysics){{NAN, NAN}, NAN};
    PerchEntity body =
        add_body((PerchBox){NAN, NAN, 4, 4}, (PerchBody){.acceleration = {NAN, NAN}, .mass = NAN});
    launch(body, 60, NAN);
    perch_body_push(world, body, (PerchVec2){NAN, NAN});
    tick(1);
    assert_box(perch_entity_box(world, body), 1, 0, 4, 4);
}

TEST(a_plan_that_is_too_large_is_refused) {
    static const PerchWorldPlan PLANS[] = {{.spawn_room = -1},
                                           {.spawn_room = INT_MAX},
                                           {.cell_room = INT_MAX},
                                           {.data_size = SIZE_MAX - 2, .spawn_room = 2}};
    open_letters(" ");
    for (int i = 0; i < COUNT(PLANS); i++) {
        PerchError error = {0};
        assert_null(perch_world_new(perch_world_map(world), PLANS[i], 60, &error));
        assert_true(error.cause[0]);
    }
}

static PerchRandom dice;

static int roll(int count) {
    return perch_random_int(&dice, 0, count - 1);
}

static float number(void) {
    static const float ODD[] = {0,        NAN,     INFINITY, -INFINITY, FLT_MAX,
                                -FLT_MAX, FLT_MIN, 3e9f,     -1e-6f,    70000};
    return roll(3) ? perch_random_float(&dice, -20, 80) : ODD[roll(COUNT(ODD))];
}

static int whole(void) {
    static const int ODD[] = {0, 1, 2, -1, INT_MAX, INT_MIN};
    return ODD[roll(COUNT(ODD))];
}

static PerchVec2 vector(void) {
    float x = number();
    return (PerchVec2){x, number()};
}

static PerchBox box(void) {
    PerchVec2 corner = vector();
    PerchVec2 size = vector();
    return (PerchBox){corner.x, corner.y, size.x, size.y};
}

static void set_anything(PerchEntity entity) {
    PerchBox a = box();
    PerchVec2 b = vector();
    int n = whole();
    unsigned bits = perch_random_bits(&dice);
    switch (roll(14)) {
    case 0: perch_entity_remove(world, entity); break;
    case 1: perch_entity_set_position(world, entity, b); break;
    case 2:
    case 3:
        perch_collider_set(world, entity,
                           (PerchCollider){a, bits, bits >> 1, bits >> 8, bits & 4, bits & 8});
        break;
    case 4:
        perch_body_set(
            world, entity,
            (PerchBody){bits & 1, bits & 2, bits & 4, bits & 8, b, a.x, a.y, a.width, a.height});
        break;
    case 5: perch_body_set_velocity(world, entity, b); break;
    case 6: perch_body_push(world, entity, b); break;
    case 7: perch_body_shift(world, entity, b); break;
    case 8: perch_body_unstick(world, entity, b.x); break;
    case 9: perch_body_drop(world, entity); break;
    case 10: perch_health_attach(world, entity, n); break;
    case 11: perch_health_protect(world, entity, b.x); break;
    case 12:
        perch_health_set_recovery(world, entity, b.x);
        perch_health_damage(world, entity, n);
        break;
    default:
        perch_world_set_cell(world, bits & 1 ? first_layer() : NULL, n, whole(), bits & 0xf000000f);
    }
}

static void ask_anything(PerchEntity entity) {
    PerchBox area = box();
    PerchVec2 from = vector();
    PerchBox own = perch_entity_box(world, entity);
    PerchVec2 shown = perch_entity_shown_at(world, entity, number());
    PerchVec2 velocity = perch_body_velocity(world, entity);
    assert_true(isfinite(own.x + own.y + own.width + own.height + shown.x + shown.y + velocity.x +
                         velocity.y));
    perch_world_find(world, area, ~0u, &hit);
    perch_body_struck(world, entity, &hit);
    perch_entity_in_area(world, area, ~0u, entity);
    perch_entity_tagged(world, "x", entity);
    perch_overlap(world, whole());
    perch_world_cell(world, NULL, 0, 0);
    perch_clip_play(world, entity, NULL);
    assert_true(perch_health(world, entity).invincible_ticks >= 0 &&
                perch_clip_is_over(world, entity));
    if (!roll(20)) {
        perch_world_ray(world, from, vector(), ~0u, ~0u, &hit);
        assert_true(isfinite(hit.point.x + hit.point.y + hit.normal.x + hit.normal.y + hit.share));
    }
}

// Its real judge is the sanitizer.
TEST(absurd_arguments_and_stale_handles_do_no_harm) {
    for (int seed = 0; seed < 12; seed++) {
        PerchEntity handles[24] = {UINT64_MAX, INT32_MAX, 1, UINT64_C(1) << 32 | 63};
        dice = perch_random_start((uint64_t)seed, 0);
        open_letters("#-H^X\n/`abc\n drlo\n");
        for (int round = 0; round < 1500; round++) {
            PerchEntity *entity = &handles[roll(COUNT(handles))];
            if (!perch_entity_exists(world, *entity) && !roll(4)) {
                *entity = perch_entity_spawn(world, 1, vector());
            }
            set_anything(*entity);
            ask_anything(*entity);
            if (!roll(40)) {
                physics.gravity = vector();
                physics.speed_limit = number();
                physics.walls = perch_random_bits(&dice);
                tick(1);
            }
        }
    }
}

RUN_TESTS(WITH_WORLD(a_ray_tells_where_it_struck_what),
          WITH_WORLD(a_ray_passes_a_one_way_floor_except_from_above),
          WITH_WORLD(a_ray_slips_through_no_seam_and_takes_its_normal_from_none),
          WITH_WORLD(a_ray_strikes_the_nearest_collider_on_its_layers),
          WITH_WORLD(an_endless_ray_finds_the_first_of_very_many_cells),
          WITH_WORLD(an_area_finds_the_surface_that_it_overlaps_most),
          WITH_WORLD(an_area_lists_the_entities_on_its_layers),
          WITH_WORLD(a_body_knows_what_it_struck), WITH_WORLD(nan_counts_as_zero),
          WITH_WORLD(a_plan_that_is_too_large_is_refused),
          WITH_WORLD(absurd_arguments_and_stale_handles_do_no_harm))
