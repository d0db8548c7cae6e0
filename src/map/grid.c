#include "map/grid.h"

#include "map/model.h"

#include <math.h>

static bool is_staggered(const PerchMap *map) {
    return map->orientation == PERCH_STAGGERED || map->orientation == PERCH_HEXAGONAL;
}

// Tiled lays staggered cells out in whole pixels, on sizes rounded down to even ones.
typedef struct Honeycomb {
    int width, height;
    int column_step, row_step;
} Honeycomb;

static Honeycomb honeycomb_of(const PerchMap *map) {
    int side = map->orientation == PERCH_HEXAGONAL ? map->hex_side : 0;
    int width = perch_int_max(map->tile_width / 2 * 2, 2);
    int height = perch_int_max(map->tile_height / 2 * 2, 2);
    return (Honeycomb){width, height, map->stagger_x ? (width - side) / 2 + side : width,
                       map->stagger_x ? height : (height - side) / 2 + side};
}

// Where the top corner of an isometric map's first cell lies.
static double isometric_origin(const PerchMap *map) {
    return floor((double)map->height * map->tile_width / 2);
}

// The screen point of a corner of cells, for the orientations whose cells form a lattice.
static PerchPoint lattice_point(const PerchMap *map, double column, double row) {
    if (map->orientation == PERCH_ISOMETRIC) {
        return (PerchPoint){(column - row) * map->tile_width / 2 + isometric_origin(map),
                            (column + row) * map->tile_height / 2};
    }
    return (PerchPoint){column * map->tile_width + row * map->skew.x,
                        row * map->tile_height + column * map->skew.y};
}

// The reverse: a screen point in cells.
static PerchPoint lattice_place(const PerchMap *map, PerchPoint point) {
    if (map->orientation == PERCH_ISOMETRIC) {
        double across = (point.x - isometric_origin(map)) / map->tile_width;
        double down = point.y / map->tile_height;
        return (PerchPoint){down + across, down - across};
    }
    double area = (double)map->tile_width * map->tile_height - (double)map->skew.x * map->skew.y;
    return (PerchPoint){(point.x * map->tile_height - point.y * map->skew.x) / area,
                        (point.y * map->tile_width - point.x * map->skew.y) / area};
}

PerchPoint perch_grid_foot(const PerchMap *map, int column, int row) {
    if (is_staggered(map)) {
        Honeycomb comb = honeycomb_of(map);
        bool shifted = perch_grid_is_shifted(map, map->stagger_x ? column : row);
        int right = shifted && !map->stagger_x ? comb.width / 2 : 0;
        int down = shifted && map->stagger_x ? comb.height / 2 : 0;
        return (PerchPoint){(double)column * comb.column_step + right,
                            (double)row * comb.row_step + down + comb.height};
    }
    if (map->orientation == PERCH_ISOMETRIC) {
        PerchPoint top = lattice_point(map, column, row);
        int shift = map->index->diagonal_shifts[(unsigned)(column + row) & 1];
        // With an odd height, Tiled's tiles lie half a pixel below its grid.
        return (PerchPoint){ceil(top.x - map->tile_width / 2.0) + shift,
                            top.y + map->tile_height + (map->tile_height % 2 ? 0.5 : 0)};
    }
    return lattice_point(map, column, row + 1);
}

static int whole(double cells) {
    const double limit = PERCH_FARTHEST_CELL + 4;
    return (int)floor(cells > limit ? limit : cells > -limit ? cells : -limit);
}

PerchEdges perch_grid_cells_between(const PerchMap *map, PerchPoint low, PerchPoint high) {
    if (is_staggered(map)) {
        Honeycomb comb = honeycomb_of(map);
        return (PerchEdges){whole((low.x - comb.width) / comb.column_step),
                            whole((low.y - 2 * comb.height) / comb.row_step),
                            whole(high.x / comb.column_step) + 1,
                            whole(high.y / comb.row_step) + 1};
    }
    int slack = map->orientation == PERCH_ISOMETRIC ? 2 : 0;
    PerchEdges cells = {PERCH_FARTHEST_CELL, PERCH_FARTHEST_CELL, -PERCH_FARTHEST_CELL,
                        -PERCH_FARTHEST_CELL};
    for (int i = 0; i < 4; i++) {
        PerchPoint place =
            lattice_place(map, (PerchPoint){i % 2 ? high.x : low.x, i / 2 ? high.y : low.y});
        cells = (PerchEdges){perch_int_min(cells.left, whole(place.x) - slack),
                             perch_int_min(cells.top, whole(place.y) - 1 - slack),
                             perch_int_max(cells.right, whole(place.x) + 1 + slack),
                             perch_int_max(cells.bottom, whole(place.y) + slack)};
    }
    return cells;
}

