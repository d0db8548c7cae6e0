// The defaults, which are the tuning called classic. The ranges are what the rules can cope with;
// the help says what plays well.
#ifndef FLAPPY_TUNABLES_H
#define FLAPPY_TUNABLES_H

#include "tuning.h"

#define TUNE(member) PERCH_FIELD(Tuning, member)

// clang-format off
static const PerchField TUNABLES[] = {
    // name                  default  min   max   step  help
    {TUNE(view_width),       480,     160,  1920, 0,    "Width of the picture"},
    {TUNE(view_height),      768,     160,  1920, 0,    "Height of the picture"},
    {TUNE(ground_y),         720,     100,  1920, 0,    "Where the sky ends and the ground begins"},
    {TUNE(tick_rate),        60,      10,   1000, 0,    "Ticks per second; 45 to 120 is sensible"},
    {TUNE(catch_up_ms),      250,     1,    1000, 0,    "Most time made up after a stall"},

    {TUNE(gravity),          0.42f,   0,    100,  0.03f,
     "Added to the bird's speed each tick; 0.35 to 0.6 is sensible"},
    {TUNE(jump_impulse),     -7.6f,   -1000, 0,   0.3f, "The speed that a flap sets"},
    {TUNE(max_fall_speed),   11,      0,    1000, 1,    "The fastest fall; 0 for no limit"},
    {TUNE(flap_cooldown_ms), 90,      0,    5000, 10,   "A flap this soon after one is dropped"},
    {TUNE(bird_x),           120,     0,    1920, 5,    "The centre of the bird, from the left"},
    {TUNE(start_y),          302.4f,  0,    1920, 5,    "The centre of the bird when ready"},
    {TUNE(bird_width),       24,      2,    200,  2,    "The bird's width as drawn"},
    {TUNE(bird_height),      24,      2,    200,  2,    "The bird's height as drawn"},
    {TUNE(hit_scale),        0.75f,   0.05f, 2,   0.05f,
     "The bird's hit box as a share of its size; from 0.6 is sensible"},
    {TUNE(hover),            8,       0,    100,  1,    "How far it bobs when ready; drawn only"},
    {TUNE(tilt_up),          -24,     -90,  0,    0,    "Degrees of tilt just after a flap"},
    {TUNE(tilt_down),        83,      0,    90,   0,    "Degrees of tilt in the fastest fall"},
    {TUNE(tilt_per_speed),   0,       0,    90,   0,
     "Degrees per unit of speed, within those two; 0 spreads them from flap to fastest fall"},

    {TUNE(pipe_width),       78,      1,    400,  1,    "Width of a pipe"},
    {TUNE(cap_overhang),     0,       0,    100,  1,    "How far a cap sticks out on each side"},
    {TUNE(cap_height),       24,      0,    200,  1,    "Height of a pipe's cap"},
    {TUNE(gap_start),        190,     10,   1920, 10,   "Height of the first gaps"},
    {TUNE(gap_end),          140,     10,   1920, 10,
     "Height of the gaps at full difficulty; from 140 is sensible"},
    {TUNE(spacing_start),    250,     60,   2000, 10,   "From one pipe's left edge to the next's"},
    {TUNE(spacing_end),      210,     60,   2000, 10,
     "The same at full difficulty; from 210 is sensible"},
    {TUNE(speed_start),      2.2f,    0.1f, 1000, 0.1f, "How fast the first pipes come"},
    {TUNE(speed_end),        3.4f,    0.1f, 1000, 0.1f, "How fast they come at full difficulty"},
    {TUNE(ramp_score),       30,      0,    100000, 5,  "The score at which difficulty is full"},
    {TUNE(gap_margin),       0.6f,    0,    10,   0.1f,
     "Least distance of a gap's centre from top and ground, in gap heights"},
    {TUNE(first_pipe_x),     600,     0,    100000, 10, "The first pipe's left edge"},
    {TUNE(score_at),         1,       0,    1,    0,
     "A point comes when the bird's centre passes this share of the pipe's width"},
    {TUNE(grace_ms),         0,       0,    1e9f, 100,  "No collisions for this long at the start"},
    {TUNE(restart_delay_ms), 400,     0,    5000, 100,  "How long game over ignores a flap"},

    {TUNE(drop_on_death), true,  .help = "The dead bird falls to the ground; else all freezes"},
    {TUNE(ceiling),       true,  .help = "The top of the screen stops the bird"},
    {TUNE(fair_pipes),    true,  .help = "Every course can be flown at 7 taps a second or fewer"},
    {TUNE(hold_to_flap),  false, .help = "Holding flaps again, at most 10 times a second"},
};
// clang-format on

#endif
