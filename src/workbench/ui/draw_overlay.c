// What is drawn over the game's frame: what collides, the boxes of a hit, and the ghost's trails.
#include "workbench/ui/pen.h"

#include <math.h>

enum { MOST_BOXES = 256, HURT_SHOWN_MS = 1500 };

static PerchBox on_screen(const PerchDevUi *ui, PerchBox box) {
    PerchVec2 from = perch_dev_ui_to_screen(ui, (PerchVec2){box.x, box.y});
    PerchVec2 to = perch_dev_ui_to_screen(ui, (PerchVec2){box.x + box.width, box.y + box.height});
    return (PerchBox){from.x, from.y, perch_max(to.x - from.x, 1), perch_max(to.y - from.y, 1)};
}

// With a dark edge, to show on any art.
static void mark_box(const PerchDevUi *ui, PerchBox box, PerchColor color, uint8_t fill) {
    box = on_screen(ui, box);
    perch_draw_box(ui->screen, box, perch_faded(color, fill));
    perch_draw_box_outline(ui->screen, perch_box_inset(box, -1, -1), 1,
                           perch_faded(PERCH_INK_SURROUND, 170));
    perch_draw_box_outline(ui->screen, box, ui->layout.scale >= 2 ? 2 : 1, color);
}

static void draw_piece(const PerchDevUi *ui, const PerchPiece *piece) {
    PerchBox box = on_screen(ui, perch_aabb_box(piece->box));
    PerchColor color = piece->surface & PERCH_HAZARD    ? PERCH_INK_HURT
                       : piece->surface & PERCH_LADDER  ? PERCH_RGB(0xe08cff)
                       : piece->surface & PERCH_ONE_WAY ? PERCH_INK_CHANGED
                                                        : PERCH_INK_SOLID;
    // In the order of PerchCut.
    float right = box.x + box.width - 1;
    float bottom = box.y + box.height - 1;
    PerchVec2 corners[] = {{box.x, box.y}, {right, box.y}, {box.x, bottom}, {right, bottom}};
    if (!piece->cut) {
        perch_draw_box(ui->screen, box, perch_faded(color, 45));
        perch_draw_box_outline(ui->screen, box, 1, perch_faded(color, 150));
    }
    for (int from = 0; piece->cut && from < 4; from++) {
        for (int to = from + 1; from != piece->cut - 1 && to < 4; to++) {
            if (to != piece->cut - 1) {
                perch_draw_line(ui->screen, corners[from], corners[to], 1, color);
            }
        }
    }
}

// The very pieces that a body in this area would be given.
static void draw_terrain(const PerchDevUi *ui, PerchBox area) {
    PerchWorld *world = &ui->run->world;
    int count = perch_world_gather(world, perch_aabb_of(area), PERCH_FLOORS | PERCH_HAZARD, -1);
    if (count == PERCH_MOST_PIECES && area.height > 32) {
        area.height /= 2;
        draw_terrain(ui, area);
        area.y += area.height;
        draw_terrain(ui, area);
        return;
    }
    for (int i = 0; i < count; i++) {
        draw_piece(ui, &world->pieces[i]);
    }
}

static void draw_contacts(const PerchDevUi *ui, PerchBox box, unsigned contacts) {
    box = on_screen(ui, box);
    // In the order of their bits.
    PerchBox sides[] = {{box.x, box.y + box.height - 1, box.width, 3},
                        {box.x, box.y - 2, box.width, 3},
                        {box.x - 2, box.y, 3, box.height},
                        {box.x + box.width - 1, box.y, 3, box.height}};
    for (int i = 0; i < 4; i++) {
        if (contacts >> i & 1) {
            perch_draw_box(ui->screen, sides[i], PERCH_RGB(0xff4fd8));
        }
    }
}

static void draw_colliders(const PerchDevUi *ui) {
    const PerchWorld *world = &ui->run->world;
    PerchEntity hero = perch_run_hero(ui->run);
    PERCH_EACH_ENTITY(entity, world) {
        PerchCollider collider = perch_collider(world, entity);
        PerchBox box = perch_entity_box(world, entity);
        PerchBox shown = on_screen(ui, box);
        PerchColor color = entity == hero ? PERCH_INK_HERO : PERCH_INK_TEXT;
        if (box.width <= 0 || !perch_box_overlaps(shown, ui->layout.viewport)) {
            continue;
        }
        mark_box(ui, box, perch_faded(color, collider.off || collider.round ? 90 : 255), 0);
        if (collider.round) {
            perch_draw_circle_outline(ui->screen, perch_box_center(shown),
                                      perch_min(shown.width, shown.height) / 2, 1, color);
        }
        draw_contacts(ui, box, perch_body_contacts(world, entity));
    }
}

