#include "rules.h"

#include "assets.h"

static const char *const PHASE_NAMES[] = {"ready", "playing", "game_over"};

static void enter(PerchContext *context, Round *round, Phase phase) {
    round->phase = phase;
    round->phase_ticks = 0;
    perch_emit(context, (PerchEvent){PERCH_EVENT_STATE_CHANGED, PHASE_NAMES[phase]});
}

// The one place where a round is reset. Even its pipes owe nothing to how the last one went.
static void new_round(PerchContext *context, State *state, const Tuning *tuning) {
    state->round = (Round){.bird = {tuning->start_y, 0}};
    PerchRandom random = perch_random_start(perch_seed(context), (uint32_t)state->rounds++);
    course_start(&state->round.course, random, tuning);
    enter(context, &state->round, PHASE_READY);
}

void rules_start(PerchContext *context) {
    new_round(context, perch_state(context), perch_tuning(context));
}

static bool wants_flap(const PerchContext *context, const Round *round, const Tuning *tuning) {
    bool pressed = perch_pressed(context, ACTION_FLAP);
    if (!pressed && !(tuning->hold_to_flap && perch_held(context, ACTION_FLAP))) {
        return false;
    }
    int since = perch_tick(context) - round->last_flap_tick;
    return since >= perch_ticks_in(context, tuning->flap_cooldown_ms) &&
           (pressed || since >= perch_ceil(tuning->tick_rate / 10));
}

typedef struct Crash {
    const char *cause; // NULL if there is none.
    PerchBox other;
    float share; // Of the tick's move that is made.
} Crash;

// Sweeps the bird's box past the pipes as they stand before the tick's move, so that no speed
// carries it through one. A crash always leaves the two boxes overlapping, for the player to see.
static Crash find_pipe_crash(const Course *course, float from_y, PerchVec2 move,
                             const Tuning *tuning) {
    Crash crash = {.share = 1};
    float earliest = 2;
    PerchBox box = bird_hit_box(from_y, tuning);
    for (int number = course->first; number < course->placed; number++) {
        const Pipe *pipe = course_pipe(course, number);
        if (pipe->x - tuning->cap_overhang > box.x + box.width + move.x) {
            break;
        }
        if (pipe->x + tuning->pipe_width + tuning->cap_overhang < box.x) {
            continue;
        }
        if (perch_min(box.y, box.y + move.y) > pipe->gap_y - pipe->gap / 2 + 1 &&
            perch_max(box.y, box.y + move.y) + box.height < pipe->gap_y + pipe->gap / 2 - 1) {
            continue; // Well inside the gap all the way, as it mostly is.
        }
        // The pipes end beyond wherever the bird can be, which is to say that they have no ends.
        float reach = perch_max(move.y, -move.y) + box.height;
        float top = (float)perch_floor(perch_min(box.y - reach, -pipe->gap));
        float bottom = perch_max(box.y + reach, tuning->ground_y + pipe->gap);
        PipeParts parts = pipe_parts(*pipe, top, bottom, tuning);
        for (int i = 0; i < PIPE_PARTS; i++) {
            PerchSweep sweep = perch_box_sweep(box, move, parts.boxes[i]);
            if (sweep.hit && sweep.enter < earliest && parts.boxes[i].height > 0) {
                earliest = sweep.enter;
                float share = sweep.leave < 1 ? (sweep.enter + sweep.leave) / 2 : 1;
                crash = (Crash){"pipe", parts.boxes[i], share};
                crash.other.x -= move.x * share;
            }
        }
    }
    return crash;
}

static void die(PerchContext *context, Round *round, Crash crash, PerchBox box) {
    perch_emit(context, (PerchEvent){PERCH_EVENT_HURT, crash.cause, .amount = 1, .box = box,
                                     .other = crash.other});
    perch_emit_sound(context, SOUND_HIT);
    enter(context, round, PHASE_GAME_OVER);
    perch_emit(context, (PerchEvent){.type = PERCH_EVENT_LOST});
}

