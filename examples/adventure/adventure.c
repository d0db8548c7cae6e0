// A small adventure in four rooms from Tiled. Talk to the keeper, cut a way through the woods,
// fetch the key from the dark cave, and take the pearl from behind the door.
#include <perch/perch.h>
#include <stdio.h>
#include <string.h>

enum { UP, DOWN, LEFT, RIGHT, USE, EAT };
static const PerchAction ACTIONS[] = {
    {"up", "up, w, pad_up, stick_up"},
    {"down", "down, s, pad_down, stick_down"},
    {"left", "left, a, pad_left, stick_left"},
    {"right", "right, d, pad_right, stick_right"},
    {"use", "space, enter, pad_south", .label = "cut or talk"},
    {"eat", "e, pad_west", .pause_label = "Eat the bread", .on_screen = PERCH_ON_SCREEN_NONE},
};

// clang-format off
enum { HERO_ART, SLIME_ART, KEEPER_ART, ITEMS, HEART, PANEL, GLOW, ICON,
       STEP, CUT, PICKUP, CREAK, OUCH, BLIP, SQUELCH, FANFARE, SPLASH, DRIPS, TUNE };
static const PerchAsset ASSETS[] = {
    {"hero.png", .aseprite = "hero.json"}, {"slime.png", .aseprite = "slime.json"},
    {"keeper.png", .aseprite = "keeper.json"}, {"items.png", .frames = 7}, {"heart.png", .frames = 2},
    {"panel.png"}, {"glow.png"}, {"icon.png", .role = PERCH_ROLE_ICON},
    {"step.wav", .voices = 2}, {"cut.wav"}, {"pickup.wav"}, {"door.wav"}, {"hurt.wav"},
    {"talk.wav", .role = PERCH_ROLE_MENU_SOUND}, {"slime.wav"}, {"win.wav"}, {"fountain.wav"},
    {"drip.wav"}, {"tune.ogg", .role = PERCH_ROLE_MUSIC},
};

enum { HERO = 1, ARRIVAL, EXIT, KEEPER, SLIME, FOUNTAIN, DRIP, DOOR, KEY_HERE, PEARL, KINDS };
static const char *const CLASSES[KINDS] = {
    "", "start", "arrival", "exit", "keeper", "slime", "fountain", "drip", "door", "key", "pearl",
};
// clang-format on

enum { TORCH, KEY, BREAD, THINGS, SWISH = 6 }; // As the frames of ITEMS.
enum { FULL_HEALTH = 3, RECORDS = 5, SWING_TICKS = 12, WALK_SPEED = 75 };
enum { LIGHT };
static const PerchLayerPlan LAYERS[] = {[LIGHT] = {0}};

typedef struct Record {
    char name[24];
    int ticks;
} Record;

typedef struct State {
    bool has[THINGS];
    int health, ticks;
    char came_from[16];
    PerchLevelChange changes[16]; // The bushes, the key, the door, and the keeper's gift.
    Record best[RECORDS];

    PerchEntity hero, talker; // The second is 0 unless a talk is on.
    PerchVec2 facing;
    int age, swing, cuts, choice;
    bool has_won, has_signed;
} State;

static const PerchField CARRY[] = {
    {PERCH_FIELD(State, has)},
    {PERCH_FIELD(State, health), .value = FULL_HEALTH},
    {PERCH_FIELD(State, ticks)},
    {PERCH_FIELD(State, came_from)},
    {PERCH_FIELD(State, changes), .holds_level_changes = true},
    {PERCH_FIELD_EACH(State, best, name), .lasting = true},
    {PERCH_FIELD_EACH(State, best, ticks), .lasting = true, .rank = PERCH_RANK_LOWEST},
};

static int kind_of(const PerchObject *object) {
    int kind = KINDS - 1;
    while (kind && !perch_same_word(object->class_name, CLASSES[kind])) {
        kind--;
    }
    return kind == HERO ? ARRIVAL : kind; // One with no name.
}

static void prepare_level(PerchContext *context) {
    PerchWorld *world = perch_world(context);
    bool has_pearl = false;
    PERCH_EACH_ENTITY(entity, world) {
        has_pearl |= perch_entity_kind(world, entity) == PEARL;
        if (perch_entity_kind(world, entity) == EXIT) {
            perch_level_exit(context, perch_entity_object(world, entity), "map");
        }
    }
    perch_level_set_win(context, has_pearl);
}

