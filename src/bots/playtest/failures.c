// Where players die, and of what.
#include "bots/playtest/playtest.h"

#include "base/memory.h"
#include "base/sort.h"

#include <math.h>
#include <string.h>

static const float SAME_PLACE = 64;

void perch_round_add_death(PerchRound *round, PerchVec2 position, const char *cause, int leg) {
    PerchDeath death = {position, .leg = leg};
    perch_span_copy(perch_span_of(cause), death.cause, sizeof death.cause);
    // Most rounds have one at most, and there can be millions of rounds.
    round->deaths.items =
        perch_reallocate(round->deaths.items, ((size_t)round->deaths.count + 1) * sizeof death);
    round->deaths.items[round->deaths.count++] = death;
}

// The nearest of its cause, or else their count. Along a way, the deaths of one leg are in one
// place.
static int failure_of(const PerchSeries *series, const PerchDeath *death, bool by_place) {
    int nearest = series->failures.count;
    float least = by_place ? SAME_PLACE : INFINITY;
    for (int i = 0; i < series->failures.count; i++) {
        const PerchFailure *failure = &series->failures.items[i];
        float way = series->plays_on && failure->death.leg == death->leg
                        ? 0
                        : perch_way_between(failure->death.position, death->position);
        if (way < least && strcmp(failure->death.cause, death->cause) == 0) {
            nearest = i;
            least = way;
        }
    }
    return nearest;
}

static bool is_worse(const void *a, const void *b) {
    const PerchFailure *first = a;
    const PerchFailure *second = b;
    return first->count != second->count   ? first->count > second->count
           : first->round != second->round ? first->round < second->round
                                           : first->number < second->number;
}

// The typical one is the nearest to the middle, and its place stands for all.
static void choose_typical(PerchSeries *series, const int *owners, const PerchVec2 *sums) {
    float *least = perch_allocate((size_t)series->failures.count, sizeof *least);
    for (int round = 0; round < series->count; round++) {
        for (int number = 0; number < series->rounds[round].deaths.count; number++, owners++) {
            const PerchDeath *death = &series->rounds[round].deaths.items[number];
            PerchFailure *failure = &series->failures.items[*owners];
            PerchVec2 middle = perch_vec2_scale(sums[*owners], 1 / (float)failure->count);
            float way = 1 + perch_way_between(death->position, middle);
            if (least[*owners] == 0 || way < least[*owners]) {
                least[*owners] = way;
                *failure = (PerchFailure){*death, failure->count, round, number};
            }
        }
    }
    free(least);
}

void perch_series_list_failures(PerchSeries *series, bool by_place) {
    PERCH_LIST_OF(int) owners = {0};
    PerchPoints sums = {0};
    for (int round = 0; round < series->count; round++) {
        for (int number = 0; number < series->rounds[round].deaths.count; number++) {
            const PerchDeath *death = &series->rounds[round].deaths.items[number];
            int owner = failure_of(series, death, by_place);
            if (!sums.items || owner >= sums.count) {
                owner = sums.count;
                PERCH_LIST_ADD(series->failures, NULL, (PerchFailure){*death});
                PERCH_LIST_ADD(sums, NULL, (PerchVec2){0});
            }
            series->failures.items[owner].count++;
            sums.items[owner] = perch_vec2_add(sums.items[owner], death->position);
            PERCH_LIST_ADD(owners, NULL, owner);
        }
    }
    if (owners.count) {
        choose_typical(series, owners.items, sums.items);
    }
    perch_sort(series->failures.items, (size_t)series->failures.count, sizeof(PerchFailure),
               is_worse);
    free(owners.items);
    free(sums.items);
}
