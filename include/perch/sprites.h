// How entities look: sprites, animation, and drawing a whole world.
#ifndef PERCH_SPRITES_H
#define PERCH_SPRITES_H

#include <perch/context.h>
#include <perch/world.h>

// An animation: frames side by side in one row of a sheet. An asset lists its clips (see game.h) or
// has them from Aseprite, and an object from Tiled has them in its `animation` property.
typedef struct PerchClip {
    const char *name;
    int row; // With -1, `columns` count along all the rows.
    int count;
    float duration_ms;         // Of each frame; 0 means 100.
    bool once;                 // It stays on its last frame.
    const int *columns;        // `count` of them; NULL for 0, 1, 2 and so on.
    const float *durations_ms; // Likewise, in place of `duration_ms`; or NULL.
} PerchClip;

// For a sprite's `asset`: the tile of the entity's object, or its sheet.
#define PERCH_OWN_ART (-1)

typedef struct PerchSprite {
    int asset;
    int frame; // Shown while no clip plays, counted along the rows.
    // Measured from the entity's position. Without a size it is one frame, centred there.
    PerchBox box;
    // `flip_x` mirrors the box too, about the entity's position, and it turns about that point.
    PerchStyle style;
    bool hidden;
    int map_layer; // It is drawn with this layer of the map, counted from 1. 0 is over them all.
    int depth;     // Among those, higher is nearer. At one depth, lower on the screen is nearer.
} PerchSprite;

// Sets the sprite. Its clip plays on if the asset is the same.
void perch_sprite_set(PerchWorld *world, PerchEntity entity, PerchSprite sprite);
// The sprite, to read or change. Without one it is NULL, or in perch_draw_world_with a hidden one.
PerchSprite *perch_sprite(const PerchWorld *world, PerchEntity entity);

// Plays the clip of that name, unless it is playing already. False, with no change, if the sprite
// has none. With no clip, a tile plays its own animation from Tiled.
bool perch_clip_play(PerchWorld *world, PerchEntity entity, const char *name);
// Starts the present clip over.
void perch_clip_rewind(PerchWorld *world, PerchEntity entity);
// Keeps the present frame for this tick.
void perch_clip_hold(PerchWorld *world, PerchEntity entity);
// The present clip's name, or "".
const char *perch_clip_name(const PerchWorld *world, PerchEntity entity);
// Whether the present clip has been through all of its frames, or there is none.
bool perch_clip_is_over(const PerchWorld *world, PerchEntity entity);

// The whole pixel at which an entity is drawn, `blend` of the way through this tick's move. A rider
// is rounded together with its carrier, so that it does not tremble on it.
PerchVec2 perch_entity_shown_at(const PerchWorld *world, PerchEntity entity, float blend);

// In `draw`: the level's background colour if that is translucent, its layers as they are now, and
// its entities among them, through the canvas's camera.
void perch_draw_world(PerchContext *context);
// The same, with a function that is called for each entity, with or without a sprite. It can draw
// more, or less, around its own call of perch_draw_entity.
void perch_draw_world_with(PerchContext *context,
                           void (*draw)(PerchContext *context, PerchEntity entity));
// In `draw`: one entity's sprite, or `sprite` in its place unless that is NULL.
void perch_draw_entity(PerchContext *context, PerchEntity entity, const PerchSprite *sprite);
// In `draw`, with no entity: the frame of an image that one of its clips shows after so long.
PerchRect perch_clip_frame(const PerchContext *context, int asset, const char *name, float time_ms);

#endif
