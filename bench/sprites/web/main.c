// Draws frames as with_child.c asks for them.
#include "../painter.h"
#include "measure.h"

#include <stdio.h>
#include <stdlib.h>
#include <time.h>

void measure_require(bool succeeded, const char *what) {
    if (!succeeded) {
        exit(2);
    }
}

void *measure_allocate(size_t size) {
    void *block = calloc(1, size);
    measure_require(block, "get memory");
    return block;
}

static double now_ms(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec * 1e3 + (double)now.tv_nsec / 1e6;
}

int main(void) {
    static Scene scene;
    scene_start(&scene, (Look)getchar());
    void *self = PERCH_PAINTER.open(&scene);
    for (int request; (request = getchar()) != EOF; fflush(stdout)) {
        if (request == 'd') {
            double start_ms = now_ms();
            scene_move(&scene);
            PERCH_PAINTER.draw(self, &scene);
            fwrite(&(double){now_ms() - start_ms}, sizeof(double), 1, stdout);
        }
        for (int i = 0; request == 'f' && i < FRAME_WIDTH * FRAME_HEIGHT; i++) {
            fwrite(&(uint32_t){PERCH_PAINTER.rgb_at(self, i)}, sizeof(uint32_t), 1, stdout);
        }
    }
    return 0;
}
