#include "bots/survey/survey.h"

#include "base/memory.h"

#include <math.h>

// In effort. A level that takes less than the first is swept again more finely.
enum { SMALL_LEVEL = 50000000, ROUTE_DOUBT = 150000000, MOST_PASSES = 16, TIGHT_TICKS = 3 };
static const long long MOST_FOR_A_ROUTE = 3000000000;

static bool is_stopped(const PerchReach *reach) {
    return reach->tree.workers.stopped || perch_state_tree_is_out_of_memory(&reach->tree);
}

// A route has only to come to a place from which the sweep has finished.
static bool overhear(void *reach, PerchSearch *search, PerchArrival *arrival) {
    return perch_reach_note(reach, search, arrival) & PERCH_CAN_FINISH;
}

static void add_no_route(PerchReach *reach, PerchSurvey *survey, int node, PerchVec2 end) {
    PerchRoute route = perch_state_tree_route(&reach->tree, node);
    bool has_goal = !perch_goals_lack(&reach->goals);
    const PerchLevel *level = perch_state_tree_visit(&reach->tree, 0)->level;
    for (const PerchLink *link = level && has_goal ? level->links : NULL; link; link = link->next) {
        if (link->is_lock && !reach->goals.is_on_tour) {
            perch_survey_add(survey, route, PERCH_FINDING_NO_ROUTE, end,
                             "The level cannot be finished by itself. The %.40s (object %d) needs "
                             "\"%.40s\" from another level, which --all brings.",
                             perch_object_word(link->needer), link->needer->id, link->name);
            return;
        }
    }
    for (int i = 0; has_goal && i < reach->targets.count; i++) {
        const PerchTarget *key = &reach->targets.items[i];
        if (key->is_key && key->reach != PERCH_SOLVED) {
            perch_survey_add(survey, route, PERCH_FINDING_NO_ROUTE, end,
                             "The level cannot be finished, and the %.40s (object %d) at %d,%d "
                             "cannot be reached. Is it behind what needs it?",
                             perch_object_word(key->object), key->object->id,
                             perch_round(key->box.x + key->box.width / 2),
                             perch_round(key->box.y + key->box.height));
            return;
        }
    }
    perch_survey_add(
        survey, route, PERCH_FINDING_NO_ROUTE, end,
        !has_goal ? PERCH_WORDS("The level has no exit or win.")
        : reach->goals.entrance
            ? PERCH_WORDS("The level can be left only by its entrance. This is as near to "
                          "another goal as the player can stand.")
            : PERCH_WORDS("The level cannot be finished. This is as near to its goal as the "
                          "player can stand."));
}

// Returns the node at the goal, or the one nearest to it. What it passes is swept too.
static int find_route(PerchReach *reach, PerchSurvey *survey, bool is_swept) {
    survey->verdict = PERCH_SOLVED;
    if (reach->finish) {
        return reach->finish;
    }
    PerchRouteSearch search = {
        {&reach->tree, reach->resolutions, .most_effort = MOST_FOR_A_ROUTE,
         .doubt = reach->is_small ? PERCH_DOUBT_IN_A_SMALL_LEVEL : ROUTE_DOUBT},
        &reach->goals,
        .overhear = is_swept ? overhear : NULL,
        .user = reach};
    search.pursuit.first =
        is_swept && reach->resolutions.items[0].coarse; // The sweep has tried the coarsest.
    survey->verdict =
        perch_goals_lack(&reach->goals) ? PERCH_NO_ROUTE : perch_route_search(&search);
    int best = search.pursuit.best;
    PerchVec2 end = perch_probe_sight(perch_state_tree_visit(&reach->tree, best)).position;
    if (survey->verdict == PERCH_NO_ROUTE) {
        add_no_route(reach, survey, best, end);
    } else if (survey->verdict == PERCH_UNKNOWN && !is_stopped(reach)) {
        perch_survey_add(survey, perch_state_tree_route(&reach->tree, best), PERCH_FINDING_UNSURE,
                         end, "No way on from here was found before the search ran out.");
    }
    return best;
}

