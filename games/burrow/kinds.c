#include "kinds.h"

static const Behaviour SCENERY_BEHAVIOUR = {""};

#define KIND_ADDRESS(name) &name##_BEHAVIOUR,
const Behaviour *const BEHAVIOURS[] = {&SCENERY_BEHAVIOUR, EACH_KIND(KIND_ADDRESS)};

const PerchProperty *property_said(PerchProperties properties, const char *name) {
    const PerchProperty *property = perch_property(properties, name);
    bool is_blank = !property || !property->text[0] ||
                    (property->type == PERCH_PROPERTY_OBJECT && property->number == 0);
    return is_blank || property->is_default ? NULL : property;
}

static Kind kind_named(const char *word) {
    for (int kind = KIND_PLAYER; word[0] && kind < KIND_COUNT; kind++) {
        const Behaviour *behaviour = BEHAVIOURS[kind];
        if (perch_same_word(word, behaviour->name) ||
            (behaviour->other_name && perch_same_word(word, behaviour->other_name))) {
            return (Kind)kind;
        }
    }
    return KIND_SCENERY;
}

static bool is_wired(PerchProperties properties) {
    return property_said(properties, "path") || property_said(properties, "needs") ||
           property_said(properties, "needs_object") || property_said(properties, "period") ||
           property_said(properties, "aim");
}

int kind_of(const PerchObject *object) {
    // A platform's path may well be named "platform" too.
    if (object->shape == PERCH_SHAPE_POLYLINE) {
        return KIND_SCENERY;
    }
    PerchProperties properties = object->properties;
    Kind by_class = kind_named(object->class_name);
    Kind by_name = kind_named(object->name);
    Kind kind = by_class ? by_class : by_name;
    if (kind && !(BEHAVIOURS[kind]->traits & IS_COMMON)) {
        return (int)kind;
    }
    if (perch_same_word(perch_property_text(properties, "tag", ""), "next_level")) {
        return KIND_EXIT;
    }
    if (by_class ||
        (kind && (!object->tile || is_wired(properties) || property_said(properties, "sends")))) {
        return (int)kind;
    }
    // Scenery that moves, or comes and goes, has to be an entity.
    bool is_saw = perch_property_bool(properties, "hazard", false) &&
                  !perch_property_bool(properties, "solid", false);
    return !is_wired(properties) || object->point_count || object->label ? KIND_SCENERY
           : is_saw                                                      ? KIND_SAW
                                                                         : KIND_BLOCK;
}
