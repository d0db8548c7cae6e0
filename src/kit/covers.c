#include "kit/covers.h"

#include <math.h>

// Beyond it, a layer's pixels do not fit an int.
static bool is_near(const PerchPainter *painter) {
    return fabs(painter->origin.x) + fabs(painter->origin.y) < 1 << 28;
}

// Rows that are alike become one opening, and so do all that there is no more room for.
static void add_opening(PerchCovers *covers, PerchEdges row) {
    PerchEdges *last = covers->opening_count ? &covers->openings[covers->opening_count - 1] : NULL;
    if (last && (covers->opening_count == PERCH_MOST_OPENINGS ||
                 (last->left == row.left && last->right == row.right && last->bottom == row.top))) {
        *last = (PerchEdges){perch_int_min(last->left, row.left), last->top,
                             perch_int_max(last->right, row.right), row.bottom};
    } else {
        covers->openings[covers->opening_count++] = row;
    }
}

// The first cell from `column` on that can be seen through, or `end`.
static int first_open(const PerchPainter *painter, int row, int column, int end, int step) {
    for (uint32_t known = 0; column != end; column += step) {
        uint32_t cell = perch_painter_cell(painter, column, row);
        if (!cell || (cell != known && !perch_painter_hides(painter, cell))) {
            break;
        }
        known = cell;
    }
    return column;
}

void perch_covers_add_ground(PerchCovers *covers, const PerchPainter *painter) {
    if (!perch_painter_can_hide(painter) || !is_near(painter)) {
        return;
    }
    PerchEdges clip = painter->canvas->clip;
    int width = painter->map->tile_width;
    int height = painter->map->tile_height;
    int x = (int)painter->origin.x;
    int y = (int)painter->origin.y;
    int first = (int)floor((double)(clip.left - x) / width);
    int end = (int)ceil((double)(clip.right - x) / width);
    covers->ground = (int)(painter->layer - painter->map->layers);
    covers->opening_count = 0;
    for (int row = (int)floor((double)(clip.top - y) / height); y + row * height < clip.bottom;
         row++) {
        int left = first_open(painter, row, first, end, 1);
        if (left < end) {
            int right = first_open(painter, row, end - 1, left, -1) + 1;
            add_opening(covers, (PerchEdges){x + left * width, y + row * height, x + right * width,
                                             y + (row + 1) * height});
        }
    }
}

void perch_covers_add_image(PerchCovers *covers, const PerchPainter *painter) {
    const PerchLayer *layer = painter->layer;
    const PerchImage *image = layer->image;
    PerchEdges clip = painter->canvas->clip;
    bool spans = layer->repeat_x ||
                 (painter->origin.x <= clip.left && painter->origin.x + image->width >= clip.right);
    if (perch_painter_can_hide(painter) && is_near(painter) && spans && image->solid_rows &&
        layer->image_size.x == (float)image->width && layer->image_size.y == (float)image->height &&
        covers->band_count < PERCH_MOST_BANDS) {
        int bottom = (int)painter->origin.y + image->height;
        covers->bands[covers->band_count++] =
            (PerchBand){(int)(layer - painter->map->layers), bottom - image->solid_rows, bottom};
    }
}

int perch_covers_show(const PerchCovers *covers, int layer, PerchEdges clip,
                      PerchEdges parts[PERCH_MOST_OPENINGS]) {
    bool is_behind = layer < covers->ground;
    int count = 0;
    for (int i = 0; i < (is_behind ? covers->opening_count : 1); i++) {
        PerchEdges part = is_behind ? perch_edges_meet(covers->openings[i], clip) : clip;
        for (int j = covers->band_count - 1; j >= 0 && covers->bands[j].layer > layer; j--) {
            PerchBand band = covers->bands[j];
            part.bottom =
                band.bottom >= part.bottom ? perch_int_min(part.bottom, band.top) : part.bottom;
            part.top = band.top <= part.top ? perch_int_max(part.top, band.bottom) : part.top;
        }
        parts[count] = part;
        count += !perch_edges_empty(part);
    }
    return count;
}
