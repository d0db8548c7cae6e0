// Drawing one entity.
#include "draw.h"

static const float WARNING_SECONDS = 0.5f;

PerchBox shown_box(PerchContext *context, PerchEntity entity) {
    PerchVec2 at = perch_entity_shown_at(perch_world(context), entity, perch_blend(context));
    PerchBox box = perch_collider(perch_world(context), entity).box;
    return (PerchBox){at.x + box.x, at.y + box.y, box.width, box.height};
}

// Draws the sprite with its corner at a place, but only the part that is in `window`.
static void draw_piece(PerchContext *context, PerchEntity entity, PerchSprite sprite,
                       PerchVec2 corner, PerchBox window) {
    PerchCanvas *canvas = perch_canvas(context);
    PerchCamera camera = perch_canvas_camera(canvas);
    PerchVec2 at = perch_entity_shown_at(perch_world(context), entity, perch_blend(context));
    PerchVec2 size =
        perch_vec2_scale(behaviour_of(perch_world(context), entity)->frame, scaled(context, 1));
    int left =
        perch_round((at.x + window.x) * camera.zoom) - perch_round(camera.position.x * camera.zoom);
    int top =
        perch_round((at.y + window.y) * camera.zoom) - perch_round(camera.position.y * camera.zoom);
    PerchRect clip = perch_canvas_set_clip(
        canvas, (PerchRect){left, top, perch_round(window.width * camera.zoom),
                            perch_round(window.height * camera.zoom)});
    sprite.box = (PerchBox){corner.x, corner.y, size.x,
                            sprite.asset == IMAGE_PLATFORM ? window.height : size.y};
    perch_draw_entity(context, entity, &sprite);
    perch_canvas_set_clip(canvas, clip);
}

// As many frames as cover the part of its box that is in view.
static void draw_repeated(PerchContext *context, PerchEntity entity, PerchSprite sprite,
                          PerchBox box) {
    PerchVec2 size =
        perch_vec2_scale(behaviour_of(perch_world(context), entity)->frame, scaled(context, 1));
    PerchVec2 at = perch_entity_shown_at(perch_world(context), entity, perch_blend(context));
    PerchBox view = perch_canvas_visible(perch_canvas(context));
    int first_column = perch_floor(perch_max(view.x - at.x - box.x, 0) / size.x);
    int first_row = perch_floor(perch_max(view.y - at.y - box.y, 0) / size.y);
    float width = perch_min(box.width, view.x + view.width - at.x - box.x);
    float height = sprite.asset == IMAGE_PLATFORM
                       ? 1
                       : perch_min(box.height, view.y + view.height - at.y - box.y);
    for (int row = sprite.asset == IMAGE_PLATFORM ? 0 : first_row; (float)row * size.y < height;
         row++) {
        for (int column = first_column; (float)column * size.x < width; column++) {
            draw_piece(context, entity, sprite,
                       (PerchVec2){box.x + (float)column * size.x, box.y + (float)row * size.y},
                       box);
        }
    }
}

