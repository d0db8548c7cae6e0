// Drawing a level: its layers as they are now, with the entities sorted in among them.
#include "base/sort.h"
#include "kit/covers.h"
#include "kit/draw_entity.h"
#include "kit/draw_ghost.h"

#include <perch/level.h>

#include <math.h>

// An entity's key sorts by layer, depth, height on the screen and index.
enum { INDEX_BITS = 20, Y_BITS = 16, DEPTH_BITS = 12, LAYER_BITS = 16 };

typedef struct Pass {
    PerchContext *context;
    void (*draw)(PerchContext *context, PerchEntity entity);
    const uint64_t *next, *end;
    float top; // Of the view.
    const PerchPainter *painter;
    PerchCovers covers;
} Pass;

static uint64_t part(int value, int bits) {
    return (uint64_t)perch_int_min(perch_int_max(value, 0), (1 << bits) - 1);
}

static uint64_t key_of(const Pass *pass, int map_layer, int depth, float y) {
    uint64_t key = part(map_layer > 0 ? map_layer : INT32_MAX, LAYER_BITS);
    key = key << DEPTH_BITS | part(perch_floor((float)depth) + (1 << (DEPTH_BITS - 1)), DEPTH_BITS);
    return (key << Y_BITS | part(perch_round(y - pass->top) + (1 << (Y_BITS - 1)), Y_BITS))
           << INDEX_BITS;
}

static void draw_entities_before(Pass *pass, uint64_t key) {
    for (; pass->next < pass->end && *pass->next < key; pass->next++) {
        int index = (int)(*pass->next & ((1 << INDEX_BITS) - 1));
        PerchWorld *world = &pass->context->world;
        PerchSprite none = {.hidden = true};
        const PerchFrameGhost *ghost = pass->context->frame.ghost;
        if (ghost && ghost->own_hero == perch_handle_of(world, index)) {
            PerchWorld *other = &ghost->run->world;
            other->stand_in = &none;
            perch_draw_ghost_with(pass->context, pass->draw);
            other->stand_in = NULL;
        }
        world->stand_in = &none;
        pass->draw(pass->context, perch_handle_of(world, index));
        world->stand_in = NULL;
    }
}

static void draw_sprite(PerchContext *context, PerchEntity entity) {
    perch_draw_entity(context, entity, NULL);
}

// Sorts the entities that may be in view into the world's spare room. How far a game draws from one
// that has no sprite is not known.
static void line_up(Pass *pass, PerchBox view) {
    PerchContext *context = pass->context;
    const PerchWorld *world = &context->world;
    unsigned needed =
        pass->draw == draw_sprite ? PERCH_IS_IN_PLAY | PERCH_HAS_SPRITE : PERCH_IS_IN_PLAY;
    size_t count = 0;
    for (int i = 0; i < world->head->end; i++) {
        if (!perch_mover_is(&world->movers[i], needed)) {
            continue;
        }
        const PerchEntityData *details = &world->details[i];
        PerchVec2 at =
            perch_entity_shown_at(world, perch_handle_of(world, i), perch_blend(context));
        if (!perch_mover_is(&world->movers[i], PERCH_HAS_SPRITE) ||
            perch_sprite_may_be_seen(context, details, at, view)) {
            world->keys[count++] =
                key_of(pass, details->sprite.map_layer, details->sprite.depth, at.y) | (uint64_t)i;
        }
    }
    perch_sort_keys(world->keys, count);
    pass->next = world->keys;
    pass->end = world->keys + count;
}

static void draw_scenery(void *user, int index) {
    Pass *pass = user;
    const PerchLayer *layer = pass->painter->layer;
    const PerchObject *object = layer->index->drawn[index];
    if (perch_world_def_origin_of(&pass->context->level->def, object) < 0) {
        float y = layer->index->file_order ? -INFINITY : object->position.y + layer->offset.y;
        draw_entities_before(pass,
                             key_of(pass, (int)(layer - pass->painter->map->layers) + 1, 0, y));
        perch_paint_object(pass->painter, object);
    }
}

static uint32_t cell_at(const void *world, const PerchLayer *layer, int column, int row) {
    return perch_world_cell(world, layer, column, row);
}

static PerchPainter painter_for(const Pass *pass, const PerchLayer *layer) {
    const PerchWorld *world = &pass->context->world;
    const PerchMap *map = perch_world_map(world);
    PerchMapLook look = {(int64_t)(world->head->tick * 1000.0 / world->tick_rate)};
    PerchPainter painter = perch_painter_start(perch_canvas(pass->context), map, layer, &look);
    if (world->head->changed_layers >> (layer - map->layers) % 64 & 1) {
        painter.changed_rows = world->head->changed_rows;
        painter.cell_at = cell_at;
        painter.user = world;
    }
    return painter;
}

