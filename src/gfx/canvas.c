#include "gfx/canvas.h"
#include "base/memory.h"

PerchCanvas *perch_canvas_new(int width, int height) {
    PerchImage *image = perch_image_new(width, height);
    if (!image) {
        return NULL;
    }
    PerchCanvas *canvas = perch_allocate(1, sizeof *canvas);
    PerchKernelSets sets = perch_kernel_sets();
    canvas->image = image;
    canvas->kernels = sets.items[sets.count - 1];
    perch_canvas_reset(canvas);
    return canvas;
}

void perch_canvas_free(PerchCanvas *canvas) {
    if (canvas) {
        perch_canvas_free(canvas->next_layer);
        perch_image_free(canvas->image);
        free(canvas);
    }
}

void perch_canvas_reset(PerchCanvas *canvas) {
    perch_canvas_set_camera(canvas, (PerchCamera){0});
    perch_canvas_set_clip(canvas, perch_image_rect(canvas->image));
}

void perch_canvas_pay(PerchCanvas *canvas) {
    if (canvas->owed) {
        canvas->kernels->fill(canvas->image->pixels, canvas->image->width * canvas->image->height,
                              canvas->owed);
        canvas->owed = 0;
    }
}

const PerchImage *perch_canvas_image(const PerchCanvas *canvas) {
    perch_canvas_pay((PerchCanvas *)canvas);
    return canvas->image;
}

const uint8_t *perch_canvas_bytes(const PerchCanvas *canvas) {
    return (const uint8_t *)perch_canvas_image(canvas)->pixels;
}

static float zoom_of(PerchCamera camera) {
    return camera.zoom > 0 ? camera.zoom : 1;
}

void perch_canvas_set_camera(PerchCanvas *canvas, PerchCamera camera) {
    if (!canvas->has_drawn_world &&
        (camera.position.x != 0 || camera.position.y != 0 || camera.zoom != 0)) {
        canvas->scene_camera = camera;
    }
    canvas->camera = camera;
    canvas->zoom = zoom_of(camera);
    canvas->origin_x = perch_round(camera.position.x * canvas->zoom);
    canvas->origin_y = perch_round(camera.position.y * canvas->zoom);
}

PerchCamera perch_canvas_camera(const PerchCanvas *canvas) {
    return canvas->camera;
}

PerchVec2 perch_camera_to_world(PerchCamera camera, PerchVec2 point) {
    float zoom = zoom_of(camera);
    return (PerchVec2){(point.x + (float)perch_round(camera.position.x * zoom)) / zoom,
                       (point.y + (float)perch_round(camera.position.y * zoom)) / zoom};
}

static int within(int64_t value, int low, int high) {
    return value < low ? low : value > high ? high : (int)value;
}

PerchRect perch_canvas_set_clip(PerchCanvas *canvas, PerchRect clip) {
    PerchEdges old = canvas->clip;
    int width = canvas->image->width;
    int height = canvas->image->height;
    int left = within(clip.x, 0, width);
    int top = within(clip.y, 0, height);
    canvas->clip = (PerchEdges){left, top, within((int64_t)clip.x + clip.width, left, width),
                                within((int64_t)clip.y + clip.height, top, height)};
    return (PerchRect){old.left, old.top, old.right - old.left, old.bottom - old.top};
}

PerchBox perch_canvas_visible(const PerchCanvas *canvas) {
    PerchEdges clip = canvas->clip;
    PerchVec2 corner =
        perch_camera_to_world(canvas->camera, (PerchVec2){(float)clip.left, (float)clip.top});
    return (PerchBox){corner.x, corner.y, (float)(clip.right - clip.left) / canvas->zoom,
                      (float)(clip.bottom - clip.top) / canvas->zoom};
}

// Each edge is rounded by itself, so that neighbours share theirs at any zoom. A whole length is
// kept as it is, or float rounding could stretch a moving sprite by a pixel.
static int far_edge(float start, float length, float zoom) {
    int whole = perch_round(length * zoom);
    if ((float)whole == length * zoom && zoom == (float)perch_round(zoom)) {
        return perch_round(start * zoom) + whole;
    }
    return perch_round((start + length) * zoom);
}

PerchEdges perch_canvas_edges(const PerchCanvas *canvas, PerchBox box) {
    float zoom = canvas->zoom;
    return (PerchEdges){perch_round(box.x * zoom) - canvas->origin_x,
                        perch_round(box.y * zoom) - canvas->origin_y,
                        far_edge(box.x, box.width, zoom) - canvas->origin_x,
                        far_edge(box.y, box.height, zoom) - canvas->origin_y};
}

static void each_row(PerchCanvas *canvas, PerchEdges edges, PerchPixel color,
                     void (*kernel)(PerchPixel *, int, PerchPixel)) {
    edges = perch_edges_meet(edges, canvas->clip);
    if (perch_edges_empty(edges)) {
        return;
    }
    int width = edges.right - edges.left;
    int rows = width == canvas->image->width ? edges.bottom - edges.top : 1; // As one long row.
    for (int y = edges.top; y < edges.bottom; y += rows) {
        kernel(perch_canvas_at(canvas, edges.left, y), width * rows, color);
    }
}

void perch_canvas_paint(PerchCanvas *canvas, PerchEdges edges, PerchPixel color) {
    if (color) {
        const PerchKernels *kernels = canvas->kernels;
        each_row(canvas, edges, color, color >> 24 == 255 ? kernels->fill : kernels->wash);
    }
}

void perch_draw_clear(PerchCanvas *canvas, PerchColor color) {
    if (canvas->owed && color.alpha == 255 && perch_canvas_is_unclipped(canvas)) {
        canvas->owed = perch_pixel_of(color);
    } else {
        each_row(canvas, canvas->clip, perch_pixel_of(color), canvas->kernels->fill);
    }
}
