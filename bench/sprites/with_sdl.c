// SDL2 without a GPU, two ways. Each cell has a surface or texture of its own: run-length coding
// needs that to be fast, and it spares the renderer a copy when it turns a sprite.
#include "measure.h"
#include "painter.h"

#include <SDL.h>
#include <stdlib.h>

typedef struct WithSdl {
    SDL_Surface *frame;
    SDL_Renderer *renderer;
    SDL_Texture *textures[CELLS];
    SDL_Surface *surfaces[CELLS];
} WithSdl;

static SDL_Surface *new_surface(int width, int height) {
    SDL_Surface *surface =
        SDL_CreateRGBSurfaceWithFormat(0, width, height, 32, SDL_PIXELFORMAT_XRGB8888);
    measure_require(surface, "make SDL's surfaces");
    return surface;
}

static void *open_renderer(const Scene *scene) {
    WithSdl *sdl = measure_allocate(sizeof *sdl);
    sdl->frame = new_surface(FRAME_WIDTH, FRAME_HEIGHT);
    sdl->renderer = SDL_CreateSoftwareRenderer(sdl->frame);
    measure_require(sdl->renderer, "make SDL's software renderer");
    for (int cell = 0; cell < CELLS; cell++) {
        uint32_t pixels[CELL_SIDE * CELL_SIDE];
        scene_cell_argb(scene, cell, false, pixels);
        SDL_Texture *texture = SDL_CreateTexture(sdl->renderer, SDL_PIXELFORMAT_ARGB8888,
                                                 SDL_TEXTUREACCESS_STATIC, CELL_SIDE, CELL_SIDE);
        measure_require(texture, "make SDL's textures");
        SDL_UpdateTexture(texture, NULL, pixels, CELL_SIDE * sizeof pixels[0]);
        SDL_SetTextureBlendMode(texture, SDL_BLENDMODE_BLEND);
        sdl->textures[cell] = texture;
    }
    return sdl;
}

// Transparent pixels are zeros and no opaque one is black, so zero can be the colour key.
static void *open_run_length(const Scene *scene) {
    WithSdl *sdl = measure_allocate(sizeof *sdl);
    sdl->frame = new_surface(FRAME_WIDTH, FRAME_HEIGHT);
    for (int cell = 0; cell < CELLS; cell++) {
        SDL_Surface *surface = new_surface(CELL_SIDE, CELL_SIDE);
        scene_cell_argb(scene, cell, false, surface->pixels);
        SDL_SetColorKey(surface, SDL_TRUE, 0);
        SDL_SetSurfaceRLE(surface, 1);
        sdl->surfaces[cell] = surface;
    }
    return sdl;
}

static void draw_copies(void *self, const Scene *scene) {
    WithSdl *sdl = self;
    SDL_FillRect(sdl->frame, NULL, BACKGROUND_RGB);
    for (int i = 0; i < SPRITES; i++) {
        SDL_Texture *texture = sdl->textures[scene->cell[i]];
        if (scene->look == LOOK_TURNED) {
            SDL_Rect box = {scene->x[i], scene->y[i], scene->side[i], scene->side[i]};
            SDL_RenderCopyEx(sdl->renderer, texture, NULL, &box, scene->degrees[i], NULL,
                             SDL_FLIP_NONE);
        } else {
            SDL_Rect box = {scene->x[i], scene->y[i], CELL_SIDE, CELL_SIDE};
            SDL_RenderCopy(sdl->renderer, texture, NULL, &box);
        }
    }
    SDL_RenderFlush(sdl->renderer);
}

static void draw_runs(void *self, const Scene *scene) {
    WithSdl *sdl = self;
    SDL_FillRect(sdl->frame, NULL, BACKGROUND_RGB);
    for (int i = 0; i < SPRITES; i++) {
        SDL_Rect place = {scene->x[i], scene->y[i]};
        SDL_BlitSurface(sdl->surfaces[scene->cell[i]], NULL, sdl->frame, &place);
    }
}

static uint32_t rgb_at(void *self, int index) {
    const WithSdl *sdl = self;
    return ((const uint32_t *)sdl->frame->pixels)[index] & 0xffffff;
}

static void close_sdl(void *self) {
    WithSdl *sdl = self;
    if (sdl->renderer) {
        SDL_DestroyRenderer(sdl->renderer); // Its textures go with it.
    }
    for (int cell = 0; cell < CELLS; cell++) {
        SDL_FreeSurface(sdl->surfaces[cell]);
    }
    SDL_FreeSurface(sdl->frame);
    free(sdl);
}

const Painter SDL_COPY_PAINTER = {"SDL2 software renderer", open_renderer, draw_copies, rgb_at,
                                  close_sdl};
const Painter SDL_RUN_LENGTH_PAINTER = {"SDL2 surfaces, RLE colour key", open_run_length, draw_runs,
                                        rgb_at, close_sdl};
