#include "bots/timing/timing.h"

enum {
    LONGEST_FLIGHT_MS = 6000,
    SETTLING_MS = 130,
    OFFER_EVERY = 4,
    SHORTEST_FLIGHT = 10,
    BUFFER = 8
};

bool perch_manoeuvre_runs_on(const PerchManoeuvre *manoeuvre) {
    return manoeuvre->count && manoeuvre->holds[0].off == PERCH_HELD_ON;
}

bool perch_manoeuvre_times(const PerchManoeuvre *manoeuvre, int edge) {
    const PerchHold *hold = &manoeuvre->holds[edge / 2];
    return edge / 2 < manoeuvre->count && (edge % 2 ? hold->off < PERCH_HELD_ON : hold->on > 0);
}

static int first_hold(const PerchManoeuvre *manoeuvre) {
    int first = 0;
    for (int i = 1; i < manoeuvre->count; i++) {
        first = manoeuvre->holds[i].on < manoeuvre->holds[first].on ? i : first;
    }
    return first;
}

PerchManoeuvre perch_manoeuvre_missed(const PerchManoeuvre *manoeuvre,
                                      const int errors[PERCH_MOST_EDGES]) {
    PerchManoeuvre played = *manoeuvre;
    int first = first_hold(manoeuvre);
    int start = played.count ? played.holds[first].on : 0;
    int late = start ? perch_int_max(errors[2 * first], 1 - start) : 0;
    for (int i = 0; i < played.count; i++) {
        PerchHold *hold = &played.holds[i];
        int moved =
            !hold->on || i == first ? late : perch_int_max(late + errors[2 * i], 1 - hold->on);
        hold->on += moved;
        if (hold->off < PERCH_HELD_ON) {
            hold->off = perch_int_max(hold->off + moved + errors[2 * i + 1], hold->on + 1);
        }
    }
    played.length += played.length ? late : 0;
    return played;
}

static int last_edge(const PerchManoeuvre *manoeuvre) {
    int last = 0;
    for (int i = 0; i < manoeuvre->count; i++) {
        const PerchHold *hold = &manoeuvre->holds[i];
        last = perch_int_max(last, hold->off < PERCH_HELD_ON ? hold->off : hold->on);
    }
    return last;
}

static PerchMove input_at(const PerchManoeuvre *manoeuvre, int tick, int landed) {
    PerchMove move = {tick <= manoeuvre->lead_in.kept_ticks ? manoeuvre->lead_in.kept : 0, 0, 1};
    for (int i = 0; i < manoeuvre->count; i++) {
        const PerchHold *hold = &manoeuvre->holds[i];
        bool is_over = hold->off == PERCH_UNTIL_LANDING ? landed >= hold->on : tick >= hold->off;
        move.held |= tick >= hold->on && !is_over ? hold->actions : 0;
        move.pressed |= tick == hold->on ? hold->actions : 0;
    }
    return move;
}

static void write_down(PerchRoute *route, int first, PerchMove move) {
    PerchMove *last = route->count > first ? &route->items[route->count - 1] : NULL;
    if (last && last->held == move.held && !move.pressed) {
        last->ticks++;
    } else {
        PERCH_LIST_ADD(*route, NULL, move);
    }
}

// The first that is offered well into a flight: a ladder to catch, say.
static void note_offer(PerchProbe *probe, PerchOutcome *outcome) {
    perch_probe_moves(probe);
    for (int i = 0; i < probe->move_count && !outcome->offered; i++) {
        outcome->offered = probe->moves[i].pressed;
        outcome->offered_at = outcome->ticks + 1;
    }
}

