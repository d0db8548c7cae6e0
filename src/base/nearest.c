#include "base/nearest.h"

#include "base/integers.h"

#include <string.h>

enum { LONGEST = 48 }; // Letters beyond these are not compared.

// Edit distance in which swapping two neighbours counts as one slip.
static int slips_between(PerchSpan a, PerchSpan b) {
    int rows = a.length < LONGEST ? (int)a.length : LONGEST;
    int columns = b.length < LONGEST ? (int)b.length : LONGEST;
    int cost[LONGEST + 1][LONGEST + 1] = {{0}};
    for (int i = 0; i <= rows; i++) {
        for (int j = 0; j <= columns; j++) {
            if (i == 0 || j == 0) {
                cost[i][j] = i + j;
                continue;
            }
            int from = perch_lower(a.start[i - 1]);
            int to = perch_lower(b.start[j - 1]);
            cost[i][j] = perch_int_min(perch_int_min(cost[i - 1][j], cost[i][j - 1]) + 1,
                                       cost[i - 1][j - 1] + (from != to));
            if (i > 1 && j > 1 && from == perch_lower(b.start[j - 2]) &&
                to == perch_lower(a.start[i - 2])) {
                cost[i][j] = perch_int_min(cost[i][j], cost[i - 2][j - 2] + 1);
            }
        }
    }
    return cost[rows][columns];
}

void perch_nearest_offer(PerchNearest *nearest, const char *name) {
    if (!name) {
        return;
    }
    PerchSpan offered = perch_span_of(name);
    int distance = slips_between(nearest->typed, offered);
    // "speed" is nearer to "speed_end" than to any short, unrelated name.
    if (nearest->typed.length >= 3 && offered.length > nearest->typed.length &&
        slips_between(nearest->typed, (PerchSpan){name, nearest->typed.length}) == 0) {
        distance = perch_int_min(distance, 2);
    }
    if (!nearest->name || distance < nearest->distance) {
        nearest->name = name;
        nearest->distance = distance;
    }
}

static const char *name_at(const void *items, size_t item_size, int index) {
    const char *name;
    memcpy(&name, (const char *)items + item_size * (size_t)index, sizeof name);
    return name;
}

int perch_name_find(PerchSpan typed, const void *items, size_t item_size, int count,
                    const char **nearest) {
    for (int i = 0; i < count; i++) {
        const char *name = name_at(items, item_size, i);
        if (name && perch_span_is(typed, name)) {
            return i;
        }
    }
    if (nearest) {
        PerchNearest search = {.typed = typed};
        for (int i = 0; i < count; i++) {
            perch_nearest_offer(&search, name_at(items, item_size, i));
        }
        *nearest = search.name;
    }
    return -1;
}

void perch_name_fail(PerchError *error, PerchPlace place, const char *noun, PerchSpan typed,
                     const char *nearest) {
    if (nearest) {
        perch_error_set(error, place, "unknown %s \"%.*s\"; the nearest is \"%s\"", noun,
                        PERCH_SHOW(typed), nearest);
    } else {
        perch_error_set(error, place, "unknown %s \"%.*s\"; this game has none", noun,
                        PERCH_SHOW(typed));
    }
}
