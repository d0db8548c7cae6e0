// The carry's values by name, as saves and replays spell them.
#include "run/carry.h"

#include "base/nearest.h"
#include "base/utf8.h"
#include "run/clause.h"
#include "tuning/fields.h"

#include <string.h>

// A name is its field's with a row's number at the "[]", or else at the end, and then a column's.
typedef struct Pattern {
    PerchSpan head;
    const char *tail;
    bool has_rows, has_columns;
} Pattern;

static Pattern pattern_of(const PerchField *field) {
    PerchCarried second;
    const char *gap = field->name;
    while (*gap && strncmp(gap, "[]", 2) != 0) {
        gap++;
    }
    return (Pattern){{field->name, (size_t)(gap - field->name)},
                     *gap ? gap + 2 : gap,
                     *gap || perch_carried_at(field, 1, 0, &second),
                     perch_carried_at(field, 0, 1, &second)};
}

static void write_name(PerchWriter *out, PerchCarried value) {
    Pattern pattern = pattern_of(value.field);
    perch_write_span(out, pattern.head);
    if (pattern.has_rows) {
        perch_write_format(out, "[%zu]", value.row);
    }
    perch_write(out, pattern.tail);
    if (pattern.has_columns) {
        perch_write_format(out, "[%zu]", value.column);
    }
}

// Takes off "[N]". Without that it is 0, so a lone value can become the first of an array.
static size_t take_index(PerchSpan *name) {
    PerchSpan rest = *name;
    uint64_t index = 0;
    if (!perch_span_skip(&rest, "[") ||
        !perch_number_read_whole(perch_span_take_until(&rest, "]"), PERCH_MAX_CARRIED, &index) ||
        !perch_span_skip(&rest, "]")) {
        return 0;
    }
    *name = rest;
    return (size_t)index;
}

static bool skip_head(PerchSpan *name, PerchSpan head) {
    for (size_t i = 0; i < head.length; i++) {
        if (i == name->length || perch_lower(name->start[i]) != perch_lower(head.start[i])) {
            return false;
        }
    }
    *name = (PerchSpan){name->start + head.length, name->length - head.length};
    return true;
}

bool perch_carry_find(PerchFields fields, PerchSpan name, PerchCarried *value) {
    for (int i = 0; i < fields.count; i++) {
        Pattern pattern = pattern_of(&fields.items[i]);
        PerchSpan rest = name;
        if (!skip_head(&rest, pattern.head)) {
            continue;
        }
        size_t row = pattern.has_rows ? take_index(&rest) : 0;
        bool fits = perch_span_skip(&rest, pattern.tail);
        size_t column = take_index(&rest);
        if (fits && !rest.length && perch_carried_at(&fields.items[i], row, column, value)) {
            return true;
        }
    }
    return false;
}

// The zeros at its end are left out, and those before are kept: it need not be a C string. One
// that fills its array gets a zero after it.
static void write_text(PerchWriter *out, PerchCarried value, const void *block) {
    char room[PERCH_MAX_FIELD_TEXT + 1] = {0};
    PerchSpan text = {memcpy(room, (const char *)block + value.offset, value.size), value.size};
    while (text.length && !text.start[text.length - 1]) {
        text.length--;
    }
    text.length += text.length == value.size;
    perch_write_escaped(out, text);
}

// Only text that ends in a zero may fill its array, so a C string stays one when its array shrinks.
static bool put_text(PerchCarried value, PerchSpan text, bool fit, void *block) {
    bool may_fill = text.length && !text.start[text.length - 1];
    text.length -= may_fill;
    size_t length = text.length;
    if (length + !may_fill > value.size) { // Whole characters, with room for a terminator.
        PerchSpan rest = text;
        while (text.length - rest.length < value.size) {
            length = text.length - rest.length;
            perch_utf8_take(&rest);
        }
    }
    if (block) {
        memset((char *)block + value.offset, 0, value.size);
        memcpy((char *)block + value.offset, text.start, length);
    }
    return fit || length == text.length;
}

static PerchNumberText number_text(const PerchField *field, double number) {
    return field->type == PERCH_TYPE_FLOAT || field->type == PERCH_TYPE_BOOL
               ? perch_field_text(field, (float)number)
               : perch_number_whole_text((int64_t)number);
}

