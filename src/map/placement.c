#include "map/placement.h"

enum { CURVE_CORNERS = 48 };

// The x axis after a clockwise turn. Quarter turns are exact.
static PerchVec2 axis_at(float degrees) {
    int quarters = perch_round(degrees / 90);
    float radians = (degrees - (float)quarters * 90) * (PERCH_PI / 180);
    PerchVec2 axis = {perch_cos(radians), perch_sin(radians)};
    for (unsigned i = 0; i < ((unsigned)quarters & 3); i++) {
        axis = (PerchVec2){-axis.y, axis.x};
    }
    return axis;
}

static PerchVec2 turned(PerchVec2 vector, PerchVec2 axis) {
    return (PerchVec2){vector.x * axis.x - vector.y * axis.y,
                       vector.x * axis.y + vector.y * axis.x};
}

static PerchQuad turned_quad(PerchQuad quad, float degrees) {
    if (degrees == 0) {
        return quad;
    }
    PerchVec2 axis = axis_at(degrees);
    return (PerchQuad){turned(quad.corner, axis), turned(quad.across, axis),
                       turned(quad.down, axis)};
}

// The art of `shown` in `box`, with the cell's flips.
static PerchQuad fill_box(const PerchTile *shown, PerchBox box, uint32_t cell, bool hexagonal) {
    PerchVec2 size = {box.width, box.height};
    PerchVec2 centre = perch_box_center(box);
    if (shown) {
        PerchVec2 scale = {size.x / shown->size.x, size.y / shown->size.y};
        if (shown->tileset->keeps_aspect && scale.x != scale.y) {
            size = perch_vec2_scale(shown->size, perch_min(scale.x, scale.y));
        }
        // Dividing last keeps an offset that comes to half a pixel exactly there.
        centre.x += shown->tileset->offset.x * size.x / shown->size.x;
        centre.y += shown->tileset->offset.y * size.y / shown->size.y;
    }
    float sign_x = cell & PERCH_FLIP_X ? -1 : 1;
    float sign_y = cell & PERCH_FLIP_Y ? -1 : 1;
    PerchQuad quad = {{0}, {sign_x * size.x, 0}, {0, sign_y * size.y}};
    if (hexagonal) {
        int turns = !!(cell & PERCH_FLIP_DIAGONAL) + 2 * !!(cell & PERCH_TURN_120);
        quad = turned_quad(quad, 60 * (float)turns);
    } else if (cell & PERCH_FLIP_DIAGONAL) {
        // Its sides change places, and it keeps its bottom left corner.
        quad = (PerchQuad){{0}, {0, sign_y * size.x}, {sign_x * size.y, 0}};
        centre.x += (box.height - box.width) / 2;
        centre.y += (box.height - box.width) / 2;
    }
    quad.corner = centre;
    quad.corner = perch_quad_point(quad, -0.5f, -0.5f);
    return quad;
}

PerchQuad perch_place_cell(const PerchMap *map, const PerchTile *tile, const PerchTile *shown,
                           uint32_t cell) {
    PerchVec2 size = !tile || tile->tileset->grid_sized
                         ? (PerchVec2){(float)map->tile_width, (float)map->tile_height}
                         : tile->size;
    return fill_box(shown, (PerchBox){0, -size.y, size.x, size.y}, cell,
                    map->orientation == PERCH_HEXAGONAL);
}

PerchQuad perch_place_tile_object(const PerchMap *map, const PerchObject *object,
                                  const PerchTile *shown) {
    PerchVec2 anchor = object->tile ? object->tile->tileset->anchor : (PerchVec2){0, 1};
    PerchVec2 size = object->size;
    PerchBox box = {-size.x * anchor.x, -size.y * anchor.y, size.x, size.y};
    return turned_quad(fill_box(shown, box, object->cell, map->orientation == PERCH_HEXAGONAL),
                       object->degrees);
}

PerchQuad perch_place_turned(const PerchObject *object, PerchBox box) {
    return turned_quad((PerchQuad){{box.x, box.y}, {box.width, 0}, {0, box.height}},
                       object->degrees);
}

int perch_outline_count(const PerchObject *object) {
    switch (object->shape) {
    case PERCH_SHAPE_POINT: return 1;
    case PERCH_SHAPE_POLYGON:
    case PERCH_SHAPE_POLYLINE: return object->point_count;
    case PERCH_SHAPE_ELLIPSE:
    case PERCH_SHAPE_CAPSULE: return CURVE_CORNERS + 4;
    default: return 4;
    }
}

// A box with rounded corners, a quarter at a time. Each quarter has both of its ends.
static PerchVec2 curve_point(const PerchObject *object, int index) {
    int quarter = index / (CURVE_CORNERS / 4 + 1);
    PerchVec2 half = perch_vec2_scale(object->size, 0.5f);
    float least = perch_min(half.x, half.y);
    PerchVec2 radius = object->shape == PERCH_SHAPE_CAPSULE ? (PerchVec2){least, least} : half;
    PerchVec2 axis = axis_at((float)(index - quarter) * 360 / CURVE_CORNERS);
    PerchVec2 hub = {quarter == 0 || quarter == 3 ? object->size.x - radius.x : radius.x,
                     quarter < 2 ? object->size.y - radius.y : radius.y};
    return (PerchVec2){hub.x + axis.x * radius.x, hub.y + axis.y * radius.y};
}

PerchVec2 perch_outline_point(const PerchMap *map, const PerchObject *object, int index) {
    PerchVec2 arm = {index == 1 || index == 2 ? object->size.x : 0, index > 1 ? object->size.y : 0};
    if (object->point_count) {
        arm = object->points[index];
    } else if (object->shape == PERCH_SHAPE_ELLIPSE || object->shape == PERCH_SHAPE_CAPSULE) {
        arm = curve_point(object, index);
    }
    // A shape lies on the ground and is projected with it. Text stands upright.
    if (object->shape != PERCH_SHAPE_TEXT) {
        arm = perch_vec2_subtract(perch_map_project(map, arm),
                                  perch_map_project(map, (PerchVec2){0}));
    }
    return perch_vec2_add(perch_map_project(map, object->position),
                          object->degrees == 0 ? arm : turned(arm, axis_at(object->degrees)));
}

PerchBounds perch_quad_bounds(PerchQuad quad) {
    return perch_bounds_join(perch_bounds_join(perch_bounds_at(quad.corner),
                                               perch_bounds_at(perch_quad_point(quad, 1, 0))),
                             perch_bounds_join(perch_bounds_at(perch_quad_point(quad, 0, 1)),
                                               perch_bounds_at(perch_quad_point(quad, 1, 1))));
}

PerchBounds perch_object_bounds(const PerchMap *map, const PerchObject *object) {
    PerchVec2 position = perch_map_project(map, object->position);
    if (object->shape == PERCH_SHAPE_TILE) {
        PerchQuad quad = perch_place_tile_object(map, object, object->tile);
        quad.corner = perch_vec2_add(quad.corner, position);
        return perch_quad_bounds(quad);
    }
    int count = perch_outline_count(object);
    PerchBounds bounds = perch_bounds_at(count ? perch_outline_point(map, object, 0) : position);
    for (int i = 1; i < count; i++) {
        bounds = perch_bounds_join(bounds, perch_bounds_at(perch_outline_point(map, object, i)));
    }
    return bounds;
}

PerchBox perch_object_box(const PerchMap *map, const PerchObject *object) {
    PerchBox box = perch_bounds_box(perch_object_bounds(map, object));
    if (object->layer) {
        box.x += object->layer->offset.x;
        box.y += object->layer->offset.y;
    }
    return box;
}
