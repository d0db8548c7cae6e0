// Deaths, gathered into spots of heat.
#include "bots/report/marks.h"

#include <math.h>
#include <string.h>

enum { SQUARE = 16, LEAST_RADIUS = 14, MOST_RADIUS = 44 };

typedef struct Square {
    int column, row;
    int count;
    PerchVec2 sum; // From its corner.
} Square;

typedef PERCH_LIST_OF(Square) Squares;

bool perch_series_was_played(const PerchSeries *series) {
    return series && series->count &&
           !(series->survey.verdict == PERCH_NO_ROUTE && series->cause_count &&
             strcmp(series->causes[0].name, "no route") == 0);
}

// Returns how many that square now has.
static int add(Squares *squares, PerchVec2 position) {
    int column = perch_floor(position.x / SQUARE);
    int row = perch_floor(position.y / SQUARE);
    int at = 0;
    while (at < squares->count &&
           (squares->items[at].column != column || squares->items[at].row != row)) {
        at++;
    }
    if (at == squares->count) {
        PERCH_LIST_ADD(*squares, NULL, (Square){column, row});
    }
    Square *square = &squares->items[at];
    square->sum.x += position.x - (float)column * SQUARE;
    square->sum.y += position.y - (float)row * SQUARE;
    return ++square->count;
}

PerchHeat perch_heat_of(const PerchSeries *series) {
    PerchHeat heat = {0};
    Squares squares = {0};
    if (!perch_series_was_played(series)) {
        return heat;
    }
    int hottest = series->count / 5;
    for (int i = 0; i < series->count; i++) {
        const PerchRound *round = &series->rounds[i];
        for (int j = 0; j < round->deaths.count; j++) {
            hottest = perch_int_max(hottest, add(&squares, round->deaths.items[j].position));
        }
    }
    for (int i = 0; i < squares.count; i++) {
        Square square = squares.items[i];
        float strength = sqrtf((float)square.count / (float)hottest);
        PerchVec2 position = {(float)square.column * SQUARE + square.sum.x / (float)square.count,
                              (float)square.row * SQUARE + square.sum.y / (float)square.count};
        PERCH_LIST_ADD(
            heat, NULL,
            (PerchHeatSpot){position, strength, perch_lerp(LEAST_RADIUS, MOST_RADIUS, strength)});
    }
    free(squares.items);
    return heat;
}
