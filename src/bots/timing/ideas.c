// Which manoeuvres to try from a place. The game's `moves` say what can be held and pressed.
// Holding each alone shows where its brink is: a ledge, a wall or a hit. Most presses come near
// that.
#include "bots/timing/timing.h"

enum { MOST_STEERS = 6, MOST_PRESSES = 4, BATCH = 14, SCAN_TRY = 2, STILL_CHECK = 6 };

// In sixtieths of a second.
enum {
    FARTHEST = 130,
    RUN_UP = 50,
    SOONEST = 4,
    FLIGHT = 60,
    COYOTE = 7,
    SCANNED = 32,
    RIDE = 150
};

// A press that is on offer along a run, from one tick to another.
typedef struct Press {
    uint32_t actions;
    int first, last;
} Press;

typedef struct Steer {
    uint32_t actions;
    int on;
    int brink; // The last tick at rest and unhurt.
    bool finishes, leads_on;
    Press presses[MOST_PRESSES];
    int press_count;
} Steer;

typedef struct Thinking {
    const PerchTiming *timing;
    PerchFooting from;
    PerchRandom *random;
    float scale; // Ticks in a sixtieth of a second.
    Steer steers[MOST_STEERS];
    int steer_count;
    uint32_t steering; // All the actions that steer.
    PerchIdea *ideas;
    int count;
} Thinking;

static int ticks(const Thinking *thinking, int sixtieths) {
    return perch_round((float)sixtieths * thinking->scale);
}

static int draw(Thinking *thinking, int low, int high) {
    return perch_random_int(thinking->random, low, perch_int_max(low, high));
}

static int draw_ticks(Thinking *thinking, int low, int high) {
    return draw(thinking, ticks(thinking, low), ticks(thinking, high));
}

// Before steering again in the air. Now and then it is as long as a ride on an updraft.
static int draw_pause(Thinking *thinking, int least) {
    return draw_ticks(thinking, least, draw(thinking, 0, 2) ? 30 : RIDE);
}

// A move that presses one action while it holds another which the run does not, as down with jump
// does, is pressed as a whole.
static void note_presses(PerchProbe *probe, Steer *steer, int tick) {
    perch_probe_moves(probe);
    for (int i = 0; i < probe->move_count; i++) {
        PerchMove move = probe->moves[i];
        uint32_t actions = move.pressed & move.held ? move.pressed : move.pressed | move.held;
        bool is_steering = !move.pressed && i < 3;
        int at = 0;
        while (at < steer->press_count && steer->presses[at].actions != actions) {
            at++;
        }
        if (is_steering || !actions || actions == steer->actions || at == MOST_PRESSES) {
            continue;
        }
        if (at == steer->press_count) {
            steer->presses[steer->press_count++] = (Press){actions, tick};
        }
        steer->presses[at].last = tick;
    }
}

static void scout(void *user, PerchWorker *worker, int index) {
    Thinking *thinking = user;
    Steer *steer = &thinking->steers[index];
    PerchRun *run = worker->probe.run;
    perch_state_tree_load(thinking->timing->tree, worker, thinking->from.node);
    PerchVec2 last = perch_probe_sight(run).position;
    PerchLeadIn lead_in = thinking->from.lead_in;
    for (int tick = 1; tick <= lead_in.ticks; tick++, worker->ticks++) {
        perch_probe_step(run, steer->actions | (tick <= lead_in.kept_ticks ? lead_in.kept : 0), 0);
    }
    steer->brink = lead_in.ticks;
    for (int tick = lead_in.ticks + 1; tick <= steer->on + ticks(thinking, FARTHEST);
         tick++, worker->ticks++) {
        if (tick == lead_in.ticks + 1 ? !steer->on
                                      : tick >= steer->on && (tick - steer->on) % 2 == 0) {
            note_presses(&worker->probe, steer, tick);
        }
        unsigned seen = perch_probe_step(run, tick >= steer->on ? steer->actions : 0,
                                         tick == steer->on ? steer->actions : 0);
        steer->finishes = perch_goals_are_met(thinking->timing->goals, seen, run->next_level);
        if (seen & (PERCH_SAW_END | PERCH_SAW_HURT) || !perch_probe_is_at_rest(run)) {
            break;
        }
        steer->brink = tick;
        if (tick > steer->on && (tick - steer->on) % STILL_CHECK == 0) {
            PerchVec2 now = perch_probe_sight(run).position;
            if (now.x == last.x && now.y == last.y) {
                steer->brink -= STILL_CHECK;
                break;
            }
            last = now;
        }
    }
    uint32_t stage = perch_probe_sight(run).stage;
    steer->leads_on = perch_distance_at(thinking->timing->distances, stage, last, 0) <=
                      thinking->from.distance + 8;
}

