// Telling a designer of classes and properties that are probably misspelt.
#include "base/nearest.h"
#include "run/run.h"

#include <perch/level.h>

#include <string.h>

#define SURFACES "solid, one_way, unisolid, slope, ladder, hazard"

bool perch_same_word(const char *typed, const char *word) {
    return perch_span_is(perch_span_trim(perch_span_of(typed)), word);
}

// The nearest name so far. A list's items are not terminated, so it keeps a copy.
typedef struct Guess {
    const char *typed;
    char name[64];
    int distance;
} Guess;

static void offer(Guess *guess, const char *list) {
    for (PerchSpan rest = perch_span_of(list); rest.length;) {
        char name[sizeof guess->name];
        PerchNearest nearest = {perch_span_of(guess->typed)};
        perch_span_copy(perch_span_take_item(&rest), name, sizeof name);
        perch_nearest_offer(&nearest, name);
        if (!guess->name[0] || nearest.distance < guess->distance) {
            memcpy(guess->name, name, sizeof name);
            guess->distance = nearest.distance;
        }
    }
}

// Designers have properties of their own too, so only a near miss counts.
static bool is_slip(const PerchContext *context, const PerchProperty *property, const char *own,
                    const char *games, Guess *guess) {
    *guess = (Guess){property->name};
    if (property->is_default) {
        return false;
    }
    offer(guess, own);
    offer(guess, games);
    for (int i = 0; games && i < context->game->tunables.count; i++) {
        offer(guess, context->game->tunables.items[i].name);
    }
    size_t length = strlen(guess->name);
    return guess->distance > 0 && guess->distance <= (length < 6 ? 1 : length < 12 ? 2 : 3);
}

static void check_plain(const PerchContext *context, PerchProperties properties, const char *own,
                        const char *games, const char *owner) {
    for (int i = 0; i < properties.count; i++) {
        const PerchProperty *property = &properties.items[i];
        Guess guess;
        if (is_slip(context, property, own, games, &guess)) {
            perch_warner_say(context->setup.levels->faults,
                             (PerchPlace){property->file, property->line},
                             "%s: unknown property \"%s\"; the nearest is \"%s\"", owner,
                             property->name, guess.name);
        }
    }
}

static const char OF_OBJECTS[] = SURFACES ", health, tag, animation, sound";

static void check_object(PerchContext *context, const PerchObject *object, const char *classes,
                         const char *properties) {
    Guess guess = {object->class_name};
    offer(&guess, classes);
    if (object->class_name[0] && guess.distance) {
        perch_level_fault(context, object, "unknown class \"%s\"; the nearest is \"%s\"",
                          object->class_name, guess.name);
    }
    for (int i = 0; i < object->properties.count; i++) {
        const PerchProperty *property = &object->properties.items[i];
        const PerchProperty *tiles =
            object->tile ? perch_property(object->tile->properties, property->name) : NULL;
        // What comes from a tile is reported with that tile.
        if (!(tiles && tiles->name == property->name) &&
            is_slip(context, property, OF_OBJECTS, properties, &guess)) {
            perch_level_fault(context, object, "unknown property \"%s\"; the nearest is \"%s\"",
                              property->name, guess.name);
        }
    }
}

void perch_level_check_spelling(PerchContext *context, const char *classes,
                                const char *properties) {
    const PerchMap *map = perch_world_map(perch_world(context));
    properties = properties ? properties : "";
    check_plain(context, map->properties, "music, font, font_size, title", NULL, "the map");
    for (int i = 0; i < map->tileset_count; i++) {
        const PerchTileset *tileset = &map->tilesets[i];
        for (int id = 0; id < tileset->tile_count; id++) {
            const PerchTile *tile = &tileset->tiles[id];
            if (tile->properties.count) {
                check_plain(
                    context, tile->properties, OF_OBJECTS, properties,
                    perch_path_format("tile %d of \"%.60s\"", tile->id, tileset->name).text);
            }
        }
    }
    for (const PerchLayer *layer = map->layers; layer - map->layers < map->layer_count; layer++) {
        check_plain(context, layer->properties, SURFACES ", collides", NULL,
                    perch_path_format("layer \"%.60s\"", layer->name).text);
        for (int i = 0; i < layer->object_count; i++) {
            check_object(context, &layer->objects[i], classes, properties);
        }
    }
}
