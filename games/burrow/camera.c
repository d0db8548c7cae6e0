// Where the view is: ahead of a run, below a long fall, and within a zone that holds it.
#include "rules.h"

// For tiles of 16 pixels, as are the other lengths here.
static const float AIM = -28, LOOK_SPEED = 420, RETURN_SPEED = 150, NEAR_GROUND = 56;

// Once the hero is below the ground that it left, the view goes ahead to where it will land.
static float look_wanted(PerchContext *context, const Player *player, float most) {
    PerchWorld *world = perch_world(context);
    PerchVec2 feet = perch_entity_position(world, player->entity);
    float near = scaled(context, NEAR_GROUND);
    PerchHit ground;
    if (!(most > 0) || player->grounded || feet.y <= player->footing ||
        perch_body_velocity(world, player->entity).y <= 0) {
        return 0;
    }
    bool sees = perch_world_ray(world, feet, (PerchVec2){feet.x, feet.y + near + most},
                                PERCH_FLOORS, 0, &ground);
    return sees ? perch_max(ground.point.y - feet.y - near, 0) : most;
}

void camera_follow(PerchContext *context) {
    State *state = state_of(context);
    PerchEntity hero = state->player.entity;
    if (perch_machine_state(context, hero) == PLAYER_DEAD || !hero) {
        return;
    }
    const Tuning *tuning = tuning_of(context, hero);
    float pace = tuning->scale / perch_tick_rate(context);
    state->look_down =
        perch_clamp(look_wanted(context, &state->player, tuning->camera_look_down),
                    state->look_down - RETURN_SPEED * pace, state->look_down + LOOK_SPEED * pace);
    perch_follow(context, &state->camera, hero,
                 (PerchFollowing){
                     .dead_zone = {tuning->camera_dead_width, tuning->camera_dead_height},
                     .look_ahead = {tuning->camera_look_ahead, 0},
                     .aim = {0, AIM * tuning->scale + state->look_down},
                     .settle_speed = 180 * tuning->scale,
                     .view = {tuning->view_width, tuning->view_height},
                     .room = box_of(context, state->room),
                     .pan_speed = level_of(context)->has_rooms ? LOOK_SPEED * tuning->scale : 0});
}

PerchBox camera_view(PerchContext *context) {
    const Tuning *tuning = perch_tuning(context);
    PerchVec2 corner = perch_follower_camera(context, &state_of(context)->camera).position;
    return (PerchBox){corner.x, corner.y, tuning->view_width, tuning->view_height};
}
