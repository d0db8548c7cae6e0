#include "world/physics/terrain.h"

#include "base/bytes.h"
#include "base/memory.h"
#include "map/placement.h"

#include <string.h>

typedef struct Builder {
    PerchTerrain *terrain;
    const PerchMap *map;
    PerchArena *arena;
    PerchWarner faults;
    int tile_count;
    bool *used; // For each tile: whether it collides anywhere, if it can.
    PerchBytes fixtures;
    bool failed;
} Builder;

void perch_object_say(PerchWarner warner, const PerchMap *map, const PerchObject *object,
                      const char *format, ...) {
    PerchError message;
    va_list values;
    va_start(values, format);
    perch_error_set_list(&message, PERCH_NOWHERE, format, values);
    va_end(values);
    const char *name = object->name[0] ? object->name : object->class_name;
    perch_warner_say(
        warner, (PerchPlace){map->file, object->line}, "object %d%s%.*s%s at %d,%d: %s", object->id,
        name[0] ? " \"" : "", PERCH_SHOW(perch_span_of(name)), name[0] ? "\"" : "",
        perch_round(object->position.x), perch_round(object->position.y), message.cause);
}

static void *take(Builder *builder, int count, size_t item_size) {
    void *room = perch_arena_take(builder->arena, (size_t)count, item_size);
    builder->failed = builder->failed || !room;
    return room;
}

int perch_terrain_form_of(const PerchTerrain *terrain, const PerchTile *tile) {
    return terrain->first_tile[tile->tileset - terrain->map->tilesets] +
           (int)(tile - tile->tileset->tiles);
}

PerchPiece perch_form_flipped(const PerchMap *map, const PerchTileShape *form, int part,
                              uint32_t cell) {
    const PerchTile *tile = perch_map_tile(map, cell);
    PerchQuad quad = perch_place_cell(map, tile, tile, cell);
    quad.corner.y += (float)map->tile_height;
    return perch_piece_place(form->outline[part], tile->size, quad);
}

static void note_piece(PerchTerrain *terrain, const PerchPiece *piece) {
    PerchFixed width = perch_fixed_max(piece->box.right - piece->box.left, 1);
    PerchFixed height = perch_fixed_max(piece->box.bottom - piece->box.top, 1);
    PerchFixed steepness = perch_fixed_min((height + width - 1) / width, PERCH_STEEPEST);
    if (piece->cut && steepness > terrain->steepness) {
        terrain->steepness = (int)steepness;
    }
    terrain->has_hazards = terrain->has_hazards || (piece->surface & PERCH_HAZARD);
}

static void make_form(Builder *builder, const PerchTile *tile, PerchTraits traits,
                      PerchTileShape *form, PerchAabb *reach) {
    PerchTileOutline outline;
    traits = perch_traits_read(traits, tile->properties, (PerchWarner){0});
    perch_outline_of_tile(&outline, tile, traits, (PerchWarner){0});
    PerchPiece *pieces = outline.count ? take(builder, outline.count, sizeof *pieces) : NULL;
    PerchOutlinePiece *kept = pieces ? take(builder, outline.count, sizeof *kept) : NULL;
    if (!kept) {
        return;
    }
    *form = (PerchTileShape){
        pieces, memcpy(kept, outline.pieces, (size_t)outline.count * sizeof *kept), outline.count};
    for (uint32_t flips = 8; flips--;) { // The last, with none, is the one that stays.
        PerchQuad quad = perch_place_cell(builder->map, tile, tile, flips << 29);
        quad.corner.y += (float)builder->map->tile_height;
        for (int i = 0; i < outline.count; i++) {
            pieces[i] = perch_piece_place(kept[i], tile->size, quad);
            *reach = perch_aabb_join(*reach, pieces[i].box);
            note_piece(builder->terrain, &pieces[i]);
        }
    }
}

