#include "draw.h"

#include "assets.h"

enum { WING_FRAME_MS = 100, SHAKE_MS = 260, FLASH_MS = 160 };

Scene scene_of(PerchContext *context) {
    const State *state = perch_state(context);
    const State *before = perch_previous_state(context);
    float tick_ms = 1000 / perch_tick_rate(context);
    // A new round is a cut: nothing slides over from the last.
    float lag = state->rounds == before->rounds ? 1 - perch_blend(context) : 0;
    float phase_ms = perch_max((float)state->round.phase_ticks - lag, 0) * tick_ms;
    return (Scene){context,
                   perch_canvas(context),
                   perch_tuning(context),
                   state,
                   perch_cosmetics(context),
                   lag,
                   lag * tick_ms,
                   phase_ms};
}

// Repeats an image across the view, scrolled by `share` of the ground's travel.
static void draw_strip(const Scene *scene, Asset asset, float share, float top, float height,
                       PerchStyle style) {
    const PerchImage *image = perch_image(scene->context, (int)asset);
    PerchRect whole = perch_image_rect(image);
    float scroll = scene->effects->scroll - scene->effects->scrolled * scene->lag + SCENERY_PERIOD;
    // One more on the left, for when the picture shakes.
    for (int x = -(perch_round(scroll * share) % whole.width) - whole.width;
         x < scene->tuning->view_width + 16; x += whole.width) {
        PerchBox box = {(float)x, top, (float)whole.width,
                        height > 0 ? height : (float)whole.height};
        perch_draw_sprite(scene->canvas, image, whole, box, &style);
    }
}

// Draws a layer by day, by night, or one fading into the other.
static void draw_layer(const Scene *scene, Asset day, float share, float bottom, float height) {
    float night = scene->effects->night;
    height =
        height > 0 ? height : (float)perch_image_rect(perch_image(scene->context, (int)day)).height;
    if (night < 1) {
        draw_strip(scene, day, share, bottom - height, height, (PerchStyle){0});
    }
    draw_strip(scene, day + 1, share, bottom - height, height,
               (PerchStyle){.transparency = 1 - night});
}

static void draw_scenery(const Scene *scene) {
    float ground = scene->tuning->ground_y;
    float sky = perch_max(ground - 8, 720); // At its own size wherever that will do.
    draw_layer(scene, IMAGE_SKY_DAY, 0, sky, sky);
    draw_layer(scene, IMAGE_CLOUDS_DAY, 1.0f / 16, ground - 300, 0);
    draw_layer(scene, IMAGE_FAR_DAY, 1.0f / 8, ground, 0);
    draw_layer(scene, IMAGE_MID_DAY, 1.0f / 4, ground, 0);
    draw_layer(scene, IMAGE_NEAR_DAY, 1.0f / 2, ground, 0);
}

static PerchColor daylight(const Scene *scene) {
    return perch_color_lerp(PERCH_RGB(0xffffff), PERCH_RGB(0x96a0d7), scene->effects->night);
}

// Fills a pipe's body with its image, repeated away from the gap.
static void draw_pipe_body(const Scene *scene, PerchBox box, PerchStyle style) {
    const PerchImage *image = perch_image(scene->context, IMAGE_PIPE);
    PerchRect whole = perch_image_rect(image);
    int lip = perch_round(style.flip_y ? box.y + box.height : box.y);
    for (int offset = 0; (float)offset < box.height; offset += whole.height) {
        int y = style.flip_y ? lip - offset - whole.height : lip + offset;
        PerchBox tile = {box.x, (float)y, box.width, (float)whole.height};
        perch_draw_sprite(scene->canvas, image, whole, tile, &style);
    }
}

static void draw_pipes(const Scene *scene) {
    const Course *course = &scene->state->round.course;
    const PerchImage *cap = perch_image(scene->context, IMAGE_PIPE_CAP);
    PerchStyle lower = {.tint = daylight(scene)};
    PerchStyle upper = {.tint = lower.tint, .flip_y = true};
    for (int number = course->first; number < course->placed; number++) {
        Pipe pipe = *course_pipe(course, number);
        pipe.x += course->moved * scene->lag;
        PipeParts parts = pipe_parts(pipe, -16, scene->tuning->ground_y, scene->tuning);
        draw_pipe_body(scene, parts.boxes[0], upper);
        draw_pipe_body(scene, parts.boxes[3], lower);
        perch_draw_sprite(scene->canvas, cap, perch_image_rect(cap), parts.boxes[1], &upper);
        perch_draw_sprite(scene->canvas, cap, perch_image_rect(cap), parts.boxes[2], &lower);
    }
}

