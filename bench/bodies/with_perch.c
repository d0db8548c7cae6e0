// Perch, through its public API.
#include "engine.h"
#include "measure.h"

#include <perch/level.h>
#include <perch/physics.h>

#include <stdlib.h>

typedef struct Gait {
    PerchEntity entity;
    float speed, hop;
} Gait;

typedef struct WithPerch {
    PerchMap *map;
    PerchWorld *world;
    Gait *gaits;
    int count;
} WithPerch;

static void *open_perch(const Scene *scene) {
    static const char *const TILES[] = {"solid",   "slope = 0_1", "slope = 1_0",
                                        "one_way", "ladder",      "hazard"};
    const PerchCollider collider = {perch_box_around((PerchVec2){0}, BOX_SIDE, BOX_SIDE), 1, 1};
    PerchError error;
    WithPerch *perch = measure_allocate(sizeof *perch);
    perch->map = perch_map_make((PerchMapPlan){scene->columns, scene->rows, TILE_SIDE, TILE_SIDE,
                                               scene->cells, .tiles = TILES,
                                               .tile_count = scene->tile_kinds});
    measure_require(perch->map, "make Perch's map");
    perch->world = perch_world_new(perch->map, (PerchWorldPlan){.spawn_room = scene->count},
                                   TICK_RATE, &error);
    measure_require(perch->world, "make Perch's world");
    perch->gaits = measure_allocate((size_t)scene->count * sizeof(Gait));
    perch->count = scene->count;
    for (int i = 0; i < scene->count; i++) {
        Walker walker = scene->walkers[i];
        PerchEntity entity = perch_entity_spawn(perch->world, 1, (PerchVec2){walker.x, walker.y});
        perch_collider_set(perch->world, entity, collider);
        perch_body_set(perch->world, entity, (PerchBody){0});
        perch_body_set_velocity(perch->world, entity, (PerchVec2){walker.speed, 0});
        perch->gaits[i] = (Gait){entity, walker.speed, walker.hop};
    }
    return perch;
}

static void tick(void *self, Tally *tally) {
    WithPerch *perch = self;
    PerchWorld *world = perch->world;
    perch_world_begin_tick(world);
    for (Gait *gait = perch->gaits; gait < perch->gaits + perch->count; gait++) {
        unsigned contacts = perch_body_contacts(world, gait->entity);
        bool turns = contacts & (PERCH_CONTACT_LEFT | PERCH_CONTACT_RIGHT);
        bool hops = contacts & (unsigned)(gait->hop > 0) * PERCH_CONTACT_BELOW;
        tally->hurts += (contacts & PERCH_CONTACT_HAZARD) != 0;
        if (turns || hops) {
            gait->speed = turns ? -gait->speed : gait->speed;
            float fall = hops ? -gait->hop : perch_body_velocity(world, gait->entity).y;
            perch_body_set_velocity(world, gait->entity, (PerchVec2){gait->speed, fall});
            tally->turns += turns;
            tally->hops += hops;
        }
    }
    perch_world_move(world, (PerchPhysics){{0, GRAVITY}});
    for (int i = 0, count = perch_overlap_count(world); i < count; i++) {
        PerchOverlap overlap = perch_overlap(world, i);
        tally->overlaps += overlap.a != overlap.b;
    }
}

static void close_perch(void *self) {
    WithPerch *perch = self;
    perch_world_free(perch->world);
    perch_map_free(perch->map);
    free(perch->gaits);
    free(perch);
}

const Engine PERCH_ENGINE = {"Perch", open_perch, tick, close_perch};
