// A world's memory and its life.
#include "world/world.h"

#include <stdlib.h>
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

static size_t lay_out_state(PerchWorld *world, const PerchStage *stage, void *block) {
    Layout layout = {block};
    size_t capacity = (size_t)stage->capacity;
    world->data_stride = (stage->plan.data_size + 7) / 8 * 8;
    world->movers = part(&layout, capacity, sizeof(PerchMover));
    world->head = part(&layout, 1, sizeof(PerchWorldHead));
    world->rigs = part(&layout, capacity, sizeof(PerchRig));
    world->dossiers = part(&layout, capacity, sizeof(PerchDossier));
    world->data = part(&layout, capacity, world->data_stride);
    world->edits = part(&layout, (size_t)stage->edit_slots, sizeof(PerchEdit));
    return layout.size;
}

static size_t lay_out_work(PerchWorld *world, const PerchStage *stage, void *block) {
    Layout layout = {block};
    size_t capacity = (size_t)stage->capacity;
    // Up to 256 entities can all overlap one another. Beyond that, each can overlap 16 others.
    world->key_room = capacity * 8 + (capacity < 256 ? capacity * capacity : 65536) / 2;
    world->pieces = part(&layout, PERCH_MOST_PIECES, sizeof(PerchPiece));
    for (int i = 0; i < 2; i++) {
        int *room = part(&layout, perch_crowd_room(stage->capacity), sizeof(int));
        *(i ? &world->loads : &world->carriers) =
            room ? perch_crowd_in(room, stage->capacity) : (PerchCrowd){0};
    }
    world->keys = part(&layout, world->key_room, sizeof(uint64_t));
    world->spare_keys = part(&layout, world->key_room, sizeof(uint64_t));
    world->overlaps = part(&layout, world->key_room, sizeof(uint64_t));
    return layout.size;
}

size_t perch_world_state_size(const PerchStage *stage) {
    return lay_out_state(&(PerchWorld){0}, stage, NULL);
}

size_t perch_world_work_size(const PerchStage *stage) {
    return lay_out_work(&(PerchWorld){0}, stage, NULL);
}

void perch_world_bind(PerchWorld *world, const PerchStage *stage, float tick_rate, void *state,
                      void *work) {
    *world = (PerchWorld){stage, tick_rate};
    lay_out_state(world, stage, state);
    lay_out_work(world, stage, work);
}

const char *perch_world_lack_text(unsigned lack) {
    switch (lack) {
    case PERCH_LACKED_ENTITIES: return "there was no room to spawn an entity; see .spawn_room";
    case PERCH_LACKED_CELLS: return "there was no room to change a cell; see .cell_room";
    case PERCH_LACKED_OVERLAPS: return "so many colliders overlapped that some went unreported";
    default: return "a body spanned more than 4096 tiles, so it did not move";
    }
}

static void vacate(PerchWorld *world, int index) {
    PerchMover *mover = &world->movers[index];
    *mover = (PerchMover){.generation = mover->generation + 1};
    // Zeroed, so that two states that play alike are alike to the byte.
    memset(&world->rigs[index], 0, sizeof(PerchRig));
    memset(&world->dossiers[index], 0, sizeof(PerchDossier));
    memset(world->data + (size_t)index * world->data_stride, 0, world->data_stride);
    world->head->first_free = perch_int_min(world->head->first_free, index);
}

void perch_world_begin_tick(PerchWorld *world) {
    PerchWorldHead *head = world->head;
    head->tick++;
    world->listed = false;
    world->overlap_count = 0;
    // Or a rider would stand on whatever takes the slot next.
    for (int i = 0; head->leaving && head->noted & PERCH_NOTED_CARRIER && i < head->end; i++) {
        if (world->movers[i].flags & PERCH_IS_RIDING &&
            world->movers[world->rigs[i].carrier - 1].flags & PERCH_IS_LEAVING) {
            perch_world_seat(world, i, 0);
        }
    }
    for (int i = 0; head->leaving && i < head->end; i++) {
        if (world->movers[i].flags & PERCH_IS_LEAVING) {
            vacate(world, i);
            head->leaving--;
        }
    }
    while (head->end && !(world->movers[head->end - 1].generation & 1)) {
        head->end--;
    }
}

static void spawn_origin(PerchWorld *world, int index) {
    const PerchOrigin *origin = &world->stage->origins[index];
    PerchEntity entity = perch_entity_spawn(world, origin->kind, origin->position);
    world->dossiers[index].origin = index + 1;
    perch_collider_set(world, entity, (PerchCollider){origin->box});
    perch_sprite_keep(&world->dossiers[index].sprite, &origin->sprite);
    perch_mover_mark(&world->movers[index], PERCH_HAS_SPRITE,
                     origin->object->shape == PERCH_SHAPE_TILE);
    if (origin->health) {
        perch_health_attach(world, entity, origin->health);
    }
}

void perch_world_reset(PerchWorld *world) {
    PerchWorldHead *head = world->head;
    for (int i = 0; i < head->end; i++) {
        if (world->movers[i].generation & 1) {
            vacate(world, i);
        }
    }
    *head = (PerchWorldHead){head->tick, -1, .walls = head->walls};
    memset(world->edits, 0, (size_t)world->stage->edit_slots * sizeof(PerchEdit));
    world->overlap_count = 0;
    world->listed = false;
    for (int i = 0; i < world->stage->origin_count; i++) {
        spawn_origin(world, i);
    }
}

const PerchMap *perch_world_map(const PerchWorld *world) {
    return world->stage->terrain.map;
}

int perch_world_origin_count(const PerchWorld *world) {
    return world->stage->origin_count;
}

// A world that owns all that it is made of.
typedef struct Loner {
    PerchWorld world; // First, so that the two have one address.
    PerchStage stage;
    void *state, *work;
} Loner;

PerchWorld *perch_world_new(const PerchMap *map, PerchWorldPlan plan, float tick_rate,
                            PerchError *error) {
    Loner *loner = calloc(1, sizeof *loner);
    if (loner && !perch_stage_open(&loner->stage, map, plan, (PerchWarner){0}, error)) {
        perch_world_free(&loner->world);
        return NULL;
    }
    if (loner) {
        loner->state = calloc(1, perch_world_state_size(&loner->stage) + sizeof(PerchMover));
        loner->work = malloc(perch_world_work_size(&loner->stage) + 1);
    }
    if (!loner || !loner->state || !loner->work) {
        perch_error_set(error, perch_place_of(map->file), "not enough memory for the world");
        perch_world_free(loner ? &loner->world : NULL);
        return NULL;
    }
    tick_rate = tick_rate > 0 ? perch_clamp(tick_rate, 1, 1000) : 60;
    char *aligned = (char *)loner->state + -(uintptr_t)loner->state % sizeof(PerchMover);
    perch_world_bind(&loner->world, &loner->stage, tick_rate, aligned, loner->work);
    perch_world_reset(&loner->world);
    return &loner->world;
}

void perch_world_free(PerchWorld *world) {
    Loner *loner = (Loner *)world;
    if (loner) {
        perch_stage_close(&loner->stage);
        free(loner->state);
        free(loner->work);
        free(loner);
    }
}
