// Sprites, clips, and the order in which a world is drawn.
#include "puppet.h"

#include <limits.h>
#include <math.h>

static PerchEntity add_sprite(float x, float y, PerchSprite sprite) {
    PerchEntity entity = perch_entity_spawn(world, 1, (PerchVec2){x, y});
    perch_sprite_set(world, entity, sprite);
    return entity;
}

static int shown_at(int x, int y) {
    draw_frame(1, false);
    return frame_at(x, y);
}

static int kind_of(const PerchObject *object) {
    return object->name[0];
}

TEST(a_sprite_is_one_frame_centred_unless_it_has_a_box) {
    start_puppet(" ", 0);
    PerchEntity entity = add_sprite(20, 20, (PerchSprite){.frame = 8});
    assert_int_equal(shown_at(12, 12), 12);
    assert_int_equal(frame_at(27, 27), 12);
    assert_int_equal(lit_pixels(), 256);
    perch_sprite(world, entity)->box = (PerchBox){4, 0, 2, 3};
    perch_sprite(world, entity)->style.flip_x = true;
    assert_int_equal(shown_at(14, 22), 12);
    assert_int_equal(lit_pixels(), 6);
    perch_sprite(world, entity)->style = (PerchStyle){.degrees = 90};
    assert_int_equal(shown_at(17, 25), 12);
    perch_sprite(world, entity)->hidden = true;
    assert_int_equal(shown_at(17, 25), -1);
}

TEST(a_sprite_shows_while_any_of_it_is_in_view) {
    start_puppet(" ", 0);
    add_sprite(-7, -7, (PerchSprite){0});
    add_sprite(500, 40, (PerchSprite){.box = {-450, 0, 2, 2}});
    draw_frame(1, false);
    assert_int_equal(lit_pixels(), 5);
}

TEST(a_clip_loops_and_playing_it_again_does_not_restart_it) {
    start_puppet(" ", 0);
    PerchEntity entity = add_sprite(8, 8, (PerchSprite){0});
    for (int ticks = 0; ticks < 20; ticks++) {
        assert_true(perch_clip_play(world, entity, "walk"));
        assert_false(perch_clip_play(world, entity, "swim"));
        perch_sprite_set(world, entity, (PerchSprite){0});
        assert_string_equal(perch_clip_name(world, entity), "walk");
        assert_int_equal(shown_at(8, 8), 10 + ticks / 3 % 3);
        assert_int_equal(perch_clip_is_over(world, entity), ticks >= 9);
        advance(1);
    }
}

TEST(a_clip_can_play_once_be_held_and_be_rewound) {
    start_puppet(" ", 0);
    PerchEntity entity = add_sprite(8, 8, (PerchSprite){0});
    perch_clip_play(world, entity, "fall");
    for (int i = 0; i < 20; i++) {
        advance(1);
        perch_clip_hold(world, entity);
    }
    advance(5);
    assert_int_equal(shown_at(8, 8), 25);
    advance(7);
    assert_int_equal(shown_at(8, 8), 22);
    perch_clip_rewind(world, entity);
    assert_int_equal(shown_at(8, 8), 25);
}

#define ANIMATION(json) HAS("<property name='animation'>" json "</property>")

TEST(a_tile_object_plays_its_own_clips_else_its_tiles_animation) {
    puppet.world.kind_of = kind_of;
    start_puppet(TMX("width='1' height='1'",
                     TILES(TILE(0, "<animation><frame tileid='1' duration='100'/><frame tileid='2' "
                                   "duration='100'/></animation>"))
                         OBJECTS("<object name='a' gid='1' y='16'>" ANIMATION(
                             "{'run': {'frames': [4, 3], 'row': 5, 'duration': 50}}") "</object>")),
                 0);
    assert_int_equal(shown_at(0, 0), 1);
    advance(6);
    assert_int_equal(shown_at(15, 15), 2);
    assert_true(perch_clip_play(world, perch_entity_named(world, "a"), "run"));
    assert_int_equal(shown_at(0, 0), 54);
    advance(3);
    assert_int_equal(shown_at(0, 0), 53);
}

