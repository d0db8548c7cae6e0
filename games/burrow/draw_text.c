// Text on the screen: captions, headings and pages.
#include "draw.h"

#include <stdio.h>
#include <string.h>

enum { LONGEST_TEXT = 8192, PADDING = 6 };

static float zoom_of(PerchContext *context) {
    const Tuning *tuning = perch_tuning(context);
    return perch_view_size(context).x * tuning->scale / tuning->view_width;
}

PerchVec2 screen_begin(PerchContext *context) {
    perch_canvas_set_camera(perch_canvas(context), (PerchCamera){.zoom = zoom_of(context)});
    return perch_vec2_scale(perch_view_size(context), 1 / zoom_of(context));
}

PerchBox screen_box(PerchContext *context, PerchBox box) {
    float zoom = zoom_of(context);
    return (PerchBox){box.x * zoom, box.y * zoom, box.width * zoom, box.height * zoom};
}

void draw_caption(PerchContext *context, const char *text, PerchVec2 top, int scale,
                  PerchColor color) {
    perch_draw_text(
        perch_canvas(context), text, top,
        &(PerchTextStyle){
            .scale = scale, .color = color, .outline = INK, .align = PERCH_ALIGN_CENTER});
}

float draw_heading(PerchContext *context, const char *text, PerchVec2 top, PerchVec2 room,
                   PerchColor color, float transparency) {
    text = perch_translate(context, text);
    PerchFont *font = perch_level_font(context); // Only the pixel font stays sharp when enlarged.
    PerchTextStyle style = {font,         font ? 1 : perch_floor(perch_clamp(room.y / 12, 1, 3)),
                            color,        INK,
                            transparency, PERCH_ALIGN_CENTER,
                            room.x};
    while (style.scale > 1 && perch_text_size(text, &style).y > room.y * 1.2f) {
        style.scale--;
    }
    perch_draw_text(perch_canvas(context), text, top, &style);
    return perch_text_size(text, &style).y;
}

// A text as it is shown. Each page holds a whole number of lines.
typedef struct Book {
    char text[LONGEST_TEXT];
    PerchTextStyle style;
    PerchVec2 size;
    float page_height;
    int pages;
} Book;

static void bind(PerchContext *context, const char *text, PerchVec2 room, Book *book) {
    fill_in_keys(context, text, book->text, sizeof book->text);
    book->style = (PerchTextStyle){perch_level_font(context), .color = BROWN,
                                   .align = PERCH_ALIGN_CENTER, .wrap_width = room.x - 3 * PADDING};
    book->size = perch_text_size(book->text, &book->style);
    float line = perch_text_line_height(book->text, &book->style);
    float height = room.y - 2 * PADDING;
    height -= book->size.y > height ? 10 : 0; // For the number of the page.
    book->page_height =
        perch_min(line * (float)perch_floor(perch_max(height / line, 1)), book->size.y);
    book->pages = book->size.y > 0 ? perch_ceil(book->size.y / book->page_height) : 1;
}

int pages_in(PerchContext *context, const char *text, PerchVec2 room) {
    Book book;
    bind(context, text, room, &book);
    return book.pages;
}

float draw_page(PerchContext *context, const char *text, int page, PerchBox room, float anchor) {
    PerchCanvas *canvas = perch_canvas(context);
    Book book;
    bind(context, text, (PerchVec2){room.width, room.height}, &book);
    float middle = room.x + room.width / 2;
    float height = book.page_height + 2 * PADDING - 1 + (book.pages > 1 ? 10.0f : 0);
    float top = (float)perch_floor(room.y + (room.height - height) * anchor);
    PerchBox panel = {(float)perch_floor(middle - book.size.x / 2) - 9, top, book.size.x + 18,
                      height};
    perch_hud_panel(context, screen_box(context, panel));
    if (book.pages > 1) {
        char number[32];
        snprintf(number, sizeof number, "%d / %d", page % book.pages + 1, book.pages);
        perch_draw_text(canvas, number, (PerchVec2){middle, top + height - 14},
                        &(PerchTextStyle){.color = RED, .align = PERCH_ALIGN_CENTER});
    }
    // A Chinese character may reach into the gap above its line.
    float gap =
        perch_text_line_height(book.text, &book.style) - perch_text_line_height("", &book.style);
    PerchBox window = screen_box(
        context, (PerchBox){panel.x, top + PADDING - gap / 2, panel.width, book.page_height});
    PerchRect clip = perch_canvas_set_clip(
        canvas, (PerchRect){perch_round(window.x), perch_round(window.y), perch_round(window.width),
                            perch_round(window.height)});
    perch_draw_text(
        canvas, book.text,
        (PerchVec2){middle, top + PADDING - (float)(page % book.pages) * book.page_height},
        &book.style);
    perch_canvas_set_clip(canvas, clip);
    return top + height;
}

static const char *const MARKS[] = {"{left}", "{right}", "{up}", "{down}", "{jump}", "{dash}"};

// The action whose mark the text begins with, or -1.
static int marked_action(const char *text) {
    int action = ACTION_DASH;
    while (action >= 0 && strncmp(text, MARKS[action], strlen(MARKS[action])) != 0) {
        action--;
    }
    return action;
}

void text_check(PerchContext *context, const PerchObject *object, const char *text) {
    perch_level_check_text(context, object, text);
    for (; (text = strchr(text, '{')); text++) {
        int length = (int)strspn(text + 1, "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ");
        if (length && text[length + 1] == '}' && marked_action(text) < 0) {
            perch_level_warn(context, object,
                             "%.*s is shown as it stands; the keys are {left}, {right}, {up}, "
                             "{down}, {jump} and {dash}",
                             length + 2, text);
            return;
        }
    }
}

void fill_in_keys(PerchContext *context, const char *text, char *out, size_t room) {
    size_t used = 0;
    for (text = perch_translate(context, text); *text;) {
        int action = marked_action(text);
        const char *piece = action < 0 ? text : perch_action_label(context, action);
        size_t length = action < 0 ? 1 : strlen(piece);
        if (used + length >= room) {
            break;
        }
        memcpy(out + used, piece, length);
        used += length;
        text += action < 0 ? 1 : strlen(MARKS[action]);
    }
    out[used] = '\0';
}

PerchPhrase result_line(PerchContext *context, const Result *result) {
    PerchPhrase deaths =
        perch_phrase_count(context, result->deaths, "%d death", "%d deaths", result->deaths);
    PerchPhrase gems = perch_phrase(context, "gems %d/%d", result->gems, result->gem_count);
    PerchPhrase line;
    snprintf(line.text, sizeof line.text, "%d:%02d.%d   %.200s%s%.200s", result->ms / 60000,
             result->ms / 1000 % 60, result->ms / 100 % 10, deaths.text,
             result->gem_count ? "   " : "", result->gem_count ? gems.text : "");
    return line;
}
