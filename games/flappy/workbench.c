#include "workbench.h"

#include "rules.h"

enum { LONGEST_FLAP_TICKS = 1000 };

static const Round *round_of(PerchContext *context) {
    return &((const State *)perch_state(context))->round;
}

// One flap, flown until the bird is level with where it began.
void workbench_figures(PerchContext *context) {
    Tuning tuning = *(const Tuning *)perch_tuning(context);
    float speed = course_speed(round_of(context)->course.score, &tuning);
    tuning.ceiling = false;
    Bird bird = bird_fly((Bird){0}, true, &tuning);
    float height = 0;
    int ticks = 1;
    for (; bird.y < 0 && ticks < LONGEST_FLAP_TICKS; ticks++) {
        height = perch_max(height, -bird.y);
        bird = bird_fly(bird, false, &tuning);
    }
    perch_observe_number(context, "flap_height_px", height);
    perch_observe_number(context, "flap_length_px", (float)ticks * speed);
    perch_observe_number(context, "flaps_per_second", tuning.tick_rate / (float)ticks);
    perch_observe_number(context, "reaction_ms", (float)reaction_ms(speed, &tuning));
}

int workbench_boxes(PerchContext *context, PerchBox *boxes, int room) {
    const Tuning *tuning = perch_tuning(context);
    const Course *course = &round_of(context)->course;
    int count = 0;
    boxes[count++] = bird_hit_box(round_of(context)->bird.y, tuning);
    boxes[count++] = bird_body(round_of(context)->bird.y, tuning);
    boxes[count++] = ground_box(tuning);
    for (int number = course->first; number < course->placed && count + PIPE_PARTS <= room;
         number++) {
        PipeParts parts = pipe_parts(*course_pipe(course, number), -1, tuning->ground_y, tuning);
        for (int i = 0; i < PIPE_PARTS; i++) {
            boxes[count++] = parts.boxes[i];
        }
    }
    return count;
}

PerchVec2 workbench_scrolled(PerchContext *context) {
    return (PerchVec2){-round_of(context)->course.moved, 0};
}
