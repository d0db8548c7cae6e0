// The range and meaning of each member of Tuning. The values here are the classic feel, in which
// the added ones do nothing; tunings/default.tuning has today's.
#include "tuning.h"

#define FIELD(name, start, least, most, nudge, words)                                            \
    PERCH_FIELD(Tuning, name), .value = (start), .min = (least), .max = (most), .step = (nudge), \
                               .help = (words)

// Name, value, least, most, step, help. A length or a speed goes with the scale.
#define VALUE(...) \
    { FIELD(__VA_ARGS__) }
#define LENGTH(...) \
    { FIELD(__VA_ARGS__), .scales = true }
#define ADDED_VALUE(...) \
    { FIELD(__VA_ARGS__), .is_added = true }
#define ADDED_LENGTH(...) \
    { FIELD(__VA_ARGS__), .is_added = true, .scales = true }

const PerchField TUNABLES[] = {
    LENGTH(gravity, USUAL_GRAVITY, 0, 100000, 20, "Pull downward, in pixels per second squared"),
    LENGTH(speed_limit, 500, 1, 100000, 10,
           "The most speed on each axis, in jumps and falls alike"),
    LENGTH(run_acceleration, 250, 0, 1000000, 10, "Speed gained per second of holding a direction"),
    LENGTH(run_speed, 180, 0, 100000, 5, "The most speed from running"),
    VALUE(friction, 0.85f, 0, 1, 0.01f, "The share of speed kept each tick with no direction held"),
    LENGTH(stop_speed, 1, 0, 1000, 1, "Under friction, a speed below this becomes 0"),
    LENGTH(climb_speed, 100, 0, 10000, 5, "Speed on ladders"),
    LENGTH(jump_speed, 350, 0, 100000, 5, "Upward speed at the start of a jump"),
    VALUE(jump_cut, 0.5f, 0, 1, 0.05f, "The share of upward speed kept on releasing jump"),
    VALUE(coyote_time, 0.1f, 0, 10, 0.02f, "How long after leaving a ledge a jump still works"),
    VALUE(jump_buffer, 0.1f, 0, 10, 0.02f, "How long before landing a press still counts"),
    LENGTH(corner_correction, 4, 0, 64, 1, "How far a jump slips round a corner overhead"),
    LENGTH(step_height, 1, 0, 64, 1, "How high a bump can be walked over"),
    LENGTH(stomp_bounce, 300, 0, 100000, 10, "Upward speed after a stomp"),
    LENGTH(stomp_grace, 4, 0, 64, 1, "How far below an enemy's top feet still count as above it"),
    VALUE(stun_time, 0.4f, 0, 60, 0.05f, "How long a hurt player takes no input, at most"),
    VALUE(invincible_time, 1.5f, 0, 600, 0.1f, "How long nothing hurts again after a hit"),
    LENGTH(knockback_speed, 100, 0, 10000, 10, "Backward speed from a hit"),
    LENGTH(knockback_lift, 150, 0, 10000, 10, "Upward speed from a hit"),
    LENGTH(death_lift, 200, 0, 10000, 10, "Upward speed from the last hit"),
    LENGTH(lost_depth, 100, 0, 10000, 10, "How far below the map a try is lost"),
    LENGTH(player_width, 12, 1, 256, 1, "The hit box of a player that is a point object"),
    LENGTH(player_height, 20, 1, 256, 1, "The hit box of a player that is a point object"),
    VALUE(player_health, 3, 1, 1000, 1, "Hearts, unless the player has a health property"),
    VALUE(enemy_health, 1, 1, 1000, 1,
          "Stomps that an enemy takes, unless it has a health property"),
    VALUE(stomp_damage, 1, 0, 1000, 1, "Health that a stomp takes from an enemy"),
    VALUE(contact_damage, 1, 0, 1000, 1, "Health that an enemy or a hazard takes"),
    VALUE(fruit_healing, 1, 0, 1000, 1, "Health that a fruit gives"),
    VALUE(stomp_points, 10, 0, 100000, 1, "Score for a stomp"),
    VALUE(gem_points, 5, 0, 100000, 1, "Score for a gem"),
    LENGTH(walker_speed, 50, 0, 10000, 5, "A walker's speed property, if it has none"),
    LENGTH(walker_range, 200, 0, 1000000, 10, "How far to the left a walker goes"),
    LENGTH(flyer_speed, 50, 0, 10000, 5, "A flyer's speed property, if it has none"),
    LENGTH(flyer_range, 80, 0, 1000000, 10, "How far up a flyer goes"),
    VALUE(hopper_wait, 2, 0, 600, 0.1f, "How long a hopper sits between leaps"),
    LENGTH(hopper_speed, 100, 0, 10000, 5, "Sideways speed of a leap"),
    LENGTH(hopper_lift, 300, 0, 10000, 10, "Upward speed of a leap"),
    LENGTH(hopper_range, 100, 0, 1000000, 10, "How far to the left a hopper goes"),
    LENGTH(platform_speed, 40, 0, 10000, 5, "A platform's speed property, if it has none"),
    ADDED_VALUE(platform_wait, 0.5f, 0, 60, 0.1f,
                "How long a platform that pins something waits to turn back"),
    LENGTH(spring_speed, 480, 0, 100000, 10, "A spring's speed property, if it has none"),
    LENGTH(camera_dead_width, 24, 0, 300, 4,
           "How far the player can turn back before the view does"),
    LENGTH(camera_dead_height, 72, 0, 200, 4, "The same, up and down"),
    LENGTH(camera_look_ahead, 56, 0, 160, 4, "How far the view leads a running player"),

    ADDED_LENGTH(camera_look_down, 0, 0, 160, 4, "How far the view leads a long fall"),
    ADDED_LENGTH(turn_acceleration, 0, 0, 1000000, 100,
                 "Braking against a run; 0 drops the old speed at once"),
    ADDED_VALUE(air_control, 1, 0, 1, 0.05f, "The share of steering and friction left in the air"),
    ADDED_VALUE(fall_gravity, 1, 0, 10, 0.05f, "Multiplies gravity while the hero falls"),
    ADDED_LENGTH(fall_speed, 0, 0, 100000, 10, "The fastest fall; 0 leaves it to speed_limit"),
    ADDED_VALUE(hang_gravity, 1, 0, 1, 0.05f, "Multiplies gravity at the top of a held jump"),
    ADDED_LENGTH(hang_speed, 45, 0, 10000, 5, "That top is where the hero is slower than this"),
    ADDED_VALUE(platform_momentum, 0, 0, 1, 0.1f,
                "The share of the ground's speed that a jump keeps"),
    ADDED_VALUE(exact_fit, false, 0, 1, 1, "Whether the hero goes into a gap of just its size"),
    ADDED_VALUE(hit_stop, 0, 0, 1, 0.02f,
                "How long everything stands still after a hit or a stomp"),
    ADDED_VALUE(air_jumps, 0, 0, 1000, 1, "Jumps in the air before the next landing"),
    ADDED_VALUE(wall_jump, false, 0, 1, 1, "Whether the hero slides down walls and jumps off them"),
    ADDED_LENGTH(wall_slide_speed, 50, 0, 10000, 5, "The speed of that slide"),
    ADDED_VALUE(wall_push_time, 0.15f, 0, 10, 0.02f, "How long such a jump cannot be steered"),
    ADDED_VALUE(dash, false, 0, 1, 1, "Whether the hero can dash, once before each landing"),
    ADDED_LENGTH(dash_speed, 400, 0, 100000, 10, "The speed of a dash"),
    ADDED_VALUE(dash_time, 0.2f, 0, 10, 0.02f, "How long it lasts"),
    ADDED_VALUE(water, false, 0, 1, 1, "Whether things sink slowly, and the hero swims"),
    ADDED_VALUE(water_gravity, 0.25f, 0, 1, 0.05f, "Multiplies gravity in water"),
    ADDED_VALUE(water_speed, 0.6f, 0, 10, 0.05f, "Multiplies run_speed in water"),
    ADDED_LENGTH(swim_speed, 130, 0, 10000, 5, "Upward speed from a stroke"),
    ADDED_LENGTH(sink_speed, 55, 0, 10000, 5, "The fastest fall in water"),
    ADDED_LENGTH(wind, 0, -10000, 10000, 10,
                 "Carries what falls to the right, or below 0 to the left"),
    ADDED_LENGTH(updraft, 0, 0, 10000, 10, "The speed at which it is carried up"),
    ADDED_VALUE(crumble_time, 0.5f, 0, 600, 0.1f, "How long a crumble holds once it is stood on"),
    ADDED_VALUE(crumble_return, 2.5f, 0, 600, 0.1f, "How long it is gone; 0 is for good"),
    ADDED_LENGTH(push_speed, 60, 0, 10000, 5, "How fast a crate is pushed"),
    ADDED_VALUE(fire_interval, 2, 0.1f, 600, 0.1f, "The time from one shot to the next"),
    ADDED_LENGTH(shot_speed, 110, 1, 10000, 5, "The speed of a shot"),
    ADDED_LENGTH(shot_range, 240, 0, 100000, 10, "How far it flies"),

    ADDED_LENGTH(view_width, 384, 160, 1920, 16, "How much of the level is in view"),
    ADDED_LENGTH(view_height, 216, 120, 1080, 8, "The same, up and down"),
    {FIELD(scale, 1, 0.25f, 16, 0.25f, "Multiplies every length and speed: a tile's size over 16"),
     .is_added = true, .is_scale = true},
};
