#include "map/label.h"

#include "gfx/canvas.h"
#include "gfx/pixel_font.h"
#include "gfx/text_layout.h"

#include <string.h>

static PerchTextStyle style_of(const PerchLabel *label, PerchVec2 object_size, PerchFont *font) {
    // Rounded down for the most part, so that the text fits where Tiled's own font did.
    int scale = perch_int_max((label->pixel_size + 3) / PERCH_PIXEL_FONT_HEIGHT, 1);
    PerchColor color = label->color;
    color.alpha = 255;
    return (PerchTextStyle){font, font ? 1 : scale, color, .align = label->align,
                            .wrap_width = label->wrap ? object_size.x : 0};
}

// Room on either side for bold, slanted and overhanging letters.
static int margin_of(const PerchTextStyle *style) {
    return perch_text_font_height(style) * perch_text_scale(style) / 4 + 1;
}

PerchBox perch_label_box(const PerchLabel *label, PerchVec2 object_size, PerchFont *font) {
    PerchTextStyle style = style_of(label, object_size, font);
    PerchVec2 size = perch_text_size(label->text, &style);
    float margin = (float)margin_of(&style);
    return (PerchBox){
        (float)perch_floor((object_size.x - size.x) * perch_align_share(label->align)) - margin,
        (float)perch_floor((object_size.y - size.y) * label->vertical_share), size.x + 2 * margin,
        size.y};
}

static void rule_lines(PerchCanvas *canvas, const PerchLabel *label, const PerchTextStyle *style,
                       float x) {
    float height = perch_text_line_height(label->text, style);
    float thickness = perch_max((float)perch_round(height / 14), 1);
    float top = 0;
    for (PerchSpan rest = perch_span_of(label->text); rest.length;) {
        float width = perch_text_line_width(perch_text_take_line(&rest, style), style);
        float left = x - width * perch_align_share(label->align);
        if (label->underline) {
            perch_draw_box(canvas, (PerchBox){left, top + height * 0.85f, width, thickness},
                           style->color);
        }
        if (label->strikeout) {
            perch_draw_box(canvas, (PerchBox){left, top + height * 0.5f, width, thickness},
                           style->color);
        }
        top += height;
    }
}

PerchImage *perch_label_render(const PerchLabel *label, PerchVec2 object_size, PerchFont *font) {
    PerchTextStyle style = style_of(label, object_size, font);
    PerchBox box = perch_label_box(label, object_size, font);
    PerchCanvas *canvas = perch_canvas_new(perch_ceil(box.width), perch_ceil(box.height));
    if (!canvas) {
        return NULL;
    }
    float margin = (float)margin_of(&style);
    float x =
        margin + (float)perch_floor((box.width - 2 * margin) * perch_align_share(label->align));
    int line = (int)perch_text_line_height(label->text, &style);
    for (int pass = 0; pass <= label->bold; pass++) {
        perch_draw_text(canvas, label->text, (PerchVec2){x + (float)pass, 0}, &style);
    }
    rule_lines(canvas, label, &style, x);
    PerchImage *image = canvas->image;
    for (int y = 0; y < image->height; y++) {
        PerchPixel *row = perch_image_at(image, 0, y);
        size_t slant = label->italic ? (size_t)(line - 1 - y % line) / 5 : 0;
        memmove(row + slant, row, ((size_t)image->width - slant) * sizeof *row);
        canvas->kernels->tint(row, row, image->width,
                              perch_pixel_scale(PERCH_PIXEL_WHITE, label->color.alpha));
    }
    perch_image_classify(image);
    canvas->image = NULL;
    perch_canvas_free(canvas);
    return image;
}

const char *perch_label_live_text(const PerchLabel *label, const PerchLanguage *language,
                                  bool has_font) {
    const char *text = perch_say(language, label->text);
    return text != label->text ||
                   (language && !has_font && perch_font_first_lack(NULL, NULL, text).length)
               ? text
               : NULL;
}

void perch_label_draw(PerchCanvas *canvas, const PerchLabel *label, const char *text, PerchBox box,
                      float opacity) {
    PerchTextStyle style = style_of(label, (PerchVec2){box.width, box.height}, NULL);
    style.transparency = 1 - opacity * (float)label->color.alpha / 255;
    float spare = box.height - perch_text_size(text, &style).y;
    perch_draw_text(canvas, text,
                    (PerchVec2){box.x + box.width * perch_align_share(label->align),
                                box.y + (float)perch_floor(spare * label->vertical_share)},
                    &style);
}
