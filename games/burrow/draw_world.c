// The level, its creatures, and the effects among them.
#include "draw.h"

#include <stdio.h>

// How far from the view's left edge the hero is behind the title, clear of its menu.
static const float BESIDE_THE_MENU = 0.16f;

static void draw_popups(PerchContext *context, const Effects *effects) {
    for (int i = 0; i < MOST_POPUPS; i++) {
        const Popup *popup = &effects->popups[i];
        float age =
            (float)(perch_tick(context) - popup->tick) / (float)perch_ticks_in(context, POPUP_MS);
        char text[16];
        if (popup->points && age < 1) {
            snprintf(text, sizeof text, "+%d", popup->points);
            perch_draw_text(
                perch_canvas(context), text,
                (PerchVec2){popup->position.x, popup->position.y - 14 - 16 * age * (2 - age)},
                &(PerchTextStyle){.color = CREAM,
                                  .outline = INK,
                                  .align = PERCH_ALIGN_CENTER,
                                  .transparency = perch_max(3 * age - 2, 0)});
        }
    }
}

static void draw_shots(PerchContext *context) {
    const PerchImage *image = perch_image(context, IMAGE_SHOT);
    float ago =
        state_of(context)->stop_ticks ? 0 : (perch_blend(context) - 1) / perch_tick_rate(context);
    for (const Shot *shot = shots_of(context);
         shot < shots_of(context) + level_of(context)->shot_room; shot++) {
        PerchVec2 at = perch_vec2_add(shot->position, perch_vec2_scale(shot->velocity, ago));
        if (shot->ticks) {
            perch_draw_sprite(perch_canvas(context), image,
                              perch_image_frame(image, shot->ticks / 4 % 4),
                              perch_box_around(at, scaled(context, 8), scaled(context, 8)), NULL);
        }
    }
}

// Over a way out: its title, and at one that takes a press, the best that was done behind it.
static void draw_doorplates(PerchContext *context) {
    PerchBox hero = box_of(context, hero_of(context));
    EACH_IN_ROLL(entity, context, level_of(context)->watched) {
        const Plan *plan = plan_of(context, entity);
        if (!(BEHAVIOURS[plan->kind]->traits & IS_GOAL)) {
            continue;
        }
        PerchBox box = shown_box(context, entity);
        PerchVec2 top =
            perch_vec2_scale((PerchVec2){box.x + box.width / 2, box.y}, 1 / scaled(context, 1));
        const Result *record =
            plan->leads_to ? progress_record(state_of(context), plan->leads_to) : NULL;
        const char *title = perch_property_text(plan->object->properties, "title", NULL);
        bool is_at = plan->wants_press && perch_box_overlaps(box, hero);
        char line[128];
        bool is_under_hud = box.y - camera_view(context).y < scaled(context, 40);
        if (title && (is_at || !is_under_hud)) {
            draw_heading(context, title, (PerchVec2){top.x, top.y - 22}, (PerchVec2){200, 12},
                         record ? GOLD : CREAM, 0);
        }
        if (is_at && record) {
            draw_caption(context, result_line(context, record).text, (PerchVec2){top.x, top.y - 36},
                         1, CREAM);
        }
        if (is_at) {
            fill_in_keys(context,
                         thing_of(context, entity)->works ? PERCH_WORDS("{up}: enter")
                                                          : PERCH_WORDS("Locked"),
                         line, sizeof line);
            draw_caption(context, line,
                         (PerchVec2){top.x, top.y + box.height / scaled(context, 1) + 4}, 1, CREAM);
        }
    }
}

static PerchCamera camera_of(PerchContext *context) {
    const PerchWorld *world = perch_world(context);
    const Tuning *tuning = perch_tuning(context);
    const Effects *effects = perch_cosmetics(context);
    PerchBox bounds = perch_world_map(world)->bounds;
    PerchCamera camera = perch_follower_camera(context, &state_of(context)->camera);
    if (perch_is_backdrop(context) && bounds.width > tuning->view_width) {
        float hero = perch_entity_shown_at(world, hero_of(context), perch_blend(context)).x;
        camera.position.x =
            perch_clamp(hero - (float)perch_round(tuning->view_width * BESIDE_THE_MENU), bounds.x,
                        bounds.x + bounds.width - tuning->view_width);
    }
    camera = perch_shake_camera(context, &effects->shake, camera);
    camera.zoom = perch_view_size(context).x / tuning->view_width;
    return camera;
}

void draw_game(PerchContext *context) {
    PerchCanvas *canvas = perch_canvas(context);
    const Effects *effects = perch_cosmetics(context);
    PerchCamera camera = camera_of(context);
    float scale = scaled(context, 1);
    if (perch_world_map(perch_world(context))->background.alpha < 255) {
        perch_draw_clear(canvas, PERCH_RGB(0x7cc0f0));
    }
    perch_canvas_set_camera(canvas, camera);
    perch_draw_world_with(context, draw_thing);
    draw_shots(context);
    // Effects and words are in the pixels of a game of scale 1.
    perch_canvas_set_camera(
        canvas, (PerchCamera){perch_vec2_scale(camera.position, 1 / scale), camera.zoom * scale});
    perch_particles_draw(context, &effects->particles);
    if (!level_of(context)->has_dash && !tuning_of(context, hero_of(context))->dash) {
        perch_hud_hide_action(context, ACTION_DASH);
    }
    if (!perch_is_backdrop(context)) {
        draw_popups(context, effects);
        draw_doorplates(context);
        draw_hud(context);
    }
}
