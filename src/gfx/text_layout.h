// Measuring text and breaking it into lines.
#pragma once

#include "base/span.h"

#include <perch/text.h>

const PerchTextStyle *perch_text_style_or_plain(const PerchTextStyle *style);
// World pixels per font pixel.
int perch_text_scale(const PerchTextStyle *style);
// In font pixels.
int perch_text_font_height(const PerchTextStyle *style);
// How many times to enlarge a character that the style's font lacks; 0 if it has it.
int perch_text_stand_in_scale(const PerchTextStyle *style, uint32_t code);
// Takes off the next character that is drawn; 0 at the end.
uint32_t perch_text_take_visible(PerchSpan *text);
// How far the pen moves, in font pixels, for `code` with the text `rest` after it.
int perch_text_advance(const PerchTextStyle *style, uint32_t code, PerchSpan rest);
// Takes off the next line, and returns it without its newline or the spaces at which it wrapped.
PerchSpan perch_text_take_line(PerchSpan *text, const PerchTextStyle *style);
// In world pixels.
float perch_text_line_width(PerchSpan line, const PerchTextStyle *style);

// How much of a line's width lies to the left of its position.
static inline float perch_align_share(PerchAlign align) {
    return align == PERCH_ALIGN_RIGHT ? 1 : align == PERCH_ALIGN_CENTER ? 0.5f : 0;
}
