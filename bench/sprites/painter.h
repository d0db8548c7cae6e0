// The ways to draw a scene, each into a frame of its own.
#ifndef BENCH_SPRITES_PAINTER_H
#define BENCH_SPRITES_PAINTER_H

#include "scene.h"

typedef struct Painter {
    const char *name;
    void *(*open)(const Scene *scene);
    // Clears the frame and draws every sprite.
    void (*draw)(void *self, const Scene *scene);
    // A pixel of the frame as 0xRRGGBB, counting row by row.
    uint32_t (*rgb_at)(void *self, int index);
    void (*close)(void *self);
    // For one that draws in another process: the CPU time of its last frame there.
    double (*last_ms)(const void *self);
} Painter;

extern const Painter PERCH_PAINTER;
extern const Painter WEB_PAINTER;
extern const Painter PIXMAN_PAINTER;
extern const Painter PYGAME_PAINTER;
extern const Painter SDL_COPY_PAINTER;
extern const Painter SDL_RUN_LENGTH_PAINTER;

#endif
