// XML to a tree, through expat.
#include "base/bytes.h"
#include "base/memory.h"
#include "base/number.h"
#include "tiled/node.h"

#include <expat.h>
#include <string.h>

typedef struct Parser {
    XML_Parser expat;
    PerchTree *tree;
    const char *file;
    PerchError *error;
    bool failed;
    int lines_skipped;
    size_t fed;     // The bytes that expat has been given.
    size_t tag_end; // Among those, where the last tag that opened a node ends.
    PerchNode *root;
    PerchNode *open[PERCH_JSON_DEEPEST + 1]; // NULL for a cell, and for all inside one.
    int depth;
    PerchBytes text; // Of the innermost open node.
} Parser;

static PerchPlace place_of(const Parser *parser) {
    return (PerchPlace){parser->file,
                        (int)XML_GetCurrentLineNumber(parser->expat) + parser->lines_skipped};
}

static void stop(Parser *parser, const char *cause, const char *detail) {
    if (!parser->failed) {
        perch_error_set(parser->error, place_of(parser), "%s%.60s", cause, detail);
        parser->failed = true;
        XML_StopParser(parser->expat, XML_FALSE);
    }
}

static void add_text(void *user, const XML_Char *text, int length) {
    Parser *parser = user;
    perch_bytes_append(&parser->text, text, (size_t)length);
}

// A layer with an element for each cell becomes CSV on the way, which is a tenth of the size.
static void add_cell(Parser *parser, const XML_Char **attributes) {
    const char *gid = "0";
    for (; attributes[0]; attributes += 2) {
        gid = strcmp(attributes[0], "gid") == 0 ? attributes[1] : gid;
    }
    uint64_t number;
    if (!perch_number_read_whole(perch_span_trim(perch_span_of(gid)), UINT32_MAX, &number)) {
        stop(parser, "a cell's gid must be a whole number from 0 to 4294967295, not: ", gid);
    }
    add_text(parser, gid, (int)strlen(gid));
    add_text(parser, ",", 1);
}

static void enter(void *user, const XML_Char *name, const XML_Char **attributes) {
    Parser *parser = user;
    PerchTree *tree = parser->tree;
    PerchNode *parent = parser->open[parser->depth];
    if (parser->depth == PERCH_JSON_DEEPEST) {
        stop(parser, "the XML nests deeper than the limit of 256", "");
    }
    if (parser->failed) {
        return;
    }
    parser->open[++parser->depth] = NULL;
    if ((perch_node_is(parent, "data") || perch_node_is(parent, "chunk")) &&
        strcmp(name, "tile") == 0) {
        add_cell(parser, attributes);
    } else if (parent || !parser->root) {
        PerchNode *node = perch_tree_add(tree, parent, perch_tree_copy(tree, perch_span_of(name)),
                                         place_of(parser).line);
        node->kind = 0;
        for (; attributes[0]; attributes += 2) {
            perch_tree_set(tree, node, perch_tree_copy(tree, perch_span_of(attributes[0])),
                           perch_tree_copy(tree, perch_span_of(attributes[1])));
        }
        parser->root = parent ? parser->root : node;
        parser->open[parser->depth] = node;
        parser->text.size = 0;
        parser->tag_end = (size_t)XML_GetCurrentByteIndex(parser->expat) +
                          (size_t)XML_GetCurrentByteCount(parser->expat);
    }
}

static void leave(void *user, const XML_Char *name) {
    enum { WORTH_KEEPING_WHOLE = 1 << 16 };
    Parser *parser = user;
    PerchNode *node = parser->failed ? NULL : parser->open[parser->depth--];
    PerchSpan text = perch_bytes_span(parser->text);
    if (!node) {
        return;
    }
    if (text.length >= WORTH_KEEPING_WHOLE) {
        perch_arena_adopt(parser->tree->arena, parser->text.data, free);
        node->text = text;
        parser->text = (PerchBytes){0};
    } else if (text.length && !node->children) {
        node->text = perch_span_of(perch_tree_copy(parser->tree, text));
    }
    parser->text.size = 0;
    if (parser->tree->exhausted) {
        stop(parser, "", ""); // The owner of the tree has the words for this.
    }
}

// Entities can name other files or multiply without end, and Tiled writes none.
static void refuse_entity(void *user, const XML_Char *name, int is_parameter) {
    stop(user, "XML entities are not allowed in a map, and this file has: ", name);
}

static void refuse_declaration(void *user, const XML_Char *name, int is_parameter,
                               const XML_Char *value, int length, const XML_Char *base,
                               const XML_Char *system, const XML_Char *public,
                               const XML_Char *notation) {
    refuse_entity(user, name, is_parameter);
}

// A default would be copied into every element, which multiplies as an entity does.
static void refuse_default(void *user, const XML_Char *element, const XML_Char *name,
                           const XML_Char *type, const XML_Char *value, int required) {
    if (value) {
        stop(user, "a map may not declare defaults for attributes, and this one does for: ", name);
    }
}

