// The pipes: placing, moving, scoring and dropping them. None of it depends on where the bird is.
#ifndef FLAPPY_COURSE_H
#define FLAPPY_COURSE_H

#include "pilot.h"

// Enough for the widest view at the highest speed and the closest spacing that tunables.h allows.
enum { MAX_PIPES = 64, PIPE_PARTS = 4 };

// It keeps these from when it was placed, whatever the difficulty does later.
typedef struct Pipe {
    float x; // Left edge, without the cap.
    float gap_y, gap;
} Pipe;

// Pipes are numbered from 0 in each round, and number n lives in ring[n % MAX_PIPES].
typedef struct Course {
    int first;   // The oldest that is still there.
    int score;   // Also the number of the next pipe to score, so each scores once.
    int placed;  // One more than the newest.
    int ticks;   // Since the round's first flap.
    float moved; // How far the pipes went in the last tick.
    Passage worst_passage;
    PerchRandom random;
    Pilot pilot;
    Pipe ring[MAX_PIPES];
} Course;

// Upper body, upper cap, lower cap and lower body. Collision and drawing both use these.
typedef struct PipeParts {
    PerchBox boxes[PIPE_PARTS];
} PipeParts;

void course_start(Course *course, PerchRandom random, const Tuning *tuning);
// Adds pipes for as long as it needs them.
void course_place_pipes(Course *course, const Tuning *tuning);
// The first pipe that the bird has not fully cleared.
const Pipe *course_next_pipe(const Course *course, const Tuning *tuning);
// The ticks for which the bird's box is level with a pipe, and one to spare on each side in case
// rounding moves either.
Gate course_gate(const Course *course, const Pipe *pipe, const Tuning *tuning);
// The bodies reach up to `top` and down to `bottom`.
PipeParts pipe_parts(Pipe pipe, float top, float bottom, const Tuning *tuning);

static inline const Pipe *course_pipe(const Course *course, int number) {
    return &course->ring[(unsigned)number % MAX_PIPES];
}

// A value that goes from `start` to `end` as the score goes to ramp_score.
static inline float ramp(float start, float end, int score, const Tuning *tuning) {
    return score >= tuning->ramp_score
               ? end
               : perch_lerp(start, end, (float)score / (float)tuning->ramp_score);
}

static inline float course_speed(int score, const Tuning *tuning) {
    return ramp(tuning->speed_start, tuning->speed_end, score, tuning);
}

static inline float right_edge(const Pipe *pipe, const Tuning *tuning) {
    return pipe->x + tuning->pipe_width + tuning->cap_overhang;
}

static inline bool pipe_is_on_screen(const Pipe *pipe, const Tuning *tuning) {
    return pipe->x - tuning->cap_overhang < (float)tuning->view_width &&
           right_edge(pipe, tuning) > 0;
}

static inline float distance_to_point(const Pipe *pipe, const Tuning *tuning) {
    return pipe->x + tuning->pipe_width * tuning->score_at - tuning->bird_x;
}

// There is always one pipe that the next tick cannot bring into sight or reach.
static inline bool course_needs_pipe(const Course *course, const Tuning *tuning) {
    float horizon = perch_max((float)tuning->view_width, tuning->bird_x + tuning->bird_width) +
                    tuning->cap_overhang + course_speed(course->score, tuning);
    return course_pipe(course, course->placed - 1)->x <= horizon;
}

// Begins a tick: moves every pipe left by `distance`.
static inline void course_move(Course *course, float distance) {
    for (int number = course->first; number < course->placed; number++) {
        course->ring[(unsigned)number % MAX_PIPES].x -= distance;
    }
    course->moved = distance;
    course->ticks++;
}

// Ends a tick: scores the pipes that the bird has passed, drops old ones and places new ones.
static inline void course_finish_tick(Course *course, const Tuning *tuning) {
    while (course->score < course->placed &&
           distance_to_point(course_pipe(course, course->score), tuning) < 0) {
        course->score++;
    }
    float behind = perch_min(0, tuning->bird_x - tuning->bird_width);
    while (course->first < course->score && course->first + 1 < course->placed &&
           right_edge(course_pipe(course, course->first), tuning) < behind) {
        course->first++;
    }
    if (course_needs_pipe(course, tuning)) {
        course_place_pipes(course, tuning);
    }
}

// How long a pipe that comes at some speed is in sight before it reaches the bird.
static inline int reaction_ms(float speed, const Tuning *tuning) {
    return perch_round(((float)tuning->view_width - tuning->bird_x) / (speed * tuning->tick_rate) *
                       1000);
}

#endif
