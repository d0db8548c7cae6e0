// Entities at rest are left alone, which must change nothing: not what they meet, and not what a
// delta of the run holds.
#include "puppet.h"
#include "run/delta.h"
#include "run/snapshot.h"

#include <perch/random.h>

#include <stdlib.h>

enum { ROOM = 200, TICKS = 300, FIELD = 1500 };

static PerchRandom dice;

static int roll(int count) {
    return perch_random_int(&dice, 0, count - 1);
}

// Places crowd round a few spots, some of which are a whole round of the stripes apart.
static PerchVec2 any_place(void) {
    int spot = roll(4);
    float x = (float)(spot % 2 * 2048 - 40 + roll(160));
    return (PerchVec2){x, (float)((spot & 2) * -1024 - 40 + roll(160))};
}

static PerchCollider any_collider(int seekers_in_100) {
    PerchCollider collider = {{-4, -4, (float)(1 + roll(roll(20) ? 30 : 3 * FIELD))}};
    collider.box.height = (float)(1 + roll(roll(20) ? 30 : 3 * FIELD));
    collider.layers = (uint32_t)roll(4);
    collider.mask = roll(100) < seekers_in_100 ? (uint32_t)roll(4) : 0;
    collider.surface = roll(4) || collider.box.width + collider.box.height > 60 ? 0 : PERCH_SOLID;
    collider.trigger = !roll(3);
    return collider;
}

static PerchEntity any_entity(void) {
    return world->head->end ? perch_handle_of(world, roll(world->head->end)) : 0;
}

// One call of each kind that changes an entity.
static void meddle(int seekers_in_100) {
    PerchEntity entity = any_entity();
    int *data =
        perch_entity_exists(world, entity) && !roll(20) ? perch_entity_data(world, entity) : NULL;
    if (data) {
        ++*data;
        return;
    }
    switch (roll(26)) {
    case 0: perch_entity_remove(world, entity); break;
    case 1: perch_entity_set_position(world, entity, any_place()); break;
    case 2: perch_collider_set(world, entity, any_collider(seekers_in_100)); break;
    case 3: perch_collider_switch(world, entity, roll(2)); break;
    case 4: perch_body_shift(world, entity, (PerchVec2){(float)(roll(80) - 40), 3}); break;
    case 5: perch_body_unstick(world, entity, 20); break;
    case 6: perch_body_set(world, roll(4) ? 0 : entity, (PerchBody){.weightless = true}); break;
    case 7: perch_body_set_velocity(world, entity, (PerchVec2){(float)(roll(600) - 300), 9}); break;
    case 8: perch_body_drop(world, entity); break;
    case 9: perch_health_attach(world, entity, 1 + roll(9)); break;
    case 10: perch_health_damage(world, entity, 1); break;
    case 11: perch_entity_set_name(world, entity, roll(2) ? "a" : "b"); break;
    case 12: perch_entity_set_tag(world, entity, roll(2) ? "a" : "b"); break;
    case 13: perch_sprite_set(world, entity, (PerchSprite){.frame = roll(9)}); break;
    case 14: perch_clip_play(world, entity, roll(2) ? "walk" : "fall"); break;
    case 15: perch_clip_rewind(world, entity); break;
    case 16: perch_clip_hold(world, entity); break;
    case 17: perch_machine_start(run, entity, 0, roll(2)); break;
    case 18: perch_world_set_cell(world, first_layer(), roll(3), 0, (uint32_t)roll(2)); break;
    case 19:
        if (perch_sprite(world, entity)) {
            perch_sprite(world, entity)->depth++;
        }
        break;
    case 20:
        run->phase = PERCH_PHASE_STEP; // It emits an event.
        perch_machine_change(run, entity, roll(2));
        run->phase = 0;
        break;
    case 21:
        if (!roll(40)) {
            perch_world_reset(world);
        }
        break;
    default:
        entity = perch_entity_spawn(world, 1, any_place());
        perch_collider_set(world, entity, any_collider(seekers_in_100));
    }
}

static void begin(int seed) {
    static const PerchMachineState STATES[] = {{"one"}, {"other"}};
    static const PerchMachine MACHINES[] = {PERCH_TABLE(STATES)};
    puppet.machines.items = MACHINES;
    puppet.machines.count = 1;
    puppet.world = (PerchWorldPlan){.spawn_room = ROOM, .cell_room = 4, .data_size = sizeof(int)};
    start_puppet("#/#\n", 0);
    dice = perch_random_start((uint64_t)seed, 0);
}

