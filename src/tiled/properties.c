// Custom properties: their types, and laying one set over another.
#include "base/number.h"
#include "base/sort.h"
#include "tiled/reader.h"

#include <string.h>

static const char TYPES[] = "string, int, float, bool, color, file, object, class, list";

static const PerchProperty *find_exactly(PerchProperties properties, const char *name) {
    for (int low = 0, high = properties.count; low < high;) {
        int middle = low + (high - low) / 2;
        int order = strcmp(properties.items[middle].name, name);
        if (order == 0) {
            return &properties.items[middle];
        }
        low = order < 0 ? middle + 1 : low;
        high = order < 0 ? high : middle;
    }
    return NULL;
}

// Types that look alike in JSON have the same number here.
static int look_of(PerchPropertyType type) {
    switch (type) {
    case PERCH_PROPERTY_FLOAT:
    case PERCH_PROPERTY_OBJECT: return PERCH_PROPERTY_INT;
    case PERCH_PROPERTY_COLOR:
    case PERCH_PROPERTY_FILE: return PERCH_PROPERTY_STRING;
    default: return (int)type;
    }
}

static void read_type(PerchReader *reader, const PerchNode *node, const PerchProperty *hint,
                      PerchProperty *property) {
    bool guessed = perch_node_attribute(node, "guess");
    const char *written = perch_node_value(node, guessed ? "guess" : "type");
    int index = perch_choice_index(written, TYPES);
    if (index < 0 && written[0]) {
        perch_warner_say(reader->options.warner, perch_reader_place(reader, node),
                         "the property \"%.60s\" has the unknown type \"%.60s\", so it is a string",
                         property->name, written);
    }
    property->type = index < 0 ? PERCH_PROPERTY_STRING : (PerchPropertyType)index;
    property->type_name = perch_reader_keep(reader, perch_node_value(node, "propertytype"));
    if (guessed && hint && look_of(hint->type) == look_of(property->type)) {
        property->type = hint->type;
        property->type_name = hint->type_name;
    }
}

static void read_path(PerchReader *reader, PerchProperty *property) {
    PerchPath path;
    const char *written = property->text;
    if (strstr(written, "://") && strncmp(written, "file:", 5) != 0) {
        return;
    }
    bool found = perch_reader_find(reader, property->line, written, &path) ||
                 reader->options.disk->kind(path.text) == PERCH_PATH_FOLDER;
    property->text = perch_reader_keep(reader, path.text);
    if (!found) {
        perch_reader_lack(reader, property->line,
                          "the property \"%s\" names the file \"%s\", which is missing",
                          property->name, written);
    }
}

// False if the text is not of the property's type.
static bool read_text(PerchReader *reader, PerchProperty *property) {
    PerchSpan text = perch_span_trim(perch_span_of(property->text));
    bool on = false;
    if (!text.length) {
        return true;
    }
    switch (property->type) {
    case PERCH_PROPERTY_INT:
    case PERCH_PROPERTY_FLOAT: return perch_number_read(text, &property->number);
    case PERCH_PROPERTY_OBJECT:
        return perch_number_read(text, &property->number) && property->number >= 0 &&
               property->number <= INT32_MAX;
    case PERCH_PROPERTY_BOOL:
        if (!perch_number_read_switch(text, &on)) {
            return false;
        }
        property->number = on;
        return true;
    case PERCH_PROPERTY_COLOR: return perch_color_read(property->text, &property->color);
    case PERCH_PROPERTY_FILE: read_path(reader, property); return true;
    default: return true;
    }
}

static void read_property(PerchReader *reader, const PerchNode *node, PerchProperties hints,
                          PerchProperty *property);

static PerchProperties read_each(PerchReader *reader, const PerchNode *holder, const char *name,
                                 PerchProperties hints) {
    int count = perch_node_count(holder, name);
    PerchProperty *items = count ? perch_reader_take(reader, (size_t)count, sizeof *items) : NULL;
    if (!items) {
        return (PerchProperties){0};
    }
    PerchProperty *next = items;
    PERCH_EACH_CHILD(child, holder, name) {
        read_property(reader, child, hints, next++);
    }
    return (PerchProperties){items, count};
}

static void note_reference(PerchReader *reader, const PerchProperty *property) {
    PerchProperty *copy = perch_reader_borrow(reader, 1, sizeof *copy);
    PerchReference *reference = perch_reader_borrow(reader, 1, sizeof *reference);
    if (copy && reference) {
        *copy = *property; // The property itself may move when its set is sorted.
        reference->property = copy;
        *reader->next_reference = reference;
        reader->next_reference = &reference->next;
    }
}

