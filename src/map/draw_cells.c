// Tile layers: the cells in view, in the order in which Tiled stacks them.
#include "map/painter.h"

#include <math.h>
#include <string.h>

// Whether a cell's art is drawn pixel for pixel, up from the cell's bottom left corner.
static bool is_plain(const PerchPainter *painter, const PerchTile *tile, const PerchTile *shown,
                     uint32_t cell) {
    const PerchTileset *tileset = tile->tileset;
    return painter->on_pixels && !(cell & PERCH_FLIP_DIAGONAL) && !tileset->grid_sized &&
           shown->tileset == tileset && tileset->offset.x == 0 && tileset->offset.y == 0 &&
           tile->size.x == (float)shown->source.width &&
           tile->size.y == (float)shown->source.height &&
           !(painter->tinted && shown->image->cover == PERCH_COVER_TRANSLUCENT);
}

// What a cell's value stands for.
typedef struct Art {
    const PerchTile *tile, *shown;
    PerchBrush plain; // Without an image, unless is_plain.
} Art;

static Art art_of(const PerchPainter *painter, uint32_t cell) {
    const PerchTile *tile = perch_map_tile(painter->map, cell);
    const PerchTile *shown =
        tile && tile->frame_count ? perch_tile_at_time(tile, painter->look.time_ms) : tile;
    Art art = {tile, shown};
    if (tile && is_plain(painter, tile, shown, cell)) {
        art.plain = (PerchBrush){shown->image,        shown->source, cell & PERCH_FLIP_X,
                                 cell & PERCH_FLIP_Y, painter->tint, painter->layer->blend,
                                 painter->fade};
    }
    return art;
}

static inline void paint_art(const PerchPainter *painter, int column, int row, uint32_t cell,
                             const Art *art) {
    const PerchMap *map = painter->map;
    if (art->plain.image) {
        double x = painter->origin.x + (double)column * map->tile_width;
        double y = painter->origin.y + (row + 1.0) * map->tile_height - art->plain.source.height;
        if (fabs(x) + fabs(y) < 1 << 29) {
            perch_sprite_place(painter->canvas, &art->plain, (int)x, (int)y);
        }
    } else if (cell & PERCH_GID_MASK) {
        perch_paint(painter, perch_painter_brush(painter, art->shown),
                    perch_grid_foot(map, column, row),
                    perch_place_cell(map, art->tile, art->shown, cell));
    }
}

bool perch_painter_hides(const PerchPainter *painter, uint32_t cell) {
    PerchBrush art = cell ? art_of(painter, cell).plain : (PerchBrush){0};
    return art.image && art.source.width >= painter->map->tile_width &&
           art.source.height >= painter->map->tile_height &&
           perch_image_is_solid(art.image, art.source);
}

// A layer uses a few tiles over and over, so their art is remembered while it is drawn.
enum { REMEMBERED = 64 };

typedef struct Memory {
    uint32_t cells[REMEMBERED];
    Art arts[REMEMBERED];
} Memory;

static const Art *recall(Memory *memory, const PerchPainter *painter, uint32_t cell) {
    uint32_t slot = (cell ^ cell >> 26) % REMEMBERED; // The top bits are its flips.
    if (memory->cells[slot] != cell) {
        memory->cells[slot] = cell;
        memory->arts[slot] = art_of(painter, cell);
    }
    return &memory->arts[slot];
}

// Which cells of a row one pass draws.
typedef enum Pass { ALL_COLUMNS, UNSHIFTED_COLUMNS, SHIFTED_COLUMNS } Pass;

// Most layers are mostly empty, so a stretch of cells is first sifted for those that are not.
enum { STRETCH = 64, GLANCE = 8 };

// Puts the places of the filled cells into `filled`, and says how many there are.
static int sift(const uint32_t *cells, int count, uint8_t filled[STRETCH]) {
    int found = 0;
    for (int i = 0; i < count; i += GLANCE) {
        static const uint32_t EMPTY[GLANCE];
        if (count < GLANCE ||
            memcmp(cells + perch_int_min(i, count - GLANCE), EMPTY, sizeof EMPTY) != 0) {
            for (int j = i; j < perch_int_min(i + GLANCE, count); j++) {
                filled[found] = (uint8_t)j;
                found += cells[j] != 0;
            }
        }
    }
    return found;
}

