// No body is faster than its `speed_limit`. This tells the designer of each speed that asks for
// more.
#include "rules.h"

#include <stddef.h>
#include <stdio.h>
#include <string.h>

typedef struct Speed {
    const char *name;
    size_t offset;
    Kind kind;  // Whose value it is. A spring's moves the player, and the others their own bodies.
    bool rises; // So gravity takes its share before the limit does.
} Speed;

#define AT(member) #member, offsetof(Tuning, member)

static const Speed SPEEDS[] = {
    {AT(run_speed), KIND_PLAYER},        {AT(climb_speed), KIND_PLAYER},
    {AT(jump_speed), KIND_PLAYER, true}, {AT(stomp_bounce), KIND_PLAYER, true},
    {AT(knockback_speed), KIND_PLAYER},  {AT(knockback_lift), KIND_PLAYER, true},
    {AT(death_lift), KIND_PLAYER, true}, {AT(spring_speed), KIND_SPRING, true},
    {AT(walker_speed), KIND_WALKER},     {AT(flyer_speed), KIND_FLYER},
    {AT(hopper_speed), KIND_HOPPER},     {AT(hopper_lift), KIND_HOPPER, true},
};

static float value_in(const Tuning *tuning, const Speed *speed) {
    float value;
    memcpy(&value, (const char *)tuning + speed->offset, sizeof value);
    return value;
}

// True if it has warned of the tuning, which need not be said again for the next object.
static bool check(PerchContext *context, const Speed *speed, PerchEntity entity, PerchEntity moved,
                  bool told) {
    const PerchWorld *world = perch_world(context);
    const Tuning *common = perch_tuning(context);
    float asked = value_in(tuning_of(context, entity), speed);
    PerchBody body = thing_body(context, moved);
    float pull = speed->rises ? body.acceleration.y / perch_tick_rate(context) : 0;
    bool own_speed = asked != value_in(common, speed);
    bool own_limit = body.speed_limit != common->speed_limit;
    if (asked - pull <= body.speed_limit || (told && !own_speed && !own_limit)) {
        return false;
    }
    char remedy[96];
    int enough = -perch_floor(-asked);
    if (own_limit) {
        snprintf(remedy, sizeof remedy, "raise the property speed_limit of %s to %d",
                 moved == entity ? "this object" : "the player", enough);
    } else {
        snprintf(remedy, sizeof remedy, "put speed_limit=%d in the tuning file or after --set",
                 enough);
    }
    perch_level_warn(context, own_speed || own_limit ? perch_entity_object(world, entity) : NULL,
                     "a %s of %d is cut down to the speed_limit of %d; to lift that, %s",
                     speed->name, enough, perch_floor(body.speed_limit), remedy);
    return !own_speed && !own_limit;
}

void speeds_check(PerchContext *context) {
    const PerchWorld *world = perch_world(context);
    PerchEntity player = 0;
    PERCH_EACH_ENTITY(entity, world) {
        player = perch_entity_kind(world, entity) == KIND_PLAYER ? entity : player;
    }
    for (size_t i = 0; player && i < sizeof SPEEDS / sizeof SPEEDS[0]; i++) {
        bool told = false;
        PERCH_EACH_ENTITY(entity, world) {
            if (perch_entity_kind(world, entity) == (int)SPEEDS[i].kind) {
                PerchEntity moved = SPEEDS[i].kind == KIND_SPRING ? player : entity;
                told = check(context, &SPEEDS[i], entity, moved, told) || told;
            }
        }
    }
}
