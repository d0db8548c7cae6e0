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
    {AT(swim_speed), KIND_PLAYER, true}, {AT(dash_speed), KIND_PLAYER},
    {AT(walker_speed), KIND_WALKER},     {AT(flyer_speed), KIND_FLYER},
    {AT(hopper_speed), KIND_HOPPER},     {AT(hopper_lift), KIND_HOPPER, true},
};

static float value_in(const Tuning *tuning, const Speed *speed) {
    float value;
    memcpy(&value, (const char *)tuning + speed->offset, sizeof value);
    return value;
}

// Whether its values are for the player.
static bool lends(const PerchWorld *world, PerchEntity entity) {
    return perch_entity_kind(world, entity) == KIND_POWER ||
           perch_entity_kind(world, entity) == KIND_ZONE;
}

// True if it has warned of the tuning, which need not be said again for the next object.
static bool check(PerchContext *context, const Speed *speed, PerchEntity entity, PerchEntity moved,
                  bool told) {
    const PerchWorld *world = perch_world(context);
    const Tuning *common = perch_tuning(context);
    float asked = value_in(perch_entity_tuning(context, entity), speed);
    const Tuning *own = perch_entity_tuning(context, moved);
    own = perch_tuning_with(context, own,
                            lends(world, entity) ? perch_entity_overrides(context, entity) : NULL);
    float limit = own->speed_limit;
    bool falls = ((const Thing *)perch_entity_data(world, moved))->falls;
    float pull = speed->rises && falls ? own->gravity / perch_tick_rate(context) : 0;
    bool own_speed = asked != value_in(common, speed);
    bool own_limit = limit != common->speed_limit;
    bool is_unused = (speed->offset == offsetof(Tuning, dash_speed) && !own->dash) ||
                     (speed->offset == offsetof(Tuning, swim_speed) && !own->water);
    if (is_unused || asked - pull <= limit || (told && !own_speed && !own_limit)) {
        return false;
    }
    char remedy[96];
    int enough = perch_ceil(asked / common->scale);
    if (own_limit) {
        snprintf(remedy, sizeof remedy, "raise the property speed_limit of %s to %d",
                 moved == entity ? "this object" : "the player", enough);
    } else {
        snprintf(remedy, sizeof remedy, "put speed_limit=%d in the tuning file or after --set",
                 enough);
    }
    perch_level_warn(context, own_speed || own_limit ? perch_entity_object(world, entity) : NULL,
                     "a %s of %d is cut down to the speed_limit of %d; to lift that, %s",
                     speed->name, enough, perch_floor(limit / common->scale), remedy);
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
            bool is_lent = SPEEDS[i].kind == KIND_PLAYER && lends(world, entity);
            if (is_lent || perch_entity_kind(world, entity) == (int)SPEEDS[i].kind) {
                PerchEntity moved = is_lent || SPEEDS[i].kind == KIND_SPRING ? player : entity;
                told = check(context, &SPEEDS[i], entity, moved, told) || told;
            }
        }
    }
}
