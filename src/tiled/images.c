// The pictures of tilesets, tiles and image layers: in files, or embedded. While a map is read
// they are only measured, so that too many pixels are refused before any is made.
#include "codecs/codecs.h"
#include "tiled/reader.h"

#include <stdio.h>

// An image that has its size, but no pixels yet.
typedef struct PerchPendingImage {
    PerchPlace named_at;
    const char *source; // As it is written there; NULL if it is embedded.
    PerchPlace place;   // Of its bytes: its file, or where it is embedded.
    PerchSpan base64;   // If it is embedded.
    PerchColor key;     // All zeros for none.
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

// Past a limit the map fails. Any other image that cannot be had is as good as a missing one.
static void give_up(PerchReader *reader, const PerchPendingImage *pending, bool too_large,
                    const PerchError *trouble) {
    if (too_large) {
        *reader->error = *trouble;
        reader->failed = true;
    } else if (pending->source) {
        perch_warner_say(perch_tiled_lacks(reader->options), pending->named_at,
                         "the image \"%s\" cannot be shown, so a placeholder stands in for it: %s",
                         pending->source, trouble->cause);
    } else {
        perch_warner_say(perch_tiled_lacks(reader->options), pending->named_at,
                         "an embedded image cannot be shown, so a placeholder stands in for it: %s",
                         trouble->cause);
    }
}

static bool fetch(PerchReader *reader, const PerchPendingImage *pending, PerchBytes *bytes) {
    PerchError trouble = {.cause = "it has no data"};
    if (pending->source) {
        reader->failed = !perch_reader_read(reader, pending->place.file, bytes, reader->error);
        return !reader->failed;
    }
    if (perch_reader_base64(reader, pending->base64, pending->place.line, bytes, &trouble) &&
        bytes->size) {
        return true;
    }
    if (!reader->failed) {
        give_up(reader, pending, false, &trouble);
    }
    return false;
}

static const PerchImage *measure(PerchReader *reader, const PerchNode *node, PerchBytes bytes,
                                 PerchPendingImage pending) {
    PerchDecoding header = {perch_bytes_span(bytes), .only_measures = true};
    PerchError trouble;
    if (!perch_image_read(&header, pending.place, &trouble)) {
        give_up(reader, &pending, header.is_too_large, &trouble);
        return NULL;
    }
    if (perch_node_value(node, "trans")[0]) {
        pending.key = perch_reader_color(reader, node, "trans", pending.key);
        pending.key.alpha = 255;
    }
    perch_reader_allow_pixels(reader, node->line, header.width, header.height);
    pending.image = perch_reader_take(reader, 1, sizeof *pending.image);
    pending.next = reader->pending_images;
    PerchPendingImage *kept = perch_reader_borrow(reader, 1, sizeof *kept);
    if (!kept || !pending.image) {
        return NULL;
    }
    *pending.image = (PerchImage){NULL, (int)header.width, (int)header.height};
    *kept = pending;
    void **turned = header.orientation >= 5 && header.width != header.height
                        ? perch_reader_memo_of(reader, "turned", pending.image)
                        : NULL;
    if (turned) {
        *turned = kept;
    }
    reader->pending_images = kept;
    return pending.image;
}

static void decode(PerchReader *reader, const PerchPendingImage *pending, PerchBytes bytes) {
    PerchImage *image = reader->options.reskin && pending->source
                            ? reader->options.reskin(reader->options.user, pending->place.file,
                                                     pending->image->width, pending->image->height)
                            : NULL;
    PerchError trouble;
    PerchDecoding decoding = {perch_bytes_span(bytes)};
    if (!image && !perch_image_read(&decoding, pending->place, &trouble)) {
        give_up(reader, pending, decoding.is_too_large, &trouble);
        return;
    }
    image = image ? image : decoding.image;
    perch_map_adopt_image(reader->map, image);
    if (image->width != pending->image->width || image->height != pending->image->height) {
        reader->failed = !PERCH_FAIL(reader->error, pending->place, "it changed while it was read");
    } else {
        if (pending->key.alpha) {
            clear_key(image, pending->key);
        }
        *pending->image = *image;
    }
}

// An image that had a size may still turn out to have no pixels.
static void replace_undecoded(PerchReader *reader) {
    const PerchImage *placeholder = reader->map->index->placeholder;
    for (const PerchTileRun *run = reader->tile_runs; run; run = run->next) {
        for (PerchTile *tile = run->tiles; tile < run->tiles + run->count; tile++) {
            if (!tile->image->pixels) {
                tile->image = placeholder;
                tile->source = perch_image_rect(placeholder);
                tile->image_missing = true;
            }
        }
    }
    for (int i = 0; i < reader->map->layer_count; i++) {
        PerchLayer *layer = (PerchLayer *)&reader->map->layers[i];
        layer->image = layer->image && !layer->image->pixels ? placeholder : layer->image;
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
    if (!reader->failed) {
        replace_undecoded(reader);
    }
}

static const PerchImage *read_header(PerchReader *reader, const PerchNode *node,
                                     PerchPendingImage pending) {
    PerchBytes bytes = {0};
    const PerchImage *image = !reader->failed && fetch(reader, &pending, &bytes)
                                  ? measure(reader, node, bytes, pending)
                                  : NULL;
    perch_bytes_free(&bytes);
    return image;
}

static const PerchImage *read_embedded(PerchReader *reader, const PerchNode *node, PerchSpan text) {
    PerchPlace place = perch_reader_place(reader, node);
    return read_header(reader, node, (PerchPendingImage){place, NULL, place, text});
}

static const PerchImage *read_file(PerchReader *reader, const PerchNode *node, const char *source,
                                   const char *path, bool found) {
    if (!found) {
        perch_reader_note_source(reader, path);
        perch_reader_lack(reader, node->line,
                          "the image \"%s\" is missing, so a placeholder stands in for it", source);
        return NULL;
    }
    return read_header(reader, node,
                       (PerchPendingImage){perch_reader_place(reader, node), source,
                                           perch_place_of(perch_reader_keep(reader, path))});
}

bool perch_node_names_image(const PerchNode *node) {
    return perch_node_value(node, "source")[0] || perch_node_value(node, "format")[0] ||
           perch_node_child(node, "data");
}

const PerchImage *perch_reader_image(PerchReader *reader, const PerchNode *node) {
    const char *source = perch_node_value(node, "source");
    const PerchNode *data = perch_node_child(node, "data");
    PerchSpan embedded = data ? data->text : perch_span_of("");
    PerchSpan address = perch_span_of(source);
    if (reader->failed || !perch_node_names_image(node)) {
        return NULL;
    }
    if (!source[0] || perch_span_trim(embedded).length) {
        return read_embedded(reader, node, embedded);
    }
    if (perch_span_skip(&address, "data:")) {
        perch_span_take_item(&address);
        return read_embedded(reader, node, address);
    }
    PerchPath path;
    bool found = perch_reader_find(reader, node->line, source, &path);
    char key[sizeof path + 17];
    snprintf(key, sizeof key, "%.16s %s", perch_node_value(node, "trans"), path.text);
    void **known = perch_reader_memo(reader, "image", key);
    const PerchImage *placeholder = reader->map->index->placeholder;
    if (known && !*known) {
        const PerchImage *image = read_file(reader, node, source, path.text, found);
        *known = (void *)(image ? image : placeholder);
    }
    return known && *known != placeholder ? *known : NULL;
}

bool perch_reader_was_sideways(PerchReader *reader, const PerchNode *node,
                               const PerchImage *image) {
    void **turned = image ? perch_reader_memo_of(reader, "turned", image) : NULL;
    if (!turned || !*turned ||
        perch_reader_int(reader, node, "width", 0, 0, INT32_MAX) != image->height ||
        perch_reader_int(reader, node, "height", 0, 0, INT32_MAX) != image->width) {
        return false;
    }
    const char *source = ((const PerchPendingImage *)*turned)->source;
    perch_warner_say(
        reader->options.warner, perch_reader_place(reader, node),
        "the photo \"%s\" is shown upright, as its EXIF orientation asks, but the "
        "editor had it on its side; save it with its pixels turned, and place it again",
        source ? source : "embedded here");
    return true;
}
