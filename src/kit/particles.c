#include "gfx/image.h"
#include "run/run.h"

#include <perch/effects.h>

#include <math.h>

typedef struct PerchParticle Particle;

void perch_particles_burst(const PerchContext *context, PerchParticles *particles,
                           PerchBurst burst) {
    PerchRandom *random = &particles->random;
    for (int i = 0; i < (burst.count > 0 ? burst.count : 1) && i < PERCH_MAX_PARTICLES; i++) {
        float angle = perch_random_float(random, 0, 2 * PERCH_PI);
        float speed = burst.speed * sqrtf(perch_random_float(random, 0.1f, 1));
        float x = perch_random_float(random, -0.5f, 0.5f) * burst.area.x;
        float y = perch_random_float(random, -0.5f, 0.5f) * burst.area.y;
        float share = burst.count > 1 ? perch_random_float(random, 0.6f, 1) : 1;
        int ticks =
            1 + perch_ticks_in(context, (burst.duration_ms > 0 ? burst.duration_ms : 500) * share);
        particles->items[particles->next] =
            (Particle){{burst.position.x + x, burst.position.y + y},
                       {burst.velocity.x + perch_cos(angle) * speed,
                        burst.velocity.y + perch_sin(angle) * speed},
                       burst.gravity,
                       perch_max(burst.drag, 0),
                       burst.size,
                       burst.color,
                       burst.asset,
                       ticks,
                       ticks};
        particles->next = (particles->next + 1) % PERCH_MAX_PARTICLES;
    }
}

void perch_particles_advance(const PerchContext *context, PerchParticles *particles) {
    float seconds = 1 / perch_tick_rate(context);
    for (Particle *one = particles->items; one < particles->items + PERCH_MAX_PARTICLES; one++) {
        if (one->ticks_left) {
            one->ticks_left--;
            one->velocity = perch_vec2_scale(one->velocity, perch_max(1 - one->drag * seconds, 0));
            one->velocity.y += one->gravity * seconds;
            one->position = perch_vec2_add(one->position, perch_vec2_scale(one->velocity, seconds));
        }
    }
}

void perch_particles_draw(const PerchContext *context, const PerchParticles *particles) {
    PerchCanvas *canvas = perch_canvas(context);
    float lag = (perch_blend(context) - 1) / perch_tick_rate(context);
    for (int i = 0; i < PERCH_MAX_PARTICLES; i++) {
        const Particle *one = &particles->items[(particles->next + i) % PERCH_MAX_PARTICLES];
        if (!one->ticks_left) {
            continue;
        }
        PerchVec2 at = perch_vec2_add(one->position, perch_vec2_scale(one->velocity, lag));
        float left = (float)one->ticks_left / (float)one->ticks;
        if (one->size > 0) {
            float size = (float)perch_ceil(one->size * perch_min(2 * left, 1));
            perch_draw_box(canvas, perch_box_around(at, size, size), one->color);
            continue;
        }
        const PerchImage *image = perch_image(context, one->asset);
        PerchRect source = perch_image_frame(image, perch_floor((1 - left) * (float)image->frames));
        perch_draw_part(
            canvas, image, source,
            (PerchVec2){at.x - (float)source.width / 2, at.y - (float)source.height / 2});
    }
}
