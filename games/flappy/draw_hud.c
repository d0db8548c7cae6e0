#include "draw.h"

#include "assets.h"

#include <stdio.h>

enum { POP_MS = 200, BANNER_MS = 250 };
static const float LOGO_HEIGHT = 0.15f; // As a share of the view's.

static const PerchColor OUTLINE = PERCH_HEX(0x2b1d3a);
static const PerchColor CREAM = PERCH_HEX(0xfff4d6);
static const PerchColor INK = PERCH_HEX(0x5a3238);
static const PerchColor RUST = PERCH_HEX(0xd4552e);

// From 0 to 1 between two moments of the phase, slowing down as it arrives.
static float ease(const Scene *scene, float from_ms, float to_ms) {
    float left = 1 - perch_clamp((scene->phase_ms - from_ms) / (to_ms - from_ms), 0, 1);
    return 1 - left * left * left;
}

// The point `share` of the way down the middle of the view.
static PerchVec2 middle(const Scene *scene, float share) {
    PerchVec2 view = perch_view_size(scene->context);
    return (PerchVec2){(float)perch_floor(view.x / 2), (float)perch_floor(view.y * share)};
}

static void draw_centred(const Scene *scene, Asset asset, int frame, PerchVec2 centre, float scale,
                         float opacity) {
    const PerchImage *image = perch_image(scene->context, (int)asset);
    PerchRect source = perch_image_frame(image, frame);
    PerchBox box =
        perch_box_around(centre, (float)source.width * scale, (float)source.height * scale);
    perch_draw_sprite(scene->canvas, image, source, box,
                      &(PerchStyle){.transparency = 1 - opacity});
}

static void draw_caption(const Scene *scene, const char *text, PerchVec2 top, float opacity) {
    perch_draw_text(scene->canvas, text, top,
                    &(PerchTextStyle){.scale = 2,
                                      .color = CREAM,
                                      .outline = OUTLINE,
                                      .transparency = 1 - opacity,
                                      .align = PERCH_ALIGN_CENTER});
}

// The picture of some words, or letters where they have been translated.
static void draw_banner(const Scene *scene, Asset asset, const char *words, PerchVec2 centre,
                        float opacity) {
    const char *text = perch_translate_image(scene->context, (int)asset, words);
    PerchTextStyle style = {NULL, 6, OUTLINE, OUTLINE, 1 - opacity, PERCH_ALIGN_CENTER};
    if (!text) {
        draw_centred(scene, asset, 0, centre, 1, opacity);
        return;
    }
    style.scale -= asset != IMAGE_LOGO;
    while (style.scale > 1 && perch_text_size(text, &style).x > 2 * centre.x - 32) {
        style.scale--;
    }
    centre.y -= 5.5f * (float)style.scale;
    perch_draw_text(scene->canvas, text, (PerchVec2){centre.x, centre.y + (float)style.scale},
                    &style);
    style.color = asset == IMAGE_GET_READY ? PERCH_RGB(0x9be564) : PERCH_RGB(0xffc233);
    perch_draw_text(scene->canvas, text, centre, &style);
}

static void draw_number(const Scene *scene, int number, PerchVec2 centre, float scale) {
    char digits[16];
    int count = snprintf(digits, sizeof digits, "%d", number);
    float advance =
        (float)perch_image_frame(perch_image(scene->context, IMAGE_DIGITS), 0).width * scale;
    for (int i = 0; i < count; i++) {
        PerchVec2 at = {centre.x + ((float)i - (float)(count - 1) / 2) * advance, centre.y};
        draw_centred(scene, IMAGE_DIGITS, digits[i] - '0', at, scale, 1);
    }
}

static void draw_score(const Scene *scene) {
    float since_ms = perch_max(scene->effects->since_point_ms - scene->lag_ms, 0);
    float left = perch_max(1 - since_ms / POP_MS, 0);
    draw_number(scene, scene->state->round.course.score, middle(scene, 0.09f), 1 + left * left / 2);
}

static void draw_best(const Scene *scene, PerchVec2 top) {
    if (scene->state->best > 0) {
        draw_caption(scene, perch_phrase(scene->context, "★ Best %d", scene->state->best).text, top,
                     1);
    }
}

static void draw_ready(const Scene *scene, float opacity) {
    const char *pause = perch_pause_label(scene->context);
    PerchVec2 top = middle(scene, 0.5f);
    draw_banner(scene, IMAGE_GET_READY, PERCH_WORDS("Get ready"), middle(scene, 0.26f), opacity);
    draw_caption(
        scene,
        perch_phrase(scene->context, "%s to flap", perch_action_label(scene->context, ACTION_FLAP))
            .text,
        top, opacity);
    if (pause[0]) {
        draw_caption(scene, perch_phrase(scene->context, "%s to pause", pause).text,
                     (PerchVec2){top.x, top.y + 28}, opacity);
    }
}

