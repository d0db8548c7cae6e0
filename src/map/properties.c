#include <perch/properties.h>

#include "base/number.h"

#include <float.h>
#include <string.h>

const PerchProperty *perch_property(PerchProperties properties, const char *name) {
    const PerchProperty *alike = NULL;
    for (int i = 0; i < properties.count; i++) {
        const PerchProperty *property = &properties.items[i];
        if (perch_lower(property->name[0]) != perch_lower(name[0]) ||
            !perch_span_is(perch_span_of(property->name), name)) {
            continue;
        }
        // What a designer typed as "Speed" must win over a class's default for "speed".
        bool better = !alike || (alike->is_default != property->is_default
                                     ? alike->is_default
                                     : strcmp(property->name, name) == 0);
        alike = better ? property : alike;
    }
    return alike;
}

static bool has_number(const PerchProperty *property) {
    PerchPropertyType type = property->type;
    return type == PERCH_PROPERTY_INT || type == PERCH_PROPERTY_FLOAT ||
           type == PERCH_PROPERTY_BOOL || type == PERCH_PROPERTY_OBJECT;
}

float perch_property_number(PerchProperties properties, const char *name, float fallback) {
    const PerchProperty *property = perch_property(properties, name);
    if (property && has_number(property)) {
        double number = property->number;
        return number > FLT_MAX ? FLT_MAX : number < -FLT_MAX ? -FLT_MAX : (float)number;
    }
    float typed;
    return property &&
                   perch_number_read_typed(perch_span_trim(perch_span_of(property->text)), &typed)
               ? typed
               : fallback;
}

bool perch_property_bool(PerchProperties properties, const char *name, bool fallback) {
    const PerchProperty *property = perch_property(properties, name);
    if (property && has_number(property)) {
        return property->number != 0;
    }
    bool on;
    return property && perch_number_read_switch(perch_span_trim(perch_span_of(property->text)), &on)
               ? on
               : fallback;
}

const char *perch_property_text(PerchProperties properties, const char *name,
                                const char *fallback) {
    const PerchProperty *property = perch_property(properties, name);
    return property && property->text[0] ? property->text : fallback;
}
