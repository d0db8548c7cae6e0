#include "bake/images.h"

#include "codecs/codecs.h"
#include "platform/files.h"
#include "tiled/tiled.h"

#include <string.h>

typedef struct ImageFile {
    const PerchPixel *pixels;
    const char *path;
    const struct ImageFile *next;
} ImageFile;

// The model does not say where an image came from, but it keeps the pixels that a reskin gives it.
static PerchImage *note_image(const void *user, const char *path, int width, int height) {
    Links *links = (Links *)user;
    PerchImage *image = perch_image_load(&perch_disk, path, &(PerchError){0});
    if (image) {
        ImageFile *file = perch_arena_take(&links->arena, 1, sizeof *file);
        *file = (ImageFile){image->pixels, perch_arena_copy(&links->arena, perch_span_of(path)),
                            links->images};
        links->images = file;
    }
    return image;
}

PerchMap *links_load_map(Links *links, MapPlan plan, PerchError *error) {
    *links = (Links){plan};
    PerchTiledOptions options = {&perch_disk, plan.warner,          plan.warner,
                                 plan.go_on,  .reskin = note_image, .user = links};
    return perch_tiled_read_map(plan.source, options, error);
}

void links_free(Links *links) {
    perch_arena_free(&links->arena);
}

const char *links_image_file(const Links *links, const PerchImage *image) {
    const ImageFile *file = links->images;
    while (file && file->pixels != image->pixels) {
        file = file->next;
    }
    // A tileset's transparent colour changes the pixels once they are read.
    PerchImage *plain = file ? perch_image_load(&perch_disk, file->path, &(PerchError){0}) : NULL;
    size_t size = (size_t)image->width * (size_t)image->height * sizeof(PerchPixel);
    bool same = plain && plain->width == image->width && plain->height == image->height &&
                memcmp(plain->pixels, image->pixels, size) == 0;
    perch_image_free(plain);
    return same && links->plan.take_image(links->plan.user, file->path) ? file->path : NULL;
}