TEST(faulty_animations_are_explained) {
    static const char *const FAULTS[][2] = {
        {"[1]", "must be an object"},
        {"{'a': {}}", "needs frames"},
        {"{'a': {'frames': [-1]}}", "column numbers"},
        {"{'a': {'frames': [1], 'duration': 0}}", "milliseconds"},
        {"{'a': {'frams': [1]}}", "the nearest is \"frames\""},
        {"{'a': {'frames': [6]}}", "holds 6x6 frames"},
        {"{'a': {'frames': [1", "its animation is ignored"}};
    plan.kind_of = kind_of;
    for (int i = 0; i < COUNT(FAULTS); i++) {
        open_tmx(perch_path_format(TMX("width='1' height='1'",
                                       TILES("") OBJECTS("<object name='a' gid='1'>" ANIMATION(
                                           "%s") "</object>")),
                                   FAULTS[i][0])
                     .text);
        assert_contains(faults(), FAULTS[i][1]);
    }
}

TEST(entities_are_drawn_by_layer_then_depth_then_height_then_order) {
    static const struct {
        int map_layer, depth;
        float y;
    } NEARER[] = {{1, 0, 8},       {1, 0, 8},       {1, 0, 9},  {1, 1, 3},
                  {1, INT_MAX, 2}, {3, INT_MIN, 8}, {3, -1, 8}, {0, -9, 8}};
    for (int i = 1; i < 2 * COUNT(NEARER); i++) {
        int last = i / 2;
        start_puppet(TMX("width='1' height='1'",
                         TILES("") LAYER("", "", "36") LAYER("", "", "0") LAYER("", "", "0")),
                     0);
        for (int turn = 0; turn <= last; turn++) {
            int at = i % 2 && last > 1 ? last - turn : turn; // Only the first two need their order.
            add_sprite(8, NEARER[at].y,
                       (PerchSprite){.frame = at,
                                     .map_layer = NEARER[at].map_layer,
                                     .depth = NEARER[at].depth});
        }
        assert_int_equal(shown_at(8, 8), last / 6 * 10 + last % 6);
    }
}

TEST(an_entity_goes_among_its_layers_scenery_and_under_later_layers) {
    puppet.world.kind_of = kind_of;
    start_puppet(TMX("width='3' height='2'",
                     TILES("") OBJECTS("<object name='a' gid='2' y='18'/><object gid='3' y='20'/>")
                         LAYER("", "", "0,0,4,0,0,0")),
                 0);
    PerchEntity entity = perch_entity_named(world, "a");
    assert_int_equal(shown_at(8, 10), 2);
    perch_entity_set_position(world, entity, (PerchVec2){8, 21});
    assert_int_equal(shown_at(8, 10), 1);
    assert_int_equal(frame_at(8, 3), -1); // Nothing is left where it began.
    perch_entity_set_position(world, entity, (PerchVec2){40, 21});
    assert_int_equal(shown_at(40, 10), 3);
    perch_entity_remove(world, entity);
    assert_int_equal(shown_at(40, 18), -1);
}

TEST(changed_cells_are_drawn) {
    start_puppet("## \n", 0);
    perch_world_set_cell(world, first_layer(), 0, 0, 0);
    perch_world_set_cell(world, first_layer(), 2, 0, 9);
    assert_int_equal(shown_at(15, 0), -1);
    assert_int_equal(frame_at(16, 0), 0);
    assert_int_equal(frame_at(47, 15), 12);
    assert_int_equal(lit_pixels(), 512);
}

static void frames_in(int frames[VIEW_WIDTH * VIEW_HEIGHT]) {
    draw_frame(1, false);
    for (int i = 0; i < VIEW_WIDTH * VIEW_HEIGHT; i++) {
        frames[i] = frame_at(i % VIEW_WIDTH, i / VIEW_WIDTH);
    }
}

