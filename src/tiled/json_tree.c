// JSON to a tree, as it stands. An object's plain values become attributes; its objects and arrays,
// and all that an array holds, become children.
#include "tiled/node.h"

typedef struct Parser {
    PerchJson json;
    PerchTree *tree;
} Parser;

static const char *meaning_of(Parser *parser, PerchSpan text) {
    char *meaning = perch_arena_take(parser->tree->arena, text.length + 1, 1);
    if (!meaning) {
        parser->tree->exhausted = true;
        return "";
    }
    perch_json_unescape(text, meaning);
    return meaning;
}

// A layer's cells stay the text that they are, which reads as CSV.
static void keep_cells(Parser *parser, PerchNode *node) {
    PerchJson *json = &parser->json;
    const char *start = json->rest.start;
    int depth = json->depth;
    if (perch_json_take_digits(json)) {
        node->text = json->text;
        return;
    }
    while (json->depth >= depth && perch_json_next(json)) {
        // Whoever reads the cells will say what is wrong with them.
    }
    node->text = (PerchSpan){start, json->failed ? 0 : (size_t)(json->rest.start - start) - 1};
}

// Under properties, the names are the designer's and mean nothing here.
static void read_inside(Parser *parser, PerchNode *node, bool in_properties) {
    PerchJson *json = &parser->json;
    for (PerchJsonKind kind;
         !parser->tree->exhausted && (kind = perch_json_next(json)) > PERCH_JSON_END;) {
        const char *name = meaning_of(parser, json->key);
        bool nested = kind == PERCH_JSON_OBJECT || kind == PERCH_JSON_ARRAY;
        if (!nested && node->kind == PERCH_JSON_OBJECT) {
            PerchAttribute *attribute =
                perch_tree_set(parser->tree, node, name, meaning_of(parser, json->text));
            attribute->kind = kind;
            attribute->line = json->place.line;
            continue;
        }
        PerchNode *child = perch_tree_add(parser->tree, node, name, json->place.line);
        child->kind = kind;
        if (!nested) {
            child->text = perch_span_of(meaning_of(parser, json->text));
        } else if (kind == PERCH_JSON_ARRAY && !in_properties && perch_node_is(child, "data")) {
            keep_cells(parser, child);
        } else {
            read_inside(parser, child,
                        in_properties || perch_node_is(child, "properties") ||
                            perch_node_is(child, "tileproperties") ||
                            perch_node_is(child, "members"));
        }
    }
}

PerchNode *perch_json_read(PerchSpan text, const char *file, PerchTree *tree, PerchError *error) {
    Parser parser = {.tree = tree};
    perch_json_start(&parser.json, text, file, error);
    PerchJsonKind kind = perch_json_next(&parser.json);
    PerchNode *root = perch_tree_add(tree, NULL, "", parser.json.place.line);
    root->kind = kind;
    if (kind == PERCH_JSON_OBJECT || kind == PERCH_JSON_ARRAY) {
        read_inside(&parser, root, false);
    }
    return perch_json_next(&parser.json) == PERCH_JSON_END && !tree->exhausted ? root : NULL;
}
