// What must hold for every drawing call, checked on random scenes.
#include "pictures.h"
#include "support/allocations.h"

#include <perch/text.h>

#include <float.h>
#include <limits.h>
#include <math.h>

enum { WIDTH = 101, HEIGHT = 67, KINDS_OF_CALL = 9 };

typedef struct Scene {
    PerchRandom random;
    bool wild; // Some numbers are NaN, infinite, huge or tiny.
    PerchImage *images[PERCH_COVER_KINDS];
} Scene;

static float number(Scene *scene, float low, float high) {
    static const float WILD[] = {NAN,   INFINITY, -INFINITY, FLT_MAX, -FLT_MAX, 3e9f, -3e9f, 5e8f,
                                 -5e8f, 1e6f,     -1e6f,     1e-3f,   1e-30f,   0,    -7,    90};
    int pick = perch_random_int(&scene->random, 0, 4 * COUNT(WILD));
    return scene->wild && pick < COUNT(WILD) ? WILD[pick]
                                             : perch_random_float(&scene->random, low, high);
}

static int whole(Scene *scene, int low, int high) {
    static const int WILD[] = {INT_MIN, INT_MIN + 9, -1, 0, INT_MAX - 9, INT_MAX};
    int pick = perch_random_int(&scene->random, 0, 9 * COUNT(WILD));
    return scene->wild && pick < COUNT(WILD) ? WILD[pick]
                                             : perch_random_int(&scene->random, low, high);
}

static PerchVec2 pair(Scene *scene, float low, float high) {
    float x = number(scene, low, high);
    return (PerchVec2){x, number(scene, low, high)};
}

static PerchRect rect(Scene *scene, int farthest, int longest) {
    int x = whole(scene, -2, farthest);
    int y = whole(scene, -2, farthest);
    int width = whole(scene, 1, longest);
    return (PerchRect){x, y, width, whole(scene, 1, longest)};
}

static void draw_something(PerchCanvas *canvas, Scene *scene) {
    PerchCamera camera = {pair(scene, -9, 9)};
    camera.zoom = whole(scene, 0, 1) ? 0 : number(scene, 0.5f, 2);
    perch_canvas_set_camera(canvas, camera);
    PerchVec2 at = pair(scene, -20, 90);
    PerchVec2 size = pair(scene, 1, 80);
    PerchBox box = {at.x, at.y, size.x, size.y};
    PerchColor color = perch_pixel_color(any_pixel(&scene->random, PERCH_COVER_TRANSLUCENT));
    float thickness = number(scene, 0.5f, 6);
    PerchRect source = rect(scene, 12, 30);
    uint32_t choices = perch_random_bits(&scene->random);
    const PerchImage *image = scene->images[choices % PERCH_COVER_KINDS];
    PerchStyle style = {choices & 1, choices & 2, .pivot = pair(scene, -9, 9)};
    style.degrees = choices & 4 ? number(scene, -400, 400) : 0;
    style.tint = choices & 8 ? color : (PerchColor){0};
    style.transparency = choices & 16 ? number(scene, 0, 1) : 0;
    PerchTextStyle text = {.scale = whole(scene, 0, 2), .outline = color, .wrap_width = size.x};
    text.align = (PerchAlign)(choices % 3);
    switch (perch_random_int(&scene->random, 1, KINDS_OF_CALL)) {
    case 1: perch_draw_box(canvas, box, color); break;
    case 2: perch_draw_box_outline(canvas, box, thickness, color); break;
    case 3: perch_draw_line(canvas, at, size, thickness, color); break;
    case 4: perch_draw_circle(canvas, at, size.x / 3, color); break;
    case 5: perch_draw_circle_outline(canvas, at, size.x, thickness, color); break;
    case 6: perch_draw_text(canvas, "Wé fly high", at, &text); break;
    case 7: perch_draw_part(canvas, image, source, at); break;
    default: perch_draw_sprite(canvas, image, source, box, &style);
    }
}

// Draws scene number `seed` on a new canvas. No scene may allocate.
static PerchCanvas *draw_scene(uint32_t seed, bool wild, const PerchKernels *kernels,
                               PerchRect clip) {
    Scene scene = {perch_random_start(seed, 0), wild};
    for (int cover = 0; cover < PERCH_COVER_KINDS; cover++) {
        scene.images[cover] = any_image(&scene.random, 33, 29, (PerchCover)cover);
    }
    PerchCanvas *canvas = perch_canvas_new(WIDTH, HEIGHT);
    canvas->kernels = kernels ? kernels : canvas->kernels;
    perch_canvas_set_clip(canvas, clip);
    long allocations = allocations_so_far();
    for (int i = 0; i < (wild ? 40 : 15); i++) {
        draw_something(canvas, &scene);
    }
    assert_int_equal(allocations_so_far(), allocations);
    for (int cover = 0; cover < PERCH_COVER_KINDS; cover++) {
        perch_image_free(scene.images[cover]);
    }
    return canvas;
}

static const PerchRect EVERYTHING = {0, 0, WIDTH, HEIGHT};

static void assert_same_and_free(PerchCanvas *actual, PerchCanvas *expected) {
    assert_same_image(actual->image, expected->image);
    perch_canvas_free(actual);
    perch_canvas_free(expected);
}

TEST(all_kernel_sets_draw_the_same_bytes) {
    PerchKernelSets sets = perch_kernel_sets();
    if (sets.count == 1) {
        print_message("No AVX2 here, so there is only one set.\n");
        skip();
    }
    for (uint32_t seed = 0; seed < 400; seed++) {
        for (int set = 1; set < sets.count; set++) {
            assert_same_and_free(draw_scene(seed, seed % 2, sets.items[set], EVERYTHING),
                                 draw_scene(seed, seed % 2, &perch_kernels_portable, EVERYTHING));
        }
    }
}

// The portable kernels are the ones whose every read the sanitizers can see.
static void check_clipping(bool wild) {
    Scene clips = {perch_random_start(0, 1), wild};
    int ink = 0;
    for (uint32_t seed = 0; seed < 500; seed++) {
        PerchRect clip = rect(&clips, 50, 90);
        PerchCanvas *expected = draw_scene(seed, wild, &perch_kernels_portable, EVERYTHING);
        for (int i = 0; i < WIDTH * HEIGHT; i++) {
            int64_t x = i % WIDTH - (int64_t)clip.x;
            int64_t y = i / WIDTH - (int64_t)clip.y;
            if (x < 0 || y < 0 || x >= clip.width || y >= clip.height) {
                expected->image->pixels[i] = 0;
            }
        }
        ink += ink_count(expected);
        assert_same_and_free(draw_scene(seed, wild, NULL, clip), expected);
    }
    assert_true(ink > 100000);
}

TEST(a_clip_hides_what_is_outside_and_moves_nothing_inside) {
    check_clipping(false);
}

TEST(nan_infinite_and_huge_numbers_neither_fault_nor_escape_the_clip) {
    check_clipping(true);
}

RUN_TESTS(CASE(all_kernel_sets_draw_the_same_bytes),
          CASE(a_clip_hides_what_is_outside_and_moves_nothing_inside),
          CASE(nan_infinite_and_huge_numbers_neither_fault_nor_escape_the_clip))
