#include "kit/draw_ghost.h"

#include "gfx/canvas.h"

static void draw_plainly(PerchContext *context, PerchEntity entity) {
    const PerchWorld *world = perch_world(context);
    if (perch_sprite(world, entity)) {
        perch_draw_entity(context, entity, NULL);
    } else {
        perch_draw_box(perch_canvas(context), perch_entity_box(world, entity), PERCH_RGB(0xffffff));
    }
}

// It is drawn whole on a canvas of its own, so that a game's drawing need know nothing of ghosts.
void perch_draw_ghost_with(PerchContext *context,
                           void (*draw)(PerchContext *context, PerchEntity entity)) {
    PerchCanvas *canvas = perch_canvas(context);
    PerchFrame frame = context->frame;
    PerchFrameGhost *ghost = frame.ghost;
    if (!ghost || ghost->is_drawn) {
        return;
    }
    PerchCamera camera = perch_canvas_camera(canvas);
    PerchRect whole = perch_image_rect(ghost->canvas->image);
    ghost->is_drawn = true;
    ghost->run->phase = PERCH_PHASE_DRAW;
    ghost->run->frame =
        (PerchFrame){ghost->canvas, frame.art, ghost->stands_still ? 1 : frame.blend, frame.calm};
    perch_draw_clear(ghost->canvas, (PerchColor){0});
    perch_canvas_set_camera(ghost->canvas, camera);
    if (context->game->draw_ghost) {
        context->game->draw_ghost(ghost->run, context);
    } else if (ghost->hero) {
        draw(ghost->run, ghost->hero);
    }
    perch_canvas_set_camera(canvas, (PerchCamera){0});
    perch_draw_sprite(canvas, ghost->canvas->image, whole,
                      (PerchBox){0, 0, (float)whole.width, (float)whole.height},
                      &(PerchStyle){.flash = {190, 235, 255, 110}, .transparency = 0.35f});
    perch_canvas_set_camera(canvas, camera);
}

void perch_draw_ghost(PerchContext *context) {
    perch_draw_ghost_with(context, draw_plainly);
}

static void draw_over_all(PerchContext *context) {
    perch_canvas_set_camera(perch_canvas(context), perch_canvas(context)->scene_camera);
    perch_draw_ghost(context);
}

void perch_run_draw_race(PerchRun *run, PerchFrame frame) {
    if (frame.ghost) {
        frame.canvas->scene_camera = (PerchCamera){0};
        frame.canvas->has_drawn_world = false;
    }
    perch_run_draw(run, frame);
    if (frame.ghost && !frame.ghost->is_drawn) {
        perch_run_draw_with(run, frame, "draw_ghost", draw_over_all);
    }
}
