// Paths. A follower goes to and fro along a polyline, or round a polygon. It keeps its offset from
// the line, so it need not be placed exactly on it.
#include "rules.h"

#include <math.h>

// How near the start of its path a follower has to be, to start there.
static const float NEAR = 16;
// With less room than this between two jams, turning back is no way out.
static const float LEAST_ROOM = 16;

// A line before any other object of that name, since the follower may have it too.
static const PerchObject *line_named(const PerchMap *map, const char *name) {
    for (const PerchLayer *layer = map->layers; layer - map->layers < map->layer_count; layer++) {
        for (int i = 0; i < layer->object_count; i++) {
            const PerchObject *object = &layer->objects[i];
            if (object->point_count >= 2 && perch_same_word(name, object->name)) {
                return object;
            }
        }
    }
    return perch_map_object(map, name);
}

static const PerchObject *find_line(PerchContext *context, const PerchObject *object) {
    const PerchMap *map = perch_world_map(perch_world(context));
    const PerchProperty *path = perch_property(object->properties, "path");
    int id = perch_round(perch_property_number(object->properties, "path", 0));
    if (!path || !path->text[0] || (path->type == PERCH_PROPERTY_OBJECT && !id)) {
        perch_level_fault(context, object,
                          "it will not move: its \"path\" property must name a polyline");
        return NULL;
    }
    const PerchObject *line =
        path->type == PERCH_PROPERTY_STRING ? line_named(map, path->text) : NULL;
    line = line ? line : perch_map_object_by_id(map, id);
    if (!line || line->point_count < 2) {
        perch_level_fault(context, object, "it will not move: its path \"%s\" is %s", path->text,
                          line ? "not a polyline" : "not in the map");
        return NULL;
    }
    return line;
}

static PerchVec2 corner_of(const PerchObject *line, int index) {
    PerchVec2 arm = line->points[index];
    float radians = line->degrees * (PERCH_PI / 180);
    PerchVec2 axis = {perch_cos(radians), perch_sin(radians)};
    return (PerchVec2){line->position.x + line->layer->offset.x + arm.x * axis.x - arm.y * axis.y,
                       line->position.y + line->layer->offset.y + arm.x * axis.y + arm.y * axis.x};
}

static PerchVec2 point_at(const Path *path, float distance) {
    for (int side = 0; side + 1 < path->count; side++) {
        float length = path->lengths[side];
        if (distance < length) {
            return perch_vec2_lerp(path->points[side], path->points[side + 1], distance / length);
        }
        distance -= length;
    }
    return path->points[0];
}

// At the first point, unless the follower has been put on another part of the line.
static float start_for(const Path *path, PerchBox box, float margin) {
    PerchVec2 centre = perch_box_center(box);
    PerchBox near = perch_box_around(centre, box.width + 2 * margin, box.height + 2 * margin);
    float start = 0;
    float least = INFINITY;
    float behind = 0;
    for (int side = 0; side + 1 < path->count && !perch_box_contains(near, path->points[0]);
         side++) {
        PerchVec2 along = perch_vec2_subtract(path->points[side + 1], path->points[side]);
        PerchVec2 off = perch_vec2_subtract(centre, path->points[side]);
        float length = path->lengths[side];
        float share =
            length > 0 ? perch_clamp((off.x * along.x + off.y * along.y) / (length * length), 0, 1)
                       : 0;
        PerchVec2 point = perch_vec2_lerp(path->points[side], path->points[side + 1], share);
        float distance = perch_vec2_length(perch_vec2_subtract(point, centre));
        if (distance + 0.5f < least && perch_box_contains(near, point)) {
            least = distance;
            start = behind + share * length;
        }
        behind += length;
    }
    return start;
}

