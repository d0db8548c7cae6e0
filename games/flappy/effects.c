#include "effects.h"

#include "assets.h"

enum { POINTS_PER_HALF_DAY = 15, DUSK_MS = 1800 };

static float tilt_at(float speed, const Tuning *tuning) {
    float fastest = tuning->max_fall_speed > 0 ? tuning->max_fall_speed : -2 * tuning->jump_impulse;
    float share = (speed - tuning->jump_impulse) / (fastest - tuning->jump_impulse);
    float degrees = tuning->tilt_per_speed > 0
                        ? speed * tuning->tilt_per_speed
                        : perch_lerp(tuning->tilt_up, tuning->tilt_down, share);
    return perch_clamp(degrees, tuning->tilt_up, tuning->tilt_down);
}

static void dress_new_round(PerchContext *context, Effects *effects, const State *state) {
    if (state->rounds == 1) {
        effects->random = perch_random_start(perch_seed(context), UINT32_MAX);
    }
    *effects =
        (Effects){.random = effects->random, .scroll = effects->scroll, .since_point_ms = 1e6f};
    if (state->rounds > 1) { // The first round is the yellow bird by day.
        effects->bird_colour = perch_random_int(&effects->random, 0, BIRD_COLOURS - 1);
        effects->starts_at_night = perch_random_int(&effects->random, 0, 2) == 0;
        effects->night = effects->starts_at_night;
    }
}

static void add_particle(Effects *effects, Particle particle) {
    effects->particles[effects->next_particle] = particle;
    effects->next_particle = (effects->next_particle + 1) % MAX_PARTICLES;
}

static void burst_feathers(Effects *effects, PerchVec2 at) {
    for (int i = 0; i < 12; i++) {
        float angle = perch_random_float(&effects->random, 0, 2 * PERCH_PI);
        float speed = perch_random_float(&effects->random, 70, 260);
        float life_ms = perch_random_float(&effects->random, 700, 1400);
        PerchVec2 away = {perch_cos(angle) * speed, perch_sin(angle) * speed - 60};
        add_particle(effects, (Particle){true, 0, life_ms, at, away});
    }
}

static void react(PerchContext *context, Effects *effects, const PerchEvent *event) {
    const State *state = perch_state(context);
    const Tuning *tuning = perch_tuning(context);
    PerchVec2 bird = {tuning->bird_x, state->round.bird.y};
    if (event->type == PERCH_EVENT_STATE_CHANGED && state->round.phase == PHASE_READY) {
        dress_new_round(context, effects, state);
    } else if (event->type == PERCH_EVENT_COLLECTED) {
        effects->since_point_ms = 0;
    } else if (event->type == PERCH_EVENT_HURT) {
        burst_feathers(effects, bird);
    } else if (event->type == PERCH_EVENT_SOUND && event->asset == SOUND_FLAP) {
        PerchVec2 below = {bird.x - tuning->bird_width / 4, bird.y + tuning->bird_height * 0.7f};
        add_particle(effects, (Particle){false, 0, 300, below, {-20, 50}});
    }
}

static void drift(Particle *particle, float scrolled, float seconds) {
    particle->age_ms += seconds * 1000;
    particle->position =
        perch_vec2_add(particle->position, perch_vec2_scale(particle->speed, seconds));
    particle->position.x -= scrolled;
    if (particle->feather) { // The air slows a feather until it just sinks.
        particle->speed = perch_vec2_lerp(particle->speed, (PerchVec2){0, 55}, 4.5f * seconds);
    }
}

void effects_animate(PerchContext *context) {
    Effects *effects = perch_cosmetics(context);
    const Tuning *tuning = perch_tuning(context);
    const Round *round = &((const State *)perch_state(context))->round;
    float tick_ms = 1000 / tuning->tick_rate;
    effects->since_point_ms += tick_ms;
    for (int i = 0; i < perch_event_count(context); i++) {
        react(context, effects, perch_event(context, i));
    }

    effects->scrolled = round->phase == PHASE_READY ? course_speed(0, tuning) : round->course.moved;
    effects->scroll += effects->scrolled;
    effects->scroll -= effects->scroll >= SCENERY_PERIOD ? SCENERY_PERIOD : 0;
    bool dark = effects->starts_at_night != round->course.score / POINTS_PER_HALF_DAY % 2;
    effects->night = perch_clamp(effects->night + (dark ? tick_ms : -tick_ms) / DUSK_MS, 0, 1);
    if (round->phase == PHASE_PLAYING) {
        effects->tilt = tilt_at(round->bird.speed, tuning);
    } else if (round->phase == PHASE_GAME_OVER && round->bird.speed != 0) {
        effects->tilt = perch_max(effects->tilt, tilt_at(round->bird.speed, tuning));
    }
    for (int i = 0; i < MAX_PARTICLES; i++) {
        if (effects->particles[i].age_ms < effects->particles[i].life_ms) {
            drift(&effects->particles[i], effects->scrolled, tick_ms / 1000);
        }
    }
}
