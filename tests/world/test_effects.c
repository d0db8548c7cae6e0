// The following camera, shake and particles.
#include "puppet.h"

#include "support/allocations.h"

#include <math.h>

#define OPEN_MAP TMX("width='100' height='100'", "")

static PerchEntity hero;
static PerchFollowing following;
static PerchCamera drawn;

static PuppetEffects *effects(void) {
    return run->cosmetics;
}

static void step(PerchContext *context) {
    perch_world_move(world, physics);
    perch_follow(context, perch_state(context), hero, following);
}

static void animate(PerchContext *context) {
    PuppetEffects *own = perch_cosmetics(context);
    perch_shake_advance(context, &own->shake);
    perch_particles_advance(context, &own->particles);
}

static void draw(PerchContext *context) {
    drawn = perch_shake_camera(context, &effects()->shake,
                               perch_follower_camera(context, perch_state(context)));
    perch_canvas_set_camera(perch_canvas(context), drawn);
    perch_draw_world(context);
    perch_particles_draw(context, &effects()->particles);
}

// The hero starts at (800, 800), and floats.
static void begin(const char *map, PerchFollowing wish) {
    puppet.step = step;
    puppet.animate = animate;
    puppet.draw = draw;
    following = wish;
    start_puppet(map, 0);
    hero = add_body((PerchBox){800, 800, 4, 4}, (PerchBody){.weightless = true});
    advance(1);
}

// Where the hero is drawn, from the middle of the view.
static PerchVec2 seen_at(float blend) {
    draw_frame(blend, false);
    PerchVec2 place =
        perch_vec2_subtract(perch_entity_shown_at(world, hero, blend), drawn.position);
    return (PerchVec2){place.x - VIEW_WIDTH / 2.0f, place.y - VIEW_HEIGHT / 2.0f};
}

#define assert_seen(blend, across, down) \
    assert_box(((PerchBox){seen_at(blend).x, seen_at(blend).y}), across, down)

TEST(the_camera_jumps_to_a_new_entity_and_waits_for_none) {
    begin(OPEN_MAP, (PerchFollowing){.aim = {0, -10}});
    assert_seen(0, 0, 10);
    hero = add_body((PerchBox){200, 300, 4, 4}, (PerchBody){.weightless = true});
    launch(hero, 60, 0);
    advance(1);
    assert_seen(1, 0, 10);
    perch_entity_remove(world, hero);
    advance(2);
    draw_frame(0.5f, false);
    assert_near(drawn.position.x, 201 - 48, 0);
}

TEST(the_camera_rests_while_the_entity_is_in_the_dead_zone) {
    begin(OPEN_MAP, (PerchFollowing){.dead_zone = {40, 10}});
    launch(hero, 60, -60);
    for (int ticks = 1; ticks < 30; ticks++) {
        advance(1);
        assert_seen(1, perch_min((float)ticks, 20), -perch_min((float)ticks, 5));
    }
}

TEST(the_camera_comes_to_lead_and_does_not_drift_by_itself) {
    begin(OPEN_MAP, (PerchFollowing){.look_ahead = {20, 0}});
    launch(hero, 120, 0);
    advance(10);
    launch(hero, 0, 0);
    advance(30);
    assert_seen(1, -10, 0);
    launch(hero, -120, 120);
    advance(60);
    assert_seen(1, 20, 0);
}

TEST(the_camera_settles_on_an_entity_that_stands) {
    begin(TMX("width='100' height='100'", OBJECTS("<object y='824' width='1600' height='9'/>")),
          (PerchFollowing){.dead_zone = {0, 60}, .settle_speed = 60});
    perch_body_set(world, hero, (PerchBody){0});
    advance(14);
    assert_true(seen_at(1).y > 15);
    advance(30);
    assert_seen(1, 0, 0);
}

TEST(the_view_stays_within_the_map_and_a_small_map_stands_at_its_foot) {
    begin(OPEN_MAP, (PerchFollowing){0});
    launch(hero, -4321, 4321);
    for (int i = 0; i < 80; i++) {
        advance(i % 4 == 0);
        draw_frame((float)(i % 4) / 3, false);
        assert_true(drawn.position.x >= 0 && drawn.position.y <= 1600 - VIEW_HEIGHT);
    }
    assert_box(((PerchBox){drawn.position.x, drawn.position.y}), 0, 1600 - VIEW_HEIGHT);
    begin("  \n", (PerchFollowing){0});
    draw_frame(1, false);
    assert_box(((PerchBox){drawn.position.x, drawn.position.y}), -32, -48);
}

TEST(a_followed_entity_never_trembles_at_any_blend) {
    static const float SPEEDS[] = {7, 41, -97, 180, -333};
    for (int i = 0; i < COUNT(SPEEDS); i++) {
        begin(OPEN_MAP, (PerchFollowing){0});
        launch(hero, SPEEDS[i], SPEEDS[i] * 0.37f);
        for (int frame = 0; frame < 210; frame++) {
            advance(frame % 7 == 0);
            assert_seen((float)(frame % 7) / 6, 0, 0);
        }
    }
}

