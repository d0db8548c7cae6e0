// What the tools can tell of a run: its observed values, and its hero.
#include "run/run.h"

#include <math.h>
#include <string.h>

void perch_run_observe(PerchRun *run, PerchObservation *observation) {
    observation->count = 0;
    observation->tick = run->tick;
    run->observation = observation;
    perch_run_call(run, PERCH_PHASE_OBSERVE, "observe", run->game->observe);
    run->observation = NULL;
}

bool perch_observation_number(const PerchObservation *observation, const char *name,
                              float *number) {
    for (int i = 0; i < observation->count; i++) {
        if (!observation->items[i].word && strcmp(observation->items[i].name, name) == 0) {
            *number = observation->items[i].number;
            return true;
        }
    }
    return false;
}

static void ask_for_hero(PerchRun *run, void *hero) {
    *(PerchEntity *)hero = run->game->hero(run);
}

PerchEntity perch_run_hero(PerchRun *run) {
    PerchObservation observation;
    PerchVec2 seen;
    if (run->level && run->game->hero) {
        PerchEntity hero = 0;
        perch_run_errand(run, PERCH_PHASE_OBSERVE, "hero", ask_for_hero, &hero);
        return perch_entity_exists(&run->world, hero) ? hero : 0;
    }
    perch_run_observe(run, &observation);
    if (!run->level || !perch_observation_number(&observation, "x", &seen.x) ||
        !perch_observation_number(&observation, "y", &seen.y)) {
        return 0;
    }
    const PerchWorld *world = &run->world;
    PerchEntity hero = 0;
    float least = INFINITY;
    PERCH_EACH_ENTITY(entity, world) {
        PerchVec2 position = perch_entity_position(world, entity);
        PerchBox box = perch_entity_box(world, entity);
        bool moves = perch_mover_is(&world->movers[perch_index_of(world, entity)], PERCH_HAS_BODY);
        // A sign may stand on the very spot.
        float off = fabsf(position.x - seen.x) + fabsf(position.y - seen.y) + (moves ? 0 : 0.5f);
        if (off < least && off <= 1 + box.width + box.height) {
            least = off;
            hero = entity;
        }
    }
    return hero;
}
