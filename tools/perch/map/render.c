// `perch map render`.
#include "base/box_tree.h"
#include "base/number.h"
#include "content/languages.h"
#include "gfx/canvas.h"
#include "map/model.h"
#include "map/scene.h"
#include "output/output.h"

static bool read_rect(const char *text, PerchRect *rect, PerchError *error) {
    int *parts[] = {&rect->x, &rect->y, &rect->width, &rect->height};
    PerchSpan rest = perch_span_of(text);
    bool ok = true;
    for (int i = 0; ok && i < 4; i++) {
        double number;
        ok = perch_number_read(perch_span_take_item(&rest), &number) &&
             number >= (i < 2 ? -2e9 : 1) && number <= 2e9 && number == (int)number;
        *parts[i] = ok ? (int)number : 0;
    }
    return (ok && !rest.length) ||
           PERCH_FAIL(error, perch_place_of("--rect"),
                      "needs X,Y,W,H in whole pixels, with W and H above 0, not \"%s\"", text);
}

// The map's rectangle, grown on each side by the farthest that a layer is offset that way.
static PerchBounds picture_of(const PerchMap *map, PerchRect place) {
    PerchBounds offsets = {0};
    for (int i = 0; i < map->layer_count; i++) {
        if (map->layers[i].kind != PERCH_LAYER_GROUP) {
            offsets = perch_bounds_join(offsets, perch_bounds_at(map->layers[i].offset));
        }
    }
    // Tiled cuts off half pixels, and begins a finite map at 0 even if its only row is shifted.
    bool from_zero = !map->infinite && map->orientation != PERCH_OBLIQUE;
    PerchBox box = map->bounds;
    int left = from_zero ? 0 : perch_floor(box.x);
    int top = from_zero ? 0 : perch_floor(box.y);
    return (PerchBounds){
        (float)(left + perch_floor(offsets.left)) + (float)place.x,
        (float)(top + perch_floor(offsets.top)) + (float)place.y,
        (float)(left + perch_floor(box.width) + perch_ceil(offsets.right)) + (float)place.x,
        (float)(top + perch_floor(box.height) + perch_ceil(offsets.bottom)) + (float)place.y};
}

static PerchRect whole_of(const Scene *scene) {
    PerchBounds all = {0};
    for (int i = 0; i < scene->count; i++) {
        PerchBounds one = picture_of(scene->maps[i], scene_place(scene, i));
        all = i ? perch_bounds_join(all, one) : one;
    }
    return (PerchRect){perch_floor(all.left), perch_floor(all.top),
                       perch_int_max(perch_floor(all.right - all.left), 1),
                       perch_int_max(perch_floor(all.bottom - all.top), 1)};
}

static int within_reach(int64_t origin) {
    const int most = 2000000000;
    return origin > most ? most : origin < -most ? -most : (int)origin;
}

static bool render(const Call *call, const Scene *scene, PerchRect rect, PerchError *error) {
    PerchCanvas *canvas = perch_canvas_new(rect.width, rect.height);
    if (!canvas) {
        return PERCH_FAIL(error, perch_place_of(call->rect ? "--rect" : call->files[0]),
                          "a picture of %dx%d is beyond the limit of %d pixels a side and %d in "
                          "all; pick a part with --rect",
                          rect.width, rect.height, PERCH_MAX_IMAGE_SIDE, PERCH_MAX_IMAGE_PIXELS);
    }
    PerchLanguage language = {.fallback = perch_fallback_load(tool_programs(call).text)};
    canvas->language = &language;
    PerchMapLook look = {.no_parallax = true, .no_objects = call->no_objects, .outlines = true};
    for (int i = 0; i < scene->count; i++) {
        // Not through a camera, whose floats would lose pixels far from the origin.
        canvas->origin_x = within_reach((int64_t)rect.x - scene_place(scene, i).x);
        canvas->origin_y = within_reach((int64_t)rect.y - scene_place(scene, i).y);
        perch_draw_map(canvas, scene->maps[i], &look);
    }
    bool done = perch_output_png(perch_canvas_image(canvas), call->files[1], NULL, error);
    perch_canvas_free(canvas);
    perch_languages_free(&language);
    return done;
}

PerchExit map_render(const Call *call) {
    Scene scene = {0};
    PerchRect rect;
    PerchError error;
    bool done = (!call->rect || read_rect(call->rect, &rect, &error)) &&
                scene_open(&scene, call->files[0], call->warner, &error) &&
                perch_output_check(PERCH_FILE_PICTURE, call->files[1], &error) &&
                render(call, &scene, call->rect ? rect : whole_of(&scene), &error);
    scene_close(&scene);
    return done ? PERCH_EXIT_DONE : tool_fail(call, &error);
}
