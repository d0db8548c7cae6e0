// The pictures of tilesets, tiles and image layers: in files, or embedded. While a map is read
// they are only measured, so that too many pixels are refused before any is made.
#include "gfx/image.h"
#include "tiled/reader.h"

#include <string.h>

// An image that has its size, but no pixels yet.
typedef struct PerchPendingImage {
    PerchPlace place; // To blame if its bytes are damaged: its file, or where it is embedded.
    PerchSpan base64; // If it is embedded.
    PerchColor key;   // All zeros for none.
    PerchImage *image;
    struct PerchPendingImage *next;
} PerchPendingImage;

bool perch_reader_allow_pixels(PerchReader *reader, int line, int64_t width, int64_t height) {
    reader->pixels += width * height;
    if (reader->pixels > PERCH_MOST_MAP_PIXELS) {
        perch_reader_fail(reader, line, "the map's images have more than the limit of %d pixels",
                          PERCH_MOST_MAP_PIXELS);
    }
    return !reader->failed;
}

static void clear_key(PerchImage *image, PerchColor key) {
    PerchPixel keyed = perch_pixel_of(key);
    for (size_t i = 0; i < (size_t)image->width * (size_t)image->height; i++) {
        image->pixels[i] = image->pixels[i] == keyed ? 0 : image->pixels[i];
    }
    perch_image_classify(image);
}

static bool fetch(PerchReader *reader, const PerchPendingImage *pending, PerchBytes *bytes) {
    if (pending->base64.start) {
        return perch_reader_base64(reader, pending->base64, pending->place.line, bytes);
    }
    reader->failed = !perch_reader_read(reader, pending->place.file, bytes, reader->error);
    return !reader->failed;
}

static const PerchImage *measure(PerchReader *reader, const PerchNode *node, PerchBytes bytes,
                                 PerchPendingImage pending) {
    int64_t width;
    int64_t height;
    if (!perch_image_measure(bytes.data, bytes.size, pending.place, &width, &height,
                             reader->error)) {
        reader->failed = true;
        return NULL;
    }
    if (perch_node_value(node, "trans")[0]) {
        pending.key = perch_reader_color(reader, node, "trans", pending.key);
        pending.key.alpha = 255;
    }
    perch_reader_allow_pixels(reader, node->line, width, height);
    pending.image = perch_reader_take(reader, 1, sizeof *pending.image);
    pending.next = reader->pending_images;
    PerchPendingImage *kept = perch_reader_borrow(reader, 1, sizeof *kept);
    if (!kept || !pending.image) {
        return NULL;
    }
    *pending.image = (PerchImage){NULL, (int)width, (int)height};
    *kept = pending;
    reader->pending_images = kept;
    return pending.image;
}

static void decode(PerchReader *reader, const PerchPendingImage *pending, PerchBytes bytes) {
    PerchImage *image = reader->options.reskin && !pending->base64.start
                            ? reader->options.reskin(reader->options.user, pending->place.file,
                                                     pending->image->width, pending->image->height)
                            : NULL;
    image = image ? image
                  : perch_image_decode(bytes.data, bytes.size, pending->place.file, reader->error);
    if (!image) {
        reader->error->line = pending->place.line;
        reader->failed = true;
    } else if (!perch_map_adopt_image(reader->map, image)) {
        perch_reader_exhaust(reader);
    } else if (image->width != pending->image->width || image->height != pending->image->height) {
        reader->failed = !PERCH_FAIL(reader->error, pending->place, "it changed while it was read");
    } else {
        if (pending->key.alpha) {
            clear_key(image, pending->key);
        }
        *pending->image = *image;
    }
}

void perch_reader_decode_images(PerchReader *reader) {
    for (const PerchPendingImage *pending = reader->pending_images; pending && !reader->failed;
         pending = pending->next) {
        PerchBytes bytes = {0};
        if (fetch(reader, pending, &bytes)) {
            decode(reader, pending, bytes);
        }
        perch_bytes_free(&bytes);
    }
}

static const PerchImage *read_embedded(PerchReader *reader, const PerchNode *node, PerchSpan text) {
    PerchPendingImage pending = {perch_reader_place(reader, node), text};
    PerchBytes bytes = {0};
    const PerchImage *image =
        fetch(reader, &pending, &bytes) ? measure(reader, node, bytes, pending) : NULL;
    perch_bytes_free(&bytes);
    return image;
}

// Formats that Tiled can show, given the plug-ins, and Perch cannot.
static bool is_foreign(const char *path) {
    return perch_choice_index(perch_path_extension(path),
                              ".webp, .svg, .tga, .tif, .tiff, .ase, .aseprite, .psd, .xpm") >= 0;
}

static const PerchImage *read_file(PerchReader *reader, const PerchNode *node, const char *source,
                                   const char *path, bool found) {
    if (!found) {
        perch_reader_fault(reader, node->line,
                           "the image \"%s\" is missing, so a placeholder stands in for it",
                           source);
        return NULL;
    }
    PerchPendingImage pending = {perch_place_of(perch_reader_keep(reader, path))};
    PerchBytes bytes = {0};
    const PerchImage *image = NULL;
    if (reader->failed || !fetch(reader, &pending, &bytes)) {
        return NULL;
    }
    if (is_foreign(path) && !perch_image_is_known(bytes.data, bytes.size)) {
        perch_reader_fault(reader, node->line,
                           "the image \"%s\" is not a PNG, JPEG, BMP or GIF, so a placeholder "
                           "stands in for it",
                           source);
    } else {
        image = measure(reader, node, bytes, pending);
    }
    perch_bytes_free(&bytes);
    return image;
}

const PerchImage *perch_reader_image(PerchReader *reader, const PerchNode *node) {
    const char *source = perch_node_value(node, "source");
    const PerchNode *data = perch_node_child(node, "data");
    PerchSpan address = perch_span_of(source);
    if (reader->failed || (!data && !source[0])) {
        return NULL;
    }
    if (data) {
        return read_embedded(reader, node, data->text);
    }
    if (perch_span_skip(&address, "data:")) {
        perch_span_take_item(&address);
        return read_embedded(reader, node, address);
    }
    PerchPath path;
    bool found = perch_reader_find(reader, node->line, source, &path);
    PerchPath key = perch_path_format("%.16s %.4000s", perch_node_value(node, "trans"), path.text);
    void **known = perch_reader_memo(reader, "image", key.text);
    const PerchImage *placeholder = reader->map->index->placeholder;
    if (known && !*known) {
        const PerchImage *image = read_file(reader, node, source, path.text, found);
        *known = (void *)(image ? image : placeholder);
    }
    return known && *known != placeholder ? *known : NULL;
}
