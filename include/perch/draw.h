// Drawing. Everything lands on whole pixels of a canvas, in the order of the calls, and gives the
// same bytes on every machine. No call here allocates, except perch_canvas_new.
#ifndef PERCH_DRAW_H
#define PERCH_DRAW_H

#include <perch/image.h>
#include <perch/math.h>

typedef struct PerchCanvas PerchCanvas;

// Which part of the world a canvas shows. The zero camera shows it as it is.
typedef struct PerchCamera {
    PerchVec2 position; // The point of the world at the canvas's top left corner.
    float zoom;         // Canvas pixels per world pixel; 0 means 1.
} PerchCamera;

// How a sprite's colours mix with those under it. The modes are those of Tiled and of SVG.
typedef enum PerchBlend {
    PERCH_BLEND_NORMAL,
    PERCH_BLEND_ADD,
    PERCH_BLEND_MULTIPLY,
    PERCH_BLEND_SCREEN,
    PERCH_BLEND_OVERLAY,
    PERCH_BLEND_DARKEN,
    PERCH_BLEND_LIGHTEN,
    PERCH_BLEND_COLOR_DODGE,
    PERCH_BLEND_COLOR_BURN,
    PERCH_BLEND_HARD_LIGHT,
    PERCH_BLEND_SOFT_LIGHT,
    PERCH_BLEND_DIFFERENCE,
    PERCH_BLEND_EXCLUSION,
} PerchBlend;

// How a sprite differs from a plain copy of its pixels. The zero style does not.
typedef struct PerchStyle {
    bool flip_x, flip_y;
    float degrees;      // Clockwise, about the pivot.
    PerchVec2 pivot;    // Measured from the centre of the sprite's box.
    PerchColor tint;    // Multiplies every pixel. All zeros means no tint.
    float transparency; // From 0, as the image is, to 1, invisible.
    PerchBlend blend;
    PerchColor flash; // Paints the whole shape in one colour, as far as its alpha says.
} PerchStyle;

// Makes a transparent canvas, or NULL if it is too large. A game's `draw` is given one.
PerchCanvas *perch_canvas_new(int width, int height);
// Frees a canvas from perch_canvas_new. NULL is fine.
void perch_canvas_free(PerchCanvas *canvas);
// What has been drawn so far. It can be drawn onto another canvas.
const PerchImage *perch_canvas_image(const PerchCanvas *canvas);
// The pixels as premultiplied red, green, blue and alpha bytes, row by row from the top.
const uint8_t *perch_canvas_bytes(const PerchCanvas *canvas);

// Sees later drawing through `camera`. Its position is rounded once, so tiles never show seams.
void perch_canvas_set_camera(PerchCanvas *canvas, PerchCamera camera);
// The camera in force.
PerchCamera perch_canvas_camera(const PerchCanvas *canvas);
// Keeps later drawing inside `clip`, in canvas pixels. Returns the clip before, to put back.
PerchRect perch_canvas_set_clip(PerchCanvas *canvas, PerchRect clip);
// The part of the world that the camera shows inside the clip.
PerchBox perch_canvas_visible(const PerchCanvas *canvas);
// The point of the world under a point of the canvas, such as the pointer.
PerchVec2 perch_camera_to_world(PerchCamera camera, PerchVec2 point);

// Replaces every pixel inside the clip.
void perch_draw_clear(PerchCanvas *canvas, PerchColor color);
// Draws a whole image with its top left corner at `position`.
void perch_draw_image(PerchCanvas *canvas, const PerchImage *image, PerchVec2 position);
// Draws the `source` part of an image with its top left corner at `position`.
void perch_draw_part(PerchCanvas *canvas, const PerchImage *image, PerchRect source,
                     PerchVec2 position);
// Draws the `source` part of an image, stretched to fill `box`. `style` may be NULL.
void perch_draw_sprite(PerchCanvas *canvas, const PerchImage *image, PerchRect source, PerchBox box,
                       const PerchStyle *style);
// Stretches the `source` part over `box`, but not its corners, which are `border` pixels a side.
void perch_draw_nine_slice(PerchCanvas *canvas, const PerchImage *image, PerchRect source,
                           int border, PerchBox box, const PerchStyle *style);

// Fills a box.
void perch_draw_box(PerchCanvas *canvas, PerchBox box, PerchColor color);
// Draws a border on the inside of a box.
void perch_draw_box_outline(PerchCanvas *canvas, PerchBox box, float thickness, PerchColor color);
// Draws a line. One of thickness 1 covers the pixels at both of its ends.
void perch_draw_line(PerchCanvas *canvas, PerchVec2 from, PerchVec2 to, float thickness,
                     PerchColor color);
// Fills a circle.
void perch_draw_circle(PerchCanvas *canvas, PerchVec2 centre, float radius, PerchColor color);
// Draws a border on the inside of a circle.
void perch_draw_circle_outline(PerchCanvas *canvas, PerchVec2 centre, float radius, float thickness,
                               PerchColor color);
// Fills a triangle. Two that share an edge leave no gap, and paint no pixel twice.
void perch_draw_triangle(PerchCanvas *canvas, PerchVec2 a, PerchVec2 b, PerchVec2 c,
                         PerchColor color);
// Fills a polygon likewise. It may be concave, or cross itself.
void perch_draw_polygon(PerchCanvas *canvas, const PerchVec2 *points, int count, PerchColor color);
// Draws a line from each point to the next, and back to the first.
void perch_draw_polygon_outline(PerchCanvas *canvas, const PerchVec2 *points, int count,
                                float thickness, PerchColor color);

#endif