static void make_forms(Builder *builder, PerchTraits traits, PerchCollisionLayer *ground) {
    const PerchMap *map = builder->map;
    PerchTileShape *form = take(builder, builder->tile_count, sizeof *form);
    ground->forms = form;
    ground->reach =
        perch_aabb_of((PerchBox){0, 0, (float)map->tile_width, (float)map->tile_height});
    for (int i = 0; form && i < map->tileset_count; i++) {
        for (int tile = 0; tile < map->tilesets[i].tile_count && !builder->failed; tile++) {
            make_form(builder, &map->tilesets[i].tiles[tile], traits, form++, &ground->reach);
        }
    }
}

// A layer's properties, over those of the groups that hold it.
static PerchTraits traits_of(const PerchLayer *layer, PerchWarner faults) {
    return layer ? perch_traits_read(traits_of(layer->group, (PerchWarner){0}), layer->properties,
                                     faults)
                 : (PerchTraits){0};
}

static bool collides(const PerchLayer *layer, bool fallback) {
    const PerchProperty *said = layer ? perch_property(layer->properties, "collides") : NULL;
    bool on = said && perch_property_bool(layer->properties, "collides", false);
    return on ||
           (!(said && !said->is_default) && (layer ? collides(layer->group, fallback) : fallback));
}

static bool is_main(const PerchLayer *layer) {
    return layer->kind == PERCH_LAYER_TILES &&
           perch_span_is(perch_span_trim(perch_span_of(layer->name)), "main");
}

static void note_use(Builder *builder, PerchCollisionLayer *ground) {
    enum { REMEMBERED = 1024 };
    const PerchMap *map = builder->map;
    uint32_t seen[REMEMBERED] = {0};
    ground->own_reach =
        perch_aabb_of((PerchBox){0, 0, (float)map->tile_width, (float)map->tile_height});
    for (size_t i = 0, count = perch_cells_count(&ground->cells); i < count; i++) {
        uint32_t cell = ground->cells.values[i];
        uint32_t *slot = &seen[(cell ^ cell >> 22) % REMEMBERED]; // The top bits are its flips.
        const PerchTile *tile = cell && *slot != cell ? perch_map_tile(map, *slot = cell) : NULL;
        if (!tile || builder->failed) {
            continue;
        }
        int place = perch_terrain_form_of(builder->terrain, tile);
        const PerchTileShape *form = &ground->forms[place];
        builder->used[place] = true;
        for (int part = 0; part < form->count; part++) {
            ground->own_reach =
                perch_aabb_join(ground->own_reach, perch_form_flipped(map, form, part, cell).box);
        }
    }
}

static void make_grounds(Builder *builder) {
    const PerchMap *map = builder->map;
    PerchCollisionLayer *grounds = take(builder, map->layer_count, sizeof *grounds);
    const PerchCollisionLayer *plain =
        NULL; // The first whose layer says nothing; others share its forms.
    bool has_main = false;
    for (int i = 0; i < map->layer_count; i++) {
        has_main = has_main || is_main(&map->layers[i]);
    }
    builder->terrain->grounds = grounds;
    for (int i = 0; grounds && i < map->layer_count; i++) {
        const PerchLayer *layer = &map->layers[i];
        if (layer->kind != PERCH_LAYER_TILES ||
            !collides(layer, has_main ? is_main(layer) : layer->visible)) {
            continue;
        }
        PerchCollisionLayer *ground = &grounds[builder->terrain->ground_count++];
        PerchTraits traits = traits_of(layer, builder->faults);
        if (plain && !traits.said) {
            *ground = *plain;
        } else {
            make_forms(builder, traits, ground);
            plain = traits.said ? plain : ground;
        }
        ground->layer = layer;
        ground->layer_index = i;
        ground->cells = layer->index->cells;
        ground->x = perch_fixed(layer->offset.x);
        ground->y = perch_fixed(layer->offset.y);
        note_use(builder, ground);
    }
}

