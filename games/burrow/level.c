// Getting a level ready, and telling its designer what is wrong with it.
#include "rules.h"

static const char PROPERTIES[] = "speed, range, path, text, map, faces_right";
static const char SOUND_EVENTS[] = "jump, land, hurt, dead, cry, collect, touch";

static void prepare(PerchContext *context, PerchEntity entity, Prepared *prepared) {
    const PerchWorld *world = perch_world(context);
    const PerchObject *object = perch_entity_object(world, entity);
    Kind kind = (Kind)perch_entity_kind(world, entity);
    if (NATURES[kind].speed) {
        perch_level_tune(context, entity, "speed", NATURES[kind].speed);
    }
    if (NATURES[kind].range) {
        perch_level_tune(context, entity, "range", NATURES[kind].range);
    }
    if (kind == KIND_PLATFORM) {
        platform_prepare(context, entity, &prepared->path);
    } else if (kind == KIND_EXIT) {
        prepared->exit = perch_level_exit(context, object, "map");
    } else if (kind == KIND_SIGN) {
        const char *text = perch_property_text(object->properties, "text", "");
        perch_level_check_text(context, object, text);
        if (!text[0]) {
            perch_level_fault(context, object, "this sign is blank: it needs a \"text\" property");
        }
    }
}

void level_prepare(PerchContext *context) {
    const PerchWorld *world = perch_world(context);
    size_t count = (size_t)perch_world_origin_count(world);
    Prepared *prepared = perch_level_allocate(context, count * sizeof *prepared);
    int players = 0;
    bool has_win = false;
    if (!prepared) {
        return;
    }
    perch_level_set_data(context, prepared);
    perch_level_reserve_state(context, count); // A Fate for each.
    perch_level_check_spelling(context, KIND_NAMES, PROPERTIES);
    perch_level_check_sounds(context, SOUND_EVENTS);
    PERCH_EACH_ENTITY(entity, world) {
        prepare(context, entity, &prepared[perch_entity_origin(world, entity)]);
        has_win = has_win || perch_entity_kind(world, entity) == KIND_WIN;
        if (perch_entity_kind(world, entity) == KIND_PLAYER && players++) {
            perch_level_fault(context, perch_entity_object(world, entity),
                              "there is a player already, so this one is left out");
        }
    }
    perch_level_set_win(context, has_win);
    if (perch_world_map(world)->orientation != PERCH_ORTHOGONAL) {
        perch_level_refuse(context, NULL, "Burrow plays only orthogonal maps");
    }
    if (!players) {
        perch_level_refuse(context, NULL,
                           "there is no player: give a point or tile object the class \"player\"");
    }
}

static void check_ground(PerchContext *context, PerchEntity player) {
    PerchWorld *world = perch_world(context);
    PerchBox bounds = perch_world_map(world)->bounds;
    PerchBox box = perch_entity_box(world, player);
    PerchBox below = {box.x, box.y, box.width, bounds.y + bounds.height + 1 - box.y};
    bool has_spring = false;
    for (PerchEntity thing = 0;
         (thing = perch_entity_in_area(world, below, LAYER_THINGS, thing));) {
        has_spring = has_spring || perch_entity_kind(world, thing) == KIND_SPRING;
    }
    if (has_spring || perch_world_find(world, below, PERCH_FLOORS, NULL)) {
        return;
    }
    perch_level_fault(
        context, perch_entity_object(world, player), "there is no ground under the start%s",
        perch_world_find(world, bounds, PERCH_FLOORS, NULL)
            ? ""
            : ", nor anywhere: tiles need the property \"solid\", and if a layer is named "
              "\"main\", others need \"collides\"");
}

// A retry must not begin inside a wall either.
static void check_checkpoints(PerchContext *context, PerchEntity player) {
    PerchWorld *world = perch_world(context);
    PERCH_EACH_ENTITY(entity, world) {
        if (perch_entity_kind(world, entity) != KIND_CHECKPOINT) {
            continue;
        }
        perch_entity_set_position(world, player, perch_entity_position(world, entity));
        if (!perch_body_unstick(world, player, 4)) {
            perch_level_fault(context, perch_entity_object(world, entity),
                              "a retry from here would start inside a wall");
        }
    }
}

void level_check(PerchContext *context) {
    PerchWorld *world = perch_world(context);
    const Player *player = &((const State *)perch_state(context))->player;
    const PerchObject *object = perch_entity_object(world, player->entity);
    PerchBox bounds = perch_world_map(world)->bounds;
    PerchVec2 feet = perch_entity_position(world, player->entity);
    if (!object || perch_world_map(world)->orientation != PERCH_ORTHOGONAL) {
        return;
    }
    if (player->in_wall) {
        perch_level_fault(context, object, "the start is inside a wall");
    } else if (bounds.width > 0 && (feet.x < bounds.x || feet.x > bounds.x + bounds.width ||
                                    feet.y > bounds.y + bounds.height)) {
        perch_level_fault(context, object, "the start is outside the map");
    } else if (((const Thing *)perch_entity_data(world, player->entity))->falls) {
        check_ground(context, player->entity);
    }
    check_checkpoints(context, player->entity);
}
