#include "bake/bake.h"

#include "content/folders.h"
#include "gfx/squeeze.h"
#include "platform/files.h"
#include "run/descriptor.h"

#include <string.h>

bool bake_add_map(Parcel *parcel, const char *name, MapPlan plan, PerchError *error) {
    PerchBytes bytes = {0};
    if (!bake_map(plan, &bytes, error)) {
        perch_bytes_free(&bytes);
        return false;
    }
    parcel_take(parcel, name, plan.source, bytes);
    return true;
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

void bake_squeeze_images(Parcel *parcel) {
    for (size_t i = 0; i < parcel->count; i++) {
        if (perch_asset_kind(parcel->files[i].name) == PERCH_ASSET_IMAGE) {
            squeeze(&parcel->files[i].data);
        }
    }
}

// `perch bake` has no game to ask, so it takes every file of a kind that a game can use.
typedef struct Job {
    const Call *call;
    PerchPath root, map;
    Parcel parcel;
    bool failed;
    PerchError *error;
} Job;

static PerchPath way_to(void *user, const char *path) {
    return perch_path_from(perch_path_folder(((const Job *)user)->map.text).text, path);
}

static bool take_file(void *user, const char *path) {
    Job *job = user;
    PerchPath name = perch_path_from(job->root.text, path);
    bool is_inside = strncmp(name.text, "../", 3) != 0 && !perch_path_is_absolute(name.text);
    if (is_inside && !parcel_has(&job->parcel, name.text) && !perch_file_is_map(path)) {
        job->failed |= !parcel_add_file(&job->parcel, name.text, path, job->error);
    }
    return is_inside;
}

static const char *follow(void *user, const PerchProperty *property) {
    const Job *job = user;
    if (bake_is_path(property) && perch_path_kind(property->text) == PERCH_PATH_FILE &&
        !take_file(user, property->text)) {
        perch_warner_say(job->call->warner, perch_place_of(property->text),
                         "a map names this, but it lies outside the folder and is left out");
    }
    return NULL;
}

static void add(Job *job, const char *name) {
    PerchSpan extension = perch_span_of(perch_path_extension(name));
    PerchPath path = perch_path_join(job->root.text, name);
    if (perch_file_is_map(path.text)) {
        job->map = path;
        job->failed |= !bake_add_map(
            &job->parcel, name,
            (MapPlan){path.text, job->call->warner, way_to, take_file, follow, job}, job->error);
    } else if (perch_asset_kind(name) || perch_span_is(extension, ".replay") ||
               perch_span_is(extension, ".tuning")) {
        take_file(job, path.text);
    }
}

static void note_entry(void *any, const char *name) {
    *(bool *)any = true;
}

PerchExit bake(const Call *call) {
    const char *out = call->files[1];
    PerchError error;
    PerchArena arena = {0};
    Job job = {call, perch_path_real(call->files[0]), .error = &error};
    bool occupied = false;
    perch_folder_each(out, note_entry, &occupied, &error);
    // A baked map has its source's name, and must never take its place.
    job.failed =
        !(!occupied || PERCH_FAIL(&error, perch_place_of(out), "this folder is not empty")) ||
        !perch_folder_each(call->files[0], note_entry, &occupied, &error);
    PerchListing files = perch_folder_list(&arena, job.root.text);
    for (int i = 0; !job.failed && i < files.count; i++) {
        add(&job, files.names[i]);
    }
    bake_squeeze_images(&job.parcel);
    bool done = !job.failed && parcel_write_new(&job.parcel, out, &error);
    parcel_free(&job.parcel);
    perch_arena_free(&arena);
    return done ? PERCH_EXIT_DONE : tool_fail(call, &error);
}
