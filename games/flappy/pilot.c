#include "pilot.h"

#include <math.h>

// The pilot tries one plan after another, and grows less particular as it goes.
enum {
    AIMED_PLANS = 3,     // Up to here: the best timing, to the goal or part of the way.
    HOPEFUL_PLANS = 18,  // Up to here: any timing, if it gets nearer to the goal.
    CAREFUL_PLANS = 200, // Up to here: anywhere, if it can go on from there.
    MOST_PLANS = 400,
    CLEARANCE = 2, // Pixels between the pilot's box and a pipe.
};

// Every flap sets the same speed, so the path through a gate is decided by the last flap before it:
// when it comes, and at what height. To get there the pilot glides, then climbs by steady taps.
// After it, the pilot flaps whenever it would sink below where it made that flap.
//
// A plan whose tick has passed does just that last part, at `flap_y`.
typedef struct Plan {
    int flap_tick;
    float flap_y;
} Plan;

// The highest and lowest that the pilot's centre came inside the gate.
typedef struct Path {
    float top, bottom;
} Path;

static int ticks_between_taps(const Tuning *tuning) {
    float human = (float)perch_ceil(tuning->tick_rate / HUMAN_TAPS_PER_SECOND);
    return perch_round(perch_max(human, tuning->flap_cooldown_ms * tuning->tick_rate / 1000));
}

Pilot pilot_start(const Tuning *tuning) {
    return (Pilot){bird_fly((Bird){tuning->start_y, 0}, true, tuning), 1, 1, tuning->start_y};
}

// Flies the plan to the end of the gate. False if the pilot hits the ground.
static bool fly(Pilot *pilot, Plan plan, Gate gate, const Tuning *tuning, Path *path) {
    int rest = ticks_between_taps(tuning);
    float climb_speed = tuning->jump_impulse + tuning->gravity * (float)(rest + 1) / 2;
    float floor = bird_floor(tuning);
    float line = plan.flap_tick > pilot->tick ? floor : perch_min(plan.flap_y, floor);
    bool climbing = false;
    Pilot now = *pilot;
    *path = now.tick == gate.first_tick ? (Path){now.bird.y, now.bird.y} : (Path){1e9f, -1e9f};
    while (now.tick < gate.last_tick) {
        int ticks_left = plan.flap_tick - ++now.tick;
        Bird gliding = bird_fly(now.bird, false, tuning);
        bool flap = ticks_left == 0 || gliding.y > line;
        if (ticks_left > 0) {
            climbing = climbing || now.bird.y + climb_speed * (float)ticks_left > plan.flap_y;
            flap = (flap || climbing) && ticks_left >= rest;
        } else if (ticks_left == 0) {
            line = now.bird.y;
        }
        if (flap && now.tick - now.last_flap_tick >= rest) {
            now.bird = bird_fly(now.bird, true, tuning);
            now.last_flap_tick = now.tick;
        } else {
            now.bird = gliding;
        }
        if (now.bird.y > floor) {
            return false;
        }
        if (now.tick >= gate.first_tick) {
            *path = (Path){perch_min(path->top, now.bird.y), perch_max(path->bottom, now.bird.y)};
        }
    }
    *pilot = now;
    return true;
}

// The flattest way through a gate has the top of an arc at its middle. A gate too long for one arc
// is entered on a flap.
static Plan best_plan(const Pilot *pilot, Gate gate, float gap_y, const Tuning *tuning) {
    float rising_ticks = perch_min(-tuning->jump_impulse / perch_max(tuning->gravity, 1e-6f), 1e6f);
    float half = perch_min((float)(gate.last_tick - gate.first_tick) / 2, rising_ticks);
    float rise = tuning->gravity * rising_ticks * (rising_ticks - 1) / 2;
    float depth = perch_min(tuning->gravity * half * half / 2, rise);
    int tick = gate.first_tick + perch_round(half - rising_ticks) + 1;
    int rested = pilot->last_flap_tick + ticks_between_taps(tuning);
    int earliest = rested > pilot->tick ? rested : pilot->tick + 1;
    return (Plan){tick > earliest ? tick : earliest, gap_y + rise - depth / 2};
}

// How far the pilot's centre may stray from the gap's.
static float room_in(Gate gate, const Tuning *tuning) {
    return (gate.gap - tuning->bird_height * tuning->hit_scale) / 2 - CLEARANCE;
}

// Moves `*gap_y` as little as it takes for the gap to hold the path. False if none can.
static bool fit_gap(Path path, Gate gate, const Tuning *tuning, float *gap_y) {
    float room = room_in(gate, tuning);
    float highest = perch_max(path.bottom - room, gate.highest);
    float lowest = perch_min(path.top + room, gate.lowest);
    *gap_y = perch_clamp(*gap_y, highest, lowest);
    return highest <= lowest;
}

