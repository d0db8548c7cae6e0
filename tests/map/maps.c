#include "maps.h"

#include "codecs/codecs.h"
#include "platform/files.h"

#include <stdlib.h>

static PerchMap *last_map;
static PerchCanvas *last_canvas;
static PerchPath warnings;

int maps_enter(void **unused) {
    int failure = scratch_enter(unused);
    write_picture("letters.png", "abefij|cdghkl|mnqruv|opstwx");
    take_warnings();
    return failure;
}

int maps_leave(void **unused) {
    perch_map_free(last_map);
    perch_canvas_free(last_canvas);
    last_map = NULL;
    last_canvas = NULL;
    return scratch_leave(unused);
}

static PerchPixel pixel_of_letter(char letter) {
    return letter == '.' ? 0 : 0xff204000u | (unsigned char)letter;
}

static PerchRect size_of(const char *rows) {
    int width = (int)strcspn(rows, "|");
    return (PerchRect){0, 0, width, ((int)strlen(rows) + 1) / (width + 1)};
}

void write_picture(const char *path, const char *rows) {
    PerchRect size = size_of(rows);
    PerchImage *image = perch_image_new(size.width, size.height);
    for (int i = 0; i < size.width * size.height; i++) {
        image->pixels[i] = pixel_of_letter(rows[i + i / size.width]);
    }
    PerchBytes file = {0};
    PerchError error;
    perch_image_encode_png(image, &file);
    assert_true(perch_folder_make(perch_path_folder(path).text, &error));
    assert_true(perch_file_replace(path, file.data, file.size, &error));
    perch_bytes_free(&file);
    perch_image_free(image);
}

static void note(void *user, const PerchError *warning) {
    warnings = perch_path_format("%s%s:%d: %s\n", warnings.text, warning->file, warning->line,
                                 warning->cause);
}

PerchWarner test_warner(void) {
    return (PerchWarner){note};
}

const char *take_warnings(void) {
    static PerchPath taken;
    taken = warnings;
    warnings.text[0] = '\0';
    return taken.text;
}

const PerchMap *load_file(const char *path) {
    PerchError error;
    perch_map_free(last_map);
    last_map = perch_map_load(path, test_warner(), &error);
    if (!last_map) {
        fail_msg("%s:%d: %s", error.file, error.line, error.cause);
    }
    return last_map;
}

const PerchMap *load(const char *text) {
    write_text("map", text);
    load_file("map");
    assert_string_equal(take_warnings(), "");
    return last_map;
}

const PerchMap *load_warned(const char *text, const char *warning) {
    write_text("map", text);
    load_file("map");
    assert_contains(take_warnings(), warning);
    return last_map;
}

void assert_refused(const char *text, const char *cause) {
    PerchError error;
    write_text("map", text);
    assert_null(perch_map_load("map", (PerchWarner){0}, &error));
    assert_contains(error.cause, cause);
}

PerchCanvas *fresh_canvas(int width, int height, PerchCamera camera) {
    perch_canvas_free(last_canvas);
    last_canvas = perch_canvas_new(width, height);
    perch_canvas_set_camera(last_canvas, camera);
    return last_canvas;
}

void assert_canvas(const PerchCanvas *canvas, const char *rows) {
    const PerchImage *image = canvas->image;
    char seen[1024] = "";
    assert_true((image->width + 1) * image->height < COUNT(seen));
    for (int i = 0, at = 0; i < image->width * image->height; i++) {
        PerchPixel pixel = image->pixels[i];
        if (i && i % image->width == 0) {
            seen[at++] = '|';
        }
        seen[at++] = (char)(!pixel ? '.' : pixel == pixel_of_letter((char)pixel) ? pixel : '?');
    }
    assert_string_equal(seen, rows);
}

void assert_view(const PerchMap *map, int x, int y, const PerchMapLook *look, const char *rows) {
    PerchRect size = size_of(rows);
    PerchCanvas *canvas =
        fresh_canvas(size.width, size.height, (PerchCamera){{(float)x, (float)y}});
    perch_draw_map(canvas, map, look);
    assert_canvas(canvas, rows);
}

void assert_picture(const PerchMap *map, const char *rows) {
    assert_view(map, 0, 0, NULL, rows);
}

void assert_box(PerchBox box, float x, float y, float width, float height) {
    assert_near(box.x, x, 1e-3);
    assert_near(box.y, y, 1e-3);
    assert_near(box.width, width, 1e-3);
    assert_near(box.height, height, 1e-3);
}

uint32_t color_bits(PerchColor color) {
    return (uint32_t)color.red << 24 | (uint32_t)color.green << 16 | (uint32_t)color.blue << 8 |
           color.alpha;
}
