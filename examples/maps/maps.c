// Maps: draw a Tiled map through a camera, and read its cells and objects. The arrows scroll and
// the mouse points. Give it a map of your own as its argument.
#include <perch/perch.h>

#include <stdio.h>

enum { LEFT, RIGHT, UP, DOWN };
static const PerchAction actions[] = {
    {"left", "left, a"}, {"right", "right, d"}, {"up", "up, w"}, {"down", "down, s"}};

// The state is the camera, kept so that the view stays on the map.
static void scroll(PerchContext *context, PerchVec2 by) {
    PerchVec2 *corner = &((PerchCamera *)perch_state(context))->position;
    PerchBox bounds = perch_world_map(perch_world(context))->bounds;
    PerchVec2 view = perch_view_size(context);
    corner->x = perch_max(perch_min(corner->x + by.x, bounds.x + bounds.width - view.x), bounds.x);
    corner->y = perch_max(perch_min(corner->y + by.y, bounds.y + bounds.height - view.y), bounds.y);
}

static void start(PerchContext *context) {
    scroll(context, (PerchVec2){-1e9f, 1e9f}); // To the bottom left.
}

static void step(PerchContext *context) {
    int across = perch_held(context, RIGHT) - perch_held(context, LEFT);
    int down = perch_held(context, DOWN) - perch_held(context, UP);
    scroll(context, (PerchVec2){4 * (float)across, 4 * (float)down});
}

typedef struct Found {
    const char *layer, *class_name;
    int tile; // Its id in its tileset, or -1.
    PerchBox box;
} Found;

// The nearest object or cell under the pointer. Layers are listed from the back to the front.
static Found find(PerchContext *context) {
    const PerchMap *map = perch_world_map(perch_world(context));
    const PerchCamera *camera = perch_state(context);
    PerchVec2 point = perch_camera_to_world(*camera, perch_pointer(context));
    PerchRect cell = perch_map_cell_at(map, point);
    Found found = {"", "", -1};
    for (const PerchLayer *layer = map->layers; layer < map->layers + map->layer_count; layer++) {
        const PerchTile *tile = perch_map_tile(map, perch_layer_cell(layer, cell.x, cell.y));
        if (tile) {
            found = (Found){layer->name, tile->class_name, tile->id,
                            perch_map_cell_box(map, cell.x, cell.y)};
        }
        for (int i = 0; i < layer->object_count; i++) {
            const PerchObject *object = &layer->objects[i];
            PerchBox box = perch_object_box(map, object);
            if (perch_box_contains(box, point)) {
                found = (Found){layer->name, object->class_name, -1, box};
            }
        }
    }
    return found;
}

static void draw(PerchContext *context) {
    const PerchMap *map = perch_world_map(perch_world(context));
    const PerchCamera *before = perch_previous_state(context);
    const PerchCamera *now = perch_state(context);
    PerchCanvas *canvas = perch_canvas(context);
    Found found = find(context);
    PerchVec2 corner = perch_vec2_lerp(before->position, now->position, perch_blend(context));
    perch_canvas_set_camera(canvas, (PerchCamera){corner});
    perch_draw_world(context);
    perch_draw_box_outline(canvas, found.box, 1, PERCH_RGB(0xffffff));

    char caption[160];
    const char *title = perch_property_text(map->properties, "title", perch_level_name(context));
    if (found.tile >= 0) {
        snprintf(caption, sizeof caption, "%s\n%s: tile %d", title, found.layer, found.tile);
    } else if (found.box.width > 0) {
        snprintf(caption, sizeof caption, "%s\n%s: %s", title, found.layer, found.class_name);
    } else {
        snprintf(caption, sizeof caption, "%s\nArrows scroll, the mouse points", title);
    }
    perch_canvas_set_camera(canvas, (PerchCamera){0});
    perch_draw_text(canvas, caption, (PerchVec2){6, 4},
                    &(PerchTextStyle){.outline = PERCH_RGB(0x2a1833)});
}

static void observe(PerchContext *context) {
    const PerchCamera *camera = perch_state(context);
    Found found = find(context);
    perch_observe_number(context, "x", camera->position.x);
    perch_observe_number(context, "y", camera->position.y);
    perch_observe_word(context, "layer", found.layer);
    perch_observe_word(context, "class", found.class_name);
    perch_observe_number(context, "tile", (float)found.tile);
}

PERCH_GAME(.name = "maps", .view_width = 384, .view_height = 216, .state_size = sizeof(PerchCamera),
           .start = start, .step = step, .draw = draw, .observe = observe,
           .maps = &perch_tiled_maps, .first_level = "levels/meadow.tmx",
           .actions = PERCH_TABLE(actions), .uses_pointer = true);
