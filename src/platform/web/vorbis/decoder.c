// A program of its own, which a page fetches only if its browser cannot decode Ogg Vorbis.
#include "platform/web/page.h"

#include <math.h>
#include <stdlib.h>

// The browser's own, from `Math`, since those of the C library would be half of this program.
#define FROM_MATH(name) PAGE_IMPORT(math_##name)
double FROM_MATH(sin)(double);
double FROM_MATH(cos)(double);
double FROM_MATH(exp)(double);
double FROM_MATH(log)(double);
double FROM_MATH(pow)(double, double);
#define sin math_sin
#define cos math_cos
#define exp math_exp
#define log math_log
#define pow math_pow
#define NDEBUG // An assertion would bring in all of printf.

// The static analyser sees only its interface.
#ifdef __clang_analyzer__
#define STB_VORBIS_HEADER_ONLY
#endif
#define STB_VORBIS_NO_STDIO
#define STB_VORBIS_NO_PUSHDATA_API
#include <stb_vorbis.h>

typedef struct Sound {
    int frames, channels, rate; // `frames` is below 1 if the file is no Ogg Vorbis.
    short *samples;             // Interleaved.
} Sound;

void *perch_vorbis_reserve(size_t size);
const Sound *perch_vorbis_decode(const unsigned char *file, int size);

// Nothing is freed: an instance decodes one file.
PAGE_EXPORT("reserve") void *perch_vorbis_reserve(size_t size) {
    return malloc(size);
}

PAGE_EXPORT("decode") const Sound *perch_vorbis_decode(const unsigned char *file, int size) {
    static Sound sound;
    sound.frames =
        stb_vorbis_decode_memory(file, size, &sound.channels, &sound.rate, &sound.samples);
    return &sound;
}
