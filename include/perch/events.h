// Events: how `step` tells the world what happened. The engine plays the sounds and writes the
// saves, `animate` makes effects of them, and `--log events` prints them.
#ifndef PERCH_EVENTS_H
#define PERCH_EVENTS_H

#include <perch/context.h>
#include <perch/sound.h>
#include <perch/world.h>

// The most events in one tick. More are dropped with a warning, but one each of WON, LOST, SAVE and
// LEVEL always gets through.
#define PERCH_MAX_EVENTS 256

typedef enum PerchEventType {
    PERCH_EVENT_CUSTOM,        // `name` means whatever the game likes.
    PERCH_EVENT_SOUND,         // Plays `asset`.
    PERCH_EVENT_HURT,          // `box` met `other`; `name` is the cause and `amount` the damage.
    PERCH_EVENT_COLLECTED,     // `name` was gained at `box`, and is worth `amount`.
    PERCH_EVENT_STATE_CHANGED, // `name` is the new state.
    PERCH_EVENT_WON,
    PERCH_EVENT_LOST,
    PERCH_EVENT_SAVE,  // Keeps the carry as it is at the end of this tick, and which level this is.
    PERCH_EVENT_LEVEL, // The next tick is in the level `name`.
    PERCH_EVENT_RUMBLE, // Shakes the pad of `player`, as hard as `amount`, for `duration_ms`.
    PERCH_EVENT_SCENE,  // Opens `scene` for someone who plays in a window. The run is the same.
    PERCH_EVENT_ROUND,  // See perch_emit_round.
} PerchEventType;

typedef struct PerchEvent {
    PerchEventType type;
    const char *name; // A string constant or text of the level, or NULL.
    int asset;
    float amount;
    PerchBox box, other;
    PerchEntity entity; // To whom it happened, or 0.
    PerchSoundStyle sound;
    int player;
    float duration_ms;
    const struct PerchScene *scene;
    uint64_t seed;
} PerchEvent;

// Emits an event, from `start` or `step`.
void perch_emit(PerchContext *context, PerchEvent event);
// Emits the event that saves the carry. It reaches the disk within a second, and at once if the
// game is won, lost, paused or closed, or a level has been loaded.
void perch_emit_save(PerchContext *context);
// Emits the event that changes level. `name` is one from perch_level_exit, a map's path from this
// one or among the assets, or a name for `make_map`.
void perch_emit_level(PerchContext *context, const char *name);
// For a game that begins anew within a run: says that from the next tick on, all goes as it would
// in a fresh run of `seed`. Ghosts and links then take each round by itself, as they do each level.
void perch_emit_round(PerchContext *context, uint64_t seed);

// How many events this tick has had. It is `animate` that usually asks.
int perch_event_count(const PerchContext *context);
// One of this tick's events, in the order in which they were emitted.
const PerchEvent *perch_event(const PerchContext *context, int index);

#endif
