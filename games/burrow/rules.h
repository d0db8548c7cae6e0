// The parts of Burrow's rules.
#ifndef BURROW_RULES_H
#define BURROW_RULES_H

#include "assets.h"
#include "level.h"
#include "tuning.h"

enum {
    ACTION_LEFT,
    ACTION_RIGHT,
    ACTION_UP,
    ACTION_DOWN,
    ACTION_JUMP,
    ACTION_DASH,
    ACTION_HURT,
    ACTION_RETRY,
    ACTION_RESTART,
};
enum { MACHINE_PLAYER, MACHINE_HOPPER };
enum { HOPPER_SIT, HOPPER_LEAP, HOPPER_STATE_COUNT };
enum { LAYER_THINGS = 1, LAYER_WEIGHTS = 2 };

static inline State *state_of(PerchContext *context) {
    return perch_state(context);
}

static inline PerchEntity hero_of(PerchContext *context) {
    return state_of(context)->player.entity;
}

static inline Thing *thing_of(PerchContext *context, PerchEntity entity) {
    return perch_entity_data(perch_world(context), entity);
}

static inline PerchBox box_of(PerchContext *context, PerchEntity entity) {
    return perch_entity_box(perch_world(context), entity);
}

static inline PerchBox box_grown(PerchBox box, float across, float up) {
    return (PerchBox){box.x - across, box.y - up, box.width + 2 * across, box.height + 2 * up};
}

// An entity with all that its rules keep asking for, so that a tick looks that up once.
typedef struct Actor {
    PerchContext *context;
    PerchWorld *world;
    PerchEntity entity;
    const Plan *plan;
    Thing *thing;
    const Level *level;
} Actor;

static inline Actor actor_of(PerchContext *context, PerchEntity entity) {
    return (Actor){context,
                   perch_world(context),
                   entity,
                   plan_of(context, entity),
                   thing_of(context, entity),
                   level_of(context)};
}

// rules.c
void rules_start(PerchContext *context);
void rules_step(PerchContext *context);
void rules_observe(PerchContext *context);
// Those for something that stays taken outlast a retry.
void rules_add_points(PerchContext *context, int points, bool are_kept);
void rules_end(PerchContext *context, Phase phase);
// Emits an event for the effects.
void rules_announce(PerchContext *context, const char *name, PerchEntity entity);
// Plays its sound for an event, or else `fallback`, if it is in view.
void rules_sound_in_view(PerchContext *context, PerchEntity entity, const char *event,
                         int fallback);
// Has everything stand still for a moment.
void rules_stop_for_hit(PerchContext *context);

// progress.c: what lasts through a retry, an exit and a save.

// Takes up the saved checkpoint if it is this level's, and else forgets all that was done here.
void progress_begin(PerchContext *context, bool from_checkpoint);
// At the start of a try: puts each fate and signal back as the checkpoint has it.
void progress_rewind(PerchContext *context);
// The origin + 1 of the checkpoint, or 0.
int progress_checkpoint(PerchContext *context);
void progress_mark(PerchContext *context, PerchEntity checkpoint, bool with_crates);
void progress_add_power(State *state, int origin);
// At an exit or a win.
void progress_finish(PerchContext *context);
bool progress_has_finished(const State *state, uint32_t level);
// A level's best results, or NULL.
const Result *progress_record(const State *state, uint32_t level);
// Has a sender's state, or a power's values, last across levels.
void progress_keep(PerchContext *context, const Plan *plan, bool is_done);
void progress_learn(State *state, const PerchOverride *overrides);

// wiring.c: reads `sends` and `needs`.
void wiring_prepare(PerchContext *context, Level *level);
// A signal's colour: the one in its name, or else one that goes by that.
PerchColor wiring_tint(const char *signal);

// signals.c
// Counts the senders afresh.
void signals_count(PerchContext *context);
bool signals_is_done(PerchContext *context, PerchEntity entity);
// Notes that something is taken, beaten or switched on, or no longer is.
void signals_send(PerchContext *context, PerchEntity entity, bool is_done);
// Whether its needs are met, and it is the working half of its period so many ticks from now.
bool signals_allow(PerchContext *context, const Plan *plan, int ticks_ahead);
// How far a plan is through a cycle of so many seconds, in ticks.
int signals_beat(PerchContext *context, const Plan *plan, float seconds);

