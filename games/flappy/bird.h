// How a bird moves. The player's bird and the pilot that vouches for the pipes share this.
#ifndef FLAPPY_BIRD_H
#define FLAPPY_BIRD_H

#include "tuning.h"

typedef struct Bird {
    float y; // Of its centre.
    float speed;
} Bird;

// One tick: flap, gravity, speed cap, move.
static inline Bird bird_fly(Bird bird, bool flap, const Tuning *tuning) {
    bird.speed = (flap ? tuning->jump_impulse : bird.speed) + tuning->gravity;
    if (tuning->max_fall_speed > 0 && bird.speed > tuning->max_fall_speed) {
        bird.speed = tuning->max_fall_speed;
    }
    bird.y += bird.speed;
    if (bird.y < 0 && tuning->ceiling) {
        bird = (Bird){0, 0};
    }
    return bird;
}

// The y at which the drawn bird stands on the ground. Any lower is a crash.
static inline float bird_floor(const Tuning *tuning) {
    return tuning->ground_y - tuning->bird_height / 2;
}

// The bird as it is drawn, which is what meets the ground.
static inline PerchBox bird_body(float y, const Tuning *tuning) {
    return perch_box_around((PerchVec2){tuning->bird_x, y}, tuning->bird_width,
                            tuning->bird_height);
}

static inline PerchBox ground_box(const Tuning *tuning) {
    return (PerchBox){0, tuning->ground_y, (float)tuning->view_width, (float)tuning->view_height};
}

// What pipes are tested against.
static inline PerchBox bird_hit_box(float y, const Tuning *tuning) {
    return perch_box_around((PerchVec2){tuning->bird_x, y}, tuning->bird_width * tuning->hit_scale,
                            tuning->bird_height * tuning->hit_scale);
}

#endif
