// Eight pixels at a time. Only these functions are built for AVX2, and they are chosen at run time,
// so one program serves every x86-64 processor.
#include "gfx/kernels.h"

#if defined(__x86_64__) && defined(__GNUC__)

#include <immintrin.h>

#define AVX2_SHARED __attribute__((target("avx2")))
#define AVX2 AVX2_SHARED static
#define AVX2_INLINE __attribute__((target("avx2"), always_inline)) static inline

typedef __m256i Eight;

AVX2_INLINE Eight load(const void *pixels) {
    return _mm256_loadu_si256(pixels);
}

AVX2_INLINE void store(void *pixels, Eight eight) {
    _mm256_storeu_si256(pixels, eight);
}

AVX2_INLINE Eight repeat(uint32_t word) {
    return _mm256_set1_epi32((int)word);
}

// perch_byte_multiply on sixteen words. Times 257, high half, is the same as its two shifts.
AVX2_INLINE Eight multiply_words(Eight a, Eight b) {
    Eight product = _mm256_add_epi16(_mm256_mullo_epi16(a, b), _mm256_set1_epi16(128));
    return _mm256_mulhi_epu16(product, _mm256_set1_epi16(257));
}

// Red and blue times the words of `even`; green and alpha times those of `odd`.
AVX2_INLINE Eight multiply(Eight pixels, Eight even, Eight odd) {
    Eight low = multiply_words(_mm256_and_si256(pixels, repeat(0x00ff00ff)), even);
    Eight high = multiply_words(_mm256_srli_epi16(pixels, 8), odd);
    return _mm256_or_si256(low, _mm256_slli_epi16(high, 8));
}

AVX2_INLINE Eight over(Eight source, Eight under) {
    const Eight alphas =
        _mm256_setr_epi8(3, -1, 3, -1, 7, -1, 7, -1, 11, -1, 11, -1, 15, -1, 15, -1, 3, -1, 3, -1,
                         7, -1, 7, -1, 11, -1, 11, -1, 15, -1, 15, -1);
    Eight rest = _mm256_xor_si256(_mm256_shuffle_epi8(source, alphas), repeat(0x00ff00ff));
    return _mm256_add_epi32(source, multiply(under, rest, rest));
}

// Alpha's top bit is the pixel's sign bit, and a transparent pixel is all zeros.
AVX2_INLINE Eight keyed(Eight source, Eight under) {
    Eight covered = _mm256_srai_epi32(source, 31);
    return _mm256_or_si256(source, _mm256_andnot_si256(covered, under));
}

AVX2_INLINE Eight combine(PerchCover cover, const PerchPixel *source, const PerchPixel *under) {
    return cover == PERCH_COVER_OPAQUE  ? load(source)
           : cover == PERCH_COVER_KEYED ? keyed(load(source), load(under))
                                        : over(load(source), load(under));
}

// The body of all three blits; `cover` is a constant in each.
AVX2_INLINE void blit(PerchCover cover, PerchPixel *target, ptrdiff_t target_stride,
                      const PerchPixel *source, ptrdiff_t source_stride, int width, int height) {
    if (width < 8) {
        perch_kernels_portable.blit[cover](target, target_stride, source, source_stride, width,
                                           height);
        return;
    }
    // A row ends with its last eight pixels, worked out before anything is stored. They may overlap
    // the eight before, which then get the same value twice, so no row needs a ragged tail.
    ptrdiff_t last = width - 8;
    if (width <= 16) {
        // Unrolled, no one load sees a steady stride, so the processor fetches no rows past the
        // end.
#pragma GCC unroll 16
        for (int y = 0; y < height; y++) {
            PerchPixel *row = target + y * target_stride;
            const PerchPixel *from = source + y * source_stride;
            Eight head = combine(cover, from, row);
            Eight tail = combine(cover, from + last, row + last);
            store(row, head);
            store(row + last, tail);
        }
        return;
    }
    for (int y = 0; y < height; y++) {
        PerchPixel *row = target + y * target_stride;
        const PerchPixel *from = source + y * source_stride;
        Eight tail = combine(cover, from + last, row + last);
        for (ptrdiff_t x = 0; x < last; x += 8) {
            store(row + x, combine(cover, from + x, row + x));
        }
        store(row + last, tail);
    }
}

AVX2 void blit_opaque(PerchPixel *target, ptrdiff_t target_stride, const PerchPixel *source,
                      ptrdiff_t source_stride, int width, int height) {
    blit(PERCH_COVER_OPAQUE, target, target_stride, source, source_stride, width, height);
}

