// Invincibility is kept as the tick at which it ends, so that nothing has to count it down.
#include "world/world.h"

static PerchDossier *with_health(const PerchWorld *world, PerchEntity entity) {
    PerchDossier *dossier = perch_dossier_of(world, entity);
    return dossier && dossier->most_health ? dossier : NULL;
}

void perch_health_attach(PerchWorld *world, PerchEntity entity, int maximum) {
    PerchDossier *dossier = perch_dossier_of(world, entity);
    if (dossier) {
        dossier->health = dossier->most_health = perch_int_max(maximum, 1);
        dossier->invincible_until = 0;
        dossier->recovery_ms = 1500;
    }
}

PerchHealth perch_health(const PerchWorld *world, PerchEntity entity) {
    const PerchDossier *dossier = with_health(world, entity);
    return dossier ? (PerchHealth){dossier->health, dossier->most_health,
                                   perch_int_max(dossier->invincible_until - world->head->tick, 0)}
                   : (PerchHealth){0};
}

bool perch_health_damage(PerchWorld *world, PerchEntity entity, int amount) {
    PerchDossier *dossier = with_health(world, entity);
    if (!dossier || amount <= 0 || !dossier->health ||
        world->head->tick < dossier->invincible_until) {
        return false;
    }
    dossier->health -= perch_int_min(amount, dossier->health);
    if (dossier->health) {
        perch_health_protect(world, entity, dossier->recovery_ms);
    }
    return true;
}

bool perch_health_heal(PerchWorld *world, PerchEntity entity, int amount) {
    PerchDossier *dossier = with_health(world, entity);
    if (!dossier || amount <= 0 || !dossier->health) {
        return false;
    }
    dossier->health += perch_int_min(amount, dossier->most_health - dossier->health);
    return true;
}

void perch_health_set(PerchWorld *world, PerchEntity entity, int health) {
    PerchDossier *dossier = with_health(world, entity);
    if (dossier) {
        dossier->health = perch_int_min(perch_int_max(health, 0), dossier->most_health);
    }
}

void perch_health_set_maximum(PerchWorld *world, PerchEntity entity, int maximum) {
    PerchDossier *dossier = with_health(world, entity);
    if (dossier) {
        dossier->most_health = perch_int_max(maximum, 1);
        dossier->health = perch_int_min(dossier->health, dossier->most_health);
    }
}

void perch_health_set_recovery(PerchWorld *world, PerchEntity entity, float duration_ms) {
    PerchDossier *dossier = with_health(world, entity);
    if (dossier) {
        dossier->recovery_ms = perch_max(duration_ms, 0);
    }
}

void perch_health_protect(PerchWorld *world, PerchEntity entity, float duration_ms) {
    PerchDossier *dossier = with_health(world, entity);
    int until = world->head->tick + perch_round(duration_ms * world->tick_rate / 1000);
    if (dossier) {
        dossier->invincible_until =
            duration_ms > 0 ? perch_int_max(dossier->invincible_until, until) : 0;
    }
}
