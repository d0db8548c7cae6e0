// Every number that shapes Flappy. Lengths are pixels, y grows downward and speeds are per tick.
#ifndef FLAPPY_TUNING_H
#define FLAPPY_TUNING_H

#include <perch/perch.h>

// tunables.h gives each its default, range and meaning.
typedef struct Tuning {
    int view_width, view_height;
    float ground_y, tick_rate, catch_up_ms;
    float gravity, jump_impulse, max_fall_speed, flap_cooldown_ms;
    float bird_x, start_y, bird_width, bird_height, hit_scale;
    float hover, tilt_up, tilt_down, tilt_per_speed;
    float pipe_width, cap_overhang, cap_height;
    float gap_start, gap_end, spacing_start, spacing_end, speed_start, speed_end;
    int ramp_score;
    float gap_margin, first_pipe_x, score_at, grace_ms, restart_delay_ms;
    bool drop_on_death, ceiling, fair_pipes, hold_to_flap;
} Tuning;

// Warns of tunings that leave no time to react, or under which pipes cannot be fair.
void check_tuning(PerchContext *context);

#endif
