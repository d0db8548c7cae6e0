// Getting a level ready, and telling its designer what is wrong with its start.
#include "rules.h"

#include <string.h>

enum { MOST_FOLLOWERS = 4096 };

static uint32_t mix(uint32_t hash, uint32_t value) {
    return (hash ^ value) * 16777619u;
}

uint32_t level_id(const char *name) {
    const char *slash = strrchr(name, '/');
    name = slash ? slash + 1 : name;
    const char *dot = strrchr(name, '.');
    bool is_file = dot && (perch_same_word(dot, ".tmx") || perch_same_word(dot, ".tmj") ||
                           perch_same_word(dot, ".json"));
    uint32_t hash = 2166136261u;
    for (; *name && !(is_file && name == dot); name++) {
        hash = mix(hash, (uint8_t)(*name >= 'A' && *name <= 'Z' ? *name - 'A' + 'a' : *name));
    }
    return hash | 1;
}

static unsigned surface_of(const PerchObject *object, const Behaviour *behaviour) {
    PerchProperties properties = object->properties;
    bool is_named = perch_same_word(object->class_name, behaviour->name) ||
                    perch_same_word(object->name, behaviour->name);
    // A tile that was only scenery collides as it would have.
    bool is_solid = is_named || !object->tile || object->tile->shape_count;
    if (!(behaviour->traits & IS_SOLID)) {
        return 0;
    }
    if (perch_property_bool(properties, "one_way", false) ||
        perch_property_bool(properties, "unisolid", false)) {
        return PERCH_ONE_WAY;
    }
    return behaviour != &BLOCK_BEHAVIOUR || (property_said(properties, "solid")
                                                 ? perch_property_bool(properties, "solid", true)
                                                 : is_solid)
               ? PERCH_SOLID
               : 0;
}

static void alias_properties(PerchContext *context, PerchEntity entity,
                             const Behaviour *behaviour) {
    perch_level_tune(context, entity, "speed",
                     behaviour->speed ? behaviour->speed : "platform_speed");
    if (behaviour->range) {
        perch_level_tune(context, entity, "range", behaviour->range);
    }
    if (behaviour->seconds) {
        perch_level_tune(context, entity, "seconds", behaviour->seconds);
    }
}

static void prepare(PerchContext *context, Level *level, PerchEntity entity) {
    const PerchWorld *world = perch_world(context);
    const PerchObject *object = perch_entity_object(world, entity);
    const Behaviour *behaviour = behaviour_of(world, entity);
    PerchProperties properties = object->properties;
    Plan *plan = &level->plans[perch_entity_origin(world, entity)];
    *plan = (Plan){object, (Kind)perch_entity_kind(world, entity), .latches = true};
    plan->id =
        mix(mix(level->id, (uint32_t)(object->id ? object->id : ~(plan - level->plans))), 0) | 1;
    level->layout = mix(mix(level->layout, plan->id), plan->kind) | 1;
    plan->overrides = perch_entity_overrides(context, entity);
    perch_level_use_sheet(context, entity, "sheet");
    if (plan->kind != KIND_PLAYER) {
        alias_properties(context, entity, behaviour);
        plan->surface = surface_of(object, behaviour);
        plan->hurts =
            behaviour->traits & IS_HAZARD || perch_property_bool(properties, "hazard", false);
        plan->period = property_seconds(context, object, "period");
        plan->phase = property_seconds(context, object, "phase");
        plan->story = perch_property_text(properties, "story", NULL);
        text_check(context, object, plan->story ? plan->story : "");
        text_check(context, object, perch_property_text(properties, "title", ""));
        shots_prepare(context, level, plan);
    }
    bool follows = plan->kind == KIND_PLATFORM ||
                   (plan->kind != KIND_PLAYER && property_said(properties, "path"));
    if (follows && level->followers.count == MOST_FOLLOWERS) {
        perch_level_refuse(context, object, "a level can have %d objects on paths", MOST_FOLLOWERS);
    } else if (follows) {
        level->followers.origins[level->followers.count++] = (int)(plan - level->plans);
        path_prepare(context, entity, &plan->path);
    }
    if (behaviour->prepare) {
        behaviour->prepare(context, entity, plan);
    }
    level->gem_count += plan->kind == KIND_GEM;
    level->has_doors |= plan->wants_press;
    level->has_dash |= perch_property_bool(properties, "dash", false);
    level->has_rooms |= plan->holds_camera;
    level->has_solid_hazards |= plan->hurts && plan->surface;
}

static bool is_busy(const Plan *plan) {
    const Behaviour *behaviour = BEHAVIOURS[plan->kind];
    return plan->kind != KIND_PLAYER &&
           (behaviour->act || behaviour->roam || behaviour->traits & FALLS || plan->need_count ||
            plan->period > 0 || plan->path.length > 0 || plan->aim || plan->hurts ||
            perch_property(plan->object->properties, "gravity"));
}

static void enrol(Roll *roll, int origin, bool belongs) {
    if (belongs) {
        roll->origins[roll->count++] = origin;
    }
}

