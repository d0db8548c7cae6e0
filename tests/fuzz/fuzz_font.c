// A font, which is opened and written with. It may be a baked one.
#include "codecs/codecs.h"
#include "fuzz/harness.h"

#include <perch/text.h>

static PerchCanvas *canvas;

void fuzz_start(void) {
    canvas = perch_canvas_new(64, 64);
}

void fuzz_one(PerchSpan input) {
    PerchError error = {0};
    PerchFont *font = perch_font_decode(input.start, input.length, 12, FUZZ_INPUT, &error);
    if (!font) {
        fuzz_hear(&error);
        return;
    }
    perch_draw_text(canvas, "ABBAC?\n\U0001f600", (PerchVec2){0, 0},
                    &(PerchTextStyle){.font = font, .wrap_width = 60});
    perch_font_free(font);
}