static void score(PerchContext *context, State *state, const Tuning *tuning) {
    Round *round = &state->round;
    int before = round->course.score;
    course_finish_tick(&round->course, tuning);
    if (round->course.score == before) {
        return;
    }
    perch_emit(context, (PerchEvent){PERCH_EVENT_COLLECTED, "point",
                                     .amount = (float)(round->course.score - before),
                                     .box = bird_hit_box(round->bird.y, tuning)});
    perch_emit_sound(context, SOUND_POINT);
    if (round->course.score > state->best) {
        state->best = round->course.score;
        round->new_best = true;
        perch_emit_save(context);
    }
}

// A tick: flap, gravity, speed cap, move the bird, move the pipes, collide, score.
static void play(PerchContext *context, State *state, bool flap, const Tuning *tuning) {
    Round *round = &state->round;
    if (flap) {
        round->last_flap_tick = perch_tick(context);
        perch_emit_sound(context, SOUND_FLAP);
    }
    float from_y = round->bird.y;
    round->bird = bird_fly(round->bird, flap, tuning);
    bool graced =
        tuning->grace_ms > 0 && round->course.ticks < perch_ticks_in(context, tuning->grace_ms);
    if (graced && round->bird.y > bird_floor(tuning)) {
        round->bird = (Bird){bird_floor(tuning), 0};
    }
    PerchVec2 move = {course_speed(round->course.score, tuning), round->bird.y - from_y};
    Crash crash =
        graced ? (Crash){.share = 1} : find_pipe_crash(&round->course, from_y, move, tuning);
    course_move(&round->course, move.x * crash.share);
    if (crash.cause) {
        round->bird.y = crash.share < 1 ? from_y + move.y * crash.share : round->bird.y;
        die(context, round, crash, bird_hit_box(round->bird.y, tuning));
    } else if (round->bird.y > bird_floor(tuning)) {
        die(context, round, (Crash){"ground", ground_box(tuning)},
            bird_body(round->bird.y, tuning));
    } else {
        score(context, state, tuning);
    }
}

static void linger(PerchContext *context, Round *round, const Tuning *tuning) {
    round->course.moved = 0;
    if (tuning->drop_on_death) {
        round->bird.speed = perch_max(round->bird.speed, 0);
        round->bird = bird_fly(round->bird, false, tuning);
        if (round->bird.y >= bird_floor(tuning)) {
            round->bird = (Bird){bird_floor(tuning), 0};
        } else if (round->phase_ticks == perch_ticks_in(context, 200)) {
            perch_emit_sound(context, SOUND_FALL);
        }
    }
    if (medal_for(round->course.score) &&
        round->phase_ticks == perch_ticks_in(context, RESULT_SHOWN_MS)) {
        perch_emit_sound(context, SOUND_MEDAL);
    }
}

void rules_step(PerchContext *context) {
    State *state = perch_state(context);
    const Tuning *tuning = perch_tuning(context);
    Round *round = &state->round;
    round->phase_ticks++;
    switch (round->phase) {
    case PHASE_READY:
        if (perch_pressed(context, ACTION_FLAP)) {
            enter(context, round, PHASE_PLAYING);
            play(context, state, true, tuning);
        }
        break;
    case PHASE_PLAYING: play(context, state, wants_flap(context, round, tuning), tuning); break;
    case PHASE_GAME_OVER:
        if (perch_pressed(context, ACTION_FLAP) &&
            round->phase_ticks >= perch_ticks_in(context, tuning->restart_delay_ms)) {
            perch_emit_sound(context, SOUND_MENU);
            new_round(context, state, tuning);
        } else {
            linger(context, round, tuning);
        }
        break;
    }
}

void rules_observe(PerchContext *context) {
    const State *state = perch_state(context);
    const Tuning *tuning = perch_tuning(context);
    const Round *round = &state->round;
    const Pipe *next = course_next_pipe(&round->course, tuning);
    perch_observe_word(context, "state", PHASE_NAMES[round->phase]);
    perch_observe_number(context, "score", (float)round->course.score);
    perch_observe_number(context, "x", tuning->bird_x);
    perch_observe_number(context, "y", round->bird.y);
    perch_observe_number(context, "vx", 0);
    perch_observe_number(context, "vy", round->bird.speed);
    perch_observe_number(context, "next_x", next->x);
    perch_observe_number(context, "next_gap_y", next->gap_y);
    perch_observe_number(context, "next_gap", next->gap);
    perch_observe_number(context, "scroll_speed", course_speed(round->course.score, tuning));
    perch_observe_number(context, "best", (float)state->best);
}
