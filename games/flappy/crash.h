// Whether a tick's move takes the bird into a pipe.
#ifndef FLAPPY_CRASH_H
#define FLAPPY_CRASH_H

#include "course.h"

#include <math.h>

typedef struct Crash {
    const char *cause; // NULL if there is none.
    PerchBox other;
    float share; // Of the tick's move that is made.
} Crash;

// Sweeps the bird's box past the pipes as they stand before the tick's move, so that no speed
// carries it through one. A crash always leaves the two boxes overlapping, for the player to see.
Crash find_pipe_crash(const Course *course, PerchBox box, PerchVec2 move, const Tuning *tuning);

// False if the move is between pipes or well inside a gap, as nearly all are. That spares the
// sweep.
static inline bool may_crash(const Course *course, PerchBox box, PerchVec2 move,
                             const Tuning *tuning) {
    float front = box.x + box.width + move.x + tuning->cap_overhang + 1;
    float back = box.x - tuning->pipe_width - tuning->cap_overhang - 1;
    for (int number = course->first; number < course->placed; number++) {
        const Pipe *pipe = course_pipe(course, number);
        if (pipe->x > front) {
            break;
        }
        if (pipe->x >= back &&
            fabsf(box.y + (box.height + move.y) / 2 - pipe->gap_y) * 2 + fabsf(move.y) + 2 >=
                pipe->gap - box.height) {
            return true;
        }
    }
    return false;
}

#endif
