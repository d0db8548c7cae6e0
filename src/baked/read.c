// From a baked map's bytes to the model. Every count and index is checked before it is followed.
#include "baked/format.h"

#include "codecs/codecs.h"

#include <string.h>

static const size_t LARGEST_FILE = (size_t)1 << 30;

typedef struct Reading {
    const char *path;
    PerchMap *map;
    PerchSpan rest;
    PerchBakedHeader header;
    char *tables[PERCH_TABLE_TEXTS];
    const char *planes[PERCH_TABLE_TEXTS];
    const char **texts;
} Reading;

static bool read_header(Reading *reading) {
    PerchBakedHeader *header = &reading->header;
    PerchSpan file = reading->rest;
    if (file.length < sizeof *header) {
        return false;
    }
    memcpy(header, file.start, sizeof *header);
    reading->rest = (PerchSpan){file.start + sizeof *header, file.length - sizeof *header};
    return memcmp(header->magic, PERCH_BAKED_MAGIC, sizeof header->magic) == 0 &&
           header->checksum == perch_baked_checksum(file) && header->counts[PERCH_TABLE_MAP] == 1;
}

static bool place_tables(Reading *reading) {
    for (int table = 0; table < PERCH_TABLE_TEXTS; table++) {
        size_t count = reading->header.counts[table];
        size_t width = perch_layout_width(&PERCH_LAYOUTS[table]);
        if (!width || count > reading->rest.length / width) {
            return false;
        }
        reading->planes[table] = reading->rest.start;
        reading->rest.start += count * width;
        reading->rest.length -= count * width;
        reading->tables[table] =
            table == PERCH_TABLE_MAP
                ? (char *)reading->map
                : perch_arena_take(&reading->map->index->arena, count, PERCH_LAYOUTS[table].size);
    }
    return true;
}

static bool read_texts(Reading *reading) {
    PerchArena *arena = &reading->map->index->arena;
    size_t count = reading->header.counts[PERCH_TABLE_TEXTS];
    const char *at = reading->rest.start;
    const char *end = at + reading->rest.length;
    reading->texts =
        count <= reading->rest.length ? perch_arena_take(arena, count, sizeof(char *)) : NULL;
    for (size_t i = 0; reading->texts && i < count; i++) {
        const char *stop = memchr(at, '\0', (size_t)(end - at));
        if (!stop || stop == at) {
            return false;
        }
        reading->texts[i] = perch_arena_copy(
            arena,
            perch_span_of(*at == PERCH_MARK_PATH ? perch_path_beside(reading->path, at + 1).text
                                                 : at + 1));
        at = stop + 1;
    }
    return reading->texts && at == end;
}

// `words` are an index and, for an array, its length.
static bool read_pointer(const Reading *reading, const PerchSlot *slot, const uint32_t words[2],
                         char *record) {
    bool many = slot->kind == PERCH_SLOT_MANY;
    uint32_t count = many ? words[1] : 1;
    uint32_t limit = reading->header.counts[slot->table];
    if (words[0] == PERCH_BAKED_NONE) {
        return many ? !count : slot->kind == PERCH_SLOT_OPTIONAL;
    }
    if (words[0] > limit || count > limit - words[0]) {
        return false;
    }
    const char *target =
        slot->table == PERCH_TABLE_TEXTS
            ? reading->texts[words[0]]
            : reading->tables[slot->table] + words[0] * PERCH_LAYOUTS[slot->table].size;
    memcpy(record + slot->offset, &target, sizeof target);
    if (many) {
        memcpy(record + slot->count_offset, &count, sizeof count);
    }
    return true;
}