// How many layers are drawn before the game has a turn. What it does then, such as reading the
// canvas or moving the camera, must not meet a part that was left for a later layer to hide.
static int layers_before_game(const Pass *pass, const PerchMap *map) {
    bool has_turn = pass->draw != draw_sprite && pass->next < pass->end;
    return has_turn ? perch_int_min((int)(*pass->next >> (64 - LAYER_BITS)), map->layer_count)
                    : map->layer_count;
}

// Of tile layers it takes the last that collides, since that is mostly what hides the most.
static void find_covers(Pass *pass) {
    const PerchTerrain *terrain = &pass->context->world.def->terrain;
    int count = layers_before_game(pass, terrain->map);
    for (int i = 0; i < count; i++) {
        if (terrain->map->layers[i].image) {
            PerchPainter painter = painter_for(pass, &terrain->map->layers[i]);
            perch_covers_add_image(&pass->covers, &painter);
        }
    }
    for (int i = terrain->ground_count - 1; i >= 0; i--) {
        if (terrain->grounds[i].layer_index < count) {
            PerchPainter painter = painter_for(pass, terrain->grounds[i].layer);
            perch_covers_add_ground(&pass->covers, &painter);
            break;
        }
    }
}

static void draw_background(const Pass *pass, PerchCanvas *canvas, PerchColor color) {
    PerchEdges parts[PERCH_MOST_OPENINGS];
    int count = perch_covers_show(&pass->covers, -1, canvas->clip, parts);
    PerchPixel owed = perch_canvas_is_unclipped(canvas) ? canvas->owed : 0;
    canvas->owed ^= owed;
    for (int i = 0; i < count; i++) {
        perch_canvas_paint(canvas, parts[i], owed);
        if (color.alpha < 255) { // The frame began as an opaque one.
            perch_canvas_paint(canvas, parts[i], perch_pixel_of(color));
        }
    }
}

static void draw_backdrop(const Pass *pass, const PerchPainter *painter) {
    PerchCanvas *canvas = painter->canvas;
    PerchEdges clip = canvas->clip;
    PerchEdges parts[PERCH_MOST_OPENINGS];
    int count =
        perch_covers_show(&pass->covers, (int)(painter->layer - painter->map->layers), clip, parts);
    for (int i = 0; i < count; i++) {
        canvas->clip = parts[i];
        perch_paint_image(painter);
    }
    canvas->clip = clip;
}

static void draw_layer(Pass *pass, const PerchLayer *layer) {
    PerchPainter painter = painter_for(pass, layer);
    if (layer->kind == PERCH_LAYER_OBJECTS) {
        PerchBounds view = {(float)painter.low.x, (float)painter.low.y, (float)painter.high.x,
                            (float)painter.high.y};
        pass->painter = &painter;
        perch_box_tree_visit(&layer->index->drawn_boxes, view, draw_scenery, pass);
        pass->painter = NULL;
    } else if (layer->kind == PERCH_LAYER_TILES) {
        perch_paint_cells(&painter);
    } else if (layer->image) {
        draw_backdrop(pass, &painter);
    }
}

void perch_draw_world_with(PerchContext *context,
                           void (*draw)(PerchContext *context, PerchEntity entity)) {
    const PerchWorld *world = perch_world(context);
    const PerchMap *map = perch_world_map(world);
    PerchCanvas *canvas = perch_canvas(context);
    Pass pass = {context, draw, .top = perch_canvas_visible(canvas).y, .covers.ground = -1};
    canvas->scene_camera = canvas->camera;
    canvas->has_drawn_world = true;
    line_up(&pass, perch_canvas_visible(canvas));
    if (!canvas->draws_hidden && !perch_edges_empty(canvas->clip)) {
        find_covers(&pass);
    }
    draw_background(&pass, canvas, map->background);
    for (int i = 0; i < map->layer_count; i++) {
        if (map->layers[i].visible) {
            draw_layer(&pass, &map->layers[i]);
        }
        draw_entities_before(&pass, key_of(&pass, i + 2, INT32_MIN, -INFINITY));
    }
    draw_entities_before(&pass, UINT64_MAX);
}

void perch_draw_world(PerchContext *context) {
    perch_draw_world_with(context, draw_sprite);
}
