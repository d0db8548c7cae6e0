// It launches the hero.
#include "../rules.h"

static void act(const Actor *actor) {
    if (perch_clip_is_over(actor->world, actor->entity)) {
        perch_clip_play(actor->world, actor->entity, "idle");
    }
}

static void touch(PerchContext *context, PerchEntity entity, Touch touch) {
    PerchWorld *world = perch_world(context);
    if (perch_body_velocity(world, touch.player).y < 0) {
        return;
    }
    player_launch(context, tuning_of(context, entity)->spring_speed);
    player_refresh(context);
    perch_clip_play(world, entity, "jump");
    perch_clip_rewind(world, entity);
    perch_emit_entity_sound(context, entity, "jump", SOUND_SPRING);
    rules_announce(context, "spring", entity);
}

const Behaviour SPRING_BEHAVIOUR = {
    "spring",
    .properties = "spring_speed",
    .speed = "spring_speed",
    .image = IMAGE_SPRING,
    .box = {14, 10},
    .frame = {16, 16},
    .act = act,
    .touch = touch,
};