void path_prepare(PerchContext *context, PerchEntity entity, Path *path) {
    const PerchWorld *world = perch_world(context);
    const PerchObject *line = find_line(context, perch_entity_object(world, entity));
    if (!line) {
        return;
    }
    int corners = line->point_count;
    int count = line->shape == PERCH_SHAPE_POLYGON ? corners + 1 : 2 * corners - 1;
    PerchVec2 *points = perch_level_allocate(context, (size_t)count * sizeof *points);
    float *lengths = perch_level_allocate(context, (size_t)count * sizeof *lengths);
    if (!points || !lengths) {
        return;
    }
    *path = (Path){line, points, lengths, count};
    for (int i = 0; i < count; i++) {
        points[i] = corner_of(line, i < corners ? i : count - 1 - i);
    }
    for (int side = 0; side + 1 < count; side++) {
        lengths[side] = perch_vec2_length(perch_vec2_subtract(points[side + 1], points[side]));
        path->length += lengths[side];
    }
    path->start = start_for(path, perch_entity_box(world, entity), scaled(context, NEAR));
    path->origin = point_at(path, path->start);
    for (int i = 0; i < corners; i++) {
        PerchVec2 way = perch_vec2_subtract(points[i], path->origin);
        path->low = (PerchVec2){perch_min(path->low.x, way.x), perch_min(path->low.y, way.y)};
        path->high = (PerchVec2){perch_max(path->high.x, way.x), perch_max(path->high.y, way.y)};
    }
}

static void crush(PerchContext *context, PerchEntity platform) {
    PerchWorld *world = perch_world(context);
    const State *state = perch_state(context);
    PerchBox box = perch_entity_box(world, platform);
    PerchBox beside = {box.x - 1, box.y - 1, box.width + 2, box.height + 2};
    PERCH_EACH_ENTITY(entity, world) {
        if (!(perch_body_contacts(world, entity) & PERCH_CONTACT_SQUEEZED) ||
            plan_of(context, entity)->path.length > 0 ||
            !perch_box_overlaps(beside, perch_entity_box(world, entity))) {
            continue;
        }
        if (entity != state->player.entity) {
            rules_announce(context, "crush", entity);
            thing_lose(context, entity);
        } else if (state->phase == PHASE_PLAYING) {
            player_kill(context, behaviour_of(world, platform)->name, box);
        }
    }
}

// One that pins something waits a while, and then turns back. If it has only just done so, it is
// hemmed in, and crushes what it pins instead.
static bool goes_on(PerchContext *context, PerchEntity entity, Thing *thing) {
    const PerchWorld *world = perch_world(context);
    if (thing->cramp > 0) {
        float speed = perch_vec2_length(perch_body_velocity(world, entity));
        thing->cramp = perch_max(thing->cramp - speed / perch_tick_rate(context), 0);
    }
    if (perch_body_contacts(world, entity) & PERCH_CONTACT_SQUEEZED) {
        if (thing->waited++ < ticks_in(context, tuning_of(context, entity)->platform_wait)) {
            return false;
        }
        if (thing->cramp > 0) {
            crush(context, entity);
            thing->cramp = 0;
        } else {
            thing->onward = (int8_t)-thing->onward;
            thing->cramp = scaled(context, LEAST_ROOM);
        }
    }
    thing->waited = 0;
    return true;
}

// One that has a pace of its own keeps it.
static float speed_of(const Actor *actor) {
    const Tuning *tuning = actor_tuning(actor);
    switch (actor->plan->kind) {
    case KIND_WALKER: return tuning->walker_speed;
    case KIND_FLYER: return tuning->flyer_speed;
    case KIND_HOPPER: return tuning->hopper_speed;
    default: return tuning->platform_speed;
    }
}

void path_follow(const Actor *actor, bool moves) {
    PerchContext *context = actor->context;
    PerchWorld *world = actor->world;
    PerchEntity entity = actor->entity;
    const Path *path = &actor->plan->path;
    Thing *thing = actor->thing;
    if (moves && goes_on(context, entity, thing)) {
        float speed = (float)thing->onward * speed_of(actor);
        thing->travelled += speed / perch_tick_rate(context);
        thing->travelled -= floorf(thing->travelled / path->length) * path->length;
    }
    float distance = path->start + thing->travelled;
    PerchVec2 moved = perch_vec2_subtract(
        point_at(path, distance < path->length ? distance : distance - path->length), path->origin);
    PerchVec2 way = perch_vec2_subtract(perch_vec2_add(thing->home, moved),
                                        perch_entity_position(world, entity));
    static const PerchBody DRIFTING = {.weightless = true, .ghost = true};
    perch_body_set(world, entity, DRIFTING);
    perch_body_set_velocity(world, entity, perch_vec2_scale(way, perch_tick_rate(context)));
    if (BEHAVIOURS[actor->plan->kind]->traits & IS_ENEMY && fabsf(way.x) > 1.0f / 64) {
        thing->heading = way.x > 0 ? 1 : -1;
        thing_face(world, entity, thing, thing->heading);
    }
}
