// A file as a tree of named nodes with attributes.
#pragma once

#include "base/arena.h"
#include "base/json.h"

typedef struct PerchAttribute {
    const char *name, *value;
    struct PerchAttribute *next;
    PerchJsonKind kind; // A string in XML.
    int line;
} PerchAttribute;

typedef struct PerchNode {
    const char *name;
    PerchSpan text;
    PerchAttribute *attributes;
    struct PerchNode *children, *last_child, *next;
    PerchJsonKind kind; // 0 in XML.
    int line;           // Where it begins, and its text too.
} PerchNode;

// Builds a tree. Once memory runs out it hands out its spares, so that callers check only once.
typedef struct PerchTree {
    PerchArena *arena;
    bool exhausted;
    PerchNode spare_node;
    PerchAttribute spare_attribute;
} PerchTree;

// A node at the end of `parent`, which may be NULL. Names and values are not copied.
PerchNode *perch_tree_add(PerchTree *tree, PerchNode *parent, const char *name, int line);
// An attribute that hides any earlier one of its name.
PerchAttribute *perch_tree_set(PerchTree *tree, PerchNode *node, const char *name,
                               const char *value);
const char *perch_tree_copy(PerchTree *tree, PerchSpan text);
void perch_node_append(PerchNode *parent, PerchNode *child);

// These take NULL for a node that has nothing.
bool perch_node_is(const PerchNode *node, const char *name);
const PerchAttribute *perch_node_attribute(const PerchNode *node, const char *name);
// The same, but JSON's null counts as a value, and not as one left out.
const PerchAttribute *perch_node_attribute_or_null(const PerchNode *node, const char *name);
// An attribute's value; "" if there is none.
const char *perch_node_value(const PerchNode *node, const char *name);
PerchNode *perch_node_child(const PerchNode *node, const char *name);
// The next sibling of the same name.
PerchNode *perch_node_next(const PerchNode *node);
int perch_node_count(const PerchNode *node, const char *name);

// NOLINTBEGIN(bugprone-macro-parentheses): `child` is declared here.
#define PERCH_EACH_CHILD(child, node, name)                            \
    for (const PerchNode *child = perch_node_child(node, name); child; \
         child = perch_node_next(child))
// NOLINTEND(bugprone-macro-parentheses)

// The two syntaxes, from terminated UTF-8. The tree borrows from `text`. NULL with the error set.
PerchNode *perch_xml_read(PerchSpan text, bool is_utf8, const char *file, PerchTree *tree,
                          PerchError *error);
PerchNode *perch_json_read(PerchSpan text, const char *file, PerchTree *tree, PerchError *error);
// Gives a tree that was read from JSON the shape that the same file has in XML.
void perch_json_reshape(PerchTree *tree, PerchNode *root);