static void give_life(PerchWorld *world, PerchEntity entity, int art, const char *clip) {
    unsigned surface = art == KEEPER_ART ? PERCH_SOLID : 0;
    perch_collider_set(world, entity,
                       (PerchCollider){{-5, -8, 10, 8}, 1, art == HERO_ART, surface});
    perch_sprite_set(world, entity, (PerchSprite){art, .box = {-8, -16, 16, 16}, .map_layer = 3});
    perch_clip_play(world, entity, clip);
    if (!surface) {
        perch_body_set(world, entity, (PerchBody){.corner_slide = 6});
    }
}

static void start(PerchContext *context) {
    PerchWorld *world = perch_world(context);
    State *state = perch_state(context);
    PerchEntity arrival = perch_entity_named(world, state->came_from);
    PERCH_EACH_ENTITY(entity, world) {
        int kind = perch_entity_kind(world, entity);
        PerchCollider collider = perch_collider(world, entity);
        collider.layers = 1;
        collider.surface = kind == DOOR || kind == FOUNTAIN ? PERCH_SOLID : 0;
        perch_collider_set(world, entity, collider);
        arrival = !arrival && kind == ARRIVAL ? entity : arrival;
        if (kind == KEEPER || kind == SLIME) {
            give_life(world, entity, kind == SLIME ? SLIME_ART : KEEPER_ART,
                      kind == SLIME ? "hop" : "idle");
        }
    }
    state->hero = perch_entity_spawn(world, HERO, perch_entity_position(world, arrival));
    state->facing = (PerchVec2){0, 1};
    give_life(world, state->hero, HERO_ART, "idle_down");
    perch_health_attach(world, state->hero, FULL_HEALTH);
    perch_health_set(world, state->hero, state->health);
    perch_emit_save(context);
}

static void take(PerchContext *context, State *state, int thing) {
    state->has[thing] = true;
    perch_emit_sound(context, PICKUP);
    perch_emit_save(context);
}

// The keeper has one gift, and remembers having given it.
static void talk(PerchContext *context, PerchWorld *world, State *state) {
    if (perch_pressed(context, UP) || perch_pressed(context, DOWN)) {
        state->choice = !state->choice;
        perch_emit_sound_with(context, BLIP, (PerchSoundStyle){.pitch = state->choice ? 0.8f : 1});
    } else if (perch_pressed(context, USE)) {
        if (!perch_entity_recall(world, state->talker)) {
            perch_entity_remember(world, state->talker, 1);
            take(context, state, state->choice ? BREAD : TORCH);
        }
        state->talker = 0;
    }
}

static PerchVec2 ahead_of(const PerchWorld *world, const State *state) {
    return perch_vec2_add(perch_box_center(perch_entity_box(world, state->hero)),
                          perch_vec2_scale(state->facing, 11));
}

static void use(PerchContext *context, PerchWorld *world, State *state) {
    PerchBox reach = perch_box_around(ahead_of(world, state), 14, 14);
    for (PerchEntity other = 0; (other = perch_entity_in_area(world, reach, 1, other));) {
        int kind = perch_entity_kind(world, other);
        if (kind == KEEPER || (kind == DOOR && !state->has[KEY])) {
            state->talker = other;
            perch_emit_sound(context, BLIP);
            return;
        }
        if (kind == DOOR) {
            state->has[KEY] = false;
            perch_entity_remove_for_good(world, other);
            perch_emit_sound(context, CREAK);
            perch_emit_save(context);
            return;
        }
        if (kind == SLIME) { // It is back at the next visit.
            perch_entity_remove(world, other);
            perch_emit_sound(context, SQUELCH);
        }
    }
    PerchHit hit;
    if (perch_world_find(world, reach, PERCH_SOLID, &hit) && hit.layer) {
        uint32_t cell = perch_world_cell(world, hit.layer, hit.column, hit.row);
        if (perch_same_word(perch_map_tile(perch_world_map(world), cell)->class_name, "bush")) {
            state->cuts += perch_world_set_cell_for_good(world, hit.layer, hit.column, hit.row, 0);
        }
    }
    state->swing = SWING_TICKS;
    perch_emit_sound_with(context, CUT, (PerchSoundStyle){.pan = state->facing.x / 2});
}

static void walk(PerchContext *context, PerchWorld *world, State *state) {
    PerchVec2 way = {(float)(perch_held(context, RIGHT) - perch_held(context, LEFT)),
                     (float)(perch_held(context, DOWN) - perch_held(context, UP))};
    bool walks = way.x != 0 || way.y != 0;
    state->facing = way.x != 0 ? (PerchVec2){way.x, 0} : walks ? way : state->facing;
    perch_body_set_velocity(world, state->hero, perch_vec2_resize(way, WALK_SPEED));
    static const char *const CLIPS[2][3] = {{"idle_up", "idle_side", "idle_down"},
                                            {"walk_up", "walk_side", "walk_down"}};
    perch_clip_play(world, state->hero, CLIPS[walks][(int)state->facing.y + 1]);
    perch_sprite(world, state->hero)->style.flip_x = state->facing.x < 0;
    if (walks && state->age % 15 == 0) {
        float foot = state->age % 30 ? -1 : 1;
        perch_emit_sound_with(context, STEP, (PerchSoundStyle){0.5f, 1 + foot / 10, foot / 4});
    }
}