// Has the sweep go on from each part of a route.
static void follow(PerchReach *reach, const PerchLevelResult *known, PerchSurvey *survey) {
    int node = 0;
    for (int i = 0; i < known->route.count; i++) {
        int next = perch_state_tree_extend(&reach->tree, node, known->route.items[i]);
        const PerchRun *run = perch_state_tree_run(&reach->tree);
        if (run->next_level || perch_run_emitted(run, PERCH_EVENT_WON)) {
            break;
        }
        node = next;
        perch_search_seed(&reach->sweep, node, 0);
    }
    survey->verdict = known->verdict;
    if (known->verdict != PERCH_SOLVED) {
        perch_survey_add(survey, perch_state_tree_route(&reach->tree, node),
                         known->verdict == PERCH_NO_ROUTE ? PERCH_FINDING_NO_ROUTE
                                                          : PERCH_FINDING_UNSURE,
                         known->end, "This is as near to the goal as any got.");
    }
}

static void add_tight_places(PerchReach *reach, PerchSurvey *survey) {
    const PerchAction *actions = perch_state_tree_run(&reach->tree)->game->actions.items;
    for (int i = 0; i < survey->way.legs.count; i++) {
        const PerchLeg *leg = &survey->way.legs.items[i];
        if (leg->margin.window <= TIGHT_TICKS) {
            const char *action = perch_say(survey->language, actions[leg->margin.action].name);
            perch_survey_add(
                survey, perch_way_route(&survey->way, i + 1), PERCH_FINDING_TIGHT,
                leg->margin.position, "%s",
                (leg->margin.is_release
                     ? perch_say_count(
                           survey->language, leg->margin.window,
                           "The easiest way on needs \"%s\" let go within a window of %d tick.",
                           "The easiest way on needs \"%s\" let go within a window of %d ticks.",
                           action, leg->margin.window)
                     : perch_say_count(
                           survey->language, leg->margin.window,
                           "The easiest way on needs \"%s\" pressed within a window of %d tick.",
                           "The easiest way on needs \"%s\" pressed within a window of %d ticks.",
                           action, leg->margin.window))
                    .text);
        }
    }
}

// False if the only way on needs a retry.
static bool measure_distances(const PerchReach *reach, PerchDistances *field) {
    float *distances = perch_reach_distances(reach);
    perch_distances_free(field);
    for (int i = 0; i < reach->rests.count; i++) {
        const PerchRest *rest = &reach->rests.items[i];
        perch_distances_add(field, rest->stage, rest->position,
                            perch_min(distances[i], rest->fate ? PERCH_DOOMED : PERCH_TRAPPED));
    }
    bool is_direct = !reach->rests.count || distances[0] < INFINITY;
    free(distances);
    return is_direct;
}

static void time_the_way(PerchReach *reach, PerchSurvey *survey) {
    PerchStateTree *tree = &reach->tree;
    PerchVec2 start = perch_probe_sight(perch_state_tree_visit(tree, 0)).position;
    if (!measure_distances(reach, &survey->distances)) {
        const PerchLead *retry = reach->retries.list.items;
        perch_survey_add(survey, perch_state_tree_route(tree, retry ? retry->node : 0),
                         PERCH_FINDING_UNSURE, retry ? retry->position : start,
                         "The only way on that was found needs a retry from a checkpoint, so its "
                         "timing is not known.");
        return;
    }
    perch_way_find(tree, &reach->goals, &survey->distances, TIGHT_TICKS + 1, &survey->way);
    int count = survey->way.legs.count;
    if (survey->way.is_whole) {
        add_tight_places(reach, survey);
    } else if (!tree->workers.stopped) {
        perch_survey_add(
            survey, perch_way_route(&survey->way, count), PERCH_FINDING_UNSURE,
            count ? survey->way.legs.items[count - 1].end.position : start,
            "There is a way on from here, but none of plain runs and jumps was found, so its "
            "timing is not known.");
    }
}

// A player who slips must not be given up for lost just because the sweep missed the way back.
static void plan_for_playtest(PerchReach *reach, PerchSurvey *survey) {
    perch_dead_ends_seek(reach, &survey->distances);
    measure_distances(reach, &survey->distances);
    perch_way_free(&survey->way);
    perch_way_find(&reach->tree, &reach->goals, &survey->distances, 0, &survey->way);
}

static void note_loose_end(const PerchReach *reach, PerchSurvey *survey) {
    for (int i = 0; i < reach->rests.count; i++) {
        const PerchRest *rest = &reach->rests.items[i];
        if (!rest->fate && !rest->verdict) {
            perch_survey_add(survey, perch_state_tree_route(&reach->tree, rest->node),
                             PERCH_FINDING_UNSURE, rest->position,
                             "This place was found too late to be looked into.");
            return;
        }
    }
}

