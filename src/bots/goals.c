#include "bots/goals.h"

#include "level/levels.h"

#include <math.h>
#include <string.h>

static const float SAME_DOOR = 64;

PerchSpan perch_exit_name(const char *path) {
    const char *name = perch_path_name(path);
    const char *dot = strrchr(name, '.');
    return (PerchSpan){name, dot ? (size_t)(dot - name) : strlen(name)};
}

static bool leads_to(const PerchLevels *levels, const PerchLevelExit *exit, const char *real_path) {
    return exit->found && strcmp(perch_levels_resolve(levels, exit->path).text, real_path) == 0;
}

// The other level is loaded apart, so that what is wrong with it is not said here.
static bool has_way_back(const PerchRun *run, const PerchLevelExit *exit) {
    PerchLevels apart = perch_levels_like(run->setup.levels);
    PerchError unused;
    const PerchLevel *other =
        exit->found ? perch_levels_get(&apart, exit->path, run->setup.seed, &unused) : NULL;
    const PerchLevelExit *back = other ? other->exits : NULL;
    while (back && !leads_to(&apart, back, run->level->real_path)) {
        back = back->next;
    }
    perch_levels_clear(&apart);
    return back;
}

static bool is_first_level(const PerchRun *run) {
    PerchPath path;
    const PerchLevels *levels = run->setup.levels;
    return run->game->first_level &&
           perch_levels_find_shipped(levels, run->game->first_level, &path) &&
           strcmp(perch_levels_resolve(levels, path.text).text, run->level->real_path) == 0;
}

// The nearest exit to the level that the player came from. If that is not known, the nearest exit
// of all, if it is within a view of the start and the level behind it leads here.
static const PerchLevelExit *find_entrance(PerchRun *run, const PerchVisit *visit) {
    const PerchLevel *level = run->level;
    if (!level || !run->game->maps || !level->exits ||
        (visit ? !visit->from : is_first_level(run))) {
        return NULL;
    }
    PerchVec2 start = perch_probe_sight(run).position;
    const PerchLevelExit *nearest = NULL;
    float least = visit ? INFINITY : (float)run->rules.view_width;
    for (const PerchLevelExit *exit = level->exits; exit; exit = exit->next) {
        float way = perch_way_between(start, exit->object->position);
        if (way < least && (!visit || leads_to(run->setup.levels, exit, visit->from->real_path))) {
            nearest = exit;
            least = way;
        }
    }
    return nearest && (visit || has_way_back(run, nearest)) ? nearest : NULL;
}

// Another door to the same level is the way back too, unless it lies far from the entrance and the
// level leads nowhere else.
static bool is_way_back(const PerchGoals *goals, const PerchLevelExit *exit) {
    const PerchLevelExit *entrance = goals->entrance;
    if (!entrance || strcmp(exit->path, entrance->path) != 0) {
        return false;
    }
    bool leads_elsewhere = !goals->level->has_no_win;
    for (const PerchLevelExit *other = goals->level->exits; other; other = other->next) {
        leads_elsewhere |= strcmp(other->path, entrance->path) != 0;
    }
    return leads_elsewhere ||
           perch_way_between(exit->object->position, entrance->object->position) <= SAME_DOOR;
}

static void list_places(PerchRun *run, PerchGoals *goals) {
    run->phase = PERCH_PHASE_BOT;
    PERCH_EACH_ENTITY(entity, &run->world) {
        const PerchLevelExit *exit = run->level->exits;
        while (exit && exit->object != perch_entity_object(&run->world, entity)) {
            exit = exit->next;
        }
        if (goals->place_count < (int)(sizeof goals->places / sizeof goals->places[0]) &&
            run->game->bots.is_goal(run, entity) &&
            perch_goals_are_met(goals, exit ? PERCH_SAW_LEVEL : PERCH_SAW_WON,
                                exit ? exit->path : NULL)) {
            goals->places[goals->place_count++] = perch_entity_position(&run->world, entity);
        }
    }
}

PerchGoals perch_goals_of(PerchRun *run, int score, const char *named, const PerchVisit *visit) {
    PerchGoals goals = {run->level, score, named, named ? NULL : find_entrance(run, visit)};
    goals.is_on_tour = visit;
    // A level's only way out always counts.
    const PerchLevelExit *other = goals.entrance ? run->level->exits : NULL;
    while (other && is_way_back(&goals, other)) {
        other = other->next;
    }
    goals.entrance = other || (run->level && !run->level->has_no_win) ? goals.entrance : NULL;
    if (run->level && run->game->bots.is_goal && (named || goals.entrance)) {
        list_places(run, &goals);
    }
    return goals;
}

