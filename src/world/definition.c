#include "world/definition.h"

#include "base/memory.h"
#include "base/sort.h"
#include "map/placement.h"

// A tile object's hit box is its tile's first collision rectangle, else all that is drawn.
static PerchBox hit_box_of(const PerchMap *map, const PerchObject *object, PerchWarner faults) {
    const PerchTile *tile = object->tile;
    for (int i = 0; tile && i < tile->shape_count; i++) {
        const PerchObject *shape = &tile->shapes[i];
        PerchBox part = perch_object_box(&(PerchMap){0}, shape);
        if (shape->shape != PERCH_SHAPE_RECTANGLE || part.width <= 0 || part.height <= 0) {
            continue;
        }
        PerchQuad quad = perch_place_tile_object(map, object, tile);
        PerchVec2 across = perch_vec2_scale(quad.across, 1 / tile->size.x);
        PerchVec2 down = perch_vec2_scale(quad.down, 1 / tile->size.y);
        PerchQuad placed = {
            perch_quad_point((PerchQuad){quad.corner, across, down}, part.x, part.y),
            perch_vec2_scale(across, part.width), perch_vec2_scale(down, part.height)};
        return perch_bounds_box(perch_quad_bounds(placed));
    }
    if (tile && tile->shape_count) {
        perch_object_say(faults, map, object,
                         "its tile's collision shape is ignored: a hit box must be a rectangle");
    }
    PerchObject here = *object;
    here.position = (PerchVec2){0};
    PerchBox box = perch_bounds_box(perch_object_bounds(map, &here));
    PerchVec2 zero = perch_map_project(map, here.position);
    return (PerchBox){box.x - zero.x, box.y - zero.y, box.width, box.height};
}

// The sprite that draws a tile object as Tiled does. `feet` is measured from the object.
static PerchSprite sprite_of(const PerchMap *map, const PerchObject *object, PerchVec2 feet) {
    PerchQuad quad = perch_place_tile_object(map, object, object->tile);
    PerchVec2 centre = perch_vec2_subtract(perch_quad_point(quad, 0.5f, 0.5f), feet);
    PerchStyle style = {.flip_x = object->cell & PERCH_FLIP_X,
                        .flip_y = object->cell & PERCH_FLIP_Y,
                        .degrees = object->degrees,
                        .tint = object->layer->tint,
                        .transparency = 1 - object->opacity * object->layer->opacity,
                        .blend = object->layer->blend};
    if (style.degrees != 0) { // A sprite turns about the entity's position, so undo that.
        PerchObject back = {.degrees = -style.degrees};
        centre = perch_place_turned(&back, (PerchBox){centre.x, centre.y}).corner;
    }
    centre.x = style.flip_x ? -centre.x : centre.x;
    PerchBox box =
        perch_box_around(centre, perch_vec2_length(quad.across), perch_vec2_length(quad.down));
    return (PerchSprite){PERCH_OWN_ART, .box = box, .style = style};
}

static void check_frames(const PerchMap *map, const PerchOrigin *origin, PerchWarner faults) {
    const PerchTile *tile = origin->object->tile;
    PerchRect whole = perch_image_rect(tile->image);
    for (int i = 0; !tile->image_missing && i < origin->clips.count; i++) {
        const PerchClip *clip = &origin->clips.items[i];
        int columns = whole.width / tile->source.width;
        int last = 0;
        for (int frame = 0; frame < clip->count; frame++) {
            last = perch_int_max(last, clip->columns[frame]);
        }
        if (last >= columns || clip->row >= whole.height / tile->source.height) {
            perch_object_say(
                faults, map, origin->object,
                "its animation's clip \"%.60s\" has column %d of row %d, but the sheet "
                "holds %dx%d frames",
                clip->name, last, clip->row, columns, whole.height / tile->source.height);
        }
    }
}

static void read_clips(PerchWorldDef *def, PerchOrigin *origin, PerchWarner faults) {
    const PerchMap *map = def->terrain.map;
    const PerchObject *object = origin->object;
    const char *text = perch_property_text(object->properties, "animation", NULL);
    PerchError trouble;
    if (!text) {
        return;
    }
    if (!perch_clips_read(text, &def->arena, &origin->clips, &trouble)) {
        perch_object_say(faults, map, object, "its animation is ignored: %s", trouble.cause);
    } else if (object->tile) {
        check_frames(map, origin, faults);
    }
}

static int health_of(const PerchMap *map, const PerchObject *object, PerchWarner faults) {
    const PerchProperty *said = perch_property(object->properties, "health");
    float health = perch_property_number(object->properties, "health", 0.5f);
    if (said && (health != (float)perch_floor(health) || health > 1000000)) {
        perch_object_say(faults, map, object,
                         "its health must be a whole number up to 1000000, not \"%.*s\"",
                         PERCH_SHOW(perch_span_of(said->text)));
        return 0;
    }
    return said && !(said->is_default && health < 1) ? perch_int_max(perch_floor(health), 1) : 0;
}

