// Handles, names, health and changed cells.
#include "worlds.h"

#include <perch/random.h>

#include <limits.h>

static int kind_of(const PerchObject *object) {
    return perch_same_word(object->class_name, "thing") ? 7 : 0;
}

static PerchEntity spawn(void) {
    return perch_entity_spawn(world, 1, (PerchVec2){0});
}

static int count_entities(void) {
    int count = 0;
    PERCH_EACH_ENTITY(entity, world) {
        count++;
    }
    return count;
}

TEST(a_removed_entity_can_be_read_until_the_tick_ends) {
    plan.data_size = sizeof(int);
    open_letters(" ");
    PerchEntity entity = perch_entity_spawn(world, 5, (PerchVec2){3, 4});
    *(int *)perch_entity_data(world, entity) = 9;
    perch_entity_remove(world, entity);
    perch_entity_remove(world, entity);
    assert_false(perch_entity_exists(world, entity));
    assert_int_equal(count_entities(), 0);
    assert_int_equal(perch_entity_kind(world, entity), 5);
    assert_int_equal(*(int *)perch_entity_data(world, entity), 9);
    assert_int_not_equal((uint32_t)spawn(), (uint32_t)entity);
    perch_world_begin_tick(world);
    assert_int_equal(perch_entity_kind(world, entity), 0);
    assert_null(perch_entity_data(world, entity));
}

TEST(an_old_handle_never_names_what_takes_its_place) {
    plan = (PerchWorldPlan){.data_size = sizeof(int), .spawn_room = 1};
    open_letters(" ");
    PerchEntity old = spawn();
    *(int *)perch_entity_data(world, old) = 9;
    perch_entity_set_name(world, old, "old");
    perch_health_attach(world, old, 3);
    perch_entity_remove(world, old);
    perch_world_begin_tick(world);
    PerchEntity young = spawn();
    perch_entity_set_position(world, old, (PerchVec2){1, 1});
    perch_entity_remove(world, old);
    assert_true(perch_entity_exists(world, young));
    assert_box(perch_entity_box(world, young), 0);
    assert_int_equal(*(int *)perch_entity_data(world, young), 0);
    assert_string_equal(perch_entity_name(world, young), "");
    assert_int_equal(perch_health(world, young).maximum, 0);
}

TEST(a_full_pool_refuses_and_says_so) {
    plan.spawn_room = 3;
    open_letters(" ");
    assert_true(spawn() && spawn() && spawn());
    assert_int_equal(world->lacked, 0);
    assert_false(spawn());
    assert_int_equal(world->lacked, PERCH_LACKED_ENTITIES);
    assert_contains(perch_world_lack_text(world->lacked), ".spawn_room");
}

TEST(a_loop_may_remove_and_spawn) {
    open_letters(" ");
    for (int i = 0; i < 10; i++) {
        spawn();
    }
    PERCH_EACH_ENTITY(entity, world) {
        if (perch_entity_kind(world, entity) == 1) {
            perch_entity_remove(world, entity);
            perch_entity_spawn(world, 2, (PerchVec2){0});
        }
    }
    assert_int_equal(count_entities(), 10);
    assert_int_equal(perch_entity_kind(world, perch_entity_next(world, 0)), 2);
}

TEST(objects_with_a_kind_become_entities_and_a_reset_brings_them_back) {
    plan.kind_of = kind_of;
    // clang-format off
    open_tmx(TMX("width='1' height='1'",
        TILES(TILE(0, OBJECTS("<object x='2' y='4' width='6' height='10'/>")))
        "<objectgroup offsetx='100'>"
            "<object x='9' y='9'/>"
            "<object type='Thing' name='box' x='10' y='20' width='8' height='4'>"
                HAS(SAYS("tag", "loot") "<property name='health' type='int' value='4'/>")
            "</object>"
            "<object type='thing' gid='2147483649' x='0' y='32' width='32' height='32'/>"
        "</objectgroup>"));
    // clang-format on
    for (int round = 0; round < 2; round++) {
        PerchEntity box = perch_entity_named(world, "box");
        PerchEntity tile = perch_entity_next(world, box);
        assert_int_equal(perch_world_origin_count(world), 2);
        assert_int_equal(count_entities(), 2);
        assert_int_equal(perch_entity_kind(world, box), 7);
        assert_int_equal(perch_entity_origin(world, tile), 1);
        assert_true(perch_entity_tagged(world, "loot", 0) == box);
        assert_int_equal(perch_health(world, box).current, 4);
        assert_int_equal(perch_health(world, tile).maximum, 0);
        assert_near(perch_entity_position(world, box).x, 114, 0);
        assert_near(perch_entity_position(world, box).y, 24, 0);
        assert_box(perch_entity_box(world, tile), 116, 8, 12, 20);
        assert_true(perch_sprite(world, tile) && !perch_sprite(world, box));
        assert_null(perch_entity_object(world, spawn()));
        perch_entity_remove(world, box);
        perch_world_reset(world);
        assert_false(perch_entity_exists(world, tile));
    }
}