static bool is_named(const char *name, const char *path, const PerchObject *object) {
    return perch_span_is(perch_exit_name(path), name) || strcmp(perch_path_name(path), name) == 0 ||
           (object && object->name[0] && perch_span_is(perch_span_of(object->name), name));
}

static bool names_the_win(const PerchGoals *goals) {
    return perch_span_is(perch_span_of(goals->named), "win");
}

bool perch_goals_check(const PerchGoals *goals, PerchError *error) {
    const PerchLevel *level = goals->level;
    if (!goals->named || (names_the_win(goals) && !(level && level->has_no_win)) ||
        (level && !level->exits && !level->real_path[0])) {
        return true;
    }
    PerchWriter names;
    perch_writer_start(&names, NULL, NULL);
    perch_write(&names, level && level->has_no_win ? "" : ", win");
    for (const PerchLevelExit *exit = level ? level->exits : NULL; exit; exit = exit->next) {
        if (is_named(goals->named, exit->path, exit->object)) {
            return true;
        }
        perch_write(&names, ", ");
        perch_write_span(&names, perch_exit_name(exit->path));
    }
    return PERCH_FAIL(error, perch_place_of("--goal"), "there is no goal \"%s\" here%s%.*s",
                      goals->named, names.used ? "; there is " : "",
                      perch_int_max((int)names.used - 2, 0), names.buffer + 2);
}

bool perch_goals_are_met(const PerchGoals *goals, unsigned seen, const char *exit) {
    if (seen & PERCH_SAW_LOST || !(seen & PERCH_SAW_FINISH)) {
        return false;
    }
    if (seen & PERCH_SAW_WON) {
        return !goals->named || names_the_win(goals);
    }
    const PerchLevelExit *own = perch_level_find_exit(goals->level, exit);
    return goals->named ? exit && is_named(goals->named, exit, own ? own->object : NULL)
                        : !own || !is_way_back(goals, own);
}

const char *perch_goals_lack(const PerchGoals *goals) {
    return perch_level_is_dead_end(goals->level) ? PERCH_WORDS("the level has no exit or win")
                                                 : NULL;
}

bool perch_tour_follow(PerchTour *tour, PerchLevels *levels, const PerchLevel *from,
                       const char *name, PerchError *error) {
    const PerchLevel *level = perch_levels_follow(levels, from, name, error);
    int at = 0;
    while (at < tour->count && tour->items[at].level != level) {
        at++;
    }
    if (!level || at < tour->count) {
        return level;
    }
    if (at == PERCH_MOST_VISITS) {
        return PERCH_FAIL(error, perch_place_of("--all"), "can take at most %d levels",
                          PERCH_MOST_VISITS);
    }
    tour->items[tour->count++] = (PerchVisit){level, from};
    return true;
}

bool perch_tour_extend(PerchTour *tour, PerchLevels *levels, const PerchLevel *from,
                       PerchError *error) {
    for (const PerchLevelExit *exit = from ? from->exits : NULL; exit; exit = exit->next) {
        if (exit->found && !perch_tour_follow(tour, levels, from, exit->path, error)) {
            return false;
        }
    }
    return true;
}

bool perch_tour_open(PerchTour *tour, const PerchRun *run, PerchError *error) {
    PerchLevels *levels = run->setup.levels;
    PerchPath path;
    tour->items[0] = (PerchVisit){run->level};
    tour->count = 1;
    bool ok = true;
    bool selects = run->game->level_select && is_first_level(run) &&
                   perch_levels_find_saved(levels, run->game->level_select, &path);
    for (int i = 0; ok && i < tour->count; i++) {
        ok = perch_tour_extend(tour, levels, tour->items[i].level, error);
        if (ok && selects && i + 1 == tour->count) {
            int count = tour->count;
            ok = perch_tour_follow(tour, levels, run->level,
                                   perch_levels_resolve(levels, path.text).text, error);
            if (tour->count > count) { // No exit leads to it.
                tour->items[count].from = NULL;
            }
            selects = false;
        }
    }
    return ok;
}

void perch_run_begin_in(PerchRun *run, const PerchLevel *level) {
    PerchSetup setup = run->setup;
    if (level) {
        setup.level = perch_path_of(level->path);
    }
    perch_run_restart(run, &setup);
}
