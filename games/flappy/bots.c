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

// Farther along the course is nearer, and so is being level with the lower part of the next gap,
// from where a flap has room.
float bots_distance(PerchContext *context) {
    const Round *round = round_of(context);
    const Pipe *pipe = course_next_pipe(&round->course, perch_tuning(context));
    return fabsf(round->bird.y - (pipe->gap_y + pipe->gap / 8)) / 32 - (float)round->course.ticks;
}

// A press that comes early or late moves the bird up or down, so only that room counts.
float bots_margin(PerchContext *context) {
    const Round *round = round_of(context);
    const Tuning *tuning = perch_tuning(context);
    const Pipe *pipe = course_next_pipe(&round->course, tuning);
    PerchBox box = bird_hit_box(round->bird.y, tuning);
    float room = bird_floor(tuning) - round->bird.y;
    if (pipe->x - tuning->cap_overhang >= box.x + box.width) {
        return room;
    }
    return perch_min(room, (pipe->gap - box.height) / 2 - fabsf(round->bird.y - pipe->gap_y));
}

float bots_sight_ms(PerchContext *context) {
    const Tuning *tuning = perch_tuning(context);
    float speed = course_speed(round_of(context)->course.score, tuning);
    return ((float)tuning->view_width - tuning->bird_x) / speed / tuning->tick_rate * 1000;
}
