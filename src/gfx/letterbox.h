// Where a frame goes in a window.
#pragma once

#include <perch/math.h>

// The largest centred rectangle of the frame's shape. Unless `fill` is set, its scale is a whole
// number whenever the frame fits at all.
PerchRect perch_letterbox(int frame_width, int frame_height, int window_width, int window_height,
                          bool fill);