static bool try_plan(Pilot *pilot, Plan plan, Gate gate, const Tuning *tuning) {
    Path path;
    return fly(pilot, plan, gate, tuning, &path) && fit_gap(path, gate, tuning, &pilot->gap_y);
}

// Staying level: hovering in the band that the pilot is in. Where a gap holds a whole flap, this
// can be repeated for ever.
static Plan level_plan(const Pilot *pilot, Gate gate, const Tuning *tuning) {
    float speed = perch_min(pilot->bird.speed, 0);
    float summit = pilot->bird.y - speed * speed / (2 * perch_max(tuning->gravity, 1e-6f));
    float room = room_in(gate, tuning);
    return (Plan){0, perch_min(summit + 2 * room - 1, gate.lowest + room)};
}

// Whether a pilot who has just passed `gate` could pass another like it. Near the top or the ground
// it is easy to get through one pipe in a way that dooms the next.
static bool can_go_on(const Pilot *pilot, Gate gate, const Tuning *tuning) {
    gate.first_tick += gate.period;
    gate.last_tick += gate.period;
    float middle = (gate.highest + gate.lowest) / 2;
    Plan plans[] = {level_plan(pilot, gate, tuning), best_plan(pilot, gate, middle, tuning)};
    for (int i = 0; i < 2; i++) {
        Pilot trial = *pilot;
        if (try_plan(&trial, plans[i], gate, tuning)) {
            return true;
        }
    }
    return false;
}

static Plan numbered_plan(const Pilot *pilot, int number, float wanted, Gate gate,
                          const Tuning *tuning, PerchRandom *random) {
    if (number <= AIMED_PLANS) {
        return best_plan(pilot, gate, wanted, tuning);
    }
    // The two that can_go_on vouched for.
    if (number == HOPEFUL_PLANS + 1) {
        return best_plan(pilot, gate, (gate.highest + gate.lowest) / 2, tuning);
    }
    if (number == HOPEFUL_PLANS + 2) {
        return level_plan(pilot, gate, tuning);
    }
    // By turns: the best timing, a flap at any time, and a hover.
    float share = perch_random_float(random, number <= HOPEFUL_PLANS ? 0 : -1, 1);
    Plan plan = best_plan(pilot, gate, perch_lerp(pilot->bird.y, wanted, share), tuning);
    if (number % 3 == 2) {
        plan.flap_tick = perch_random_int(random, pilot->tick + 1, gate.last_tick + 1);
    } else if (number % 3 == 0) {
        plan.flap_tick = 0;
    }
    return plan;
}

static bool is_good_enough(int number, float gap_y, float wanted, float last_gap_y, Gate gate) {
    float miss = fabsf(gap_y - wanted);
    return number <= AIMED_PLANS     ? miss <= gate.gap / 8
           : number <= HOPEFUL_PLANS ? miss + gate.gap / 8 < fabsf(last_gap_y - wanted)
                                     : true;
}

Passage pilot_pass(Pilot *pilot, Gate gate, const Tuning *tuning, PerchRandom *random) {
    // A height that was out of reach gets a second pipe, or the extremes would be rare.
    float goal = pilot->goal_missed ? perch_clamp(pilot->goal, gate.highest, gate.lowest)
                                    : perch_random_float(random, gate.highest, gate.lowest);
    // Pipes so close that the bird is in two at once are beyond the pilot.
    bool apart = pilot->tick <= gate.first_tick && gate.first_tick <= gate.last_tick;
    for (int number = 1; number <= MOST_PLANS && apart; number++) {
        float given_up = number <= AIMED_PLANS ? (float)(number - 1) / AIMED_PLANS : 0;
        float wanted = perch_lerp(goal, pilot->gap_y, given_up);
        Plan plan = numbered_plan(pilot, number, wanted, gate, tuning, random);
        Pilot trial = *pilot;
        trial.gap_y = wanted;
        if (try_plan(&trial, plan, gate, tuning) &&
            is_good_enough(number, trial.gap_y, wanted, pilot->gap_y, gate) &&
            (number > CAREFUL_PLANS || can_go_on(&trial, gate, tuning))) {
            trial.goal = goal;
            trial.goal_missed = fabsf(trial.gap_y - goal) > gate.gap / 4 && !pilot->goal_missed;
            *pilot = trial;
            return number <= HOPEFUL_PLANS + 2 ? PASSAGE_SURE : PASSAGE_LUCKY;
        }
    }
    *pilot = (Pilot){{goal, 0}, gate.last_tick, .gap_y = goal};
    return PASSAGE_FAILED;
}
