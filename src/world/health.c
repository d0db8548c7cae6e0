// Invincibility is kept as the tick at which it ends, so that nothing has to count it down.
#include "world/world.h"

static PerchEntityData *with_health(PerchWorld *world, PerchEntity entity) {
    PerchEntityData *details = perch_details_to_change(world, entity);
    return details && details->most_health ? details : NULL;
}

void perch_health_attach(PerchWorld *world, PerchEntity entity, int maximum) {
    PerchEntityData *details = perch_details_to_change(world, entity);
    if (details) {
        details->health = details->most_health = perch_int_max(maximum, 1);
        details->invincible_until = 0;
        details->recovery_ms = 1500;
    }
}

PerchHealth perch_health(const PerchWorld *world, PerchEntity entity) {
    const PerchEntityData *details = perch_details_of(world, entity);
    return details && details->most_health
               ? (PerchHealth){details->health, details->most_health,
                               perch_int_max(details->invincible_until - world->head->tick, 0)}
               : (PerchHealth){0};
}

bool perch_health_damage(PerchWorld *world, PerchEntity entity, int amount) {
    PerchEntityData *details = with_health(world, entity);
    if (!details || amount <= 0 || !details->health ||
        world->head->tick < details->invincible_until) {
        return false;
    }
    details->health -= perch_int_min(amount, details->health);
    if (details->health) {
        perch_health_protect(world, entity, details->recovery_ms);
    }
    return true;
}

bool perch_health_heal(PerchWorld *world, PerchEntity entity, int amount) {
    PerchEntityData *details = with_health(world, entity);
    if (!details || amount <= 0 || !details->health) {
        return false;
    }
    details->health += perch_int_min(amount, details->most_health - details->health);
    return true;
}

void perch_health_set(PerchWorld *world, PerchEntity entity, int health) {
    PerchEntityData *details = with_health(world, entity);
    if (details) {
        details->health = perch_int_min(perch_int_max(health, 0), details->most_health);
    }
}

void perch_health_set_maximum(PerchWorld *world, PerchEntity entity, int maximum) {
    PerchEntityData *details = with_health(world, entity);
    if (details) {
        details->most_health = perch_int_max(maximum, 1);
        details->health = perch_int_min(details->health, details->most_health);
    }
}

void perch_health_set_recovery(PerchWorld *world, PerchEntity entity, float duration_ms) {
    PerchEntityData *details = with_health(world, entity);
    if (details) {
        details->recovery_ms = perch_max(duration_ms, 0);
    }
}

void perch_health_protect(PerchWorld *world, PerchEntity entity, float duration_ms) {
    PerchEntityData *details = with_health(world, entity);
    int until = world->head->tick + perch_round(duration_ms * world->tick_rate / 1000);
    if (details) {
        details->invincible_until =
            duration_ms > 0 ? perch_int_max(details->invincible_until, until) : 0;
    }
}