// A slime wakes when it sees the hero, and then follows round any wall.
static void chase(PerchContext *context, PerchWorld *world, State *state, PerchEntity slime) {
    bool *is_awake = perch_entity_data(world, slime);
    if (!*is_awake && perch_entity_sees(world, slime, state->hero)) {
        *is_awake = true;
        perch_emit_sound_with(context, SQUELCH,
                              (PerchSoundStyle){.pitch = 1.5f,
                                                .place = perch_entity_position(world, slime),
                                                .reach = 300});
    }
    perch_body_seek(world, slime, perch_entity_position(world, state->hero), *is_awake ? 36 : 0);
}

static void touch(PerchContext *context, PerchWorld *world, State *state, PerchEntity other) {
    int kind = perch_entity_kind(world, other);
    if (kind == EXIT) {
        snprintf(state->came_from, sizeof state->came_from, "%s", perch_level_name(context));
        perch_emit_level(
            context, perch_property_text(perch_entity_object(world, other)->properties, "map", ""));
    } else if (kind == KEY_HERE) {
        perch_entity_remove_for_good(world, other);
        take(context, state, KEY);
    } else if (kind == PEARL) {
        perch_entity_remove(world, other);
        state->has_won = true;
        perch_emit_sound(context, FANFARE);
        perch_emit(context, (PerchEvent){PERCH_EVENT_WON});
        perch_emit_save(context);
    } else if (kind == SLIME && perch_health_damage(world, state->hero, 1)) {
        perch_emit(context, (PerchEvent){PERCH_EVENT_HURT, "slime", .amount = 1});
        perch_emit_sound(context, OUCH);
        perch_emit_rumble(context, 0, 0.6f, 150);
    }
}

// The name comes from the scene, as typed text. Winning again then opens that with the table.
static void sign(PerchContext *context, State *state) {
    Record record = {.ticks = state->ticks};
    if (state->has_signed || !perch_type_into(context, record.name, sizeof record.name)) {
        return;
    }
    for (int i = 0; i < RECORDS && record.ticks; i++) {
        if (!state->best[i].ticks || record.ticks < state->best[i].ticks) {
            Record slower = state->best[i];
            state->best[i] = record;
            record = slower;
        }
    }
    state->has_signed = true;
    perch_emit(context, (PerchEvent){PERCH_EVENT_WON});
    perch_emit_save(context);
}

static void step(PerchContext *context) {
    PerchWorld *world = perch_world(context);
    State *state = perch_state(context);
    state->age++;
    if (state->has_won || state->talker) {
        state->has_won ? sign(context, state) : talk(context, world, state);
        return;
    }
    state->ticks++;
    state->swing -= state->swing > 0;
    walk(context, world, state);
    if (perch_pressed(context, USE)) {
        use(context, world, state);
    }
    if (perch_pressed(context, EAT) && state->has[BREAD] && state->health < FULL_HEALTH) {
        state->has[BREAD] = !perch_health_heal(world, state->hero, FULL_HEALTH);
    }
    PERCH_EACH_ENTITY(entity, world) {
        if (perch_entity_kind(world, entity) == SLIME) {
            chase(context, world, state, entity);
        }
    }
    perch_world_move(world, (PerchPhysics){0});
    for (int i = 0; i < perch_overlap_count(world); i++) {
        touch(context, world, state, perch_overlap_other(perch_overlap(world, i), state->hero));
    }
    state->health = perch_health(world, state->hero).current;
    if (!state->health) { // Back to the village, with all that has been gained.
        state->health = FULL_HEALTH;
        memset(state->came_from, 0, sizeof state->came_from);
        perch_emit(context, (PerchEvent){PERCH_EVENT_LOST});
        perch_emit_level(context, "levels/village.tmx");
    }
}

static bool is_dark(PerchContext *context) {
    return perch_property_bool(perch_world_map(perch_world(context))->properties, "dark", false);
}

static int music(PerchContext *context) {
    return is_dark(context) ? PERCH_NO_MUSIC : TUNE;
}

