// Painters in processes of their own: pygame, whose other side is with_pygame.py, and Perch as
// WebAssembly, whose other side is in web/.
#include "child.h"
#include "measure.h"
#include "painter.h"

#include <signal.h>
#include <stdlib.h>

typedef struct WithChild {
    Child process;
    double last_ms;
    bool has_frame;
    uint32_t frame[FRAME_WIDTH * FRAME_HEIGHT];
} WithChild;

static void *open_pygame(const Scene *scene) {
    // Debian's pygame is for Debian's Python, which need not be the first on the PATH.
    static const char *const WORDS[] = {"/usr/bin/python3",
                                        SOURCE_FOLDER "/bench/sprites/with_pygame.py", NULL};
    WithChild *child = measure_allocate(sizeof *child);
    setenv("PYGAME_HIDE_SUPPORT_PROMPT", "1", true);
    child->process = child_start(WORDS);
    fprintf(child->process.input, "%d %d %d %d %d %d\n", FRAME_WIDTH, FRAME_HEIGHT, BACKGROUND_RGB,
            CELL_SIDE, CELLS, SPRITES);
    for (int cell = 0; cell < CELLS; cell++) {
        uint32_t pixels[CELL_SIDE * CELL_SIDE];
        scene_cell_argb(scene, cell, false, pixels);
        fwrite(pixels, sizeof pixels, 1, child->process.input);
    }
    return child;
}

static void await(WithChild *child, void *answer, size_t size) {
    measure_require(fflush(child->process.input) == 0 &&
                        fread(answer, size, 1, child->process.output) == 1,
                    "get an answer from a peer");
}

static void draw_with_pygame(void *self, const Scene *scene) {
    WithChild *child = self;
    fputc('d', child->process.input);
    for (int i = 0; i < SPRITES; i++) {
        int16_t fields[] = {scene->cell[i], scene->x[i], scene->y[i]};
        fwrite(fields, sizeof fields, 1, child->process.input);
    }
    await(child, &child->last_ms, sizeof child->last_ms);
    child->has_frame = false;
}

static void *open_node(const Scene *scene) {
    static const char HOST[] = SOURCE_FOLDER "/tests/cross/wasi.mjs";
    static const char *const WORDS[] = {"node", "--no-warnings", HOST, SPRITES_MODULE, NULL};
    WithChild *child = measure_allocate(sizeof *child);
    child->process = child_start(WORDS);
    fputc((int)scene->look, child->process.input);
    return child;
}

// It moves a scene of its own.
static void draw_with_node(void *self, const Scene *scene) {
    WithChild *child = self;
    fputc('d', child->process.input);
    await(child, &child->last_ms, sizeof child->last_ms);
    child->has_frame = false;
}

static uint32_t rgb_at(void *self, int index) {
    WithChild *child = self;
    if (!child->has_frame) {
        fputc('f', child->process.input);
        await(child, child->frame, sizeof child->frame);
        child->has_frame = true;
    }
    return child->frame[index] & 0xffffff;
}

static void close_child(void *self) {
    WithChild *child = self;
    child_stop(child->process, SIGTERM);
    free(child);
}

static double last_ms(const void *self) {
    const WithChild *child = self;
    return child->last_ms;
}

const Painter PYGAME_PAINTER = {
    "pygame, RLE colour key", open_pygame, draw_with_pygame, rgb_at, close_child, last_ms};
const Painter WEB_PAINTER = {
    "Perch as WebAssembly", open_node, draw_with_node, rgb_at, close_child, last_ms};
