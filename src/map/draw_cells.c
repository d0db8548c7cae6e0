// Tile layers: the cells in view, in the order in which Tiled stacks them.
#include "map/painter.h"

#include <math.h>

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

void perch_paint_cell(const PerchPainter *painter, int column, int row, uint32_t cell) {
    if (!(cell & PERCH_GID_MASK)) {
        return;
    }
    const PerchMap *map = painter->map;
    const PerchTile *tile = perch_map_tile(map, cell);
    const PerchTile *shown =
        tile && tile->frame_count ? perch_tile_at_time(tile, painter->look.time_ms) : tile;
    if (tile && is_plain(painter, tile, shown, cell)) {
        PerchBrush brush = {shown->image,        shown->source, cell & PERCH_FLIP_X,
                            cell & PERCH_FLIP_Y, painter->tint, painter->layer->blend};
        double x = painter->origin.x + (double)column * map->tile_width;
        double y = painter->origin.y + (row + 1.0) * map->tile_height - shown->source.height;
        if (fabs(x) + fabs(y) < 1 << 29) {
            perch_sprite_place(painter->canvas, &brush, (int)x, (int)y);
        }
        return;
    }
    perch_paint(painter, perch_painter_brush(painter, shown), perch_grid_foot(map, column, row),
                perch_place_cell(map, tile, shown, cell));
}

// Which cells of a row one pass draws.
typedef enum Pass { ALL_COLUMNS, UNSHIFTED_COLUMNS, SHIFTED_COLUMNS } Pass;

// Most layers are mostly empty, so cells are passed over this many at a time.
enum { STRETCH = 8 };

static bool are_empty(const uint32_t *cells) {
    uint32_t any = 0;
    for (int i = 0; i < STRETCH; i++) {
        any |= cells[i];
    }
    return !any;
}

static void paint_row(const PerchPainter *painter, PerchEdges view, int row, bool leftward,
                      Pass pass) {
    const PerchCells *cells = &painter->layer->index->cells;
    int step = leftward ? -1 : 1;
    for (int column = leftward ? view.right - 1 : view.left;;) {
        PerchCellRun run = perch_cells_run(cells, column, row, leftward);
        int first = perch_int_max(run.column, view.left);
        int end = perch_int_min(run.column + run.count, view.right);
        if (first >= end) {
            return;
        }
        for (column = leftward ? end - 1 : first; column >= first && column < end; column += step) {
            while (!leftward && column + STRETCH < end &&
                   are_empty(run.values + (column - run.column))) {
                column += STRETCH;
            }
            uint32_t cell = run.values[column - run.column];
            if (cell && (!pass || perch_grid_is_shifted(painter->map, column) ==
                                      (pass == SHIFTED_COLUMNS))) {
                perch_paint_cell(painter, column, row, cell);
            }
        }
    }
}

static void paint_rows(const PerchPainter *painter, PerchEdges view) {
    const PerchMap *map = painter->map;
    const PerchCells *cells = &painter->layer->index->cells;
    bool ordered = map->orientation == PERCH_ORTHOGONAL || map->orientation == PERCH_OBLIQUE;
    bool upward = ordered && map->upward;
    int row = perch_cells_next_row(cells, upward ? view.bottom - 1 : view.top, upward);
    while (row >= view.top && row < view.bottom) {
        if (!ordered && map->stagger_x) {
            paint_row(painter, view, row, false, UNSHIFTED_COLUMNS);
            paint_row(painter, view, row, false, SHIFTED_COLUMNS);
        } else {
            paint_row(painter, view, row, ordered && map->leftward, ALL_COLUMNS);
        }
        row = perch_cells_next_row(cells, upward ? row - 1 : row + 1, upward);
    }
}

// An isometric map goes down the screen, and each level line of it is a diagonal of cells.
static void paint_diagonals(const PerchPainter *painter, PerchEdges view) {
    const PerchCells *cells = &painter->layer->index->cells;
    for (int sum = view.left + view.top; sum < view.right + view.bottom - 1; sum++) {
        int last = perch_int_max(view.top, sum - view.right + 1);
        int row = perch_int_min(view.bottom - 1, sum - view.left);
        while ((row = perch_cells_next_row(cells, row, true)) >= last) {
            perch_paint_cell(painter, sum - row, row, perch_cells_at(cells, sum - row, row));
            row--;
        }
    }
}

void perch_paint_cells(const PerchPainter *painter) {
    PerchBounds reach = painter->map->index->reach;
    PerchRect area = painter->layer->area;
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
