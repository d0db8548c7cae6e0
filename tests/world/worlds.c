#include "worlds.h"

#include "base/path.h"
#include "codecs/codecs.h"
#include "platform/files.h"
#include "support/scratch.h"

#include <perch/tiled.h>

#include <stdlib.h>

PerchWorld *world;
PerchWorldPlan plan;
PerchPhysics physics;

static PerchMap *last_map;
static PerchWorld *last_world; // A game's `world` is not ours to free.

PerchImage *new_sheet(void) {
    PerchImage *image = perch_image_new(96, 96);
    for (int i = 0; i < 96 * 96; i++) { // Red tells the column of 16 pixels, and green the row.
        image->pixels[i] =
            perch_pixel_of((PerchColor){(uint8_t)(i % 96 / 16), (uint8_t)(i / 96 / 16), 200, 255});
    }
    perch_image_classify(image);
    return image;
}

static void write_sheet(void) {
    PerchImage *image = new_sheet();
    PerchBytes file = {0};
    PerchError error;
    perch_image_encode_png(image, &file);
    assert_true(perch_file_replace("sheet.png", file.data, file.size, &error));
    perch_bytes_free(&file);
    perch_image_free(image);
}

int worlds_enter(void **unused) {
    int failure = scratch_enter(unused);
    plan = (PerchWorldPlan){.spawn_room = 64, .cell_room = 64};
    physics = (PerchPhysics){{0, 980}};
    write_sheet();
    return failure;
}

static void close_world(void) {
    perch_world_free(last_world);
    perch_map_free(last_map);
    world = last_world = NULL;
    last_map = NULL;
}

int worlds_leave(void **unused) {
    close_world();
    return scratch_leave(unused);
}

PerchMapPlan plan_of_letters(const char *rows) {
    static const char *const PROPERTIES[] = {"solid",
                                             "one_way",
                                             "ladder",
                                             "hazard",
                                             "solid, hazard",
                                             "slope=0_1",
                                             "slope=1_0",
                                             "slope=0_2",
                                             "slope=2_1",
                                             "slope=1_2",
                                             "slope=2_0",
                                             "one_way, slope=0_1",
                                             "one_way, slope=1_0",
                                             NULL};
    return (PerchMapPlan){
        .text = rows, .legend = LEGEND, .tiles = PROPERTIES, .tile_count = COUNT(PROPERTIES)};
}

void open_map(PerchMap *map) {
    PerchError error;
    close_world();
    assert_non_null(map);
    last_map = map;
    world = last_world = perch_world_new(map, plan, 60, &error);
    assert_non_null(world);
}

void open_letters(const char *rows) {
    open_map(perch_map_make(plan_of_letters(rows)));
}

void open_tmx(const char *text) {
    PerchError error;
    write_text("map.tmx", text);
    PerchMap *map = perch_map_load("map.tmx", (PerchWarner){0}, &error);
    if (!map) {
        fail_msg("line %d: %s", error.line, error.cause);
    }
    open_map(map);
}

static void note(void *user, const PerchError *fault) {
    PerchPath *lines = user;
    *lines = perch_path_format("%s%s\n", lines->text, fault->cause);
}

const char *faults(void) {
    static PerchPath lines;
    PerchWorldDef def;
    PerchError error;
    lines.text[0] = '\0';
    assert_true(perch_world_def_open(&def, last_map, plan, (PerchWarner){note, &lines}, &error));
    perch_world_def_close(&def);
    return lines.text;
}

const PerchLayer *first_layer(void) {
    return perch_world_map(world)->layers;
}

PerchEntity add_collider(PerchBox box, PerchCollider collider) {
    PerchEntity entity = perch_entity_spawn(world, 1, (PerchVec2){box.x, box.y});
    assert_true(entity);
    collider.box = (PerchBox){0, 0, box.width, box.height};
    perch_collider_set(world, entity, collider);
    return entity;
}

PerchEntity add_body(PerchBox box, PerchBody body) {
    PerchEntity entity = add_collider(box, (PerchCollider){0});
    perch_body_set(world, entity, body);
    return entity;
}

PerchEntity add_walker(float x, float y) {
    PerchEntity entity = add_body((PerchBox){x, y - 20, 12, 20}, (PerchBody){0});
    tick(1);
    return entity;
}

PerchEntity add_platform(PerchBox box, unsigned surface, PerchVec2 velocity) {
    PerchEntity entity = add_collider(box, (PerchCollider){.surface = surface});
    perch_body_set(world, entity, (PerchBody){.weightless = true, .ghost = true});
    perch_body_set_velocity(world, entity, velocity);
    return entity;
}

PerchEntity add_crate(PerchBox box) {
    PerchEntity entity = add_collider(box, (PerchCollider){.surface = PERCH_SOLID});
    perch_body_set(world, entity, (PerchBody){0});
    return entity;
}

void tick(int count) {
    while (count--) {
        perch_world_begin_tick(world);
        perch_world_move(world, physics);
    }
}

void walk(PerchEntity entity, float speed) {
    launch(entity, speed, perch_body_velocity(world, entity).y);
    tick(1);
}

void launch(PerchEntity entity, float x, float y) {
    perch_body_set_velocity(world, entity, (PerchVec2){x, y});
}

float left_of(PerchEntity entity) {
    return perch_entity_box(world, entity).x;
}

float feet_of(PerchEntity entity) {
    PerchBox box = perch_entity_box(world, entity);
    return box.y + box.height;
}

unsigned contacts_of(PerchEntity entity) {
    return perch_body_contacts(world, entity);
}

unsigned surfaces_at(float x, float y) {
    unsigned found = 0;
    for (unsigned surface = 1; surface <= PERCH_HAZARD; surface *= 2) {
        found |= perch_world_find(world, (PerchBox){x, y}, surface, NULL) ? surface : 0;
    }
    return found;
}

void check_box(PerchBox actual, PerchBox expected, const char *file, int line) {
    check_near(actual.x, expected.x, 1e-3, file, line);
    check_near(actual.y, expected.y, 1e-3, file, line);
    check_near(actual.width, expected.width, 1e-3, file, line);
    check_near(actual.height, expected.height, 1e-3, file, line);
}
