#include "bake_links.h"

#include "base/json.h"
#include "gfx/image.h"
#include "platform/files.h"
#include "run/descriptor.h"
#include "tiled/tiled.h"

#include <string.h>

typedef struct ImageFile {
    const PerchPixel *pixels;
    const char *path;
    const struct ImageFile *next;
} ImageFile;

static PerchImage *read_image(const char *path) {
    PerchBytes bytes = {0};
    PerchError unused; // The map's reader tries again, and says what is wrong.
    PerchImage *image = perch_file_read(path, BAKE_LARGEST_FILE, &bytes, &unused)
                            ? perch_image_decode(bytes.data, bytes.size, path, &unused)
                            : NULL;
    perch_bytes_free(&bytes);
    return image;
}

// The model does not say where an image came from, but it keeps the pixels that a reskin gives it.
static PerchImage *note_image(const void *user, const char *path, int width, int height) {
    Links *links = (Links *)user;
    ImageFile *file = perch_arena_take(&links->arena, 1, sizeof *file);
    const char *kept = perch_arena_copy(&links->arena, perch_span_of(path));
    PerchImage *image = file && kept ? read_image(path) : NULL;
    if (image) {
        *file = (ImageFile){image->pixels, kept, links->images};
        links->images = file;
    }
    return image;
}

PerchMap *links_load_map(Links *links, MapPlan plan, PerchError *error) {
    PerchPath folder = perch_path_real(perch_path_folder(plan.source).text);
    *links = (Links){plan, perch_path_format("%s/%s", folder.text, perch_path_name(plan.source))};
    PerchTiledOptions options = {&perch_disk, plan.warner, plan.warner, .reskin = note_image,
                                 .user = links};
    return perch_tiled_read_map(links->map.text, options, error);
}

void links_free(Links *links) {
    perch_arena_free(&links->arena);
}

PerchPath links_way_to(const Links *links, const char *path) {
    return perch_path_from(perch_path_folder(links->map.text).text, path);
}

static void need(const Links *links, const char *source, const char *way) {
    if (perch_path_kind(source) == PERCH_PATH_FILE) {
        links->plan.need(links->plan.user, source, way);
    }
}

const char *links_image_file(const Links *links, const PerchImage *image) {
    const ImageFile *file = links->images;
    while (file && file->pixels != image->pixels) {
        file = file->next;
    }
    // A tileset's transparent colour changes the pixels once they are read.
    PerchImage *plain = file ? read_image(file->path) : NULL;
    size_t size = (size_t)image->width * (size_t)image->height * sizeof(PerchPixel);
    bool same = plain && plain->width == image->width && plain->height == image->height &&
                memcmp(plain->pixels, image->pixels, size) == 0;
    perch_image_free(plain);
    if (!same) {
        return NULL;
    }
    need(links, file->path, links_way_to(links, file->path).text);
    return file->path;
}

bool links_is_path(const PerchProperty *property) {
    return property->type == PERCH_PROPERTY_FILE && perch_path_is_absolute(property->text);
}

// A name in plain text is looked for as the level loads, beside its holder and then further up. The
// file goes where that search will find it again.
static void follow_name(const Links *links, const PerchProperty *property, const char *name) {
    PerchPath holder = perch_path_real(property->file);
    PerchPath found;
    for (size_t length = SIZE_MAX; perch_asset_kind(name) && strlen(holder.text) < length;
         holder = perch_path_folder(holder.text)) {
        if (perch_disk_find(&perch_disk, holder.text, NULL, name, &found)) {
            bool as_named = strcmp(found.text, perch_path_clean(name).text) == 0;
            need(links, found.text, as_named ? found.text : links_way_to(links, found.text).text);
            return;
        }
        length = strlen(holder.text);
    }
}

// {"jump": "sounds/boing.wav"}
static void follow_voices(const Links *links, const PerchProperty *property) {
    PerchError unused; // The game complains of it.
    PerchJson json;
    PerchPath name;
    perch_json_start(&json, perch_span_of(property->text), NULL, &unused);
    bool is_object = perch_json_next(&json) == PERCH_JSON_OBJECT;
    while (is_object && perch_json_next(&json) == PERCH_JSON_STRING &&
           json.text.length < sizeof name.text) {
        perch_json_unescape(json.text, name.text);
        follow_name(links, property, name.text);
    }
}

void links_follow(const Links *links, const PerchProperty *property) {
    PerchSpan name = perch_span_of(property->name);
    if (!property->text[0]) {
        return;
    }
    if (links_is_path(property)) {
        need(links, property->text, links_way_to(links, property->text).text);
    } else if (perch_span_is(name, "sound")) {
        follow_voices(links, property);
    } else if (perch_span_is(name, "music") || perch_span_is(name, "font")) {
        follow_name(links, property, property->text);
    }
}
