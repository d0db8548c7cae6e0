// Properties: reading those that can be wrong, and finding those that do nothing where they stand.
#include "rules.h"

#include <stdio.h>
#include <string.h>

#define OF_ALL "tag, animation, sound, sheet, faces_right, tinted"
#define OF_THINGS "path, needs, needs_object, period, hazard, aim, story"
#define OF_PATHS "speed, platform_speed, platform_wait"
#define OF_SHOTS "phase, fire_interval, shot_speed, shot_range, contact_damage"
#define OF_BODIES                                                                               \
    "gravity, speed_limit, step_height, fall_speed, water_gravity, sink_speed, wind, updraft, " \
    "water"
#define OF_SCENERY "solid, one_way, unisolid, ladder, slope, hazard, friction, conveyor, tag"
#define OF_MAPS "title, story, hub, music, font, font_size"
#define OTHERS "phase, sends, keep, speed, range, seconds, ladder, slope"

static const char SOUND_EVENTS[] =
    "jump, land, hurt, dead, cry, collect, touch, fire, dash, splash, locked";

typedef struct List {
    char text[2048];
} List;

// The place of a word in a list with commas and blanks, which may be NULL; or -1.
static int place_in(const char *list, const char *word) {
    for (int place = 0; list && *list; place++) {
        char item[48] = {0};
        size_t length = strcspn(list, ",");
        memcpy(item, list, length < sizeof item ? length : sizeof item - 1);
        if (perch_same_word(word, item)) {
            return place;
        }
        list += length + strspn(list + length, ", ");
    }
    return -1;
}

static bool has(const char *list, const char *word) {
    return place_in(list, word) >= 0;
}

static void add(List *list, const char *words) {
    size_t used = strlen(list->text);
    if (words) {
        snprintf(list->text + used, sizeof list->text - used, "%s%s", used ? ", " : "", words);
    }
}

int property_choice(PerchContext *context, const PerchObject *object, const char *name,
                    const char *choices, int fallback) {
    const PerchProperty *said = property_said(object->properties, name);
    int place = said ? place_in(choices, said->text) : fallback;
    if (said && place < 0) {
        perch_level_fault(context, object, "its %s \"%.60s\" is ignored; the choices are %s", name,
                          said->text, choices);
    }
    return place < 0 ? fallback : place;
}

float property_seconds(PerchContext *context, const PerchObject *object, const char *name) {
    const PerchProperty *said = perch_property(object->properties, name);
    float seconds = said && said->text[0] ? perch_property_number(object->properties, name, -1) : 0;
    if (said && !(seconds >= 0 && seconds <= 3600)) {
        perch_level_fault(context, object,
                          "its %s must be a number of seconds from 0 to 3600, not \"%.60s\"", name,
                          said->text);
        return 0;
    }
    return seconds;
}

static bool is_tunable(const char *name) {
    int index = 0;
    while (index < TUNABLE_COUNT && !perch_same_word(name, TUNABLES[index].name)) {
        index++;
    }
    return index < TUNABLE_COUNT;
}

// The kinds that have it as one of their own.
static List owners_of(const char *name) {
    List owners = {0};
    for (int kind = KIND_PLAYER; kind < KIND_COUNT; kind++) {
        const Behaviour *own = BEHAVIOURS[kind];
        if (has(own->properties, name) || (own->speed && has("speed", name)) ||
            (own->range && has("range", name)) || (own->seconds && has("seconds", name)) ||
            (own->traits & CAN_SEND && has("sends, keep", name))) {
            add(&owners, own->name);
        }
    }
    return owners;
}

// Whether it is a tunable value that the hero goes by.
static bool is_the_heros(const char *name) {
    return is_tunable(name) && (has("friction, contact_damage, invincible_time", name) ||
                                !(owners_of(name).text[0] || has(OF_PATHS ", " OF_SHOTS, name)));
}

static bool works_on(const Plan *plan, const char *name) {
    const Behaviour *behaviour = BEHAVIOURS[plan->kind];
    PerchProperties properties = plan->object->properties;
    bool is_on_path = plan->kind == KIND_PLATFORM || property_said(properties, "path");
    bool falls = behaviour->traits & FALLS || property_said(properties, "gravity");
    if (plan->kind == KIND_PLAYER) {
        return has(OF_ALL ", health", name) || is_the_heros(name);
    }
    if (has("sends, keep", name) && plan->kind == KIND_TURRET &&
        !(perch_property_number(properties, "health", 0) > 0)) {
        return false;
    }
    if (has("keep, lasts", name) && !plan->latches) {
        return false;
    }
    if ((has("story", name) && plan->surface) || (has("aim", name) && plan->kind == KIND_DOOR)) {
        return false;
    }
    if (has("range", name) && is_on_path && !plan->aim) {
        return false;
    }
    return has(OF_ALL ", " OF_THINGS, name) || has(owners_of(name).text, behaviour->name) ||
           (is_on_path && has(OF_PATHS, name)) || (plan->aim && has(OF_SHOTS, name)) ||
           (plan->period > 0 && has("phase", name)) ||
           (plan->hurts && has("contact_damage", name)) ||
           (!is_on_path && (has("gravity", name) || (falls && has(OF_BODIES, name)))) ||
           (plan->kind == KIND_ZONE && is_tunable(name)) ||
           (plan->kind == KIND_POWER && is_the_heros(name));
}

