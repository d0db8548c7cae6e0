// `run --video`. The frames go to ffmpeg as they are drawn, and the sound to a file. A second call
// of ffmpeg makes the film of both, so that memory does not grow with its length.
#pragma once

#include "output/output.h"
#include "platform/programs.h"
#include "shell/speaker.h"

typedef struct PerchFilmPlan {
    const char *path;
    int from; // The first tick.
    int zoom; // 0 for what suits the view.
} PerchFilmPlan;

// All zeros is none, with which every call does nothing.
typedef struct PerchFilm {
    PerchFilmPlan plan;
    const struct PerchFilmFormat *format;
    PerchPath folder; // To work in, beside the film.
    PerchProcess *encoder;
    PerchSpeaker speaker;
    PerchFile sound;
    int64_t frames, samples; // So far.
} PerchFilm;

bool perch_film_open(PerchFilm *film, PerchFilmPlan plan, const PerchRun *run,
                     const PerchAssets *assets, PerchError *error);
// At tick 0, and after each tick: adds its sound.
void perch_film_listen(PerchFilm *film, PerchRun *run);
// Whether another frame is due in this tick, and if so at which blend.
bool perch_film_wants(const PerchFilm *film, const PerchRun *run, float *blend);
bool perch_film_add(PerchFilm *film, const PerchImage *frame, PerchError *error);
// Makes the film if the run `is_whole`, and clears up either way.
bool perch_film_close(PerchFilm *film, bool is_whole, PerchError *error);
