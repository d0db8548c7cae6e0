// A game whose gems go with no event, for tests/programs/test_survey.py. The hero walks along a row
// and wins at its end. A gem named "shy" flees, wherever it is, once the hero has moved.
#include <perch/perch.h>
#include <perch/tiled.h>

#include <string.h>

enum { HERO = 1, GEM, CELL = 16, END = 6 * CELL };

static const PerchAction ACTIONS[] = {{"right"}};

static int kind_of(const PerchObject *object) {
    return strcmp(object->name, "hero") == 0 ? HERO : GEM;
}

static PerchEntity hero_of(PerchContext *context) {
    return perch_entity_next(perch_world(context), 0);
}

static bool is_item(PerchContext *context, PerchEntity entity) {
    return perch_entity_kind(perch_world(context), entity) == GEM;
}

static void step(PerchContext *context) {
    PerchWorld *world = perch_world(context);
    PerchEntity hero = hero_of(context);
    PerchVec2 at = perch_entity_position(world, hero);
    at.x += (float)(CELL * perch_pressed(context, 0));
    perch_entity_set_position(world, hero, at);
    PERCH_EACH_ENTITY(gem, world) {
        bool flees = strcmp(perch_entity_object(world, gem)->name, "shy") == 0 && at.x > CELL;
        if (is_item(context, gem) && (flees || perch_box_overlaps(perch_entity_box(world, gem),
                                                                  perch_entity_box(world, hero)))) {
            perch_entity_remove(world, gem);
        }
    }
    if (at.x >= END) {
        perch_emit(context, (PerchEvent){PERCH_EVENT_WON});
    }
}

static void observe(PerchContext *context) {
    PerchVec2 at = perch_entity_position(perch_world(context), hero_of(context));
    perch_observe_number(context, "x", at.x);
    perch_observe_number(context, "y", at.y);
}

PERCH_GAME(.name = "miner", .state_size = 1, .step = step, .observe = observe, .hero = hero_of,
           .maps = &perch_tiled_maps, .first_level = "level.tmx", .world = {kind_of},
           .actions = PERCH_TABLE(ACTIONS), .bots = {.is_item = is_item});
