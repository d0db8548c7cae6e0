// probe_maps MAP...: prints all that each map's model holds, and a picture of it. Where the maps
// are baked, that must be the same as from their sources.
#include "gfx/image.h"
#include "output/messages.h"
#include "platform/files.h"

#include <perch/tiled.h>

static PerchWriter out;
static const char *map_file;

static void numbers(const char *what, const double *values, size_t count) {
    perch_write(&out, what);
    for (size_t i = 0; i < count; i++) {
        perch_write_format(&out, " %.17g", values[i]);
    }
    perch_write(&out, "\n");
}

#define NUMBERS(what, ...) \
    numbers(what, (double[]){__VA_ARGS__}, sizeof((double[]){__VA_ARGS__}) / sizeof(double))
#define PAIR(pair) (pair).x, (pair).y
#define COLOR(color) (color).red, (color).green, (color).blue, (color).alpha
#define RECT(rect) (rect).x, (rect).y, (rect).width, (rect).height

static void text(const char *value) {
    perch_write_json(&out, value);
}

static void path(const char *value) {
    text(perch_path_is_absolute(value)
             ? perch_path_from(perch_path_folder(map_file).text, value).text
             : value);
}

static void properties(PerchProperties all) {
    for (int i = 0; i < all.count; i++) {
        const PerchProperty *one = &all.items[i];
        text(one->name);
        text(one->type_name);
        (one->type == PERCH_PROPERTY_FILE ? path : text)(one->text);
        path(one->file ? one->file : "");
        NUMBERS("property", one->type, one->number, COLOR(one->color), one->is_default, one->line,
                one->members.count);
        properties(one->members);
    }
}

static void label(const PerchLabel *one) {
    text(one->text);
    text(one->font_family);
    NUMBERS("label", one->pixel_size, COLOR(one->color), one->align, one->vertical_share, one->wrap,
            one->bold, one->italic, one->underline, one->strikeout, PAIR(one->image_offset));
}

static void objects(const PerchMap *map, const PerchObject *all, int count) {
    for (const PerchObject *one = all; count--; one++) {
        const PerchTile *tile = one->tile;
        text(one->name);
        text(one->class_name);
        text(tile ? tile->tileset->name : "");
        NUMBERS("object", one->id, one->shape, PAIR(one->position), PAIR(one->size), one->degrees,
                one->opacity, one->visible, one->cell, one->line,
                tile ? (int)(tile - tile->tileset->tiles) : -1,
                one->layer ? (int)(one->layer - map->layers) : -1,
                perch_map_object_by_id(map, one->id) == one);
        for (int i = 0; i < one->point_count; i++) {
            NUMBERS("point", PAIR(one->points[i]));
        }
        if (one->label) {
            label(one->label);
        }
        properties(one->properties);
    }
}

static void tileset(const PerchMap *map, const PerchTileset *set) {
    text(set->name);
    text(set->class_name);
    path(set->file);
    NUMBERS("tileset", set->first_gid, PAIR(set->offset), PAIR(set->anchor), set->grid_sized,
            set->keeps_aspect);
    properties(set->properties);
    for (int i = 0; i < set->tile_count; i++) {
        const PerchTile *tile = &set->tiles[i];
        text(tile->class_name);
        NUMBERS("tile", tile->id, tile->tileset == set, RECT(tile->source), PAIR(tile->size),
                tile->image_missing, tile->image->cover);
        for (int at = 0; at < tile->frame_count; at++) {
            NUMBERS("shows", (int)(tile->frames[at].tile - set->tiles),
                    tile->frames[at].duration_ms);
        }
        properties(tile->properties);
        objects(map, tile->shapes, tile->shape_count);
    }
}

static void layer(const PerchMap *map, const PerchLayer *one) {
    text(one->name);
    text(one->class_name);
    NUMBERS("layer", one->kind, one->id, one->group ? (int)(one->group - map->layers) : -1,
            one->inner_count, one->line, one->visible, one->opacity, COLOR(one->tint),
            PAIR(one->offset), PAIR(one->parallax), one->blend, RECT(one->area), COLOR(one->color),
            PAIR(one->image_size), one->repeat_x, one->repeat_y);
    properties(one->properties);
    objects(map, one->objects, one->object_count);
}

static void picture(const PerchMap *map) {
    enum { SIDE = 400, SIZE = SIDE * SIDE * 4 };
    PerchCanvas *canvas = perch_canvas_new(SIDE, SIDE);
    perch_canvas_set_camera(canvas, (PerchCamera){{map->bounds.x - 20, map->bounds.y - 20}});
    perch_draw_map(canvas, map, &(PerchMapLook){.time_ms = 450, .outlines = true});
    perch_write_format(&out, "frame %d\n", SIZE);
    perch_write_span(&out, (PerchSpan){(const char *)perch_canvas_image(canvas)->pixels, SIZE});
    perch_canvas_free(canvas);
}

int main(int count, char **arguments) {
    PerchError error;
    static PerchFile file;
    perch_file_create("-", &file, &error);
    perch_writer_start(&out, perch_file_write, &file);
    for (int i = 1; i < count; i++) {
        map_file = arguments[i];
        PerchMap *map = perch_map_load(map_file, (PerchWarner){0}, &error);
        if (!map) {
            perch_report("probe", "error", &error);
            return 1;
        }
        perch_write_format(&out, "map %s/%s\n", perch_path_name(perch_path_folder(map->file).text),
                           perch_path_name(map->file));
        text(map->class_name);
        NUMBERS("header", map->orientation, map->width, map->height, map->tile_width,
                map->tile_height, map->infinite, map->leftward, map->upward, map->stagger_x,
                map->stagger_even, map->hex_side, PAIR(map->skew), PAIR(map->parallax_origin),
                COLOR(map->background), RECT(map->area), RECT(map->bounds));
        properties(map->properties);
        for (int at = 0; at < map->tileset_count; at++) {
            tileset(map, &map->tilesets[at]);
        }
        for (int at = 0; at < map->layer_count; at++) {
            layer(map, &map->layers[at]);
        }
        picture(map);
        perch_map_free(map);
    }
    return !perch_writer_flush(&out);
}
