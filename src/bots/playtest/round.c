#include "bots/playtest/playtest.h"

#include <perch/random.h>

#include <math.h>
#include <string.h>

// A player who gets no farther for a while looks for another way, and in the end gives up.
enum { DOUBT_MS = 6000, MOST_DETOURS = 4, PATIENCE_MS = 30000 };

float perch_random_gaussian(PerchRandom *random) {
    float sum = 0;
    for (int i = 0; i < 12; i++) {
        sum += perch_random_float(random, -0.5f, 0.5f);
    }
    return sum;
}

typedef struct Hands {
    PerchRandom random;
    float error_ticks;
    int error; // Of the next press.
    int last_thought;
    bool pressed_since;
} Hands;

static void draw_error(Hands *hands) {
    hands->error = perch_round(perch_random_gaussian(&hands->random) * hands->error_ticks);
}

// Until a game offers a choice, as on a screen that waits for a key, there is nothing to time.
static bool is_forced(PerchPlanner *planner) {
    perch_probe_moves(&planner->probe);
    return planner->probe.move_count == 1 && planner->probe.moves[0].pressed &&
           !planner->plan.count;
}

static unsigned play_tick(PerchPlanner *planner, Hands *hands) {
    PerchRun *run = planner->probe.run;
    PerchPlan *plan = &planner->plan;
    int since = run->tick - hands->last_thought;
    if (!run->tick && is_forced(planner)) {
        planner->last_press = 1;
        hands->pressed_since = true;
        return perch_planner_step(planner, planner->probe.moves[0].held,
                                  planner->probe.moves[0].pressed);
    }
    // While a press is overdue, its finger is on the way, and nothing new is decided.
    bool overdue = plan->count && plan->inputs[0].tick <= run->tick;
    if (!overdue && (hands->pressed_since || since >= perch_ticks_in(run, PERCH_THINK_EVERY_MS))) {
        perch_planner_think(planner);
        hands->last_thought = run->tick;
        hands->pressed_since = false;
    }
    if (!plan->count ||
        run->tick + 1 < perch_int_max(plan->inputs[0].tick + hands->error,
                                      planner->last_press + perch_soonest_repeat(planner->gap))) {
        return perch_planner_step(planner, planner->held, 0);
    }
    PerchPlannedInput input = plan->inputs[0];
    memmove(plan->inputs, plan->inputs + 1, (size_t)--plan->count * sizeof input);
    planner->held = input.held;
    planner->last_press = run->tick + 1;
    hands->pressed_since = true;
    draw_error(hands);
    return perch_planner_step(planner, input.held, input.pressed);
}

static void note_tick(PerchRun *run, PerchRoute *route, const char **cause) {
    const PerchEvent *harm = perch_probe_harm(run);
    *cause = harm && harm->name ? harm->name : *cause;
    if (route) {
        PERCH_LIST_ADD(*route, NULL,
                       (PerchMove){run->input.of[0].held, run->input.of[0].pressed, 1});
    }
}

void perch_round_play(PerchPlanner *planner, PerchPlayerModel model, int goal, uint64_t seed,
                      PerchRound *round, PerchRoute *route) {
    PerchRun *run = planner->probe.run;
    float ticks_per_ms = run->rules.tick_rate / 1000;
    Hands hands = {perch_random_start(seed, 0x68616e64), model.error_ms * ticks_per_ms,
                   .last_thought = INT32_MIN / 2};
    planner->gap = perch_int_max(perch_round(run->rules.tick_rate / model.presses_per_second), 1);
    planner->reaction = perch_round(model.reaction_ms * ticks_per_ms);
    planner->error_ticks = hands.error_ticks;
    perch_planner_begin(planner);
    draw_error(&hands);
    const char *cause = "unknown";
    float nearest = INFINITY;
    unsigned seen = 0;
    for (int advanced = 0, detours = 0; !(seen & (PERCH_SAW_LOST | PERCH_SAW_FINISH));) {
        bool taps = model.every && run->tick % model.every == 0 && run->game->actions.count;
        seen = model.every ? perch_planner_step(planner, 0, taps) : play_tick(planner, &hands);
        note_tick(run, route, &cause);
        float remaining = seen || run->tick % 8 == 0 ? perch_planner_remaining(planner) : nearest;
        advanced = remaining < nearest ? run->tick : advanced;
        nearest = perch_min(nearest, remaining);
        if (run->game->bots.point && !(seen & PERCH_SAW_LOST) && -nearest >= (float)goal) {
            seen = PERCH_SAW_WON;
        } else if (!seen && planner->way.count && detours < MOST_DETOURS &&
                   run->tick - advanced > perch_ticks_in(run, DOUBT_MS)) {
            perch_planner_reorient(planner);
            detours++;
            advanced = run->tick;
            nearest = INFINITY;
        } else if (!seen && (run->tick - advanced > perch_ticks_in(run, PATIENCE_MS) ||
                             run->tick >= PERCH_LAST_TICK / 2)) {
            seen = PERCH_SAW_LOST;
            cause = "stuck";
        }
    }
    PerchBotView end = perch_probe_sight(run);
    *round = (PerchRound){perch_floor(end.score), run->tick, seen & PERCH_SAW_LOST};
    if (seen & PERCH_SAW_LOST) {
        perch_round_add_death(round, end.position, cause, 0);
    }
}
