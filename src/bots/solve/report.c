// What `solve` found, for people and as JSON.
#include "bots/solve/solve.h"

#include <stdio.h>

const char *perch_verdict_name(PerchVerdict verdict) {
    static const char *const NAMES[] = {"unknown", "solved", "no-route"};
    return NAMES[verdict];
}

const char *perch_object_word(const PerchObject *object) {
    return object->class_name[0] ? object->class_name : object->name;
}

static const char *name_of(const PerchLevelResult *result, const PerchGame *game) {
    const PerchLevel *level = result->goals.level;
    return level && level->name[0] ? level->name : game->name;
}

PERCH_PRINTF(2, 3) static void write_line(PerchWriter *out, const char *format, ...) {
    va_list values;
    va_start(values, format);
    perch_write_harmless(out, perch_say_list(out->language, 1, format, NULL, values).text);
    va_end(values);
    perch_write(out, "\n");
}

static void write_items(const PerchTargets *items, PerchWriter *out) {
    int count = 0;
    int reached = 0;
    for (int i = 0; i < items->count; i++) {
        count += !items->items[i].is_goal;
        reached += !items->items[i].is_goal && items->items[i].reach == PERCH_SOLVED;
    }
    write_line(out, "  items: %d of %d can be reached", reached, count);
    for (int i = 0; i < items->count; i++) {
        const PerchTarget *item = &items->items[i];
        if (!item->is_goal && item->reach != PERCH_SOLVED) {
            write_line(
                out,
                item->reach == PERCH_NO_ROUTE
                    ? PERCH_WORDS("    out of reach: object %d \"%s\" at %d,%d")
                    : PERCH_WORDS("    not reached within the budget: object %d \"%s\" at %d,%d"),
                item->object->id, perch_object_word(item->object),
                perch_round(item->object->position.x), perch_round(item->object->position.y));
        }
    }
}

static void write_farthest(const PerchLevelResult *result, const PerchGame *game,
                           PerchWriter *out) {
    int score = perch_floor(result->best_score);
    if (!game->bots.point && !game->bots.distance) {
        return;
    }
    if (!game->bots.point) {
        write_line(out, "  nearest to the goal: x=%d y=%d, after %d ticks",
                   perch_round(result->end.x), perch_round(result->end.y), result->trail.count);
    } else if (result->verdict == PERCH_NO_ROUTE) {
        write_line(out, "  nothing gets past %s %d: the best score is %d",
                   perch_say(out->language, game->bots.point), score + 1, score);
    } else {
        write_line(out, "  the best score so far is %d", score);
    }
}

static void write_unknown(const PerchLevelResult *result, PerchWriter *out) {
    if (result->depends_on_carry) {
        write_line(out,
                   "; it has no route as the player arrives, but may have one with another carry");
        return;
    }
    write_line(
        out,
        result->out_of_memory
            ? PERCH_WORDS("; the memory (--memory) ran out after %lld states")
            : PERCH_WORDS("; it was stopped, or the time (--budget) ran out after %lld states"),
        result->states);
    if (result->resolution[0]) {
        write_line(out, "  there is no route at this resolution: %s", result->resolution);
    }
    if (result->advice) {
        write_line(out, "  %s", perch_say(out->language, result->advice));
    }
}

static const char *verdict_in(const PerchWriter *out, PerchVerdict verdict) {
    return perch_say_as(out->language, "finding", perch_verdict_name(verdict));
}

static void write_level(const PerchLevelResult *result, const PerchSolving *solving,
                        const PerchGame *game, float tick_rate, PerchWriter *out) {
    const char *manner = solving->no_damage ? perch_say(out->language, " without damage") : "";
    perch_write_harmless(out, name_of(result, game));
    perch_write_format(out, ": %s", verdict_in(out, result->verdict));
    if (result->verdict == PERCH_SOLVED) {
        if (game->bots.point) {
            perch_write_said(out, " to a score of %d", solving->goal);
        }
        write_line(out, "%s in %d ticks (%d s), after trying %lld states", manner,
                   result->trail.count, perch_round((float)result->trail.count / tick_rate),
                   result->states);
    } else if (result->lack) {
        write_line(out, "; %s", perch_say(out->language, result->lack));
    } else if (result->verdict == PERCH_NO_ROUTE) {
        write_line(out, "%s, after trying all %lld states", manner, result->states);
        write_line(out, "  resolution: %s", result->resolution);
    } else {
        write_unknown(result, out);
    }
    if (result->verdict != PERCH_SOLVED && !result->lack) {
        write_farthest(result, game, out);
    }
    if (result->goals.entrance) {
        write_line(
            out, "  the exit to \"%s\" is the way back, and does not count unless --goal names it",
            perch_path_name(result->goals.entrance->path));
    }
    if (result->items) {
        write_items(result->items, out);
    }
}

