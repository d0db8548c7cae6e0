// Two canvases for all of a program's tests: one to draw on, and another to compare it with.
#ifndef TESTS_GFX_EASEL_H
#define TESTS_GFX_EASEL_H

#include "pictures.h"

static PerchCanvas *canvas;
static PerchCanvas *other;

// RUN_TESTS, with canvases of the given size.
#define RUN_DRAWING_TESTS(width, height, ...)                     \
    int main(void) {                                              \
        const struct CMUnitTest tests[] = {__VA_ARGS__};          \
        canvas = perch_canvas_new(width, height);                 \
        other = perch_canvas_new(width, height);                  \
        int failures = cmocka_run_group_tests(tests, NULL, NULL); \
        perch_canvas_free(canvas);                                \
        perch_canvas_free(other);                                 \
        return failures;                                          \
    }

#endif
