// Entities and their components. A game's world lies inside its flat state, so it is replayed and
// rewound with the rest. physics.h moves it and sprites.h draws it.
//
// A handle outlives its entity safely: getters then give zeros or NULL, and setters do nothing.
#ifndef PERCH_WORLD_H
#define PERCH_WORLD_H

#include <perch/map.h>

#include <stddef.h>

typedef struct PerchWorld PerchWorld;

// A handle. 0 is no entity.
typedef uint64_t PerchEntity;

#define PERCH_MAX_NAME_LENGTH 19 // In bytes, for a name or tag that is set in code.

// What a game's worlds hold. Their size follows from this and from each level.
typedef struct PerchWorldPlan {
    // The game's own number for what an object of a map is, or 0 for scenery. Each object with a
    // kind becomes an entity, with its position, hit box, art and `health`.
    int (*kind_of)(const PerchObject *object);
    size_t data_size; // Of the game's own component, a flat struct that every entity has.
    int spawn_room;   // How many more entities there can be at once.
    int cell_room;    // How many cells can differ from the map at once.
    bool has_paths;   // Makes room for paths.h.
} PerchWorldPlan;

// Makes an entity with nothing but a position. 0 if there is no room, which the engine reports.
PerchEntity perch_entity_spawn(PerchWorld *world, int kind, PerchVec2 position);
// Takes an entity out of play. Its components can still be read until the tick ends.
void perch_entity_remove(PerchWorld *world, PerchEntity entity);
// Whether it is in play.
bool perch_entity_exists(const PerchWorld *world, PerchEntity entity);
// The entity in play after `entity`, or the first one after 0. 0 at the end.
PerchEntity perch_entity_next(const PerchWorld *world, PerchEntity entity);

// Loops over the entities in play. Removing and spawning inside the loop is safe.
#define PERCH_EACH_ENTITY(entity, world)                           \
    for (PerchEntity entity = perch_entity_next(world, 0); entity; \
         (entity) = perch_entity_next(world, entity))

// The number that it was spawned with.
int perch_entity_kind(const PerchWorld *world, PerchEntity entity);
// The game's own component, zeroed at first. The pointer is good until the callback returns.
void *perch_entity_data(const PerchWorld *world, PerchEntity entity);
// The object of the map that it came from, or NULL.
const PerchObject *perch_entity_object(const PerchWorld *world, PerchEntity entity);
// Its place among the objects that have a kind, from 0; or -1. For a game's tables about a level.
int perch_entity_origin(const PerchWorld *world, PerchEntity entity);

// Its name; that of its object unless it has been given one.
const char *perch_entity_name(const PerchWorld *world, PerchEntity entity);
// Its tag; its object's `tag` property unless it has been given one.
const char *perch_entity_tag(const PerchWorld *world, PerchEntity entity);
// Gives it a name.
void perch_entity_set_name(PerchWorld *world, PerchEntity entity, const char *name);
// Gives it a tag.
void perch_entity_set_tag(PerchWorld *world, PerchEntity entity, const char *tag);
// The first entity of that name, or 0.
PerchEntity perch_entity_named(const PerchWorld *world, const char *name);
// The next entity with that tag after `after`, which is 0 to begin. 0 at the end.
PerchEntity perch_entity_tagged(const PerchWorld *world, const char *tag, PerchEntity after);

// Where it is. For one from a map, that is the bottom centre of its hit box.
PerchVec2 perch_entity_position(const PerchWorld *world, PerchEntity entity);
// Puts it somewhere at once, meeting nothing on the way.
void perch_entity_set_position(PerchWorld *world, PerchEntity entity, PerchVec2 position);

// Health. An entity without the component has a `maximum` of 0, and nothing hurts it.

typedef struct PerchHealth {
    int current, maximum;
    int invincible_ticks; // How many are left, this one included.
} PerchHealth;

// Gives it full health, at least 1, and 1.5 seconds of invincibility after each hit.
void perch_health_attach(PerchWorld *world, PerchEntity entity, int maximum);
// Its health.
PerchHealth perch_health(const PerchWorld *world, PerchEntity entity);
// Lowers health, and makes a survivor invincible. False, with nothing done, for an amount of 0 or
// less and for an entity that is dead or invincible.
bool perch_health_damage(PerchWorld *world, PerchEntity entity, int amount);
// Raises health, up to the maximum. False for an amount of 0 or less and for the dead.
bool perch_health_heal(PerchWorld *world, PerchEntity entity, int amount);
// Sets health, within 0 and the maximum.
void perch_health_set(PerchWorld *world, PerchEntity entity, int health);
// Sets the maximum, to at least 1. Health comes down with it.
void perch_health_set_maximum(PerchWorld *world, PerchEntity entity, int maximum);
// Sets how long a hit makes it invincible.
void perch_health_set_recovery(PerchWorld *world, PerchEntity entity, float duration_ms);
// Makes it invincible for at least this long. 0 or less ends it.
void perch_health_protect(PerchWorld *world, PerchEntity entity, float duration_ms);

// The world as a whole.

// Its map.
const PerchMap *perch_world_map(const PerchWorld *world);
// How many of the map's objects have a kind.
int perch_world_origin_count(const PerchWorld *world);
// Puts everything back as the level began: the map's entities and cells, and the lasting changes.
void perch_world_reset(PerchWorld *world);
// A cell as it is now. 0 for a layer that is not one of its map's tile layers.
uint32_t perch_world_cell(const PerchWorld *world, const PerchLayer *layer, int column, int row);
// Changes a cell, for collision and for drawing. False outside the map, and when `cell_room` is
// used up, which the engine reports.
bool perch_world_set_cell(PerchWorld *world, const PerchLayer *layer, int column, int row,
                          uint32_t cell);

// Changes that last when a level is left and entered again, and in saves. The state needs an array
// for them, with one entry for each, and the carry lists it:
//     {PERCH_FIELD(State, changes), .holds_level_changes = true}
// The three that make one are false if it will not last: the array is full, which the engine
// reports, or the entity is not from the map.

typedef uint32_t PerchLevelChange[5]; // Its numbers are the engine's own.

// As perch_entity_remove, and it is not there when the level begins again.
bool perch_entity_remove_for_good(PerchWorld *world, PerchEntity entity);
// As perch_world_set_cell, and the cell is so when the level begins again.
bool perch_world_set_cell_for_good(PerchWorld *world, const PerchLayer *layer, int column, int row,
                                   uint32_t cell);
// Keeps a number with an entity, such as whether a chest is open.
bool perch_entity_remember(PerchWorld *world, PerchEntity entity, int value);
// That number, or 0.
int perch_entity_recall(const PerchWorld *world, PerchEntity entity);

// A world outside any game, for tools and tests. A game gets its own from perch_world.

// Makes a world with the map's entities in it, or NULL. The map must outlive it. The tick rate is
// kept within 1 and 1000; 0 means 60.
PerchWorld *perch_world_new(const PerchMap *map, PerchWorldPlan plan, float tick_rate,
                            PerchError *error);
// Begins its next tick, as the engine does before each `step`.
void perch_world_begin_tick(PerchWorld *world);
// Frees a world from perch_world_new. NULL is fine.
void perch_world_free(PerchWorld *world);

#endif
