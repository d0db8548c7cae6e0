#include "puppet.h"

#include "gfx/image.h"
#include "level/levels.h"
#include "support/pixels.h"
#include "support/scratch.h"

#include <perch/tiled.h>

PerchGame puppet;
PerchRun *run;

static const PerchClip CLIPS[] = {{"walk", 1, 3, 50}, {"fall", 2, 2, 0, true, (const int[]){5, 2}}};
static const PerchAsset ASSETS[] = {{"sheet.png", .frames = 6, .rows = 6, PERCH_TABLE(CLIPS)}};

static PerchLevels levels;
static PerchArt art;
static PerchCanvas *canvas;
static const char *map_text;

static PerchMap *make_map(PerchContext *context) {
    PerchError error;
    if (map_text[0] == '<') {
        write_text("map.tmx", map_text);
        return perch_map_load("map.tmx", (PerchWarner){0}, &error);
    }
    PerchMapPlan letters = plan_of_letters(map_text);
    letters.sheet = perch_image(context, SHEET_ASSET);
    return perch_map_make(letters);
}

static void step(PerchContext *context) {
    perch_world_move(perch_world(context), physics);
}

int puppet_enter(void **unused) {
    int failure = worlds_enter(unused);
    puppet = (PerchGame){"puppet",
                         .view_width = VIEW_WIDTH,
                         .view_height = VIEW_HEIGHT,
                         .state_size = sizeof(PerchFollower),
                         .cosmetics_size = sizeof(PuppetEffects),
                         .step = step,
                         .draw = perch_draw_world,
                         .make_map = make_map,
                         .world = plan,
                         .assets = PERCH_TABLE(ASSETS)};
    art.image = new_sheet();
    art.image->frames = art.image->frame_rows = 6;
    canvas = perch_canvas_new(VIEW_WIDTH, VIEW_HEIGHT);
    return failure;
}

static void stop_puppet(void) {
    perch_run_free(run);
    perch_levels_clear(&levels);
    run = NULL;
}

int puppet_leave(void **unused) {
    stop_puppet();
    perch_image_free(art.image);
    perch_canvas_free(canvas);
    return worlds_leave(unused);
}

void start_puppet(const char *map, uint64_t seed) {
    PerchError error;
    PerchSetup setup = perch_setup_defaults(&puppet);
    stop_puppet();
    map_text = map;
    levels = perch_levels_new(&puppet, NULL);
    levels.art = &art;
    setup.seed = seed;
    setup.levels = &levels;
    setup.level = perch_path_of("first");
    run = perch_run_new(&puppet, &setup, &error);
    if (!run) {
        fail_msg("%s", error.cause);
    }
    world = perch_world(run);
}

void advance(int count) {
    while (count--) {
        perch_run_advance(run, &(PerchInput){0});
    }
}

void draw_frame(float blend, bool calm) {
    perch_run_draw(run, (PerchFrame){canvas, &art, blend, calm});
}

int frame_at(int x, int y) {
    PerchColor color = perch_image_color_at(perch_canvas_image(canvas), x, y);
    return color.blue == 200 ? color.green * 10 + color.red : -1;
}

int lit_pixels(void) {
    int count = 0;
    for (int i = 0; i < VIEW_WIDTH * VIEW_HEIGHT; i++) {
        count += perch_canvas_bytes(canvas)[4 * i + 2] != 0;
    }
    return count;
}
