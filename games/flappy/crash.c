#include "crash.h"

Crash find_pipe_crash(const Course *course, PerchBox box, PerchVec2 move, const Tuning *tuning) {
    Crash crash = {.share = 1};
    float earliest = 2;
    for (int number = course->first; number < course->placed; number++) {
        const Pipe *pipe = course_pipe(course, number);
        if (pipe->x - tuning->cap_overhang > box.x + box.width + move.x) {
            break;
        }
        if (pipe->x + tuning->pipe_width + tuning->cap_overhang < box.x) {
            continue;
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
