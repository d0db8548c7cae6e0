#include "tuning/fields.h"

#include "base/nearest.h"

#include <float.h>
#include <string.h>

PerchValues perch_fields_defaults(PerchFields fields) {
    PerchValues values = {{0}};
    for (int i = 0; i < fields.count; i++) {
        values.of[i] = fields.items[i].value;
    }
    return values;
}

void perch_changes_apply(const PerchChanges *changes, PerchValues *values) {
    for (int i = 0; i < PERCH_MAX_FIELDS; i++) {
        if (changes->given[i]) {
            values->of[i] = changes->values.of[i];
        }
    }
}

void perch_changes_merge(const PerchChanges *later, PerchChanges *changes) {
    perch_changes_apply(later, &changes->values);
    for (int i = 0; i < PERCH_MAX_FIELDS; i++) {
        changes->given[i] = changes->given[i] || later->given[i];
    }
}

bool perch_changes_any(const PerchChanges *changes) {
    return memchr(changes->given, true, sizeof changes->given);
}

bool perch_values_equal(PerchFields fields, const PerchValues *a, const PerchValues *b) {
    for (int i = 0; i < fields.count; i++) {
        if (a->of[i] != b->of[i]) {
            return false;
        }
    }
    return true;
}

void perch_changes_complete(PerchFields fields, PerchChanges *changes) {
    for (int i = 0; i < fields.count; i++) {
        if (!changes->given[i] && !fields.items[i].is_added) {
            return;
        }
    }
    for (int i = 0; i < fields.count; i++) {
        changes->values.of[i] = changes->given[i] ? changes->values.of[i] : fields.items[i].value;
        changes->given[i] = true;
    }
}

int perch_fields_find_scale(PerchFields fields) {
    int index = fields.count - 1;
    while (index >= 0 && !fields.items[index].is_scale) {
        index--;
    }
    return index;
}

float perch_fields_scale(PerchFields fields, const PerchValues *values) {
    int index = perch_fields_find_scale(fields);
    return index < 0 ? 1 : values->of[index];
}

void perch_field_store(const PerchField *field, float value, float scale, void *target) {
    void *member = (char *)target + field->offset;
    value = field->scales ? value * scale : value;
    switch (field->type) {
    case PERCH_TYPE_INT: *(int *)member = perch_floor(value); break;
    case PERCH_TYPE_BOOL: *(bool *)member = value != 0; break;
    default: *(float *)member = value; break;
    }
}

void perch_fields_store(PerchFields fields, const PerchValues *values, void *target) {
    float scale = perch_fields_scale(fields, values);
    for (int i = 0; i < fields.count; i++) {
        perch_field_store(&fields.items[i], values->of[i], scale, target);
    }
}

PerchValues perch_fields_fetch(PerchFields fields, const void *source) {
    PerchValues values = {{0}};
    for (int i = 0; i < fields.count; i++) {
        const void *member = (const char *)source + fields.items[i].offset;
        switch (fields.items[i].type) {
        case PERCH_TYPE_INT: values.of[i] = (float)*(const int *)member; break;
        case PERCH_TYPE_BOOL: values.of[i] = *(const bool *)member; break;
        default: values.of[i] = *(const float *)member; break;
        }
    }
    return values;
}

int perch_fields_find(PerchFields fields, const char *noun, PerchSpan name, PerchPlace place,
                      PerchError *error) {
    PerchNearest nearest;
    int index = PERCH_FIND_IN(fields, name, &nearest);
    if (index < 0) {
        perch_name_fail(error, place, noun, &nearest);
    }
    return index;
}

void perch_field_limits(const PerchField *field, double *min, double *max) {
    static const double WIDEST[][2] = {
        {-FLT_MAX, FLT_MAX},  {INT32_MIN, INT32_MAX}, {0, 1},
        {0, UINT32_MAX},      {INT16_MIN, INT16_MAX}, {0, UINT16_MAX},
        {INT8_MIN, INT8_MAX}, {0, UINT8_MAX},         {0, 0}};
    const double *widest = WIDEST[field->type];
    bool limited = field->min != 0 || field->max != 0;
    *min = limited && field->min > widest[0] ? field->min : widest[0];
    *max = limited && field->max < widest[1] ? field->max : widest[1];
}

void perch_field_range(const PerchField *field, float *min, float *max) {
    float exact = field->type == PERCH_TYPE_INT ? 16777215.0f : FLT_MAX;
    double low;
    double high;
    perch_field_limits(field, &low, &high);
    *min = perch_max((float)low, -exact);
    *max = perch_min((float)high, exact);
}

bool perch_field_read(const PerchField *field, PerchSpan text, PerchPlace place, float *value,
                      PerchError *error) {
    if (field->type == PERCH_TYPE_BOOL) {
        bool on;
        if (!perch_number_read_switch(text, &on)) {
            return PERCH_FAIL(error, place, "%s must be true or false, not \"%.*s\"", field->name,
                              PERCH_SHOW(text));
        }
        *value = on;
        return true;
    }
    float min;
    float max;
    float number;
    perch_field_range(field, &min, &max);
    bool whole = field->type == PERCH_TYPE_INT;
    if (!perch_number_read_typed(text, &number) || number < min || number > max ||
        (whole && number != (float)perch_floor(number))) {
        return PERCH_FAIL(error, place, "%s must be a %snumber from %s to %s, not \"%.*s\"",
                          field->name, whole ? "whole " : "", perch_number_text(min).text,
                          perch_number_text(max).text, PERCH_SHOW(text));
    }
    *value = number + 0.0f; // Turns -0 into 0, which is how it would be written down again.
    return true;
}

PerchNumberText perch_field_text(const PerchField *field, float value) {
    if (field->type == PERCH_TYPE_BOOL) {
        return value != 0 ? (PerchNumberText){"true"} : (PerchNumberText){"false"};
    }
    return perch_number_text(value);
}