// Tells of ignored shapes once for each tile, and only for tiles that the map relies on.
static void report_tiles(const Builder *builder) {
    const bool *used = builder->used;
    PerchTileOutline outline;
    for (int i = 0; i < builder->map->tileset_count; i++) {
        const PerchTileset *tileset = &builder->map->tilesets[i];
        for (const PerchTile *tile = tileset->tiles; tile - tileset->tiles < tileset->tile_count;
             tile++) {
            if (*used++) {
                PerchTraits traits =
                    perch_traits_read((PerchTraits){0}, tile->properties, builder->faults);
                perch_outline_of_tile(&outline, tile, traits, builder->faults);
            }
        }
    }
}

// False if it should collide but cannot.
static bool outline_object(Builder *builder, const PerchObject *object, PerchTileOutline *outline,
                           PerchVec2 *size, PerchQuad *quad) {
    PerchTraits traits = perch_traits_read(traits_of(object->layer, (PerchWarner){0}),
                                           object->properties, builder->faults);
    outline->count = 0;
    if (object->tile) {
        if (object->tile->tileset->first_gid) {
            builder->used[perch_terrain_form_of(builder->terrain, object->tile)] = true;
        }
        perch_outline_of_tile(outline, object->tile, traits, (PerchWarner){0});
        *size = object->tile->size;
        *quad = perch_place_tile_object(builder->map, object, object->tile);
        return !outline->count || quad->across.x == 0 || quad->across.y == 0;
    }
    // A bare shape is a wall, as in the collision editor. One that is named may be a marker.
    bool bare = !object->name[0] && !object->class_name[0] && !object->properties.count;
    bool wanted = traits.on || collides(object->layer, false);
    *size = (PerchVec2){1, 1};
    *quad = (PerchQuad){{0}, {1, 0}, {0, 1}};
    return !(wanted || (bare && object->shape == PERCH_SHAPE_RECTANGLE)) ||
           perch_outline_add(outline, object, object->position, traits) || !wanted ||
           object->shape == PERCH_SHAPE_POINT || object->shape >= PERCH_SHAPE_TILE;
}

static void add_fixture(Builder *builder, const PerchObject *object, PerchPiece piece,
                        PerchVec2 origin) {
    const PerchLayer *layer = object->layer;
    piece.box = perch_aabb_moved(piece.box, perch_fixed((double)origin.x + layer->offset.x),
                                 perch_fixed((double)origin.y + layer->offset.y));
    piece.owner = PERCH_OWNER_OBJECT;
    piece.index = (int)(layer - builder->map->layers);
    piece.column = (int)(object - layer->objects);
    note_piece(builder->terrain, &piece);
    perch_bytes_append(&builder->fixtures, &piece, sizeof piece);
}

static bool add_polygon(Builder *builder, const PerchObject *object) {
    PerchTraits traits = perch_traits_read(traits_of(object->layer, (PerchWarner){0}),
                                           object->properties, (PerchWarner){0});
    PerchBytes pieces = {0};
    bool is_cut = perch_polygon_cut(object, perch_shape_surface(traits), &pieces);
    for (size_t i = 0; is_cut && i < pieces.size / sizeof(PerchOutlinePiece); i++) {
        PerchOutlinePiece piece = ((const PerchOutlinePiece *)(const void *)pieces.data)[i];
        add_fixture(builder, object,
                    perch_piece_place(piece, (PerchVec2){1, 1}, (PerchQuad){{0}, {1, 0}, {0, 1}}),
                    (PerchVec2){0});
    }
    perch_bytes_free(&pieces);
    builder->failed |= builder->fixtures.size > (size_t)256 << 20;
    return is_cut;
}