// A platform of any length, from its two ends and as many middles as it takes.
static void draw_plank(PerchContext *context, PerchEntity entity, PerchSprite sprite) {
    PerchBox box = sprite.box;
    float piece = scaled(context, BEHAVIOURS[KIND_PLATFORM]->frame.x);
    float end = perch_min(piece, (float)perch_floor(box.width / 2));
    float right = box.x + box.width;
    draw_piece(context, entity, sprite, (PerchVec2){box.x, box.y},
               (PerchBox){box.x, box.y, end, box.height});
    sprite.frame = 1;
    draw_repeated(context, entity, sprite,
                  (PerchBox){box.x + end, box.y, box.width - 2 * end, box.height});
    sprite.frame = 2;
    draw_piece(context, entity, sprite, (PerchVec2){right - piece, box.y},
               (PerchBox){right - end, box.y, end, box.height});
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

// With flashes turned off, what would blink is only faint.
static float blink(PerchContext *context, int ticks) {
    return perch_is_calm(context) ? 0.45f : ticks / 4 % 2 ? 0.8f : 0;
}

// What has a period blinks before it changes, and what fires glows before it does.
static void warn(PerchContext *context, PerchEntity entity, PerchSprite *sprite) {
    const Plan *plan = plan_of(context, entity);
    const Thing *thing = thing_of(context, entity);
    int soon =
        ticks_in(context, perch_min(WARNING_SECONDS, plan->period > 0 ? plan->period / 4 : 1));
    bool turns = plan->period > 0 && signals_allow(context, plan, soon) != thing->works;
    int countdown = plan->aim ? shots_countdown(context, entity) : -1;
    if (thing->is_absent && !turns) {
        const char *clip = BEHAVIOURS[plan->kind]->absent_clip;
        bool has_clip =
            clip && perch_same_word(perch_clip_name(perch_world(context), entity), clip);
        // A floor that will be there leaves a trace.
        sprite->style.transparency = has_clip        ? sprite->style.transparency
                                     : plan->surface ? 0.8f
                                                     : 1;
    } else if (turns && (thing->is_absent || plan->surface)) {
        sprite->style.transparency =
            perch_max(blink(context, state_of(context)->clock), thing->is_absent ? 0.4f : 0);
    } else if (countdown > 0 && countdown < soon) {
        sprite->style.flash = (PerchColor){255, 255, 255, (uint8_t)(180 - 150 * countdown / soon)};
    }
    if (plan->hurts && !(BEHAVIOURS[plan->kind]->traits & IS_HAZARD) && !plan->object->tile) {
        sprite->style.tint = PERCH_RGB(0xff5040);
    }
}

// About its feet.
static void squash(PerchSprite *sprite, float amount) {
    PerchBox box = sprite->box;
    float width = (float)(2 * perch_round(box.width * (1 + amount) / 2));
    float height = (float)perch_round(box.height * (1 - amount));
    if (amount > 0.03f || amount < -0.03f) {
        sprite->box =
            (PerchBox){box.x + (box.width - width) / 2, box.y + box.height - height, width, height};
    }
}

// Over an enemy that takes several stomps. One with a title has its bar in the HUD.
static void draw_health(PerchContext *context, PerchEntity entity) {
    PerchHealth health = perch_health(perch_world(context), entity);
    PerchBox box = shown_box(context, entity);
    float unit = scaled(context, 1);
    if (health.maximum < 2 || entity == hero_of(context) ||
        property_said(plan_of(context, entity)->object->properties, "title")) {
        return;
    }
    PerchBox bar = perch_box_around((PerchVec2){box.x + box.width / 2, box.y - 8 * unit},
                                    4 * unit * perch_min((float)health.maximum, 8), 2 * unit);
    perch_draw_box(perch_canvas(context), box_grown(bar, unit, unit), INK);
    bar.width *= (float)health.current / (float)health.maximum;
    perch_draw_box(perch_canvas(context), bar, PERCH_RGB(0xff5a50));
}

void draw_thing(PerchContext *context, PerchEntity entity) {
    PerchWorld *world = perch_world(context);
    const Behaviour *behaviour = behaviour_of(world, entity);
    const Effects *effects = perch_cosmetics(context);
    PerchSprite sprite = *perch_sprite(world, entity);
    int invincible = perch_health(world, entity).invincible_ticks;
    Cover cover = sprite.asset == PERCH_OWN_ART ? COVER_STRETCH : behaviour->cover;
    warn(context, entity, &sprite);
    sprite.style.transparency = invincible ? blink(context, invincible) : sprite.style.transparency;
    squash(&sprite, entity == hero_of(context) ? effects->squash : 0);
    if (cover == COVER_PLANK) {
        draw_plank(context, entity, sprite);
    } else if (cover == COVER_REPEAT) {
        draw_repeated(context, entity, sprite, sprite.box);
    } else if (!sprite.hidden) {
        sprite.box.y += sinking_of(world, entity);
        perch_draw_entity(context, entity, &sprite);
    }
    if (!thing_of(context, entity)->is_absent) {
        draw_health(context, entity);
        if (behaviour->draw) {
            behaviour->draw(context, entity);
        }
    }
}
