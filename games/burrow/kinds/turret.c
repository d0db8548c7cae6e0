// It fires: see shots.c. With `health`, it is an enemy that can be stomped.
#include "enemy.h"

static void act(const Actor *actor) {
    PerchSprite *sprite = perch_sprite(actor->world, actor->entity);
    const Plan *plan = actor->plan;
    PerchVec2 way = shots_direction(actor->context, actor->entity);
    enemy_animate(actor);
    if (!sprite || (plan->aim == AIM_AHEAD && plan->object->tile)) {
        return;
    }
    // It turns by quarters about its middle.
    bool is_upright = perch_max(way.y, -way.y) > perch_max(way.x, -way.x);
    thing_face(actor->world, actor->entity, actor->thing, way.x < 0 && !is_upright ? -1 : 1);
    sprite->style.degrees = !is_upright ? 0.0f : way.y < 0 ? -90.0f : 90.0f;
    sprite->style.pivot = perch_box_center(sprite->box);
}

static void touch(PerchContext *context, PerchEntity entity, Touch touch) {
    if (perch_health(perch_world(context), entity).maximum) {
        enemy_touch(context, entity, touch);
    }
}

static void set_up(PerchContext *context, PerchEntity entity) {
    Actor actor = actor_of(context, entity);
    act(&actor);
}

const Behaviour TURRET_BEHAVIOUR = {
    "turret",
    .properties = ENEMY_PROPERTIES,
    .range = "shot_range",
    .seconds = "fire_interval",
    .traits = FIRES | WAITS | CAN_SEND | IS_COMMON,
    .image = IMAGE_TURRET,
    .box = {14, 14},
    .frame = {16, 16},
    .depth = 2,
    .set_up = set_up,
    .act = act,
    .touch = touch,
};
