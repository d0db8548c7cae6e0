// Sixteen pixels at a time, which is a whole row of most sprites. Masks take care of ragged ends,
// and let a keyed pixel be stored without reading the one under it.
#include "gfx/kernels.h"

#if defined(__x86_64__) && defined(__GNUC__)

#include <immintrin.h>

#define AVX512 __attribute__((target("avx512f,avx512bw"))) static
#define AVX512_INLINE __attribute__((target("avx512f,avx512bw"), always_inline)) static inline

typedef __m512i Sixteen;
typedef __mmask16 Lanes;

enum { ALL = 0xffff };

// The lanes of what is left of a row, which is at least one pixel.
static inline Lanes first(int count) {
    return (Lanes)((1u << (count < 16 ? count : 16)) - 1);
}

AVX512_INLINE Sixteen load(Lanes lanes, const void *pixels) {
    return _mm512_maskz_loadu_epi32(lanes, pixels);
}

AVX512_INLINE void store(Lanes lanes, void *pixels, Sixteen sixteen) {
    _mm512_mask_storeu_epi32(pixels, lanes, sixteen);
}

AVX512_INLINE Sixteen repeat(uint32_t word) {
    return _mm512_set1_epi32((int)word);
}

AVX512_INLINE Sixteen counting(void) {
    return _mm512_set_epi32(15, 14, 13, 12, 11, 10, 9, 8, 7, 6, 5, 4, 3, 2, 1, 0);
}

// The arithmetic is that of kernels_avx2.c.
AVX512_INLINE Sixteen multiply_words(Sixteen a, Sixteen b) {
    Sixteen product = _mm512_add_epi16(_mm512_mullo_epi16(a, b), _mm512_set1_epi16(128));
    return _mm512_mulhi_epu16(product, _mm512_set1_epi16(257));
}

AVX512_INLINE Sixteen multiply(Sixteen pixels, Sixteen even, Sixteen odd) {
    Sixteen low = multiply_words(pixels & repeat(0x00ff00ff), even);
    return low | _mm512_slli_epi16(multiply_words(_mm512_srli_epi16(pixels, 8), odd), 8);
}

AVX512_INLINE Sixteen over(Sixteen source, Sixteen under) {
    const Sixteen alphas = _mm512_broadcast_i32x4(
        _mm_setr_epi8(3, -1, 3, -1, 7, -1, 7, -1, 11, -1, 11, -1, 15, -1, 15, -1));
    Sixteen rest = _mm512_shuffle_epi8(source, alphas) ^ repeat(0x00ff00ff);
    return _mm512_add_epi32(source, multiply(under, rest, rest));
}

AVX512_INLINE void lay(PerchCover cover, Lanes lanes, PerchPixel *target,
                       const PerchPixel *source) {
    Sixteen pixels = load(lanes, source);
    if (cover == PERCH_COVER_KEYED) {
        lanes = _mm512_test_epi32_mask(pixels, pixels);
    } else if (cover == PERCH_COVER_TRANSLUCENT) {
        pixels = over(pixels, load(lanes, target));
    }
    store(lanes, target, pixels);
}

AVX512_INLINE void blit_wide(PerchCover cover, PerchPixel *target, ptrdiff_t target_stride,
                             const PerchPixel *source, ptrdiff_t source_stride, int width,
                             int height) {
    for (int y = 0; y < height; y++) {
        PerchPixel *row = target + y * target_stride;
        const PerchPixel *from = source + y * source_stride;
        // Up to a cache line's end first, so that no later store lies across two.
        int x = 16 - (int)((uintptr_t)row / sizeof *row % 16);
        lay(cover, first(x), row, from);
        for (; x + 16 < width; x += 16) {
            lay(cover, ALL, row + x, from + x);
        }
        lay(cover, first(width - x), row + x, from + x);
    }
}

// Wide blocks have a function of their own, so that narrow ones need save no registers.
#define BLIT(NAME, COVER)                                                                        \
    PERCH_OUT_OF_LINE AVX512 void NAME##_wide(PerchPixel *target, ptrdiff_t target_stride,       \
                                              const PerchPixel *source, ptrdiff_t source_stride, \
                                              int width, int height) {                           \
        blit_wide(COVER, target, target_stride, source, source_stride, width, height);           \
    }                                                                                            \
    AVX512 void NAME(PerchPixel *target, ptrdiff_t target_stride, const PerchPixel *source,      \
                     ptrdiff_t source_stride, int width, int height) {                           \
        if (width > 16) {                                                                        \
            NAME##_wide(target, target_stride, source, source_stride, width, height);            \
            return;                                                                              \
        }                                                                                        \
        for (int y = 0; y < height; y++) {                                                       \
            lay(COVER, first(width), target + y * target_stride, source + y * source_stride);    \
        }                                                                                        \
    }

BLIT(blit_opaque, PERCH_COVER_OPAQUE)
BLIT(blit_keyed, PERCH_COVER_KEYED)
BLIT(blit_translucent, PERCH_COVER_TRANSLUCENT)

AVX512 void fill(PerchPixel *row, int count, PerchPixel color) {
    if (count >= 1 << 18) { // More than the near caches hold. This does not read what it replaces.
        size_t left = (size_t)count;
        __asm__ volatile("rep stosl" : "+D"(row), "+c"(left) : "a"(color) : "memory");
        return;
    }
    int i = 0;
    for (; i + 16 < count; i += 16) {
        store(ALL, row + i, repeat(color));
    }
    store(first(count - i), row + i, repeat(color));
}

AVX512 void wash(PerchPixel *row, int count, PerchPixel color) {
    for (int i = 0; i < count; i += 16) {
        Lanes lanes = first(count - i);
        store(lanes, row + i, over(repeat(color), load(lanes, row + i)));
    }
}

AVX512 void tint(PerchPixel *out, const PerchPixel *source, int count, PerchPixel color) {
    Sixteen even = repeat(color & 0x00ff00ff);
    Sixteen odd = repeat(color >> 8 & 0x00ff00ff);
    int i = 0;
    for (; i + 16 < count; i += 16) {
        store(ALL, out + i, multiply(load(ALL, source + i), even, odd));
    }
    store(first(count - i), out + i, multiply(load(first(count - i), source + i), even, odd));
}

AVX512 void mirror(PerchPixel *out, const PerchPixel *source, int count) {
    for (int i = 0; i < count; i += 16) {
        int some = count - i < 16 ? count - i : 16;
        Sixteen backward = _mm512_sub_epi32(_mm512_set1_epi32(some - 1), counting());
        store(first(some), out + i,
              _mm512_permutexvar_epi32(backward, load(first(some), source + count - i - some)));
    }
}

// Picking pixels one by one is no faster sixteen at a time, so those two kernels are AVX2's.
const PerchKernels *perch_kernels_avx512(void) {
    static const PerchKernels KERNELS = {
        .name = "avx512",
        .blit = {blit_opaque, blit_keyed, blit_translucent},
        .fill = fill,
        .wash = wash,
        .tint = tint,
        .mirror = mirror,
        .gather = perch_avx2_gather,
        .sample = perch_avx2_sample,
    };
    // Processors from before VBMI2 slow their clocks down for vectors this wide.
    return __builtin_cpu_supports("avx512bw") && __builtin_cpu_supports("avx512vbmi2") ? &KERNELS
                                                                                       : NULL;
}

#else

const PerchKernels *perch_kernels_avx512(void) {
    return NULL;
}

#endif
