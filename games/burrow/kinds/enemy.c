// Meeting an enemy: a stomp from above, and else a hit.
#include "enemy.h"

static void stomp(PerchContext *context, PerchEntity player, PerchEntity enemy) {
    PerchWorld *world = perch_world(context);
    thing_of(context, enemy)->stomped = true;
    player_launch(context, tuning_of(context, player)->stomp_bounce);
    player_refresh(context);
    perch_health_set_recovery(world, enemy, tuning_of(context, enemy)->invincible_time * 1000);
    if (perch_health_damage(world, enemy, tuning_of(context, player)->stomp_damage)) {
        rules_add_points(context, tuning_of(context, enemy)->stomp_points,
                         plan_of(context, enemy)->keeps && !perch_health(world, enemy).current);
        rules_stop_for_hit(context);
    }
    bool lives = perch_health(world, enemy).current;
    perch_emit_entity_sound(context, enemy, lives ? "hurt" : "dead", SOUND_STOMP);
    rules_announce(context, lives ? "stomp" : "defeat", enemy);
    if (!lives) {
        thing_take(context, enemy);
    }
}

void enemy_touch(PerchContext *context, PerchEntity entity, Touch touch) {
    PerchWorld *world = perch_world(context);
    Thing *thing = thing_of(context, entity);
    float top =
        perch_entity_box_before(world, entity).y + tuning_of(context, touch.player)->stomp_grace;
    thing->stomped = thing->stomped && !touch.began;
    if (touch.falling && touch.feet_before <= top && !plan_of(context, entity)->hurts) {
        stomp(context, touch.player, entity);
    } else if (!thing->stomped) {
        player_damage(context, tuning_of(context, entity)->contact_damage,
                      behaviour_of(world, entity)->name, perch_entity_box(world, entity));
    }
}

// Its other clips are passing ones.
void enemy_animate(const Actor *actor) {
    PerchWorld *world = actor->world;
    PerchEntity entity = actor->entity;
    const Behaviour *behaviour = BEHAVIOURS[actor->plan->kind];
    if (!actor->thing->is_tough && !actor->plan->aim) {
        return;
    }
    const char *clip = perch_clip_name(world, entity);
    if (perch_health(world, entity).invincible_ticks) {
        perch_clip_play(world, entity, "hurt");
    } else if (perch_same_word(clip, "hurt") ||
               (perch_same_word(clip, "fire") && perch_clip_is_over(world, entity))) {
        thing_play(world, entity, behaviour->clip ? behaviour->clip : "idle");
    }
}
