// Telling a designer of classes and properties that are probably misspelt.
#include "base/nearest.h"
#include "level/levels.h"
#include "run/run.h"

#include <perch/level.h>

#include <stdio.h>
#include <string.h>

#define SURFACES "solid, one_way, unisolid, slope, ladder, hazard"

bool perch_same_word(const char *typed, const char *word) {
    return perch_span_is(perch_span_trim(perch_span_of(typed)), word);
}

// A name in small letters, without what stands between its words.
typedef struct Letters {
    char of[64];
    size_t count;
} Letters;

static Letters letters_of(const char *name) {
    Letters letters = {0};
    for (; *name && letters.count + 1 < sizeof letters.of; name++) {
        if (!strchr("_- ", *name)) {
            letters.of[letters.count++] = (char)perch_lower(*name);
        }
    }
    return letters;
}

// Some slips make another word, which may be the designer's own: "seed", "rage", "tags". These do
// not: words joined otherwise, two letters swapped, a letter doubled or not, and a vowel left out
// of a long name.
static bool is_no_other_word(const char *typed_name, const char *meant_name) {
    Letters typed = letters_of(typed_name);
    Letters meant = letters_of(meant_name);
    size_t same = 0;
    while (typed.of[same] && typed.of[same] == meant.of[same]) {
        same++;
    }
    const char *got = typed.of + same;
    const char *due = meant.of + same;
    if (same == 0 || (!got[0] && !due[0])) {
        return same > 0;
    }
    if (got[0] && strcmp(got + 1, due) == 0) {
        return got[0] == got[-1];
    }
    if (due[0] && strcmp(got, due + 1) == 0) {
        return due[0] == due[-1] || (meant.count >= 6 && got[0] && strchr("aeiou", due[0]));
    }
    return got[0] && due[0] && got[0] == due[1] && got[1] == due[0] &&
           strcmp(got + 2, due + 2) == 0;
}

// Who is to hear of a property, if anyone, and what to tell them. Designers have properties of
// their own too, so only a sure slip is a fault, and a likely one is a warning.
static PerchWarner judge(const PerchContext *context, PerchProperties properties, int index,
                         const char *own, const char *games, PerchError *message) {
    const PerchProperty *property = &properties.items[index];
    PerchNearest nearest = {perch_span_of(property->name)};
    if (property->is_default) {
        return (PerchWarner){0};
    }
    perch_nearest_offer_list(&nearest, own);
    perch_nearest_offer_list(&nearest, games);
    for (int i = 0; games && i < context->game->tunables.count; i++) {
        perch_nearest_offer(&nearest, context->game->tunables.items[i].name);
    }
    if (!nearest.name[0] || !nearest.slips || nearest.is_part) {
        return (PerchWarner){0};
    }
    perch_name_fail(message, PERCH_NOWHERE, "property", &nearest);
    if (is_no_other_word(property->name, nearest.name)) {
        return context->setup.levels->faults;
    }
    const PerchProperty *meant = perch_property(properties, nearest.name);
    bool is_likely = perch_lower(property->name[0]) == perch_lower(nearest.name[0]) &&
                     (!meant || meant->is_default);
    return is_likely ? context->setup.levels->warner : (PerchWarner){0};
}

static void check_plain(const PerchContext *context, PerchProperties properties, const char *own,
                        const char *games, const char *owner) {
    for (int i = 0; i < properties.count; i++) {
        PerchError message;
        PerchWarner warner = judge(context, properties, i, own, games, &message);
        if (warner.warn) {
            perch_warner_say(warner,
                             (PerchPlace){properties.items[i].file, properties.items[i].line},
                             "%s: %s", owner, message.cause);
        }
    }
}

static const char OF_OBJECTS[] = SURFACES ", health, tag, animation, sound";

static void check_object(PerchContext *context, const PerchObject *object, const char *classes,
                         const char *properties) {
    PerchNearest nearest = {perch_span_of(object->class_name)};
    perch_nearest_offer_list(&nearest, object->class_name[0] ? classes : NULL);
    if (nearest.list[0] && (!nearest.name[0] || nearest.slips)) {
        perch_level_fault(context, object, "unknown class \"%s\"; %s", object->class_name,
                          perch_nearest_hint(&nearest).text);
    }
    for (int i = 0; i < object->properties.count; i++) {
        const PerchProperty *property = &object->properties.items[i];
        const PerchProperty *tiles =
            object->tile ? perch_property(object->tile->properties, property->name) : NULL;
        if (tiles && tiles->name == property->name) {
            continue; // What comes from a tile is reported with that tile.
        }
        PerchError message;
        PerchWarner warner =
            judge(context, object->properties, i, OF_OBJECTS, properties, &message);
        if (warner.warn) {
            perch_object_say(warner, context->level->map, object, "%s", message.cause);
        }
    }
}

void perch_level_check_spelling(PerchContext *context, const char *classes,
                                const char *properties) {
    const PerchMap *map = perch_world_map(perch_world(context));
    char owner[96];
    properties = properties ? properties : "";
    check_plain(context, map->properties, "music, font, font_size, title, story", NULL, "the map");
    for (int i = 0; i < map->tileset_count; i++) {
        const PerchTileset *tileset = &map->tilesets[i];
        for (int id = 0; id < tileset->tile_count; id++) {
            const PerchTile *tile = &tileset->tiles[id];
            if (tile->properties.count) {
                snprintf(owner, sizeof owner, "tile %d of \"%.60s\"", tile->id, tileset->name);
                check_plain(context, tile->properties, OF_OBJECTS, properties, owner);
            }
        }
    }
    for (const PerchLayer *layer = map->layers; layer - map->layers < map->layer_count; layer++) {
        snprintf(owner, sizeof owner, "layer \"%.60s\"", layer->name);
        check_plain(context, layer->properties, SURFACES ", collides", NULL, owner);
        for (int i = 0; i < layer->object_count; i++) {
            check_object(context, &layer->objects[i], classes, properties);
        }
    }
}

void perch_level_check_sounds(PerchContext *context, const char *events) {
    const PerchLevel *level = context->level;
    for (int origin = 0; origin < level->def.origin_count; origin++) {
        for (const PerchVoice *voice = level->extras[origin].voices; voice; voice = voice->next) {
            PerchNearest nearest = {perch_span_of(voice->event)};
            perch_nearest_offer_list(&nearest, events);
            // Objects of one tile share their voices.
            if (voice->use->is_idle || (nearest.name[0] && !nearest.slips)) {
                continue;
            }
            voice->use->is_idle = true;
            if (nearest.name[0] && !nearest.is_part) {
                perch_object_say(perch_levels_flaws(context->setup.levels), level->map,
                                 level->def.origins[origin].object,
                                 "unknown sound event \"%s\"; %s", voice->event,
                                 perch_nearest_hint(&nearest).text);
            }
        }
    }
}
