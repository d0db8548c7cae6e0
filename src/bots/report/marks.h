// What is marked on a level, alike in the page and in the picture.
#pragma once

#include "base/memory.h"
#include "bots/playtest/playtest.h"

// places.c

// Each has a shape of its own, so that colour is not needed to tell them apart.
typedef enum PerchMarkKind {
    PERCH_MARK_FAULT,   // A square.
    PERCH_MARK_WARNING, // A diamond.
    PERCH_MARK_DEATHS,  // A circle.
    PERCH_MARK_MARGIN,  // A hexagon.
    PERCH_MARK_KIND_COUNT
} PerchMarkKind;

// One of the worst places. A jump, its finding and the deaths that come of it are one.
typedef struct PerchMark {
    PerchMarkKind kind;
    PerchVec2 position;
    // Any of these three may be NULL.
    const PerchFinding *finding;
    const PerchObstacle *obstacle;
    const PerchFailure *failure; // The commonest there.
    int deaths;                  // Of all causes.
    int others;      // Pickups near by with the same finding, which have no mark of their own.
    PerchBox area;   // Round the positions of all those.
    int rank, order; // For sorting.
} PerchMark;

typedef PERCH_LIST_OF(PerchMark) PerchMarks;

// A mark's number stands on a stem above its place. These are in pixels of the screen.
enum { PERCH_PIN_SIZE = 26, PERCH_LEAST_STEM = 20 };

// The worst first. `series` may be NULL. The caller frees the items.
PerchMarks perch_marks_of(const PerchSurvey *survey, const PerchSeries *series);
// A few words, such as "Trap".
const char *perch_mark_title(const PerchMark *mark);
// For a legend.
const char *perch_mark_kind_name(PerchMarkKind kind);
// Longer where the numbers of worse marks are in the way, at so many pixels for each of the world.
int perch_mark_stem(const PerchMarks *marks, int index, float scale);

// heat.c

// The deaths in one small square.
typedef struct PerchHeatSpot {
    PerchVec2 position;
    float strength; // Up to 1. A few deaths in many rounds stay faint.
    float radius;
} PerchHeatSpot;

typedef PERCH_LIST_OF(PerchHeatSpot) PerchHeat;

// `series` may be NULL. The caller frees the items.
PerchHeat perch_heat_of(const PerchSeries *series);
// False if it has no rounds, or if they were all written off because the level has no route.
bool perch_series_was_played(const PerchSeries *series);

// terrain.c

#define PERCH_REPORT_SKY 0x3a4668

// The map's bounds, with some room above.
PerchBox perch_terrain_area(const PerchMap *map);
// The map, dimmed so that marks stand out.
void perch_terrain_draw(PerchCanvas *canvas, const PerchMap *map);
// What to shade for a spot of the survey: the square above the feet, and so not the floor.
PerchBox perch_terrain_square(PerchVec2 spot);