TEST(names_and_tags_find_entities_in_play) {
    open_letters(" ");
    PerchEntity all[] = {spawn(), spawn(), spawn(), spawn()};
    perch_entity_set_name(world, all[1], "nineteen_bytes_long");
    perch_entity_set_tag(world, all[1], "foe");
    perch_entity_set_tag(world, all[2], "foe");
    perch_entity_set_tag(world, all[3], perch_entity_tag(world, all[2]));
    perch_entity_remove(world, all[2]);
    assert_true(perch_entity_named(world, "nineteen_bytes_long") == all[1]);
    assert_true(perch_entity_tagged(world, "foe", 0) == all[1]);
    assert_true(perch_entity_tagged(world, "foe", all[1]) == all[3]);
    assert_false(perch_entity_tagged(world, "foe", all[3]));
    assert_false(perch_entity_named(world, "nineteen") || perch_entity_named(world, "") ||
                 perch_entity_named(world, NULL) || perch_entity_tagged(world, NULL, 0));
}

TEST(the_state_takes_in_no_padding) {
    PerchSprite sprite;
    open_letters(" ");
    PerchEntity clean = spawn();
    PerchEntity dirty = spawn();
    memset(&sprite, 0x55, sizeof sprite);
    perch_sprite_keep(&sprite, &(PerchSprite){0});
    perch_sprite_set(world, clean, (PerchSprite){0});
    perch_sprite_set(world, dirty, sprite);
    assert_memory_equal(perch_sprite(world, clean), perch_sprite(world, dirty), sizeof sprite);
}

static PerchEntity with_health(int maximum) {
    open_letters(" ");
    PerchEntity entity = spawn();
    perch_health_attach(world, entity, maximum);
    return entity;
}

#define assert_health(entity, now, most, ticks)                                \
    do {                                                                       \
        assert_int_equal(perch_health(world, entity).current, now);            \
        assert_int_equal(perch_health(world, entity).maximum, most);           \
        assert_int_equal(perch_health(world, entity).invincible_ticks, ticks); \
    } while (0)

TEST(health_starts_at_its_maximum_which_is_at_least_one) {
    PerchEntity entity = with_health(3);
    assert_health(entity, 3, 3, 0);
    perch_health_attach(world, entity, -4);
    assert_health(entity, 1, 1, 0);
    assert_false(perch_health_damage(world, spawn(), 1));
}

TEST(damage_makes_a_survivor_invincible_for_its_own_time) {
    PerchEntity entity = with_health(5);
    assert_false(perch_health_damage(world, entity, 0) || perch_health_damage(world, entity, -1));
    assert_true(perch_health_damage(world, entity, 2));
    assert_health(entity, 3, 5, 90);
    tick(89);
    assert_false(perch_health_damage(world, entity, 1));
    tick(1);
    perch_health_set_recovery(world, entity, 100);
    assert_true(perch_health_damage(world, entity, 1));
    assert_health(entity, 2, 5, 6);
}

TEST(the_dead_are_at_zero_and_are_neither_hurt_nor_healed) {
    PerchEntity entity = with_health(3);
    assert_true(perch_health_damage(world, entity, INT_MAX));
    assert_false(perch_health_damage(world, entity, 1) || perch_health_heal(world, entity, 1));
    assert_health(entity, 0, 3, 0);
}

TEST(healing_needs_an_amount_and_stops_at_the_maximum) {
    PerchEntity entity = with_health(5);
    perch_health_set(world, entity, 1);
    assert_false(perch_health_heal(world, entity, 0) || perch_health_heal(world, entity, -1));
    assert_true(perch_health_heal(world, entity, 2));
    assert_health(entity, 3, 5, 0);
    assert_true(perch_health_heal(world, entity, INT_MAX));
    assert_health(entity, 5, 5, 0);
}

