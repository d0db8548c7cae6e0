// What only decorates: scenery, tilt, feathers. It follows the rules and cannot affect them.
#ifndef FLAPPY_EFFECTS_H
#define FLAPPY_EFFECTS_H

#include "rules.h"

enum {
    MAX_PARTICLES = 24,
    SCENERY_PERIOD = 15360, // The distance after which every layer has come round.
};

typedef struct Particle {
    bool feather; // Else a puff of air.
    float age_ms, life_ms;
    PerchVec2 position, speed; // Speed in pixels per second.
} Particle;

typedef struct Effects {
    PerchRandom random;
    float scroll;   // How far the ground has gone, within SCENERY_PERIOD.
    float scrolled; // In the last tick.
    bool starts_at_night;
    float night; // From 0 to 1.
    int bird_colour;
    float tilt;
    float since_point_ms;
    int next_particle;
    Particle particles[MAX_PARTICLES];
} Effects;

void effects_animate(PerchContext *context);

#endif
