// Sprites: one sheet, its clips, and six styles to draw it in. Space plays the next clip.
#include <perch/perch.h>

enum { NEXT };
static const PerchAction actions[] = {{"next", "space, mouse_left, touch, pad_south"}};

// Name, row of the sheet, frames, and milliseconds for each.
static const PerchClip clips[] = {
    {"walk", 1, 8, 60}, {"idle", 0, 4, 180}, {"jump", 2, 2}, {"climb", 4, 4, 120}};
enum { CLIPS = sizeof clips / sizeof clips[0] };

enum { RABBIT, SKY };
static const PerchAsset assets[] = {
    {"images/player.png", .frames = 8, .rows = 6, .clips = PERCH_TABLE(clips)},
    {"levels/backdrops/cliffs_sky.png"}};

static const struct Look {
    const char *name;
    PerchStyle style;
} looks[] = {{"plain"},
             {"flip_x", {.flip_x = true}},
             {"degrees", {.degrees = 30}},
             {"tint", {.tint = PERCH_HEX(0x7cf0a0)}},
             {"transparency", {.transparency = 0.6f}},
             {"blend", {.blend = PERCH_BLEND_OVERLAY}}};
enum { LOOKS = sizeof looks / sizeof looks[0] };

static PerchVec2 place_of(int look) {
    int column = look % 3;
    int row = look / 3;
    return (PerchVec2){(float)(60 + column * 100), (float)(46 + row * 78)};
}

static void start(PerchContext *context) {
    PerchWorld *world = perch_world(context);
    for (int look = 0; look < LOOKS; look++) {
        PerchEntity rabbit = perch_entity_spawn(world, RABBIT, place_of(look));
        PerchBox doubled = {-32, -32, 64, 64}; // Without a box, it has the size of one frame.
        perch_sprite_set(world, rabbit,
                         (PerchSprite){RABBIT, .box = doubled, .style = looks[look].style});
    }
}

static void step(PerchContext *context) {
    PerchWorld *world = perch_world(context);
    int *clip = perch_state(context);
    *clip = (*clip + perch_pressed(context, NEXT)) % CLIPS;
    PERCH_EACH_ENTITY(rabbit, world) {
        perch_clip_play(world, rabbit, clips[*clip].name); // One that is playing just goes on.
    }
}

static void draw(PerchContext *context) {
    PerchCanvas *canvas = perch_canvas(context);
    PerchTextStyle caption = {.outline = PERCH_RGB(0x2a1833), .align = PERCH_ALIGN_CENTER};
    perch_draw_image(canvas, perch_image(context, SKY), (PerchVec2){-190, -10});
    perch_draw_world(context);
    for (int look = 0; look < LOOKS; look++) {
        PerchVec2 below = perch_vec2_add(place_of(look), (PerchVec2){0, 34});
        perch_draw_text(canvas, looks[look].name, below, &caption);
    }
    perch_draw_text(canvas, "Space: the next clip", (PerchVec2){160, 2}, &caption);
}

static void observe(PerchContext *context) {
    const PerchWorld *world = perch_world(context);
    perch_observe_word(context, "clip", perch_clip_name(world, perch_entity_next(world, 0)));
}

PERCH_GAME(.name = "sprites", .state_size = sizeof(int), .start = start, .step = step, .draw = draw,
           .observe = observe, .world = {.spawn_room = LOOKS}, .actions = PERCH_TABLE(actions),
           .assets = PERCH_TABLE(assets));
