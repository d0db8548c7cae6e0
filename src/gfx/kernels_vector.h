// The kernels, written once for vectors of any width. Whoever includes this has defined
// these steps, for which processors have instructions that compilers do not find:
//
//   divided(words)  over 255, rounded as perch_byte_multiply does
//   reversed(pixels)
//   is_empty(mask)
#pragma once

#include "gfx/vectors.h"

enum { USUAL_SIDE = 16 }; // Of most tiles. The loops are unrolled for it.

typedef enum Operation { COPY, KEY, OVER, MULTIPLY, ADD, WASH, TINT } Operation;

STEP Words even_of(Pixels pixels) {
    return (Words)pixels & 0xff;
}

STEP Words odd_of(Pixels pixels) {
    return (Words)pixels >> 8;
}

STEP Pixels pixels_of(Words even, Words odd) {
    return (Pixels)(even | odd << 8);
}

// 255 less each pixel's alpha.
STEP Words rest_of(Pixels pixels) {
    Pixels rest = ~pixels >> 24;
    return (Words)(rest | rest << 16);
}

STEP Pixels scaled(Pixels pixels, Words even, Words odd) {
    return pixels_of(divided(even_of(pixels) * even), divided(odd_of(pixels) * odd));
}

STEP Words multiplied(Words over, Words over_rest, Words under, Words under_rest) {
    return divided(over * (under_rest + under) + under * over_rest);
}

STEP Pixels least_of(Pixels a, Pixels b) {
    typedef VECTOR(uint8_t) Bytes;
    Pixels takes_a = (Pixels)((Bytes)a < (Bytes)b);
    return (a & takes_a) | (b & ~takes_a);
}

// source[place] in each lane. One by one, which is faster than AVX2's own gather on AMD's
// processors.
STEP Pixels picked(const PerchPixel *source, Pixels places) {
#define PAIR(i) source[(uint32_t)((Pairs)places)[i]], source[((Pairs)places)[i] >> 32]
#if LANES == 4
    return (Pixels){PAIR(0), PAIR(1)};
#else
    return (Pixels){PAIR(0), PAIR(1), PAIR(2), PAIR(3)};
#endif
}

// The operation is a constant wherever this is inlined. `value` is a colour, or an opacity.
STEP Pixels combined(Operation operation, Pixels over, Pixels under, uint32_t value) {
    over = operation == WASH ? repeat(value) : over;
    switch (operation) {
    case COPY: return over;
    // Alpha's top bit is the pixel's sign bit, and a transparent pixel is all zeros.
    case KEY: return over | (under & ~(Pixels)((Signs)over >> 31));
    case MULTIPLY:
        return pixels_of(multiplied(even_of(over), rest_of(over), even_of(under), rest_of(under)),
                         multiplied(odd_of(over), rest_of(over), odd_of(under), rest_of(under)));
    case ADD: {
        Words opacity = (Words){0} + (uint16_t)value;
        return under + least_of(over, value == 255 ? ~under : scaled(~under, opacity, opacity));
    }
    case TINT: return scaled(over, even_of(repeat(value)), odd_of(repeat(value)));
    default: return over + scaled(under, rest_of(over), rest_of(over));
    }
}

// A block that is narrower than a vector, a pixel at a time.
PERCH_OUT_OF_LINE TARGET static void lay_narrow(Operation operation, PerchPixel *target,
                                                ptrdiff_t target_stride, const PerchPixel *source,
                                                ptrdiff_t source_stride, int width, int height,
                                                uint32_t value) {
    for (int y = 0; y < height; y++) {
        PerchPixel *row = target + y * target_stride;
        for (int x = 0; x < width; x++) {
            row[x] = combined(operation, (Pixels){source[y * source_stride + x]}, (Pixels){row[x]},
                              value)[0];
        }
    }
}

// A row's last pixels are worked out before anything is stored. They may overlap those before,
// which then get the same value twice, so no row has a ragged end.
STEP void lay_rows(Operation operation, PerchPixel *target, ptrdiff_t target_stride,
                   const PerchPixel *source, ptrdiff_t source_stride, int width, int height,
                   uint32_t value) {
    ptrdiff_t last = width - LANES;
    for (int y = 0; y < height; y++) {
        PerchPixel *row = target + y * target_stride;
        const PerchPixel *from = source + y * source_stride;
        Pixels tail = combined(operation, load(from + last), load(row + last), value);
        for (ptrdiff_t x = 0; x < last; x += LANES) {
            store(row + x, combined(operation, load(from + x), load(row + x), value));
        }
        store(row + last, tail);
    }
}