static void add_fixtures(Builder *builder, const PerchObject *object) {
    PerchTileOutline outline;
    PerchVec2 size;
    PerchQuad quad;
    if (outline_object(builder, object, &outline, &size, &quad)) {
        for (int i = 0; i < outline.count; i++) {
            add_fixture(builder, object, perch_piece_place(outline.pieces[i], size, quad),
                        object->position);
        }
    } else if (!object->point_count || !add_polygon(builder, object)) {
        perch_object_say(
            builder->faults, builder->map, object, "its collision shape is ignored: %s",
            object->point_count ? "it has no area, or over 1024 points, or is too intricate"
                                : perch_outline_objection(object));
    }
}

static void make_fixtures(Builder *builder, int (*kind_of)(const PerchObject *object)) {
    const PerchMap *map = builder->map;
    for (const PerchLayer *layer = map->layers; layer - map->layers < map->layer_count; layer++) {
        for (int i = 0; i < layer->object_count && collides(layer, true) && !builder->failed; i++) {
            if (!kind_of || !kind_of(&layer->objects[i])) {
                add_fixtures(builder, &layer->objects[i]);
            }
        }
    }
    int count = (int)(builder->fixtures.size / sizeof(PerchPiece));
    PerchPiece *pieces = take(builder, count, sizeof *pieces);
    PerchBounds *boxes = perch_allocate((size_t)count, sizeof *boxes);
    for (int i = 0; pieces && i < count; i++) {
        memcpy(&pieces[i], builder->fixtures.data + (size_t)i * sizeof *pieces, sizeof *pieces);
        PerchAabb box = pieces[i].box;
        boxes[i] = (PerchBounds){perch_fixed_float(box.left), perch_fixed_float(box.top),
                                 perch_fixed_float(box.right), perch_fixed_float(box.bottom)};
    }
    builder->terrain->fixtures = pieces;
    builder->failed = builder->failed || !perch_box_tree_build(&builder->terrain->fixture_boxes,
                                                               boxes, count, builder->arena);
    free(boxes);
}

static int shift_for(int size) {
    int shift = 0;
    while (1 << shift < size) {
        shift++;
    }
    return 1 << shift == size ? shift : -1;
}

// From the cells where that can be done, since far out a float misses their edges.
static PerchAabb edges_of(const PerchMap *map) {
    PerchFixed width = (PerchFixed)map->tile_width * PERCH_FIXED_ONE;
    PerchFixed height = (PerchFixed)map->tile_height * PERCH_FIXED_ONE;
    PerchRect area = map->area;
    return map->orientation == PERCH_ORTHOGONAL
               ? (PerchAabb){area.x * width, area.y * height, (area.x + area.width) * width,
                             (area.y + area.height) * height}
               : perch_aabb_of(map->bounds);
}

bool perch_terrain_build(PerchTerrain *terrain, const PerchMap *map,
                         int (*kind_of)(const PerchObject *object), PerchArena *arena,
                         PerchWarner faults) {
    Builder builder = {terrain, map, arena, faults};
    int *first_tile = take(&builder, map->tileset_count, sizeof *first_tile);
    *terrain = (PerchTerrain){map,
                              edges_of(map),
                              .first_tile = first_tile,
                              .first_gap = 1,
                              .column_shift = shift_for(map->tile_width),
                              .row_shift = shift_for(map->tile_height)};
    for (int i = 0; first_tile && i < map->tileset_count; i++) {
        first_tile[i] = builder.tile_count;
        builder.tile_count += map->tilesets[i].tile_count;
    }
    builder.used = take(&builder, builder.tile_count, sizeof(bool));
    if (builder.failed || map->orientation != PERCH_ORTHOGONAL) {
        return !builder.failed;
    }
    for (const PerchTile *tile;
         (tile = perch_map_tile(map, terrain->first_gap)) &&
         perch_terrain_form_of(terrain, tile) == (int)terrain->first_gap - 1;) {
        terrain->first_gap++;
    }
    make_grounds(&builder);
    make_fixtures(&builder, kind_of);
    report_tiles(&builder);
    perch_bytes_free(&builder.fixtures);
    return !builder.failed;
}
