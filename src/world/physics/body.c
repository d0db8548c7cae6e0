// Reading and setting colliders and bodies.
#include "world/world.h"

#include <string.h>

void perch_collider_set(PerchWorld *world, PerchEntity entity, PerchCollider collider) {
    int index = perch_index_of(world, entity);
    if (index < 0) {
        return;
    }
    PerchMover *mover = &world->movers[index];
    PerchPhysicsData *physics = &world->physics[index];
    PerchCollider *kept = &physics->collider;
    PerchAabb old = mover->box;
    perch_world_displace(world, index);
    if (collider.layers & ~kept->layers || collider.mask & ~kept->mask) {
        mover->flags &= (uint16_t)~PERCH_COLLIDES; // To those that it now meets, it is new.
    }
    mover->box = perch_aabb_moved(perch_aabb_of(collider.box), old.left - physics->offset_x,
                                  old.top - physics->offset_y);
    physics->offset_x = perch_fixed(collider.box.x);
    physics->offset_y = perch_fixed(collider.box.y);
    mover->before_x += mover->box.left - old.left;
    mover->before_y += mover->box.top - old.top;
    // Member by member, since the padding that came with the argument could hold anything.
    kept->box = collider.box;
    kept->layers = collider.layers;
    kept->mask = collider.mask;
    kept->surface = collider.surface & PERCH_SOLID ? PERCH_SOLID : collider.surface & PERCH_ONE_WAY;
    kept->round = collider.round;
    kept->trigger = collider.trigger;
    perch_mover_mark(mover, PERCH_SEEKS, kept->mask);
    perch_mover_mark(mover, PERCH_CARRIES, kept->surface);
    perch_bits_put(world->surfaced, (size_t)index, kept->surface);
    world->head->noted |= (kept->trigger ? PERCH_NOTED_TRIGGER : 0u) |
                          (kept->mask ? 0u : PERCH_NOTED_UNSETTLED); // It may now rest.
    world->listed = false;
    perch_collider_switch(world, entity, !collider.off);
}

PerchCollider perch_collider(const PerchWorld *world, PerchEntity entity) {
    int index = perch_index_of(world, entity);
    return index < 0 ? (PerchCollider){0} : world->physics[index].collider;
}

void perch_collider_switch(PerchWorld *world, PerchEntity entity, bool on) {
    int index = perch_index_of(world, entity);
    if (index < 0) {
        return;
    }
    PerchMover *mover = &world->movers[index];
    perch_world_wake(world, index);
    world->physics[index].collider.off = !on;
    on = on && mover->box.left < mover->box.right && mover->box.top < mover->box.bottom;
    if (on && !(mover->flags & PERCH_COLLIDES)) {
        mover->flags |= PERCH_IS_FRESH;
        world->head->noted |= PERCH_NOTED_UNSETTLED;
    }
    world->listed &= on == perch_mover_is(mover, PERCH_COLLIDES);
    perch_mover_mark(mover, PERCH_COLLIDES, on);
}

PerchBox perch_entity_box(const PerchWorld *world, PerchEntity entity) {
    int index = perch_index_of(world, entity);
    return index < 0 ? (PerchBox){0} : perch_aabb_box(world->movers[index].box);
}

PerchBox perch_entity_box_before(const PerchWorld *world, PerchEntity entity) {
    int index = perch_index_of(world, entity);
    return index < 0 ? (PerchBox){0}
                     : perch_aabb_box(perch_mover_before(world, &world->movers[index]));
}