static bool read_number(const PerchField *field, PerchSpan text, bool fit, PerchPlace place,
                        double *number, PerchError *error) {
    double min;
    double max;
    bool whole = field->type != PERCH_TYPE_FLOAT;
    perch_field_limits(field, &min, &max);
    bool ok = perch_number_read_unrounded(text, number);
    *number = ok && !whole ? (float)*number : *number;
    return (ok && (fit || (*number >= min && *number <= max &&
                           (!whole || *number == (double)(int64_t)*number)))) ||
           PERCH_FAIL(error, place, "%s must be a %snumber from %s to %s, not \"%.*s\"",
                      field->name, whole ? "whole " : "", number_text(field, min).text,
                      number_text(field, max).text, PERCH_SHOW(text));
}

bool perch_carried_read(PerchCarried value, PerchSpan text, bool fit, PerchPlace place, void *block,
                        PerchError *error) {
    if (value.field->type == PERCH_TYPE_TEXT) {
        char room[PERCH_MAX_FIELD_TEXT + 4];
        return put_text(value, perch_span_unescape(text, room, sizeof room), fit, block) ||
               PERCH_FAIL(error, place, "%s has room for %zu bytes", value.field->name,
                          value.size - 1);
    }
    double number = 0;
    float on = 0;
    bool is_switch = value.field->type == PERCH_TYPE_BOOL;
    bool ok = is_switch ? perch_field_read(value.field, text, place, &on, error)
                        : read_number(value.field, text, fit, place, &number, error);
    if (ok && block) {
        perch_carried_set(value, block, is_switch ? on : number);
    }
    return ok;
}

bool perch_carry_read(PerchFields fields, PerchSpan clauses, PerchPlace place, void *block,
                      PerchError *error) {
    while ((clauses = perch_span_trim(clauses)).length) {
        PerchClause clause;
        PerchCarried value;
        if (!perch_clause_take_assignment(&clauses, "the carry", place, &clause, error)) {
            return false;
        }
        if (!perch_carry_find(fields, clause.name, &value)) {
            PerchNearest nearest = {clause.name};
            for (int i = 0; i < fields.count; i++) {
                perch_nearest_offer(&nearest, fields.items[i].name);
            }
            perch_name_fail(error, place, "start value", &nearest);
            return false;
        }
        if (!perch_carried_read(value, clause.value, false, place, block, error)) {
            return false;
        }
    }
    return true;
}

void perch_carried_write(PerchWriter *out, PerchCarried value, const void *block,
                         const char *before, const char *sign) {
    perch_write(out, before);
    write_name(out, value);
    perch_write(out, sign);
    if (value.field->type == PERCH_TYPE_TEXT) {
        write_text(out, value, block);
    } else {
        perch_write(out, number_text(value.field, perch_carried_number(value, block)).text);
    }
    perch_write(out, "\n");
}

void perch_carry_write(PerchWriter *out, PerchFields fields, const void *block, const char *before,
                       const char *sign) {
    PERCH_EACH_CARRIED(value, fields) {
        bool may_go_unsaid = value.field->type == PERCH_TYPE_TEXT ||
                             (perch_field_count(value.field) > 1 && value.field->value == 0);
        if (!may_go_unsaid || !perch_carried_equal(value, block, NULL)) {
            perch_carried_write(out, value, block, before, sign);
        }
    }
}

size_t perch_carry_text_size(PerchFields fields) {
    enum { AROUND = 64 }; // Two indexes, the signs and a number.
    size_t size = 0;
    for (int i = 0; i < fields.count; i++) {
        const PerchField *field = &fields.items[i];
        size_t text = field->type == PERCH_TYPE_TEXT ? 4 * field->size : 0;
        size += perch_field_count(field) * (strlen(field->name) + AROUND + text);
    }
    return size;
}

void perch_carry_translate(PerchFields to_fields, void *to, PerchFields fields, const void *from) {
    PERCH_EACH_CARRIED(value, fields) {
        PerchWriter line;
        PerchClause clause;
        PerchCarried other;
        PerchError unused; // A value that the other version cannot take stays behind.
        perch_writer_start(&line, NULL, NULL);
        perch_carried_write(&line, value, from, "", "=");
        PerchSpan text = {line.buffer, line.used};
        if (perch_clause_take(&text, PERCH_NOWHERE, &clause, &unused) &&
            perch_carry_find(to_fields, clause.name, &other)) {
            perch_carried_read(other, clause.value, true, PERCH_NOWHERE, to, &unused);
        }
    }
}