static void play_tick(int seed, bool wakes_all) {
    for (int i = roll(12); i; i--) {
        meddle(seed % 2 ? 3 : 60);
    }
    PERCH_EACH_ENTITY(entity, world) {
        if (wakes_all) {
            perch_world_wake(world, (int)(uint32_t)entity);
        }
    }
    advance(1);
}

// All that a tick has found, and what lies in an area.
static uint64_t findings(void) {
    uint64_t hash = 0;
    for (int i = 0; i < perch_overlap_count(world); i++) {
        hash = hash * 31 + world->overlaps[i];
    }
    PerchBox area = perch_box_around(any_place(), 50, 50);
    PerchEntity found = 0;
    PERCH_EACH_ENTITY(entity, world) {
        PerchAabb box = world->movers[(uint32_t)entity].box;
        PerchCollider collider = perch_collider(world, entity);
        hash = hash * 31 + (uint64_t)(box.left + box.top) + perch_body_contacts(world, entity);
        if (!collider.off && collider.layers && perch_aabbs_overlap(box, perch_aabb_of(area))) {
            assert_int_equal(found = perch_entity_in_area(world, area, 3, found), entity);
        }
    }
    assert_int_equal(perch_entity_in_area(world, area, 3, found), 0);
    return hash;
}

TEST(entities_meet_the_same_at_rest_as_awake) {
    int overlaps = 0;
    for (int seed = 0; seed < 12; seed++) {
        uint64_t expected[TICKS];
        for (int rests = 0; rests < 2; rests++) {
            begin(seed);
            for (int now = 0; now < TICKS; now++) {
                play_tick(seed, !rests);
                uint64_t found = findings();
                expected[now] = rests ? expected[now] : found;
                assert_int_equal(found, expected[now]);
                overlaps += perch_overlap_count(world);
            }
        }
        assert_in_range(world->head->awake_count, 1, world->head->end * 3 / 4);
    }
    assert_true(overlaps > 10000);
}

// It goes back to any of the moments that it has kept, and on from there, as the bots do.
TEST(a_delta_gives_back_every_byte_whatever_was_done_meanwhile) {
    enum { KEPT = 8 };
    for (int seed = 0; seed < 6; seed++) {
        begin(seed);
        for (int now = 0; now < 100; now++) {
            play_tick(seed, false);
        }
        size_t size = perch_snapshot_size(run);
        size_t room = size + perch_delta_bound(run);
        char *base = malloc(2 * size + KEPT * room);
        assert_non_null(base);
        char *reached = base + size;
        char *kept = reached + size;
        perch_snapshot_take(run, base);
        for (int turn = 0; turn < 4 * TICKS; turn++) {
            char *moment = kept + (size_t)(turn < KEPT ? turn : roll(KEPT)) * room;
            play_tick(seed, false);
            if (turn < KEPT || roll(2)) {
                perch_snapshot_take(run, moment);
                assert_in_range(perch_delta_take(base, run, moment + size), 1, room - size);
                continue;
            }
            perch_delta_restore(base, run, moment + size);
            perch_snapshot_take(run, reached);
            assert_true(memcmp(reached, moment, size) == 0);
        }
        free(base);
    }
}

TEST(what_rests_is_not_looked_at_by_a_tick_or_a_delta) {
    begin(0);
    for (int i = 0; i < ROOM; i++) {
        add_collider((PerchBox){(float)(20 * i), -50, 8, 8}, (PerchCollider){.layers = 1});
    }
    advance(1);
    char *base = malloc(perch_snapshot_size(run) + perch_delta_bound(run));
    assert_non_null(base);
    perch_snapshot_take(run, base);
    perch_delta_take(base, run, base + perch_snapshot_size(run));
    advance(10);
    assert_int_equal(world->head->awake_count, 0);
    PERCH_EACH_BIT(index, world->touched, ROOM) {
        fail_msg("%d was touched", index);
    }
    free(base);
}

RUN_TESTS(WITH_GAME(entities_meet_the_same_at_rest_as_awake),
          WITH_GAME(a_delta_gives_back_every_byte_whatever_was_done_meanwhile),
          WITH_GAME(what_rests_is_not_looked_at_by_a_tick_or_a_delta))
