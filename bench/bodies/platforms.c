#include "platforms.h"

#include "measure.h"

#include <perch/level.h>
#include <perch/physics.h>

#include <stdio.h>

enum { PLATFORM = 1, RIDER, ACROSS = 64, APART = 128, SPEED = 40, LAP_TICKS = 120 };

typedef struct Yard {
    PerchMap *map;
    PerchWorld *world;
    int tick;
} Yard;

static Yard yard_make(int count) {
    PerchError error;
    Yard yard = {perch_map_make((PerchMapPlan){1, 1, 16, 16})};
    measure_require(yard.map, "make Perch's map");
    yard.world = perch_world_new(yard.map, (PerchWorldPlan){.spawn_room = 2 * count}, 60, &error);
    measure_require(yard.world, "make Perch's world");
    for (int i = 0; i < count; i++) {
        int row = i / ACROSS;
        PerchVec2 place = {(float)(i % ACROSS * APART), (float)(row * APART)};
        PerchEntity platform = perch_entity_spawn(yard.world, PLATFORM, place);
        PerchEntity rider = perch_entity_spawn(yard.world, RIDER, place);
        perch_collider_set(yard.world, platform,
                           (PerchCollider){{-24, 0, 48, 8}, .surface = PERCH_SOLID});
        perch_body_set(yard.world, platform, (PerchBody){.weightless = true, .ghost = true});
        perch_collider_set(yard.world, rider, (PerchCollider){{-6, -12, 12, 12}});
        perch_body_set(yard.world, rider, (PerchBody){0});
    }
    perch_world_move(yard.world, (PerchPhysics){{0, 900}}); // The riders find their feet.
    return yard;
}

// The platforms go to and fro on a slant.
static void play_tick(void *user) {
    Yard *yard = user;
    float speed = yard->tick++ % LAP_TICKS < LAP_TICKS / 2 ? SPEED : -SPEED;
    perch_world_begin_tick(yard->world);
    PERCH_EACH_ENTITY(entity, yard->world) {
        if (perch_entity_kind(yard->world, entity) == PLATFORM) {
            perch_body_set_velocity(yard->world, entity, (PerchVec2){speed, speed});
        }
    }
    perch_world_move(yard->world, (PerchPhysics){{0, 900}});
}

bool platforms_compare(bool quick) {
    const int counts[] = {4000, 1000};
    Yard yards[] = {yard_make(counts[0]), yard_make(counts[1])};
    Timings timings[2] = {0};
    for (int turn = 0; turn < (quick ? 2 : 20); turn++) {
        for (int tick = 0; tick < 10; tick++) {
            measure_once(&timings[turn % 2], play_tick, &yards[turn % 2]);
        }
    }
    int riding = 0;
    for (Yard *yard = yards; yard < yards + 2; yard++) {
        PERCH_EACH_ENTITY(entity, yard->world) {
            riding += perch_body_carrier(yard->world, entity) != 0;
        }
        perch_world_free(yard->world);
        perch_map_free(yard->map);
    }
    printf("\nMoving platforms\n");
    measure_result((Result){"4,000 platforms with riders", measure_median(&timings[0]),
                            "1,000 of them", measure_median(&timings[1]), "ms"});
    return measure_check(riding == counts[0] + counts[1], "%d of %d riders are on their platforms.",
                         riding, counts[0] + counts[1]);
}
