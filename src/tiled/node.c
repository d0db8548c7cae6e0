#include "tiled/node.h"

#include <string.h>

void perch_node_append(PerchNode *parent, PerchNode *child) {
    child->next = NULL;
    *(parent->children ? &parent->last_child->next : &parent->children) = child;
    parent->last_child = child;
}

PerchNode *perch_tree_add(PerchTree *tree, PerchNode *parent, const char *name, int line) {
    PerchNode *node = tree->exhausted ? NULL : perch_arena_take(tree->arena, 1, sizeof *node);
    tree->exhausted = !node;
    node = node ? node : &tree->spare_node;
    *node = (PerchNode){name, {"", 0}, .kind = PERCH_JSON_OBJECT, .line = line};
    if (parent && !tree->exhausted) {
        perch_node_append(parent, node);
    }
    return node;
}

PerchAttribute *perch_tree_set(PerchTree *tree, PerchNode *node, const char *name,
                               const char *value) {
    PerchAttribute *attribute =
        tree->exhausted ? NULL : perch_arena_take(tree->arena, 1, sizeof *attribute);
    tree->exhausted = !attribute;
    if (!attribute) {
        return &tree->spare_attribute;
    }
    *attribute = (PerchAttribute){name, value, node->attributes, PERCH_JSON_STRING, node->line};
    node->attributes = attribute;
    return attribute;
}

const char *perch_tree_copy(PerchTree *tree, PerchSpan text) {
    const char *copy = perch_arena_copy(tree->arena, text);
    tree->exhausted = tree->exhausted || !copy;
    return copy ? copy : "";
}

bool perch_node_is(const PerchNode *node, const char *name) {
    return node && node->name[0] == name[0] && strcmp(node->name, name) == 0;
}

const PerchAttribute *perch_node_attribute_or_null(const PerchNode *node, const char *name) {
    const PerchAttribute *attribute = node ? node->attributes : NULL;
    while (attribute && (attribute->name[0] != name[0] || strcmp(attribute->name, name) != 0)) {
        attribute = attribute->next;
    }
    return attribute;
}

const PerchAttribute *perch_node_attribute(const PerchNode *node, const char *name) {
    const PerchAttribute *attribute = perch_node_attribute_or_null(node, name);
    return attribute && attribute->kind != PERCH_JSON_NULL ? attribute : NULL;
}

const char *perch_node_value(const PerchNode *node, const char *name) {
    const PerchAttribute *attribute = perch_node_attribute(node, name);
    return attribute ? attribute->value : "";
}

static PerchNode *first_named(PerchNode *node, const char *name) {
    while (node && !perch_node_is(node, name)) {
        node = node->next;
    }
    return node;
}

PerchNode *perch_node_child(const PerchNode *node, const char *name) {
    return node ? first_named(node->children, name) : NULL;
}

PerchNode *perch_node_next(const PerchNode *node) {
    return first_named(node->next, node->name);
}

int perch_node_count(const PerchNode *node, const char *name) {
    int count = 0;
    PERCH_EACH_CHILD(child, node, name) {
        count++;
    }
    return count;
}