AVX2 void blit_keyed(PerchPixel *target, ptrdiff_t target_stride, const PerchPixel *source,
                     ptrdiff_t source_stride, int width, int height) {
    blit(PERCH_COVER_KEYED, target, target_stride, source, source_stride, width, height);
}

AVX2 void blit_translucent(PerchPixel *target, ptrdiff_t target_stride, const PerchPixel *source,
                           ptrdiff_t source_stride, int width, int height) {
    blit(PERCH_COVER_TRANSLUCENT, target, target_stride, source, source_stride, width, height);
}

AVX2 void fill(PerchPixel *row, int count, PerchPixel color) {
    int i = 0;
    for (; i + 8 <= count; i += 8) {
        store(row + i, repeat(color));
    }
    for (; i < count; i++) {
        row[i] = color;
    }
}

AVX2 void wash(PerchPixel *row, int count, PerchPixel color) {
    int i = 0;
    for (; i + 8 <= count; i += 8) {
        store(row + i, over(repeat(color), load(row + i)));
    }
    for (; i < count; i++) {
        row[i] = perch_pixel_over(color, row[i]);
    }
}

AVX2 void tint(PerchPixel *out, const PerchPixel *source, int count, PerchPixel color) {
    Eight even = repeat(color & 0x00ff00ff);
    Eight odd = repeat(color >> 8 & 0x00ff00ff);
    int i = 0;
    for (; i + 8 <= count; i += 8) {
        store(out + i, multiply(load(source + i), even, odd));
    }
    for (; i < count; i++) {
        out[i] = perch_pixel_multiply(source[i], color);
    }
}

AVX2 void mirror(PerchPixel *out, const PerchPixel *source, int count) {
    const Eight backward = _mm256_setr_epi32(7, 6, 5, 4, 3, 2, 1, 0);
    int i = 0;
    for (; i + 8 <= count; i += 8) {
        store(out + i, _mm256_permutevar8x32_epi32(load(source + count - i - 8), backward));
    }
    for (; i < count; i++) {
        out[i] = source[count - 1 - i];
    }
}

AVX2_SHARED void perch_avx2_gather(PerchPixel *out, const PerchPixel *source,
                                   const int32_t *offsets, int count) {
    int i = 0;
    for (; i + 8 <= count; i += 8) {
        store(out + i,
              _mm256_i32gather_epi32((const int *)source, load(offsets + i), sizeof *source));
    }
    for (; i < count; i++) {
        out[i] = source[offsets[i]];
    }
}

AVX2_SHARED void perch_avx2_sample(PerchPixel *out, const PerchPixel *source, int stride,
                                   const PerchWalk *walk, int count) {
    const Eight lanes = _mm256_setr_epi32(0, 1, 2, 3, 4, 5, 6, 7);
    Eight x = _mm256_add_epi32(repeat(walk->x), _mm256_mullo_epi32(lanes, repeat(walk->step_x)));
    Eight y = _mm256_add_epi32(repeat(walk->y), _mm256_mullo_epi32(lanes, repeat(walk->step_y)));
    Eight leap_x = repeat(8 * walk->step_x);
    Eight leap_y = repeat(8 * walk->step_y);
    Eight bits = repeat((uint32_t)walk->fraction_bits);
    for (int i = 0; i < count; i += 8) {
        // Both coordinates and the stride fit 15 bits, so one multiply-add gives the offset.
        Eight pairs = _mm256_or_si256(_mm256_srlv_epi32(x, bits),
                                      _mm256_slli_epi32(_mm256_srlv_epi32(y, bits), 16));
        Eight offsets = _mm256_madd_epi16(pairs, repeat((uint32_t)stride << 16 | 1));
        Eight wanted = _mm256_cmpgt_epi32(_mm256_set1_epi32(count - i), lanes);
        store(out + i, _mm256_mask_i32gather_epi32(repeat(0), (const int *)source, offsets, wanted,
                                                   sizeof *source));
        x = _mm256_add_epi32(x, leap_x);
        y = _mm256_add_epi32(y, leap_y);
    }
}

const PerchKernels *perch_kernels_avx2(void) {
    static const PerchKernels KERNELS = {
        .name = "avx2",
        .blit = {blit_opaque, blit_keyed, blit_translucent},
        .fill = fill,
        .wash = wash,
        .tint = tint,
        .mirror = mirror,
        .gather = perch_avx2_gather,
        .sample = perch_avx2_sample,
    };
    return __builtin_cpu_supports("avx2") ? &KERNELS : NULL;
}

#else

const PerchKernels *perch_kernels_avx2(void) {
    return NULL;
}

#endif
