// Health: the beetle on the right hurts and the fruit on the left heals. After a hit the rabbit
// blinks, and nothing hurts it until that ends.
#include <perch/perch.h>

enum { LEFT, RIGHT };
static const PerchAction actions[] = {{"left", "left, a, stick_left"},
                                      {"right", "right, d, stick_right"}};

// The first three are the kinds of entity too.
enum { RABBIT, BEETLE, FRUIT, HEART, SKY, HILLS, OUCH, YUM };
static const PerchAsset assets[] = {{"images/player.png", .frames = 8, .rows = 6},
                                    {"images/walker.png", .frames = 6},
                                    {"images/fruit.png", .frames = 4},
                                    {"images/heart.png", .frames = 2},
                                    {"levels/backdrops/meadow_sky.png"},
                                    {"levels/backdrops/meadow_middle.png"},
                                    {"sounds/hurt.wav"},
                                    {"sounds/fruit.wav"}};

enum { HEARTS = 3, GROUND_Y = 160 };

static PerchEntity spawn(PerchWorld *world, int kind, float x, float size) {
    PerchEntity entity = perch_entity_spawn(world, kind, (PerchVec2){x, GROUND_Y});
    perch_collider_set(world, entity, (PerchCollider){{-6, -12, 12, 12}, .layers = 1, .mask = 1});
    perch_sprite_set(world, entity, (PerchSprite){kind, .box = {-size / 2, -size, size, size}});
    return entity;
}

// The state is the rabbit's handle.
static void start(PerchContext *context) {
    PerchEntity *rabbit = perch_state(context);
    PerchWorld *world = perch_world(context);
    *rabbit = spawn(world, RABBIT, 160, 32);
    perch_body_set(world, *rabbit, (PerchBody){0});
    perch_health_attach(world, *rabbit, HEARTS);
    perch_health_set_recovery(world, *rabbit, 1000);
    perch_sprite(world, spawn(world, BEETLE, 240, 24))->style.flip_x = true;
    spawn(world, FRUIT, 50, 16);
    spawn(world, FRUIT, 90, 16);
}

// Damage is refused while the rabbit is invincible, so it is safe to deal it in every tick.
static void touch(PerchContext *context, PerchEntity rabbit, PerchEntity other) {
    PerchWorld *world = perch_world(context);
    int kind = perch_entity_kind(world, other);
    if (kind == BEETLE && perch_health_damage(world, rabbit, 1)) {
        perch_emit_sound(context, OUCH);
    } else if (kind == FRUIT && perch_health(world, rabbit).current < HEARTS) {
        perch_health_heal(world, rabbit, 1);
        perch_entity_remove(world, other);
        perch_emit_sound(context, YUM);
    }
}

static void step(PerchContext *context) {
    PerchEntity rabbit = *(const PerchEntity *)perch_state(context);
    PerchWorld *world = perch_world(context);
    int direction = perch_held(context, RIGHT) - perch_held(context, LEFT);
    PerchSprite *sprite = perch_sprite(world, rabbit);
    sprite->frame = direction ? 8 + perch_tick(context) / 4 % 8 : 0; // The second row is a walk.
    sprite->style.flip_x = direction ? direction < 0 : sprite->style.flip_x;
    sprite->style.transparency = perch_health(world, rabbit).invincible_ticks & 4 ? 0.7f : 0;
    float x = perch_entity_position(world, rabbit).x;
    float speed = 120 * perch_clamp((float)direction, x > 16 ? -1 : 0, x < 304 ? 1 : 0);
    perch_body_set_velocity(world, rabbit, (PerchVec2){speed, 0});
    perch_world_move(world, (PerchPhysics){0});
    for (int i = 0; i < perch_overlap_count(world); i++) {
        touch(context, rabbit, perch_overlap_other(perch_overlap(world, i), rabbit));
    }
    // What an empty meter means is up to the game. Here all begins again.
    if (perch_health(world, rabbit).current == 0) {
        perch_emit(context, (PerchEvent){PERCH_EVENT_LOST});
        perch_world_reset(world);
        start(context);
    }
}

static void draw(PerchContext *context) {
    const PerchEntity *rabbit = perch_state(context);
    PerchCanvas *canvas = perch_canvas(context);
    PerchHealth health = perch_health(perch_world(context), *rabbit);
    perch_draw_image(canvas, perch_image(context, SKY), (PerchVec2){0, -60});
    perch_draw_image(canvas, perch_image(context, HILLS), (PerchVec2){0, -90});
    perch_draw_box(canvas, (PerchBox){0, GROUND_Y, 320, 20}, PERCH_RGB(0x387c74));
    perch_draw_world(context);
    perch_hud_meter(context, HEART, (PerchVec2){6, 6}, health.current, health.maximum);
    perch_draw_text(canvas, "Arrows walk", (PerchVec2){160, GROUND_Y + 4},
                    &(PerchTextStyle){.align = PERCH_ALIGN_CENTER});
}

static void observe(PerchContext *context) {
    const PerchEntity *rabbit = perch_state(context);
    PerchHealth health = perch_health(perch_world(context), *rabbit);
    perch_observe_number(context, "x", perch_entity_position(perch_world(context), *rabbit).x);
    perch_observe_number(context, "health", (float)health.current);
    perch_observe_number(context, "invincible_ticks", (float)health.invincible_ticks);
}

PERCH_GAME(.name = "health", .state_size = sizeof(PerchEntity), .start = start, .step = step,
           .draw = draw, .observe = observe, .world = {.spawn_room = 4},
           .actions = PERCH_TABLE(actions), .assets = PERCH_TABLE(assets));