// A running hero keeps its direction. One at rest can hold anything that is on offer.
static void list_steers(Thinking *thinking) {
    PerchStateTree *tree = thinking->timing->tree;
    PerchProbe *probe = perch_state_tree_probe(tree);
    if (thinking->from.held) {
        thinking->steers[thinking->steer_count++] = (Steer){thinking->from.held};
    }
    for (int i = 0; !thinking->from.held && i < probe->move_count; i++) {
        PerchMove move = probe->moves[i];
        if (move.held && (!move.pressed || move.pressed == move.held) &&
            thinking->steer_count < MOST_STEERS) {
            thinking->steers[thinking->steer_count++] =
                (Steer){move.held, 1 + perch_round(3 * thinking->timing->error)};
        }
    }
    perch_workers_run(&tree->workers, thinking->steer_count, scout, thinking);
}

static void add(Thinking *thinking, PerchManoeuvre manoeuvre) {
    manoeuvre.lead_in = thinking->from.lead_in;
    if (thinking->count < PERCH_MOST_IDEAS) {
        thinking->ideas[thinking->count++] = (PerchIdea){manoeuvre};
    }
}

static int soonest_for(const Thinking *thinking, const Steer *steer) {
    return steer->on ? steer->on : thinking->from.lead_in.ticks + 1;
}

// Whether holding it gets anywhere on foot, as holding a jump does not.
static bool can_run(const Steer *steer) {
    return !steer->on || steer->brink > steer->on + 1;
}

// With the first press on offer, held for all it is worth.
static void add_leap(Thinking *thinking, const Steer *steer, int tick, int off) {
    if (steer->press_count && can_run(steer) && tick >= soonest_for(thinking, steer)) {
        add(thinking, (PerchManoeuvre){{{steer->actions, steer->on, off},
                                        {steer->presses[0].actions, tick, PERCH_UNTIL_LANDING}},
                                       2});
    }
}

static void add_obvious(Thinking *thinking, const Steer *steer) {
    static const int BEFORE_THE_BRINK[] = {-2, 7, 16};
    PerchHold run = {steer->actions, steer->on, PERCH_HELD_ON};
    int approach = steer->brink - ticks(thinking, RUN_UP);
    if (steer->finishes) {
        add(thinking, (PerchManoeuvre){{run}, 1, steer->brink + 1 + thinking->timing->reach});
    }
    if (approach > soonest_for(thinking, steer) + ticks(thinking, 16)) {
        add(thinking, (PerchManoeuvre){{run}, 1, approach});
        return;
    }
    if (can_run(steer)) {
        add(thinking, (PerchManoeuvre){{run}, 1, steer->brink + 2});
    }
    run.off = perch_int_max(steer->brink - ticks(thinking, 12), soonest_for(thinking, steer) + 1);
    add(thinking, (PerchManoeuvre){{run}, 1});
    for (int i = 0; steer->leads_on && i < 3; i++) {
        int tick = perch_int_max(steer->brink - ticks(thinking, BEFORE_THE_BRINK[i]),
                                 soonest_for(thinking, steer));
        add_leap(thinking, steer, tick, PERCH_HELD_ON);
    }
}

static void add_waits(Thinking *thinking) {
    for (int wait = 40; wait <= (thinking->from.has_phase ? 160 : 40); wait *= 2) {
        add(thinking, (PerchManoeuvre){.length = ticks(thinking, wait)});
    }
}

static PerchHold draw_press(Thinking *thinking, const Steer *steer) {
    Press press =
        steer->presses[draw(thinking, 0, 1) ? 0 : draw(thinking, 0, steer->press_count - 1)];
    bool is_local = press.first > steer->on + 2 || press.last < steer->brink - 2; // As a ladder is.
    int kind = draw(thinking, 0, 9);
    int on = is_local   ? draw(thinking, press.first - ticks(thinking, 8), press.last)
             : kind < 3 ? steer->brink + draw_ticks(thinking, -8, COYOTE)
             : kind < 6 ? steer->brink - draw_ticks(thinking, 4, 36)
                        : draw(thinking, steer->on - ticks(thinking, 16), steer->brink);
    on = perch_int_max(on,
                       steer->on ? steer->on - ticks(thinking, 16) : soonest_for(thinking, steer));
    kind = draw(thinking, 0, 9);
    return (PerchHold){press.actions, on,
                       is_local   ? on + draw_ticks(thinking, 12, 120)
                       : kind < 7 ? PERCH_UNTIL_LANDING
                       : kind < 9 ? on + draw_ticks(thinking, 4, 18)
                                  : on + draw(thinking, 1, 3)};
}

