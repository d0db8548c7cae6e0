// kit/ is ready-made parts for games: a camera, particles, state machines and drawing a world.
// Their headers are the public ones in include/perch.
//
// The following camera. It is kept in whole pixels, and between two ticks it is placed by its
// distance from the entity as that is drawn. Rounded apart, the two would tremble against each
// other.
#include "run/run.h"

#include <perch/effects.h>
#include <perch/level.h>

#include <math.h>

static float whole(float value) {
    return (float)perch_round(value);
}

// A map that is smaller than the view lies `share` of the way across it.
static float within_map(float corner, float start, float size, float view, float share) {
    if (size <= 0) {
        return corner;
    }
    return size < view ? whole(start - (view - size) * share)
                       : perch_clamp(corner, (float)perch_ceil(start),
                                     (float)perch_floor(start + size - view));
}

static PerchVec2 within(PerchVec2 corner, PerchBox box, PerchVec2 view, float share_down) {
    return (PerchVec2){within_map(corner.x, box.x, box.width, view.x, 0.5f),
                       within_map(corner.y, box.y, box.height, view.y, share_down)};
}

static float toward(float from, float to, float most) {
    return perch_clamp(to, from - whole(most), from + whole(most));
}

// The lead grows only as the entity moves, so the camera never drifts by itself.
static float lead_after(float lead, float move, float look_ahead) {
    look_ahead = perch_max(look_ahead, 0);
    return perch_clamp(lead + move / 2, -look_ahead, look_ahead);
}

void perch_follow(PerchContext *context, PerchFollower *follower, PerchEntity entity,
                  PerchFollowing following) {
    const PerchWorld *world = perch_world(context);
    if (!perch_entity_exists(world, entity)) {
        return;
    }
    size_t end = (uintptr_t)(follower + 1) - (uintptr_t)context->state;
    context->camera_end = end <= context->state_size ? end : context->camera_end;
    PerchVec2 view = perch_view_size(context);
    view = (PerchVec2){following.view.x > 0 ? following.view.x : view.x,
                       following.view.y > 0 ? following.view.y : view.y};
    PerchBox bounds = perch_world_map(world)->bounds;
    PerchVec2 seen = perch_entity_shown_at(world, entity, 1);
    bool jumps = follower->entity != entity;
    PerchVec2 move = jumps ? (PerchVec2){0} : perch_vec2_subtract(seen, follower->seen);
    PerchVec2 lead = jumps ? (PerchVec2){0} : follower->lead;
    lead = (PerchVec2){lead_after(lead.x, move.x, following.look_ahead.x),
                       lead_after(lead.y, move.y, following.look_ahead.y)};
    PerchVec2 ideal = {seen.x + whole(lead.x + following.aim.x - view.x / 2),
                       seen.y + whole(lead.y + following.aim.y - view.y / 2)};
    PerchVec2 slack = {whole(perch_max(following.dead_zone.x, 0) / 2),
                       whole(perch_max(following.dead_zone.y, 0) / 2)};
    PerchVec2 corner = jumps ? ideal : follower->corner;
    if (following.settle_speed > 0 && perch_body_contacts(world, entity) & PERCH_CONTACT_BELOW) {
        // Faster from farther off, so that it eases in.
        float most = following.settle_speed / perch_tick_rate(context);
        float off = ideal.y - corner.y;
        float pace = (float)perch_ceil(perch_min(most, (off < 0 ? -off : off) / 12));
        corner.y += off < 0 ? -pace : pace;
    }
    corner = (PerchVec2){perch_clamp(corner.x, ideal.x - slack.x, ideal.x + slack.x),
                         perch_clamp(corner.y, ideal.y - slack.y, ideal.y + slack.y)};
    corner = within(within(corner, following.room, view, 0.5f), bounds, view, 1);
    if (following.pan_speed > 0 && !jumps) {
        float pace = following.pan_speed / perch_tick_rate(context);
        corner = (PerchVec2){toward(follower->corner.x, corner.x, pace + 2 * fabsf(move.x)),
                             toward(follower->corner.y, corner.y, pace + 2 * fabsf(move.y))};
    }
    *follower = (PerchFollower){entity,
                                corner,
                                jumps ? corner : follower->corner,
                                seen,
                                jumps ? seen : follower->seen,
                                lead,
                                view,
                                world->head->tick};
}

static float between(float before, float now, float seen_before, float seen, float shown,
                     float blend) {
    float placed = shown - whole(perch_lerp(seen_before - before, seen - now, blend));
    return perch_clamp(placed, perch_min(before, now), perch_max(before, now));
}

PerchCamera perch_follower_camera(const PerchContext *context, const PerchFollower *follower) {
    const PerchWorld *world = &context->world;
    if (context->phase != PERCH_PHASE_DRAW || follower->tick != world->head->tick) {
        return (PerchCamera){follower->corner};
    }
    float blend = perch_blend(context);
    PerchVec2 shown = perch_entity_shown_at(world, follower->entity, blend);
    return (PerchCamera){{between(follower->corner_before.x, follower->corner.x,
                                  follower->seen_before.x, follower->seen.x, shown.x, blend),
                          between(follower->corner_before.y, follower->corner.y,
                                  follower->seen_before.y, follower->seen.y, shown.y, blend)}};
}

void perch_shake_advance(const PerchContext *context, PerchShake *shake) {
    float strength = perch_clamp(shake->strength, 0, 4096);
    shake->offset.x = whole(perch_random_float(&shake->random, -strength, strength));
    shake->offset.y = whole(perch_random_float(&shake->random, -strength, strength));
    shake->strength =
        strength < 0.5f ? 0 : strength * perch_max(1 - 7 / perch_tick_rate(context), 0);
}

PerchCamera perch_shake_camera(const PerchContext *context, const PerchShake *shake,
                               PerchCamera camera) {
    if (!perch_is_calm(context)) {
        camera.position = perch_vec2_add(camera.position, shake->offset);
    }
    return camera;
}
