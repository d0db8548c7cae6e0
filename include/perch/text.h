// UTF-8 text, in the built-in pixel font or any TrueType font. Drawing it does not allocate.
//
// The pixel font has the letters of Western European languages and a few signs; its lines are 12
// pixels high. A character that a font lacks, such as a Chinese one, comes from the fallback font
// that docs/languages.md describes. If that lacks it too, it is drawn as a box.
#ifndef PERCH_TEXT_H
#define PERCH_TEXT_H

#include <perch/draw.h>

// A TrueType font at one size. It keeps the glyphs that it drew lately, so two threads must not
// share one.
typedef struct PerchFont PerchFont;

// Which point of each line lies at the x of the text's position.
typedef enum PerchAlign { PERCH_ALIGN_LEFT, PERCH_ALIGN_CENTER, PERCH_ALIGN_RIGHT } PerchAlign;

// The zero style is the pixel font in white.
typedef struct PerchTextStyle {
    PerchFont *font;    // NULL for the pixel font.
    int scale;          // How many times larger to draw each pixel; 0 means 1.
    PerchColor color;   // All zeros means white.
    PerchColor outline; // A border of one font pixel round the letters.
    float transparency; // From 0 to 1, invisible.
    PerchAlign align;
    float wrap_width; // Breaks lines to fit, at spaces or between Chinese characters; 0 does not.
} PerchTextStyle;

// Draws text with the top of its first line at `position`. "\n" begins a line. `style` may be NULL.
void perch_draw_text(PerchCanvas *canvas, const char *text, PerchVec2 position,
                     const PerchTextStyle *style);
// The width and height that perch_draw_text would take.
PerchVec2 perch_text_size(const char *text, const PerchTextStyle *style);
// The height of each of its lines. In the pixel font, a text with Chinese has two more pixels.
float perch_text_line_height(const char *text, const PerchTextStyle *style);

#endif
