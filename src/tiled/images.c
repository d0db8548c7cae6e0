// The pictures of tilesets, tiles and image layers: in files, or embedded.
#include "gfx/image.h"
#include "tiled/reader.h"

#include <string.h>

bool perch_reader_allow_pixels(PerchReader *reader, int line, int64_t width, int64_t height) {
    reader->pixels += width * height;
    if (reader->pixels > PERCH_MOST_MAP_PIXELS) {
        perch_reader_fail(reader, line, "the map's images have more than the limit of %d pixels",
                          PERCH_MOST_MAP_PIXELS);
    }
    return !reader->failed;
}

static void clear_key(PerchImage *image, PerchColor key) {
    key.alpha = 255;
    PerchPixel keyed = perch_pixel_of(key);
    for (size_t i = 0; i < (size_t)image->width * (size_t)image->height; i++) {
        image->pixels[i] = image->pixels[i] == keyed ? 0 : image->pixels[i];
    }
    perch_image_classify(image);
}

// `place` is blamed if the bytes are damaged.
static const PerchImage *decode(PerchReader *reader, const PerchNode *node, PerchBytes bytes,
                                PerchPlace place) {
    int64_t width;
    int64_t height;
    PerchImage *image = NULL;
    if (perch_image_measure(bytes.data, bytes.size, place, &width, &height, reader->error)) {
        if (!perch_reader_allow_pixels(reader, node->line, width, height)) {
            return NULL;
        }
        image = perch_image_decode(bytes.data, bytes.size, place.file, reader->error);
    }
    if (!image) {
        reader->error->line = place.line;
        reader->failed = true;
        return NULL;
    }
    if (perch_node_value(node, "trans")[0]) {
        clear_key(image, perch_reader_color(reader, node, "trans", (PerchColor){0}));
    }
    if (!perch_map_adopt_image(reader->map, image)) {
        perch_reader_exhaust(reader);
        return NULL;
    }
    return image;
}

static const PerchImage *read_embedded(PerchReader *reader, const PerchNode *node, PerchSpan text) {
    PerchBytes bytes = {0};
    const PerchImage *image = perch_reader_base64(reader, text, node->line, &bytes)
                                  ? decode(reader, node, bytes, perch_reader_place(reader, node))
                                  : NULL;
    perch_bytes_free(&bytes);
    return image;
}

// Formats that Tiled can show, given the plug-ins, and Perch cannot.
static bool is_foreign(const char *path) {
    PerchSpan rest = perch_span_of(".webp, .svg, .tga, .tif, .tiff, .ase, .aseprite, .psd, .xpm");
    while (rest.length) {
        if (perch_span_is(perch_span_take_item(&rest), perch_path_extension(path))) {
            return true;
        }
    }
    return false;
}

static const PerchImage *read_file(PerchReader *reader, const PerchNode *node, const char *source,
                                   const char *path, bool found) {
    PerchBytes bytes = {0};
    const PerchImage *image = NULL;
    if (!found) {
        perch_reader_fault(reader, node->line,
                           "the image \"%s\" is missing, so a placeholder stands in for it",
                           source);
    } else if (!perch_reader_read(reader, path, &bytes, reader->error)) {
        reader->failed = true;
    } else if (is_foreign(path) && !perch_image_is_known(bytes.data, bytes.size)) {
        perch_reader_fault(reader, node->line,
                           "the image \"%s\" is not a PNG, JPEG, BMP or GIF, so a placeholder "
                           "stands in for it",
                           source);
    } else {
        image = decode(reader, node, bytes, perch_place_of(path));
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
