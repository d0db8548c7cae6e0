// The level, its creatures, and the effects among them.
#include "draw.h"

#include <stdio.h>

// A platform of any length, from its two ends and as many middles as it takes.
static void draw_platform(PerchContext *context, PerchEntity entity, const PerchSprite *sprite) {
    const PerchImage *image = perch_image(context, IMAGE_PLATFORM);
    PerchVec2 at = perch_entity_shown_at(perch_world(context), entity, perch_blend(context));
    PerchBox box = sprite->box;
    int width = perch_round(box.width);
    int piece = perch_image_frame(image, 0).width;
    int end = width < 2 * piece ? width / 2 : piece;
    for (int x = 0; x < width;) {
        PerchRect source = perch_image_frame(image, x == 0 ? 0 : x < width - end ? 1 : 2);
        int length = x == 0 || x >= width - end ? end : width - end - x;
        source.width = length < 1 ? 1 : length < piece ? length : piece;
        source.x += x >= width - end ? piece - source.width : 0;
        perch_draw_sprite(
            perch_canvas(context), image, source,
            (PerchBox){at.x + box.x + (float)x, at.y + box.y, (float)source.width, box.height},
            NULL);
        x += source.width;
    }
}

// A box rests on a slope with its corner. Drawn that much lower, its feet are on the ground.
static float sinking_of(PerchWorld *world, PerchEntity entity) {
    PerchBox box = perch_entity_box(world, entity);
    PerchVec2 feet = {box.x + box.width / 2, box.y + box.height};
    PerchHit ground;
    bool on_slope =
        perch_body_contacts(world, entity) & PERCH_CONTACT_BELOW &&
        perch_world_find(world, (PerchBox){box.x, feet.y - 1, box.width, box.width / 2},
                         PERCH_SLOPE, NULL) &&
        perch_world_ray(world, (PerchVec2){feet.x, feet.y - 1},
                        (PerchVec2){feet.x, feet.y + box.width / 2 + 1}, PERCH_FLOORS, 0, &ground);
    return on_slope ? (float)perch_round(ground.point.y - feet.y) : 0;
}

static void draw_entity(PerchContext *context, PerchEntity entity) {
    PerchWorld *world = perch_world(context);
    PerchSprite sprite = *perch_sprite(world, entity);
    int invincible = perch_health(world, entity).invincible_ticks;
    if (sprite.hidden) {
        return;
    }
    if (sprite.asset == IMAGE_PLATFORM) {
        draw_platform(context, entity, &sprite);
        return;
    }
    // With flashes turned off, it is only faint.
    if (invincible && (perch_is_calm(context) || invincible / 4 % 2)) {
        sprite.style.transparency = perch_is_calm(context) ? 0.45f : 0.8f;
    }
    sprite.box.y += sinking_of(world, entity);
    perch_draw_entity(context, entity, &sprite);
}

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

void draw_game(PerchContext *context) {
    PerchCanvas *canvas = perch_canvas(context);
    const State *state = perch_state(context);
    const Effects *effects = perch_cosmetics(context);
    if (perch_world_map(perch_world(context))->background.alpha < 255) {
        perch_draw_clear(canvas, PERCH_RGB(0x7cc0f0));
    }
    perch_canvas_set_camera(canvas,
                            perch_shake_camera(context, &effects->shake,
                                               perch_follower_camera(context, &state->camera)));
    perch_draw_world_with(context, draw_entity);
    perch_particles_draw(context, &effects->particles);
    if (!perch_is_backdrop(context)) {
        draw_popups(context, effects);
        perch_canvas_set_camera(canvas, (PerchCamera){0});
        draw_hud(context);
    }
}
