// Text objects. A map names its fonts by family, and no two machines have the same ones, so the
// letters come from the file in the map's `font` property, else from the pixel font.
#include "gfx/image.h"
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
    if (!named || !named->text[0] || size == reader->font_size) {
        return reader->font;
    }
    PerchPath path = named->type == PERCH_PROPERTY_FILE
                         ? perch_path_format("%s", named->text)
                         : perch_path_beside(named->file, named->text);
    PerchBytes bytes = {0};
    PerchError trouble;
    perch_font_free(reader->font);
    reader->font = NULL;
    reader->font_size = size;
    if (reader->options.disk->kind(path.text) == PERCH_PATH_FILE &&
        !(perch_reader_read(reader, path.text, &bytes, &trouble) &&
          (reader->font = perch_font_decode(bytes.data, bytes.size, size, path.text, &trouble)))) {
        perch_reader_fault(reader, named->line, "the font \"%s\" is of no use: %s", path.text,
                           trouble.cause);
    }
    perch_bytes_free(&bytes);
    return reader->font;
}

void perch_reader_letter(PerchReader *reader, PerchObject *object) {
    PerchLabel *label = perch_reader_take(reader, 1, sizeof *label); // A template's is shared.
    if (!label) {
        return;
    }
    *label = *object->label;
    object->label = label;
    PerchFont *font = font_of_size(reader, label->pixel_size);
    PerchBox box = perch_label_box(label, object->size, font);
    if (!label->text[0]) {
        return;
    }
    if (!perch_image_size_allowed(perch_ceil(box.width), perch_ceil(box.height))) {
        perch_reader_fault(reader, object->line, "the text of object %d is too large to draw",
                           object->id);
        return;
    }
    if (perch_reader_allow_pixels(reader, object->line, perch_ceil(box.width),
                                  perch_ceil(box.height))) {
        PerchImage *image = perch_label_render(label, object->size, font);
        label->image = image;
        label->image_offset = (PerchVec2){box.x, box.y};
        if (!image || !perch_map_adopt_image(reader->map, image)) {
            perch_reader_exhaust(reader);
        }
    }
}
