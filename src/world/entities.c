// Entities: coming and going, names, and position.
#include "world/world.h"

#include <assert.h>
#include <string.h>

PerchEntity perch_entity_spawn(PerchWorld *world, int kind, PerchVec2 position) {
    PerchWorldHead *head = world->head;
    int index = head->first_free;
    while (index < head->end && world->movers[index].generation & 1) {
        index++;
    }
    if (index == world->def->capacity) {
        world->lacked |= PERCH_LACKED_ENTITIES;
        return 0;
    }
    head->first_free = index + 1;
    head->end = perch_int_max(head->end, index + 1);
    perch_world_wake(world, index);
    world->movers[index].generation++;
    world->movers[index].flags = PERCH_IS_IN_PLAY;
    world->details[index].kind = kind;
    PerchEntity entity = perch_handle_of(world, index);
    perch_entity_set_position(world, entity, position);
    return entity;
}

bool perch_entity_exists(const PerchWorld *world, PerchEntity entity) {
    int index = perch_index_of(world, entity);
    return index >= 0 && world->movers[index].flags & PERCH_IS_IN_PLAY;
}

void perch_entity_remove(PerchWorld *world, PerchEntity entity) {
    if (perch_entity_exists(world, entity)) {
        perch_world_wake(world, (int)(uint32_t)entity);
        world->movers[(uint32_t)entity].flags ^= PERCH_IS_IN_PLAY | PERCH_IS_LEAVING;
        world->head->leaving++;
        world->listed &=
            !(world->movers[(uint32_t)entity].flags & (PERCH_CARRIES | PERCH_HAS_BODY));
    }
}

PerchEntity perch_entity_next(const PerchWorld *world, PerchEntity entity) {
    for (uint32_t i = entity ? (uint32_t)entity + 1 : 0; i < (uint32_t)world->head->end; i++) {
        if (world->movers[i].flags & PERCH_IS_IN_PLAY) {
            return perch_handle_of(world, (int)i);
        }
    }
    return 0;
}

int perch_entity_kind(const PerchWorld *world, PerchEntity entity) {
    const PerchEntityData *details = perch_details_of(world, entity);
    return details ? details->kind : 0;
}

void *perch_entity_data(const PerchWorld *world, PerchEntity entity) {
    assert(world->data_stride && "perch_entity_data needs a .data_size in the world's plan");
    int index = perch_index_of(world, entity);
    if (index < 0) {
        return NULL;
    }
    perch_world_touch(world, index);
    return world->data + (size_t)index * world->data_stride;
}

int perch_entity_origin(const PerchWorld *world, PerchEntity entity) {
    const PerchEntityData *details = perch_details_of(world, entity);
    return details ? details->origin - 1 : -1;
}

const PerchObject *perch_entity_object(const PerchWorld *world, PerchEntity entity) {
    int origin = perch_entity_origin(world, entity);
    return origin < 0 ? NULL : world->def->origins[origin].object;
}

const char *perch_entity_name(const PerchWorld *world, PerchEntity entity) {
    const PerchEntityData *details = perch_details_of(world, entity);
    const PerchObject *object = perch_entity_object(world, entity);
    return !details ? "" : details->name[0] || !object ? details->name : object->name;
}

const char *perch_entity_tag(const PerchWorld *world, PerchEntity entity) {
    const PerchEntityData *details = perch_details_of(world, entity);
    const PerchObject *object = perch_entity_object(world, entity);
    if (object && !details->tag[0]) {
        return perch_property_text(object->properties, "tag", "");
    }
    return details ? details->tag : "";
}

static void set_text(char room[PERCH_MAX_NAME_LENGTH + 1], const char *text) {
    char copy[PERCH_MAX_NAME_LENGTH + 1] = {0};
    bool fits = perch_span_copy(perch_span_of(text), copy, sizeof copy);
    assert(fits && "a name or tag is longer than PERCH_MAX_NAME_LENGTH");
    (void)fits;
    memcpy(room, copy, sizeof copy);
}

void perch_entity_set_name(PerchWorld *world, PerchEntity entity, const char *name) {
    PerchEntityData *details = perch_details_to_change(world, entity);
    if (details) {
        set_text(details->name, name);
    }
}

void perch_entity_set_tag(PerchWorld *world, PerchEntity entity, const char *tag) {
    PerchEntityData *details = perch_details_to_change(world, entity);
    if (details) {
        set_text(details->tag, tag);
    }
}

PerchEntity perch_entity_named(const PerchWorld *world, const char *name) {
    PERCH_EACH_ENTITY(entity, world) {
        if (name && name[0] && strcmp(perch_entity_name(world, entity), name) == 0) {
            return entity;
        }
    }
    return 0;
}

PerchEntity perch_entity_tagged(const PerchWorld *world, const char *tag, PerchEntity after) {
    if (!tag || !tag[0]) {
        return 0;
    }
    do {
        after = perch_entity_next(world, after);
    } while (after && strcmp(perch_entity_tag(world, after), tag) != 0);
    return after;
}

PerchVec2 perch_entity_position(const PerchWorld *world, PerchEntity entity) {
    int index = perch_index_of(world, entity);
    if (index < 0) {
        return (PerchVec2){0};
    }
    PerchAabb box = world->movers[index].box;
    const PerchPhysicsData *physics = &world->physics[index];
    return (PerchVec2){perch_fixed_float(box.left - physics->offset_x),
                       perch_fixed_float(box.top - physics->offset_y)};
}

void perch_entity_set_position(PerchWorld *world, PerchEntity entity, PerchVec2 position) {
    int index = perch_index_of(world, entity);
    if (index < 0) {
        return;
    }
    PerchMover *mover = &world->movers[index];
    perch_world_displace(world, index);
    mover->box = perch_aabb_moved(perch_aabb_of(world->physics[index].collider.box),
                                  perch_fixed(position.x), perch_fixed(position.y));
    mover->before_x = mover->box.left;
    mover->before_y = mover->box.top;
    mover->contacts = 0;
    perch_world_seat(world, index, 0);
    perch_world_follow(world, index);
}
