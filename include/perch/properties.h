// The custom properties that Tiled lets a designer put on nearly anything.
//
// What a thing inherits is already there. Its own value wins over its template's, that over its
// tile's, and that over its class's default. Names match exactly, or else in any letter case.
#ifndef PERCH_PROPERTIES_H
#define PERCH_PROPERTIES_H

#include <perch/image.h>

typedef enum PerchPropertyType {
    PERCH_PROPERTY_STRING,
    PERCH_PROPERTY_INT,
    PERCH_PROPERTY_FLOAT,
    PERCH_PROPERTY_BOOL,
    PERCH_PROPERTY_COLOR,
    PERCH_PROPERTY_FILE,
    PERCH_PROPERTY_OBJECT,
    PERCH_PROPERTY_CLASS,
    PERCH_PROPERTY_LIST,
} PerchPropertyType;

typedef struct PerchProperty PerchProperty;

// Sorted by name, except that a list keeps its order.
typedef struct PerchProperties {
    const PerchProperty *items;
    int count;
} PerchProperties;

// A value of an enum that the Tiled project defines has both: its names as `text`, with commas
// between flags, and its index or bit mask as `number`.
struct PerchProperty {
    const char *name; // "" in a list.
    PerchPropertyType type;
    const char *type_name; // Its class or enum, or "".
    const char *text;      // As written, and never NULL. A file's is a path that can be opened.
    double number;         // Also 0 or 1 for a bool, and an object's id or 0 for none.
    PerchColor color;
    PerchProperties members; // Of a class or list.
    bool is_default;         // Nobody set it: it comes from a class in the Tiled project.
    const char *file;        // Where it was set, for messages.
    int line;
};

// The property of that name, or NULL.
const PerchProperty *perch_property(PerchProperties properties, const char *name);
// A property as a number, also one typed into a string; `fallback` if it is missing or is none.
float perch_property_number(PerchProperties properties, const char *name, float fallback);
// A property as a switch: a bool, a number, or a string such as "true" or "no". Else `fallback`.
bool perch_property_bool(PerchProperties properties, const char *name, bool fallback);
// A property's text; `fallback` if it is missing or empty.
const char *perch_property_text(PerchProperties properties, const char *name, const char *fallback);

#endif
