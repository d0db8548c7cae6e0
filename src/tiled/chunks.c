// A tile layer's cells, whole or in chunks, into the map's own storage.
#include "base/memory.h"
#include "base/sort.h"
#include "tiled/reader.h"

#include <string.h>

// The cells that a layer or chunk claims.
static PerchRect area_of(PerchReader *reader, const PerchNode *node) {
    const int most = PERCH_MOST_CELL_INDEX;
    PerchRect area = {0};
    area.x = perch_reader_int(reader, node, "x", 0, -most, most);
    area.y = perch_reader_int(reader, node, "y", 0, -most, most);
    area.width = perch_reader_int(reader, node, "width", reader->map->width, 0, most);
    area.height = perch_reader_int(reader, node, "height", reader->map->height, 0, most);
    return area.width && area.height ? area : (PerchRect){0};
}

// The area grown to whole blocks.
static PerchRect blocks_around(PerchRect area) {
    if (!area.width) {
        return area;
    }
    return perch_rect_join(
        perch_block_area(perch_block_key(area.x, area.y)),
        perch_block_area(perch_block_key(area.x + area.width - 1, area.y + area.height - 1)));
}

static int64_t size_of(PerchRect area) {
    return (int64_t)area.width * area.height;
}

// Whether a layer has one plain block of cells. An infinite map's may have none at all.
static bool is_whole(const PerchReader *reader, const PerchNode *data) {
    return data && !perch_node_child(data, "chunk") &&
           (!reader->map->infinite || perch_span_trim(data->text).length);
}

void perch_reader_allow_cells(PerchReader *reader, const PerchNode *layer) {
    const PerchNode *data = perch_node_child(layer, "data");
    int64_t count = is_whole(reader, data) ? size_of(area_of(reader, layer)) : 0;
    PERCH_EACH_CHILD(chunk, data, "chunk") {
        // Small chunks share a block, so those count only for their own cells here.
        count += count > PERCH_MOST_LAYER_CELLS ? 0 : size_of(area_of(reader, chunk));
    }
    if (count > PERCH_MOST_LAYER_CELLS) {
        perch_reader_fail(reader, layer->line, "it has %lld cells or more; the limit is %d",
                          (long long)count, PERCH_MOST_LAYER_CELLS);
    } else if ((reader->cells += count) > PERCH_MOST_MAP_CELLS) {
        perch_reader_fail(reader, layer->line,
                          "with this one, the map's layers have more cells than the limit of %d",
                          PERCH_MOST_MAP_CELLS);
    }
}

// Cells lie outside the arena's budget, having limits of their own.
static uint32_t *take_cells(PerchReader *reader, size_t count) {
    uint32_t *cells = reader->failed ? NULL : perch_allocate(count + 1, sizeof *cells);
    perch_arena_adopt(reader->kept, cells, free);
    return cells;
}

static void fail_spread(PerchReader *reader, int line) {
    perch_reader_fail(reader, line,
                      "its chunks are spread over more cells than the limit of %d a layer and %d a "
                      "map",
                      PERCH_MOST_LAYER_CELLS, PERCH_MOST_MAP_CELLS);
}

// Lists the blocks that the chunks touch, each once, and returns the cells that the chunks hold.
static int64_t list_blocks(PerchReader *reader, const PerchNode *data, PerchCells *cells) {
    enum { SHARED = 4 }; // The blocks that a small chunk can touch, and share with others.
    size_t count = 0;
    size_t chunks = 0;
    int64_t held = 0;
    PERCH_EACH_CHILD(chunk, data, "chunk") {
        count += (size_t)(size_of(blocks_around(area_of(reader, chunk))) / PERCH_BLOCK_CELLS);
        held += size_of(area_of(reader, chunk));
        chunks++;
    }
    // Long, thin chunks are refused before their millions of blocks are sorted.
    if (count > SHARED * chunks + PERCH_MOST_LAYER_CELLS / PERCH_BLOCK_CELLS) {
        fail_spread(reader, data->line);
    }
    uint64_t *keys = cells->keys = perch_reader_take(reader, count, sizeof *keys);
    if (!keys) {
        return 0;
    }
    PERCH_EACH_CHILD(chunk, data, "chunk") {
        PerchRect area = blocks_around(area_of(reader, chunk));
        for (int row = area.y; row < area.y + area.height; row += PERCH_BLOCK_SIDE) {
            for (int column = area.x; column < area.x + area.width; column += PERCH_BLOCK_SIDE) {
                *keys++ = perch_block_key(column, row);
            }
        }
    }
    perch_sort_keys(cells->keys, count);
    for (size_t i = 0; i < count; i++) {
        if (!i || cells->keys[i] != cells->keys[i - 1]) {
            cells->keys[cells->block_count++] = cells->keys[i];
        }
    }
    return held;
}

static void read_chunk(PerchReader *reader, const PerchNode *data, const PerchNode *chunk,
                       PerchCells *cells) {
    PerchRect area = area_of(reader, chunk);
    uint32_t *values = perch_allocate((size_t)size_of(area), sizeof *values);
    perch_reader_decode(reader, data, chunk, values, (size_t)size_of(area));
    for (int y = 0; !reader->failed && y < area.height; y++) {
        for (int x = 0; x < area.width;) {
            PerchCellRun run = perch_cells_run(cells, area.x + x, area.y + y, false);
            int count = run.count < area.width - x ? run.count : area.width - x;
            memcpy(run.values, values + (size_t)y * (size_t)area.width + (size_t)x,
                   (size_t)count * sizeof *values);
            x += count;
        }
    }
    free(values);
}

void perch_reader_cells(PerchReader *reader, const PerchNode *layer, PerchCells *cells) {
    const PerchNode *data = perch_node_child(layer, "data");
    if (is_whole(reader, data)) {
        cells->area = area_of(reader, layer);
        cells->values = take_cells(reader, perch_cells_count(cells));
        if (cells->values) {
            perch_reader_decode(reader, data, data, cells->values, perch_cells_count(cells));
        }
        return;
    }
    int64_t held = list_blocks(reader, data, cells);
    int64_t stored = (int64_t)perch_cells_count(cells);
    reader->cells += stored - held;
    if (stored > PERCH_MOST_LAYER_CELLS || reader->cells > PERCH_MOST_MAP_CELLS) {
        fail_spread(reader, layer->line);
    }
    cells->values = take_cells(reader, (size_t)stored);
    PERCH_EACH_CHILD(chunk, data, "chunk") {
        if (!reader->failed) {
            read_chunk(reader, data, chunk, cells);
        }
    }
    if (!reader->failed) {
        perch_cells_trim(cells);
    }
}