static PerchBox box_between(PerchPoint low, PerchPoint high) {
    return (PerchBox){(float)low.x, (float)low.y, (float)(high.x - low.x), (float)(high.y - low.y)};
}

static void widen(PerchPoint *low, PerchPoint *high, PerchPoint point) {
    *low = (PerchPoint){point.x < low->x ? point.x : low->x, point.y < low->y ? point.y : low->y};
    *high =
        (PerchPoint){point.x > high->x ? point.x : high->x, point.y > high->y ? point.y : high->y};
}

static PerchBox staggered_bounds(const PerchMap *map, PerchRect area) {
    Honeycomb comb = honeycomb_of(map);
    PerchPoint low = {INFINITY, INFINITY};
    PerchPoint high = {-INFINITY, -INFINITY};
    // The outermost cells are among the four in the first corner and the four in the last.
    for (int i = 0; i < 4; i++) {
        int in_x = perch_int_min(i % 2, area.width - 1);
        int in_y = perch_int_min(i / 2, area.height - 1);
        widen(&low, &high, perch_grid_foot(map, area.x + in_x, area.y + in_y));
        widen(
            &low, &high,
            perch_grid_foot(map, area.x + area.width - 1 - in_x, area.y + area.height - 1 - in_y));
    }
    // A hexagon with an odd side is a pixel shorter than its cell.
    int lost = map->orientation == PERCH_HEXAGONAL ? map->hex_side % 2 : 0;
    return box_between((PerchPoint){low.x, low.y - comb.height},
                       (PerchPoint){high.x + comb.width - (map->stagger_x ? lost : 0),
                                    high.y - (map->stagger_x ? 0 : lost)});
}

PerchBox perch_grid_bounds(const PerchMap *map, PerchRect area) {
    PerchPoint low = {INFINITY, INFINITY};
    PerchPoint high = {-INFINITY, -INFINITY};
    if (!area.width || !area.height) {
        return (PerchBox){0};
    }
    if (is_staggered(map)) {
        return staggered_bounds(map, area);
    }
    for (int i = 0; i < 4; i++) {
        widen(&low, &high,
              lattice_point(map, area.x + (i % 2 ? area.width : 0),
                            area.y + (i / 2 ? area.height : 0)));
    }
    return box_between(low, high);
}

PerchBox perch_map_cell_box(const PerchMap *map, int column, int row) {
    return perch_grid_bounds(map, (PerchRect){column, row, 1, 1});
}

// How far out a point lies in a staggered cell: 0 at its centre, 1 on its outline.
static double remoteness(const PerchMap *map, PerchPoint point, int column, int row) {
    Honeycomb comb = honeycomb_of(map);
    PerchPoint foot = perch_grid_foot(map, column, row);
    double x = fabs((point.x - foot.x) * 2 / comb.width - 1);
    double y = fabs((foot.y - point.y) * 2 / comb.height - 1);
    double side = map->orientation == PERCH_HEXAGONAL ? map->hex_side : 0;
    double flat = map->stagger_x ? y : x;
    double slanted =
        map->stagger_x ? x + y * (1 - side / comb.width) : y + x * (1 - side / comb.height);
    return flat > slanted ? flat : slanted;
}

PerchRect perch_map_cell_at(const PerchMap *map, PerchVec2 point) {
    PerchPoint exact = {point.x, point.y};
    if (!is_staggered(map)) {
        PerchPoint place = lattice_place(map, exact);
        return (PerchRect){whole(place.x), whole(place.y), 1, 1};
    }
    Honeycomb comb = honeycomb_of(map);
    int column = whole(exact.x / comb.column_step);
    int row = whole(exact.y / comb.row_step);
    PerchRect best = {column, row, 1, 1};
    for (int i = 1; i < 4; i++) {
        if (remoteness(map, exact, column - i % 2, row - i / 2) <
            remoteness(map, exact, best.x, best.y)) {
            best = (PerchRect){column - i % 2, row - i / 2, 1, 1};
        }
    }
    return best;
}

PerchVec2 perch_map_project(const PerchMap *map, PerchVec2 point) {
    if (map->orientation != PERCH_ISOMETRIC && map->orientation != PERCH_OBLIQUE) {
        return point;
    }
    // On an isometric map a cell measures its height on both axes.
    int cell_width = map->orientation == PERCH_ISOMETRIC ? map->tile_height : map->tile_width;
    PerchPoint shown =
        lattice_point(map, (double)point.x / cell_width, (double)point.y / map->tile_height);
    return (PerchVec2){(float)shown.x, (float)shown.y};
}
