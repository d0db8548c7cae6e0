// Doubts about a tuning. Fairness is tried rather than reasoned about: the pilot lays some courses.
#include "course.h"

enum { TRIAL_PIPES = 1500, TRIAL_TICKS = 150000 };

typedef struct Trial {
    bool fair;
    float spread; // The share of the allowed heights that the gaps came to use.
} Trial;

static Trial try_course(Tuning tuning, uint32_t stream) {
    Course course;
    course_start(&course, perch_random_start(0, stream), &tuning);
    float top = 1;
    float bottom = 0;
    while (course.placed < TRIAL_PIPES && course.ticks < TRIAL_TICKS &&
           course.worst_passage == PASSAGE_SURE) {
        int placed = course.placed;
        course_move(&course, course_speed(course.score, &tuning));
        course_finish_tick(&course, &tuning);
        if (course.placed > placed) {
            const Pipe *pipe = course_pipe(&course, placed);
            float margin = pipe->gap * tuning.gap_margin;
            float range = tuning.ground_y - 2 * margin;
            top = range > 1 ? perch_min(top, (pipe->gap_y - margin) / range) : 0;
            bottom = range > 1 ? perch_max(bottom, (pipe->gap_y - margin) / range) : 1;
        }
    }
    return (Trial){course.worst_passage == PASSAGE_SURE, course.placed > 100 ? bottom - top : 1};
}

static void check_fairness(PerchContext *context, const Tuning *tuning) {
    Tuning hardest = *tuning;
    Tuning quicker = *tuning;
    hardest.ramp_score = 0;
    quicker.ramp_score = tuning->ramp_score < TRIAL_PIPES ? tuning->ramp_score : TRIAL_PIPES;
    Trial rising = try_course(quicker, 0);
    Trial full = try_course(hardest, 1);
    if (!rising.fair || !full.fair) {
        perch_warn(context,
                   "fair_pipes cannot hold under this tuning: some courses may be impossible at %d "
                   "taps a second; try wider gaps, more spacing or a gentler flap",
                   HUMAN_TAPS_PER_SECOND);
    } else if (full.spread < 0.75f) {
        perch_warn(context, "under this tuning, fair_pipes can use only %d%% of the height",
                   perch_round(full.spread * 100));
    }
}

void check_tuning(PerchContext *context) {
    const Tuning *tuning = perch_tuning(context);
    int shortest_ms = reaction_ms(perch_max(tuning->speed_start, tuning->speed_end), tuning);
    if (shortest_ms < 800) {
        perch_warn(context,
                   "a pipe is in sight for only %d ms before it reaches the bird; a reaction time "
                   "under 800 ms feels unfair",
                   shortest_ms);
    }
    if (tuning->ground_y > (float)tuning->view_height) {
        perch_warn(context, "ground_y is below the picture, so the bird can die out of sight");
    }
    if (tuning->fair_pipes) {
        check_fairness(context, tuning);
    }
}
