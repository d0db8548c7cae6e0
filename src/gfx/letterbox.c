#include "gfx/letterbox.h"

PerchRect perch_letterbox(int frame_width, int frame_height, int window_width, int window_height,
                          bool fill) {
    float scale = perch_min((float)window_width / (float)frame_width,
                            (float)window_height / (float)frame_height);
    if (scale >= 1 && !fill) {
        scale = (float)perch_floor(scale);
    }
    int width = perch_round(perch_max((float)frame_width * scale, 1));
    int height = perch_round(perch_max((float)frame_height * scale, 1));
    return (PerchRect){(window_width - width) / 2, (window_height - height) / 2, width, height};
}
