#include "ui/look.h"

#include "gfx/canvas.h"
#include "gfx/font.h"
#include "gfx/text_layout.h"
#include "run/run.h"

#include <stdio.h>
#include <string.h>

static const char ELLIPSIS[] = "…";

// Ends the label with an ellipsis at or before byte `length`, between two characters, and returns
// how many bytes stand before it.
static size_t cut(PerchCaption *label, size_t length) {
    if (length > sizeof label->text - sizeof ELLIPSIS) {
        length = sizeof label->text - sizeof ELLIPSIS;
    }
    while (length && (((unsigned char)label->text[length] & 0xc0) == 0x80 ||
                      label->text[length - 1] == ' ')) {
        length--;
    }
    memcpy(label->text + length, ELLIPSIS, sizeof ELLIPSIS);
    return length;
}

PerchCaption perch_caption_of(const char *text) {
    PerchCaption label = {0};
    size_t length = 0;
    for (; text && text[length] && length < sizeof label.text - 1; length++) {
        label.text[length] = (char)(perch_is_blank(text[length]) ? ' ' : text[length]);
    }
    if (text && text[length]) {
        cut(&label, length);
    }
    return label;
}

PerchCaption perch_caption_fit(const char *text, const PerchTextStyle *style, float width) {
    PerchCaption label = perch_caption_of(text);
    size_t length = strlen(label.text);
    while (perch_text_size(label.text, style).x > width) {
        if (!length) {
            return (PerchCaption){0};
        }
        length = cut(&label, length - 1);
    }
    return label;
}

PerchCaption perch_caption_format(const char *format, ...) {
    char text[2 * sizeof(PerchCaption)];
    va_list values;
    va_start(values, format);
    vsnprintf(text, sizeof text, format, values);
    va_end(values);
    return perch_caption_of(text);
}

float perch_caption_width(const char *text) {
    return perch_text_size(text, NULL).x;
}

int perch_look_scale(PerchVec2 view) {
    return perch_floor(perch_clamp(perch_min(view.x / 180, view.y / 160), 1, 4));
}

static PerchColor or_else(PerchColor color, PerchColor fallback) {
    return color.red | color.green | color.blue | color.alpha ? color : fallback;
}

PerchLook perch_look_of(const PerchContext *context, PerchCanvas *canvas) {
    PerchTheme theme = context->game->theme;
    theme = (PerchTheme){
        or_else(theme.panel, PERCH_RGB(0x262b44)), or_else(theme.border, PERCH_RGB(0x0f1020)),
        or_else(theme.text, PERCH_RGB(0xe8ecf8)), or_else(theme.accent, PERCH_RGB(0xf0a83a))};
    PerchLook look = {canvas, theme, (float)perch_look_scale(perch_view_size(context))};
    for (int i = 0; context->frame.art && !look.font && i < context->game->assets.count; i++) {
        look.font = context->frame.art[i].font;
    }
    return look;
}

PerchTextStyle perch_look_style(PerchLook look, const char *text, PerchColor color) {
    if (look.font && perch_font_first_lack(NULL, look.canvas->language, text).length) {
        return (PerchTextStyle){look.font, .color = color};
    }
    return (PerchTextStyle){.scale = (int)look.unit, .color = color};
}

void perch_look_rounded(PerchLook look, PerchBox box, PerchColor color) {
    PerchBox edge = {box.x + look.unit, box.y, box.width - 2 * look.unit, look.unit};
    perch_draw_box(look.canvas, edge, color);
    perch_draw_box(look.canvas, perch_box_inset(box, 0, look.unit), color);
    edge.y += box.height - look.unit;
    perch_draw_box(look.canvas, edge, color);
}

void perch_look_panel(PerchLook look, PerchBox box) {
    PerchTheme theme = look.theme;
    PerchBox shadow = {box.x, box.y + 2 * look.unit, box.width, box.height};
    perch_look_rounded(look, shadow, perch_color_fade(theme.border, 0.35f));
    perch_look_rounded(look, box, theme.border);
    PerchBox face = perch_box_inset(box, look.unit, look.unit);
    perch_look_rounded(look, face, perch_color_lerp(theme.panel, theme.text, 0.25f));
    face.height -= 2 * look.unit;
    perch_look_rounded(look, face, theme.panel);
}

void perch_look_caption(PerchLook look, const char *text, PerchBox box, PerchAlign align,
                        PerchColor color) {
    PerchTextStyle style = perch_look_style(look, text, color);
    PerchCaption label = perch_caption_fit(text, &style, box.width);
    PerchVec2 size = perch_text_size(label.text, &style);
    float indent = (box.width - size.x) * perch_align_share(align);
    PerchVec2 corner = {
        box.x + (float)perch_floor(indent),
        box.y + (float)perch_floor((box.height - (style.font ? size.y : 11 * look.unit)) / 2)};
    perch_draw_text(look.canvas, label.text, corner, &style);
}

void perch_look_notice(PerchLook look, const char *text) {
    PerchBox view = perch_canvas_visible(look.canvas);
    float margin = 4 * look.unit;
    PerchTextStyle style = perch_look_style(look, text, (PerchColor){0});
    style.wrap_width = view.width - 2 * margin;
    float height = perch_text_size(text, &style).y + margin;
    perch_draw_box(look.canvas, (PerchBox){0, view.height - height, view.width, height},
                   perch_color_fade(look.theme.border, 0.85f));
    perch_draw_text(look.canvas, text, (PerchVec2){margin, view.height - height + margin / 2},
                    &style);
}
