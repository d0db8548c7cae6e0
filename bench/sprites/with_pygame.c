// pygame, in a process of its own. with_pygame.py is the other side.
#include "child.h"
#include "measure.h"
#include "painter.h"

#include <signal.h>
#include <stdlib.h>

typedef struct WithPygame {
    Child python;
    double last_ms;
    bool has_frame;
    uint32_t frame[FRAME_WIDTH * FRAME_HEIGHT];
} WithPygame;

static void *open_pygame(const Scene *scene) {
    // Debian's pygame is for Debian's Python, which need not be the first on the PATH.
    static const char *const WORDS[] = {"/usr/bin/python3",
                                        SOURCE_FOLDER "/bench/sprites/with_pygame.py", NULL};
    WithPygame *pygame = measure_allocate(sizeof *pygame);
    setenv("PYGAME_HIDE_SUPPORT_PROMPT", "1", true);
    pygame->python = child_start(WORDS);
    fprintf(pygame->python.input, "%d %d %d %d %d %d\n", FRAME_WIDTH, FRAME_HEIGHT, BACKGROUND_RGB,
            CELL_SIDE, CELLS, SPRITES);
    for (int cell = 0; cell < CELLS; cell++) {
        uint32_t pixels[CELL_SIDE * CELL_SIDE];
        scene_cell_argb(scene, cell, false, pixels);
        fwrite(pixels, sizeof pixels, 1, pygame->python.input);
    }
    return pygame;
}

static void await(WithPygame *pygame, void *answer, size_t size) {
    measure_require(fflush(pygame->python.input) == 0 &&
                        fread(answer, size, 1, pygame->python.output) == 1,
                    "get an answer from pygame");
}

static void draw(void *self, const Scene *scene) {
    WithPygame *pygame = self;
    fputc('d', pygame->python.input);
    for (int i = 0; i < SPRITES; i++) {
        int16_t fields[] = {scene->cell[i], scene->x[i], scene->y[i]};
        fwrite(fields, sizeof fields, 1, pygame->python.input);
    }
    await(pygame, &pygame->last_ms, sizeof pygame->last_ms);
    pygame->has_frame = false;
}

static uint32_t rgb_at(void *self, int index) {
    WithPygame *pygame = self;
    if (!pygame->has_frame) {
        fputc('f', pygame->python.input);
        await(pygame, pygame->frame, sizeof pygame->frame);
        pygame->has_frame = true;
    }
    return pygame->frame[index] & 0xffffff;
}

static void close_pygame(void *self) {
    WithPygame *pygame = self;
    child_stop(pygame->python, SIGTERM);
    free(pygame);
}

static double last_ms(const void *self) {
    const WithPygame *pygame = self;
    return pygame->last_ms;
}

const Painter PYGAME_PAINTER = {
    "pygame, RLE colour key", open_pygame, draw, rgb_at, close_pygame, last_ms};