static const Steer *draw_steer(Thinking *thinking) {
    int weights[MOST_STEERS] = {0};
    int total = 0;
    for (int i = 0; i < thinking->steer_count; i++) {
        const Steer *steer = &thinking->steers[i];
        total += weights[i] = steer->brink < steer->on ? 1 : steer->leads_on ? 6 : 2;
    }
    int at = 0;
    for (int pick = draw(thinking, 0, total - 1);
         at + 1 < thinking->steer_count && pick >= weights[at]; at++) {
        pick -= weights[at];
    }
    return &thinking->steers[at];
}

// From rest it may begin later, and never too soon for an early press.
static void set_start(Thinking *thinking, const Steer *steer, PerchManoeuvre *manoeuvre) {
    int first = steer->on;
    for (int i = 1; i < manoeuvre->count; i++) {
        first = perch_int_min(first, manoeuvre->holds[i].on);
    }
    int delay = steer->on - first + (draw(thinking, 0, 2) ? 0 : draw_ticks(thinking, 0, 40));
    for (int i = 0; steer->on && i < manoeuvre->count; i++) {
        PerchHold *hold = &manoeuvre->holds[i];
        hold->on += delay;
        hold->off += hold->off < PERCH_HELD_ON ? delay : 0;
    }
}

static void add_random(Thinking *thinking) {
    const Steer *steer = draw_steer(thinking);
    PerchManoeuvre manoeuvre = {{{steer->actions, steer->on}}, 1};
    PerchHold *run = manoeuvre.holds;
    int soonest = soonest_for(thinking, steer) + (steer->on ? ticks(thinking, SOONEST) : 0);
    int kind = draw(thinking, 0, 9);
    if (steer->press_count && draw(thinking, 0, 3)) {
        PerchHold press = manoeuvre.holds[manoeuvre.count++] = draw_press(thinking, steer);
        run->off = kind < 2 && can_run(steer) ? PERCH_HELD_ON
                   : kind < 4                 ? PERCH_UNTIL_LANDING
                                              : press.on + draw_ticks(thinking, 0, FLIGHT);
    } else {
        run->off = kind < 2 ? PERCH_UNTIL_LANDING
                            : draw(thinking, soonest, steer->brink + ticks(thinking, FLIGHT));
    }
    run->off = perch_int_max(run->off, soonest);
    // Steering again, either way: round an overhang, or off a spring.
    if (run->off < PERCH_HELD_ON && !draw(thinking, 0, 3)) {
        uint32_t actions = thinking->steers[draw(thinking, 0, thinking->steer_count - 1)].actions;
        int on = run->off + draw_pause(thinking, actions == run->actions ? 8 : 0);
        manoeuvre.holds[manoeuvre.count++] =
            (PerchHold){actions, on, on + draw_ticks(thinking, 8, FLIGHT)};
    }
    set_start(thinking, steer, &manoeuvre);
    add(thinking, manoeuvre);
}

// Off a bounce: it keeps its direction or lets go, and may steer twice more.
static void add_steering(Thinking *thinking, const PerchProbe *probe) {
    PerchManoeuvre manoeuvre = {0};
    int tick = perch_round(2 * thinking->timing->error);
    if (thinking->from.held) {
        tick = draw(thinking, 0, 3) ? draw_ticks(thinking, 2, FLIGHT) : PERCH_HELD_ON;
        manoeuvre.holds[manoeuvre.count++] = (PerchHold){thinking->from.held, 0, tick};
    }
    for (int i = draw(thinking, !thinking->from.held, 2);
         i && tick < PERCH_HELD_ON && probe->move_count; i--) {
        PerchMove move = probe->moves[draw(thinking, 0, probe->move_count - 1)];
        int on = tick + draw_pause(thinking, 0);
        tick = on + draw_ticks(thinking, 6, 100);
        manoeuvre.holds[manoeuvre.count] = (PerchHold){move.held, on, tick};
        manoeuvre.count += move.held && !move.pressed;
    }
    add(thinking, manoeuvre);
}

