// The worst places of a level, from its findings, its deaths and its margins.
#include "bots/report/marks.h"

#include "base/sort.h"

#include <math.h>

enum { MOST_DEADLY = 9, LEAST_MARKS = 3, MOST_STACKED = 2 };
static const float SAME_JUMP = 48, LONGEST_JUMP = 224, SAME_GROUP = 144;

static const PerchObstacle *obstacle_near(const PerchSeries *series, PerchVec2 position) {
    for (int i = 0; series && i < series->obstacles.count; i++) {
        if (perch_way_between(series->obstacles.items[i].margin.position, position) < SAME_JUMP) {
            return &series->obstacles.items[i];
        }
    }
    return NULL;
}

// The press whose miss led to it, or NULL. A fall can end far below.
static const PerchObstacle *obstacle_before(const PerchSeries *series, const PerchDeath *death) {
    for (int i = 0; i < series->obstacles.count; i++) {
        const PerchObstacle *obstacle = &series->obstacles.items[i];
        if (obstacle->leg == death->leg &&
            fabsf(obstacle->margin.position.x - death->position.x) < LONGEST_JUMP) {
            return obstacle;
        }
    }
    return NULL;
}

static PerchMark *mark_of(const PerchMarks *marks, const PerchObstacle *obstacle) {
    for (int i = 0; obstacle && i < marks->count; i++) {
        if (marks->items[i].obstacle == obstacle) {
            return &marks->items[i];
        }
    }
    return NULL;
}

// A platform that is out of reach is one mistake, however many pickups are on it.
static bool join_group(PerchMarks *marks, const PerchFinding *finding) {
    PerchVec2 at = finding->position;
    for (int i = 0; i < marks->count; i++) {
        PerchMark *mark = &marks->items[i];
        PerchBox area = mark->area;
        if (mark->finding->kind == finding->kind &&
            perch_target_distance(&(PerchTarget){.box = area}, at) < SAME_GROUP) {
            PerchVec2 corner = {perch_min(area.x, at.x), perch_min(area.y, at.y)};
            mark->area =
                (PerchBox){corner.x, corner.y, perch_max(area.x + area.width, at.x) - corner.x,
                           perch_max(area.y + area.height, at.y) - corner.y};
            mark->others++;
            return true;
        }
    }
    return false;
}

static void add_finding(PerchMarks *marks, const PerchFinding *finding, const PerchSeries *series) {
    PerchFindingKind kind = finding->kind;
    PerchVec2 at = finding->position;
    if ((kind == PERCH_FINDING_UNREACHABLE || kind == PERCH_FINDING_COSTLY) &&
        join_group(marks, finding)) {
        return;
    }
    const PerchObstacle *obstacle = kind == PERCH_FINDING_TIGHT ? obstacle_near(series, at) : NULL;
    PerchMark mark = {perch_finding_is_fault(kind) ? PERCH_MARK_FAULT : PERCH_MARK_WARNING, at,
                      finding, mark_of(marks, obstacle) ? NULL : obstacle, .area = {at.x, at.y}};
    PERCH_LIST_ADD(*marks, NULL, mark);
}

static void add_deaths(PerchMarks *marks, const PerchSeries *series) {
    for (int i = 0, added = 0; i < series->failures.count; i++) {
        const PerchFailure *failure = &series->failures.items[i];
        const PerchObstacle *obstacle = obstacle_before(series, &failure->death);
        PerchMark *known = mark_of(marks, obstacle);
        bool is_rare = failure->count < series->count / 50; // The heat shows those anyway.
        if (known) {
            known->failure = known->failure ? known->failure : failure;
            known->deaths += failure->count;
        } else if (is_rare ? marks->count < LEAST_MARKS : added < MOST_DEADLY) {
            added++;
            PerchVec2 position = obstacle ? obstacle->margin.position : failure->death.position;
            PERCH_LIST_ADD(*marks, NULL,
                           (PerchMark){PERCH_MARK_DEATHS, position, .obstacle = obstacle,
                                       .failure = failure, .deaths = failure->count});
        }
    }
}

// The narrowest of all is always marked. An easy level gets the next ones too.
static void add_margins(PerchMarks *marks, const PerchSeries *series) {
    for (int i = 0; i < series->obstacles.count && (!i || marks->count < LEAST_MARKS); i++) {
        const PerchObstacle *obstacle = &series->obstacles.items[i];
        if (!mark_of(marks, obstacle)) {
            PERCH_LIST_ADD(
                *marks, NULL,
                (PerchMark){PERCH_MARK_MARGIN, obstacle->margin.position, .obstacle = obstacle});
        }
    }
}

static bool is_worse(const void *a, const void *b) {
    const PerchMark *first = a;
    const PerchMark *second = b;
    return first->rank != second->rank       ? first->rank < second->rank
           : first->deaths != second->deaths ? first->deaths > second->deaths
                                             : first->order < second->order;
}

PerchMarks perch_marks_of(const PerchSurvey *survey, const PerchSeries *series) {
    PerchMarks marks = {0};
    for (int i = 0; i < survey->findings.count; i++) {
        add_finding(&marks, &survey->findings.items[i], series);
    }
    if (perch_series_was_played(series)) {
        add_deaths(&marks, series);
        add_margins(&marks, series);
    }
    for (int i = 0; i < marks.count; i++) {
        PerchMark *mark = &marks.items[i];
        // A death in one round of twenty is worse than a mere warning.
        bool is_deadly = series && mark->deaths && mark->deaths >= series->count / 20;
        mark->rank = is_deadly ? PERCH_MARK_WARNING : (int)mark->kind;
        mark->order = i;
    }
    perch_sort(marks.items, (size_t)marks.count, sizeof *marks.items, is_worse);
    return marks;
}

const char *perch_mark_title(const PerchMark *mark) {
    static const char *const TITLES[] = {[PERCH_FINDING_NO_ROUTE] = PERCH_WORDS("No way on"),
                                         [PERCH_FINDING_TRAP] = PERCH_WORDS("Trap"),
                                         [PERCH_FINDING_CHECKPOINT] = PERCH_WORDS("Bad checkpoint"),
                                         [PERCH_FINDING_UNREACHABLE] = PERCH_WORDS("Out of reach"),
                                         [PERCH_FINDING_COSTLY] = PERCH_WORDS("Costly pickup"),
                                         [PERCH_FINDING_TIGHT] = PERCH_WORDS("Tight timing"),
                                         [PERCH_FINDING_BLIND] = PERCH_WORDS("Blind hazard"),
                                         [PERCH_FINDING_UNSURE] = PERCH_WORDS("Not known")};
    return mark->finding  ? TITLES[mark->finding->kind]
           : mark->deaths ? PERCH_WORDS("Players die here")
                          : PERCH_WORDS("Timing matters");
}

const char *perch_mark_kind_name(PerchMarkKind kind) {
    static const char *const NAMES[] = {PERCH_WORDS("fault"), PERCH_WORDS("warning"),
                                        PERCH_WORDS("deadly place"), PERCH_WORDS("timed move")};
    return NAMES[kind];
}

int perch_mark_stem(const PerchMarks *marks, int index, float scale) {
    int crowd = 0;
    for (int i = 0; i < index; i++) {
        PerchVec2 apart =
            perch_vec2_subtract(marks->items[i].position, marks->items[index].position);
        crowd += perch_max(fabsf(apart.x), fabsf(apart.y)) * scale < PERCH_PIN_SIZE;
    }
    return PERCH_LEAST_STEM + crowd % (MOST_STACKED + 1) * (PERCH_PIN_SIZE + 2);
}
