#include "world/physics/tile_shapes.h"

#include "base/span.h"
#include "map/placement.h"

#include <math.h>

// How far a corner that was placed with the mouse may stray from where it was meant.
static const float SLACK = 1;

static bool read_height(char digit, float *height) {
    *height = digit == '1' ? 1 : digit == '2' ? 0.5f : 0;
    return digit >= '0' && digit <= '2';
}

static void read_slope(PerchTraits *traits, const PerchProperty *slope, PerchWarner faults) {
    PerchSpan text = perch_span_trim(perch_span_of(slope->text));
    float left;
    float right;
    if (text.length == 3 && text.start[1] == '_' && read_height(text.start[0], &left) &&
        read_height(text.start[2], &right) && left + right > 0) {
        *traits = (PerchTraits){traits->on | PERCH_SLOPE, traits->said | PERCH_SLOPE, left, right};
    } else if (perch_span_is(text, "none") || perch_span_is(text, "false")) {
        traits->on &= slope->is_default ? ~0u : ~(unsigned)PERCH_SLOPE;
    } else if (text.length) {
        perch_warner_say(faults, (PerchPlace){slope->file, slope->line},
                         "the slope \"%.*s\" is ignored; it must be 0_1, 1_0, 0_2, 2_1, 1_2 or 2_0",
                         PERCH_SHOW(text));
    }
}

PerchTraits perch_traits_read(PerchTraits outer, PerchProperties properties, PerchWarner faults) {
    static const struct {
        const char *name;
        unsigned surface;
    } SWITCHES[] = {{"solid", PERCH_SOLID},
                    {"one_way", PERCH_ONE_WAY},
                    {"unisolid", PERCH_ONE_WAY},
                    {"ladder", PERCH_LADDER},
                    {"hazard", PERCH_HAZARD}};
    PerchTraits own = {0};
    for (size_t i = 0; properties.count && i < sizeof SWITCHES / sizeof SWITCHES[0]; i++) {
        const PerchProperty *property = perch_property(properties, SWITCHES[i].name);
        bool on = perch_property_bool(properties, SWITCHES[i].name, false);
        // A class's default of false is only there to put the switch into Tiled's panel.
        own.said |= property && (on || !property->is_default) ? SWITCHES[i].surface : 0;
        own.on |= on ? SWITCHES[i].surface : 0;
    }
    outer.on = (outer.on & ~own.said) | own.on;
    outer.said |= own.said;
    const PerchProperty *slope = perch_property(properties, "slope");
    if (slope) {
        read_slope(&outer, slope, faults);
    }
    return outer;
}

// A shape with nothing said of it is solid. What is one-way or a ladder is not solid as well.
static unsigned surface_of(PerchTraits traits, bool is_shape, bool slanted) {
    unsigned surface = traits.on & ~(unsigned)PERCH_SLOPE;
    bool plain_shape = is_shape && !(traits.said & PERCH_SOLID) && (!surface || slanted);
    surface |= plain_shape || (traits.on & PERCH_SLOPE) ? PERCH_SOLID : 0;
    return surface & (PERCH_ONE_WAY | PERCH_LADDER) ? surface & ~(unsigned)PERCH_SOLID : surface;
}

unsigned perch_shape_surface(PerchTraits traits) {
    return surface_of(traits, true, false);
}

static void add_piece(PerchTileOutline *outline, PerchOutlinePiece piece) {
    if (piece.surface && piece.left < piece.right && piece.top < piece.bottom &&
        outline->count < PERCH_MOST_OUTLINE_PIECES) {
        outline->pieces[outline->count++] = piece;
    }
}

// A floor whose top runs from `left_top` to `right_top`: a triangle on a box.
static void add_floor(PerchTileOutline *outline, PerchBounds box, float left_top, float right_top,
                      unsigned surface) {
    float high = perch_min(left_top, right_top);
    float low = perch_max(left_top, right_top);
    add_piece(outline,
              (PerchOutlinePiece){box.left, high, box.right, low,
                                  (uint8_t)(surface ? surface | PERCH_SLOPE : 0),
                                  left_top > right_top ? PERCH_CUT_TOP_LEFT : PERCH_CUT_TOP_RIGHT});
    if (high == low || !(surface & PERCH_ONE_WAY)) { // Else it would be a second floor inside.
        add_piece(outline,
                  (PerchOutlinePiece){box.left, low, box.right, box.bottom, (uint8_t)surface});
    }
}

