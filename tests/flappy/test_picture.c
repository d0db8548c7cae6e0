// What is drawn against what collides. The art is swapped for flat colours, so that a frame shows
// just where each thing was put.
#include "flappy/assets.h"
#include "flappy/flight.h"
#include "gfx/image.h"
#include "support/check.h"
#include "support/pixels.h"

#include <math.h>

enum { ASSET_COUNT = MUSIC + 1 };

typedef struct Studio {
    PerchRun *run;
    PerchCanvas *canvas;
    PerchArt art[ASSET_COUNT];
} Studio;

// Pipes are red, the bird's frames three greens, digits blue, and all else is invisible.
static PerchPixel flat_colour(int asset, int frame) {
    return asset == IMAGE_PIPE || asset == IMAGE_PIPE_CAP ? 0xff0000ffu
           : asset <= IMAGE_WIDE_BIRD_BLUE ? 0xff000000u | (PerchPixel)(100 + frame) << 8
           : asset == IMAGE_DIGITS         ? 0xffff0000u
                                           : 0;
}

static Studio open_studio(const char *preset, const char *changes) {
    Studio studio = {flight_start(preset, changes, 2)};
    studio.canvas = perch_canvas_new(studio.run->rules.view_width, studio.run->rules.view_height);
    for (int i = 0; i < ASSET_COUNT; i++) {
        const PerchAsset *asset = &perch_game.assets.items[i];
        PerchImage *image = studio.art[i].image = perch_image_new(asset->width, asset->height);
        for (int at = 0; image && at < asset->width * asset->height; at++) {
            image->frames = asset->frames ? asset->frames : 1;
            image->pixels[at] = flat_colour(i, at % asset->width * image->frames / asset->width);
        }
    }
    return studio;
}

static void close_studio(Studio *studio) {
    for (int i = 0; i < ASSET_COUNT; i++) {
        perch_image_free(studio->art[i].image);
    }
    perch_canvas_free(studio->canvas);
    perch_run_free(studio->run);
}

static void advance_to(Studio *studio, int tick, int flap_every) {
    while (studio->run->tick < tick) {
        bool flap = flap_every && studio->run->tick % flap_every == 0;
        perch_run_advance(studio->run, &(PerchInput){flap, flap});
    }
}

static const PerchImage *shoot(Studio *studio, float blend, bool calm) {
    perch_run_draw(studio->run, (PerchFrame){studio->canvas, studio->art, blend, calm});
    return perch_canvas_image(studio->canvas);
}

// The box round the pixels whose colour lies in `channel` (0xff, 0xff00 or 0xff0000) alone.
static PerchBox extent_of(const PerchImage *frame, PerchPixel channel) {
    PerchVec2 low = {1e9f, 1e9f};
    PerchVec2 high = {-1e9f, -1e9f};
    for (int y = 0; y < frame->height; y++) {
        for (int x = 0; x < frame->width; x++) {
            PerchPixel colour = *perch_image_at(frame, x, y) & 0xffffff;
            if (colour && !(colour & ~channel)) {
                low = (PerchVec2){fminf(low.x, (float)x), fminf(low.y, (float)y)};
                high = (PerchVec2){fmaxf(high.x, (float)x + 1), fmaxf(high.y, (float)y + 1)};
            }
        }
    }
    return (PerchBox){low.x, low.y, high.x - low.x, high.y - low.y};
}

static bool is_in_a_pipe(const PerchRun *run, PerchVec2 point) {
    const Tuning *tuning = tuning_of(run);
    const Course *course = &round_of(run)->course;
    bool inside = false;
    for (int number = course->first; number < course->placed; number++) {
        const Pipe *pipe = course_pipe(course, number);
        float past_lip = fabsf(point.y - pipe->gap_y) - pipe->gap / 2;
        float reach =
            tuning->pipe_width / 2 + (past_lip < tuning->cap_height ? tuning->cap_overhang : 0);
        inside |= past_lip > 0 && fabsf(point.x - pipe->x - tuning->pipe_width / 2) < reach;
    }
    return inside;
}