STEP void lay(Operation operation, PerchPixel *target, ptrdiff_t target_stride,
              const PerchPixel *source, ptrdiff_t source_stride, int width, int height,
              uint32_t value) {
    if (width == USUAL_SIDE && operation <= OVER) {
        for (int y = 0; operation == OVER && y < height; y++) { // Its sums would hold up the loads.
            PERCH_PREFETCH(target + y * target_stride);
            PERCH_PREFETCH(target + y * target_stride + USUAL_SIDE - 1);
        }
        lay_rows(operation, target, target_stride, source, source_stride, USUAL_SIDE, height,
                 value);
    } else if (width >= LANES) {
        lay_rows(operation, target, target_stride, source, source_stride, width, height, value);
    } else {
        lay_narrow(operation, target, target_stride, source, source_stride, width, height, value);
    }
}

#define BLIT(name, operation)                                                                      \
    TARGET static void name(PerchPixel *target, ptrdiff_t target_stride, const PerchPixel *source, \
                            ptrdiff_t source_stride, int width, int height) {                      \
        lay(operation, target, target_stride, source, source_stride, width, height, 0);            \
    }

BLIT(blit_opaque, COPY)
BLIT(blit_keyed, KEY)
BLIT(blit_translucent, OVER)
BLIT(blit_multiplied, MULTIPLY)

TARGET static void add(PerchPixel *target, ptrdiff_t target_stride, const PerchPixel *source,
                       ptrdiff_t source_stride, int width, int height, uint32_t opacity) {
    lay(ADD, target, target_stride, source, source_stride, width, height, opacity);
}

TARGET static void wash(PerchPixel *row, int count, PerchPixel color) {
    lay(WASH, row, 0, row, 0, count, 1, color);
}

TARGET static void tint(PerchPixel *out, const PerchPixel *source, int count, PerchPixel color) {
    lay(TINT, out, 0, source, 0, count, 1, color);
}

TARGET static void fill(PerchPixel *row, int count, PerchPixel color) {
    int i = 0;
    for (; i + LANES <= count; i += LANES) {
        store(row + i, repeat(color));
    }
    for (; i < count; i++) {
        row[i] = color;
    }
}

TARGET static void mirror(PerchPixel *out, const PerchPixel *source, ptrdiff_t stride, int width,
                          int height) {
    for (int y = 0; y < height; y++, out += width) {
        const PerchPixel *end = source + y * stride + width;
        int x = 0;
        for (; x + LANES <= width; x += LANES) {
            store(out + x, reversed(load(end - x - LANES)));
        }
        for (; x < width; x++) {
            out[x] = end[-1 - x];
        }
    }
}

TARGET static void gather(PerchPixel *out, const PerchPixel *source, const int32_t *offsets,
                          int count) {
    int i = 0;
    for (; i + LANES <= count; i += LANES) {
        store(out + i, picked(source, load(offsets + i)));
    }
    for (; i < count; i++) {
        out[i] = source[offsets[i]];
    }
}

// It goes down one strip of the block after another. The last may overlap the one before, and
// leaves out what that has done.
STEP void map_strips(Operation operation, PerchPixel *target, ptrdiff_t target_stride,
                     PerchMapping mapping, int width, int height) {
    static const uint32_t COUNTING[PERCH_MOST_LANES] = {0, 1, 2, 3, 4, 5, 6, 7};
    const uint32_t sign = UINT32_C(1) << 31; // With it added, they compare as signed numbers.
    for (int done = 0; done < width; done += LANES) {
        int x = done + LANES <= width ? done : width - LANES;
        Pixels columns = load(COUNTING) + (uint32_t)x;
        Pixels is_new = (Pixels)((Signs)columns >= done);
        Pixels u = mapping.u.start + columns * mapping.u.per_column;
        Pixels v = mapping.v.start + columns * mapping.v.per_column;
        Signs u_limit = (Signs)((mapping.u.limit & is_new) + sign);
        Signs v_limit = (Signs)(repeat(mapping.v.limit) + sign);
        for (int y = 0; y < height; y++, u += mapping.u.per_row, v += mapping.v.per_row) {
            Pixels inside = (Pixels)(((Signs)(u + sign) < u_limit) & ((Signs)(v + sign) < v_limit));
            if (!is_empty(inside)) {
                Pixels places =
                    (v >> mapping.fraction_bits) * mapping.stride + (u >> mapping.fraction_bits);
                PerchPixel *under = target + y * target_stride + x;
                store(under, combined(operation, picked(mapping.source, places & inside) & inside,
                                      load(under), 0));
            }
        }
    }
}

TARGET static void map(PerchPixel *target, ptrdiff_t target_stride, const PerchMapping *mapping,
                       int width, int height) {
    if (mapping->is_translucent) {
        map_strips(OVER, target, target_stride, *mapping, width, height);
    } else {
        map_strips(KEY, target, target_stride, *mapping, width, height);
    }
}

#define KERNELS(name)                                                                             \
    {                                                                                             \
        name, {blit_opaque, blit_keyed, blit_translucent}, blit_multiplied, add, map, fill, wash, \
            tint, mirror, gather                                                                  \
    }