// things.c: what all kinds share.

// Completes an entity that the engine has made of an object.
void thing_set_up(PerchContext *context, PerchEntity entity);
// The body that its tuning calls for now.
PerchBody thing_body(const Thing *thing, const Tuning *tuning);
// Plays a clip, or `idle` if it has none of that name.
void thing_play(PerchWorld *world, PerchEntity entity, const char *clip);
void thing_face(PerchWorld *world, PerchEntity entity, Thing *thing, int heading);

// things_act.c

// Whether it is there, and moves by its own rules.
bool thing_roams(PerchContext *context, PerchEntity entity);
// Decides whether it works and is there. A solid that would close on someone waits, unless
// `at_once`.
void thing_appear(PerchContext *context, PerchEntity entity, bool at_once);
// Removes a pickup or an enemy that the player has dealt with, until a retry from before that.
void thing_take(PerchContext *context, PerchEntity entity);
// For one that has fallen out of the world, or is crushed.
void thing_lose(PerchContext *context, PerchEntity entity);
// Once all stand where a try begins: has the plates send, and all come or go accordingly.
void things_settle(PerchContext *context);
// Sets the speeds of all but the player, before the world moves.
void things_act(PerchContext *context);

// surroundings.c

// What the ground under an entity is like.
typedef struct Ground {
    float friction; // Below 0 if it says nothing of that.
    float conveyor;
} Ground;

// As tuning_of.
const Tuning *actor_tuning(const Actor *actor);
Ground ground_under(PerchContext *context, PerchEntity entity);
// Has wind, water and conveyors move something that falls, before the world moves.
void surroundings_carry(const Actor *actor, const Tuning *tuning);

// camera.c
void camera_follow(PerchContext *context);
// The part of the level that is in view.
PerchBox camera_view(PerchContext *context);

// player.c
extern const PerchMachineState PLAYER_STATES[PLAYER_STATE_COUNT];
void player_start(PerchContext *context, PerchEntity entity);
// The one way in which the player takes damage. `other` is the box that dealt it.
void player_damage(PerchContext *context, int amount, const char *cause, PerchBox other);
// Takes all its health, even if it is invincible.
void player_kill(PerchContext *context, const char *cause, PerchBox other);
// Throws the player upward, as a stomp or a spring does.
void player_launch(PerchContext *context, float speed);
// Gives back its jumps in the air and its dash.
void player_refresh(PerchContext *context);
// Keeps a press of jump until it can take effect.
void player_buffer_jump(PerchContext *context);

// paths.c
void path_prepare(PerchContext *context, PerchEntity entity, Path *path);
// Sets the speed that follows its path, or that stays where it is.
void path_follow(const Actor *actor, bool moves);

// shots.c
void shots_prepare(PerchContext *context, Level *level, Plan *plan);
// Ticks until it fires; -1 if it has nothing to fire at.
int shots_countdown(PerchContext *context, PerchEntity entity);
PerchVec2 shots_direction(PerchContext *context, PerchEntity entity);
void shots_fire(PerchContext *context, PerchEntity entity);
// After the world has moved.
void shots_fly(PerchContext *context);

// touches.c: what the player has run into, after the world has moved.
void touches_resolve(PerchContext *context, bool was_airborne);

// kinds/
extern const PerchMachineState HOPPER_STATES[HOPPER_STATE_COUNT];
// Emits that it has been collected.
void pickup_announce(PerchContext *context, PerchEntity entity, int amount, int sound);
// Has its `text` shown, if it has one.
void sign_show(PerchContext *context, PerchEntity entity, Touch touch);
// Switches it on or off, as its mode says for whether something is on it.
void switch_work(PerchContext *context, PerchEntity entity, bool is_pressed);
void switch_prepare(PerchContext *context, PerchEntity entity, Plan *plan);
// At the start of a try: a plate is down under what stands on it, and a toggle is not touched
// afresh.
void switch_settle(PerchContext *context, PerchEntity entity);
// Whether it stands on something that a retry leaves where it is.
bool crate_is_parked(PerchContext *context, PerchEntity entity);
void exit_leave(PerchContext *context, PerchEntity entity);

// story.c
extern const PerchScene STORY_SCENE;

#endif