void perch_body_set(PerchWorld *world, PerchEntity entity, PerchBody body) {
    int index = perch_index_of(world, entity);
    if (index < 0) {
        return;
    }
    PerchMover *mover = &world->movers[index];
    PerchBody *kept = &world->physics[index].body;
    // Games set the same in tick after tick. The padding at its end could hold anything.
    const size_t size = offsetof(PerchBody, fits) + sizeof body.fits;
    if (mover->flags & PERCH_HAS_BODY && memcmp(kept, &body, size) == 0) {
        return;
    }
    perch_world_wake(world, index);
    memcpy(kept, &body, size);
    kept->acceleration = perch_vec2_tamed(body.acceleration, PERCH_FASTEST * 1000);
    kept->step_height = perch_clamp(body.step_height, 0, 1024);
    kept->corner_correction = perch_clamp(body.corner_correction, 0, 1024);
    kept->corner_slide = perch_clamp(body.corner_slide, 0, 1024);
    bool yielded = perch_mover_yields(mover);
    mover->flags |= PERCH_HAS_BODY;
    perch_mover_mark(mover, PERCH_IS_WEIGHTLESS, body.weightless || body.climbing);
    perch_mover_mark(mover, PERCH_IS_GHOST, body.ghost);
    world->listed &= yielded == perch_mover_yields(mover);
    perch_mover_mark(mover, PERCH_IS_CLIMBING, body.climbing);
    perch_mover_mark(mover, PERCH_IS_SPECIAL,
                     kept->stops || kept->fits || kept->acceleration.x != 0 ||
                         kept->acceleration.y != 0 || kept->speed_limit > 0 ||
                         kept->step_height > 0 || kept->corner_correction > 0 ||
                         kept->corner_slide > 0);
}

PerchBody perch_body(const PerchWorld *world, PerchEntity entity) {
    int index = perch_index_of(world, entity);
    return index < 0 ? (PerchBody){0} : world->physics[index].body;
}

PerchVec2 perch_body_velocity(const PerchWorld *world, PerchEntity entity) {
    int index = perch_index_of(world, entity);
    return index < 0 ? (PerchVec2){0} : world->movers[index].velocity;
}

void perch_body_set_velocity(PerchWorld *world, PerchEntity entity, PerchVec2 velocity) {
    int index = perch_index_of(world, entity);
    if (index >= 0) {
        perch_world_touch(world, index);
        world->movers[index].velocity = perch_vec2_tamed(velocity, PERCH_FASTEST);
    }
}

void perch_body_push(PerchWorld *world, PerchEntity entity, PerchVec2 force) {
    float mass = perch_body(world, entity).mass;
    PerchVec2 change = perch_vec2_scale(force, 1 / (world->tick_rate * (mass > 0 ? mass : 1)));
    change = perch_vec2_tamed(change, 2 * PERCH_FASTEST);
    perch_body_set_velocity(world, entity,
                            perch_vec2_add(perch_body_velocity(world, entity), change));
}

unsigned perch_body_contacts(const PerchWorld *world, PerchEntity entity) {
    int index = perch_index_of(world, entity);
    return index < 0 ? 0 : world->movers[index].contacts;
}

PerchEntity perch_body_carrier(const PerchWorld *world, PerchEntity entity) {
    int index = perch_index_of(world, entity);
    int carrier = index < 0 ? -1 : world->physics[index].carrier - 1;
    return carrier >= 0 && perch_mover_carries(&world->movers[carrier])
               ? perch_handle_of(world, carrier)
               : 0;
}

void perch_body_drop(PerchWorld *world, PerchEntity entity) {
    int index = perch_index_of(world, entity);
    if (index < 0) {
        return;
    }
    // It leaves as fast as a carrier or slope took it down, or that would be under it again.
    PerchMover *mover = &world->movers[index];
    float sinking = perch_body_velocity(world, perch_body_carrier(world, entity)).y;
    float descent = perch_fixed_float(mover->box.top - mover->before_y);
    perch_world_touch(world, index);
    mover->flags |= PERCH_IS_DROPPING;
    if (mover->contacts & PERCH_CONTACT_SLOPE && descent > 0) {
        sinking = descent * world->tick_rate;
        perch_body_shift(world, entity, (PerchVec2){0, descent}); // Each move goes across first.
    }
    mover->velocity.y = perch_max(mover->velocity.y, sinking);
}