static PerchOrigin make_origin(PerchWorldDef *def, const PerchObject *object, PerchWarner faults) {
    const PerchMap *map = def->terrain.map;
    PerchBox box = hit_box_of(map, object, faults);
    PerchVec2 feet = {box.x + box.width / 2, box.y + box.height};
    PerchVec2 place =
        perch_vec2_add(perch_map_project(map, object->position), object->layer->offset);
    PerchOrigin origin = {object,
                          def->plan.kind_of(object),
                          perch_vec2_add(place, feet),
                          {-box.width / 2, -box.height, box.width, box.height}};
    if (object->shape == PERCH_SHAPE_TILE) {
        origin.sprite = sprite_of(map, object, feet);
    }
    origin.sprite.map_layer = (int)(object->layer - map->layers) + 1;
    origin.health = health_of(map, object, faults);
    read_clips(def, &origin, faults);
    return origin;
}

// Counts the origins, and fills them in if there is room for them.
static void find_origins(PerchWorldDef *def, PerchOrigin *origins, PerchWarner faults) {
    const PerchMap *map = def->terrain.map;
    def->origin_count = 0;
    for (int i = 0; def->plan.kind_of && i < map->layer_count; i++) {
        const PerchLayer *layer = &map->layers[i];
        for (int object = 0; object < layer->object_count; object++) {
            bool claimed = def->plan.kind_of(&layer->objects[object]);
            if (claimed && origins) {
                origins[def->origin_count] = make_origin(def, &layer->objects[object], faults);
            }
            def->origin_count += claimed;
        }
    }
}

static void find_shared_ids(PerchOrigin *origins, int count) {
    uint64_t *keys = perch_allocate((size_t)count + 1, sizeof *keys);
    for (int i = 0; i < count; i++) {
        keys[i] = (uint64_t)origins[i].object->id << 32 | (uint32_t)i;
    }
    perch_sort_keys(keys, (size_t)count);
    for (int i = 1; i < count; i++) {
        origins[(uint32_t)keys[i]].shares_id = keys[i] >> 32 == keys[i - 1] >> 32;
    }
    free(keys);
}

bool perch_world_def_open(PerchWorldDef *def, const PerchMap *map, PerchWorldPlan plan,
                          PerchWarner faults, PerchError *error) {
    PerchPlace place = perch_place_of(map->file);
    *def = (PerchWorldDef){{(size_t)256 << 20}, plan, {map}};
    find_origins(def, NULL, faults);
    if (plan.spawn_room < 0 || plan.spawn_room > PERCH_MOST_ENTITIES - def->origin_count ||
        plan.cell_room < 0 || plan.cell_room > PERCH_MOST_CELL_ROOM) {
        return PERCH_FAIL(error, place, "a world holds up to %d entities and %d changed cells",
                          PERCH_MOST_ENTITIES, PERCH_MOST_CELL_ROOM);
    }
    if (plan.data_size > PERCH_MOST_DATA / ((size_t)(def->origin_count + plan.spawn_room) + 1)) {
        return PERCH_FAIL(error, place, "the entities' .data_size adds up to more than 1 GiB");
    }
    if (plan.has_paths && (int64_t)map->area.width * map->area.height > PERCH_MOST_PATH_CELLS) {
        return PERCH_FAIL(error, place, "a map with paths can have %d cells",
                          PERCH_MOST_PATH_CELLS);
    }
    def->capacity = def->origin_count + plan.spawn_room;
    for (def->edit_slots = plan.cell_room > 0; def->edit_slots < plan.cell_room * 2;) {
        def->edit_slots *= 2;
    }
    PerchOrigin *origins =
        perch_arena_take(&def->arena, (size_t)def->origin_count, sizeof *origins);
    if (!origins || !perch_terrain_build(&def->terrain, map, plan.kind_of, &def->arena, faults)) {
        return PERCH_FAIL(error, place,
                          "its tiles and objects need more than the limit of 256 MiB to collide");
    }
    def->origins = origins;
    find_origins(def, origins, faults);
    find_shared_ids(origins, def->origin_count);
    def->mask = perch_mask_make(&def->terrain, &def->arena);
    return true;
}

void perch_world_def_close(PerchWorldDef *def) {
    perch_arena_free(&def->arena);
}

int perch_world_def_origin_of(const PerchWorldDef *def, const PerchObject *object) {
    for (int low = 0, high = def->origin_count; low < high;) {
        int middle = low + (high - low) / 2;
        const PerchObject *other = def->origins[middle].object;
        if (other == object) {
            return middle;
        }
        bool before = other->layer != object->layer ? other->layer < object->layer : other < object;
        low = before ? middle + 1 : low;
        high = before ? high : middle;
    }
    return -1;
}
