#include "bare_flappy.h"

enum {
    RING = 8,
    LAST = RING - 1,
    VIEW_WIDTH = 480,
    GROUND_Y = 720,
    PIPE_WIDTH = 78,
    BIRD_X = 120,
    BIRD_SIDE = 24
};
enum { HIT_HALF = 9, COOLDOWN_TICKS = 5, RAMP_SCORE = 30 };

static float ramp(float start, float end, int score) {
    return score >= RAMP_SCORE ? end : start + (end - start) * ((float)score / RAMP_SCORE);
}

Flight bare_flappy_fly(const bool *flaps, int ticks, const float *gap_ys) {
    float xs[RING] = {600};
    float gaps[RING] = {190};
    int placed = 1;
    int last_flap = -COOLDOWN_TICKS;
    float speed = 0;
    float scroll = 2.2f;
    Flight flight = {.y = 302.4f};
    while (flight.ticks < ticks) {
        if (flaps[flight.ticks] && flight.ticks - last_flap >= COOLDOWN_TICKS) {
            speed = -7.6f;
            last_flap = flight.ticks;
        }
        flight.ticks++;
        speed = speed + 0.42f < 11 ? speed + 0.42f : 11;
        flight.y += speed;
        if (flight.y < 0) {
            flight.y = speed = 0;
        }
        bool crashed = flight.y > GROUND_Y - BIRD_SIDE / 2.0f;
        for (int pipe = flight.score ? flight.score - 1 : 0; pipe < placed; pipe++) {
            float x = xs[pipe & LAST] -= scroll;
            float room = gaps[pipe & LAST] / 2 - HIT_HALF;
            crashed |= x < BIRD_X + HIT_HALF && x + PIPE_WIDTH > BIRD_X - HIT_HALF &&
                       (flight.y < gap_ys[pipe] - room || flight.y > gap_ys[pipe] + room);
        }
        if (crashed) {
            break;
        }
        if (xs[flight.score & LAST] + PIPE_WIDTH < BIRD_X) {
            scroll = ramp(2.2f, 3.4f, ++flight.score);
        }
        float last = xs[(placed - 1) & LAST];
        if (last <= VIEW_WIDTH + scroll) {
            xs[placed & LAST] = last + ramp(250, 210, flight.score);
            gaps[placed++ & LAST] = ramp(190, 140, flight.score);
        }
    }
    return flight;
}