// Where it would do something.
static List advice_for(const char *name) {
    List owners = owners_of(name);
    List advice = {0};
    const char *words = has("keep", name)    ? "on a sender that has no \"seconds\" and is no plate"
                        : has("sends", name) ? "on a pickup, an enemy, a switch or a zone"
                        : has("phase", name) ? "with a \"period\" or an \"aim\""
                        : has("story", name) ? "on the map, or on what is touched and not stood on"
                        : has(OF_PATHS, name)        ? "with a \"path\""
                        : has("range", name)         ? "on an enemy or a turret with no \"path\""
                        : is_the_heros(name)         ? "on the player, a zone, a power or the map"
                        : has(OF_SHOTS, name)        ? "with an \"aim\""
                        : has("ladder, slope", name) ? "on a tile, a layer or a shape with no kind"
                        : has("music, font, font_size, hub", name) ? "on the map"
                        : has(OF_ALL ", " OF_THINGS, name)
                            ? "on an object with a kind, other than the player"
                            : NULL;
    snprintf(advice.text, sizeof advice.text, "%s%.1000s", words ? words : "on a ",
             words ? "" : owners.text);
    return advice;
}

static bool is_known(const List *known, const PerchProperty *property) {
    bool is_off = property->type == PERCH_PROPERTY_BOOL && property->number == 0;
    return !property->is_default && property->text[0] && !is_off &&
           (has(known->text, property->name) || is_tunable(property->name));
}

static void check_object(PerchContext *context, const List *known, const PerchObject *object,
                         const Plan *plan) {
    for (int i = 0; i < object->properties.count; i++) {
        const PerchProperty *property = &object->properties.items[i];
        const char *name = property->name;
        // A tile serves in many places, and a sheet's size or a view's is the engine's to refuse.
        const PerchProperty *tiles =
            object->tile ? perch_property(object->tile->properties, name) : NULL;
        if ((tiles && tiles->name == name) || !is_known(known, property) ||
            (plan && has("scale, view_width, view_height", name)) ||
            (plan ? works_on(plan, name) : has(OF_SCENERY, name))) {
            continue;
        }
        perch_level_flaw(context, object, "\"%.60s\" does nothing on %s%s; it works %s", name,
                         plan ? "this " : "an object with no kind",
                         plan ? BEHAVIOURS[plan->kind]->name : "", advice_for(name).text);
    }
    if (plan && plan->kind == KIND_ZONE && !plan->overrides && !plan->send_count &&
        !plan->holds_camera && !plan->hurts && !plan->story &&
        !property_said(object->properties, "text")) {
        perch_level_flaw(context, object,
                         "it does nothing: set \"water\", \"wind\" or another tunable value on it, "
                         "or \"text\", \"camera\" or \"sends\"");
    }
}

static void check_holder(PerchContext *context, const List *known, PerchProperties properties,
                         const PerchLayer *layer) {
    for (const PerchProperty *property = properties.items;
         property < properties.items + properties.count; property++) {
        const char *name = property->name;
        if (is_known(known, property) &&
            !(layer ? has(OF_SCENERY, name) : has(OF_MAPS, name) || is_tunable(name))) {
            perch_level_flaw(context, NULL,
                             "\"%.60s\" does nothing on %s%.60s%s (line %d); it works %s", name,
                             layer ? "the layer \"" : "the map", layer ? layer->name : "",
                             layer ? "\"" : "", property->line, advice_for(name).text);
        }
    }
}

void properties_check_sheets(PerchContext *context) {
    PerchWorld *world = perch_world(context);
    PERCH_EACH_ENTITY(entity, world) {
        const PerchObject *object = perch_entity_object(world, entity);
        const char *clip = behaviour_of(world, entity)->clip;
        if (object && property_said(object->properties, "sheet") &&
            !perch_clip_name(world, entity)[0]) {
            perch_level_warn(context, object,
                             "its sheet has no tag \"%s\", so it may never move; the tags are the "
                             "names of its clips",
                             clip ? clip : "idle");
        }
    }
}

void properties_check(PerchContext *context, const Level *level) {
    const PerchMap *map = perch_world_map(perch_world(context));
    const Plan *plan = level->plans; // They are in the order of the objects.
    List kinds = {0};
    List known = {OF_ALL ", " OF_THINGS ", " OF_MAPS ", " OTHERS};
    for (int kind = KIND_PLAYER; kind < KIND_COUNT; kind++) {
        add(&kinds, BEHAVIOURS[kind]->name);
        add(&kinds, BEHAVIOURS[kind]->other_name);
        add(&known, BEHAVIOURS[kind]->properties);
    }
    perch_level_check_spelling(context, kinds.text, known.text);
    perch_level_check_sounds(context, SOUND_EVENTS);
    check_holder(context, &known, map->properties, NULL);
    for (const PerchLayer *layer = map->layers; layer - map->layers < map->layer_count; layer++) {
        check_holder(context, &known, layer->properties, layer);
        for (const PerchObject *object = layer->objects;
             object - layer->objects < layer->object_count; object++) {
            bool has_kind = plan < level->plans + level->count && plan->object == object;
            check_object(context, &known, object, has_kind ? plan++ : NULL);
        }
    }
}
