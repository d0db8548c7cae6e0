#include "bots.h"

#include "rules.h"

#include <math.h>

enum { MOVE_TICKS = 2 };

static const Round *round_of(PerchContext *context) {
    return &((const State *)perch_state(context))->round;
}

static int cooldown_left(PerchContext *context) {
    const Tuning *tuning = perch_tuning(context);
    int since = perch_tick(context) + 1 - round_of(context)->last_flap_tick;
    return perch_ticks_in(context, tuning->flap_cooldown_ms) - since;
}

void bots_moves(PerchContext *context) {
    Phase phase = round_of(context)->phase;
    if (phase == PHASE_PLAYING) {
        perch_bot_offer(context, (PerchMove){.ticks = MOVE_TICKS});
    }
    if (phase == PHASE_READY || (phase == PHASE_PLAYING && cooldown_left(context) <= 0)) {
        perch_bot_offer(context,
                        (PerchMove){.pressed = PERCH_BIT(ACTION_FLAP), .ticks = MOVE_TICKS});
    }
}

// The pipes follow from the tick alone. The step of the speed is what gravity adds in a few ticks.
void bots_key(PerchContext *context) {
    const Round *round = round_of(context);
    const Tuning *tuning = perch_tuning(context);
    perch_bot_key(context, "the tick", (float)round->course.ticks, 0);
    // Far above the pipes' gaps, one height is as bad as another.
    perch_bot_key(context, "y", perch_max(round->bird.y, -tuning->ground_y), 4);
    perch_bot_key(context, "vy", round->bird.speed, perch_max(tuning->gravity * 1.9f, 0.5f));
}

// Whether the bird would still be above a gap on reaching its pipe, even with no more flaps.
static bool is_too_high(const Round *round, const Tuning *tuning) {
    const Course *course = &round->course;
    for (int number = course->score; number < course->placed; number++) {
        const Pipe *pipe = course_pipe(course, number);
        float ticks = (float)(course_gate(course, pipe, tuning).first_tick + 2 - course->ticks);
        float y = round->bird.y + ticks * (round->bird.speed + tuning->gravity * (ticks + 1) / 2);
        if (ticks > 0 && y < pipe->gap_y - (pipe->gap - bird_hit_box(0, tuning).height) / 2) {
            return true;
        }
    }
    return false;
}

// Farther along the course is nearer, and so is being level with the lower part of the next gap,
// from where a flap has room.
float bots_distance(PerchContext *context) {
    const Round *round = round_of(context);
    const Tuning *tuning = perch_tuning(context);
    const Pipe *pipe = course_next_pipe(&round->course, tuning);
    return fabsf(round->bird.y - (pipe->gap_y + pipe->gap / 8)) / 32 - (float)round->course.ticks +
           (is_too_high(round, tuning) ? 1000.0f : 0);
}

// Only the pipes of which some part is on the screen.
void bots_gates(PerchContext *context) {
    const Course *course = &round_of(context)->course;
    const Tuning *tuning = perch_tuning(context);
    float half = bird_hit_box(0, tuning).height / 2;
    perch_bot_gate(context, 0, INT32_MAX, 0, bird_floor(tuning));
    for (int number = course->first; number < course->placed; number++) {
        const Pipe *pipe = course_pipe(course, number);
        if (!pipe_is_on_screen(pipe, tuning)) {
            continue;
        }
        Gate gate = course_gate(course, pipe, tuning); // It has a tick to spare on each side.
        perch_bot_gate(context, gate.first_tick + 1 - course->ticks,
                       gate.last_tick - 1 - course->ticks, pipe->gap_y - pipe->gap / 2 + half,
                       pipe->gap_y + pipe->gap / 2 - half);
    }
}

float bots_arc(PerchContext *context, int ticks) {
    Tuning open_sky = *(const Tuning *)perch_tuning(context);
    Bird bird = {0};
    open_sky.ceiling = false;
    for (int i = 0; i < ticks; i++) {
        bird = bird_fly(bird, i == 0, &open_sky);
    }
    return bird.y;
}