TEST(a_rider_trembles_neither_in_the_view_nor_on_its_carrier) {
    static const float WALKS[] = {0, -41, 41, -30};
    for (int i = 0; i < COUNT(WALKS); i++) {
        begin(OPEN_MAP, (PerchFollowing){0});
        PerchEntity lift =
            add_platform((PerchBox){700.3f, 812.6f, 200, 4}, PERCH_SOLID, (PerchVec2){0});
        PerchEntity crate = add_crate((PerchBox){710.7f, 805.2f, 180, 7.3f});
        perch_body_set(world, hero, (PerchBody){0});
        advance(9);
        launch(lift, 41, -23);
        launch(hero, WALKS[i], 0);
        PerchVec2 first = perch_vec2_subtract(perch_entity_shown_at(world, hero, 1),
                                              perch_entity_shown_at(world, crate, 1));
        for (int frame = 0; frame < 420; frame++) {
            float blend = (float)(frame % 7) / 6;
            advance(frame % 7 == 0);
            PerchVec2 apart = perch_vec2_subtract(perch_entity_shown_at(world, hero, blend),
                                                  perch_entity_shown_at(world, crate, blend));
            assert_seen(blend, 0, 0);
            assert_true(apart.y == first.y && (i || apart.x == first.x));
        }
    }
}

TEST(a_shake_keeps_within_its_strength_fades_and_spares_the_calm) {
    float most = 0;
    begin(OPEN_MAP, (PerchFollowing){0});
    effects()->shake.strength = 6;
    for (int ticks = 0; ticks < 24; ticks++) {
        advance(1);
        most = perch_max(most, perch_max(fabsf(seen_at(1).x), fabsf(seen_at(1).y)));
        draw_frame(1, true);
        assert_near(drawn.position.x, 800 - 48, 0);
    }
    assert_true(most >= 2 && most <= 6);
    assert_seen(1, 0, 0);
}

static int lit(void) {
    draw_frame(1, false);
    return lit_pixels();
}

TEST(a_particle_flies_shrinks_and_goes) {
    begin(OPEN_MAP, (PerchFollowing){0});
    PerchColor color = {1, 1, 200, 255};
    perch_particles_burst(
        run, &effects()->particles,
        (PerchBurst){{800, 800}, .velocity = {60, 0}, .gravity = 120, .color = color, .size = 4});
    advance(10);
    assert_int_equal(lit(), 16);
    assert_true(frame_at(48 + 8, 32) == 11 && frame_at(48 + 11, 32 + 3) == 11);
    advance(19);
    assert_int_equal(lit(), 1);
    advance(2);
    assert_int_equal(lit(), 0);
}

TEST(a_particle_can_be_slowed_and_can_play_an_assets_frames) {
    begin(OPEN_MAP, (PerchFollowing){0});
    perch_particles_burst(
        run, &effects()->particles,
        (PerchBurst){{800, 800}, .velocity = {600, 0}, .drag = 30, .duration_ms = 1000});
    for (int frame = 0; frame < 6; frame++) {
        advance(frame ? 10 : 7);
        assert_int_equal(lit(), 256);
        assert_int_equal(frame_at(48 + 2, 32), frame);
    }
}

TEST(the_oldest_particles_make_way_and_nonsense_does_no_harm) {
    begin(OPEN_MAP, (PerchFollowing){{NAN, -9}, {NAN, -INFINITY}, .settle_speed = NAN});
    PerchParticles *particles = &effects()->particles;
    perch_particles_burst(run, particles, (PerchBurst){{800, 800}});
    assert_int_equal(lit(), 256);
    perch_particles_burst(run, particles,
                          (PerchBurst){{NAN, 0},
                                       .speed = INFINITY,
                                       .drag = NAN,
                                       .duration_ms = INFINITY,
                                       .count = INT32_MAX,
                                       .size = 1});
    effects()->shake.strength = INFINITY;
    advance(90);
    assert_int_equal(lit(), 0);
    assert_seen(1, 0, 0);
}

TEST(ticks_and_frames_allocate_nothing) {
    begin("#   /\n# H-#\n#####\n", (PerchFollowing){0});
    long before = allocations_so_far();
    for (int i = 0; i < 300; i++) {
        PerchEntity entity =
            add_collider((PerchBox){20, 0, 4, 4},
                         (PerchCollider){.layers = 1, .mask = 1, .surface = (unsigned)i % 3});
        perch_body_set(world, entity, (PerchBody){0});
        perch_sprite_set(world, entity, (PerchSprite){0});
        launch(entity, (float)i, 0);
        perch_entity_remove(world, i > 50 ? perch_entity_next(world, hero) : 0);
        perch_world_set_cell(world, first_layer(), i % 5, 0, (uint32_t)i % 7);
        perch_world_ray(world, (PerchVec2){0}, (PerchVec2){99, 50}, ~0u, 1, NULL);
        perch_particles_burst(run, &effects()->particles, (PerchBurst){.count = 9});
        advance(1);
        draw_frame(0.5f, false);
    }
    assert_int_equal(allocations_so_far(), before);
}

RUN_TESTS(WITH_GAME(the_camera_jumps_to_a_new_entity_and_waits_for_none),
          WITH_GAME(the_camera_rests_while_the_entity_is_in_the_dead_zone),
          WITH_GAME(the_camera_comes_to_lead_and_does_not_drift_by_itself),
          WITH_GAME(the_camera_settles_on_an_entity_that_stands),
          WITH_GAME(the_view_stays_within_the_map_and_a_small_map_stands_at_its_foot),
          WITH_GAME(a_followed_entity_never_trembles_at_any_blend),
          WITH_GAME(a_rider_trembles_neither_in_the_view_nor_on_its_carrier),
          WITH_GAME(a_shake_keeps_within_its_strength_fades_and_spares_the_calm),
          WITH_GAME(a_particle_flies_shrinks_and_goes),
          WITH_GAME(a_particle_can_be_slowed_and_can_play_an_assets_frames),
          WITH_GAME(the_oldest_particles_make_way_and_nonsense_does_no_harm),
          WITH_GAME(ticks_and_frames_allocate_nothing))
