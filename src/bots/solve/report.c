// What `solve` found, for people and as JSON.
#include "bots/solve/solve.h"

#include <stdio.h>

static const char *const VERDICTS[] = {"unknown", "solved", "no-route"};

static int count_reached(const PerchLevelResult *result) {
    int count = 0;
    for (int i = 0; i < result->item_count; i++) {
        count += result->items[i].reached;
    }
    return count;
}

static const char *name_of(const PerchItem *item) {
    return item->object->class_name[0] ? item->object->class_name : item->object->name;
}

static void write_items(const PerchLevelResult *result, PerchWriter *out) {
    perch_write_format(out, "  items: %d of %d can be reached\n", count_reached(result),
                       result->item_count);
    for (int i = 0; i < result->item_count; i++) {
        const PerchItem *item = &result->items[i];
        if (!item->reached) {
            perch_write_format(out, "    %s: object %d \"",
                               result->items_verdict == PERCH_NO_ROUTE
                                   ? "out of reach"
                                   : "not reached within the budget",
                               item->object->id);
            perch_write_harmless(out, name_of(item));
            perch_write_format(out, "\" at %d,%d\n", perch_round(item->object->position.x),
                               perch_round(item->object->position.y));
        }
    }
}

static void write_farthest(const PerchLevelResult *result, const PerchGame *game,
                           PerchWriter *out) {
    int score = perch_floor(result->best_score);
    if (!game->bots.point) {
        perch_write_format(out, "  nearest to the goal: x=%d y=%d, after %d ticks\n",
                           perch_round(result->end.x), perch_round(result->end.y), result->ticks);
    } else if (result->verdict == PERCH_NO_ROUTE) {
        perch_write_format(out, "  nothing gets past %s %d: the best score is %d\n",
                           game->bots.point, score + 1, score);
    } else {
        perch_write_format(out, "  the best score so far is %d\n", score);
    }
}

static void write_level(const PerchLevelResult *result, const PerchSolving *solving,
                        const PerchGame *game, float tick_rate, PerchWriter *out) {
    perch_write_harmless(out, result->level && result->level->name[0] ? result->level->name
                                                                      : game->name);
    perch_write_format(out, ": %s", VERDICTS[result->verdict]);
    if (result->verdict == PERCH_SOLVED) {
        if (game->bots.point) {
            perch_write_format(out, " to a score of %d", solving->goal);
        }
        perch_write_format(out, "%s in %d ticks (%d s), after trying %lld states\n",
                           solving->no_damage ? " without damage" : "", result->ticks,
                           perch_round((float)result->ticks / tick_rate), result->states);
    } else if (result->lack) {
        perch_write_format(out, "; %s\n", result->lack);
    } else if (result->verdict == PERCH_NO_ROUTE) {
        perch_write_format(out, "%s, after trying all %lld states\n  resolution: %s\n",
                           solving->no_damage ? " without damage" : "", result->states,
                           result->resolution);
    } else if (result->depends_on_carry) {
        perch_write(
            out, "; it has a route from a fresh start, but none as the route before it arrives\n");
    } else {
        perch_write_format(out, "; the %s ran out after %lld states\n",
                           result->out_of_memory ? "memory (--memory)" : "time (--budget)",
                           result->states);
    }
    if (result->verdict != PERCH_SOLVED && !result->lack) {
        write_farthest(result, game, out);
    }
    if (solving->items || (solving->survey && result->item_count)) {
        write_items(result, out);
    }
}

void perch_solution_write(const PerchSolution *solution, const PerchSolving *solving,
                          const PerchGame *game, float tick_rate, PerchWriter *out) {
    for (int i = 0; i < solution->level_count; i++) {
        write_level(&solution->levels[i], solving, game, tick_rate, out);
    }
    if (solving->all) {
        perch_write_format(out, "the whole game: %s\n", VERDICTS[solution->verdict]);
    }
}

static void json_items(const PerchLevelResult *result, PerchWriter *out) {
    perch_write(out, ",\"items\":[");
    for (int i = 0; i < result->item_count; i++) {
        const PerchItem *item = &result->items[i];
        perch_write_format(out, "%s{\"id\":%d,\"kind\":", i ? "," : "", item->object->id);
        perch_write_json(out, name_of(item));
        perch_write_format(out, ",\"x\":%s,\"y\":%s,\"reachable\":%s}",
                           perch_number_text(item->object->position.x).text,
                           perch_number_text(item->object->position.y).text,
                           item->reached                             ? "true"
                           : result->items_verdict == PERCH_NO_ROUTE ? "false"
                                                                     : "null");
    }
    perch_write(out, "]");
}

// The members, without their braces.
static void json_level(const PerchLevelResult *result, const PerchSolving *solving,
                       const PerchGame *game, PerchWriter *out) {
    perch_write_format(
        out, ",\"ticks\":%d,\"states\":%lld,\"best_score\":%d,\"x\":%d,\"y\":%d,\"resolution\":",
        result->ticks, result->states, perch_floor(result->best_score), perch_round(result->end.x),
        perch_round(result->end.y));
    perch_write_json(out, result->resolution);
    if (result->level) {
        perch_write(out, ",\"level\":");
        perch_write_json(out, result->level->name);
    }
    if (result->lack) {
        perch_write(out, ",\"reason\":");
        perch_write_json(out, result->lack);
    }
    if (game->bots.point && result->verdict == PERCH_NO_ROUTE) {
        char point[128];
        snprintf(point, sizeof point, "%s %d", game->bots.point,
                 perch_floor(result->best_score) + 1);
        perch_write(out, ",\"stopped_by\":");
        perch_write_json(out, point);
    }
    if (solving->items) {
        json_items(result, out);
    }
}

void perch_solution_write_json(const PerchSolution *solution, const PerchSolving *solving,
                               const PerchGame *game, PerchWriter *out) {
    perch_write_format(out, "{\"result\":\"%s\"", VERDICTS[solution->verdict]);
    if (!solving->all) {
        json_level(&solution->levels[0], solving, game, out);
    }
    for (int i = 0; solving->all && i < solution->level_count; i++) {
        perch_write_format(out, "%s{\"result\":\"%s\"", i ? "," : ",\"levels\":[",
                           VERDICTS[solution->levels[i].verdict]);
        json_level(&solution->levels[i], solving, game, out);
        perch_write(out, i + 1 < solution->level_count ? "}" : "}]");
    }
    perch_write(out, "}\n");
}
