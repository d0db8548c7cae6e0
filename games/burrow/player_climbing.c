// Ladders: catching one, climbing it, and leaving it at either end or side.
#include "player.h"

static const float SLIVER = 1.0f / 16;

// Looks for a ladder in the middle of the body, from `top` below its head to `depth` below its
// feet.
static bool find_ladder(PerchWorld *world, PerchEntity entity, float top, float depth,
                        PerchHit *hit) {
    PerchBox box = perch_entity_box(world, entity);
    PerchBox middle = {box.x + box.width / 4, box.y + top, box.width / 2, box.height - top + depth};
    return perch_world_find(world, middle, PERCH_LADDER, hit);
}

static bool is_over_ladder(PerchWorld *world, PerchEntity entity, float depth) {
    return find_ladder(world, entity, perch_entity_box(world, entity).height + depth - SLIVER,
                       depth, NULL);
}

bool catches_ladder(PerchContext *context, PerchEntity entity) {
    PerchWorld *world = perch_world(context);
    const Player *player = player_of(context);
    int direction = direction_held(context, ACTION_UP, ACTION_DOWN);
    if (!direction || (player->left_ladder && !perch_pressed(context, ACTION_UP))) {
        return false;
    }
    return direction > 0 && player->grounded ? is_over_ladder(world, entity, 1)
                                             : find_ladder(world, entity, 0, 0, NULL);
}

// The way to a ladder's middle, so that the body fits through a shaft. On a wide one it is enough
// to be well inside.
static float way_onto(PerchBox ladder, PerchBox body) {
    float margin = perch_min(ladder.width / 2, body.width);
    float x = body.x + body.width / 2;
    return perch_clamp(x, ladder.x + margin, ladder.x + ladder.width - margin) - x;
}

void climbing_input(PerchContext *context, PerchEntity entity) {
    PerchWorld *world = perch_world(context);
    int across = direction_held(context, ACTION_LEFT, ACTION_RIGHT);
    int down = direction_held(context, ACTION_UP, ACTION_DOWN);
    if (is_pressed(context, ACTION_JUMP) || player_of(context)->buffer_ticks) {
        player_jump(context, entity);
        player_of(context)->left_ladder = true;
        return;
    }
    float speed = tuning_of(context, entity)->climb_speed;
    PerchVec2 velocity = {(float)across * speed, (float)down * speed};
    PerchHit ladder;
    if (down && !across && find_ladder(world, entity, 0, 1, &ladder)) {
        float way = way_onto(ladder.box, perch_entity_box(world, entity));
        velocity.x = perch_clamp(way * perch_tick_rate(context), -speed, speed);
    }
    // Where the ladder ends, a one-way floor under it holds again.
    bool passes = down <= 0 || is_over_ladder(world, entity, speed / perch_tick_rate(context));
    perch_body_set(world, entity,
                   (PerchBody){.climbing = passes,
                               .weightless = true,
                               .speed_limit = tuning_of(context, entity)->speed_limit});
    perch_body_set_velocity(world, entity, velocity);
    player_turn(context, entity, across);
    if (!across && !down) {
        perch_clip_hold(world, entity);
    }
}

// Puts it on a floor that is at most `depth` under its feet. False if there is none.
static bool step_down(PerchWorld *world, PerchEntity entity, float depth) {
    float sunk = perch_body_shift(world, entity, (PerchVec2){0, depth + SLIVER}).y;
    if (sunk < depth + SLIVER / 2) {
        return true;
    }
    perch_body_shift(world, entity, (PerchVec2){0, -sunk});
    return false;
}

void climbing_update(PerchContext *context, PerchEntity entity) {
    PerchWorld *world = perch_world(context);
    bool landed = has_landed(context, entity) && !is_over_ladder(world, entity, 1);
    if (!landed && find_ladder(world, entity, 0, has_landed(context, entity) ? 1 : 0, NULL)) {
        return;
    }
    // The last tick of a climb takes it a little over the top.
    PerchVec2 velocity = perch_body_velocity(world, entity);
    player_set_body(context, entity);
    landed =
        landed || step_down(world, entity, perch_max(-velocity.y, 0) / perch_tick_rate(context));
    perch_body_set_velocity(world, entity,
                            (PerchVec2){velocity.x, landed ? 0 : perch_max(velocity.y, 0)});
    perch_machine_change(context, entity, landed ? PLAYER_IDLE : PLAYER_FALL);
    player_note_ground(context, entity, landed);
}
