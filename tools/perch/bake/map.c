// Writing a baked map. Everything that the map points to is first given a place in its table, and
// then the tables are written, by the same layouts that the reader follows.
#include "bake/bake.h"

#include "bake/images.h"
#include "baked/format.h"
#include "base/memory.h"
#include "level/levels.h"

#include <string.h>

// Records that lie side by side in memory, and so in their table.
typedef struct Run {
    const char *start;
    uint32_t count;
} Run;

// Where a pointer leads in the file. What the model shares, the file shares too.
typedef struct Place {
    const void *pointer;
    PerchTable table;
    uint32_t count, index;
} Place;

typedef struct Baking {
    Links links;
    PerchArena arena;
    PerchBytes runs[PERCH_TABLE_TEXTS], texts;
    PerchBakedHeader header;
    Place *places;
    size_t place_room, place_count;
    bool is_changed;
} Baking;

// `room` is a power of two.
static Place *seek(Place *places, size_t room, Place wanted) {
    size_t at =
        (size_t)((uint64_t)(uintptr_t)wanted.pointer * 0x9e3779b97f4a7c15u >> 32) & (room - 1);
    while (places[at].pointer &&
           (places[at].pointer != wanted.pointer || places[at].table != wanted.table ||
            places[at].count != wanted.count)) {
        at = (at + 1) & (room - 1);
    }
    return &places[at];
}

static void remember(Baking *baking, Place place) {
    if (++baking->place_count * 2 > baking->place_room) {
        Place *larger = perch_allocate(baking->place_room * 4, sizeof *larger);
        for (size_t i = 0; i < baking->place_room; i++) {
            if (baking->places[i].pointer) {
                *seek(larger, baking->place_room * 4, baking->places[i]) = baking->places[i];
            }
        }
        free(baking->places);
        baking->places = larger;
        baking->place_room *= 4;
    }
    *seek(baking->places, baking->place_room, place) = place;
}

// The record that stands for what `pointer` names: itself, but for the two that the format extends.
static const void *record_of(Baking *baking, PerchTable table, const void *pointer) {
    if (table != PERCH_TABLE_CELLS && table != PERCH_TABLE_IMAGES) {
        return pointer;
    }
    void *record = perch_arena_take(&baking->arena, 1, PERCH_LAYOUTS[table].size);
    if (table == PERCH_TABLE_CELLS) {
        const PerchLayerIndex *index = pointer;
        *(PerchBakedCells *)record = (PerchBakedCells){
            *index, (int)perch_cells_count(&index->cells), (int)index->cells.block_count};
    } else {
        const PerchImage *image = pointer;
        const char *file = links_image_file(&baking->links, image);
        *(PerchBakedImage *)record =
            (PerchBakedImage){*image, file ? 0 : image->width * image->height, file ? file : ""};
    }
    return record;
}

static uint32_t place_text(Baking *baking, const char *text, bool is_path) {
    Place place = {text, PERCH_TABLE_TEXTS, is_path};
    const Place *known = seek(baking->places, baking->place_room, place);
    if (known->pointer) {
        return known->index;
    }
    PerchPath way =
        is_path ? baking->links.plan.way_to(baking->links.plan.user, text) : (PerchPath){{0}};
    char mark = way.text[0] ? PERCH_MARK_PATH : PERCH_MARK_TEXT;
    const char *stored = is_path ? way.text : text;
    perch_bytes_append(&baking->texts, &mark, 1);
    perch_bytes_append(&baking->texts, stored, strlen(stored) + 1);
    place.index = baking->header.counts[PERCH_TABLE_TEXTS]++;
    remember(baking, place);
    return place.index;
}

static void place_targets(Baking *baking, PerchTable table, const char *record);

static uint32_t place_run(Baking *baking, PerchTable table, const void *pointer, uint32_t count) {
    Place place = {pointer, table, count};
    if (table == PERCH_TABLE_TILES && count == 1 &&
        !seek(baking->places, baking->place_room, place)->pointer) {
        // A tile lies among those of its tileset, even of one that only a template uses.
        place_run(baking, PERCH_TABLE_TILESETS, ((const PerchTile *)pointer)->tileset, 1);
    }
    const Place *known = seek(baking->places, baking->place_room, place);
    if (known->pointer) {
        return known->index;
    }
    Run run = {record_of(baking, table, pointer), count};
    size_t size = PERCH_LAYOUTS[table].size;
    place.index = baking->header.counts[table];
    baking->header.counts[table] += count;
    perch_bytes_append(&baking->runs[table], &run, sizeof run);
    remember(baking, place);
    bool named_singly =
        table == PERCH_TABLE_TILESETS || table == PERCH_TABLE_TILES || table == PERCH_TABLE_LAYERS;
    for (uint32_t i = 0; named_singly && i < count; i++) {
        remember(baking, (Place){run.start + i * size, table, 1, place.index + i});
    }
    for (uint32_t i = 0; table < PERCH_TABLE_PAIRS && i < count; i++) {
        place_targets(baking, table, run.start + i * size);
    }
    return place.index;
}

