// Text objects. A map names its fonts by family, and no two machines have the same ones, so the
// letters come from the file in the map's `font` property, else from the pixel font.
#include "codecs/codecs.h"
#include "map/label.h"
#include "tiled/reader.h"

const PerchLabel *perch_reader_label(PerchReader *reader, const PerchNode *text) {
    PerchLabel *label = perch_reader_take(reader, 1, sizeof *label);
    if (!label) {
        return NULL;
    }
    label->text = perch_reader_keep(reader, text->text.start);
    label->font_family = perch_reader_keep(reader, perch_node_value(text, "fontfamily"));
    label->pixel_size = perch_reader_int(reader, text, "pixelsize", 16, -1, 4096);
    label->pixel_size = label->pixel_size > 0 ? label->pixel_size : 16;
    label->color = perch_reader_color(reader, text, "color", PERCH_RGB(0x000000));
    int across = perch_reader_choice(reader, text, "halign", "left, center, right, justify");
    label->align = (PerchAlign)(across % 3);
    label->vertical_share =
        (float)perch_reader_choice(reader, text, "valign", "top, center, bottom") / 2;
    label->wrap = perch_reader_bool(reader, text, "wrap", false);
    label->bold = perch_reader_bool(reader, text, "bold", false);
    label->italic = perch_reader_bool(reader, text, "italic", false);
    label->underline = perch_reader_bool(reader, text, "underline", false);
    label->strikeout = perch_reader_bool(reader, text, "strikeout", false);
    return label;
}

static PerchFont *font_of_size(PerchReader *reader, int size) {
    const PerchProperty *named = perch_property(reader->map->properties, "font");
    size = perch_round(perch_clamp((float)size, 4, 256));
    if (!named || !named->text[0] || reader->font_is_bad || size == reader->font_size) {
        return reader->font;
    }
    PerchPath path = perch_path_of(named->text);
    bool found = named->type == PERCH_PROPERTY_FILE
                     ? reader->options.disk->kind(path.text) == PERCH_PATH_FILE
                     : perch_disk_find_upward(reader->options.disk, named->file, named->text,
                                              &path) != PERCH_FOUND_NOTHING;
    PerchBytes bytes = {0};
    PerchError trouble;
    perch_font_free(reader->font);
    reader->font = NULL;
    reader->font_size = size;
    if (found &&
        !(perch_reader_read(reader, path.text, &bytes, &trouble) &&
          (reader->font = perch_font_decode(bytes.data, bytes.size, size, path.text, &trouble)))) {
        perch_reader_fault(reader, named->line, "the font \"%s\" is of no use: %s", path.text,
                           trouble.cause);
        reader->font_is_bad = true;
    }
    perch_bytes_free(&bytes);
    return reader->font;
}

static PerchBox box_of(PerchReader *reader, const PerchObject *object) {
    return perch_label_box(object->label, object->size,
                           font_of_size(reader, object->label->pixel_size));
}

static bool fits_an_image(PerchBox box) {
    return perch_image_size_allowed(perch_ceil(box.width), perch_ceil(box.height));
}

void perch_reader_allow_lettering(PerchReader *reader, const PerchObject *object) {
    if (reader->failed || !object->label->text[0]) {
        return;
    }
    PerchBox box = box_of(reader, object);
    if (fits_an_image(box)) {
        perch_reader_allow_pixels(reader, object->line, perch_ceil(box.width),
                                  perch_ceil(box.height));
    } else {
        perch_reader_fault(reader, object->line, "the text of object %d is too large to draw",
                           object->id);
    }
}

static void letter(PerchReader *reader, PerchObject *object) {
    PerchBox box = box_of(reader, object);
    // A copy, since the instances of a template share its label.
    PerchLabel *label = fits_an_image(box) ? perch_reader_take(reader, 1, sizeof *label) : NULL;
    if (!label) {
        return;
    }
    PerchImage *image = perch_label_render(object->label, object->size, reader->font);
    *label = *object->label;
    label->image = image;
    label->image_offset = (PerchVec2){box.x, box.y};
    object->label = label;
    perch_map_adopt_image(reader->map, image);
}

void perch_reader_letter(PerchReader *reader) {
    for (int i = 0; i < reader->map->layer_count; i++) {
        const PerchLayer *layer = &reader->map->layers[i];
        for (int at = 0; at < layer->object_count && !reader->failed; at++) {
            if (layer->objects[at].label && layer->objects[at].label->text[0]) {
                letter(reader, (PerchObject *)&layer->objects[at]);
            }
        }
    }
}
