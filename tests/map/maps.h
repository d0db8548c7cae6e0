// Small maps written in a scratch folder, and pictures of them as letters.
//
// The texts take ' for ", which spares them backslashes. Each folder starts with letters.png: a
// sheet of 3x2 tiles of 2x2 pixels, whose pixels are "ab|cd", "ef|gh" and so on up to "uv|wx".
#ifndef TESTS_MAP_MAPS_H
#define TESTS_MAP_MAPS_H

#include "support/check.h"

#include "base/path.h"
#include "gfx/canvas.h"
#include "support/scratch.h"

#include <perch/tiled.h>

#define WITH_MAPS(name) cmocka_unit_test_setup_teardown(name, maps_enter, maps_leave)

// A map of cells of 2x2 pixels, as XML and as JSON.
#define TMX(attributes, inside) "<map tilewidth='2' tileheight='2' " attributes ">" inside "</map>"
#define TMJ(members) "{'orientation': 'orthogonal', 'tilewidth': 2, 'tileheight': 2, " members "}"
#define SIZE(width, height) "width='" #width "' height='" #height "' "
#define SHEET(attributes, inside)                                                               \
    "<tileset tilewidth='2' tileheight='2' " attributes "><image source='letters.png'/>" inside \
    "</tileset>"
#define LETTERS SHEET("firstgid='1'", "")
#define LAYER(attributes, cells) \
    "<layer " attributes "><data encoding='csv'>" cells "</data></layer>"
#define OBJECTS(attributes, inside) "<objectgroup " attributes ">" inside "</objectgroup>"
#define PROPERTIES(inside) "<properties>" inside "</properties>"

int maps_enter(void **unused);
int maps_leave(void **unused);

// A PNG from rows such as "ab|c.", where each letter is a colour and a dot is transparent.
void write_picture(const char *path, const char *rows);

// Loads a map, which lasts until the next is loaded or the test ends. It must load.
const PerchMap *load_file(const char *path);
// The same for a text in either syntax, which must also bring no warning.
const PerchMap *load(const char *text);
const PerchMap *load_warned(const char *text, const char *warning);
void assert_refused(const char *text, const char *cause);
// Takes the warnings since the last call, a line each.
const char *take_warnings(void);
PerchWarner test_warner(void);

// A canvas that lasts until the next is made or the test ends.
PerchCanvas *fresh_canvas(int width, int height, PerchCamera camera);
// Compares the whole canvas with rows of letters. Any other colour reads as a question mark.
void assert_canvas(const PerchCanvas *canvas, const char *rows);
// Draws the map onto a canvas of the rows' size, whose corner lies at (x, y), and compares it.
void assert_view(const PerchMap *map, int x, int y, const PerchMapLook *look, const char *rows);
void assert_picture(const PerchMap *map, const char *rows);
void assert_box(PerchBox box, float x, float y, float width, float height);
// A colour as 0xRRGGBBAA.
uint32_t color_bits(PerchColor color);

#endif
