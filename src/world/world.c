// A world's memory and its life.
#include "world/world.h"
#include "base/memory.h"
#include "world/paths/flow_field.h"

#include <string.h>

// Hands out the parts of a block in turn. With no block it only measures.
typedef struct Layout {
    char *block;
    size_t size;
} Layout;

static void *part(Layout *layout, size_t count, size_t item_size) {
    size_t start = layout->size;
    layout->size += (count * item_size + 15) / 16 * 16;
    return layout->block ? layout->block + start : NULL;
}

static size_t lay_out_state(PerchWorld *world, const PerchWorldDef *def, void *block) {
    Layout layout = {block};
    size_t capacity = (size_t)def->capacity;
    world->data_stride = (def->plan.data_size + 7) / 8 * 8;
    world->movers = part(&layout, capacity, sizeof(PerchMover));
    world->head = part(&layout, 1, sizeof(PerchWorldHead));
    size_t set = perch_bits_words(capacity) * sizeof(uint64_t);
    world->awake = part(&layout, 1, set);
    world->surfaced = part(&layout, 1, set);
    world->machines = part(&layout, 1, set);
    world->stripes = part(&layout, 2 * PERCH_STRIPES, set);
    world->physics = part(&layout, capacity, sizeof(PerchPhysicsData));
    world->details = part(&layout, capacity, sizeof(PerchEntityData));
    world->data = part(&layout, capacity, world->data_stride);
    world->edits = part(&layout, (size_t)def->edit_slots, sizeof(PerchChangedCell));
    return layout.size;
}

static size_t lay_out_work(PerchWorld *world, const PerchWorldDef *def, void *block) {
    Layout layout = {block};
    size_t capacity = (size_t)def->capacity;
    // Up to 256 entities can all overlap one another. Beyond that, each can overlap 16 others.
    world->key_room = capacity * 8 + (capacity < 256 ? capacity * capacity : 65536) / 2;
    world->touched = part(&layout, perch_bits_words(capacity), sizeof(uint64_t));
    world->nearby = part(&layout, perch_bits_words(capacity), sizeof(uint64_t));
    world->clearings = part(&layout, capacity, sizeof(PerchClearing));
    world->pieces = part(&layout, PERCH_MOST_PIECES, sizeof(PerchPiece));
    for (int i = 0; i < 2; i++) {
        int *room = part(&layout, perch_spatial_room(def->capacity), sizeof(int));
        *(i ? &world->loads : &world->carriers) =
            room ? perch_spatial_in(room, def->capacity) : (PerchSpatialHash){0};
    }
    world->keys = part(&layout, world->key_room, sizeof(uint64_t));
    world->spare_keys = part(&layout, world->key_room, sizeof(uint64_t));
    world->overlaps = part(&layout, world->key_room, sizeof(uint64_t));
    world->flow = def->plan.has_paths ? part(&layout, 1, perch_flow_size(def)) : NULL;
    return layout.size;
}

size_t perch_world_state_size(const PerchWorldDef *def) {
    return lay_out_state(&(PerchWorld){0}, def, NULL);
}

size_t perch_world_work_size(const PerchWorldDef *def) {
    return lay_out_work(&(PerchWorld){0}, def, NULL);
}

void perch_world_bind(PerchWorld *world, const PerchWorldDef *def, float tick_rate, void *state,
                      void *work) {
    *world = (PerchWorld){def, tick_rate};
    lay_out_state(world, def, state);
    lay_out_work(world, def, work);
    memset(world->clearings, 0, (size_t)def->capacity * sizeof *world->clearings);
    perch_world_touch_all(world);
}

const char *perch_world_lack_text(unsigned lack) {
    switch (lack) {
    case PERCH_LACKED_ENTITIES: return "there was no room to spawn an entity; see .spawn_room";
    case PERCH_LACKED_CELLS: return "there was no room to change a cell; see .cell_room";
    case PERCH_LACKED_OVERLAPS: return "so many colliders overlapped that some went unreported";
    case PERCH_LACKED_CHANGES:
        return "a change to the level will not last: the carry needs an array that "
               ".holds_level_changes, with room for it";
    default: return "a body spanned more than 4096 tiles, so it did not move";
    }
}