static void loops(PerchContext *context) {
    const PerchWorld *world = perch_world(context);
    PERCH_EACH_ENTITY(entity, world) {
        int kind = perch_entity_kind(world, entity);
        if (kind == FOUNTAIN || kind == DRIP) {
            perch_loop_sound(
                context, kind == DRIP ? DRIPS : SPLASH, entity,
                (PerchSoundStyle){.place = perch_entity_position(world, entity), .reach = 170});
        }
    }
}

static void draw_entity(PerchContext *context, PerchEntity entity) {
    const PerchWorld *world = perch_world(context);
    const State *state = perch_state(context);
    PerchSprite sprite = *perch_sprite(world, entity);
    if (perch_health(world, entity).invincible_ticks & 8) {
        sprite.style.flash =
            perch_color_fade(PERCH_RGB(0xffffff), perch_is_calm(context) ? 0.3f : 1);
    }
    perch_draw_entity(context, entity, &sprite);
    if (entity == state->hero && state->swing) {
        const PerchImage *items = perch_image(context, ITEMS);
        PerchStyle style = {
            .degrees = perch_atan2(state->facing.y, state->facing.x) * 180 / PERCH_PI,
            .transparency = perch_ease_in(PERCH_EASE_QUAD, 1 - (float)state->swing / SWING_TICKS)};
        perch_draw_sprite(perch_canvas(context), items, perch_image_frame(items, SWISH),
                          perch_box_around(ahead_of(world, state), 16, 16), &style);
    }
}

// Lights are added up on a dark layer, which then multiplies the room. Each room also fades in so.
static void draw_light(PerchContext *context, const State *state) {
    const PerchWorld *world = perch_world(context);
    const PerchImage *glow = perch_image(context, GLOW);
    PerchColor ambient = is_dark(context) ? PERCH_RGB(0x14122a) : PERCH_RGB(0xffffff);
    float dawn =
        perch_is_backdrop(context) ? 1 : perch_ease_out(PERCH_EASE_CUBIC, (float)state->age / 30);
    PerchCanvas *light =
        perch_layer_begin(context, LIGHT, perch_color_lerp(PERCH_RGB(0), ambient, dawn));
    PERCH_EACH_ENTITY(entity, world) {
        float size = entity != state->hero ? 40
                     : state->has[TORCH]   ? 150 + 4 * perch_sin((float)state->age / 5)
                                           : 48;
        PerchVec2 at = perch_entity_shown_at(world, entity, perch_blend(context));
        if (entity == state->hero || perch_entity_kind(world, entity) == KEY_HERE) {
            perch_draw_sprite(light, glow, perch_image_rect(glow),
                              perch_box_around((PerchVec2){at.x, at.y - 8}, size, size),
                              &(PerchStyle){.blend = PERCH_BLEND_ADD});
        }
    }
    perch_layer_end(context);
    perch_layer_show(context, LIGHT, (PerchVec2){0}, &(PerchStyle){.blend = PERCH_BLEND_MULTIPLY});
}

static void draw_talk(PerchContext *context, const State *state) {
    const PerchWorld *world = perch_world(context);
    const PerchImage *panel = perch_image(context, PANEL);
    bool is_door = perch_entity_kind(world, state->talker) == DOOR;
    bool offers = !is_door && !perch_entity_recall(world, state->talker);
    const char *words =
        offers    ? "The key lies in the dark cave. Will you have\n   my torch, or\n   my bread?"
        : is_door ? "It is locked."
                  : "Go east, and cut through the bushes.";
    PerchCanvas *canvas = perch_canvas(context);
    perch_draw_nine_slice(canvas, panel, perch_image_rect(panel), 8, (PerchBox){20, 120, 280, 54},
                          NULL);
    perch_draw_text(canvas, words, (PerchVec2){32, 129}, NULL);
    perch_draw_text(canvas, offers ? "▶" : "", (PerchVec2){34, state->choice ? 153 : 141}, NULL);
}

static void write_time(char *text, size_t size, const char *name, int ticks) {
    snprintf(text, size, "%s  %d:%02d.%d", name, ticks / 3600, ticks / 60 % 60, ticks / 6 % 10);
}

