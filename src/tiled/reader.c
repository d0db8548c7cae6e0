#include "tiled/reader.h"

#include "base/number.h"
#include "gfx/font.h"

#include <stdio.h>
#include <string.h>

typedef struct PerchMemo {
    const char *kind, *key;
    void *value;
    struct PerchMemo *next;
} PerchMemo;

void perch_reader_start(PerchReader *reader, PerchTiledOptions options, PerchArena *kept,
                        PerchError *error) {
    *reader = (PerchReader){options, error, .kept = kept, .scratch = {PERCH_MOST_TREE_BYTES},
                            .next_reference = &reader->references};
}

void perch_reader_end(PerchReader *reader) {
    perch_font_free(reader->font);
    perch_arena_free(&reader->scratch);
}

PerchPlace perch_reader_place(const PerchReader *reader, const PerchNode *node) {
    return (PerchPlace){reader->file, node ? node->line : 0};
}

static void compose(const PerchReader *reader, PerchError *message, int line, const char *format,
                    va_list values) {
    PerchPlace place = {reader->file, line};
    perch_error_set_list(message, place, format, values);
    if (reader->layer) {
        perch_error_set(message, place, "layer \"%.*s\": %s",
                        PERCH_SHOW(perch_span_of(reader->layer)), message->cause);
    }
}

void perch_reader_fail(PerchReader *reader, int line, const char *format, ...) {
    va_list values;
    va_start(values, format);
    if (!reader->failed) {
        compose(reader, reader->error, line, format, values);
    }
    va_end(values);
    reader->failed = true;
}

static void say(const PerchReader *reader, PerchWarner warner, int line, const char *format,
                va_list values) {
    PerchError fault;
    compose(reader, &fault, line, format, values);
    if (warner.warn && !reader->failed) {
        warner.warn(warner.user, &fault);
    }
}

void perch_reader_fault(PerchReader *reader, int line, const char *format, ...) {
    va_list values;
    va_start(values, format);
    say(reader, reader->options.faults, line, format, values);
    va_end(values);
}

void perch_reader_lack(PerchReader *reader, int line, const char *format, ...) {
    va_list values;
    va_start(values, format);
    say(reader, perch_tiled_lacks(reader->options), line, format, values);
    va_end(values);
}

void perch_reader_exhaust(PerchReader *reader) {
    perch_reader_fail(reader, 0,
                      "its tiles, objects and properties need more memory than the limit of %d MiB",
                      PERCH_MOST_MODEL_BYTES >> 20);
}

static void *take_from(PerchReader *reader, PerchArena *arena, size_t count, size_t item_size) {
    void *room = reader->failed ? NULL : perch_arena_take(arena, count, item_size);
    if (!room) {
        perch_reader_exhaust(reader);
    }
    return room;
}

void *perch_reader_take(PerchReader *reader, size_t count, size_t item_size) {
    return take_from(reader, reader->kept, count, item_size);
}

void *perch_reader_borrow(PerchReader *reader, size_t count, size_t item_size) {
    return take_from(reader, &reader->scratch, count, item_size);
}

const char *perch_reader_keep(PerchReader *reader, const char *text) {
    char *copy = text[0] ? perch_reader_take(reader, strlen(text) + 1, 1) : NULL;
    return copy ? memcpy(copy, text, strlen(text) + 1) : "";
}

void **perch_reader_memo(PerchReader *reader, const char *kind, const char *key) {
    uint32_t hash = perch_hash_text(perch_hash_text(PERCH_HASH_START, kind), key);
    PerchMemo **bucket = &reader->memos[hash % PERCH_MEMO_BUCKETS];
    for (PerchMemo *memo = *bucket; memo; memo = memo->next) {
        if (strcmp(memo->key, key) == 0 && strcmp(memo->kind, kind) == 0) {
            return &memo->value;
        }
    }
    PerchMemo *memo = perch_reader_borrow(reader, 1, sizeof *memo + strlen(key) + 1);
    if (!memo) {
        return NULL;
    }
    *memo = (PerchMemo){kind, memcpy(memo + 1, key, strlen(key) + 1), NULL, *bucket};
    *bucket = memo;
    return &memo->value;
}

// An attribute that is there and not blank.
static const PerchAttribute *given(const PerchNode *node, const char *name) {
    const PerchAttribute *attribute = perch_node_attribute(node, name);
    return attribute && attribute->value[0] ? attribute : NULL;
}

static PerchSpan text_of(const PerchAttribute *attribute) {
    return perch_span_trim(perch_span_of(attribute->value));
}

// The same for a number. JSON that has null, an array or an object in its place fails.
static const PerchAttribute *given_number(PerchReader *reader, const PerchNode *node,
                                          const char *name) {
    const PerchAttribute *attribute = perch_node_attribute_or_null(node, name);
    const PerchNode *nested =
        attribute || !node || !node->kind ? NULL : perch_node_child(node, name);
    if (nested) {
        perch_reader_fail(reader, nested->line, "%s must be a number, and nothing more", name);
    } else if (attribute ? attribute->kind == PERCH_JSON_NULL
                         : node && node->kind == PERCH_JSON_NULL) {
        perch_reader_fail(reader, attribute ? attribute->line : node->line,
                          "%s must be a number, not null", name);
    }
    return attribute && attribute->kind != PERCH_JSON_NULL && attribute->value[0] ? attribute
                                                                                  : NULL;
}

