// What a turret fires, and so does anything else with an `aim`. A shot is no entity: it flies
// straight until it meets the hero or a solid.
#include "rules.h"

enum { SHOTS_EACH = 12 }; // Beyond that, the oldest makes way.

static const float SIZE = 6;

void shots_prepare(PerchContext *context, Level *level, Plan *plan) {
    Aim usual = BEHAVIOURS[plan->kind]->traits & FIRES ? AIM_AHEAD : AIM_NONE;
    plan->aim = (Aim)property_choice(context, plan->object, "aim",
                                     "none, ahead, player, left, right, up, down", (int)usual);
    plan->first_shot = level->shot_room;
    level->shot_room += plan->aim ? SHOTS_EACH : 0;
}

static PerchVec2 way_to_hero(PerchContext *context, PerchEntity entity) {
    return perch_vec2_subtract(perch_box_center(box_of(context, hero_of(context))),
                               perch_box_center(box_of(context, entity)));
}

PerchVec2 shots_direction(PerchContext *context, PerchEntity entity) {
    static const PerchVec2 WAYS[] = {
        [AIM_LEFT] = {-1, 0}, [AIM_RIGHT] = {1, 0}, [AIM_UP] = {0, -1}, [AIM_DOWN] = {0, 1}};
    const Plan *plan = plan_of(context, entity);
    PerchVec2 way = way_to_hero(context, entity);
    if (plan->aim >= AIM_LEFT) {
        return WAYS[plan->aim];
    }
    if (plan->aim == AIM_PLAYER && perch_vec2_length(way) > 0) {
        return perch_vec2_resize(way, 1);
    }
    float radians = plan->object->degrees * (PERCH_PI / 180);
    float heading = plan->kind == KIND_FLYER ? (way.x > 0 ? 1.0f : -1.0f)
                                             : (float)thing_of(context, entity)->heading;
    return (PerchVec2){heading * perch_cos(radians), heading * perch_sin(radians)};
}

int shots_countdown(PerchContext *context, PerchEntity entity) {
    const Plan *plan = plan_of(context, entity);
    const Tuning *tuning = tuning_of(context, entity);
    int beat = signals_beat(context, plan, tuning->fire_interval);
    int ticks = beat ? ticks_in(context, tuning->fire_interval) - beat : 0;
    // A shot from out of sight could not be seen coming.
    bool has_target = plan->aim != AIM_PLAYER ||
                      (perch_vec2_length(way_to_hero(context, entity)) <= tuning->shot_range &&
                       perch_box_overlaps(camera_view(context), box_of(context, entity)));
    return has_target && signals_allow(context, plan, ticks) ? ticks : -1;
}

void shots_fire(PerchContext *context, PerchEntity entity) {
    PerchWorld *world = perch_world(context);
    if (shots_countdown(context, entity) || perch_health(world, entity).invincible_ticks) {
        return;
    }
    Shot *own = shots_of(context) + plan_of(context, entity)->first_shot;
    Shot *shot = own;
    for (int i = 1; i < SHOTS_EACH; i++) {
        shot = own[i].ticks < shot->ticks ? &own[i] : shot;
    }
    PerchBox box = box_of(context, entity);
    PerchVec2 way = shots_direction(context, entity);
    const Tuning *tuning = tuning_of(context, entity);
    // A solid one fires from just outside itself.
    float muzzle = plan_of(context, entity)->surface ? 0.75f : 0.4f;
    *shot =
        (Shot){perch_vec2_add(perch_box_center(box),
                              (PerchVec2){way.x * box.width * muzzle, way.y * box.height * muzzle}),
               perch_vec2_scale(way, tuning->shot_speed),
               ticks_in(context, tuning->shot_range / tuning->shot_speed), tuning->contact_damage};
    if (perch_clip_play(world, entity, "fire")) {
        perch_clip_rewind(world, entity);
    }
    rules_sound_in_view(context, entity, "fire", SOUND_SHOT);
}

static void fly(PerchContext *context, Shot *shot) {
    PerchVec2 move = perch_vec2_scale(shot->velocity, 1 / perch_tick_rate(context));
    PerchVec2 to = perch_vec2_add(shot->position, move);
    PerchBox box = perch_box_around(shot->position, scaled(context, SIZE), scaled(context, SIZE));
    PerchBox hero = box_of(context, hero_of(context));
    PerchHit wall;
    bool is_stopped =
        perch_world_ray(perch_world(context), shot->position, to, PERCH_SOLID, 0, &wall);
    bool hits =
        state_of(context)->phase == PHASE_PLAYING &&
        perch_health(perch_world(context), hero_of(context)).current &&
        (perch_box_overlaps(box, hero) ||
         perch_box_sweep(box, perch_vec2_scale(move, is_stopped ? wall.share : 1), hero).hit);
    shot->position = to;
    if (hits) {
        player_damage(context, shot->damage, "shot", box);
    }
    if (hits || is_stopped || !--shot->ticks) {
        perch_emit(context, (PerchEvent){PERCH_EVENT_CUSTOM, "burst", .box = box});
        *shot = (Shot){0};
    }
}

void shots_fly(PerchContext *context) {
    for (int i = 0; i < level_of(context)->shot_room; i++) {
        if (shots_of(context)[i].ticks) {
            fly(context, &shots_of(context)[i]);
        }
    }
}
