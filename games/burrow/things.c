#include "rules.h"

// How far something that was placed with the mouse may be sunk into the ground, and be lifted out.
static const float MISPLACEMENT = 4;

static PerchBox standing(PerchVec2 size) {
    return (PerchBox){-size.x / 2, -size.y, size.x, size.y};
}

// A switch says whether it falls, and a number how fast.
static bool falls(const PerchObject *object, Kind kind) {
    float pull = perch_property_number(object->properties, "gravity", 0);
    if (kind == KIND_PLATFORM || pull < 0) {
        return NATURES[kind].falls;
    }
    return perch_property_bool(object->properties, "gravity", NATURES[kind].falls || pull > 0);
}

static void give_collider(PerchContext *context, PerchEntity entity, Kind kind) {
    PerchWorld *world = perch_world(context);
    const Tuning *tuning = tuning_of(context, entity);
    PerchProperties properties = perch_entity_object(world, entity)->properties;
    PerchCollider collider = perch_collider(world, entity);
    if (collider.box.width <= 0 || collider.box.height <= 0) {
        collider.box =
            standing(kind == KIND_PLAYER ? (PerchVec2){tuning->player_width, tuning->player_height}
                                         : NATURES[kind].box);
    }
    if (kind == KIND_PLATFORM) {
        bool one_way = perch_property_bool(properties, "one_way", false) ||
                       perch_property_bool(properties, "unisolid", false);
        collider.surface = one_way ? PERCH_ONE_WAY : PERCH_SOLID;
    }
    collider.layers = kind == KIND_PLAYER || kind == KIND_PLATFORM ? 0 : LAYER_THINGS;
    collider.mask = kind == KIND_PLAYER ? LAYER_THINGS : 0;
    perch_collider_set(world, entity, collider);
}

// A tile object has its own art. An exit or win that is an area has none.
static void give_sprite(PerchWorld *world, PerchEntity entity, Kind kind, Thing *thing) {
    const PerchObject *object = perch_entity_object(world, entity);
    PerchSprite *own = perch_sprite(world, entity);
    bool is_area = object->size.x > 0 || object->point_count;
    thing->art_faces_right =
        !own || perch_property_bool(object->properties, "faces_right", kind == KIND_PLAYER);
    thing->heading = kind == KIND_PLAYER || kind == KIND_PLATFORM ? 1 : -1;
    if (own && own->style.flip_x &&
        (kind == KIND_PLAYER || kind == KIND_HOPPER || kind == KIND_WALKER)) {
        thing->heading = thing->art_faces_right ? -1 : 1; // It sets off the way it looks in Tiled.
    }
    if (!own && !(is_area && kind >= KIND_EXIT)) {
        PerchBox box = kind == KIND_PLATFORM ? perch_collider(world, entity).box
                                             : standing(NATURES[kind].frame);
        perch_sprite_set(world, entity, (PerchSprite){NATURES[kind].image, .box = box});
    }
    PerchSprite *sprite = perch_sprite(world, entity);
    if (sprite) {
        sprite->depth = kind == KIND_PLAYER     ? 3
                        : is_enemy(kind)        ? 2
                        : kind <= KIND_PLATFORM ? 1
                                                : 0;
    }
    thing_play(world, entity, kind == KIND_WALKER ? "walk" : kind == KIND_FLYER ? "fly" : "idle");
}

void thing_set_up(PerchContext *context, PerchEntity entity) {
    PerchWorld *world = perch_world(context);
    Kind kind = (Kind)perch_entity_kind(world, entity);
    Thing *thing = perch_entity_data(world, entity);
    thing->falls = falls(perch_entity_object(world, entity), kind);
    give_collider(context, entity, kind);
    give_sprite(world, entity, kind, thing);
    if ((kind == KIND_PLAYER || is_enemy(kind)) && !perch_health(world, entity).maximum) {
        const Tuning *tuning = tuning_of(context, entity);
        perch_health_attach(world, entity,
                            kind == KIND_PLAYER ? tuning->player_health : tuning->enemy_health);
    }
    if (thing->falls || kind == KIND_PLAYER) {
        perch_body_unstick(world, entity, MISPLACEMENT);
    }
    thing->home = perch_entity_position(world, entity);
    if (kind == KIND_HOPPER) {
        perch_machine_start(context, entity, MACHINE_HOPPER, HOPPER_SIT);
    }
    if (kind == KIND_PLAYER || is_enemy(kind)) {
        thing_face(world, entity, thing->heading);
    }
}

PerchBody thing_body(PerchContext *context, PerchEntity entity) {
    const Tuning *tuning = tuning_of(context, entity);
    const Thing *thing = perch_entity_data(perch_world(context), entity);
    return (PerchBody){.acceleration = {0, thing->falls ? tuning->gravity : 0},
                       .speed_limit = tuning->speed_limit,
                       .step_height = tuning->step_height};
}

void thing_play(PerchWorld *world, PerchEntity entity, const char *clip) {
    if (!perch_clip_play(world, entity, clip)) {
        perch_clip_play(world, entity, "idle");
    }
}

void thing_face(PerchWorld *world, PerchEntity entity, int heading) {
    const Thing *thing = perch_entity_data(world, entity);
    PerchSprite *sprite = perch_sprite(world, entity);
    if (sprite) {
        sprite->style.flip_x = (heading > 0) != thing->art_faces_right;
    }
}

void things_act(PerchContext *context) {
    PerchWorld *world = perch_world(context);
    PerchBox bounds = perch_world_map(world)->bounds;
    float bottom = bounds.y + bounds.height + ((const Tuning *)perch_tuning(context))->lost_depth;
    PERCH_EACH_ENTITY(entity, world) {
        Kind kind = (Kind)perch_entity_kind(world, entity);
        const Thing *thing = perch_entity_data(world, entity);
        if (kind == KIND_WALKER) {
            walker_act(context, entity);
        } else if (kind == KIND_FLYER) {
            flyer_act(context, entity);
        } else if (kind == KIND_PLATFORM) {
            platform_act(context, entity);
        } else if (kind == KIND_SPRING && perch_clip_is_over(world, entity)) {
            perch_clip_play(world, entity, "idle");
        }
        if (!thing->falls || kind == KIND_PLAYER) {
            continue;
        }
        if (!is_enemy(kind)) {
            perch_body_set(world, entity, thing_body(context, entity));
        }
        if (perch_entity_box(world, entity).y > bottom) {
            rules_take_away(context, entity);
        }
    }
}
