// Tiled takes a tileset or a picture from anywhere on the disk, but an export for the desktop holds
// only the assets. Such a game works for its maker and for nobody else.
#include "project.h"

#include "map/model.h"
#include "platform/files.h"

#include <string.h>

typedef struct Search {
    const Call *call;
    PerchBytes known; // The real paths of what is packed or has been mentioned, each terminated.
    const char *map;
} Search;

// Whether it was new.
static bool add_known(Search *search, const char *path) {
    PerchPath real = perch_path_real(path);
    for (size_t at = 0; at < search->known.size; at += strlen(search->known.data + at) + 1) {
        if (strcmp(search->known.data + at, real.text) == 0) {
            return false;
        }
    }
    return perch_bytes_append(&search->known, real.text, strlen(real.text) + 1);
}

static void check_file(Search *search, const char *path) {
    if (perch_path_kind(path) == PERCH_PATH_FILE && add_known(search, path)) {
        perch_warner_say(search->call->warner, perch_place_of(search->map),
                         "the export lacks \"%s\", which this map uses; move it into the assets",
                         path);
    }
}

static void check_properties(Search *search, PerchProperties properties) {
    for (int i = 0; i < properties.count; i++) {
        if (properties.items[i].type == PERCH_PROPERTY_FILE) {
            check_file(search, properties.items[i].text);
        }
    }
}

static void check_map(Search *search, const PerchMap *map) {
    for (const PerchMapSource *source = map->index->sources; source; source = source->next) {
        check_file(search, source->real_path);
    }
    check_properties(search, map->properties);
    for (int i = 0; i < map->layer_count; i++) {
        for (int at = 0; at < map->layers[i].object_count; at++) {
            check_properties(search, map->layers[i].objects[at].properties);
        }
    }
}

// Where a file of the parcel came from; empty if that is not the project's assets.
static PerchPath origin_of(const Project *project, const ParcelFile *file) {
    PerchSpan rest = perch_span_of(file->name);
    bool is_asset = perch_span_skip(&rest, "assets/");
    return perch_path_join(is_asset ? project->assets.text : "", rest.start);
}

void project_mention_strays(const Call *call, const Project *project, const Parcel *parcel) {
    Search search = {call};
    for (size_t i = 0; i < parcel->count; i++) {
        add_known(&search, origin_of(project, &parcel->files[i]).text);
    }
    for (size_t i = 0; i < parcel->count; i++) {
        PerchPath path = origin_of(project, &parcel->files[i]);
        PerchSpan extension = perch_span_of(perch_path_extension(path.text));
        PerchError unused; // One that the game uses has been checked.
        PerchMap *map = perch_span_is(extension, ".tmx") || perch_span_is(extension, ".tmj")
                            ? perch_map_load(path.text, (PerchWarner){0}, &unused)
                            : NULL;
        if (map) {
            search.map = path.text;
            check_map(&search, map);
        }
        perch_map_free(map);
    }
    perch_bytes_free(&search.known);
}