typedef struct Boxes {
    PerchBox items[MOST_BOXES];
    int count;
} Boxes;

static void ask_for_boxes(PerchRun *run, void *user) {
    Boxes *boxes = user;
    boxes->count = run->game->workbench.boxes(run, boxes->items, MOST_BOXES);
}

static void draw_boxes(const PerchDevUi *ui) {
    PerchRun *run = ui->run;
    PerchBox viewport = ui->layout.viewport;
    PerchVec2 from = perch_dev_ui_to_world(ui, (PerchVec2){viewport.x, viewport.y});
    PerchVec2 to = perch_dev_ui_to_world(
        ui, (PerchVec2){viewport.x + viewport.width, viewport.y + viewport.height});
    if (run->level) {
        perch_world_list_carriers(&run->world);
        draw_terrain(ui, (PerchBox){from.x, from.y, to.x - from.x, to.y - from.y});
        draw_colliders(ui);
    }
    Boxes boxes = {0};
    if (run->game->workbench.boxes) {
        perch_run_errand(run, PERCH_PHASE_OBSERVE, "workbench.boxes", ask_for_boxes, &boxes);
    }
    for (int i = boxes.count < MOST_BOXES ? boxes.count : MOST_BOXES; i-- > 0;) {
        mark_box(ui, boxes.items[i], i ? PERCH_INK_SOLID : PERCH_INK_HERO, i ? 45 : 0);
    }
}

static void draw_hurt(const PerchDevUi *ui) {
    const PerchRun *run = ui->run;
    const PerchHurt *hurt = perch_history_hurt_by(&ui->history, run->tick);
    if (!hurt || hurt->box.width <= 0 || hurt->tick < run->level_tick ||
        run->tick - hurt->tick > perch_ticks_in(run, HURT_SHOWN_MS)) {
        return;
    }
    PerchBox common = perch_box_meet(hurt->box, hurt->other);
    mark_box(ui, hurt->other, PERCH_INK_HURT, 70);
    mark_box(ui, hurt->box, PERCH_INK_HERO, 70);
    if (common.width >= 0 && common.height >= 0) {
        perch_draw_box(ui->screen, on_screen(ui, common), PERCH_INK_CHANGED);
    }
}

static void draw_cross(const PerchDevUi *ui, PerchVec2 at, float thickness, PerchColor color) {
    for (int side = -1; side <= 1; side += 2) {
        PerchVec2 arm = {6, 6 * (float)side};
        perch_draw_line(ui->screen, perch_vec2_subtract(at, arm), perch_vec2_add(at, arm),
                        thickness, color);
    }
}

static void stroke_trail(const PerchDevUi *ui, const PerchTrail *trail, float thickness,
                         PerchColor color) {
    PerchVec2 from = {0};
    for (int i = 0; i < trail->count; i++) {
        PerchVec2 to = perch_dev_ui_to_screen(ui, trail->points[i]);
        // A leap like this is no move but a fresh start.
        if (i && fabsf(to.x - from.x) + fabsf(to.y - from.y) < ui->layout.viewport.width / 6) {
            perch_draw_line(ui->screen, from, to, thickness, color);
        }
        from = to;
    }
    if (trail->count && trail->ends_hurt) {
        draw_cross(ui, from, thickness + 1, color);
    }
}

static void draw_trail(const PerchDevUi *ui, const PerchTrail *trail, PerchColor color) {
    stroke_trail(ui, trail, 4, PERCH_INK_SURROUND);
    stroke_trail(ui, trail, 2, color);
}

void perch_dev_ui_draw_viewport(PerchDevUi *ui) {
    if (ui->shows_boxes) {
        draw_boxes(ui);
    }
    draw_hurt(ui);
    draw_trail(ui, &ui->ghost.recorded, PERCH_INK_TEXT);
    draw_trail(ui, &ui->ghost.retuned, PERCH_INK_CHANGED);
    if (ui->inspected && perch_entity_exists(&ui->run->world, ui->inspected)) {
        PerchBox box = on_screen(ui, perch_entity_box(&ui->run->world, ui->inspected));
        perch_draw_box_outline(ui->screen, perch_box_inset(box, -5, -5), 2, PERCH_INK_CHANGED);
    }
}