void perch_world_vacate(PerchWorld *world, int index) {
    PerchMover *mover = &world->movers[index];
    perch_world_wake(world, index);
    perch_bits_put(world->awake, (size_t)index, false);
    perch_bits_put(world->surfaced, (size_t)index, false);
    perch_bits_put(world->machines, (size_t)index, false);
    world->head->awake_count--;
    world->listed &= !(mover->flags & PERCH_IS_IN_PLAY);
    *mover = (PerchMover){.generation = mover->generation + 1};
    // Zeroed, so that two states that play alike are alike to the byte.
    memset(&world->physics[index], 0, sizeof(PerchPhysicsData));
    memset(&world->details[index], 0, sizeof(PerchEntityData));
    memset(world->data + (size_t)index * world->data_stride, 0, world->data_stride);
    world->head->first_free = perch_int_min(world->head->first_free, index);
}

void perch_world_forget(PerchWorld *world) {
    world->overlap_count = 0;
    world->listed = false;
    world->cells_hash = 0;
}

void perch_world_touch_all(PerchWorld *world) {
    size_t capacity = (size_t)world->def->capacity;
    memset(world->touched, 0xff, capacity / 64 * sizeof *world->touched);
    world->touched[capacity / 64] = (UINT64_C(1) << capacity % 64) - 1;
}

static void see_off(PerchWorld *world) {
    // Or a rider would stand on whatever takes the slot next.
    PERCH_EACH_AWAKE(i, world) {
        if (world->movers[i].flags & PERCH_IS_RIDING &&
            world->movers[world->physics[i].carrier - 1].flags & PERCH_IS_LEAVING) {
            perch_world_seat(world, i, 0);
        }
    }
    PERCH_EACH_AWAKE(i, world) {
        if (world->movers[i].flags & PERCH_IS_LEAVING) {
            perch_world_vacate(world, i);
        }
    }
    world->head->leaving = 0;
}

void perch_world_begin_tick(PerchWorld *world) {
    PerchWorldHead *head = world->head;
    head->tick++;
    world->overlap_count = 0;
    if (head->leaving) {
        see_off(world);
    }
    while (head->end && !(world->movers[head->end - 1].generation & 1)) {
        head->end--;
    }
}

static void spawn_origin(PerchWorld *world, int index) {
    const PerchOrigin *origin = &world->def->origins[index];
    PerchEntity entity = perch_entity_spawn(world, origin->kind, origin->position);
    world->details[index].origin = index + 1;
    perch_collider_set(world, entity, (PerchCollider){origin->box});
    perch_sprite_keep(&world->details[index].sprite, &origin->sprite);
    perch_mover_mark(&world->movers[index], PERCH_HAS_SPRITE,
                     origin->object->shape == PERCH_SHAPE_TILE || origin->sheet);
    if (origin->health) {
        perch_health_attach(world, entity, origin->health);
    }
}

void perch_world_reset(PerchWorld *world) {
    PerchWorldHead *head = world->head;
    for (int i = 0; i < head->end; i++) {
        if (world->movers[i].generation & 1) {
            perch_world_vacate(world, i);
        }
    }
    *head = (PerchWorldHead){head->tick, -1, .walls = head->walls};
    memset(world->edits, 0, (size_t)world->def->edit_slots * sizeof(PerchChangedCell));
    perch_world_forget(world);
    for (int i = 0; i < world->def->origin_count; i++) {
        spawn_origin(world, i);
    }
    perch_world_apply_changes(world);
}

const PerchMap *perch_world_map(const PerchWorld *world) {
    return world->def->terrain.map;
}

int perch_world_origin_count(const PerchWorld *world) {
    return world->def->origin_count;
}

// A world that owns all that it is made of.
typedef struct OwnedWorld {
    PerchWorld world; // First, so that the two have one address.
    PerchWorldDef def;
    void *state, *work;
} OwnedWorld;

PerchWorld *perch_world_new(const PerchMap *map, PerchWorldPlan plan, float tick_rate,
                            PerchError *error) {
    OwnedWorld *owned = perch_allocate(1, sizeof *owned);
    if (!perch_world_def_open(&owned->def, map, plan, (PerchWarner){0}, error)) {
        perch_world_free(&owned->world);
        return NULL;
    }
    owned->state = perch_allocate(1, perch_world_state_size(&owned->def) + sizeof(PerchMover));
    owned->work = perch_allocate(1, perch_world_work_size(&owned->def));
    tick_rate = tick_rate > 0 ? perch_clamp(tick_rate, 1, 1000) : 60;
    char *aligned = (char *)owned->state + -(uintptr_t)owned->state % sizeof(PerchMover);
    perch_world_bind(&owned->world, &owned->def, tick_rate, aligned, owned->work);
    perch_world_reset(&owned->world);
    return &owned->world;
}

void perch_world_free(PerchWorld *world) {
    OwnedWorld *owned = (OwnedWorld *)world;
    if (owned) {
        perch_world_def_close(&owned->def);
        free(owned->state);
        free(owned->work);
        free(owned);
    }
}
