// The classes and enums of a .tiled-project. A class is read when a map first uses it.
#include "tiled/reader.h"

#include <string.h>

typedef struct Type {
    const PerchNode *node;
    const char *file;
    enum { UNREAD, BEING_READ, READ } progress;
    PerchProperties defaults;
} Type;

static void note_types(PerchReader *reader, const PerchNode *root, const char *name) {
    PERCH_EACH_CHILD(node, root, name) {
        void **known = perch_reader_memo(reader, "type", perch_node_value(node, "name"));
        Type *type = perch_reader_borrow(reader, 1, sizeof *type);
        if (known && type && !*known) {
            *type = (Type){node, reader->file};
            *known = type;
        }
    }
}

// Up to Tiled 1.8, the classes of objects lay in a file of their own.
static void read_object_types(PerchReader *reader, const PerchAttribute *reference) {
    const char *project = reader->file;
    PerchPath path;
    if (reference && reference->value[0] &&
        perch_reader_find(reader, reference->line, reference->value, &path)) {
        const PerchNode *root = perch_reader_enter(reader, reference->line, path.text, NULL);
        if (root) {
            note_types(reader, root, "objecttype");
            perch_reader_leave(reader, project);
        }
    }
}

// False if the folder has no project.
static bool read_projects_in(PerchReader *reader, const char *folder) {
    const char *map = reader->file;
    size_t count;
    const char **names = perch_reader_list(reader, folder, &count);
    bool found = false;
    for (size_t i = 0; i < count; i++) {
        // A name that begins with a dot is the kind of leftover that macOS puts into archives.
        if (names[i][0] == '.' ||
            !perch_span_is(perch_span_of(perch_path_extension(names[i])), ".tiled-project")) {
            continue;
        }
        PerchPath path = perch_path_join(folder, names[i]);
        const PerchNode *root = reader->options.disk->kind(path.text) == PERCH_PATH_FILE
                                    ? perch_reader_enter(reader, 0, path.text, NULL)
                                    : NULL;
        if (root) {
            found = true;
            note_types(reader, root, "propertytype");
            read_object_types(reader, perch_node_attribute(root, "objectTypesFile"));
            perch_reader_leave(reader, map);
        }
    }
    return found;
}

void perch_reader_project(PerchReader *reader) {
    PerchPath folder = reader->options.disk->real(perch_path_folder(reader->file).text);
    while (!reader->failed && !read_projects_in(reader, folder.text)) {
        PerchPath above = perch_path_folder(folder.text);
        if (strlen(above.text) >= strlen(folder.text)) {
            return;
        }
        folder = above;
    }
}

static Type *find_type(PerchReader *reader, const char *name, bool is_enum) {
    void **known = name[0] ? perch_reader_memo(reader, "type", name) : NULL;
    Type *type = known ? *known : NULL;
    return type && (strcmp(perch_node_value(type->node, "type"), "enum") == 0) == is_enum ? type
                                                                                          : NULL;
}

static bool may_be_used_as(const PerchNode *type, const char *use) {
    const PerchNode *uses = perch_node_child(type, "useAs");
    PERCH_EACH_CHILD(allowed, use ? uses : NULL, "") {
        if (perch_span_is(allowed->text, use)) {
            return true;
        }
    }
    return !use || !uses;
}

PerchProperties perch_reader_defaults(PerchReader *reader, const char *class_name,
                                      const char *use) {
    Type *type = find_type(reader, class_name, false);
    if (!type || !may_be_used_as(type->node, use)) {
        return (PerchProperties){0};
    }
    const char *outer_file = reader->file;
    const char *layer = reader->layer;
    reader->file = type->file;
    reader->layer = NULL;
    if (type->progress == BEING_READ) {
        perch_reader_fail(reader, type->node->line, "the class \"%s\" contains itself", class_name);
    } else if (reader->class_depth == PERCH_MOST_CLASS_DEPTH) {
        perch_reader_fail(reader, type->node->line, "classes nest deeper than the limit of %d",
                          PERCH_MOST_CLASS_DEPTH);
    } else if (type->progress == UNREAD) {
        type->progress = BEING_READ;
        reader->class_depth++;
        type->defaults = perch_reader_members(reader, type->node, (PerchProperties){0});
        reader->class_depth--;
        type->progress = READ;
    }
    reader->file = outer_file;
    reader->layer = layer;
    return type->defaults;
}

static bool lists(const char *names, PerchSpan name) {
    for (PerchSpan rest = perch_span_of(names); rest.length;) {
        PerchSpan item = perch_span_take_item(&rest);
        if (item.length == name.length && memcmp(item.start, name.start, name.length) == 0) {
            return true;
        }
    }
    return false;
}

void perch_reader_complete_enum(PerchReader *reader, PerchProperty *property) {
    const Type *type = find_type(reader, property->type_name, true);
    if (!type) {
        return;
    }
    bool flags = strcmp(perch_node_value(type->node, "valuesAsFlags"), "true") == 0;
    bool by_name = property->type == PERCH_PROPERTY_STRING;
    double stored = property->number;
    uint64_t mask = stored >= INT32_MIN && stored <= UINT32_MAX ? (uint32_t)(int64_t)stored : 0;
    PerchBytes names = {0};
    int index = 0;
    PERCH_EACH_CHILD(value, perch_node_child(type->node, "values"), "") {
        uint64_t bit = index < 32 ? UINT64_C(1) << index : 0;
        if (by_name && (flags ? lists(property->text, value->text)
                              : strcmp(property->text, value->text.start) == 0)) {
            property->number += flags ? (double)bit : index;
        } else if (!by_name && (flags ? (mask & bit) != 0 : stored == index)) {
            perch_bytes_append(&names, ",", names.size ? 1 : 0);
            perch_bytes_append(&names, value->text.start, value->text.length);
        }
        index++;
    }
    if (!by_name && (flags || names.size)) {
        property->text = perch_reader_keep(reader, perch_bytes_span(names).start);
    }
    perch_bytes_free(&names);
}