// As many cells as `room` holds, as they are now: from `column` on, or up to it.
static PerchCellRun changed_run(const PerchPainter *painter, PerchEdges view, int column, int row,
                                bool leftward, uint32_t room[STRETCH]) {
    int first = leftward ? perch_int_max(column + 1 - STRETCH, view.left) : column;
    int end = leftward ? column + 1 : perch_int_min(column + STRETCH, view.right);
    for (int i = first; i < end; i++) {
        room[i - first] = perch_painter_cell(painter, i, row);
    }
    return (PerchCellRun){room, first, end - first};
}

static void paint_row(const PerchPainter *painter, Memory *memory, PerchEdges view, int row,
                      bool leftward, Pass pass) {
    const PerchCells *cells = &painter->layer->index->cells;
    uint32_t room[STRETCH];
    for (int next = leftward ? view.right - 1 : view.left;
         next >= view.left && next < view.right;) {
        PerchCellRun run = painter->changed_rows >> (unsigned)row % 64 & 1
                               ? changed_run(painter, view, next, row, leftward, room)
                               : perch_cells_run(cells, next, row, leftward);
        int first = perch_int_max(run.column, view.left);
        int end = perch_int_min(run.column + run.count, view.right);
        if (first >= end) {
            return;
        }
        int count = perch_int_min(end - first, STRETCH);
        first = leftward ? end - count : first;
        next = leftward ? first - 1 : first + count;
        const uint32_t *values = run.values + (first - run.column);
        uint8_t filled[STRETCH];
        int found = sift(values, count, filled);
        for (int i = 0; i < found; i++) {
            int at = filled[leftward ? found - 1 - i : i];
            if (!pass ||
                perch_grid_is_shifted(painter->map, first + at) == (pass == SHIFTED_COLUMNS)) {
                paint_art(painter, first + at, row, values[at],
                          recall(memory, painter, values[at]));
            }
        }
    }
}

// The first from `row` on that may have cells.
static int next_row(const PerchPainter *painter, int row, bool upward) {
    return painter->changed_rows ? row
                                 : perch_cells_next_row(&painter->layer->index->cells, row, upward);
}

static void paint_rows(const PerchPainter *painter, PerchEdges view) {
    const PerchMap *map = painter->map;
    bool ordered = map->orientation == PERCH_ORTHOGONAL || map->orientation == PERCH_OBLIQUE;
    bool upward = ordered && map->upward;
    Memory memory;
    memset(memory.cells, 0, sizeof memory.cells);
    int row = next_row(painter, upward ? view.bottom - 1 : view.top, upward);
    while (row >= view.top && row < view.bottom) {
        if (!ordered && map->stagger_x) {
            paint_row(painter, &memory, view, row, false, UNSHIFTED_COLUMNS);
            paint_row(painter, &memory, view, row, false, SHIFTED_COLUMNS);
        } else {
            paint_row(painter, &memory, view, row, ordered && map->leftward, ALL_COLUMNS);
        }
        row = next_row(painter, upward ? row - 1 : row + 1, upward);
    }
}

// An isometric map goes down the screen, and each level line of it is a diagonal of cells.
static void paint_diagonals(const PerchPainter *painter, PerchEdges view) {
    for (int sum = view.left + view.top; sum < view.right + view.bottom - 1; sum++) {
        int last = perch_int_max(view.top, sum - view.right + 1);
        int row = perch_int_min(view.bottom - 1, sum - view.left);
        while ((row = next_row(painter, row, true)) >= last) {
            uint32_t cell = perch_painter_cell(painter, sum - row, row);
            if (cell) {
                Art art = art_of(painter, cell);
                paint_art(painter, sum - row, row, cell, &art);
            }
            row--;
        }
    }
}

void perch_paint_cells(const PerchPainter *painter) {
    PerchBounds reach = painter->map->index->reach;
    PerchRect area = painter->changed_rows
                         ? perch_rect_join(painter->map->area, painter->layer->area)
                         : painter->layer->area;
    PerchEdges view = perch_grid_cells_between(
        painter->map, (PerchPoint){painter->low.x - reach.right, painter->low.y - reach.bottom},
        (PerchPoint){painter->high.x - reach.left, painter->high.y - reach.top});
    view = perch_edges_meet(
        view, (PerchEdges){area.x, area.y, area.x + area.width, area.y + area.height});
    if (!perch_edges_empty(view) && painter->tint) {
        (painter->map->orientation == PERCH_ISOMETRIC ? paint_diagonals : paint_rows)(painter,
                                                                                      view);
    }
}
