// A run's canvas and its layers: perch/layers.h.
#include "gfx/canvas.h"
#include "run/run.h"

#include <assert.h>

PerchCanvas *perch_run_new_canvas(const PerchRun *run, const PerchKernels *kernels) {
    PerchCanvas *canvas = NULL;
    for (int i = run->game->layers.count - 1; i >= -1; i--) {
        PerchLayerPlan plan = i >= 0 ? run->game->layers.items[i] : (PerchLayerPlan){0};
        PerchCanvas *next = canvas;
        canvas = perch_canvas_new(plan.width ? plan.width : run->rules.view_width,
                                  plan.height ? plan.height : run->rules.view_height);
        canvas->kernels = kernels ? kernels : canvas->kernels;
        canvas->language = run->setup.language;
        canvas->next_layer = next;
    }
    return canvas;
}

static PerchCanvas *layer_of(const PerchContext *context, int layer) {
    assert(layer >= 0 && layer < context->game->layers.count && "no such layer in .layers");
    PerchCanvas *canvas = context->frame.canvas->next_layer;
    for (int i = 0; i < layer; i++) {
        canvas = canvas->next_layer;
    }
    assert(!(context->frame.open_layers >> layer & 1) && "this layer needs perch_layer_end first");
    return canvas;
}

PerchCanvas *perch_layer_begin(PerchContext *context, int layer, PerchColor color) {
    PerchCanvas *before = perch_canvas(context);
    PerchCanvas *canvas = layer_of(context, layer);
    canvas->before = before;
    canvas->has_drawn_world = false;
    perch_canvas_reset(canvas);
    perch_draw_clear(canvas, color);
    perch_canvas_set_camera(canvas, before->camera);
    context->frame.open_layers |= 1u << layer;
    context->frame.filled_layers |= 1u << layer;
    return context->frame.layer = canvas;
}

const PerchImage *perch_layer_end(PerchContext *context) {
    PerchCanvas *canvas = perch_canvas(context);
    PerchFrame *frame = &context->frame;
    assert(frame->open_layers && "perch_layer_end needs a perch_layer_begin");
    unsigned bit = 1;
    for (const PerchCanvas *layer = frame->canvas->next_layer; layer != canvas;
         layer = layer->next_layer) {
        bit *= 2;
    }
    frame->open_layers &= ~bit;
    frame->layer = canvas->before;
    return canvas->image;
}

void perch_layer_show(PerchContext *context, int layer, PerchVec2 position,
                      const PerchStyle *style) {
    PerchCanvas *canvas = perch_canvas(context);
    const PerchCanvas *shown = layer_of(context, layer);
    assert(context->frame.filled_layers >> layer & 1 &&
           "draw into a layer before it is shown, in each frame");
    PerchRect whole = perch_image_rect(shown->image);
    PerchCamera camera = perch_canvas_camera(canvas);
    if (shown->has_drawn_world && !canvas->has_drawn_world) { // Overlays follow the first world.
        float zoom = shown->scene_camera.zoom > 0 ? shown->scene_camera.zoom : 1;
        canvas->has_drawn_world = true;
        canvas->scene_part =
            (PerchBox){position.x, position.y, (float)whole.width, (float)whole.height};
        canvas->scene_camera = (PerchCamera){
            perch_vec2_subtract(shown->scene_camera.position, perch_vec2_scale(position, 1 / zoom)),
            zoom};
    }
    perch_canvas_set_camera(canvas, (PerchCamera){0});
    perch_draw_sprite(canvas, shown->image, whole,
                      (PerchBox){position.x, position.y, (float)whole.width, (float)whole.height},
                      style);
    perch_canvas_set_camera(canvas, camera);
}