static void draw_medal(const Scene *scene, PerchVec2 centre) {
    int score = scene->state->round.course.score;
    int medal = medal_for(score);
    float arrival = ease(scene, RESULT_SHOWN_MS - 100, RESULT_SHOWN_MS + 150);
    perch_draw_circle(scene->canvas, centre, 34, perch_color_fade(INK, 0.13f));
    if (!medal) {
        PerchPhrase lack = perch_phrase(scene->context, "%d\nto go", POINTS_PER_MEDAL - score);
        perch_draw_text(
            scene->canvas, lack.text, (PerchVec2){centre.x, centre.y - 26},
            &(PerchTextStyle){
                .scale = 2, .color = INK, .transparency = 0.4f, .align = PERCH_ALIGN_CENTER});
        return;
    }
    draw_centred(scene, IMAGE_MEDALS, medal - 1, centre, 2 - arrival, arrival);
    static const int TWINKLE[] = {0, 1, 2, 1, 0};
    int step = perch_floor(scene->phase_ms / 90);
    if (arrival >= 1 && step % 8 < 5) {
        int turn = step / 8;
        float angle = (float)turn * 2.4f;
        PerchVec2 at = {centre.x + 15 * perch_cos(angle), centre.y + 6 + 15 * perch_sin(angle)};
        draw_centred(scene, IMAGE_SPARKLE, TWINKLE[step % 8], at, 1, 1);
    }
}

static void draw_figure(const Scene *scene, const char *label, int number, PerchVec2 top_right) {
    char text[16];
    snprintf(text, sizeof text, "%d", number);
    PerchTextStyle style = {.scale = 2, .color = RUST, .align = PERCH_ALIGN_RIGHT};
    perch_draw_text(scene->canvas, perch_translate(scene->context, label), top_right, &style);
    style.scale = 4;
    style.color = INK;
    perch_draw_text(scene->canvas, text, (PerchVec2){top_right.x, top_right.y + 18}, &style);
}

static void draw_result(const Scene *scene) {
    const Round *round = &scene->state->round;
    float banner = ease(scene, 100, 100 + BANNER_MS);
    PerchVec2 heading = middle(scene, 0.26f);
    heading.y -= 24 * (1 - banner);
    draw_banner(scene, IMAGE_GAME_OVER, PERCH_WORDS("Game over"), heading, banner);

    PerchVec2 board =
        middle(scene, perch_lerp(1.5f, 0.42f, ease(scene, 150, RESULT_SHOWN_MS - 200)));
    draw_centred(scene, IMAGE_PANEL, 0, board, 1, 1);
    perch_draw_text(scene->canvas, perch_translate(scene->context, "Medal"),
                    (PerchVec2){board.x - 82, board.y - 60},
                    &(PerchTextStyle){.scale = 2, .color = RUST, .align = PERCH_ALIGN_CENTER});
    draw_medal(scene, (PerchVec2){board.x - 82, board.y + 10});
    draw_figure(scene, PERCH_WORDS("Score"), round->course.score,
                (PerchVec2){board.x + 124, board.y - 60});
    bool new_best = round->new_best && !perch_is_replay(scene->context);
    draw_figure(scene, new_best ? PERCH_WORDS("★ New best") : PERCH_WORDS("Best"),
                scene->state->best, (PerchVec2){board.x + 124, board.y + 2});

    float delay_ms = perch_max(scene->tuning->restart_delay_ms, RESULT_SHOWN_MS - 200);
    draw_caption(scene, perch_translate(scene->context, "Flap to try again"),
                 (PerchVec2){board.x, board.y + 96}, ease(scene, delay_ms, delay_ms + BANNER_MS));
}

void draw_hud(const Scene *scene) {
    switch (scene->state->round.phase) {
    case PHASE_READY:
        draw_score(scene);
        draw_best(scene, middle(scene, 0.13f));
        draw_ready(scene, 1);
        break;
    case PHASE_PLAYING:
        draw_score(scene);
        draw_ready(scene, 1 - ease(scene, 0, BANNER_MS));
        break;
    case PHASE_GAME_OVER: draw_result(scene); break;
    }
}

void draw_logo(const Scene *scene) {
    draw_banner(scene, IMAGE_LOGO, perch_game.title, middle(scene, LOGO_HEIGHT), 1);
}

void draw_title(PerchContext *context) {
    Scene scene = scene_of(context);
    PerchVec2 logo = middle(&scene, LOGO_HEIGHT);
    draw_best(&scene, (PerchVec2){logo.x, logo.y + 64});
}