static void explain(Parser *parser) {
    enum XML_Error code = XML_GetErrorCode(parser->expat);
    const PerchNode *open = parser->open[parser->depth];
    bool early = code == XML_ERROR_NO_ELEMENTS || code == XML_ERROR_UNCLOSED_TOKEN ||
                 code == XML_ERROR_PARTIAL_CHAR;
    if (early) {
        perch_error_set(parser->error, place_of(parser), "the XML is cut short%s%.60s%s",
                        open ? ": it ends inside <" : "", open ? open->name : "", open ? ">" : "");
    } else if (code == XML_ERROR_TAG_MISMATCH && open) {
        perch_error_set(parser->error, place_of(parser),
                        "the XML is malformed: <%.60s> from line %d is not closed", open->name,
                        open->line);
    } else {
        perch_error_set(parser->error, place_of(parser), "the XML is malformed: %s",
                        XML_ErrorString(code));
    }
    parser->failed = true;
}

static void feed(Parser *parser, PerchSpan text, bool is_last) {
    const size_t piece = 1 << 18; // expat copies what it is given.
    while (!parser->failed && text.length) {
        // A token that spans pieces is read again with each, so they grow while one lasts.
        XML_Index done = XML_GetCurrentByteIndex(parser->expat);
        size_t size = piece + parser->fed - (done >= 0 ? (size_t)done : 0);
        size = size < text.length ? size : text.length;
        if (!XML_Parse(parser->expat, text.start, (int)size, is_last && size == text.length) &&
            !parser->failed) {
            explain(parser);
        }
        parser->fed += size;
        text = (PerchSpan){text.start + size, text.length - size};
    }
}

// Whether XML would take the text just as it is, CRLF aside. A character follows it.
static bool is_literal(PerchSpan text) {
    unsigned char other = 0;
    for (size_t i = 0; i < text.length; i++) { // With no way out, so that it vectorises.
        signed char byte = (signed char)text.start[i];
        bool ends_line = (byte == '\n') | ((byte == '\r') & (text.start[i + 1] == '\n'));
        other |= (unsigned char)(((byte < ' ') & !ends_line) | (byte == '&') | (byte == ']'));
    }
    return !other;
}

// The next long and literal text between what looks like <data> and an end tag; else the empty end.
static PerchSpan find_cells(PerchSpan text) {
    enum { LONG = 1024 };
    const char *end = text.start + text.length;
    for (const char *tag = memchr(text.start, '<', text.length), *next; tag; tag = next) {
        next = memchr(tag + 1, '<', (size_t)(end - tag - 1));
        if (next && next - tag > LONG && next[1] == '/' && memcmp(tag, "<data", 5) == 0) {
            const char *close = memchr(tag, '>', (size_t)(next - tag));
            PerchSpan cells = {close ? close + 1 : next, close ? (size_t)(next - close - 1) : 0};
            if (cells.length && is_literal(cells)) {
                return cells;
            }
        }
    }
    return (PerchSpan){end, 0};
}

// Nearly all of a large map is its cells. If expat agrees that they are the text of an element that
// has just begun, they go past it and stay where they lie, which halves the time to load.
static bool take_cells(Parser *parser, PerchSpan cells) {
    PerchNode *node = parser->open[parser->depth];
    if (parser->failed || parser->tag_end != parser->fed || !perch_node_is(node, "data") ||
        node->children) {
        return false;
    }
    node->text = cells;
    parser->lines_skipped += perch_span_count_lines(cells);
    return true;
}

PerchNode *perch_xml_read(PerchSpan text, bool is_utf8, const char *file, PerchTree *tree,
                          PerchError *error) {
    const char *start = text.start;
    perch_span_skip(&text, "\xef\xbb\xbf");
    text = perch_span_trim(text);
    Parser parser = {perch_allocated(XML_ParserCreate(is_utf8 ? "UTF-8" : NULL)), tree, file,
                     error};
    parser.lines_skipped = perch_span_count_lines((PerchSpan){start, (size_t)(text.start - start)});
    XML_SetUserData(parser.expat, &parser);
    XML_SetElementHandler(parser.expat, enter, leave);
    XML_SetCharacterDataHandler(parser.expat, add_text);
    XML_SetEntityDeclHandler(parser.expat, refuse_declaration);
    XML_SetAttlistDeclHandler(parser.expat, refuse_default);
    XML_SetSkippedEntityHandler(parser.expat, refuse_entity);
    while (!parser.failed && text.length) {
        PerchSpan cells = find_cells(text);
        size_t before = (size_t)(cells.start - text.start);
        feed(&parser, (PerchSpan){text.start, before}, !cells.length);
        size_t done = before + (cells.length && take_cells(&parser, cells) ? cells.length : 0);
        text = (PerchSpan){text.start + done, text.length - done};
    }
    XML_ParserFree(parser.expat);
    perch_bytes_free(&parser.text);
    return parser.failed ? NULL : parser.root;
}
