// Where Tiled's JSON says a thing differently from its XML, this moves it to where XML has it.
#include "tiled/node.h"

#include <string.h>

typedef void Shaper(PerchTree *tree, PerchNode *node);

static void copy_attribute(PerchTree *tree, const PerchNode *from, const char *old_name,
                           PerchNode *to, const char *name) {
    const PerchAttribute *old = perch_node_attribute_or_null(from, old_name);
    if (old && !(old->kind == PERCH_JSON_NULL && perch_node_attribute(to, name))) {
        PerchAttribute *copy = perch_tree_set(tree, to, name, old->value);
        copy->kind = old->kind;
        copy->line = old->line;
    }
}

// Moves the items of one of `node`'s arrays to `to`, under the name `name`.
static void hoist(PerchTree *tree, PerchNode *node, const char *array, PerchNode *to,
                  const char *name, Shaper *shape) {
    PerchNode *holder = perch_node_child(node, array);
    PerchNode *item = holder ? holder->children : NULL;
    if (holder) {
        holder->children = NULL;
    }
    for (PerchNode *next; item; item = next) {
        next = item->next;
        if (holder->kind == PERCH_JSON_OBJECT) { // Before Tiled 1.2, tiles were filed by their id.
            perch_tree_set(tree, item, "id", item->name);
        }
        item->name = name;
        perch_node_append(to, item);
        if (shape) {
            shape(tree, item);
        }
    }
}

static const char *type_of_kind(PerchJsonKind kind, const char *value) {
    switch (kind) {
    case PERCH_JSON_OBJECT: return "class";
    case PERCH_JSON_ARRAY: return "list";
    case PERCH_JSON_BOOL: return "bool";
    case PERCH_JSON_NUMBER: return strpbrk(value, ".eE") ? "float" : "int";
    default: return "string";
    }
}

static void shape_property(PerchTree *tree, PerchNode *node);

// Turns {"name": value} into properties. Their types are those in `types`, else guessed.
static void shape_members(PerchTree *tree, PerchNode *node, const PerchNode *types) {
    PerchNode *nested = node->children;
    node->name = "properties";
    node->children = NULL;
    for (PerchNode *next; nested; nested = next) {
        next = nested->next;
        PerchNode *member = perch_tree_add(tree, node, "property", nested->line);
        perch_tree_set(tree, member, "name", nested->name);
        nested->name = "value";
        perch_node_append(member, nested);
        shape_property(tree, member);
    }
    for (const PerchAttribute *plain = node->attributes; plain; plain = plain->next) {
        PerchNode *member = perch_tree_add(tree, node, "property", plain->line);
        perch_tree_set(tree, member, "name", plain->name);
        perch_tree_set(tree, member, "value", plain->value)->kind = plain->kind;
        copy_attribute(tree, types, plain->name, member, "type");
        shape_property(tree, member);
    }
}

static void shape_property(PerchTree *tree, PerchNode *node) {
    PerchNode *nested = perch_node_child(node, "value");
    const PerchAttribute *plain = perch_node_attribute(node, "value");
    copy_attribute(tree, node, "propertyType", node, "propertytype");
    if (node->kind != PERCH_JSON_OBJECT) { // A bare value in a list.
        perch_tree_set(tree, node, "type", type_of_kind(node->kind, node->text.start));
    } else if (!perch_node_attribute(node, "type") && (nested || plain)) {
        perch_tree_set(tree, node, "guess",
                       nested ? type_of_kind(nested->kind, "")
                              : type_of_kind(plain->kind, plain->value));
    }
    if (nested && nested->kind == PERCH_JSON_ARRAY) {
        hoist(tree, node, "value", node, "item", shape_property);
    } else if (nested) {
        shape_members(tree, nested, NULL);
    }
}

static void shape_properties(PerchTree *tree, PerchNode *node) {
    PerchNode *properties = perch_node_child(node, "properties");
    if (properties && properties->kind == PERCH_JSON_OBJECT) { // Before Tiled 1.2.
        shape_members(tree, properties, perch_node_child(node, "propertytypes"));
    } else if (properties) {
        hoist(tree, node, "properties", properties, "property", shape_property);
    }
}

static void shape_image(PerchTree *tree, PerchNode *node) {
    const PerchAttribute *source = perch_node_attribute(node, "image");
    if (source && source->value[0]) {
        PerchNode *image = perch_tree_add(tree, node, "image", source->line);
        copy_attribute(tree, node, "image", image, "source");
        copy_attribute(tree, node, "imagewidth", image, "width");
        copy_attribute(tree, node, "imageheight", image, "height");
        copy_attribute(tree, node, "transparentcolor", image, "trans");
    }
}

static void shape_object(PerchTree *tree, PerchNode *node) {
    static const char *const SWITCHES[] = {"ellipse", "capsule", "point"};
    for (size_t i = 0; i < sizeof SWITCHES / sizeof SWITCHES[0]; i++) {
        if (strcmp(perch_node_value(node, SWITCHES[i]), "true") == 0) {
            perch_tree_add(tree, node, SWITCHES[i], node->line);
        }
    }
    PerchNode *text = perch_node_child(node, "text");
    if (text) {
        text->text = perch_span_of(perch_node_value(text, "text"));
    }
    shape_properties(tree, node);
}

