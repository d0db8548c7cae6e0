// The carry in memory. carry_text.c has it as text.
#include "run/carry.h"

#include "base/memory.h"
#include "tuning/fields.h"

#include <string.h>

static size_t width_of(const PerchField *field) {
    static const size_t WIDTHS[] = {4, 4, sizeof(bool), 4, 2, 2, 1, 1};
    return field->type == PERCH_TYPE_TEXT ? field->size : WIDTHS[field->type];
}

// A field that was filled in by hand has no shape, and is one value.
static size_t rows_of(const PerchField *field) {
    return field->rows ? field->rows : 1;
}

static size_t columns_of(const PerchField *field) {
    return field->size ? field->size / width_of(field) : 1;
}

size_t perch_field_count(const PerchField *field) {
    return rows_of(field) * columns_of(field);
}

size_t perch_field_reach(const PerchField *field) {
    return (rows_of(field) - 1) * field->stride + columns_of(field) * width_of(field);
}

bool perch_carried_at(const PerchField *field, size_t row, size_t column, PerchCarried *value) {
    size_t width = width_of(field);
    *value = (PerchCarried){field, row, column,
                            field->offset + row * field->stride + column * width, width};
    return row < rows_of(field) && column < columns_of(field);
}

bool perch_carry_next(PerchFields fields, PerchCarried *value) {
    PerchCarried last = *value;
    if (last.field && (perch_carried_at(last.field, last.row, last.column + 1, value) ||
                       perch_carried_at(last.field, last.row + 1, 0, value))) {
        return true;
    }
    ptrdiff_t next = last.field ? last.field - fields.items + 1 : 0;
    return next < fields.count && perch_carried_at(&fields.items[next], 0, 0, value);
}

double perch_carried_number(PerchCarried value, const void *block) {
    if (!block) {
        return value.field->type == PERCH_TYPE_TEXT ? 0 : value.field->value;
    }
    const void *at = (const char *)block + value.offset;
    switch (value.field->type) {
    case PERCH_TYPE_FLOAT: return *(const float *)at;
    case PERCH_TYPE_INT: return *(const int32_t *)at;
    case PERCH_TYPE_BOOL: return *(const bool *)at;
    case PERCH_TYPE_UINT32: return *(const uint32_t *)at;
    case PERCH_TYPE_INT16: return *(const int16_t *)at;
    case PERCH_TYPE_UINT16: return *(const uint16_t *)at;
    case PERCH_TYPE_INT8: return *(const int8_t *)at;
    case PERCH_TYPE_UINT8: return *(const uint8_t *)at;
    default: return 0;
    }
}

void perch_carried_set(PerchCarried value, void *block, double number) {
    void *at = (char *)block + value.offset;
    double min;
    double max;
    perch_field_limits(value.field, &min, &max);
    number = number >= min && number <= max ? number
             : number < min                 ? min
             : number > max                 ? max
                                            : value.field->value;
    switch (value.field->type) {
    case PERCH_TYPE_FLOAT: *(float *)at = (float)number + 0.0f; break; // -0 is written as 0.
    case PERCH_TYPE_INT: *(int32_t *)at = (int32_t)number; break;
    case PERCH_TYPE_BOOL: *(bool *)at = number != 0; break;
    case PERCH_TYPE_UINT32: *(uint32_t *)at = (uint32_t)number; break;
    case PERCH_TYPE_INT16: *(int16_t *)at = (int16_t)number; break;
    case PERCH_TYPE_UINT16: *(uint16_t *)at = (uint16_t)number; break;
    case PERCH_TYPE_INT8: *(int8_t *)at = (int8_t)number; break;
    case PERCH_TYPE_UINT8: *(uint8_t *)at = (uint8_t)number; break;
    case PERCH_TYPE_TEXT: memset(at, 0, value.size); break;
    }
}

void perch_carried_copy(PerchCarried value, void *to, const void *from) {
    if (from) {
        memmove((char *)to + value.offset, (const char *)from + value.offset, value.size);
    } else {
        perch_carried_set(value, to, value.field->value);
    }
}

bool perch_carried_equal(PerchCarried value, const void *a, const void *b) {
    _Alignas(float) char usual[PERCH_MAX_FIELD_TEXT];
    if (!b) {
        perch_carried_copy((PerchCarried){value.field, .size = value.size}, usual, NULL);
    }
    return memcmp((const char *)a + value.offset, b ? (const char *)b + value.offset : usual,
                  value.size) == 0;
}

void perch_carry_copy(PerchFields fields, void *to, const void *from) {
    PERCH_EACH_CARRIED(value, fields) {
        perch_carried_copy(value, to, from);
    }
}

void *perch_carry_new(const PerchGame *game) {
    void *block = perch_allocate(1, game->state_size);
    perch_carry_copy(game->carry, block, NULL);
    return block;
}

void perch_carry_clamp(PerchFields fields, void *block) {
    PERCH_EACH_CARRIED(value, fields) {
        if (value.field->type != PERCH_TYPE_TEXT) {
            perch_carried_set(value, block, perch_carried_number(value, block));
        }
    }
}
