// Maps as Tiled makes them: what is in one, and drawing it. tiled.h loads them.
//
// A map never changes once it is loaded, so `step` may read it and threads may share it. Only the
// engine fills in these structs, and no text in them is NULL. Positions are Tiled's screen pixels,
// except where a comment says otherwise.
#ifndef PERCH_MAP_H
#define PERCH_MAP_H

#include <perch/draw.h>
#include <perch/properties.h>
#include <perch/text.h>

// A cell holds a gid, which names a tile and is 0 for none, and these flags. The diagonal flip
// swaps x and y, and comes first. On hexagonal maps it is a turn of 60 degrees instead.
#define PERCH_FLIP_X UINT32_C(0x80000000)
#define PERCH_FLIP_Y UINT32_C(0x40000000)
#define PERCH_FLIP_DIAGONAL UINT32_C(0x20000000)
#define PERCH_TURN_120 UINT32_C(0x10000000)
#define PERCH_GID_MASK UINT32_C(0x0fffffff)

typedef struct PerchObject PerchObject;
typedef struct PerchTile PerchTile;
typedef struct PerchTileset PerchTileset;
typedef struct PerchLayer PerchLayer;

typedef struct PerchTileFrame {
    const PerchTile *tile;
    int duration_ms;
} PerchTileFrame;

struct PerchTile {
    const PerchTileset *tileset;
    const char *class_name;
    const PerchImage *image; // A placeholder if `image_missing`.
    PerchRect source;        // Its part of the image.
    PerchVec2 size;          // That of `source`, but for a placeholder.
    PerchProperties properties;
    const PerchTileFrame *frames; // Its animation.
    const PerchObject *shapes;    // From the collision editor, measured from its top left corner.
    int id;                       // Within its tileset.
    int frame_count, shape_count;
    bool image_missing;
};

struct PerchTileset {
    const char *name, *class_name;
    const char *file;   // The map's, if it is embedded.
    uint32_t first_gid; // 0 for one that only a template uses.
    PerchVec2 offset;   // Added to where its tiles are drawn.
    PerchVec2 anchor;   // The point that places a tile object, as shares of its size.
    bool grid_sized;    // On tile layers its tiles are scaled to the map's cells.
    bool keeps_aspect;  // Scaled tiles keep their shape.
    PerchProperties properties;
    const PerchTile *tiles; // By rising id, which may have gaps.
    int tile_count;
};

typedef enum PerchShape {
    PERCH_SHAPE_RECTANGLE,
    PERCH_SHAPE_ELLIPSE,
    PERCH_SHAPE_CAPSULE,
    PERCH_SHAPE_POINT,
    PERCH_SHAPE_POLYGON,
    PERCH_SHAPE_POLYLINE,
    PERCH_SHAPE_TILE,
    PERCH_SHAPE_TEXT,
} PerchShape;

// What a text object says, and how.
typedef struct PerchLabel {
    const char *text, *font_family;
    int pixel_size;
    PerchColor color;
    PerchAlign align;
    float vertical_share; // 0 at the top of its box, 0.5 in the middle, 1 at the bottom.
    bool wrap, bold, italic, underline, strikeout;
    // The engine's own: the finished lettering or NULL, and its place from the object's position.
    const PerchImage *image;
    PerchVec2 image_offset;
} PerchLabel;

struct PerchObject {
    int id;
    const char *name;
    const char *class_name; // Its own, else its template's, else its tile's.
    PerchShape shape;
    // As Tiled's property panel shows it: not projected, and without its layer's offset.
    PerchVec2 position, size;
    float degrees; // Clockwise, about `position`.
    float opacity;
    bool visible;
    const PerchTile *tile;   // NULL for other shapes, and for a gid that names no tile.
    uint32_t cell;           // A tile object's flags, and its gid if the map has its tileset.
    const PerchVec2 *points; // Of a polygon or polyline, measured from `position`.
    int point_count;
    const PerchLabel *label; // NULL for other shapes.
    PerchProperties properties;
    const PerchLayer *layer; // NULL for a tile's collision shape.
    int line;                // In its file, for messages.
};

typedef enum PerchLayerKind {
    PERCH_LAYER_TILES,
    PERCH_LAYER_OBJECTS,
    PERCH_LAYER_IMAGE,
    PERCH_LAYER_GROUP,
} PerchLayerKind;

