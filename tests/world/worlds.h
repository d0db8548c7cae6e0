// Small worlds from rows of letters or from TMX text, and short ways to put bodies into them.
#ifndef TESTS_WORLD_WORLDS_H
#define TESTS_WORLD_WORLDS_H

#include "support/check.h"

#include "world/world.h"

#include <perch/level.h>
#include <perch/physics.h>

#define WITH_WORLD(name) cmocka_unit_test_setup_teardown(name, worlds_enter, worlds_leave)

// The tiles of a map of letters: solid, one-way, ladder, hazard and solid hazard; the slopes 0_1,
// 1_0, 0_2, 2_1, 1_2 and 2_0; one-way slopes 0_1 and 1_0; and a decoration. Cells are 16x16.
#define LEGEND "#-H^X/`abcdrlo"

// Pieces of TMX, which take ' for ". sheet.png is 96x96 pixels.
#define TMX(attributes, inside) \
    "<map tilewidth='16' tileheight='16' " attributes ">" inside "</map>"
#define SHEET(attributes, tiles) \
    "<tileset firstgid='1' " attributes "><image source='sheet.png'/>" tiles "</tileset>"
#define TILES(tiles) SHEET("tilewidth='16' tileheight='16'", tiles)
#define TILE(id, inside) "<tile id='" #id "'>" inside "</tile>"
#define LAYER(attributes, properties, cells) \
    "<layer " attributes ">" properties "<data encoding='csv'>" cells "</data></layer>"
#define OBJECTS(inside) "<objectgroup>" inside "</objectgroup>"
#define HAS(inside) "<properties>" inside "</properties>"
#define ON(name) "<property name='" name "' type='bool' value='true'/>"
#define OFF(name) "<property name='" name "' type='bool' value='false'/>"
#define SAYS(name, value) "<property name='" name "' value='" value "'/>"

enum {
    BELOW = PERCH_CONTACT_BELOW,
    ABOVE = PERCH_CONTACT_ABOVE,
    LEFT = PERCH_CONTACT_LEFT,
    RIGHT = PERCH_CONTACT_RIGHT,
    ON_SLOPE = PERCH_CONTACT_BELOW | PERCH_CONTACT_SLOPE,
    ON_ONE_WAY = PERCH_CONTACT_BELOW | PERCH_CONTACT_ONE_WAY,
    HAZARD = PERCH_CONTACT_HAZARD,
    SQUEEZED = PERCH_CONTACT_SQUEEZED,
};

// The latest world, which lasts until the next is opened or the test ends.
extern PerchWorld *world;
// For the next world, and for `tick`. Each test starts with room for 64 of each and gravity of 980.
extern PerchWorldPlan plan;
extern PerchPhysics physics;

int worlds_enter(void **unused);
int worlds_leave(void **unused);

// The picture in sheet.png, to be freed.
PerchImage *new_sheet(void);
// A plan for a map of letters. Rows end with a line break.
PerchMapPlan plan_of_letters(const char *rows);
// These open a world, whose map they own.
void open_map(PerchMap *map);
void open_letters(const char *rows);
void open_tmx(const char *text);
// What the latest world's map has that collision ignores, a line each.
const char *faults(void);
// The map's first layer.
const PerchLayer *first_layer(void);

// An entity whose position is its box's corner, with `collider` but for the box.
PerchEntity add_collider(PerchBox box, PerchCollider collider);
PerchEntity add_body(PerchBox box, PerchBody body);
// Burrow's player in size, with its feet's left end at (x, y), after a tick at rest.
PerchEntity add_walker(float x, float y);
// A body with a surface, which goes its way through the map.
PerchEntity add_platform(PerchBox box, unsigned surface, PerchVec2 velocity);
// A solid body that falls.
PerchEntity add_crate(PerchBox box);

void tick(int count);
// Sets the speed across, and then runs a tick.
void walk(PerchEntity entity, float speed);
void launch(PerchEntity entity, float x, float y);

float left_of(PerchEntity entity);
float feet_of(PerchEntity entity);
unsigned contacts_of(PerchEntity entity);
// The surfaces that overlap a point.
unsigned surfaces_at(float x, float y);

#define assert_box(box, ...) check_box(box, (PerchBox){__VA_ARGS__}, __FILE__, __LINE__)
void check_box(PerchBox actual, PerchBox expected, const char *file, int line);

#endif