static bool read_table(const Reading *reading, PerchTable table) {
    const PerchLayout *layout = &PERCH_LAYOUTS[table];
    size_t count = reading->header.counts[table];
    const char *plane = reading->planes[table];
    for (const PerchSlot *slot = layout->slots; slot->kind; plane += count * slot++->width) {
        uint8_t before[sizeof(PerchRect)] = {0}; // No field is wider.
        for (size_t i = 0; i < count; i++) {
            char *record = reading->tables[table] + i * layout->size;
            uint32_t words[2] = {0};
            char *target = slot->kind == PERCH_SLOT_PLAIN ? record + slot->offset : (char *)words;
            for (size_t byte = 0; byte < slot->width; byte++) {
                before[byte] = (uint8_t)(before[byte] + (uint8_t)plane[byte * count + i]);
                target[byte] = (char)before[byte];
            }
            if (slot->kind == PERCH_SLOT_SWITCH) {
                *(bool *)(record + slot->offset) = words[0];
            } else if (slot->kind != PERCH_SLOT_PLAIN &&
                       !read_pointer(reading, slot, words, record)) {
                return false;
            }
        }
    }
    return true;
}

// What the rest of the engine divides by or indexes with.
static bool is_sound(const PerchMap *map) {
    bool ok =
        map->tile_width > 0 && map->tile_height > 0 && (unsigned)map->orientation <= PERCH_OBLIQUE;
    for (int i = 0; ok && i < map->layer_count; i++) {
        const PerchLayer *layer = &map->layers[i];
        PerchBakedCells *baked = (PerchBakedCells *)layer->index;
        PerchCells *cells = &baked->index.cells;
        cells->block_count = (size_t)baked->key_count;
        ok = layer->inner_count >= 0 && layer->inner_count < map->layer_count - i &&
             (!layer->group || layer->group < layer) &&
             baked->value_count == (cells->keys ? (int64_t)baked->key_count * PERCH_BLOCK_CELLS
                                                : (int64_t)cells->area.width * cells->area.height);
    }
    return ok;
}

static bool read_model(Reading *reading) {
    bool ok = read_header(reading) && place_tables(reading) && read_texts(reading);
    for (int table = 0; ok && table < PERCH_TABLE_TEXTS; table++) {
        ok = read_table(reading, (PerchTable)table);
    }
    reading->map->index->checksum = reading->header.level_checksum;
    return ok && is_sound(reading->map);
}

static PerchImage *make_image(const PerchBakedImage *baked, PerchTiledOptions options,
                              PerchError *error) {
    int width = baked->image.width;
    int height = baked->image.height;
    if (!baked->file[0]) {
        PerchImage *image =
            baked->pixel_count == (int64_t)width * height ? perch_image_new(width, height) : NULL;
        if (image) {
            memcpy(image->pixels, baked->image.pixels,
                   (size_t)baked->pixel_count * sizeof(PerchPixel));
            perch_image_classify(image);
        }
        return image;
    }
    PerchImage *image =
        options.reskin ? options.reskin(options.user, baked->file, width, height) : NULL;
    return image ? image : perch_image_load(options.disk, baked->file, error);
}

static bool load_images(const Reading *reading, PerchTiledOptions options, PerchError *error) {
    PerchBakedImage *all = (void *)reading->tables[PERCH_TABLE_IMAGES];
    for (size_t i = 0; i < reading->header.counts[PERCH_TABLE_IMAGES]; i++) {
        PerchImage *image = make_image(&all[i], options, error);
        perch_map_adopt_image(reading->map, image);
        if (!image) {
            return false;
        }
        if (image->width != all[i].image.width || image->height != all[i].image.height) {
            return PERCH_FAIL(error, perch_place_of(all[i].file),
                              "its size has changed since the map was baked");
        }
        all[i].image = *image;
    }
    return true;
}

PerchMap *perch_baked_read_map(const char *path, PerchTiledOptions options, PerchError *error) {
    PerchBytes bytes = {0};
    if (!options.disk->read(path, LARGEST_FILE, &bytes, error)) {
        return NULL;
    }
    Reading reading = {path, perch_map_new(0), perch_bytes_span(bytes)};
    // Whatever fails without a word of its own leaves this.
    perch_error_set(error, perch_place_of(path),
                    "this is no map that this version of Perch has baked, or it is damaged; "
                    "`perch bake` and `perch export web` make one");
    bool ok = read_model(&reading) && load_images(&reading, options, error) &&
              perch_map_finish(reading.map);
    perch_bytes_free(&bytes);
    if (!ok) {
        perch_map_free(reading.map);
        return NULL;
    }
    return reading.map;
}
