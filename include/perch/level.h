// Levels: a map, and the world that plays in it. A game has them once its descriptor names `maps`,
// `make_map` or a `world`. docs/worlds.md walks through it.
//
// `step` asks for another level with perch_emit_level, and the engine loads it between two ticks.
// The new state starts from nothing but the carry.
#ifndef PERCH_LEVEL_H
#define PERCH_LEVEL_H

#include <perch/context.h>
#include <perch/world.h>

// Whether two names are the same but for letter case and blanks around them, as for a `kind_of`.
bool perch_same_word(const char *typed, const char *word);

// A tunable value that an object's property overrides, by its index in `tunables`.
typedef struct PerchOverride {
    int tunable;
    float value;
    const struct PerchOverride *next;
} PerchOverride;

// Anywhere, once there is a level.

// The world. Only `start` and `step` may change it. In `start` it holds the map's entities.
PerchWorld *perch_world(PerchContext *context);
// The map's name without folder or extension, or the name that `make_map` is to make.
const char *perch_level_name(const PerchContext *context);
// What `prepare_level` gave to perch_level_set_data.
const void *perch_level_data(const PerchContext *context);
// The part of the state that `prepare_level` reserved. It is zeroed at the start.
void *perch_level_state(PerchContext *context);
// The tuning as it holds for one entity: a property of its object overrides the tunable value of
// the same name. The result is good until the next call.
const void *perch_entity_tuning(PerchContext *context, PerchEntity entity);
// The list of those, or NULL.
const PerchOverride *perch_entity_overrides(const PerchContext *context, PerchEntity entity);
// The tuning from perch_entity_tuning or from this call, with a list laid over it: that of the
// water in which an entity swims, say. The result is good until the next call of either.
const void *perch_tuning_with(PerchContext *context, const void *tuning,
                              const PerchOverride *overrides);
// For the `music` callback: what the map's `music` property names, else `fallback`. That is a file,
// or one of the game's music assets without folder or extension.
int perch_level_music(const PerchContext *context, int fallback);

// In `step`: emits the sound that the `sound` property of an entity's object has for an event, else
// the asset `fallback`, unless that is negative.
void perch_emit_entity_sound(PerchContext *context, PerchEntity entity, const char *event,
                             int fallback);
// In `draw` and menus: the font that the map's `font` property names, or NULL for the pixel font.
PerchFont *perch_level_font(const PerchContext *context);

// In `prepare_level`, which runs once for each level, on a world that is then thrown away.

// Zeroed memory that lasts as long as the level, and is constant once that has loaded. If it is
// NULL, return: the level will not load.
void *perch_level_allocate(PerchContext *context, size_t size);
// Sets what perch_level_data gives. It must not change after `prepare_level`.
void perch_level_set_data(PerchContext *context, const void *data);
// Adds so many bytes to the state, for what depends on the size of the level.
void perch_level_reserve_state(PerchContext *context, size_t size);
// Has a property of an entity's object override a tunable value of another name.
void perch_level_tune(PerchContext *context, PerchEntity entity, const char *property,
                      const char *tunable);
// Has the map's properties override the tunable values of their names, for the whole level.
void perch_level_tune_by_map(PerchContext *context);
// Gives an object the art of the Aseprite sheet whose JSON file a property names, if it has that.
// The tags are its clips, and a frame stands on the bottom centre of its hit box.
void perch_level_use_sheet(PerchContext *context, PerchEntity entity, const char *property);
// Has `check` propose a line for a project's game.ini, unless it has proposed one for that `key`.
void perch_level_propose(PerchContext *context, const char *key, const char *value);
// Notes that an object leads to another map, so that tools can follow: the one in its `property`,
// else the .tmj or .tmx beside this one that has its name. perch_emit_level takes that text, or
// the path that this returns. If there is no such map, that is a fault.
const char *perch_level_exit(PerchContext *context, const PerchObject *object,
                             const char *property);
// After its exits: says whether the level can itself be won. If not, and it has no exit, `check`
// counts a fault and `solve` says so; it can still be played. A game with no end never calls this.
void perch_level_set_win(PerchContext *context, bool has_win);
// Notes a name that this level gives to others by way of the carry, such as a key's.
void perch_level_give(PerchContext *context, const char *name);
// Notes that an object needs so many of one, of which the level has `at_hand` that it does not
// give. `check` counts a fault if the game's levels do not give the rest; and for what `is_locked`
// until then, if they give it only beyond exits that stay locked.
void perch_level_need(PerchContext *context, const PerchObject *object, const char *name, int count,
                      int at_hand, bool is_locked);
// Notes that the level takes the place `id` in a table of the carry, which has room for so many of
// `what`, a string constant. `check` counts a fault if its levels take more.
void perch_level_claim(PerchContext *context, const char *what, uint32_t id, int room);
// Says whether the level needs something from the carry, or adds an ability to it. If no level
// does, the bots take each by itself. Without this call, they go by the fields of the carry.
void perch_level_set_quest(PerchContext *context, bool has_quest);

// In `prepare_level`, and in `check_level`, which runs after it and a trial `start`. What these say
// reaches the designer from `check`, and whenever the level is played. `object` may be NULL.

// Reports something that is wrong, though the level can be played.
void perch_level_fault(PerchContext *context, const PerchObject *object, const char *format, ...)
    PERCH_PRINTF(3, 4);
// The same for something that troubles no player, and so stops no export.
void perch_level_flaw(PerchContext *context, const PerchObject *object, const char *format, ...)
    PERCH_PRINTF(3, 4);
// Warns of something that may be meant, but only in `check`.
void perch_level_doubt(PerchContext *context, const PerchObject *object, const char *format, ...)
    PERCH_PRINTF(3, 4);
// Reports something that keeps the level from being played.
void perch_level_refuse(PerchContext *context, const PerchObject *object, const char *format, ...)
    PERCH_PRINTF(3, 4);
// Reports objects whose class is no kind, and properties that are a slip away from a known one.
// Both lists have commas between. The engine adds its own properties and the tunable values.
void perch_level_check_spelling(PerchContext *context, const char *classes, const char *properties);
// Reports events in `sound` properties that are a slip away from one of these, which have commas
// between. An export leaves out the sounds of all other events.
void perch_level_check_sounds(PerchContext *context, const char *events);
// Reports the first character of some text that the level's font, or the pixel font, lacks.
void perch_level_check_text(PerchContext *context, const PerchObject *object, const char *text);

// There, and in `check_tuning`, which may read the world of the level in play.

// Warns of something that may be meant, and names the map's object unless that is NULL.
void perch_level_warn(PerchContext *context, const PerchObject *object, const char *format, ...)
    PERCH_PRINTF(3, 4);

// A map that is made in code. It has one tile layer, "main".
typedef struct PerchMapPlan {
    int width, height;           // In cells. With `text`, 0 means as many as that has.
    int tile_width, tile_height; // In pixels; 0 means 16.
    const uint32_t *cells;       // Row by row; gid 1 is the first tile. Or NULL.
    // Or the cells as lines of text. Each character of `legend` stands for the tile at its index,
    // and any other for an empty cell.
    const char *text, *legend;
    const PerchImage *sheet; // Cut into the tiles. It must outlive the map. NULL for placeholders.
    // Each tile's properties, such as "solid", "one_way, hazard" or "slope=0_1"; NULL for none.
    const char *const *tiles;
    int tile_count;
} PerchMapPlan;

// Makes a map, for `make_map` to return or for perch_world_new. NULL if it is too large.
PerchMap *perch_map_make(PerchMapPlan plan);

#endif
