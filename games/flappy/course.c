#include "course.h"

// The tick in which the pipes will have moved `distance` further, speeding up at each point.
static int tick_after(const Course *course, float distance, const Tuning *tuning) {
    int tick = course->ticks;
    float moved = 0;
    for (int score = course->score;; score++) {
        float speed = course_speed(score, tuning);
        int needed = perch_ceil((distance - moved) / speed);
        if (score == course->placed || score >= tuning->ramp_score) {
            return tick + needed;
        }
        float to_point = distance_to_point(course_pipe(course, score), tuning) - moved;
        int ticks = to_point < 0 ? 0 : perch_floor(to_point / speed) + 1;
        if (ticks >= needed) {
            return tick + needed;
        }
        tick += ticks;
        moved += (float)ticks * speed;
    }
}

Gate course_gate(const Course *course, const Pipe *pipe, const Tuning *tuning) {
    PerchBox box = bird_hit_box(0, tuning);
    float to_entry = pipe->x - tuning->cap_overhang - (box.x + box.width);
    return (Gate){.first_tick = tick_after(course, to_entry, tuning) - 2,
                  .last_tick = tick_after(course, right_edge(pipe, tuning) - box.x, tuning) + 1};
}

// A change of tuning in mid-flight moves the time at which the pilot left the last pipe.
static void keep_pilot_in_step(Course *course, const Pipe *last, const Tuning *tuning) {
    int slip = course_gate(course, last, tuning).last_tick - course->pilot.tick;
    if (slip < -2 || slip > 2) {
        course->pilot.tick += slip;
        course->pilot.last_flap_tick += slip;
    }
}

static void place_pipe(Course *course, float x, const Tuning *tuning) {
    Pipe *pipe = &course->ring[(unsigned)course->placed++ % MAX_PIPES];
    float gap = ramp(tuning->gap_start, tuning->gap_end, course->score, tuning);
    float margin = perch_min(gap * tuning->gap_margin, tuning->ground_y / 2);
    *pipe = (Pipe){.x = x, .gap = gap};
    if (!tuning->fair_pipes) {
        pipe->gap_y = perch_random_float(&course->random, margin, tuning->ground_y - margin);
        course->pilot = (Pilot){{pipe->gap_y, 0},
                                .gap_y = pipe->gap_y}; // In case fairness is switched on later.
        return;
    }
    if (course->placed > 1) {
        keep_pilot_in_step(course, course_pipe(course, course->placed - 2), tuning);
    }
    Gate gate = course_gate(course, pipe, tuning);
    float spacing = ramp(tuning->spacing_start, tuning->spacing_end, course->score, tuning);
    gate.period = perch_floor(spacing / course_speed(course->placed, tuning));
    gate.gap = gap;
    gate.highest = margin;
    gate.lowest = tuning->ground_y - margin;
    Passage passage = pilot_pass(&course->pilot, gate, tuning, &course->random);
    pipe->gap_y = course->pilot.gap_y;
    course->worst_passage = passage > course->worst_passage ? passage : course->worst_passage;
}

void course_place_pipes(Course *course, const Tuning *tuning) {
    while (course_needs_pipe(course, tuning) && course->placed - course->first < MAX_PIPES) {
        float spacing = ramp(tuning->spacing_start, tuning->spacing_end, course->score, tuning);
        place_pipe(course, course_pipe(course, course->placed - 1)->x + spacing, tuning);
    }
}

void course_start(Course *course, PerchRandom random, const Tuning *tuning) {
    *course = (Course){.random = random, .pilot = pilot_start(tuning)};
    place_pipe(course, tuning->first_pipe_x, tuning);
    course_place_pipes(course, tuning);
}

const Pipe *course_next_pipe(const Course *course, const Tuning *tuning) {
    float tail = bird_hit_box(0, tuning).x;
    int number = course->first;
    while (number + 1 < course->placed && right_edge(course_pipe(course, number), tuning) <= tail) {
        number++;
    }
    return course_pipe(course, number);
}

PipeParts pipe_parts(Pipe pipe, float top, float bottom, const Tuning *tuning) {
    float gap_top = pipe.gap_y - pipe.gap / 2;
    float gap_bottom = pipe.gap_y + pipe.gap / 2;
    float width = tuning->pipe_width;
    float cap_x = pipe.x - tuning->cap_overhang;
    float cap_width = width + 2 * tuning->cap_overhang;
    return (PipeParts){{
        {pipe.x, top, width, gap_top - top},
        {cap_x, gap_top - tuning->cap_height, cap_width, tuning->cap_height},
        {cap_x, gap_bottom, cap_width, tuning->cap_height},
        {pipe.x, gap_bottom, width, bottom - gap_bottom},
    }};
}