// Puts the cells of a layer or chunk into the text of `to`.
static void take_cells(const PerchNode *node, PerchNode *to) {
    const PerchNode *array = perch_node_child(node, "data");
    const PerchAttribute *packed = perch_node_attribute(node, "data");
    if (packed) {
        to->text = perch_span_of(packed->value);
        to->line = packed->line;
    } else if (array) {
        to->text = array->text;
        to->line = array->line;
    }
}

static void shape_chunk(PerchTree *tree, PerchNode *node) {
    take_cells(node, node);
}

static void shape_data(PerchTree *tree, PerchNode *node) {
    PerchNode *data = perch_node_child(node, "data");
    if (!data && (perch_node_attribute(node, "data") || perch_node_child(node, "chunks"))) {
        data = perch_tree_add(tree, node, "data", node->line);
    }
    if (data) {
        take_cells(node, data);
        copy_attribute(tree, node, "encoding", data, "encoding");
        copy_attribute(tree, node, "compression", data, "compression");
        hoist(tree, node, "chunks", data, "chunk", shape_chunk);
    }
}

static void shape_layer(PerchTree *tree, PerchNode *node) {
    static const char *const NAMES[][2] = {{"tilelayer", "layer"},
                                           {"objectgroup", "objectgroup"},
                                           {"imagelayer", "imagelayer"},
                                           {"group", "group"}};
    PerchSpan type = perch_span_trim(perch_span_of(perch_node_value(node, "type")));
    node->name = type.length ? "unknownlayer" : node->name;
    for (size_t i = 0; i < sizeof NAMES / sizeof NAMES[0]; i++) {
        node->name = perch_span_is(type, NAMES[i][0]) ? NAMES[i][1] : node->name;
    }
    shape_data(tree, node);
    shape_image(tree, node);
    hoist(tree, node, "objects", node, "object", shape_object);
    hoist(tree, node, "layers", node, "layer", shape_layer);
    shape_properties(tree, node);
}

static void shape_tile(PerchTree *tree, PerchNode *node) {
    PerchNode *shapes = perch_node_child(node, "objectgroup");
    if (shapes) {
        shape_layer(tree, shapes);
    }
    hoist(tree, node, "animation", perch_node_child(node, "animation"), "frame", NULL);
    shape_image(tree, node);
    shape_properties(tree, node);
}

static void shape_tileset(PerchTree *tree, PerchNode *node) {
    hoist(tree, node, "tiles", node, "tile", shape_tile);
    const PerchNode *old = perch_node_child(node, "tileproperties"); // Before Tiled 1.2.
    const PerchNode *types = perch_node_child(node, "tilepropertytypes");
    for (PerchNode *members = old ? old->children : NULL, *next; members; members = next) {
        next = members->next;
        PerchNode *tile = perch_tree_add(tree, node, "tile", members->line);
        perch_tree_set(tree, tile, "id", members->name);
        shape_members(tree, members, perch_node_child(types, members->name));
        perch_node_append(tile, members);
    }
    shape_image(tree, node);
    shape_properties(tree, node);
}

// A class or enum of a project, or an entry of an older object types file.
static void shape_type(PerchTree *tree, PerchNode *node) {
    hoist(tree, node, "members", node, "property", shape_property);
    hoist(tree, node, "properties", node, "property", shape_property);
}

// Older files do not say what they are.
static const char *root_name(const PerchNode *root) {
    const char *type = perch_node_value(root, "type");
    if (type[0] || root->kind == PERCH_JSON_ARRAY) {
        return type[0] ? type : "objecttypes";
    }
    if (perch_node_child(root, "layers") || perch_node_attribute(root, "orientation")) {
        return "map";
    }
    if (perch_node_child(root, "maps") || perch_node_child(root, "patterns")) {
        return "world";
    }
    return perch_node_attribute(root, "tilewidth") ? "tileset"
           : perch_node_child(root, "object")      ? "template"
                                                   : "";
}

void perch_json_reshape(PerchTree *tree, PerchNode *root) {
    root->name = root_name(root);
    if (perch_node_is(root, "tileset")) {
        shape_tileset(tree, root);
        return;
    }
    for (PerchNode *child = root->children; child; child = child->next) {
        if (root->kind == PERCH_JSON_ARRAY) {
            child->name = "objecttype";
            shape_type(tree, child);
        } else if (perch_node_is(child, "object")) {
            shape_object(tree, child);
        } else if (perch_node_is(child, "tileset")) {
            shape_tileset(tree, child);
        }
    }
    hoist(tree, root, "tilesets", root, "tileset", shape_tileset);
    hoist(tree, root, "layers", root, "layer", shape_layer);
    hoist(tree, root, "propertyTypes", root, "propertytype", shape_type);
    hoist(tree, root, "maps", root, "map", NULL);
    hoist(tree, root, "patterns", root, "pattern", NULL);
    shape_properties(tree, root);
}
