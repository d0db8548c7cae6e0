// Four pixels at a time.
#define LANES 4
#define TARGET
#include "gfx/vectors.h"

STEP Words divided(Words words) {
    words += 128;
    return (words + (words >> 8)) >> 8;
}

STEP Pixels reversed(Pixels pixels) {
    return (Pixels){pixels[3], pixels[2], pixels[1], pixels[0]};
}

STEP bool is_empty(Pixels mask) {
    return !(((Pairs)mask)[0] | ((Pairs)mask)[1]);
}

#include "gfx/kernels_vector.h"

const PerchKernels perch_kernels_portable = KERNELS("portable");
