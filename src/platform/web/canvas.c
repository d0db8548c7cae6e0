// build.cmake sends a game's own calls of perch_canvas_new here. So this is linked only into a game
// that can keep what it has drawn, and `perch export web` tells by the name that it exports.
#include "platform/web/page.h"

#include <perch/draw.h>

PerchCanvas *perch_page_canvas_new(int width, int height);

PAGE_EXPORT("perch_page_canvas_new") PerchCanvas *perch_page_canvas_new(int width, int height) {
    return perch_canvas_new(width, height);
}
