// What the parts of the reader share. The first error sticks, and every getter after it still
// gives a usable value, so the code reads straight down and checks `failed` where it matters.
#pragma once

#include "map/model.h"
#include "tiled/maxima.h"
#include "tiled/node.h"
#include "tiled/tiled.h"

enum { PERCH_MEMO_BUCKETS = 1024 };

// An object property, which can be checked only when all objects are known.
typedef struct PerchReference {
    const PerchProperty *property;
    struct PerchReference *next;
} PerchReference;

// The tiles of one tileset, be it the map's or only a template's.
typedef struct PerchTileRun {
    PerchTile *tiles;
    int count;
    const struct PerchTileRun *next;
} PerchTileRun;

typedef struct PerchReader {
    PerchTiledOptions options;
    PerchError *error;
    bool failed;
    PerchMap *map;
    PerchArena *kept;   // For the result.
    PerchArena scratch; // For the files' trees.

    const char *file;                        // The one being read.
    const char *layer;                       // The name of the one being read, or NULL.
    const char *within[PERCH_MOST_INCLUDES]; // The real paths of the files being read.
    int depth;
    int class_depth; // Above 0 while a class's defaults are being read.

    struct PerchMemo *memos[PERCH_MEMO_BUCKETS];
    int64_t cells, pixels, tiles; // So far.
    bool *lost_tilesets;          // For each of the map's: whether its tiles are unknown.
    PerchReference *references, **next_reference;
    struct PerchPendingImage *pending_images;
    const PerchTileRun *tile_runs;
    bool has_sideways_tiles;
    PerchFont *font; // The last that a text object used.
    int font_size;
    bool font_is_bad;
} PerchReader;

// reader.c: messages, memory and attributes. A NULL node has no line and no attributes.

void perch_reader_start(PerchReader *reader, PerchTiledOptions options, PerchArena *kept,
                        PerchError *error);
void perch_reader_end(PerchReader *reader);
PerchPlace perch_reader_place(const PerchReader *reader, const PerchNode *node);
void perch_reader_fail(PerchReader *reader, int line, const char *format, ...) PERCH_PRINTF(3, 4);
void perch_reader_fault(PerchReader *reader, int line, const char *format, ...) PERCH_PRINTF(3, 4);
// The same for a picture or a file that the map may turn out not to need.
void perch_reader_lack(PerchReader *reader, int line, const char *format, ...) PERCH_PRINTF(3, 4);
// Fails because the result has outgrown its limit, or the machine.
void perch_reader_exhaust(PerchReader *reader);
// Zeroed room in the result, or in the scratch arena. NULL once it has failed.
void *perch_reader_take(PerchReader *reader, size_t count, size_t item_size);
void *perch_reader_borrow(PerchReader *reader, size_t count, size_t item_size);
// A copy of text in the result.
const char *perch_reader_keep(PerchReader *reader, const char *text);
// A slot that starts as NULL and lasts while the reader does, for each kind and key. NULL on
// failure.
void **perch_reader_memo(PerchReader *reader, const char *kind, const char *key);
// The same for something that has been read.
void **perch_reader_memo_of(PerchReader *reader, const char *kind, const void *thing);

int perch_reader_int(PerchReader *reader, const PerchNode *node, const char *name, int fallback,
                     int min, int max);
// The same for one that must be there.
int perch_reader_need(PerchReader *reader, const PerchNode *node, const char *name, int min,
                      int max);
uint32_t perch_reader_gid(PerchReader *reader, const PerchNode *node);
float perch_reader_float(PerchReader *reader, const PerchNode *node, const char *name,
                         float fallback);
PerchVec2 perch_reader_pair(PerchReader *reader, const PerchNode *node, const char *x,
                            const char *y, PerchVec2 fallback);
bool perch_reader_bool(PerchReader *reader, const PerchNode *node, const char *name, bool fallback);
PerchColor perch_reader_color(PerchReader *reader, const PerchNode *node, const char *name,
                              PerchColor fallback);
// The index of a value among `choices`, which have commas between, or -1.
int perch_choice_index(const char *value, const char *choices);
// The same for an attribute, which must be one of them; 0 if it is absent.
int perch_reader_choice(PerchReader *reader, const PerchNode *node, const char *name,
                        const char *choices);
// Reads #RRGGBB or #AARRGGBB, with or without the #.
bool perch_color_read(const char *text, PerchColor *color);

// documents.c: files, and files within files.

