// Which model plays a level, and what it needs to know first.
#include "bots/playtest/playtest.h"

#include "base/memory.h"
#include "run/carry.h"

#include <string.h>

bool perch_study_follows_a_way(const PerchStudy *study) {
    return study->game->bots.is_at_rest && !study->game->bots.point && !study->model.every;
}

// Nobody finishes a level that has no route, whatever the model.
static void lose_all(const PerchStudy *study, PerchSeries *series) {
    const PerchFinding *finding = series->survey.findings.items;
    series->count = study->runs;
    series->rounds = perch_allocate((size_t)series->count, sizeof *series->rounds);
    for (int i = 0; i < series->count; i++) {
        series->rounds[i].gave_up = true;
        perch_round_add_death(&series->rounds[i], finding->position, "no route", 0);
    }
    perch_series_sum_up(series, study->game);
    PerchWay nearest = {.route = finding->route};
    series->failures.items[0].route = perch_way_route(&nearest, 0);
    perch_warner_say(study->warner, perch_place_of(series->setup.level.text),
                     "the level cannot be finished; \"survey\" shows where it stops");
}

static void play_along_the_way(const PerchStudy *study, PerchSeries *series) {
    const PerchSurvey *survey = &series->survey;
    if (survey->verdict == PERCH_NO_ROUTE) {
        lose_all(study, series);
    } else if (survey->way.is_whole) {
        perch_way_rounds_play(study, series);
    } else {
        if (survey->way.legs.count) {
            PerchVec2 end = survey->way.legs.items[survey->way.legs.count - 1].end.position;
            perch_warner_say(study->warner, perch_place_of(series->setup.level.text),
                             "the model's plan gets no farther than %d,%d", perch_round(end.x),
                             perch_round(end.y));
        }
        series->excuse =
            survey->is_cut_short
                ? PERCH_WORDS("the time or the memory ran out before it had a plan")
            : survey->verdict == PERCH_SOLVED
                ? PERCH_WORDS("the level has a route, but none of plain runs and jumps was found")
                : PERCH_WORDS("no route was found before the search ran out");
    }
}

bool perch_series_play(const PerchStudy *study, const PerchSetup *setup, const PerchVisit *visit,
                       PerchSeries *series, PerchError *error) {
    PerchRun *run = study->run;
    series->setup = *setup;
    perch_run_restart(run, &series->setup);
    if (run->failed) {
        *error = run->failure;
        return false;
    }
    series->tick_rate = run->rules.tick_rate;
    perch_span_copy(perch_span_of(perch_path_name(series->setup.level.text)), series->level,
                    sizeof series->level);
    perch_run_check_tuning(run, study->warner);
    PerchGoals goals = perch_goals_of(run, study->goal, study->named, visit);
    if (!perch_goals_check(&goals, error)) {
        return false;
    }
    bool plans_a_way = study->runs && perch_study_follows_a_way(study);
    series->is_surveyed = study->surveys || plans_a_way;
    series->survey.goals = goals;
    if (series->is_surveyed) {
        PerchSurveying surveying = {.for_playtest = plans_a_way, .allowance = study->allowance};
        perch_survey(run, goals, &surveying, &series->survey);
    }
    if (plans_a_way) {
        play_along_the_way(study, series);
    }
    return !study->runs || plans_a_way || perch_planned_rounds_play(study, series, error);
}

// Gives each level the things with which a route through the whole game last comes to it.
static bool pack_for_levels(PerchStudy *study, const PerchTour *tour, PerchError *error) {
    PerchRun *run = study->run;
    PerchSolving solving = {study->goal, .all = true, .refinements = -1,
                            .allowance = study->allowance};
    PerchSolution solution;
    bool ok = perch_solve(run, &solving, &solution, error);
    perch_run_begin_in(run, tour->items[0].level);
    for (int i = 0; ok && i + 1 < solution.played; i++) {
        perch_route_step(&solution.levels.items[i].route, run);
        void *carry = perch_carry_new(study->game);
        PERCH_EACH_CARRIED(value, study->game->carry) {
            perch_carried_copy(value, carry, perch_field_is_thing(value.field) ? run->state : NULL);
        }
        perch_probe_step(run, run->input.of[0].held, 0);
        for (int at = 0; at < tour->count; at++) {
            if (tour->items[at].level == run->level) {
                void *older = study->series[at].carry;
                study->series[at].carry = carry;
                carry = older;
            }
        }
        free(carry);
    }
    perch_solution_free(&solution);
    return ok;
}

bool perch_study_all(PerchStudy *study, const PerchSetup *first, PerchError *error) {
    PerchSetup setup = *first;
    PerchTour tour;
    if (!perch_tour_open(&tour, study->run, error) ||
        (tour.count > 1 && perch_tour_has_quest(&tour, study->game) &&
         !pack_for_levels(study, &tour, error))) {
        return false;
    }
    while (study->count < tour.count) {
        PerchVisit visit = tour.items[study->count];
        PerchSeries *series = &study->series[study->count++];
        memmove(series->name, study->series[0].name, sizeof series->name);
        setup.level = perch_path_of(visit.level->path);
        setup.carry = series->carry ? series->carry : first->carry;
        bool ok = perch_series_play(study, &setup, &visit, series, error) &&
                  perch_tour_extend(&tour, setup.levels, visit.level, error);
        // A level that is made in code shows its exits only by taking them.
        for (int i = 0; ok && !visit.level->exits && i < series->survey.exits.count; i++) {
            ok = perch_tour_follow(&tour, setup.levels, visit.level, series->survey.exits.items[i],
                                   error);
        }
        if (!ok) {
            return false;
        }
    }
    return true;
}
