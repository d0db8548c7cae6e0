// Getting from a path to a tree, whatever the file's syntax and encoding.
#include "base/sort.h"
#include "base/utf8.h"
#include "tiled/reader.h"

#include <stdlib.h>
#include <string.h>

bool perch_reader_find(PerchReader *reader, int line, const char *reference, PerchPath *path) {
    PerchPathLookup finding =
        perch_disk_find(reader->options.disk, reader->file, reader->map ? reader->map->file : NULL,
                        reference, path);
    void **warned =
        finding > PERCH_FOUND_AS_NAMED ? perch_reader_memo(reader, "warned", reference) : NULL;
    if (warned && !*warned) {
        *warned = reader;
        perch_finding_warn(reader->options.warner, (PerchPlace){reader->file, line}, finding,
                           reference, path->text);
    }
    return finding != PERCH_FOUND_NOTHING;
}

void perch_reader_note_source(PerchReader *reader, const char *path) {
    const PerchDisk *disk = reader->options.disk;
    PerchMapSource *source = reader->map ? perch_reader_take(reader, 1, sizeof *source) : NULL;
    if (source) {
        *source = (PerchMapSource){perch_reader_keep(reader, disk->real(path).text),
                                   reader->map->index->sources};
        reader->map->index->sources = source;
    }
}

bool perch_reader_read(PerchReader *reader, const char *path, PerchBytes *bytes,
                       PerchError *error) {
    perch_reader_note_source(reader, path);
    return reader->options.disk->read(path, PERCH_MOST_FILE_BYTES, bytes, error);
}

static bool load_text(PerchReader *reader, PerchBytes *text) {
    return perch_reader_read(reader, reader->file, text, reader->error) &&
           reader->options.disk->decode(text, reader->file, reader->error);
}

static PerchNode *parse(PerchReader *reader, PerchBytes *bytes, PerchTree *tree) {
    PerchSpan text = perch_bytes_span(*bytes);
    PerchSpan start = text;
    tree->arena->budget += text.length; // Text is held to the limit on files.
    perch_span_skip(&start, "\xef\xbb\xbf");
    start = perch_span_trim(start);
    bool is_xml = perch_span_skip(&start, "<");
    if (!is_xml && !perch_span_skip(&start, "{") && !perch_span_skip(&start, "[")) {
        perch_error_set(reader->error, (PerchPlace){reader->file, 1}, "%s",
                        start.length
                            ? "this is not one of Tiled's files: it is neither XML nor JSON"
                            : "the file is empty");
        return NULL;
    }
    perch_arena_adopt(tree->arena, bytes->data, free);
    *bytes = (PerchBytes){0};
    // Expat also reads ISO-8859-1, where the file declares that.
    PerchSpan valid = {text.start, perch_utf8_valid_length(text)};
    bool is_utf8 = valid.length == text.length;
    PerchNode *root = is_xml    ? perch_xml_read(text, is_utf8, reader->file, tree, reader->error)
                      : is_utf8 ? perch_json_read(text, reader->file, tree, reader->error)
                                : NULL;
    if (!root && !is_utf8) {
        perch_error_set(reader->error,
                        (PerchPlace){reader->file, 1 + perch_span_count_lines(valid)},
                        "this is not UTF-8; save the file in that encoding");
    }
    if (root && !is_xml) {
        perch_json_reshape(tree, root);
    }
    return root;
}

static PerchNode *load(PerchReader *reader) {
    PerchBytes text = {0};
    PerchTree tree = {&reader->scratch};
    PerchNode *root = load_text(reader, &text) ? parse(reader, &text, &tree) : NULL;
    perch_bytes_free(&text);
    if (tree.exhausted) {
        perch_reader_fail(
            reader, 0, "its elements need more memory than there is, or than the limit of %d MiB",
            PERCH_MOST_TREE_BYTES >> 20);
    }
    reader->failed = reader->failed || !root;
    return reader->failed ? NULL : root;
}

static bool may_enter(PerchReader *reader, int line, const char *path, const char *real) {
    for (int i = 0; i < reader->depth; i++) {
        if (strcmp(reader->within[i], real) == 0) {
            perch_reader_fail(reader, line,
                              "it includes \"%s\", and these files include each other", path);
        }
    }
    if (reader->depth == PERCH_MOST_INCLUDES) {
        perch_reader_fail(reader, line, "files include files deeper than the limit of %d",
                          PERCH_MOST_INCLUDES);
    }
    return !reader->failed;
}

const PerchNode *perch_reader_enter(PerchReader *reader, int line, const char *path,
                                    const char *kind) {
    const char *real = perch_reader_keep(reader, reader->options.disk->real(path).text);
    void **known = perch_reader_memo(reader, "document", real);
    const char *outer_file = reader->file;
    if (!known || !may_enter(reader, line, path, real)) {
        return NULL;
    }
    reader->within[reader->depth++] = real;
    reader->file = perch_reader_keep(reader, path);
    const PerchNode *root = *known = *known ? *known : load(reader);
    if (root && kind && !perch_node_is(root, kind)) {
        perch_reader_fail(reader, root->line, "this is not a Tiled %s%s%.40s", kind,
                          root->name[0] ? " but a file of the kind: " : "", root->name);
    }
    if (reader->failed) {
        perch_reader_leave(reader, outer_file);
        return NULL;
    }
    return root;
}

const PerchNode *perch_reader_include(PerchReader *reader, const PerchAttribute *reference,
                                      const char *kind) {
    PerchPath path;
    const PerchNode *root = NULL;
    if (reader->failed) {
        return NULL;
    }
    if (perch_reader_find(reader, reference->line, reference->value, &path)) {
        const char *layer = reader->layer;
        reader->layer = NULL;
        root = perch_reader_enter(reader, reference->line, path.text, kind);
        reader->layer = layer;
    } else {
        perch_reader_note_source(reader, path.text);
        perch_reader_fail(reader, reference->line, "the %s \"%s\" is missing: there is no file %s",
                          kind, reference->value, path.text);
        // Automapping's rules use a tileset that lies inside Tiled itself.
        bool built_in =
            !strncmp(reference->value, ":/", 2) || !strncmp(reference->value, "qrc:", 4);
        if (reader->options.go_on || built_in || strcmp(kind, "template") == 0) {
            reader->failed = false;
            perch_warner_say(reader->options.faults, (PerchPlace){reader->file, reference->line},
                             "%s", reader->error->cause);
        }
    }
    return root;
}

void perch_reader_leave(PerchReader *reader, const char *outer_file) {
    reader->depth--;
    reader->file = outer_file;
}

typedef struct Listing {
    PerchReader *reader;
    PerchBytes names; // Pointers to them.
} Listing;

static void note_name(void *user, const char *name) {
    Listing *listing = user;
    const char *copy = perch_arena_copy(&listing->reader->scratch, perch_span_of(name));
    perch_bytes_append(&listing->names, &copy, sizeof copy);
    if (!copy) {
        perch_reader_exhaust(listing->reader);
    }
}

const char **perch_reader_list(PerchReader *reader, const char *folder, size_t *count) {
    Listing listing = {reader};
    PerchError unused;
    reader->options.disk->each(folder, note_name, &listing, &unused);
    const char **names = (const char **)(void *)listing.names.data;
    perch_arena_adopt(&reader->scratch, names, free);
    *count = reader->failed ? 0 : listing.names.size / sizeof *names;
    perch_sort_texts(names, *count);
    return names;
}