// The same up to its first bounce, with whatever steers then still down.
static PerchManoeuvre until_bounce(const PerchManoeuvre *whole, int bounce, uint32_t steering) {
    PerchManoeuvre part = {.lead_in = whole->lead_in, .ends_at_bounce = true};
    for (int i = 0; i < whole->count; i++) {
        PerchHold hold = whole->holds[i];
        hold.off = hold.off <= bounce              ? hold.off
                   : !i || hold.actions & steering ? PERCH_HELD_ON
                                                   : PERCH_UNTIL_LANDING;
        part.holds[part.count] = hold;
        part.count += hold.on < bounce;
    }
    part.length = bounce;
    return part;
}

static void play(const Thinking *thinking, PerchWorker *worker, PerchIdea *idea) {
    const PerchTiming *timing = thinking->timing;
    PerchHold *run = idea->manoeuvre.holds;
    perch_state_tree_load(timing->tree, worker, thinking->from.node);
    idea->outcome = perch_manoeuvre_play(worker, timing->goals, &idea->manoeuvre, NULL);
    // Letting go on landing has to be timed like any other release.
    if (idea->manoeuvre.count && run->off == PERCH_UNTIL_LANDING && idea->outcome.landing &&
        !idea->outcome.is_lost) {
        run->off = idea->outcome.landing + 1;
        play(thinking, worker, idea);
    } else if (!idea->outcome.is_lost) {
        worker->probe.resolution = (PerchResolution){.coarse = true};
        perch_probe_key(&worker->probe);
        idea->phase = worker->probe.phase;
        idea->checkpoint = perch_probe_checkpoint(worker->probe.run);
    }
}

// Each may have a twin, which ends at its first bounce, or takes up what the game offered in the
// air.
static void play_with_twin(void *user, PerchWorker *worker, int index) {
    const Thinking *thinking = user;
    PerchIdea *idea = &thinking->ideas[index];
    PerchIdea *twin = &thinking->ideas[thinking->count + index];
    *twin = (PerchIdea){idea->manoeuvre, .outcome.is_lost = true};
    play(thinking, worker, idea);
    PerchManoeuvre *more = &twin->manoeuvre;
    if (idea->outcome.bounce) {
        *more = until_bounce(&idea->manoeuvre, idea->outcome.bounce, thinking->steering);
        play(thinking, worker, twin);
        twin->outcome.is_lost |= !twin->outcome.is_aloft;
    } else if (idea->outcome.offered && more->count && more->count < PERCH_MOST_HOLDS) {
        int turn = index + thinking->from.tries * BATCH;
        int on = idea->outcome.offered_at + (turn % 5 - 1) * ticks(thinking, 6);
        more->holds[more->count++] =
            (PerchHold){idea->outcome.offered, on, on + ticks(thinking, 30 + index % 4 * 20)};
        more->holds[0].off =
            index % 2 ? more->holds[0].off : on + ticks(thinking, 8 + turn / 5 % 4 * 10);
        play(thinking, worker, twin);
    }
}

int perch_ideas_try(const PerchTiming *timing, PerchFooting from, PerchRandom *random,
                    PerchIdea ideas[2 * PERCH_MOST_IDEAS]) {
    const PerchRun *run = perch_state_tree_run(timing->tree);
    Thinking thinking = {timing, from, random, run->rules.tick_rate / 60, .ideas = ideas};
    PerchProbe *probe = perch_state_tree_probe(timing->tree);
    perch_state_tree_visit(timing->tree, from.node);
    perch_probe_moves(probe);
    for (int i = 0; i < probe->move_count; i++) {
        thinking.steering |=
            probe->moves[i].pressed || probe->moves[i].held & (probe->moves[i].held - 1)
                ? 0
                : probe->moves[i].held;
    }
    for (int i = 0; from.is_aloft && i < 2 * BATCH; i++) {
        add_steering(&thinking, probe);
    }
    if (!from.is_aloft) {
        list_steers(&thinking);
    }
    if (!from.tries && !from.held && !from.is_aloft) {
        add_waits(&thinking);
    }
    for (int i = 0; i < thinking.steer_count; i++) {
        const Steer *steer = &thinking.steers[i];
        if (!from.tries) {
            add_obvious(&thinking, steer);
        }
        // Every tick near the brink, since only one may do.
        for (int tick = 0; from.tries == SCAN_TRY && steer->leads_on && tick < SCANNED; tick++) {
            add_leap(&thinking, steer, steer->brink + ticks(&thinking, COYOTE) + 1 - tick,
                     PERCH_HELD_ON);
        }
    }
    for (int i = 0; thinking.steer_count && (from.tries || !from.held) && i < BATCH; i++) {
        add_random(&thinking);
    }
    perch_workers_run(&timing->tree->workers, thinking.count, play_with_twin, &thinking);
    return 2 * thinking.count;
}
