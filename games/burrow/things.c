// Setting up what all kinds share: a hit box, art, health and a body.
#include "rules.h"

// How far something that was placed with the mouse may be sunk into the ground, and be lifted out.
static const float MISPLACEMENT = 4;

static PerchBox standing(PerchVec2 size) {
    return (PerchBox){-size.x / 2, -size.y, size.x, size.y};
}

// A switch says whether it falls, and a number how fast. On a zone or a power that is for others.
static bool falls(const Plan *plan) {
    PerchProperties properties = plan->object->properties;
    const PerchProperty *said = property_said(properties, "gravity");
    bool is_usual = BEHAVIOURS[plan->kind]->traits & FALLS;
    float pull = perch_property_number(properties, "gravity", 0);
    if (plan->path.length > 0 || plan->kind == KIND_PLATFORM || plan->kind == KIND_ZONE ||
        (plan->kind == KIND_POWER && !(said && said->type == PERCH_PROPERTY_BOOL))) {
        return false;
    }
    return pull < 0 ? is_usual : perch_property_bool(properties, "gravity", is_usual || pull > 0);
}

static PerchVec2 usual_box(PerchContext *context, PerchEntity entity, const Plan *plan) {
    const Tuning *tuning = tuning_of(context, entity);
    return plan->kind == KIND_PLAYER ? (PerchVec2){tuning->player_width, tuning->player_height}
                                     : perch_vec2_scale(BEHAVIOURS[plan->kind]->box, tuning->scale);
}

static void give_collider(PerchContext *context, PerchEntity entity, const Plan *plan) {
    PerchWorld *world = perch_world(context);
    PerchCollider collider = perch_collider(world, entity);
    if (collider.box.width <= 0 || collider.box.height <= 0) {
        collider.box = standing(usual_box(context, entity, plan));
    }
    collider.surface = plan->surface;
    collider.layers = (plan->kind == KIND_PLAYER || plan->surface ? 0u : LAYER_THINGS) |
                      (has_trait(world, entity, WEIGHS) ? LAYER_WEIGHTS : 0u);
    collider.mask = plan->kind == KIND_PLAYER ? LAYER_THINGS : 0;
    perch_collider_set(world, entity, collider);
}

// Pixel art keeps its size in a rectangle of about that of its usual hit box.
static PerchBox art_box(PerchContext *context, PerchEntity entity, const Plan *plan) {
    const Behaviour *behaviour = BEHAVIOURS[plan->kind];
    PerchBox box = perch_collider(perch_world(context), entity).box;
    if (behaviour->cover == COVER_REPEAT || behaviour->cover == COVER_PLANK) {
        return box;
    }
    PerchVec2 growth = {box.width / behaviour->box.x, box.height / behaviour->box.y};
    float scale = scaled(context, 1);
    bool is_near = perch_max(growth.x, growth.y) < 1.7f * scale &&
                   perch_max(growth.x, growth.y) > 0.6f * scale;
    growth = is_near || !(plan->object->size.x > 0) ? (PerchVec2){scale, scale} : growth;
    return standing((PerchVec2){behaviour->frame.x * growth.x, behaviour->frame.y * growth.y});
}

// A tile object has its own art, and so has one with a sheet.
static void give_sprite(PerchContext *context, PerchEntity entity, const Plan *plan) {
    PerchWorld *world = perch_world(context);
    const PerchObject *object = plan->object;
    const Behaviour *behaviour = BEHAVIOURS[plan->kind];
    Thing *thing = thing_of(context, entity);
    PerchSprite *own = perch_sprite(world, entity);
    bool is_unseen = behaviour->cover == COVER_NONE &&
                     (object->size.x > 0 || object->point_count || !behaviour->image);
    thing->art_faces_right =
        !own ||
        (property_said(object->properties, "sheet") &&
         !property_said(object->properties, "faces_right")) ||
        perch_property_bool(object->properties, "faces_right", plan->kind == KIND_PLAYER);
    thing->heading = plan->kind == KIND_PLAYER ? 1 : -1;
    if (own && plan->kind != KIND_FLYER &&
        (own->style.flip_x || (plan->kind == KIND_TURRET && object->tile))) {
        // It sets off the way it looks in Tiled.
        thing->heading = thing->art_faces_right == own->style.flip_x ? -1 : 1;
    }
    if (!own && !is_unseen) {
        perch_sprite_set(world, entity,
                         (PerchSprite){behaviour->image, .box = art_box(context, entity, plan)});
    }
    PerchSprite *sprite = perch_sprite(world, entity);
    if (sprite) {
        sprite->depth = behaviour->depth;
        bool is_tinted = own ? perch_property_bool(object->properties, "tinted", false)
                             : behaviour->traits & IS_TINTED;
        sprite->style.tint = is_tinted ? plan->tint : sprite->style.tint;
    }
    thing_play(world, entity, behaviour->clip ? behaviour->clip : "idle");
}

void thing_set_up(PerchContext *context, PerchEntity entity) {
    PerchWorld *world = perch_world(context);
    const Plan *plan = plan_of(context, entity);
    const Behaviour *behaviour = BEHAVIOURS[plan->kind];
    Thing *thing = thing_of(context, entity);
    bool is_creature = plan->kind == KIND_PLAYER || behaviour->traits & IS_ENEMY;
    thing->falls = falls(plan);
    thing->onward = 1;
    give_collider(context, entity, plan);
    give_sprite(context, entity, plan);
    if (is_creature && !perch_health(world, entity).maximum) {
        const Tuning *tuning = tuning_of(context, entity);
        perch_health_attach(world, entity,
                            plan->kind == KIND_PLAYER ? tuning->player_health
                                                      : tuning->enemy_health);
    }
    thing->is_tough = perch_health(world, entity).maximum > 1;
    if (thing->falls || plan->kind == KIND_PLAYER) {
        perch_body_unstick(world, entity, scaled(context, MISPLACEMENT));
    }
    thing->home = perch_entity_position(world, entity);
    if (is_creature) {
        thing_face(world, entity, thing, thing->heading);
    }
    thing_appear(context, entity, true);
    if (behaviour->set_up) {
        behaviour->set_up(context, entity);
    }
}

PerchBody thing_body(const Thing *thing, const Tuning *tuning) {
    float gravity = tuning->water ? tuning->gravity * tuning->water_gravity : tuning->gravity;
    return (PerchBody){.acceleration = {0, thing->falls ? gravity : 0},
                       .speed_limit = tuning->speed_limit,
                       .step_height = tuning->step_height};
}

void thing_play(PerchWorld *world, PerchEntity entity, const char *clip) {
    // A sheet's tags often say "run", and one without any has "all".
    if (!perch_clip_play(world, entity, clip) &&
        !(perch_same_word(clip, "walk") && perch_clip_play(world, entity, "run")) &&
        !perch_clip_play(world, entity, "idle")) {
        perch_clip_play(world, entity, "all");
    }
}

void thing_face(PerchWorld *world, PerchEntity entity, Thing *thing, int heading) {
    PerchSprite *sprite = heading == thing->facing ? NULL : perch_sprite(world, entity);
    if (sprite) {
        thing->facing = (int8_t)heading;
        sprite->style.flip_x = (heading > 0) != thing->art_faces_right;
    }
}