// The index and the count that stand for a pointer.
static void place_slot(Baking *baking, const PerchSlot *slot, const char *record,
                       uint32_t words[2]) {
    const void *pointer;
    memcpy(&pointer, record + slot->offset, sizeof pointer);
    words[1] = 1;
    if (slot->kind == PERCH_SLOT_MANY) {
        memcpy(&words[1], record + slot->count_offset, sizeof words[1]);
    }
    if (slot->table == PERCH_TABLE_TEXTS) {
        const char *text = pointer ? pointer : "";
        bool is_path = slot->kind == PERCH_SLOT_PATH ||
                       (slot->kind == PERCH_SLOT_VALUE && bake_is_path((const void *)record));
        words[0] = place_text(baking, text, is_path && text[0]);
    } else {
        words[0] = pointer ? place_run(baking, slot->table, pointer, words[1]) : PERCH_BAKED_NONE;
    }
}

static void place_targets(Baking *baking, PerchTable table, const char *record) {
    const MapPlan *plan = &baking->links.plan;
    PerchProperty *property = table == PERCH_TABLE_PROPERTIES ? (void *)record : NULL;
    const char *text = property ? plan->reword(plan->user, property) : NULL;
    if (text) { // The map was loaded only to be baked, so it can be changed.
        property->text = text;
        baking->is_changed = true;
    }
    PerchLayer *layer = table == PERCH_TABLE_LAYERS ? (void *)record : NULL;
    if (layer && layer->image && !layer->visible && plan->keeps_hidden &&
        !plan->keeps_hidden(plan->user, layer)) {
        layer->image = NULL;
        baking->is_changed = true;
    }
    for (const PerchSlot *slot = PERCH_LAYOUTS[table].slots; slot->kind; slot++) {
        uint32_t words[2] = {0};
        if (slot->kind > PERCH_SLOT_SWITCH) {
            place_slot(baking, slot, record, words);
        }
    }
}

static void write_record(Baking *baking, PerchTable table, const char *record, char *planes) {
    size_t count = baking->header.counts[table];
    for (const PerchSlot *slot = PERCH_LAYOUTS[table].slots; slot->kind; slot++) {
        uint32_t words[2] = {0};
        const char *bytes = record + slot->offset;
        if (slot->kind > PERCH_SLOT_SWITCH) {
            place_slot(baking, slot, record, words);
            bytes = (const char *)words;
        }
        for (size_t byte = 0; byte < slot->width; byte++, planes += count) {
            *planes = bytes[byte];
        }
    }
}

static void write_table(Baking *baking, PerchTable table, PerchBytes *out) {
    size_t size = baking->header.counts[table] * perch_layout_width(&PERCH_LAYOUTS[table]);
    perch_bytes_reserve(out, size);
    const Run *runs = (const void *)baking->runs[table].data;
    char *planes = out->data + out->size;
    for (size_t i = 0; i < baking->runs[table].size / sizeof *runs; i++) {
        for (size_t at = 0; at < runs[i].count; at++) {
            write_record(baking, table, runs[i].start + at * PERCH_LAYOUTS[table].size, planes++);
        }
    }
    size_t count = baking->header.counts[table];
    for (size_t at = size; at--;) {
        char *byte = out->data + out->size + at;
        *byte = (char)(*byte - (at % count ? byte[-1] : 0));
    }
    out->size += size;
}

static void write_map(Baking *baking, const PerchMap *map, PerchBytes *out) {
    uint32_t checksum = perch_level_checksum(&(PerchLevel){.map = (PerchMap *)map});
    place_run(baking, PERCH_TABLE_MAP, map, 1);
    baking->header.level_checksum = baking->is_changed ? checksum : 0;
    perch_bytes_append(out, &baking->header, sizeof baking->header);
    for (int table = 0; table < PERCH_TABLE_TEXTS; table++) {
        write_table(baking, (PerchTable)table, out);
    }
    perch_bytes_append(out, baking->texts.data, baking->texts.size);
    baking->header.checksum = perch_baked_checksum(perch_bytes_span(*out));
    memcpy(out->data, &baking->header, sizeof baking->header);
}

bool bake_map(MapPlan plan, PerchBytes *out, PerchError *error) {
    enum { FIRST_ROOM = 4096 };
    Baking baking = {.header = {PERCH_BAKED_MAGIC},
                     .places = perch_allocate(FIRST_ROOM, sizeof(Place)),
                     .place_room = FIRST_ROOM};
    PerchMap *map = links_load_map(&baking.links, plan, error);
    bool done = map;
    if (map) {
        write_map(&baking, map, out);
    }
    for (int table = 0; table < PERCH_TABLE_TEXTS; table++) {
        perch_bytes_free(&baking.runs[table]);
    }
    perch_bytes_free(&baking.texts);
    perch_arena_free(&baking.arena);
    free(baking.places);
    links_free(&baking.links);
    perch_map_free(map);
    return done;
}