TEST(granted_invincibility_never_shortens_and_always_runs_out) {
    PerchEntity entity = with_health(3);
    perch_health_set_recovery(world, entity, 0);
    perch_health_protect(world, entity, 1000);
    perch_health_protect(world, entity, 100);
    assert_health(entity, 3, 3, 60);
    tick(60);
    assert_true(perch_health_damage(world, entity, 1) && perch_health_damage(world, entity, 1));
    for (int end = 0; end >= -1; end--) {
        perch_health_protect(world, entity, 1000);
        perch_health_protect(world, entity, (float)end);
        assert_health(entity, 1, 3, 0);
    }
}

TEST(health_stays_within_zero_and_the_maximum) {
    PerchEntity entity = with_health(5);
    perch_health_set_maximum(world, entity, 2);
    perch_health_set_maximum(world, entity, 4);
    assert_health(entity, 2, 4, 0);
    perch_health_set(world, entity, -1);
    assert_health(entity, 0, 4, 0);
    perch_health_set(world, entity, 9);
    assert_health(entity, 4, 4, 0);
    perch_health_set_maximum(world, entity, 0);
    assert_health(entity, 1, 1, 0);
}

TEST(changed_cells_agree_with_a_plain_array) {
    enum { SIDE = 12 };
    uint32_t first[SIDE * SIDE];
    uint32_t now[SIDE * SIDE];
    PerchRandom random = perch_random_start(1, 0);
    PerchMapPlan map = plan_of_letters(NULL);
    for (int i = 0; i < SIDE * SIDE; i++) {
        first[i] = now[i] = (uint32_t)perch_random_int(&random, 0, 1);
    }
    map.width = map.height = SIDE;
    map.cells = first;
    open_map(perch_map_make(map));
    for (int round = 0, changed = 0; round < 3000; round++) {
        int at = perch_random_int(&random, 0, SIDE * SIDE - 1);
        uint32_t cell = (uint32_t)perch_random_int(&random, 0, 2);
        int more = (cell != first[at]) - (now[at] != first[at]);
        bool fits = changed + more <= plan.cell_room;
        assert_int_equal(perch_world_set_cell(world, first_layer(), at % SIDE, at / SIDE, cell),
                         fits);
        now[at] = fits ? cell : now[at];
        changed += fits ? more : 0;
        for (int i = 0; i < SIDE * SIDE; i++) {
            assert_int_equal(perch_world_cell(world, first_layer(), i % SIDE, i / SIDE), now[i]);
        }
        PerchRect place = {at % SIDE * 16, at / SIDE * 16};
        assert_int_equal(surfaces_at((float)place.x, (float)place.y), now[at]); // Gids 1 and 2.
    }
    assert_int_equal(world->lacked, PERCH_LACKED_CELLS);
    perch_world_reset(world);
    for (int i = 0; i < SIDE * SIDE; i++) {
        assert_int_equal(perch_world_cell(world, first_layer(), i % SIDE, i / SIDE), first[i]);
    }
}

TEST(a_changed_cell_collides_at_once) {
    open_letters("  \n# \n  \n");
    PerchEntity standing = add_walker(0, 16);
    PerchEntity falling = add_walker(18, 16);
    assert_true(perch_world_set_cell(world, first_layer(), 0, 1, 0));
    assert_true(perch_world_set_cell(world, first_layer(), 1, 2, 1));
    assert_false(perch_world_set_cell(world, first_layer(), 2, 0, 1) ||
                 perch_world_set_cell(world, first_layer(), 0, -1, 1));
    tick(30);
    assert_true(feet_of(standing) > 99);
    assert_near(feet_of(falling), 32, 0);
}

RUN_TESTS(WITH_WORLD(a_removed_entity_can_be_read_until_the_tick_ends),
          WITH_WORLD(an_old_handle_never_names_what_takes_its_place),
          WITH_WORLD(a_full_pool_refuses_and_says_so), WITH_WORLD(a_loop_may_remove_and_spawn),
          WITH_WORLD(objects_with_a_kind_become_entities_and_a_reset_brings_them_back),
          WITH_WORLD(names_and_tags_find_entities_in_play),
          WITH_WORLD(the_state_takes_in_no_padding),
          WITH_WORLD(health_starts_at_its_maximum_which_is_at_least_one),
          WITH_WORLD(damage_makes_a_survivor_invincible_for_its_own_time),
          WITH_WORLD(the_dead_are_at_zero_and_are_neither_hurt_nor_healed),
          WITH_WORLD(healing_needs_an_amount_and_stops_at_the_maximum),
          WITH_WORLD(granted_invincibility_never_shortens_and_always_runs_out),
          WITH_WORLD(health_stays_within_zero_and_the_maximum),
          WITH_WORLD(changed_cells_agree_with_a_plain_array),
          WITH_WORLD(a_changed_cell_collides_at_once))
