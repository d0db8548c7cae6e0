#include "workbench/ui/pen.h"

#include "gfx/canvas.h"

void perch_dev_ui_fit(PerchDevUi *ui, PerchVec2 window_size) {
    PerchLayout layout = perch_layout_for(window_size, perch_view_size(ui->run));
    if (!ui->screen || layout.width != ui->layout.width || layout.height != ui->layout.height) {
        perch_canvas_free(ui->screen);
        ui->screen = perch_canvas_new(layout.width, layout.height);
    }
    ui->layout = layout;
}

void perch_dev_ui_free(PerchDevUi *ui) {
    perch_history_free(&ui->history);
    perch_ghost_free(&ui->ghost);
    perch_canvas_free(ui->screen);
}

static float zoom_of(const PerchDevUi *ui) {
    return ui->camera.zoom > 0 ? ui->camera.zoom : 1;
}

// Where the world's origin lies in the picture. The game's canvas rounds its camera.
static PerchVec2 origin_of(const PerchDevUi *ui) {
    PerchVec2 corner = perch_vec2_scale(ui->camera.position, zoom_of(ui));
    return (PerchVec2){ui->layout.viewport.x - (float)perch_round(corner.x) * ui->layout.scale,
                       ui->layout.viewport.y - (float)perch_round(corner.y) * ui->layout.scale};
}

PerchVec2 perch_dev_ui_to_screen(const PerchDevUi *ui, PerchVec2 point) {
    return perch_vec2_add(origin_of(ui), perch_vec2_scale(point, zoom_of(ui) * ui->layout.scale));
}

PerchVec2 perch_dev_ui_to_world(const PerchDevUi *ui, PerchVec2 pixel) {
    return perch_vec2_scale(perch_vec2_subtract(pixel, origin_of(ui)),
                            1 / (zoom_of(ui) * ui->layout.scale));
}

void perch_dev_ui_draw(PerchDevUi *ui, const PerchCanvas *frame) {
    PerchCanvas *screen = ui->screen;
    const PerchImage *picture = perch_canvas_image(frame);
    PerchBox viewport = ui->layout.viewport;
    ui->camera = frame->scene_camera;
    ui->spot_count = 0;
    if (!ui->run->level || ui->inspected_level_tick != ui->run->level_tick) {
        ui->inspected = 0;
    }
    const PerchHurt *hurt = perch_history_hurt_by(&ui->history, ui->run->tick);
    bool at_a_hurt = hurt && hurt->tick == ui->run->tick; // A trail would hide its boxes.
    perch_ghost_update(&ui->ghost, ui->run, &ui->history, &ui->tweaks,
                       ui->paused && !at_a_hurt && ui->run->tick < ui->history.last);

    perch_canvas_reset(screen);
    perch_draw_clear(screen, PERCH_INK_WINGS);
    perch_draw_sprite(screen, picture, perch_image_rect(picture), viewport, NULL);
    perch_canvas_set_clip(screen, (PerchRect){(int)viewport.x, (int)viewport.y, (int)viewport.width,
                                              (int)viewport.height});
    perch_dev_ui_draw_viewport(ui);

    perch_canvas_reset(screen);
    perch_canvas_set_camera(screen, (PerchCamera){.zoom = ui->layout.unit});
    perch_dev_ui_draw_readouts(ui);
    perch_dev_ui_draw_panel(ui);
    perch_dev_ui_draw_bar(ui);
    perch_dev_ui_draw_inspected(ui);
    perch_dev_ui_draw_messages(ui);
}
