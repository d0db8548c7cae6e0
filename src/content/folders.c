#include "content/folders.h"

#include "base/sort.h"
#include "platform/files.h"
#include "platform/text.h"

#include <stdlib.h>
#include <string.h>

typedef struct Walk {
    PerchArena *arena;
    PerchBytes *names;
    const char *root;   // With links followed.
    const char *prefix; // "" or "name/".
} Walk;

static bool is_litter(const char *name) {
    PerchSpan whole = perch_span_of(name);
    return name[0] == '.' || name[whole.length - 1] == '~' || perch_span_is(whole, "Thumbs.db") ||
           perch_span_is(whole, "desktop.ini") ||
           strcmp(perch_path_extension(name), ".tiled-session") == 0;
}

static void visit(void *user, const char *entry) {
    Walk walk = *(const Walk *)user;
    PerchPath name = perch_path_format("%s%s", walk.prefix, entry);
    PerchPath path = perch_path_join(walk.root, name.text);
    if (is_litter(entry)) {
        return;
    }
    if (perch_path_kind(path.text) == PERCH_PATH_FOLDER &&
        strcmp(perch_path_real(path.text).text, path.text) == 0) {
        name = perch_path_join(name.text, "");
        walk.prefix = name.text;
        perch_folder_each(path.text, visit, &walk, &(PerchError){0});
        return;
    }
    const char *kept = perch_arena_copy(walk.arena, perch_span_of(name.text));
    perch_bytes_append(walk.names, &kept, sizeof kept);
}

PerchListing perch_folder_list(PerchArena *arena, const char *folder) {
    PerchListing listing = {0};
    PerchBytes names = {0};
    PerchPath root = perch_path_real(folder);
    if (folder[0]) {
        perch_folder_each(root.text, visit, &(Walk){arena, &names, root.text, ""},
                          &(PerchError){0});
    }
    perch_arena_adopt(arena, names.data, free);
    listing.names = (const char **)(void *)names.data;
    listing.count = (int)(names.size / sizeof *listing.names);
    perch_sort_texts(listing.names, (size_t)listing.count);
    return listing;
}

// Tiled also saves tilesets and much else as .json and .xml.
bool perch_file_is_map(const char *path) {
    PerchSpan extension = perch_span_of(perch_path_extension(path));
    PerchBytes text = {0};
    bool found = perch_path_kind(path) == PERCH_PATH_FILE &&
                 (perch_span_is(extension, ".tmx") || perch_span_is(extension, ".tmj") ||
                  ((perch_span_is(extension, ".json") || perch_span_is(extension, ".xml")) &&
                   perch_file_read_text(path, &text, &(PerchError){0}) && text.size &&
                   strstr(text.data, "orientation") && strstr(text.data, "tilewidth") &&
                   (strstr(text.data, "\"layers\"") || strstr(text.data, "<map"))));
    perch_bytes_free(&text);
    return found;
}