TEST(pipes_are_drawn_on_the_pixels_that_collide) {
    for (int i = 0; i < 2; i++) {
        Studio studio = open_studio(i ? "floaty" : "classic", "grace_ms = 1e9\nspeed_start = 2.13");
        advance_to(&studio, 237, 40);
        const PerchImage *frame = shoot(&studio, 1, true);
        int pipe_pixels = 0;
        for (int y = 0; y < (int)tuning_of(studio.run)->ground_y; y++) {
            for (int x = 0; x < frame->width; x++) {
                PerchPixel pixel = *perch_image_at(frame, x, y);
                bool solid =
                    is_in_a_pipe(studio.run, (PerchVec2){(float)x + 0.5f, (float)y + 0.5f});
                assert_true(pixel != (solid ? 0xff000000u : 0xff0000ffu));
                pipe_pixels += solid;
            }
        }
        assert_true(pipe_pixels > 30000);
        close_studio(&studio);
    }
}

TEST(the_bird_is_drawn_at_its_size_between_the_last_two_ticks) {
    Studio studio = open_studio("floaty", "tilt_up = 0\ntilt_down = 0");
    advance_to(&studio, 149, 1000);
    float before = round_of(studio.run)->bird.y;
    advance_to(&studio, 150, 0);
    for (int quarter = 0; quarter <= 4; quarter++) {
        PerchBox bird = extent_of(shoot(&studio, (float)quarter / 4, true), 0xff00);
        assert_near(bird.y + 12,
                    perch_lerp(before, round_of(studio.run)->bird.y, (float)quarter / 4), 0.5);
        assert_true(bird.x == 63 && bird.width == 34 && bird.height == 24);
    }
    close_studio(&studio);
}

TEST(the_ready_bird_bobs_and_its_wings_change_each_100_ms) {
    Studio studio = open_studio("classic", "");
    for (int tick = 3; tick < 120; tick += 6) {
        advance_to(&studio, tick, 0);
        const PerchImage *frame = shoot(&studio, 1, true);
        assert_near(extent_of(frame, 0xff00).y + 12, 302.4 + 8 * sin(tick * 1000.0 / 60 / 300),
                    0.51);
        assert_int_equal(*perch_image_at(frame, 120, 302) >> 8 & 0xff, 100 + tick / 6 % 3);
    }
    close_studio(&studio);
}

TEST(a_point_pops_the_score_and_it_eases_back_in_200_ms) {
    Studio studio = open_studio("classic", "grace_ms = 1e9");
    static const int HEIGHTS[][2] = {{253, 40}, {254, 60}, {260, 45}, {266, 40}};
    for (int i = 0; i < COUNT(HEIGHTS); i++) {
        advance_to(&studio, HEIGHTS[i][0], 1000);
        assert_near(extent_of(shoot(&studio, 1, true), 0xff0000).height, HEIGHTS[i][1], 1);
    }
    close_studio(&studio);
}

TEST(a_crash_flashes_and_shakes_unless_that_is_turned_off) {
    Studio studio = open_studio("classic", "");
    advance_to(&studio, 216, 5);
    assert_int_equal(round_of(studio.run)->phase, PHASE_GAME_OVER);
    int edge = perch_round(flight_observed(studio.run, "next_x"));
    const PerchImage *frame = shoot(&studio, 1, true);
    assert_int_equal(*perch_image_at(frame, edge - 1, 700), 0xff000000u);
    assert_int_equal(*perch_image_at(frame, edge, 700), 0xff0000ffu);
    frame = shoot(&studio, 1, false);
    assert_true(perch_image_color_at(frame, 5, 700).blue > 60);
    assert_int_equal(*perch_image_at(frame, edge - 1, 700), *perch_image_at(frame, edge, 700));
    close_studio(&studio);
}

RUN_TESTS(CASE(pipes_are_drawn_on_the_pixels_that_collide),
          CASE(the_bird_is_drawn_at_its_size_between_the_last_two_ticks),
          CASE(the_ready_bird_bobs_and_its_wings_change_each_100_ms),
          CASE(a_point_pops_the_score_and_it_eases_back_in_200_ms),
          CASE(a_crash_flashes_and_shakes_unless_that_is_turned_off))