struct PerchLayer {
    PerchLayerKind kind;
    int id;
    const char *name, *class_name;
    const PerchLayer *group; // The one that holds it, or NULL.
    int inner_count;         // For a group: how many of the layers that follow it lie inside.
    PerchProperties properties;
    int line;

    // These five already include what its groups pass down.
    bool visible;
    float opacity;
    PerchColor tint;
    PerchVec2 offset, parallax;

    PerchBlend blend; // Its own: as in Tiled, a group's has no effect.

    PerchRect area;             // A tile layer's cells outside this are empty.
    const PerchObject *objects; // In the file's order.
    int object_count;
    PerchColor color;        // Of its objects' outlines in Tiled.
    const PerchImage *image; // An image layer's; may be NULL.
    PerchVec2 image_size;
    bool repeat_x, repeat_y;
    const struct PerchLayerIndex *index; // The engine's own.
};

typedef enum PerchOrientation {
    PERCH_ORTHOGONAL,
    PERCH_ISOMETRIC,
    PERCH_STAGGERED,
    PERCH_HEXAGONAL,
    PERCH_OBLIQUE,
} PerchOrientation;

typedef struct PerchMap {
    const char *file, *class_name;
    PerchOrientation orientation;
    int width, height; // In cells. They do not bound an infinite map.
    int tile_width, tile_height;
    bool infinite;
    bool leftward, upward; // The order in which cells are drawn.
    bool stagger_x, stagger_even;
    int hex_side;
    PerchVec2 skew;
    PerchVec2 parallax_origin;
    PerchColor background; // All zeros if it has none.
    // The rectangle of its cells; for an infinite map, of the 16x16 blocks that hold any.
    PerchRect area;
    PerchBox bounds; // The same in pixels.
    PerchProperties properties;
    const PerchTileset *tilesets; // By rising first gid.
    int tileset_count;
    const PerchLayer *layers; // From the back to the front, each group before what it holds.
    int layer_count;
    struct PerchMapIndex *index; // The engine's own.
} PerchMap;

// Frees a map and all that it points to. NULL is fine.
void perch_map_free(PerchMap *map);

// The first layer of that name, inside groups too, or NULL.
const PerchLayer *perch_map_layer(const PerchMap *map, const char *name);
// The first object of that name, or NULL.
const PerchObject *perch_map_object(const PerchMap *map, const char *name);
// The object that an object property names, or NULL.
const PerchObject *perch_map_object_by_id(const PerchMap *map, int id);
// A cell of a tile layer: its gid and flags. 0 outside the layer.
uint32_t perch_layer_cell(const PerchLayer *layer, int column, int row);
// The tile that a cell names, whatever its flags, or NULL.
const PerchTile *perch_map_tile(const PerchMap *map, uint32_t cell);
// The tile with that id, or NULL.
const PerchTile *perch_tileset_tile(const PerchTileset *tileset, int id);
// What an animated tile shows after `time_ms`; any other tile is itself.
const PerchTile *perch_tile_at_time(const PerchTile *tile, int64_t time_ms);

// The box around a cell, before its layer's offset.
PerchBox perch_map_cell_box(const PerchMap *map, int column, int row);
// The cell under a point, whatever the orientation, as a rectangle of one cell.
PerchRect perch_map_cell_at(const PerchMap *map, PerchVec2 point);
// Where a point in objects' coordinates appears. Only isometric and oblique maps move it.
PerchVec2 perch_map_project(const PerchMap *map, PerchVec2 point);
// The upright box around an object as it appears: aligned, turned, projected, and moved by its
// layer's offset.
PerchBox perch_object_box(const PerchMap *map, const PerchObject *object);

// How to draw a map. The zero look is how a game shows it.
typedef struct PerchMapLook {
    int64_t time_ms; // For animated tiles.
    bool no_parallax;
    bool no_objects;
    bool outlines; // Also draws rectangles, polygons and the other shapes, as Tiled does.
} PerchMapLook;

// Draws the visible layers through the canvas's camera, but not the background colour. The cost
// follows what is in view. `look` may be NULL.
void perch_draw_map(PerchCanvas *canvas, const PerchMap *map, const PerchMapLook *look);
// Draws one layer, or a group with all that it holds, unless it is hidden.
void perch_draw_layer(PerchCanvas *canvas, const PerchMap *map, const PerchLayer *layer,
                      const PerchMapLook *look);

#endif
