#include "pilot.h"

enum {
    CHOOSY_PLANS = 6, // These use the best timing, and count only if they reach the height drawn.
    MOST_PLANS = 400,
    CLEARANCE = 2, // Pixels between the pilot's box and a pipe.
};

// Every flap sets the same speed, so the path through a gate is decided by the last flap before it:
// when it comes, and at what height. To get there the pilot glides, then climbs by steady taps.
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
    return (Pilot){bird_fly((Bird){tuning->start_y, 0}, true, tuning), 1, 1};
}

// Flies the plan to the end of the gate. False if the pilot hits the ground.
static bool fly(Pilot *pilot, Plan plan, Gate gate, const Tuning *tuning, Path *path) {
    int rest = ticks_between_taps(tuning);
    float climb_speed = tuning->jump_impulse + tuning->gravity * (float)(rest + 1) / 2;
    float floor = bird_floor(tuning);
    float line =
        floor; // After the planned flap, the pilot flaps whenever it would sink below this.
    bool climbing = false;
    Pilot now = *pilot;
    *path = now.tick == gate.first_tick ? (Path){now.bird.y, now.bird.y} : (Path){1e9f, -1e9f};
    while (now.tick < gate.last_tick) {
        int ticks_left = plan.flap_tick - ++now.tick;
        Bird gliding = bird_fly(now.bird, false, tuning);
        bool flap = ticks_left == 0 || gliding.y > line;
        if (ticks_left > 0) {
            climbing =
                climbing || flap || now.bird.y + climb_speed * (float)ticks_left > plan.flap_y;
            flap = climbing && ticks_left >= rest;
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
static Plan best_plan(Gate gate, float gap_y, const Tuning *tuning) {
    float rising_ticks = perch_min(-tuning->jump_impulse / perch_max(tuning->gravity, 1e-6f), 1e6f);
    float half = perch_min((float)(gate.last_tick - gate.first_tick) / 2, rising_ticks);
    float rise = tuning->gravity * rising_ticks * (rising_ticks - 1) / 2;
    float depth = perch_min(tuning->gravity * half * half / 2, rise);
    return (Plan){gate.first_tick + perch_round(half - rising_ticks) + 1, gap_y + rise - depth / 2};
}

// Moves `*gap_y` as little as it takes for the gap to hold the path. False if none can.
static bool fit_gap(Path path, Gate gate, const Tuning *tuning, float *gap_y) {
    float room = (gate.gap - tuning->bird_height * tuning->hit_scale) / 2 - CLEARANCE;
    float highest = perch_max(path.bottom - room, gate.highest);
    float lowest = perch_min(path.top + room, gate.lowest);
    *gap_y = perch_clamp(*gap_y, highest, lowest);
    return highest <= lowest;
}

int pilot_pass(Pilot *pilot, Gate gate, const Tuning *tuning, PerchRandom *random, float *gap_y) {
    int earliest = pilot->last_flap_tick + ticks_between_taps(tuning);
    earliest = earliest > pilot->tick ? earliest : pilot->tick + 1;
    // Pipes so close that the bird is in two at once are beyond the pilot.
    for (int plans = 1; plans <= MOST_PLANS && pilot->tick <= gate.first_tick; plans++) {
        float wanted = perch_random_float(random, gate.highest, gate.lowest);
        Plan plan = best_plan(gate, wanted, tuning);
        plan.flap_tick = plan.flap_tick > earliest ? plan.flap_tick : earliest;
        if (plans > CHOOSY_PLANS && plans % 2) {
            int latest = gate.last_tick > earliest ? gate.last_tick + 1 : earliest;
            plan.flap_tick = perch_random_int(random, earliest, latest);
        }
        Pilot trial = *pilot;
        Path path;
        *gap_y = wanted;
        if (fly(&trial, plan, gate, tuning, &path) && fit_gap(path, gate, tuning, gap_y) &&
            (*gap_y == wanted || plans > CHOOSY_PLANS)) {
            *pilot = trial;
            return plans;
        }
    }
    *gap_y = perch_random_float(random, gate.highest, gate.lowest);
    *pilot = (Pilot){{*gap_y, 0}, gate.last_tick, 0};
    return 0;
}
