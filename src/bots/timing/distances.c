#include "bots/timing/timing.h"

#include <math.h>
#include <stdlib.h>

enum { CELL_WIDTH = 16, CELL_HEIGHT = 8, FARTHEST_CELL = 2 };

static const float FARTHEST_FLIGHT = 400;
// So far from where it was meant to end, a manoeuvre still ends in the same place.
static const float LEEWAY_ACROSS = 48, LEEWAY_UP = 12, LEEWAY_ON_A_LADDER = 24;

static uint64_t cell_of(uint32_t stage, PerchVec2 position) {
    return perch_key_mix(perch_key_of_place(position, CELL_WIDTH, CELL_HEIGHT), stage);
}

void perch_distances_add(PerchDistances *distances, uint32_t stage, PerchVec2 position,
                         float distance) {
    int count = distances->cells.count;
    int cell = perch_key_index_add(&distances->index, cell_of(stage, position), count, NULL);
    if (cell == count) {
        PERCH_LIST_ADD(distances->cells, NULL, distance);
        PERCH_LIST_ADD(distances->positions, NULL, position);
        PERCH_LIST_ADD(distances->stages, NULL, stage);
    }
    distances->cells.items[cell] = perch_min(distances->cells.items[cell], distance);
}

// The nearest ring of cells that has any decides, so that it does not look through walls. A cell
// may be doomed only because all who came there were about to be hit, so then its neighbours have a
// say.
float perch_distance_at(const PerchDistances *distances, uint32_t stage, PerchVec2 position,
                        float fallback) {
    float least = INFINITY;
    for (int ring = 0; ring <= (least == INFINITY ? FARTHEST_CELL : least == PERCH_DOOMED);
         ring++) {
        for (int y = -ring; y <= ring; y++) {
            for (int x = -ring; x <= ring; x++) {
                PerchVec2 off = {(float)(x * CELL_WIDTH), (float)(y * CELL_HEIGHT)};
                int cell = perch_key_index_find(&distances->index,
                                                cell_of(stage, perch_vec2_add(position, off)));
                if (cell >= 0) {
                    least = perch_min(least,
                                      distances->cells.items[cell] + fabsf(off.x) + fabsf(off.y));
                }
            }
        }
    }
    return least < INFINITY ? least : fallback;
}

float perch_distance_aloft(const PerchDistances *distances, uint32_t stage, PerchVec2 position) {
    float least = PERCH_DOOMED;
    for (int i = 0; i < distances->cells.count; i++) {
        float way = perch_way_between(distances->positions.items[i], position);
        least = way < FARTHEST_FLIGHT && distances->stages.items[i] == stage
                    ? perch_min(least, distances->cells.items[i] + 1.5f * way)
                    : least;
    }
    return least;
}

void perch_distances_free(PerchDistances *distances) {
    free(distances->positions.items);
    free(distances->stages.items);
    free(distances->index.slots);
    free(distances->cells.items);
    *distances = (PerchDistances){0};
}

PerchMishap perch_mishap_of(const PerchDistances *distances, const PerchOutcome *outcome,
                            const PerchOutcome *meant) {
    if (outcome->is_lost) {
        return PERCH_MISHAP_DEATH;
    }
    if (outcome->hurts > meant->hurts) {
        return PERCH_MISHAP_HURT;
    }
    if (outcome->is_adrift) {
        return PERCH_MISHAP_SLIP;
    }
    float across = fabsf(outcome->position.x - meant->position.x);
    float up = fabsf(outcome->position.y - meant->position.y);
    float distance =
        perch_distance_at(distances, outcome->stage, outcome->position, PERCH_DOOMED / 2);
    float wanted = perch_distance_at(distances, meant->stage, meant->position, 0);
    // On a slope, the height changes with the way across.
    bool is_near = across <= LEEWAY_ACROSS &&
                   up <= (across < 4 ? LEEWAY_ON_A_LADDER : perch_max(LEEWAY_UP, across + 2));
    if (meant->is_aloft && !outcome->finishes) {
        return outcome->is_aloft && across + up <= LEEWAY_ACROSS ? PERCH_MISHAP_NONE
                                                                 : PERCH_MISHAP_SLIP;
    }
    bool is_worse = (distance >= PERCH_DOOMED && wanted < PERCH_DOOMED) ||
                    (outcome->stage != meant->stage && distance > wanted + 2 * LEEWAY_ACROSS);
    return outcome->finishes || (is_near && !is_worse) || (!meant->finishes && distance < wanted)
               ? PERCH_MISHAP_NONE
               : PERCH_MISHAP_SLIP;
}