// The tiles are larger than the cells, so that their order shows.
TEST(a_changed_layer_is_stacked_as_a_map_with_those_cells_is) {
    static const char *const KINDS[] = {
        "renderorder='left-up'", "orientation='isometric'",
        "orientation='staggered' staggeraxis='x' staggerindex='odd'"};
    static int frames[2][VIEW_WIDTH * VIEW_HEIGHT];
    for (int kind = 0; kind < COUNT(KINDS); kind++) {
        for (int changed = 0; changed < 2; changed++) {
            start_puppet(perch_path_format(
                             TMX("width='3' height='3' %s",
                                 SHEET("tilewidth='32' tileheight='32'", "") LAYER("", "", "%s")),
                             KINDS[kind], changed ? "1,2,3,4,0,6,7,8,1" : "1,2,3,4,5,6,0,8,1")
                             .text,
                         0);
            assert_true(perch_world_set_cell(world, first_layer(), 1, 1, 5));
            assert_true(perch_world_set_cell(world, first_layer(), 0, 2, 0));
            frames_in(frames[changed]);
        }
        assert_memory_equal(frames[0], frames[1], sizeof frames[0]);
    }
}

TEST(a_backdrop_shows_through_a_cell_that_has_been_emptied) {
    start_puppet(
        TMX("width='6' height='1'",
            TILES("") "<imagelayer offsety='-32'><image source='sheet.png'/></imagelayer>" LAYER(
                "", "", "1,1,1,1,1,1")),
        0);
    assert_int_equal(shown_at(40, 8), 0);
    perch_world_set_cell(world, first_layer() + 1, 2, 0, 0);
    assert_int_equal(shown_at(40, 8), 22);
}

TEST(a_frame_shows_an_entity_part_of_the_way_through_its_move) {
    start_puppet(" ", 0);
    PerchEntity entity = add_sprite(8, 8, (PerchSprite){0});
    perch_body_set(world, entity, (PerchBody){.weightless = true});
    launch(entity, 1200, 0);
    advance(1);
    draw_frame(0.25f, false);
    assert_true(frame_at(4, 0) == -1 && frame_at(5, 0) == 0);
    perch_entity_set_position(world, entity, (PerchVec2){60, 8});
    draw_frame(0.25f, false);
    assert_true(frame_at(51, 0) == -1 && frame_at(52, 0) == 0);
}

TEST(absurd_sprites_do_no_harm) {
    start_puppet(" ", 0);
    add_sprite(8, 8, (PerchSprite){.frame = INT_MAX, .map_layer = INT_MAX});
    add_sprite(8, 8, (PerchSprite){PERCH_OWN_ART, INT_MIN, .map_layer = INT_MIN});
    add_sprite(8, 8, (PerchSprite){.box = {NAN, 0, INFINITY, -4}, .style.degrees = NAN});
    add_sprite(INFINITY, -INFINITY, (PerchSprite){.box = {-3e9f, 0, 6e9f, 6e9f}});
    draw_frame(NAN, false);
    add_sprite(80, 50, (PerchSprite){.frame = 8, .depth = 1});
    assert_int_equal(shown_at(80, 50), 12);
}

RUN_TESTS(WITH_GAME(a_sprite_is_one_frame_centred_unless_it_has_a_box),
          WITH_GAME(a_sprite_shows_while_any_of_it_is_in_view),
          WITH_GAME(a_clip_loops_and_playing_it_again_does_not_restart_it),
          WITH_GAME(a_clip_can_play_once_be_held_and_be_rewound),
          WITH_GAME(a_tile_object_plays_its_own_clips_else_its_tiles_animation),
          WITH_GAME(faulty_animations_are_explained),
          WITH_GAME(entities_are_drawn_by_layer_then_depth_then_height_then_order),
          WITH_GAME(an_entity_goes_among_its_layers_scenery_and_under_later_layers),
          WITH_GAME(changed_cells_are_drawn),
          WITH_GAME(a_changed_layer_is_stacked_as_a_map_with_those_cells_is),
          WITH_GAME(a_backdrop_shows_through_a_cell_that_has_been_emptied),
          WITH_GAME(a_frame_shows_an_entity_part_of_the_way_through_its_move),
          WITH_GAME(absurd_sprites_do_no_harm))
