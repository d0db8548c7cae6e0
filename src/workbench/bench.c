#include "workbench/pen.h"

#include "gfx/canvas.h"

bool perch_bench_fit(PerchBench *bench, PerchVec2 window_size) {
    PerchLayout layout = perch_layout_for(window_size, perch_view_size(bench->run));
    if (!bench->screen || layout.width != bench->layout.width ||
        layout.height != bench->layout.height) {
        PerchCanvas *screen = perch_canvas_new(layout.width, layout.height);
        if (!screen) {
            return false;
        }
        perch_canvas_free(bench->screen);
        bench->screen = screen;
    }
    bench->layout = layout;
    return true;
}

void perch_bench_free(PerchBench *bench) {
    perch_history_free(&bench->history);
    perch_ghost_free(&bench->ghost);
    perch_canvas_free(bench->screen);
}

static float zoom_of(const PerchBench *bench) {
    return bench->camera.zoom > 0 ? bench->camera.zoom : 1;
}

// Where the world's origin lies in the picture. The game's canvas rounds its camera.
static PerchVec2 origin_of(const PerchBench *bench) {
    PerchVec2 corner = perch_vec2_scale(bench->camera.position, zoom_of(bench));
    return (PerchVec2){bench->layout.stage.x - (float)perch_round(corner.x) * bench->layout.scale,
                       bench->layout.stage.y - (float)perch_round(corner.y) * bench->layout.scale};
}

PerchVec2 perch_bench_to_screen(const PerchBench *bench, PerchVec2 point) {
    return perch_vec2_add(origin_of(bench),
                          perch_vec2_scale(point, zoom_of(bench) * bench->layout.scale));
}

PerchVec2 perch_bench_to_world(const PerchBench *bench, PerchVec2 pixel) {
    return perch_vec2_scale(perch_vec2_subtract(pixel, origin_of(bench)),
                            1 / (zoom_of(bench) * bench->layout.scale));
}

void perch_bench_draw(PerchBench *bench, const PerchCanvas *frame) {
    PerchCanvas *screen = bench->screen;
    const PerchImage *picture = perch_canvas_image(frame);
    PerchBox stage = bench->layout.stage;
    bench->camera = frame->scene_camera;
    bench->spot_count = 0;
    if (!bench->run->level || bench->inspected_level_tick != bench->run->level_tick) {
        bench->inspected = 0;
    }
    const PerchHurt *hurt = perch_history_hurt_by(&bench->history, bench->run->tick);
    bool at_a_hurt = hurt && hurt->tick == bench->run->tick; // A trail would hide its boxes.
    perch_ghost_update(&bench->ghost, bench->run, &bench->history, &bench->dials,
                       bench->paused && !at_a_hurt && bench->run->tick < bench->history.last);

    perch_canvas_reset(screen);
    perch_draw_clear(screen, PERCH_INK_WINGS);
    perch_draw_sprite(screen, picture, perch_image_rect(picture), stage, NULL);
    perch_canvas_set_clip(
        screen, (PerchRect){(int)stage.x, (int)stage.y, (int)stage.width, (int)stage.height});
    perch_bench_draw_stage(bench);

    perch_canvas_reset(screen);
    perch_canvas_set_camera(screen, (PerchCamera){.zoom = bench->layout.unit});
    perch_bench_draw_readouts(bench);
    perch_bench_draw_panel(bench);
    perch_bench_draw_bar(bench);
    perch_bench_draw_inspected(bench);
    perch_bench_draw_messages(bench);
}