// Finds what a file names, with a warning if it is not quite there. `*path` is set either way.
bool perch_reader_find(PerchReader *reader, int line, const char *reference, PerchPath *path);
// Notes that the map is made from a file, or would be if that were there.
void perch_reader_note_source(PerchReader *reader, const char *path);
// Reads a file's bytes, and notes that the map is made from it.
bool perch_reader_read(PerchReader *reader, const char *path, PerchBytes *bytes, PerchError *error);
// Reads a file and makes it the present one. `kind` is what its root must be, or NULL for anything.
// NULL on failure; else call perch_reader_leave with the file that was present before.
const PerchNode *perch_reader_enter(PerchReader *reader, int line, const char *path,
                                    const char *kind);
// Finds and enters the tileset or template that an attribute names. NULL can also mean that it is
// missing, and that this has been reported as a fault.
const PerchNode *perch_reader_include(PerchReader *reader, const PerchAttribute *reference,
                                      const char *kind);
void perch_reader_leave(PerchReader *reader, const char *outer_file);
// The names in a folder, sorted. A folder that cannot be read has none.
const char **perch_reader_list(PerchReader *reader, const char *folder, size_t *count);

// images.c

// Whether an <image>, which may be NULL, stands for a picture at all.
bool perch_node_names_image(const PerchNode *node);
// Its picture, or NULL if that is missing or of no use. So far it has only its size.
const PerchImage *perch_reader_image(PerchReader *reader, const PerchNode *node);
// Whether it is a photo that has been turned upright, while its <image> has the size that is
// stored: the editor then showed it on its side. That gets a warning.
bool perch_reader_was_sideways(PerchReader *reader, const PerchNode *node, const PerchImage *image);
// Gives all of those their pixels.
void perch_reader_decode_images(PerchReader *reader);
// Counts pixels against the limit, before they are made.
bool perch_reader_allow_pixels(PerchReader *reader, int line, int64_t width, int64_t height);

// data.c and chunks.c

// Decodes base64 text into `out`, which the caller frees. Other text only fills in `trouble`.
bool perch_reader_base64(PerchReader *reader, PerchSpan text, int line, PerchBytes *out,
                         PerchError *trouble);
// Decodes exactly `count` cells from the text of `node`, which is `data` or one of its chunks.
void perch_reader_decode(PerchReader *reader, const PerchNode *data, const PerchNode *node,
                         uint32_t *cells, size_t count);
// Counts a tile layer's cells against the limits. All layers are counted before any is read.
void perch_reader_allow_cells(PerchReader *reader, const PerchNode *layer);
void perch_reader_cells(PerchReader *reader, const PerchNode *layer, PerchCells *cells);

// properties.c and project.c

// The properties that `holder` lists. `hints` give the types that JSON leaves out in a class.
PerchProperties perch_reader_members(PerchReader *reader, const PerchNode *holder,
                                     PerchProperties hints);
// Those of `over`, and those of `under` that it lacks. Without `defaults`, `over`'s are left out.
PerchProperties perch_reader_merge(PerchReader *reader, PerchProperties under, PerchProperties over,
                                   bool defaults);
// A node's own properties over the defaults of its class. `use` is what it is, as projects say it.
PerchProperties perch_reader_properties(PerchReader *reader, const PerchNode *node,
                                        const char *class_name, const char *use);
// Notes the classes and enums of the nearest project at or above the present file.
void perch_reader_project(PerchReader *reader);
PerchProperties perch_reader_defaults(PerchReader *reader, const char *class_name, const char *use);
// Gives a value of one of the project's enums both its text and its number.
void perch_reader_complete_enum(PerchReader *reader, PerchProperty *property);

// tilesets.c, layers.c, objects.c, labels.c and audit.c

void perch_reader_tilesets(PerchReader *reader, const PerchNode *map);
// The tileset that a template names: the map's own copy, if it has one. NULL if it cannot be had.
const PerchTileset *perch_reader_template_tileset(PerchReader *reader, const PerchNode *node);
void perch_reader_layers(PerchReader *reader, const PerchNode *map);
// The objects of an object group. `layer` is NULL for a tile's collision shapes.
const PerchObject *perch_reader_objects(PerchReader *reader, const PerchNode *group,
                                        const PerchLayer *layer, int *count);
// An object's or tile's class, which Tiled has spelt in two ways.
const char *perch_reader_class(PerchReader *reader, const PerchNode *node);
const PerchLabel *perch_reader_label(PerchReader *reader, const PerchNode *text);
// Counts the pixels of a text object's lettering against the limit.
void perch_reader_allow_lettering(PerchReader *reader, const PerchObject *object);
// Gives the map's text objects their lettering.
void perch_reader_letter(PerchReader *reader);
// Reports gids with no tile and references to no object.
void perch_reader_audit(PerchReader *reader);
