#include "workbench/ui/layout.h"

#include "base/integers.h"

enum {
    PANEL_WIDTH = 172,
    BAR_HEIGHT = 50,
    READOUT_WIDTH = 132,
    READOUT_HEIGHT = 74,
    COLUMN_WIDTH = 150,
};

static float whole(float length) {
    return (float)perch_floor(length);
}

// By a whole number, so that the game's pixels stay square, unless it must shrink.
static float scale_in(PerchVec2 room, PerchVec2 view) {
    float most = perch_min(room.x / view.x, room.y / view.y);
    return most >= 1 ? whole(most) : perch_max(most, 0.05f);
}

static void lay_out_wide(PerchLayout *layout, PerchVec2 size, PerchVec2 view) {
    float left = size.x - PANEL_WIDTH;
    float bar = size.y - BAR_HEIGHT;
    float spare = bar - view.y * layout->scale / layout->unit;
    float height = whole(perch_clamp(spare - 12, READOUT_HEIGHT, 140));
    layout->surround = (PerchBox){0, 0, left, bar - height};
    layout->observed = (PerchBox){0, bar - height, left - 2 * READOUT_WIDTH, height};
    layout->hurt = (PerchBox){left - 2 * READOUT_WIDTH, bar - height, READOUT_WIDTH, height};
    layout->graph = (PerchBox){left - READOUT_WIDTH, bar - height, READOUT_WIDTH, height};
    layout->bar = (PerchBox){0, bar, left, BAR_HEIGHT};
    layout->panel = (PerchBox){left, 0, PANEL_WIDTH, size.y};
}

static void lay_out_tall(PerchLayout *layout, PerchVec2 size) {
    float left = size.x - PANEL_WIDTH - COLUMN_WIDTH;
    float bar = size.y - BAR_HEIGHT;
    layout->surround = (PerchBox){0, 0, left, size.y};
    layout->observed = (PerchBox){left, 0, COLUMN_WIDTH, bar - 2 * READOUT_HEIGHT};
    layout->hurt = (PerchBox){left, bar - 2 * READOUT_HEIGHT, COLUMN_WIDTH, READOUT_HEIGHT};
    layout->graph = (PerchBox){left, bar - READOUT_HEIGHT, COLUMN_WIDTH, READOUT_HEIGHT};
    layout->bar = (PerchBox){left, bar, COLUMN_WIDTH + PANEL_WIDTH, BAR_HEIGHT};
    layout->panel = (PerchBox){left + COLUMN_WIDTH, 0, PANEL_WIDTH, bar};
}

PerchLayout perch_layout_for(PerchVec2 window_size, PerchVec2 view_size) {
    // A very fine display gets a smaller picture, which the window enlarges.
    float coarseness = (float)perch_ceil(perch_max(window_size.x / 2200, window_size.y / 1300));
    PerchVec2 pixels = perch_vec2_scale(window_size, 1 / perch_max(coarseness, 1));
    PerchLayout layout = {perch_int_max(perch_floor(pixels.x), 560),
                          perch_int_max(perch_floor(pixels.y), 320)};
    layout.unit = layout.width >= 1100 && layout.height >= 640 ? 2 : 1;
    PerchVec2 size = {(float)layout.width / layout.unit, (float)layout.height / layout.unit};
    PerchVec2 above = {size.x - PANEL_WIDTH, size.y - BAR_HEIGHT - READOUT_HEIGHT};
    PerchVec2 beside = {size.x - PANEL_WIDTH - COLUMN_WIDTH, size.y};
    float wide = scale_in(perch_vec2_scale(above, layout.unit), view_size);
    float tall = scale_in(perch_vec2_scale(beside, layout.unit), view_size);
    layout.scale = perch_max(wide, tall);
    if (wide > tall || (wide == tall && view_size.x > view_size.y)) {
        lay_out_wide(&layout, size, view_size);
    } else {
        lay_out_tall(&layout, size);
    }
    PerchVec2 viewport = {whole(view_size.x * layout.scale), whole(view_size.y * layout.scale)};
    layout.viewport = (PerchBox){whole((layout.surround.width * layout.unit - viewport.x) / 2),
                                 whole((layout.surround.height * layout.unit - viewport.y) / 2),
                                 viewport.x, viewport.y};
    return layout;
}
