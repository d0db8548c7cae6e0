#include "rules.h"

#include "assets.h"
#include "crash.h"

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
static void play(PerchContext *context, State *state, bool flap, const Tuning *restrict tuning) {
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
    PerchBox box = bird_hit_box(from_y, tuning);
    if (!graced && may_crash(&round->course, box, move, tuning)) {
        Crash crash = find_pipe_crash(&round->course, box, move, tuning);
        if (crash.cause) {
            course_move(&round->course, move.x * crash.share);
            round->bird.y = crash.share < 1 ? from_y + move.y * crash.share : round->bird.y;
            die(context, round, crash, bird_hit_box(round->bird.y, tuning));
            return;
        }
    }
    course_move(&round->course, move.x);
    if (round->bird.y > bird_floor(tuning)) {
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
            perch_emit_round(context,
                             perch_random_seed_of(perch_seed(context), (uint32_t)state->rounds));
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