static void note_events(PerchProbe *probe, const PerchGoals *goals, unsigned seen,
                        PerchOutcome *outcome) {
    PerchRun *run = probe->run;
    if (seen & (PERCH_SAW_HURT | PERCH_SAW_LOST) && (seen & PERCH_SAW_HURT || !outcome->hurts)) {
        outcome->hurt_at = perch_probe_sight(run).position;
    }
    if (seen & PERCH_SAW_HURT) {
        outcome->hurts++;
        outcome->cause = perch_probe_harm(run)->name;
        perch_probe_moves(probe);
        seen |= probe->move_count ? 0 : PERCH_SAW_LOST;
    }
    outcome->finishes = perch_goals_are_met(goals, seen, run->next_level);
    outcome->is_lost = seen & PERCH_SAW_END && !outcome->finishes;
}

PerchOutcome perch_manoeuvre_play(PerchWorker *worker, const PerchGoals *goals,
                                  const PerchManoeuvre *manoeuvre, PerchRoute *route) {
    PerchRun *run = worker->probe.run;
    PerchOutcome outcome = {0};
    bool runs = perch_manoeuvre_runs_on(manoeuvre);
    int last = perch_int_max(last_edge(manoeuvre), manoeuvre->lead_in.ticks);
    int pause = !manoeuvre->count ? 0 : runs ? 1 : perch_ticks_in(run, PERCH_REACTION_MS);
    int least = perch_int_max(manoeuvre->length, last + pause);
    // A press that came just before a landing takes effect in the tick after it.
    int settling = runs ? 2 : perch_ticks_in(run, SETTLING_MS);
    int longest = least + perch_ticks_in(run, LONGEST_FLIGHT_MS);
    int first_move = route ? route->count : 0;
    int rested = 0;
    int flown = 0;
    int landed = -1;
    int pressed = -BUFFER; // The last tick of a press, which is no bounce.
    bool rose = perch_probe_sight(run).velocity.y < 0;
    bool has_rested = perch_probe_is_at_rest(run); // Else it is still in the flight before.
    while (!outcome.finishes && !outcome.is_lost && !outcome.is_adrift && !outcome.is_aloft &&
           (outcome.ticks < least || rested < settling)) {
        PerchMove move = input_at(manoeuvre, ++outcome.ticks, landed);
        unsigned seen = perch_probe_step(run, move.held, move.pressed);
        pressed = move.pressed & ~manoeuvre->holds[0].actions ? outcome.ticks : pressed;
        if (route) {
            write_down(route, first_move, move);
        }
        if (seen & (PERCH_SAW_END | PERCH_SAW_HURT)) {
            note_events(&worker->probe, goals, seen, &outcome);
        }
        bool rests = perch_probe_is_at_rest(run);
        float fall = rests ? 0 : perch_probe_sight(run).velocity.y;
        if (fall < 0 && !rose && !(seen & PERCH_SAW_HURT) && !outcome.bounce &&
            outcome.ticks > pressed + BUFFER) {
            outcome.bounce = outcome.ticks;
            outcome.is_aloft = manoeuvre->ends_at_bounce;
        }
        rose = fall < 0;
        landed = rests && flown && has_rested ? outcome.ticks : landed;
        has_rested |= rests;
        outcome.landing = outcome.landing > last ? outcome.landing : perch_int_max(landed, 0);
        rested = rests ? rested + 1 : 0;
        flown = rests ? 0 : flown + 1;
        if (flown >= SHORTEST_FLIGHT && flown % OFFER_EVERY == 0 && !outcome.offered &&
            outcome.ticks > manoeuvre->lead_in.ticks) {
            note_offer(&worker->probe, &outcome);
        }
        outcome.is_adrift = outcome.ticks > longest;
    }
    worker->ticks += outcome.ticks;
    PerchBotView view = perch_probe_sight(run);
    outcome.position = view.position;
    outcome.stage = view.stage;
    return outcome;
}

void perch_route_cut(PerchRoute *route, int ticks) {
    while (ticks > 0 && route->count) {
        PerchMove *last = &route->items[route->count - 1];
        int cut = perch_int_min(last->ticks, ticks);
        ticks -= cut;
        last->ticks -= cut;
        route->count -= !last->ticks;
    }
}