// Each question can find new places, which the sweep goes on from, and which raise new questions.
static void ask(PerchReach *reach, const PerchSurveying *surveying, PerchSurvey *survey) {
    const PerchBots *bots = &perch_state_tree_run(&reach->tree)->game->bots;
    bool only_reach = surveying->known;
    if (!only_reach && survey->verdict != PERCH_SOLVED) {
        return; // All else would follow from that.
    }
    for (int pass = 0, known = -1; pass < MOST_PASSES && known < reach->rests.count; pass++) {
        perch_reach_sweep(reach);
        known = reach->rests.count;
        perch_targets_seek(reach, only_reach);
        if (!only_reach) {
            perch_traps_seek(reach);
        }
    }
    if (only_reach || is_stopped(reach)) {
        return;
    }
    note_loose_end(reach, survey);
    perch_checkpoints_list(reach, survey);
    perch_traps_list(reach, survey);
    perch_targets_list(reach, survey);
    perch_blind_list(reach, survey);
    if (bots->is_at_rest) {
        time_the_way(reach, survey);
    }
    if (surveying->for_playtest && survey->way.is_whole) {
        plan_for_playtest(reach, survey);
    }
}

static void note_shortfall(PerchReach *reach, PerchSurvey *survey, bool lacks_time) {
    PerchRun *run = perch_state_tree_visit(&reach->tree, 0);
    const char *advice = perch_route_advice(run->game, reach->sweep.told_time);
    bool is_full = perch_state_tree_is_out_of_memory(&reach->tree);
    survey->is_cut_short = is_stopped(reach) || lacks_time;
    if (survey->is_cut_short) {
        perch_survey_add(
            survey, perch_state_tree_route(&reach->tree, 0), PERCH_FINDING_UNSURE,
            perch_probe_sight(run).position, "%s%s%s",
            perch_say(survey->language,
                      is_full ? PERCH_WORDS("The memory (--memory) ran out before all was covered.")
                      : lacks_time ? PERCH_WORDS("Not all could be covered.")
                                   : PERCH_WORDS("It was stopped, or the time (--budget) ran out, "
                                                 "before all was covered.")),
            advice ? " " : "", advice ? perch_say(survey->language, advice) : "");
    }
}

void perch_survey(PerchRun *run, PerchGoals goals, const PerchSurveying *surveying,
                  PerchSurvey *survey) {
    PerchReach reach;
    *survey = (PerchSurvey){goals, .language = run->setup.language};
    perch_reach_open(&reach, run, goals, &surveying->allowance);
    // An endless game has nothing to cover, and only its route is of interest.
    bool is_swept = !run->game->bots.point && perch_reach_sweep(&reach);
    // Without a key, time is left out of the sweep, which is wrong for a game that asks for it.
    bool lacks_time = !run->game->bots.key && reach.sweep.told_time;
    reach.is_small = reach.tree.workers.effort < SMALL_LEVEL / 3;
    if (is_swept) {
        perch_reach_refine(&reach, SMALL_LEVEL);
    }
    int end = surveying->known ? 0 : find_route(&reach, survey, is_swept && !lacks_time);
    if (surveying->known && is_swept) {
        follow(&reach, surveying->known, survey);
    }
    if (is_swept && !lacks_time) {
        ask(&reach, surveying, survey);
    }
    note_shortfall(&reach, survey, lacks_time && survey->verdict != PERCH_NO_ROUTE);
    if (surveying->known) { // Its route may have begun with another carry.
        for (int i = 0; i < surveying->known->trail.count; i++) {
            PERCH_LIST_ADD(survey->trail, NULL, surveying->known->trail.items[i]);
        }
    } else if (survey->way.is_whole) {
        survey->trail = perch_route_trail(&survey->way.route, run);
    } else {
        PerchRoute route = perch_state_tree_route(&reach.tree, reach.finish ? reach.finish : end);
        survey->trail = perch_route_trail(&route, run);
        free(route.items);
    }
    survey->states = reach.tree.states;
    survey->targets = reach.targets;
    survey->spots = reach.spots;
    survey->exits.items = reach.exits.items;
    survey->exits.count = reach.exits.count;
    reach.targets.items = NULL;
    reach.spots.items = NULL;
    reach.exits.items = NULL;
    perch_reach_close(&reach);
}

void perch_survey_free(PerchSurvey *survey) {
    for (int i = 0; i < survey->findings.count; i++) {
        free(survey->findings.items[i].route.items);
    }
    free(survey->findings.items);
    free(survey->targets.items);
    free(survey->spots.items);
    free(survey->trail.items);
    free(survey->exits.items);
    perch_way_free(&survey->way);
    perch_distances_free(&survey->distances);
    *survey = (PerchSurvey){0};
}