static void add_box(PerchTileOutline *outline, PerchBounds box, PerchTraits traits, bool is_shape) {
    bool slanted = traits.on & PERCH_SLOPE;
    add_floor(outline, box, slanted ? perch_lerp(box.bottom, box.top, traits.left_height) : box.top,
              slanted ? perch_lerp(box.bottom, box.top, traits.right_height) : box.top,
              surface_of(traits, is_shape, slanted));
}

// Whether an outline is a plain floor: every corner on its left or right edge, and a level bottom.
static bool measure_floor(const PerchVec2 *corners, int count, PerchBounds *box, float tops[2]) {
    *box = perch_bounds_at(corners[0]);
    for (int i = 1; i < count; i++) {
        *box = perch_bounds_join(*box, perch_bounds_at(corners[i]));
    }
    float bottoms[2] = {box->top, box->top};
    tops[0] = tops[1] = box->bottom;
    for (int i = 0; i < count; i++) {
        int side = corners[i].x > (box->left + box->right) / 2;
        if (fabsf(corners[i].x - (side ? box->right : box->left)) > SLACK) {
            return false;
        }
        tops[side] = perch_min(tops[side], corners[i].y);
        bottoms[side] = perch_max(bottoms[side], corners[i].y);
    }
    for (int side = 0; side < 2; side++) {
        tops[side] = box->bottom - bottoms[side] <= SLACK && tops[side] == bottoms[side]
                         ? box->bottom
                         : tops[side];
    }
    return box->bottom - perch_min(bottoms[0], bottoms[1]) <= SLACK;
}

bool perch_outline_add(PerchTileOutline *outline, const PerchObject *shape, PerchVec2 origin,
                       PerchTraits traits) {
    enum { MOST_CORNERS = 8 };
    static const PerchMap FLAT = {0};
    bool polygon = shape->shape == PERCH_SHAPE_POLYGON;
    int count = perch_outline_count(shape);
    if (polygon ? count < 3 || count > MOST_CORNERS
                : shape->shape != PERCH_SHAPE_RECTANGLE ||
                      shape->degrees != 90 * (float)perch_round(shape->degrees / 90)) {
        return false;
    }
    PerchVec2 corners[MOST_CORNERS] = {{0}};
    for (int i = 0; i < count; i++) {
        corners[i] = perch_vec2_subtract(perch_outline_point(&FLAT, shape, i), origin);
        if (polygon) { // To whole pixels, so that neighbouring slopes join.
            corners[i] =
                (PerchVec2){(float)perch_round(corners[i].x), (float)perch_round(corners[i].y)};
        }
    }
    PerchBounds box;
    float tops[2];
    if (!measure_floor(corners, count, &box, tops) || box.left >= box.right ||
        box.top >= box.bottom) {
        return false;
    }
    if (polygon) {
        add_floor(outline, box, tops[0], tops[1], surface_of(traits, true, tops[0] != tops[1]));
    } else {
        add_box(outline, box, traits, true);
    }
    return true;
}

const char *perch_outline_objection(const PerchObject *shape) {
    switch (shape->shape) {
    case PERCH_SHAPE_RECTANGLE:
    case PERCH_SHAPE_TILE:
        return shape->degrees != 0 ? "it is turned by other than quarter turns" : "it has no area";
    case PERCH_SHAPE_POLYGON: return "it is a polygon that is not a plain floor slope";
    case PERCH_SHAPE_ELLIPSE: return "it is an ellipse, and only rectangles and slopes collide";
    case PERCH_SHAPE_POLYLINE: return "it is a polyline, and only rectangles and slopes collide";
    default: return "only rectangles and slopes collide";
    }
}

void perch_outline_of_tile(PerchTileOutline *outline, const PerchTile *tile, PerchTraits traits,
                           PerchWarner faults) {
    bool shaped = false;
    outline->count = 0;
    for (int i = 0; i < tile->shape_count; i++) {
        const PerchObject *shape = &tile->shapes[i];
        bool room = outline->count + 2 <= PERCH_MOST_OUTLINE_PIECES;
        if (room && perch_outline_add(outline, shape, (PerchVec2){0},
                                      perch_traits_read(traits, shape->properties, faults))) {
            shaped = true;
        } else {
            perch_warner_say(faults, (PerchPlace){tile->tileset->file, shape->line},
                             "the collision shape at %d,%d in tile %d of \"%s\" is ignored: %s",
                             perch_round(shape->position.x), perch_round(shape->position.y),
                             tile->id, tile->tileset->name,
                             room ? perch_outline_objection(shape) : "the tile has too many");
        }
    }
    if (!shaped) {
        add_box(outline, (PerchBounds){0, 0, tile->size.x, tile->size.y}, traits, false);
    }
}
