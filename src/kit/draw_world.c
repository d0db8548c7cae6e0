// Drawing a level: its layers as they are now, with the entities sorted in among them.
#include "base/sort.h"
#include "kit/draw_entity.h"
#include "kit/draw_ghost.h"
#include "map/painter.h"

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

static void draw_changed_cells(const PerchWorld *world, const PerchPainter *painter) {
    const PerchMap *map = painter->map;
    PerchBounds reach = map->index->reach;
    PerchRect area = perch_rect_join(map->area, painter->layer->area);
    PerchEdges view = perch_edges_meet(
        perch_grid_cells_between(
            map, (PerchPoint){painter->low.x - reach.right, painter->low.y - reach.bottom},
            (PerchPoint){painter->high.x - reach.left, painter->high.y - reach.top}),
        (PerchEdges){area.x, area.y, area.x + area.width, area.y + area.height});
    for (int y = view.top; y < view.bottom; y++) {
        for (int x = view.left; x < view.right; x++) {
            int column = map->leftward ? view.right - 1 - (x - view.left) : x;
            int row = map->upward ? view.bottom - 1 - (y - view.top) : y;
            perch_paint_cell(painter, column, row,
                             perch_world_cell(world, painter->layer, column, row));
        }
    }
}

static void draw_layer(Pass *pass, const PerchLayer *layer, const PerchMapLook *look) {
    const PerchWorld *world = &pass->context->world;
    const PerchMap *map = perch_world_map(world);
    PerchPainter painter = perch_painter_start(perch_canvas(pass->context), map, layer, look);
    if (layer->kind == PERCH_LAYER_OBJECTS) {
        PerchBounds view = {(float)painter.low.x, (float)painter.low.y, (float)painter.high.x,
                            (float)painter.high.y};
        pass->painter = &painter;
        perch_box_tree_visit(&layer->index->drawn_boxes, view, draw_scenery, pass);
        pass->painter = NULL;
    } else if (layer->kind == PERCH_LAYER_TILES && world->head->edit_count) {
        draw_changed_cells(world, &painter);
    } else if (layer->kind != PERCH_LAYER_GROUP) {
        perch_draw_layer(painter.canvas, map, layer, look);
    }
}

void perch_draw_world_with(PerchContext *context,
                           void (*draw)(PerchContext *context, PerchEntity entity)) {
    const PerchWorld *world = perch_world(context);
    const PerchMap *map = perch_world_map(world);
    PerchCanvas *canvas = perch_canvas(context);
    PerchMapLook look = {(int64_t)(world->head->tick * 1000.0 / world->tick_rate)};
    Pass pass = {context, draw, .top = perch_canvas_visible(canvas).y};
    canvas->scene_camera = canvas->camera;
    canvas->has_drawn_world = true;
    if (map->background.alpha < 255) { // The frame began as an opaque one.
        perch_canvas_paint(canvas, canvas->clip, perch_pixel_of(map->background));
    }
    line_up(&pass, perch_canvas_visible(canvas));
    for (int i = 0; i < map->layer_count; i++) {
        if (map->layers[i].visible) {
            draw_layer(&pass, &map->layers[i], &look);
        }
        draw_entities_before(&pass, key_of(&pass, i + 2, INT32_MIN, -INFINITY));
    }
    draw_entities_before(&pass, UINT64_MAX);
}

void perch_draw_world(PerchContext *context) {
    perch_draw_world_with(context, draw_sprite);
}
