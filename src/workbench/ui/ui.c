#include "workbench/ui/pen.h"

#include "gfx/canvas.h"

void perch_dev_ui_fit(PerchDevUi *ui, PerchVec2 window_size) {
    PerchLayout layout = perch_layout_for(window_size, perch_view_size(ui->run));
    if (!ui->screen || layout.width != ui->layout.width || layout.height != ui->layout.height) {
        perch_canvas_free(ui->screen);
        ui->screen = perch_canvas_new(layout.width, layout.height);
        ui->screen->language = ui->run->setup.language;
    }
    ui->layout = layout;
}

void perch_dev_ui_free(PerchDevUi *ui) {
    perch_history_free(&ui->history);
    perch_ghost_free(&ui->ghost);
    perch_findings_free(&ui->survey.findings);
    perch_canvas_free(ui->screen);
}

void perch_dev_ui_draw(PerchDevUi *ui, const PerchCanvas *frame) {
    PerchCanvas *screen = ui->screen;
    const PerchImage *picture = perch_canvas_image(frame);
    PerchBox viewport = ui->layout.viewport;
    PerchBox part = frame->scene_part;
    float scale = ui->layout.scale;
    part = (PerchBox){viewport.x + part.x * scale, viewport.y + part.y * scale, part.width * scale,
                      part.height * scale};
    ui->scene = part.width > 0 ? perch_box_meet(viewport, part) : viewport;
    ui->camera = frame->scene_camera;
    ui->hotspot_count = 0;
    if (!ui->run->level || ui->inspected_level_tick != ui->run->level_tick) {
        ui->inspected = 0;
    }
    const PerchHurt *hurt = perch_history_hurt_by(&ui->history, ui->run->tick);
    bool at_a_hurt = hurt && hurt->tick == ui->run->tick; // A trail would hide its boxes.
    perch_ghost_update(&ui->ghost, ui->run, &ui->history, &ui->tweaks,
                       ui->paused && !at_a_hurt && ui->run->tick < ui->history.last);

    perch_canvas_reset(screen);
    perch_draw_clear(screen, PERCH_INK_SURROUND);
    perch_draw_sprite(screen, picture, perch_image_rect(picture), viewport, NULL);
    perch_canvas_set_clip(screen, (PerchRect){(int)ui->scene.x, (int)ui->scene.y,
                                              (int)ui->scene.width, (int)ui->scene.height});
    perch_dev_ui_draw_viewport(ui);

    perch_canvas_reset(screen);
    perch_canvas_set_camera(screen, (PerchCamera){.zoom = ui->layout.unit});
    perch_dev_ui_draw_marks(ui);
    perch_dev_ui_draw_readouts(ui);
    perch_dev_ui_draw_panel(ui);
    perch_dev_ui_draw_survey(ui);
    perch_dev_ui_draw_bar(ui);
    perch_dev_ui_draw_inspected(ui);
    perch_dev_ui_draw_messages(ui);
}
