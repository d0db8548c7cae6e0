#include "bake/bake.h"

#include "base/nearest.h"
#include "base/number.h"
#include "content/folders.h"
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

bool bake_picture(ParcelFile *file, PerchError *error) {
    PerchImage *image = perch_image_decode(file->data.data, file->data.size, file->source, error);
    if (!image) {
        return false;
    }
    file->data.size = 0;
    perch_image_pack_png(image, &file->data);
    perch_image_free(image);
    return true;
}

// `perch bake` has no game to ask, so it takes every file of a kind that a game can use.
typedef struct Job {
    const Call *call;
    PerchPath root, map;
    Parcel parcel;
    FontPlan fonts;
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
    Job *job = user;
    float size = perch_property_number((PerchProperties){property, 1}, "font_size", 12);
    job->fonts.sizes[perch_round(perch_clamp(size, 4, PERCH_LARGEST_FONT_SIZE))] = true;
    if (bake_is_path(property) && perch_path_kind(property->text) == PERCH_PATH_FILE &&
        !take_file(user, property->text)) {
        perch_warner_say(job->call->warner, perch_place_of(property->text),
                         "a map names this, but it lies outside the folder and is left out");
    }
    return NULL;
}

// A map can name a font with any extension.
static PerchAssetKind kind_of(const char *path) {
    PerchAssetKind kind = perch_asset_kind(path);
    PerchFont *font = kind || perch_path_kind(path) != PERCH_PATH_FILE
                          ? NULL
                          : perch_font_load(&perch_disk, path, 12, &(PerchError){0});
    kind = font ? PERCH_ASSET_FONT : kind;
    perch_font_free(font);
    return kind;
}

// These stand in for the tunings, demos and `files` that a game would list.
static bool is_data(const char *name) {
    static const char *const EXTENSIONS[] = {".replay", ".tuning", ".txt", ".csv", ".json", ".po"};
    return perch_name_find(perch_span_of(perch_path_extension(name)), EXTENSIONS,
                           sizeof EXTENSIONS[0], sizeof EXTENSIONS / sizeof EXTENSIONS[0],
                           NULL) >= 0;
}

static void add(Job *job, const char *name) {
    PerchPath path = perch_path_join(job->root.text, name);
    if (perch_file_is_map(path.text)) {
        job->map = path;
        job->failed |= !bake_add_map(
            &job->parcel, name,
            (MapPlan){path.text, job->call->warner, way_to, take_file, follow, job}, job->error);
    } else if (is_data(name) || kind_of(path.text)) {
        take_file(job, path.text);
    }
}

// A map can name a picture with any extension too. What is damaged must not reach a build that
// trusts its files.
static void bake_file(Job *job, ParcelFile *file) {
    PerchAssetKind kind = kind_of(file->source);
    PerchError trouble;
    if (kind == PERCH_ASSET_FONT ? !bake_font(&job->parcel, file, &job->fonts, &trouble)
                                 : !bake_picture(file, &trouble) && kind == PERCH_ASSET_IMAGE) {
        perch_warner_say(job->call->warner, perch_place_of(file->source), "it is left empty: %s",
                         trouble.cause);
        file->data.size = 0;
    }
}

static bool read_font_sizes(const char *list, FontPlan *plan, PerchError *error) {
    for (PerchSpan rest = perch_span_of(list); rest.length;) {
        uint64_t size;
        if (!perch_number_read_whole(perch_span_take_item(&rest), PERCH_LARGEST_FONT_SIZE, &size) ||
            size < 4) {
            return PERCH_FAIL(error, PERCH_NOWHERE,
                              "--font-sizes needs sizes from 4 to 256, such as 24,32");
        }
        plan->sizes[size] = true;
    }
    return true;
}

static void note_entry(void *any, const char *name) {
    *(bool *)any = true;
}

PerchExit bake(const Call *call) {
    const char *out = call->files[1];
    PerchError error;
    PerchArena arena = {0};
    Job job = {call, perch_path_real(call->files[0]), .error = &error,
               .fonts = {32 << 20, .sizes = {[12] = true, [16] = true}}}; // The two defaults.
    job.fonts.warner = call->warner;
    job.fonts.region = tool_region(call);
    bool occupied = false;
    perch_folder_each(out, note_entry, &occupied, &error);
    // A baked map has its source's name, and must never take its place.
    job.failed =
        !read_font_sizes(call->font_sizes, &job.fonts, &error) ||
        !(!occupied || PERCH_FAIL(&error, perch_place_of(out), "this folder is not empty")) ||
        !perch_folder_each(call->files[0], note_entry, &occupied, &error);
    PerchListing files = perch_folder_list(&arena, job.root.text);
    for (int i = 0; !job.failed && i < files.count; i++) {
        add(&job, files.names[i]);
    }
    for (size_t i = 0; !job.failed && i < job.parcel.count; i++) {
        bake_file(&job, &job.parcel.files[i]);
    }
    bool done = !job.failed && parcel_write_new(&job.parcel, out, &error);
    parcel_free(&job.parcel);
    perch_arena_free(&arena);
    return done ? PERCH_EXIT_DONE : tool_fail(call, &error);
}
