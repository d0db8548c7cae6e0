// What is worked out once for a level, and never changes.
#ifndef BURROW_LEVEL_H
#define BURROW_LEVEL_H

#include "kinds.h"
#include "state.h"

// A way, in moves from where its follower starts.
typedef struct Path {
    const PerchObject *line;
    const PerchVec2 *points; // There and back, or once round, ending where they begin.
    const float *lengths;    // From each to the next.
    int count;
    float length;
    float start;         // How far along it the follower starts.
    PerchVec2 origin;    // The point there.
    PerchVec2 low, high; // The corners of a box around it all, measured from there.
} Path;

typedef struct Signal {
    const char *name;     // "" for one that is only an arrow to its sender.
    int senders, keepers; // Here: all, and those with `keep`.
    int most_needed;      // The most senders that anything here waits for; 0 if nothing does.
} Signal;

typedef enum Test { TEST_SIGNAL, TEST_ALL, TEST_FINISHED, TEST_CLEARED } Test;

typedef struct Need {
    Test test;
    bool is_negated;
    int signal, least;
    uint32_t level;
} Need;

typedef enum Mode { MODE_ONCE, MODE_TOGGLE, MODE_PLATE } Mode;
typedef enum Aim { AIM_NONE, AIM_AHEAD, AIM_PLAYER, AIM_LEFT, AIM_RIGHT, AIM_UP, AIM_DOWN } Aim;

// For each object that has a kind.
typedef struct Plan {
    const PerchObject *object;
    Kind kind;
    int *sends, send_count; // Signals.
    Need *needs;
    int need_count;
    float period, phase, seconds;
    Path path;
    Mode mode;
    Aim aim;
    int first_shot;
    int crate; // Its place among the level's crates.
    const PerchOverride *overrides;
    const char *exit;
    const char *story;
    uint32_t id;       // Among all the game's objects.
    uint32_t leads_to; // An exit's level.
    PerchColor tint;
    unsigned surface;
    bool keeps, hurts;
    bool latches;          // Once it is done, a checkpoint keeps that.
    bool opens_a_way;      // Something here needs it, or it is a power.
    bool waits_for_others; // It needs something of another level.
    bool wants_press, holds_camera, is_for_level;
} Plan;

// Origins, in their order.
typedef struct Roll {
    int *origins;
    int count;
} Roll;

typedef struct Level {
    Plan *plans;
    int count;
    Signal *signals;
    int signal_count;
    Roll busy, followers, plates, zones, timed_powers, crates;
    Roll watched; // By the bots: all that moves or changes, and the ways out.
    Roll keys;    // Crates, and what opens a way with health or a timer.
    int shot_room, gem_count;
    uint32_t id, layout; // The second changes with its objects.
    bool is_hub, has_surfaces, has_rooms, has_doors, has_dash, has_solid_hazards;
} Level;

void level_prepare(PerchContext *context);
void level_check(PerchContext *context);
// The same for any letter case, and for a map with or without its folder and extension.
uint32_t level_id(const char *name);

// foreign.c: proposes translations for a map of another game.
void foreign_check(PerchContext *context, const Level *level);

// draw_text.c: reports letters that the font lacks, and marks that name no key.
void text_check(PerchContext *context, const PerchObject *object, const char *text);

// properties.c: reports those that are misspelt, or do nothing where they stand.
void properties_check(PerchContext *context, const Level *level);
void properties_check_sheets(PerchContext *context); // Once the level has started.
// The index of a property's word in a list with commas; `fallback` if it is missing or, which is a
// fault, none of them.
int property_choice(PerchContext *context, const PerchObject *object, const char *name,
                    const char *choices, int fallback);
// A number of seconds, or 0.
float property_seconds(PerchContext *context, const PerchObject *object, const char *name);

static inline const Level *level_of(const PerchContext *context) {
    return perch_level_data(context);
}

static inline const Plan *plan_of(PerchContext *context, PerchEntity entity) {
    return &level_of(context)->plans[perch_entity_origin(perch_world(context), entity)];
}

static inline Memory *memories_of(PerchContext *context) {
    return perch_level_state(context);
}

static inline Tally *tallies_of(PerchContext *context) {
    return (void *)(memories_of(context) + level_of(context)->count);
}

static inline Shot *shots_of(PerchContext *context) {
    return (void *)(tallies_of(context) + level_of(context)->signal_count);
}

// The next of a roll that is in play, from `*place` on; or 0.
static inline PerchEntity roll_next(PerchContext *context, Roll roll, int *place) {
    while (*place < roll.count) {
        PerchEntity entity = memories_of(context)[roll.origins[(*place)++]].entity;
        if (perch_entity_exists(perch_world(context), entity)) {
            return entity;
        }
    }
    return 0;
}

#define EACH_IN_ROLL(entity, context, roll)                      \
    for (int entity##_place = 0; entity##_place <= (roll).count; \
         entity##_place = (roll).count + 1)                      \
        for (PerchEntity entity; ((entity) = roll_next(context, roll, &entity##_place));)

#endif