static void draw(PerchContext *context) {
    const State *state = perch_state(context);
    PerchCanvas *canvas = perch_canvas(context);
    const PerchImage *items = perch_image(context, ITEMS);
    perch_canvas_set_camera(canvas, (PerchCamera){{0, -4}});
    perch_draw_world_with(context, draw_entity);
    draw_light(context, state);
    perch_canvas_set_camera(canvas, (PerchCamera){0});
    if (perch_is_backdrop(context)) {
        return;
    }
    perch_hud_meter(context, HEART, (PerchVec2){4, 4}, state->health, FULL_HEALTH);
    for (int thing = 0, x = 36; thing < THINGS; x += state->has[thing++] ? 16 : 0) {
        if (state->has[thing]) {
            perch_draw_part(canvas, items, perch_image_frame(items, thing),
                            (PerchVec2){(float)x, 0});
        }
    }
    char time[48];
    write_time(time, sizeof time, "", state->ticks);
    perch_draw_text(canvas, time, (PerchVec2){316, 2},
                    &(PerchTextStyle){.outline = PERCH_RGB(0x221a33), .align = PERCH_ALIGN_RIGHT});
    if (state->talker) {
        draw_talk(context, state);
    }
}

static void draw_title(PerchContext *context) {
    PerchTextStyle style = {
        .scale = 3, .outline = PERCH_RGB(0x221a33), .align = PERCH_ALIGN_CENTER};
    perch_draw_text(perch_canvas(context), "The Moon Pearl", (PerchVec2){160, 24}, &style);
}

static void list_records(PerchMenu *menu) {
    const State *state = perch_state(perch_menu_context(menu));
    for (int i = 0; i < RECORDS && state->best[i].ticks; i++) {
        char line[48];
        write_time(line, sizeof line, state->best[i].name, state->best[i].ticks);
        perch_menu_text(menu, line);
    }
    if (perch_menu_button(menu, state->has_won ? "Title screen" : "Back")) {
        state->has_won ? perch_menu_title(menu) : perch_menu_pop(menu);
    }
}

static void list_won(PerchMenu *menu) {
    const State *state = perch_state(perch_menu_context(menu));
    char *name = perch_menu_string(menu, 0);
    if (state->has_signed) {
        list_records(menu);
    } else if (perch_menu_input(menu, "Your name", name, sizeof state->best[0].name) ||
               perch_menu_button(menu, "Done")) {
        perch_menu_type(menu, name);
    }
}

static const PerchScene WON = {"The pearl is yours!", list_won};
static const PerchScene SCENES[] = {{"Best times", list_records}};

static PerchEntity hero(PerchContext *context) {
    return ((const State *)perch_state(context))->hero;
}

static void observe(PerchContext *context) {
    const State *state = perch_state(context);
    PerchVec2 at = perch_entity_position(perch_world(context), state->hero);
    perch_observe_word(context, "state",
                       state->has_won  ? "won"
                       : state->talker ? "talking"
                                       : "playing");
    perch_observe_word(context, "level", perch_level_name(context));
    perch_observe_number(context, "x", at.x);
    perch_observe_number(context, "y", at.y);
    perch_observe_number(context, "health", (float)state->health);
    perch_observe_number(context, "torch", state->has[TORCH]);
    perch_observe_number(context, "key", state->has[KEY]);
    perch_observe_word(context, "fastest", state->best[0].name);
}

// For `solve`: a few steps in each direction, with or without a cut.
static void moves(PerchContext *context) {
    for (int way = UP; way <= RIGHT; way++) {
        perch_bot_offer(context, (PerchMove){PERCH_BIT(way), 0, 8});
        perch_bot_offer(context, (PerchMove){PERCH_BIT(way), PERCH_BIT(USE), 8});
    }
}

static void key(PerchContext *context) {
    const State *state = perch_state(context);
    PerchVec2 at = perch_entity_position(perch_world(context), state->hero);
    perch_bot_key(context, "x", at.x, 8);
    perch_bot_key(context, "y", at.y, 8);
    perch_bot_key(context, "the key", state->has[KEY], 0);
    perch_bot_key(context, "the talk", state->talker ? 1.0f : 0, 0);
    perch_bot_key_merit(context, "the bushes", (float)state->cuts, 1);
    perch_bot_key_merit(context, "health", (float)state->health, 1);
}

PERCH_GAME(.name = "adventure", .title = "The Moon Pearl", .state_size = sizeof(State),
           .start = start, .step = step, .draw = draw, .draw_title = draw_title, .observe = observe,
           .music = music, .loops = loops, .maps = &perch_tiled_maps,
           .first_level = "levels/village.tmx",
           .world = {kind_of, sizeof(bool), .spawn_room = 1, .cell_room = 8, .has_paths = true},
           .prepare_level = prepare_level, .hero = hero, .actions = PERCH_TABLE(ACTIONS),
           .layers = PERCH_TABLE(LAYERS), .assets = PERCH_TABLE(ASSETS),
           .carry = PERCH_TABLE(CARRY), .bots = {moves, key}, .scenes = PERCH_TABLE(SCENES),
           .won = &WON);
