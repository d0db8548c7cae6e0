// The default, range and meaning of each member of Tuning.
#ifndef BURROW_TUNABLES_H
#define BURROW_TUNABLES_H

#include "tuning.h"

// Name, default, least, most, step, help.
#define VALUE(name, start, least, most, nudge, words)                               \
    {                                                                               \
        PERCH_FIELD(Tuning, name), .value = (start), .min = (least), .max = (most), \
                                   .step = (nudge), .help = (words)                 \
    }

static const PerchField TUNABLES[] = {
    VALUE(gravity, USUAL_GRAVITY, 0, 100000, 20, "Pull downward, in pixels per second squared"),
    VALUE(speed_limit, 500, 1, 100000, 10, "The most speed on each axis, in jumps and falls alike"),
    VALUE(run_acceleration, 250, 0, 1000000, 10, "Speed gained per second of holding a direction"),
    VALUE(run_speed, 180, 0, 100000, 5, "The most speed from running"),
    VALUE(friction, 0.85f, 0, 1, 0.01f, "The share of speed kept each tick with no direction held"),
    VALUE(stop_speed, 1, 0, 1000, 1, "Under friction, a speed below this becomes 0"),
    VALUE(climb_speed, 100, 0, 10000, 5, "Speed on ladders"),
    VALUE(jump_speed, 350, 0, 100000, 5, "Upward speed at the start of a jump"),
    VALUE(jump_cut, 0.5f, 0, 1, 0.05f, "The share of upward speed kept on releasing jump"),
    VALUE(coyote_time, 0.1f, 0, 10, 0.02f, "How long after leaving a ledge a jump still works"),
    VALUE(jump_buffer, 0.1f, 0, 10, 0.02f, "How long before landing a press still counts"),
    VALUE(corner_correction, 4, 0, 64, 1, "How far a jump slips round a corner overhead"),
    VALUE(step_height, 1, 0, 64, 1, "How high a bump can be walked over"),
    VALUE(stomp_bounce, 300, 0, 100000, 10, "Upward speed after a stomp"),
    VALUE(stomp_grace, 4, 0, 64, 1, "How far below an enemy's top feet still count as above it"),
    VALUE(stun_time, 0.4f, 0, 60, 0.05f, "How long a hurt player takes no input, at most"),
    VALUE(invincible_time, 1.5f, 0, 600, 0.1f, "How long nothing hurts again after a hit"),
    VALUE(knockback_speed, 100, 0, 10000, 10, "Backward speed from a hit"),
    VALUE(knockback_lift, 150, 0, 10000, 10, "Upward speed from a hit"),
    VALUE(death_lift, 200, 0, 10000, 10, "Upward speed from the last hit"),
    VALUE(lost_depth, 100, 0, 10000, 10, "How far below the map a try is lost"),
    VALUE(player_width, 12, 1, 256, 1, "The hit box of a player that is a point object"),
    VALUE(player_height, 20, 1, 256, 1, "The hit box of a player that is a point object"),
    VALUE(player_health, 3, 1, 1000, 1, "Hearts, unless the player has a health property"),
    VALUE(enemy_health, 1, 1, 1000, 1,
          "Stomps that an enemy takes, unless it has a health property"),
    VALUE(stomp_damage, 1, 0, 1000, 1, "Health that a stomp takes from an enemy"),
    VALUE(contact_damage, 1, 0, 1000, 1, "Health that an enemy or a hazard takes"),
    VALUE(fruit_healing, 1, 0, 1000, 1, "Health that a fruit gives"),
    VALUE(stomp_points, 10, 0, 100000, 1, "Score for a stomp"),
    VALUE(gem_points, 5, 0, 100000, 1, "Score for a gem"),
    VALUE(walker_speed, 50, 0, 10000, 5, "A walker's speed property, if it has none"),
    VALUE(walker_range, 200, 0, 1000000, 10, "How far to the left a walker goes"),
    VALUE(flyer_speed, 50, 0, 10000, 5, "A flyer's speed property, if it has none"),
    VALUE(flyer_range, 80, 0, 1000000, 10, "How far up a flyer goes"),
    VALUE(hopper_wait, 2, 0, 600, 0.1f, "How long a hopper sits between leaps"),
    VALUE(hopper_speed, 100, 0, 10000, 5, "Sideways speed of a leap"),
    VALUE(hopper_lift, 300, 0, 10000, 10, "Upward speed of a leap"),
    VALUE(hopper_range, 100, 0, 1000000, 10, "How far to the left a hopper goes"),
    VALUE(platform_speed, 40, 0, 10000, 5, "A platform's speed property, if it has none"),
    VALUE(platform_wait, 0.5f, 0, 60, 0.1f,
          "How long a platform that pins something waits to turn back"),
    VALUE(spring_speed, 480, 0, 100000, 10, "A spring's speed property, if it has none"),
    VALUE(camera_dead_width, 24, 0, 300, 4,
          "How far the player can turn back before the view does"),
    VALUE(camera_dead_height, 72, 0, 200, 4, "The same, up and down"),
    VALUE(camera_look_ahead, 56, 0, 160, 4, "How far the view leads a running player"),
};

#endif
