#include "workbench/ui/ui.h"

#include <math.h>

static const float DRAG_PER_STEP = 4; // Units.

static void scrub(PerchDevUi *ui) {
    PerchBox track = ui->held.box;
    double share = perch_clamp((ui->pointer.x - track.x) / track.width, 0, 1);
    int first = ui->history.first;
    perch_dev_ui_seek(ui, first + (int)(share * (ui->length - first) + 0.5));
}

static void turn(PerchDevUi *ui, int steps) {
    perch_tweaks_turn(&ui->tweaks, ui->run, ui->selected, steps * perch_dev_ui_stride(ui));
}

PerchVec2 perch_dev_ui_point(PerchDevUi *ui, PerchVec2 position) {
    const PerchLayout *layout = &ui->layout;
    ui->pointer = perch_vec2_scale(position, 1 / layout->unit);
    int steps = (int)((ui->pointer.x - ui->dragged_from) / DRAG_PER_STEP);
    if (ui->held.kind == PERCH_HOTSPOT_TRACK) {
        scrub(ui);
    } else if (ui->held.kind == PERCH_HOTSPOT_DIAL && steps) {
        ui->dragged_from += (float)steps * DRAG_PER_STEP;
        turn(ui, steps);
    }
    return (PerchVec2){(position.x - layout->viewport.x) / layout->scale,
                       (position.y - layout->viewport.y) / layout->scale};
}

// The smallest entity under the pointer, so that one inside a large trigger can be had.
static PerchEntity entity_at(const PerchDevUi *ui, PerchVec2 point) {
    const PerchWorld *world = &ui->run->world;
    PerchEntity found = 0;
    float least = INFINITY;
    PERCH_EACH_ENTITY(entity, world) {
        PerchBox box = perch_entity_box(world, entity);
        PerchBox generous = perch_box_around(perch_box_center(box), perch_max(box.width + 4, 16),
                                             perch_max(box.height + 4, 16));
        if (perch_box_contains(generous, point) && box.width * box.height < least) {
            least = box.width * box.height;
            found = entity;
        }
    }
    return found;
}

static void press_hotspot(PerchDevUi *ui, PerchHotspot hotspot) {
    ui->held = hotspot;
    ui->dragged_from = ui->pointer.x;
    ui->selected = hotspot.kind >= PERCH_HOTSPOT_DIAL ? hotspot.index : ui->selected;
    switch (hotspot.kind) {
    case PERCH_HOTSPOT_BUTTON: perch_dev_ui_button(ui, (PerchDevButton)hotspot.index); break;
    case PERCH_HOTSPOT_TRACK: scrub(ui); break;
    case PERCH_HOTSPOT_FINDING: perch_dev_ui_choose_finding(ui, hotspot.index); break;
    case PERCH_HOTSPOT_LESS: turn(ui, -1); break;
    case PERCH_HOTSPOT_MORE: turn(ui, 1); break;
    case PERCH_HOTSPOT_RESET:
        perch_tweaks_set(&ui->tweaks, hotspot.index, ui->tweaks.filed.of[hotspot.index]);
        break;
    default: break;
    }
}

bool perch_dev_ui_click(PerchDevUi *ui, PerchWindowEvent event, bool game_wants) {
    PerchVec2 pixel = perch_vec2_scale(ui->pointer, ui->layout.unit);
    if (!event.down) {
        ui->rewinding = ui->rewinding && ui->held.kind != PERCH_HOTSPOT_BUTTON;
        ui->held.kind = PERCH_HOTSPOT_NONE;
        return false;
    }
    for (int i = ui->hotspot_count - 1; i >= 0; i--) {
        if (perch_box_contains(ui->hotspots[i].box, ui->pointer)) {
            press_hotspot(ui, ui->hotspots[i]);
            return true;
        }
    }
    if (!perch_box_contains(ui->layout.viewport, pixel)) {
        return true;
    }
    if (game_wants && !ui->paused) {
        return false;
    }
    ui->inspected = ui->run->level && perch_box_contains(ui->scene, pixel)
                        ? entity_at(ui, perch_dev_ui_to_world(ui, pixel))
                        : 0;
    ui->inspected_level_tick = ui->run->level_tick;
    return true;
}

bool perch_dev_ui_wheel(PerchDevUi *ui, float notches) {
    if (perch_box_contains(perch_dev_ui_survey_box(ui), ui->pointer)) {
        ui->survey.first_row -= perch_round(notches);
    } else if (perch_box_contains(ui->layout.panel, ui->pointer)) {
        ui->first_row -= perch_round(notches) * 3;
    } else if (perch_box_contains(ui->layout.bar, ui->pointer)) {
        perch_dev_ui_seek(ui, ui->run->tick - perch_round(notches) * perch_dev_ui_stride(ui));
    } else {
        return false;
    }
    return true;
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