static bool call_rolls(PerchContext *context, Level *level) {
    Roll *rolls[] = {&level->busy,    &level->zones, &level->timed_powers, &level->crates,
                     &level->watched, &level->keys,  &level->plates};
    for (size_t i = 0; i < sizeof rolls / sizeof rolls[0]; i++) {
        rolls[i]->origins = perch_level_allocate(context, (size_t)level->count * sizeof(int));
        if (!rolls[i]->origins) {
            return false;
        }
    }
    for (int i = 0, powers = 0; i < level->count; i++) {
        Plan *plan = &level->plans[i];
        plan->crate = level->crates.count;
        enrol(&level->busy, i, is_busy(plan));
        enrol(&level->zones, i, plan->kind == KIND_ZONE && plan->overrides);
        enrol(&level->timed_powers, i, plan->kind == KIND_POWER && plan->seconds > 0);
        enrol(&level->crates, i, plan->kind == KIND_CRATE);
        enrol(&level->plates, i,
              plan->kind == KIND_SWITCH && plan->mode == MODE_PLATE && plan->opens_a_way);
        enrol(&level->keys, i,
              plan->kind == KIND_CRATE ||
                  (plan->opens_a_way &&
                   (plan->seconds > 0 || BEHAVIOURS[plan->kind]->traits & (IS_ENEMY | FIRES))));
        enrol(&level->watched, i,
              is_busy(plan) || plan->opens_a_way || BEHAVIOURS[plan->kind]->traits & IS_GOAL);
        if (plan->kind == KIND_POWER && plan->latches && ++powers == MOST_POWERS + 1) {
            perch_level_refuse(context, plan->object,
                               "a level can have %d powers without \"seconds\"", MOST_POWERS);
        }
    }
    return true;
}

static void check_cast(PerchContext *context, const Level *level) {
    int players = 0;
    bool has_win = false;
    for (const Plan *plan = level->plans; plan < level->plans + level->count; plan++) {
        has_win = has_win || plan->kind == KIND_WIN;
        if (plan->kind == KIND_PLAYER && players++) {
            perch_level_fault(context, plan->object,
                              "there is a player already, so this one is left out");
        }
    }
    perch_level_set_win(context, has_win);
    if (perch_world_map(perch_world(context))->orientation != PERCH_ORTHOGONAL) {
        perch_level_refuse(context, NULL, "Burrow plays only orthogonal maps");
    }
    if (!players) {
        perch_level_refuse(context, NULL,
                           "there is no player: give a point or tile object the class \"player\"");
    }
}

static bool is_surface(PerchProperties properties) {
    return property_said(properties, "friction") || property_said(properties, "conveyor");
}

static bool has_surfaces(const PerchMap *map) {
    bool any = false;
    for (int i = 0; i < map->tileset_count; i++) {
        for (int tile = 0; tile < map->tilesets[i].tile_count; tile++) {
            any = any || is_surface(map->tilesets[i].tiles[tile].properties);
        }
    }
    for (const PerchLayer *layer = map->layers; layer - map->layers < map->layer_count; layer++) {
        any = any || is_surface(layer->properties);
        for (int i = 0; i < layer->object_count; i++) {
            any = any || is_surface(layer->objects[i].properties);
        }
    }
    return any;
}

void level_prepare(PerchContext *context) {
    const PerchWorld *world = perch_world(context);
    const PerchMap *map = perch_world_map(world);
    int count = perch_world_origin_count(world);
    Level *level = perch_level_allocate(context, sizeof *level);
    Plan *plans = perch_level_allocate(context, (size_t)count * sizeof *plans);
    int *followers = perch_level_allocate(context, MOST_FOLLOWERS * sizeof *followers);
    if (!level || !plans || !followers) {
        return;
    }
    *level = (Level){plans, count, .id = level_id(perch_level_name(context)),
                     .is_hub = perch_property_bool(map->properties, "hub", false),
                     .has_surfaces = has_surfaces(map)};
    level->followers.origins = followers;
    perch_level_set_data(context, level);
    perch_level_tune_by_map(context);
    text_check(context, NULL, perch_property_text(map->properties, "title", ""));
    text_check(context, NULL, perch_property_text(map->properties, "story", ""));
    PERCH_EACH_ENTITY(entity, world) {
        prepare(context, level, entity);
    }
    wiring_prepare(context, level);
    properties_check(context, level);
    foreign_check(context, level);
    check_cast(context, level);
    if (call_rolls(context, level)) {
        perch_level_reserve_state(context, (size_t)count * sizeof(Memory) +
                                               (size_t)level->signal_count * sizeof(Tally) +
                                               (size_t)level->shot_room * sizeof(Shot));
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
        if (!perch_body_unstick(world, player, scaled(context, 4))) {
            perch_level_fault(context, perch_entity_object(world, entity),
                              "a retry from here would start inside a wall");
        }
    }
}

void level_check(PerchContext *context) {
    properties_check_sheets(context);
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
