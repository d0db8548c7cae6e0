#include "workbench.h"

#include "rules.h"

enum { LONGEST_LEAP_TICKS = 1000 };

typedef struct Leap {
    float height, seconds;
} Leap;

// Flown tick by tick, as the world flies it, until it is level with where it began.
static Leap leap(float speed, float tick_rate, const Tuning *tuning) {
    Leap result = {0};
    float height = 0;
    int ticks = 0;
    do {
        float share = speed < tuning->hang_speed && speed > -tuning->hang_speed
                          ? tuning->hang_gravity
                      : speed < 0 ? tuning->fall_gravity
                                  : 1;
        float fastest = tuning->fall_speed > 0 ? perch_min(tuning->fall_speed, tuning->speed_limit)
                                               : tuning->speed_limit;
        speed =
            perch_clamp(speed - tuning->gravity * share / tick_rate, -fastest, tuning->speed_limit);
        height += speed / tick_rate;
        result.height = perch_max(result.height, height);
    } while (++ticks < LONGEST_LEAP_TICKS && height > 0);
    result.seconds = (float)ticks / tick_rate;
    return result;
}

void workbench_figures(PerchContext *context) {
    const Tuning *tuning = tuning_of(context, ((const State *)perch_state(context))->player.entity);
    float tick_rate = perch_tick_rate(context);
    float run_speed = perch_min(tuning->run_speed, tuning->speed_limit);
    Leap jump = leap(tuning->jump_speed, tick_rate, tuning);
    perch_observe_number(context, "jump_height_px", jump.height);
    perch_observe_number(context, "jump_length_px", jump.seconds * run_speed);
    perch_observe_number(context, "air_time_ms", (float)perch_round(jump.seconds * 1000));
    perch_observe_number(context, "spring_height_px",
                         leap(tuning->spring_speed, tick_rate, tuning).height);
    if (run_speed > 0) { // From when something comes into view until a running player is at it.
        float sight =
            tuning->view_width / 2 + tuning->camera_look_ahead - tuning->camera_dead_width / 2;
        perch_observe_number(context, "reaction_ms", (float)perch_round(sight / run_speed * 1000));
    }
}

void workbench_describe(PerchContext *context, PerchEntity entity) {
    const PerchWorld *world = perch_world(context);
    const Thing *thing = perch_entity_data(world, entity);
    const Player *player = &((const State *)perch_state(context))->player;
    Kind kind = (Kind)perch_entity_kind(world, entity);
    perch_observe_word(context, "kind", BEHAVIOURS[kind]->name);
    perch_observe_number(context, "heading", (float)thing->heading);
    const Plan *plan = plan_of(context, entity);
    if (plan->need_count || plan->period > 0) {
        perch_observe_word(context, "works", thing->works ? "yes" : "no");
    }
    if (plan->send_count) {
        perch_observe_word(context, "sends", signals_is_done(context, entity) ? "now" : "not yet");
    }
    if (thing->timer) {
        perch_observe_number(context, "timer", (float)thing->timer);
    }
    if (plan->path.length > 0) {
        perch_observe_number(context, "travelled", thing->travelled);
    } else if (kind == KIND_PLAYER) {
        perch_observe_number(context, "coyote_ticks", (float)player->coyote_ticks);
        perch_observe_number(context, "buffer_ticks", (float)player->buffer_ticks);
    }
}
