#include "bake.h"

#include "base/sort.h"
#include "gfx/squeeze.h"
#include "platform/files.h"
#include "run/descriptor.h"
#include "tiled/reader.h"

#include <string.h>

BakedFile *bake_file_at(const Bake *bake, int index) {
    return (BakedFile *)(void *)bake->list.data + index;
}

void bake_free(Bake *bake) {
    for (int i = 0; i < bake->count; i++) {
        perch_bytes_free(&bake_file_at(bake, i)->bytes);
    }
    perch_bytes_free(&bake->list);
    perch_arena_free(&bake->arena);
}

BakedFile *bake_find(const Bake *bake, const char *path) {
    for (int i = 0; i < bake->count; i++) {
        if (strcmp(bake_file_at(bake, i)->path, path) == 0) {
            return bake_file_at(bake, i);
        }
    }
    return NULL;
}

// A file that is still to be read. The first to claim a path keeps it.
static void enlist(Bake *bake, const char *source, const char *path) {
    if (bake_find(bake, path)) {
        return;
    }
    BakedFile file = {perch_arena_copy(&bake->arena, perch_span_of(source)),
                      perch_arena_copy(&bake->arena, perch_span_of(path))};
    bool added = file.source && file.path && perch_bytes_append(&bake->list, &file, sizeof file);
    bake->count += added;
    bake->exhausted |= !added;
}

static bool has_extension(const char *path, const char *extensions) {
    return perch_choice_index(perch_path_extension(path), extensions) >= 0;
}

// Tiled also saves tilesets and much else under these two extensions.
static bool is_map(const char *path) {
    PerchBytes text = {0};
    PerchError unused;
    bool found = has_extension(path, ".tmx, .tmj") ||
                 (has_extension(path, ".json, .xml") && perch_app_read_text(path, &text, &unused) &&
                  text.size && strstr(text.data, "orientation") && strstr(text.data, "tilewidth") &&
                  (strstr(text.data, "\"layers\"") || strstr(text.data, "<map")));
    perch_bytes_free(&text);
    return found;
}

static void need(void *user, const char *source, const char *way) {
    Bake *bake = user;
    PerchPath path = perch_path_beside(bake_file_at(bake, bake->finished)->path, way);
    enlist(bake, source, path.text);
    if (!bake->exhausted) {
        bake_find(bake, path.text)->is_named = true;
    }
}

// It is slower to read than a PNG file, so it has to save a good deal.
static void squeeze(PerchBytes *file) {
    PerchError unused; // The game says what is wrong with it, if it uses it.
    PerchImage *image = perch_image_decode(file->data, file->size, "", &unused);
    PerchBytes spare = {0};
    if (image && image->width * image->height <= BAKE_MOST_SQUEEZED &&
        perch_image_squeeze(image, &spare) && spare.size < file->size / 4 * 3) {
        PerchBytes larger = *file;
        *file = spare;
        spare = larger;
    }
    perch_bytes_free(&spare);
    perch_image_free(image);
}

// Reads each file that has been enlisted. A map enlists more as it goes.
static bool finish(Bake *bake, PerchError *error) {
    for (; bake->finished < bake->count; bake->finished++) {
        const char *source = bake_file_at(bake, bake->finished)->source;
        PerchBytes bytes = {0};
        bool map = is_map(source);
        if (map ? !bake_map((MapPlan){source, bake->warner, need, bake}, &bytes, error)
                : !perch_file_read(source, BAKE_LARGEST_FILE, &bytes, error)) {
            perch_bytes_free(&bytes);
            return false;
        }
        if (perch_asset_kind(source) == PERCH_ASSET_IMAGE) {
            squeeze(&bytes);
        }
        bake_file_at(bake, bake->finished)->bytes = bytes;
        bake_file_at(bake, bake->finished)->is_map = map;
    }
    return !bake->exhausted || PERCH_FAIL(error, PERCH_NOWHERE, "not enough memory to bake");
}

bool bake_add_file(Bake *bake, const char *source, const char *path, PerchError *error) {
    enlist(bake, source, path);
    return finish(bake, error);
}

typedef struct Walk {
    Bake *bake;
    const char *folder, *path;
    int depth;
    bool failed;
    PerchError *error;
} Walk;

// Whatever else lies among the assets, such as an artist's sources, stays private.
static void visit(void *user, const char *name) {
    enum { DEEPEST = 16 }; // A link may lead back to a folder above it.
    Walk *walk = user;
    PerchPath source = perch_path_format("%s/%s", walk->folder, name);
    PerchPath path = perch_path_format("%s/%s", walk->path, name);
    PerchPathKind kind = name[0] == '.' ? PERCH_PATH_MISSING : perch_path_kind(source.text);
    if (kind == PERCH_PATH_FOLDER && walk->depth < DEEPEST && !walk->failed) {
        Walk inner = {walk->bake, source.text, path.text, walk->depth + 1, .error = walk->error};
        walk->failed = !perch_folder_each(source.text, visit, &inner, walk->error) || inner.failed;
    } else if (kind == PERCH_PATH_FILE &&
               (perch_asset_kind(name) || has_extension(name, ".replay, .tuning") ||
                is_map(source.text))) {
        enlist(walk->bake, source.text, path.text);
    }
}

static bool comes_first(const void *a, const void *b) {
    return strcmp(((const BakedFile *)a)->path, ((const BakedFile *)b)->path) < 0;
}

bool bake_add_folder(Bake *bake, const char *folder, const char *path, PerchError *error) {
    Walk walk = {bake, folder, path, .error = error};
    if (!perch_folder_each(folder, visit, &walk, error) || walk.failed) {
        return false;
    }
    if (bake->count) { // So that the same files give the same bake on any disk.
        perch_sort(bake_file_at(bake, bake->finished), (size_t)(bake->count - bake->finished),
                   sizeof(BakedFile), comes_first);
    }
    return finish(bake, error);
}

static bool write_all(const Bake *bake, const char *root, const char *out, PerchError *error) {
    for (int i = 0; i < bake->count; i++) {
        const BakedFile *file = bake_file_at(bake, i);
        PerchPath way = perch_path_from(root, file->path);
        PerchPath path = perch_path_format("%s/%s", out, way.text);
        if (strncmp(way.text, "../", 3) == 0) {
            perch_warner_say(bake->warner, perch_place_of(file->source),
                             "a map needs this, but it lies outside the folder and is left out");
        } else if (!perch_folder_make(perch_path_folder(path.text).text, error) ||
                   !perch_file_replace(path.text, file->bytes.data, file->bytes.size, error)) {
            return false;
        }
    }
    return true;
}

static void note_entry(void *any, const char *name) {
    *(bool *)any = true;
}

PerchExit bake(const Call *call) {
    const char *out = call->files[1];
    PerchPath root = perch_path_real(call->files[0]);
    PerchError error;
    Bake baked = {call->warner};
    bool occupied = false;
    perch_folder_each(out, note_entry, &occupied, &error);
    // A baked map has its source's name, and must never take its place.
    bool done =
        (!occupied || PERCH_FAIL(&error, perch_place_of(out), "this folder is not empty")) &&
        bake_add_folder(&baked, call->files[0], root.text, &error) &&
        write_all(&baked, root.text, out, &error);
    bake_free(&baked);
    return done ? PERCH_EXIT_DONE : tool_fail(call, &error);
}