static void write_whole_game(const PerchSolution *solution, const PerchGame *game,
                             PerchWriter *out) {
    int named = 0;
    perch_write_said(out, "the whole game: %s", verdict_in(out, solution->verdict));
    for (int i = 0; i < solution->levels.count; i++) {
        if (solution->levels.items[i].verdict == PERCH_NO_ROUTE) {
            perch_write_said(out, named++ ? ", %s" : PERCH_WORDS("; these cannot be finished: %s"),
                             name_of(&solution->levels.items[i], game));
        }
    }
    write_line(out, "%s",
               !named && solution->verdict == PERCH_NO_ROUTE
                   ? perch_say(out->language, "; no way leads to a win")
                   : "");
}

void perch_solution_write(const PerchSolution *solution, const PerchSolving *solving,
                          const PerchGame *game, float tick_rate, PerchWriter *out) {
    for (int i = 0; i < solution->levels.count; i++) {
        write_level(&solution->levels.items[i], solving, game, tick_rate, out);
    }
    if (solving->all) {
        write_whole_game(solution, game, out);
    }
}

static void json_items(const PerchTargets *items, PerchWriter *out) {
    static const char *const ANSWERS[] = {"null", "true", "false"};
    perch_write(out, ",\"items\":[");
    for (int i = 0, written = 0; i < items->count; i++) {
        const PerchTarget *item = &items->items[i];
        if (!item->is_goal) {
            perch_write_format(out, "%s{\"id\":%d,\"kind\":", written++ ? "," : "",
                               item->object->id);
            perch_write_json(out, perch_object_word(item->object));
            perch_write_format(out, ",\"x\":%s,\"y\":%s,\"reachable\":%s}",
                               perch_number_text(item->object->position.x).text,
                               perch_number_text(item->object->position.y).text,
                               ANSWERS[item->reach]);
        }
    }
    perch_write(out, "]");
}

static void json_text(const char *name, const char *text, PerchWriter *out) {
    if (text) {
        perch_write_format(out, ",\"%s\":", name);
        perch_write_json(out, text);
    }
}

// The members, without their braces.
static void json_level(const PerchLevelResult *result, const PerchGame *game, PerchWriter *out) {
    perch_write_format(out, ",\"ticks\":%d,\"states\":%lld,\"best_score\":%d,\"x\":%d,\"y\":%d",
                       result->trail.count, result->states, perch_floor(result->best_score),
                       perch_round(result->end.x), perch_round(result->end.y));
    json_text("resolution", result->resolution, out);
    json_text("level", result->goals.level ? result->goals.level->name : NULL, out);
    json_text("reason", result->lack, out);
    json_text("advice", result->verdict == PERCH_UNKNOWN ? result->advice : NULL, out);
    if (game->bots.point && result->verdict == PERCH_NO_ROUTE) {
        char point[128];
        snprintf(point, sizeof point, "%s %d", game->bots.point,
                 perch_floor(result->best_score) + 1);
        json_text("stopped_by", point, out);
    }
    if (result->items) {
        json_items(result->items, out);
    }
}

void perch_solution_write_json(const PerchSolution *solution, const PerchSolving *solving,
                               const PerchGame *game, PerchWriter *out) {
    perch_write_format(out, "{\"result\":\"%s\"", perch_verdict_name(solution->verdict));
    if (!solving->all) {
        json_level(solution->levels.items, game, out);
    }
    for (int i = 0; solving->all && i < solution->levels.count; i++) {
        perch_write_format(out, "%s{\"result\":\"%s\"", i ? "," : ",\"levels\":[",
                           perch_verdict_name(solution->levels.items[i].verdict));
        json_level(&solution->levels.items[i], game, out);
        perch_write(out, i + 1 < solution->levels.count ? "}" : "}]");
    }
    perch_write(out, "}\n");
}