static void draw_ground(const Scene *scene) {
    const Tuning *tuning = scene->tuning;
    float height = (float)perch_image_rect(perch_image(scene->context, IMAGE_GROUND)).height;
    draw_strip(scene, IMAGE_GROUND, 1, tuning->ground_y,
               perch_max(height, (float)tuning->view_height - tuning->ground_y),
               (PerchStyle){.tint = daylight(scene)});
}

static void draw_bird(const Scene *scene) {
    const Tuning *tuning = scene->tuning;
    const Round *round = &scene->state->round;
    const State *before = perch_previous_state(scene->context);
    const Effects *effects_before = perch_previous_cosmetics(scene->context);
    PerchVec2 centre = {tuning->bird_x,
                        perch_lerp(round->bird.y, before->round.bird.y, scene->lag)};
    if (round->phase == PHASE_READY) {
        centre.y += tuning->hover * perch_sin(scene->phase_ms / 300);
    }
    bool wide = tuning->bird_width > tuning->bird_height * 1.2f;
    const PerchImage *image = perch_image(scene->context, (wide ? IMAGE_WIDE_BIRD : IMAGE_BIRD) +
                                                              scene->effects->bird_colour);
    int frame = round->phase == PHASE_GAME_OVER ? 1 : perch_floor(scene->phase_ms / WING_FRAME_MS);
    PerchStyle style = {.degrees =
                            perch_lerp(scene->effects->tilt, effects_before->tilt, scene->lag)};
    perch_draw_sprite(scene->canvas, image, perch_image_frame(image, frame),
                      perch_box_around(centre, tuning->bird_width, tuning->bird_height), &style);
}

static void draw_particles(const Scene *scene) {
    static const PerchColor PLUMAGE[BIRD_COLOURS] = {PERCH_HEX(0xffc233), PERCH_HEX(0xee4f4f),
                                                     PERCH_HEX(0x459ff0)};
    for (int i = 0; i < MAX_PARTICLES; i++) {
        const Particle *particle = &scene->effects->particles[i];
        if (particle->age_ms >= particle->life_ms) {
            continue;
        }
        float age = particle->age_ms / particle->life_ms;
        PerchVec2 at = perch_vec2_add(particle->position,
                                      perch_vec2_scale(particle->speed, -scene->lag_ms / 1000));
        at.x += scene->effects->scrolled * scene->lag;
        const PerchImage *image =
            perch_image(scene->context, particle->feather ? IMAGE_FEATHER : IMAGE_PUFF);
        PerchRect frame =
            perch_image_frame(image, particle->feather ? i + perch_floor(particle->age_ms / 160)
                                                       : perch_floor(age * 4));
        PerchStyle style = {.flip_x = i % 2, .transparency = perch_max(age * 3 - 2, 0)};
        if (particle->feather && i % 3) {
            style.tint = PLUMAGE[scene->effects->bird_colour];
        }
        perch_draw_sprite(scene->canvas, image, frame,
                          perch_box_around(at, (float)frame.width, (float)frame.height), &style);
    }
}

// How much is left of an effect of the crash that lasts `duration_ms`.
static float impact(const Scene *scene, float duration_ms) {
    bool crashed = scene->state->round.phase == PHASE_GAME_OVER && !perch_is_calm(scene->context);
    return crashed ? perch_max(1 - scene->phase_ms / duration_ms, 0) : 0;
}

// Whichever has crashed falls behind the other.
void draw_ghost(PerchContext *ghost, PerchContext *own) {
    Scene scene = scene_of(ghost);
    const Course *course = &scene.state->round.course;
    int lead = course->ticks - ((const State *)perch_state(own))->round.course.ticks;
    PerchCamera camera = perch_canvas_camera(scene.canvas);
    camera.position.x -= (float)lead * course_speed(course->score, scene.tuning);
    perch_canvas_set_camera(scene.canvas, camera);
    draw_bird(&scene);
}

void draw_game(PerchContext *context) {
    Scene scene = scene_of(context);
    draw_scenery(&scene);
    // Only what is near shakes, and only sideways, so no gap opens at the horizon or the edges.
    float shake = 7 * impact(&scene, SHAKE_MS) * perch_sin(scene.phase_ms / 11);
    perch_canvas_set_camera(scene.canvas, (PerchCamera){{shake, 0}});
    draw_pipes(&scene);
    draw_ground(&scene);
    if (perch_is_backdrop(context) && !perch_is_covered(context)) {
        draw_logo(&scene); // Here and not in draw_title, so that the demo's bird passes in front.
    }
    perch_draw_ghost(context);
    draw_particles(&scene);
    draw_bird(&scene);
    perch_canvas_set_camera(scene.canvas, (PerchCamera){0});
    perch_draw_box(scene.canvas, perch_canvas_visible(scene.canvas),
                   perch_color_fade(PERCH_RGB(0xffffff), 0.55f * impact(&scene, FLASH_MS)));
    if (!perch_is_backdrop(context)) {
        draw_hud(&scene);
    }
}