static int64_t read_whole(PerchReader *reader, const PerchNode *node, const char *name,
                          int64_t fallback, int64_t min, int64_t max) {
    const PerchAttribute *attribute = given_number(reader, node, name);
    double number;
    if (!attribute) {
        return fallback;
    }
    if (perch_number_read(text_of(attribute), &number) && number >= (double)min &&
        number <= (double)max && number == (double)(int64_t)number) {
        return (int64_t)number;
    }
    perch_reader_fail(reader, attribute->line,
                      "the %s's %s must be a whole number from %lld to %lld, not \"%.*s\"",
                      node->name, name, (long long)min, (long long)max,
                      PERCH_SHOW(text_of(attribute)));
    return fallback;
}

void **perch_reader_memo_of(PerchReader *reader, const char *kind, const void *thing) {
    char key[32];
    snprintf(key, sizeof key, "%p", thing);
    return perch_reader_memo(reader, kind, key);
}

int perch_reader_int(PerchReader *reader, const PerchNode *node, const char *name, int fallback,
                     int min, int max) {
    return (int)read_whole(reader, node, name, fallback, min, max);
}

int perch_reader_need(PerchReader *reader, const PerchNode *node, const char *name, int min,
                      int max) {
    if (!given_number(reader, node, name)) {
        perch_reader_fail(reader, node->line, "the %s has no %s", node->name, name);
    }
    return perch_reader_int(reader, node, name, min, min, max);
}

uint32_t perch_reader_gid(PerchReader *reader, const PerchNode *node) {
    return (uint32_t)read_whole(reader, node, "gid", 0, 0, UINT32_MAX);
}

float perch_reader_float(PerchReader *reader, const PerchNode *node, const char *name,
                         float fallback) {
    const PerchAttribute *attribute = given_number(reader, node, name);
    double number = fallback;
    if (attribute && !(perch_number_read(text_of(attribute), &number) &&
                       number >= -PERCH_MOST_COORDINATE && number <= PERCH_MOST_COORDINATE)) {
        perch_reader_fail(reader, attribute->line,
                          "%s must be a number within %d either way, not \"%.*s\"", name,
                          PERCH_MOST_COORDINATE, PERCH_SHOW(text_of(attribute)));
        return fallback;
    }
    return (float)number;
}

PerchVec2 perch_reader_pair(PerchReader *reader, const PerchNode *node, const char *x,
                            const char *y, PerchVec2 fallback) {
    float first = perch_reader_float(reader, node, x, fallback.x);
    return (PerchVec2){first, perch_reader_float(reader, node, y, fallback.y)};
}

bool perch_reader_bool(PerchReader *reader, const PerchNode *node, const char *name,
                       bool fallback) {
    const PerchAttribute *attribute = given(node, name);
    if (attribute && !perch_number_read_switch(text_of(attribute), &fallback)) {
        perch_reader_fail(reader, attribute->line, "%s must be 0, 1, true or false, not \"%.*s\"",
                          name, PERCH_SHOW(text_of(attribute)));
    }
    return fallback;
}

bool perch_color_read(const char *text, PerchColor *color) {
    PerchSpan digits = perch_span_trim(perch_span_of(text));
    uint32_t bits = 0;
    perch_span_skip(&digits, "#");
    for (size_t i = 0; i < digits.length; i++) {
        int digit = perch_hex_digit(digits.start[i]);
        if (digit < 0) {
            return false;
        }
        bits = digits.length == 3 ? bits << 8 | (uint32_t)digit * 17 : bits << 4 | (uint32_t)digit;
    }
    if (digits.length != 3 && digits.length != 6 && digits.length != 8) {
        return false;
    }
    *color = (PerchColor){(uint8_t)(bits >> 16), (uint8_t)(bits >> 8), (uint8_t)bits,
                          digits.length == 8 ? (uint8_t)(bits >> 24) : 255};
    return true;
}

PerchColor perch_reader_color(PerchReader *reader, const PerchNode *node, const char *name,
                              PerchColor fallback) {
    const PerchAttribute *attribute = given(node, name);
    if (attribute && !perch_color_read(attribute->value, &fallback)) {
        perch_reader_fail(reader, attribute->line,
                          "%s must be a colour such as #rrggbb or #aarrggbb, not \"%.*s\"", name,
                          PERCH_SHOW(text_of(attribute)));
    }
    return fallback;
}

int perch_choice_index(const char *value, const char *choices) {
    PerchSpan rest = perch_span_of(choices);
    for (int index = 0; rest.length; index++) {
        if (perch_span_is(perch_span_take_item(&rest), value)) {
            return index;
        }
    }
    return -1;
}

int perch_reader_choice(PerchReader *reader, const PerchNode *node, const char *name,
                        const char *choices) {
    const PerchAttribute *attribute = given(node, name);
    int index = attribute ? perch_choice_index(attribute->value, choices) : 0;
    if (attribute && index < 0) {
        perch_reader_fail(reader, attribute->line, "unknown %s \"%.*s\"; it must be one of: %s",
                          name, PERCH_SHOW(text_of(attribute)), choices);
    }
    return index < 0 ? 0 : index;
}