static void read_property(PerchReader *reader, const PerchNode *node, PerchProperties hints,
                          PerchProperty *property) {
    const PerchAttribute *value = perch_node_attribute(node, "value");
    value = value ? value : perch_node_attribute(node, "default"); // In an object types file.
    *property = (PerchProperty){perch_reader_keep(reader, perch_node_value(node, "name")),
                                .text = "", .is_default = reader->class_depth > 0,
                                .file = reader->file, .line = node->line};
    const PerchProperty *hint = find_exactly(hints, property->name);
    read_type(reader, node, hint, property);
    const PerchAttribute *written = perch_node_attribute_or_null(node, "value");
    if (written && written->kind == PERCH_JSON_NULL) {
        if (look_of(hint ? hint->type : property->type) == PERCH_PROPERTY_INT) {
            perch_reader_fail(reader, written->line,
                              "the property \"%s\" must be a number, not null", property->name);
        } else if (hint) {
            *property = *hint;
            return;
        }
    }
    if (property->type == PERCH_PROPERTY_LIST) {
        property->members = read_each(reader, node, "item", (PerchProperties){0});
    } else if (property->type == PERCH_PROPERTY_CLASS) {
        // A class that is a member of another starts from the values that the other gives it.
        PerchProperties defaults = hint && strcmp(hint->type_name, property->type_name) == 0
                                       ? hint->members
                                       : perch_reader_defaults(reader, property->type_name, NULL);
        PerchProperties own =
            perch_reader_members(reader, perch_node_child(node, "properties"), defaults);
        property->members = perch_reader_merge(reader, defaults, own, true);
    } else {
        property->text = perch_reader_keep(reader, value ? value->value : node->text.start);
        if (!read_text(reader, property)) {
            perch_reader_fail(reader, node->line, "the property \"%s\" is no %s: \"%.*s\"",
                              property->name,
                              look_of(property->type) == PERCH_PROPERTY_INT ? "number in range"
                              : property->type == PERCH_PROPERTY_BOOL       ? "bool"
                                                                            : "colour",
                              PERCH_SHOW(perch_span_of(property->text)));
        }
        perch_reader_complete_enum(reader, property);
    }
    if (property->type == PERCH_PROPERTY_OBJECT && property->number != 0 &&
        reader->file == reader->map->file) {
        note_reference(reader, property);
    }
}

static bool comes_before(const void *a, const void *b) {
    const PerchProperty *first = a;
    const PerchProperty *second = b;
    int order = strcmp(first->name, second->name);
    order = order ? order : first->line - second->line;
    return (order ? order : strcmp(first->text, second->text)) < 0;
}

PerchProperties perch_reader_members(PerchReader *reader, const PerchNode *holder,
                                     PerchProperties hints) {
    PerchProperties all = read_each(reader, holder, "property", hints);
    PerchProperty *items = (PerchProperty *)all.items;
    int count = 0;
    perch_sort(items, (size_t)all.count, sizeof *items, comes_before);
    for (int i = 0; i < all.count; i++) {
        count -= count && strcmp(items[count - 1].name, items[i].name) == 0; // The later one wins.
        items[count++] = items[i];
    }
    return (PerchProperties){items, count};
}

PerchProperties perch_reader_merge(PerchReader *reader, PerchProperties under, PerchProperties over,
                                   bool defaults) {
    if (!over.count || (!under.count && defaults)) {
        return over.count ? over : under;
    }
    PerchProperty *items =
        perch_reader_take(reader, (size_t)under.count + (size_t)over.count, sizeof *items);
    int count = 0;
    for (int low = 0, high = 0; items && (low < under.count || high < over.count);) {
        if (high < over.count && over.items[high].is_default && !defaults) {
            high++;
            continue;
        }
        int order = low == under.count   ? 1
                    : high == over.count ? -1
                                         : strcmp(under.items[low].name, over.items[high].name);
        items[count++] = order < 0 ? under.items[low] : over.items[high];
        low += order <= 0;
        high += order >= 0;
    }
    return (PerchProperties){items, count};
}

PerchProperties perch_reader_properties(PerchReader *reader, const PerchNode *node,
                                        const char *class_name, const char *use) {
    PerchProperties defaults = perch_reader_defaults(reader, class_name, use);
    PerchProperties own =
        perch_reader_members(reader, perch_node_child(node, "properties"), (PerchProperties){0});
    return perch_reader_merge(reader, defaults, own, true);
}
