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
// These would bring in printf and the allocator. stb is given its memory instead.
#define NDEBUG
#define malloc(size) NULL
#define free(block) ((void)(block))

// The static analyser sees only its interface.
#ifdef __clang_analyzer__
#define STB_VORBIS_HEADER_ONLY
#endif
#define STB_VORBIS_NO_STDIO
#define STB_VORBIS_NO_INTEGER_CONVERSION
#define STB_VORBIS_NO_PUSHDATA_API
#ifdef __wasm__
#include <stb_vorbis.h>
#else // The linter is not told where it lies.
#include <stb/stb_vorbis.h>
#endif

// An instance decodes one file.
typedef struct Sound {
    unsigned length, channel_count, rate;
    float **channels; // The latest piece.
} Sound;

static stb_vorbis *decoder;
static Sound sound;

const Sound *perch_vorbis_open(const unsigned char *file, int size);
int perch_vorbis_next(void);

// NULL if the file is no Ogg Vorbis.
PAGE_EXPORT("open") const Sound *perch_vorbis_open(const unsigned char *file, int size) {
    static _Alignas(16) char room[4 << 20];
    int fault;
    decoder = stb_vorbis_open_memory(file, size, &fault, &(stb_vorbis_alloc){room, sizeof room});
    if (!decoder) {
        return NULL;
    }
    stb_vorbis_info info = stb_vorbis_get_info(decoder);
    sound = (Sound){stb_vorbis_stream_length_in_samples(decoder), (unsigned)info.channels,
                    info.sample_rate};
    return &sound;
}

// Decodes a piece and returns its length, which is 0 at the end.
PAGE_EXPORT("next") int perch_vorbis_next(void) {
    return stb_vorbis_get_frame_float(decoder, NULL, &sound.channels);
}
